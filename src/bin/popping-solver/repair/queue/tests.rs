use super::with_queue;
use crate::source::{Language, Source};

fn variants(name: &str, text: &str) -> Vec<String> {
    let source =
        Source::from_bytes(name.as_ref(), Language::of(name.as_ref()).unwrap(), text.into());
    with_queue(&source).iter().map(|variant| variant.text().to_owned()).collect()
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
\tqueue<pair<int, int>> todo;
\tv[y][x] = true;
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
    assert!(variants("a.c", body)[0].contains("goto nextCell;"));
    let python = "def f(r):\n  for d in D:\n    if m[r]: return\n  f(r + 1)\n";
    assert!(variants("a.py", python)[0].contains("    r = queue.popleft()\n    visit(r)"));
}

#[test]
fn a_recursion_whose_values_are_used_is_not_ours() {
    assert_eq!(variants("a.py", "def f(r):\n  return 1 + f(r + 1)\n"), [""; 0]);
}
