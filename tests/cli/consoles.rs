//! `check --output` on what people copy from a console. The files are model-written imitations.

use serde_json::Value;

use crate::common::{folder_with, root, run, run_in};

#[test]
fn a_pasted_console_gets_a_true_report() {
    let folder = folder_with(&[("probe.txt", &run("gen --probe", "").out)]);
    for (name, verdict, said, unsaid) in [
        ("intellij-right", "AC", "the command line, the echoed input, the exit line", "debug"),
        ("eclipse-right", "AC", "own: the echoed input.", "debug"),
        ("exit-line-right", "AC", "own: the exit line.", "debug"),
        ("hash-in-path-right", "AC", "the command line, the exit line", "debug"),
        ("intellij-wrong", "WA", "a direction is missing", "debug"),
        ("debug-with-hash", "WA", "No answer is in 100 lines", "cases wrong"),
        ("one-debug-with-hash", "WA", "No answer is in 1 line", "cases wrong"),
        ("pasted-twice", "WA", "stand twice", "cases wrong"),
        ("input-only", "WA", "This is the input", "smallest wrong board"),
        ("other-input", "WA", "belong to another input", "smallest wrong board"),
        ("trace-above-answers", "RE", "39 right answers", "cases wrong"),
        ("print-stack-trace", "RE", "out of bounds", "debug"),
        ("segfault", "RE", "28 right answers", "Likely"),
        ("windows-stack-overflow", "RE", "stack overflows", "debug"),
        ("syntax-error", "CE", "SyntaxError", "Likely"),
    ] {
        let path = root().join(format!("fixtures/consoles/{name}.txt"));
        let words = ["check", "probe.txt", "--output", path.to_str().unwrap(), "--json"];
        run_in(folder.path(), &words[..4], "")
            .shows(i32::from(verdict != "AC"), &[said])
            .lacks(unsaid);
        let report: Value = serde_json::from_str(&run_in(folder.path(), &words, "").out).unwrap();
        assert_eq!(report["verdict"], verdict, "{name}");
        assert_eq!(
            report["wrong"] != 0,
            matches!(name, "intellij-wrong" | "other-input"),
            "{name}"
        );
    }
}
