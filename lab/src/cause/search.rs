//! The cause in a search. A call is wrong if it adds another number to the answer than the solver has for its path.
//! The first that is wrong although all its own calls are right has missed a move, made an illegal one, or miscounted.

use super::blame;
use super::condition::{Condition, last_branch};
use super::found::Cause;
use super::inquiry::{Inquiry, can_move, mover, obstacle};
use super::moves::{Fate, Visit, Wanted};
use super::tally::Tally;
use crate::cause_kind::CauseKind;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::step::board::path::Path;
use crate::step::board::placing::Placing;
use crate::step::paused::Paused;
use crate::step::picture::with_path;
use crate::trace::execution::Breakpoint;
use crate::trace::log::Kind;
use qipan::knight::Point;
use qipan::problems::{Goal, Walk};
use qipan::scene::diagram::Diagram;

pub struct Search<'a, H: Host> {
    pub inquiry: &'a Inquiry<'a, H>,
    pub walk: &'a Walk,
    pub path: &'a Path,
    pub placing: Placing,
    /// Whether its numbers may stand for other points.
    pub is_doubtful: bool,
    pub tally: Tally,
    /// Its outermost call.
    pub root: usize,
}

/// The calls of a function that a call has made, by way of any others; or with none, its outermost calls.
pub fn calls_of(history: &crate::history::History, function: usize, within: Option<usize>) -> Vec<usize> {
    let (mut found, mut end) = (Vec::new(), 0);
    let limit = within.map_or(usize::MAX, |call| history.calls[call].events.end);
    let later = history.calls.iter().enumerate().skip(within.map_or(0, |call| call + 1));
    for (index, call) in later.take_while(|(_, call)| call.events.start < limit) {
        if call.function == function && call.events.start >= end {
            end = call.events.end;
            found.push(index);
        }
    }
    found
}

impl<H: Host> Search<'_, H> {
    /// The point of each of some calls.
    async fn points(&self, calls: &[usize]) -> Option<Vec<Point>> {
        let (Inquiry { loaded, history }, mut points) = (self.inquiry, Vec::new());
        let mut ticks = calls.iter().map(|call| Breakpoint::at(history.entered(*call)));
        let Some(first) = ticks.next() else { return Some(Vec::new()) };
        loaded
            .follow(&history.request, first, |pause, memory| {
                let paused = Paused::new(loaded.program, memory, pause.depth(), &[]);
                let depth = paused
                    .stack
                    .iter()
                    .filter(|frame| frame.call.function_index() == self.path.function)
                    .count();
                points.push(self.path.points(&paused, self.placing).get(depth.wrapping_sub(1)).copied());
                ticks.next()
            })
            .await;
        points.into_iter().collect::<Option<Vec<_>>>().filter(|points| points.len() == calls.len())
    }

    /// The event with which it starts, and whether another is within it.
    pub(super) fn start(&self) -> usize {
        self.inquiry.history.calls[self.root].events.start
    }

    pub(super) fn is_within(&self, at: usize) -> bool {
        self.inquiry.history.calls[self.root].events.contains(&at)
    }

    /// Every legal step, in the program's numbers.
    pub(super) fn steps(&self) -> Vec<[i32; 2]> {
        self.walk.grid.moves.iter().map(|(down, right)| self.placing.ordered([*down, *right])).collect()
    }

    pub(super) fn is_goal(&self, path: &[Point]) -> bool {
        if self.walk.goal == Goal::AllPoints {
            path.len() == self.walk.grid.size()
        } else {
            path.last().copied() == self.walk.target()
        }
    }

    pub(super) fn sources(&self, reads: impl IntoIterator<Item = usize>) -> Vec<u32> {
        blame::sources(self.inquiry.history, self.inquiry.loaded.program.info(), reads)
    }

    /// Why a move is against the rules, if it is.
    pub(super) fn objection(&self, path: &[Point], to: Point) -> Option<Phrase> {
        let (grid, from, Phrase(_, moves)) = (&self.walk.grid, path[path.len() - 1], mover(self.walk).1);
        Some(match () {
            _ if !grid.is_move(from, to) => {
                phrase!("规则不允许这样走", "which is no legal {moves}")
            }
            _ if !grid.contains(to) => phrase!("那里已经在棋盘外了", "which is off the board"),
            _ if grid.blocked.contains(&to) => {
                let Phrase(zh, en) = obstacle(self.walk);
                phrase!("那里{zh}", "which {en}")
            }
            _ if path.contains(&to) => phrase!("这条路已经走过那里了", "which this path has used already"),
            _ if self.is_goal(path) => phrase!("可是它已经到终点了", "although it has arrived"),
            _ => return None,
        })
    }

    pub(super) fn drawn(&self, path: &[Point], caption: Phrase) -> Diagram {
        Diagram { caption, ..with_path(self.walk, path) }
    }

    /// The events from where a call's move came in hand to where the call starts on its own moves.
    pub(super) fn approach(&self, call: usize) -> std::ops::Range<usize> {
        let history = self.inquiry.history;
        let (events, caller) = (&history.calls[call].events, history.calls[call].caller.unwrap_or(0));
        let earlier =
            calls_of(history, self.path.function, Some(caller)).into_iter().rfind(|other| *other < call);
        let since =
            earlier.map_or(history.calls[caller].events.start, |earlier| history.calls[earlier].events.end);
        let start = history.turn_of(events.start - 1).map_or(since, |turn| turn.events.start);
        let own = events.clone().skip(1).find(|at| match history.events[*at].kind {
            Kind::Turn => true,
            Kind::Enter => history.events[*at].address as usize == self.path.function,
            _ => false,
        });
        start..own.unwrap_or(events.end)
    }

    /// The search's own write to the cell that a condition has tested.
    fn mark_in(&self, condition: &Condition) -> Option<usize> {
        let (history, at) = (self.inquiry.history, condition.cell()?.at);
        let write = history.last_write(history.events[at].address, at)?;
        (history.calls[history.events[write].call].function == self.path.function).then_some(write)
    }

    /// The end of a sentence on a condition that has stopped the search, and the lines to mark.
    async fn stopped_by(&self, branch: usize) -> Option<(Condition, Phrase, Vec<u32>)> {
        let history = self.inquiry.history;
        let condition = Condition::of(self.inquiry, branch).await?;
        let (mut finding, mut lines) = (condition.finding(), condition.lines(self.inquiry));
        if let Some((cell, write)) = condition.cell().zip(self.mark_in(&condition)) {
            let (name, value, line) = (&cell.name, &cell.value, history.events[write].line);
            finding = phrase!(
                "：{name} 还是 {value}，那是第 {line} 行写的。",
                ": {name} is still {value}, from line {line}."
            );
            let others = history
                .name_read(cell.at)
                .map(|array| blame::writers_of(history, array, history.events.len()));
            lines.splice(2.min(lines.len())..2.min(lines.len()), others.into_iter().flatten().take(3));
        }
        Some((condition, finding, lines))
    }

    async fn missed(&self, call: usize, path: &[Point], to: Point) -> Option<Cause> {
        let (history, walk, from) = (self.inquiry.history, self.walk, path[path.len() - 1]);
        let steps = self.steps();
        let (info, events) = (self.inquiry.loaded.program.info(), history.calls[call].events.clone());
        let visit =
            Visit { history, info, call, events: events.clone(), steps, base: [0, 0], is_of_ways: false };
        let wanted = Wanted {
            to: self.placing.numbers(to),
            step: self.placing.ordered([to.row - from.row, to.col - from.col]),
        };
        let (can, Phrase(moves_zh, _)) = (can_move(walk, from, to), mover(walk).1);
        let (Phrase(zh, en), has_moved) = (
            &can,
            !visit.turns().is_empty() || !calls_of(history, self.path.function, Some(call)).is_empty(),
        );
        let fate = match last_branch(history, events.clone()) {
            Some(branch) if !has_moved && matches!(visit.fate(wanted), Fate::Untried(_)) => {
                Fate::Refused(branch)
            }
            _ => visit.fate(wanted),
        };
        let cause = match fate {
            Fate::Refused(branch) => {
                let (condition, Phrase(why_zh, why), lines) = self.stopped_by(branch).await?;
                let Condition { line, tick, .. } = condition;
                Cause::new(
                    self.mark_in(&condition).map_or(CauseKind::MoveRefused, |_| CauseKind::MarkLeft),
                    phrase!(
                        "{zh}，但第 {line} 行没有{moves_zh}{why_zh}",
                        "{en}, but line {line} does not go there{why}"
                    ),
                    lines,
                    tick,
                )
            }
            Fate::Untried(lines) => visit.untried(can.clone(), wanted, lines),
        };
        let caption = phrase!("绿色虚线是漏掉的一条路。", "The green dashes are a path that is missed.");
        let missed = walk.completions(&[path, &[to]].concat()).1.split_off(path.len() - 1);
        Some(cause.after(Phrase::default(), Diagram { missed, ..self.drawn(path, caption) }))
    }

    /// It has added a wrong number to the answer.
    pub async fn cause(&self) -> Option<Cause> {
        let root = self.root;
        let (history, walk) = (self.inquiry.history, self.walk);
        let (mut call, mut path) = (root, self.points(&[root]).await?);
        if path[0] != walk.start {
            // Numbers that do not move as points do may be no point at all.
            let next = self.points(&calls_of(history, self.path.function, Some(root))).await?;
            let is_move = |to: &Point| walk.grid.is_move(path[0], *to);
            (!self.is_doubtful && next.iter().all(is_move)).then_some(())?;
            let (line, enter, found, start) = (
                history.calls[root].line,
                history.calls[root].events.start,
                walk.name(path[0]),
                walk.name(walk.start),
            );
            let message = phrase!(
                "第 {line} 行从 {found} 开始搜索，可是起点是 {start}。",
                "Line {line} starts the search at {found}, but it should start at {start}."
            );
            let lines = [line].into_iter().chain(self.sources(history.reads(history.leading_to(enter))));
            let diagram = Diagram {
                ring: path.pop().filter(|at| walk.grid.contains(*at)),
                caption: phrase!("圈出的是程序的起点。", "The program's start is ringed."),
                ..walk.board.clone()
            };
            return Some(
                Cause::new(CauseKind::WrongStart, message, lines, history.events[enter].tick)
                    .after(Phrase::default(), diagram),
            );
        }
        'descent: loop {
            let inner = calls_of(history, self.path.function, Some(call));
            let points = self.points(&inner).await?;
            let count = |to: Point| walk.completions(&[&path[..], &[to]].concat()).0;
            for (index, (made, to)) in inner.iter().copied().zip(points.iter().copied()).enumerate() {
                let added = self.tally.added_by(history, made);
                let again = points[..index]
                    .contains(&to)
                    .then(|| phrase!("这一步刚才已经走过一次了", "for the second time"));
                match self.objection(&path, to).or(again) {
                    Some(objection) if added != 0 => {
                        let (down, right) =
                            (to.row - path[path.len() - 1].row, to.col - path[path.len() - 1].col);
                        let is_legal_somehow =
                            [(down, right), (right, down)].iter().any(|step| walk.grid.moves.contains(step));
                        (!self.is_doubtful || !is_legal_somehow).then_some(())?;
                        return Some(self.illegal(&path, (made, to), objection).await);
                    }
                    None if added != count(to) => {
                        call = made;
                        path.push(to);
                        continue 'descent;
                    }
                    _ => {}
                }
            }
            (!self.is_doubtful).then_some(())?;
            let (found, right) = (self.tally.added_by(history, call), walk.completions(&path).0);
            let of_inner: i64 = inner.iter().map(|call| self.tally.added_by(history, *call)).sum();
            let is_open =
                |to: &Point| self.objection(&path, *to).is_none() && !points.contains(to) && count(*to) > 0;
            let mut open = Vec::from_iter(walk.grid.next(path[path.len() - 1]).filter(is_open));
            // An arrival may be counted with no call. Anything else that it adds may stand for a stored result.
            let arrival = open
                .iter()
                .position(|to| self.is_goal(&[&path[..], &[*to]].concat()))
                .filter(|_| found == of_inner + 1);
            let own = found.wrapping_sub(of_inner) - arrival.map_or(0, |at| count(open.remove(at)));
            return match open.first() {
                Some(to) if own == 0 => self.missed(call, &path, *to).await,
                _ => self.miscounted(call, &path, &inner, [found, right]).await,
            };
        }
    }
}
