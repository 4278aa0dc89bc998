//! C and C++. The judge has GCC 10, and builds C++14.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, io};

use popping_solver::judge::{Concern, Note, Warning};
use popping_solver::text::escape;

use super::tool::{self, ToolOutput, lines_after};
use crate::exec::launcher::{Compiled, Diagnostic, Extras, FirstBuild, Launcher};
use crate::exec::runner::{Limits, MIB, Runner};
use crate::exec::scratch::Scratch;
use crate::source::edit::{Edit, apply};
use crate::source::{Language, Source, c, cuts};
use crate::system::console::shown;
use crate::words::errors;

const OPTIMISED: &[&str] = &["-O2", "-Wreturn-type"];
/// A trap needs no library, so it works on MinGW too. It does not say where it was, though.
const TRAPS: &[&str] = &[
    "-w",
    "-fsanitize=bounds,return",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
];
/// All that is left for a compiler as old as Dev-C++'s GCC 4.9.
const NO_SANITIZER: &[&str] = &["-w", "-D_GLIBCXX_ASSERTIONS"];
/// The builds with checks, best first.
const CHECKED: [&[&str]; 3] = [
    &[
        "-g",
        "-w",
        "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ],
    TRAPS,
    NO_SANITIZER,
];
const WITH_PROBES: &[&str] = &["-include", "popping-probe.h"];
/// What GCC 10 only warns of, and later compilers or Clang refuse. An unknown `-Wno-` is ignored.
const LENIENT_C: &[&str] = &[
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];
const LENIENT_CLANG_CPP: &[&str] = &["-Wno-c++11-narrowing", "-Wno-register"];
/// A header, and those that bring it along in GCC 10's library and no longer do in GCC 16's.
const BROUGHT_ALONG: [(&str, &str); 5] = [
    ("cstdint", "<iostream> <string> <sstream> <fstream> <iomanip> <bitset> <memory> <regex>"),
    ("limits", "<algorithm> <unordered_map> <unordered_set> <regex>"),
    ("utility", "<algorithm> <map> <tuple> <array> <functional> <memory> <iomanip>"),
    ("cstring", "<regex>"),
    ("cassert", "stdc++.h>"),
];
/// The warnings that all but prove a crash. They stand in where no sanitizer names a line.
const PROOFS: &[&str] = &[
    "-O2",
    "-Werror=array-bounds",
    "-Werror=return-type",
    "-Werror=aggressive-loop-optimizations",
    "-c",
    "-oproofs",
];
/// How GCC and Clang say that a function can end without its value.
const NO_RETURN: [&str; 4] =
    ["no return statement", "control reaches end", "does not return a value", "control may reach"];
/// Clang's library lacks `<bits/stdc++.h>`, which the judge's has.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque fstream \
    functional iomanip iostream list map numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";

#[derive(Clone)]
pub(super) struct Compiler {
    path: PathBuf,
    version: String,
}

/// How a source is built.
#[derive(Clone)]
struct Recipe {
    compiler: Compiler,
    standard: &'static str,
    stack: u64,
    /// With these, this compiler takes what the judge's does.
    leniency: Vec<&'static str>,
    /// Set once the compiler has refused [`TRAPS`].
    lacks_sanitizers: Arc<AtomicBool>,
}

struct Program {
    recipe: Recipe,
    folder: Scratch,
    extras: Extras,
    /// The user's files to compile. The first is the source itself.
    units: Vec<String>,
    /// Ours. They are linked first, since macOS runs constructors in that order.
    support: Vec<String>,
    /// For a copy that has cuts: what stands in for them.
    stand_ins: Vec<String>,
    /// The names of the copies, and what they stand for. The first is the user's own.
    masks: Vec<(String, String)>,
    /// The programs that have been built, or could not be, by name.
    builds: Mutex<HashMap<String, bool>>,
}

impl Compiler {
    pub(super) fn at(runner: &Runner, path: PathBuf) -> Option<Self> {
        let mut command = Command::new(&path);
        add_to_path(command.arg("--version"), &path);
        let version = tool::ask(runner, command)?;
        ["Free Software", "clang"]
            .iter()
            .any(|sign| version.contains(sign))
            .then_some(Self { path, version })
    }

    fn leniency(&self, source: &Source) -> Vec<&'static str> {
        if source.language() == Language::C {
            return LENIENT_C.to_vec();
        }
        let has_any = |headers: &str| headers.split(' ').any(|one| source.text().contains(one));
        let brought = BROUGHT_ALONG.iter().filter(|(_, bringers)| has_any(bringers));
        let mut options = Vec::from_iter(brought.flat_map(|&(header, _)| ["-include", header]));
        if self.version.contains("clang") {
            options.extend(LENIENT_CLANG_CPP);
        }
        options
    }

    pub(super) fn build(
        &self,
        runner: &Runner,
        folder: Scratch,
        source: &Source,
        stack: u64,
    ) -> io::Result<FirstBuild> {
        let (judges, standards) = match source.language() {
            Language::C => ("C11", &["-std=gnu11", "-std=gnu2x"][..]),
            _ => ("C++14", &["-std=gnu++14", "-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b"][..]),
        };
        let recipe = Recipe {
            compiler: self.clone(),
            standard: standards[0],
            stack,
            leniency: self.leniency(source),
            lacks_sanitizers: Arc::default(),
        };
        let (mut program, mut warnings) =
            Program::lay_out(recipe, folder, source, Extras::default())?;
        program.drop_inactive(runner, source, &mut warnings)?;

        let mut output = program.compile_usual(runner)?;
        let judges_error = program.errors(&output).into_iter().next();
        for &standard in &standards[1..] {
            if output.is_success {
                break;
            }
            program.recipe.standard = standard;
            let newer = program.compile_usual(runner)?;
            let first_line = |output| program.errors(output).first().and_then(|error| error.line);
            if newer.is_success
                && let Some(Diagnostic { line, message }) = judges_error.clone()
            {
                warnings.push(Warning {
                    concern: Concern::NewerLanguage { judges, cause: message },
                    line,
                });
            }
            // The standard that gets furthest is the one that the source is written in.
            if newer.is_success || first_line(&newer) > first_line(&output) {
                output = newer;
            }
        }
        warnings.extend(program.missing_returns(source, &output));
        let is_cpp = !output.is_success && c::looks_like_cpp(&source.syntax);
        let version = escape(self.version.lines().next().unwrap_or_default());
        Ok(FirstBuild {
            toolchain: format!("{version} ({})", shown(&self.path)),
            warnings,
            notes: Vec::from_iter(is_cpp.then_some(Note::CppSavedAsC)),
            result: program.into_result(&output),
        })
    }
}

/// MSYS2's compiler finds its own libraries only on `PATH`, and else fails without a word.
fn add_to_path(command: &mut Command, compiler: &Path) {
    let old = env::var_os("PATH").unwrap_or_default();
    let folders = compiler.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&old));
    command.envs(env::join_paths(folders).map(|path| ("PATH", path)));
}

/// Writes our own headers and units, and returns the names of the units.
fn write_support(folder: &Scratch, ending: &str, extras: Extras) -> io::Result<Vec<String>> {
    for header in c::WINDOWS_HEADERS.into_iter().chain(["popping-conio.h"]) {
        folder.write(&format!("fallback/{header}"), include_str!("console.h"))?;
    }
    let mut support = vec![format!("popping-files.{ending}")];
    // One unit is quicker to build than two.
    folder.write(&support[0], concat!(include_str!("files.c"), include_str!("refusal.c")))?;
    folder.write("files.h", include_str!("files.h"))?;
    if extras.probes {
        support.push(format!("popping-probe.{ending}"));
        folder.write(&support[1], include_str!("probe.c"))?;
        folder.write("popping-probe.h", include_str!("probe.h"))?;
    }
    Ok(support)
}

impl Program {
    /// Writes the copy of the source, and of each file beside it that it includes.
    fn lay_out(
        recipe: Recipe,
        folder: Scratch,
        source: &Source,
        extras: Extras,
    ) -> io::Result<(Self, Vec<Warning>)> {
        let headers = USUAL_HEADERS.split_whitespace().map(|name| format!("#include <{name}>\n"));
        folder.write("fallback/bits/stdc++.h", String::from_iter(headers))?;
        let ending = if source.language() == Language::C { "c" } else { "cpp" };
        let own_copy = format!("popping-solution.{ending}");
        let support =
            if extras.is_bare { Vec::new() } else { write_support(&folder, ending, extras)? };
        let mut program = Self {
            recipe,
            folder,
            extras,
            units: vec![own_copy.clone()],
            support,
            stand_ins: Vec::new(),
            masks: vec![(own_copy.clone(), source.name.clone())],
            builds: Mutex::default(),
        };
        if extras.is_bare {
            program.folder.write(&own_copy, source.text())?;
            return Ok((program, Vec::new()));
        }
        let mut copies = vec![(source.path.clone(), own_copy.clone())];
        let mut waiting = Vec::new();
        let warnings = program.write_copy(source, &own_copy, &mut copies, &mut waiting)?;
        while let Some((other, copy)) = waiting.pop() {
            program.write_copy(&other, &copy, &mut copies, &mut waiting)?;
        }
        program.write_stand_ins(ending)?;
        Ok((program, warnings))
    }

    fn write_stand_ins(&mut self, ending: &str) -> io::Result<()> {
        if self.stand_ins.is_empty() {
            return Ok(());
        }
        self.stand_ins.sort();
        self.stand_ins.dedup();
        let all = self.stand_ins.join("\n");
        self.folder.write("popping-cuts.h", format!("#include \"cut.h\"\n{all}\n"))?;
        self.folder.write("cut.h", include_str!("cut.h"))?;
        let unit = format!("popping-cut.{ending}");
        self.folder.write(&unit, include_str!("cut.c"))?;
        self.support.push(unit);
        Ok(())
    }

    /// The files that it needs get a name in `copies`, and wait their turn.
    fn write_copy(
        &mut self,
        source: &Source,
        copy: &str,
        copies: &mut Vec<(PathBuf, String)>,
        waiting: &mut Vec<(Source, String)>,
    ) -> io::Result<Vec<Warning>> {
        let mut adaptation = c::adapt(&source.syntax);
        let unit_ending = if source.language() == Language::C { "c" } else { "cpp" };
        let mut copy_of = |other: Source, ending: &str| {
            let known = copies
                .iter()
                .find(|(path, _)| same_file::is_same_file(path, &other.path).unwrap_or(false));
            if let Some((_, copy)) = known {
                return Some((copy.clone(), false));
            }
            let copy = format!("popping-other-{}.{ending}", copies.len());
            copies.push((other.path.clone(), copy.clone()));
            self.masks.push((copy.clone(), other.name.clone()));
            (copies.len() <= Source::MOST_COMPANIONS).then(|| {
                waiting.push((other, copy.clone()));
                (copy, true)
            })
        };
        for include in c::own_includes(&source.syntax) {
            let name = include.string().unwrap_or_default();
            let Some((header, _)) = source.beside(name).and_then(|header| copy_of(header, "h"))
            else {
                continue;
            };
            adaptation.edits.push(Edit::replace(include, format!("\"{header}\"")));
            adaptation.warnings.push(Concern::OtherFile(escape(name)).at(include.line()));
            // A header's functions may be in a file of the same name.
            let body =
                source.beside(&Path::new(name).with_extension(unit_ending).to_string_lossy());
            let body = body
                .filter(|body| !body.is_submission())
                .and_then(|body| copy_of(body, unit_ending));
            self.units.extend(body.filter(|&(_, is_new)| is_new).map(|(copy, _)| copy));
        }
        if self.extras.cuts {
            let cuts = cuts::c::of(&source.syntax);
            adaptation.edits.extend(cuts.edits);
            self.stand_ins.extend(cuts.stand_ins);
        }
        self.folder.write(copy, apply(source.text(), &adaptation.edits))?;
        Ok(adaptation.warnings)
    }

    /// Code that `#if` leaves out gets no warning.
    fn drop_inactive(
        &self,
        runner: &Runner,
        source: &Source,
        warnings: &mut Vec<Warning>,
    ) -> io::Result<()> {
        if warnings.is_empty() || !source.text().contains("#if") {
            return Ok(());
        }
        let command = self.invocation(&self.units[..1], &["-E", "-opreprocessed"]);
        tool::build(runner, &self.folder, command)?;
        let Some(kept) = self.folder.read("preprocessed") else { return Ok(()) };
        let active = lines_with_code(&kept, &self.units[0]);
        warnings.retain(|Warning { concern, line }| {
            let text = line.and_then(|line| source.place(line)).map(|place| place.text);
            match concern {
                Concern::OtherFile(_) => kept.contains("popping-other-"),
                Concern::WindowsHeader(name) => kept.contains(name),
                // A macro leaves nothing on its own line, so any use of a file has to do.
                _ if text.is_some_and(|text| text.starts_with('#') || text.ends_with('\\')) => {
                    active.iter().any(|(_, code)| code.contains("popping_"))
                }
                _ => active.iter().any(|(number, _)| Some(*number) == *line),
            }
        });
        Ok(())
    }

    fn missing_returns(&self, source: &Source, output: &ToolOutput) -> Vec<Warning> {
        let mut messages = output.messages("warning", &self.units[0]);
        messages.retain(|warning| NO_RETURN.iter().any(|sign| warning.message.contains(sign)));
        let functions =
            messages.iter().filter_map(|warning| c::function_at(&source.syntax, warning.line?));
        functions.map(|function| c::missing_return(function).at(function.line())).collect()
    }

    fn errors(&self, output: &ToolOutput) -> Vec<Diagnostic> {
        let unmasked =
            |error: Diagnostic| Diagnostic { message: self.unmask(&error.message), ..error };
        let mut errors = output.errors(&self.units[0]);
        if self.extras.probes {
            // GCC puts an error at a macro's definition, but the candidate at fault is where it is used.
            let notes = output.messages("note", &self.units[0]).into_iter();
            errors.extend(notes.filter(|note| note.message.starts_with("in expansion of macro")));
        }
        errors.into_iter().map(unmasked).collect()
    }

    fn into_result(self, output: &ToolOutput) -> Compiled {
        if output.is_success { Ok(Box::new(self)) } else { Err(self.errors(output)) }
    }

    fn invocation(&self, units: &[String], options: &[&str]) -> Command {
        let Recipe { compiler, standard, .. } = &self.recipe;
        let mut command = Command::new(&compiler.path);
        command.args([standard, "-idirafter", "fallback"]).args(&self.recipe.leniency);
        if !self.extras.is_bare {
            command.args(["-include", "files.h"]);
        }
        command.args(units).args(options);
        // Where ccache stands in for the compiler, its cache lies beyond the wall.
        command.env("LC_ALL", "C").env("CCACHE_DISABLE", "1");
        add_to_path(&mut command, &compiler.path);
        command
    }

    fn usual_options(&self) -> Vec<&'static str> {
        let checks = if self.recipe.lacks_sanitizers.load(Relaxed) { NO_SANITIZER } else { TRAPS };
        if self.extras.probes { [checks, WITH_PROBES].concat() } else { OPTIMISED.to_vec() }
    }

    fn compile_usual(&self, runner: &Runner) -> io::Result<ToolOutput> {
        let name = program_name("usual", self.recipe.stack);
        let compile = || self.compile(runner, &name, &self.usual_options(), self.recipe.stack);
        let mut output = compile()?;
        if self.extras.probes && !output.is_success && output.text.contains("-fsanitize") {
            self.recipe.lacks_sanitizers.store(true, Relaxed);
            output = compile()?;
        }
        self.builds.lock().unwrap_or_else(PoisonError::into_inner).insert(name, output.is_success);
        Ok(output)
    }

    fn compile(
        &self,
        runner: &Runner,
        name: &str,
        options: &[&str],
        stack: u64,
    ) -> io::Result<ToolOutput> {
        let mut command = self.invocation(&[&self.support[..], &self.units].concat(), options);
        if !self.stand_ins.is_empty() {
            command.args(["-include", "popping-cuts.h"]);
        }
        match (cfg!(windows), self.recipe.compiler.version.contains("windows-msvc")) {
            (true, true) => command.arg(format!("-Wl,/STACK:{stack}")),
            (true, false) => command.args(["-static", &format!("-Wl,--stack,{stack}")]),
            (false, _) => command.arg("-lm"),
        };
        command.args(["-o", name]);
        tool::build(runner, &self.folder, command)
    }

    /// The command for a program, which is built at first need. `None` if it cannot be.
    fn built(
        &self,
        runner: &Runner,
        kind: &str,
        options: &[&str],
        limits: &Limits,
    ) -> io::Result<Option<Command>> {
        let stack = limits.stack.unwrap_or(MIB);
        let name = program_name(kind, stack);
        let mut builds = self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        if !builds.contains_key(&name) {
            builds.insert(name.clone(), self.compile(runner, &name, options, stack)?.is_success);
        }
        Ok(builds[&name].then(|| Command::new(self.folder.path().join(name))))
    }
}

/// The lines of a file that the preprocessor has kept, with their numbers.
fn lines_with_code<'a>(preprocessed: &'a str, file: &str) -> Vec<(usize, &'a str)> {
    let mut lines = Vec::new();
    let mut number = 0;
    let mut is_in_file = false;
    for line in preprocessed.lines() {
        // As in `# 12 "file.c"`, which says where the next line is from.
        if line.starts_with("# ")
            && let Some(next) = lines_after(line, "# ").next()
        {
            number = next;
            is_in_file = line.contains(file);
            continue;
        }
        if is_in_file && !line.trim().is_empty() {
            lines.push((number, line));
        }
        number += 1;
    }
    lines
}

/// On Windows the stack is fixed when a program is linked, so each size is a build of its own.
fn program_name(kind: &str, stack: u64) -> String {
    if cfg!(windows) { format!("{kind}-{stack}.exe") } else { kind.into() }
}

impl Launcher for Program {
    fn folder(&self) -> &Scratch {
        &self.folder
    }

    fn rebuild(&self, runner: &Runner, source: &Source, extras: Extras) -> io::Result<Compiled> {
        let (program, _) = Self::lay_out(self.recipe.clone(), Scratch::new()?, source, extras)?;
        let output = program.compile_usual(runner)?;
        Ok(program.into_result(&output))
    }

    fn command(&self, runner: &Runner, limits: &mut Limits) -> io::Result<Command> {
        let command = self.built(runner, "usual", &self.usual_options(), limits)?;
        command.ok_or_else(|| io::Error::other(errors::build_too_slow()))
    }

    fn checked_command(&self, runner: &Runner, limits: &Limits) -> io::Result<Option<Command>> {
        for (level, options) in CHECKED.into_iter().enumerate() {
            if let Some(mut command) =
                self.built(runner, &format!("checked-{level}"), options, limits)?
            {
                command.env(
                    "ASAN_OPTIONS",
                    "detect_leaks=0:handle_abort=1:print_legend=0:color=never",
                );
                return Ok(Some(command));
            }
        }
        Ok(None)
    }

    fn unmask(&self, text: &str) -> String {
        self.masks.iter().fold(text.to_owned(), |text, (copy, name)| {
            let in_full = self.folder.path().join(copy);
            text.replace(&*in_full.to_string_lossy(), copy).replace(copy, name)
        })
    }

    fn lines_in(&self, report: &str) -> Vec<usize> {
        lines_after(report, &format!("{}:", self.masks[0].1)).collect()
    }

    fn doomed_line(&self, runner: &Runner) -> Option<usize> {
        let command = self.invocation(&self.units[..1], PROOFS);
        let output = tool::build(runner, &self.folder, command).ok()?;
        output.messages("error", &self.units[0]).first()?.line
    }

    fn out_of_memory_sign(&self) -> &'static str {
        "std::bad_alloc"
    }
}
