//! The openings and the isolated cells, written one after the other instead of added. In Java,
//! `"#" + tc + " " + openings + isolated` does that.

use std::collections::HashSet;

use super::diagnosis::{Diagnosis, Evidence, LEAST_WRONG};
use super::mistake::Mistake;
use crate::Clicks;
use crate::judge::Answers;

pub(super) fn diagnose(clicks: &[Clicks], answers: &Answers) -> Option<Diagnosis> {
    let answered = |(case, &clicks)| Some((clicks, answers.number(case)?));
    let cases = Vec::from_iter((1..).zip(clicks).filter_map(answered));
    let wrong = cases.iter().filter(|(clicks, given)| i64::from(clicks.total()) != *given);
    let wrong = HashSet::<i64>::from_iter(wrong.map(|case| case.1));

    let is_written =
        |first: u32, second: u32, given: i64| format!("{first}{second}").parse() == Ok(given);
    let fits = cases
        .iter()
        .all(|&(clicks, given)| is_written(clicks.openings, clicks.isolated, given))
        || cases.iter().all(|&(clicks, given)| is_written(clicks.isolated, clicks.openings, given));
    (fits && wrong.len() >= LEAST_WRONG)
        .then(|| Diagnosis::new(Mistake::OutputFormat, Evidence::NotAdded(cases.len())))
}
