//! Where a program spins, and where its time goes. A copy with probes tells both.

use std::io;
use std::time::Duration;

use popping_solver::judge::{Diagnosis, Evidence, Mistake, PlacedMistake, Verdict};
use popping_solver::{Board, Counter, input_text};

use crate::assess::boards::{cells, longest_side};
use crate::assess::solution::Solution;
use crate::assess::times::Times;
use crate::exec::{Counts, ProbeLimits};
use crate::solutions;
use crate::source::probes::{Probes, Reach, Site};
use crate::source::syntax::Node;
use crate::source::{Language, Source, scope};

/// On more cells than this, a long loop need not be an endless one.
const SMALL_CELLS: usize = 100;
/// Far more steps than clearing a few 300×300 arrays takes.
const ENDLESS_STEPS: u64 = 3_000_000;
/// The plain solutions have room for the problem's own limit.
const PLAIN_SIDE: usize = 300;
/// Solutions that are merely written in another style differ by less.
const FAR_SLOWER: f64 = 5.0;

/// Each probe's site with what it recorded.
fn count<'a>(
    solution: &'a Solution,
    reach: Reach,
    boards: &[Board],
    limits: ProbeLimits,
) -> io::Result<Vec<(Site<'a>, Counts)>> {
    let Some(program) = solution.source() else { return Ok(Vec::new()) };
    let probes = Probes::of(&program.source.syntax, reach);
    let Ok(probed) = program.built.probed(&program.source.variant(&probes.edits))? else {
        return Ok(Vec::new());
    };
    let input = input_text(boards);
    let counts =
        probed.count(input.as_bytes(), solution.limits(solution.times().probed_run), limits)?;
    Ok(counts
        .into_iter()
        .filter_map(|counts| Some((*probes.sites.get(counts.site)?, counts)))
        .collect())
}

/// The loop that still turns after millions of steps on a small board, and is inside no other that does.
pub(super) fn endless_loop(
    solution: &Solution,
    boards: &[Board],
) -> io::Result<Option<PlacedMistake>> {
    let Some(program) = solution.source() else { return Ok(None) };
    if cells(boards) > SMALL_CELLS {
        return Ok(None);
    }
    let limits = ProbeLimits { steps: ENDLESS_STEPS, unrecorded: ENDLESS_STEPS / 2, time: None };
    let counts = count(solution, Reach::Loops, boards, limits)?;
    if counts.iter().map(|(_, counts)| counts.steps).sum::<u64>() < ENDLESS_STEPS / 2 {
        return Ok(None);
    }
    let turning =
        Vec::from_iter(counts.iter().filter(|(site, _)| site.is_turn).map(|(site, _)| site.node));
    // A function whose statements had no steps towards the end is not what goes on.
    let is_entered = |function: &Node| {
        counts
            .iter()
            .any(|(site, _)| !site.is_turn && site.node.inside(function.role()) == Some(*function))
    };
    let calls = scope::Calls::of(&program.source.syntax);
    let runs = |outer, inner| {
        let mut entered = calls.reachable_from(outer).into_iter().filter(is_entered);
        Node::contains(outer, inner) && outer != inner
            || entered.any(|function| function.contains(inner))
    };
    let outermost = turning.iter().find(|&&inner| !turning.iter().any(|&outer| runs(outer, inner)));
    // Loops that all lead to one another are those of a recursion.
    let is_made = |call: &Node| calls.reachable_from(*call).first().is_some_and(is_entered);
    let recursion = || scope::recursive_calls(&program.source.syntax).into_iter().find(is_made);
    let line = outermost.copied().or_else(recursion).map(Node::line);
    let side = longest_side(boards);
    let diagnosis = Diagnosis::new(Mistake::NeverEnds, Evidence::Endless(side));
    Ok(Some(PlacedMistake::at(line.and_then(|line| program.source.place(line)), diagnosis)))
}

/// Compares the program with a plain BFS on the board that has most openings: on ever larger corners
/// of it, and then on ever more copies, until it takes long enough to measure. It has to be right.
pub(in crate::assess) fn slower_than_plain_bfs(
    solution: &Solution,
    boards: &[Board],
) -> io::Result<Option<PlacedMistake>> {
    let Some(program) = solution.source() else { return Ok(None) };
    let mut counter = Counter::new();
    let Some(board) =
        boards.iter().max_by_key(|board| (board.area(), counter.count(board).openings))
    else {
        return Ok(None);
    };
    let Some(plain) = solution.variant(plain_bfs(program.source.language()))? else {
        return Ok(None);
    };
    let measurable = measurable_time(&plain)?;
    // A board that has grown once more can take between two and three times as long.
    let timeout = 3 * measurable;
    let widest = board.width().min(PLAIN_SIDE);
    let grown = |&(side, copies): &(usize, usize)| match side < widest {
        true => Some((widest.min(side * 5 / 4), copies)),
        false => (2 * copies <= boards.len()).then_some((side, 2 * copies)),
    };
    let mut measured = None;
    for (side, copies) in std::iter::successors(Some((board.width().min(40), 1)), grown) {
        let corners = Vec::from_iter(
            Board::from_fn(side, side, |cell| board.is_mine(cell)).into_iter().cycle().take(copies),
        );
        let run = solution.judge(&corners, timeout)?;
        match run.verdict {
            Verdict::Accepted => measured = Some(run),
            Verdict::TimedOut => break,
            _ => return Ok(None),
        }
        if measured.as_ref().is_some_and(|run| run.run.time >= measurable) {
            break;
        }
    }
    let Some(run) = measured.filter(|run| run.run.time >= measurable / 4) else {
        return Ok(None);
    };
    let times = run.run.time.div_duration_f64(plain.judge(&run.boards, timeout)?.run.time);
    if times < FAR_SLOWER {
        return Ok(None);
    }
    let place = slowest_line(solution, &run.boards)?.and_then(|line| program.source.place(line));
    Ok(Some(PlacedMistake::at(
        place,
        Diagnosis::new(Mistake::TooSlow, Evidence::Slower(times as u32)),
    )))
}

/// Both programs pay for their start, which hides how far apart they are unless the run is far longer.
fn measurable_time(plain: &Solution) -> io::Result<Duration> {
    let one_cell = Vec::from_iter(Board::new(1, 1));
    let start = plain.judge(&one_cell, plain.times().probed_run)?.run.time;
    Ok(Times::derive(start, None, None).measurable)
}

fn plain_bfs(language: Language) -> Source {
    let text = match language {
        Language::Java => solutions::JAVA,
        Language::Python => solutions::PYTHON,
        Language::Cpp => solutions::CPP,
        Language::C => solutions::C,
    };
    Source::from_bytes("plain".as_ref(), language, text.into())
}

/// The line that takes over a third of the time, if any does.
fn slowest_line(solution: &Solution, boards: &[Board]) -> io::Result<Option<usize>> {
    let limits =
        ProbeLimits { steps: u64::MAX >> 2, unrecorded: 0, time: Some(solution.times().profile) };
    let counts = count(solution, Reach::Statements, boards, limits)?;
    let mut by_line = std::collections::BTreeMap::<usize, Duration>::new();
    for (site, counts) in counts {
        *by_line.entry(site.node.line()).or_default() += counts.time;
    }
    let total: Duration = by_line.values().sum();
    let slowest = by_line.into_iter().max_by_key(|&(_, time)| time);
    Ok(slowest.filter(|&(_, time)| time * 3 > total).map(|(line, _)| line))
}
