//! The line-by-line front end.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result};
use popping_solver::game::moves::{self, Question, Reply};
use popping_solver::game::{Game, Reason, Refusal, Rules, Status};
use popping_solver::text::decoded;

use super::record::Move;
use super::session::Session;
use crate::system::suspension;
use crate::words::errors;

/// No move is this long, so the rest of such a line need not be kept.
const MAX_LINE: u64 = 1024;

/// Asks for moves until the game ends or is quit.
pub fn play(out: &mut impl Write, session: &mut Session) -> Result<()> {
    let (lang, game) = (session.lang, &session.game);
    writeln!(
        out,
        "{}\n{}\n{}",
        lang.title(game),
        lang.goal(game.rules()),
        lang.typing_help(game.rules())
    )?;
    write!(out, "{}   {}\n\n{game}", lang.mines(game), lang.flags_left(game))?;

    let is_typed = io::stdin().is_terminal();
    let mut input = decoded(io::stdin());
    let mut question = Question::Open;
    while session.game.status() == Status::Playing {
        write!(out, "{}", lang.question(question))?;
        out.flush()?;
        let line = read_line(&mut input)
            .with_context(|| errors::cannot_read(&errors::standard_input()))?;
        // A terminal has echoed the line end.
        if !is_typed || line.is_none() {
            writeln!(out)?;
        }
        match moves::read(line.as_deref().unwrap_or("q"), question, &session.game) {
            Ok(Reply::Quit) => break,
            Ok(reply) => question = answer(out, session, question, reply)?,
            Err(misread) => writeln!(out, "{}", lang.misread(misread, &session.game))?,
        }
    }
    Ok(())
}

/// Acts on a reply, and returns the next question.
fn answer(
    out: &mut impl Write,
    session: &mut Session,
    asked: Question,
    reply: Reply,
) -> Result<Question> {
    let (lang, rules, flags_before) =
        (session.lang, session.game.rules(), session.game.flags_left());
    let now = suspension::now();
    let (result, next) = match reply {
        Reply::Yes => return Ok(Question::FlagCell),
        Reply::No | Reply::Quit => return Ok(Question::Open),
        Reply::Hint => {
            let (text, proved) = session.hint(now);
            if let Some(deduction) = proved {
                write!(out, "\n{}", session.game.marked(deduction))?;
            }
            writeln!(out, "{text}")?;
            return Ok(asked);
        }
        Reply::Undo => match session.undo(now)? {
            Ok(()) => (Ok(true), asked),
            Err(objection) => {
                writeln!(out, "{objection}")?;
                return Ok(asked);
            }
        },
        Reply::Open(cell) => match session.play(Move::Open(cell), now)? {
            Ok(changed) if rules == Rules::Flags => (Ok(changed), Question::WantFlag),
            result => (result, Question::Open),
        },
        Reply::Flag(cell) => {
            let result = session.play(Move::Flag(cell), now)?;
            let is_answered = asked == Question::FlagCell && result != Err(Refusal::OffBoard);
            (result, if is_answered { Question::WantFlag } else { asked })
        }
    };

    let game = &session.game;
    match result {
        Err(refusal) => writeln!(out, "{}", lang.refusal(refusal, game))?,
        Ok(true) => write!(out, "\n{}", picture(game))?,
        Ok(false) => writeln!(out, "\n{game}{}", lang.nothing_opened(rules))?,
    }
    if game.flags_left() != flags_before {
        writeln!(out, "{}", lang.flags_left(game))?;
    }
    Ok(next)
}

/// The board. After a loss it has the marks that the reason for the missed cell speaks of.
pub fn picture(game: &Game) -> String {
    match game.missed_safe_cell() {
        Some(missed) if matches!(missed.reason, Reason::TwoNumbers { .. }) => game.marked(missed),
        _ => game.to_string(),
    }
}

/// The next line, or `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.clear();
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
