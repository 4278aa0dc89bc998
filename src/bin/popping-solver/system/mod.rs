//! What every command needs of the machine: the console, the user's files, and interrupts.

pub mod console;
pub mod deadline;
pub mod files;
pub mod folders;
pub mod input;
pub mod interrupt;
pub mod names;
pub mod shell;
pub mod threads;
