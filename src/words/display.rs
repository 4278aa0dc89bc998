//! `Display` is the English of [`Words`].

use std::fmt;

use super::{Lang, Words};
use crate::game::SetupError;
use crate::generate::RecipeError;
use crate::judge::BadAnswerLine;
use crate::{Clicks, ReadError, Skipped, SolveError, SyntaxError};

macro_rules! display_in_english {
    ($($type:ty),*) => {
        $(impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.words(Lang::En))
            }
        })*
    };
}

display_in_english!(
    BadAnswerLine,
    Clicks,
    ReadError,
    RecipeError,
    SetupError,
    Skipped,
    SolveError,
    SyntaxError
);
