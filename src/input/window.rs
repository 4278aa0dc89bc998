//! The first layer: a window that slides over the input, and reads only when it must.

use std::io::{self, Read};

use crate::decode::{Decoder, Encoding};

/// Bytes behind the position that stay in the window, for the excerpt in an error message.
const HISTORY: usize = 256;
/// Bytes past the end of the data that may be loaded, so that every vector load is a whole one.
pub(super) const SLACK: usize = 160;
/// The most that one read asks for: few system calls, and still within a second-level cache.
const READ_SIZE: usize = 128 * 1024;

/// Whether the window may wait for its source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Supply {
    Open,
    /// It makes do with what has arrived.
    Held,
    /// While it was held, someone asked for more.
    Starved,
}

#[derive(Debug)]
pub(super) struct Window<R> {
    source: Decoder<R>,
    buffer: Vec<u8>,
    position: usize,
    end: usize,
    /// The decoded bytes that have left the buffer.
    base: u64,
    exhausted: bool,
    pub(super) supply: Supply,
    /// A failed read looks like the end of the input, so the grammar need not think about it.
    /// The reader asks for this before it trusts any result.
    pub(super) failure: Option<io::Error>,
}

impl<R: Read> Window<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source: Decoder::new(source),
            buffer: vec![0; SLACK],
            position: 0,
            end: 0,
            base: 0,
            exhausted: false,
            supply: Supply::Open,
            failure: None,
        }
    }

    /// Moves to another source, and keeps the memory. See [`Decoder::restart`].
    pub(super) fn restart(&mut self, source: R, offset: u64, encoding: Encoding) {
        self.source.restart(source, offset, encoding);
        (self.base, self.position, self.end) = (offset / encoding.unit() as u64, 0, 0);
        (self.exhausted, self.failure) = (false, None);
    }

    pub(super) fn encoding(&self) -> Encoding {
        self.source.encoding()
    }

    /// The position in the decoded text.
    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.base + self.position as u64
    }

    /// The position in the source's own bytes.
    pub(super) fn source_offset(&self) -> u64 {
        self.source.offset_of(self.arrived())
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

    /// The character that begins `ahead` bytes on, if the bytes there are UTF-8.
    pub(super) fn char(&mut self, ahead: usize) -> Option<char> {
        let mut bytes = [0; 4];
        for len in 1..=bytes.len() {
            bytes[len - 1] = self.byte(ahead + len - 1)?;
            match std::str::from_utf8(&bytes[..len]) {
                Ok(text) => return text.chars().next(),
                Err(error) if error.error_len().is_some() => return None,
                Err(_incomplete) => {}
            }
        }
        None
    }

    /// Moves past bytes that have arrived.
    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.position += count;
    }

    /// Moves back to an offset that it had since it last read.
    pub(super) fn rewind_to(&mut self, offset: u64) {
        self.position = (offset - self.base) as usize;
    }

    /// Reads once, and says whether anything came.
    #[inline(never)]
    pub(super) fn read_more(&mut self) -> bool {
        if self.exhausted {
            return false;
        } else if self.supply != Supply::Open {
            self.supply = Supply::Starved;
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
            // Fresh zeros cost nothing until they are written to, and most inputs are short.
            let mut larger = vec![0; 2 * self.end + READ_SIZE + READ_SIZE / 4];
            larger[..self.end].copy_from_slice(&self.buffer[..self.end]);
            self.buffer = larger;
        }
        match self.source.read(&mut self.buffer[self.end..][..READ_SIZE]) {
            Ok(count) => (self.end, self.exhausted) = (self.end + count, count == 0),
            Err(error) => (self.failure, self.exhausted) = (Some(error), true),
        }
        !self.exhausted
    }
}
