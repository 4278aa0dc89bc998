//! A folder of our own, which goes when it is dropped.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use crate::system::console::shown;
use crate::words::errors;

/// The kind of the errors that say what is wrong with the temporary folder.
pub(super) const UNUSABLE: io::ErrorKind = io::ErrorKind::StorageFull;
/// How the C library and Windows say it.
const FULL_DISK_SIGNS: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

/// A command that runs in one should name files by relative paths: many tools cannot take Hangul,
/// which a Windows user's temporary folder often has.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        tempfile::Builder::new().prefix("popping-").tempdir().map(Self).map_err(unusable)
    }

    pub fn subfolder(&self) -> io::Result<Self> {
        tempfile::Builder::new().prefix("run-").tempdir_in(self.path()).map(Self).map_err(unusable)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The last part of its path, which is plain ASCII.
    pub fn name(&self) -> &str {
        self.path().file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.path().join(name);
        if let Some(folder) = path.parent().filter(|folder| *folder != self.path()) {
            fs::create_dir_all(folder).map_err(unusable)?;
        }
        fs::write(path, content).map_err(unusable)
    }

    /// Fails if the disk is full, which a process that has failed here may have `said`. A compiler
    /// removes its temporary files before it ends, so that there may be some room again.
    pub fn check_room(&self, said: &str) -> io::Result<()> {
        if let Some(sign) = FULL_DISK_SIGNS.iter().find(|sign| said.contains(*sign)) {
            return Err(unusable(io::Error::other(*sign)));
        }
        self.write("popping-room", [0; 16 * 1024])
    }

    pub fn read(&self, name: &str) -> Option<String> {
        let bytes = fs::read(self.path().join(name)).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}

pub(super) fn unusable(error: io::Error) -> io::Error {
    let message = errors::cannot_use_scratch(&shown(&std::env::temp_dir()), error);
    io::Error::new(UNUSABLE, message)
}

/// For a program of our own making that the system would not start.
pub(super) fn not_executable() -> io::Error {
    io::Error::new(UNUSABLE, errors::cannot_run_in_scratch(&shown(&std::env::temp_dir())))
}
