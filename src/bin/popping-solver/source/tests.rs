use super::edit::apply;
use super::probes::{Probes, Reach};
use super::syntax::Syntax;
use super::*;

fn parse(language: Language, text: &str) -> Syntax {
    Syntax::parse(language, text.into())
}

/// The ids of the warnings, and the copy's text.
fn adapted(language: Language, text: &str) -> (String, String) {
    let syntax = parse(language, text);
    let adaptation =
        if language == Language::Java { java::adapt(&syntax) } else { c::adapt(&syntax) };
    let ids = Vec::from_iter(adaptation.warnings.iter().map(|warning| warning.concern.id()));
    (ids.join(" "), apply(text, &adaptation.edits))
}

#[test]
fn cpp_opens_the_runs_files_and_nothing_else_changes() {
    // What stands in square brackets is only in the copy, with `popping_` for `@`.
    for (marked, ids) in [
        ("void f() { [@ifstream<]std::ifstream[>] in(\"a\"); g(1, in(0, 0)); }", "reads-file"),
        ("void f(string name) { [@ifstream<]ifstream[>] in(name); }", "reads-file"),
        ("[@ifstream<]ifstream[>] f(Path);", ""),
        ("using std::ofstream; using Log = [@ofstream<]std::ofstream[>];", ""),
        ("#define GO [@]freopen(\"a\", \"w\", stdout)\n", "writes-file"),
        ("#define O [@]fopen\n", ""),
        ("int main() { FOR(i, n) { [@]fopen(\"a\", \"r\"); } ) }", "reads-file"),
        ("void f() { remove([@written(]a[)]); remove(a, b, 0); list.remove(a); }", ""),
        ("void f() { g(\"fopen(a)\"); /* fopen(\"a\") */ }", ""),
    ] {
        let text = String::from_iter(marked.split(['[', ']']).step_by(2));
        let copy = marked.replace(['[', ']'], "").replace('@', "popping_");
        assert_eq!(adapted(Language::Cpp, &text), (ids.into(), copy));
    }
    assert_eq!(adapted(Language::C, "void f() { freopen(\"/dev/null\", \"w\", stderr); }").0, "");
    assert_eq!(adapted(Language::C, "void f() { scanf_s(\"%d\", &n); }").0, "microsoft-only");
    assert_eq!(adapted(Language::C, "#define scanf_s scanf\nvoid f() { scanf_s(\"\"); }").0, "");
}

#[test]
fn a_java_name_means_its_nearest_declaration() {
    let text = "class A { void f() { String in = \"1\"; new Scanner(in); } \
        void g() { File in = h(); new Scanner(in); new Scanner(h()); } File h() {} }";
    let (ids, edited) = adapted(Language::Java, text);
    assert_eq!(ids, "reads-file reads-file");
    assert!(edited.contains("\"1\"; new Scanner(in);"), "{edited}");
    let (_, edited) = adapted(Language::Java, "class A { Object a = new PrintWriter(b[0]); }");
    assert!(edited.contains("new PrintWriter(popping.RunFiles.toWrite(b[0]))"), "{edited}");
}

#[test]
fn java_8_has_its_rules_for_main() {
    for (class, ids) in [
        ("class Solution { public static void main(String... a) {} }", ""),
        ("interface Solution { static void main(String a[]) {} }", ""),
        ("class Solution { static void main(String[] a) {} }", "newer-language"),
        ("class Solution { public void main() {} }", "newer-language"),
        (
            "class Solution { static void main(int a) {} } class B { public static void main(String[] a) {} }",
            "class-name",
        ),
    ] {
        assert_eq!(adapted(Language::Java, class).0, ids, "{class}");
    }
}

#[test]
fn python_is_warned_of_what_the_judge_refuses() {
    for (text, ids) in [
        ("print(f'{open(\"a\").read()}')", "reads-file"),
        ("import os, sys as s\nfrom sys import stdin\nfrom a import sys", "import-sys import-sys"),
        ("open(0); open(os.devnull, 'w')", "uses-open uses-open"),
        ("open('a', encoding='ascii'); Path('b').open('w')", "reads-file writes-file"),
        ("def open(r, c): pass\nopen(1, 2)", ""),
    ] {
        let warnings = python::warnings(&parse(Language::Python, text));
        assert_eq!(
            Vec::from_iter(warnings.iter().map(|warning| warning.concern.id())).join(" "),
            ids
        );
    }
}

#[test]
fn python_that_is_newer_than_the_judges_is_dated() {
    for (text, since) in [
        ("print(f'{n=}')", Some(8)),
        ("if (n := 1): pass", Some(8)),
        ("print(f'{a['b']}')", Some(12)),
        ("print(f'{a[\"b\"]:=5} {n==1}')", None),
        ("def f(a: list[int]): pass", Some(9)),
        ("def f() -> int | None: pass", Some(10)),
        ("def f():\n    a: list[int] = []", None),
        ("from __future__ import annotations\na: list[int] = []", None),
        ("list = [1]\nlist[0]", None),
        ("from functools import cache", Some(9)),
        ("@functools.cache\ndef f(): pass", Some(9)),
        ("self.cache = {}", None),
        ("a = {1: 2}\nb = a | c", Some(9)),
        ("a = {1, 2}\nb = a | c", None),
        ("zip(a, b, strict=True)", Some(10)),
    ] {
        let features = python::newer_features(&parse(Language::Python, text));
        assert_eq!(features.iter().map(|feature| feature.since).max(), since, "{text}");
    }
}

#[test]
fn a_helper_is_no_submission() {
    for (name, text, is_submission) in [
        ("a.py", "import os\nDX = list(range(3))\ndef f(): print(input())", false),
        ("a.py", "def f(): pass\nf()", true),
        ("a.py", "def f(:", true),
        ("A.java", "class A { int x; /* main */ }", false),
        ("A.java", "class A { void main(String[] a) { int x = } }", true),
        ("a.cpp", "int f() { return 1; }", false),
    ] {
        let path = std::path::Path::new(name);
        let source = Source::from_bytes(path, Language::of(path).unwrap(), text.into());
        assert_eq!(source.is_submission(), is_submission, "{text}");
    }
}

#[test]
fn only_a_call_that_leads_back_is_recursive() {
    let syntax =
        parse(Language::Python, "def a():\n  c()\n  b()\ndef b(): a()\ndef c(): q.c()\na()");
    let lines = Vec::from_iter(scope::recursive_calls(&syntax).iter().map(|call| call.line()));
    assert_eq!(lines, [3, 4]);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_adapted_and_probed_without_moving_a_line(
        text in r#"(fopen|ifstream |new |FileReader|open|while|for |#define |void main|class |[a"'\\/*#(){},;:\n 지]){0,30}"#
    ) {
        for language in [Language::Java, Language::Python, Language::Cpp, Language::C] {
            let syntax = parse(language, &text);
            python::warnings(&syntax);
            java::outline(&syntax);
            for edits in [c::adapt(&syntax).edits, java::adapt(&syntax).edits, Probes::of(&syntax, Reach::Statements).edits] {
                proptest::prop_assert_eq!(apply(&text, &edits).matches('\n').count(), text.matches('\n').count());
            }
        }
    }
}
