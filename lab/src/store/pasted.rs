//! An output that was printed elsewhere, and its verdict. It needs no compiler, so the store checks it itself.

use super::draft::Draft;
use crate::phrase::{Phrase, phrase};
use crate::result::TestResult;
use crate::task::Test;
use qipan::answer::pasted;
use std::rc::Rc;

pub struct Pasted {
    test: Test,
    output: Rc<str>,
    /// None while there is no output. An error says what is wrong with the input.
    pub result: Option<Result<TestResult, Phrase>>,
}

fn check(test: &Test, output: &str) -> Result<TestResult, Phrase> {
    // A guess at the input from the text could give a wrong verdict.
    if test.input.trim().is_empty() {
        return Err(phrase!(
            "还要填上运行时的输入，才知道正确答案是什么。",
            "Give the input of that run too, since the right answer depends on it."
        ));
    }
    let (comparison, diagram) = pasted::check(&*test.answer()?, output).expect("a problem knows its answer");
    Ok(TestResult {
        difference: comparison.difference,
        diagram,
        ..TestResult::new(comparison.verdict, comparison.message)
    })
}

impl Pasted {
    /// That of a draft. The `last` is kept where it still holds.
    pub fn new(problem: &str, Draft { input, output, .. }: &Draft, last: Option<Pasted>) -> Pasted {
        let test = Test::of_problem(problem, input);
        last.filter(|last| last.test == test && last.output == *output).unwrap_or_else(|| Pasted {
            result: (!output.trim().is_empty()).then(|| check(&test, output)),
            output: output.clone(),
            test,
        })
    }
}
