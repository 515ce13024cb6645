//! The diagnoses, on the compiler output and the runs that tests/data/diagnoses has saved.

use super::assess::Assessment;
use super::{compile, notes};
use crate::build::Build;
use crate::build::clang::CompilerOutput;
use crate::result::TestResult;
use crate::run::{Evidence, Run, Runner};
use crate::source::Source;
use crate::task::Test;
use qipan::judge::Verdict::{self, *};
use serde::Deserialize;

#[derive(Deserialize)]
struct Saved {
    #[serde(flatten)]
    test: Test,
    source: String,
    compilations: Vec<CompilerOutput>,
    examined: serde_json::Value,
    runs: Vec<(String, usize, serde_json::Value)>,
}

impl Runner for Vec<(String, usize, serde_json::Value)> {
    async fn run(&self, input: &str, most_output: usize) -> Run {
        let (.., run) =
            self.iter().find(|(own, most, _)| own == input && *most == most_output).expect("a saved run");
        Run::deserialize(run).unwrap()
    }
}

/// The result, with the program's notes at the end of its message.
fn diagnose(name: &str) -> TestResult {
    let file = format!("{}/../tests/data/diagnoses/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let Saved { test, source, compilations, examined, runs } =
        serde_json::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
    let (source, mut compilations) = (Source::new(&source), compilations.into_iter());
    let build = Build::new(&source, "", &mut |_| compilations.next().expect("a saved compilation"));
    if build.output.module.is_none() {
        return compile::refusal(&build);
    }
    let answer = &*test.answer().unwrap();
    let (run, evidence) = &<(Run, Evidence)>::deserialize(examined).unwrap();
    let result = pollster::block_on(
        Assessment { build: &build, answer, run, evidence, runner: &runs, cause: None }.result(),
    );
    let message = notes(&build, &[], test.problem.as_deref())
        .iter()
        .fold(result.message.clone(), |message, note| message.then(&note.message));
    TestResult { message, ..result }
}

/// `words` must be in the English message, in their order.
#[track_caller]
fn check(name: &str, verdict: impl Into<Option<Verdict>>, line: impl Into<Option<u32>>, words: &[&str]) {
    let result = diagnose(name);
    let mut rest = result.message.1.as_str();
    assert_eq!((result.verdict, result.source_line), (verdict.into(), line.into()), "{name}: {rest}");
    for part in words {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{name}: no {part:?} in {rest:?}")).1;
    }
    assert!(result.message.0.contains('。'), "{name} has no Chinese");
}

#[test]
fn a_variable_with_no_value_is_named_before_what_it_leads_to() {
    check("scanf-global", Wrong, 5, &["lacks an &"]);
    check("scanf-local", Crashed, 5, &["lacks an &"]);
    check("scanf-then-overrun", Wrong, 5, &["The scanf on line 5 lacks an &", "The output is wrong too"]);
    check("unset-sum", Wrong, 5, &["Line 5 uses sum before", "The output is wrong too"]);
}

#[test]
fn a_slip_that_compiles_is_noted() {
    check(
        "slips",
        Wrong,
        None,
        &[
            "never reads its input",
            "line 5 a semicolon follows if",
            "condition on line 7 assigns",
            "line 6 a semicolon follows for",
        ],
    );
    check(
        "more-slips",
        Wrong,
        None,
        &["== on line 5 only compares", "Line 6 chains", "cin on line 7 reads nothing after a comma"],
    );
    check("wide-format", Wrong, None, &["The format on line 5 is for long long, but is given int"]);
}

#[test]
fn a_compile_error_is_put_in_plain_words() {
    check("arrows", CompileError, 5, &["wrong way"]);
    check("backslash", CompileError, 1, &["Linux judge"]);
    check("invisible", CompileError, 5, &["invisible"]);
    check("c-with-one-mistake", CompileError, 4, &["semicolon"]);
}

#[test]
fn a_wrong_number_is_traced_to_its_type_or_its_sides() {
    check("short", Wrong, 31, &["The type short cannot hold"]);
    check("sides-swapped", Wrong, 18, &["n and m are swapped"]);
    check("tight-table", Risky, 5, &["lu has 19 columns"]);
}

#[test]
fn findings_are_told_as_they_happened_and_the_first_is_marked() {
    check(
        "wrong-then-overrun",
        Crashed,
        8,
        &["Mend that first. A second fault follows, on line 13. The array row"],
    );
    check(
        "wrong-then-division",
        Crashed,
        5,
        &["Line 1 differs", "A second fault follows, on line 6", "divides by 0"],
    );
    check("overrun-then-wrong", Wrong, 6, &["a has 3 cells", "After that, line 2 of the output is wrong"]);
    check("overrun-but-right", Risky, 5, &["a has 3 cells"]);
    assert!(!diagnose("overrun-but-right").message.1.contains("expected"));
}

#[test]
fn with_nothing_expected_there_is_only_how_the_run_ended() {
    let TestResult { verdict, message, printed, .. } = diagnose("ends-well");
    assert_eq!((verdict, message.1.as_str()), (None, "The program ended normally."));
    assert_eq!(printed.map(|printed| [printed.output, printed.errors]), Some(["6\n".into(), "done".into()]));
    check("no-input", None, None, &["reads its input, but that is empty"]);
    check("differs", Wrong, 6, &["Line 2 differs from the expected output at character 3"]);
}

#[test]
fn a_full_stack_is_put_down_to_an_array_or_to_the_depth() {
    check("large-locals", Crashed, 4, &["Make a large array global"]);
    check("full-stack", Crashed, 4, &["Every call of down calls it again", "base case"]);
}
