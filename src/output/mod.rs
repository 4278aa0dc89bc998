//! What is written for programs to read: answers, and boards as judge input.

mod answers;
mod boards;

pub(crate) use answers::Answer;
pub use answers::Format;
pub use boards::input_text;
pub(crate) use boards::{InputWriter, symbol};
