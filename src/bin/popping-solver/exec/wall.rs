//! The wall round whatever comes from a source file: it can write only in its own folder, and opens
//! no TCP connection. Linux builds it with Landlock, which takes no rights. Other systems have none.

#[cfg(target_os = "linux")]
pub use linux::{enclose, exists};

#[cfg(not(target_os = "linux"))]
pub fn exists() -> bool {
    false
}

#[cfg(target_os = "linux")]
mod linux {
    use std::error::Error;
    use std::path::Path;
    use std::sync::LazyLock;

    use landlock::{ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Scope};
    use landlock::{PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr};

    /// The first version that can forbid every change to a file's content: that of Linux 6.2.
    const FILES: ABI = ABI::V3;
    /// This one has TCP too, from Linux 6.7, and signals, from 6.12.
    const ALL: ABI = ABI::V6;

    /// Whether the wall keeps files safe here. An older Linux gets as much of it as it has.
    pub fn exists() -> bool {
        static EXISTS: LazyLock<bool> = LazyLock::new(|| {
            let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            strict.handle_access(AccessFs::from_write(FILES)).and_then(Ruleset::create).is_ok()
        });
        *EXISTS && !is_off_for_test()
    }

    /// The tests have to show what holds on the other systems. A release build cannot be told so.
    fn is_off_for_test() -> bool {
        cfg!(debug_assertions) && std::env::var_os("POPPING_TEST_NO_WALL").is_some()
    }

    /// Puts the wall round this thread, and all that it starts from now on.
    pub fn enclose(folder: &Path) -> Result<(), Box<dyn Error>> {
        if is_off_for_test() {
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
