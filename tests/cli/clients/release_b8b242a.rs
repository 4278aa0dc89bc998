use std::io;
use std::time::{Duration, Instant};

use popping_solver::explain::{MAX_DRAWN_SIDE, Map};
use popping_solver::generate::like_sample;
use popping_solver::judge::{Answers, Comparison, Ending, Experiment, Facts, PROBE, Playthrough};
use popping_solver::judge::{Program, Review, Ruling, Run, Search, Setting, Stress, fit};
use popping_solver::words::{Lang, Words};
use popping_solver::{Board, Cell, Format, Reader, Solver, count_plain, input_text, solve};

pub fn run() -> String {
    [solving(), reviewing(), stressing()].concat().join("\n") + "\n"
}

fn probe() -> Vec<Board> {
    Reader::new(PROBE.as_bytes()).map(Result::unwrap).collect()
}

fn solving() -> Vec<String> {
    let input = input_text(&like_sample(20, 1)).unwrap();
    let mut openings = Vec::new();
    Solver::new().count(input.as_bytes(), |clicks| openings.push(clicks.openings)).unwrap();
    let fault = "1\n2\n*.\n.\n".parse::<Board>().unwrap_err();
    let board: Board = "*..\n...\n...".parse().unwrap();
    let map = Map::new(&board).unwrap();
    let opening = map.role(Cell { row: 2, col: 2 }).unwrap().opening();
    let is_drawn =
        map.to_svg_in(Lang::Ko).contains("<svg") && map.to_text_in(Lang::Ko, false).contains('*');
    vec![
        format!("{:?} {openings:?}", solve(&input).unwrap()),
        format!("{} {}", fault.words(Lang::Ko) != fault.words(Lang::En), Lang::Ko.pick(1, 2)),
        format!("{opening:?} {} {:?} {is_drawn}", map.clicks().total(), map.labels(4)),
        format!("{} {MAX_DRAWN_SIDE}", Map::text_width(&board) > 0),
    ]
}

fn reviewing() -> Vec<String> {
    let boards = probe();
    let expected = Answers::to(&boards);
    let given = Answers::from_iter(boards.iter().map(|board| count_plain(board).openings));
    let output = Vec::from_iter(given.lines(Format::Swea)).join("\n");
    let comparison = Comparison::read(&expected, output.as_bytes(), None).unwrap();
    let ruling = Ruling::of(comparison.verdict(&expected, 1), &Facts::default());
    let review = Review::of(&boards, format!("debug\n{output}").as_bytes(), None);
    let found = fit(&boards, &given);
    let played = found[0].playthrough(&boards[20]).unwrap();
    let right = Playthrough::right(&boards[20]).unwrap();
    vec![
        format!(
            "{} {} {} {}",
            comparison.wrong,
            comparison.lines,
            expected.differing(&given).count(),
            ruling.code()
        ),
        format!("{} {} {:?}", review.answered, review.other_lines, review.smallest_wrong),
        format!(
            "{} {}",
            review.notes(Lang::En, 100).len(),
            Review::untested(Lang::Ko) != Review::unexplained(Lang::Ko)
        ),
        format!(
            "{} {}",
            found[0].mistake.id(),
            found[0].mistake.name(Lang::En) != found[0].mistake.advice(Lang::En)
        ),
        format!(
            "{} {} {:?}",
            played.clicks(),
            right.clicks(),
            right.touch(Cell { row: 0, col: 0 })
        ),
    ]
}

/// It relies on judge input, and leaves out the isolated cells.
struct Watched;

impl Program for Watched {
    fn run(&mut self, input: &[u8], _: Duration, _: Setting) -> io::Result<Run> {
        let boards = Vec::from_iter(Reader::new(input).map(Result::unwrap));
        assert_eq!(input_text(&boards).unwrap().as_bytes(), input);
        let answers = Answers::from_iter(boards.iter().map(|board| count_plain(board).openings));
        let stdout = Vec::from_iter(answers.lines(Format::Swea)).join("\n").into_bytes();
        Ok(Run { ending: Ending::Finished, stdout, stderr: Vec::new(), time: Duration::ZERO })
    }

    fn observe(
        &mut self,
        input: &[u8],
        timeout: Duration,
        experiment: Experiment,
    ) -> io::Result<Option<(Run, Facts)>> {
        let Experiment::Plain(setting) = experiment else { return Ok(None) };
        let mut facts = Facts::default();
        facts.peak_memory = Some(1868);
        Ok(Some((self.run(input, timeout, setting)?, facts)))
    }
}

fn stressing() -> Vec<String> {
    let ample = Duration::from_secs(600);
    let mut stress = Stress::new(Watched, Format::Swea, ample, 1).small_timeout(ample);
    stress.set_deadline(Instant::now() + ample);
    let mut stages = Vec::new();
    let search = stress
        .search_within(12, Duration::ZERO, ample, |stage, boards| stages.push((stage, boards)));
    let Search::Failed(failure) = search.unwrap() else { panic!("it passed") };
    let failure = stress.reduce(failure, ample, |_| {}).unwrap().failure;
    let ids = Vec::from_iter(
        stress.investigate(&failure).unwrap().iter().map(|found| found.mistake.id()),
    );
    vec![format!("{stages:?} {} {:?} {ids:?}", failure.ruling().code(), failure.facts.peak_memory)]
}
