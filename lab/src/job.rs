//! What the store asks of the worker, and the worker's reply. A job is whole in itself, so any worker can do it.

use crate::phrase::Phrase;
use crate::result::{Note, TestResult};
use crate::step::shown::Step;
use crate::step::wish::Wish;
use crate::task::Test;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A program's text, and the name of the file that it is unchanged from, if any. The name tells C from C++.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceFile {
    pub name: String,
    pub text: Rc<str>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub source: SourceFile,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Build {
        problem: Option<String>,
    },
    /// One of a task's tests. With the flag it is the one that is shown if it is at fault, and then is explained and drawn.
    Judge(Test, bool),
    /// A test that is shown, whatever its result.
    Show(Test),
    Step(Test, Box<Wish>),
    /// The source is a teacher's model solution. It is held to a test's output, or makes the one that is lacking.
    Answer(Test),
    /// The program is held to the test's model, on an input that a generator makes.
    Compare(Test, Generation),
}

impl Work {
    pub fn test_mut(&mut self) -> Option<&mut Test> {
        match self {
            Work::Build { .. } => None,
            Work::Judge(test, _)
            | Work::Show(test)
            | Work::Step(test, _)
            | Work::Answer(test)
            | Work::Compare(test, _) => Some(test),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Generation {
    pub generator: Rc<str>,
    pub size: u32,
    pub seed: u32,
}

/// What a model solution has done on a test. This is a stored format: fields are only ever added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answered {
    /// None where the test has its output already.
    pub output: Option<Rc<str>>,
    /// What a judge would take, by the count of its steps.
    pub seconds: f64,
}

/// What has come of a generated input.
#[derive(Serialize, Deserialize)]
pub enum Compared {
    Same,
    /// With that input, and whether the program has taken long over it.
    Differs(Rc<str>, bool),
    /// Why the generator or the model has failed at this size, and whether a larger one may yet work.
    Failed(Phrase, bool),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Built(Built),
    /// An error says why the input is none of the problem's.
    Tested(Result<TestResult, Phrase>),
    /// None where the run ends before its first step.
    Stepped(Option<Box<Step>>),
    /// An error says how the model has failed.
    Answered(Result<Answered, Phrase>),
    Compared(Compared),
}

/// What is known of a program before it has run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Built {
    pub notes: Vec<Note>,
    /// Why it cannot be run, if it cannot.
    pub refusal: Option<TestResult>,
    pub compiler_said: String,
}

impl Built {
    pub fn refused(refusal: TestResult) -> Built {
        Built { refusal: Some(refusal), ..Built::default() }
    }
}
