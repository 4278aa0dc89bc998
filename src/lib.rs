//! The fewest clicks that open every safe cell of a Minesweeper board: SW Expert Academy problem
//! 1868, and the number that players call 3BV.
//!
//! ```
//! use popping_solver::{Counter, Reader, Solver};
//!
//! let input = "1\n4\n....\n..*.\n....\n....\n";
//!
//! // Just the numbers...
//! assert_eq!(popping_solver::solve(input)?, [4]);
//!
//! // ...the judge's lines, from any stream...
//! let mut answers = Vec::new();
//! Solver::new().solve(input.as_bytes(), &mut answers)?;
//! assert_eq!(answers, b"#1 4\n");
//!
//! // ...or board by board.
//! let mut counter = Counter::new();
//! for board in Reader::new(input.as_bytes()) {
//!     let clicks = counter.count(&board?);
//!     assert_eq!((clicks.openings, clicks.isolated), (1, 3));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To learn the problem, read [`count_plain`] first. The library never prints and never exits.
//! It returns data, and [`words`] puts that into English or Korean.
//!
//! The default features are only for the program. To use the library, switch them off.

/// So that the README's example is tested.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

// What is hidden from the docs is for our own program and page. Any release may change it.
mod batch;
mod board;
mod count;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod generate;
mod grid;
mod input;
pub mod judge;
mod output;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod stats;
mod steps;
#[cfg(test)]
mod testing;
#[doc(hidden)]
pub mod text;
pub mod words;

pub use batch::{SolveError, Solver, solve};
pub use board::{Board, Cell, MAX_SIDE};
pub use count::{Clicks, Counter, plain::count_plain};
pub use input::{FaultKind, ReadError, Reader, Skipped, SyntaxError};
pub use output::Format;
#[doc(hidden)]
pub use {batch::Inputs, board::Size, output::input_text};
