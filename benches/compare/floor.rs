//! The floor: a program that reads the named file, with every core if it is large, and does nothing
//! with the bytes. The benchmark builds it apart from everything else, so that it starts at once.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

const SHARED_FROM: u64 = 4 << 20;
/// Threads take the file a piece at a time, so that none waits for one that started late.
const PIECE: u64 = 2 << 20;

/// From the start of a page to the start of a page. Otherwise the copy can be five times slower.
#[repr(align(4096))]
struct Window([u8; 128 << 10]);

fn main() -> io::Result<()> {
    let path = std::env::args_os().nth(1).ok_or(io::ErrorKind::InvalidInput)?;
    let path = Path::new(&path);
    let len = path.metadata()?.len();
    let threads = if len < SHARED_FROM { 1 } else { thread::available_parallelism()?.get() };
    let next = AtomicU64::new(0);
    thread::scope(|scope| {
        let helper = |_| scope.spawn(|| read_pieces(path, len, &next));
        let helpers = Vec::from_iter((1..threads).map(helper));
        read_pieces(path, len, &next)?;
        helpers
            .into_iter()
            .try_for_each(|helper| helper.join().map_err(|_| io::ErrorKind::Other)?)
    })
}

fn read_pieces(path: &Path, len: u64, next: &AtomicU64) -> io::Result<()> {
    let mut file = File::open(path)?;
    let mut window = Window([0; _]);
    loop {
        let start = next.fetch_add(PIECE, Relaxed);
        if start >= len {
            return Ok(());
        }
        file.seek(SeekFrom::Start(start))?;
        let mut piece = (&file).take(PIECE);
        while piece.read(&mut window.0)? > 0 {}
    }
}
