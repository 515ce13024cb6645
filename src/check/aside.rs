//! A run of lines that do not look like the answer, and the totals among them.

use super::OnLine;
use super::console::mentions;
use super::lines::Line;
use super::total::{Total, Wording};

/// How many lines in a row are searched for a total or the other puzzle. No console prints more.
pub const MAX_STUDIED: usize = 1000;

/// The most numbers that can be typed before a count: two sides and two points.
const MAX_INPUTS: usize = 6;

/// The lines since the answer's last one, or since the start.
#[derive(Default)]
pub struct Aside {
    pub lines: usize,
    /// The first two lines, so that one is left to quote when the other is a total.
    pub opening: Vec<OnLine<String>>,
    pub totals: Vec<Total>,
    /// Whether the last line asked the shell for an exit code, so that the next number is that.
    asked_status: bool,
}

impl Aside {
    pub fn add(&mut self, line: Line) {
        self.lines += 1;
        if self.opening.len() < 2 {
            self.opening.push(OnLine { line: line.number, value: line.text.into() });
        }
        if self.lines <= MAX_STUDIED {
            self.totals.extend(Total::read(line).filter(|_| !self.asked_status));
            self.asked_status = mentions(line.text, "$?|errorlevel|lastexitcode");
        }
    }

    pub fn first(&self) -> Option<Line<'_>> {
        self.opening.first().map(|first| Line { number: first.line, text: &first.value })
    }

    /// The total that closes an answer. A bare number further on is the console's.
    pub fn closing_total(&self) -> Option<&Total> {
        self.totals.first().filter(|total| match total.wording {
            Wording::Bare => self.first().is_some_and(|first| first.number == total.line().number),
            wording => wording == Wording::Named,
        })
    }

    /// A total announced just before the answer. It must say so plainly, since typed input stands there too.
    pub fn opening_total(&self, answer: Line) -> Option<&Total> {
        self.totals.last().filter(|total| {
            let Line { number, text } = total.line();
            let is_plain = mentions(text, "total|共") && !mentions(text, "stone|棋|个");
            total.wording == Wording::Named && number + 1 == answer.number && is_plain
        })
    }

    /// The number that is the whole answer: the last, since typed input comes before it.
    pub fn count(&self) -> Option<&Total> {
        let plain = self.totals.iter().rfind(|total| total.wording != Wording::Vague);
        plain.or(self.totals.last()).filter(|_| self.totals.len() <= MAX_INPUTS + 1)
    }
}
