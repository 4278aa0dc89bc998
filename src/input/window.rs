//! The second layer: a window that slides over the input, and reads only when it must.

use std::io::{self, Read};

use super::decode::Decoder;

/// Bytes behind the position that stay in the window, for the excerpt in an error message.
pub(super) const HISTORY: usize = 256;
/// Bytes past the end of the data that may be loaded, so that every vector load is a whole one.
pub(super) const SLACK: usize = 64;
/// The most that one read asks for: few system calls, and still within a second-level cache.
const READ_SIZE: usize = 128 * 1024;

#[derive(Debug)]
pub(super) struct Window<R> {
    source: Decoder<R>,
    buffer: Vec<u8>,
    position: usize,
    end: usize,
    /// The offset in the input of the buffer's first byte.
    base: u64,
    exhausted: bool,
    /// A failed read looks like the end of the input, so the grammar need not think about it.
    /// The reader asks for this before it trusts any result.
    pub(super) failure: Option<io::Error>,
}

impl<R: Read> Window<R> {
    pub(super) fn new(source: Decoder<R>, base: u64) -> Self {
        let buffer = Vec::new();
        Self { source, buffer, position: 0, end: 0, base, exhausted: false, failure: None }
    }

    pub(super) fn is_utf16(&self) -> bool {
        self.source.is_utf16()
    }

    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.base + self.position as u64
    }

    /// The bytes ahead that have arrived.
    #[inline]
    pub(super) fn arrived(&self) -> &[u8] {
        &self.buffer[self.position..self.end]
    }

    /// [`Self::arrived`], followed by [`SLACK`] bytes that mean nothing.
    #[inline]
    pub(super) fn arrived_with_slack(&self) -> &[u8] {
        &self.buffer[self.position..self.end + SLACK]
    }

    pub(super) fn history(&self) -> &[u8] {
        &self.buffer[self.position.saturating_sub(HISTORY)..self.position]
    }

    /// The byte that lies `ahead` of the position. Waits for it if need be.
    #[inline]
    pub(super) fn byte(&mut self, ahead: usize) -> Option<u8> {
        while self.position + ahead >= self.end {
            if !self.read_more() {
                return None;
            }
        }
        Some(self.buffer[self.position + ahead])
    }

    /// Moves past bytes that have arrived.
    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.position += count;
    }

    /// Moves back to an earlier offset, if it is still in the window.
    pub(super) fn rewind_to(&mut self, offset: u64) -> Option<()> {
        self.position = offset.checked_sub(self.base)? as usize;
        Some(())
    }

    /// Reads once, and says whether anything came.
    #[inline(never)]
    pub(super) fn read_more(&mut self) -> bool {
        if self.exhausted {
            return false;
        }
        let stale = self.position.saturating_sub(HISTORY);
        if stale > 0 {
            self.buffer.copy_within(stale..self.end, 0);
            self.base += stale as u64;
            self.position -= stale;
            self.end -= stale;
        }
        if self.buffer.len() < self.end + READ_SIZE + SLACK {
            self.buffer.resize(self.end + READ_SIZE + SLACK, 0);
        }
        match self.source.read(&mut self.buffer[self.end..][..READ_SIZE]) {
            Ok(count) => (self.end, self.exhausted) = (self.end + count, count == 0),
            Err(error) => (self.failure, self.exhausted) = (Some(error), true),
        }
        !self.exhausted
    }
}
