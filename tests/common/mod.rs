//! Running the binary as a user does.
#![allow(dead_code, reason = "each test file uses a part of this")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub const EXAMPLE: &str = "2\n4\n....\n..*.\n....\n....\n3\n..*\n..*\n**.\n";

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_popping-solver"));
    command
        .current_dir(folder)
        .args(arguments)
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .env_remove("COLUMNS");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut child: Child, input: &[u8]) -> Run {
    let stdin = child.stdin.take();
    let output = std::thread::scope(|scope| {
        // A command that refuses its arguments never reads its input.
        scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().expect("ended by a signal"), out, err }
}

pub fn run_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(command(folder, arguments).spawn().unwrap(), input.as_ref())
}

/// Runs in the repository; the arguments are split at spaces.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(&root(), &Vec::from_iter(arguments.split_whitespace()), input)
}

pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

impl Run {
    /// Asserts the exit code, and that each text is somewhere in the output or the messages.
    #[track_caller]
    pub fn shows(&self, code: i32, texts: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "{all}");
        for text in texts {
            assert!(all.contains(text), "{text:?} is not in:\n{all}");
        }
        self
    }
}
