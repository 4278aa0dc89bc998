//! The floor: a program that reads the named file, with every core if it is large, and does nothing
//! with the bytes. The benchmark builds it apart from everything else, so that it starts at once.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::thread;

const READ_SIZE: usize = 128 << 10;
const PAGE: usize = 4096;
const SHARED_FROM: u64 = 4 << 20;

fn main() -> io::Result<()> {
    let path = std::env::args_os().nth(1).ok_or(io::ErrorKind::InvalidInput)?;
    let path = Path::new(&path);
    let len = path.metadata()?.len();
    let threads = if len < SHARED_FROM { 1 } else { thread::available_parallelism()?.get() as u64 };
    let share = len.div_ceil(threads).next_multiple_of(PAGE as u64);
    thread::scope(|scope| {
        let helper = |part| scope.spawn(move || read(path, part * share, share));
        let helpers = Vec::from_iter((1..threads).map(helper));
        read(path, 0, share)?;
        helpers
            .into_iter()
            .try_for_each(|helper| helper.join().map_err(|_| io::ErrorKind::Other)?)
    })
}

fn read(path: &Path, start: u64, len: u64) -> io::Result<()> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(start))?;
    let mut part = file.take(len);
    // From the start of a page to the start of a page. Otherwise the copy can be five times slower.
    let mut room = vec![0_u8; READ_SIZE + PAGE];
    let skipped = room.as_ptr().addr().wrapping_neg() % PAGE;
    let window = &mut room[skipped..][..READ_SIZE];
    while part.read(window)? > 0 {}
    Ok(())
}
