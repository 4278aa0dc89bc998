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

pub(super) fn variants(language: Language, text: &str) -> Vec<String> {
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

#[test]
fn the_largest_numbers_cause_no_panic() {
    let text = format!("most = {}\nleast = {}\n", i64::MAX, i64::MIN);
    assert!(variants(Language::Python, &text).iter().all(|variant| *variant != text));
}

#[test]
fn a_call_of_super_stays_first() {
    let text = "class A { int r; A(int r) { super(); this.r = r; f(); } }";
    let all = variants(Language::Java, text);
    assert!(all.len() > 3);
    assert!(all.iter().all(|variant| variant.contains("{ super();")), "{all:#?}");
}

#[test]
fn a_loop_beside_one_with_the_same_head_is_shown_whole() {
    let short = "start\nfor r:\n  for c:\n    count\n";
    let long = "start\nfor r:\n  for c:\n    show\nfor r:\n  for c:\n    count\n";
    let whole = "for r:\n  for c:\n    show\n";
    let [added] = &super::diff::changes(short, long)[..] else { panic!() };
    assert_eq!((added.line, added.new.concat()), (1, whole.into()));
    let [removed] = &super::diff::changes(long, short)[..] else { panic!() };
    assert_eq!((removed.line, removed.old.concat()), (2, whole.into()));
}

#[test]
fn a_table_that_each_click_makes_goes_to_the_start_of_the_case() {
    let table = "    seen = [[0] * n for _ in range(n)]\n";
    let cases = "for case in range(3):\n    n = int(input())\n";
    let text = format!("def bfs():\n{table}    go()\n{cases}    bfs()\n");
    let syntax = Syntax::parse(Language::Python, text.clone());
    let moved = apply(&text, &super::hoisted(&syntax, 2).unwrap());
    assert_eq!(moved, format!("def bfs():\n    go()\n{cases}{table}    bfs()\n"));
    assert!(super::hoisted(&syntax, 5).is_none());
}
