//! Someone else's program, which stands before the reader's own: a row of the class, or one that a pupil has sent.

use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Serialize, Deserialize)]
pub enum Guest {
    Row(usize),
    /// With the title of the teacher's problem, the file of it that it was on, and the step that its first run opens at.
    Sent {
        title: String,
        test: Option<Rc<str>>,
        step: Option<f64>,
    },
}

/// What a pupil sends to the teacher.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Sent {
    pub program: Rc<str>,
    pub problem: Option<String>,
    pub input: Rc<str>,
    pub expected: Rc<str>,
    /// That of the teacher's problem, or empty.
    pub title: String,
    /// A file of that problem, in the input's place.
    pub test: Option<Rc<str>>,
    pub step: Option<f64>,
}
