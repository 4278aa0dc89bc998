//! Building and running other people's programs. It knows no verdict and no report.
//!
//! Every process starts in `runner.rs`, with its own limits, folder and clean-up, so any number can go
//! on at once. Three things keep the user's files safe:
//!
//! ```text
//! wall.rs    on Linux, the system forbids a source's code to write outside its folder
//! cuts.rs    everywhere, an edited copy has lost its calls that could
//! guard.rs   without a wall, inputs and expected answers that change are put back
//! ```

mod built;
mod capture;
mod child;
mod command;
mod cuts;
#[cfg(target_os = "linux")]
mod family;
mod gauge;
mod guard;
mod idleness;
mod launcher;
mod listing;
mod runner;
mod scratch;
mod toolchain;
mod trials;
pub mod wall;
mod written;

pub use built::{Built, Counts, NotBuilt};
#[cfg(unix)]
pub use child::{keeper, pausing::pause_during};
pub use command::UserCommand;
pub use guard::{Guard, Restored};
pub use launcher::ProbeLimits;
pub use runner::{Limits, MIB, RUN_COST, Runner};
pub use toolchain::Toolchains;
pub use trials::{Allowance, Trial};
