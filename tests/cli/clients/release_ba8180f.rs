use std::io::{self, BufRead, Seek, Write};
use std::time::Duration;

use popping_solver::explain::{self, Map};
use popping_solver::game::{Game, MAX_GAME_SIDE, Mines, Rules};
use popping_solver::generate::{Generator, Pattern};
use popping_solver::judge::{Answers, Ending, Program, Run, Search, Setting, Stress, Verdict};
use popping_solver::judge::{clean_input, compare};
use popping_solver::{
    Board, Cell, Counter, Format, MAX_SIDE, ReadError, Reader, SolveError, Solver,
};
use popping_solver::{count_plain, text};

const INPUT: &str = "2\n4\n....\n..*.\n....\n....\n3\n..*\n..*\n**.\n";

pub fn run() -> String {
    [solving(), boards(), games(), judging(), stressing()].concat().join("\n") + "\n"
}

fn solving() -> Vec<String> {
    let solver = Solver::new().threads(None).stop_after_last_case(false);
    let mut answers = Vec::new();
    let skipped = solver.format(Format::CodeJam).solve(INPUT.as_bytes(), &mut answers).unwrap();
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(INPUT.as_bytes()).and_then(|()| file.rewind()).unwrap();
    Solver::new().format(Format::Json).solve_file(&file, &mut answers).unwrap();
    let cut = Solver::new().solve("2\n1\n.\n2\n.x".as_bytes(), &mut answers);
    let Err(SolveError::Read(ReadError::Syntax(fault))) = cut else { panic!("it was read") };
    let mut reader = Reader::new("title\n1\n1\n*".as_bytes()).stop_after_last_case(true);
    let decoded = text::decoded(&b"\xFF\xFEa\0"[..]).lines().next().unwrap().unwrap();
    vec![
        String::from_utf8(answers).unwrap(),
        format!("{} {:?} {} {}", skipped.is_empty(), fault.case(), fault.line(), fault.column()),
        format!("{} {}", reader.by_ref().count(), reader.skipped().is_empty()),
        format!("{decoded} {} {}", text::escape("\x1b"), text::counted(2, "case")),
    ]
}

fn boards() -> Vec<String> {
    let mut board = Board::from_fn(4, 3, |cell| cell.row == 0 && cell.col == 3).unwrap();
    let corner = Cell { row: 2, col: 0 };
    board.set_mine(corner, true);
    let zeros = board.cells().filter(|&cell| board.is_zero(cell) && !board.is_mine(cell)).count();
    let around = Vec::from_iter(board.neighbours(corner).map(|cell| board.mines_around(cell)));
    let clicks = Counter::new().count(&board);
    let plan = Vec::from_iter(explain::plan(&board).map(|click| (click.cell, click.opens)));
    let map = Map::new(&board).unwrap();
    let mut made = Vec::new();
    for &pattern in &Pattern::ALL[..3] {
        made.extend(pattern.name().bytes());
        Generator::new(pattern, 2..=4, 0.1..=0.5, 7).unwrap().write_input(2, &mut made).unwrap();
    }
    vec![
        format!("{} {} {} {}", board.width(), board.height(), board.area(), board.mine_count()),
        format!(
            "{zeros} {around:?} {} {}",
            board.contains(corner),
            Board::new(MAX_SIDE + 1, 1).is_none()
        ),
        format!("{} {} {} {plan:?}", clicks.openings, clicks.isolated, count_plain(&board).total()),
        format!("{} {}", map.to_svg().contains("<svg"), map.to_text(false).contains('*')),
        format!("{:?}", Generator::new(Pattern::Random, 0..=0, 0.0..=0.0, 1).err()),
        String::from_utf8(made).unwrap(),
    ]
}

fn games() -> Vec<String> {
    let mut lines = Vec::new();
    for rules in [Rules::Flags, Rules::Classic] {
        let mut game = Game::random(rules, 4, 5, Mines::Exactly(3), 7).unwrap();
        let first = Cell { row: 1, col: 1 };
        lines.push(format!("{} {:?}", game.board().is_some(), game.open(first)));
        lines.push(format!("{:?} {:?}", game.flag(first), game.flag(Cell { row: 3, col: 4 })));
        let faces = game.board().unwrap().cells().map(|cell| game.face(cell).symbol());
        lines.push(faces.collect());
        lines.push(format!("{:?} {:?} {}", game.rules(), game.status(), game.flags_left()));
        lines.push(format!("{} {} {} {}", game.rows(), game.cols(), game.mines(), game.clicks()));
    }
    let blank = Board::new(MAX_GAME_SIDE, 1).unwrap();
    lines.push(format!("{:?}", Game::on_board(Rules::Classic, blank).err()));
    lines
}

fn judging() -> Vec<String> {
    let expected = Answers::parse(b"#1 4\n#2 2").unwrap();
    let differences = expected.differences(&Answers::from_iter([4]));
    let Verdict::WrongFormat(fault) = compare(&expected, b"1 4\n2 2", None) else { panic!() };
    vec![
        format!(
            "{} {} {:?}",
            expected.len(),
            expected.is_empty(),
            Vec::from_iter(expected.lines(Format::Swea))
        ),
        format!(
            "{} {:?} {:?}",
            differences[0].case, differences[0].expected, differences[0].actual
        ),
        format!(
            "{} {:?} {} {}",
            fault.line,
            fault.expected,
            fault.actual,
            Answers::parse(b"x").is_err()
        ),
    ]
}

/// It relies on judge input, and counts what it is told to.
struct Flawed(fn(usize, &Board) -> u32);

impl Program for Flawed {
    fn run(&mut self, input: &[u8], _: Duration, setting: Setting) -> io::Result<Run> {
        let (Setting::Usual | Setting::LargeStack | Setting::InputInFile) = setting;
        let boards = Vec::from_iter(Reader::new(input).map(Result::unwrap));
        assert_eq!(clean_input(&boards).as_bytes(), input);
        let answers =
            Answers::from_iter(boards.iter().enumerate().map(|(case, board)| self.0(case, board)));
        let stdout = Vec::from_iter(answers.lines(Format::Swea)).join("\n").into_bytes();
        Ok(Run { ending: Ending::Finished, stdout, stderr: Vec::new(), time: Duration::ZERO })
    }
}

fn stressing() -> Vec<String> {
    let flaws: [fn(usize, &Board) -> u32; 3] = [
        |_, board| count_plain(board).total(),
        |case, board| count_plain(board).total() + u32::from(case > 0),
        |_, board| count_plain(board).total() + u32::from(board.mine_count() == 3),
    ];
    let ample = Duration::from_secs(600);
    let test = |flaw| {
        let mut stress = Stress::new(Flawed(flaw), Format::Swea, ample, 1);
        let passes = stress.try_boards(&[Board::new(2, 2).unwrap()]).unwrap().is_none();
        match stress.search(12, Duration::ZERO, |_: &str, _: usize| {}).unwrap() {
            Search::Passed(passed) => format!("{passes} passed {}", passed.boards > passed.runs),
            Search::Failed(failure) => {
                let finding = stress.reduce(failure, ample, |_| {}).unwrap();
                let mistake = stress.diagnose(&finding.failure).unwrap();
                let is_told = mistake.map(|mistake| !mistake.explanation().contains(&""));
                let input = clean_input(&finding.failure.boards);
                format!("{passes} {} {mistake:?} {is_told:?} {input:?}", finding.is_steady())
            }
        }
    };
    flaws.map(test).into()
}
