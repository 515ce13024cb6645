//! The ladder of rows: as a list's entries, and as one picture.

use super::replay;
use crate::figure::Item;
use crate::scene::row::draw_cell;
use crate::scene::svg::Document;
use crate::scene::{Ink, Palette, Path, Scene, Xy, xy};
use crate::stones::{Cell, Move, Row};
use indexmap::IndexMap;
use std::ops::Range;

/// The longest row that an entry shows whole.
const WHOLE: usize = 26;
/// The cells shown on each side of a pair, in a longer row.
const CONTEXT: usize = 4;

/// Enough for the longest solution of 500 moves.
const MAX_SHEET_CELLS: usize = 1002 * 501;
/// The distance between cells on a sheet.
const CELL: f64 = 28.0;
/// A sheet's rows are cut into runs of this many cells, since most of them recur.
const RUN: usize = 32;

/// Whether the move breaks a rule, when it is made from `row`.
fn illegal(row: &Row, next: Move) -> bool {
    row.judge(next.from) != Ok(next)
}

/// One row of the ladder.
struct Rung<'a> {
    step: usize,
    row: &'a Row,
    /// The move that led to it, and whether that broke a rule.
    last: Option<Move>,
    illegal: bool,
}

fn each_row(
    n: usize,
    moves: &mut dyn Iterator<Item = Move>,
    steps: Range<usize>,
    visit: &mut dyn FnMut(Rung),
) {
    let (mut row, _) = replay(n, &mut moves.take(steps.start.saturating_sub(1)));
    for step in steps {
        let last = if step == 0 { None } else { moves.next() };
        let illegal = last.is_some_and(|last| illegal(&row, last));
        match last {
            Some(last) => row.carry(last),
            None if step > 0 => return,
            None => {}
        }
        visit(Rung { step, row: &row, last, illegal });
    }
}

pub fn items(n: usize, moves: &mut dyn Iterator<Item = Move>, first: usize, count: usize) -> Vec<Item> {
    let mut items = Vec::new();
    each_row(n, moves, first..first.saturating_add(count), &mut |Rung { step, row, last, illegal }| {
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

/// Where a cell of a step's row is, on a sheet.
fn spot(step: usize, cell: usize) -> Xy {
    xy((cell as f64 + 1.2) * CELL, (step as f64 * 1.2 + 1.6) * CELL)
}

/// Every row in one SVG file, with the pair that moved ringed; none where that is too many stones.
pub fn sheet(n: usize, moves: &[Move], palette: &Palette, title: &str) -> Option<String> {
    let len = 2 * n + 2;
    if len * (moves.len() + 1) > MAX_SHEET_CELLS {
        return None;
    }
    let size = spot(moves.len(), len) + xy(CELL, CELL);
    let mut document = Document::new(size, palette, title);
    document.draw(&backdrop(size, len).shapes);
    let mut runs = IndexMap::new();
    each_row(n, &mut moves.iter().copied(), 0..moves.len() + 1, &mut |rung| {
        for (index, cells) in rung.row.cells().chunks(RUN).enumerate() {
            let part = *runs.entry(cells.to_vec()).or_insert_with(|| document.define(&run(cells).shapes));
            document.place(part, spot(rung.step, index * RUN + 1));
        }
        document.draw(&marks(size, &rung).shapes);
    });
    Some(document.finish())
}

/// The wood and the cells' numbers. Numbers too long for a cell stand at every 10th or 100th.
fn backdrop(size: Xy, len: usize) -> Scene {
    let stride = match len {
        ..2000 => 1,
        2000..20_000 => 10,
        _ => 100,
    };
    let mut scene = Scene::wood(size);
    for cell in (stride..=len).step_by(stride) {
        let at = spot(0, cell) - xy(0.0, 0.95 * CELL);
        scene.fitted(&cell.to_string(), at, 8.0, 0.8 * CELL * stride as f64, Ink::Line.solid());
    }
    scene
}

/// Some cells, with the first at the origin.
fn run(cells: &[Cell]) -> Scene {
    let mut scene = Scene::empty(xy(cells.len() as f64 * CELL, CELL));
    for (index, cell) in cells.iter().enumerate() {
        draw_cell(&mut scene, *cell, xy(index as f64 * CELL, 0.0), CELL);
    }
    scene
}

/// A row's number, the ring round the pair that moved, and a cross where that broke a rule.
fn marks(size: Xy, &Rung { step, row, last, illegal }: &Rung) -> Scene {
    let paint = if illegal { Ink::Bad } else { Ink::Accent }.solid();
    let mut scene = Scene::empty(size);
    scene.text(&step, spot(step, 0) - xy(0.3 * CELL, 0.0), 10.0, paint);
    if let Some(Move { to, stones, .. }) = last {
        scene.stroke(
            Path::new().capsule(spot(step, to), (stones - 1) as f64 * CELL, 0.52 * CELL),
            paint,
            1.8,
        );
    }
    if illegal {
        scene.cross(spot(step, row.cells().len()) + xy(0.74 * CELL, 0.0), 4.0);
    }
    scene
}
