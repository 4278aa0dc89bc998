//! Ways to lay a solution out. A right solution gives the same answers in every style, and a
//! flawed one may not, so the search tries the styles that could matter to its flaws.

/// A set of the constants below.
pub(super) type Style = u32;

/// Each mine adds 1 to its neighbours, rather than each cell counting its own.
pub(super) const PER_MINE: Style = 1;
pub(super) const BY_COLUMNS: Style = 1 << 1;
/// The search visits only zeros, and an isolated cell is one that sees none.
pub(super) const RIM_LOOKS_FOR_ZEROS: Style = 1 << 2;
/// The search trusts that no zero touches a mine, and does not check.
pub(super) const ENTERS_MINES: Style = 1 << 3;
/// A mine has a count like any cell, or else the 0 that the array began with.
pub(super) const MINES_HAVE_COUNTS: Style = 1 << 4;
pub(super) const MINES_HAVE_ZERO: Style = 1 << 5;
/// The isolated cells are the safe ones less the opened ones.
pub(super) const SUBTRACTS: Style = 1 << 6;
/// A cell is tested when it leaves the queue, or at the top of the recursion, so the clicked cell
/// is tested too.
pub(super) const TESTS_LATE: Style = 1 << 7;
pub(super) const SECOND_PASS_SPREADS: Style = 1 << 8;
/// Python: an index of -1 is used again as it is.
pub(super) const KEEPS_NEGATIVE_INDEX: Style = 1 << 9;
/// The loop that counts also marks the mines, in the same array.
pub(super) const MARKS_MINES_WHILE_COUNTING: Style = 1 << 10;
/// A cell that was never counted is no zero, and perhaps nothing at all.
pub(super) const UNCOUNTED_IS_NO_ZERO: Style = 1 << 11;
pub(super) const UNCOUNTED_IS_IGNORED: Style = 1 << 12;
/// The second pass looks for closed numbers, and so passes over a closed zero.
pub(super) const SECOND_PASS_SKIPS_ZEROS: Style = 1 << 13;
/// Two loops from -1 to 1 stand for the table of directions, so a cell is its own neighbour.
pub(super) const NINE_CELLS: Style = 1 << 14;
/// The first pass marks the clicked cell, rather than the search that it starts.
pub(super) const CALLER_MARKS_START: Style = 1 << 15;
/// Marks are written over the board and mines are counted on the spot, so a clicked mine is gone.
pub(super) const OVERWRITES_BOARD: Style = 1 << 16;

/// What matters once the search can run into a mine.
pub(super) const MEETING_MINES: Style =
    ENTERS_MINES | MINES_HAVE_COUNTS | MINES_HAVE_ZERO | SUBTRACTS;

/// Every style that can be made of these choices, the plainest first.
pub(super) fn each_of(choices: Style, tests_mines: bool) -> impl Iterator<Item = Style> {
    let next =
        move |&style: &Style| Some(style.wrapping_sub(choices) & choices).filter(|&next| next != 0);
    std::iter::successors(Some(0), next).filter(move |style| {
        let has = |choice| style & choice != 0;
        let numbers_matter = has(ENTERS_MINES) || tests_mines;
        let clashes = [
            has(MINES_HAVE_COUNTS) && has(MINES_HAVE_ZERO),
            has(MINES_HAVE_COUNTS | MINES_HAVE_ZERO | SUBTRACTS) && !numbers_matter,
            has(SECOND_PASS_SKIPS_ZEROS)
                && has(SUBTRACTS | SECOND_PASS_SPREADS | RIM_LOOKS_FOR_ZEROS),
            has(OVERWRITES_BOARD) && has(ENTERS_MINES | MINES_HAVE_ZERO | SUBTRACTS),
            has(UNCOUNTED_IS_IGNORED) && !has(UNCOUNTED_IS_NO_ZERO),
            has(RIM_LOOKS_FOR_ZEROS) && has(SUBTRACTS | SECOND_PASS_SPREADS),
        ];
        !clashes.contains(&true)
    })
}
