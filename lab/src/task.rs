//! What a program is held to: a task has tests, and a test has an input and an answer.

use crate::phrase::Phrase;
use qipan::Lang;
use qipan::answer::Answer;
use qipan::answer::text::TextAnswer;
use qipan::judge::name_input;
use qipan::problems::{Problem, find, on_one_line};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// A built-in problem, by its name.
    Problem(String),
    /// No problem: the one test that the learner has typed.
    Typed(Test),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub problem: Option<String>,
    pub input: Rc<str>,
    /// Blank where it is not known, or the problem knows it.
    pub expected: Rc<str>,
}

impl Task {
    /// The easiest first.
    pub fn tests(&self) -> Vec<Test> {
        match self {
            Task::Problem(problem) => {
                let inputs = find(problem).map(Problem::tests).unwrap_or_default();
                inputs.iter().map(|input| Test::of_problem(problem, input)).collect()
            }
            Task::Typed(test) => vec![test.clone()],
        }
    }

    /// The test to step through where none is at fault.
    pub fn sample(&self) -> Test {
        match self {
            Task::Problem(problem) => {
                Test::of_problem(problem, find(problem).map_or("", |found| found.statement(Lang::En).sample))
            }
            Task::Typed(test) => test.clone(),
        }
    }
}

impl Test {
    pub fn of_problem(problem: &str, input: &str) -> Test {
        Test { problem: Some(problem.into()), input: input.into(), expected: "".into() }
    }

    fn problem(&self) -> Option<&'static dyn Problem> {
        find(self.problem.as_ref()?)
    }

    /// An error says why the input is none of the problem's.
    pub fn answer(&self) -> Result<Box<dyn Answer>, Phrase> {
        match self.problem() {
            Some(problem) => problem.answer(&self.input),
            None => Ok(Box::new(TextAnswer::new(&self.input, &self.expected))),
        }
    }

    /// Whether it is typed, or among its problem's first three.
    pub fn is_early(&self) -> bool {
        self.problem()
            .is_none_or(|problem| problem.tests().iter().take(3).any(|input| **input == *self.input))
    }

    /// A problem's input on one line; none for a typed test, whose input stands in its own field.
    pub fn label(&self) -> Option<String> {
        self.problem.as_ref().map(|_| on_one_line(&self.input))
    }

    /// The input as a sentence names it.
    pub fn name(&self, lang: Lang) -> String {
        name_input(&self.input, lang)
    }
}
