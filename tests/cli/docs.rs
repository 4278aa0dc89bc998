//! The manual says what the program does.

use std::fs;
use std::path::PathBuf;

use crate::common::{root, run};

/// What the game's questions end in. In a transcript, the player's answer follows.
const PROMPT_END: &str = "): ";

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain(["README.md", "README.ko.md"].map(|name| root().join(name))).collect()
}

/// Runs a pipeline of `cat` and `popping-solver`, and returns what a terminal would show.
fn shell(pipeline: &str, typed: String) -> String {
    let read = |path: &str| fs::read_to_string(root().join(path)).unwrap();
    pipeline.split(" | ").fold(typed, |input, command| {
        if let Some(path) = command.strip_prefix("cat ") {
            return read(path);
        }
        let arguments = command.strip_prefix("popping-solver").unwrap();
        let run = arguments
            .split_once("< ")
            .map_or_else(|| run(arguments, input), |(arguments, path)| run(arguments, read(path)));
        run.out + &run.err
    })
}

#[test]
fn every_console_example_is_true() {
    let mut examples = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, transcript) = example.split_once('\n').unwrap();
            let (mut typed, mut shown) = (String::new(), String::new());
            for line in transcript.lines() {
                match line.split_once(PROMPT_END) {
                    Some((question, answer)) => {
                        typed += &format!("{answer}\n");
                        shown += &format!("{question}{PROMPT_END}\n");
                    }
                    None => shown += &format!("{line}\n"),
                }
            }
            assert_eq!(shell(command, typed), shown, "{}: {command}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= 10, "only {examples} examples were found");
}

#[test]
fn the_readmes_picture_is_made_by_the_command_beside_it() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let command =
        readme.lines().find_map(|line| line.strip_suffix("--svg docs/explain.svg")).unwrap();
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
    for name in ["check", "stress", "explain", "gen", "play", "completions"] {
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
