//! The tests that keep a cell on the board, in terms of the limit up to which most loops go.

use crate::repair::vocabulary::{COLUMN, Phrase, ROW, Vocabulary, operators};
use crate::source::syntax::{Node, Role};

pub struct Bounds<'a, 'w> {
    vocabulary: &'w Vocabulary<'a>,
    side: Phrase<'a>,
    is_from_one: bool,
}

impl<'a, 'w> Bounds<'a, 'w> {
    pub fn of(vocabulary: &'w Vocabulary<'a>) -> Option<Self> {
        let limits = Vec::from_iter(vocabulary.syntax.with_role(Role::Loop).filter_map(limit));
        let like =
            |side: Node<'a>| limits.iter().filter(move |other| other.0.text() == side.text());
        let &(side, _) = limits.iter().max_by_key(|limit| like(limit.0).count())?;
        Some(Self {
            vocabulary,
            side: Phrase { code: side.text().into(), needs: vocabulary.names.needed_by(side) },
            is_from_one: like(side).filter(|(_, is_included)| *is_included).count() > 1,
        })
    }

    /// That a cell is on the board.
    pub fn inside(&self) -> Phrase<'a> {
        let layout = &self.vocabulary.layout;
        let [first, below, _] = self.signs();
        let of_index = |index| match layout.is_python {
            true => layout.binary(&layout.binary(first, "<=", index), below, &self.side.code),
            false => layout.join(
                &layout.binary(index, ">=", first),
                layout.and(),
                &layout.binary(index, below, &self.side.code),
            ),
        };
        let code = layout.join(&of_index(ROW), layout.and(), &of_index(COLUMN));
        Phrase { code, needs: self.side.needs.clone() }
    }

    /// That, its opposite, and the parts of both, each with what it costs.
    pub fn tests(&self) -> Vec<(Phrase<'a>, u32)> {
        let layout = &self.vocabulary.layout;
        let [first, below, beyond] = self.signs();
        let of_side = |code: String| Phrase { code, needs: self.side.needs.clone() };
        let plain = |code: String| Phrase { code, needs: Vec::new() };
        let mut tests = Vec::new();
        for (low, high, word) in [(">=", below, layout.and()), ("<", beyond, layout.or())] {
            let [low_row, low_column] = [ROW, COLUMN].map(|index| layout.binary(index, low, first));
            let [high_row, high_column] =
                [ROW, COLUMN].map(|index| layout.binary(index, high, &self.side.code));
            let of_row = layout.join(&low_row, word, &high_row);
            let of_column = layout.join(&low_column, word, &high_column);
            let whole = match word == layout.and() {
                true => self.inside(),
                false => of_side(layout.join(&of_row, word, &of_column)),
            };
            tests.extend([
                (whole, 6),
                (plain(layout.join(&low_row, word, &low_column)), 3),
                (of_side(layout.join(&high_row, word, &high_column)), 3),
                (of_side(of_row), 3),
                (of_side(of_column), 3),
                (plain(low_row), 0),
                (plain(low_column), 0),
                (of_side(high_row), 0),
                (of_side(high_column), 0),
            ]);
        }
        tests
    }

    /// The first index, and how an index compares with the side on the board and beyond it.
    fn signs(&self) -> [&'static str; 3] {
        if self.is_from_one { ["1", "<=", ">"] } else { ["0", "<", ">="] }
    }
}

/// Such as `n`, `map.length` or `len(board)`, and whether the loop includes it.
fn limit(counting: Node<'_>) -> Option<(Node<'_>, bool)> {
    let (end, is_included) = match counting.field("condition").map(Node::unbracketed) {
        Some(test) => {
            let sign = operators(test).map(Node::text).find(|sign| sign.starts_with('<'))?;
            (test.field("right").or(test.parts().last())?, sign == "<=")
        }
        None => {
            let range = counting.field("right").filter(|items| items.name_text() == "range")?;
            (*range.arguments().iter().take(2).next_back()?, false)
        }
    };
    let is_sum = operators(end).any(|sign| sign.text() == "+");
    let side = if end.role() == Role::Binary { end.parts().next()? } else { end };
    (side.role() != Role::Number).then_some((side, is_included || is_sum))
}
