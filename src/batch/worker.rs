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
}

impl Worker {
    pub(super) fn new(format: Format) -> Self {
        let (counter, small) = (Counter::new(), SmallBoards::new(Level::new()));
        Self { format, counter, small }
    }

    /// Appends the boards' answers. `with_help` may count a board in this worker's place.
    pub(super) fn answer(
        &mut self,
        boards: &Packed,
        answers: &mut Vec<Answer>,
        with_help: impl Fn(Rows) -> Option<Clicks>,
    ) {
        let first = answers.len();
        answers.extend(boards.shapes().map(|shape| Answer::new(shape, 0, Clicks::default())));
        let answers = &mut answers[first..];
        // The index of each small board that waits to be counted.
        let mut waiting = [0; SmallBoards::CAPACITY];
        for (index, board) in boards.boards().enumerate() {
            if self.format == Format::Json {
                answers[index].mines = board.mine_count() as u32;
            }
            if !SmallBoards::fits(board) {
                answers[index].clicks =
                    with_help(board).unwrap_or_else(|| self.counter.count_rows(board));
                continue;
            }
            waiting[self.small.push(board)] = index;
            if self.small.is_full() {
                self.count_small(&waiting, answers);
            }
        }
        self.count_small(&waiting, answers);
    }

    fn count_small(&mut self, waiting: &[usize], answers: &mut [Answer]) {
        for (&index, clicks) in waiting.iter().zip(self.small.count()) {
            answers[index].clicks = clicks;
        }
    }
}
