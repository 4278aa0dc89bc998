//! The inputs that are compared.

use std::io::Write;

use popping_solver::generate::{self, Generator, Pattern, Recipe, Sizes};
use popping_solver::{Board, Cell, Size};

const JUDGE: &[f64] = &[0.17, 0.22, 0.28, 0.34];
const MIXED: &[f64] = &[0.01, 0.05, 0.10, 0.15, 0.20, 0.30, 0.50];

#[derive(Clone, Copy)]
pub enum Mines {
    /// The boards take turns among these densities.
    Random(&'static [f64]),
    Pattern(Pattern),
    Where(fn(Cell) -> bool),
    /// 99 of them, on 16×30 whatever the side.
    Expert,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Clean,
    Piped,
    /// Piped, with one board of 300×300 a quarter of the way in.
    Uneven,
    Crlf,
    Spaced,
    Utf16,
}

#[derive(Clone, Copy)]
pub struct Workload {
    pub name: &'static str,
    pub cases: usize,
    pub side: usize,
    pub mines: Mines,
    pub form: Form,
    /// Whether OpenCV runs on it too.
    pub with_peer: bool,
}

pub fn all() -> Vec<Workload> {
    let random = |name, cases, side, densities| Workload {
        name,
        cases,
        side,
        mines: Mines::Random(densities),
        form: Form::Clean,
        with_peer: true,
    };
    let mixed = random("mixed", 2000, 300, MIXED);
    let shape = |name, mines| Workload { name, mines, with_peer: false, ..mixed };
    let form = |name, cases, form| Workload { name, cases, form, with_peer: false, ..mixed };
    let mut all = vec![
        random("judge-like", 2000, 300, JUDGE),
        mixed,
        random("worst-density", 2000, 300, &[0.08]),
        random("one-submission", 20, 300, JUDGE),
        random("tiny-boards", 500_000, 9, &[10.0 / 81.0]),
        random("one-huge-board", 1, 14_000, &[0.08]),
        Workload { cases: 400_000, ..shape("expert-boards", Mines::Expert) },
        form("mixed-piped", 2000, Form::Piped),
        Workload {
            form: Form::Uneven,
            with_peer: false,
            ..random("uneven-piped", 500_000, 9, &[10.0 / 81.0])
        },
        form("mixed-crlf", 2000, Form::Crlf),
        form("mixed-spaced", 1000, Form::Spaced),
        form("mixed-utf16", 1000, Form::Utf16),
        shape("stripes-down", Mines::Where(|cell| cell.col % 4 == 2)),
        shape("stripes-across", Mines::Where(|cell| cell.row % 4 == 2)),
    ];
    let patterns = Pattern::ALL.iter().filter(|&&pattern| pattern != Pattern::Random);
    all.extend(patterns.map(|&pattern| shape(pattern.name(), Mines::Pattern(pattern))));
    all
}

impl Workload {
    pub fn board(&self, case: usize) -> Board {
        let (pattern, density) = match self.mines {
            Mines::Random(densities) => (Pattern::Random, densities[case % densities.len()]),
            Mines::Pattern(pattern) => (pattern, 0.0),
            Mines::Expert => {
                let sizes = Sizes::Fixed(Size { rows: 16, cols: 30 });
                let recipe = Recipe { sizes, mines: generate::Mines::Exactly(99) };
                return first_board(Generator::of(recipe, case as u64));
            }
            Mines::Where(is_mine) => {
                return Board::from_fn(self.side, self.side, is_mine).expect("a valid size");
            }
        };
        let side =
            if self.form == Form::Uneven && case == self.cases / 4 { 300 } else { self.side };
        first_board(Generator::new(pattern, side..=side, density..=density, case as u64))
    }

    pub fn write(&self, text: &str, out: &mut impl Write) -> std::io::Result<()> {
        match self.form {
            Form::Clean | Form::Piped | Form::Uneven => out.write_all(text.as_bytes()),
            Form::Crlf => out.write_all(text.replace('\n', "\r\n").as_bytes()),
            Form::Spaced => out.write_all(text.replace('.', ". ").replace('*', "* ").as_bytes()),
            Form::Utf16 => {
                out.write_all(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)))
            }
        }
    }
}

fn first_board(generator: Result<Generator, generate::RecipeError>) -> Board {
    generator.expect("valid settings").next().expect("a generator never ends")
}
