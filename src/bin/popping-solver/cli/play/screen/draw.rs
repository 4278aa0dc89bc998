//! Drawing the screen. Apart from Hangul it is all ASCII: Korean consoles disagree on how wide
//! box-drawing characters and symbols are.

use std::time::Instant;

use popping_solver::Cell;
use popping_solver::game::{Face, Status};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Paragraph, Wrap};

use super::state::Screen;
use super::viewport::Viewport;
use crate::cli::play::wrap::wrapped;

const LEAST_WIDTH: u16 = 16;
const LEAST_HEIGHT: u16 = 9;
/// With these, an expert board just fits 24 lines.
const MESSAGE_LINES: u16 = 4;

const ROW_NUMBER_WIDTH: u16 = 3;

const FRAME: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// For the numbers 1 to 8. Middle tones of the 256-colour palette read on dark and on light.
const NUMBER_COLOURS: [u8; 8] = [33, 34, 203, 135, 172, 37, 169, 245];

pub fn draw(frame: &mut Frame, screen: &mut Screen, now: Instant) {
    let (area, lang) = (frame.area(), screen.session.lang);
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        screen.viewport = Default::default();
        frame
            .render_widget(Paragraph::new(lang.window_too_small()).wrap(Wrap { trim: true }), area);
        return;
    }
    // The parts keep together in the middle, and the board gives way where room is short.
    let text = message_text(screen, area.width);
    let message_lines =
        usize::from(MESSAGE_LINES).max(text.height()).min((area.height / 4).into()) as u16;
    let board_lines = (screen.session.game.rows() as u16 + 2).min(area.height - 2 - message_lines);
    let parts = [1, board_lines, message_lines].map(Constraint::Length);
    let [above, help] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    let [status, board, message] = Layout::vertical(parts).flex(Flex::Center).areas(above);

    frame.render_widget(Line::from(status_line(screen, now, area.width)).centered(), status);
    draw_board(frame, screen, board);
    // Only a word that is wider than the window, such as a path, is still to be broken.
    let is_too_wide = text.width() > area.width.into();
    let text = Paragraph::new(text).centered();
    frame.render_widget(if is_too_wide { text.wrap(Wrap { trim: true }) } else { text }, message);
    let keys = first_that_fits(lang.key_help(screen.session.game.rules()), area.width);
    frame.render_widget(Line::from(keys).centered().style(Style::new().reversed()), help);
}

fn status_line(screen: &Screen, now: Instant, width: u16) -> String {
    let (lang, game, seconds) =
        (screen.session.lang, &screen.session.game, screen.time(now).as_secs());
    let (flags, clicks) = (lang.flags_left(game), lang.clicks(game));
    let clock = format!("{:02}:{:02}", seconds / 60, seconds % 60);
    let choices = [
        format!("{}   {}   {flags}   {clicks}   {clock}", lang.title(game), lang.mines(game)),
        format!("{flags}  {clicks}  {clock}"),
        format!("& {}  {clock}", game.flags_left()),
    ];
    first_that_fits(choices, width)
}

/// The first choice that fits, or else the last.
fn first_that_fits(choices: impl IntoIterator<Item = String>, width: u16) -> String {
    let fits = |text: &String| Line::from(text.as_str()).width() <= width.into();
    choices
        .into_iter()
        .reduce(|kept, next| if fits(&kept) { kept } else { next })
        .unwrap_or_default()
}

fn message_text(screen: &Screen, width: u16) -> Text<'static> {
    let mut text = Text::from_iter(wrapped(&screen.message, width.into()));
    let headline = wrapped(screen.message.lines().next().unwrap_or_default(), width.into());
    let style = match screen.session.game.status() {
        Status::Playing => Style::new(),
        Status::Won => paint(screen, Style::new().bold(), Color::Green),
        Status::HitMine(_) | Status::OutOfFlags => paint(screen, Style::new().bold(), Color::Red),
    };
    text.lines.iter_mut().take(headline.len()).for_each(|line| line.style = style);
    text
}

fn draw_board(frame: &mut Frame, screen: &mut Screen, room: Rect) {
    let game = &screen.session.game;
    let [_, room] =
        Layout::horizontal([Constraint::Length(ROW_NUMBER_WIDTH), Constraint::Fill(1)]).areas(room);
    screen.viewport.fit(room.inner(Margin::new(1, 1)), game.rows(), game.cols(), screen.cursor);
    let view = &screen.viewport;
    let outline = view.area.outer(Margin::new(1, 1));
    frame.render_widget(Block::bordered().border_set(FRAME), outline);

    let buffer = frame.buffer_mut();
    draw_axes(buffer, view, outline);
    for row in view.shown_rows.clone() {
        for cell in view.shown_cols.clone().map(|col| Cell { row, col }) {
            buffer[view.position_of(cell)]
                .set_char(game.face(cell).symbol())
                .set_style(style_of(screen, cell));
        }
    }
    for &(cell, left) in &screen.marks {
        let right = if left == '>' { '<' } else { left };
        if view.shown_rows.contains(&cell.row) && view.shown_cols.contains(&cell.col) {
            let at = view.position_of(cell);
            let style = paint(screen, Style::new().bold(), Color::Cyan);
            buffer[(at.x - 1, at.y)].set_char(left).set_style(style);
            buffer[(at.x + 1, at.y)].set_char(right).set_style(style);
            buffer[at].set_style(Style::new().underlined());
        }
    }
    let cursor = view.position_of(screen.cursor);
    for (x, bracket) in [(cursor.x - 1, '['), (cursor.x + 1, ']')] {
        buffer[(x, cursor.y)].set_char(bracket).set_style(Style::new().bold().reversed());
    }
    buffer[cursor].set_style(Style::new().not_dim().reversed());

    // Arrows in the frame show where the board goes on.
    let (x, y) = (outline.x + outline.width / 2, outline.y + outline.height / 2);
    for (goes_on, place, arrow) in [
        (view.shown_rows.start > 0, (x, outline.top()), '^'),
        (view.shown_rows.end < game.rows(), (x, outline.bottom() - 1), 'v'),
        (view.shown_cols.start > 0, (outline.left(), y), '<'),
        (view.shown_cols.end < game.cols(), (outline.right() - 1, y), '>'),
    ] {
        if goes_on {
            buffer[place].set_char(arrow).set_style(Style::new().bold().reversed());
        }
    }
    let place = format!(" {},{} ", screen.cursor.row, screen.cursor.col);
    if place.len() < usize::from(outline.width / 2) - 1 {
        buffer.set_string(outline.x + 1, outline.bottom() - 1, place, Style::new());
    }
}

/// Rows are numbered beside the frame. Columns are numbered in it, as many as have room.
fn draw_axes(buffer: &mut Buffer, view: &Viewport, outline: Rect) {
    let (first_row, first_col) = (view.shown_rows.start, view.shown_cols.start);
    for row in view.shown_rows.clone() {
        let y = view.position_of(Cell { row, col: first_col }).y;
        let number = format!("{row:>0$}", ROW_NUMBER_WIDTH.into());
        buffer.set_string(outline.x - ROW_NUMBER_WIDTH, y, number, Style::new());
    }
    let arrow = outline.x + outline.width / 2;
    for col in view.shown_cols.clone().filter(|col| *col < 10 || col % 2 == 0) {
        let x = view.position_of(Cell { row: first_row, col }).x;
        let number = col.to_string();
        let end = x + number.len() as u16;
        let is_under_arrow = first_row > 0 && (x..end).contains(&arrow);
        if end < outline.right() - 1 && !is_under_arrow {
            buffer.set_string(x - 1, outline.y, format!(" {number} "), Style::new());
        }
    }
}

fn style_of(screen: &Screen, cell: Cell) -> Style {
    let (game, bold) = (&screen.session.game, Style::new().bold());
    match game.face(cell) {
        Face::Closed => bold,
        Face::Open(0) => Style::new().dim(),
        Face::Open(mines) => {
            paint(screen, bold, Color::Indexed(NUMBER_COLOURS[usize::from(mines) - 1]))
        }
        Face::Flag => paint(screen, bold.reversed(), Color::Yellow),
        Face::Mine => match game.status() {
            Status::Won => paint(screen, bold, Color::Green),
            status if status == Status::HitMine(cell) => paint(screen, bold.reversed(), Color::Red),
            _ => paint(screen, bold, Color::Red),
        },
    }
}

fn paint(screen: &Screen, style: Style, colour: Color) -> Style {
    if screen.in_colour { style.fg(colour) } else { style }
}
