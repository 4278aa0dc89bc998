//! Stands in for each subcommand that a build of the solver alone does not have.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Args;

use super::Outcome;
use crate::words::{errors, help};

#[derive(Debug, Args)]
#[command(about = help::left_out(), disable_help_flag = true)]
pub struct Arguments {
    #[arg(allow_hyphen_values = true, hide = true)]
    ignored: Vec<OsString>,
}

pub fn run(_: &Arguments) -> Result<Outcome> {
    bail!(errors::left_out())
}
