//! The command line's sentences. They are a part of the program, not of the library.

#[macro_use]
#[path = "../say.rs"]
mod say;

/// Makes a function of each sentence, which says it in the language of the given stream.
macro_rules! sentences {
    ($lang:path; $($name:ident($($argument:ident: $type:ty),*) => $en:literal, $ko:literal $(, $word:ident = $value:expr)*;)*) => {
        $(pub fn $name($($argument: $type),*) -> String {
            use popping_solver::words::Lang;
            say!($lang(), $en, $ko $(, $word = $value)*)
        })*
    };
}

pub mod errors;
pub mod game;
pub mod help;
pub mod language;
pub mod reports;
pub mod usage;
