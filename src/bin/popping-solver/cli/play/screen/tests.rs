use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use popping_solver::game::{Mines, Rules, Status};
use popping_solver::{Board, Cell};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use ratatui::text::Span;

use super::*;
use crate::cli::play::record::{Deck, Record, Setup};
use crate::words::game::GameWords;
use popping_solver::words::Lang;

fn session(lang: Lang, rules: Rules, deck: Deck) -> Session {
    let setup = Setup { rules, deck, is_no_guess: false, command: "play".into() };
    Session::new(GameWords(lang), Record::new(setup), Default::default()).unwrap()
}

/// A 4×4 board whose only mine is at row 1, column 2.
fn small(lang: Lang, rules: Rules) -> Session {
    let board = Board::from_fn(4, 4, |cell| cell == Cell { row: 1, col: 2 }).unwrap();
    session(lang, rules, Deck::Given(board))
}

fn random(rows: usize, cols: usize) -> Session {
    let deck = Deck::Random { rows, cols, mines: Mines::Usual, seed: 1 };
    session(Lang::En, Rules::Classic, deck)
}

fn render(screen: &mut Screen, width: u16, height: u16, now: Instant) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| draw::draw(frame, screen, now)).unwrap().buffer.clone()
}

fn text(buffer: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..buffer.area.height {
        let (mut line, mut x) = (String::new(), 0);
        while x < buffer.area.width {
            line += buffer[(x, y)].symbol();
            x += Span::raw(buffer[(x, y)].symbol()).width() as u16;
        }
        text += &format!("{}\n", line.trim());
    }
    text
}

fn look(screen: &mut Screen) -> String {
    text(&render(screen, 80, 24, Instant::now()))
}

fn press(screen: &mut Screen, keys: &str) {
    for key in keys.chars() {
        screen.handle(&Event::Key(KeyCode::Char(key).into()), Instant::now()).unwrap();
    }
}

fn click(screen: &mut Screen, button: MouseButton, column: u16, row: u16) -> Effect {
    let mouse = MouseEvent {
        kind: MouseEventKind::Down(button),
        column,
        row,
        modifiers: KeyModifiers::NONE,
    };
    screen.handle(&Event::Mouse(mouse), Instant::now()).unwrap()
}

#[track_caller]
fn assert_shows(shown: &str, texts: &[&str]) {
    texts.iter().for_each(|text| assert!(shown.contains(text), "{text:?} is not in:\n{shown}"));
}

#[test]
fn shows_the_board_the_cursor_the_counts_and_the_keys() {
    let mut session = small(Lang::En, Rules::Flags);
    let mut screen = Screen::new(&mut session, true);
    press(&mut screen, "j kkkf");
    let board = "+ 0 1 2 3 +\n0| - 1[&]. |\n1| - 1 . . |\n2| - 1 1 1 |\n3| - - - - |\n+---------+";
    assert_shows(&look(&mut screen), &[board, "Mines: 1", "Flags left: 1", "Clicks: 1", "q quit"]);
    press(&mut screen, " ");
    assert_shows(&look(&mut screen), &["cannot be opened"]);
}

#[test]
fn games_end_and_start_again_in_both_languages() {
    for (lang, last_help) in [(Lang::En, "q quit"), (Lang::Ko, "q 종료")] {
        let mut session = small(lang, Rules::Classic);
        let mut screen = Screen::new(&mut session, true);
        press(&mut screen, "k ");
        assert_shows(&look(&mut screen), &["Game Over", "[*]", last_help]);
        press(&mut screen, "r");
        assert!(!look(&mut screen).contains("Game Over"));
        // The flag lets two chords open the rest.
        press(&mut screen, "fjj k khk ll ");
        assert_shows(&look(&mut screen), &["Victory"]);
    }
}

#[test]
fn arrows_enter_and_ctrl_c_work_and_releases_do_nothing() {
    let mut session = small(Lang::En, Rules::Flags);
    let mut screen = Screen::new(&mut session, true);
    let mut send = |key: KeyEvent| screen.handle(&Event::Key(key), Instant::now()).unwrap();
    assert_eq!(send(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)), Effect::Quit);
    assert_eq!(send(KeyEvent::new(KeyCode::Char('ㅊ'), KeyModifiers::CONTROL)), Effect::Quit);
    assert_eq!(send(KeyCode::Char('q').into()), Effect::Quit);
    assert_eq!(
        send(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release)),
        Effect::None
    );
    for code in [
        KeyCode::Down,
        KeyCode::Down,
        KeyCode::Right,
        KeyCode::Left,
        KeyCode::Up,
        KeyCode::Up,
        KeyCode::Enter,
    ] {
        send(code.into());
    }
    assert_eq!(session.game.status(), Status::HitMine(Cell { row: 1, col: 2 }));
}

#[test]
fn a_click_reaches_the_cell_under_it_on_a_scrolled_board() {
    let mut session = random(100, 100);
    let mut screen = Screen::new(&mut session, true);
    look(&mut screen);
    assert_eq!(click(&mut screen, MouseButton::Left, 0, 0), Effect::None);
    // Right at the edge, where keys would have scrolled on.
    click(&mut screen, MouseButton::Right, 5, 2);
    assert_eq!(render(&mut screen, 80, 24, Instant::now())[(5, 2)].symbol(), "&");
    click(&mut screen, MouseButton::Left, 41, 10);
    assert_eq!(screen.session.game.clicks(), 1);
    assert_eq!(screen.viewport.position_of(screen.cursor), (41, 10).into());
}

#[test]
fn an_expert_board_fits_and_a_larger_one_scrolls_with_the_cursor() {
    let arrows =
        |shown: String| shown.matches(['^', '<', '>']).count() + shown.matches("-v-").count();
    assert_eq!(arrows(look(&mut Screen::new(&mut random(16, 30), true))), 0);
    let mut session = random(100, 100);
    let mut screen = Screen::new(&mut session, true);
    assert_eq!(arrows(look(&mut screen)), 4);
    press(&mut screen, &"jl".repeat(60));
    assert_shows(&look(&mut screen), &["[.]|\n+ 99,99 -"]);
    assert_eq!(arrows(look(&mut screen)), 2);
}

#[test]
fn any_window_size_shows_the_cursor_or_says_that_it_is_too_small() {
    for mut session in [random(100, 100), random(1, 2), small(Lang::Ko, Rules::Flags)] {
        let mut screen = Screen::new(&mut session, true);
        for (width, height) in (0..24).flat_map(|width| (0..14).map(move |height| (width, height)))
        {
            let buffer = render(&mut screen, width, height, Instant::now());
            let has_cursor = buffer.content.iter().any(|cell| cell.symbol() == "[");
            assert_eq!(has_cursor, width >= 16 && height >= 9, "{width}x{height}");
        }
    }
}

#[test]
fn numbers_have_colour_unless_it_is_switched_off() {
    for in_colour in [true, false] {
        let mut session = small(Lang::En, Rules::Flags);
        let mut screen = Screen::new(&mut session, in_colour);
        press(&mut screen, "j ");
        let buffer = render(&mut screen, 80, 24, Instant::now());
        assert_eq!(
            buffer.content.iter().any(|cell| (cell.fg, cell.bg) != (Color::Reset, Color::Reset)),
            in_colour
        );
    }
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut session = small(Lang::En, Rules::Flags);
    let mut screen = Screen::new(&mut session, true);
    let start = Instant::now();
    let after = |seconds| start + Duration::from_secs(seconds);
    let enter = Event::Key(KeyCode::Enter.into());
    assert_eq!(screen.running_time(after(5)), None);
    screen.handle(&enter, after(10)).unwrap();
    assert_shows(&text(&render(&mut screen, 80, 24, after(75))), &["01:05"]);
    press(&mut screen, "k");
    screen.handle(&enter, after(80)).unwrap();
    assert_shows(&text(&render(&mut screen, 80, 24, after(999))), &["01:10"]);
    assert_eq!(screen.running_time(after(999)), None);
}

#[test]
fn a_hint_marks_its_cells_and_makes_no_move() {
    let mut session = small(Lang::En, Rules::Classic);
    let mut screen = Screen::new(&mut session, false);
    press(&mut screen, "jhh ??");
    let sentence = "(1, 2) is a mine: the 1 at (2, 1) touches only one closed cell.";
    assert_shows(&look(&mut screen), &[sentence, "- 1[.].", "-=1=1 1", "Clicks: 1"]);
    press(&mut screen, "k");
    assert_shows(&look(&mut screen), &["- 1>.<."]);
    press(&mut screen, "j ");
    assert_shows(
        &look(&mut screen),
        &["(1, 3) was provably safe: the 1 at (2, 2) already", "Hints: 1.", "Replay"],
    );
}

#[test]
fn undo_takes_back_a_loss_and_a_new_game_but_not_the_first_opening() {
    let mut session = small(Lang::En, Rules::Classic);
    let mut screen = Screen::new(&mut session, false);
    press(&mut screen, "j kk ");
    assert_shows(&look(&mut screen), &["Game Over"]);
    press(&mut screen, "rru");
    assert_shows(&look(&mut screen), &["Game Over"]);
    press(&mut screen, "u");
    assert_shows(&look(&mut screen), &["- 1[.].", "Clicks: 1"]);
    press(&mut screen, "u");
    assert_shows(&look(&mut screen), &["first opening cannot", "Clicks: 1"]);
    press(&mut screen, "l k h ");
    assert_shows(&look(&mut screen), &["Victory", "Efficiency: 100%", "Undos: 1."]);

    let mut session = small(Lang::En, Rules::Flags);
    let mut screen = Screen::new(&mut session, false);
    press(&mut screen, "fu");
    assert_shows(&look(&mut screen), &["[&]", "cannot be taken back"]);
}

#[test]
fn the_cells_that_two_numbers_share_are_marked_and_the_conclusion_is_always_seen() {
    let board = ".*.*.\n.....\n.....".parse().unwrap();
    let mut session = session(Lang::En, Rules::Classic, Deck::Given(board));
    let mut screen = Screen::new(&mut session, false);
    press(&mut screen, "j ?");
    assert_shows(&look(&mut screen), &["~.~", "1 mine in the ~ cells"]);
    assert_shows(&text(&render(&mut screen, 20, 9, Instant::now())), &["(0, 2) is safe"]);
}

#[test]
fn every_window_shows_the_key_that_quits_and_breaks_no_word() {
    for (lang, quit) in [(Lang::En, "q quit"), (Lang::Ko, "q 종료")] {
        let mut session = small(lang, Rules::Classic);
        let mut screen = Screen::new(&mut session, false);
        press(&mut screen, "j kkk l j ");
        assert_shows(&screen.message, &["Victory"]);
        for width in 16..=100 {
            let shown = text(&render(&mut screen, width, 120, Instant::now()));
            assert_shows(shown.lines().last().unwrap(), &[quit]);
            let words = Vec::from_iter(shown.split_whitespace());
            for word in screen.message.split_whitespace() {
                assert!(words.contains(&word), "{word} is broken:\n{shown}");
            }
        }
    }
}
