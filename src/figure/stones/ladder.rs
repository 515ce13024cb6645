//! The ladder of rows: as a list's entries, and as one picture.

use super::replay;
use crate::figure::Item;
use crate::scene::row::draw_cell;
use crate::scene::{Ink, Path, Scene, xy};
use crate::stones::{Move, Row};

/// The longest row that an entry shows whole.
const WHOLE: usize = 26;
/// The cells shown on each side of a pair, in a longer row.
const CONTEXT: usize = 4;

/// Enough for the longest solution of 500 moves.
const MAX_SHEET_CELLS: usize = 1002 * 501;

/// Whether the move breaks a rule, when it is made from `row`.
fn illegal(row: &Row, next: Move) -> bool {
    row.judge(next.from) != Ok(next)
}

/// Takes a step, its row, its move, and whether that is illegal.
type Visitor<'a> = dyn FnMut(usize, &Row, Option<Move>, bool) + 'a;

/// Visits rows `first..first + count`.
fn each_row(
    n: usize,
    moves: &mut dyn Iterator<Item = Move>,
    (first, count): (usize, usize),
    visit: &mut Visitor,
) {
    let (mut row, _) = replay(n, &mut moves.take(first.saturating_sub(1)));
    for step in first..first.saturating_add(count) {
        let last = if step == 0 { None } else { moves.next() };
        let illegal = last.is_some_and(|last| illegal(&row, last));
        match last {
            Some(last) => row.carry(last),
            None if step > 0 => return,
            None => {}
        }
        visit(step, &row, last, illegal);
    }
}

pub fn items(n: usize, moves: &mut dyn Iterator<Item = Move>, first: usize, count: usize) -> Vec<Item> {
    let mut items = Vec::new();
    each_row(n, moves, (first, count), &mut |step, row, last, illegal| {
        items.push(Item { number: step.to_string(), text: excerpt(row, last), illegal });
    });
    items
}

/// The row, or where it is long, the cells round the gap and round the pair that moved.
fn excerpt(row: &Row, last: Option<Move>) -> String {
    let len = row.cells().len();
    let (landed, reach) = (last.map_or(row.n(), |last| last.to), if len <= WHOLE { len } else { CONTEXT });
    let (mut text, mut next) = (String::new(), 1);
    for centre in [landed.min(row.gap()), landed.max(row.gap())] {
        let (start, end) = (centre.saturating_sub(reach).max(next), (centre + 1 + reach).min(len));
        if start > next {
            text.push('…');
        }
        for cell in start..=end {
            let moved = last.is_some_and(|last| (last.to..last.to + last.stones).contains(&cell));
            text.push(if moved { ['O', 'X', '-'] } else { ['o', '*', '-'] }[row.cells()[cell - 1] as usize]);
        }
        next = end + 1;
    }
    if next <= len {
        text.push('…');
    }
    text
}

/// Every row in one picture, with the pair that moved ringed; none where that is too many stones.
pub fn sheet(n: usize, moves: &[Move]) -> Option<Scene> {
    const CELL: f64 = 28.0;
    if (2 * n + 2) * (moves.len() + 1) > MAX_SHEET_CELLS {
        return None;
    }
    let spot = |step: usize, cell: usize| xy((cell as f64 + 1.2) * CELL, (step as f64 * 1.2 + 1.6) * CELL);
    let mut scene = Scene::wood(spot(moves.len(), 2 * n + 2) + xy(CELL, CELL));
    for cell in 1..=2 * n + 2 {
        scene.fitted(
            &cell.to_string(),
            spot(0, cell) - xy(0.0, 0.95 * CELL),
            8.0,
            0.8 * CELL,
            Ink::Line.solid(),
        );
    }
    each_row(n, &mut moves.iter().copied(), (0, moves.len() + 1), &mut |step, row, last, illegal| {
        let ink = if illegal { Ink::Bad } else { Ink::Accent };
        scene.text(&step, spot(step, 0) - xy(0.3 * CELL, 0.0), 10.0, ink.solid());
        for (cell, content) in (1..).zip(row.cells()) {
            draw_cell(&mut scene, *content, spot(step, cell), CELL);
        }
        if let Some(Move { to, stones, .. }) = last {
            scene.stroke(
                Path::new().capsule(spot(step, to), (stones - 1) as f64 * CELL, 0.52 * CELL),
                ink.solid(),
                1.8,
            );
        }
        if illegal {
            scene.cross(spot(step, 2 * n + 2) + xy(0.74 * CELL, 0.0), 4.0);
        }
    });
    Some(scene)
}
