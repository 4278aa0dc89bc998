//! What every command needs of the machine: the console, the user's files, and interrupts.

pub mod bar;
pub mod board_file;
pub mod console;
#[cfg(feature = "cli")]
pub mod deadline;
pub mod files;
#[cfg(feature = "cli")]
pub mod folders;
pub mod input;
pub mod interrupt;
pub mod names;
pub mod shell;
#[cfg(feature = "cli")]
pub mod suspension;
#[cfg(feature = "cli")]
pub mod threads;
