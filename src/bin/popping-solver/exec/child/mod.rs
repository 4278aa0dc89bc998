//! A program that has been started, with all that it starts in turn. Dropping it kills them all.

#[cfg(unix)]
pub mod keeper;
#[cfg(unix)]
pub mod pausing;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::Child;
#[cfg(windows)]
pub use windows::Child;
