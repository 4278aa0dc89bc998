//! Every limit of time that assessing a program has, as one value.
//!
//! All are processor time, so a busy machine makes the work take longer, and does not change what it
//! finds. A limit on one run is a multiple of a run that was measured, with a floor under it, so that a
//! program which is slow to start is not taken for one that hangs.

use std::time::Duration;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
/// An experiment that had less time than this may have been stopped for no fault.
pub(super) const LEAST_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct Times {
    /// For one run of any size.
    pub run: Duration,
    /// For one run on a few small boards.
    pub small_run: Duration,
    /// For such a run in an experiment, where a long wait can only be a hang.
    pub experiment: Duration,
    /// For a run of an edited or a checked copy on a failure.
    pub edited_run: Duration,
    /// However short the search, the program has this long to start and answer its first run.
    pub first_run: Duration,
    /// For a run with probes. It stops itself, and this leaves a slow machine the time for its steps.
    pub probed_run: Duration,
    /// For how long such a run is timed line by line.
    pub profile: Duration,
    /// A run that takes this long hides its start, so two programs can be compared on it.
    pub measurable: Duration,
    /// A run that takes this much longer than another is not merely unlucky.
    pub noticeable: Duration,

    /// For all the runs of the search for a failure. Its first round may take twice as long.
    pub search: Duration,
    /// For shrinking the program's failure.
    pub shrink: Duration,
    /// For shrinking after a long search, or a failure that is only a means to a name.
    pub brief_shrink: Duration,
    /// For running a failure again, to see whether it is steady.
    pub repeat: Duration,
    /// For all the builds and runs of the search for a patch.
    pub mending: Duration,
}

impl Times {
    /// `measured` is what the program takes on small boards when nothing is wrong with its speed, or
    /// zero. `timeout` is the user's. `judges_limit` is known for a source.
    pub fn derive(
        measured: Duration,
        timeout: Option<Duration>,
        judges_limit: Option<Duration>,
    ) -> Self {
        let seconds = Duration::from_secs_f64;
        let times = |factor: u32, floor: Duration| floor.max(factor * measured);
        let run = timeout.unwrap_or(DEFAULT_TIMEOUT);
        // The judge's time for a whole submission is more than enough. The second is for a cold start.
        let small_run = match (timeout, judges_limit) {
            (None, Some(limit)) => limit + seconds(1.0),
            _ => run,
        };
        Self {
            run,
            small_run,
            experiment: times(3, LEAST_PATIENCE).min(small_run),
            edited_run: times(3, seconds(3.0)),
            first_run: seconds(2.0),
            probed_run: times(30, seconds(30.0)),
            profile: seconds(1.5),
            measurable: times(10, seconds(1.8)).min(seconds(15.0)),
            noticeable: seconds(0.025),
            search: seconds(10.0),
            shrink: seconds(12.0),
            brief_shrink: seconds(4.0),
            repeat: seconds(1.0),
            mending: seconds(120.0),
        }
    }
}
