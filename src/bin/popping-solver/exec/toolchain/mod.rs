//! Compilers and interpreters. Each is looked for once, and then builds any number of sources.
//!
//! A copy of the source is built in a scratch folder. Where the source opens a file, the copy opens
//! one of ours, and nothing that is changed moves a line.

mod c;
mod java;
mod places;
mod python;
mod tool;
mod warm_javac;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::built::Build;
use super::runner::Runner;
use super::scratch::Scratch;
use crate::source::{Language, Source};
use crate::system::console::shown;
use crate::system::{interrupt, shell};
use crate::words::errors;

#[derive(Default)]
pub struct Toolchains {
    /// The one that the user named.
    chosen: Option<PathBuf>,
    jdk: OnceLock<Option<java::Jdk>>,
    pythons: OnceLock<python::Interpreters>,
    cpp: OnceLock<Option<c::Compiler>>,
    c: OnceLock<Option<c::Compiler>>,
}

impl Toolchains {
    pub fn new(chosen: Option<&Path>) -> Self {
        Self { chosen: chosen.map(Path::to_owned), ..Self::default() }
    }

    /// An error means that the fault is not the source's.
    pub fn build(&self, runner: &Runner, source: &Source, stack: u64) -> Result<Build> {
        // No tool can be asked without a temporary folder, and that is not the tool's fault.
        let folder = Scratch::new()?;
        let language = source.language();
        let candidates = || places::candidates(language, self.chosen.as_deref());
        let first = match language {
            Language::Java => {
                let find = || candidates().find_map(|path| java::Jdk::at(runner, path));
                let jdk = self.jdk.get_or_init(find).as_ref();
                jdk.map(|jdk| jdk.build(runner, folder, source)).transpose()?
            }
            Language::Python => {
                let pythons =
                    self.pythons.get_or_init(|| python::Interpreters::among(candidates()));
                pythons.build(runner, folder, source)?
            }
            Language::Cpp | Language::C => {
                let found = if language == Language::C { &self.c } else { &self.cpp };
                let find = || candidates().find_map(|path| c::Compiler::at(runner, path));
                let compiler = found.get_or_init(find).as_ref();
                compiler
                    .map(|compiler| compiler.build(runner, folder, source, stack))
                    .transpose()?
            }
        };
        interrupt::check()?;
        Ok(Build::new(runner, source, first.ok_or_else(|| anyhow!(self.lacks(language)))?))
    }

    fn lacks(&self, language: Language) -> String {
        let install = match (&self.chosen, language) {
            (Some(path), _) => return errors::bad_toolchain(&shown(path)),
            (_, Language::Java) => errors::no_java(),
            (_, Language::Python) => errors::no_python(),
            (_, Language::Cpp | Language::C) => {
                let install = errors::no_c_compiler(&places::names(language).join(", "));
                format!("{install}\n{}", errors::hint_own_build(&shell::own_command()))
            }
        };
        format!("{install}\n{}", errors::hint_page())
    }
}
