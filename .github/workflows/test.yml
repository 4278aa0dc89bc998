# The tests, on real systems.
name: test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    env:
      POPPING_TEST_ALL: java py c cc cpp cxx
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked -- --include-ignored
