//! The files that a judged program opens: one path is one file, and standard output comes first.

use crate::sources::{can_build, judge, outline};

/// The verdict on a program for the two boards of `EXAMPLE`, whose answers are 4 and 2.
#[track_caller]
fn assert_verdict(name: &str, body: &str, expected: &str) {
    let source = match name {
        "a.py" => format!("import os, sys\nA = '#1 4\\n#2 2\\n'\n{body}\n"),
        "a.cpp" => format!(
            "#include <bits/stdc++.h>\nusing std::ofstream; using namespace std;\n\
            const char *A = \"#1 4\\n#2 2\\n\";\nint main(int, char **argv) {{ {body} }}"
        ),
        _ => format!(
            "import java.io.*; import java.nio.file.*; import java.util.*;\n\
            class Solution {{ static String A = \"#1 4\\n#2 2\\n\";\n\
            static void put(Writer out, String text) throws Exception {{ out.write(text); out.close(); }}\n\
            public static void main(String[] args) throws Exception {{ {body} }} }}"
        ),
    };
    if can_build(name) {
        let run = judge("check --json", name, source);
        assert!(outline(&run).starts_with(expected), "{body}\n{run:?}");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn a_file_is_judged_only_if_nothing_is_printed() {
    for (body, expected) in [
        ("open('o', 'w').write(A); print(5)", "WA"),
        ("open('o', 'w').write('#1 5'); print(A, end='')", "AC"),
        ("open('a', 'w').write('#1 n=4\\n' * 9); open('b', 'w').write(A)", "AC"),
        ("open('debug.log', 'w').write(A); open('out.txt', 'w').write('#1 5')", "WA"),
        ("open('log', 'w').write('.' * 20_000_000); print(A, end='')", "AC"),
        ("open('out', 'w').write(A * 2_000_000)", "WA"),
    ] {
        assert_verdict("a.py", body, expected);
    }
}

#[test]
fn python_finds_a_file_as_it_left_it() {
    let body = "for p in 'a.txt', 'C:/내 폴더/b.txt', '/no/such/c.txt', '../d.txt':
    open(p, 'w').write(A[:5])
    open(p, 'a').write(A[5:])
    os.rename(p, p + '2')
    assert open(p + '2').read() == A and not os.path.exists(p)
    os.remove(p + '2')
    try: open(p + '2'); sys.exit(1)
    except FileNotFoundError: pass
assert open('C:/other.txt').read(1) == '2'
print(A, end='')";
    assert_verdict("a.py", body, "AC");
}

#[test]
fn watching_a_program_does_not_get_in_the_way_of_its_files() {
    let body = "for _ in range(300):
    open('a.txt', 'w').write(A)
    os.rename('a.txt', 'b.txt')
    os.remove('b.txt')
    assert not os.path.exists('b.txt')
print(A, end='')";
    assert_verdict("a.py", body, "AC");
}

#[test]
#[ignore = "it writes 2 GiB"]
fn a_program_is_stopped_before_its_files_fill_the_disk() {
    let source = "log = open('log', 'wb')
for _ in range(3000): log.write(bytes(1 << 20))
print('#1 4\\n#2 2')";
    if can_build("a.py") {
        let run = judge("check --timeout 300", "a.py", source);
        assert!(run.code == 1 && run.out.contains("too much"), "{run:?}");
    }
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn cpp_finds_a_file_as_it_left_it() {
    let body = r#"for (string p : {"a.txt", "C:\\x\\b.txt", "/no/such/c.txt", "../d.txt"}) {
        string q = p + "2", text;
        ofstream(p) << "one ";
        FILE *more = fopen(p.c_str(), "a"); fputs("two", more); fclose(more);
        if (rename(p.c_str(), q.c_str())) return 1;
        { fstream back(q); getline(back, text); }
        if (text != "one two" || remove(q.c_str()) || ifstream(q).is_open()) return 2;
    }
    if (fgetc(fopen(argv[1], "r")) == '2') cout << A;"#;
    assert_verdict("a.cpp", body, "AC");
}

#[test]
#[ignore = "a long search, which .ci/run makes"]
fn java_finds_a_file_as_it_left_it() {
    let body = r#"for (String p : new String[] {"a.txt", "C:\\x\\결과.txt", "/no/such/c.txt", "../d.txt"}) {
        put(new PrintWriter(p), "one ");
        put(new FileWriter(p, true), "two");
        File q = new File(p + "2");
        if (!new File(p).renameTo(q)) System.exit(1);
        if (!Files.readAllLines(q.toPath()).get(0).equals("one two") || !q.delete()) System.exit(2);
    }
    if (new Scanner(new File(args[0])).nextInt() == 2) System.out.print(A);"#;
    assert_verdict("A.java", body, "AC");
}

#[test]
fn a_command_for_the_console_prints_nothing() {
    // `pause` would print on Windows, and `clear` in a terminal elsewhere.
    let python =
        "os.environ['TERM'] = 'vt100'\nos.system('clear')\nprint(A, end='')\nos.system('pause')";
    assert_verdict("a.py", python, "AC");
    let cpp = r#"putenv((char *)"TERM=vt100"); system("clear"); cout << A; system( "PAUSE" );"#;
    assert_verdict("a.cpp", cpp, "AC");
}
