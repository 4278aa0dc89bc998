//! The first layer: bytes in, UTF-8 out. UTF-16 with a byte order mark is converted, and all else
//! passes through untouched.

use std::io::{self, ErrorKind, Read};

pub(super) const CTRL_Z: u8 = 0x1A;
const UTF16_CHUNK: usize = 16 * 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16 { big_endian: bool },
}

#[derive(Debug)]
pub(crate) struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Bytes that were read, but do not make a whole UTF-16 character yet.
    raw: Vec<u8>,
    /// Text that is ready to be handed out.
    ready: io::Cursor<Vec<u8>>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, encoding: Encoding::Unknown, raw: Vec::new(), ready: io::Cursor::default() }
    }

    /// For a source that starts in the middle of a file that is known not to be UTF-16.
    pub(super) fn passing_through(source: R) -> Self {
        Self { encoding: Encoding::Bytes, ..Self::new(source) }
    }

    pub(super) fn is_utf16(&self) -> bool {
        matches!(self.encoding, Encoding::Utf16 { .. })
    }

    fn read_source(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.source.read(into) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }

    /// The first read. It waits for a second byte only if the first could begin a mark.
    fn sniff(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let mut count = self.read_source(into)?;
        if matches!(into[..count], [0xFE | 0xFF]) {
            count += self.read_source(&mut into[1..])?;
        }
        let big_endian = into[..count].starts_with(&[0xFE, 0xFF]);
        if !big_endian && !into[..count].starts_with(&[0xFF, 0xFE]) {
            self.encoding = Encoding::Bytes;
            return Ok(count);
        }
        self.encoding = Encoding::Utf16 { big_endian };
        self.raw.extend_from_slice(&into[2..count]);
        self.read_utf16(big_endian, into)
    }

    fn read_utf16(&mut self, big_endian: bool, into: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.ready.read(into)?;
            if count > 0 {
                return Ok(count);
            }
            let mut text = self.convert(big_endian);
            if text.is_empty() {
                let mut chunk = [0; UTF16_CHUNK];
                let count = self.read_source(&mut chunk)?;
                self.raw.extend_from_slice(&chunk[..count]);
                if count == 0 {
                    text.push(match std::mem::take(&mut self.raw)[..] {
                        [] => return Ok(0),
                        // `copy` appends its Ctrl-Z as one byte, whatever the encoding.
                        [CTRL_Z] => char::from(CTRL_Z),
                        _ => char::REPLACEMENT_CHARACTER,
                    });
                }
            }
            self.ready = io::Cursor::new(text.into_bytes());
        }
    }

    /// Takes every whole character out of `raw`.
    fn convert(&mut self, big_endian: bool) -> String {
        let unit = |pair: &[u8; 2]| {
            if big_endian { u16::from_be_bytes(*pair) } else { u16::from_le_bytes(*pair) }
        };
        let mut pairs = self.raw.as_chunks::<2>().0;
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(last))
        {
            // The first half of a surrogate pair waits for its second.
            pairs = whole;
        }
        let text = char::decode_utf16(pairs.iter().map(unit))
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect();
        self.raw.drain(..2 * pairs.len());
        text
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self.encoding {
            Encoding::Unknown => self.sniff(into),
            Encoding::Bytes => self.read_source(into),
            Encoding::Utf16 { big_endian } => self.read_utf16(big_endian, into),
        }
    }
}
