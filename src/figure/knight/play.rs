//! `play`: the player's own jumps.

use super::{count_fact, focus, last_jump, subject, tiny};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Action, Caption, Fact, Outcome, Tone, Verb};
use crate::knight::{Jump, Need, Point, Solver, arrows};
use crate::lang::plural;
use crate::number::{ordinal, saturate, short};
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang, say};
use std::collections::HashSet;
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
        // A link or a host may give any numbers, and each route counts once.
        let (routes, mut met) = (BigUint::from(1u8)..=game.solver.count(), HashSet::new());
        game.found.retain(|number| routes.contains(number) && met.insert(number.clone()));
        let here = game.path[game.path.len() - 1];
        Box::new(Turn { choices: game.solver.choices(here), here, game })
    }
}

/// The game up to one step; a jump from here drops the jumps that were undone.
struct Turn {
    game: Play,
    here: Point,
    /// Each point one jump on, with the routes that remain through it.
    choices: Vec<(Point, BigUint)>,
}

impl Turn {
    fn jump_number(&self, to: Point) -> u8 {
        Jump::between(self.here, to).map_or(0, Jump::number)
    }

    fn jump(&self, to: Point, lang: Lang) -> Outcome {
        let (Play { solver, path, found }, here) = (&self.game, self.here);
        let refusal = match Jump::between(here, to).map(|jump| solver.board().jump(here, jump)) {
            Some(Ok(_)) => {
                let path = [&path[..], &[to]].concat();
                let outcome = Outcome::going_to(&(path.len() - 1)).setting("moves", &path[1..]);
                let new = (to == solver.board().to())
                    .then(|| solver.number_of(&path))
                    .filter(|new| !found.contains(new));
                return outcome.setting("found", found.iter().chain(&new));
            }
            Some(Err(refusal)) => {
                let reason = refusal.reason(lang);
                say!(lang, "不能跳：这一步{reason}。", "That jump {reason}.")
            }
            None if to.col <= here.col => say!(
                lang,
                "马只能向右跳，{to} 不在 {here} 的右边。",
                "The knight only jumps rightward, and {to} is not to the right of {here}."
            ),
            None => say!(
                lang,
                "马走“日”字，从 {here} 一步跳不到 {to}。",
                "{to} is not a knight's jump from {here}."
            ),
        };
        Outcome::saying(refusal, Tone::Bad)
    }

    /// The jumps that can be made, with the routes through each where `counts` is set.
    fn list_choices(&self, counts: bool, lang: Lang) -> String {
        let entries = self.choices.iter().map(|(to, routes)| {
            let (number, routes, s) = (self.jump_number(*to), short(routes), plural(routes));
            match counts {
                true => say!(lang, "经过 {to} 还有 {routes} 条路线", "{routes} route{s} through {to}"),
                false => say!(lang, "跳法 {number} 到 {to}", "jump {number} to {to}"),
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
        let total = found.len() + usize::from(mine.as_ref().is_some_and(|mine| !found.contains(mine)));
        let (sentence, tone) = if let Some(mine) = mine {
            let (number, count) = (ordinal(&mine), short(&count));
            let sentence = say!(
                lang,
                "到达终点！这是第 {number} 条路线。全部 {count} 条里，你已经找到 {total} 条。",
                "The target! This is route {number}. You have found {total} of {count}."
            );
            (sentence, Tone::Good)
        } else if self.choices.is_empty() {
            let sentence = say!(
                lang,
                "{here} 是死路。撤销一步，换一种跳法试试，这就是回溯。",
                "{here} is a dead end. Undo and try another jump: that is backtracking."
            );
            (sentence, Tone::Bad)
        } else {
            let choices = self.list_choices(false, lang);
            (
                say!(
                    lang,
                    "马在 {here}，要去 {to}。选一步：{choices}",
                    "The knight is on {here}, bound for {to}. Choose: {choices}"
                ),
                Tone::Plain,
            )
        };
        let facts =
            vec![Fact::new(lang.pick("你找到的路线", "You have found"), &total), count_fact(solver, lang)];
        Caption { text: arrows(path), sentence, tone, beats: 1, facts, ..Caption::default() }
    }

    fn draw(&self, stage: &Stage, t: f64, marks: &Marks) -> Scene {
        let (board, path) = (self.game.solver.board(), &self.game.path);
        let mut painter = BoardPainter::new(stage, board);
        let landed = &path[..path.len() - usize::from(t < 1.0)];
        painter.route(landed, 1.0, if landed.last() == Some(&board.to()) { Ink::Good } else { Ink::Accent });
        for (to, routes) in self.choices.iter().filter(|_| t >= 1.0) {
            let digits = routes.to_string();
            match marks.counts {
                true => painter.choice(
                    self.here,
                    *to,
                    &tiny(&digits, digits.len()),
                    if digits == "0" { Ink::Bad } else { Ink::Good },
                ),
                false => painter.choice(self.here, *to, "?", Ink::Good),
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
