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
        let mut small_counts = self.small.count(boards.series());
        for series in boards.series() {
            let first = answers.len();
            let answer = |clicks| Answer::new([series.width, series.height], 0, clicks);
            if SmallBoards::fits(&series) {
                let counts;
                (counts, small_counts) = small_counts.split_at(series.len);
                answers.extend(counts.iter().copied().map(answer));
            } else {
                let count =
                    |board| with_help(board).unwrap_or_else(|| self.counter.count_rows(board));
                answers.extend(series.boards().map(count).map(answer));
            }
            if self.format == Format::Json {
                for (answer, board) in answers[first..].iter_mut().zip(series.boards()) {
                    answer.mines = board.mine_count() as u32;
                }
            }
        }
    }
}
