//! What each problem's own tests call.

use super::definition::Definition;
use super::problem::Problem;

/// The right output for an input, or in English why that is refused.
pub fn solve(problem: &'static Definition, input: &str) -> Result<String, String> {
    problem.answer(input).map(|answer| answer.reference().into()).map_err(|why| why.1)
}

/// What is said of an output, in English.
pub fn message(problem: &'static Definition, input: &str, output: &str) -> String {
    problem.answer(input).unwrap().compare(output.as_bytes()).unwrap().message.1
}

/// `size` is that of an input, from its numbers.
pub fn assert_tests_are_sorted(problem: &Definition, size: fn(&[i32]) -> i32) {
    let numbers = |input: &str| Vec::from_iter(input.split_whitespace().map(|word| word.parse().unwrap()));
    let sizes = Vec::from_iter(problem.tests.iter().map(|input| size(&numbers(input))));
    assert!(sizes.is_sorted(), "{sizes:?}");
}
