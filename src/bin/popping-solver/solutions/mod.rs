//! A plain solution in each language. `explain --solution` prints them, and slow programs are timed
//! against them.

pub const JAVA: &str = include_str!("Solution.java");
pub const PYTHON: &str = include_str!("solution.py");
pub const CPP: &str = include_str!("solution.cpp");
pub const C: &str = include_str!("solution.c");
