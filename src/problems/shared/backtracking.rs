//! The lesson of a search that marks a point in `vis` on its way in, and frees it on its way out.

use super::lesson::{Moment, Sentence, Teller, Tone, counted};
use super::walk::{Goal, Walk};
use crate::knight::Point;
use crate::phrase::{Phrase, phrase};
use crate::scene::diagram::{Diagram, Piece};

/// With the right count.
pub struct Backtracking(pub Walk, pub i64);

fn mark(Point { row, col }: Point) -> String {
    format!("vis[{row}][{col}]")
}

impl Backtracking {
    fn is_tour(&self) -> bool {
        self.0.goal == Goal::AllPoints
    }

    fn has_arrived(&self, path: &[Point]) -> bool {
        if self.is_tour() {
            path.len() == self.0.grid.size()
        } else {
            path.last().copied() == self.0.target()
        }
    }

    /// A point that a path may not have, if it has one.
    fn fault(&self, path: &[Point]) -> Option<Point> {
        let is_barred =
            |at: &usize| path[..*at].contains(&path[*at]) || self.0.grid.blocked.contains(&path[*at]);
        (0..path.len()).find(is_barred).map(|at| path[at])
    }

    fn found(&self, path: &[Point], total: i64) -> Sentence {
        let message = match self.fault(path) {
            Some(at) if self.0.grid.blocked.contains(&at) => phrase!(
                "total 变成 {total}。可是 {at:#} 上有障碍，这条路不该算。",
                "total becomes {total}. But {at:#} is blocked, so this path should not count."
            ),
            Some(at) => phrase!(
                "total 变成 {total}。可是这条路两次经过 {at:#}，不该算。",
                "total becomes {total}. But this path uses {at:#} twice, so it should not count."
            ),
            None if self.is_tour() => {
                let points = path.len();
                return (
                    Tone::Good,
                    phrase!(
                        "{points} 个点都走遍了，找到一种走法！total 变成 {total}。",
                        "All {points} points are visited: a tour is found! total becomes {total}."
                    ),
                );
            }
            None => {
                return (
                    Tone::Good,
                    phrase!(
                        "到达终点，找到一条路！total 变成 {total}。",
                        "That is the target: a path is found! total becomes {total}."
                    ),
                );
            }
        };
        (Tone::Bad, message)
    }

    fn forward(&self, path: &[Point], now: &Moment) -> Sentence {
        let (to, earlier) = path.split_last().expect("a call has been made");
        let (cell, moves) = (mark(*to), if self.is_tour() { "跳" } else { "走" });
        let Some(from) = earlier.last() else {
            let message = match now.cell("vis", *to) {
                0 => phrase!(
                    "从起点 {to:#} 出发。注意：{cell} 还是 false。",
                    "The search starts at {to:#}. Note that {cell} is still false."
                ),
                _ => phrase!(
                    "从起点 {to:#} 出发，先标记它：{cell} = true。",
                    "The search starts at {to:#}, and marks it first: {cell} = true."
                ),
            };
            return (Tone::Plain, message);
        };
        if earlier.contains(to) {
            return (
                Tone::Bad,
                phrase!(
                    "又{moves}回了 {to:#}！{cell} 是 false，程序以为这里还没来过。",
                    "It comes back to {to:#}! With {cell} false, the program thinks that it has never been here."
                ),
            );
        }
        if self.0.grid.blocked.contains(to) {
            return (
                Tone::Bad,
                phrase!(
                    "从 {from:#} 走进了 {to:#} 的障碍：出发之前没有检查。",
                    "From {from:#} it steps onto the obstacle at {to:#}, with no test beforehand."
                ),
            );
        }
        (
            Tone::Plain,
            phrase!(
                "从 {from:#} {moves}到 {to:#}，标记它：{cell} = true。",
                "From {from:#} it goes on to {to:#}, and marks it: {cell} = true."
            ),
        )
    }

    fn back(&self, path: &[Point], now: &Moment) -> Sentence {
        if path.len() == 1 && self.has_arrived(path) {
            return (
                Tone::Plain,
                phrase!("一步都不用走，搜索就结束了。", "No move was needed, and the search is over."),
            );
        }
        let [.., to, left] = path else {
            return (
                Tone::Plain,
                phrase!(
                    "起点的每个方向都试过了，搜索结束。",
                    "Every direction from the start has been tried, and the search is over."
                ),
            );
        };
        let cell = mark(*left);
        let lead = match self.has_arrived(path) || self.0.grid.blocked.contains(left) {
            true => phrase!("从 {left:#} 退回 {to:#}。", "It goes back from {left:#} to {to:#}."),
            false => phrase!(
                "{left:#} 没有别的路了，退回 {to:#}。",
                "No way is left from {left:#}, so it goes back to {to:#}."
            ),
        };
        match now.cell("vis", *left) {
            0 => (
                Tone::Plain,
                lead.then(&phrase!(
                    "撤销标记：{cell} = false，别的路还能经过它。",
                    "The mark is undone, {cell} = false, so other paths may use that point."
                )),
            ),
            _ => (
                Tone::Bad,
                lead.then(&phrase!(
                    "可是 {cell} 还是 true，以后的路都不能经过它了。",
                    "But {cell} is still true, so no later path may use that point."
                )),
            ),
        }
    }
}

impl Teller for Backtracking {
    fn opening(&self) -> Phrase {
        let start = self.0.start;
        match self.0.target() {
            Some(target) => phrase!(
                "从 {start:#} 走到绿色的终点 {target:#}，不能经过障碍（黑子），也不能走重复的格子。有几条路？",
                "How many paths lead from {start:#} to the green cell, {target:#}, with no stone on the way and no cell twice?"
            ),
            None => phrase!(
                "马从 {start:#} 出发，每个点恰好经过一次。有几种走法？",
                "In how many ways can the knight start at {start:#}, and visit every point just once?"
            ),
        }
    }

    fn step(&self, before: &Moment, now: &Moment) -> Sentence {
        let (old, path) = (before.path(), now.path());
        match path.len().cmp(&old.len()) {
            std::cmp::Ordering::Greater => self.forward(&path, now),
            std::cmp::Ordering::Less => self.back(&old, now),
            std::cmp::Ordering::Equal => self.found(&path, now.number("total").unwrap_or(0)),
        }
    }

    fn ending(&self, printed: &[i64]) -> Sentence {
        let right = match (self.1, self.is_tour()) {
            (0, true) => phrase!("从这里出发，走不遍这个棋盘。", "No tour of this board starts there."),
            (0, false) => phrase!("走不到终点。", "No path reaches the target."),
            _ => phrase!("每条路都找到了，而且只找到一次。", "Every path has been found, and just once."),
        };
        counted(printed, self.1, right)
    }

    fn draw(&self, before: &Moment, now: &Moment) -> Diagram {
        let (mut diagram, route) = (self.0.board.clone(), now.path());
        diagram.pieces[0] = (
            route.last().copied().unwrap_or(self.0.start),
            if self.is_tour() { Piece::Knight } else { Piece::Pawn },
        );
        diagram.came_from =
            before.path().last().copied().filter(|from| route.last().is_some_and(|to| to != from));
        diagram.marked = self.0.grid.points().filter(|point| now.cell("vis", *point) != 0).collect();
        // A point is marked just before its call, and freed just after; only a mark that outlasts that is left behind.
        let is_left = |point: &Point| {
            !route.contains(point)
                && *point != self.0.start
                && now.point("a", "b").is_none_or(|own| own != *point || before.calls.len() > route.len())
        };
        diagram.held = diagram.marked.iter().copied().filter(is_left).collect();
        diagram.ring = self.fault(&route);
        Diagram { route, ..diagram }
    }

    fn facts(&self, now: &Moment) -> Vec<(Phrase, i64)> {
        let marks = self.0.grid.points().filter(|point| now.cell("vis", *point) != 0).count();
        vec![
            (phrase!("已找到", "Found"), now.number("total").unwrap_or(0)),
            (phrase!("在路上", "On the path"), now.calls.len() as i64),
            (phrase!("已标记", "Marked"), marks as i64),
        ]
    }
}
