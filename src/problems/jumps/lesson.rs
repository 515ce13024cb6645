//! A queue spreads the layers one by one, and going depth first does not.

use super::PROBLEM;
use crate::knight::Point;
use crate::phrase::{Phrase, phrase};
use crate::problems::shared::input::refusal;
use crate::problems::shared::lesson::{Lesson, Moment, Sentence, Started, Switch, Teller, Tone};
use crate::problems::{Problem, Walk};
use crate::scene::diagram::{Diagram, Number, Piece};

/// A larger board's numbers cannot be read from the back of a class.
const MOST_SIDE: usize = 20;

pub const LESSON: Lesson = Lesson {
    problem: PROBLEM.name,
    also: &[],
    folder: "jumps",
    title: ["最少步数", "Fewest jumps"],
    idea: [
        "广度优先搜索：用队列，一层一层往外扩。",
        "Breadth-first search: a queue spreads the knight's reach layer by layer.",
    ],
    format: PROBLEM.input,
    watched: &["dist", "head", "tail"],
    sizes: &["3 3 1 1", "4 4 1 1", "5 5 1 1", "6 6 1 1", "8 8 1 1", "11 11 6 6"],
    usual: 2,
    switches: &[
        Switch {
            name: "depth-first", question: ["改用深度优先搜索", "we go depth first"], input: "5 5 1 1"
        },
        Switch {
            name: "start-not-marked",
            question: ["把 0 也当成“还没到过”", "0 counts as not yet reached"],
            input: "4 4 1 1",
        },
    ],
    start,
};

struct Layers {
    walk: Walk,
    right: Vec<i64>,
}

fn start(input: &str) -> Started {
    let answer = PROBLEM.answer(input)?;
    let walk = answer.walks().remove(0);
    let (n, m) = (walk.grid.rows.len(), walk.grid.cols.len());
    if n.max(m) > MOST_SIDE {
        return Err(refusal(phrase!(
            "演示用的棋盘最大是 {MOST_SIDE} × {MOST_SIDE}，现在却是 {n} × {m}。",
            "a lesson's board is at most {MOST_SIDE} × {MOST_SIDE}, but this is {n} × {m}."
        )));
    }
    Ok((answer.input().into(), Box::new(Layers { right: walk.grid.distances(walk.start), walk })))
}

fn entry(now: &Moment, index: i64) -> Point {
    Point::new(now.item("qx", index as i32) as i32, now.item("qy", index as i32) as i32)
}

fn waiting(now: &Moment) -> Option<Vec<Point>> {
    Some((now.number("head")?..now.number("tail")?).map(|index| entry(now, index)).collect())
}

/// The point that is being jumped from.
fn standing(now: &Moment) -> Option<Point> {
    now.number("head")
        .filter(|head| *head > 0)
        .map(|head| entry(now, head - 1))
        .or(now.path().last().copied())
}

impl Layers {
    /// Those that have a distance. Row 0 is off the board, and shows whether the table has been filled with -1 yet.
    fn reached<'a>(&'a self, now: &'a Moment) -> impl Iterator<Item = Point> + 'a {
        let is_filled = now.cell("dist", Point::new(0, 0)) == -1;
        self.walk.grid.points().filter(move |at| is_filled && now.cell("dist", *at) != -1)
    }

    fn arrive(&self, at: Point, from: Option<Point>, now: &Moment) -> Sentence {
        let (steps, right) = (now.cell("dist", at), self.right[self.walk.grid.index(at)]);
        let has_queue = waiting(now).is_some();
        let told = match from {
            None if has_queue => phrase!(
                "所有的点先记成 -1，表示还没到过。起点 {at:#} 是 0 步，排进队列。",
                "Every point starts at -1, for not reached. The start, {at:#}, takes 0 jumps, and joins the queue."
            ),
            None => phrase!(
                "所有的点先记成 -1，表示还没到过。起点 {at:#} 是 0 步，从它往深处搜。",
                "Every point starts at -1, for not reached. The start, {at:#}, takes 0 jumps, and the search goes deep from there."
            ),
            Some(from) if at == self.walk.start => phrase!(
                "从 {from:#} 跳回了起点：它的 0 被当成“还没到过”，改成了 {steps}。",
                "From {from:#} it jumps back to the start, whose 0 is taken for not reached, and becomes {steps}."
            ),
            Some(from) if steps != right => phrase!(
                "从 {from:#} 跳到 {at:#}，记下 {steps} 步。可是这绕了远路，其实 {right} 步就能到；记下的数以后也不会再改。",
                "From {from:#} it reaches {at:#}, and notes {steps}. But that is a long way round: the fewest is {right}, and the number is never changed."
            ),
            Some(from) if has_queue => {
                let before = steps - 1;
                phrase!(
                    "从 {from:#} 第一次跳到 {at:#}：{before} + 1 = {steps} 步。它排到队尾。",
                    "From {from:#} it reaches {at:#} for the first time: {before} + 1 = {steps}. That point joins the back of the queue."
                )
            }
            Some(from) => phrase!(
                "从 {from:#} 跳到 {at:#}，记下 {steps} 步，马上从这里接着往下搜。",
                "From {from:#} it reaches {at:#}, notes {steps}, and goes on from there at once."
            ),
        };
        (if steps == right { Tone::Plain } else { Tone::Bad }, told)
    }

    /// The point that a step has come from to write a distance.
    fn origin(before: &Moment, now: &Moment) -> Option<Point> {
        now.written_in("dist").and(standing(before))
    }
}

impl Teller for Layers {
    fn opening(&self) -> Phrase {
        let start = self.walk.start;
        phrase!(
            "马从 {start:#} 出发，跳到每个点最少要几步？",
            "From {start:#}, what is the fewest jumps that the knight needs to reach each point?"
        )
    }

    fn step(&self, before: &Moment, now: &Moment) -> Sentence {
        if let Some(at) = now.written_in("dist") {
            return self.arrive(at, Layers::origin(before, now), now);
        }
        let told = match (standing(before), standing(now)) {
            (Some(left), Some(at)) if waiting(now).is_none() => phrase!(
                "{left:#} 周围没有新的点了，退回 {at:#}。",
                "No new point is left round {left:#}, so it goes back to {at:#}."
            ),
            (_, None) => phrase!(
                "起点周围也没有新的点了，搜索结束。",
                "No new point is left round the start either, and the search is over."
            ),
            (last, Some(at)) => {
                let steps = now.cell("dist", at);
                let is_new = last.is_some_and(|last| now.cell("dist", last) < steps);
                let layer = phrase!(
                    "上一层都处理完了，轮到 {steps} 步的这一层。",
                    "The last layer is done, and layer {steps} begins."
                );
                let taken = phrase!(
                    "队首的 {at:#} 出队，看它能跳到哪些还没到过的点。",
                    "The front of the queue, {at:#}, leaves it, and looks for points that are not yet reached."
                );
                if is_new { layer.then(&taken) } else { taken }
            }
        };
        (Tone::Plain, told)
    }

    fn ending(&self, printed: &[i64]) -> Sentence {
        let wrong = printed.iter().zip(&self.right).filter(|(found, right)| found != right).count();
        match wrong {
            0 if !self.right.contains(&-1) => (
                Tone::Good,
                phrase!(
                    "搜索结束，每个点记下的都是最少步数。",
                    "The search is over, and each point has its fewest jumps."
                ),
            ),
            0 => (
                Tone::Good,
                phrase!(
                    "搜索结束，每个点记下的都是最少步数；到不了的点还是 -1。",
                    "The search is over, and each point has its fewest jumps. Any that cannot be reached still has -1."
                ),
            ),
            1 => (
                Tone::Bad,
                phrase!(
                    "程序输出这张表，红色的那个数是错的。",
                    "The program prints this table, in which the red number is wrong."
                ),
            ),
            _ => (
                Tone::Bad,
                phrase!(
                    "程序输出这张表，红色的 {wrong} 个数是错的。",
                    "The program prints this table, in which the {wrong} red numbers are wrong."
                ),
            ),
        }
    }

    fn draw(&self, before: &Moment, now: &Moment) -> Diagram {
        let (grid, written) = (&self.walk.grid, now.written_in("dist"));
        let deepest = self.right.iter().copied().max().unwrap_or(0).max(1) as f32;
        let number = |at: Point| {
            let steps = now.cell("dist", at);
            let shade = 0.2 + 3.2 * (steps as f32 / deepest).min(1.0);
            Number { shade, is_wrong: steps != self.right[grid.index(at)], ..Number::new(at, &steps) }
        };
        let mut numbers = Vec::from_iter(self.reached(now).map(number));
        let knight = standing(now).unwrap_or(self.walk.start);
        let is_over = !numbers.is_empty()
            && now.calls.is_empty()
            && now.number("x").is_none()
            && waiting(now).is_none_or(|queue| queue.is_empty() && now.number("head") > Some(0));
        numbers.extend(
            grid.points().filter(|at| is_over && now.cell("dist", *at) == -1).map(|at| Number::new(at, &-1)),
        );
        Diagram {
            numbers,
            pieces: if is_over { Vec::new() } else { vec![(knight, Piece::Knight)] },
            came_from: standing(before).filter(|from| *from != knight && waiting(now).is_none()),
            arrows: Layers::origin(before, now)
                .zip(written)
                .map(|(from, to)| [from, to])
                .into_iter()
                .collect(),
            changed: Some(waiting(now).unwrap_or_default()),
            ..grid.diagram()
        }
    }

    fn facts(&self, now: &Moment) -> Vec<(Phrase, i64)> {
        let reached = (phrase!("到过的点", "Reached"), self.reached(now).count() as i64);
        [Some(reached), waiting(now).map(|queue| (phrase!("排队的点", "Waiting"), queue.len() as i64))]
            .into_iter()
            .flatten()
            .collect()
    }

    fn queue(&self, now: &Moment) -> Option<Vec<String>> {
        Some(waiting(now)?.into_iter().map(|at| format!("{at:#} {}", now.cell("dist", at))).collect())
    }
}
