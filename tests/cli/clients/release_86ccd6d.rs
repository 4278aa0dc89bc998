use std::io;
use std::time::Duration;

use popping_solver::judge::{
    Answers, Ending, Evidence, Program, Review, Run, Setting, Stress, Verdict,
};
use popping_solver::{Board, Format, Reader, count_plain, text};

/// It relies on judge input, and ends as its function says.
struct Limited(fn(&[Board]) -> Ending);

impl Program for Limited {
    fn run(&mut self, input: &[u8], _: Duration, _: Setting) -> io::Result<Run> {
        let boards = Vec::from_iter(Reader::new(input).map_while(Result::ok));
        let answers = Answers::from_iter(boards.iter().map(|board| count_plain(board).total()));
        let stdout = Vec::from_iter(answers.lines(Format::Swea)).join("\n").into_bytes();
        Ok(Run { ending: self.0(&boards), stdout, stderr: Vec::new(), time: Duration::ZERO })
    }
}

fn diagnose(ending: fn(&[Board]) -> Ending, boards: &[Board]) -> String {
    let ample = Duration::from_secs(600);
    let mut stress = Stress::new(Limited(ending), Format::Swea, ample, 1);
    let failure = stress.try_boards(boards).unwrap().unwrap();
    let failure = stress.reduce(failure, ample, |_| {}).unwrap().failure;
    let found = stress.investigate(&failure).unwrap().remove(0);
    let (Evidence::CaseLimit(size) | Evidence::Endless(size)) = found.evidence else { panic!() };
    format!("{} {size}", found.mistake.id())
}

pub fn run() -> String {
    let boards = vec![Board::new(3, 3).unwrap(); 30];
    let counts_cases = |boards: &[Board]| match boards.len() {
        ..=20 => Ending::Finished,
        _ => Ending::Crashed("exit status 1".into()),
    };
    let hangs =
        |boards: &[Board]| match boards.iter().all(|board| board.mine_count() == board.area()) {
            true => Ending::Finished,
            false => Ending::TimedOut,
        };
    let console = "C:\\a>a.exe\n#1 1\n\nProcess finished with exit code 0\n";
    let review = Review::of(&boards[..1], console.as_bytes(), None);
    let stderr = b"debug\nTraceback (most recent call last):\n".to_vec();
    let crash = Run { ending: Ending::Finished, stdout: Vec::new(), stderr, time: Duration::ZERO };
    let (korean, encoding) = text::to_text(b"\xC1\xF6\xB7\xDA");
    let lines = [
        diagnose(counts_cases, &boards),
        diagnose(hangs, &boards),
        format!("{} {}", review.verdict == Verdict::Accepted, review.answered),
        format!("{:?} {korean} {}", crash.trace_start(), encoding.name()),
    ];
    lines.join("\n") + "\n"
}
