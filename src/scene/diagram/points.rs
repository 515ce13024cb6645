//! Paints a diagram on the board of the knight's routes.

use super::{Diagram, Number};
use crate::knight::Board;
use crate::number::tiny;
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage};

fn label(Number { text, .. }: &Number) -> String {
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    [sign, &tiny(digits, digits.len())].concat()
}

pub fn paint(diagram: &Diagram, stage: &Stage, board: &Board) -> Scene {
    let Diagram { numbers, route, missed, stray, ring, changed, .. } = diagram;
    let mut painter = match numbers.is_empty() {
        true => BoardPainter::new(stage, board),
        false => BoardPainter::numbers(stage, board, numbers.iter().map(|number| (number.at, label(number)))),
    };
    changed.iter().flatten().for_each(|point| painter.sum(std::iter::empty(), *point));
    let clearance = if numbers.is_empty() { 0.16 } else { 0.45 };
    missed.windows(2).for_each(|jump| painter.arrow(jump[0], jump[1], clearance, Ink::Good, true));
    if numbers.is_empty() {
        painter.route(route, 1.0, if route.last() == Some(&board.to()) { Ink::Good } else { Ink::Accent });
        stray.iter().for_each(|point| painter.stray(route.last().copied(), *point));
        painter.knight(route, 1.0);
    }
    ring.iter().for_each(|point| painter.ring(*point, Ink::Bad));
    painter.finish()
}
