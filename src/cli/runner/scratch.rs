//! Offering a program its input as `input.txt`, without touching the user's own folder.

use std::ffi::OsString;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use tempfile::TempDir;

/// The names in the judge's code templates.
const INPUT_NAMES: [&str; 4] =
    ["input.txt", "sample_input.txt", "res/input.txt", "res/sample_input.txt"];

/// The command, set to run in a new folder that holds the input, and that folder.
pub fn command_beside_input(
    program: &OsString,
    arguments: &[OsString],
    input: &[u8],
) -> io::Result<(Command, TempDir)> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("res"))?;
    INPUT_NAMES.iter().try_for_each(|name| fs::write(folder.path().join(name), input))?;

    let mut command = Command::new(anchored(program));
    command.args(arguments.iter().map(anchored)).current_dir(&folder).stdin(Stdio::null());
    if env::var_os("CLASSPATH").is_none() {
        command.env("CLASSPATH", env::current_dir()?);
    }
    Ok((command, folder))
}

/// A word that names a file here, changed so that it names the same file from anywhere.
fn anchored(word: &OsString) -> OsString {
    let absolute = path::absolute(word).ok().filter(|_| Path::new(word).exists());
    absolute.map_or_else(|| word.clone(), OsString::from)
}
