//! Building and running other people's programs. It knows no verdict and no report.
//!
//! Every run has its own limits, folder and clean-up, so any number can go on at once.

mod built;
mod capture;
mod child;
mod command;
mod guard;
mod launcher;
mod memory;
mod process;
mod scratch;
mod toolchain;
mod trials;

pub use built::{Built, Counts};
#[cfg(unix)]
pub use child::keeper;
pub use command::UserCommand;
pub use guard::Guard;
pub use launcher::ProbeLimits;
pub use process::{Exit, Finished, Limits, MIB};
pub use toolchain::Toolchains;
pub use trials::{Allowance, Trial};
