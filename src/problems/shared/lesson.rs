//! A problem's lesson: what its model solution is doing at any moment, in words and on the board.

use crate::knight::Point;
use crate::phrase::{Phrase, phrase};
use crate::scene::diagram::Diagram;
use serde::Serialize;

/// In Chinese and in English.
type Words = [&'static str; 2];
/// An input as the program is to get it, and the teller of a run on that.
pub type Started = Result<(String, Box<dyn Teller>), Phrase>;

#[derive(Serialize)]
pub struct Lesson {
    pub problem: &'static str,
    /// The same problem's names on other judges.
    pub also: &'static [&'static str],
    /// That of `src/problems/`, which has its programs and its text.
    pub folder: &'static str,
    pub title: Words,
    pub idea: Words,
    /// What its input is.
    pub format: Words,
    /// The globals whose writes are steps, beside the calls of `dfs` and its returns. Of the lines of a step, that which
    /// writes the earliest of these is lit.
    pub watched: &'static [&'static str],
    /// The inputs that the slider offers, the smallest first, and which of those it opens with.
    pub sizes: &'static [&'static str],
    pub usual: usize,
    pub switches: &'static [Switch],
    #[serde(skip)]
    pub start: fn(&str) -> Started,
}

/// One of the problem's usual mistakes, by its file's name, with an input on which it shows.
#[derive(Serialize)]
pub struct Switch {
    pub name: &'static str,
    pub question: Words,
    pub input: &'static str,
}

/// The program's own variables. What it does not have, or has not set, is left out.
#[derive(Clone, Default)]
pub struct Moment {
    /// The globals, and then the running call's locals.
    pub numbers: Vec<(String, i64)>,
    /// An array of one dimension has one row.
    pub arrays: Vec<(String, Vec<Vec<i64>>)>,
    /// The arguments of each call of `dfs` that has not returned, the outermost first.
    pub calls: Vec<Vec<i64>>,
    /// The cells of tables that the step to here has written.
    pub written: Vec<(String, Point)>,
}

impl Moment {
    pub fn number(&self, name: &str) -> Option<i64> {
        self.numbers.iter().rfind(|(own, _)| own == name).map(|(_, value)| *value)
    }

    pub fn cell(&self, table: &str, Point { row, col }: Point) -> i64 {
        let rows = self.arrays.iter().find(|(own, _)| own == table).map(|(_, rows)| rows);
        rows.and_then(|rows| rows.get(row as usize)?.get(col as usize)).copied().unwrap_or(0)
    }

    pub fn item(&self, list: &str, index: i32) -> i64 {
        self.cell(list, Point::new(0, index))
    }

    /// The point that two variables make.
    pub fn point(&self, row: &str, col: &str) -> Option<Point> {
        Some(Point::new(self.number(row)? as i32, self.number(col)? as i32))
    }

    /// The first two arguments of each call.
    pub fn path(&self) -> Vec<Point> {
        self.calls.iter().map(|call| Point::new(call[0] as i32, call[1] as i32)).collect()
    }

    pub fn written_in(&self, table: &str) -> Option<Point> {
        self.written.iter().rfind(|(own, _)| own == table).map(|(_, point)| *point)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Good,
    /// What the model would not have done.
    Bad,
}

pub type Sentence = (Tone, Phrase);

/// Both moments are the same where a line has changed nothing.
pub trait Teller {
    fn opening(&self) -> Phrase;

    fn step(&self, before: &Moment, now: &Moment) -> Sentence;

    /// Of a run that has printed these numbers.
    fn ending(&self, printed: &[i64]) -> Sentence;

    fn draw(&self, before: &Moment, now: &Moment) -> Diagram;

    /// Some numbers to keep in view, with their names.
    fn facts(&self, now: &Moment) -> Vec<(Phrase, i64)>;

    /// From its front, where the program has one.
    fn queue(&self, _now: &Moment) -> Option<Vec<String>> {
        None
    }
}

/// The ending of a run that counts. `right` says what the right count is of.
pub fn counted(printed: &[i64], count: i64, right: Phrase) -> Sentence {
    let found = printed.last().copied().unwrap_or(0);
    match found == count {
        true => (
            Tone::Good,
            phrase!("程序算出的答案是 {found}。", "The program's answer is {found}.").then(&right),
        ),
        false => (
            Tone::Bad,
            phrase!(
                "程序算出的答案是 {found}，正确的却是 {count}。",
                "The program's answer is {found}, but it should be {count}."
            ),
        ),
    }
}
