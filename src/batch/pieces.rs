//! Solving a file in pieces: every thread reads, parses and counts pieces of its own.
//!
//! ```text
//! marks    |                  |                  |                  |
//! file     |300 ....... 300 ........ 300 ....... 300 ....... 300 ....... 300 ...
//! pieces   |<---------- 0 --------->|<--- 1 ---->|<--------- 2 -------->|<-- 3 --
//! ```
//!
//! Rows hold no digits, so a piece begins at the first line after a mark that has one. That is a
//! guess, and it holds if the piece before was whole cases and nothing else. At the first piece
//! that was not, the sharing stops.

use std::io::Read;
use std::sync::{Mutex, OnceLock};

use super::file::{Input, Stretch};
use super::in_order::lock;
use super::outlet::Draft;
use super::shared::Shared;
use super::worker::{Counted, Worker};
use crate::input::{Feed, MAX_GAP, Packed, Progress, Upcoming};

/// Past this, large boards get fewer to a piece.
const LONG_PIECE: u64 = 4 << 20;
const SCAN_BYTES: usize = 16 * 1024;
const BLOCK_BYTES: usize = 256;

struct Solved {
    first_item: u64,
    end: u64,
    passed: Progress,
    output: Output,
}

/// It is used for piece after piece, since fresh memory costs a page fault every 4 KB.
#[derive(Default)]
struct Output {
    counted: Counted,
    draft: Draft,
}

/// Writes the answers to as many cases as it can, and returns the offset that it reached.
pub(super) fn solve<'f>(shared: Shared<'f, '_>, next: Upcoming) -> Option<(u64, Progress)> {
    let Shared { settings, outlet, pool, file } = shared;
    if next.cases_left <= 1 {
        return None;
    }
    let start = next.offset?;
    let board_bytes = next.size.area() as u64;
    let for_boards =
        (settings.thresholds.piece_boards * board_bytes).min(LONG_PIECE.max(2 * board_bytes));
    // If the cases are all like this one, each mark then falls right before a size.
    let case_bytes =
        next.rows.map_or(1, |(rows, row_bytes)| rows - start + next.size.rows as u64 * row_bytes);
    let step = settings.thresholds.piece_bytes.max(for_boards).next_multiple_of(case_bytes);
    let marks = file.len().saturating_sub(start).div_ceil(step) as usize;

    // Two threads need each start, and whichever comes first looks for it.
    let starts = vec![OnceLock::new(); marks];
    let start_at = |mark: usize| match mark {
        0 => Some(start),
        _ if mark >= marks => Some(file.len()),
        _ => *starts[mark].get_or_init(|| {
            let from = start + mark as u64 * step - 1;
            first_numbered_line(file.part(from..from + step + step), step).map(|at| from + at)
        }),
    };
    // A piece that is longer than this holds a huge board, which is better cut into slabs.
    let most_marks = (4 * settings.thresholds.huge_cells as u64).div_ceil(step) as usize + 1;

    // Where a piece does begin at its mark, that is most likely why, and its numbers are known.
    let cases_before = outlet.cases();
    let guess_cases_before = |mark: usize, piece_start: u64| {
        let bytes = mark as u64 * step;
        (piece_start == start + bytes).then(|| cases_before + bytes / case_bytes)
    };

    let mut reached = (start, Progress { line: next.line, last_row: start, ..Progress::default() });
    let spare_outputs = Mutex::new(Vec::<Output>::new());
    let new_worker =
        || (Feed::new(Input::File(file), false), Packed::default(), Worker::new(settings));
    let solve_piece = |(feed, boards, worker): &mut (Feed<Input<'f>>, Packed, Worker),
                       mark: usize| {
        let Some(start) = start_at(mark) else { return Some(None) };
        let end = (mark + 1..=mark + most_marks).find_map(start_at)?;
        feed.begin_piece(Input::File(file.part(start..end)), start);
        let first_item = feed.first_item();
        let mut output = lock(&spare_outputs).pop().unwrap_or_default();
        output.counted.clear();
        while feed.fill(boards).ok()? {
            worker.answer(boards, &mut output.counted, |_| None);
        }
        outlet.draft(guess_cases_before(mark, start), &output.counted.answers, &mut output.draft);
        Some(Some(Solved { first_item, end, passed: feed.progress(), output }))
    };
    pool.spread(marks, new_worker, solve_piece, |piece| {
        let Some(Solved { first_item, end, passed, output }) = piece else { return true };
        let cases = reached.1.cases + passed.cases;
        // What a fault could be reported of is left to the reader that goes in order.
        let is_sound = cases <= next.cases_left
            && (cases == next.cases_left || !passed.is_inside_line)
            && first_item - reached.1.last_row < MAX_GAP / 2;
        if !is_sound {
            return false;
        }
        reached = (
            end,
            match passed.cases {
                0 => Progress { line: reached.1.line + passed.line - 1, ..reached.1 },
                _ => Progress { cases, line: reached.1.line + passed.line - 1, ..passed },
            },
        );
        let is_open = outlet.put(&output.counted, Some(&output.draft));
        lock(&spare_outputs).push(output);
        is_open
    });
    Some(reached).filter(|reached| reached.1.cases > 0)
}

/// Where the first line begins that holds a digit, if that is after the first byte and by `most`.
fn first_numbered_line(mut stretch: Stretch, most: u64) -> Option<u64> {
    let mut buffer = [0; SCAN_BYTES];
    let mut offset = 0;
    let mut line_start = None;
    while line_start.unwrap_or(offset) <= most {
        // Mostly it is the very first line, so the first read is a short one.
        let wanted = if offset == 0 { BLOCK_BYTES } else { SCAN_BYTES };
        let len = stretch.read(&mut buffer[..wanted]).ok().filter(|&len| len > 0)?;
        for block in buffer[..len].chunks(BLOCK_BYTES) {
            let after = |index: usize| offset + index as u64 + 1;
            // A fold, unlike a search, has no early exit, so the compiler turns it into vector code.
            if block.iter().fold(false, |any, byte| any | byte.is_ascii_digit()) {
                for (index, byte) in block.iter().enumerate() {
                    match (byte, line_start) {
                        (b'\n' | b'\r', _) => line_start = Some(after(index)),
                        (b'0'..=b'9', Some(start)) => return (start <= most).then_some(start),
                        _ => {}
                    }
                }
            } else if let Some(index) = memchr::memrchr2(b'\n', b'\r', block) {
                line_start = Some(after(index));
            }
            offset += block.len() as u64;
        }
    }
    None
}
