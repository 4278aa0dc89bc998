use super::*;
use crate::count_plain;
use crate::input::tests::{Trickle, messy_input, mutate};
use crate::random::Random;
use crate::testing::pick;

type Run = (String, Result<Skipped, String>);

fn run(solve: impl FnOnce(&mut Vec<u8>) -> Result<Skipped, SolveError>) -> Run {
    let mut output = Vec::new();
    let result = solve(&mut output).map_err(|error| error.to_string());
    (String::from_utf8(output).unwrap(), result)
}

/// What one reader and the plain BFS make of the input.
fn reference(bytes: &[u8]) -> Run {
    let (mut reader, mut output) = (Reader::new(bytes), String::new());
    for (case, board) in (1..).zip(&mut reader) {
        match board {
            Ok(board) => output += &format!("#{case} {}\n", count_plain(&board).total()),
            Err(error) => return (output, Err(error.to_string())),
        }
    }
    (output, Ok(reader.skipped().clone()))
}

fn eager_solver(threads: usize, piece_bytes: u64) -> Solver {
    let thresholds = Thresholds { pool_bytes: 0, shared_cells: 20, piece_bytes };
    Solver { thresholds, ..Solver::new().threads(NonZero::new(threads)) }
}

/// A file in which the input begins after three bytes that someone else has read.
fn file_with(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&[b"9\n9", bytes].concat()).unwrap();
    file.seek(SeekFrom::Start(3)).unwrap();
    file
}

#[test]
fn threads_and_pieces_change_neither_answers_nor_errors() {
    for seed in 0..700 {
        let mut random = Random::new(seed);
        let (_, mut bytes) = messy_input(&mut random, 25, seed % 3 > 0);
        if seed % 2 == 0 {
            mutate(&mut random, &mut bytes);
        }
        let expected = reference(&bytes);
        let solver = eager_solver(random.between(1, 5), pick(&mut random, &[3, 50, 700, 9000]));
        assert_eq!(run(|out| solver.solve_file(&file_with(&bytes), out)), expected, "seed {seed}");
        let stream = Trickle { bytes: &bytes, random, most: 3000 };
        assert_eq!(run(|out| solver.solve(stream, out)), expected, "seed {seed}");
    }
}

#[test]
fn a_piece_boundary_hides_no_fault() {
    for middle in
        ["x 1\n.\n", ". 1\n.\n", "1\n.\n.\n", "#1 1\n", "1 . ", "1\n.\n1\n.\n", "```1\n.\n"]
    {
        let input = format!("7\n{0}{middle}{0}", "1\n*\n".repeat(3));
        for piece_bytes in 1..input.len() as u64 {
            let file = file_with(input.as_bytes());
            let result = run(|out| eager_solver(2, piece_bytes).solve_file(&file, out));
            assert_eq!(result, reference(input.as_bytes()), "{input:?} in pieces of {piece_bytes}");
        }
    }
}

#[test]
fn pieces_get_through_a_whole_well_formed_file() {
    let input = format!("300\r\n{}", "  2\r\n*.\r\n. .\r\n\r\n".repeat(300));
    let file = file_with(input.as_bytes());
    let whole = Input { file: &file, start: 3, len: input.len() as u64 };
    let job = Job::new(&eager_solver(3, 1), io::sink());
    let mut reader = job.reader(whole.at(0));
    reader.remaining().unwrap();
    let reached =
        pieces::solve(&job, job.pool().unwrap(), whole, reader.checkpoint().unwrap(), 300, 41);
    assert_eq!((reached.cases_read, reached.line, reached.offset), (300, 1202, whole.len));
}

#[test]
fn a_failed_write_is_reported_and_stops_the_reading() {
    let input = format!("1000000\n{}", "1\n.\n".repeat(1_000_000));
    let mut rest = input.as_bytes();
    let result = Solver::new().solve(&mut rest, &mut [0; 10][..]);
    assert!(matches!(result, Err(SolveError::Write(_))));
    assert!(rest.len() > input.len() / 2);
}

#[test]
#[cfg(target_os = "linux")]
fn helpers_are_left_free_to_run_on_every_core() {
    let allowed = || nix::sched::sched_getaffinity(nix::unistd::Pid::from_raw(0)).unwrap();
    let pool = pool::start(NonZero::new(4)).unwrap();
    assert_eq!(pool.broadcast(|_| allowed()), [allowed(); 3]);
}
