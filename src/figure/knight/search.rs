//! `search`: the depth-first search as the textbook runs it, one event per step.

use super::{PILE, PILE_COLUMNS, focus, items, last_jump, subject};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Action, Caption, Fact, Item, Node, Outcome, Progress, Tone, Verb};
use crate::knight::{Frame, Jump, Need, Point, Refusal, Route, Search, Solver, arrows};
use crate::lang::plural;
use crate::number::{ordinal, saturate, short};
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang, say};
use std::rc::Rc;

/// The most calls of the stack that are listed.
const STACK: usize = 9;
/// The most levels of the tree under its top node, whose caller must be among those calls too.
const TREE_LEVELS: usize = 4;

pub struct Searching(pub Rc<Solver>);

impl View for Searching {
    fn subject(&self) -> Subject {
        subject(self.0.board(), true)
    }

    fn prepare(&self) -> f64 {
        self.0.prepare(&[Need::Ways, Need::Sizes, Need::ToTarget])
    }

    fn steps(&self) -> BigUint {
        self.0.events()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        let (path, search) = self.0.search_top(step, STACK);
        let piled = if self.0.board().cols() <= PILE_COLUMNS { saturate(&search.found).min(PILE) } else { 0 };
        let pile = match piled {
            0 => Vec::new(),
            _ => self.0.routes_from(&(&search.found + 1u8 - piled)).take(piled).collect(),
        };
        Box::new(Event { solver: self.0.clone(), path, search, pile })
    }

    fn items(&self, first: &BigUint, count: usize) -> Vec<Item> {
        items(&self.0, first, count, None)
    }

    fn step_of_item(&self, item: &BigUint) -> Option<BigUint> {
        self.0.event_of_route(&(item + 1u8))
    }
}

struct Event {
    solver: Rc<Solver>,
    /// Its stack has only the calls that are listed.
    search: Search,
    path: Vec<Point>,
    /// The routes found last.
    pile: Vec<Route>,
}

/// What the running call tries before the next event.
struct Upcoming {
    refused: Vec<(Jump, Refusal)>,
    /// The jump that is then made, if any is.
    next: Option<Jump>,
}

impl Event {
    fn here(&self) -> Point {
        self.search.top().point
    }

    fn at_target(&self) -> bool {
        self.here() == self.solver.board().to()
    }

    /// The jump or the return that led here.
    fn motion(&self) -> Vec<Point> {
        self.search
            .returned_from()
            .map_or(last_jump(&self.path).to_vec(), |branch| vec![branch.point, self.here()])
    }

    fn upcoming(&self) -> Upcoming {
        let (board, here) = (self.solver.board(), self.here());
        let tried = self.search.returned_from().and_then(|branch| Jump::between(here, branch.point));
        let first = board.order().iter().position(|jump| Some(*jump) == tried).map_or(0, |index| index + 1);
        let mut refused = Vec::new();
        for jump in board.order().into_iter().skip(first).filter(|_| !self.at_target()) {
            match board.jump(here, jump) {
                Ok(_) => return Upcoming { refused, next: Some(jump) },
                Err(refusal) => refused.push((jump, refusal)),
            }
        }
        Upcoming { refused, next: None }
    }

    /// What has just happened.
    fn event(&self, lang: Lang) -> String {
        let here = self.here();
        if let Some(branch) = self.search.returned_from() {
            let (left, routes, s) = (branch.point, short(&branch.routes), plural(&branch.routes));
            return match branch.routes == BigUint::ZERO {
                true => {
                    say!(
                        lang,
                        "{left:#} 走不通，回溯到 {here:#}。",
                        "{left:#} leads nowhere, so back to {here:#}."
                    )
                }
                false => say!(
                    lang,
                    "{left:#} 搜索完毕，得到 {routes} 条路线，回溯到 {here:#}。",
                    "{left:#} is done, with {routes} route{s}, so back to {here:#}."
                ),
            };
        }
        match last_jump(&self.path) {
            [from, to] => {
                let number = Jump::between(*from, *to).map_or(0, Jump::number);
                say!(
                    lang,
                    "沿方向 {number} 从 {from:#} 跳到 {here:#}。",
                    "Direction {number} takes the knight from {from:#} to {here:#}."
                )
            }
            _ => say!(lang, "从 {here:#} 开始搜索。", "The search starts at {here:#}."),
        }
    }

    /// What the running call does next, and why.
    fn plan(&self, lang: Lang) -> String {
        let (Upcoming { refused, next }, frame) = (self.upcoming(), self.search.top());
        if self.at_target() {
            let number = ordinal(&self.search.found);
            return say!(
                lang,
                "到达终点，输出第 {number} 条路线！",
                "That is the target: route {number} is found!"
            );
        }
        let only_edges = refused.iter().all(|(_, refusal)| *refusal == Refusal::OffBoard);
        if frame.branches.is_empty() && self.path.len() > 1 && only_edges {
            return say!(
                lang,
                "四个方向都走不通，回溯。",
                "None of the four directions is open, so backtrack."
            );
        }
        let refusals = refused.iter().map(|(jump, refusal)| {
            let (number, reason) = (jump.number(), refusal.reason(lang));
            say!(lang, "方向 {number} {reason}，", "direction {number} {reason}; ")
        });
        let refusals: String = refusals.collect();
        match next.map(Jump::number) {
            Some(number) => {
                say!(lang, "{refusals}接着试方向 {number}。", "Here {refusals}direction {number} comes next.")
            }
            None if self.path.len() > 1 => {
                say!(
                    lang,
                    "{refusals}四个方向都试完了，回溯。",
                    "Here {refusals}all four directions are tried, so backtrack."
                )
            }
            None => {
                let (calls, found) = (short(&self.search.calls), short(&self.search.found));
                let summary = say!(
                    lang,
                    "搜索结束：调用 {calls} 次，找到 {found} 条路线。",
                    "The search is over. Calls: {calls}; routes: {found}."
                );
                lang.then(&summary, &self.solver.why_no_route(lang).unwrap_or_default())
            }
        }
    }

    fn tree(&self) -> Vec<Vec<Node>> {
        let stack = &self.search.stack;
        let top = stack.len().saturating_sub(TREE_LEVELS);
        let entered = top
            .checked_sub(1)
            .map(|caller| &stack[caller])
            .map(|frame| &frame.branches[frame.finished].entered);
        let step = entered.map_or("0".into(), BigUint::to_string);
        let root = Node { label: stack[top].point.to_string(), progress: Progress::Running, step };
        let level = |(depth, frame): (usize, &Frame)| {
            let nodes = frame.branches.iter().enumerate().map(|(index, branch)| {
                let progress = match index < frame.finished {
                    true if branch.routes == BigUint::ZERO => Progress::Barren,
                    true => Progress::Fruitful,
                    false if index == frame.finished && depth + 1 < stack.len() => Progress::Running,
                    false => Progress::Waiting,
                };
                Node { label: branch.point.to_string(), progress, step: branch.entered.to_string() }
            });
            nodes.collect()
        };
        [vec![root]].into_iter().chain(stack.iter().enumerate().skip(top).map(level)).collect()
    }
}

impl Position for Event {
    fn caption(&self, lang: Lang) -> Caption {
        let Search { stack, found, calls } = &self.search;
        let line = match self.search.returned_from() {
            Some(_) => "back",
            None if self.at_target() && stack.len() > 1 => "call found",
            None if self.at_target() => "found",
            None if stack.len() > 1 => "call",
            None => "enter",
        };
        Caption {
            text: arrows(&self.path),
            sentence: lang.then(&self.event(lang), &self.plan(lang)),
            tone: if self.at_target() { Tone::Good } else { Tone::Plain },
            beats: 1,
            line: line.into(),
            facts: vec![
                Fact::new(lang.pick("已找到的路线", "Routes found"), found),
                Fact::new(lang.pick("已调用次数", "Calls so far"), calls),
                Fact::new(lang.pick("总调用次数", "Calls in all"), &self.solver.calls()),
            ],
            stack: stack.iter().rev().map(|frame| format!("dfs({})", frame.point)).collect(),
            depth: self.path.len(),
            tree: self.tree(),
            items: found.to_string(),
            item: self.at_target().then(|| (found - 1u8).to_string()),
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, t: f64, _: &Marks) -> Scene {
        let (mut painter, here) = (BoardPainter::new(stage, self.solver.board()), self.here());
        let returned = self.search.returned_from();
        self.pile.iter().for_each(|route| painter.lines(route, Ink::Good.faint(0.09)));
        let landed = if t < 1.0 && returned.is_none() { self.path.len() - 1 } else { self.path.len() };
        painter.route(
            &self.path[..landed],
            1.0,
            if self.at_target() && t >= 1.0 { Ink::Good } else { Ink::Accent },
        );
        for frame in self.search.stack.iter().rev() {
            let barren =
                frame.branches[..frame.finished].iter().filter(|branch| branch.routes == BigUint::ZERO);
            barren.for_each(|branch| painter.cross(branch.point));
        }
        if let Some(branch) = returned {
            painter.arrow(
                branch.point,
                here,
                0.3,
                if branch.routes == BigUint::ZERO { Ink::Bad } else { Ink::Good },
                true,
            );
        }
        if t >= 1.0 {
            let Upcoming { refused, next } = self.upcoming();
            refused.into_iter().for_each(|(jump, _)| painter.refused(here, jump));
            next.into_iter().for_each(|jump| painter.direction(here, jump, Ink::Line));
            if self.search.top().branches.is_empty() {
                painter.ring(here, if self.at_target() { Ink::Good } else { Ink::Bad });
            }
        }
        painter.knight(&self.motion(), t);
        painter.finish()
    }

    fn focus(&self, stage: &Stage, t: f64, _: &Marks) -> Option<Xy> {
        focus(stage, &self.motion(), t)
    }

    fn act(&self, action: Action, _: &Stage, _: &mut Marks, _: Lang) -> Outcome {
        let event = match action.verb {
            Verb::NextRoute => self.solver.event_of_route(&(&self.search.found + 1u8)),
            Verb::StepOver => self.search.running().map(|call| call.returned()),
            _ => return Outcome::default(),
        };
        Outcome::going_to(&event.unwrap_or_else(|| self.solver.events()))
    }
}
