//! The labels of `stats`.

sentences! {
    super::language::of_output;

    boards() => "Boards", "맵";
    mean() => "Mean", "평균";
    standard_deviation() => "Std dev", "표준편차";
    fewest() => "Fewest", "최소";
    most() => "Most", "최대";
    percentiles() => "Percentile", "백분위";
    clicks() => "Clicks", "클릭 수";
    in_case(clicks: u32, case: u64) => "{clicks} (case {case})", "{clicks} ({case}번 테스트케이스)";
    in_case_of(clicks: u32, case: u64, file: &str) =>
        "{clicks} (case {case} of {file})", "{clicks} ({file}의 {case}번 테스트케이스)";
}
