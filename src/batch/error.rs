//! What can go wrong in a job.

use std::io;

use crate::ReadError;

/// Why an input was not solved to its end.
#[derive(Debug)]
#[non_exhaustive]
pub enum SolveError {
    /// The input is faulty, or could not be read.
    Read(ReadError),
    /// The answers could not be written.
    Write(io::Error),
}

impl std::error::Error for SolveError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Read(error) => error.source(),
            Self::Write(error) => Some(error),
        }
    }
}

impl From<ReadError> for SolveError {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}
