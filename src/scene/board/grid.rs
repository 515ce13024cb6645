//! The lines and numbers of a board, and the markings of a real xiangqi board.

use crate::knight::Point;
use crate::scene::stage::{AXIS, label_stride};
use crate::scene::{Ink, Path, Scene, Stage, Subject, Xy, xy};

/// Where the cannons and the soldiers stand.
const POSITION_MARKS: [(i32, i32); 7] = [(2, 1), (2, 7), (3, 0), (3, 2), (3, 4), (3, 6), (3, 8)];

pub fn lines(scene: &mut Scene, stage: &Stage) {
    let Subject::Board { rows, cols, .. } = stage.subject else { return };
    let (seen_rows, seen_cols) = stage.visible_points();
    let spot = |row, col| stage.point_spot(Point::new(row, col));
    let (stride, width) = (label_stride(stage.cell, 11.0) as i32, (stage.cell * 0.018).max(1.0));
    let mut grid = Path::new();
    for row in seen_rows.clone().filter(|row| row % stride == 0 || *row == rows - 1) {
        grid.line(spot(row, seen_cols.start), spot(row, seen_cols.end - 1));
        scene.stroke(&mut grid, Ink::Line.faint(if stage.cell < 20.0 { 0.22 } else { 0.45 }), width);
    }
    for col in seen_cols.clone().filter(|col| col % stride == 0 || *col == cols - 1) {
        grid.line(spot(seen_rows.start, col), spot(seen_rows.end - 1, col));
        scene.stroke(&mut grid, Ink::Line.faint(if stage.cell < 20.0 { 0.22 } else { 0.45 }), width);
    }
    if stage.subject.is_xiangqi() {
        markings(scene, stage, width);
    }
}

/// The palace, the position marks, the border and the near bank of the river.
fn markings(scene: &mut Scene, stage: &Stage, width: f64) {
    let (cell, spot) = (stage.cell, |row, col| stage.point_spot(Point::new(row, col)));
    let (bank, mut thin) = (xy(0.0, -0.8 * cell), Path::new());
    thin.line(spot(0, 3), spot(2, 5)).line(spot(0, 5), spot(2, 3));
    let mut banks = Path::new();
    banks.line(spot(4, 0), spot(4, 0) + bank).line(spot(4, 8), spot(4, 8) + bank);
    scene.stroke(&mut banks, Ink::Line.faint(0.45), width);
    for (row, col) in POSITION_MARKS {
        for (side, up) in [(-1, -1.0), (-1, 1.0), (1, -1.0), (1, 1.0)] {
            if (0..9).contains(&(col + side)) {
                let (across, down) = (xy(f64::from(side) * cell, 0.0), xy(0.0, up * cell));
                let corner = spot(row, col) + (across + down) * 0.07;
                thin.line(corner + across * 0.15, corner).to(corner + down * 0.15);
            }
        }
    }
    scene.stroke(&mut thin, Ink::Line.faint(0.22), width);
    let (left, right) = (spot(0, 0) + xy(-0.09, 0.09) * cell, spot(0, 8) + xy(0.09, 0.09) * cell);
    let top = xy(0.0, -4.89 * cell);
    scene.stroke(
        Path::new().line(left + top, left).to(right).to(right + top),
        Ink::Line.faint(0.6),
        width * 2.2,
    );
    for (name, col) in [('楚', 1.6), ('河', 2.4), ('汉', 5.6), ('界', 6.4)] {
        scene.text(&name, spot(4, 0) + xy(col, -0.57) * cell, cell * 0.21, Ink::Line.faint(0.4));
    }
}

/// Row and column numbers. On a board that overflows, they stay at the viewport's edge.
/// `room` is the distance from a place to the nearest mark that a number must keep clear of.
pub fn axes(scene: &mut Scene, stage: &Stage, room: impl Fn(Xy) -> f64) {
    let (rows, cols) = stage.visible_points();
    let size = (stage.cell * 0.17).clamp(7.5, 15.0);
    let margin = stage.cell * 0.5 + stage.subject.rim();
    // The columns' numbers leave room for the cross of a jump off the bottom, and larger ones keep off the frame.
    let below = AXIS * 0.5 - (size - 7.5) * 1.4;
    let beside = stage.point_spot(Point::new(0, 0)) + xy(-margin - AXIS * 0.4, margin + below);
    let (x, y) = (beside.x.max(AXIS * 0.6), beside.y.min(stage.size.y - AXIS * 0.5));
    if x > beside.x + 1.0 {
        scene.fill(Path::new().rect(xy(0.0, 0.0), xy(AXIS * 1.2, stage.size.y)), Ink::Wood.faint(0.92));
    }
    if y < beside.y - 1.0 {
        scene.fill(
            Path::new().rect(xy(0.0, stage.size.y - AXIS), xy(stage.size.x, AXIS)),
            Ink::Wood.faint(0.92),
        );
    }
    let stride = label_stride(stage.cell, size * 2.2) as i32;
    for row in rows.filter(|row| row % stride == 0) {
        let at = xy(x, stage.point_spot(Point::new(row, 0)).y);
        if at.y < y - size * 0.9 && at.y > size * 0.5 && room(at) > size * 0.6 {
            scene.fitted(&row.to_string(), at, size, AXIS * 0.9, Ink::Line.solid());
        }
    }
    let stride = label_stride(stage.cell, size * if cols.end > 100 { 3.4 } else { 2.4 }) as i32;
    for col in cols.filter(|col| col % stride == 0) {
        let at = xy(stage.point_spot(Point::new(0, col)).x, y);
        if at.x > x + size * 0.9 && at.x < stage.size.x - size && room(at) > size * 0.6 {
            scene.text(&col, at, size, Ink::Line.solid());
        }
    }
}
