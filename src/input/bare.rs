//! Reading a board that has no numbers. Nothing says where it ends, so the rules are stricter.

use std::io::Read;

use super::cursor::Cursor;
use super::error::{Expected, Found, Hint, SyntaxError};
use super::hints::{fault, has_empty_cells, is_bulleted, line_around, unexpected};
use super::packed::Packed;
use super::rows::{Layout, RowReader};
use super::symbol::Kind;
use super::token::{Ahead, Token};
use crate::board::MAX_SIDE;

/// Reads the board, and says whether its first row looks like an item of a bulleted list.
pub(super) fn read(
    rows: &mut RowReader,
    cursor: &mut Cursor<impl Read>,
    to: &mut Packed,
) -> Result<bool, SyntaxError> {
    rows.layout = layout(cursor);
    let has_bullet = rows.layout == Layout::Lines && is_bulleted(cursor.line_ahead());
    let if_no_dot = has_empty_cells(&line_around(cursor))
        .then(|| fault(cursor, Expected::Cell { row: 1 }, Found::EmptyCell));
    let mut spacing = Spacing::default();
    let mut latest_line = cursor.at.line;
    rows.read_first(cursor, to)?;
    while cursor.skip_blank_lines().is_cell() {
        let (line, height) = (cursor.at.line, to.height());
        if height == MAX_SIDE {
            return Err(fault(cursor, Expected::FewerRows, Found::More));
        }
        if line > latest_line {
            spacing.note(cursor, line - latest_line - 1, height == to.width())?;
        }
        // Only rows that are known to follow each other closely may be read many at a time.
        rows.read_some(cursor, to, if spacing.least == Some(0) { MAX_SIDE } else { height + 1 })?;
        latest_line = line + (to.height() - height - 1) as u64;
    }
    // Without N, a mistyped last row would look like a remark, so no remark is allowed.
    if cursor.skip_filler() != Kind::End {
        return Err(unexpected(cursor, Expected::RowOrEnd).hint(Hint::OnlyFenceMayFollow));
    }
    // Rows with as many mines each would pass for a narrow board that is full of them.
    let board = to.unfinished();
    match if_no_dot {
        Some(error) if board.mine_count() == board.width * board.height => Err(error),
        _ => Ok(has_bullet),
    }
}

/// The blank lines between rows. They may be after every row, but not after just some.
#[derive(Default)]
struct Spacing {
    least: Option<u64>,
    /// The fault, should the first gap turn out to be the odd one.
    first_gap: Option<SyntaxError>,
}

impl Spacing {
    /// Notes the blank lines before the row at the cursor.
    fn note(
        &mut self,
        cursor: &mut Cursor<impl Read>,
        blank_lines: u64,
        after_square: bool,
    ) -> Result<(), SyntaxError> {
        let mut here = || {
            cursor
                .place()
                .error(Expected::UnbrokenBoard, Found::BlankLine)
                .hint(Hint::TwoBoardsOrOne)
        };
        match self.least {
            None if blank_lines > 0 => self.first_gap = Some(here()),
            Some(least) if blank_lines > least && (least == 0 || after_square) => {
                return Err(here());
            }
            Some(1..) if blank_lines == 0 => {
                return Err(self.first_gap.take().unwrap_or_else(here));
            }
            _ => {}
        }
        self.least = Some(blank_lines.min(self.least.unwrap_or(u64::MAX)));
        Ok(())
    }
}

fn layout(cursor: &mut Cursor<impl Read>) -> Layout {
    let (mut ahead, mut stretches, mut longest) = (Ahead::default(), 0, 0);
    let mut after_cells = ahead;
    while let Token::Cells(cells) = ahead.token(cursor) {
        (stretches, longest, after_cells) = (stretches + 1, longest.max(cells), ahead);
    }
    // `.. ..` is two rows if it is all there is, and one row if more lines follow.
    let is_one_line = stretches > 1
        && longest > 1
        && !matches!(after_cells.token_on_any_line(cursor), Token::Cells(_));
    if is_one_line { Layout::Stretches } else { Layout::Lines }
}
