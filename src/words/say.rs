//! The macro that every sentence of the library goes through.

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
