//! Saved and pasted outputs. `tests/cli/consoles.rs` has whole consoles.

use super::assessment::Assessment;
use super::transcript::{NoRun, Transcript};
use crate::Board;
use crate::testing::board;

const RIGHT: &str = "#1 1\n#2 3\n#3 0\n";

fn boards() -> [Board; 3] {
    [board("."), board("*./.."), board("*")]
}

fn assess(output: &str) -> Assessment {
    Transcript::read(&boards(), output.as_bytes(), crate::Format::Swea).assess()
}

/// The verdict, the mistakes and the notes.
fn outline(output: &str) -> String {
    let found = assess(output);
    let mistakes = found.mistakes.iter().map(|placed| placed.diagnosis.mistake.id());
    let notes = found.notes.iter().map(|note| note.id()).filter(|id| *id != "untested");
    Vec::from_iter([found.verdict.code()].into_iter().chain(mistakes).chain(notes)).join(" ")
}

#[test]
fn only_a_wrong_answer_has_a_board_to_show() {
    let shown = |output| assess(output).telling_case.map(|(case, _)| case);
    assert_eq!(shown("#1 1\n#2 3\n"), None);
    assert_eq!(shown("#1 1\n#2 4\n#3 0"), Some(2));
    assert_eq!(outline("SyntaxError: x"), "CE");
}

#[test]
fn missing_answers_are_not_wrong_ones() {
    let found = assess("#1 1\n#2 9\n");
    assert_eq!((found.wrong, found.missing), (1, 1));
}

#[test]
fn the_text_itself_shows_some_mistakes() {
    let trace = "Traceback (most recent call last):\n  File \"a.py\", line 3\n";
    let java = "Exception in thread \"main\" java.lang.";
    for (output, expected) in [
        (format!("q 7\n{RIGHT}"), "WA output-format other-lines"),
        (format!("1\n*.\n..\n{RIGHT}"), "WA output-format other-lines"),
        (format!("#1 1\n#1 1\n#2 3\n{RIGHT}"), "WA output-format"),
        (" \n".into(), "WA no-output"),
        ("['.']\n".into(), "WA no-output"),
        (
            format!("#1 1\n{trace}IndexError: list index out of range"),
            "RE out-of-bounds right-beside-crash",
        ),
        (format!("{trace}SyntaxError: in eval"), "RE"),
        (format!("{java}StackOverflowError\n\tat A.f(A.java:3)"), "RE never-ends"),
        (format!("{java}NullPointerException"), "RE"),
        (format!("{java}Error: Unresolved compilation problem: \n\tx"), "CE"),
        ("C:\\a\\A.java:3: error: ';' expected".into(), "CE"),
        ("C:\\a\\A.java:3:9\njava: cannot find symbol".into(), "CE left-out"),
    ] {
        assert_eq!(outline(&output), expected, "{output}");
    }
}

#[test]
fn what_a_console_puts_around_a_run_is_left_out_and_its_exit_code_is_read() {
    for (before, after) in [
        ("/usr/bin/python3 /home/a/b.py", "\nProcess finished with exit code CODE"),
        ("\"C:\\Program Files\\java.exe\" Solution", "\n종료 코드 CODE(으)로 완료된 프로세스"),
        ("[Running] python -u \"a.py\"", "\n[Done] exited with code=CODE in 0.1 seconds"),
        ("<terminated> Solution [Java Application]", "<terminated, exit value: CODE> a.exe"),
        (
            "",
            "\nC:\\a.exe (process 12) exited with code CODE.\nPress any key to close this window . . .",
        ),
        (
            "",
            "\nC:\\a.exe(프로세스 12개)이(가) 종료되었습니다(코드: CODE개).\n이 창을 닫으려면 아무 키나 누르세요...",
        ),
        ("", "\nC:\\a.exe(프로세스 12)이(가) CODE 코드(0x0)와 함께 종료되었습니다."),
        (
            "",
            "\n--------------------------------\nProcess exited after 0.1 seconds with return value CODE",
        ),
        ("Microsoft Windows [Version 10]\n\nC:\\a>a.exe", "Process returned CODE (0x0)\n\nC:\\a>"),
        ("(venv) PS C:\\a> & python a.py", "Process returned CODE (0x0)\n(venv) PS C:\\a>"),
        ("me@pc:~/a$ ./a.out", "Process returned CODE (0x0)\nme@pc:~/a$"),
    ] {
        let console = format!("{before}\n{RIGHT}{after}").trim_start().replace('\n', "\r\n");
        assert_eq!(outline(&console.replace("CODE", "0")), "AC left-out", "{console}");
        let crashed = outline(&console.replace("CODE", "-1073741819"));
        assert_eq!(crashed, "RE left-out right-beside-crash", "{console}");
    }
}

#[test]
fn the_echo_is_left_out_wherever_the_answers_come_in_it() {
    for console in [
        format!("3\n1\n.\n2\n*.\n..\n1\n*\n\n{RIGHT}"),
        "3\n1\n.\n#1 1\n2\n*.\n..\n#2 3\n1\n*#3 0\n".into(),
    ] {
        assert_eq!(outline(&console), "AC left-out", "{console}");
    }
}

#[test]
fn a_console_that_was_saved_in_cp949_is_read() {
    let console = format!("{RIGHT}계속하려면 아무 키나 누르십시오 . . .");
    let bytes = encoding_rs::EUC_KR.encode(&console).0;
    assert!(Transcript::read(&boards(), &bytes, crate::Format::Swea).glance().is_accepted());
}

#[test]
fn a_console_of_several_runs_is_judged_by_its_last() {
    let wrong = "#1 1\n#2 9\n#3 0\n";
    let crash = "#1 1\nTraceback (most recent call last):\nKeyError: 1\n";
    let echo = "3\n1\n.\n2\n*.\n..\n1\n*\n";
    for (before, after) in [
        ("C:\\a>a.exe\n", "\n"),
        ("/usr/bin/python3 a.py\n", "\nProcess finished with exit code 0\n"),
        (&format!("PS C:\\a> python a.py\n{echo}"), ""),
    ] {
        let console = |runs: &[&str]| {
            String::from_iter(runs.iter().map(|run| format!("{before}{run}{after}")))
        };
        for earlier in [wrong, crash, RIGHT] {
            assert_eq!(
                outline(&console(&[wrong, earlier, RIGHT])),
                "AC last-run left-out",
                "{before}"
            );
            assert_eq!(assess(&console(&[earlier, wrong])).wrong, 1, "{before}");
            assert_eq!(assess(&console(&[earlier, crash])).verdict.code(), "RE", "{before}");
        }
    }
    assert_eq!(outline(&format!("{wrong}\n{RIGHT}")), "AC last-run");
    assert_eq!(outline(&format!("{echo}{RIGHT}{echo}{RIGHT}")), "AC last-run left-out");
    assert_eq!(outline(&format!("{RIGHT}{RIGHT}")), "WA output-format");
    assert_eq!(assess("#1 1\n/debug\n#2 3\n#3 0\n").verdict.code(), "WA");
}

#[test]
fn what_is_no_output_is_called_what_it_is() {
    let no_run = |text: &str| {
        Transcript::read(&boards(), text.as_bytes(), crate::Format::Swea).no_run().cloned()
    };
    let line = "Error: Could not find or load main class Solution";
    let said = format!("{line}\nCaused by: java.lang.ClassNotFoundException: Solution\n");
    assert_eq!(no_run(&said), Some(NoRun::NeverStarted(line.into())));
    assert_eq!(no_run("for t in range(int(input())):\n    print(t)\n"), Some(NoRun::Source));
    assert_eq!(no_run("Traceback (most recent call last):\n  print(input())\nEOFError"), None);
}

#[test]
fn a_crash_shows_the_students_own_frame() {
    let library = "\tat java.base/java.util.Scanner.next(Scanner.java:1)\n".repeat(4);
    let trace = format!("Exception in thread \"main\" X\n{library}\tat A.main(A.java:7)\n");
    let super::Verdict::Crashed { message, .. } = assess(&trace).verdict else { panic!() };
    assert_eq!(message[1..], ["at A.main(A.java:7)"]);
}

#[test]
fn a_number_that_may_be_cut_is_no_counterexample() {
    let boards = [board("."), board(".*.*./...../.*.*.")];
    let shown = |output: &str| {
        let found = Transcript::read(&boards, output.as_bytes(), crate::Format::Swea).assess();
        (found.verdict.code(), found.telling_case.map(|(case, _)| case))
    };
    assert_eq!(shown("#1 1\n#2 11"), ("AC", None));
    assert_eq!(shown("#1 1\n#2 1"), ("WA", None));
    assert_eq!(shown("#1 1\n#2 1\n"), ("WA", Some(2)));
}
