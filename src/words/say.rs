//! The macro that every sentence goes through, in the library and in the command line.

/// Formats a sentence in the language. It cannot be written without its translation.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name = $value;)*
        match $lang {
            Lang::En => format!($en),
            Lang::Ko => format!($ko),
        }
    }};
}
