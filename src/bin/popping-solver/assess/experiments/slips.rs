//! Slips that a language invites. Each shows in the source, and counts only if a copy without it
//! behaves otherwise.

use popping_solver::judge::{Concern, Ending, Evidence, JudgedRun, Mistake, Verdict};

use super::answers::comparison;
use super::edited::{MOST_SUSPECTS, Suspect};
use super::{Found, Size, named, nothing};
use crate::assess::boards::is_small;
use crate::assess::tester::Tester;
use crate::repair;
use crate::source::edit::Edit;
use crate::source::syntax::{Node, Role, Syntax};
use crate::source::{Language, c, suspects};

/// A second mistake may keep a copy from finishing any larger board.
const TINY_SIDE: usize = 6;
const TINY_BOARDS: usize = 10;

/// It answers otherwise once each row of a table is a list of its own.
pub(super) fn shares_rows(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    first_that_matters(tester, failure, Mistake::SharedRows, shared_rows)
}

/// It answers otherwise while the two kinds of stream keep in step.
pub(super) fn mixes_streams(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    first_that_matters(tester, failure, Mistake::MixedStreams, unsynced_streams)
}

/// It has answered every case, and ends with a status of its own choice and no report of a crash.
pub(super) fn ends_with_status(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let Ending::Crashed(status) = &failure.run.ending else { return nothing() };
    let code = status.strip_prefix("exit status ").and_then(|code| code.parse::<u32>().ok());
    let answers = comparison(tester, failure).answers;
    if code.is_none() || failure.run.trace_start().is_some() || answers.len() < failure.boards.len()
    {
        return nothing();
    }
    let found = first_that_matters(tester, failure, Mistake::ExitStatus, failing_exits)?;
    // A shell gives 128 and the number of a signal for a crash.
    let is_plain = found.is_empty()
        && code < Some(128)
        && failure.run.stderr.is_empty()
        && answers == failure.expected;
    if is_plain { named(Mistake::ExitStatus, Some(Evidence::RightAnswers)) } else { Ok(found) }
}

/// Names the first suspect whose change cures the failure, or else one that changes the answers.
fn first_that_matters(
    tester: &Tester,
    failure: &JudgedRun,
    mistake: Mistake,
    suspects_in: fn(&Syntax) -> Vec<Suspect>,
) -> Found {
    let solution = &tester.solution;
    let suspects = solution.source().map(|program| suspects_in(&program.source.syntax));
    let Some(suspects) = suspects.filter(|all| !all.is_empty()) else { return nothing() };
    let mut bases = vec![failure.clone()];
    if !is_small(&failure.boards) {
        let tiny = solution.ordinary_boards().filter(|board| board.width() <= TINY_SIDE);
        let tiny = Vec::from_iter(tiny.take(TINY_BOARDS));
        bases.push(solution.judge(&tiny, solution.times().experiment)?);
    }
    for base in bases.iter().filter(|base| base.verdict != Verdict::Accepted) {
        let mut changing = None;
        for suspect in Suspect::alone_and_together(&suspects) {
            let Some(run) = suspect.run(solution, base)? else { continue };
            if run.verdict == Verdict::Accepted {
                let is_of_failure = base.boards == failure.boards;
                let evidence =
                    if is_of_failure { Evidence::Cured } else { Evidence::ChangesAnswers };
                return Ok(vec![suspect.cured(solution, mistake, evidence)]);
            }
            let has_answered = run.run.ending == Ending::Finished
                && comparison(tester, &run).answers.len() >= run.boards.len();
            let differs = run.run.stdout != base.run.stdout || run.run.ending != base.run.ending;
            changing = changing.or((has_answered && differs).then_some(suspect));
        }
        if let Some(suspect) = changing {
            return Ok(vec![suspect.cured(solution, mistake, Evidence::ChangesAnswers)]);
        }
    }
    nothing()
}

/// Wherever Python puts one list into another more than once.
fn shared_rows(syntax: &Syntax) -> Vec<Suspect> {
    if syntax.language != Language::Python {
        return Vec::new();
    }
    let is_given_list = |name: Node, within: Node| {
        let mut assignments = within.descendants().filter(|node| node.role() == Role::Assignment);
        assignments.any(|assignment| {
            assignment.field("left").is_some_and(|left| left.text() == name.text())
                && assignment.field("right").is_some_and(makes_list)
        })
    };
    let is_old_list =
        |node: &Node| node.role() == Role::Name && is_given_list(*node, syntax.root());
    let copied = |row: Node| Edit::replace(row, format!("{}[:]", row.text()));
    let cure = |node: Node| match node.kind() {
        "binary_operator" if node.field("operator")?.text() == "*" => {
            let (left, right) = node.field("left").zip(node.field("right"))?;
            let (rows, count) = if left.kind() == "list" { (left, right) } else { (right, left) };
            let [row] = Vec::from_iter(rows.parts())[..] else { return None };
            let fresh = if is_old_list(&row) { copied(row).text } else { row.text().into() };
            let table = format!("[{fresh} for _ in range({})]", count.unbracketed().text());
            let is_table = rows.kind() == "list" && (makes_list(row) || is_old_list(&row));
            is_table.then(|| Edit::replace(node, table))
        }
        "list_comprehension" => node.field("body").filter(is_old_list).map(copied),
        "call" if node.name_text() == "append" => {
            let (row, repeated) = (*node.arguments().first()?, node.inside(Role::Loop)?);
            (is_old_list(&row) && !is_given_list(row, repeated)).then(|| copied(row))
        }
        _ => None,
    };
    let suspect = |node: Node| Some(Suspect { line: node.line(), edits: vec![cure(node)?] });
    syntax.nodes().filter_map(suspect).collect()
}

fn makes_list(value: Node) -> bool {
    let value = value.unbracketed();
    let is_list = |node: Node| matches!(node.kind(), "list" | "list_comprehension");
    is_list(value)
        || value.role() == Role::Binary && value.descendants().any(is_list)
        || value.role() == Role::Call && matches!(value.name_text(), "list" | "bytearray")
}

/// The call is looked for in the text, since it often stands in a macro.
fn unsynced_streams(syntax: &Syntax) -> Vec<Suspect> {
    let code = syntax.code_only();
    let has_any = |names: &[&str]| names.iter().any(|name| code.contains(name));
    let is_mixed = has_any(&["cout"]) && has_any(&["printf", "puts", "putc", "fwrite"])
        || has_any(&["cin"]) && has_any(&["scanf", "gets", "getc", "fread"]);
    let suspect = |(start, _): (usize, &str)| {
        let argument = start + code[start..].find('(')? + 1..start + code[start..].find(')')?;
        let is_alone = |statement: &Node| {
            let call = statement.parts().next().filter(|call| call.role() == Role::Call);
            call.is_some_and(|call| call.bytes().contains(&start) && call.end() == argument.end + 1)
        };
        let edits = match syntax.with_role(Role::Effect).find(is_alone) {
            Some(statement) => repair::without(syntax, &[statement]),
            None => vec![Edit { bytes: argument.clone(), text: "true".into() }],
        };
        (is_mixed && !argument.is_empty()).then(|| Suspect { line: syntax.line_at(start), edits })
    };
    code.match_indices("sync_with_stdio").filter_map(suspect).collect()
}

/// Wherever a program says what its exit status is, or fails to. The last comes first.
fn failing_exits(syntax: &Syntax) -> Vec<Suspect> {
    let is_main = |function: Node| {
        matches!(syntax.language, Language::C | Language::Cpp) && function.name_text() == "main"
    };
    let zeroed = |status: Node| (status.text() != "0").then(|| vec![Edit::replace(status, "0")]);
    let cure = |node: Node| match node.role() {
        Role::Call if matches!(node.name_text(), "exit" | "_exit" | "quit" | "SystemExit") => {
            let status = *node.arguments().first()?;
            let does_work = status.descendants().any(|part| part.role() == Role::Call);
            if does_work { Some(vec![Edit::replace(node, status.text())]) } else { zeroed(status) }
        }
        Role::Return if node.inside(Role::Function).is_some_and(is_main) => {
            zeroed(node.parts().next()?)
        }
        Role::Function if is_main(node) => {
            let promised = node.field("type").filter(|promised| promised.text() == "void")?;
            let returns = node.descendants().filter(|part| part.role() == Role::Return);
            let returns = returns.map(|bare| Edit::replace(bare, "return 0;"));
            // A `main` that returns `int` gives 0 at its end by itself.
            Some(returns.chain([Edit::replace(promised, "int")]).collect())
        }
        _ => None,
    };
    let suspect = |node: Node| Some(Suspect { line: node.line(), edits: cure(node)? });
    let mut suspects = Vec::from_iter(syntax.nodes().filter_map(suspect));
    suspects.reverse();
    suspects
}

/// It behaves otherwise with a `return` at the end of a function that the compiler warned of.
pub(super) fn lacks_return(tester: &mut Tester, failure: &JudgedRun, _: Size) -> Found {
    let solution = &tester.solution;
    let Some(program) = solution.source() else { return nothing() };
    let warned = program.warnings.iter().filter_map(|warning| {
        let Concern::MissingReturn(name) = &warning.concern else { return None };
        let function = c::function_at(&program.source.syntax, warning.line?)?;
        Some((
            name,
            Suspect { line: warning.line?, edits: vec![suspects::final_return(function)?] },
        ))
    });
    for (name, suspect) in warned.take(MOST_SUSPECTS) {
        let differs = |run: JudgedRun| {
            let is_same_output =
                failure.run.ending != Ending::Finished || run.run.stdout == failure.run.stdout;
            !run.is_runaway() && (!run.is_like(failure) || !is_same_output)
        };
        if suspect.run(solution, failure)?.is_some_and(differs) {
            let evidence = Evidence::ReachesEnd(name.clone());
            return Ok(vec![suspect.blamed(solution, Mistake::MissingReturn, evidence)]);
        }
    }
    nothing()
}
