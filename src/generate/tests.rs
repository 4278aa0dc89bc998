use super::*;
use crate::count::plain::click;
use crate::{Cell, Reader, count_plain};

fn made(pattern: Pattern, side: usize) -> Board {
    Generator::new(pattern, side..=side, 0.2..=0.2, 1).unwrap().next().unwrap()
}

fn each_size(pattern: Pattern) -> impl Iterator<Item = (usize, Board)> {
    (1..=41).chain([299, 300]).map(move |side| (side, made(pattern, side)))
}

fn zeros(board: &Board) -> impl Iterator<Item = Cell> {
    board.cells().filter(|&cell| board.is_zero(cell))
}

#[test]
fn random_boards_cover_both_ends_of_their_ranges() {
    let generator =
        |sizes, densities| Generator::new(Pattern::Random, sizes, densities, 7).unwrap();
    let sides: std::collections::BTreeSet<_> =
        generator(3..=5, 0.1..=0.1).take(60).map(|b| b.width()).collect();
    assert_eq!(Vec::from_iter(sides), [3, 4, 5]);

    let mines: Vec<_> = generator(100..=100, 0.1..=0.3).take(80).map(|b| b.mine_count()).collect();
    assert!((900..1200).contains(mines.iter().min().unwrap()), "{mines:?}");
    assert!((2800..3150).contains(mines.iter().max().unwrap()), "{mines:?}");
    assert_eq!(generator(99..=99, 0.0..=0.0).next().unwrap().mine_count(), 0);
    assert_eq!(generator(99..=99, 1.0..=1.0).next().unwrap().mine_count(), 99 * 99);
}

#[test]
fn empty_has_no_mine_and_full_has_nothing_else() {
    assert!(each_size(Pattern::Empty).all(|(_, board)| board.mine_count() == 0));
    assert!(each_size(Pattern::Full).all(|(_, board)| board.mine_count() == board.area()));
}

#[test]
fn spiral_is_one_long_thin_opening() {
    for (side, board) in each_size(Pattern::Spiral) {
        assert_eq!(count_plain(&board).openings, 1, "{board:?}");
        // In a corridor one zero wide, the search reaches one zero after another.
        let mut path = Vec::new();
        click(&board, Cell::default(), &mut vec![false; board.area()], |cell, _| path.push(cell));
        path.retain(|&cell| board.is_zero(cell));
        let steps = path.windows(2).filter(|pair| board.neighbours(pair[0]).any(|c| c == pair[1]));
        assert!(side < 20 || steps.count() > board.area() / 6, "{board:?}");
    }
}

#[test]
fn diagonal_zeros_touch_only_at_corners() {
    for (side, board) in each_size(Pattern::Diagonal) {
        for Cell { row, col } in zeros(&board) {
            assert!(!board.is_zero(Cell { row: row + 1, col }), "{board:?}");
            assert!(!board.is_zero(Cell { row, col: col + 1 }), "{board:?}");
        }
        assert!(side < 6 || zeros(&board).count() > count_plain(&board).openings as usize);
    }
}

#[test]
fn scattered_has_an_opening_for_every_eight_cells() {
    for (side, board) in each_size(Pattern::Scattered) {
        assert_eq!(count_plain(&board).openings as usize, side.div_ceil(2).pow(2).div_ceil(2));
    }
}

#[test]
fn no_small_board_has_more_openings_than_scattered() {
    for side in 1..=4 {
        let most = crate::testing::every_board(side, side).map(|b| count_plain(&b).openings).max();
        assert_eq!(most, Some(count_plain(&made(Pattern::Scattered, side)).openings));
    }
}

#[test]
fn border_has_mines_exactly_where_cells_lack_neighbours() {
    for (_, board) in each_size(Pattern::Border) {
        assert!(
            board.cells().all(|cell| board.is_mine(cell) == (board.neighbours(cell).count() < 8))
        );
    }
}

#[test]
fn written_input_reads_back_as_the_same_boards() {
    for &pattern in Pattern::ALL {
        let generator = Generator::new(pattern, 1..=70, 0.0..=1.0, 3).unwrap();
        let mut input = Vec::new();
        generator.clone().write_input(12, &mut input).unwrap();
        assert!(Reader::new(&input[..]).map(Result::unwrap).eq(generator.take(12)));
    }
}

fn exactly(rows: usize, cols: usize, mines: usize) -> Generator {
    let recipe = Recipe { sizes: Sizes::Fixed(Size { rows, cols }), mines: Mines::Exactly(mines) };
    Generator::of(recipe, 1).unwrap()
}

#[test]
fn an_exact_number_of_mines_is_exact_and_the_same_at_every_level() {
    let sizes = [(1, 1), (1, 2), (9, 9), (16, 30), (16, 32), (3, 57), (19, 27), (40, 121)];
    for (rows, cols) in sizes {
        let cells = rows * cols;
        for mines in [0, 1, cells / 16, cells / 5, cells / 2, cells - cells / 7, cells] {
            let boards = Vec::from_iter(exactly(rows, cols, mines).take(9));
            assert!(boards.iter().all(|board| board.mine_count() == mines), "{boards:?}");
            for level in crate::testing::levels() {
                let mut input = Vec::new();
                Generator { level, ..exactly(rows, cols, mines) }
                    .write_input(9, &mut input)
                    .unwrap();
                assert_eq!(Vec::from_iter(Reader::new(&input[..]).map(Result::unwrap)), boards);
            }
        }
    }
}

#[test]
fn every_layout_of_a_tiny_board_is_equally_likely() {
    // With the limit that chi-square passes once in a thousand times, for one less than the layouts.
    for (rows, cols, mines, layouts, limit) in
        [(2, 3, 2, 15, 36.2), (2, 3, 5, 6, 20.6), (2, 2, 2, 6, 20.6), (3, 3, 4, 126, 179.7)]
    {
        let mut counts = std::collections::HashMap::<Board, f64>::new();
        for board in exactly(rows, cols, mines).take(400 * layouts) {
            *counts.entry(board).or_default() += 1.0;
        }
        let chi_square: f64 = counts.values().map(|count| (count - 400.0).powi(2) / 400.0).sum();
        assert_eq!(counts.len(), layouts);
        assert!(chi_square < limit, "{mines} in {rows}x{cols}: {chi_square}");
    }
}

#[test]
fn no_cell_of_a_board_of_several_blocks_is_favoured() {
    let mut counts = vec![0_u32; 35 * 35];
    for board in exactly(35, 35, 245).take(2000) {
        board.cells().for_each(|cell| counts[board.index(cell)] += u32::from(board.is_mine(cell)));
    }
    // Five standard deviations round a fifth of the boards.
    assert!(counts.iter().all(|count| (310..=490).contains(count)), "{counts:?}");
}

#[test]
fn a_pattern_fills_any_rectangle() {
    for &pattern in Pattern::ALL {
        for size in [Size { rows: 1, cols: 70 }, Size { rows: 13, cols: 2 }] {
            let recipe =
                Recipe { sizes: Sizes::Fixed(size), mines: Mines::Pattern(pattern, 0.1..=0.4) };
            let generator = Generator::of(recipe, 3).unwrap();
            let mut input = Vec::new();
            generator.clone().write_input(3, &mut input).unwrap();
            assert!(Reader::new(&input[..]).map(Result::unwrap).eq(generator.take(3)));
        }
    }
}
