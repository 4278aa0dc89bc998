use super::*;
use crate::Counter;
use crate::game::{Game, Rules, Status};
use crate::generate::{Generator, Pattern};
use crate::testing::board;
use crate::words::Lang;

fn boards() -> impl Iterator<Item = Board> {
    Pattern::ALL.iter().flat_map(|&pattern| {
        let count = if pattern == Pattern::Random { 300 } else { 12 };
        Generator::new(pattern, 1..=40, 0.0..=0.35, 1).unwrap().take(count)
    })
}

#[test]
fn every_plan_wins_a_classic_game_with_the_fewest_clicks_and_wastes_none() {
    for board in boards() {
        let mut game = Game::start(Rules::Classic, board.clone(), board.mine_count());
        for Click { cell, opens } in plan(&board) {
            assert!(opens > 0);
            assert_eq!(game.open(cell), Ok(opens), "{board:?}");
        }
        assert_eq!(game.clicks(), Counter::new().count(&board).total());
        assert!(game.status() == Status::Won || board.mine_count() == board.area(), "{board:?}");
    }
}

#[test]
fn the_drawing_holds_one_mark_for_each_click_and_colour_adds_nothing() {
    for board in boards() {
        let (map, clicks) = (Map::new(&board).unwrap(), Counter::new().count(&board));
        let text = map.to_text_in(Lang::En, false);
        let (drawing, below) = text.split_once("\n\n").unwrap();
        assert_eq!(drawing.matches('@').count(), clicks.openings as usize);
        assert_eq!(drawing.matches('[').count(), clicks.isolated as usize);
        assert!(drawing.lines().all(|line| line.len() <= Map::text_width(&board)));
        assert!(below.ends_with(&format!("{clicks}\n")));

        let coloured = format!("m{}", map.to_text_in(Lang::En, true));
        let stripped: String =
            coloured.split('\x1b').map(|part| part.split_once('m').unwrap().1).collect();
        assert!(stripped.lines().map(str::trim_end).eq(text.lines()));
    }
}

#[test]
fn a_shared_rim_is_marked() {
    let text = Map::new(&board("..*/.../*..")).unwrap().to_text_in(Lang::En, false);
    assert!(text.starts_with("   0  1  2\n0  @a 1a *\n1  1a 2+ 1b\n2  *  1b @b\n"), "{text}");
    assert!(
        text.ends_with("+ in several openings\n2 clicks = 2 openings + 0 isolated cells\n"),
        "{text}"
    );
}

#[test]
fn touching_openings_get_different_labels() {
    for board in boards() {
        let map = Map::new(&board).unwrap();
        let labels = map.labels(6);
        let opening = |cell| map.part(cell).opening();
        for cell in board.cells() {
            for (one, other) in
                board.neighbours(cell).filter_map(|other| opening(cell).zip(opening(other)))
            {
                assert_eq!(one == other, labels[one] == labels[other], "{board:?}");
            }
        }
    }
}

#[test]
fn a_picture_of_the_judges_largest_board_stays_under_3_mb() {
    let patterns = Pattern::ALL.iter().map(|&pattern| (pattern, 0.5));
    for (pattern, density) in
        patterns.chain([0.08, 0.15, 0.25].map(|density| (Pattern::Random, density)))
    {
        let board =
            Generator::new(pattern, 300..=300, density..=density, 1).unwrap().next().unwrap();
        let svg = Map::new(&board).unwrap().to_svg_in(Lang::En);
        assert!(svg.len() < 3_000_000, "{pattern:?} at {density}: {}", svg.len());
        assert!(svg.contains(&Counter::new().count(&board).to_string()));
    }
}
