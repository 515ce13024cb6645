//! `play`: the player's own moves, with hints.

use super::{BEATS, describe, focus, ladder, moves, replay, subject};
use crate::figure::view::{Held, Marks, Position, View};
use crate::figure::{Action, Caption, Item, Outcome, Tone, Verb};
use crate::lang::plural;
use crate::number::saturate;
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::stones::{Cell, EXACT_N, Ending, Hint, Hints, Method, Move, Row, Solution, Spelling};
use crate::{BigUint, Lang, say};
use std::rc::Rc;

/// The largest n for which exhaustive search has shown that white first needs n+1 moves.
const PROVEN_N: usize = 13;

#[derive(Clone)]
pub struct Play {
    pub hints: Rc<Hints>,
    pub moves: Vec<usize>,
    pub spelling: Spelling,
}

impl View for Play {
    fn subject(&self) -> Subject {
        subject(self.hints.n())
    }

    fn steps(&self) -> BigUint {
        self.moves.len().into()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        let (mut game, n) = (self.clone(), self.hints.n());
        game.moves.truncate(saturate(step));
        let (row, last) = replay(n, &mut moves(n, game.moves.iter().copied()));
        Box::new(Turn { game, row, last })
    }

    fn items(&self, first: &BigUint, count: usize) -> Vec<Item> {
        let n = self.hints.n();
        ladder::items(n, &mut moves(n, self.moves.iter().copied()), saturate(first), count)
    }
}

/// The game up to one step; a move from here drops the moves that were undone.
struct Turn {
    game: Play,
    row: Row,
    last: Option<Move>,
}

impl Turn {
    fn result(&self, ending: Ending, lang: Lang) -> String {
        let (n, made) = (self.row.n(), self.game.moves.len());
        let [textbook, shortest] =
            [Method::Textbook, Method::Shortest].map(|method| Solution::new(method, n).steps());
        match ending {
            Ending::WhiteFirst => {
                let fewest = if n <= PROVEN_N {
                    lang.pick("最少", "possible")
                } else {
                    lang.pick("已知最少", "known")
                };
                say!(
                    lang,
                    "完成！你用了 {made} 步；课本的解法要 {textbook} 步，{fewest}要 {shortest} 步。",
                    "Solved in {made} moves! The textbook takes {textbook}, and the fewest {fewest} is {shortest}."
                )
            }
            Ending::BlackFirst => say!(
                lang,
                "完成！你用 {made} 步排成了黑子在前，这样排最少要 {n} 步。题目里是白子在前，课本要 {textbook} 步。",
                "Solved in {made} moves, black first, which needs at least {n}. The statement has white first, which takes the textbook {textbook}."
            ),
        }
    }

    fn hint(&self, marks: &mut Marks, lang: Lang) -> Outcome {
        let hint = self.game.hints.hint(&self.row, &self.game.moves);
        let message = match hint {
            Hint::Solved => self.result(Ending::WhiteFirst, lang),
            Hint::Best { from, remaining } | Hint::Along { from, remaining, .. } => {
                (marks.pair, marks.cursor) = (Some((from, Tone::Good)), marks.cursor.and(Some(from)));
                let (second, s) = (from + 1, plural(&remaining));
                match hint {
                    Hint::Best { .. } => say!(
                        lang,
                        "提示：移动第 {from}、{second} 格的棋子。从这里起，最少还要 {remaining} 步。",
                        "Hint: move stones {from},{second}. At best, the goal is {remaining} move{s} away."
                    ),
                    _ => say!(
                        lang,
                        "提示：移动第 {from}、{second} 格的棋子。沿着这种已知的解法，还要 {remaining} 步。",
                        "Hint: move stones {from},{second}. Along this known solution, the goal is {remaining} move{s} away."
                    ),
                }
            }
            Hint::Astray { since } => say!(
                lang,
                "你已经偏离了已知的解法。n 大于 {EXACT_N} 时局面太多，算不出最好的一步；撤销到第 {since} 步就又有提示了。",
                "You have left the known solutions, and above n = {EXACT_N} there are too many rows to search. Undo to step {since} for more hints."
            ),
        };
        Outcome::saying(message, Tone::Plain)
    }

    fn pick(&self, from: usize, marks: &mut Marks, lang: Lang) -> Outcome {
        match self.row.judge(from) {
            Ok(_) => Outcome::going_to(&(self.game.moves.len() + 1))
                .setting("moves", self.game.moves.iter().chain([&from])),
            Err(illegal) => {
                marks.pair = Some((from, Tone::Bad));
                let (second, rule) = (from + 1, illegal.rule(lang));
                let message = say!(
                    lang,
                    "第 {from}、{second} 格不能移：{rule}",
                    "Cells {from},{second} cannot move. {rule}"
                );
                Outcome::saying(message, Tone::Bad)
            }
        }
    }

    /// The pair that a cell stands for: the one it starts, or at the row's end the one it ends.
    fn pair_of(&self, cell: usize) -> usize {
        cell.clamp(1, self.row.cells().len() - 1)
    }

    /// The pair that pointing at a cell means. Either stone of a hint means the hint.
    fn pair_meant(&self, cell: usize, marks: &Marks) -> usize {
        match marks.pair {
            Some((hinted, Tone::Good)) if cell == hinted + 1 => hinted,
            _ => self.pair_of(cell),
        }
    }
}

impl Position for Turn {
    fn caption(&self, lang: Lang) -> Caption {
        let made = self.game.moves.len();
        let sentence = match (self.row.ending(), self.last) {
            (Some(ending), _) => self.result(ending, lang),
            (None, Some(last)) => {
                let action = describe(last, lang);
                say!(
                    lang,
                    "第 {made} 步：{action}。还没有排好，接着移。",
                    "Move {made}. {action}; the row is not solved yet."
                )
            }
            (None, None) => say!(
                lang,
                "点一个棋子，它和右边的棋子会一起跳进空位；也可以把它们拖过去。目标：黑白相间，白子在前。",
                "Pick a stone, or drag it: it jumps into the gap with its right neighbour. Make the stones alternate, white first."
            ),
        };
        Caption {
            text: self.game.spelling.plain(self.row.cells()),
            sentence,
            tone: self.row.ending().map_or(Tone::Plain, |_| Tone::Good),
            beats: BEATS,
            items: (made + 1).to_string(),
            item: Some(made.to_string()),
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, t: f64, marks: &Marks) -> Scene {
        let mut painter = RowPainter::new(stage);
        if let Some(Held { from, at, grip }) = marks.held {
            painter.dragged(self.row.cells(), from, at - grip, self.row.gap());
            return painter.scene;
        }
        painter.row(self.row.cells(), self.last, t);
        match (marks.pair, self.last) {
            _ if t >= 1.0 && self.row.ending().is_some() => {
                painter.ring(if self.row.gap() == 1 { 3 } else { 1 }, 2 * self.row.n(), Ink::Good, false);
            }
            (Some((from, tone)), _) if t >= 1.0 => {
                let ink = if tone == Tone::Bad { Ink::Bad } else { Ink::Good };
                painter.ring(from, 2, ink, false);
                if from.abs_diff(self.row.gap()) > 1 {
                    painter.arrow(Move { from, to: self.row.gap(), stones: 2 }, ink);
                }
            }
            (_, Some(last)) => painter.flight(self.row.cells(), last, t, Ink::Accent),
            _ => {}
        }
        if let Some(cursor) = marks.cursor {
            painter.ring(cursor, 2, Ink::Line, true);
        }
        painter.scene
    }

    fn focus(&self, stage: &Stage, t: f64, marks: &Marks) -> Option<Xy> {
        let marked = marks.pair.map(|(from, _)| from).or(marks.cursor).filter(|_| t >= 1.0);
        marked.map(|cell| stage.cell_spot(cell)).or_else(|| focus(stage, &self.row, self.last, t))
    }

    fn act(&self, Action { verb, at }: Action, stage: &Stage, marks: &mut Marks, lang: Lang) -> Outcome {
        let cell = stage.cell_at(at);
        let pointed = cell.map(|cell| self.pair_meant(cell, marks));
        let is_vacated =
            self.last.is_some() && cell.is_some_and(|cell| self.row.cells()[cell - 1] == Cell::Gap);
        match (verb, pointed, marks.cursor) {
            // That is where the second half of a double tap lands.
            (Verb::Tap, ..) if is_vacated => Outcome::default(),
            (Verb::Tap, Some(from), _) | (Verb::Confirm, _, Some(from)) => self.pick(from, marks, lang),
            (Verb::Hint, ..) => self.hint(marks, lang),
            (Verb::Hover, ..) => {
                marks.cursor = pointed;
                Outcome::default()
            }
            (Verb::Cursor | Verb::Confirm, _, cursor) => {
                let from = self.pair_of(cursor.map_or(1, |cell| cell.saturating_add_signed(at.x as isize)));
                (marks.cursor, marks.pair) = (Some(from), None);
                let name = |cell: usize| match self.row.cells()[cell - 1] {
                    Cell::White => lang.pick("白子", "white"),
                    Cell::Black => lang.pick("黑子", "black"),
                    Cell::Gap => lang.pick("空位", "empty"),
                };
                let (second, left, right) = (from + 1, name(from), name(from + 1));
                let message = say!(
                    lang,
                    "第 {from}、{second} 格：{left}、{right}。按回车键移动。",
                    "Cells {from},{second}: {left}, {right}. Enter moves them."
                );
                Outcome::saying(message, Tone::Plain)
            }
            _ => Outcome::default(),
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    fn pair_to_lift(&self, at: Xy, stage: &Stage, marks: &Marks) -> Option<usize> {
        let is_stone =
            |cell: usize| self.row.cells().get(cell.wrapping_sub(1)).is_some_and(|cell| *cell != Cell::Gap);
        let cell =
            stage.cell_at(at).filter(|cell| (at - stage.cell_spot(*cell)).length() < 0.7 * stage.cell)?;
        // A stone that has no right neighbour goes with its left one.
        [self.pair_meant(cell, marks), cell - 1]
            .into_iter()
            .find(|from| is_stone(cell) && is_stone(*from) && is_stone(from + 1))
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    fn put_down(
        &self,
        Held { from, at, grip }: Held,
        stage: &Stage,
        marks: &mut Marks,
        lang: Lang,
    ) -> Outcome {
        let distance = |cell| (at - grip - stage.cell_spot(cell)).length() / stage.cell;
        if distance(self.row.gap()) < distance(from).min(1.6) {
            return self.pick(from, marks, lang);
        }
        let advice =
            lang.pick("要把这两个棋子拖到空位上再松手。", "Drag the pair onto the gap before you let go.");
        Outcome::saying(advice.into(), Tone::Plain)
    }
}
