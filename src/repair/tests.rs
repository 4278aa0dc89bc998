use super::edits;
use crate::source::Language;
use crate::source::edit::apply;
use crate::source::syntax::Syntax;

const PROGRAMS: [(Language, &str); 4] = [
    (Language::Python, include_str!("../../tests/programs/right/per_cell_queue.py")),
    (Language::Java, include_str!("../../tests/programs/right/PerCellQueue.java")),
    (Language::Cpp, include_str!("../../tests/programs/right/padded.cpp")),
    (Language::C, include_str!("../../tests/programs/right/subtracting.c")),
];

fn variants(language: Language, text: &str) -> Vec<String> {
    let candidates = edits::all(&Syntax::parse(language, text.into()));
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
fn no_candidate_adds_alters_or_lets_loose_a_call_to_the_system() {
    let lines = [
        "import os",
        "name = 'a' + str(1)",
        "def tidy():\n    os.remove(name)",
        "if 1 > 2:\n    os.system('x')",
        "for turn in range(0):\n    os.system('y')",
    ];
    let text = format!("{}\n{}", lines.join("\n"), PROGRAMS[0].1);
    for variant in variants(Language::Python, &text) {
        assert!(
            lines.iter().flat_map(|lines| lines.lines()).all(|line| variant.contains(line)),
            "{variant}"
        );
        assert_eq!(["os.", "tidy"].map(|word| variant.matches(word).count()), [3, 1], "{variant}");
    }
}

#[test]
fn a_source_that_is_cut_off_anywhere_causes_no_panic() {
    for (language, text) in PROGRAMS {
        let text = text.replace("seen", "방문");
        for end in (0..text.len()).step_by(331).filter(|&end| text.is_char_boundary(end)) {
            let syntax = Syntax::parse(language, text[..end].into());
            let mut edits = edits::all(&syntax).into_iter().flat_map(|candidate| candidate.edits);
            assert!(edits.all(|edit| syntax.text.get(edit.bytes).is_some()));
        }
    }
}
