//! The cause in a search. A call is wrong if it adds another number to the answer than the solver has for its path.
//! The first that is wrong although all its own calls are right has missed a move, made an illegal one, or miscounted.

use super::blame;
use super::condition::{Condition, last_branch};
use super::found::Cause;
use super::inquiry::{Inquiry, mover};
use super::moves::{Fate, Visit, Wanted, directions};
use super::tally::Tally;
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
    pub tally: Tally,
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

    fn is_goal(&self, path: &[Point]) -> bool {
        if self.walk.goal == Goal::AllPoints {
            path.len() == self.walk.grid.size()
        } else {
            path.last().copied() == self.walk.target()
        }
    }

    fn sources(&self, reads: impl IntoIterator<Item = usize>) -> Vec<u32> {
        blame::sources(self.inquiry.history, self.inquiry.loaded.program.info(), reads)
    }

    /// Why a move is against the rules, if it is.
    fn objection(&self, path: &[Point], to: Point) -> Option<Phrase> {
        let (grid, from, Phrase(_, moves)) = (&self.walk.grid, path[path.len() - 1], mover(self.walk).1);
        Some(match () {
            _ if !grid.moves.contains(&(to.row - from.row, to.col - from.col)) => {
                phrase!("规则不允许这样走", "which is no legal {moves}")
            }
            _ if !grid.contains(to) => phrase!("那里已经在棋盘外了", "which is off the board"),
            _ if grid.blocked.contains(&to) => phrase!("那个点是不能经过的", "which may not be used"),
            _ if path.contains(&to) => phrase!("这条路已经走过那里了", "which this path has used already"),
            _ if self.is_goal(path) => phrase!("可是它已经到终点了", "although it has arrived"),
            _ => return None,
        })
    }

    fn drawn(&self, path: &[Point], caption: Phrase) -> Diagram {
        Diagram { caption, ..with_path(self.walk, path) }
    }

    /// The events from where a call's move came in hand to where the call starts on its own moves.
    fn approach(&self, call: usize) -> std::ops::Range<usize> {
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

    fn illegal(&self, path: &[Point], (call, to): (usize, Point), Phrase(zh, en): Phrase) -> Cause {
        let (history, walk, from) = (self.inquiry.history, self.walk, path[path.len() - 1]);
        let (line, approach) = (history.calls[call].line, self.approach(call));
        let enter = history.calls[call].events.start;
        let turn = history.turn_of(enter - 1);
        let head = turn.map(|turn| history.line_of(turn));
        let tests = Vec::from_iter(
            blame::tests(history, approach.clone()).into_iter().rev().filter(|line| Some(*line) != head),
        );
        let ways = turn.map(|turn| directions(history, turn)).unwrap_or_default();
        let is_direction =
            |at: &usize| ways.iter().any(|way| history.events[way.at].address == history.events[*at].address);
        let marks = Vec::from_iter(
            history.reads(approach.clone()).filter(|at| history.reads_cell(*at) && !is_direction(at)),
        );
        let is_on =
            |line: &u32, wanted: bool| marks.iter().any(|at| history.events[*at].line == *line) == wanted;
        let is_legal = self.objection(path, to).is_none();
        let lines: Vec<u32> = if is_legal
            || !walk.grid.moves.contains(&(to.row - from.row, to.col - from.col))
        {
            let tables =
                ways.iter().filter_map(|way| blame::declared(self.inquiry.loaded.program.info(), way.array));
            let early = head.filter(|_| turn.is_some_and(|turn| turn.number >= walk.grid.moves.len()));
            let uses = ways.iter().map(|way| history.events[way.at].line);
            early
                .into_iter()
                .chain(uses)
                .chain([line])
                .chain(tables)
                .chain(self.sources(history.reads(history.leading_to(enter))))
                .collect()
        } else if !walk.grid.contains(to) {
            let compares =
                |line: &&u32| history.source.code_of(**line).is_some_and(|code| code.contains(['<', '>']));
            let bounds = history.reads(approach).filter(|at| tests.contains(&history.events[*at].line));
            let is_given = |at: &usize| {
                history.last_write(history.events[*at].address, *at).is_none_or(|write| {
                    write < history.calls[calls_of(history, self.path.function, None)[0]].events.start
                })
            };
            tests
                .iter()
                .filter(compares)
                .copied()
                .chain([line])
                .chain(self.sources(bounds.filter(is_given)))
                .chain(tests.clone())
                .collect()
        } else {
            // A mark that should have stopped it was not set, or was set elsewhere.
            let is_old = path.contains(&to);
            let first = calls_of(history, self.path.function, None)
                .first()
                .map_or(0, |root| history.calls[*root].events.start);
            let arrays = Vec::from_iter(marks.iter().filter_map(|at| history.name_read(*at)));
            let writers =
                |before| arrays.iter().flat_map(move |array| blame::writers_of(history, array, before));
            let setters: Vec<u32> = match (is_old, to == path[0]) {
                (true, false) => self
                    .sources(marks.iter().rev().copied())
                    .into_iter()
                    .take(1)
                    .chain(writers(enter))
                    .collect(),
                _ => writers(first).chain(writers(enter)).collect(),
            };
            let root = calls_of(history, self.path.function, None)
                .first()
                .map(|root| history.calls[*root].line)
                .filter(|_| to == path[0]);
            let testing = tests.iter().copied().filter(|line| is_on(line, true));
            testing.take(2).chain(setters).chain(root).chain(tests.clone()).chain([line]).collect()
        };
        let (Phrase(_, who), Phrase(moves, _), here, there) =
            (mover(walk).0, mover(walk).1, walk.name(from), walk.name(to));
        let message = phrase!(
            "第 {line} 行从 {here} {moves}到了 {there}，{zh}，这样的路却算进了答案。",
            "Line {line} takes {who} from {here} to {there}, {en}, and what follows is counted."
        );
        let caption =
            phrase!("红色虚线是不该走的那一步。", "The red dashes are the move that is against the rules.");
        let diagram = Diagram { stray: Some(to), ..self.drawn(path, caption) };
        Cause::new(message, lines, history.events[enter].tick).after(Phrase::default(), diagram)
    }

    /// The end of a sentence on a condition that has stopped the search, and the lines to mark.
    async fn stopped_by(&self, branch: usize) -> Option<(Condition, Phrase, Vec<u32>)> {
        let history = self.inquiry.history;
        let condition = Condition::of(self.inquiry, branch).await?;
        let (mut finding, mut lines) = (condition.finding(), condition.lines(self.inquiry));
        let written = condition
            .cell()
            .and_then(|cell| Some((cell, history.last_write(history.events[cell.at].address, cell.at)?)));
        if let Some((cell, write)) = written
            .filter(|(_, write)| history.calls[history.events[*write].call].function == self.path.function)
        {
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
        let steps =
            walk.grid.moves.iter().map(|(down, right)| self.placing.ordered([*down, *right])).collect();
        let (info, events) = (self.inquiry.loaded.program.info(), history.calls[call].events.clone());
        let visit = Visit { history, info, call, events: events.clone(), steps, base: [0, 0] };
        let wanted = Wanted {
            to: self.placing.numbers(to),
            step: self.placing.ordered([to.row - from.row, to.col - from.col]),
        };
        let ((Phrase(who_zh, who), Phrase(moves_zh, moves)), here, there) =
            (mover(walk), walk.name(from), walk.name(to));
        let can =
            phrase!("在 {here}，{who_zh}可以{moves_zh}到 {there}", "At {here}, {who} can {moves} to {there}");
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
                let (Condition { line, tick, .. }, Phrase(why_zh, why), lines) =
                    self.stopped_by(branch).await?;
                Cause::new(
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

    /// The last of a range's few last conditions that could be the test of an arrival, as those of a mark or the edge could not.
    async fn arrival_test(&self, call: usize, mut range: std::ops::Range<usize>) -> Option<Condition> {
        for _ in 0..4 {
            range.end = last_branch(self.inquiry.history, range.clone())?;
            let condition = Condition::of(self.inquiry, range.end).await?;
            let is_own = range.end > self.inquiry.history.calls[call].events.start;
if condition.cell().is_none() && (is_own || condition.is_equality()) {
                return Some(condition);
            }
        }
        None
    }

    /// A call whose own calls are right has added `found`, and not `right`.
    async fn miscounted(
        &self,
        call: usize,
        path: &[Point],
        inner: &[usize],
        [found, right]: [i64; 2],
    ) -> Option<Cause> {
        let (history, here) = (self.inquiry.history, self.walk.name(path[path.len() - 1]));
        let counted = self.tally.counted_at(history, call, inner);
        let events = history.calls[call].events.clone();
        let own = found.wrapping_sub(
            inner.iter().fold(0, |sum: i64, call| sum.wrapping_add(self.tally.added_by(history, *call))),
        );
        let is_uncounted = self.is_goal(path) && found == 0;
        let before = match counted {
            Some(at) if !is_uncounted => {
                inner
                    .iter()
                    .map(|call| history.calls[*call].events.end)
                    .rfind(|end| *end <= at)
                    .unwrap_or(events.start)..at
            }
            _ => self.approach(call),
        };
        // An arrival may be told by the call before.
        let before = if is_uncounted && last_branch(history, events.start..before.end).is_some() {
            events.start..before.end
        } else {
            before
        };
        let condition = match last_branch(history, before.clone()) {
            _ if is_uncounted => self.arrival_test(call, before.clone()).await,
            Some(branch) => Condition::of(self.inquiry, branch).await,
            None => None,
        };
        let (line, tick) = counted
            .map_or((0, history.entered(call)), |at| (history.events[at].line, history.events[at].tick));
        let (tested, values) = (
            condition.as_ref().map(|condition| condition.lines(self.inquiry)).unwrap_or_default(),
            counted.map(|at| self.sources(history.reads(history.leading_to(at + 1)))),
        );
        let root = calls_of(history, self.path.function, None)
            .first()
            .map(|root| history.calls[*root].line)
            .filter(|_| self.walk.goal == Goal::AllPoints);
        let told = condition.as_ref().map(|condition| {
            let (line, Phrase(zh, en)) = (condition.line, condition.finding());
            phrase!("请看第 {line} 行{zh}", "See line {line}{en}")
        });
        let depth_lines = || {
            tested
                .iter()
                .copied()
                .take(1)
                .chain(root.into_iter().flat_map(|root| [history.calls[call].line, root]))
        };
        let cause = if is_uncounted {
            let message = match self.walk.goal {
                Goal::AllPoints => phrase!(
                    "到 {here} 时已经走遍了棋盘，这条路却没有算上。",
                    "At {here} the tour is complete, but it is not counted."
                ),
                _ => phrase!(
                    "已经到了终点 {here}，这条路却没有算上。",
                    "The path has reached {here}, but it is not counted."
                ),
            };
            let own_tests = if condition.is_none() { blame::tests(history, events) } else { Vec::new() };
            let written = Some(line).filter(|_| matches!(self.tally, Tally::Counter(..)) || inner.is_empty());
            let lines = written
                .into_iter()
                .chain(own_tests.into_iter().rev().take(2))
                .chain(depth_lines())
                .chain(blame::tests(history, before))
                .chain(tested.clone());
            Cause::new(
                message.then(&told.unwrap_or_default()),
                Vec::from_iter(lines),
                condition.as_ref().map_or(tick, |condition| condition.tick),
            )
        } else if own > 0
            && !self.is_goal(path)
            && (!matches!(self.tally, Tally::Returned) || (inner.is_empty() && found == 1))
            && own == 1
        {
            let message = match self.walk.goal {
                Goal::AllPoints => phrase!(
                    "在 {here}，还没有走遍棋盘，第 {line} 行就算了一条路。",
                    "At {here}, line {line} counts a tour that has not visited every point."
                ),
                _ => phrase!(
                    "在 {here}，第 {line} 行算了一条路，可是这条路并没有到终点。",
                    "At {here}, line {line} counts a path that does not reach the target."
                ),
            };
            let lines = depth_lines().chain([line]).chain(tested.clone());
            Cause::new(message.then(&told.unwrap_or_default()), Vec::from_iter(lines), tick)
        } else {
            let message = match inner.is_empty() {
                true => phrase!(
                    "{here} 这一层应该算出 {right} 条路，程序算出的却是 {found}。",
                    "The call at {here} should come to {right}, but comes to {found}."
                ),
                false => phrase!(
                    "{here} 这一层应该算出 {right} 条路，程序算出的却是 {found}；它调用的下一层都是对的。",
                    "The call at {here} should come to {right}, but comes to {found}, although the calls that it makes are right."
                ),
            };
            let lines = [line]
                .into_iter()
                .chain(tested.iter().copied().take(usize::from(inner.is_empty())))
                .chain(values.unwrap_or_default())
                .chain(tested.clone());
            Cause::new(message, Vec::from_iter(lines), tick)
        };
        let caption = phrase!("这是出错时走到的路。", "This is the path at that moment.");
        Some(
            cause.after(
                Phrase::default(),
                Diagram { ring: path.last().copied(), ..self.drawn(path, caption) },
            ),
        )
    }

    /// The search in a call, which has added a wrong number to the answer.
    pub async fn cause(&self, root: usize) -> Option<Cause> {
        let (history, walk) = (self.inquiry.history, self.walk);
        let (mut call, mut path) = (root, self.points(&[root]).await?);
        if path[0] != walk.start {
            // Numbers that do not move as points do may be no point at all.
            let next = self.points(&calls_of(history, self.path.function, Some(root))).await?;
            let is_move =
                |to: &Point| walk.grid.moves.contains(&(to.row - path[0].row, to.col - path[0].col));
            next.iter().all(is_move).then_some(())?;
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
                Cause::new(message, lines, history.events[enter].tick).after(Phrase::default(), diagram),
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
                    Some(objection) if added != 0 => return Some(self.illegal(&path, (made, to), objection)),
                    None if added != count(to) => {
                        call = made;
                        path.push(to);
                        continue 'descent;
                    }
                    _ => {}
                }
            }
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
