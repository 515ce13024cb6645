//! `watch`: a method's solution, with its recursion made visible.

use super::{BEATS, describe, focus, ladder, subject};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Caption, Item, Tone};
use crate::number::{saturate, short};
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::stones::{Method, Move, Phase, Place, Row, Solution, Spelling};
use crate::{BigUint, Lang, say};

/// The most calls of the stack that are listed.
const STACK: usize = 8;

#[derive(Clone)]
pub struct Watch {
    pub solution: Solution,
    pub spelling: Spelling,
}

impl View for Watch {
    fn subject(&self) -> Subject {
        subject(self.solution.n())
    }

    fn steps(&self) -> BigUint {
        self.solution.steps().into()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        let step = saturate(step);
        let last = (step > 0).then(|| self.solution.nth(step));
        Box::new(Watched { view: self.clone(), step, last, row: self.solution.row(step) })
    }

    fn items(&self, first: &BigUint, count: usize) -> Vec<Item> {
        ladder::items(self.solution.n(), &mut self.solution.moves(), saturate(first), count)
    }
}

struct Watched {
    view: Watch,
    step: usize,
    last: Option<Move>,
    row: Row,
}

impl Watched {
    fn opening(&self, lang: Lang) -> String {
        let (n, steps) = (self.row.n(), short(&self.view.solution.steps()));
        let start = say!(
            lang,
            "开始：{n} 个白子、{n} 个黑子，右端有两个空位。",
            "The start: {n} white stones, {n} black stones and a gap of two."
        );
        let plan = match (self.view.solution.method(), self.view.solution.place(1).phase) {
            (Method::Pattern, _) => {
                let slide = short(&(self.view.solution.steps() - 2));
                say!(
                    lang,
                    "这种解法能排出目标，但第 {slide} 步和第 {steps} 步违反规则。",
                    "This method reaches the goal, but its moves {slide} and {steps} break the rules."
                )
            }
            (_, Phase::Base) => say!(
                lang,
                "规模已经足够小，用固定的 {steps} 步就能完成。",
                "This is small enough to solve in {steps} fixed moves."
            ),
            (Method::Textbook, _) => say!(
                lang,
                "每移两步，n 就减少 1，直到 n = 4，一共 {steps} 步。",
                "Every two moves turn n into n−1, down to n = 4: {steps} moves in all."
            ),
            _ => say!(
                lang,
                "每递归一层，n 就减少 4，一共 {steps} 步。",
                "Each call turns n into n−4: {steps} moves in all."
            ),
        };
        lang.then(&start, &plan)
    }

    /// Why the move is made, as the end of a sentence.
    fn purpose(&self, Place { depth, phase, number, of, .. }: Place, lang: Lang) -> String {
        let solution = self.view.solution;
        let n = solution.call(depth).n;
        match (phase, solution.method()) {
            (Phase::Reduce, _) if number == of => {
                let inner = solution.call(depth + 1);
                let (m, first, last) = (inner.n, inner.first, inner.last);
                let mirrored = match inner.method == solution.call(depth).method {
                    true => "",
                    false => lang.pick("（左右、黑白都相反）", ", mirrored and with the colours swapped"),
                };
                say!(
                    lang,
                    "第 {first}～{last} 格成了规模为 {m} 的子问题{mirrored}，递归求解。",
                    "cells {first}–{last} are now the subproblem of size {m}{mirrored}, so recurse."
                )
            }
            (Phase::Reduce, Method::Textbook | Method::Pattern) => say!(
                lang,
                "中间的一白一黑到了右端，以后不用再动。",
                "the white and black pair from the middle is now in its final place."
            ),
            (Phase::Reduce, _) => {
                let m = n - 4;
                say!(
                    lang,
                    "先整理两端，好在中间留出规模为 {m} 的子问题。",
                    "this sets the ends aside, to leave a subproblem of size {m} between them."
                )
            }
            (Phase::Base, _) => say!(
                lang,
                "n = {n} 是递归边界，按固定的 {of} 步来移，这是第 {number} 步。",
                "n = {n} is the base case, and this is fixed move {number} of {of}."
            ),
            (Phase::Finish, _) => say!(
                lang,
                "中间已经排好，回到 n = {n} 这一层，把两端接上。",
                "the middle is solved, so the call for n = {n} joins the ends to it."
            ),
        }
    }

    fn sentence(&self, lang: Lang) -> (String, Tone) {
        let (solution, step) = (self.view.solution, self.step);
        let Some(last) = self.last else { return (self.opening(lang), Tone::Plain) };
        let action = describe(last, lang);
        if let Some(illegal) = solution.broken_rule(step) {
            let rule = illegal.rule(lang);
            return (
                say!(lang, "{action}。这一步违反规则：{rule}", "{action}, which breaks a rule. {rule}"),
                Tone::Bad,
            );
        }
        if step < solution.steps() {
            let purpose = self.purpose(solution.place(step), lang);
            return (say!(lang, "{action}：{purpose}", "{action}: {purpose}"), Tone::Plain);
        }
        let ending = match solution.method() {
            Method::Tait => lang
                .pick("黑子在前（题目要求的是白子在前）", "black first, where the statement has white first"),
            _ => lang.pick("白子在前", "white first"),
        };
        let done = say!(
            lang,
            "{action}，完成！棋子黑白相间，{ending}，一共 {step} 步。",
            "{action}. Solved in {step} moves: the stones alternate, {ending}."
        );
        (done, Tone::Good)
    }
}

impl Position for Watched {
    fn caption(&self, lang: Lang) -> Caption {
        let (solution, (sentence, tone)) = (self.view.solution, self.sentence(lang));
        let name = |depth| if solution.call(depth).method == solution.method() { "solve" } else { "tait" };
        let (line, depth) = match self.last.map(|_| solution.place(self.step)) {
            None => ("solve".into(), 1),
            Some(Place { depth, phase, number, of, .. }) => {
                let name = name(depth);
                match phase {
                    // The move and the call that follows it make one step.
                    Phase::Reduce if number == of => {
                        (format!("{name}-reduce{number} {name}-call"), depth + 2)
                    }
                    Phase::Reduce => (format!("{name}-reduce{number}"), depth + 1),
                    Phase::Finish => (format!("{name}-finish{number}"), depth + 1),
                    // These take their fixed moves from a table, in a loop.
                    Phase::Base if matches!(solution.method(), Method::Shortest | Method::Tait) => {
                        (format!("{name}-base"), depth + 1)
                    }
                    Phase::Base => (format!("{name}-base{number}"), depth + 1),
                }
            }
        };
        let calls = (0..depth).rev().map(|depth| format!("{}({})", name(depth), solution.call(depth).n));
        Caption {
            text: self.view.spelling.plain(self.row.cells()),
            sentence,
            tone,
            beats: BEATS,
            line,
            stack: calls.take(STACK).collect(),
            depth,
            items: (self.step + 1).to_string(),
            item: Some(self.step.to_string()),
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, t: f64, _: &Marks) -> Scene {
        let (solution, cells) = (self.view.solution, self.row.cells());
        let mut painter = RowPainter::new(stage);
        // At rest, the bracket is round what the next move works on.
        let working = if t < 1.0 { self.step.max(1) } else { self.step + 1 };
        if working <= solution.steps() {
            painter.bracket(solution.call(solution.place(working).depth));
        }
        painter.row(cells, self.last, t);
        if let Some(last) = self.last {
            painter.flight(cells, last, t, solution.broken_rule(self.step).map_or(Ink::Accent, |_| Ink::Bad));
        }
        painter.scene
    }

    fn focus(&self, stage: &Stage, t: f64, _: &Marks) -> Option<Xy> {
        focus(stage, &self.row, self.last, t)
    }
}
