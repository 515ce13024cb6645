//! Each number is the sum of two, round the knight's points.

use super::{LUOGU, YIBENTONG};
use crate::knight::Point;
use crate::phrase::{Phrase, phrase};
use crate::problems::shared::lesson::{Lesson, Moment, Sentence, Started, Switch, Teller, Tone, counted};
use crate::problems::{Problem, Walk};
use crate::scene::diagram::{Diagram, Number, Piece};

pub const LESSON: Lesson = Lesson {
    problem: LUOGU.name,
    also: &[YIBENTONG.name],
    folder: "pawn",
    title: ["过河卒", "Pawn"],
    idea: [
        "递推：到一个点的路，不是从上面来，就是从左边来。",
        "A recurrence: every way to a point comes from above it, or from its left.",
    ],
    format: LUOGU.input,
    watched: &["held", "f"],
    sizes: &["3 3 0 3", "4 4 0 4", "5 5 1 4", "6 6 1 4", "8 8 3 5", "10 10 4 6"],
    usual: 2,
    switches: &[
        Switch {
            name: "first-row-always-1",
            question: ["把第 0 行、第 0 列都填成 1", "row 0 and column 0 are all 1"],
            input: "5 5 1 4",
        },
        Switch {
            name: "knights-own-point",
            question: ["忘了马自己站的点", "we forget the knight's own point"],
            input: "5 5 1 4",
        },
    ],
    start,
};

struct Table {
    walk: Walk,
    knight: Point,
    right: Vec<i64>,
}

fn start(input: &str) -> Started {
    let answer = LUOGU.answer(input)?;
    let walk = answer.walks().remove(0);
    let table = Table { knight: walk.board.pieces[1].0, right: walk.grid.ways(walk.start), walk };
    Ok((answer.input().into(), Box::new(table)))
}

fn name(Point { row, col }: Point) -> String {
    format!("f[{row}][{col}]")
}

impl Table {
    /// The point above and the one to the left, as far as they are on the board.
    fn sources(&self, Point { row, col }: Point) -> Vec<Point> {
        [Point::new(row - 1, col), Point::new(row, col - 1)]
            .into_iter()
            .filter(|at| self.walk.grid.contains(*at))
            .collect()
    }

    /// Whether the two loops stand at a point. Any other is written by itself.
    fn is_sum(&self, at: Point, now: &Moment) -> bool {
        now.point("i", "j") == Some(at)
    }

    fn filled(&self, at: Point, now: &Moment) -> Sentence {
        let (cell, value, right) = (name(at), now.cell("f", at), self.right[self.walk.grid.index(at)]);
        let told = match self.sources(at)[..] {
            [] if now.number("j").is_none() => phrase!(
                "卒一开始就在起点，算 1 条路：{cell} = {value}。",
                "The pawn is at the start already, which counts as one way: {cell} = {value}."
            ),
            _ if !self.is_sum(at, now) && value == 0 => {
                phrase!("{at:#} 是控制点，{cell} 填 0。", "The knight holds {at:#}, so {cell} is set to 0.")
            }
            _ if !self.is_sum(at, now) => {
                phrase!("{cell} 直接填成了 {value}。", "{cell} is simply set to {value}.")
            }
            [from] => {
                let (Phrase(zh, en), other) = (
                    if at.row == 0 { phrase!("左边", "the left") } else { phrase!("上面", "above") },
                    name(from),
                );
                phrase!(
                    "{at:#} 在边上，只能从{zh}来：{cell} = {other} = {value}。",
                    "On this edge a way can come only from {en}: {cell} = {other} = {value}."
                )
            }
            [] => Phrase::default(),
            [above, left, ..] => {
                let sum = format!(
                    "{cell} = {} + {} = {} + {} = {value}",
                    name(above),
                    name(left),
                    now.cell("f", above),
                    now.cell("f", left)
                );
                phrase!("上面的数加左边的数：{sum}。", "Above plus left: {sum}.")
            }
        };
        let is_held = |from: &Point| now.cell("held", *from) != 0;
        let remark = match self.sources(at).into_iter().find(is_held).filter(|_| self.is_sum(at, now)) {
            _ if value == right && !self.is_sum(at, now) => Phrase::default(),
            _ if value != right && self.walk.grid.blocked.contains(&at) => phrase!(
                "可是马就站在这里，卒不能经过，应该是 0。",
                "But the knight stands here, so it should be 0."
            ),
            _ if value != right && !self.is_sum(at, now) => phrase!(
                "可是前面的路被马挡住了，卒到不了这里，应该是 0。",
                "But the knight has cut this edge further back, so it should be 0."
            ),
            _ if value != right => phrase!(
                "前面错了，它也跟着错：应该是 {right}。",
                "The earlier fault is passed on: it should be {right}."
            ),
            Some(from) => phrase!("{from:#} 是控制点，那里是 0。", "The knight holds {from:#}, which has 0."),
            None => Phrase::default(),
        };
        (if value == right { Tone::Plain } else { Tone::Bad }, told.then(&remark))
    }
}

impl Teller for Table {
    fn opening(&self) -> Phrase {
        let target = self.walk.grid.point(self.right.len() - 1);
        phrase!(
            "卒只能向下或向右走，还要避开马和它一步能跳到的点。走到 {target:#} 有几条路？",
            "The pawn steps down or right, and keeps off the knight and the points that it attacks. How many ways lead to {target:#}?"
        )
    }

    fn step(&self, _: &Moment, now: &Moment) -> Sentence {
        let told = match (now.written_in("f"), now.written_in("held")) {
            (Some(at), _) => return self.filled(at, now),
            (_, Some(at)) if at != self.knight => phrase!(
                "马一步能跳到 {at:#}，把它标成控制点。",
                "The knight attacks {at:#}, so that is marked as held."
            ),
            _ => phrase!(
                "马自己站的点，卒不能经过，先标上。",
                "The knight's own point is marked first: the pawn may not use it."
            ),
        };
        (Tone::Plain, told)
    }

    fn ending(&self, printed: &[i64]) -> Sentence {
        let is_held = self.walk.target().is_some_and(|target| self.walk.grid.blocked.contains(&target));
        if is_held {
            return counted(
                printed,
                0,
                phrase!(
                    "终点是控制点，卒走不到。",
                    "The knight holds the target, so the pawn cannot reach it."
                ),
            );
        }
        counted(
            printed,
            self.right[self.right.len() - 1],
            phrase!(
                "每个点只算了一次，一条路也不用真的去走。",
                "Each point was worked out once, and no way had to be walked."
            ),
        )
    }

    fn draw(&self, _: &Moment, now: &Moment) -> Diagram {
        let (grid, written) = (&self.walk.grid, now.written_in("f"));
        // A 0 is drawn once the loops have passed it.
        let has_begun = now.cell("f", self.walk.start) != 0;
        let inside = |at: &Point| grid.contains(*at);
        let passed = written.or(now.point("i", "j").filter(inside)).map_or(
            if now.number("i").is_none()
                && now.cell("f", Point::new(1, 0)) + now.cell("f", Point::new(0, 1)) > 0
            {
                grid.size()
            } else {
                0
            },
            |at| grid.index(at),
        );
        let is_shown = |(index, at): &(usize, Point)| {
            now.cell("f", *at) != 0
                || (has_begun && *index <= passed && self.right[*index] == 0 && !grid.blocked.contains(at))
        };
        let number = |(index, at): (usize, Point)| Number {
            is_wrong: now.cell("f", at) != self.right[index]
                && (written.is_some() || now.point("i", "j") != Some(at)),
            ..Number::new(at, &now.cell("f", at))
        };
        let terms = written
            .filter(|at| self.is_sum(*at, now))
            .into_iter()
            .flat_map(|at| self.sources(at).into_iter().map(move |from| [from, at]));
        Diagram {
            numbers: grid.points().enumerate().filter(is_shown).map(number).collect(),
            held: grid.points().filter(|at| now.cell("held", *at) != 0 && *at != self.knight).collect(),
            pieces: vec![(self.walk.start, Piece::Pawn), (self.knight, Piece::Knight)],
            arrows: terms
                .chain(
                    now.written_in("held")
                        .filter(|at| *at != self.knight && grid.contains(self.knight))
                        .map(|at| [self.knight, at]),
                )
                .collect(),
            changed: Some(
                written
                    .or(now.written_in("held"))
                    .or(self.walk.target().filter(|_| passed == grid.size()))
                    .into_iter()
                    .collect(),
            ),
            ..self.walk.board.clone()
        }
    }

    fn facts(&self, now: &Moment) -> Vec<(Phrase, i64)> {
        let grid = &self.walk.grid;
        let held = grid.points().filter(|at| now.cell("held", *at) != 0).count();
        vec![
            (phrase!("控制点", "Points held"), held as i64),
            (phrase!("到终点的路", "Ways to the target"), now.cell("f", grid.point(grid.size() - 1))),
        ]
    }
}
