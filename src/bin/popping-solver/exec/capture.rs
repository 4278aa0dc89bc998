//! Reading a pipe to its end in bounded memory.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How long to wait for the end of a pipe that some process out of our reach still holds open.
const GRACE: Duration = Duration::from_secs(2);

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    /// Disconnects when the reading thread ends.
    ended: Receiver<()>,
}

/// The first and the latest bytes.
#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    latest: VecDeque<u8>,
    overflowed: bool,
}

impl Capture {
    /// Keeps at most `limit` bytes: all if they fit, and else the first half and the last.
    pub fn start(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Self {
        let kept = Arc::<Mutex<Kept>>::default();
        let (alive, ended) = mpsc::channel();
        let shared = Arc::clone(&kept);
        std::thread::spawn(move || {
            let _alive = alive;
            let Some(mut pipe) = pipe else { return };
            let mut chunk = [0; 16 * 1024];
            loop {
                match (pipe.read(&mut chunk), shared.lock()) {
                    (Ok(count @ 1..), Ok(mut kept)) => kept.add(&chunk[..count], limit / 2),
                    (Err(error), _) if error.kind() == ErrorKind::Interrupted => {}
                    _ => return,
                }
            }
        });
        Self { kept, ended }
    }

    pub fn has_overflowed(&self) -> bool {
        self.kept.lock().is_ok_and(|kept| kept.overflowed)
    }

    /// What was kept, and whether there was more.
    pub fn finish(self) -> (Vec<u8>, bool) {
        let _ = self.ended.recv_timeout(GRACE);
        let Kept { mut bytes, latest, overflowed } =
            self.kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default();
        let mut latest = Vec::from(latest);
        // A character that is cut in two would make all of the text look like another encoding.
        if overflowed {
            bytes.truncate(bytes.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1));
            latest.drain(..latest.iter().position(u8::is_ascii).unwrap_or(latest.len()));
        }
        bytes.extend(latest);
        (bytes, overflowed)
    }
}

impl Kept {
    fn add(&mut self, bytes: &[u8], half: usize) {
        let (first, rest) = bytes.split_at(bytes.len().min(half - self.bytes.len()));
        self.bytes.extend(first);
        self.latest.extend(rest);
        let excess = self.latest.len().saturating_sub(half);
        self.latest.drain(..excess);
        self.overflowed |= excess > 0;
    }
}
