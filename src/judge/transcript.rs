//! All that can be said of a program from a saved or pasted output alone.

use super::assessment::{Assessment, CompileError};
use super::console::Console;
use super::note::{Excerpt, LeftOut, Note};
use super::printing::printing_mistake;
use super::readings::whole_answer;
use super::{Answers, Comparison, Diagnosis, Evidence, Mistake, PROBE, Verdict};
use super::{fit, runs, signs};
use crate::text::{clip, to_text};
use crate::{Board, Format, input_text};

/// An input without a board of this side leaves much untested. The judge's sample has none below.
const LARGE_SIDE: usize = 60;

/// How shells and IDEs report Ctrl+C, and how Windows does, with and without its sign.
const STOP_CODES: [i64; 3] = [130, 0xC000_013A, -1_073_741_510];

/// How the output says that the program ended.
enum End {
    Normally,
    /// With the report of the crash, or the console's line that gives the exit code.
    Crashed(String),
    NotCompiled(Vec<String>),
    /// By the user.
    Stopped,
}

/// Why a text is not the output of any run.
#[derive(Clone, Debug, PartialEq)]
pub enum NoRun {
    /// This line says that the program was not found.
    NeverStarted(String),
    /// It is the program itself.
    Source,
    /// It is no text.
    Binary,
}

/// An output, read against the boards that it should answer.
pub struct Transcript<'a> {
    boards: &'a [Board],
    expected: Answers,
    comparison: Comparison,
    left_out: LeftOut,
    /// The other lines, if they all stand before or after the answers.
    unknown: Option<Excerpt>,
    /// Whether nothing but those lines stands between it and AC.
    is_undecided: bool,
    end: End,
    /// Whether the second half of its lines repeats the first.
    is_doubled: bool,
    has_earlier_run: bool,
    /// A case whose answer may have been cut, and so is not judged.
    cut_case: Option<u64>,
    no_run: Option<NoRun>,
}

impl<'a> Transcript<'a> {
    /// Reads an output that should be in this format.
    pub fn read(boards: &'a [Board], output: &[u8], format: Format) -> Self {
        let text = to_text(output).0;
        let expected = Answers::to(boards);
        let mut all = Vec::from_iter(text.lines().flat_map(|line| line.split('\r')));
        let has_earlier_run = all.drain(..runs::last_start(&all, boards.len())).len() > 0;
        let cut_case = cut_case(&text, &expected);
        all.truncate(all.len() - usize::from(cut_case.is_some()));
        let no_run = if signs::is_binary(output) { Some(NoRun::Binary) } else { no_run(&all) };
        let console = Console::read(all, boards);
        let compare =
            |lines: &[&str]| Comparison::of(&expected, lines.join("\n").as_bytes(), format);
        let body = compare(&console.lines[console.body.clone()]);
        let end = find_end(&console, body.is_exact());

        let mut lines = console.lines.clone();
        if !matches!(end, End::Normally) {
            // Two streams are mixed here, and only whole answers can be told from the report.
            lines.retain(|line| whole_answer(line).is_some());
        }
        let mut comparison = compare(&lines);
        let mut unknown = None;
        let is_undecided = body.is_exact() && !comparison.is_exact();
        // The lines around the body may hold answers too, written less tidily.
        let has_all_answers = body.is_exact() || body.given() == comparison.given();
        if matches!(end, End::Normally) && has_all_answers && comparison.lines > body.lines {
            unknown = (body.lines == body.answers.len()).then(|| console.unknown());
            comparison = comparison.with_body(body, console.body.start);
        }
        lines.retain(|line| !line.trim().is_empty());
        let (first_half, second_half) = lines.split_at(lines.len() / 2);
        let is_doubled = comparison.latest.is_some() && first_half == second_half;
        let left_out = console.left_out;
        Self {
            boards,
            expected,
            comparison,
            left_out,
            unknown,
            is_undecided,
            end,
            is_doubled,
            has_earlier_run,
            cut_case,
            no_run,
        }
    }

    /// Such a text gets no verdict.
    pub fn no_run(&self) -> Option<&NoRun> {
        self.no_run.as_ref()
    }

    /// What the program answered, if that is a number.
    pub fn answer_to(&self, case: u64) -> Option<i64> {
        self.comparison.given().number(case)
    }

    /// The verdict and what is seen at once, without the search for a mistake in the algorithm.
    pub fn glance(&self) -> Assessment {
        let mut assessment = Assessment::new(self.verdict(), self.boards.len())
            .counting(&self.expected, self.comparison.given());
        assessment.is_certain = !self.is_undecided;
        if let End::NotCompiled(lines) = &self.end {
            let error = |line: &String| CompileError { place: None, message: line.clone() };
            assessment.errors = lines.iter().map(error).collect();
        }
        assessment.mistakes.extend(self.plain_mistake().map(Into::into));
        assessment.notes = self.notes(&assessment);
        if let Some(index) = self.smallest_wrong()
            && !self.is_of_other_input()
        {
            assessment.telling_case = Some((index as u64 + 1, self.boards[index].clone()));
        }
        assessment
    }

    /// [`Self::glance`], and the mistakes that give these answers. It may take a second or two.
    pub fn assess(&self) -> Assessment {
        let mut assessment = self.glance();
        if assessment.telling_case.is_none() {
            return assessment;
        }
        let fitted = fit(self.boards, self.comparison.given());
        if fitted.is_empty() {
            let is_probe = input_text(self.boards) == PROBE;
            assessment.notes.push(if is_probe { Note::Unexplained } else { Note::NeedsProbe });
        }
        assessment.mistakes.extend(fitted.into_iter().map(Into::into));
        assessment
    }

    fn verdict(&self) -> Verdict {
        match &self.end {
            End::NotCompiled(_) => Verdict::NotCompiled,
            End::Crashed(report) => Verdict::Crashed {
                status: String::new(),
                message: signs::telling_lines(report.as_bytes()),
            },
            End::Normally | End::Stopped => self.comparison.verdict_on_latest(&self.expected),
        }
    }

    fn answered(&self) -> impl Iterator<Item = usize> {
        let given = self.comparison.given();
        (0..self.boards.len()).filter(|&index| given.get(index as u64 + 1).is_some())
    }

    fn is_right(&self, index: usize) -> bool {
        let case = index as u64 + 1;
        self.comparison.given().get(case) == self.expected.get(case)
    }

    /// The cases that have an answer, right or wrong.
    fn answer_count(&self) -> usize {
        self.answered().count()
    }

    /// The answers in it, whether the input has their cases or not, and how many are right.
    pub fn given_and_right(&self) -> (usize, usize) {
        let right = self.answered().filter(|&index| self.is_right(index)).count();
        (self.comparison.given().len(), right)
    }

    /// The lines that hold no answer.
    fn other_lines(&self) -> usize {
        self.comparison.lines.saturating_sub(self.comparison.answers.len())
    }

    fn smallest_wrong(&self) -> Option<usize> {
        let wrong = self.answered().filter(|&index| !self.is_right(index));
        wrong.min_by_key(|&index| (self.boards[index].area(), self.boards[index].mine_count()))
    }

    /// Another number of cases is answered, and hardly any rightly. Where they are fewer, the run
    /// may have been cut short, so most must also be more than their board has cells.
    fn is_of_other_input(&self) -> bool {
        let given = self.comparison.given();
        let answered = self.answer_count();
        let (_, right) = self.given_and_right();
        let is_impossible = |&index: &usize| {
            given.number(index as u64 + 1) > Some(self.boards[index].area() as i64)
        };
        let impossible = self.answered().filter(is_impossible).count();
        let is_far_off = match given.len().cmp(&self.boards.len()) {
            std::cmp::Ordering::Less => 2 * impossible > answered,
            std::cmp::Ordering::Equal => false,
            std::cmp::Ordering::Greater => self.comparison.has_right_labels,
        };
        matches!(self.end, End::Normally) && is_far_off && 10 * right < answered
    }

    fn is_only_input(&self) -> bool {
        self.left_out.echo && !self.left_out.closing && self.comparison.lines == 0
    }

    fn notes(&self, assessment: &Assessment) -> Vec<Note> {
        let answered = self.answer_count();
        let cases = self.boards.len();
        let mut notes = Vec::from_iter(self.has_earlier_run.then_some(Note::LastRun));
        notes.extend(self.cut_case.map(Note::CutNumber));
        if self.is_only_input() && matches!(self.end, End::Normally) {
            return vec![Note::OnlyInput];
        } else if self.left_out != LeftOut::default() {
            notes.push(Note::LeftOut(self.left_out.clone()));
        }
        notes.extend(Note::on_format(&assessment.verdict));
        let (_, right) = self.given_and_right();
        match &self.end {
            End::NotCompiled(_) => {}
            End::Stopped => notes.push(Note::Stopped(right)),
            End::Crashed(report) => {
                let is_unnamed = assessment.mistakes.is_empty();
                if is_unnamed && signs::is_overflow(report.as_bytes()) {
                    notes.push(Note::StackOverflowed);
                }
                notes.extend((right > 0).then_some(Note::RightBesideCrash(right)));
            }
            End::Normally if self.is_of_other_input() => notes.push(Note::OtherInput),
            End::Normally => {
                notes.extend(
                    (1..cases).contains(&answered).then_some(Note::Partial { answered, cases }),
                );
                let other_lines = self.other_lines();
                if let Some(lines) = &self.unknown {
                    notes.push(Note::UnknownLines(lines.clone()));
                } else if other_lines > 0 && answered > 0 {
                    notes.push(Note::OtherLines(other_lines));
                }
            }
        }
        let is_small = self.boards.iter().all(|board| board.width() < LARGE_SIDE);
        notes.extend((is_small && answered > 0).then_some(Note::Untested));
        notes
    }

    /// A mistake that the text itself shows.
    fn plain_mistake(&self) -> Option<Diagnosis> {
        match &self.end {
            End::NotCompiled(_) | End::Stopped => None,
            End::Crashed(report) => self.crash_mistake(report.as_bytes()),
            End::Normally if self.is_only_input() || self.cut_case.is_some() => None,
            End::Normally if self.is_doubled => {
                Some(Diagnosis::new(Mistake::OutputFormat, Evidence::Twice))
            }
            End::Normally => printing_mistake(&self.expected, &self.comparison),
        }
    }

    fn crash_mistake(&self, report: &[u8]) -> Option<Diagnosis> {
        let (mistake, line) = if let Some(line) = signs::missing_file(report) {
            (Mistake::ReadsFile, line)
        } else if signs::has_too_many_calls(report) {
            let is_shallow = signs::is_shallow(self.boards);
            let name = signs::exception_name(&signs::telling_lines(report))?.to_owned();
            (if is_shallow { Mistake::NeverEnds } else { Mistake::DeepRecursion }, name)
        } else {
            (Mistake::OutOfBounds, signs::bad_index(report)?)
        };
        Some(Diagnosis::new(mistake, Evidence::Report(line)))
    }
}

/// The case of the last line, if that has no line end, and its number begins the right answer.
fn cut_case(text: &str, expected: &Answers) -> Option<u64> {
    let last_line = text.rsplit(['\n', '\r']).next()?;
    let (case, given) = whole_answer(last_line)?;
    let right = expected.number(case)?.to_string();
    (last_line.ends_with(given) && right != given && right.starts_with(given)).then_some(case)
}

fn no_run(lines: &[&str]) -> Option<NoRun> {
    let text = lines.join("\n");
    let has_run = lines.iter().any(|line| whole_answer(line).is_some())
        || signs::trace_start(text.as_bytes()).is_some()
        || signs::compile_error(lines).is_some();
    if has_run {
        return None;
    }
    let source = || signs::source_ending(&text).map(|_| NoRun::Source);
    signs::never_started(lines).map(NoRun::NeverStarted).or_else(source)
}

/// Every line is searched, since one that begins like a prompt may still report a crash.
fn find_end(console: &Console, are_all_right: bool) -> End {
    let not_compiled =
        signs::compile_error(&console.lines).or_else(|| signs::compile_error(&console.frames));
    // Beside a full set of right answers, a compiler's error is that of an earlier try.
    if !are_all_right && let Some(lines) = not_compiled {
        return End::NotCompiled(lines);
    }
    let others = console.lines.iter().copied().filter(|line| whole_answer(line).is_none());
    let others = Vec::from_iter(others);
    let exit = console.exit().filter(|&(_, code)| code != 0);
    let is_stop = |line: &&str| line.trim() == "KeyboardInterrupt" || line.starts_with("^C");
    if others.iter().any(is_stop) {
        return End::Stopped;
    }
    let others = others.join("\n");
    let in_frame = console.frames.iter().find(|line| signs::trace_start(line.as_bytes()).is_some());
    match (signs::trace_start(others.as_bytes()), in_frame, exit) {
        (Some(start), ..) => End::Crashed(others[start..].to_owned()),
        (None, _, Some((_, code))) if STOP_CODES.contains(&code) => End::Stopped,
        (None, Some(line), _) => End::Crashed((*line).to_owned()),
        // Some consoles show Windows' code without its sign.
        (None, None, Some((line, code))) if code == 0xC000_00FD => {
            End::Crashed(format!("{} ({code:#x})", clip(line.as_bytes(), 120)))
        }
        (None, None, Some((line, _))) => End::Crashed(line.to_owned()),
        (None, None, None) => End::Normally,
    }
}
