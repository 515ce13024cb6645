//! A run of lines that do not look like the answer: whose each one is, and the totals among them.

use super::console::{follows_rule, is_console, is_dashes, is_own, mentions, tells_of_crash};
use super::counter::Counter;
use super::lines::Line;
use super::replay::OnLine;
use super::strictness::Strictness;
use super::total::{Total, Wording};
use super::typed::Typed;
use std::collections::VecDeque;

/// How many lines at the start of a run are studied, and how many at its end. No console prints more.
pub const MAX_STUDIED: usize = 1000;
const LAST_STUDIED: usize = 8;

/// The most numbers that can be typed before an answer: two sides and two points.
const MAX_INPUTS: usize = 6;

/// Who wrote a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Console,
    Keyboard,
    Program,
}

pub struct Stray {
    pub number: usize,
    pub text: String,
    pub author: Author,
    pub total: Option<Total>,
}

impl Stray {
    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    /// Whether it may hold a number that was lost in decoding.
    pub fn is_garbled_number(&self) -> bool {
        // A total that a console's closing words ran into has been read.
        let is_read =
            self.total.as_ref().is_some_and(|total| total.meets_console && total.wording != Wording::Vague);
        self.author == Author::Program
            && !is_read
            && self.text.contains('\u{fffd}')
            && self.text.contains(|c: char| c.is_ascii_digit())
    }
}

/// The lines since the answer's last one, or since the start.
pub struct Aside {
    strictness: Strictness,
    /// Whether no line of the answer has come yet.
    opens: bool,
    pub strays: Vec<Stray>,
    /// The numbers that look like typed input.
    pub typed: Vec<usize>,
    last: VecDeque<OnLine<String>>,
    /// The lines between those that were studied.
    pub unstudied: usize,
    counter: Counter,
}

impl Aside {
    pub fn new(strictness: Strictness, opens: bool) -> Aside {
        Aside {
            strictness,
            opens,
            strays: Vec::new(),
            typed: Vec::new(),
            last: VecDeque::new(),
            unstudied: 0,
            counter: Counter::default(),
        }
    }

    pub fn add(&mut self, line: Line) {
        self.counter.take(line, self.typed.len());
        if self.strays.len() < MAX_STUDIED {
            return self.study(line);
        }
        if self.last.len() == LAST_STUDIED {
            self.last.pop_front();
            self.unstudied += 1;
        }
        self.last.push_back(OnLine { line: line.number, value: line.text.into() });
    }

    /// Adds a line that is known to be a problem's input, with any prompt before it.
    pub fn add_typed(&mut self, line: Line) {
        let prompted = Typed::read(line.text).is_some_and(|typed| !typed.prompt.is_empty());
        let author = if prompted { Author::Program } else { Author::Keyboard };
        self.strays.push(Stray { number: line.number, text: line.text.into(), author, total: None });
    }

    /// Ends the run.
    pub fn close(mut self) -> Aside {
        for OnLine { line, value } in std::mem::take(&mut self.last) {
            self.study(Line { number: line, text: &value });
        }
        self
    }

    fn study(&mut self, line: Line) {
        if let Some(rule) =
            self.strays.last_mut().filter(|last| is_dashes(&last.text) && follows_rule(line.text))
        {
            rule.author = Author::Console;
        }
        // After `echo $?`, the next number is an exit code.
        let is_status =
            self.strays.last().is_some_and(|last| mentions(&last.text, "$?|errorlevel|lastexitcode"));
        let total = Total::read(line).filter(|_| !is_status);
        let author = if is_status || (total.is_none() && self.is_consoles(line.text)) {
            Author::Console
        } else {
            self.take_typed(line.text)
        };
        self.strays.push(Stray { number: line.number, text: line.text.into(), author, total });
    }

    fn is_consoles(&self, text: &str) -> bool {
        // Closing words in GBK cannot be read, but a line with no digit holds no part of an answer.
        let closes = !self.opens || self.totals().next().is_some();
        let lost = closes && text.contains('\u{fffd}') && !text.contains(|c: char| c.is_ascii_digit());
        is_own(text) || (!self.strictness.judge && (lost || is_console(text)))
    }

    /// Without a problem the input is not known, so any few numbers before the answer may be it.
    fn take_typed(&mut self, text: &str) -> Author {
        match Typed::read(text).filter(|_| self.opens && !self.strictness.judge) {
            // One more, since the last may be a count that is the whole answer.
            Some(typed) if self.typed.len() + typed.numbers.len() <= MAX_INPUTS + 1 => {
                self.typed.extend(typed.numbers);
                if typed.prompt.is_empty() { Author::Keyboard } else { Author::Program }
            }
            _ => Author::Program,
        }
    }

    /// The lines that the program printed.
    pub fn printed(&self) -> impl Iterator<Item = &Stray> {
        self.strays.iter().filter(|stray| stray.author == Author::Program)
    }

    /// The line on which the console says that the program did not end well.
    pub fn crash(&self) -> Option<&Stray> {
        self.strays.iter().find(|stray| tells_of_crash(&stray.text))
    }

    /// Input that is typed at a console's prompt after a count, and so starts another run.
    pub fn second_run(&self) -> Option<&Stray> {
        let counted = self.strays.iter().position(|stray| stray.total.is_some())?;
        let is_input = |stray: &Stray| Typed::read(&stray.text).is_some_and(|typed| typed.numbers.len() > 1);
        let mut pairs = self.strays[counted..].windows(2);
        pairs.find(|pair| pair[0].author == Author::Console && is_input(&pair[1])).map(|pair| &pair[1])
    }

    fn totals(&self) -> impl DoubleEndedIterator<Item = &Total> {
        self.strays.iter().filter_map(|stray| stray.total.as_ref())
    }

    /// The total that closes an answer. A bare number further on is not one.
    pub fn closing_total(&self) -> Option<&Total> {
        self.totals().next().filter(|total| match total.wording {
            Wording::Bare => self.strays[0].number == total.line().number,
            wording => wording == Wording::Named,
        })
    }

    /// A total announced just before the answer. It must say so plainly, since typed input stands there too.
    pub fn opening_total(&self) -> Option<&Total> {
        self.strays.last()?.total.as_ref().filter(|total| {
            let text = total.line().text;
            total.wording == Wording::Named && mentions(text, "total|共") && !mentions(text, "stone|棋|个")
        })
    }

    /// The label of line `index` of the answer, from 0, where that stands on the line before it.
    pub fn heading(&self, index: usize) -> Option<&Total> {
        let heads = |total: &&Total| {
            total.wording != Wording::Bare && (total.is(&index.into()) || total.is(&(index + 1).into()))
        };
        self.strays.last()?.total.as_ref().filter(heads)
    }

    /// A running counter that ends at the `count`, or just before a line that repeats it.
    pub fn counter(&self, count: &Total) -> Option<&Counter> {
        let counter = &self.counter;
        let is_near = self.totals().rev().take(2).any(|total| total.line().number == counter.lines[1]);
        (counter.is_telling() && is_near && count.is(&counter.values[1].into())).then_some(counter)
    }

    /// The number that is the whole answer: the last, since typed input comes before it.
    pub fn count(&self) -> Option<&Total> {
        self.totals().rfind(|total| total.wording != Wording::Vague).or(self.totals().next_back())
    }
}
