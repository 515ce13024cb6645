//! Judges the knight's routes, line by line.

mod axes;
mod count;
mod diagnose;
mod list;
mod missing;
mod order;
mod read;

pub use read::recognises;

use super::excerpt::quote;
use super::judge::Judge;
use super::lines::{Line, trim};
use super::margins::{Damaged, Margins};
use super::proofreader::Surround;
use super::report::{Reason, Report};
use super::total::Total;
use super::{OnLine, Replay};
use crate::knight::{Knight, Route, Solver, Spelling};
use crate::number::saturate;
use crate::{Lang, OptionError, Options, say};
use axes::Axes;
use list::List;
use num_bigint::BigUint;
use read::Reader;
use std::rc::Rc;

/// How many more good routes an unusual reading needs before its fault is believed to be the real one.
const BENEFIT_OF_DOUBT: usize = 3;

/// What the options ask for.
struct Task {
    lang: Lang,
    strict: bool,
    solver: Rc<Solver>,
    count: BigUint,
    /// The number of lines, exactly and as far as an index holds it.
    lines: BigUint,
    wanted: usize,
    /// Empty where there is no route.
    first_route: Route,
}

pub struct KnightJudge {
    task: Task,
    options: Options,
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
    pub fn new(options: &Options, strict: bool) -> Result<KnightJudge, OptionError> {
        let Knight { solver, spelling, limit, .. } = Knight::new(options)?;
        let (board, count) = (solver.board(), solver.count());
        let lines = limit.filter(|limit| *limit < count).unwrap_or_else(|| count.clone());
        let mut first_route = Vec::from_iter(solver.leads_on(board.from()).then_some(board.from()));
        order::complete(&solver, &mut first_route);
        let mut surround = Surround::default();
        surround.set(&spelling.line, 1);
        Ok(KnightJudge {
            options: options.clone(),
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
                strict,
                wanted: saturate(&lines),
                solver,
                count,
                lines,
                first_route,
            },
        })
    }

    /// Opens a list for each reading under which the first route gets furthest.
    fn begin(&mut self) {
        let (asked, board) = (Axes::of(&self.spelling), self.task.solver.board());
        let others = [Axes::ROW_COL, Axes::XY, Axes::COL_ROW, Axes::YX];
        let others = others.into_iter().filter(|axes| *axes != asked && !self.matched);
        let mut best = 0;
        for axes in [asked].into_iter().chain(others) {
            self.reader.points(axes, &mut self.points);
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

    /// The fault of points that are written in neither of the two usual ways.
    fn unusual_axes(&self, axes: Axes) -> Option<Report> {
        let (lang, target) = (self.task.lang, self.task.solver.board().to());
        let (reason, way) = match axes {
            _ if self.task.strict => return None,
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
        self.matched = self.upcoming.as_deref().is_some_and(|upcoming| trim(upcoming) == text);
        if self.matched {
            Some(Ok(Margins::LABELLED))
        } else {
            self.reader.read(text, self.surround.inside(text), last)
        }
    }

    fn judge(&mut self, line: Line) -> Result<(), Report> {
        if self.lists.is_empty() {
            self.begin();
            self.first_line = Some(OnLine { line: line.number, value: line.text.into() });
        }
        let mut good = None;
        for (index, list) in self.lists.iter_mut().enumerate().filter(|(_, list)| list.failure.is_none()) {
            let matched = self.matched && index == 0;
            if matched {
                self.points.clone_from(&list.upcoming)
            } else {
                self.reader.points(list.axes, &mut self.points)
            }
            list.take(&self.task, line, &self.points, &|point| self.reader.place_of(point));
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
        if self.task.strict {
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
        let list = &mut self.lists[0];
        let mut report = list.failure.take().or(fault).unwrap_or_else(|| list.conclude(&self.task));
        report.notes.extend(self.task.solver.why_no_route(self.task.lang));
        list.proofreader.review(report).misspelled(unusual)
    }

    fn check_total(&self, total: &Total) -> Result<(), usize> {
        if total.is(&self.task.lines) || total.is(&self.task.count) { Ok(()) } else { Err(self.task.wanted) }
    }

    fn judge_count(&self, total: &Total) -> Option<Report> {
        Some(count::judge(&self.options, &self.task.solver, &self.task.count, total))
    }

    fn example(&self) -> Option<String> {
        (self.task.wanted > 0).then(|| quote(&self.spelling.line(&1, &self.task.first_route)))
    }

    fn replay(mut self: Box<Self>, wrong: bool) -> Option<Replay> {
        Some(Replay::Knight(self.lists.pop()?.replay(&self.task, wrong)))
    }
}
