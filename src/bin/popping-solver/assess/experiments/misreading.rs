//! The line at which a source reads wrongly, and the change that makes it read rightly.

use std::io;

use popping_solver::Board;
use popping_solver::judge::{Diagnosis, Evidence, JudgedRun, Mistake, PlacedMistake};

use super::edited::{Suspect, is_cured};
use crate::assess::quick_test::passes_quickly;
use crate::assess::solution::Solution;
use crate::repair;
use crate::source::edit::Edit;
use crate::source::printing::has_input_or_output;
use crate::source::syntax::{Node, Role, Syntax};
use crate::source::{Language, suspects};

/// Deep enough to tell a recursive solution from one with a queue.
const OPEN_SIDE: usize = 99;

/// It passes once a call that reads is exchanged for another, or removed.
pub(in crate::assess) fn misreading(
    solution: &Solution,
    failure: &JudgedRun,
) -> io::Result<Option<PlacedMistake>> {
    let Some(program) = solution.source() else { return Ok(None) };
    let syntax = &program.source.syntax;
    let helps = |suspect: &Suspect| {
        io::Result::Ok(suspect.run(solution, failure)?.is_some_and(|run| is_cured(&run, failure)))
    };
    for (suspect, evidence) in cures(syntax) {
        if helps(&suspect)? {
            return Ok(Some(suspect.cured(solution, Mistake::InputMisread, evidence)));
        }
    }
    let Some(reader) = suspects::second_reader(syntax) else { return Ok(None) };
    let unbuffered = Suspect { line: reader.node.line(), edits: reader.unbuffering };
    let blamed = || unbuffered.blamed(solution, Mistake::InputMisread, Evidence::SecondReader);
    Ok(helps(&unbuffered)?.then(blamed))
}

/// The likeliest first.
fn cures(syntax: &Syntax) -> Vec<(Suspect, Evidence)> {
    let mut cures = Vec::new();
    if let Some(suspects::SecondReader { node, cure: Some(cure), .. }) =
        suspects::second_reader(syntax)
    {
        let emptied =
            syntax.nodes().find(|node| cure.text.is_empty() && node.bytes() == cure.bytes);
        let edits = emptied.map_or(vec![cure], |gone| repair::without(syntax, &[gone]));
        cures.push((Suspect { line: node.line(), edits }, Evidence::SecondReader));
    }
    if let Some(closing) = suspects::early_close(syntax) {
        let edits = repair::without(syntax, &[closing]);
        cures.push((Suspect { line: closing.line(), edits }, Evidence::ClosedEarly));
    }
    let calls = suspects::misreadings(syntax);
    let suspect = |call: &suspects::Misreading| Suspect {
        line: call.node.line(),
        edits: vec![call.cure.clone()],
    };
    for group in Suspect::alone_and_together(&Vec::from_iter(calls.iter().rev().map(suspect))) {
        let call = calls.iter().rfind(|call| call.cure == group.edits[0]);
        cures.extend(call.map(|call| (group, Evidence::ReadsWith(call.code.into()))));
    }
    cures
}

/// For a program that ignores its input: the line that reads a sample in its source, if one does.
pub(super) fn built_in_sample(
    solution: &Solution,
    failure: &JudgedRun,
) -> io::Result<Option<PlacedMistake>> {
    let used =
        solution.source().and_then(|program| suspects::built_in_input(&program.source.syntax));
    let Some(used) = used else { return Ok(None) };
    let (mistake, evidence) = (Mistake::IgnoresInput, Evidence::IgnoresInput);
    for edits in without_sample(used) {
        let suspect = Suspect { line: used.line(), edits };
        let now_listens = |run: JudgedRun| {
            let differs =
                run.run.ending == failure.run.ending && run.run.stdout != failure.run.stdout;
            differs || is_cured(&run, failure)
        };
        if suspect.run(solution, failure)?.is_some_and(now_listens) {
            return Ok(Some(suspect.cured(solution, mistake, evidence)));
        }
    }
    Ok(Some(Suspect { line: used.line(), edits: Vec::new() }.blamed(solution, mistake, evidence)))
}

/// The statement that puts a built-in sample in place of standard input goes, or else reads that.
fn without_sample(used: Node) -> Vec<Vec<Edit>> {
    let statement =
        used.ancestors().find(|outer| outer.is_statement() && outer.role() == Role::Effect);
    let reader = used.ancestors().find(|outer| outer.name_text() == "StringReader");
    let is_scanned = used.ancestors().any(|outer| outer.name_text() == "Scanner");
    let cures = [
        statement.map(|statement| repair::without(used.syntax(), &[statement])),
        reader
            .map(|reader| vec![Edit::replace(reader, "new java.io.InputStreamReader(System.in)")]),
        is_scanned.then(|| vec![Edit::replace(used, "System.in")]),
    ];
    cures.into_iter().flatten().collect()
}

/// For a program that reads past the end of its input. Of two solutions in one file, the one that
/// passes is to be kept.
pub(super) fn last_read(
    solution: &Solution,
    failure: &JudgedRun,
    evidence: Evidence,
) -> io::Result<PlacedMistake> {
    let report = &failure.run.stderr[failure.run.trace_start().unwrap_or(0)..];
    let crash = solution
        .source()
        .and_then(|program| Some((program, *program.built.lines_in(report).first()?)));
    let Some((program, line)) = crash else {
        return Ok(Diagnosis::new(Mistake::InputMisread, evidence).into());
    };
    let syntax = &program.source.syntax;
    let side = OPEN_SIDE.min(solution.rules().max_side);
    let mut best = Suspect { line, edits: Vec::new() };
    for statements in removable(syntax, line, &evidence) {
        let suspect = Suspect { line, edits: repair::without(syntax, &statements) };
        let Some(copy) = suspect.copy(solution)? else { continue };
        if !is_cured(&copy.judge(&failure.boards, copy.times().edited_run)?, failure) {
            continue;
        }
        if passes_quickly(&copy, &[vec![Board::blank(side, side)]])? {
            best = suspect;
            break;
        } else if best.edits.is_empty() {
            best = suspect;
        }
    }
    Ok(best.cured(solution, Mistake::InputMisread, evidence))
}

/// The read at a line, or in Python either of the two solutions that meet there.
fn removable<'a>(syntax: &'a Syntax, line: usize, evidence: &Evidence) -> Vec<Vec<Node<'a>>> {
    let mut choices = Vec::new();
    if *evidence == Evidence::WaitsAtEnd {
        choices.push(syntax.with_role(Role::Effect).filter(|node| node.line() == line).collect());
    } else if syntax.language == Language::Python {
        let (mut first, second): (Vec<_>, Vec<_>) =
            syntax.root().parts().partition(|part| part.line() < line);
        // The second solution may use the functions and the tables of the first.
        first.retain(|part| part.role() != Role::Function && has_input_or_output(*part));
        choices.extend([second, first]);
    }
    choices.retain(|statements| !statements.is_empty());
    choices
}
