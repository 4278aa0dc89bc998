//! `--fix` turns a recursive flood fill into a queue.

use std::fs;

use serde_json::Value;

use crate::common::{folder_with, root, run_in};
use crate::sources::can_build;

const PYTHON: &str = "def around(r, c):
    return [(a, b) for a in range(max(r - 1, 0), min(r + 2, n)) for b in range(max(c - 1, 0), min(c + 2, n))]

def is_zero(r, c):
    return all(g[a][b] != '*' for a, b in around(r, c))

def fill(r, c):
    seen[r][c] = True
    if not is_zero(r, c):
        return
    for a, b in around(r, c):
        if not seen[a][b]:
            fill(a, b)

for case in range(int(input())):
    n = int(input())
    g = [input() for _ in range(n)]
    seen = [[cell == '*' for cell in row] for row in g]
    clicks = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c] and is_zero(r, c):
                fill(r, c)
                clicks += 1
    print(f'#{case + 1} {clicks + sum(row.count(False) for row in seen)}')
";

/// It is C, and with other words C++ and Java.
const IN_BRACES: &str = "HEAD
static int n;
static int isZero(int r, int c) {
    for (int d = 0; d < 9; d++) if (g[r + d / 3 - 1][c + d % 3 - 1] == '*') return 0;
    return 1;
}
static void fill(int r, int c) {
    if (g[r][c] != '.') return;
    g[r][c] = 'o';
    for (int d = 0; d < 9; d++) {
        if (g[r + d / 3 - 1][c + d % 3 - 1] == '*') return;
    }
    for (int d = 0; d < 9; d++) fill(r + d / 3 - 1, c + d % 3 - 1);
}
MAIN
    for (int k = 1; k <= cases; k++) {
        READ_SIDE
        int clicks = 0;
        for (int r = 0; r <= n + 1; r++) for (int c = 0; c <= n + 1; c++) g[r][c] = ' ';
        for (int r = 1; r <= n; r++) READ_ROW
        for (int pass = 0; pass < 2; pass++) for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++)
            if (g[r][c] == '.' && isZero(r, c) + pass > 0) { fill(r, c); clicks++; }
        PRINT(\"#%d %d\\n\", k, clicks);
    }
}
";

fn in_braces(words: [&str; 5]) -> String {
    let marks = ["HEAD", "MAIN", "READ_SIDE", "READ_ROW", "PRINT"];
    marks
        .into_iter()
        .zip(words)
        .fold(IN_BRACES.into(), |text, (mark, word)| text.replace(mark, word))
}

/// The patch, which has to be complete.
#[track_caller]
fn patch(name: &str, source: &str, options: &str) -> String {
    let folder = folder_with(&[(name, source)]);
    let words = format!("stress --fix --json --seed 1 --shrink-time 1 {options} {name}");
    let run = run_in(folder.path(), &Vec::from_iter(words.split_whitespace()), "");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(report["fix"]["complete"], true, "{report}");
    fs::read_to_string(folder.path().join("failure.patch")).unwrap()
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn the_queue_is_the_last_layer_of_another_patch() {
    if can_build("a.py") {
        let wrong = PYTHON.replace("clicks += 1", "clicks += 2");
        let patch = patch("a.py", &wrong, "--max-size 50");
        assert!(
            patch.contains("+                clicks += 1") && patch.contains("+    while queue:"),
            "{patch}"
        );
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn each_language_with_braces_gets_its_own_queue() {
    let c = in_braces([
        "#include <stdio.h>\nstatic char g[303][303];",
        "int main() { int cases; scanf(\"%d\", &cases);",
        "scanf(\"%d\", &n);",
        "scanf(\"%s\", g[r] + 1);",
        "printf",
    ]);
    let cpp = c.replace("<stdio.h>", "<cstdio>").replace("printf", "std::printf");
    let java = in_braces([
        "import java.util.Scanner;\nclass Solution {\nstatic char[][] g = new char[303][303];",
        "public static void main(String[] a) { Scanner in = new Scanner(System.in); int cases = in.nextInt();",
        "n = in.nextInt();",
        "in.next().getChars(0, n, g[r], 1);",
        "System.out.printf",
    ]) + "}\n";
    for (name, source, queue) in [
        ("a.c", c, "+static void push(int r, int c) {"),
        ("a.cpp", cpp, "+#include <queue>"),
        ("A.java", java, "+import java.util.ArrayDeque;"),
    ] {
        // Wine cannot show a stack overflow.
        if cfg!(unix) && can_build(name) {
            let patch = patch(name, &source, "--max-size 120 --stack 256K");
            assert!(patch.contains(queue), "{patch}");
        }
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn of_two_solutions_the_one_that_passes_is_kept() {
    if can_build("a.py") {
        let patch =
            patch("a.py", &format!("{PYTHON}\n{}", crate::sources::PYTHON), "--max-size 50");
        assert!(
            patch.contains("-                fill(r, c)") && !patch.contains("\n+ "),
            "{patch}"
        );
    }
}

#[test]
fn a_recursion_that_gets_no_queue_is_told_why() {
    let counting = PYTHON.replace("            fill(a, b)", "            _ = fill(a, b)");
    if can_build("a.py") {
        let folder = folder_with(&[("a.py", &counting)]);
        let words = ["stress", "--seed", "1", "--max-size", "50", "--shrink-time", "1", "a.py"];
        run_in(folder.path(), &words, "")
            .shows(1, &["what its calls return is used", "explain --steps"])
            .lacks("--fix");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_fault_that_the_queue_lays_bare_is_mended_too() {
    let read = |name| fs::read_to_string(root().join("tests/programs/queue").join(name)).unwrap();
    if cfg!(target_os = "linux") && can_build("a.cpp") {
        let patch = patch("a.cpp", &read("rows-of-300.cpp"), "");
        assert!(
            patch.contains("+char field[300][301];") && patch.contains("todo.push({p, q})"),
            "{patch}"
        );
    }
    if can_build("a.py") {
        let patch = patch("a.py", &read("has-a-queue.py"), "--max-size 50");
        assert!(patch.contains("waiting.extend(fresh)"), "{patch}");
    }
}
