//! What a program is held to: a task has tests, and a test has an input and an answer.

pub mod answer;
mod case;
mod text;

use crate::phrase::Phrase;
use answer::Answer;
use case::CaseAnswer;
use qipan::exercise::Exercise;
use qipan::judge::Case;
use qipan::{Lang, Puzzle};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use text::TextAnswer;
use tsify::Tsify;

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

/// A built-in problem, in words.
#[derive(Serialize, Tsify)]
pub struct Statement {
    pub name: &'static str,
    /// The puzzle whose board it is on.
    #[tsify(type = r#""stones" | "knight""#)]
    pub puzzle: &'static str,
    title: &'static str,
    input: &'static str,
    output: &'static str,
    limits: &'static str,
    /// The sample's input; empty where the problem has none.
    pub sample: &'static str,
}

fn exercise(problem: &str) -> Option<&'static Exercise> {
    Exercise::ALL.iter().find(|exercise| exercise.name == problem)
}

pub fn statements(lang: Lang) -> impl Iterator<Item = Statement> {
    Exercise::ALL.iter().map(move |exercise| Statement {
        name: exercise.name,
        puzzle: Puzzle::name(exercise.puzzle()),
        title: exercise.title(lang),
        input: exercise.input(lang),
        output: exercise.output(lang),
        limits: exercise.limits(lang),
        sample: exercise.sample,
    })
}

impl Task {
    /// The easiest first.
    pub fn tests(&self) -> Vec<Test> {
        match self {
            Task::Problem(problem) => {
                let inputs = exercise(problem).map(Exercise::tests).unwrap_or_default();
                inputs.iter().map(|input| Test::of_problem(problem, input)).collect()
            }
            Task::Typed(test) => vec![test.clone()],
        }
    }

    /// The test to step through where none is at fault.
    pub fn sample(&self) -> Test {
        match self {
            Task::Problem(problem) => {
                Test::of_problem(problem, exercise(problem).map_or("", |exercise| exercise.sample))
            }
            Task::Typed(test) => test.clone(),
        }
    }
}

impl Test {
    pub fn of_problem(problem: &str, input: &str) -> Test {
        Test { problem: Some(problem.into()), input: input.into(), expected: "".into() }
    }

    /// An error says why the input is none of the problem's.
    pub fn answer(&self) -> Result<Box<dyn Answer>, Phrase> {
        Ok(match self.problem.as_deref().and_then(exercise) {
            Some(exercise) => Box::new(CaseAnswer::new(exercise, &self.input)?),
            None => Box::new(TextAnswer::new(&self.input, &self.expected)),
        })
    }

    /// Whether it is typed, or among its problem's first three.
    pub fn is_early(&self) -> bool {
        let exercise = self.problem.as_deref().and_then(exercise);
        exercise.is_none_or(|exercise| exercise.tests().iter().take(3).any(|input| **input == *self.input))
    }

    /// A problem's input on one line; none for a typed test, whose input stands in its own field.
    pub fn label(&self) -> Option<String> {
        self.problem.as_ref().map(|_| Vec::from_iter(self.input.split_whitespace()).join(" "))
    }

    /// The input as a sentence names it.
    pub fn name(&self, lang: Lang) -> String {
        let case =
            self.problem.as_deref().and_then(exercise).map(|exercise| Case::new(exercise, &self.input, lang));
        case.and_then(Result::ok).map(|case| case.name(lang)).unwrap_or_default()
    }
}
