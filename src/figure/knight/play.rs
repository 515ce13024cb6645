//! `play`: the player's own jumps.

use super::{PILE, PILE_COLUMNS, count_fact, focus, item, last_jump, missed, subject};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Action, Caption, Fact, Item, Outcome, Tone, Verb};
use crate::knight::{Jump, Need, Point, Route, Solver, arrows};
use crate::lang::plural;
use crate::number::tiny;
use crate::number::{ordinal, saturate, short};
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang, say};
use indexmap::IndexSet;
use std::rc::Rc;

#[derive(Clone)]
pub struct Play {
    pub solver: Rc<Solver>,
    pub path: Vec<Point>,
    pub found: Vec<BigUint>,
}

impl View for Play {
    fn subject(&self) -> Subject {
        subject(self.solver.board(), true)
    }

    fn prepare(&self) -> f64 {
        self.solver.prepare(&[Need::Ways])
    }

    fn steps(&self) -> BigUint {
        (self.path.len() - 1).into()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        let mut game = self.clone();
        game.path.truncate(saturate(step) + 1);
        game.found = self.routes_found();
        let here = game.path[game.path.len() - 1];
        let piled = if self.solver.board().cols() <= PILE_COLUMNS { PILE } else { 0 };
        let pile =
            game.found.iter().rev().take(piled).filter_map(|number| self.solver.route(number)).collect();
        Box::new(Turn { choices: game.solver.choices(here), here, pile, game })
    }

    fn items(&self, first: &BigUint, count: usize) -> Vec<Item> {
        let entry = |number: &BigUint| Some(item(number, &self.solver.route(number)?, None));
        self.routes_found().iter().skip(saturate(first)).take(count).filter_map(entry).collect()
    }

    fn step_of_item(&self, _: &BigUint) -> Option<BigUint> {
        None
    }
}

impl Play {
    /// A link or a host may give any numbers, and each route counts once. One that the moves complete is found too.
    fn routes_found(&self) -> Vec<BigUint> {
        let played =
            (self.path.last() == Some(&self.solver.board().to())).then(|| self.solver.number_of(&self.path));
        let routes = BigUint::from(1u8)..=self.solver.count();
        let given = self.found.iter().cloned().chain(played);
        given.filter(|number| routes.contains(number)).collect::<IndexSet<_>>().into_iter().collect()
    }
}

/// The game up to one step; a jump from here drops the jumps that were undone.
struct Turn {
    game: Play,
    here: Point,
    /// Each point one jump on, with the routes that remain through it.
    choices: Vec<(Point, BigUint)>,
    /// The routes found last.
    pile: Vec<Route>,
}

impl Turn {
    fn jump_number(&self, to: Point) -> u8 {
        Jump::between(self.here, to).map_or(0, Jump::number)
    }

    fn jump(&self, to: Point, lang: Lang) -> Outcome {
        let (Play { solver, path, found }, here) = (&self.game, self.here);
        let refusal = match Jump::between(here, to).map(|jump| solver.board().jump(here, jump)) {
            _ if here == solver.board().to() => {
                say!(
                    lang,
                    "马已经到终点了。撤销几步，或者重新开始。",
                    "The knight has arrived. Undo, or restart."
                )
            }
            Some(Ok(_)) => {
                let path = [&path[..], &[to]].concat();
                let outcome = Outcome::going_to(&(path.len() - 1)).setting("moves", &path[1..]);
                let route = (to == solver.board().to()).then(|| solver.number_of(&path));
                let Some(number) = route.as_ref().filter(|number| found.contains(number)).map(ordinal) else {
                    return outcome.setting("found", found.iter().chain(&route));
                };
                let message = say!(
                    lang,
                    "又是第 {number} 条路线，你已经找到过了。撤销几步，换一个方向试试。",
                    "That is route {number} again, which you have already found. Undo, and try another direction."
                );
                return Outcome { message, ..outcome.setting("found", found) };
            }
            Some(Err(refusal)) => {
                let reason = refusal.reason(lang);
                say!(lang, "不能跳：这一步{reason}。", "That jump {reason}.")
            }
            None if to.col <= here.col => say!(
                lang,
                "马只能向右跳，{to:#} 不在 {here:#} 的右边。",
                "The knight only jumps rightward, and {to:#} is not to the right of {here:#}."
            ),
            None => say!(
                lang,
                "马走“日”字，从 {here:#} 一步跳不到 {to:#}。",
                "{to:#} is not a knight's jump from {here:#}."
            ),
        };
        Outcome::saying(refusal, Tone::Bad)
    }

    /// The jumps that can be made, with the routes through each where `counts` is set.
    fn list_choices(&self, counts: bool, lang: Lang) -> String {
        let entries = self.choices.iter().map(|(to, routes)| {
            let (number, routes, s) = (self.jump_number(*to), short(routes), plural(routes));
            match counts {
                true => say!(lang, "经过 {to:#} 还有 {routes} 条路线", "{routes} route{s} through {to:#}"),
                false => say!(lang, "方向 {number} 到 {to:#}", "direction {number} to {to:#}"),
            }
        });
        entries.collect::<Vec<_>>().join(lang.pick("；", "; ")) + lang.pick("。", ".")
    }
}

impl Position for Turn {
    fn caption(&self, lang: Lang) -> Caption {
        let (Play { solver, path, found }, here) = (&self.game, self.here);
        let (count, to) = (solver.count(), solver.board().to());
        let mine = (here == to).then(|| solver.number_of(path));
        let total = found.len();
        let item =
            found.iter().position(|number| Some(number) == mine.as_ref()).map(|index| index.to_string());
        let (sentence, tone) = if let Some(mine) = mine {
            let (number, count) = (ordinal(&mine), short(&count));
            let sentence = say!(
                lang,
                "到达终点！它在全部 {count} 条路线里排第 {number}。你已经找到 {total} 条。",
                "The target! This is route {number}. You have found {total} of {count}."
            );
            (sentence, Tone::Good)
        } else if count == BigUint::ZERO {
            (solver.why_no_route(lang).unwrap_or_default(), Tone::Bad)
        } else if self.choices.is_empty() {
            let sentence = say!(
                lang,
                "{here:#} 走不通。撤销一步，换一个方向试试，这就是回溯。",
                "{here:#} is a dead end. Undo and try another direction: that is backtracking."
            );
            (sentence, Tone::Bad)
        } else {
            let choices = self.list_choices(false, lang);
            (
                say!(
                    lang,
                    "马在 {here:#}，要去 {to:#}。选一步：{choices}",
                    "The knight is on {here:#}, bound for {to:#}. Choose: {choices}"
                ),
                Tone::Plain,
            )
        };
        let facts =
            vec![Fact::new(lang.pick("你找到的路线", "You have found"), &total), count_fact(solver, lang)];
        Caption {
            text: arrows(path),
            sentence,
            tone,
            beats: 1,
            facts,
            items: total.to_string(),
            item,
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, t: f64, marks: &Marks) -> Scene {
        let (board, path) = (self.game.solver.board(), &self.game.path);
        let mut painter = BoardPainter::new(stage, board);
        self.pile.iter().for_each(|route| painter.lines(route, Ink::Good.faint(0.12)));
        let landed = &path[..path.len() - usize::from(t < 1.0)];
        painter.route(landed, 1.0, if landed.last() == Some(&board.to()) { Ink::Good } else { Ink::Accent });
        for (to, routes) in self.choices.iter().filter(|_| t >= 1.0) {
            let digits = routes.to_string();
            match marks.counts {
                true => painter.routes_through(
                    self.here,
                    *to,
                    &tiny(&digits, digits.len()),
                    if digits == "0" { Ink::Bad } else { Ink::Good },
                ),
                false => Jump::between(self.here, *to)
                    .into_iter()
                    .for_each(|jump| painter.direction(self.here, jump, Ink::Good)),
            }
        }
        painter.knight(last_jump(path), t);
        painter.finish()
    }

    fn focus(&self, stage: &Stage, t: f64, _: &Marks) -> Option<Xy> {
        focus(stage, last_jump(&self.game.path), t)
    }

    fn act(&self, Action { verb, at }: Action, stage: &Stage, marks: &mut Marks, lang: Lang) -> Outcome {
        let to = match verb {
            Verb::Tap if stage.point_at(at).is_none() => return missed(stage, lang),
            Verb::Tap => stage.point_at(at).filter(|to| *to != self.here),
            Verb::Jump => Jump::ALL
                .into_iter()
                .find(|jump| f64::from(jump.number()) == at.x)
                .map(|jump| self.here.after(jump)),
            Verb::Hint => {
                marks.counts = !marks.counts;
                let spoken = marks.counts && !self.choices.is_empty();
                return Outcome::saying(
                    if spoken { self.list_choices(true, lang) } else { String::new() },
                    Tone::Plain,
                );
            }
            _ => None,
        };
        to.map(|to| self.jump(to, lang)).unwrap_or_default()
    }
}
