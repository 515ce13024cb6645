//! Finds a problem's input among the first lines of a text, where a console has echoed it.

use super::console::is_own;
use super::counter::Counter;
use super::lines::Line;
use super::replay::OnLine;
use super::stones;
use super::typed::Typed;

/// The most lines that are searched for it, a console's own aside.
const MAX_LINES: usize = 12;
/// The most of those.
const MAX_CONSOLE_LINES: usize = 200;

/// The lines of a text up to the end of its input.
pub struct Opening {
    /// How many numbers the input has, and what they are where the options say.
    len: usize,
    given: Option<Vec<usize>>,
    pub lines: Vec<OnLine<String>>,
    searched: usize,
    found: Vec<usize>,
    /// The lines that `found` is from.
    typed_lines: Vec<usize>,
    counter: Counter,
}

impl Opening {
    pub fn new(len: usize, given: Option<Vec<usize>>) -> Opening {
        Opening {
            len,
            given,
            lines: Vec::new(),
            searched: 0,
            found: Vec::new(),
            typed_lines: Vec::new(),
            counter: Counter::default(),
        }
    }

    /// Takes a line, and returns whether the search goes on.
    pub fn take(&mut self, line: Line) -> bool {
        self.lines.push(OnLine { line: line.number, value: line.text.into() });
        if is_own(line.text) {
            return self.lines.len() < MAX_CONSOLE_LINES;
        }
        self.searched += 1;
        self.counter.take(line, 0);
        // Lines that count on past the input's length are a running counter.
        let counts =
            self.counter.goes_on && self.counter.values[1] + 1 - self.counter.values[0] == self.searched;
        if counts && self.searched > self.len && self.given.as_ref() != Some(&self.found) {
            self.found.clear();
            return false;
        }
        if let Some(typed) = Typed::read(line.text).filter(|_| self.found.len() < self.len) {
            self.found.extend(typed.numbers);
            self.typed_lines.push(line.number);
        }
        (counts || self.found.len() < self.len) && self.searched < MAX_LINES && !stones::recognises(line.text)
    }

    /// The input that was typed, where it is whole and is the one given, if any is.
    pub fn input(&self) -> Option<&[usize]> {
        let agrees = self.given.as_ref().is_none_or(|given| *given == self.found);
        (self.found.len() == self.len && agrees).then_some(&self.found)
    }

    /// The input that was typed, where it is whole and is not the one given.
    pub fn other_input(&self) -> Option<&[usize]> {
        (self.found.len() == self.len && self.input().is_none()).then_some(&self.found)
    }

    pub fn is_typed(&self, line: usize) -> bool {
        self.input().is_some() && self.typed_lines.contains(&line)
    }
}
