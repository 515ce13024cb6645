//! The cause where a search makes a move that is against the rules.

use super::blame;
use super::found::Cause;
use super::inquiry::{mover, values};
use super::moves::{directions, tables_of};
use super::search::Search;
use crate::cause_kind::CauseKind;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use qipan::knight::Point;
use qipan::scene::diagram::Diagram;

/// What more is said of such a move, and the lines to mark.
type Blamed = (Phrase, Vec<u32>);

impl<H: Host> Search<'_, H> {
    /// The lines of the conditions that a call's move has passed, in order.
    fn passed(&self, call: usize) -> Vec<u32> {
        let history = self.inquiry.history;
        let head = history.turn_of(history.calls[call].events.start - 1).map(|turn| history.line_of(turn));
        blame::tests(history, self.approach(call))
            .into_iter()
            .rev()
            .filter(|line| Some(*line) != head)
            .collect()
    }

    /// For a move that the piece does not have, or has made already.
    fn wrong_direction(&self, call: usize) -> Blamed {
        let (history, moves) = (self.inquiry.history, &self.walk.grid.moves);
        let enter = history.calls[call].events.start;
        let mut lines = Vec::new();
        if let Some(turn) = history.turn_of(enter - 1) {
            lines.extend((turn.number >= moves.len()).then(|| history.line_of(turn)));
            lines.extend(directions(history, turn).iter().map(|way| history.events[way.at].line));
            lines.extend(tables_of(history, self.inquiry.loaded.program.info(), turn, &self.steps()).first());
        }
        lines.push(history.calls[call].line);
        lines.extend(self.sources(history.reads(history.leading_to(enter))));
        (Phrase::default(), lines)
    }

    fn off_board(&self, call: usize) -> Blamed {
        let (history, tests) = (self.inquiry.history, self.passed(call));
        let compares =
            |line: &u32| history.source.code_of(*line).is_some_and(|code| code.contains(['<', '>']));
        let edges = Vec::from_iter(tests.iter().copied().filter(compares));
        let is_side = |at: &usize| {
            let write = history.last_write(history.events[*at].address, *at);
            tests.contains(&history.events[*at].line) && write.is_none_or(|write| write < self.start())
        };
        let sides = self.sources(history.reads(self.approach(call)).filter(is_side));
        let numbers =
            Vec::from_iter(std::collections::BTreeSet::from_iter(&edges).into_iter().map(u32::to_string));
        let (zh, en) = (numbers.join("、"), numbers.join(" or "));
        let told = phrase!("第 {zh} 行的判断没有拦住它。", "No test on line {en} stops it.");
        let told = if edges.is_empty() { Phrase::default() } else { told };
        (told, [edges, vec![history.calls[call].line], sides, tests].concat())
    }

    /// For a point that is blocked, or on the path already: a mark should have stopped it.
    async fn unmarked(&self, call: usize, path: &[Point], to: Point) -> Blamed {
        let (history, enter) = (self.inquiry.history, self.inquiry.history.calls[call].events.start);
        let ways = history.turn_of(enter - 1).map(|turn| directions(history, turn)).unwrap_or_default();
        let is_mark = |at: &usize| {
            history.reads_cell(*at)
                && ways.iter().all(|way| history.events[way.at].address != history.events[*at].address)
        };
        let all = Vec::from_iter(history.reads(self.approach(call)).filter(is_mark));
        let writes = |read: usize, before| {
            blame::writes_to(history, history.name_read(read).unwrap_or_default(), before)
        };
        // The search itself writes the marks of its path, but not those of obstacles.
        let is_searchs =
            |read: usize| writes(read, history.events.len()).iter().any(|at| self.is_within(*at));
        let Some(&mark) = all
            .iter()
            .rfind(|read| is_searchs(**read) == path.contains(&to))
            .or(all.iter().rfind(|read| !writes(**read, self.start()).is_empty()))
        else {
            return (Phrase::default(), [self.passed(call), vec![history.calls[call].line]].concat());
        };
        let (tested, named) = (history.events[mark].line, self.inquiry.named(&[mark]).await);
        let Phrase(zh, en) = values(&named);
        let told = phrase!("第 {tested} 行判断时，{zh}。", "When line {tested} tests it, {en}.");
        let line_of = |at: usize| history.events[at].line;
        let mut lines = vec![tested];
        if to == path[0] {
            lines.extend(writes(mark, self.start()).into_iter().map(line_of));
            lines.push(history.calls[history.events[self.start()].call].line);
        } else if path.contains(&to) {
            lines.extend(self.sources([mark]).first());
        } else {
            let given = writes(mark, self.start()).into_iter();
            lines.extend(given.flat_map(|at| [vec![line_of(at)], blame::control_of(history, at)].concat()));
        }
        lines.extend(writes(mark, enter).into_iter().map(line_of).chain(self.passed(call)));
        (if named.is_empty() { Phrase::default() } else { told }, lines)
    }

    /// A call has gone to a point, and added to the answer, although there is an objection.
    pub(super) async fn illegal(
        &self,
        path: &[Point],
        (call, to): (usize, Point),
        Phrase(zh, en): Phrase,
    ) -> Cause {
        let (history, walk, from) = (self.inquiry.history, self.walk, path[path.len() - 1]);
        let (kind, (told, lines)) = match () {
            _ if self.objection(path, to).is_none() || !walk.grid.is_move(from, to) => {
                (CauseKind::WrongDirection, self.wrong_direction(call))
            }
            _ if !walk.grid.contains(to) => (CauseKind::OffBoard, self.off_board(call)),
            _ if self.is_goal(path) && !path.contains(&to) => {
                let before = self.approach(history.events[history.calls[call].events.start - 1].call);
                (CauseKind::PastGoal, (Phrase::default(), blame::tests(history, before)))
            }
            _ if path.contains(&to) => (CauseKind::Revisit, self.unmarked(call, path, to).await),
            _ => (CauseKind::Obstacle, self.unmarked(call, path, to).await),
        };
        let ((Phrase(_, who), Phrase(moves, _)), here, there) = (mover(walk), walk.name(from), walk.name(to));
        let line = history.calls[call].line;
        let message = phrase!(
            "第 {line} 行从 {here} {moves}到了 {there}，{zh}，这样的路却算进了答案。",
            "Line {line} takes {who} from {here} to {there}, {en}, and what follows is counted."
        );
        let caption =
            phrase!("红色虚线是不该走的那一步。", "The red dashes are the move that is against the rules.");
        let diagram = Diagram { stray: Some(to), ..self.drawn(path, caption) };
        let tick = history.events[history.calls[call].events.start].tick;
        Cause::new(kind, message.then(&told), lines.into_iter().chain([line]), tick)
            .after(Phrase::default(), diagram)
    }
}
