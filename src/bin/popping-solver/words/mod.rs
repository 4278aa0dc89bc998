//! The command line's sentences. They are a part of the program, not of the library.

/// Makes a function of each sentence, which says it in the language of the given stream. After
/// `impl`, it makes methods of a type that holds its language.
macro_rules! sentences {
    (impl $speaker:ty; $($name:ident($($argument:ident: $type:ty),*) => $en:literal, $ko:literal $(, $word:ident = $value:expr)*;)*) => {
        impl $speaker {
            $(pub fn $name(self, $($argument: $type),*) -> String {
                $(let $word = $value;)*
                match self.0 {
                    Lang::En => format!($en),
                    Lang::Ko => format!($ko),
                }
            })*
        }
    };
    ($lang:path; $($(#[$attribute:meta])* $name:ident($($argument:ident: $type:ty),*) => $en:literal, $ko:literal $(, $word:ident = $value:expr)*;)*) => {
        $($(#[$attribute])* pub fn $name($($argument: $type),*) -> String {
            use popping_solver::words::Lang;
            $(let $word = $value;)*
            match $lang() {
                Lang::En => format!($en),
                Lang::Ko => format!($ko),
            }
        })*
    };
}

pub mod errors;
#[cfg(feature = "cli")]
pub mod game;
pub mod help;
#[cfg(feature = "cli")]
pub mod hints;
pub mod language;
pub mod reports;
pub mod stats;
pub mod usage;
