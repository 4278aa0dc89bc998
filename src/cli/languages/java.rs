//! Java. The judge has OpenJDK 8, and runs the class `Solution` from a file without a package.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use anyhow::Result;

use super::built::{Build, Launcher};
use super::code::{Code, Edit, Syntax};
use super::workshop::{CompileError, INPUT_FILE, OUTPUT_PREFIX, Workshop, line_after};
use super::{Concern, Warning};
use crate::cli::runner::MIB;
use crate::cli::runner::process::Limits;
use crate::system::console::shown;
use crate::words::{errors, reports};

pub const TIME_LIMIT: Duration = Duration::from_secs(2);

const LAUNCHER: &str = "popping/Launcher.java";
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

struct Java {
    java: PathBuf,
    main_class: String,
    /// The copy's file name and ASCII names, and what they stand for. The longest come first.
    masks: Vec<(String, String)>,
}

pub(super) fn build(workshop: &Workshop) -> Result<Build> {
    let Jdk { javac, java, version } = Jdk::find(workshop)?;
    let code = Code::new(&workshop.text, Syntax::Braces);
    let outline = Outline::of(&code);
    let (mut edits, mut warnings) = redirect_files(&code);
    warnings.extend(outline.package.as_ref().map(|(line, _)| Concern::PackageLine.at(*line)));

    // A class becomes a file, and Hangul in a file's name depends on the system's code page.
    let mut masks = BTreeMap::new();
    for index in code
        .indexes()
        .filter(|&index| code.string(index).is_none() && ascii(code.at(index)) != code.at(index))
    {
        masks.insert(ascii(code.at(index)), code.at(index).to_owned());
        edits.push((index..index + 1, ascii(code.at(index))));
    }
    let named = outline.public_class.or(outline.main.first().copied());
    let file = format!("{}.java", named.map_or("Solution".into(), |index| ascii(code.at(index))));
    masks.insert(file.clone(), workshop.name.clone());
    let mut masks = Vec::from_iter(masks);
    masks.sort_by_key(|(mask, _)| std::cmp::Reverse(mask.len()));
    workshop.write(&file, code.edited(edits))?;
    workshop.write(LAUNCHER, include_str!("Launcher.java"))?;

    let classes = Vec::from_iter(outline.main.iter().map(|&index| ascii(code.at(index))));
    let package = outline.package.map(|(_, name)| name + ".").unwrap_or_default();
    let launcher = Java { java, main_class: package + &classes.join("$"), masks };
    if let Some(&class) = outline.main.last().filter(|_| classes != ["Solution"]) {
        warnings.push(Concern::ClassName(code.at(class).to_owned()).at(code.line(class)));
    }
    let compile = |release: &[&str]| -> io::Result<Vec<CompileError>> {
        let mut command = workshop.command(&javac, PLAIN_TEXT.map(|option| format!("-J{option}")));
        command.args([
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-cp",
            ".",
            "-d",
            ".",
        ]);
        command.args(release).args([&file, LAUNCHER]);
        let said = workshop.run(command)?;
        let errors = said
            .errors(&file)
            .into_iter()
            .map(|(line, message)| (line, launcher.unmask(workshop, &message)));
        Ok(if said.is_success {
            Vec::new()
        } else {
            errors.chain(said.text.is_empty().then(Default::default)).collect()
        })
    };
    let is_newer = !version.starts_with("1.");
    let mut errors = compile(if is_newer { &["--release", "8"] } else { &[] })?;
    if let Some((line, cause)) = errors.first().cloned().filter(|_| is_newer) {
        errors = compile(&[])?;
        // Without a line, it is this compiler that no longer knows Java 8.
        warnings.extend(
            line.filter(|_| errors.is_empty())
                .map(|line| Concern::NewerLanguage { judges: "Java 8", cause }.at(line)),
        );
    }
    errors.extend((errors.is_empty() && classes.is_empty()).then(|| (None, reports::no_main())));
    let result = if errors.is_empty() { Ok(Box::new(launcher) as _) } else { Err(errors) };
    Ok(Build { toolchain: format!("javac {version} ({})", shown(&javac)), warnings, result })
}

impl Launcher for Java {
    fn command(&mut self, workshop: &Workshop, limits: &mut Limits) -> io::Result<Command> {
        let (stack, heap) = (limits.stack.take().unwrap_or(MIB), limits.memory.unwrap_or(OVERHEAD));
        limits.memory = Some(heap + stack + OVERHEAD);
        workshop.write(PEAK_FILE, "")?;
        let sizes = [
            ("ss", stack.clamp(MIB / 4, 1024 * MIB)),
            ("mn", NURSERY),
            ("ms", NURSERY + heap.min(16 * MIB)),
            ("mx", NURSERY + heap),
        ];
        let mut command = workshop
            .command(&self.java, sizes.map(|(name, bytes)| format!("-X{name}{}k", bytes / 1024)));
        command.args(PLAIN_TEXT).args([
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-cp",
            ".",
            "popping.Launcher",
            &self.main_class,
            PEAK_FILE,
        ]);
        Ok(command)
    }

    fn unmask(&self, _: &Workshop, text: &str) -> String {
        let is_ours = |line: &&str| {
            ["popping.Launcher", "reflect."]
                .iter()
                .any(|frame| line.starts_with("\tat ") && line.contains(frame))
        };
        let text: String = text.split_inclusive('\n').filter(|line| !is_ours(line)).collect();
        self.masks.iter().fold(text, |text, (mask, name)| text.replace(mask, name))
    }

    fn crash_line(&self, workshop: &Workshop, report: &str) -> Option<usize> {
        // What was caught and printed earlier did not stop it.
        let last = report.rfind("Exception in thread").map_or(report, |start| &report[start..]);
        line_after(last, &format!("({}:", workshop.name))
    }

    fn out_of_memory_sign(&self) -> &'static str {
        "java.lang.OutOfMemoryError"
    }

    fn counted_memory(&self, workshop: &Workshop, _: Option<u64>) -> Option<u64> {
        fs::read_to_string(workshop.folder().join(PEAK_FILE)).ok()?.parse().ok()
    }
}

struct Jdk {
    javac: PathBuf,
    java: PathBuf,
    version: String,
}

impl Jdk {
    fn find(workshop: &Workshop) -> Result<Self> {
        let sibling = |path: &Path, name| which::which(path.with_file_name(name)).ok();
        for found in workshop.candidates(&["javac"], env::var_os("JAVA_HOME").map(PathBuf::from)) {
            // The `java` on the path may be an older runtime than the compiler's own.
            let real = if cfg!(unix) { found.canonicalize().unwrap_or(found) } else { found };
            let Some((javac, java)) = sibling(&real, "javac").zip(sibling(&real, "java")) else {
                continue;
            };
            let said = workshop
                .run(workshop.command(&javac, ["-J-XX:TieredStopAtLevel=1", "-version"]))?;
            if let Some(version) = said
                .text
                .lines()
                .find_map(|line| line.strip_prefix("javac "))
                .filter(|_| said.is_success)
            {
                return Ok(Self { javac, java, version: popping_solver::text::escape(version) });
            }
        }
        Err(workshop.lacks(errors::no_java()))
    }
}

/// Classes go by the index of their name.
#[derive(Default)]
struct Outline {
    /// With its line.
    package: Option<(usize, String)>,
    public_class: Option<usize>,
    /// The class that has `main`, after those that it is nested in.
    main: Vec<usize>,
}

impl Outline {
    fn of(code: &Code) -> Self {
        let (mut outline, mut blocks, mut declared) =
            (Self::default(), Vec::<Option<usize>>::new(), None);
        let mut best = None;
        for index in code.indexes() {
            let modifiers = || {
                (0..index)
                    .rev()
                    .map(|at| code.at(at))
                    .take_while(|word| !matches!(*word, ";" | "{" | "}"))
            };
            match code.at(index) {
                "package" if outline.package.is_none() => {
                    let name = (index + 1..code.indexes().end)
                        .map(|at| code.at(at))
                        .take_while(|word| *word != ";");
                    outline.package = Some((code.line(index), name.map(ascii).collect()));
                }
                word @ ("class" | "interface" | "enum" | "record")
                    if code.before(index, 1) != "."
                        && (word != "record" || code.at(index + 2) == "(") =>
                {
                    declared = Some(index + 1);
                    if blocks.is_empty() && modifiers().any(|word| word == "public") {
                        outline.public_class.get_or_insert(index + 1);
                    }
                }
                "{" => blocks.push(declared.take()),
                "}" => drop(blocks.pop()),
                "main"
                    if code.before(index, 1) == "void"
                        && modifiers().any(|word| word == "static") =>
                {
                    let classes: Vec<usize> = blocks.iter().flatten().copied().collect();
                    let rank = classes.last().map(|&class| {
                        (code.at(class) == "Solution", Some(class) == outline.public_class)
                    });
                    if rank > best {
                        (best, outline.main) = (rank, classes);
                    }
                }
                _ => {}
            }
        }
        outline
    }
}

/// A name with each letter that is not ASCII spelled out.
fn ascii(word: &str) -> String {
    word.chars()
        .map(|c| {
            if c.is_ascii() || !c.is_alphanumeric() {
                c.into()
            } else {
                format!("_{:x}", u32::from(c))
            }
        })
        .collect()
}

fn redirect_files(code: &Code) -> (Vec<Edit>, Vec<Warning>) {
    let (mut edits, mut warnings) = (Vec::new(), Vec::new());
    for index in code.indexes().filter(|&index| code.at(index + 1) == "(") {
        let Some(argument) = code.arguments(index + 1).into_iter().next() else { continue };
        let (input, output) =
            (format!("\"{INPUT_FILE}\""), format!("\"{OUTPUT_PREFIX}{}\"", code.line(index)));
        let path = |name| format!("java.nio.file.Paths.get({name})");
        let (is_files, kind) = (code.before(index, 2) == "Files", type_of(code, &argument));
        let is_class_loader = (1..6).any(|steps| code.before(index, steps).ends_with("Loader"));
        let is_new = matches!(code.before(index, 1), "new" | ".");
        let (concern, new) = match code.at(index) {
            _ if code.has(&argument, "FileDescriptor") => continue,
            "FileInputStream" | "FileReader" | "RandomAccessFile" if is_new => {
                (Concern::ReadsFile, input)
            }
            "FileOutputStream" | "FileWriter" if is_new => (Concern::WritesFile, output),
            "Scanner" if kind == Some("File") => {
                (Concern::ReadsFile, format!("new java.io.File({input})"))
            }
            "Scanner" if kind == Some("Path") => (Concern::ReadsFile, path(input)),
            "PrintWriter" | "PrintStream" if kind.is_some() => (Concern::WritesFile, output),
            "newBufferedReader" | "newInputStream" | "readAllLines" | "readAllBytes"
            | "readString" | "lines"
                if is_files =>
            {
                (Concern::ReadsFile, path(input))
            }
            "newBufferedWriter" | "newOutputStream" | "write" | "writeString" if is_files => {
                (Concern::WritesFile, path(output))
            }
            "getResourceAsStream" if !is_class_loader => {
                (Concern::ReadsFile, format!("\"/{INPUT_FILE}\""))
            }
            "getResourceAsStream" | "getSystemResourceAsStream" => (Concern::ReadsFile, input),
            _ => continue,
        };
        edits.push((argument, new));
        warnings.push(concern.at(code.line(index)));
    }
    (edits, warnings)
}

/// `File`, `Path` or `String`, if the expression plainly is one.
fn type_of(code: &Code, expression: &Range<usize>) -> Option<&'static str> {
    let head = expression.clone().map(|index| code.at(index)).take_while(|word| *word != "(");
    match Vec::from_iter(head)[..] {
        ["new", .., "File"] => Some("File"),
        [.., "Paths", ".", "get"] | [.., "Path", ".", "of"] => Some("Path"),
        _ if code.string(expression.start).is_some() => Some("String"),
        [name] | [name, "+", ..] => code.declared_as(name, &["File", "Path", "String"]),
        _ => None,
    }
}
