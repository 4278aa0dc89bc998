//! Finding a toolchain, and telling its faults from the source's.

use std::path::Path;
use std::process::Command;

use crate::common::{command, folder_with, run_command, run_in};
use crate::sources::{CPP, JAVA, PYTHON};

/// A run on a machine that has nothing but what lies under this folder.
fn on_bare_machine(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = command(folder, arguments);
    for name in [
        "PATH",
        "HOME",
        "USERPROFILE",
        "ProgramFiles",
        "ProgramFiles(x86)",
        "ProgramData",
        "LOCALAPPDATA",
        "SystemDrive",
    ] {
        command.env(name, folder);
    }
    command.env_remove("JAVA_HOME");
    command
}

#[test]
fn without_a_toolchain_it_says_what_to_install_and_what_needs_none() {
    let folder = folder_with(&[("A.java", JAVA), ("a.py", PYTHON), ("a.cpp", CPP)]);
    for (name, advice) in [
        ("A.java", "install a JDK"),
        ("a.py", "install PyPy"),
        ("a.cpp", r"-- x64\Release\PROJECT.exe"),
    ] {
        run_command(on_bare_machine(folder.path(), &["check", name]), "")
            .shows(2, &[advice, "popping-solver.html"]);
        run_in(folder.path(), &["stress", "--toolchain", "gone", name], "")
            .shows(2, &["--toolchain gone"]);
    }
    run_in(folder.path(), &["a.py"], "").shows(2, &["popping-solver stress a.py"]);
}

#[test]
fn a_temporary_folder_that_is_not_there_is_named() {
    let folder = folder_with(&[("a.cpp", CPP)]);
    let mut check = command(folder.path(), &["check", "a.cpp"]);
    check.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path().join("gone"))));
    run_command(check, "").shows(2, &["temporary folder", "gone"]).lacks("compiler");
}

#[cfg(unix)]
mod stand_ins {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// A tool that tells its version, and then refuses every source.
    const TOOL: &str = r#"#!/bin/sh
        case "$*" in
        *-version) printf 'javac 17\nFree Software\n' ;;
        -I*) echo '["", "CPython", "3.11.0"]' ;;
        *examine*) echo '{"error": [1, "refused"]}' ;;
        *) echo refused; exit 1 ;;
        esac"#;

    fn install(folder: &Path, path: &str, script: &str) {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // Written by another process, so that no thread of ours holds it open while it is run.
        let mut copy = Command::new("sh");
        copy.args(["-c", "cat > \"$0\""]).arg(&path);
        run_command(copy, script).shows(0, &[]);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    #[test]
    fn an_ides_own_tools_are_found_and_named() {
        for (source, tool) in [
            ("A.java", ".jdks/corretto-17/bin/javac"),
            (
                "A.java",
                ".p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.win32.x86_64_21/jre/bin/javac",
            ),
            (
                "A.java",
                "OneDrive - 학교/바탕 화면/eclipse/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.win32/jre/bin/javac",
            ),
            ("A.java", "Eclipse Adoptium/jdk-8/bin/javac"),
            ("a.py", "Programs/Python/Python311/python"),
            ("a.py", "Anaconda3/python"),
            ("a.cpp", "msys64/ucrt64/bin/g++"),
            ("a.cpp", "JetBrains/CLion 2025.1/bin/mingw/bin/g++"),
            ("a.cpp", "CodeBlocks/MinGW/bin/g++"),
            ("a.cpp", "Embarcadero/Dev-Cpp/TDM-GCC-64/bin/g++"),
        ] {
            let folder = folder_with(&[(source, "")]);
            install(folder.path(), tool, TOOL);
            install(folder.path(), &tool.replace("javac", "java"), TOOL);
            run_command(on_bare_machine(folder.path(), &["check", source]), "")
                .shows(1, &["Using ", tool, "CE ", "refused"]);
        }
    }

    #[test]
    fn an_old_compiler_still_gets_a_patch_and_a_trial_build_that_fails_is_told() {
        for (refused, said) in [
            ("-fsanitize=", "This change makes it pass"),
            (
                "popping-probe",
                "could not be built. Your own file builds. The compiler said:\n    g++: error",
            ),
        ] {
            let folder = folder_with(&[("a.cpp", &CPP.replacen("answer += 1", "answer += 2", 1))]);
            let refusal = format!("echo 'g++: error: unrecognized {refused}'; exit 1");
            let script = format!(
                "#!/bin/sh\ncase \"$*\" in *{refused}*) {refusal} ;; esac\nPATH=${{PATH#*:}} exec g++ \"$@\""
            );
            install(folder.path(), "old/g++", &script);
            if crate::sources::can_build("a.cpp") {
                let words = "stress --fix --seed 1 --max-size 9 --toolchain old a.cpp";
                run_in(folder.path(), &Vec::from_iter(words.split(' ')), "").shows(1, &[said]);
            }
        }
    }

    #[test]
    fn a_compiler_has_its_own_folder_on_the_path() {
        let folder = folder_with(&[("a.cpp", "")]);
        let needy = TOOL.replace("case", "case $PATH in *ucrt64/bin*) ;; *) exit 1 ;; esac; case");
        install(folder.path(), "msys64/ucrt64/bin/g++", &needy);
        run_command(on_bare_machine(folder.path(), &["check", "a.cpp"]), "").shows(1, &["refused"]);
    }

    #[test]
    fn a_compiler_that_fails_without_a_word_is_no_compile_error() {
        let folder = folder_with(&[("a.cpp", "")]);
        install(folder.path(), "g++", &TOOL.replace("echo refused; ", ""));
        run_command(on_bare_machine(folder.path(), &["check", "a.cpp"]), "")
            .shows(2, &["failed without a message"])
            .lacks("CE");
    }
}
