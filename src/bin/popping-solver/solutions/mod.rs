//! A plain solution in each language. `explain --solution` prints them, and slow programs are timed
//! against them. Each comment stands on lines of its own, in English and then in Korean.

use popping_solver::words::Lang;

pub const JAVA: &str = include_str!("Solution.java");
pub const PYTHON: &str = include_str!("solution.py");
pub const CPP: &str = include_str!("solution.cpp");
pub const C: &str = include_str!("solution.c");

/// A solution with the comments of one language.
pub fn commented_in(lang: Lang, solution: &str) -> String {
    let is_comment =
        |line: &str| ["// ", "# "].iter().any(|sign| line.trim_start().starts_with(sign));
    let is_kept = |line: &&str| !is_comment(line) || line.is_ascii() == (lang == Lang::En);
    solution.split_inclusive('\n').filter(is_kept).collect()
}
