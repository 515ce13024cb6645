//! What a program is held to: a task has tests, and a test has an input and an answer.

use crate::phrase::Phrase;
use qipan::Lang;
use qipan::answer::text::{Rules, TextAnswer};
use qipan::answer::{Answer, excerpt};
use qipan::judge::{name_file, name_input};
use qipan::problems::folder::OWN;
use qipan::problems::{Problem, find, on_one_line};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// A built-in problem, by its name.
    Problem(String),
    /// The teacher's problem: a hash of all that its verdicts depend on, and its inputs' files.
    Own(u64, Rc<[Rc<str>]>),
    /// No problem: the one test that the learner has typed.
    Typed(Test),
}

/// One of the teacher's problem gets its texts and rules only in a job, so that a result holds no copy of those.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Test {
    pub problem: Option<String>,
    pub input: Rc<str>,
    /// Blank where it is not known, or the problem knows it.
    pub expected: Rc<str>,
    /// The teacher's file that has the input. Then even a blank output is the one that is expected.
    pub file: Option<Rc<str>>,
    /// The program that is to make the expected output, or has.
    pub model: Option<Rc<str>>,
    pub rules: Rules,
}

impl Task {
    pub fn problem(&self) -> Option<&str> {
        match self {
            Task::Problem(problem) => Some(problem),
            Task::Own(..) => Some(OWN),
            Task::Typed(_) => None,
        }
    }

    /// The easiest first.
    pub fn tests(&self) -> Vec<Test> {
        match self {
            Task::Problem(problem) => {
                let inputs = find(problem).map(Problem::tests).unwrap_or_default();
                inputs.iter().map(|input| Test::of_problem(problem, input)).collect()
            }
            Task::Own(_, files) => files.iter().map(Test::of_file).collect(),
            Task::Typed(test) => vec![test.clone()],
        }
    }

    /// The test to step through where none is at fault.
    pub fn sample(&self) -> Test {
        match self {
            Task::Problem(problem) => {
                Test::of_problem(problem, find(problem).map_or("", |found| found.statement(Lang::En).sample))
            }
            Task::Own(_, files) => files.first().map_or_else(|| Test::of_problem(OWN, ""), Test::of_file),
            Task::Typed(test) => test.clone(),
        }
    }
}

impl Test {
    pub fn of_problem(problem: &str, input: &str) -> Test {
        Test { problem: Some(problem.into()), input: input.into(), ..Test::default() }
    }

    pub fn of_file(file: &Rc<str>) -> Test {
        Test { file: Some(file.clone()), ..Test::of_problem(OWN, "") }
    }

    pub fn is_own(&self) -> bool {
        self.problem.as_deref() == Some(OWN)
    }

    fn problem(&self) -> Option<&'static dyn Problem> {
        find(self.problem.as_ref()?)
    }

    /// An error says why the input is none of the problem's.
    pub fn answer(&self) -> Result<Box<dyn Answer>, Phrase> {
        let expected = Some(&*self.expected).filter(|_| self.file.is_some() || self.model.is_some());
        match self.problem() {
            Some(problem) => problem.answer(&self.input),
            None if self.is_own() => {
                Ok(Box::new(TextAnswer::by_rules(&self.input, expected, self.rules.clone())))
            }
            None => Ok(Box::new(TextAnswer::new(&self.input, &self.expected))),
        }
    }

    /// Whether it is of no built-in problem, or among that one's first three.
    pub fn is_early(&self) -> bool {
        self.problem()
            .is_none_or(|problem| problem.tests().iter().take(3).any(|input| **input == *self.input))
    }

    /// A problem's input on one line, or its file; none for a typed test, whose input stands in its own field.
    pub fn label(&self) -> Option<String> {
        match &self.file {
            Some(file) => Some(file.to_string()),
            None if self.is_own() => Some(beginning(&self.input)),
            None => self.problem.as_ref().map(|_| on_one_line(&self.input)),
        }
    }

    /// The input as a sentence names it.
    pub fn name(&self, lang: Lang) -> String {
        self.file.as_ref().map_or_else(|| name_input(&self.input, lang), |file| name_file(file, lang))
    }
}

/// As much of a text of any length as fits on one line.
pub fn beginning(text: &str) -> String {
    const ENOUGH: usize = 200;
    excerpt(&on_one_line(&String::from_iter(text.chars().take(ENOUGH))), 0)
}
