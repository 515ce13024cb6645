//! The questions on the stones, all about the textbook's method.

mod next_pair;
mod stack;
mod wrong_row;

use super::question::Question;
use crate::lesson::dice::Dice;
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Subject};
use crate::stones::{Method, Move, Row, Solution};
use next_pair::NextPair;
use stack::Stack;
use std::ops::RangeInclusive;
use wrong_row::{Slip, WrongRow};

/// Those with a level of recursion, whose row still fits across a phone.
const SIZES: RangeInclusive<usize> = 5..=7;

pub fn questions(dice: &mut Dice) -> Vec<Box<dyn Question>> {
    // How many moves are made before each level's first.
    let levels = SIZES.flat_map(|n| (0..n - 4).map(move |depth| (n, 2 * depth)));
    let levels = dice.draw(levels, 4);
    let pair =
        |at: usize| Box::new(NextPair { solution: textbook(levels[at].0), made: levels[at].1 + at % 2 });
    let slips = dice.draw(Slip::ALL, 2);
    vec![
        pair(0),
        pair(1),
        Box::new(Stack { solution: textbook(7), step: dice.roll(3..=6) }),
        Box::new(WrongRow::new(4, slips[0], dice)),
        pair(2),
        pair(3),
        Box::new(Stack { solution: textbook(dice.roll(5..=6)), step: dice.roll(5..=7) }),
        Box::new(WrongRow::new(5, slips[1], dice)),
    ]
}

fn textbook(n: usize) -> Solution {
    Solution::new(Method::Textbook, n)
}

fn subject(solution: Solution, doubled: bool) -> Subject {
    Subject::Row { len: 2 * solution.n() + 2, doubled }
}

/// Paints a move from a row, `t` of the way through.
fn play(painter: &mut RowPainter, mut row: Row, next: Move, t: f64, ink: Ink) {
    row.carry(next);
    painter.row(row.cells(), Some(next), t);
    painter.flight(row.cells(), next, t, ink);
}
