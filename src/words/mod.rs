//! Every sentence, in English and Korean, side by side. The rest of the library returns data.
//!
//! ```
//! use popping_solver::words::{Lang, Words};
//!
//! let fault = "1\n2\n*.\n.\n".parse::<popping_solver::Board>().unwrap_err();
//! assert!(fault.words(Lang::Ko).contains("4번째 줄"));
//! assert_eq!(fault.words(Lang::En), fault.to_string());
//! ```

#[macro_use]
mod say;

pub(crate) mod assessment;
mod diagnoses;
mod display;
pub(crate) mod drawing;
mod faults;
mod hints;
pub(crate) mod judging;
mod mistakes;
pub(crate) mod notes;
mod playthrough;
mod results;
mod steps;
mod warnings;

#[doc(hidden)]
pub use self::{
    assessment::{advice, difference, seconds, summary},
    judging::exit_status,
};

/// A language that the product speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English, which is also what every `Display` writes.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// The one of the two that is in this language.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }
}

/// Something that can be told to a person. The wording may change in any release.
pub trait Words {
    /// The text, with any user's text in it escaped.
    fn words(&self, lang: Lang) -> String;
}
