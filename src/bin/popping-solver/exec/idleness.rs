//! Telling a process that waits for something from one that works, or would if it had a core.

use std::time::{Duration, Instant};

use super::gauge::Gauge;
use crate::system::suspension;

/// A JVM that sleeps takes less than a fiftieth of a core.
const IDLE_SHARE: u32 = 50;
/// The system counts processor time in steps, so a shorter stretch without any says nothing.
const LEAST_STRETCH: Duration = Duration::from_millis(100);

/// The latest stretch of the clock in which a process has used next to no processor time.
pub(super) struct Idleness {
    since: Instant,
    time_then: Duration,
    /// How often in this stretch it was seen asleep, less how often it was seen ready to run.
    lead_of_sleep: i32,
}

impl Idleness {
    pub fn from_now(gauge: &Gauge) -> Self {
        Self { since: suspension::now(), time_then: gauge.time(), lead_of_sleep: 0 }
    }

    /// How long it has waited by now.
    pub fn update(&mut self, gauge: &Gauge) -> Duration {
        let stretch = suspension::since(self.since);
        if stretch >= LEAST_STRETCH {
            self.lead_of_sleep += if gauge.is_ready_to_run() { -1 } else { 1 };
        }
        let has_worked = gauge.time() - self.time_then > stretch / IDLE_SHARE;
        if has_worked || self.lead_of_sleep < 0 {
            *self = Self::from_now(gauge);
        }
        suspension::since(self.since)
    }
}
