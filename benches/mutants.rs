//! `cargo bench --bench mutants [-- WORD...]`: how often `stress` finds and names a bug. With
//! words, only the mutants that mention one. `docs/mistakes.md` explains the figures.

#[path = "../tests/programs/mutants.rs"]
mod mutants;

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use mutants::Mutant;
use serde_json::Value;

/// For one label: mutants, and those that were found, named rightly and named wrongly.
type Counts = [usize; 4];

fn main() -> Result<()> {
    let (options, words): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the option.
    if !options.iter().any(|option| option == "--bench") {
        return Ok(());
    }
    let (mut table, mut times) = (BTreeMap::<&str, Counts>::new(), Vec::new());
    for (seed, mutant) in mutants::all().iter().enumerate() {
        let label = mutant.ids.first().copied().unwrap_or("outside the table");
        let title = format!("{label}: {} {}", mutant.name, mutant.change);
        if !words.is_empty() && !words.iter().any(|word| title.contains(word)) {
            continue;
        }
        let start = Instant::now();
        let (verdict, named) = stress(mutant, seed)?;
        let seconds = start.elapsed().as_secs_f64();
        let is_wrong = named.iter().any(|id| !mutant.ids.contains(&id.as_str()));
        let (is_found, is_right) = (verdict != "AC", !named.is_empty() && !is_wrong);
        if !is_found || is_wrong || is_right == mutant.ids.is_empty() || seconds > 10.0 {
            println!("{verdict} {named:?} in {seconds:.1} s for {title}");
        }
        if verdict != "CE" {
            let counts = table.entry(label).or_default().iter_mut();
            counts
                .zip([true, is_found, is_right, is_wrong])
                .for_each(|(count, is)| *count += usize::from(is));
            times.extend(is_found.then_some(seconds));
        }
    }
    println!("\n| Bug | Mutants | Found | Named | Wrongly named |\n|---|--:|--:|--:|--:|");
    for (label, [all, found, right, wrong]) in table {
        println!("| {label} | {all} | {found} | {right} | {wrong} |");
    }
    times.sort_by(f64::total_cmp);
    let at = |share: f64| {
        times
            .get((share * times.len().saturating_sub(1) as f64) as usize)
            .copied()
            .unwrap_or_default()
    };
    println!(
        "\nSeconds for a bug: median {:.1}, nine in ten {:.1}, most {:.1}",
        at(0.5),
        at(0.9),
        at(1.0)
    );
    Ok(())
}

/// The verdict, and the ids of the mistakes.
fn stress(mutant: &Mutant, seed: usize) -> Result<(String, Vec<String>)> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(&mutant.name), &mutant.source)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_popping-solver"));
    let run = command
        .args(["stress", "--json", "--seed", &seed.to_string(), &mutant.name])
        .current_dir(&folder)
        .output()?;
    let report: Value = serde_json::from_slice(&run.stdout)
        .with_context(|| String::from_utf8_lossy(&run.stderr).into_owned())?;
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let mistakes = report["mistakes"].as_array().into_iter().flatten();
    Ok((text(&report["verdict"]), mistakes.map(|mistake| text(&mistake["id"])).collect()))
}
