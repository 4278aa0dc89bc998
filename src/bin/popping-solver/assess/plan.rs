//! What a stress test is asked to do, and what it tells while it goes on.

use std::path::PathBuf;
use std::time::Duration;

use popping_solver::Board;

use super::search::Stage;

/// What to search, and for how long.
#[derive(Clone)]
pub struct Plan {
    pub time: Option<Duration>,
    pub shrink_time: Option<Duration>,
    pub seed: u64,
    /// An input that is thought to fail, with its path.
    pub known: Option<(PathBuf, Vec<Board>)>,
    /// Where a failure is saved.
    pub folder: PathBuf,
    pub wants_fix: bool,
    /// The user's bound on the clock for that. Without one, the search goes by the work that it has done.
    pub fix_time: Option<Duration>,
}

/// What is going on, and for how long it may.
#[derive(Clone, Copy)]
pub enum Progress {
    Searching { time: Duration, stage: Stage, boards: usize },
    Shrinking { time: Duration, cases: usize, side: usize },
    Diagnosing,
    Mending { share: f64, tried: usize },
    Confirming,
}

pub type Observer<'a> = &'a (dyn Fn(Progress) + Sync);
