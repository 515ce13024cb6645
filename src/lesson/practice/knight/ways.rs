//! What number belongs on this point of the table of ways?

use crate::knight::{Point, Solver};
use crate::lesson::dice::Dice;
use crate::lesson::practice::question::{AnswerForm, Choice, Question, Showing};
use crate::lesson::{BOARD, CORNER, board_options, listed, solver};
use crate::number::saturate;
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject};
use crate::{Lang, say};
use std::ops::RangeInclusive;

pub struct Ways {
    solver: Solver,
    point: Point,
}

impl Ways {
    /// With `has_obstacle`, a point that would jump to it is blocked.
    pub fn new(cols: RangeInclusive<usize>, has_obstacle: bool, dice: &mut Dice) -> Ways {
        dice.until(|dice| {
            let point = Point::new(dice.row(), dice.roll(cols.clone()) as i32);
            let mut options = board_options(dice.row(), CORNER.row);
            if has_obstacle {
                let blocked = dice.pick(solver(&options).board().previous(point));
                options = options.with("blocked", &blocked.to_string());
            }
            let question = Ways { solver: solver(&options), point };
            let terms = question.sources().filter(|source| question.ways(*source) > 0).count();
            (terms >= 2).then_some(question)
        })
    }

    fn sources(&self) -> impl Iterator<Item = Point> {
        self.solver.board().previous(self.point)
    }

    fn ways(&self, point: Point) -> usize {
        saturate(&self.solver.ways_to(point))
    }
}

impl Question for Ways {
    fn subject(&self) -> Subject {
        BOARD
    }

    fn prompt(&self, lang: Lang) -> String {
        let (point, board) = (self.point, self.solver.board());
        let obstacle = board.blocked().next().map_or("", |_| {
            lang.pick("黑子是障碍，马不能落在那里。", "The knight may not land on the black stone.")
        });
        let start = board.from();
        let table = lang.then(
            &say!(
                lang,
                "每个点上的数，是从起点 {start:#} 跳到它的路线条数。",
                "Each number is the count of ways from the start, {start:#}, to its point."
            ),
            obstacle,
        );
        lang.then(&table, &say!(lang, "{point:#} 上应该填几？", "What number belongs on {point:#}?"))
    }

    fn description(&self, lang: Lang) -> String {
        let cols = self.point.col - 2..self.point.col;
        let points = cols.flat_map(|col| (0..=CORNER.row).map(move |row| Point::new(row, col)));
        lang.list(&Vec::from_iter(points.map(|point| format!("{point:#} = {}", self.ways(point)))))
    }

    fn form(&self) -> AnswerForm {
        AnswerForm::Number
    }

    fn choices(&self) -> Vec<Choice> {
        Vec::new()
    }

    fn answer(&self) -> Vec<usize> {
        vec![self.ways(self.point)]
    }

    fn objection(&self, given: &[usize], lang: Lang) -> String {
        let (point, given, sources) = (self.point, given[0], listed(self.sources(), lang));
        let is_less = given < self.ways(point);
        let than = if is_less { lang.pick("大", "more") } else { lang.pick("小", "less") };
        say!(
            lang,
            "能一步跳到 {point:#} 的是 {sources}。这些点上的数加起来，比 {given} {than}。",
            "One jump leads to {point:#} from each of {sources}. Their numbers add up to {than} than {given}."
        )
    }

    fn reason(&self, lang: Lang) -> String {
        let (point, sources, ways) = (self.point, listed(self.sources(), lang), self.ways(self.point));
        let sum = Vec::from_iter(self.sources().map(|source| self.ways(source).to_string())).join(" + ");
        say!(
            lang,
            "{point:#} 只能从 {sources} 跳来，所以路线条数是 {sum} = {ways}。",
            "{point:#} is reached only from {sources}, so it counts {sum} = {ways}."
        )
    }

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene {
        let label = |point| self.ways(point).to_string();
        let mut painter = BoardPainter::table(stage, &self.solver, self.point.col, 1.0, &label);
        let added = |t: f64| self.sources().take((t * self.sources().count() as f64) as usize);
        let (number, ink, t) = match showing {
            Showing::Asked(typed) => (typed.first().copied(), Ink::Accent, 0.0),
            Showing::Mistake(given, t) => (Some(given[0]), Ink::Bad, t),
            Showing::Answer(t) => (Some(added(t).map(|source| self.ways(source)).sum()), Ink::Good, t),
        };
        painter.sum(added(t), self.point);
        painter.entry(self.point, &number.map_or("?".into(), |number| number.to_string()), ink);
        painter.finish()
    }
}
