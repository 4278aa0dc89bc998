use super::candidate::Candidate;
use super::edits;
use super::vocabulary::Vocabulary;
use crate::source::Language;
use crate::source::edit::apply;
use crate::source::syntax::Syntax;
use crate::system::deadline::Deadline;

const PROGRAMS: [(Language, &str); 4] = [
    (Language::Python, include_str!("../../../../tests/programs/right/per_cell_queue.py")),
    (Language::Java, include_str!("../../../../tests/programs/right/PerCellQueue.java")),
    (Language::Cpp, include_str!("../../../../tests/programs/right/padded.cpp")),
    (Language::C, include_str!("../../../../tests/programs/right/subtracting.c")),
];

fn candidates(syntax: &Syntax) -> Vec<Candidate> {
    edits::all(&Vocabulary::of(syntax, Deadline::default()))
}

fn variants(language: Language, text: &str) -> Vec<String> {
    let candidates = candidates(&Syntax::parse(language, text.into()));
    candidates.iter().map(|candidate| apply(text, &candidate.edits)).collect()
}

#[test]
fn candidates_parse() {
    for (language, text) in PROGRAMS {
        let all = variants(language, text);
        assert!(all.len() > 1000, "{language:?}: {}", all.len());
        for variant in all.into_iter().step_by(41) {
            assert!(!Syntax::parse(language, variant.clone()).root().has_error(), "{variant}");
        }
    }
}

#[test]
fn each_of_these_changes_is_a_candidate() {
    let python = [
        ("n = 3\nmines = []\nmines.append(n)\nleft = n * n\n", "n * n\n", "n * n - len(mines)\n"),
        ("a = 0\nb = 0\nprint(f'#1 {a}')\n", "{a}", "{a + b}"),
        ("a = 0\nb = 0\nprint('#1', a, b)\n", "a, b)", "a + b)"),
        ("def f():\n    return 1\nleft = 0\nf()\n", "\nf()", "\nleft -= f()"),
        ("for r in range(3):\n    f(r)\n    g(r)\n", "    g(r)", "for r in range(3):\n    g(r)"),
        ("if a:\n    f()\n    g()\n    h()\n", "    g()\n    h()", "g()\nh()"),
        ("if a:\n    f()\ng()\nh()\n", "\ng()\nh()", "\n    g()\n    h()"),
        (
            "for i in range(3):\n    for i in range(8):\n        f(i + dr[i])\n",
            "i in range(8):\n        f(i + dr[i])",
            "d in range(8):\n        f(i + dr[d])",
        ),
        (
            "def f(i, j):\n    while q:\n        i, j = q.pop()\n        g(i, j)\n",
            "i, j = q.pop()\n        g(i, j)",
            "ni, nj = q.pop()\n        g(ni, nj)",
        ),
    ];
    let cpp = [
        ("void f(int a, int b) { cout << a << b; }", "a << b", "a + b"),
        (
            "void f(int x, int y) { while (a) { x += 1; y += 2; g(x, y); } }",
            "x += 1; y += 2; g(x, y);",
            "int nx = x + 1; int ny = y + 2; g(nx, ny);",
        ),
        (
            "void f() {\n  for (int r = 0;;)\n    for (int c = 0;;) {\n      g();\n      h(r, c);\n    }\n}",
            "      h(r, c);",
            "    }\n  for (int r = 0;;)\n    for (int c = 0;;) {\n      h(r, c);",
        ),
    ];
    for (language, changes) in [(Language::Python, &python[..]), (Language::Cpp, &cpp[..])] {
        for (text, old, new) in changes {
            let wanted = text.replace(old, new);
            assert!(wanted != *text && variants(language, text).contains(&wanted), "{wanted}");
        }
    }
}

#[test]
fn past_the_deadline_no_candidate_is_made() {
    for (language, text) in PROGRAMS {
        let syntax = Syntax::parse(language, text.into());
        let vocabulary = Vocabulary::of(&syntax, Deadline::after(std::time::Duration::ZERO));
        assert_eq!(edits::all(&vocabulary).len(), 0);
    }
}

#[test]
fn a_source_that_is_cut_off_anywhere_causes_no_panic() {
    for (language, text) in PROGRAMS {
        let text = text.replace("seen", "방문");
        for end in (0..text.len()).step_by(331).filter(|&end| text.is_char_boundary(end)) {
            let syntax = Syntax::parse(language, text[..end].into());
            let mut edits = candidates(&syntax).into_iter().flat_map(|candidate| candidate.edits);
            assert!(edits.all(|edit| syntax.text.get(edit.bytes).is_some()));
        }
    }
}
