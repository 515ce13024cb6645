//! The views of the stones.

mod ladder;
mod play;
mod replay;
mod watch;

pub(super) use ladder::sheet;
pub(super) use play::Play;
pub(super) use replay::Replay;
pub(super) use watch::Watch;

use crate::scene::row::flying_spot;
use crate::scene::{Stage, Subject, Xy};
use crate::stones::{Move, Row};
use crate::{Lang, say};

/// The length of a move's animation.
const BEATS: usize = 2;

pub(super) fn subject(n: usize) -> Subject {
    Subject::Row { len: 2 * n + 2, doubled: false }
}

/// Legal moves, given by their left cells, from the start of a row of `n`.
pub(super) fn moves(n: usize, cells: impl Iterator<Item = usize>) -> impl Iterator<Item = Move> {
    cells.scan(2 * n + 1, |gap, from| Some(Move { from, to: std::mem::replace(gap, from), stones: 2 }))
}

/// The row after some moves, and the last of them.
fn replay(n: usize, moves: &mut dyn Iterator<Item = Move>) -> (Row, Option<Move>) {
    let mut row = Row::start(n);
    let last = moves.inspect(|next| row.carry(*next)).last();
    (row, last)
}

fn focus(stage: &Stage, row: &Row, last: Option<Move>, t: f64) -> Option<Xy> {
    Some(last.map_or_else(|| stage.cell_spot(row.n()), |last| flying_spot(stage, last, 0, t)))
}

/// A move as the start of a sentence.
fn describe(Move { from, to, stones }: Move, lang: Lang) -> String {
    let (second, beside) = (from + 1, to + 1);
    match stones {
        1 => say!(lang, "把第 {from} 格的棋子移到第 {to} 格", "The stone on cell {from} goes to cell {to}"),
        _ => say!(
            lang,
            "把第 {from}、{second} 格的棋子移到第 {to}、{beside} 格",
            "Stones {from},{second} go to {to},{beside}"
        ),
    }
}
