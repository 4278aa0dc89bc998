//! A before and an after for each rule of `edits/`. In a source, `«old→new»` stands for both.

use super::tests::variants;
use crate::source::Language::{self, C, Cpp, Java, Python};

#[track_caller]
fn assert_candidates(changes: &[(Language, &str)]) {
    let side = |source: &str, side: usize| {
        let parts = source.split(['«', '»']).enumerate();
        String::from_iter(parts.filter_map(|(index, part)| part.split('→').nth(index % 2 * side)))
    };
    let is_missing = |(language, source): &&(Language, &str)| {
        let [before, after] = [0, 1].map(|which| side(source, which));
        before == after || !variants(*language, &before).contains(&after)
    };
    let missing = Vec::from_iter(changes.iter().filter(is_missing));
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn tokens() {
    assert_candidates(&[
        (Cpp, "void f(int a, int n) { if (a «<→<=» n) g(); }"),
        (Cpp, "void f(int a) { if (a «=→==» 1) g(); }"),
        (Python, "for d in range(«7→8»):\n    f(d)\n"),
        (C, "int board[«300→301»];"),
        (C, "#define SIDE «8→300»\nint board[SIDE];"),
        (C, "#define AROUND for (int a = «0→-1»; a <= 1; a++)\nvoid f() { AROUND g(a); }"),
        (Python, "seen[r][c] = «False→True»\n"),
        (Python, "if board[r][c] == «'0'→0»:\n    f()\n"),
        (Python, "if board[r][c] == «'*'→'.'»:\n    f()\n"),
        (Cpp, "void f() { while (a) { if (b) «break→continue»; g(); } }"),
        (Java, "class A { void f() { p = queue.«peek→poll»(); } }"),
    ]);
}

#[test]
fn the_same_slip_in_several_places() {
    assert_candidates(&[(C, "void f(int r, int c, int n) { if (r «<=→<» n && c «<=→<» n) g(); }")]);
}

#[test]
fn expressions() {
    assert_candidates(&[
        (C, "void f(int r, int c) { g(r, «r→c»); }"),
        (C, "void f(int t) { printf(\"#%d\", «t→t + 1»); }"),
        (C, "void f(int r, int c) { seen[«c][r→r][c»] = 1; }"),
        (C, "void f(int r) { if («a[r] && r >= 0→r >= 0 && a[r]») g(); }"),
        (C, "void f(int r, int n) { if (r < n« - 1→») g(); }"),
        (
            C,
            "void f(int r, int c) { int nr = r + 1, nc = c + 1; g(a[r][c], a[nr][nc]); a[«r][c→nr][nc»] = 1; }",
        ),
    ]);
}

#[test]
fn conditions() {
    assert_candidates(&[
        (Python, "if «→0 <= »r < n:\n    f()\n"),
        (C, "void f(int r, int c) { if (a[r][c] == 0) g(); if (b[r][c]«→ && a[r][c] == 0») h(); }"),
        (
            C,
            "void f(int r, int c, int n) { while (r < n) g(); if («→r >= 0 && c >= 0 && »b[r][c]) h(); }",
        ),
    ]);
}

#[test]
fn statements() {
    assert_candidates(&[
        (Python, "f()\n«g()\n→»h()\n"),
        (
            Python,
            "def f(r, c):\n    if a[r][c] == 0:\n        g()\n    «→if a[r][c] == 0:\n        »h(r, c)\n",
        ),
        (Python, "count = 0\nif a:\n    f()\n«→    count += 1\n»print(count)\n"),
        (Python, "def f(r, c):\n    if not seen[r][c]:\n«→        seen[r][c] = 1\n»        g()\n"),
    ]);
}

#[test]
fn moves() {
    assert_candidates(&[(Python, "«f()\ng()→g()\nf()»\n")]);
}

#[test]
fn terms() {
    assert_candidates(&[
        (Python, "n = 3\nmines = []\nmines.append(n)\nleft = n * n«→ - len(mines)»\n"),
        (Python, "a = 0\nb = 0\nprint(f'#1 {a«→ + b»}')\n"),
    ]);
}

#[test]
fn resets() {
    assert_candidates(&[(
        Python,
        "count = 0\nfor case in range(3):\n«→    count = 0\n»    print(count)\n",
    )]);
}

#[test]
fn directions() {
    assert_candidates(&[(
        Python,
        "dr = [-1, 0, 0, 1«→, -1, -1, 1, 1»]\ndc = [0, -1, 1, 0«→, -1, 1, -1, 1»]\nfor d in range(«4→8»):\n    f(dr[d], dc[d])\n",
    )]);
}

#[test]
fn printing() {
    assert_candidates(&[
        (Python, "print(f'«→#»{case} {count}')\n"),
        (Python, "for t in range(3):\n    n = 0\n    input()\n«→    print(f'#{t + 1} {n}')\n»"),
        (
            Python,
            "def f():\n    print(1)\nfor t in range(3):\n«→    print(f'#{t + 1}', end=' ')\n»    f()\n",
        ),
        (Python, "n = 0\nfor case in range(3):\n    print(«n→f'#{case + 1} {n}'»)\n"),
        (
            Java,
            "class A {\n  void main() {\n    PrintWriter out = null;\n    f();\n«→    out.flush();\n»  }\n}",
        ),
    ]);
}

#[test]
fn passes() {
    let pass = "for r in range(3):\n    for c in range(3):\n        if a[r][c] == 0";
    let count = ":\n            n += 1\n";
    let first = format!("n = 0\n{pass}{count}            a[r][c] = 1\n");
    assert_candidates(&[(Python, &format!("{first}«→{pass}{count}»"))]);
}

#[test]
fn bounds_follow_the_length_of_a_table() {
    let loops = "for (int i = 0; i < a.length; i++) g(i);";
    let source = format!(
        "class A {{ int[][] a; void f(int r, int c) {{ {loops} if («→r < a.length && »a[r][c] == 0) g(); }} }}"
    );
    assert_candidates(&[(Java, &source)]);
}

#[test]
fn macros() {
    assert_candidates(&[(Cpp, "#define IN(r, n) (r «<=→<» n)\nint main() { return IN(1, 2); }")]);
}

#[test]
fn idioms_of_python() {
    assert_candidates(&[(Python, "row = «input()→list(input())»\n")]);
}

#[test]
fn idioms_of_c() {
    assert_candidates(&[
        (C, "«int→void» f() { g(); }"),
        (C, "void f() { «static →»int count = 0; }"),
        (C, "void f() { «→static »int queue[90000]; }"),
        (C, "void f() { int count«→ = 0»; }"),
        (C, "void f() { memset(seen, 0, «n * n→sizeof(seen)»); }"),
        (C, "int queue[«N→N * N»];"),
    ]);
}
