//! Tells the answer from what surrounds it, for either puzzle.
//!
//! A line that does not look like the answer is skipped before its first line and after its last. Between
//! two of its lines it is a fault.

use super::aside::{Aside, MAX_STUDIED};
use super::excerpt::quote;
use super::judge::Judge;
use super::lines::Line;
use super::margins::{Damaged, Margins};
use super::proofreader::extra_line;
use super::report::{Reason, Report, Verdict};
use super::total::{Total, Wording};
use super::{Checked, OnLine, knight, stones};
use crate::lang::plural;
use crate::{Lang, Puzzle, say};

pub struct Transcript {
    lang: Lang,
    puzzle: Puzzle,
    strict: bool,
    judge: Box<dyn Judge>,
    /// How many lines of the answer were good, and the margins of the last.
    good: usize,
    last: Option<Margins>,
    aside: Aside,
    skipped: usize,
    first_skipped: Option<OnLine<String>>,
    opening_total: Option<Total>,
    other_puzzle: Option<Report>,
    fault: Option<Report>,
    /// The first fault of form that lies outside the content of the lines.
    misprint: Option<Report>,
}

impl Transcript {
    pub fn new(lang: Lang, puzzle: Puzzle, strict: bool, judge: Box<dyn Judge>) -> Transcript {
        Transcript {
            lang,
            puzzle,
            strict,
            judge,
            good: 0,
            last: None,
            aside: Aside::default(),
            skipped: 0,
            first_skipped: None,
            opening_total: None,
            other_puzzle: None,
            fault: None,
            misprint: None,
        }
    }

    /// Whether no further line can change the verdict.
    pub fn is_decided(&self) -> bool {
        self.fault.is_some()
    }

    pub fn take(&mut self, line: Line) {
        if self.is_decided() {
            return;
        }
        if self.good == 0 && self.aside.lines < MAX_STUDIED && self.other_puzzle.is_none() {
            self.other_puzzle = self.as_other_puzzle(line);
        }
        match self.judge.read(line.text, self.last) {
            Some(reading) => self.fault = self.take_answer(line, reading).err(),
            None => self.aside.add(line),
        }
    }

    fn take_answer(&mut self, line: Line, reading: Result<Margins, Damaged>) -> Result<(), Report> {
        if self.good == 0 {
            self.opening_total = self.aside.opening_total(line).cloned();
        }
        if self.aside.lines > 0 {
            self.close_aside(reading.is_ok_and(|margins| !margins.labelled))?;
        }
        let margins = reading.map_err(|Damaged(at)| self.unreadable(line, at))?;
        let (text, trailer) = line.text.split_at(line.text.len() - margins.trailer);
        if !trailer.is_empty() {
            self.skipped += 1;
            self.first_skipped.get_or_insert_with(|| OnLine { line: line.number, value: trailer.into() });
        }
        self.judge.judge(Line { text, ..line })?;
        self.check_numbering(line, margins);
        (self.good, self.last) = (self.good + 1, Some(margins));
        Ok(())
    }

    /// Settles the lines before one of the answer's, which may have its label on a line of its own.
    fn close_aside(&mut self, unlabelled: bool) -> Result<(), Report> {
        let aside = std::mem::take(&mut self.aside);
        let is_heading = |total: &Total| {
            total.wording != Wording::Bare
                && [self.good, self.good + 1].iter().any(|k| total.is(&(*k).into()))
        };
        match (&aside.totals[..], aside.first()) {
            ([heading], _) if aside.lines == 1 && self.good > 0 && unlabelled && is_heading(heading) => {
                self.extra_line(heading)
            }
            (_, Some(stray)) if self.good > 0 => return Err(self.unreadable(stray, 0)),
            _ => self.skip(&aside, None),
        }
        Ok(())
    }

    /// Skips the lines of `aside`, but for a total that was `used`.
    fn skip(&mut self, aside: &Aside, used: Option<&Total>) {
        self.skipped += aside.lines - usize::from(used.is_some());
        let first = aside.opening.iter().find(|kept| used.is_none_or(|used| used.line().number != kept.line));
        self.first_skipped = self.first_skipped.take().or(first.cloned());
    }

    fn unreadable(&self, line: Line, at: usize) -> Report {
        Report::unreadable(self.lang, line, at, &self.judge.example().unwrap_or_else(|| "0".into()))
    }

    fn extra_line(&mut self, extra: &Total) {
        if self.strict && self.misprint.is_none() {
            self.misprint = Some(extra_line(self.lang, extra.line()));
        }
    }

    /// The first line's number is not relied on, since typed input may have run into it.
    fn check_numbering(&mut self, line: Line, margins: Margins) {
        if let (Some(last), Some(found)) = (self.last.and_then(|last| last.number), margins.number)
            && found != last + 1
            && self.good > 1
            && !self.strict
            && self.misprint.is_none()
        {
            let expected = last + 1;
            let message = say!(
                self.lang,
                "内容正确，但编号不连续：这一行应为 {expected}，实际是 {found}。请检查计数器是不是每输出一行就加 1。",
                "The content is right, but not the numbering: expected {expected}, found {found}. The counter should go up by one for each line."
            );
            self.misprint = Some(Report::new(Reason::Numbering, message).on(line));
        }
    }

    fn as_other_puzzle(&self, line: Line) -> Option<Report> {
        let message = match self.puzzle {
            Puzzle::Stones if knight::recognises(line.text) => self.lang.pick(
                "这像是“马的遍历”的输出，而现在检查的是“黑白棋子的移动”。请改选“马的遍历”（knight）再检查。",
                "This looks like the knight's routes, but it was checked as the stones. Check it as \"knight\" instead.",
            ),
            Puzzle::Knight if stones::recognises(line.text) => self.lang.pick(
                "这像是“黑白棋子的移动”的输出，而现在检查的是“马的遍历”。请改选“黑白棋子的移动”（stones）再检查。",
                "This looks like the black and white stones, but it was checked as the knight's routes. Check it as \"stones\" instead.",
            ),
            _ => return None,
        };
        Some(Report::new(Reason::OtherPuzzle, message.into()).on(line))
    }

    pub fn finish(mut self) -> Checked {
        let answered = self.good > 0 || self.fault.is_some();
        let mut report = if answered { self.conclude() } else { self.conclude_without_lines() };
        if self.good == 0
            && report.verdict == Verdict::Wrong
            && let Some(report) = self.other_puzzle
        {
            return Checked { report, replay: None };
        }
        if let Some(OnLine { line, value }) = &self.first_skipped {
            let (lines, s, first) = (self.skipped, plural(&self.skipped), quote(value));
            report.notes.push(say!(
                self.lang,
                "已跳过答案前后的 {lines} 行其他内容，从第 {line} 行的“{first}”开始。如果是程序自己输出的，提交前请去掉。",
                "Skipped {lines} line{s} around the answer, starting with \"{first}\" on line {line}. If the program prints such text, remove it before you submit."
            ));
        }
        let wrong = report.verdict == Verdict::Wrong && report.reason != Reason::WrongTotal;
        Checked { replay: if answered { self.judge.replay(wrong) } else { None }, report }
    }

    fn conclude(&mut self) -> Report {
        let report = self.judge.conclude(self.fault.take());
        let aside = std::mem::take(&mut self.aside);
        self.skip(&aside, aside.closing_total());
        if let Some(total) = self.opening_total.as_ref().filter(|_| report.verdict != Verdict::Wrong)
            && let Err(expected) = self.judge.check_total(total)
        {
            let wrong = self.wrong_total(total, expected);
            self.first_skipped = None;
            return Report { notes: report.notes, ..wrong };
        }
        if let Some(total) = aside.closing_total().filter(|_| report.verdict != Verdict::Wrong) {
            match self.judge.check_total(total) {
                Ok(()) => self.extra_line(total),
                Err(expected) => return Report { notes: report.notes, ..self.wrong_total(total, expected) },
            }
        }
        report.misspelled(self.misprint.take())
    }

    fn wrong_total(&self, total: &Total, expected: usize) -> Report {
        let found = quote(total.line().text);
        let message = say!(
            self.lang,
            "其余内容都正确，但总数不对：应为 {expected}，实际是“{found}”。请检查计数器的初值，以及在哪里加 1。",
            "The other lines are right, but not the total: expected {expected}, found \"{found}\". Check where the counter starts and where it goes up."
        );
        Report {
            expected: Some(expected.to_string()),
            ..Report::new(Reason::WrongTotal, message).on(total.line())
        }
    }

    fn conclude_without_lines(&mut self) -> Report {
        let aside = std::mem::take(&mut self.aside);
        if let Some(report) = aside.count().and_then(|count| self.judge.judge_count(count)) {
            self.skip(&aside, aside.count());
            return report;
        }
        let lang = self.lang;
        let example = self.judge.example();
        let expected = match &example {
            Some(example) => say!(
                lang,
                "请给出程序的全部输出，每行形如“{example}”。",
                "Give everything that the program prints, in lines such as \"{example}\"."
            ),
            None => say!(
                lang,
                "按这些设置，没有路线需要列出；要检查路线条数，请只输出一个数，如 0。",
                "With these options there is no route to list; to check the count, print a lone number such as 0."
            ),
        };
        let report = match aside.first() {
            None => Report::new(
                Reason::Empty,
                lang.then(lang.pick("没有可检查的内容。", "The text is empty."), &expected),
            ),
            Some(first) => {
                let found = quote(first.text);
                let problem = say!(
                    lang,
                    "没有找到答案，读到的第一行是“{found}”。",
                    "No answer was found in the text, which starts \"{found}\"."
                );
                let advice = match first.text.contains('\u{fffd}') {
                    true => lang.pick(
                        "里面有乱码：请把文件另存为 UTF-8 编码，或者直接粘贴文字。",
                        "Some bytes are not text: save the file as UTF-8, or paste its text.",
                    ),
                    false => "",
                };
                Report::new(Reason::Unreadable, lang.then(&lang.then(&problem, &expected), advice)).on(first)
            }
        };
        Report { expected: example, ..report }
    }
}
