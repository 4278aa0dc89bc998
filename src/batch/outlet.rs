//! Where the answers go.

use std::io::{self, Write};
use std::sync::Mutex;

use super::in_order::lock;
use super::worker::Counted;
use crate::output::Answer;
use crate::stats::Tally;
use crate::text::json_string;
use crate::{Clicks, Format};

/// Text is written out once it fills this many bytes.
const WRITE_SIZE: usize = 64 * 1024;

pub(super) enum Sink<'a> {
    Text(&'a mut (dyn Write + Send)),
    Counts(&'a mut (dyn FnMut(Clicks) + Send)),
    /// Others may look at it meanwhile.
    Tally(&'a Mutex<Tally>),
}

/// The text of some answers, made before their turn. It is right if the guess was.
#[derive(Default)]
pub(super) struct Draft {
    guessed_cases_before: Option<u64>,
    text: Vec<u8>,
}

/// A sink that any thread may use. After a failure it drops the answers, and keeps the error.
pub(super) struct Outlet<'a> {
    /// `None` if the sink takes no text.
    format: Option<Format>,
    /// What each JSON object says of its input: nothing, or a field and a comma.
    file_field: String,
    state: Mutex<State<'a>>,
}

struct State<'a> {
    sink: Sink<'a>,
    cases: u64,
    unwritten: Vec<u8>,
    result: io::Result<()>,
}

impl<'a> Outlet<'a> {
    pub(super) fn new(sink: Sink<'a>, format: Format) -> Self {
        let format = matches!(sink, Sink::Text(_)).then_some(format);
        let state = State { sink, cases: 0, unwritten: Vec::new(), result: Ok(()) };
        Self { format, file_field: String::new(), state: Mutex::new(state) }
    }

    /// Numbers the cases from 1 again, for the input of this name.
    pub(super) fn begin(&mut self, name: Option<&str>) {
        lock(&self.state).cases = 0;
        self.file_field.clear();
        if let (Some(name), Some(Format::Json)) = (name, self.format) {
            self.file_field = format!("\"file\":{},", json_string(name));
        }
    }

    /// Says how many cases the input has in all, so that progress can be shown.
    pub(super) fn announce(&self, cases: u64) {
        if self.format.is_none()
            && let Sink::Tally(tally) = lock(&self.state).sink
        {
            lock(tally).input.cases = cases;
        }
    }

    /// The answers that have been put so far.
    pub(super) fn cases(&self) -> u64 {
        lock(&self.state).cases
    }

    /// Does the work of [`Self::put`] that need not wait for the answers before these.
    pub(super) fn draft(
        &self,
        guessed_cases_before: Option<u64>,
        answers: &[Answer],
        draft: &mut Draft,
    ) {
        draft.guessed_cases_before = None;
        if let Some((format, cases)) = self.format.zip(guessed_cases_before) {
            draft.guessed_cases_before = Some(cases);
            draft.text.clear();
            format.write(&self.file_field, cases, answers, &mut draft.text);
        }
    }

    /// Takes the next answers, and says whether the outlet is still open.
    pub(super) fn put(&self, counted: &Counted, draft: Option<&Draft>) -> bool {
        let answers = &counted.answers;
        let state = &mut *lock(&self.state);
        if state.result.is_err() {
            return false;
        }
        if let Some(draft) = draft.filter(|draft| draft.guessed_cases_before == Some(state.cases)) {
            state.unwritten.extend_from_slice(&draft.text);
        } else if let Some(format) = self.format {
            format.write(&self.file_field, state.cases, answers, &mut state.unwritten);
        } else if let Sink::Counts(each) = &mut state.sink {
            answers.iter().for_each(|answer| each(answer.clicks));
        } else if let Sink::Tally(tally) = state.sink {
            lock(tally).add(answers, &counted.kept);
        }
        state.cases += answers.len() as u64;
        state.unwritten.len() < WRITE_SIZE || state.flush()
    }

    /// For when the next answers may be long in coming. Says whether the outlet is still open.
    pub(super) fn flush(&self) -> bool {
        lock(&self.state).flush()
    }

    /// The failure that has closed the outlet, if any has.
    pub(super) fn take_error(&self) -> io::Result<()> {
        std::mem::replace(&mut lock(&self.state).result, Ok(()))
    }
}

impl State<'_> {
    fn flush(&mut self) -> bool {
        if let Sink::Text(output) = &mut self.sink
            && !self.unwritten.is_empty()
        {
            self.result = output.write_all(&self.unwritten).and_then(|()| output.flush());
            self.unwritten.clear();
        }
        self.result.is_ok()
    }
}
