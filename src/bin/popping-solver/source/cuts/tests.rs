use super::Cuts;
use crate::source::Language::{self, *};
use crate::source::edit::apply;
use crate::source::syntax::Syntax;

/// The copy, without the numbers of its cuts.
fn copy(language: Language, text: &str) -> String {
    let cuts = Cuts::of(&Syntax::parse(language, text.into()));
    assert_eq!(cuts.doubt, None, "{text}");
    let copy = apply(text, &cuts.edits);
    cuts.lines.iter().fold(copy, |copy, (number, _)| copy.replace(&number.to_string(), "N"))
}

#[test]
fn c_and_cpp_lose_every_name_that_leads_out() {
    for (text, expected) in [
        ("void f() { std::remove(p); }", "void f() { popping_cut_N(p); }"),
        ("#define RM _wunlink\n", "#define RM popping_cut_N\n"),
        ("auto f = system;", "auto f = popping_cut_N;"),
        ("void f() { system(\"PAUSE\"); }", "void f() { popping_cut_0(\"PAUSE\"); }"),
        ("void f() { system(\"cls & del a\"); }", "void f() { popping_cut_N(\"cls & del a\"); }"),
        ("void open(int r) { open(r); }", "void popping_own_open(int r) { popping_own_open(r); }"),
        (
            "int open; int a = open(\"a\", 1);",
            "int popping_own_open; int a = popping_cut_N(\"a\", 1);",
        ),
        ("using std::remove;", "using std::remove;"),
        (
            "#include <windows.h>\nint a = DeleteFileA(p);",
            "#include <windows.h>\nint a = popping_cut_N(p);",
        ),
    ] {
        assert_eq!(copy(Cpp, text), expected);
    }
    let harmless =
        "#include <fstream>\nvoid f() { l.remove(1); remove(a, b, 0); g(\"system\"); } // asm";
    assert_eq!(copy(Cpp, harmless), harmless);
}

#[test]
fn java_never_makes_a_call_that_leads_out() {
    for (code, expected) in [
        ("f.delete();", "if (!popping.Cut.at(N)) {} else f.delete();"),
        ("b = f.renameTo(g);", "b = (popping.Cut.at(N) ? f.renameTo(g) : false);"),
        ("p = Files.move(a, b);", "p = (popping.Cut.at(N) ? Files.move(a, b) : null);"),
        (
            "r.exec(\"cmd /c cls\").waitFor();",
            "if (!popping.Cut.at(0)) {} else r.exec(\"cmd /c cls\").waitFor();",
        ),
        (
            "text.delete(0, 1); new PrintWriter(System.out);",
            "text.delete(0, 1); new PrintWriter(System.out);",
        ),
    ] {
        let around = |code| format!("class A {{ void m(File f, Runtime r) {{ {code} }} }}");
        assert_eq!(copy(Java, &around(code)), around(expected));
    }
}

#[test]
fn what_cannot_be_cut_for_certain_is_doubted_at_its_line() {
    for (language, text) in [
        (C, "\n#define GLUE(a, b) a##b"),
        (C, "int a = re\\\nmove(p);"),
        (C, "\n#include NAME"),
        (Cpp, "\nvoid f() { asm(\"syscall\"); }"),
        (Java, "class A {\nObject a = Class.forName(b); }"),
        (Java, "class A { File f;\nObject a = f::delete; }"),
        (Java, "\nimport static java.nio.file.Files.*;"),
        (Java, "\nimport java.net.*;"),
        (Python, "import os\nexec(text)"),
        (Python, "import re\nimport ctypes\nctypes.cdll"),
        (Python, "\nfrom socket import *"),
    ] {
        assert_eq!(Cuts::of(&Syntax::parse(language, text.into())).doubt, Some(2), "{text}");
    }
}

#[test]
fn what_only_looks_harmful_is_left_alone() {
    let own_methods = "class A { File f; Runtime r; int exec() {} void delete() {} \
        void m(A a) { a.exec(); new A().exec(); this.delete(); A.exec(); } }";
    assert_eq!(copy(Java, own_methods), own_methods);
    let stray_import = "from urllib.request import urlopen\nprint(1)";
    assert_eq!(copy(Python, stray_import), stray_import);
}
