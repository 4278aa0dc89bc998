# shellcheck shell=bash
# Installs the tools that CI and the build scripts use, each at a pinned version. Source this file.
# Apart from Debian's packages, they go into one folder of their own and leave the system alone.

TOOLS=${POPPING_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/popping-solver-tools}
REPOSITORY=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
OLDEST_RUST=1.90.0
mkdir -p "$TOOLS"

# once STAMP COMMAND...: runs the command, unless it has succeeded with the same words before.
once() {
    local stamp=$TOOLS/$1.done
    shift
    [ "$(cat "$stamp" 2>/dev/null)" = "$*" ] || { "$@" && echo "$*" >"$stamp"; }
}

need_debian() {
    dpkg --status "$@" >/dev/null 2>&1 && return
    local root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || root=(sudo "${root[@]}")
    "${root[@]}" apt-get update -qq
    "${root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_conda NAME PACKAGE...: an environment from conda-forge in $TOOLS/NAME.
need_conda() {
    command -v micromamba >/dev/null || {
        echo "micromamba is needed: https://mamba.readthedocs.io" >&2
        return 1
    }
    once "$1" micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:2}"
}

# need_python NAME PACKAGE...: a virtual environment in $TOOLS/NAME.
need_python() {
    [ -d "$TOOLS/$1" ] || python3 -m venv "$TOOLS/$1"
    once "$1" "$TOOLS/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

# need_crate NAME VERSION: a program in $TOOLS/bin. Unoptimised, it builds much sooner, so we
# also overrule a crate that has its dependencies optimised.
need_crate() {
    once "$1" env CARGO_PROFILE_DEV_DEBUG=false \
        cargo install --quiet --locked --debug --config 'profile.dev.package."*".opt-level=0' \
        --root "$TOOLS" "$1@$2"
}

# The oldest Rust that we support, with the standard library for other targets and as source.
need_oldest_rust() {
    need_conda rust "rust=$OLDEST_RUST" "rust-src=$OLDEST_RUST" \
        "rust-std-wasm32-unknown-unknown=$OLDEST_RUST" \
        "rust-std-aarch64-unknown-linux-gnu=$OLDEST_RUST" \
        "rust-std-aarch64-apple-darwin=$OLDEST_RUST"
}

# with_oldest_rust COMMAND...
with_oldest_rust() {
    PATH=$TOOLS/rust/bin:$PATH CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target/oldest} \
        CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc "$@"
}

# without_local_paths [OPTION]: a compiler's flags that keep the builder's folders out of what is shipped.
without_local_paths() {
    local option=${1:---remap-path-prefix}
    echo "$option=$HOME=~ $option=${CARGO_HOME:-$HOME/.cargo}=cargo $option=$TOOLS=tools $option=$REPOSITORY=."
}

# has_no_local_path FILE: fails for a file, or a wheel with a member, that names one of those folders.
has_no_local_path() {
    python3 "$REPOSITORY/packaging/find_paths.py" "$1" "$HOME" "${CARGO_HOME:-$HOME/.cargo}" "$TOOLS" "$REPOSITORY"
}

# is_placed_at_random PROGRAM: fails for a Linux program that has a fixed address.
is_placed_at_random() {
    readelf --file-header "$1" | grep 'Type: *DYN'
}
