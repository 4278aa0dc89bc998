//! Where toolchains are found. An IDE keeps its own, and puts nothing on `PATH`.

use std::env;
use std::path::{Path, PathBuf};

use crate::source::Language;

/// These stand in the tables in place of a variable's name.
const HOME: &str = "~";
const ROOT: &str = "/";

/// A variable, and a pattern for the folders under it. Each may hold the tool, or a `bin` that does.
type Place = (&'static str, &'static str);

const JAVA_PLACES: &[Place] = &[
    // IntelliJ
    (HOME, ".jdks/*"),
    (HOME, "Library/Java/JavaVirtualMachines/*/Contents/Home"),
    // The installers of Oracle, Temurin, Zulu, Corretto and Microsoft
    ("ProgramFiles", "Java/*"),
    ("ProgramFiles", "Eclipse Adoptium/*"),
    ("LOCALAPPDATA", "Programs/Eclipse Adoptium/*"),
    ("ProgramFiles", "Zulu/*"),
    ("ProgramFiles", "Amazon Corretto/*"),
    ("ProgramFiles", "Microsoft/jdk*"),
    ("ProgramFiles(x86)", "Java/*"),
    // Eclipse, from its installer. The others are in `ECLIPSE_HOMES`.
    (HOME, ".p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full*/jre"),
    // VS Code: Red Hat's extension, which the Java pack installs, and Pleiades' pack
    (HOME, ".vscode/extensions/redhat.java-*/jre/*"),
    ("APPDATA", "Code/User/globalStorage/pleiades.java-extension-pack-jdk/java/*"),
    // The one that IntelliJ itself runs on
    ("ProgramFiles", "JetBrains/IntelliJ*/jbr"),
    ("LOCALAPPDATA", "Programs/IntelliJ*/jbr"),
];

/// Eclipse and STS are unpacked anywhere, under any name, and each keeps a JDK at this path.
const ECLIPSE_JDK: &str = "plugins/org.eclipse.justj.openjdk.hotspot.jre.full*/jre";
const ECLIPSE_HOMES: &[Place] = &[
    (HOME, "*"),
    (HOME, "Desktop/*"),
    (HOME, "Desktop/*/*"),
    // OneDrive takes the desktop in, under a name in the user's language.
    (HOME, "OneDrive*/*/*"),
    (HOME, "OneDrive*/*/*/*"),
    (HOME, "Downloads/*"),
    (HOME, "Downloads/*/*"),
    (HOME, "eclipse/*/*"),
    (HOME, "Applications/*.app/Contents/Eclipse"),
    (ROOT, "Applications/*.app/Contents/Eclipse"),
    ("ProgramFiles", "*"),
    ("SystemDrive", "*"),
    ("SystemDrive", "*/*"),
];

const PYTHON_PLACES: &[Place] = &[
    // python.org, for one user or for all
    ("LOCALAPPDATA", "Programs/Python/Python3*"),
    ("LOCALAPPDATA", "Python/pythoncore-3*"),
    ("ProgramFiles", "Python3*"),
    ("SystemDrive", "Python3*"),
    // Anaconda and Miniconda
    (HOME, "*conda3"),
    ("LOCALAPPDATA", "*conda3"),
    ("ProgramData", "*conda3"),
];

const C_PLACES: &[Place] = &[
    // MSYS2, and MinGW by itself
    ("SystemDrive", "msys64/ucrt64"),
    ("SystemDrive", "msys64/mingw64"),
    ("SystemDrive", "msys64/clang64"),
    ("SystemDrive", "mingw64"),
    ("SystemDrive", "MinGW"),
    // CLion
    ("ProgramFiles", "JetBrains/CLion*/bin/mingw"),
    ("LOCALAPPDATA", "Programs/CLion*/bin/mingw"),
    // Code::Blocks
    ("ProgramFiles", "CodeBlocks/MinGW"),
    ("ProgramFiles(x86)", "CodeBlocks/MinGW"),
    // Dev-C++, from Embarcadero or Orwell
    ("ProgramFiles(x86)", "Embarcadero/Dev-Cpp/TDM-GCC-64"),
    ("ProgramFiles(x86)", "Dev-Cpp/MinGW64"),
];

/// The names of a language's tools, best first.
pub(super) fn names(language: Language) -> &'static [&'static str] {
    match language {
        Language::Java => &["javac"],
        // On Windows, `python3` is often only the Store's advertisement. It fails, and is passed over.
        Language::Python if cfg!(windows) => &["pypy3", "pypy", "py", "python", "python3"],
        Language::Python => &["pypy3", "pypy", "python3", "python"],
        Language::Cpp => &["g++", "clang++"],
        Language::C => &["gcc", "clang"],
    }
}

/// The programs to try, best first: the one that the user chose; or else those in `JAVA_HOME`, on
/// `PATH`, and in the tables.
pub(super) fn candidates(
    language: Language,
    chosen: Option<&Path>,
) -> impl Iterator<Item = PathBuf> + use<> {
    let names = names(language);
    let in_folder = move |folder: PathBuf| {
        let paths =
            names.iter().flat_map(|name| [folder.join("bin").join(name), folder.join(name)]);
        Vec::from_iter(paths.flat_map(which::which))
    };
    let found = match chosen {
        Some(folder) if folder.is_dir() => in_folder(folder.into()),
        Some(program) => Vec::from_iter(which::which(program)),
        None => {
            let home = if language == Language::Java { env::var_os("JAVA_HOME") } else { None };
            let on_path = names.iter().flat_map(which::which_all).flatten();
            home.map(PathBuf::from).into_iter().flat_map(in_folder).chain(on_path).collect()
        }
    };
    // The disk is searched only when nothing before it will do.
    let places = if chosen.is_none() { patterns(language) } else { Vec::new() };
    let installed = places.into_iter().flat_map(folders).flat_map(in_folder);
    found.into_iter().chain(installed).flat_map(std::path::absolute)
}

fn patterns(language: Language) -> Vec<(&'static str, String)> {
    let homes = if language == Language::Java { ECLIPSE_HOMES } else { &[] };
    let eclipses = homes.iter().map(|&(base, home)| (base, format!("{home}/{ECLIPSE_JDK}")));
    let plain = places(language).iter().map(|&(base, pattern)| (base, pattern.to_owned()));
    plain.chain(eclipses).collect()
}

fn places(language: Language) -> &'static [Place] {
    match language {
        Language::Java => JAVA_PLACES,
        Language::Python => PYTHON_PLACES,
        Language::Cpp | Language::C => C_PLACES,
    }
}

fn folders((variable, pattern): (&str, String)) -> Vec<PathBuf> {
    let base = match variable {
        HOME => env::home_dir(),
        ROOT => Some(PathBuf::new()),
        _ => env::var_os(variable).map(PathBuf::from),
    };
    let Some(base) = base.as_deref().and_then(Path::to_str) else { return Vec::new() };
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let found = glob::glob_with(&format!("{}/{pattern}", glob::Pattern::escape(base)), options);
    found.into_iter().flatten().flatten().collect()
}
