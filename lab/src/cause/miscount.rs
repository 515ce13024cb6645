//! The cause where a call of a search makes the right moves, and still adds a wrong number.

use super::blame;
use super::condition::{Condition, last_branch};
use super::found::Cause;
use super::search::Search;
use super::tally::Tally;
use crate::cause_kind::CauseKind;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use qipan::knight::Point;
use qipan::problems::Goal;
use qipan::scene::diagram::Diagram;

impl<H: Host> Search<'_, H> {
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
    pub(super) async fn miscounted(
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
        let is_counter = matches!(self.tally, Tally::Counter(..));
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
            _ if is_uncounted && is_counter && counted.is_some() => None,
            branch if is_uncounted => match self.arrival_test(call, before.clone()).await {
                // A call that makes one test and ends has been turned away.
                None if inner.is_empty() && history.turns_in(events.clone()).is_empty() => {
                    Condition::of(self.inquiry, branch?).await
                }
                found => found,
            },
            Some(branch) => Condition::of(self.inquiry, branch).await,
            None => None,
        };
        let (line, tick) = counted
            .map_or((0, history.entered(call)), |at| (history.events[at].line, history.events[at].tick));
        let (tested, values) = (
            condition.as_ref().map(|condition| condition.lines(self.inquiry)).unwrap_or_default(),
            counted.map(|at| self.sources(history.reads(history.through(at)))),
        );
        let root = Some(history.calls[history.events[self.start()].call].line)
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
            let told = told.or(counted.filter(|_| is_counter).map(|at| {
                let value = history.events[at].value;
                phrase!(
                    "第 {line} 行执行之后，计数还是 {value}。",
                    "After line {line}, the count is still {value}."
                )
            }));
            let own_tests = if condition.is_none() { blame::tests(history, events) } else { Vec::new() };
            let written = Some(line).filter(|_| is_counter || inner.is_empty());
            let lines = written
                .into_iter()
                .chain(own_tests.into_iter().rev().take(2))
                .chain(depth_lines())
                .chain(blame::tests(history, before))
                .chain(tested.clone());
            Cause::new(
                CauseKind::Uncounted,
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
                    "在 {here}，还没有走遍棋盘，第 {line} 行就把这条路计入了答案。",
                    "At {here}, line {line} counts a tour that has not visited every point."
                ),
                Goal::Target(target) if self.walk.grid.blocked.contains(&target) => phrase!(
                    "终点是走不进去的，可是在 {here}，第 {line} 行把一条路计入了答案。",
                    "No path may enter the target, but at {here}, line {line} counts one."
                ),
                _ => phrase!(
                    "在 {here}，这条路并没有到终点，第 {line} 行却把它计入了答案。",
                    "At {here}, line {line} counts a path that does not reach the target."
                ),
            };
            let lines = depth_lines().chain([line]).chain(tested.clone());
            Cause::new(
                CauseKind::CountedEarly,
                message.then(&told.unwrap_or_default()),
                Vec::from_iter(lines),
                tick,
            )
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
            let is_cut = found != right && found == i64::from(right as i32);
            let narrow = phrase!("这么大的数，int 存不下。", "An int cannot hold so large a number.");
            let message = if is_cut { message.then(&narrow) } else { message };
            let head = is_cut.then(|| self.inquiry.loaded.program.info().functions[self.path.function].line);
            // What the calls before have returned is lost on a line that does not add.
            let calling = inner.iter().map(|call| history.calls[*call].line);
            let is_set = |line: &u32| {
                history
                    .source
                    .code_of(*line)
                    .is_some_and(|code| !code.contains("+=") && !code.contains("int "))
            };
            let calling = calling.filter(is_set);
            let lines = head
                .into_iter()
                .chain([line])
                .chain(calling.take(1))
                .chain(tested.iter().copied().take(usize::from(inner.is_empty())))
                .chain(values.unwrap_or_default())
                .chain(tested.clone());
            Cause::new(
                if is_cut { CauseKind::Overflow } else { CauseKind::WrongSum },
                message,
                Vec::from_iter(lines),
                tick,
            )
        };
        let caption = phrase!("这是出错时走到的路。", "This is the path at that moment.");
        Some(
            cause.after(
                Phrase::default(),
                Diagram { ring: path.last().copied(), ..self.drawn(path, caption) },
            ),
        )
    }
}
