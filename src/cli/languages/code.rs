//! Source code as tokens, so that comments and strings fool nobody, and edits that move no line.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    /// Java, C and C++.
    Braces,
    Python,
}

#[derive(Clone, Debug)]
struct Token {
    bytes: Range<usize>,
    line: usize,
}

/// A word, a number, a literal or a single mark is a token. Tokens go by their index.
pub struct Code<'a> {
    text: &'a str,
    tokens: Vec<Token>,
}

/// Some tokens, and the text to put in their place.
pub type Edit = (Range<usize>, String);

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
        while start < text.len() {
            let (len, is_token) = next_piece(&text[start..], syntax);
            if is_token {
                tokens.push(Token { bytes: start..start + len, line });
            }
            line += text[start..start + len].matches('\n').count();
            start += len;
        }
        Self { text, tokens }
    }

    pub fn indexes(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The text of a token. Before the first and after the last there is none.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// The token `steps` before this one.
    pub fn before(&self, index: usize, steps: usize) -> &'a str {
        self.at(index.wrapping_sub(steps))
    }

    pub fn line(&self, index: usize) -> usize {
        self.tokens.get(index).map_or(0, |token| token.line)
    }

    /// The content of a string literal, without its prefix and quotes.
    pub fn string(&self, index: usize) -> Option<&'a str> {
        let quoted = self.at(index).trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        quoted.starts_with(['"', '\'']).then(|| quoted.trim_matches(['"', '\'']))
    }

    pub fn has(&self, tokens: &Range<usize>, word: &str) -> bool {
        tokens.clone().any(|index| self.at(index) == word)
    }

    /// The tokens of each argument, if a bracket opens at this index.
    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut start, mut depth) = (Vec::new(), open + 1, 0);
        for index in (open..self.tokens.len()).take_while(|_| matches!(self.at(open), "(" | "{")) {
            match self.at(index) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth > 1 => depth -= 1,
                end @ (")" | "]" | "}" | ",") if depth == 1 => {
                    arguments.extend(Some(start..index).filter(|tokens| !tokens.is_empty()));
                    start = index + 1;
                    if end != "," {
                        return arguments;
                    }
                }
                _ => {}
            }
        }
        Vec::new()
    }

    /// The type among `types` with which a variable of this name is declared.
    pub fn declared_as<'t>(&self, name: &str, types: &[&'t str]) -> Option<&'t str> {
        // The name follows its type, or a comma in the same statement.
        let type_of = |index: usize| match self.before(index, 1) {
            "," => (0..index)
                .rev()
                .map(|at| self.at(at))
                .take_while(|word| !matches!(*word, ";" | "{" | "}"))
                .find(|word| types.contains(word)),
            word => Some(word),
        };
        let mut found = self.indexes().filter(|&index| self.at(index) == name).filter_map(type_of);
        found.find_map(|word| types.iter().find(|known| **known == word).copied())
    }

    /// The text with these edits. An edit inside another is dropped, and line ends are kept.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(tokens, _)| (tokens.start, std::cmp::Reverse(tokens.end)));
        let (mut text, mut copied) = (String::new(), 0);
        for (tokens, new) in edits {
            let bytes =
                self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end;
            if bytes.start >= copied {
                text.extend([&self.text[copied..bytes.start], &new]);
                // A line of a macro ends in a backslash.
                let ends = self.text[bytes.clone()]
                    .split_inclusive('\n')
                    .filter(|line| line.ends_with('\n'));
                text.extend(ends.map(|line| if line.ends_with("\\\n") { "\\\n" } else { "\n" }));
                copied = bytes.end;
            }
        }
        text + &self.text[copied..]
    }
}

/// The length of what `rest` begins with, and whether that is a token.
fn next_piece(rest: &str, syntax: Syntax) -> (usize, bool) {
    let through = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    let first = rest.chars().next().unwrap_or_default();
    let is_number = first.is_ascii_digit();
    let in_word = |c: char| {
        c.is_alphanumeric()
            || c == '_'
            || c == '$'
            || is_number && c == '\'' && syntax == Syntax::Braces
    };
    let (word, after) = rest.split_at(rest.find(|c| !in_word(c)).unwrap_or(rest.len()));
    let is_prefix = word.len() <= 3 && word.chars().all(|c| "rRbBfFuUL8".contains(c)) && !is_number;
    match syntax {
        Syntax::Python if first == '#' => (through(0, "\n"), false),
        Syntax::Braces if rest.starts_with("//") => (through(0, "\n"), false),
        Syntax::Braces if rest.starts_with("/*") => (through(2, "*/"), false),
        Syntax::Braces if is_prefix && word.ends_with('R') && after.starts_with('"') => {
            let delimiter = after[1..].split('(').next().unwrap_or_default();
            (through(word.len(), &format!("){delimiter}\"")), true)
        }
        _ if is_prefix && after.starts_with(['"', '\'']) => (word.len() + literal_len(after), true),
        _ if word.is_empty() => (first.len_utf8(), !first.is_whitespace()),
        _ => (word.len(), true),
    }
}

/// One that is never closed ends with its line.
fn literal_len(text: &str) -> usize {
    let quote = ["\"\"\"", "'''", "\"", "'"]
        .into_iter()
        .find(|quote| text.starts_with(quote))
        .unwrap_or("\"");
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if quote.len() == 1 => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(text: &str, syntax: Syntax) -> Vec<&str> {
        let code = Code::new(text, syntax);
        code.indexes().map(|index| code.at(index)).collect()
    }

    #[test]
    fn comments_hide_code_and_literals_hold_it() {
        let text = r#"a/*b*/'"'"//\""R"x(")x"1'0 // c"#;
        assert_eq!(tokens(text, Syntax::Braces), ["a", "'\"'", r#""//\"""#, r#"R"x(")x""#, "1'0"]);
        assert_eq!(
            tokens("a//b # c\nr'#'\"\"\"\n\"d\"\"\"지뢰", Syntax::Python),
            ["a", "/", "/", "b", "r'#'", "\"\"\"\n\"d\"\"\"", "지뢰"]
        );
    }

    #[test]
    fn an_edit_of_an_argument_moves_no_line() {
        let code = Code::new("f(g(1,\n2), 3)\nx", Syntax::Braces);
        let arguments = code.arguments(1);
        assert_eq!(
            code.edited(vec![(4..5, "lost".into()), (arguments[0].clone(), "y".into())]),
            "f(y\n, 3)\nx"
        );
        assert_eq!((arguments.len(), code.line(code.indexes().end - 1)), (2, 3));
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_is_cut_up_and_put_together_again(text in r#"[R8a"'\\/*#(),\n 지]{0,30}"#) {
            for syntax in [Syntax::Braces, Syntax::Python] {
                let code = Code::new(&text, syntax);
                let lines = |text: &str| text.matches('\n').count();
                let edits = code.indexes().flat_map(|index| code.arguments(index)).map(|tokens| (tokens, String::new()));
                proptest::prop_assert_eq!(lines(&code.edited(edits.collect())), lines(&text));
            }
        }
    }
}
