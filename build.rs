//! On Linux, links the program so that it starts sooner, since one submission's time is mostly
//! start-up. `docs/performance.md` weighs the choice. Anything but a plain native build is left as
//! it is.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if !is_plain_linux_program() {
        return;
    }
    // At a fixed address, the loader has no pointers to adjust.
    println!("cargo::rustc-link-arg-bins=-no-pie");
    // With GCC's unwinder inside, it has one shared library fewer to load.
    if let Some(archive) = unwinder() {
        for word in ["-Wl,--whole-archive", &archive, "-Wl,--no-whole-archive"] {
            println!("cargo::rustc-link-arg-bins={word}");
        }
    }
}

fn is_plain_linux_program() -> bool {
    var("CARGO_FEATURE_CLI").is_ok()
        && var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu"))
        && var("TARGET") == var("HOST")
        && var("RUSTC_LINKER").is_err()
        && var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.is_empty())
}

fn unwinder() -> Option<String> {
    let found = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output().ok()?;
    let path = String::from_utf8(found.stdout).ok()?.trim_end().to_owned();
    Path::new(&path).is_file().then_some(path)
}
