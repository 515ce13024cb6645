//! Reads a problem's input as it is typed, and spells it again as a program is to get it.

use crate::number::narrow;
use crate::options::excerpt;
use crate::phrase::{Phrase, phrase};
use std::ops::RangeInclusive;

pub struct Input<'a> {
    rest: &'a str,
    /// How many numbers have been read, and those in their lines.
    count: usize,
    text: String,
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || narrow(c) == ',' || c == '\u{feff}'
}

/// An error about the input as a whole.
pub fn refusal(Phrase(zh, en): Phrase) -> Phrase {
    phrase!("输入：{zh}", "Input: {en}")
}

impl<'a> Input<'a> {
    pub fn new(typed: &'a str) -> Input<'a> {
        Input { rest: typed, count: 0, text: String::new() }
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches(is_gap);
        let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        self.rest = after;
        word
    }

    /// The next number, which the statement calls `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<i32>) -> Result<i32, Phrase> {
        let word = self.word();
        self.count += 1;
        let number = String::from_iter(word.chars().map(narrow)).parse().ok();
        if let Some(number) = number.filter(|number| range.contains(number)) {
            let gap = if self.text.is_empty() || self.text.ends_with('\n') { "" } else { " " };
            self.text += &format!("{gap}{number}");
            return Ok(number);
        }
        let (place, (least, most), found) = (self.count, range.into_inner(), excerpt(word));
        let Phrase(zh, en) = match least == most {
            true => phrase!(" {least}", "{least}"),
            false => phrase!(" {least} 到 {most} 之间的整数", "a whole number from {least} to {most}"),
        };
        Err(refusal(match word {
            "" => phrase!(
                "还缺少第 {place} 个数 {name}，它应为{zh}。",
                "number {place}, {name}, is missing: expected {en}."
            ),
            _ => phrase!(
                "第 {place} 个数 {name} 应为{zh}，现在却是“{found}”。",
                "for number {place}, {name}, expected {en}, found \"{found}\"."
            ),
        }))
    }

    /// Ends a line of what the program gets. What is typed may be parted in any way.
    pub fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    /// The input as the program gets it, unless more has been typed.
    pub fn finish(mut self) -> Result<String, Phrase> {
        self.end_line();
        let (count, extra) = (self.count, excerpt(self.word()));
        match extra.is_empty() {
            true => Ok(self.text),
            false => Err(refusal(phrase!(
                "到第 {count} 个数就该结束了，后面却还有“{extra}”。",
                "it should end with number {count}, but goes on with \"{extra}\"."
            ))),
        }
    }
}
