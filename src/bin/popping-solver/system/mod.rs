//! What every command needs of the machine: the console, the user's files, and interrupts.

pub mod console;
#[cfg(feature = "cli")]
pub mod deadline;
pub mod files;
#[cfg(feature = "cli")]
pub mod folders;
pub mod input;
#[cfg(feature = "cli")]
pub mod interrupt;
#[cfg(feature = "cli")]
pub mod names;
pub mod shell;
#[cfg(feature = "cli")]
pub mod threads;
