//! The switches: each is one thing that people get wrong, in one place.

use super::mistake::Mistake;
use super::model::Model;
use super::reach::{CORNERS, Edges, Mixup, Reach};
use super::square::MineLoss;
use super::step::{Slot, Step};
use super::style::*;

/// What can be said of a flaw, whatever the style of the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    LostDirections(Step, u8),
    SkippedEdges(Step, Edges),
    Wraps(Step),
    Swaps(Step),
    NoZero(Step),
    Mines(Step),
    Overruns(Edges),
    Whole(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    Reach(Step, Reach),
    /// These directions are lost in the choice of a click, and nowhere else.
    LostInChoosing(u8),
    /// A loop over the board leaves these out.
    Loop(Step, Edges),
    Mixed(Slot, Mixup),
    /// Row and column come out of the queue the other way round. A cell is marked before or after.
    SwapsAtPop {
        marks_after: bool,
    },
    NoZero(Step),
    /// Mines are taken for safe cells.
    Mines(Step),
    MinesLost(MineLoss),
    /// The search goes one cell past these edges, into an array that is larger than the board.
    Overrun(Edges),
    ScanOrder,
    NumbersSpread,
    RimLeftClosed,
    NoSecondPass,
    StartUnmarked,
    /// The first pass clicks zeros that are open already. It has no name, and is here so that a
    /// flaw with the same answers is not named in its place.
    ClicksAgain,
}

use Step::*;

const LOOKING_STEPS: [Step; 5] = [Spreading, Counting, CountingAndSpreading, Joining, Rim];
const MIXUPS: [Mixup; 3] = [Mixup::Swapped, Mixup::RowTwice, Mixup::ColTwice];

impl Flaw {
    /// Every flaw. With `only_common`, few enough to try each pair.
    pub(super) fn all(only_common: bool) -> Vec<Self> {
        let (edges, mixups, steps) = if only_common { (6, 1, 3) } else { (9, 3, 5) };
        let edge_sets = || Edges::USUAL.into_iter().take(edges).map(Edges);
        let is_common = |lost: &u8| !only_common || lost.count_ones() == 1 || *lost == CORNERS;
        let right = Reach::default();

        let mut reaches: Vec<Reach> = Vec::new();
        reaches.extend(
            (1..u8::MAX)
                .filter(is_common)
                .map(|lost_directions| Reach { lost_directions, ..right }),
        );
        reaches.extend(edge_sets().map(|barred| Reach { barred, ..right }));
        let wraps = if only_common { &[3][..] } else { &Edges::USUAL };
        reaches.extend(wraps.iter().map(|&edges| Reach { wraps: Edges(edges), ..right }));
        reaches.extend((!only_common).then_some(Reach { is_flat: true, ..right }));
        reaches.extend(MIXUPS[..mixups].iter().map(|&to| Reach { to, ..right }));
        reaches.extend(MIXUPS[1..mixups].iter().map(|&from| Reach { from, ..right }));

        let mut flaws =
            vec![Self::ScanOrder, Self::NumbersSpread, Self::RimLeftClosed, Self::NoSecondPass];
        flaws.extend([FirstPass, Spreading].map(Self::NoZero));
        flaws.extend([FirstPass, SecondPass, BothPasses].map(Self::Mines));
        flaws.extend(
            [MineLoss::Raised, MineLoss::RaisedLater, MineLoss::Erased].map(Self::MinesLost),
        );
        for &step in &LOOKING_STEPS[..steps] {
            flaws.extend(reaches.iter().map(|&reach| Self::Reach(step, reach)));
        }
        for step in [Counting, FirstPass, SecondPass, BothPasses] {
            flaws.extend(edge_sets().map(|edges| Self::Loop(step, edges)));
        }
        if !only_common {
            use Slot::*;
            flaws.extend([Self::ClicksAgain, Self::StartUnmarked]);
            let is_likely = |lost: &u8| lost.count_ones() <= 2 || *lost == CORNERS;
            flaws.extend((1..u8::MAX).filter(is_likely).map(Self::LostInChoosing));
            flaws.extend([false, true].map(|marks_after| Self::SwapsAtPop { marks_after }));
            flaws.extend(edge_sets().map(Self::Overrun));
            for slot in [FirstPassZero, FirstPassOpen, Start, Queued, SpreadZero, SecondPassOpen] {
                flaws.extend(MIXUPS.map(|mixup| Self::Mixed(slot, mixup)));
            }
        }
        flaws
    }

    pub(super) fn effect(self) -> Option<Effect> {
        Some(match self {
            Self::ClicksAgain => return None,
            Self::LostInChoosing(lost) => Effect::LostDirections(Choosing, lost),
            Self::Reach(step, reach) if reach.lost_directions != 0 => {
                Effect::LostDirections(step, reach.lost_directions)
            }
            Self::Reach(step, reach) if reach.barred.0 != 0 => {
                Effect::SkippedEdges(step, reach.barred)
            }
            Self::Reach(step, reach) if reach.wraps.0 != 0 || reach.is_flat => Effect::Wraps(step),
            Self::Reach(step, _) => Effect::Swaps(step),
            Self::Loop(step, edges) => Effect::SkippedEdges(step, edges),
            Self::Mixed(Slot::FirstPassZero | Slot::FirstPassOpen | Slot::Start, _) => {
                Effect::Swaps(FirstPass)
            }
            Self::Mixed(Slot::Queued | Slot::SpreadZero, _) | Self::SwapsAtPop { .. } => {
                Effect::Swaps(Spreading)
            }
            Self::Mixed(Slot::SecondPassOpen, _) => Effect::Swaps(SecondPass),
            Self::NoZero(step) => Effect::NoZero(step),
            Self::Mines(step) => Effect::Mines(step),
            Self::MinesLost(_) => Effect::Mines(Counting),
            Self::Overrun(edges) => Effect::Overruns(edges),
            Self::ScanOrder => Effect::Whole(Mistake::ScanOrder),
            Self::NumbersSpread => Effect::Whole(Mistake::NumbersSpread),
            Self::RimLeftClosed => Effect::Whole(Mistake::RimLeftClosed),
            Self::StartUnmarked => Effect::Whole(Mistake::FirstCellUnmarked),
            Self::NoSecondPass => Effect::Whole(Mistake::IsolatedNotAdded),
        })
    }

    /// How many of the eight it loses.
    pub(super) fn lost_directions(self) -> u32 {
        match self {
            Self::Reach(_, reach) => reach.lost_directions.count_ones(),
            Self::LostInChoosing(lost) => lost.count_ones(),
            _ => 0,
        }
    }

    pub(super) fn is_usual_swap(self) -> bool {
        matches!(self, Self::Mixed(_, Mixup::Swapped) | Self::SwapsAtPop { .. })
    }

    /// Whether it asks if a mine is a zero, even where the search never enters one.
    pub(super) fn tests_mines(self) -> bool {
        matches!(
            self,
            Self::Mines(_)
                | Self::Mixed(Slot::FirstPassZero | Slot::Start | Slot::SpreadZero, _)
                | Self::SwapsAtPop { .. }
        )
    }

    /// The choices of style that can change what the flaw does.
    pub(super) fn styles(self) -> Style {
        let Self::Reach(step, reach) = self else {
            return match self {
                Self::Loop(Counting, _) => {
                    PER_MINE
                        | MEETING_MINES
                        | MARKS_MINES_WHILE_COUNTING
                        | UNCOUNTED_IS_NO_ZERO
                        | UNCOUNTED_IS_IGNORED
                }
                Self::Loop(SecondPass, _) => 0,
                Self::Mines(SecondPass) => {
                    SECOND_PASS_SPREADS | MINES_HAVE_COUNTS | MINES_HAVE_ZERO
                }
                Self::SwapsAtPop { .. } => BY_COLUMNS | TESTS_LATE | MEETING_MINES | NINE_CELLS,
                Self::NoZero(FirstPass) | Self::Mixed(Slot::SecondPassOpen, _) => {
                    SECOND_PASS_SKIPS_ZEROS
                }
                Self::Loop(..) => {
                    SECOND_PASS_SPREADS | SECOND_PASS_SKIPS_ZEROS | RIM_LOOKS_FOR_ZEROS
                }
                Self::Mixed(slot, _) => {
                    let own = match slot {
                        Slot::FirstPassZero => MARKS_MINES_WHILE_COUNTING,
                        Slot::Start => CALLER_MARKS_START | NINE_CELLS | OVERWRITES_BOARD,
                        Slot::Queued => NINE_CELLS,
                        _ => 0,
                    };
                    own | BY_COLUMNS
                        | TESTS_LATE
                        | MEETING_MINES
                        | SECOND_PASS_SPREADS
                        | SECOND_PASS_SKIPS_ZEROS
                }
                Self::NoZero(_) => BY_COLUMNS,
                Self::ScanOrder | Self::LostInChoosing(_) => {
                    BY_COLUMNS | TESTS_LATE | MEETING_MINES
                }
                Self::Mines(_) => MEETING_MINES | OVERWRITES_BOARD,
                Self::NumbersSpread => MEETING_MINES | SECOND_PASS_SPREADS,
                Self::Overrun(_) => {
                    MINES_HAVE_COUNTS | ENTERS_MINES | SUBTRACTS | MARKS_MINES_WHILE_COUNTING
                }
                _ => 0,
            };
        };
        let (counts, spreads) = (matches!(step, Counting | CountingAndSpreading), step != Counting);
        // Where nothing else uses the table, the other style only mirrors the lost directions.
        let is_mirror = reach.lost_directions != 0 && matches!(step, Counting | Rim);
        let is_only_lost = reach.lost_directions != 0 || reach.barred.0 != 0;
        let choices = [
            (PER_MINE, counts && !is_mirror),
            (MEETING_MINES, counts || !is_only_lost),
            (BY_COLUMNS, spreads && step != Rim),
            (RIM_LOOKS_FOR_ZEROS, spreads && step != Joining && !is_mirror),
            (NINE_CELLS, reach.from != Mixup::None || reach.to != Mixup::None),
            (SECOND_PASS_SKIPS_ZEROS, spreads && reach.barred.0 != 0),
            (TESTS_LATE, spreads && reach.barred.0 != 0),
            (KEEPS_NEGATIVE_INDEX, spreads && matches!(reach.wraps.0, 1..=3)),
        ];
        choices.iter().filter(|choice| choice.1).fold(0, |styles, choice| styles | choice.0)
    }

    pub(super) fn apply(self, model: &mut Model) {
        match self {
            Self::Reach(step, flawed) => {
                let reaches = [
                    (&mut model.counting, matches!(step, Counting | CountingAndSpreading)),
                    (&mut model.joining, !matches!(step, Counting | Rim)),
                    (&mut model.rim, !matches!(step, Counting | Joining)),
                ];
                for (reach, _) in reaches.into_iter().filter(|&(_, applies)| applies) {
                    let either = |one, other| if one == Mixup::None { other } else { one };
                    *reach = Reach {
                        lost_directions: reach.lost_directions | flawed.lost_directions,
                        barred: Edges(reach.barred.0 | flawed.barred.0),
                        wraps: Edges(reach.wraps.0 | flawed.wraps.0),
                        is_flat: reach.is_flat || flawed.is_flat,
                        includes_self: reach.includes_self,
                        from: either(reach.from, flawed.from),
                        to: either(reach.to, flawed.to),
                    };
                }
            }
            Self::LostInChoosing(lost) => model.lost_in_choosing = lost,
            Self::Loop(Counting, edges) => model.uncounted.0 |= edges.0,
            Self::Loop(step, edges) => model.passes(step).for_each(|pass| pass.skips.0 |= edges.0),
            Self::Mines(step) => model.passes(step).for_each(|pass| pass.takes_mines = true),
            Self::Mixed(slot, mixup) => model.mixups[slot as usize] = mixup,
            Self::SwapsAtPop { marks_after } => {
                model.mixups[Slot::Start as usize] = Mixup::Swapped;
                if marks_after {
                    (model.joining.to, model.rim.to) = (Mixup::Swapped, Mixup::Swapped);
                } else {
                    model.mixups[Slot::Queued as usize] = Mixup::Swapped;
                    model.style |= CALLER_MARKS_START;
                }
            }
            Self::NoZero(FirstPass) => model.first.is_missing = true,
            Self::NoZero(_) => model.stops_after_one_step = true,
            Self::MinesLost(loss) => model.mine_loss = Some(loss),
            Self::Overrun(edges) => model.overruns = edges,
            Self::ScanOrder => model.clicks_in_scan_order = true,
            Self::NumbersSpread => model.numbers_spread = true,
            Self::RimLeftClosed => model.rim.lost_directions = u8::MAX,
            Self::StartUnmarked => model.leaves_start_unmarked = true,
            Self::ClicksAgain => model.clicks_again = true,
            Self::NoSecondPass => model.second.is_missing = true,
        }
    }
}

impl Model {
    pub(super) fn new(flaws: &[Flaw], style: Style) -> Self {
        let mut model = Self { style, ..Self::default() };
        for reach in [&mut model.counting, &mut model.joining, &mut model.rim] {
            reach.includes_self = style & NINE_CELLS != 0;
        }
        flaws.iter().for_each(|flaw| flaw.apply(&mut model));
        model
    }
}

impl Effect {
    pub(super) fn mistake(self) -> Mistake {
        match self {
            Self::LostDirections(_, CORNERS) => Mistake::FourNeighbours,
            Self::LostDirections(..) => Mistake::MissingDirection,
            Self::SkippedEdges(..) => Mistake::EdgeSkipped,
            Self::Wraps(_) => Mistake::WrapsRound,
            Self::Swaps(_) => Mistake::AxesSwapped,
            Self::NoZero(_) => Mistake::NoZeroFound,
            Self::Mines(_) => Mistake::MinesCounted,
            Self::Overruns(_) => Mistake::OutOfBounds,
            Self::Whole(mistake) => mistake,
        }
    }
}
