# shellcheck shell=bash
# Building for Windows on Linux. Source this after scripts/tools.sh.
#
# conda-forge has no standard library for MinGW, so it is built from its source.

WINDOWS=x86_64-pc-windows-gnu
WINDOWS_TARGET_DIR=$PWD/target/windows

need_windows_linker() {
    need_oldest_rust
    need_debian gcc-mingw-w64-x86-64
    # Every program begins and ends with these two objects, which `-Zbuild-std` does not make.
    local rustlib=$TOOLS/rust/lib/rustlib name
    mkdir -p "$rustlib/$WINDOWS/lib"
    for name in rsbegin rsend; do
        [ -f "$rustlib/$WINDOWS/lib/$name.o" ] ||
            RUSTC_BOOTSTRAP=1 "$TOOLS/rust/bin/rustc" --target "$WINDOWS" --emit obj -O \
                "$rustlib/src/rust/library/rtstartup/$name.rs" -o "$rustlib/$WINDOWS/lib/$name.o"
    done
}

# for_windows COMMAND...: whatever Cargo builds in it is built for Windows.
for_windows() {
    RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std CARGO_BUILD_TARGET=$WINDOWS \
        CARGO_TARGET_DIR=$WINDOWS_TARGET_DIR \
        CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS=$(without_local_paths) with_oldest_rust "$@"
}
