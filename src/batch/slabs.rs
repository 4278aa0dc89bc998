//! Counting one huge board on every thread, a slab of rows each.

use std::ops::Range;

use super::file::Input;
use super::pool::Pool;
use super::settings::Thresholds;
use super::shared::Shared;
use super::worker::Counted;
use crate::board::Rows;
use crate::count::{BAND, STRIP_BANDS, Seams, Slab};
use crate::input::{Feed, Packed, Progress, Upcoming};
use crate::output::Answer;
use crate::{Clicks, Counter, Format, Size};

/// Counts a board that is in memory.
pub(super) fn count(pool: &Pool, board: Rows, thresholds: Thresholds) -> Clicks {
    let (slabs, mut seams) = (cut([board.width, board.height], thresholds), Seams::default());
    let count =
        |counter: &mut Counter, slab: usize| Some(counter.count_slab(board, slabs[slab].clone()));
    pool.spread(slabs.len(), Counter::new, count, |slab| {
        seams.join(&slab);
        true
    });
    seams.clicks()
}

/// Solves the next case straight from the file, and returns the offset after it. Rows of one
/// length can be found without reading those before them, so the board is never whole in memory.
pub(super) fn solve_from_file<'f>(
    shared: Shared<'f, '_>,
    next: Upcoming,
) -> Option<(u64, Progress)> {
    let Shared { settings, outlet, pool, file } = shared;
    let (start, row_bytes) = next.rows?;
    let Size { rows: height, cols: width } = next.size;
    let offset_of = |row: usize| start + row as u64 * row_bytes;
    let slabs = cut([width, height], settings.thresholds);

    let new_worker = || (Feed::new(Input::File(file), false), Packed::default(), Counter::new());
    let count = |(feed, packed, counter): &mut (Feed<Input<'f>>, Packed, Counter), slab: usize| {
        let (rows, seen) = (&slabs[slab], Slab::context(&slabs[slab], height));
        let (from, to) = (offset_of(seen.start), offset_of(seen.end));
        feed.begin_piece(Input::File(file.part(from..to)), from);
        let is_open_ended = to > file.len() && next.cases_left == 1;
        if !feed.read_rows(packed, [width, seen.len()], row_bytes, is_open_ended) {
            return None;
        }
        let board = packed.boards().next()?;
        let own = rows.start - seen.start..rows.end - seen.start;
        let mines =
            if settings.format == Format::Json { board.part(own.clone()).mine_count() } else { 0 };
        Some((counter.count_slab(board, own), mines))
    };
    let (mut seams, mut mines) = (Seams::default(), 0);
    let is_whole = pool.spread(slabs.len(), new_worker, count, |(slab, more_mines)| {
        seams.join(&slab);
        mines += more_mines;
        true
    });
    is_whole.then(|| {
        let answers = vec![Answer::new([width, height], mines, seams.clicks())];
        outlet.put(&Counted { answers, ..Counted::default() }, None);
        let passed = Progress {
            cases: 1,
            line: next.first_row_line + height as u64,
            size: next.size,
            last_row: offset_of(height - 1),
            is_inside_line: false,
        };
        (offset_of(height), passed)
    })
}

fn cut([width, height]: [usize; 2], thresholds: Thresholds) -> Vec<Range<usize>> {
    let bands = thresholds.slab_cells.div_ceil(width * BAND);
    // A short strip at the end would cost nearly as much as a whole one.
    let rows = BAND * if bands > STRIP_BANDS { bands.next_multiple_of(STRIP_BANDS) } else { bands };
    (0..height).step_by(rows).map(|top| top..height.min(top + rows)).collect()
}
