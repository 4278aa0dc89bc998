use super::copies;
use crate::source::{Language, Source};

fn texts(name: &str, text: &str) -> Vec<String> {
    let source =
        Source::from_bytes(name.as_ref(), Language::of(name.as_ref()).unwrap(), text.into());
    let all = copies(&source, &source.warnings());
    assert!(all[0].source.warnings().is_empty(), "{}", all[0].source.text());
    all.iter().map(|copy| copy.source.text().to_owned()).collect()
}

#[test]
fn what_is_used_of_sys_is_replaced_and_nothing_else() {
    for (before, after) in [
        ("import sys, os  # 주석\nx = sys.maxsize\n", "import os  # 주석\nx = (2 ** 63 - 1)\n"),
        ("import sys; sys.stdin = open('a'); x = 1\n", "x = 1\n"),
        (
            "import sys as s\ninput = s.stdin.readline\ns.setrecursionlimit(9)\nx = input()\n",
            "x = input()\n",
        ),
        (
            "from sys import stdin, stdout as o\no.write(stdin.readline())\no.flush()\n",
            "print(input(), end='')\n",
        ),
        ("import sys\ndef input():\n    return sys.stdin.readline().strip()\nx = 1\n", "x = 1\n"),
        (
            "try:\n    import sys\n    sys.stdin = open('a')\nexcept:\n    x = 1\n",
            "try:\n    pass\nexcept:\n    x = 1\n",
        ),
        ("import sys\nprint(1, file=sys.stderr)\nprint(2, file=sys.stdout)\n", "print(2)\n"),
        ("# import sys\nx = 1  ## import sys\n# other\n", "x = 1\n# other\n"),
        (
            "with open('a') as f, open('b', 'w') as g:\n    g.write(f.readline())\n",
            "if True:\n    print(input(), end='')\n",
        ),
        ("import os\nx = 1\nos.system('pause')\n", "import os\nx = 1\n"),
    ] {
        assert_eq!(texts("a.py", before)[0], after);
    }
}

#[test]
fn what_the_text_cannot_tell_gives_a_second_copy() {
    let kept = texts("a.py", "import sys\nrow = sys.stdin.readline()[:-1]\n");
    assert_eq!(kept, ["row = input()[:-1]\n", "row = (input() + '\\n')[:-1]\n"]);
    let log = texts(
        "a.c",
        "int main() {\nFILE *f = fopen(\"log\", \"w\");\nfputs(\"a\", f);\nputs(\"b\");\n}\n",
    );
    assert!(log[0].contains("FILE *f = stdout;"));
    assert_eq!(log[1], "int main() {\nputs(\"b\");\n}\n");
}

#[test]
fn all_of_the_input_is_read_by_a_helper_below_the_docstring() {
    let copy = &texts("a.py", "'Mine.'\nimport sys\nwords = sys.stdin.read().split()\n")[0];
    assert!(copy.starts_with("'Mine.'\ndef read_all_lines(read=input):"), "{copy}");
    assert!(copy.ends_with("words = ''.join(read_all_lines()).split()\n"), "{copy}");
}

#[test]
fn the_class_with_main_becomes_solution_wherever_it_is_named() {
    let before = "package a.b;\nclass Solution {}\npublic class Main {\nMain(Solution s) {} // Main\npublic static void main(String[] a) {\nFile f = new File(\"a\");\nScanner in = new Scanner(f);\nnew Main(null);\n}\n}\n";
    let after = "class Solution2 {}\npublic class Solution {\nSolution(Solution2 s) {} // Main\npublic static void main(String[] a) {\nScanner in = new Scanner(System.in);\nnew Solution(null);\n}\n}\n";
    assert_eq!(texts("Main.java", before), [after]);
}

#[test]
fn a_pause_goes_with_its_header() {
    let before = "#include <Windows.h>\n#include <conio.h>\nint main() {\n  if (a) freopen(\"a\", \"r\", stdin);\n  _getch();\n  system(\"pause\");\n}\n";
    assert_eq!(texts("a.cpp", before)[0], "int main() {\n  if (a) {}\n}\n");
}
