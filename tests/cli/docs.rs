//! The manual says what the program does.

use std::fs;
use std::path::PathBuf;

use crate::common::{root, run, run_in};

/// What the game's questions end in. In a transcript, the player's answer follows.
const PROMPT_END: &str = "): ";

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages
        .chain(["README.md", "README.ko.md", "CONTRIBUTING.md"].map(|name| root().join(name)))
        .collect()
}

/// Runs a pipeline of `cat` and `popping-solver`, and returns what a terminal would show. It runs
/// in a folder of its own, with the fixtures and the manual's example files.
fn shell(pipeline: &str, typed: String) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (from, to) in
        [("docs/examples", ""), ("fixtures", "fixtures"), ("fixtures/refused", "fixtures/refused")]
    {
        fs::create_dir_all(folder.path().join(to)).unwrap();
        for file in fs::read_dir(root().join(from))
            .unwrap()
            .map(Result::unwrap)
            .filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), folder.path().join(to).join(file.file_name())).unwrap();
        }
    }
    let read = |path: &str| fs::read_to_string(folder.path().join(path)).unwrap();
    pipeline.split(" | ").fold(typed, |input, command| {
        if let Some(path) = command.strip_prefix("cat ") {
            return read(path);
        }
        let arguments = command.strip_prefix("popping-solver").unwrap();
        let (arguments, input) = arguments
            .split_once("< ")
            .map_or((arguments, input), |(arguments, path)| (arguments, read(path)));
        let run = run_in(folder.path(), &Vec::from_iter(arguments.split_whitespace()), input);
        // The manual's reader has the program on the path.
        let us = std::path::Path::new(env!("CARGO_BIN_EXE_popping-solver")).with_extension("");
        let us = if cfg!(windows) { std::path::absolute(us).unwrap() } else { us };
        let shown = (run.out + &run.err).replace(us.to_str().unwrap(), "popping-solver");
        // On Windows, a file that is found in a folder has that system's separator.
        shown.replace("fixtures\\", "fixtures/")
    })
}

/// In a transcript, `…` stands for what varies or is left out.
fn fits(transcript: &str, shown: &str) -> bool {
    let mut parts = transcript.split('…');
    let rest = shown.strip_prefix(parts.next().unwrap());
    match (rest, parts.next_back()) {
        (Some(rest), Some(last)) => parts
            .try_fold(rest, |rest, part| Some(rest.split_once(part)?.1))
            .is_some_and(|rest| rest.ends_with(last)),
        (rest, _) => rest == Some(""),
    }
}

#[test]
fn every_console_example_without_a_search_is_true() {
    let examples = checked_examples(|command| !command.contains(" stress "));
    assert!(examples >= 10, "only {examples} examples were found");
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn every_console_example_of_stress_is_true() {
    let examples = checked_examples(|command| command.contains(" stress "));
    assert!(examples >= 1 || !crate::sources::can_build("a.py"));
}

/// Runs the chosen examples of the manual, and returns how many they are.
fn checked_examples(is_chosen: fn(&str) -> bool) -> usize {
    let mut examples = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, transcript) = example.split_once('\n').unwrap();
            if !is_chosen(command)
                || command.ends_with(".py") && !crate::sources::can_build(command)
            {
                continue;
            }
            let (mut typed, mut shown) = (String::new(), String::new());
            for line in transcript.lines() {
                match line.split_once(PROMPT_END).filter(|_| command.contains(" play ")) {
                    Some((question, answer)) => {
                        typed += &format!("{answer}\n");
                        shown += &format!("{question}{PROMPT_END}\n");
                    }
                    None => shown += &format!("{line}\n"),
                }
            }
            // The examples run as they are written. Only Python under Wine is too slow for that.
            let timeout = " --timeout 120";
            let real = match cfg!(windows) && command.ends_with(".py") {
                true => shell(&format!("{command}{timeout}"), typed).replace(timeout, ""),
                false => shell(command, typed),
            };
            assert!(fits(&shown, &real), "{}: {command}\n{real}", page.display());
            examples += 1;
        }
    }
    examples
}

#[test]
fn the_manuals_picture_is_made_by_the_command_beside_it() {
    let page = fs::read_to_string(root().join("docs/explain.md")).unwrap();
    let command =
        page.lines().find_map(|line| line.strip_suffix("--svg docs/explain.svg")).unwrap();
    let picture = fs::read_to_string(root().join("docs/explain.svg")).unwrap();
    assert_eq!(shell(&format!("{command}--svg -"), String::new()), picture);
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("https:") || page.with_file_name(target).exists(),
                "{target}"
            );
        }
    }
}

#[test]
fn every_subcommand_has_help_with_examples_and_is_completed() {
    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|shell| run(&format!("completions {shell}"), ""));
    for name in ["check", "stress", "explain", "gen", "stats", "play", "completions"] {
        run(&format!("{name} --help"), "").shows(0, &[&format!("  popping-solver {name}")]);
        for script in &scripts {
            script.shows(0, &[name, "shrink-time"]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_after_a_subcommand() {
    let script = r#"source <("$0" completions bash)
        read -ra spec < <(complete -p popping-solver)
        COMP_WORDS=(popping-solver stress --max) COMP_CWORD=2
        "${spec[-2]}" popping-solver --max stress
        echo "${COMPREPLY[@]}""#;
    let mut bash = std::process::Command::new("bash");
    bash.args(["-c", script, env!("CARGO_BIN_EXE_popping-solver")]);
    assert_eq!(crate::common::run_command(bash, "").out, "--max-size\n");
}
