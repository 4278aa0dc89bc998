use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Obstacle, with_queue};
use crate::source::{Language, Source};

fn source(name: &str, bytes: &[u8]) -> Source {
    Source::from_bytes(name.as_ref(), Language::of(name.as_ref()).unwrap(), bytes.into())
}

fn variants(name: &str, text: &str) -> Vec<String> {
    let all = with_queue(&source(name, text.as_bytes())).unwrap();
    all.iter().map(|variant| variant.text().to_owned()).collect()
}

#[track_caller]
fn assert_first_has(name: &str, text: &str, pieces: &[&str]) {
    let first = &variants(name, text)[0];
    assert!(pieces.iter().all(|piece| first.contains(piece)), "{first}");
}

#[test]
fn a_guard_at_the_top_becomes_a_continue_and_what_is_passed_on_stays_a_parameter() {
    let before = "def fill(g, r, c):
  global count
  if seen[r][c]:  # again
    return
  seen[r][c] = True
  fill(g, r + 1, c)
  fill(g, r, c - 1)
";
    let after = "from collections import deque
def fill(g, r, c):
  global count
  queue = deque()
  queue.append((r, c))
  while queue:
    r, c = queue.popleft()
    if seen[r][c]:  # again
      continue
    seen[r][c] = True
    queue.append((r + 1, c))
    queue.append((r, c - 1))
";
    assert_eq!(variants("a.py", before)[0], after);
}

#[test]
fn a_mark_at_the_top_moves_to_the_push_or_else_gets_a_guard() {
    let before = "#include <iostream>
using namespace std;
void go(int y, int x)
{
\tv[y][x] = true;
\tfor (int d = 0; d < 8; d++)
\t\tif (!v[y + dy[d]][x + dx[d]]) go(y + dy[d], x + dx[d]);
}
";
    let moved = "#include <iostream>
#include <queue>
using namespace std;
void go(int y, int x)
{
\tv[y][x] = true;
\tqueue<pair<int, int>> todo;
\ttodo.push({y, x});
\twhile (!todo.empty())
\t{
\t\ty = todo.front().first;
\t\tx = todo.front().second;
\t\ttodo.pop();
\t\tfor (int d = 0; d < 8; d++)
\t\t\tif (!v[y + dy[d]][x + dx[d]]) { v[y + dy[d]][x + dx[d]] = true; todo.push({y + dy[d], x + dx[d]}); }
\t}
}
";
    let all = variants("a.cpp", before);
    assert_eq!(all[0], moved);
    assert!(all[1].contains("\t\tif (v[y][x]) continue;\n\t\tv[y][x] = true;"), "{}", all[1]);
}

#[test]
fn a_return_inside_another_loop_goes_on_to_the_next_cell() {
    let body = "void f(int r) {\n  for (;;) if (m[r]) return;\n  f(r + 1);\n}\n";
    assert!(variants("A.java", &format!("class A {{\n{body}}}"))[0].contains("continue nextCell;"));
    assert!(variants("a.c", &format!("int m[9];\n{body}"))[0].contains("goto nextCell;"));
    let python = "def f(r):\n  for d in D:\n    if m[r]: return\n  f(r + 1)\n";
    let flagged = "    stop = False\n    for d in D:\n      if m[r]: stop = True; break\n    if stop:\n      continue\n";
    assert_first_has("a.py", python, &[flagged]);
}

#[test]
fn each_refusal_has_its_true_cause() {
    for (name, text, cause) in [
        ("a.py", "def f(r):\n  return 1 + f(r + 1)\n", Obstacle::UsesValue),
        ("a.py", "def f(r):\n  g(r + 1)\ndef g(r):\n  f(r)\n", Obstacle::Indirect),
        ("a.py", "def f(r):\n  step()\n  f(r)\n", Obstacle::NothingChanges),
        ("A.java", "class A { void f(int r, long c) { f(r + 1, c + 1); } }", Obstacle::MixedTypes),
    ] {
        assert_eq!(with_queue(&source(name, text.as_bytes())).err(), Some(cause));
    }
}

#[test]
fn no_queue_has_a_fixed_size() {
    let fill = "#include <stdio.h>\nvoid f(int r, int c) {\n  if (v[r][c]++) return;\n  f(r + 1, c - 1);\n}\n";
    assert_first_has(
        "a.c",
        fill,
        &["#include <stdlib.h>", "realloc(todo", "    push(r + 1, c - 1);"],
    );
    assert_first_has("a.cpp", fill, &["#include <queue>", "std::queue<std::pair<int, int>> todo;"]);
    assert_first_has(
        "a.cpp",
        &format!("using namespace std;\nint queue[9];\n{fill}"),
        &["realloc(todo"],
    );
}

#[test]
fn a_cell_that_is_passed_whole_is_marked_by_its_halves() {
    let python = "def f(p):\n  v[p[0]][p[1]] = True\n  if not v[a][b]:\n    f([a, b])\n";
    assert_first_has("a.py", python, &["v[a][b] = True\n      queue.append([a, b])"]);
    let cpp = "void f(const pair<int, int>& p) {\n  v[p.first][p.second] = 1;\n  if (!v[a][b]) {\n    f({a, b});\n  }\n}\n";
    assert_first_has("a.cpp", cpp, &["v[a][b] = 1;", "pair<int, int> p = todo.front();"]);
    let unpacked = "def f(p):\n  r, c = p\n  v[r][c] = True\n  for q in near(p):\n    f(q)\n";
    assert_first_has("a.py", unpacked, &["    r, c = p\n    if v[r][c]:\n      continue\n"]);
    let splat = "def f(g, r, c):\n  v.add((r, c))\n  for p in near(r, c):\n    f(g, *p)\n";
    assert_first_has("a.py", splat, &["if (r, c) in v:", "      queue.append(p)\n"]);
}

#[test]
fn a_lambda_and_final_parameters_are_no_obstacle() {
    let lambda = "int main() {\n  auto f = [&](auto&& self, int r) -> void {\n    if (v[r]++) return;\n    self(self, r + 1);\n  };\n}\n";
    assert_first_has("a.cpp", lambda, &["      todo.push(r + 1);"]);
    let java = "class A {\n  void f(final int r, final int c) {\n    f(r + 1, c + 1);\n  }\n}\n";
    assert_first_has("A.java", java, &["void f(int r, int c)"]);
}

#[test]
fn a_queue_of_its_own_is_added_to() {
    let python = "def f(cells):\n  q = deque(cells)\n  while q:\n    f(near(q.pop()))\n";
    assert_eq!(variants("a.py", python), [python.replace("    f(near", "    q.extend(near")]);
}

#[test]
fn the_import_goes_below_a_docstring_and_minds_names_that_are_taken() {
    let fill = "def f(r):\n  f(r + 1)\n";
    assert_first_has(
        "a.py",
        &format!("'Mine.'\n{fill}"),
        &["'Mine.'\nfrom collections import deque\n"],
    );
    assert_first_has(
        "a.py",
        &format!("from collections import deque as dq\n{fill}"),
        &["import deque\n"],
    );
    assert_first_has("a.py", &format!("deque = []\n{fill}"), &["collections.deque()"]);
}

/// `@` is a place for a comment, and `$` for a string that goes on in the next line.
const WITH_PLACES: [(&str, &str, &str); 3] = [
    (
        "a.py",
        "#",
        "x = 1 @\ndef f(g, r, c): @\n  @\n  n = $\n  v[r][c] = 1 @\n  if m: @\n    return @\n  f(g, @\n    r + 1, @\n    c + 1) @\n  @\n",
    ),
    (
        "a.c",
        "//",
        "int x; @\nvoid f(int g, int r, int c) { @\n  @\n  n = $;\n  v[r][c] = 1; @\n  if (m) return; @\n  f(g, @\n    r + 1, @\n    c + 1); @\n  @\n}\n",
    ),
    (
        "A.java",
        "//",
        "class A { @\n void f(int r, int c, int g) { @\n  v[r][c] = 1; @\n  @\n  f(r + 1, @\n    c + 1, @\n    g); @\n }\n}\n",
    ),
];

fn holds(bytes: &[u8], piece: &[u8]) -> bool {
    bytes.windows(piece.len()).any(|window| window == piece)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1868), failure_persistence: None, ..Default::default() })]

    #[test]
    fn moved_text_keeps_its_bytes(
        (name, sign, text) in prop::sample::select(&WITH_PLACES[..]),
        ways in prop::collection::vec((any::<bool>(), any::<bool>()), 12),
    ) {
        let mut kept = vec![b"\"one\\\n two\"".to_vec()];
        kept.retain(|_| text.contains('$'));
        let mut bytes = Vec::new();
        for (number, (line, (is_cp949, is_crlf))) in text.lines().zip(ways).enumerate() {
            let words = format!("{sign} 남은 칸 {number}");
            let mut comment = match is_cp949 {
                true => encoding_rs::EUC_KR.encode(&words).0.into_owned(),
                false => words.into_bytes(),
            };
            comment.extend(if is_crlf { &b"\r\n"[..] } else { b"\n" });
            match line.strip_suffix('@') {
                Some(code) => {
                    bytes.extend([code.as_bytes(), &comment].concat());
                    kept.push(comment);
                }
                None => bytes.extend(format!("{}\n", line.replace('$', "\"one\\\n two\"")).bytes()),
            }
        }
        for variant in with_queue(&source(name, &bytes)).unwrap() {
            prop_assert!(!variant.syntax.root().has_error(), "{}", variant.text());
            for piece in &kept {
                prop_assert!(holds(&variant.bytes, piece), "{}", variant.text());
            }
        }
    }
}
