//! A built-in problem, as the lab and the command know it.

use crate::Lang;
use crate::answer::Answer;
use crate::phrase::Phrase;
use serde::Serialize;

pub trait Problem: Sync {
    fn statement(&self, lang: Lang) -> Statement;

    /// The inputs that it is tested on, the smallest first.
    fn tests(&self) -> Vec<String>;

    /// An error says why the input is none of the problem's.
    fn answer(&'static self, input: &str) -> Result<Box<dyn Answer>, Phrase>;

    /// A right program, in C++.
    fn model(&'static self) -> String;

    /// A line for a teacher whose judge compares text, where that would refuse some right outputs.
    fn warning(&self, lang: Lang) -> &'static str;
}

/// A problem in words.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Statement {
    pub name: &'static str,
    /// The puzzle that it is of, if any.
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""stones" | "knight" | null"#))]
    pub puzzle: Option<&'static str>,
    pub topic: &'static str,
    pub title: &'static str,
    pub story: &'static str,
    pub input: &'static str,
    pub output: &'static str,
    pub limits: &'static str,
    /// The sample's input; empty where the problem has none.
    pub sample: &'static str,
    /// None for a puzzle's problem, whose board shows it.
    pub sample_output: Option<&'static str>,
}

/// The textbook's chapter.
#[derive(Clone, Copy)]
pub enum Topic {
    Recurrence,
    Recursion,
    Backtracking,
    BreadthFirst,
}

impl Topic {
    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Topic::Recurrence => lang.pick("递推", "Recurrences"),
            Topic::Recursion => lang.pick("递归与分治", "Recursion"),
            Topic::Backtracking => lang.pick("搜索与回溯", "Search and backtracking"),
            Topic::BreadthFirst => lang.pick("广度优先搜索", "Breadth-first search"),
        }
    }
}
