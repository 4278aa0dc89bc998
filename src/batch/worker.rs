//! The one worker: boards in, answers out.

use fearless_simd::Level;

use crate::board::Rows;
use crate::count::SmallBoards;
use crate::input::Packed;
use crate::output::Answer;
use crate::{Clicks, Counter, Format};

pub(super) struct Worker {
    format: Format,
    counter: Counter,
    small: SmallBoards,
    /// The answers that still lack their clicks: one for each of the small boards.
    blanks: Vec<usize>,
}

impl Worker {
    pub(super) fn new(format: Format) -> Self {
        let (counter, small) = (Counter::new(), SmallBoards::new(Level::new()));
        Self { format, counter, small, blanks: Vec::new() }
    }

    /// Appends the boards' answers. `with_help` may count a board in this worker's place.
    pub(super) fn answer(
        &mut self,
        boards: &Packed,
        answers: &mut Vec<Answer>,
        with_help: impl Fn(Rows) -> Option<Clicks>,
    ) {
        answers.reserve(boards.len());
        for board in boards.boards() {
            let mut clicks = Clicks::default();
            if SmallBoards::fits(board) {
                self.small.push(board);
                self.blanks.push(answers.len());
            } else {
                clicks = with_help(board).unwrap_or_else(|| self.counter.count_rows(board));
            }
            let mines = if self.format == Format::Json { board.mine_count() } else { 0 };
            answers.push(Answer::new([board.width, board.height], mines, clicks));
            if self.small.is_full() {
                self.fill_blanks(answers);
            }
        }
        if !self.blanks.is_empty() {
            self.fill_blanks(answers);
        }
    }

    fn fill_blanks(&mut self, answers: &mut [Answer]) {
        for (blank, clicks) in self.blanks.drain(..).zip(self.small.count()) {
            answers[blank].clicks = clicks;
        }
    }
}
