//! The one worker: boards in, answers out.

use fearless_simd::Level;

use super::settings::Settings;
use crate::board::Rows;
use crate::count::SmallBoards;
use crate::input::Packed;
use crate::output::Answer;
use crate::stats::KeptBoards;
use crate::{Board, Clicks, Counter, Format};

pub(super) struct Worker {
    counts_mines: bool,
    keeps_boards: bool,
    counter: Counter,
    small: SmallBoards,
}

/// What a worker has made of some boards.
#[derive(Default)]
pub(super) struct Counted {
    pub(super) answers: Vec<Answer>,
    pub(super) kept: KeptBoards,
}

impl Worker {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            counts_mines: settings.format == Format::Json,
            keeps_boards: settings.keeps_boards,
            counter: Counter::new(),
            small: SmallBoards::new(Level::new()),
        }
    }

    /// Appends the boards' answers. `with_help` may count a board in this worker's place.
    pub(super) fn answer(
        &mut self,
        boards: &Packed,
        counted: &mut Counted,
        with_help: impl Fn(Rows) -> Option<Clicks>,
    ) {
        let Counted { answers, kept } = counted;
        self.small.count(boards.series());
        for series in boards.series() {
            let first = answers.len();
            let answer = |clicks| Answer::new([series.width, series.height], 0, clicks);
            if let Some(counts) = self.small.take(&series) {
                answers.extend(counts.iter().copied().map(answer));
            } else {
                let count =
                    |board| with_help(board).unwrap_or_else(|| self.counter.count_rows(board));
                answers.extend(series.boards().map(count).map(answer));
            }
            if self.counts_mines {
                for (answer, board) in answers[first..].iter_mut().zip(series.boards()) {
                    answer.mines = board.mine_count() as u32;
                }
            }
            if self.keeps_boards {
                for (answer, board) in answers[first..].iter().zip(series.boards()) {
                    keep_if_extreme(kept, answer.clicks.total(), board);
                }
            }
        }
    }
}

impl Counted {
    pub(super) fn clear(&mut self) {
        self.answers.clear();
        self.kept = KeptBoards::default();
    }
}

#[inline]
fn keep_if_extreme(kept: &mut KeptBoards, clicks: u32, board: Rows) {
    let copy =
        || Some((clicks, Board::from_words(board.width, board.height, board.words.to_vec())));
    if kept.fewest.as_ref().is_none_or(|&(fewest, _)| clicks < fewest) {
        kept.fewest = copy();
    }
    if kept.most.as_ref().is_none_or(|&(most, _)| clicks > most) {
        kept.most = copy();
    }
}
