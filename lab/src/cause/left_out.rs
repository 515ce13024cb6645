//! Why the ways from one cell of a table have not been added to another.

use super::blame;
use super::condition::Condition;
use super::filled::Filled;
use super::found::Cause;
use super::moves::{Fate, Visit, Wanted};
use crate::cause_kind::CauseKind;
use crate::history::{History, Turn};
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::trace::log::Kind;
use qipan::knight::Point;

/// Whether a turn is followed by another, or ends its loop by that loop's own test.
fn is_whole_loop(history: &History, turn: &Turn) -> bool {
    let next = history.turns_in(turn.events.end..turn.events.end + 1).first();
    next.is_some_and(|next| next.code == turn.code) || blame::tests(history, turn.events.clone()).is_empty()
}

/// Whether a turn is of a loop that lies in just one other.
fn is_second(history: &History, turn: &Turn) -> bool {
    turn.outer.is_some_and(|outer| history.turns[outer].outer.is_none())
}

/// The counters of such a turn: the outer first, unless they are crossed.
fn counters(history: &History, turn: &Turn, is_crossed: bool) -> Option<[i32; 2]> {
    let [outer, inner] =
        [&history.turns[turn.outer?], turn].map(|turn| Some(history.counter(turn)?.value as i32));
    Some(if is_crossed { [inner?, outer?] } else { [outer?, inner?] })
}

impl<H: Host> Filled<'_, H> {
    /// The turn of two nested loops in which the program stands at a cell to fill it from `from`, or at `from` to add
    /// it to the cell; with what its indices add to the loops' counters, and whether it is the second kind.
    fn turn_for(&self, cell: Point, from: Point) -> Result<(&Turn, [i32; 2], bool), Vec<u32>> {
        let (history, placing) = (self.inquiry.history, self.reading.placing);
        let stands = |at: usize| {
            std::iter::successors(history.turn_of(at), |turn| Some(&history.turns[turn.outer?]))
                .find(|turn| is_second(history, turn))
        };
        let seen =
            Vec::from_iter(self.stores().filter_map(|(at, indices)| Some((stands(at)?, indices))).take(400));
        let gap = |(turn, [first, second]): &(&Turn, [i32; 2]), is_crossed| {
            let [one, other] = counters(history, turn, is_crossed)?;
            Some([first - one, second - other])
        };
        let variety =
            |is_crossed| std::collections::BTreeSet::from_iter(seen.iter().map(|one| gap(one, is_crossed)));
        let nested = || history.turns.iter().filter(|turn| is_second(history, turn));
        let code =
            seen.last().map(|(turn, _)| *turn).or(nested().next_back()).ok_or_else(|| {
                Vec::from_iter(history.turns.iter().rev().map(|turn| history.line_of(turn)))
            })?;
        let oddness = |is_crossed| {
            let gaps = variety(is_crossed);
            (gaps.len(), gaps.iter().flatten().map(|[one, other]| one.abs() + other.abs()).min())
        };
        // Where no store tells, the outer loop is the one that the moves must follow.
        let follows_columns = self.walk.grid.moves.iter().any(|(down, _)| *down < 0)
            && self.walk.grid.moves.iter().any(|(down, _)| *down > 0);
        let is_crossed = if oddness(true) == oddness(false) {
            follows_columns != placing.is_swapped
        } else {
            oddness(true) < oddness(false)
        };
        let gaps = variety(is_crossed);
        let steps =
            Vec::from_iter(self.walk.grid.moves.iter().map(|(down, right)| placing.ordered([*down, *right])));
        let pushes = !gaps.is_empty() && gaps.iter().flatten().any(|gap| steps.contains(gap));
        let base = gaps.first().copied().flatten().filter(|_| !pushes).unwrap_or([0, 0]);
        let [first, second] = placing.numbers(if pushes { from } else { cell });
        let wanted = [first - base[0], second - base[1]];
        let alike = || {
            nested().filter(|turn| {
                turn.code == code.code
                    && history.events[turn.events.clone()].iter().any(|event| event.kind == Kind::Store)
            })
        };
        alike()
            .find(|turn| counters(history, turn, is_crossed) == Some(wanted))
            .map(|turn| (turn, base, pushes))
            .ok_or_else(|| {
                let heads = [
                    history.line_of(code),
                    code.outer.map_or(0, |outer| history.line_of(&history.turns[outer])),
                ];
                let has_outer = alike().any(|turn| {
                    counters(history, turn, false)
                        .is_some_and(|[outer, _]| outer == wanted[usize::from(is_crossed)])
                });
                let bounds = self.sources(history.reads(code.events.clone()).skip(1).take(1));
                // A store whose indices do not follow the counters may be to the wrong cell.
                let is_odd = gaps.len() > 1 && !pushes || base[0] != base[1];
                let store = self.stores().filter(|(at, _)| is_odd && stands(*at).is_some()).take(1);
                let store = store.map(|(at, _)| history.events[at].line).collect();
                // A loop that ends on a test within it has been left by `break`.
                let last = nested().filter(|turn| turn.code == code.code).rfind(|turn| {
                    counters(history, turn, false)
                        .is_some_and(|[outer, _]| outer == wanted[usize::from(is_crossed)])
                });
                let exit = last
                    .map(|turn| blame::tests(history, turn.events.clone()))
                    .unwrap_or_default()
                    .into_iter()
                    .take(1)
                    .collect();
                [exit, store, if has_outer { heads } else { [heads[1], heads[0]] }.to_vec(), bounds].concat()
            })
    }

    /// The ways from a cell have not been added to another.
    pub(super) async fn left_out(&self, cell: Point, from: Point) -> Option<Cause> {
        let (history, placing, source) = (self.inquiry.history, self.reading.placing, self.walk.name(from));
        let (turn, base, pushes) = match self.turn_for(cell, from) {
            Ok(found) => found,
            Err(heads) => {
                let message =
                    phrase!("从 {source} 来的走法没有加上。", "The ways from {source} are not added.");
                let written = self.writes(cell).last().map(|write| history.events[*write].line);
                // An edge may have a loop of its own.
                let is_in_line = |[first, second]: [i32; 2]| {
                    let at = placing.point([first, second]);
                    (at.row == cell.row && cell.row == from.row)
                        || (at.col == cell.col && cell.col == from.col)
                };
                let edges = self
                    .stores()
                    .filter(|(_, indices)| is_in_line(*indices))
                    .filter_map(|(at, _)| history.turn_of(at));
                let is_edge = |turn: &&Turn| {
                    turn.outer.is_none()
                        && (cell.row == self.walk.start.row || cell.col == self.walk.start.col)
                };
                let edge = edges.filter(is_edge).last().map(|turn| history.line_of(turn));
                // An edge's loop that has been left early has no store to tell of it.
                let left =
                    history.turns.iter().filter(|turn| turn.outer.is_none() && !is_whole_loop(history, turn));
                let exit = left
                    .filter(|_| cell.row == self.walk.start.row || cell.col == self.walk.start.col)
                    .find_map(|turn| blame::tests(history, turn.events.clone()).first().copied());
                let tick = self.stores().last().map_or(self.tick, |(at, _)| history.events[at].tick);
                return Some(Cause::new(
                    CauseKind::TermLeftOut,
                    message,
                    exit.into_iter().chain(edge).chain(written).chain(heads),
                    tick,
                ));
            }
        };
        let sign = if pushes { 1 } else { -1 };
        let steps = self
            .walk
            .grid
            .moves
            .iter()
            .map(|(down, right)| placing.ordered([sign * down, sign * right]))
            .collect();
        let visit = Visit {
            history,
            info: self.inquiry.loaded.program.info(),
            call: turn.call,
            events: turn.events.clone(),
            steps,
            base,
            is_of_ways: true,
        };
        let step = placing.ordered([sign * (cell.row - from.row), sign * (cell.col - from.col)]);
        Some(match visit.fate(Wanted { to: placing.numbers(if pushes { cell } else { from }), step }) {
            Fate::Refused(branch) => {
                let condition = Condition::of(self.inquiry, branch).await?;
                let (line, Phrase(zh, en)) = (condition.line, condition.finding());
                let message = phrase!(
                    "因为第 {line} 行，从 {source} 来的走法没有加上{zh}",
                    "Because of line {line}, the ways from {source} are not added{en}"
                );
                Cause::new(CauseKind::TermLeftOut, message, condition.lines(self.inquiry), condition.tick)
            }
            Fate::Untried(lines) => {
                let message =
                    phrase!("从 {source} 来的走法没有加上。", "The ways from {source} are not added.");
                Cause::new(CauseKind::TermLeftOut, message, lines, history.events[turn.events.start].tick)
            }
        })
    }
}
