//! Cuts in C and C++. The system is reached only by name, so every such name is replaced wherever it
//! stands: in a call, a macro or a pointer. A function of the program's own that is named so gets
//! another name throughout. Either way, the copy no longer has the word.

use super::{Cuts, HARMLESS};
use crate::source::Language;
use crate::source::c_words::{Word, words};
use crate::source::copy::is_for_console;
use crate::source::edit::Edit;
use crate::source::loop_macros::is_name_part;
use crate::source::syntax::{Node, Role, Syntax};

/// Of the C and C++ libraries, POSIX and Microsoft's run-time, without [their affixes](is_outlet).
const OUTLETS: &str = "remove remove_all rename unlink rmdir mkdir creat open sopen openat link symlink \
    truncate chmod chown utime utimes mkstemp mkdtemp mkfifo mknod chdir copy_file resize_file \
    create_directory create_directories create_symlink create_hard_link permissions current_path \
    system popen fork vfork clone kill killpg posix_spawn posix_spawnp syscall dlopen dlsym socket";
/// How the names of Windows' own functions begin that change something or start something.
const WINDOWS_VERBS: &str = "Copy Create Delete Load Move Open Reg Remove Replace SetFile SH Shell \
    Terminate WinExec Write GetProcAddress SetCurrentDirectory";
/// Ways to a file or to the system that we have no stand-in for.
const DOUBTFUL: &str = "asm __asm __asm__ filebuf basic_filebuf basic_ifstream basic_ofstream \
    basic_fstream wofstream wfstream wfilebuf fopen64 freopen64 _wfopen _wfreopen _fsopen filesystem";

pub fn of(syntax: &Syntax) -> Cuts {
    let mut cuts = Cuts::default();
    let declared = syntax.nodes().filter(|node| {
        matches!(node.field_name(), "declarator" | "name")
            && node.kind().ends_with("identifier")
            && node.parent().is_some_and(|parent| parent.kind() != "qualified_identifier")
    });
    let own_names = Vec::from_iter(declared.map(Node::text).filter(|name| is_outlet(name)));
    let has_windows = syntax.text.to_ascii_lowercase().contains("windows.h");
    for word in words(syntax) {
        let takes_text =
            word.rest.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with('"'));
        let is_windows = has_windows && is_windows_outlet(syntax, &word);
        if is_among(DOUBTFUL, word.text) {
            cuts.doubt_at(word.line);
        } else if word.is_member && takes_text || is_algorithm(syntax, &word) {
            // A stream's `open` is confined with its class, in every copy.
        } else if own_names.contains(&word.text) && !takes_text {
            let name = word.bytes.end - word.text.len();
            cuts.edits.push(Edit::insert(name, "popping_own_"));
        } else if !word.is_member && (is_outlet(word.text) || is_windows) {
            cut(&word, &mut cuts);
        }
    }
    doubt_preprocessor(syntax, &mut cuts);
    cuts
}

fn is_among(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

/// `_wremove`, `unlinkat`, `open64` and `execvp` are all known by their stems.
fn is_outlet(name: &str) -> bool {
    let name = name.strip_prefix("_w").unwrap_or(name).trim_start_matches('_');
    let name = name.trim_start_matches("builtin_");
    let stems = ["", "_s", "64", "at", "at2"].map(|suffix| name.strip_suffix(suffix));
    let family = ["exec", "spawn"].into_iter().find_map(|start| name.strip_prefix(start));
    stems.into_iter().flatten().any(|stem| is_among(OUTLETS, stem))
        || family.is_some_and(|letters| is_among("l le lp lpe v ve vp vpe", letters))
}

fn is_windows_outlet(syntax: &Syntax, word: &Word) -> bool {
    WINDOWS_VERBS.split_whitespace().any(|verb| word.text.starts_with(verb))
        && !syntax.nodes().any(|node| node.field_name() == "declarator" && node.text() == word.text)
}

/// `remove(first, last, value)` is about no file.
fn is_algorithm(syntax: &Syntax, word: &Word) -> bool {
    let is_it = |call: Node| call.start() == word.bytes.start && call.arguments().len() == 3;
    syntax.language == Language::Cpp
        && word.text == "remove"
        && syntax.with_role(Role::Call).any(is_it)
}

/// The function serves where the name stands alone, and the macro where it has arguments.
fn cut(word: &Word, cuts: &mut Cuts) {
    let call = word.call();
    let number = if is_for_console(&call) { HARMLESS } else { cuts.number(&call, word.line) };
    let name = format!("popping_cut_{number}");
    cuts.edits.push(word.replace(&name));
    cuts.stand_ins.push(format!(
        "static inline int {name}(const char *path) {{ (void)path; return popping_cut({number}); }}\n\
        #define {name}(...) popping_cut({number})"
    ));
}

/// The preprocessor can make a name that the text does not have, or bring in a file that we do not see.
fn doubt_preprocessor(syntax: &Syntax, cuts: &mut Cuts) {
    let mut in_macro = false;
    let mut cut_in_word = false;
    for (number, line) in (1..).zip(syntax.text.lines()) {
        let code = line.split("//").next().unwrap_or_default();
        let directive = code.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        in_macro |= directive.starts_with("define");
        let pastes = in_macro && (code.contains("##") || code.contains("%:%:"));
        let includes_unseen =
            directive.strip_prefix("include").map(str::trim).is_some_and(|path| {
                !path.starts_with(['<', '"']) || path.starts_with('<') && path.contains("..")
            });
        if pastes || includes_unseen || cut_in_word && line.starts_with(is_name_part) {
            cuts.doubt_at(number);
        }
        in_macro &= line.ends_with('\\');
        cut_in_word = line.strip_suffix('\\').is_some_and(|before| before.ends_with(is_name_part));
    }
}
