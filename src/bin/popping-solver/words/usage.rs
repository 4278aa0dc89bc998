//! Mistakes on the command line, and the Korean for what clap says by itself.

use clap::error::{ContextKind, ErrorKind};
use popping_solver::words::Lang;

sentences! {
    super::language::of_errors;

    use_json() => "hint: for JSON, write --json", "도움말: JSON으로 받으려면 --json을 쓰세요";
    did_you_mean(word: &str, command: &str) =>
        "{word}: no such file or command\nhint: did you mean `{command}`?",
        "{word}: 그런 파일이나 명령이 없습니다\n도움말: `{command}` 아닌가요?";
    seconds() => "expected seconds from 0.001 to 10000000, such as 2 or 0.5", "2나 0.5처럼 0.001~10000000초를 적으세요";
    stack() => "expected a size from 128K to 4G, such as 8 (MB) or 512K", "8(MB)이나 512K처럼 128K~4G의 크기를 적으세요";
    memory() => "expected a size from 1M to 1024G, such as 256 (MB) or 1G", "256(MB)이나 1G처럼 1M~1024G의 크기를 적으세요";
    range() => "expected a number, or a range A..B", "수 하나 또는 범위 A..B를 적으세요";
    board_sizes() =>
        "expected N, ROWSxCOLS or a range A..B, such as 9, 16x30 or 3..8", "9, 16x30, 3..8처럼 N, 행x열 또는 범위 A..B를 적으세요";
    board_size() => "expected N or ROWSxCOLS, such as 9 or 16x30", "9나 16x30처럼 N 또는 행x열을 적으세요";
}

/// The fixed phrases of clap's help, and of the errors of number parsers.
const PHRASES: [(&str, &str); 19] = [
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("Possible values:", "가능한 값:"),
    ("[possible values:", "[가능한 값:"),
    ("[default:", "[기본값:"),
    (
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 명령의 도움말을 보여 줍니다",
    ),
    ("Print help for the subcommand(s)", "명령의 도움말을 보여 줍니다"),
    ("Print help (see more with '--help')", "도움말 (자세히: --help)"),
    ("Print help (see a summary with '-h')", "도움말 (간단히: -h)"),
    ("Print help", "도움말"),
    ("Print version", "버전"),
    ("invalid digit found in string", "0 이상의 정수가 필요합니다"),
    ("cannot parse integer from empty string", "0 이상의 정수가 필요합니다"),
    ("number would be zero for non-zero type", "1 이상이어야 합니다"),
    ("number too large to fit in target type", "수가 너무 큽니다"),
    (" is not in ", ": 가능한 범위는 "),
    ("..=", "~"),
];

pub fn translated(text: &str, lang: Lang) -> String {
    let phrases = lang.pick(&[][..], &PHRASES);
    phrases.iter().fold(text.to_owned(), |text, (english, korean)| text.replace(english, korean))
}

/// A usage error. Korean has its own order of words, so it is built from the error's parts.
pub fn of_error(error: &clap::Error, lang: Lang) -> String {
    if lang == Lang::En {
        return error.to_string();
    }
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [argument, value, other] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg]
            .map(|kind| part(kind).unwrap_or_default());
    let mut text = match error.kind() {
        ErrorKind::UnknownArgument => format!("오류: 알 수 없는 인자입니다: {argument}"),
        ErrorKind::InvalidValue if value.is_empty() => {
            format!("오류: {argument}에 값이 필요합니다")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("오류: {argument}에 쓸 수 없는 값입니다: '{value}'")
        }
        ErrorKind::ArgumentConflict if argument == other => {
            format!("오류: {argument} 옵션은 한 번만 쓸 수 있습니다")
        }
        ErrorKind::ArgumentConflict => format!("오류: 함께 쓸 수 없습니다: {argument}, {other}"),
        ErrorKind::MissingRequiredArgument => {
            format!("오류: 꼭 필요한 인자가 빠졌습니다: {argument}")
        }
        _ => format!(
            "오류: 명령이 올바르지 않습니다 {}",
            part(ContextKind::InvalidSubcommand).unwrap_or_default()
        ),
    };
    text.extend(std::error::Error::source(error).map(|cause| format!(" ({cause})")));
    text.extend(part(ContextKind::ValidValue).map(|values| format!("\n  가능한 값: {values}")));
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue].into_iter().find_map(part);
    text.extend(similar.map(|word| format!("\n도움말: {word} 아닌가요?")));
    text.extend(part(ContextKind::Usage).map(|usage| format!("\n\n{usage}")));
    translated(&text, lang) + "\n\n자세한 내용은 --help로 보세요."
}
