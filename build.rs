//! On Linux, links GCC's unwinder into the program. Loading it as a shared library takes 7% of the
//! time in which one submission is solved. Anything but a plain native build is left as it is.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Some(archive) = is_plain_linux_program().then(unwinder).flatten() {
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
