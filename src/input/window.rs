//! The first layer: a window that slides over the input, and reads only when it must.

use std::io::{self, Read};

/// Bytes behind the position that stay in the window, for the excerpt in an error message.
const HISTORY: usize = 256;
/// Bytes past the end of the data that may be loaded, so that every vector load is a whole one.
pub(super) const SLACK: usize = 160;
/// The most that one read asks for: few system calls, and still within a second-level cache.
const READ_SIZE: usize = 128 * 1024;
/// An input may well end within this many bytes, as one submission does. The first use of a page
/// then costs more than a system call, so reads are smaller and touch fewer.
const SHORT_INPUT: u64 = 4 << 20;
const SHORT_READ_SIZE: usize = 48 * 1024;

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
    source: R,
    buffer: Vec<u8>,
    position: usize,
    end: usize,
    /// The bytes that have left the buffer.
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
            source,
            buffer: vec![0; SLACK],
            position: 0,
            end: 0,
            base: 0,
            exhausted: false,
            supply: Supply::Open,
            failure: None,
        }
    }

    /// Trades the memory for that of an earlier window, before the first read or after the last.
    pub(super) fn swap_buffer(&mut self, other: &mut Vec<u8>) {
        if other.len() < SLACK {
            other.resize(SLACK, 0);
        }
        std::mem::swap(&mut self.buffer, other);
    }

    /// Moves to another source, which begins at `offset`, and keeps the memory.
    pub(super) fn restart(&mut self, source: R, offset: u64) {
        self.source = source;
        self.base = offset;
        self.position = 0;
        self.end = 0;
        self.exhausted = false;
        self.failure = None;
    }

    /// The position in the text.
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
        let offset = self.base + self.end as u64;
        let size = if offset < SHORT_INPUT { SHORT_READ_SIZE } else { READ_SIZE };
        match read_once(&mut self.source, &mut self.buffer[self.end..][..size], offset) {
            Ok(count) => {
                self.end += count;
                self.exhausted = count == 0;
            }
            Err(error) => {
                self.failure = Some(error);
                self.exhausted = true;
            }
        }
        !self.exhausted
    }
}

/// Reads bytes that lie at `offset` in their source.
fn read_once(source: &mut impl Read, into: &mut [u8], offset: u64) -> io::Result<usize> {
    let detour = detour(into, offset);
    let count = loop {
        match source.read(&mut into[detour..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => break result?,
        }
    };
    if detour > 0 {
        into.copy_within(detour..detour + count, 0);
    }
    Ok(count)
}

/// How far into a buffer to read.
///
/// The kernel's copy is five times slower on AMD's Zen 3 if it goes to a place in a page that is 1
/// to 31 bytes ahead of where it comes from, and a large allocation begins 16 bytes into a page.
/// It is quicker to read further on, and move the bytes back.
fn detour(buffer: &[u8], offset: u64) -> usize {
    const PAGE: usize = 4096;
    let ahead = buffer.as_ptr().addr().wrapping_sub(offset as usize) % PAGE;
    if (1..32).contains(&ahead) { 256 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_arrive_whole_wherever_the_buffer_lies() {
        let text = Vec::from_iter((0..5000).map(|at| (at % 251) as u8));
        let mut buffer = vec![0; 3 * 4096];
        let page = buffer.as_ptr().addr().wrapping_neg() % 4096;
        for ahead in 0..40 {
            let into = &mut buffer[page + ahead..];
            assert_eq!(detour(into, 0) > 0, (1..32).contains(&ahead));
            let count = read_once(&mut &text[..], into, 0).unwrap();
            assert_eq!(into[..count], text);
        }
    }
}
