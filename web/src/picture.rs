//! A board as the page draws it. Most of its tables are strings with one character for each cell.

use popping_solver::explain::{Map, Pop, Role, Steps, plan};
use popping_solver::judge::{Playthrough, Touch};
use popping_solver::words::{Lang, Words};
use popping_solver::{Board, Cell, count_plain, input_text};
use serde_json::{Value, json};

/// As many as the page has.
const COLOURS: usize = 6;

fn table(board: &Board, symbol: impl FnMut(Cell) -> char) -> String {
    board.cells().map(symbol).collect()
}

fn faces(board: &Board) -> String {
    table(board, |cell| {
        if board.is_mine(cell) { '*' } else { char::from(b'0' + board.mines_around(cell)) }
    })
}

fn picture(board: &Board, touch: impl Fn(Cell) -> Touch) -> Value {
    let symbol = |cell| match touch(cell) {
        Touch::Clicked => '@',
        Touch::Opened => 'o',
        Touch::ClickedAlone => '1',
        _ => '.',
    };
    json!({ "width": board.width(), "height": board.height(), "faces": faces(board), "touches": table(board, symbol) })
}

pub fn explanation(board: &Board, lang: Lang) -> Option<Value> {
    let map = Map::new(board)?;
    let index = |cell: Cell| cell.row * board.width() + cell.col;
    let clicks = Vec::from_iter(plan(board).map(|click| index(click.cell)));
    // The plan clicks the openings in their order, and then the isolated cells.
    let mut steps = vec![0; board.area()];
    (1..).zip(&clicks).for_each(|(step, &cell)| steps[cell] = step);
    let opening = |cell| map.role(cell).and_then(Role::opening);
    let mut picture = picture(board, |cell| match (opening(cell), steps[index(cell)]) {
        (None, 0) => Touch::None,
        (None, _) => Touch::ClickedAlone,
        (Some(_), 0) => Touch::Opened,
        (Some(_), _) => Touch::Clicked,
    });
    let labels = map.labels(COLOURS);
    picture["colours"] = table(board, |cell| {
        char::from(b'0' + opening(cell).map_or(0, |opening| labels[opening]) as u8)
    })
    .into();
    picture["steps"] = board
        .cells()
        .map(|cell| opening(cell).map_or(steps[index(cell)], |opening| opening + 1))
        .collect();
    let text = input_text(std::slice::from_ref(board));
    Some(
        json!({ "picture": picture, "clicks": clicks, "sum": map.clicks().words(lang), "text": text }),
    )
}

/// A game, with the cells marked in which it differs from the right one.
pub fn of_game(board: &Board, game: &Playthrough, right: &Playthrough) -> Value {
    let mut picture = picture(board, |cell| game.touch(cell));
    picture["marks"] =
        table(board, |cell| if game.touch(cell) == right.touch(cell) { '.' } else { '!' }).into();
    picture
}

pub fn lesson(Steps { board, openings, left }: &Steps, lang: Lang) -> Value {
    let index = |cell: &Cell| cell.row * board.width() + cell.col;
    let indexes = |cells: &[Cell]| Vec::from_iter(cells.iter().map(index));
    let pop = |Pop { cell, queue }: &Pop| json!({ "cell": index(cell), "queue": indexes(queue) });
    json!({
        "width": board.width(),
        "faces": faces(board),
        "openings": Vec::from_iter(openings.iter().map(|pops| Vec::from_iter(pops.iter().map(pop)))),
        "left": indexes(left),
        "sum": count_plain(board).words(lang),
    })
}
