//! The command line's sentences. They are a part of the program, not of the library.

#[macro_use]
#[path = "../say.rs"]
mod say;

/// Makes a function of each sentence, which says it in the language of the given stream. After
/// `impl`, it makes methods of a type that holds its language.
macro_rules! sentences {
    (impl $speaker:ty; $($name:ident($($argument:ident: $type:ty),*) => $en:literal, $ko:literal $(, $word:ident = $value:expr)*;)*) => {
        impl $speaker {
            $(pub fn $name(self, $($argument: $type),*) -> String {
                say!(self.0, $en, $ko $(, $word = $value)*)
            })*
        }
    };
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
