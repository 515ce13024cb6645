//! `count`: the table of ways, one column per step, beside what the search costs.

use super::{count_fact, missed, named, subject};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Action, Caption, Fact, Outcome, Tone, Verb};
use crate::knight::{Need, Point, Solver};
use crate::lang::plural;
use crate::number::tiny;
use crate::number::{Digits, saturate, scientific, short};
use crate::scene::board::BoardPainter;
use crate::scene::{Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang, say};
use std::rc::Rc;

/// The most digits that a cell shows in full.
const IN_FULL: usize = 6;

#[derive(Clone)]
pub struct Count {
    pub solver: Rc<Solver>,
    pub at: Option<Point>,
}

impl View for Count {
    fn subject(&self) -> Subject {
        subject(self.solver.board(), true)
    }

    fn prepare(&self) -> f64 {
        self.solver.prepare(&[Need::Ways, Need::Sizes, Need::FromStart])
    }

    fn steps(&self) -> BigUint {
        (self.solver.board().cols() as u32).into()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        let (solver, filled) = (self.solver.clone(), saturate(step) as i32);
        let board = solver.board();
        let busiest = || {
            let points = (0..board.rows()).map(|row| Point::new(row, filled - 1));
            let reached = points.filter_map(|point| Some((point, solver.magnitude_to(point)?)));
            // Reversed, so that of equals the lowest is chosen.
            reached.rev().max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(point, _)| point)
        };
        let chosen = self.at.or_else(|| if filled > board.to().col { Some(board.to()) } else { busiest() });
        Box::new(Filling { solver, filled, chosen })
    }
}

struct Filling {
    solver: Rc<Solver>,
    filled: i32,
    /// The point whose sum is shown: the user's, or else the busiest of the newest column.
    chosen: Option<Point>,
}

impl Filling {
    fn ways(&self, point: Point) -> String {
        match self.solver.leading_ways_to(point) {
            (digits, count) if digits.len() < count => scientific(&digits, count),
            (digits, _) => short(&digits),
        }
    }

    fn explain(&self, point: Point, lang: Lang) -> String {
        let board = self.solver.board();
        let (sources, ways): (Vec<Point>, _) = (board.previous(point).collect(), self.ways(point));
        if point == board.from() {
            return say!(
                lang,
                "起点 {point:#} 记作 1：不用跳就已经在这里了。",
                "The start, {point:#}, counts 1: the knight is there without a jump."
            );
        }
        if board.is_blocked(point) {
            return say!(
                lang,
                "{point:#} 是障碍，马不能落在这里。",
                "{point:#} is blocked, so the knight cannot land there."
            );
        }
        if point.col > board.to().col {
            return say!(
                lang,
                "{point:#} 在终点的右边，马到了那里就回不来了，所以不用算。",
                "{point:#} is past the target, and the knight cannot come back, so it is not counted."
            );
        }
        if sources.is_empty() {
            return say!(
                lang,
                "没有哪个点能跳到 {point:#}，所以它是 0。",
                "No jump lands on {point:#}, so it counts 0."
            );
        }
        let names = named(&sources).join(lang.pick("、", " and "));
        if point.col >= self.filled {
            return say!(
                lang,
                "{point:#} 还没有填。它等于 {names} 上的数之和。",
                "{point:#} is not filled yet. It will be the sum of {names}."
            );
        }
        let terms: Vec<String> = sources.iter().map(|source| self.ways(*source)).collect();
        let (sum, s) = (terms.join(" + ") + if terms.len() > 1 { " = " } else { "" }, plural(&ways));
        let total = if terms.len() > 1 { &ways } else { "" };
        say!(
            lang,
            "{point:#} 只能从 {names} 跳来，所以路线条数是 {sum}{total}。搜索要进入这个点 {ways} 次，递推只算一次。",
            "{point:#} is reached from {names}, so it counts {sum}{total}. The search enters it {ways} time{s}; the table fills it once."
        )
    }
}

impl Position for Filling {
    fn caption(&self, lang: Lang) -> Caption {
        let (board, col) = (self.solver.board(), self.filled - 1);
        let done = self.filled == board.cols();
        let has_routes = self.solver.magnitude_to(board.to()).is_some();
        let sentence = match self.chosen {
            Some(point) if done && point == board.to() && !has_routes => {
                self.solver.why_no_route(lang).unwrap_or_default()
            }
            Some(point) => self.explain(point, lang),
            None if self.filled == 0 => say!(
                lang,
                "只求路线的条数，不必一条条去走：在每个点记下从起点到它的路线条数，从左往右一列一列地填。",
                "To count routes, there is no need to walk them: write on each point the ways to reach it, column by column from the left."
            ),
            None => say!(
                lang,
                "马到不了第 {col} 列的任何一个点，这一列全是 0。",
                "The knight reaches no point of column {col}, so it is all 0."
            ),
        };
        let line = match self.filled {
            _ if done => "answer",
            filled if filled <= board.from().col + 1 => "start",
            _ => "sum",
        };
        let cost = |label, number: &dyn Digits| Fact { cost: true, ..Fact::new(label, number) };
        Caption {
            text: self.solver.count().to_string(),
            sentence,
            tone: if done && self.chosen == Some(board.to()) && has_routes {
                Tone::Good
            } else {
                Tone::Plain
            },
            beats: 1,
            line: line.into(),
            facts: vec![
                count_fact(&self.solver, lang),
                cost(lang.pick("搜索：调用次数", "Search: calls"), &self.solver.calls()),
                cost(lang.pick("递推：要填的点", "Table: points"), &(board.rows() * (board.to().col + 1))),
            ],
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, t: f64, _: &Marks) -> Scene {
        let board = self.solver.board();
        let mut painter = BoardPainter::table(stage, &self.solver, self.filled, t, &|point| {
            let (digits, count) = self.solver.leading_ways_to(point);
            if count <= IN_FULL { digits } else { tiny(&digits, count) }
        });
        if self.filled <= board.from().col {
            painter.knight(&[board.from()], 1.0);
        }
        if let Some(point) = self.chosen.filter(|_| t >= 1.0) {
            painter.sum(board.previous(point), point);
        }
        painter.finish()
    }

    fn focus(&self, stage: &Stage, _: f64, _: &Marks) -> Option<Xy> {
        // A column back from the point, so that the four it sums stay in view too.
        let point =
            self.chosen.map_or(self.solver.board().from(), |point| Point::new(point.row, point.col - 1));
        Some(stage.point_spot(point))
    }

    fn act(&self, Action { verb, at }: Action, stage: &Stage, _: &mut Marks, lang: Lang) -> Outcome {
        let board = self.solver.board();
        let point = match verb {
            Verb::Tap if stage.point_at(at).is_none() => return missed(stage, lang),
            Verb::Tap => stage.point_at(at),
            Verb::Cursor => {
                let Point { row, col } = self.chosen.unwrap_or(board.from());
                Some(Point::new(row.saturating_add(at.y as i32), col.saturating_add(at.x as i32)))
            }
            _ => None,
        };
        // Choosing the chosen point again lets it go, so that the choice follows the filling.
        let choose =
            |point| Outcome::default().setting("at", Some(point).filter(|point| self.chosen != Some(*point)));
        point.filter(|point| board.contains(*point)).map(choose).unwrap_or_default()
    }
}
