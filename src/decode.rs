//! Bytes in, UTF-8 out. UTF-16 with a byte order mark is converted, and all else passes through
//! untouched.

use std::io::{self, ErrorKind, Read};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

pub(crate) const CTRL_Z: u8 = 0x1A;
/// The most UTF-16 that is read at once. With its text, it stays in a second-level cache.
const UTF16_CHUNK: usize = 128 * 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Encoding {
    Bytes,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// The bytes that an ASCII character takes.
    pub(crate) fn unit(self) -> usize {
        if self == Self::Bytes { 1 } else { 2 }
    }

    /// The character in a unit, or a byte that is not ASCII.
    #[inline(always)]
    pub(crate) fn ascii(self, unit: &[u8]) -> u8 {
        match (self, unit) {
            (Self::Bytes, &[byte])
            | (Self::Utf16 { big_endian: false }, &[byte, 0])
            | (Self::Utf16 { big_endian: true }, &[0, byte]) => byte,
            _ => 0xFF,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Decoder<R> {
    source: R,
    /// `None` until the first bytes have come.
    encoding: Option<Encoding>,
    /// The bytes that the source has given.
    taken: u64,
    /// `raw[next..end]` is UTF-16 that is not converted yet.
    raw: Vec<u8>,
    next: usize,
    end: usize,
    /// The rest of a character that did not fit the last read.
    spilled: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        let (raw, spilled) = Default::default();
        Self { source, encoding: None, taken: 0, raw, next: 0, end: 0, spilled }
    }

    /// Goes on with another source, which begins `offset` bytes into a text of this encoding.
    pub(crate) fn restart(&mut self, source: R, offset: u64, encoding: Encoding) {
        (self.source, self.taken, self.encoding) = (source, offset, Some(encoding));
        (self.next, self.end) = (0, 0);
        self.spilled.clear();
    }

    pub(crate) fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or(Encoding::Bytes)
    }

    /// Where in the source `latest` begins, which is the end of what has been handed out.
    pub(crate) fn offset_of(&self, latest: &[u8]) -> u64 {
        let units = |&byte: &u8| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0);
        let len = match self.encoding() {
            Encoding::Bytes => latest.len(),
            Encoding::Utf16 { .. } => 2 * latest.iter().map(units).sum::<usize>(),
        };
        self.taken.saturating_sub((len + self.end - self.next) as u64)
    }

    fn read_source(source: &mut R, taken: &mut u64, into: &mut [u8]) -> io::Result<usize> {
        let detour = detour(into, *taken);
        let count = loop {
            match source.read(&mut into[detour..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        if detour > 0 {
            into.copy_within(detour..detour + count, 0);
        }
        *taken += count as u64;
        Ok(count)
    }

    /// The first read. It waits for a second byte only if the first could begin a mark.
    fn sniff(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let mut count = Self::read_source(&mut self.source, &mut self.taken, into)?;
        if matches!(into[..count], [0xFE | 0xFF]) {
            count += Self::read_source(&mut self.source, &mut self.taken, &mut into[1..])?;
        }
        let big_endian = into[..count].starts_with(&[0xFE, 0xFF]);
        if !big_endian && !into[..count].starts_with(&[0xFF, 0xFE]) {
            self.encoding = Some(Encoding::Bytes);
            return Ok(count);
        }
        self.encoding = Some(Encoding::Utf16 { big_endian });
        (self.raw, self.end) = (into[2..count].to_vec(), count - 2);
        self.read_utf16(big_endian, into)
    }

    fn read_utf16(&mut self, big_endian: bool, into: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.convert(big_endian, into);
            if count > 0 || into.is_empty() {
                return Ok(count);
            }
            self.raw.copy_within(self.next..self.end, 0);
            (self.next, self.end) = (0, self.end - self.next);
            if self.raw.len() < UTF16_CHUNK {
                let begun = std::mem::replace(&mut self.raw, vec![0; UTF16_CHUNK]);
                self.raw[..self.end].copy_from_slice(&begun[..self.end]);
            }
            let room = &mut self.raw[self.end..];
            let count = Self::read_source(&mut self.source, &mut self.taken, room)?;
            self.end += count;
            if count == 0 {
                // Each of these stands for one unit, so the source seems that much longer.
                self.taken = self.taken + 2 * u64::from(self.end > 0) - self.end as u64;
                match self.raw[..std::mem::take(&mut self.end)] {
                    [] => return Ok(0),
                    // `copy` appends its Ctrl-Z as one byte, whatever the encoding.
                    [CTRL_Z] => self.spilled.push(CTRL_Z),
                    _ => self.spilled.extend("\u{FFFD}".bytes()),
                }
            }
        }
    }

    /// Converts the whole characters that have been read, as far as there is room.
    fn convert(&mut self, big_endian: bool, into: &mut [u8]) -> usize {
        let mut filled = 0;
        loop {
            let spilled = self.spilled.len().min(into.len() - filled);
            into[filled..][..spilled].copy_from_slice(&self.spilled[..spilled]);
            self.spilled.drain(..spilled);
            filled += spilled;

            let (raw, room) = (&self.raw[self.next..self.end], &mut into[filled..]);
            let narrowed = dispatch!(Level::new(), simd => narrow(simd, raw, big_endian, room));
            (self.next, filled) = (self.next + 2 * narrowed, filled + narrowed);

            // What stopped the vectors goes one character at a time.
            for _ in 0..64 {
                let next = first_char(&self.raw[self.next..self.end], big_endian);
                let Some((c, len)) = next.filter(|_| filled < into.len()) else { return filled };
                self.next += len;
                if c.len_utf8() > into.len() - filled {
                    self.spilled.extend(c.encode_utf8(&mut [0; 4]).bytes());
                    break;
                }
                filled += c.encode_utf8(&mut into[filled..]).len();
            }
        }
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self.encoding {
            None => self.sniff(into),
            Some(Encoding::Bytes) => Self::read_source(&mut self.source, &mut self.taken, into),
            Some(Encoding::Utf16 { big_endian }) => self.read_utf16(big_endian, into),
        }
    }
}

/// How far into a buffer to read bytes that lie at `offset` in their source.
///
/// The kernel's copy is five times slower on AMD's Zen 3 if it goes to a place in a page that is 1
/// to 31 bytes ahead of where it comes from, and a large allocation begins 16 bytes into a page.
/// It is quicker to read further on, and move the bytes back.
fn detour(buffer: &[u8], offset: u64) -> usize {
    const PAGE: usize = 4096;
    let ahead = buffer.as_ptr().addr().wrapping_sub(offset as usize) % PAGE;
    if (1..32).contains(&ahead) && buffer.len() > PAGE { 256 } else { 0 }
}

/// Copies leading blocks of 64 ASCII characters without their zero bytes, and returns how many.
#[inline(always)]
fn narrow<S: Simd>(simd: S, utf16: &[u8], big_endian: bool, into: &mut [u8]) -> usize {
    let mut narrowed = 0;
    for (block, text) in utf16.as_chunks::<128>().0.iter().zip(into.as_chunks_mut::<64>().0) {
        let (even, odd) = u8x64::from_slice(simd, &block[..64])
            .deinterleave(u8x64::from_slice(simd, &block[64..]));
        let (low, high) = if big_endian { (odd, even) } else { (even, odd) };
        if !((low & 0x80) | high).simd_eq(0).all_true() {
            break;
        }
        *text = low.to_array();
        narrowed += 64;
    }
    narrowed
}

/// The first character and its length in bytes, if it is all there.
fn first_char(utf16: &[u8], big_endian: bool) -> Option<(char, usize)> {
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let units = utf16.as_chunks::<2>().0;
    // The first half of a surrogate pair waits for its second.
    if matches!(units, &[only] if (0xD800..0xDC00).contains(&unit(only))) {
        return None;
    }
    let decoded = char::decode_utf16(units.iter().copied().map(unit)).next()?;
    Some(decoded.map_or((char::REPLACEMENT_CHARACTER, 2), |c| (c, 2 * c.len_utf16())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_arrive_whole_wherever_the_buffer_lies() {
        let text = Vec::from_iter((0..9000).map(|at| (at % 251) as u8));
        let mut buffer = vec![0; 3 * 4096];
        let page = buffer.as_ptr().addr().wrapping_neg() % 4096;
        for ahead in 0..40 {
            let (into, mut decoder) = (&mut buffer[page + ahead..], Decoder::new(&text[..]));
            assert_eq!(detour(into, 0) > 0, (1..32).contains(&ahead));
            let count = decoder.read(into).unwrap();
            let mut read = into[..count].to_vec();
            decoder.read_to_end(&mut read).unwrap();
            assert_eq!(read, text);
        }
    }
}
