//! `cargo bench --bench mutants [-- [--fix] [--unseen | --folder=DIR] [--OPTION=VALUE]... WORD...]`:
//! how often `stress` finds, names and mends a bug, and which edit rules win.
//!
//! With words, only the mutants that mention one. Any other option, such as `--max-size=12`, is handed
//! to `stress`. `docs/mistakes.md` and `docs/fix.md` explain the figures.

#[path = "../tests/programs/mutants.rs"]
mod mutants;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use mutants::Mutant;
use serde_json::Value;

const COLUMNS: [&str; 6] =
    ["Mutants", "Found", "Named", "Wrongly named", "Mended", "Wrongly mended"];

/// What came of one mutant.
struct Outcome {
    verdict: String,
    named: Vec<String>,
    patch: Option<String>,
    rules: Vec<String>,
    is_wrongly_mended: bool,
    seconds: f64,
}

fn main() -> Result<()> {
    let (options, words): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    let has = |name: &str| options.iter().any(|option| option == name);
    // `cargo test --all-targets` runs this too, without the option.
    if !has("--bench") {
        return Ok(());
    }
    let folder = options.iter().find_map(|option| option.strip_prefix("--folder="));
    let mutants = match folder {
        Some(folder) => sources_in(folder)?,
        None if has("--unseen") => unseen()?,
        None => mutants::all(),
    };
    let is_for_stress = |option: &&str| option.contains('=') && !option.starts_with("--folder=");
    let limits = Vec::from_iter(options.iter().map(String::as_str).filter(is_for_stress));
    let has_labels = folder.is_none() && !has("--unseen");
    let mut wins = BTreeMap::<String, usize>::new();
    let mut table = BTreeMap::<&str, [usize; COLUMNS.len()]>::new();
    let mut times = BTreeMap::<&str, Vec<f64>>::new();
    for (seed, mutant) in mutants.iter().enumerate() {
        let label = mutant.ids.first().copied().unwrap_or("outside the table");
        let title = format!("{label}: {} {}", mutant.name, mutant.change);
        if !words.is_empty() && !words.iter().any(|word| title.contains(word)) {
            continue;
        }
        let Outcome { verdict, named, patch, rules, is_wrongly_mended, seconds } =
            stress(mutant, seed, has("--fix"), &limits)?;
        let is_found = verdict != "AC";
        let is_wrong = has_labels && named.iter().any(|id| !mutant.ids.contains(&id.as_str()));
        let is_right = !named.is_empty() && !is_wrong;
        if has("--fix")
            || !is_found
            || is_wrong
            || is_right == mutant.ids.is_empty()
            || seconds > 10.0
        {
            println!("{verdict} {named:?} in {seconds:.1} s for {title} {rules:?}");
        }
        rules.into_iter().for_each(|rule| *wins.entry(rule).or_default() += 1);
        let changed = patch.iter().flat_map(|patch| patch.lines().skip(2));
        changed.filter(|line| line.starts_with(['+', '-'])).for_each(|line| println!("    {line}"));
        if verdict != "CE" {
            let facts = [true, is_found, is_right, is_wrong, patch.is_some(), is_wrongly_mended];
            for (count, fact) in table.entry(label).or_default().iter_mut().zip(facts) {
                *count += usize::from(fact);
            }
            let ending = mutant.name.rfind('.').map_or("", |dot| &mutant.name[dot..]);
            for group in [ending, "all"] {
                times.entry(group).or_default().extend(is_found.then_some(seconds));
            }
        }
    }
    println!("\n| Bug | {} |\n|---|{}", COLUMNS.join(" | "), "--:|".repeat(COLUMNS.len()));
    for (label, counts) in table {
        println!("| {label} | {} |", counts.map(|count| count.to_string()).join(" | "));
    }
    for (group, mut times) in times {
        times.sort_by(f64::total_cmp);
        let at =
            |share: f64| times.get((share * times.len().saturating_sub(1) as f64).round() as usize);
        let [median, most_often, most] =
            [0.5, 0.9, 1.0].map(|share| at(share).copied().unwrap_or_default());
        println!(
            "Seconds for {group}: median {median:.1}, nine in ten {most_often:.1}, most {most:.1}"
        );
    }
    wins.iter().for_each(|(rule, count)| println!("Wins of the rule at {rule}: {count}"));
    Ok(())
}

/// Programs that are kept outside the project.
fn sources_in(folder: &str) -> Result<Vec<Mutant>> {
    let mut mutants = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if [".java", ".py", ".cpp", ".c"].iter().any(|ending| name.ends_with(ending)) {
            let source = String::from_utf8_lossy(&fs::read(entry.path())?).into_owned();
            mutants.push(Mutant { name, change: String::new(), source, ids: Vec::new() });
        }
    }
    mutants.sort_by_key(|mutant| mutant.name.clone());
    Ok(mutants)
}

/// Model-written solutions and bugs, each set of which was unseen when it was first run.
fn unseen() -> Result<Vec<Mutant>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/unseen");
    let mut mutants = Vec::new();
    for row in include_str!("../tests/programs/unseen.tsv").lines().skip(1) {
        let fields = Vec::from_iter(row.split('\t').map(unescaped));
        let mut source = fs::read_to_string(folder.join(&fields[0]))?;
        for [old, new] in fields[2..].as_chunks().0 {
            ensure!(source.contains(old), "{row}");
            source = source.replacen(old, new, 1);
        }
        mutants.push(Mutant {
            name: fields[0].clone(),
            change: fields[1].clone(),
            source,
            ids: Vec::new(),
        });
    }
    Ok(mutants)
}

/// A field of the table, where `\n`, `\t` and `\\` stand for what they do in Rust.
fn unescaped(field: &str) -> String {
    let parts = field.split(r"\\").map(|part| part.replace(r"\n", "\n").replace(r"\t", "\t"));
    Vec::from_iter(parts).join(r"\")
}

fn stress(mutant: &Mutant, seed: usize, wants_patch: bool, limits: &[&str]) -> Result<Outcome> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(&mutant.name), &mutant.source)?;
    let run = |seed: usize, options: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_popping-solver"));
        command.args(["stress", "--json", "--seed", &seed.to_string(), &mutant.name]);
        let run = command.args(options).current_dir(&folder).output()?;
        serde_json::from_slice::<Value>(&run.stdout)
            .with_context(|| String::from_utf8_lossy(&run.stderr).into_owned())
    };
    let start = Instant::now();
    let report = run(seed, &[limits, if wants_patch { &["--fix"] } else { &[] }].concat())?;
    let seconds = start.elapsed().as_secs_f64();

    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let mistakes = report["mistakes"].as_array().into_iter().flatten();
    let mut outcome = Outcome {
        verdict: text(&report["verdict"]),
        named: mistakes.map(|mistake| text(&mistake["id"])).collect(),
        patch: None,
        rules: report["fix"]["rules"].as_array().into_iter().flatten().map(text).collect(),
        is_wrongly_mended: false,
        seconds,
    };
    if let Some(patch) = report["fix"]["patch"].as_str() {
        outcome.patch = Some(fs::read_to_string(folder.path().join(patch))?);
        let is_applied =
            Command::new("git").args(["apply", patch]).current_dir(&folder).status()?.success();
        let limits = if limits.is_empty() { &["--time=4"] } else { limits };
        let verdict = text(&run(seed + 1868, limits)?["verdict"]);
        let is_as_promised =
            verdict == "AC" || report["fix"]["complete"] == false && verdict != "WA";
        outcome.is_wrongly_mended = !(is_applied && is_as_promised);
    }
    Ok(outcome)
}
