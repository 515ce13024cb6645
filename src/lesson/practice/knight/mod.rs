//! The questions on the knight.

mod next_point;
mod stack;
mod ways;
mod wrong_route;

use super::question::{Choice, Question};
use crate::knight::{Board, Point};
use crate::lesson::CORNER;
use crate::lesson::dice::Dice;
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Stage};
use next_point::{Moment, NextPoint};
use stack::Stack;
use ways::Ways;
use wrong_route::{Slip, WrongRoute};

pub fn questions(dice: &mut Dice) -> Vec<Box<dyn Question>> {
    let mut moments = dice.draw([Moment::Spent, Moment::Resumed], 2);
    vec![
        Box::new(NextPoint::new(Moment::Arrived, dice)),
        Box::new(NextPoint::new(moments.remove(0), dice)),
        Box::new(WrongRoute::new(Slip::ShiftsRow, dice)),
        Box::new(Ways::new(4..=6, false, dice)),
        Box::new(Stack::new(dice)),
        Box::new(NextPoint::new(moments.remove(0), dice)),
        Box::new(WrongRoute::new(if dice.is_first_edition { Slip::Skips } else { Slip::ShiftsColumn }, dice)),
        Box::new(Ways::new(7..=8, true, dice)),
    ]
}

/// Every point is a choice, column by column, so that the points of a path are in order.
fn every_point() -> Vec<Choice> {
    (0..=index_of(CORNER)).map(|index| Choice::Point(point_of(index))).collect()
}

fn index_of(point: Point) -> usize {
    (point.col * (CORNER.row + 1) + point.row) as usize
}

fn point_of(index: usize) -> Point {
    Point::new(index as i32 % (CORNER.row + 1), index as i32 / (CORNER.row + 1))
}

/// A board on which the knight is `t` of the way along a path.
fn travel<'a>(stage: &'a Stage, board: &Board, path: &[Point], t: f64, ink: Ink) -> BoardPainter<'a> {
    let mut painter = BoardPainter::new(stage, board);
    painter.route(path, t, ink);
    painter.knight(path, t);
    painter
}
