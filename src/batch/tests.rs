use std::io::{Seek, SeekFrom};

use super::file::Stretch;
use super::pool::Pool;
use super::settings::Thresholds;
use super::shared::Shared;
use super::*;
use crate::input::tests::{Trickle, messy_input, mutate};
use crate::input::{Feed, Progress, Upcoming};
use crate::random::Random;
use crate::testing::{in_time, pick, random_board};
use crate::{Reader, count_plain};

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
    let thresholds = Thresholds {
        pool_bytes: 0,
        shared_words: 2,
        piece_bytes,
        piece_boards: 0,
        made_words: 70,
        huge_cells: 1000,
        slab_cells: 200,
    };
    let usual = Solver::new().threads(NonZero::new(threads)).settings;
    Solver { settings: Settings { thresholds, ..usual } }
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
    in_time(|| {
        for seed in 0..700 {
            let mut random = Random::new(seed);
            let (_, mut bytes) = messy_input(&mut random, 25, seed % 3 > 0);
            if seed % 2 == 0 {
                mutate(&mut random, &mut bytes);
            }
            let expected = reference(&bytes);
            let solver = eager_solver(random.between(1, 5), pick(&mut random, &[3, 50, 700, 9000]));
            assert_eq!(
                run(|out| solver.solve_file(&file_with(&bytes), out)),
                expected,
                "seed {seed}"
            );
            let stream = Trickle { bytes: &bytes, random, most: 3000 };
            assert_eq!(run(|out| solver.solve(stream, out)), expected, "seed {seed}");
        }
    });
}

#[test]
fn an_input_leaves_nothing_behind_for_the_next() {
    in_time(|| {
        let (mut output, mut expected) = (Vec::new(), String::new());
        let mut inputs = Inputs::new(&eager_solver(3, 50), &mut output);
        for seed in 0..100 {
            let mut random = Random::new(seed);
            let (_, mut bytes) = messy_input(&mut random, 25, seed % 3 > 0);
            if seed % 2 == 0 {
                mutate(&mut random, &mut bytes);
            }
            let (answers, result) = reference(&bytes);
            let solved = inputs.solve_file(&file_with(&bytes), None);
            assert_eq!(solved.map_err(|error| error.to_string()), result, "seed {seed}");
            expected += &answers;
        }
        inputs.flush().unwrap();
        assert_eq!(String::from_utf8(output).unwrap(), expected);
    });
}

#[test]
fn boards_that_are_made_are_tallied_as_their_text_is_and_as_the_plain_bfs_says() {
    use crate::generate::{Generator, Mines, Pattern, Recipe, Sizes};

    in_time(|| {
        let expert = Sizes::Fixed(crate::Size { rows: 16, cols: 30 });
        let random = Mines::Pattern(Pattern::Random, 0.0..=0.3);
        for (sizes, mines) in [
            (expert.clone(), Mines::Exactly(99)),
            (expert, random.clone()),
            (Sizes::Squares(3..=70), Mines::Exactly(7)),
            (Sizes::Squares(1..=70), random),
            (Sizes::Squares(1..=40), Mines::Pattern(Pattern::Scattered, 0.0..=0.0)),
        ] {
            let generator = Generator::of(Recipe { sizes, mines }, 4).unwrap();
            let boards = Vec::from_iter(generator.clone().take(150));
            let mut input = Vec::new();
            generator.clone().write_input(150, &mut input).unwrap();
            for threads in [1, 3] {
                let solver = eager_solver(threads, 900);
                let [made, read] = [(); 2].map(|()| std::sync::Mutex::default());
                Inputs::tallied(&solver, &made, true).solve_made(&generator, 150);
                Inputs::tallied(&solver, &read, true).solve_file(&file_with(&input), None).unwrap();
                for tally in [made, read] {
                    assert_is_tally_of(&tally.into_inner().unwrap(), &boards);
                }
            }
        }
    });
}

fn assert_is_tally_of(tally: &crate::stats::Tally, boards: &[crate::Board]) {
    let clicks = Vec::from_iter(boards.iter().map(|board| count_plain(board).total()));
    let mut counts = std::collections::BTreeMap::new();
    clicks.iter().for_each(|&clicks| *counts.entry(clicks).or_default() += 1);
    assert_eq!(Vec::from_iter(tally.counts()), Vec::from_iter(counts));
    for (extreme, expected) in
        [(&tally.fewest, clicks.iter().min()), (&tally.most, clicks.iter().max())]
    {
        let index = clicks.iter().position(|clicks| Some(clicks) == expected).unwrap();
        let extreme = extreme.as_ref().unwrap();
        assert_eq!((extreme.clicks, extreme.case), (clicks[index], index as u64 + 1));
        assert_eq!(extreme.board.as_ref(), Some(&boards[index]));
    }
}

#[test]
fn cases_keep_their_numbers_where_a_piece_guesses_them_wrong() {
    // Two of the later cases are as long as the first, so pieces still begin at their marks.
    let input = format!("301\n2\n*.\n..\n{}", "1\n.\n".repeat(300));
    let file = file_with(input.as_bytes());
    assert_eq!(run(|out| eager_solver(3, 40).solve_file(&file, out)), reference(input.as_bytes()));
}

#[test]
fn a_piece_boundary_hides_no_fault() {
    in_time(|| {
        for middle in [
            "x 1\n.\n",
            ". 1\n.\n",
            "1\n.\n.\n",
            "#1 1\n",
            "1 . ",
            "1\n.\n1\n.\n",
            "```1\n.\n",
            "1\n.\n\x1a\n",
            "1 // 1\n.\n",
        ] {
            let input = format!("7\n{0}{middle}{0}", "1\n*\n".repeat(3));
            for piece_bytes in 1..input.len() as u64 {
                let file = file_with(input.as_bytes());
                let result = run(|out| eager_solver(2, piece_bytes).solve_file(&file, out));
                assert_eq!(
                    result,
                    reference(input.as_bytes()),
                    "{input:?} in pieces of {piece_bytes}"
                );
            }
        }
    });
}

#[test]
fn a_fault_at_the_end_of_a_piece_keeps_its_place() {
    let gap = format!("{}\n```c11\n", " ".repeat(1 << 20)).repeat(20);
    for (input, piece_bytes) in [
        (format!("99\n{}2\n*.\n..", "1\n*\n".repeat(20)), 16),
        (format!("3\n1\n*\n1\n.\n{gap}1\n.\n"), 2 << 20),
    ] {
        let file = file_with(input.as_bytes());
        let result = run(|out| eager_solver(2, piece_bytes).solve_file(&file, out));
        assert!(result.1.is_err());
        assert_eq!(result, reference(input.as_bytes()));
    }
}

/// How far the sharing alone gets in an input, as cases and bytes.
fn shared(input: &[u8], solve: fn(Shared, Upcoming) -> Option<(u64, Progress)>) -> (u64, u64) {
    let (file, solver) = (file_with(input), eager_solver(3, 41));
    let (file, pool) =
        (Stretch::rest_of(&file).unwrap(), Pool::start(solver.settings.threads).unwrap());
    let mut feed = Feed::new(file, false);
    let next = feed.upcoming().unwrap().unwrap();
    let mut ignore = |_| {};
    let outlet = outlet::Outlet::new(Sink::Counts(&mut ignore), Format::Swea);
    let shared = Shared { settings: &solver.settings, outlet: &outlet, pool: &pool, file };
    solve(shared, next).map_or((0, 0), |(offset, passed)| (passed.cases, offset.min(file.len())))
}

fn encodings(text: &str) -> [Vec<u8>; 3] {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
    };
    [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn pieces_and_slabs_get_through_a_whole_well_formed_file() {
    in_time(|| {
        let input = format!("제목 😀\r\n300\r\n{}", "  2\r\n*.\r\n. .\r\n\r\n".repeat(300));
        assert_eq!(shared(input.as_bytes(), pieces::solve), (300, input.len() as u64));
        let board = format!("50\n{}", random_board(&mut Random::new(1), 50, 50, 8));
        let spaced = board.replace('.', ". ").replace('*', "* ");
        for text in [&board, board.trim_end(), &board.replace('\n', "\r\n"), &spaced] {
            assert_eq!(shared(text.as_bytes(), slabs::solve_from_file), (1, text.len() as u64));
        }
    });
}

#[test]
fn slabs_change_neither_answers_nor_errors() {
    in_time(|| {
        for seed in 0..300 {
            let mut random = Random::new(seed);
            let mut text = String::from("2\n");
            for _ in 0..2 {
                let (side, percent) = (random.between(32, 70), random.between(0, 15));
                let rows = pick(&mut random, &[side, 31, 90]);
                let size = if rows == side { format!("{side}") } else { format!("{rows} {side}") };
                text += &format!("{size}\n{}", random_board(&mut random, side, rows, percent));
            }
            let text = text.replace('\n', pick(&mut random, &["\n", "\r\n", "\r", " \n"]));
            let text = if seed % 5 == 0 { text.trim_end() } else { &text };
            let mut bytes = encodings(text)[seed as usize % 3].clone();
            if seed % 2 == 0 {
                mutate(&mut random, &mut bytes);
            }
            let json = |threads| {
                run(|out| {
                    eager_solver(threads, 50)
                        .format(Format::Json)
                        .solve_file(&file_with(&bytes), out)
                })
            };
            assert_eq!(json(3), json(1), "seed {seed}");
            let result = run(|out| eager_solver(3, 50).solve_file(&file_with(&bytes), out));
            assert_eq!(result, reference(&bytes), "seed {seed}");
        }
    });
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
    let pool = Pool::start(NonZero::new(4)).unwrap().0;
    assert_eq!(pool.broadcast(|_| allowed()), [allowed(); 3]);
}
