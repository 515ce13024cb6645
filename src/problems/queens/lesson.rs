//! A queen holds three lines, and gives them back.

use super::PROBLEM;
use super::rules::{attacks, solve};
use crate::knight::Point;
use crate::phrase::{Phrase, phrase};
use crate::problems::Grid;
use crate::problems::shared::input::Input;
use crate::problems::shared::lesson::{Lesson, Moment, Sentence, Started, Switch, Teller, Tone, counted};
use crate::scene::diagram::{Diagram, Line, Piece};

pub const LESSON: Lesson = Lesson {
    problem: PROBLEM.name,
    also: &[],
    folder: "queens",
    title: ["八皇后", "Queens"],
    idea: [
        "标记的不是格子，而是线：一列，两条对角线。",
        "The marks are on lines, and not on cells: a column and two diagonals.",
    ],
    format: PROBLEM.input,
    watched: &["total", "column", "rising", "falling", "col"],
    sizes: &["4", "5", "6", "7", "8"],
    usual: 0,
    switches: &[
        Switch {
            name: "never-unmarks",
            question: ["忘了把线还回去", "the lines are never given back"],
            input: "4",
        },
        Switch {
            name: "one-diagonal",
            question: ["只检查一条对角线", "only one diagonal is tested"],
            input: "4",
        },
    ],
    start,
};

struct Queens(Grid);

/// The problem starts at 6, but a class can follow all of 4.
fn start(typed: &str) -> Started {
    let mut input = Input::new(typed);
    let n = input.number("n", 4..=9)?;
    Ok((input.finish()?, Box::new(Queens(Grid::new(1, n, n, &[])))))
}

/// One for each call but the last, which is looking for a place in its row.
fn placed(now: &Moment) -> Vec<Point> {
    (1..now.calls.len() as i32).map(|row| Point::new(row, now.item("col", row) as i32)).collect()
}

fn clash(queens: &[Point]) -> Option<[Point; 2]> {
    (0..queens.len())
        .flat_map(|at| queens[..at].iter().map(move |earlier| [*earlier, queens[at]]))
        .find(|[one, other]| attacks(*one, *other))
}

impl Queens {
    fn n(&self) -> i32 {
        self.0.rows.end - 1
    }

    /// The program's mark for each of a cell's lines.
    fn marks(&self, Point { row, col }: Point) -> [(&'static str, i32); 3] {
        [("column", col), ("rising", row + col), ("falling", row - col + self.n())]
    }

    fn is_held(&self, at: Point, now: &Moment) -> bool {
        self.marks(at).iter().any(|(list, index)| now.item(list, *index) != 0)
    }

    /// The lines that are held at either moment.
    fn lines(&self, before: &Moment, now: &Moment) -> Vec<([Point; 2], Line)> {
        let all = std::collections::BTreeSet::from_iter(self.0.points().flat_map(|at| self.marks(at)));
        let line = |mark @ (list, index)| {
            let cells = Vec::from_iter(self.0.points().filter(|at| self.marks(*at).contains(&mark)));
            // The queen of the row that is being tried is not yet on the board, or just off it.
            let owners = (1..=now.calls.len() as i32).map(|row| Point::new(row, now.item("col", row) as i32));
            let is_left = !owners
                .take(
                    now.calls.len()
                        - usize::from(before.calls.len() > now.calls.len() && !now.calls.is_empty()),
                )
                .any(|queen| cells.contains(&queen));
            let state = match (before.item(list, index) != 0, now.item(list, index) != 0) {
                (true, true) if is_left => Line::Left,
                (true, true) => Line::Held,
                (false, true) => Line::Taken,
                (true, false) => Line::Freed,
                (false, false) => return None,
            };
            Some(([cells[0], cells[cells.len() - 1]], state))
        };
        all.into_iter().filter_map(line).collect()
    }

    fn put(&self, queens: &[Point]) -> Sentence {
        let Some(&queen @ Point { row, col }) = queens.last() else {
            return (
                Tone::Plain,
                phrase!(
                    "从第 1 行开始，从左往右找没有被占的格子。",
                    "The search starts with row 1, and looks from the left for a cell that is free."
                ),
            );
        };
        let lead =
            phrase!("第 {row} 行的皇后放在第 {col} 列。", "The queen of row {row} goes in column {col}.");
        if let Some(other) = queens.iter().find(|other| **other != queen && attacks(**other, queen)) {
            return (
                Tone::Bad,
                lead.then(&phrase!(
                    "可是它和 {other:#} 在同一条对角线上，程序没有检查这条线。",
                    "But it shares a diagonal with {other:#}, and the program does not test that one."
                )),
            );
        }
        let [column, rising, falling] = self.marks(queen).map(|(list, index)| format!("{list}[{index}]"));
        (
            Tone::Plain,
            lead.then(&phrase!(
                "它占住三条线：{column}、{rising}、{falling}。",
                "It takes three lines: {column}, {rising} and {falling}."
            )),
        )
    }

    fn take(&self, queens: &[Point], now: &Moment) -> Sentence {
        let Some(&queen) = queens.last() else {
            return (
                Tone::Plain,
                phrase!(
                    "第 1 行的每一列都试过了，搜索结束。",
                    "Every column of row 1 has been tried, and the search is over."
                ),
            );
        };
        let next = queen.row + 1;
        let lead = match next > self.n() {
            true => phrase!(
                "拿走 {queen:#} 的皇后，接着找别的摆法。",
                "The queen at {queen:#} is taken off, to look for other solutions."
            ),
            false => phrase!(
                "第 {next} 行没有位置可试了，退回上一行，拿走 {queen:#} 的皇后。",
                "Row {next} has no place left to try, so the queen at {queen:#} is taken off."
            ),
        };
        match now.item("column", queen.col) {
            0 => {
                (Tone::Plain, lead.then(&phrase!("它的三条线都还回去。", "Its three lines are given back.")))
            }
            _ => (
                Tone::Bad,
                lead.then(&phrase!(
                    "可是它的三条线还占着，别的皇后再也不能用了。",
                    "But its three lines are still held, and no other queen can ever use them."
                )),
            ),
        }
    }
}

impl Teller for Queens {
    fn opening(&self) -> Phrase {
        let n = self.n();
        phrase!(
            "放 {n} 个皇后，任何两个都不在同一行、同一列或同一条对角线上。有几种摆法？",
            "In how many ways can {n} queens stand with no two in a row, a column or a diagonal?"
        )
    }

    fn step(&self, before: &Moment, now: &Moment) -> Sentence {
        let (queens, total) = (placed(now), now.number("total").unwrap_or(0));
        match (now.calls.len().cmp(&before.calls.len()), clash(&queens)) {
            (std::cmp::Ordering::Greater, _) => self.put(&queens),
            (std::cmp::Ordering::Less, _) => self.take(&placed(before), now),
            (_, None) => (
                Tone::Good,
                phrase!(
                    "每一行都放好了，找到一种摆法！total 变成 {total}。",
                    "Every row has its queen: a solution is found! total becomes {total}."
                ),
            ),
            (_, Some([one, other])) => (
                Tone::Bad,
                phrase!(
                    "total 变成 {total}。可是 {one:#} 和 {other:#} 能互相攻击，这一种不该算。",
                    "total becomes {total}. But {one:#} and {other:#} attack each other, so this should not count."
                ),
            ),
        }
    }

    fn ending(&self, printed: &[i64]) -> Sentence {
        counted(
            printed,
            solve(self.n() as usize).count.into(),
            phrase!(
                "所有的线都还回去了，棋盘和开始时一样。",
                "Every line has been given back, and the board is as it began."
            ),
        )
    }

    fn draw(&self, before: &Moment, now: &Moment) -> Diagram {
        let (queens, row) = (placed(now), now.calls.len() as i32);
        Diagram {
            is_chequered: true,
            lines: self.lines(before, now),
            held: self.0.points().filter(|at| at.row == row && self.is_held(*at, now)).collect(),
            clash: clash(&queens),
            pieces: queens.into_iter().map(|at| (at, Piece::Queen)).collect(),
            ..self.0.diagram()
        }
    }

    fn facts(&self, now: &Moment) -> Vec<(Phrase, i64)> {
        vec![
            (phrase!("已找到", "Found"), now.number("total").unwrap_or(0)),
            (phrase!("皇后", "Queens"), placed(now).len() as i64),
            (phrase!("已占用的线", "Lines held"), self.lines(now, now).len() as i64),
        ]
    }
}
