//! Which of these printed routes is wrong?

use super::travel;
use crate::knight::{Jump, Route, Solver, arrows};
use crate::lesson::dice::Dice;
use crate::lesson::practice::question::{Choice, Question, Showing};
use crate::lesson::{BOARD, solver};
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject};
use crate::{Lang, Options, say};

const LINES: usize = 5;
/// A longer route does not fit across a phone.
const MOST_POINTS: usize = 7;

/// What a program does to one point of a route.
#[derive(Clone, Copy)]
pub enum Slip {
    ShiftsRow,
    ShiftsColumn,
    /// Its line is the only short one, so only the first edition has it.
    Skips,
}

pub struct WrongRoute {
    solver: Solver,
    routes: Vec<Route>,
    line: usize,
    /// How many of that line's points are right.
    sound: usize,
}

impl WrongRoute {
    pub fn new(slip: Slip, dice: &mut Dice) -> WrongRoute {
        let solver = solver(&Options::default());
        let short: Vec<Route> = solver.routes().filter(|route| route.len() <= MOST_POINTS).collect();
        let mut routes = match dice.is_first_edition {
            true => short[dice.roll(0..=short.len() - LINES)..][..LINES].to_vec(),
            // Neighbours start alike, so that a slip stands out without any working.
            false => {
                let equal = (0..short.len()).filter(|index| short[*index].len() == MOST_POINTS);
                let mut drawn = dice.draw(equal, LINES);
                drawn.sort_unstable();
                drawn.into_iter().map(|index| short[index].clone()).collect()
            }
        };
        let line = dice.roll(0..=LINES - 1);
        let route = &mut routes[line];
        let gap = |route: &Route, at: usize| route[at + 1].col - route[at].col;
        // The columns must still rise.
        let fits =
            |at: &usize| !matches!(slip, Slip::ShiftsColumn) || gap(route, at - 1) + gap(route, *at) > 2;
        let sound = dice.until(|dice| Some(dice.roll(1..=route.len() - 2)).filter(fits));
        match slip {
            Slip::ShiftsRow => route[sound].row += if route[sound].row < 2 { 1 } else { -1 },
            Slip::ShiftsColumn => route[sound].col += if gap(route, sound) > 1 { 1 } else { -1 },
            Slip::Skips => drop(route.remove(sound)),
        }
        WrongRoute { solver, routes, line, sound }
    }
}

impl Question for WrongRoute {
    fn subject(&self) -> Subject {
        BOARD
    }

    fn prompt(&self, lang: Lang) -> String {
        say!(
            lang,
            "这是一个程序输出的几条路线，每个点写成“行,列”。哪一行是错的？",
            "A program printed these routes, with each point as row,column. Which line is wrong?"
        )
    }

    fn description(&self, lang: Lang) -> String {
        say!(lang, "选中的一行经过的点", "The points of the chosen line")
    }

    fn choices(&self) -> Vec<Choice> {
        self.routes.iter().map(|route| Choice::Line(arrows(route))).collect()
    }

    fn answer(&self) -> Vec<usize> {
        vec![self.line]
    }

    fn objection(&self, given: &[usize], lang: Lang) -> String {
        let (line, route) = (given[0] + 1, &self.routes[given[0]]);
        let jumps = route.windows(2).filter_map(|jump| Jump::between(jump[0], jump[1]));
        let numbers = lang.list(&Vec::from_iter(jumps.map(|jump| jump.number().to_string())));
        say!(
            lang,
            "第 {line} 行没有错：它依次沿方向 {numbers} 跳到终点，每一步都是“日”字。",
            "Line {line} is right: it reaches the target by directions {numbers}, each a knight's jump."
        )
    }

    fn reason(&self, lang: Lang) -> String {
        let (line, route) = (self.line + 1, &self.routes[self.line]);
        let (from, to) = (route[self.sound - 1], route[self.sound]);
        let (rows, cols) = ((to.row - from.row).abs(), to.col - from.col);
        say!(
            lang,
            "第 {line} 行错了：从 {from:#} 到 {to:#}，行号差 {rows}，列号差 {cols}，不是“日”字。",
            "Line {line} is wrong: from {from:#} to {to:#} the row changes by {rows} and the column by {cols}, which is no knight's jump."
        )
    }

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene {
        let board = self.solver.board();
        match showing {
            Showing::Asked(chosen) => {
                let mut painter = BoardPainter::new(stage, board);
                chosen.iter().for_each(|line| painter.route(&self.routes[*line], 1.0, Ink::Accent));
                painter.knight(&[board.from()], 1.0);
                painter.finish()
            }
            Showing::Mistake(given, t) => {
                travel(stage, board, &self.routes[given[0]], t, Ink::Accent).finish()
            }
            Showing::Answer(t) => {
                let (sound, rest) = self.routes[self.line].split_at(self.sound);
                let mut painter = travel(stage, board, sound, t, Ink::Accent);
                if t >= 1.0 {
                    painter.stray(sound.last().copied(), rest[0]);
                }
                painter.finish()
            }
        }
    }
}
