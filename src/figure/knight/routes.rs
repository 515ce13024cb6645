//! `routes`: all routes at once, then one per step.

use super::{MAX_BEATS, count_fact, focus, items, subject, told};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Caption, Item, Tone};
use crate::knight::{Need, Route, Solver, arrows};
use crate::lang::plural;
use crate::number::{ordinal, short};
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang, say};
use std::rc::Rc;

pub struct Routes(pub Rc<Solver>);

impl View for Routes {
    fn subject(&self) -> Subject {
        subject(self.0.board(), false)
    }

    fn prepare(&self) -> f64 {
        self.0.prepare(&[Need::Ways, Need::ToTarget, Need::FromStart])
    }

    fn steps(&self) -> BigUint {
        self.0.count()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        Box::new(Shown { solver: self.0.clone(), number: step.clone(), route: self.0.route(step) })
    }

    fn items(&self, first: &BigUint, count: usize) -> Vec<Item> {
        items(&self.0, first, count, None)
    }

    fn step_of_item(&self, item: &BigUint) -> Option<BigUint> {
        Some(item + 1u8)
    }
}

struct Shown {
    solver: Rc<Solver>,
    number: BigUint,
    route: Option<Route>,
}

impl Position for Shown {
    fn caption(&self, lang: Lang) -> Caption {
        let (board, count) = (self.solver.board(), self.solver.count());
        let all = Caption {
            facts: vec![count_fact(&self.solver, lang)],
            items: count.to_string(),
            ..Caption::default()
        };
        let Some(route) = &self.route else {
            let (from, to, routes, s) = (board.from(), board.to(), short(&count), plural(&count));
            let (sentence, tone) = self.solver.why_no_route(lang).map(|why| (why, Tone::Bad)).unwrap_or_else(|| {
                let sentence = say!(
                    lang,
                    "从 {from:#} 到 {to:#} 一共有 {routes} 条路线，都画在了图上：线越粗、颜色越深，经过那里的路线就越多。",
                    "{routes} route{s} from {from:#} to {to:#}, all drawn at once: the heavier a jump, the more routes use it."
                );
                (sentence, Tone::Plain)
            });
            return Caption { text: count.to_string(), sentence, tone, ..all };
        };
        let (number, jumps, points) = (ordinal(&self.number), route.len() - 1, told(route));
        let s = plural(&jumps);
        Caption {
            text: arrows(route),
            sentence: say!(
                lang,
                "第 {number} 条路线，跳 {jumps} 步：{points}",
                "Route {number}, in {jumps} jump{s}: {points}"
            ),
            beats: jumps.min(MAX_BEATS),
            line: "found".into(),
            item: Some((&self.number - 1u8).to_string()),
            ..all
        }
    }

    fn draw(&self, stage: &Stage, t: f64, _: &Marks) -> Scene {
        let board = self.solver.board();
        let mut painter = BoardPainter::new(stage, board);
        match &self.route {
            Some(route) => painter.route(route, t, Ink::Accent),
            None => {
                painter.all_routes(&self.solver);
                painter.target(board.to());
            }
        }
        painter.knight(self.route.as_deref().unwrap_or(&[board.from()]), t);
        painter.finish()
    }

    fn focus(&self, stage: &Stage, t: f64, _: &Marks) -> Option<Xy> {
        focus(stage, self.route.as_deref()?, t)
    }
}
