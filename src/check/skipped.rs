//! What was passed over round the answer, and whether a judge would have let it pass.

use super::aside::{Aside, Author};
use super::excerpt::quote;
use super::lines::Line;
use super::replay::OnLine;
use super::report::{Reason, Report};
use super::strictness::Strictness;
use super::total::Total;
use crate::lang::plural;
use crate::{Lang, say};

/// How many lines of the program's own are let pass where no problem is named.
const ALLOWANCE: usize = 2;

/// Some lines: how many, and the first.
#[derive(Default)]
struct Tally {
    lines: usize,
    first: Option<OnLine<String>>,
}

impl Tally {
    fn add(&mut self, line: Line) {
        self.lines += 1;
        self.first.get_or_insert_with(|| OnLine { line: line.number, value: line.text.into() });
    }
}

#[derive(Default)]
pub struct Skipped {
    all: Tally,
    printed: Tally,
}

impl Skipped {
    pub fn add(&mut self, line: Line, author: Author) {
        self.all.add(line);
        if author == Author::Program {
            self.printed.add(line);
        }
    }

    /// Adds the lines of `aside`, but for one that was `used` as a part of the answer.
    pub fn add_all(&mut self, aside: &Aside, used: Option<&Total>) {
        for stray in
            aside.strays.iter().filter(|stray| used.is_none_or(|used| used.line().number != stray.number))
        {
            self.add(stray.line(), stray.author);
        }
        self.all.lines += aside.unstudied;
        self.printed.lines += aside.unstudied;
    }

    /// The fault of a program that printed more than may be skipped. `is_count` is whether the answer is a number.
    pub fn fault(&self, lang: Lang, strictness: Strictness, is_count: bool) -> Option<Report> {
        let allowance = if strictness.judge { 0 } else { ALLOWANCE };
        let OnLine { line, value } =
            self.printed.first.as_ref().filter(|_| self.printed.lines > allowance)?;
        let (lines, s, first) = (self.printed.lines, plural(&self.printed.lines), quote(value));
        let answer =
            if is_count { lang.pick("条数", "count") } else { lang.pick("答案本身", "answer itself") };
        let message = say!(
            lang,
            "{answer}正确，但程序还多输出了 {lines} 行，从“{first}”开始。评测系统只要答案，提示语和调试信息都不能有。",
            "The {answer} is right, but the program printed {lines} more line{s}, starting with \"{first}\". A judge refuses anything but the answer, prompts and debugging output included."
        );
        Some(Report::new(Reason::ExtraLine, message).on(Line { number: *line, text: value }))
    }

    pub fn note(&self, lang: Lang) -> Option<String> {
        let OnLine { line, value } = self.all.first.as_ref()?;
        let (lines, s, first) = (self.all.lines, plural(&self.all.lines), quote(value));
        let skipped = say!(
            lang,
            "已跳过答案前后的 {lines} 行其他内容，从第 {line} 行的“{first}”开始。",
            "Skipped {lines} line{s} around the answer, starting with \"{first}\" on line {line}."
        );
        let advice = match self.printed.lines {
            0 => lang.pick(
                "看起来都是键盘输入或控制台的内容。",
                "That looks like typed input, or the console's own text.",
            ),
            _ => lang.pick(
                "如果是程序自己输出的，提交前请去掉。",
                "If the program prints such text, remove it before you submit.",
            ),
        };
        Some(lang.then(&skipped, advice))
    }
}
