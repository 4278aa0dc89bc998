//! Turning a series of boards into a series of answers, with small boards counted in groups.

use std::io::Read;

use fearless_simd::Level;

use crate::count::SmallBoards;
use crate::output::Answer;
use crate::{Board, Clicks, Counter, Format, Reader};

pub(super) struct Tally {
    format: Format,
    counter: Counter,
    small: SmallBoards,
    /// The answers that still lack their clicks: one for each of the small boards.
    blanks: Vec<usize>,
    answers: Vec<Answer>,
}

impl Tally {
    pub(super) fn new(format: Format) -> Self {
        let (counter, small) = (Counter::new(), SmallBoards::new(Level::new()));
        Self { format, counter, small, blanks: Vec::new(), answers: Vec::new() }
    }

    /// Adds the board that was just read, and the clean cases after it that begin before `limit`.
    pub(super) fn add_with_clean_cases(
        &mut self,
        board: &mut Board,
        reader: &mut Reader<impl Read>,
        limit: u64,
    ) {
        self.add(board);
        reader.visit_clean_cases(
            board,
            limit,
            #[inline(always)]
            |board| self.add(board),
        );
    }

    #[inline(always)]
    fn add(&mut self, board: &Board) {
        let mut clicks = Clicks::default();
        if SmallBoards::fits(board) {
            self.small.push(board);
            self.blanks.push(self.answers.len());
        } else {
            clicks = self.counter.count(board);
        }
        self.answers.push(Answer::new(board, clicks, self.format));
        if self.small.is_full() {
            self.fill_blanks();
        }
    }

    /// The answers to the boards that were added since the last call.
    pub(super) fn take(&mut self) -> Vec<Answer> {
        if !self.blanks.is_empty() {
            self.fill_blanks();
        }
        let room = Vec::with_capacity(self.answers.len());
        std::mem::replace(&mut self.answers, room)
    }

    fn fill_blanks(&mut self) {
        for (blank, clicks) in self.blanks.drain(..).zip(self.small.count()) {
            self.answers[blank].clicks = clicks;
        }
    }
}
