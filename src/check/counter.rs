//! Lines that count up by one, as when a program prints its counter at every route.

use super::console::is_own;
use super::lines::Line;

/// The latest such lines, from 0 or 1.
#[derive(Default)]
pub struct Counter {
    /// The first and the last line, and their numbers.
    pub lines: [usize; 2],
    pub values: [usize; 2],
    /// How many numbers that may be input came before it.
    typed: usize,
    /// Whether the line just taken is its last.
    pub goes_on: bool,
}

impl Counter {
    pub fn take(&mut self, line: Line, typed: usize) {
        let text = line.text.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        match text[..text.len() - rest.len()].parse() {
            Ok(value) if self.goes_on && value == self.values[1] + 1 && (rest.is_empty() || is_own(rest)) => {
                (self.lines[1], self.values[1]) = (line.number, value);
            }
            Ok(value @ 0..=1) if rest.is_empty() => {
                *self = Counter { lines: [line.number; 2], values: [value; 2], typed, goes_on: true };
            }
            _ => self.goes_on = false,
        }
    }

    /// Input comes in pairs, so a 1 before a count of 2 may be the end of one.
    pub fn is_telling(&self) -> bool {
        self.values[1] > 1 + self.typed % 2
    }
}
