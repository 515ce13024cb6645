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
    let is_first = dice.is_first_edition;
    let levels = if is_first { any_levels(dice) } else { even_levels(dice) };
    let pair =
        |at: usize| Box::new(NextPair { solution: textbook(levels[at].0), made: levels[at].1 + at % 2 });
    let slips = dice.draw(Slip::ALL, 2);
    // With few levels, the answer would nearly always be every call but the last.
    let stack = |n: usize, dice: &mut Dice| Stack { solution: textbook(n), step: dice.roll(3..=2 * n - 6) };
    vec![
        pair(0),
        pair(1),
        Box::new(if is_first {
            Stack { solution: textbook(7), step: dice.roll(3..=6) }
        } else {
            stack(7, dice)
        }),
        Box::new(WrongRow::new(4, slips[0], dice)),
        pair(2),
        pair(3),
        Box::new(match is_first {
            true => Stack { solution: textbook(dice.roll(5..=6)), step: dice.roll(5..=7) },
            false => stack(8, dice),
        }),
        Box::new(WrongRow::new(5, slips[1], dice)),
    ]
}

/// Four levels of recursion, each as n and the number of moves before its first. Half are of size 5.
fn any_levels(dice: &mut Dice) -> Vec<(usize, usize)> {
    dice.draw(SIZES.flat_map(|n| (0..n - 4).map(move |depth| (n, 2 * depth))), 4)
}

/// The same with every size as likely as the others, since the answer depends on the size alone.
fn even_levels(dice: &mut Dice) -> Vec<(usize, usize)> {
    let (firsts, seconds) = (dice.draw(SIZES, 2), dice.draw(SIZES, 2));
    let level = |size: usize| {
        let n = dice.roll(size..=*SIZES.end());
        (n, 2 * (n - size))
    };
    [firsts[0], seconds[0], firsts[1], seconds[1]].map(level).to_vec()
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
