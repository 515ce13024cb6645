//! Tells the answer from what surrounds it, for either puzzle.
//!
//! A line that does not look like the answer is set aside before its first line and after its last, and
//! [`Skipped`] says whether that is a fault. Between two of its lines it always is.

use super::aside::{Aside, Author, MAX_STUDIED, Stray};
use super::console::{is_own, tells_of_crash};
use super::excerpt::quote;
use super::foreign;
use super::judge::{Alternative, Judge};
use super::lines::Line;
use super::margins::{Damaged, Margins};
use super::proofreader::extra_line;
use super::replay::Replay;
use super::report::{Reason, Report, Verdict};
use super::skipped::Skipped;
use super::strictness::Strictness;
use super::total::Total;
use crate::{Lang, Puzzle, say};

pub struct Transcript {
    lang: Lang,
    puzzle: Puzzle,
    strictness: Strictness,
    judge: Box<dyn Judge>,
    /// How many lines of the answer were good, and the margins of the last.
    good: usize,
    last: Option<Margins>,
    aside: Aside,
    skipped: Skipped,
    opening_total: Option<Total>,
    other_puzzle: Option<Report>,
    /// The verdict on a text that is no output at all.
    no_output: Option<Report>,
    fault: Option<Report>,
    /// The first fault of form that lies outside the content of the lines.
    misprint: Option<Report>,
    /// A console's words of a crash, which ran into a line of the answer.
    crash: Option<String>,
}

impl Transcript {
    pub fn new(lang: Lang, puzzle: Puzzle, strictness: Strictness, judge: Box<dyn Judge>) -> Transcript {
        Transcript {
            lang,
            puzzle,
            strictness,
            judge,
            good: 0,
            last: None,
            aside: Aside::new(strictness, true),
            skipped: Skipped::default(),
            opening_total: None,
            other_puzzle: None,
            no_output: None,
            fault: None,
            misprint: None,
            crash: None,
        }
    }

    /// Whether no further line can change the verdict.
    pub fn is_decided(&self) -> bool {
        self.fault.is_some() || self.no_output.is_some()
    }

    /// Whether the text may be what a program printed.
    pub fn is_output(&self) -> bool {
        self.no_output.is_none()
    }

    /// Another reading of the task, where the answer's very first line is at fault.
    pub fn alternative(&self) -> Option<Alternative> {
        self.fault.as_ref().filter(|_| self.good == 0).and_then(|_| self.judge.alternative())
    }

    /// Takes a line that is the problem's input.
    pub fn take_typed(&mut self, line: Line) {
        self.aside.add_typed(line);
    }

    pub fn take(&mut self, line: Line) {
        let is_early = self.good == 0 && self.aside.strays.len() < MAX_STUDIED;
        if is_early && self.strictness.is_pasted() && !self.is_decided() {
            self.look_for_foreign(line);
        }
        if self.is_decided() {
            return;
        }
        match self.judge.read(line.text, self.last) {
            Some(reading) => self.fault = self.take_answer(line, reading).err(),
            None => self.aside.add(line),
        }
    }

    fn look_for_foreign(&mut self, line: Line) {
        let lang = self.lang;
        let first = self.aside.strays.first().map_or(line, Stray::line);
        self.no_output = foreign::source_code(lang, line)
            .or_else(|| foreign::utf16(lang, self.strictness.audience, line))
            .map(|report| report.on(first));
        self.other_puzzle =
            self.other_puzzle.take().or_else(|| foreign::other_puzzle(lang, self.puzzle, line));
    }

    fn take_aside(&mut self) -> Aside {
        std::mem::replace(&mut self.aside, Aside::new(self.strictness, false)).close()
    }

    fn take_answer(&mut self, line: Line, reading: Result<Margins, Damaged>) -> Result<(), Report> {
        if self.good == 0 || !self.aside.strays.is_empty() {
            self.settle_aside(reading.is_ok_and(|margins| !margins.labelled))?;
        }
        let margins = reading.map_err(|Damaged(at)| {
            foreign::damaged(self.lang, self.strictness.audience, &*self.judge, line, at)
        })?;
        let (text, trailer) = line.text.split_at(line.text.len() - margins.trailer);
        if !trailer.is_empty() {
            let author =
                if self.strictness.judge && !is_own(trailer) { Author::Program } else { Author::Console };
            self.skipped.add(Line { text: trailer, ..line }, author);
            self.crash = tells_of_crash(trailer).then(|| trailer.into());
        }
        self.judge.judge(Line { text, ..line })?;
        self.check_numbering(line, margins);
        (self.good, self.last) = (self.good + 1, Some(margins));
        Ok(())
    }

    /// Settles the lines before one of the answer's, which may have its label on a line of its own.
    fn settle_aside(&mut self, unlabelled: bool) -> Result<(), Report> {
        let aside = self.take_aside();
        let heading = aside.heading(self.good).filter(|_| unlabelled);
        if self.good == 0 {
            self.opening_total = aside.opening_total().cloned();
            // Where any spelling will do, either is a part of the answer.
            let used = aside.opening_total().or(heading).filter(|_| !self.strictness.spelling);
            self.skipped.add_all(&aside, used);
            return Ok(());
        }
        match (&aside.strays[..], heading) {
            ([_], Some(heading)) => self.extra_line(heading),
            ([stray, ..], _) => {
                return Err(foreign::damaged(
                    self.lang,
                    self.strictness.audience,
                    &*self.judge,
                    stray.line(),
                    0,
                ));
            }
            ([], _) => {}
        }
        Ok(())
    }

    fn extra_line(&mut self, extra: &Total) {
        if self.strictness.spelling && self.misprint.is_none() {
            self.misprint = Some(extra_line(self.lang, extra.line()));
        }
    }

    /// Typed input may have run into the first line's number, so that is relied on only where the next repeats it.
    fn check_numbering(&mut self, line: Line, margins: Margins) {
        if let (Some(last), Some(found)) = (self.last.and_then(|last| last.number), margins.number)
            && found != last + 1
            && (self.good > 1 || found == last)
            && !self.strictness.spelling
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

    /// The verdict, and the steps taken where there are any.
    pub fn finish(mut self) -> (Report, Option<Replay>) {
        if let Some(report) = self.no_output {
            return (report, None);
        }
        let (answered, aside) = (self.good > 0 || self.fault.is_some(), self.take_aside());
        let report = if answered { self.conclude(&aside) } else { self.conclude_without_lines(&aside) };
        if self.good == 0
            && report.verdict == Verdict::Wrong
            && let Some(report) = self.other_puzzle
        {
            return (report, None);
        }
        let extra = self.skipped.fault(self.lang, self.strictness, !answered);
        let skipped = self.skipped.note(self.lang).filter(|_| extra.is_none());
        let mut report = report.misspelled(extra);
        report.notes.extend(skipped);
        let crash = aside.crash().map(|stray| &stray.text).or(self.crash.as_ref());
        if let Some(crash) = crash.filter(|_| self.strictness.is_pasted()) {
            let found = quote(crash);
            let warning = say!(
                self.lang,
                "注意：程序没有正常结束（“{found}”），评测系统会判为运行错误。",
                "Note that the program did not end normally (\"{found}\"), which a judge counts as a runtime error."
            );
            report.message = self.lang.then(&report.message, &warning);
        }
        let steps_end_wrong = report.verdict == Verdict::Wrong && !self.blames_total(&report, &aside);
        (report, if answered { self.judge.replay(steps_end_wrong) } else { self.judge.bare_board() })
    }

    /// Whether the fault is in a total before or after the answer, so that every step is good.
    fn blames_total(&self, report: &Report, closing: &Aside) -> bool {
        report.reason == Reason::WrongTotal
            || closing.strays.iter().any(|stray| Some(stray.number) == report.line)
    }

    fn conclude(&mut self, closing: &Aside) -> Report {
        let report = self.judge.conclude(self.fault.take());
        let garbled = closing.strays.iter().find(|stray| stray.is_garbled_number());
        if let Some(garbled) = garbled.filter(|_| report.verdict != Verdict::Wrong) {
            let message = self.lang.then(
                self.lang.pick(
                    "前面的内容都正确，但这一行里的数没法核对。",
                    "The lines before it are right, but the number here cannot be checked.",
                ),
                &foreign::not_utf8(self.lang, self.strictness.audience),
            );
            return Report::new(Reason::Unreadable, message).on(garbled.line());
        }
        self.skipped.add_all(closing, closing.closing_total());
        if report.verdict == Verdict::Wrong {
            return report;
        }
        // Where a problem's format has no total, the fault is that there is one.
        let has_totals = !(self.strictness.judge && self.strictness.spelling);
        for total in self.opening_total.iter().chain(closing.closing_total()).filter(|_| has_totals) {
            if let Err(expected) = self.judge.check_total(total) {
                self.skipped = Skipped::default();
                return Report { notes: report.notes, ..self.wrong_total(total, expected) };
            }
        }
        if let Some(total) = closing.closing_total() {
            self.extra_line(total);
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

    fn conclude_without_lines(&mut self, aside: &Aside) -> Report {
        if let Some((report, used)) = self.judge.judge_aside(aside) {
            if used.is_some() {
                self.skipped.add_all(aside, used);
            }
            return report;
        }
        let (lang, example) = (self.lang, self.judge.example());
        let expected = match &example {
            Some(example) if example.bytes().all(|byte| byte.is_ascii_digit()) && self.strictness.judge => {
                say!(
                    lang,
                    "这道题只要输出一个数：路线的条数。",
                    "This problem asks for one number alone: the count of routes."
                )
            }
            Some(example) if !self.strictness.is_pasted() => {
                say!(lang, "每行应形如“{example}”。", "Each line should look like \"{example}\".")
            }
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
        // A lone number, with no console round it and no problem to be the input of, was as likely printed.
        let ran = self.strictness.judge || aside.strays.iter().any(|stray| stray.author == Author::Console);
        let report = match aside.printed().next().or(aside.strays.first().filter(|_| !ran)) {
            None if !self.strictness.is_pasted() => Report::new(
                Reason::Empty,
                say!(lang, "程序结束了，却没有输出答案。", "The program ended without printing an answer."),
            ),
            None if aside.crash().is_some() => {
                Report::new(Reason::Empty, say!(lang, "程序没有输出。", "There is no output."))
            }
            None => Report::new(Reason::Empty, lang.then(&self.silence(), &expected)),
            Some(first) => {
                let found = quote(&first.text);
                let problem = say!(
                    lang,
                    "没有找到答案，读到的第一行是“{found}”。",
                    "No answer was found in the output, which starts \"{found}\"."
                );
                let advice = if first.text.contains('\u{fffd}') {
                    foreign::not_utf8(lang, self.strictness.audience)
                } else {
                    String::new()
                };
                Report::new(Reason::Unreadable, lang.then(&lang.then(&problem, &expected), &advice))
                    .on(first.line())
            }
        };
        Report { expected: example, ..report }
    }

    /// Why a program may print nothing.
    fn silence(&self) -> String {
        let search = match self.puzzle {
            Puzzle::Stones => "",
            Puzzle::Knight => self.lang.pick("，或者搜索一条路线也没有找到", ", or its search found nothing"),
        };
        say!(
            self.lang,
            "程序没有输出。它可能中途崩溃了，或者还没有运行完，或者用 freopen 把输出写进了文件{search}。",
            "There is no output. The program may have crashed, or run out of time, or written to a file with freopen{search}."
        )
    }
}
