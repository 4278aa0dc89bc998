//! The wall round whatever comes from a source file: it can write only in its own folder, and opens
//! no TCP connection. Linux builds it with Landlock, which takes no rights. Other systems have none.

#[cfg(target_os = "linux")]
pub use linux::{enclose, strength};

/// How much of the wall this system has.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub enum Strength {
    /// Not Linux, or a Linux without Landlock, or one in which it is switched off.
    None,
    /// Linux 5.13 to 6.1 stops a program, but cannot keep it from emptying a file.
    Partial,
    Full,
}

#[cfg(not(target_os = "linux"))]
pub fn strength() -> Strength {
    Strength::None
}

pub fn keeps_files_safe() -> bool {
    strength() == Strength::Full
}

#[cfg(target_os = "linux")]
mod linux {
    use std::error::Error;
    use std::path::Path;
    use std::sync::LazyLock;

    use landlock::{ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Scope};
    use landlock::{PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr};

    use super::Strength;

    /// The first version that can forbid every change to a file's content: that of Linux 6.2.
    const FILES: ABI = ABI::V3;
    /// This one has TCP too, from Linux 6.7, and signals, from 6.12.
    const ALL: ABI = ABI::V6;

    pub fn strength() -> Strength {
        static OF_SYSTEM: LazyLock<Strength> = LazyLock::new(|| match (has(FILES), has(ABI::V1)) {
            (true, _) => Strength::Full,
            (false, true) => Strength::Partial,
            (false, false) => Strength::None,
        });
        strength_for_test().unwrap_or(*OF_SYSTEM)
    }

    fn has(version: ABI) -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::from_write(version)).and_then(Ruleset::create).is_ok()
    }

    /// The tests have to show what holds on the other systems. A release build cannot be told so.
    fn strength_for_test() -> Option<Strength> {
        if !cfg!(debug_assertions) {
            return None;
        }
        let asked = std::env::var("POPPING_TEST_WALL").ok()?;
        Some(if asked == "partial" { Strength::Partial } else { Strength::None })
    }

    /// Puts the wall round this thread, and all that it starts from now on.
    pub fn enclose(folder: &Path) -> Result<(), Box<dyn Error>> {
        if strength_for_test() == Some(Strength::None) {
            return Ok(());
        }
        let writing = AccessFs::from_write(FILES);
        let in_folder = writing & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(ALL))?
            .scope(Scope::Signal)?
            .create()?
            .add_rule(PathBeneath::new(PathFd::new(folder)?, in_folder))?
            .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile))?
            .restrict_self()?;
        Ok(())
    }
}
