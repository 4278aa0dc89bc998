//! When work has to end: at a set time, or as soon as the user asks us to stop.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use super::{interrupt, suspension};

/// The default has no set time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(time: Duration) -> Self {
        Self(suspension::now().checked_add(time))
    }

    /// Fails once the work should end, with an error that [`is_stop`] knows.
    pub fn check(self) -> io::Result<()> {
        interrupt::check()?;
        match self.0 {
            Some(end) if suspension::now() >= end => Err(ErrorKind::TimedOut.into()),
            _ => Ok(()),
        }
    }

    /// The moment at which this share of the time that is left will have passed.
    pub fn share(self, share: f64) -> Self {
        let now = suspension::now();
        Self(self.0.map(|end| now + end.saturating_duration_since(now).mul_f64(share)))
    }

    /// This one, or the end of this much time if that comes first.
    pub fn within(self, time: Duration) -> Self {
        Self(self.0.into_iter().chain(Self::after(time).0).min())
    }

    pub fn is_over(self) -> bool {
        self.check().is_err()
    }
}
