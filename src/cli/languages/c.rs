//! C and C++. The judge has GCC 10, and builds C++14.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use popping_solver::text::escape;

use super::built::{Build, Launcher};
use super::code::{Code, Edit, Syntax};
use super::workshop::{INPUT_FILE, OUTPUT_PREFIX, Said, Workshop, line_after};
use super::{Concern, Language, Warning};
use crate::cli::runner::MIB;
use crate::cli::runner::process::Limits;
use crate::system::console::shown;
use crate::words::errors;

pub const TIME_LIMIT: Duration = Duration::from_secs(1);

const OPTIMISED: &[&str] = &["-O2", "-w"];
/// The builds with checks, best first. MinGW has no sanitizers, but its containers can check.
const CHECKED: [&[&str]; 2] = [
    &[
        "-g",
        "-w",
        "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ],
    &["-g", "-w", "-D_GLIBCXX_ASSERTIONS"],
];
/// The warnings that all but prove a crash. They stand in where no sanitizer names a line.
const PROOFS: &[&str] = &[
    "-O2",
    "-Werror=array-bounds",
    "-Werror=return-type",
    "-Werror=aggressive-loop-optimizations",
];
/// Clang's library lacks `<bits/stdc++.h>`, which the judge's has.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque fstream \
    functional iomanip iostream list map numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";

struct Compiler {
    path: PathBuf,
    copy: &'static str,
    standard: &'static str,
    is_for_msvc: bool,
    /// The programs that have been built, or could not be, by name.
    builds: Vec<(String, bool)>,
}

pub(super) fn build(workshop: &Workshop, language: Language, stack: u64) -> Result<Build> {
    let (names, copy, standards) = match language {
        Language::C => (["gcc", "clang"], "popping-solution.c", &["-std=gnu11", "-std=gnu2x"][..]),
        _ => (
            ["g++", "clang++"],
            "popping-solution.cpp",
            &["-std=gnu++14", "-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b"][..],
        ),
    };
    let mut found = None;
    for path in workshop.candidates(&names, None) {
        let said = workshop.run(workshop.command(&path, ["--version"]))?;
        if said.is_success && ["Free Software", "clang"].iter().any(|sign| said.text.contains(sign))
        {
            found = Some((path, said.text));
            break;
        }
    }
    let (path, version) =
        found.ok_or_else(|| workshop.lacks(errors::no_c_compiler(&names.join(", "))))?;
    let toolchain =
        format!("{} ({})", escape(version.lines().next().unwrap_or_default()), shown(&path));

    let code = Code::new(&workshop.text, Syntax::Braces);
    let (edits, mut warnings) = redirect_files(&code);
    workshop.write(copy, code.edited(edits))?;
    workshop.write(
        "fallback/bits/stdc++.h",
        String::from_iter(
            USUAL_HEADERS.split_whitespace().map(|name| format!("#include <{name}>\n")),
        ),
    )?;
    let mut compiler = Compiler {
        path,
        copy,
        standard: standards[0],
        is_for_msvc: version.contains("windows-msvc"),
        builds: Vec::new(),
    };
    if !warnings.is_empty() && workshop.text.contains("#if") {
        let kept = compiler.preprocessed(workshop)?;
        warnings.retain(|warning| {
            kept.as_ref().is_none_or(|kept| kept.contains(&marker(warning.line.unwrap_or(0))))
        });
    }

    let as_judge = compiler.compile(workshop, &program_name("plain", stack), OPTIMISED, stack)?;
    let mut errors = as_judge.errors(copy);
    let mut is_built = as_judge.is_success;
    for &standard in standards[1..].iter().take_while(|_| !as_judge.is_success) {
        compiler.standard = standard;
        compiler.builds.clear();
        let newer = compiler.compile(workshop, &program_name("plain", stack), OPTIMISED, stack)?;
        is_built = newer.is_success;
        if let Some((line, cause)) = as_judge.errors(copy).into_iter().next().filter(|_| is_built) {
            let judges = if language == Language::C { "C11" } else { "C++14" };
            warnings.push(Warning { concern: Concern::NewerLanguage { judges, cause }, line });
            break;
        } else if newer
            .errors(copy)
            .first()
            .is_some_and(|first| first.0 > errors.first().and_then(|first| first.0))
        {
            // The standard that gets furthest is the one that the source is written in.
            errors = newer.errors(copy);
        }
    }
    let unmasked = errors
        .into_iter()
        .map(|(line, message)| (line, compiler.unmask(workshop, &message)))
        .collect();
    Ok(Build {
        toolchain,
        warnings,
        result: if is_built { Ok(Box::new(compiler)) } else { Err(unmasked) },
    })
}

/// On Windows the stack is fixed when a program is linked, so each size is a build of its own.
fn program_name(kind: &str, stack: u64) -> String {
    if cfg!(windows) { format!("{kind}-{stack}.exe") } else { kind.into() }
}

impl Compiler {
    fn invocation(&self, workshop: &Workshop, options: &[&str]) -> Command {
        let mut command =
            workshop.command(&self.path, [self.standard, "-idirafter", "fallback", self.copy]);
        command
            .args(options)
            .env("LC_ALL", "C")
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        command
    }

    /// The source without the parts that `#if` leaves out.
    fn preprocessed(&self, workshop: &Workshop) -> io::Result<Option<String>> {
        workshop.run(self.invocation(workshop, &["-E", "-o", "preprocessed"]))?;
        Ok(std::fs::read(workshop.folder().join("preprocessed"))
            .ok()
            .map(|text| String::from_utf8_lossy(&text).into_owned()))
    }

    fn compile(
        &mut self,
        workshop: &Workshop,
        name: &str,
        options: &[&str],
        stack: u64,
    ) -> io::Result<Said> {
        let mut command = self.invocation(workshop, options);
        match (cfg!(windows), self.is_for_msvc) {
            (true, true) => command.arg(format!("-Wl,/STACK:{stack}")),
            (true, false) => command.args(["-static", &format!("-Wl,--stack,{stack}")]),
            (false, _) => command.arg("-lm"),
        };
        command.args(["-o", name]);
        let said = workshop.run(command)?;
        self.builds.push((name.to_owned(), said.is_success));
        Ok(said)
    }

    /// The command for a program, which is built at first need. `None` if it cannot be.
    fn program(
        &mut self,
        workshop: &Workshop,
        kind: &str,
        options: &[&str],
        limits: &Limits,
    ) -> io::Result<Option<Command>> {
        let stack = limits.stack.unwrap_or(MIB);
        let name = program_name(kind, stack);
        let is_built = match self.builds.iter().find(|(built, _)| *built == name) {
            Some(&(_, is_built)) => is_built,
            None => self.compile(workshop, &name, options, stack)?.is_success,
        };
        Ok(is_built.then(|| workshop.command(&workshop.folder().join(name), [""; 0])))
    }
}

impl Launcher for Compiler {
    fn command(&mut self, workshop: &Workshop, limits: &mut Limits) -> io::Result<Command> {
        self.program(workshop, "plain", OPTIMISED, limits)?
            .ok_or_else(|| io::Error::other(errors::build_too_slow()))
    }

    fn checked_command(
        &mut self,
        workshop: &Workshop,
        limits: &mut Limits,
    ) -> io::Result<Option<Command>> {
        for (level, options) in CHECKED.into_iter().enumerate() {
            if let Some(mut command) =
                self.program(workshop, &format!("checked-{level}"), options, limits)?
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

    fn unmask(&self, workshop: &Workshop, text: &str) -> String {
        let in_full = workshop.folder().join(self.copy);
        text.replace(&*in_full.to_string_lossy(), self.copy).replace(self.copy, &workshop.name)
    }

    fn crash_line(&self, workshop: &Workshop, report: &str) -> Option<usize> {
        // A stack runs out on entering a function, and the frames above say who called it.
        let frames =
            report.split_once("stack-overflow").and_then(|(_, frames)| frames.split_once("#4 "));
        let mark = format!("{}:", workshop.name);
        frames
            .and_then(|(_, callers)| line_after(callers, &mark))
            .or_else(|| line_after(report, &mark))
            .or_else(|| {
                let said = workshop
                    .run(self.invocation(workshop, &[PROOFS, &["-c", "-o", "proofs"]].concat()))
                    .ok()?;
                said.errors(self.copy).first()?.0
            })
    }

    fn out_of_memory_sign(&self) -> &'static str {
        "std::bad_alloc"
    }
}

/// Ends each name that we put in, so that the preprocessor shows which of them count.
fn marker(line: usize) -> String {
    format!("\\0line {line}\"")
}

fn redirect_files(code: &Code) -> (Vec<Edit>, Vec<Warning>) {
    const STREAMS: [&str; 3] = ["ifstream", "ofstream", "fstream"];
    let (mut edits, mut warnings) = (Vec::new(), Vec::new());
    for index in code.indexes().filter(|&index| matches!(code.at(index + 1), "(" | "{")) {
        let arguments = code.arguments(index + 1);
        let has = |word| arguments.iter().skip(1).any(|tokens| code.has(tokens, word));
        let by_mode = |path: usize| {
            let mode = arguments.get(path + 1).and_then(|mode| code.string(mode.start));
            (path, mode.map_or(has("stdout") || has("stderr"), |mode| !mode.starts_with('r')))
        };
        let by_stream =
            |stream| (0, stream == "ofstream" || stream == "fstream" && has("out") && !has("in"));
        let (path, writes) = match code.at(index) {
            "freopen" | "fopen" => by_mode(0),
            "freopen_s" | "fopen_s" => by_mode(1),
            stream if STREAMS.contains(&stream) => by_stream(stream),
            "open" if code.before(index, 1) == "." => {
                match code.declared_as(code.before(index, 2), &STREAMS) {
                    Some(stream) => by_stream(stream),
                    None => continue,
                }
            }
            name if code.before(index, 1) == "," || STREAMS.contains(&code.before(index, 1)) => {
                match code.declared_as(name, &STREAMS) {
                    Some(stream) => by_stream(stream),
                    None => continue,
                }
            }
            _ => continue,
        };
        let Some(tokens) = arguments
            .get(path)
            .filter(|tokens| !matches!(code.at(tokens.start), "NULL" | "nullptr"))
        else {
            continue;
        };
        let line = code.line(index);
        let name = if writes { format!("{OUTPUT_PREFIX}{line}") } else { INPUT_FILE.into() };
        edits.push((tokens.clone(), format!("\"{name}{}", marker(line))));
        warnings.push((if writes { Concern::WritesFile } else { Concern::ReadsFile }).at(line));
    }
    (edits, warnings)
}
