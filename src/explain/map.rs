//! What each cell is, which both kinds of picture need to know.

use crate::{Board, Cell, Clicks};

/// The most cells along one side of a board that is drawn.
pub const MAX_DRAWN_SIDE: usize = 1000;

/// What a cell is to the count. Openings are numbered from 0, in the order of the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is never opened.
    Mine,
    /// It takes a click of its own.
    Isolated,
    /// A zero of this opening.
    Zero(u32),
    /// A number that this opening opens. A rim that several openings share goes with the first of them.
    Rim(u32),
}

impl Role {
    /// The opening that opens the cell, if one does.
    pub fn opening(self) -> Option<usize> {
        match self {
            Self::Zero(opening) | Self::Rim(opening) => Some(opening as usize),
            Self::Mine | Self::Isolated => None,
        }
    }
}

/// A board divided into its openings and isolated cells, ready to be drawn.
#[derive(Clone, Debug)]
pub struct Map<'a> {
    pub(super) board: &'a Board,
    pub(super) clicks: Clicks,
    /// The cell to click in each opening.
    pub(super) starts: Vec<Cell>,
    parts: Vec<Role>,
}

impl<'a> Map<'a> {
    /// The map of a board, or `None` if a side is over [`MAX_DRAWN_SIDE`].
    pub fn new(board: &'a Board) -> Option<Self> {
        if board.width().max(board.height()) > MAX_DRAWN_SIDE {
            return None;
        }
        let (mut starts, mut parts) = (Vec::new(), vec![Role::Mine; board.area()]);
        let game = super::play(board, |clicked, cell| {
            let is_zero = board.is_zero(cell);
            if cell == clicked && is_zero {
                starts.push(cell);
            }
            parts[board.index(cell)] = match (is_zero, cell == clicked) {
                (true, _) => Role::Zero(starts.len() as u32 - 1),
                (false, false) => Role::Rim(starts.len() as u32 - 1),
                (false, true) => Role::Isolated,
            };
        });
        let (total, openings) = (game.count() as u32, starts.len() as u32);
        Some(Self { board, clicks: Clicks { openings, isolated: total - openings }, starts, parts })
    }

    /// The role of a cell, or `None` if it is off the board.
    pub fn role(&self, cell: Cell) -> Option<Role> {
        self.board.contains(cell).then(|| self.part(cell))
    }

    /// The count that the roles add up to.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    pub(super) fn part(&self, cell: Cell) -> Role {
        self.parts[self.board.index(cell)]
    }

    /// Whether the cell is on the rim of more than one opening.
    pub(super) fn is_shared(&self, cell: Cell) -> bool {
        let Role::Rim(first) = self.part(cell) else { return false };
        self.board
            .neighbours(cell)
            .any(|other| matches!(self.part(other), Role::Zero(opening) if opening != first))
    }

    /// Gives each opening one of `choices` labels in turn, passing over those of its neighbours.
    pub fn labels(&self, choices: usize) -> Vec<usize> {
        let choices = choices.max(1);
        let mut earlier_neighbours = vec![Vec::new(); self.starts.len()];
        for cell in self.board.cells() {
            let Some(opening) = self.part(cell).opening() else { continue };
            let touched =
                self.board.neighbours(cell).filter_map(|other| self.part(other).opening());
            earlier_neighbours[opening].extend(touched.filter(|&other| other < opening));
        }
        let mut labels: Vec<usize> = Vec::new();
        for (opening, neighbours) in earlier_neighbours.iter().enumerate() {
            let mut turns = (opening..opening.saturating_add(choices)).map(|turn| turn % choices);
            let free = turns.find(|&label| neighbours.iter().all(|&other| labels[other] != label));
            labels.push(free.unwrap_or(opening % choices));
        }
        labels
    }
}
