//! Running the binary as a user does. Every run has a deadline, so a hang is a failure.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub const EXAMPLE: &str = "2\n4\n....\n..*.\n....\n....\n3\n..*\n..*\n**.\n";
const DEADLINE: Duration = Duration::from_secs(180);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

/// So that no run finds a game that another has kept, or touches those of its user.
fn unused_folder() -> PathBuf {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let name = format!("games-{}-{}", std::process::id(), RUNS.fetch_add(1, Relaxed));
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_popping-solver"));
    command.current_dir(folder).args(arguments).env("LC_ALL", "C");
    command.env_remove("LANGUAGE").env_remove("COLUMNS").env_remove("POPPING_LANG");
    command.env("POPPING_GAMES", unused_folder());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_command(command: Command, input: impl AsRef<[u8]>) -> Run {
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(input.as_ref()).timeout(DEADLINE).output().unwrap().into()
}

pub fn run_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_command(command(folder, arguments), input)
}

/// Runs in the repository; the arguments are split at spaces.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(&root(), &Vec::from_iter(arguments.split_whitespace()), input)
}

/// For a child whose streams or signals a test has handled itself. Its output must be short.
pub fn finish(mut child: Child, input: &[u8]) -> Run {
    let (stdin, input) = (child.stdin.take(), input.to_vec());
    // A command that refuses its arguments never reads its input.
    std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    if !happens(|| child.try_wait().unwrap().is_some()) {
        child.kill().unwrap();
    }
    child.wait_with_output().unwrap().into()
}

/// Whether the condition comes true before the deadline.
pub fn happens(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > DEADLINE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    true
}

/// The lines of a pipe. They end early if one does not come before the deadline.
pub fn lines_of(pipe: impl Read + Send + 'static) -> impl Iterator<Item = String> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(pipe).lines().map_while(Result::ok).for_each(|line| drop(sender.send(line)))
    });
    std::iter::from_fn(move || lines.recv_timeout(DEADLINE).ok())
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

/// FNV-1a.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        let code = output.status.code().unwrap_or_else(|| panic!("it was killed:\n{out}{err}"));
        Self { code, out, err }
    }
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

    /// Asserts that the text is nowhere.
    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert!(!all.contains(text), "{text:?} is in:\n{all}");
        self
    }
}
