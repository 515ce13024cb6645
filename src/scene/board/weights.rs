//! Numbers spread over a whole board: as weighted jumps up close, as a heat map from afar.

use super::BoardPainter;
use crate::knight::{Point, Solver};
use crate::scene::{Ink, Path, xy};

/// The most points in view that are drawn one by one.
const MAX_POINTS: usize = 1200;
/// The smallest cell in which jumps can be told apart.
const JUMP_CELL: f64 = 12.0;
/// The shades of a heat map.
const LEVELS: usize = 14;
/// The least side of a heat map's block, in pixels.
const BLOCK: f64 = 3.5;

impl BoardPainter<'_> {
    pub(super) fn points_in_view(&self) -> Option<Vec<Point>> {
        let (rows, cols) = self.stage.visible_points();
        let all = cols.clone().flat_map(|col| rows.clone().map(move |row| Point::new(row, col)));
        (rows.len() * cols.len() <= MAX_POINTS).then(|| all.collect())
    }

    /// Shades blocks of points by `heat`, from 0 for none to 1. Equal neighbours are joined.
    pub(super) fn heat_map(&mut self, heat: &dyn Fn(Point) -> f64) {
        let ((rows, cols), cell) = (self.stage.visible_points(), self.stage.cell);
        let block = (BLOCK / cell).ceil() as i32;
        // Whole pixels, so that no seam shows between blocks.
        let corner = |row: i32, col: i32| {
            let at = self.stage.point_spot(Point::new(row.min(rows.end), col.min(cols.end)))
                + xy(-0.5, 0.5) * cell;
            xy(at.x.round(), at.y.round())
        };
        let mut levels = vec![Path::new(); LEVELS + 1];
        for col in cols.clone().step_by(block as usize) {
            let level = |row| {
                let samples =
                    [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().take(if block > 1 { 4 } else { 1 });
                let most =
                    samples.map(|(up, right)| heat(Point::new(row + up, col + right))).fold(0.0, f64::max);
                ((most * LEVELS as f64).ceil() as usize).min(LEVELS)
            };
            let (mut start, mut current) = (rows.start, 0);
            for row in (rows.start..rows.end + block).step_by(block as usize) {
                let next = if row < rows.end { level(row) } else { 0 };
                if next != current {
                    levels[current].rect(corner(start, col), corner(row, col + block) - corner(start, col));
                    (start, current) = (row, next);
                }
            }
        }
        for (level, path) in levels.iter_mut().enumerate().skip(1) {
            self.scene.fill(path, Ink::Accent.faint(0.06 + 0.8 * level as f64 / LEVELS as f64));
        }
    }

    /// Every route at once: each jump is as heavy as the routes that use it.
    pub fn all_routes(&mut self, solver: &Solver) {
        let Some(points) = self.points_in_view().filter(|_| self.stage.cell >= JUMP_CELL) else {
            return self.heat_map(&|point| (solver.share(point, point) * 4.0).sqrt().sqrt());
        };
        let from_each = |from| solver.board().next(from).map(move |to| (from, to, solver.share(from, to)));
        let jumps: Vec<_> =
            points.into_iter().flat_map(from_each).filter(|(_, _, share)| *share > 0.0).collect();
        let heaviest = jumps.iter().map(|(_, _, share)| *share).fold(0.0, f64::max);
        for (from, to, share) in jumps {
            let (weight, mut line) = (share / heaviest, Path::new());
            line.line(self.stage.point_spot(from), self.stage.point_spot(to));
            let paint = Ink::Accent.faint(0.3 + 0.5 * weight.sqrt());
            self.scene.stroke(&mut line, paint, (self.stage.cell * (0.015 + 0.17 * weight)).max(0.7));
        }
    }
}
