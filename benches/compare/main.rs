//! `cargo bench --bench compare [-- WORKLOAD...]`: the whole process beside the floor, `wc -l`, the
//! plain BFS and OpenCV. `docs/performance.md` explains the columns.

mod workloads;

use std::fs::File;
use std::io::{BufWriter, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use popping_solver::count_plain;
use workloads::{Form, Workload};

const SOLVER: &str = env!("CARGO_BIN_EXE_popping-solver");
const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare/opencv_peer.py");
const FLOOR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare/floor.c");
const ROUNDS: usize = 21;

/// The seconds that something took, and the answers that it gave.
struct Timed {
    seconds: f64,
    output: String,
}

fn main() -> Result<()> {
    let (options, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the option.
    if !options.iter().any(|option| option == "--bench") {
        return Ok(());
    }
    let chosen = |work: &Workload| names.is_empty() || names.iter().any(|name| name == work.name);
    let works_here = |words: &[&str]| {
        Command::new(words[0]).args(&words[1..]).output().is_ok_and(|run| run.status.success())
    };
    let python =
        ["python3", "python"].into_iter().find(|python| works_here(&[python, "-c", "import cv2"]));
    if python.is_none() {
        println!(
            "OpenCV is not installed, so it is left out: pip install opencv-python-headless\n"
        );
    }
    ensure!(
        works_here(&["wc", "-l"]),
        "`wc` and `cat` are needed; on Windows, run this from Git Bash"
    );

    let folder = tempfile::tempdir()?;
    let floor = build_floor(folder.path())?;
    println!("| Workload | / floor | / `wc -l` | One thread / `wc -l` | Plain BFS | OpenCV |");
    println!("|---|--:|--:|--:|--:|--:|");
    for work in workloads::all().into_iter().filter(chosen) {
        compare(&work, &folder.path().join("input"), &floor, python.filter(|_| work.with_peer))?;
    }
    Ok(())
}

/// Returns the path of the program.
fn build_floor(folder: &Path) -> Result<String> {
    let program = folder.join(format!("floor{}", std::env::consts::EXE_SUFFIX));
    let mut compiler = Command::new("cc");
    compiler.args(["-O2", "-pthread", FLOOR, "-o"]).arg(&program);
    if cfg!(target_os = "linux") {
        compiler.arg("-static");
    }
    ensure!(compiler.status()?.success(), "the floor does not build");
    Ok(program.to_string_lossy().into_owned())
}

fn compare(work: &Workload, path: &Path, floor: &str, python: Option<&str>) -> Result<()> {
    let plain = write_and_solve_plainly(work, path)?;
    let time = |words: &[&str]| run(words, path, matches!(work.form, Form::Piped | Form::Uneven));

    // The commands take turns, so that a noisy machine slows all of them alike.
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let (ours, alone) = (time(&[SOLVER])?, time(&[SOLVER, "--threads", "1"])?);
        ensure!(
            ours.output == plain.output && alone.output == plain.output,
            "{}: wrong answers",
            work.name
        );
        let cores = std::thread::available_parallelism()?.to_string();
        let floor = run(&[floor, &path.to_string_lossy(), &cores], path, false)?;
        rounds.push([ours.seconds, alone.seconds, time(&["wc", "-l"])?.seconds, floor.seconds]);
    }
    let ours = median(rounds.iter().map(|[ours, ..]| *ours));

    let mut peer_ratio = "-".to_owned();
    if let Some(python) = python {
        let output = time(&[python, PEER])?.output.replace('\r', "");
        let (seconds, answers) = output.split_once('\n').context("OpenCV printed nothing")?;
        ensure!(answers == plain.output, "{}: OpenCV disagrees", work.name);
        peer_ratio = format!("{:.1}", seconds.parse::<f64>()? / ours);
    }
    println!(
        "| {} | {:.2} | {:.2} | {:.2} | {:.0} | {peer_ratio} |",
        work.name,
        median(rounds.iter().map(|[ours, _, _, floor]| ours / floor)),
        median(rounds.iter().map(|[ours, _, wc, _]| ours / wc)),
        median(rounds.iter().map(|[_, alone, wc, _]| alone / wc)),
        plain.seconds / ours,
    );
    Ok(())
}

/// Writes the input file. Only the plain BFS is timed, not the making of its boards.
fn write_and_solve_plainly(work: &Workload, path: &Path) -> Result<Timed> {
    let mut file = BufWriter::new(File::create(path)?);
    let mark = if work.form == Form::Utf16 { "\u{FEFF}" } else { "" };
    work.write(&format!("{mark}{}\n", work.cases), &mut file)?;
    let mut plain = Timed { seconds: 0.0, output: String::new() };
    for case in 0..work.cases {
        let board = work.board(case);
        let rows =
            if board.size().is_square() { String::new() } else { format!("{} ", board.height()) };
        work.write(&format!("{rows}{}\n{board}", board.width()), &mut file)?;
        let start = Instant::now();
        let clicks = count_plain(&board).total();
        plain.seconds += start.elapsed().as_secs_f64();
        plain.output += &format!("#{} {clicks}\n", case + 1);
    }
    file.flush()?;
    // Otherwise the disk would be written while the commands are timed.
    file.get_ref().sync_all()?;
    Ok(plain)
}

/// Times a whole process that reads the file on its standard input.
fn run(words: &[&str], path: &Path, piped: bool) -> Result<Timed> {
    let (file, mut sink) = (File::open(path)?, tempfile::tempfile()?);
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdout(sink.try_clone()?);
    let start = Instant::now();
    let status = if piped {
        let mut cat = Command::new("cat").stdin(file).stdout(Stdio::piped()).spawn()?;
        let status = command.stdin(cat.stdout.take().context("cat has no output")?).status();
        drop(command);
        cat.wait().and(status)?
    } else {
        command.stdin(file).status()?
    };
    let mut timed = Timed { seconds: start.elapsed().as_secs_f64(), output: String::new() };
    ensure!(status.success(), "{} ended with {status}", words[0]);
    sink.rewind()?;
    sink.read_to_string(&mut timed.output)?;
    Ok(timed)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
