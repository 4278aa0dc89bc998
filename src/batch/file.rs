//! A stretch of a file, read from an offset of its own so that many threads can share the file.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch<'a> {
    file: &'a File,
    start: u64,
    /// As far as is known: a file may grow.
    len: u64,
    /// Where reading stops.
    limit: u64,
}

impl<'a> Stretch<'a> {
    /// What is left of a regular file, if its bytes are its text. UTF-16 has to be read in order.
    pub(super) fn rest_of(mut file: &'a File) -> Option<Self> {
        if !cfg!(any(unix, windows)) {
            return None;
        }
        let facts = file.metadata().ok().filter(|facts| facts.is_file() && facts.len() > 0)?;
        let start = file.stream_position().ok()?;
        let mut mark = [0; 2];
        read_at(file, &mut mark, start).ok()?;
        if encoding_rs::Encoding::for_bom(&mark).is_some() {
            // On Windows, that read has moved the file's position.
            let _ = file.seek(io::SeekFrom::Start(start));
            return None;
        }
        Some(Self { file, start, len: facts.len().saturating_sub(start), limit: u64::MAX })
    }

    pub(super) fn len(self) -> u64 {
        self.len
    }

    pub(super) fn after(self, offset: u64) -> Self {
        Self { start: self.start + offset, len: self.len.saturating_sub(offset), ..self }
    }

    pub(super) fn part(self, bytes: Range<u64>) -> Self {
        let rest = self.after(bytes.start);
        Self { len: rest.len.min(bytes.end - bytes.start), limit: self.start + bytes.end, ..rest }
    }
}

impl Read for Stretch<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let room = self.limit.saturating_sub(self.start).min(into.len() as u64) as usize;
        let count = if room == 0 { 0 } else { read_at(self.file, &mut into[..room], self.start)? };
        *self = self.after(count as u64);
        Ok(count)
    }
}

pub(super) enum Input<'a> {
    /// It can only be read in order, and a read may wait for as long as it likes.
    Live(&'a mut dyn Read),
    File(Stretch<'a>),
}

impl Read for Input<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Live(source) => source.read(into),
            Self::File(stretch) => stretch.read(into),
        }
    }
}

#[cfg(unix)]
fn read_at(file: &File, into: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, into, offset)
}

#[cfg(windows)]
fn read_at(file: &File, into: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::windows::fs::FileExt::seek_read(file, into, offset)
}

#[cfg(not(any(unix, windows)))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
