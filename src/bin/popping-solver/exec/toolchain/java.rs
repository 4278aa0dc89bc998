//! Java. The judge has OpenJDK 8, and runs the class `Solution` from a file without a package.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use popping_solver::judge::{Concern, Warning};
use popping_solver::text::escape;

use super::tool::{self, ToolOutput, lines_after};
use super::warm_javac::WarmCompilers;
use crate::exec::launcher::{Compiled, Diagnostic, Extras, FirstBuild, Launcher};
use crate::exec::runner::{Limits, MIB, Runner};
use crate::exec::scratch::Scratch;
use crate::source::edit::apply;
use crate::source::{Source, cuts, java};
use crate::system::console::shown;
use crate::words::reports;

/// Where the launcher leaves the most heap that was in use.
const PEAK_FILE: &str = "popping-peak.txt";
/// New objects live here, on top of the limit. It is small, so that garbage hardly counts.
const NURSERY: u64 = 8 * MIB;
/// What the JVM may take for itself.
const OVERHEAD: u64 = 512 * MIB;
/// Whatever the system's language and code page, we must be able to read what is said.
const PLAIN_TEXT: [&str; 4] = [
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
const QUICK_START: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m"];
/// Each trial loads the classes anew, and runs them only briefly.
const QUICK_LOADING: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:TieredStopAtLevel=1",
];
/// A run's own folder has its input, and the one above has the classes.
const CLASS_PATH: &str = if cfg!(windows) { ".;.." } else { ".:.." };

#[derive(Clone)]
pub(super) struct Jdk {
    javac: PathBuf,
    java: PathBuf,
    version: String,
}

/// How a source is built.
#[derive(Clone)]
struct Recipe {
    jdk: Jdk,
    is_for_java_8: bool,
    /// Whether classes in the files beside it are taken in.
    has_other_files: bool,
    compilers: Arc<WarmCompilers>,
}

struct Program {
    /// It lies in the recipe's, and so has to go first.
    folder: Scratch,
    recipe: Recipe,
    main_class: String,
    is_bare: bool,
    /// The user's file, as harmless text.
    name: String,
    /// The copies' file names and ASCII names, and what they stand for. The longest come first.
    masks: Vec<(String, String)>,
}

impl Jdk {
    pub(super) fn at(runner: &Runner, found: PathBuf) -> Option<Self> {
        // The `java` on the path may be an older runtime than the compiler's own.
        let real = if cfg!(unix) { found.canonicalize().unwrap_or(found) } else { found };
        let sibling = |name| which::which(Path::with_file_name(&real, name)).ok();
        let javac = sibling("javac")?;
        let java = sibling("java")?;
        let mut command = Command::new(&javac);
        command.args(QUICK_START.map(|option| format!("-J{option}"))).arg("-version");
        let version = escape(
            tool::ask(runner, command)?.lines().find_map(|line| line.strip_prefix("javac "))?,
        );
        Some(Self { javac, java, version })
    }

    pub(super) fn build(
        &self,
        runner: &Runner,
        home: Scratch,
        source: &Source,
    ) -> io::Result<FirstBuild> {
        let is_newer = !self.version.starts_with("1.");
        let mut warnings = java::adapt(&source.syntax).warnings;
        let mut recipe = Recipe {
            jdk: self.clone(),
            is_for_java_8: is_newer,
            has_other_files: false,
            compilers: Arc::new(WarmCompilers::new(home)),
        };
        let mut result = recipe.compile(runner, source, Extras::default(), None)?;

        // A file beside it may as well be another exercise, so it is used only if it is needed.
        let lacks_class = |errors: &Vec<Diagnostic>| {
            errors.iter().any(|error| {
                error.message.contains("cannot find symbol")
                    || error.message.contains("does not exist")
            })
        };
        let needed = java::classes_beside(source);
        if result.as_ref().is_err_and(lacks_class) && !needed.is_empty() {
            recipe.has_other_files = true;
            result = recipe.compile(runner, source, Extras::default(), None)?;
            warnings.extend(
                needed.into_iter().map(|(line, other)| Concern::OtherFile(other.name).at(line)),
            );
        }
        if let Some(Diagnostic { line, message }) =
            result.as_ref().err().and_then(|errors| errors.first()).cloned()
            && is_newer
        {
            recipe.is_for_java_8 = false;
            result = recipe.compile(runner, source, Extras::default(), None)?;
            // Without a line, it is this compiler that no longer knows Java 8. It also hides the
            // internal packages, which a real Java 8 has.
            let is_internal = message.strip_prefix("package ").is_some_and(java::is_internal);
            if result.is_ok() && line.is_some() && !is_internal {
                warnings.push(Warning {
                    concern: Concern::NewerLanguage { judges: "Java 8", cause: message },
                    line,
                });
            }
        }
        let toolchain = format!("javac {} ({})", self.version, shown(&self.javac));
        Ok(FirstBuild { toolchain, warnings, notes: Vec::new(), result })
    }
}

impl Recipe {
    /// `earlier` is the folder of an earlier build, if there is one.
    fn compile(
        &self,
        runner: &Runner,
        source: &Source,
        extras: Extras,
        earlier: Option<&Scratch>,
    ) -> io::Result<Compiled> {
        let others = if self.has_other_files { source.companions() } else { Vec::new() };
        let folder = self.compilers.home.subfolder()?;
        let mut files = Vec::new();
        let mut masks = BTreeMap::new();
        for part in [source].into_iter().chain(&others) {
            let file = format!("{}.java", java::outline(&part.syntax).file_stem);
            // Both wrap calls, and one may lie inside the other, so they take a pass each.
            let cut = extras.cuts.then(|| part.variant(&cuts::java::of(&part.syntax).edits));
            let cut = cut.as_ref().unwrap_or(part);
            let edits = if extras.is_bare { Vec::new() } else { java::adapt(&cut.syntax).edits };
            folder.write(&file, apply(cut.text(), &edits))?;
            masks.extend(java::spelled_out(&part.syntax));
            masks.insert(file.clone(), part.name.clone());
            files.push(file);
        }
        let own_file = files[0].clone();
        for &(name, text) in support_files(extras) {
            folder.write(name, text)?;
            files.push(name.into());
        }

        let warm = earlier.map(|earlier| self.compile_warm(runner, earlier, &folder, &files));
        let warm = warm.transpose()?.flatten();
        let output = warm.map_or_else(|| self.compile_cold(runner, &folder, &files), Ok)?;

        let mut masks = Vec::from_iter(masks);
        masks.sort_by_key(|(mask, _)| std::cmp::Reverse(mask.len()));
        let main_class = java::outline(&source.syntax).main_class;
        let has_main = main_class.is_some();
        let main_class = main_class.unwrap_or_default();
        let program = Program {
            recipe: self.clone(),
            folder,
            main_class,
            name: source.name.clone(),
            masks,
            is_bare: extras.is_bare,
        };
        let unmasked =
            |error: Diagnostic| Diagnostic { message: program.unmask(&error.message), ..error };
        Ok(match (output.is_success, has_main) {
            (true, true) => Ok(Box::new(program)),
            (true, false) => Err(vec![Diagnostic { line: None, message: reports::no_main() }]),
            (false, _) => Err(output.errors(&own_file).into_iter().map(unmasked).collect()),
        })
    }

    /// javac's arguments for the files in a folder.
    fn arguments(&self, folder: &str, files: &[String]) -> Vec<String> {
        let mut options = vec!["-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "99999"];
        options.extend(["-cp", folder, "-d", folder]);
        if self.is_for_java_8 {
            options.extend(["--release", "8"]);
        }
        let paths = files.iter().map(|file| format!("{folder}/{file}"));
        options.into_iter().map(String::from).chain(paths).collect()
    }

    fn compile_cold(
        &self,
        runner: &Runner,
        folder: &Scratch,
        files: &[String],
    ) -> io::Result<ToolOutput> {
        let mut command = Command::new(&self.jdk.javac);
        command.args(PLAIN_TEXT.iter().chain(&QUICK_START).map(|option| format!("-J{option}")));
        command.args(self.arguments(".", files));
        tool::build(runner, folder, command)
    }

    /// The compiler's own class is in every earlier build.
    fn compile_warm(
        &self,
        runner: &Runner,
        earlier: &Scratch,
        folder: &Scratch,
        files: &[String],
    ) -> io::Result<Option<ToolOutput>> {
        let mut start = Command::new(&self.jdk.java);
        start.args(PLAIN_TEXT).args(QUICK_START).args(["-cp", earlier.name(), "popping.Compiler"]);
        self.compilers.run(runner, start, folder, &self.arguments(folder.name(), files))
    }
}

fn support_files(extras: Extras) -> &'static [(&'static str, &'static str)] {
    const ALL: [(&str, &str); 6] = [
        ("popping/Compiler.java", include_str!("Compiler.java")),
        ("popping/Launcher.java", include_str!("Launcher.java")),
        ("popping/RunFiles.java", include_str!("RunFiles.java")),
        ("popping/Cut.java", include_str!("Cut.java")),
        ("popping/Probe.java", include_str!("Probe.java")),
        ("popping/Trials.java", include_str!("Trials.java")),
    ];
    match extras {
        Extras { is_bare: true, .. } => &[],
        Extras { probes: true, .. } => &ALL,
        Extras { cuts: true, .. } => &ALL[..4],
        Extras { .. } => &ALL[..3],
    }
}

impl Program {
    fn virtual_machine(&self, limits: &mut Limits) -> Command {
        let stack = limits.stack.take().unwrap_or(MIB);
        let heap = limits.memory.unwrap_or(OVERHEAD);
        limits.memory = Some(heap + stack + OVERHEAD);
        let sizes = [
            ("ss", stack.clamp(MIB / 4, 1024 * MIB)),
            ("mn", NURSERY),
            ("ms", NURSERY + heap.min(16 * MIB)),
            ("mx", NURSERY + heap),
        ];
        let sizes = sizes.map(|(name, bytes)| format!("-X{name}{}k", bytes / 1024));
        let mut command = Command::new(&self.recipe.jdk.java);
        command.args(sizes).arg("-Djava.io.tmpdir=.");
        command.args(PLAIN_TEXT).args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", CLASS_PATH]);
        command
    }
}

impl Launcher for Program {
    fn folder(&self) -> &Scratch {
        &self.folder
    }

    fn rebuild(&self, runner: &Runner, source: &Source, extras: Extras) -> io::Result<Compiled> {
        self.recipe.compile(runner, source, extras, Some(&self.folder))
    }

    fn command(&self, _: &Runner, limits: &mut Limits) -> io::Result<Command> {
        let mut command = self.virtual_machine(limits);
        match self.is_bare {
            true => command.arg("Solution"),
            false => command.args(["popping.Launcher", &self.main_class, PEAK_FILE]),
        };
        Ok(command)
    }

    fn trials_command(&self, _: &Runner, limits: &mut Limits) -> io::Result<Command> {
        let mut command = self.virtual_machine(limits);
        command.args(QUICK_LOADING).args(["popping.Trials", &self.main_class]);
        Ok(command)
    }

    fn unmask(&self, text: &str) -> String {
        let is_ours = |line: &&str| {
            line.starts_with("\tat ")
                && ["popping.Launcher", "reflect."].iter().any(|frame| line.contains(frame))
        };
        let text: String = text.split_inclusive('\n').filter(|line| !is_ours(line)).collect();
        self.masks.iter().fold(text, |text, (mask, name)| text.replace(mask, name))
    }

    fn lines_in(&self, report: &str) -> Vec<usize> {
        lines_after(report, &format!("({}:", self.name)).collect()
    }

    fn out_of_memory_sign(&self) -> &'static str {
        "java.lang.OutOfMemoryError"
    }

    fn counted_memory(&self, folder: &Scratch, _: Option<u64>) -> Option<u64> {
        folder.read(PEAK_FILE)?.parse().ok()
    }
}
