//! Summing up the answers to any number of boards.

use std::collections::BTreeMap;

use crate::Board;
use crate::output::Answer;

/// Answers below this are counted in a table, and the few boards with more in a map.
const LISTED_CLICKS: usize = 1 << 16;

/// How many boards take each number of clicks. Its memory does not grow with the boards.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    boards: u64,
    listed: Vec<u64>,
    others: BTreeMap<u32, u64>,
    /// The first of the boards with the fewest clicks.
    pub fewest: Option<Extreme>,
    /// The first of those with the most.
    pub most: Option<Extreme>,
    /// The input that is being counted.
    pub input: InputProgress,
}

#[derive(Clone, Debug)]
pub struct Extreme {
    pub clicks: u32,
    /// Counted from 0.
    pub input: usize,
    /// Counted from 1, in that input.
    pub case: u64,
    /// If boards are kept.
    pub board: Option<Board>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct InputProgress {
    /// Counted from 0.
    pub index: usize,
    pub counted: u64,
    /// 0 until it is known.
    pub cases: u64,
}

/// Among some answers, the first with the fewest clicks and the first with the most, with their boards.
#[derive(Debug, Default)]
pub(crate) struct KeptBoards {
    pub(crate) fewest: Option<(u32, Board)>,
    pub(crate) most: Option<(u32, Board)>,
}

impl Tally {
    /// Goes on to the input of this index.
    pub fn begin_input(&mut self, index: usize) {
        self.input = InputProgress { index, ..InputProgress::default() };
    }

    pub(crate) fn add(&mut self, answers: &[Answer], kept: &KeptBoards) {
        let (mut least, mut greatest) = (u32::MAX, 0);
        for answer in answers {
            let clicks = answer.clicks.total();
            match self.listed.get_mut(clicks as usize) {
                Some(boards) => *boards += 1,
                None => self.add_unlisted(clicks),
            }
            least = least.min(clicks);
            greatest = greatest.max(clicks);
        }
        let input = self.input;
        let extreme = |clicks: u32, kept: &Option<(u32, Board)>| {
            let place = answers.iter().position(|answer| answer.clicks.total() == clicks)?;
            let board = kept.as_ref().map(|(_, board)| board.clone());
            Some(Extreme {
                clicks,
                input: input.index,
                case: input.counted + place as u64 + 1,
                board,
            })
        };
        if self.fewest.as_ref().is_none_or(|fewest| least < fewest.clicks) {
            self.fewest = extreme(least, &kept.fewest);
        }
        if self.most.as_ref().is_none_or(|most| greatest > most.clicks) {
            self.most = extreme(greatest, &kept.most);
        }
        self.boards += answers.len() as u64;
        self.input.counted += answers.len() as u64;
    }

    #[cold]
    fn add_unlisted(&mut self, clicks: u32) {
        if (clicks as usize) < LISTED_CLICKS {
            self.listed.resize(clicks as usize, 0);
            self.listed.push(1);
        } else {
            *self.others.entry(clicks).or_default() += 1;
        }
    }

    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// Each number of clicks that occurs, from the least up, with its boards.
    pub fn counts(&self) -> impl Iterator<Item = (u32, u64)> {
        let listed = (0..).zip(self.listed.iter().copied()).filter(|&(_, boards)| boards > 0);
        listed.chain(self.others.iter().map(|(&clicks, &boards)| (clicks, boards)))
    }

    pub fn mean(&self) -> Option<f64> {
        self.average(|clicks| clicks)
    }

    /// That of these boards themselves, with no correction for their being a sample.
    pub fn standard_deviation(&self) -> Option<f64> {
        let mean = self.mean()?;
        self.average(|clicks| (clicks - mean) * (clicks - mean)).map(f64::sqrt)
    }

    fn average(&self, value: impl Fn(f64) -> f64) -> Option<f64> {
        let sum: f64 =
            self.counts().map(|(clicks, boards)| value(clicks.into()) * boards as f64).sum();
        (self.boards > 0).then(|| sum / self.boards as f64)
    }

    /// The fewest clicks that are enough for at least this many in a thousand boards.
    pub fn quantile(&self, per_mille: u32) -> Option<u32> {
        let wanted = u128::from(self.boards) * u128::from(per_mille);
        let mut passed = 0;
        self.counts().find_map(|(clicks, boards)| {
            passed += u128::from(boards);
            (1000 * passed >= wanted).then_some(clicks)
        })
    }

    /// At most `most` bins of a round width that cover all the boards.
    pub fn histogram(&self, most: u64) -> Vec<Bin> {
        let (Some(fewest), Some(greatest)) = (&self.fewest, &self.most) else { return Vec::new() };
        let [low, high] = [fewest.clicks, greatest.clicks].map(u64::from);
        let mut round_widths =
            (0..10).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)));
        let width =
            round_widths.find(|width| high / width - low / width < most).unwrap_or(high + 1);
        let bin = |index| Bin { first: index * width, last: (index + 1) * width - 1, boards: 0 };
        let mut bins = Vec::from_iter((low / width..=high / width).map(bin));
        for (clicks, boards) in self.counts() {
            bins[(u64::from(clicks) / width - low / width) as usize].boards += boards;
        }
        bins
    }
}

/// The boards that take from `first` to `last` clicks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bin {
    pub first: u64,
    pub last: u64,
    pub boards: u64,
}
