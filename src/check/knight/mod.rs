//! Judges the knight's routes, line by line.

mod axes;
mod board;
mod count;
mod diagnose;
mod list;
mod missing;
mod order;
mod read;
mod task;

pub use read::recognises;

use super::aside::{Aside, Stray};
use super::excerpt::quote;
use super::judge::{Alternative, Judge};
use super::lines::{Line, trim};
use super::margins::{Damaged, Margins};
use super::proofreader::Surround;
use super::replay::{KnightReplay, OnLine, Replay};
use super::report::{Reason, Report, Verdict};
use super::strictness::Strictness;
use super::total::Total;
use crate::knight::{Knight, Point, Route, Spelling};
use crate::number::{narrow, saturate};
use crate::{OptionError, Options, say};
use axes::Axes;
use list::List;
use read::Reader;
use task::Task;

/// How many more good routes an unusual reading needs before its fault is believed to be the real one.
const BENEFIT_OF_DOUBT: usize = 3;

pub struct KnightJudge {
    task: Task,
    options: Options,
    /// Whether the answer is the number of routes alone.
    counts: bool,
    /// Whether the first route leaves out the start, so that every route is read as if it had it.
    omits_start: bool,
    spelling: Spelling,
    reader: Reader,
    surround: Surround,
    /// The line that the reference has next, while the text is the reference to the letter. Matching it
    /// whole reads any template, even one that runs the numbers together.
    upcoming: Option<String>,
    matched: bool,
    /// The readings that fit the first route best, the likeliest first. A square board can leave two.
    lists: Vec<List>,
    first_line: Option<OnLine<String>>,
    points: Route,
}

impl KnightJudge {
    pub fn new(options: &Options, strictness: Strictness, counts: bool) -> Result<KnightJudge, OptionError> {
        let strict = strictness.spelling;
        let Knight { solver, spelling, limit, .. } = Knight::new(options)?;
        let (board, count) = (solver.board(), solver.count());
        let lines = limit.filter(|limit| *limit < count).unwrap_or_else(|| count.clone());
        let mut first_route = Vec::from_iter(solver.leads_on(board.from()).then_some(board.from()));
        order::complete(&solver, &mut first_route);
        let mut surround = Surround::default();
        surround.set(&spelling.line, 1);
        Ok(KnightJudge {
            options: options.clone(),
            counts,
            omits_start: false,
            reader: Reader::new(board, &spelling, strict),
            surround,
            upcoming: (strict && !first_route.is_empty()).then(|| spelling.line(&1, &first_route)),
            spelling,
            matched: false,
            lists: Vec::new(),
            first_line: None,
            points: Vec::new(),
            task: Task {
                lang: options.lang(),
                strictness,
                wanted: saturate(&lines),
                solver,
                count,
                lines,
                first_route,
            },
        })
    }

    /// Opens a list for each reading under which the first route gets furthest.
    fn begin(&mut self, text: &str) {
        let (asked, board) = (Axes::of(&self.spelling), self.task.solver.board());
        let others = [Axes::ROW_COL, Axes::XY, Axes::COL_ROW, Axes::YX];
        let others = others.into_iter().filter(|axes| *axes != asked && !self.matched);
        let readings: Vec<Axes> = [asked].into_iter().chain(others).collect();
        // A label with more than its number in it may be a damaged start.
        let label = text.get(..self.reader.place_of(0)).unwrap_or_default();
        let label_numbers =
            label.split(|c: char| !narrow(c).is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
        let mut is_route = |axes: &Axes, start: Option<Point>| {
            self.reader.points(*axes, start, &mut self.points);
            diagnose::legal_length(board, &self.points, &mut Vec::new()) == self.points.len()
                && self.points.last() == Some(&board.to())
        };
        self.omits_start = !self.matched
            && label_numbers <= 1
            && !readings.iter().any(|axes| is_route(axes, None))
            && readings.iter().any(|axes| is_route(axes, Some(board.from())));
        let (start, mut best) = (self.omits_start.then_some(board.from()), 0);
        for axes in readings {
            self.reader.points(axes, start, &mut self.points);
            let legal = diagnose::legal_length(board, &self.points, &mut Vec::new());
            let arrives = self.points.last() == Some(&board.to());
            // Ends that are both right outweigh a few jumps that happen to be legal.
            let fit = legal + if arrives { self.points.len() } else { 0 };
            if fit > best {
                best = fit;
                self.lists.clear();
            }
            if fit == best {
                self.lists.push(List::new(&self.task, axes));
            }
        }
    }

    /// Keeps the reading that is complete, or else that explains most.
    fn choose(&mut self) {
        let merit = |index: usize| {
            let list = &self.lists[index];
            (list.is_complete(&self.task), list.len() + if index == 0 { BENEFIT_OF_DOUBT } else { 0 })
        };
        if let Some(best) = (0..self.lists.len()).rev().max_by_key(|index| merit(*index)) {
            self.lists.swap(0, best);
            self.lists.truncate(1);
        }
    }

    fn omitted_start(&self, axes: Axes) -> Option<Report> {
        let OnLine { line, value } = self.first_line.as_ref().filter(|_| self.omits_start)?;
        let start = axes.name(self.task.solver.board().from());
        let message = say!(
            self.task.lang,
            "路线都正确，但开头少了起点 {start}。每条路线都要从起点写起。",
            "The routes are right, but they leave out the start, {start}. Print it first in each."
        );
        Some(Report::new(Reason::Spelling, message).at(Line { number: *line, text: value }, 0))
    }

    /// The fault of points that are written in neither of the two usual ways.
    fn unusual_axes(&self, axes: Axes) -> Option<Report> {
        let (lang, target) = (self.task.lang, self.task.solver.board().to());
        let (reason, way) = match axes {
            _ if self.task.strictness.spelling => return None,
            Axes::COL_ROW => (Reason::ColumnFirst, lang.pick("先列后行", "column first")),
            Axes::YX => (Reason::CountedFromOne, lang.pick("从 1 开始数", "counted from 1")),
            _ => return None,
        };
        let found = axes.spell(target);
        let message = say!(
            lang,
            "路线都正确，但坐标是{way}的：终点应写成 {target}（先行后列，从 0 开始），实际写成了 {found}。请修改输出语句。",
            "The routes are right, but their points are {way}: the target should be written {target} (row first, from 0), not {found}. Change how a point is printed."
        );
        let OnLine { line: number, value: text } = self.first_line.as_ref()?;
        Some(Report::new(reason, message).on(Line { number: *number, text }))
    }
}

impl Judge for KnightJudge {
    fn read(&mut self, text: &str, last: Option<Margins>) -> Option<Result<Margins, Damaged>> {
        if self.counts {
            return None;
        }
        self.matched = self.upcoming.as_deref().is_some_and(|upcoming| trim(upcoming) == text);
        if self.matched {
            Some(Ok(Margins::LABELLED))
        } else {
            self.reader.read(text, self.surround.inside(text), last)
        }
    }

    fn judge(&mut self, line: Line) -> Result<(), Report> {
        if self.lists.is_empty() {
            self.begin(line.text);
            self.first_line = Some(OnLine { line: line.number, value: line.text.into() });
        }
        let (start, mut good) = (self.omits_start.then_some(self.task.solver.board().from()), None);
        for (index, list) in self.lists.iter_mut().enumerate().filter(|(_, list)| list.failure.is_none()) {
            let matched = self.matched && index == 0;
            if matched {
                self.points.clone_from(&list.upcoming)
            } else {
                self.reader.points(list.axes, start, &mut self.points)
            }
            list.take(&self.task, line, &self.points, &|point| {
                self.reader.place_of(point.saturating_sub(usize::from(self.omits_start)))
            });
            if list.failure.is_none() {
                good = Some(list.len());
                if list.proofreader.is_reading() {
                    let spelled = self.upcoming.take().filter(|_| matched);
                    list.proofreader.compare(
                        line,
                        &spelled.unwrap_or_else(|| self.spelling.line(&list.len(), &self.points)),
                    );
                }
            }
        }
        let Some(good) = good else {
            self.choose();
            return self.lists[0].failure.clone().map_or(Ok(()), Err);
        };
        if self.task.strictness.spelling {
            self.surround.set(&self.spelling.line, good + 1);
            let list = &self.lists[0];
            let follows = self.lists.len() == 1 && list.proofreader.is_reading() && !list.upcoming.is_empty();
            self.upcoming = follows.then(|| self.spelling.line(&(good + 1), &list.upcoming));
        }
        Ok(())
    }

    fn conclude(&mut self, fault: Option<Report>) -> Report {
        self.choose();
        if self.lists.is_empty() {
            self.lists.push(List::new(&self.task, Axes::ROW_COL));
        }
        let unusual = self.unusual_axes(self.lists[0].axes);
        let omitted = self.omitted_start(self.lists[0].axes);
        let list = &mut self.lists[0];
        let mut report = list.failure.take().or(fault).unwrap_or_else(|| list.conclude(&self.task));
        report.notes.extend(self.task.solver.why_no_route(self.task.lang));
        if report.verdict == Verdict::Wrong && !self.task.strictness.judge {
            report.notes.push(board::assumed(self.task.lang, self.task.solver.board()));
        }
        list.proofreader.review(report.misspelled(omitted)).misspelled(unusual)
    }

    fn check_total(&self, total: &Total) -> Result<(), usize> {
        if total.is(&self.task.lines) || total.is(&self.task.count) { Ok(()) } else { Err(self.task.wanted) }
    }

    fn judge_aside<'a>(&self, aside: &'a Aside) -> Option<(Report, Option<&'a Total>)> {
        let task = &self.task;
        if let Some(again) = aside.second_run().filter(|_| self.counts && task.strictness.is_pasted()) {
            let message = task.lang.pick(
                "从这一行开始像是又运行了一次。请每次只检查一次运行的结果。",
                "Another run seems to start on this line. Give one run at a time.",
            );
            return Some((Report::new(Reason::Unreadable, message.into()).on(again.line()), None));
        }
        let Some(total) = aside.count() else {
            let says_no = |stray: &&Stray| !self.counts && stray.text.trim().eq_ignore_ascii_case("no");
            return aside.printed().find(says_no).map(|stray| (count::judge_no(task, stray.line()), None));
        };
        let report = if !self.counts && task.strictness.checks_format() && task.wanted > 0 {
            count::instead_of_routes(task, total)
        } else {
            count::judge(&self.options, task, total, &aside.typed)
        };
        match aside.counter(total) {
            // Its lines are not to be noted as typed input.
            Some(counter) => Some((count::running(task, counter, report), None)),
            None => Some((report, Some(total))),
        }
    }

    fn runs_together(&self, text: &str) -> bool {
        let (board, mut end) = (self.task.solver.board(), String::new());
        self.spelling.write_point(&mut end, board.to());
        text.contains(&(end + &self.spelling.line(&2, &[board.from()])))
    }

    fn alternative(&self) -> Option<Alternative> {
        let mut readings = [Axes::ROW_COL, Axes::XY].into_iter().filter(|_| !self.task.strictness.judge);
        readings.find_map(|axes| {
            let mut points = Vec::new();
            self.reader.points(axes, None, &mut points);
            board::ending_at(&self.options, self.task.solver.board(), &points)
        })
    }

    fn example(&self) -> Option<String> {
        if self.counts {
            return Some(quote(&self.task.count.to_string()));
        }
        (self.task.wanted > 0).then(|| quote(&self.spelling.line(&1, &self.task.first_route)))
    }

    fn bare_board(&self) -> Option<Replay> {
        let board = self.counts.then(|| self.task.solver.board().clone())?;
        Some(Replay::Knight(KnightReplay { board, routes: Vec::new(), fault: None }))
    }

    fn replay(mut self: Box<Self>, wrong: bool) -> Option<Replay> {
        Some(Replay::Knight(self.lists.pop()?.replay(&self.task, wrong)))
    }
}
