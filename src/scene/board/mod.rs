//! Draws a board, and the knight's marks on it.

mod grid;
mod table;
mod weights;

use super::{Ink, Paint, Path, Scene, Stage, Xy, ease, xy};
use crate::knight::{Board, Jump, Point};
use std::f64::consts::SQRT_2;

/// Below this cell size, arrowheads and labels would be specks.
const DETAIL_CELL: f64 = 15.0;

pub struct BoardPainter<'a> {
    scene: Scene,
    stage: &'a Stage,
    target: Point,
    /// Where stray jumps end, which may be among the row and column numbers.
    strays: Vec<Xy>,
}

/// Where the knight is, `t` of the way along a path, and how high in its jump.
pub fn travelling(stage: &Stage, path: &[Point], t: f64) -> Option<(Xy, f64)> {
    let along = t * path.len().checked_sub(1)? as f64;
    let (index, share) = (along as usize, along.fract());
    let (from, to) = (path.get(index)?, path.get(index + 1).or(path.last())?);
    Some((stage.point_spot(*from).mix(stage.point_spot(*to), ease(share)), 4.0 * share * (1.0 - share)))
}

impl<'a> BoardPainter<'a> {
    /// Wood alone.
    fn bare(stage: &'a Stage, board: &Board) -> Self {
        BoardPainter { scene: Scene::wood(stage.size), stage, target: board.to(), strays: Vec::new() }
    }

    /// The board with its blocked points, start and target.
    pub fn new(stage: &'a Stage, board: &Board) -> Self {
        let mut painter = BoardPainter::bare(stage, board);
        grid::lines(&mut painter.scene, stage);
        painter.blocked(board);
        painter.scene.fill(
            Path::new().circle(stage.point_spot(board.from()), painter.radius(0.14)),
            Ink::Accent.solid(),
        );
        painter.target(board.to());
        painter
    }

    /// The target's bullseye.
    pub fn target(&mut self, point: Point) {
        let (at, radius) = (self.stage.point_spot(point), self.radius(0.26));
        self.scene.fill(Path::new().circle(at, radius), Ink::Paper.solid());
        self.scene.stroke(Path::new().circle(at, radius), Ink::Good.solid(), radius * 0.24);
        self.scene.fill(Path::new().circle(at, radius * 0.45), Ink::Good.solid());
    }

    /// The picture, with row and column numbers on top, but for those whose place a stray jump's cross takes.
    pub fn finish(mut self) -> Scene {
        let radius = self.radius(0.16);
        let room = |at: Xy| {
            self.strays.iter().map(|stray| (*stray - at).length() - radius * SQRT_2).fold(f64::MAX, f64::min)
        };
        grid::axes(&mut self.scene, self.stage, room);
        self.strays.iter().for_each(|at| self.scene.cross(*at, radius));
        self.scene
    }

    /// A size in cells, kept visible on a board seen from afar.
    fn radius(&self, cells: f64) -> f64 {
        self.stage.cell.max(22.0) * cells
    }

    fn line_width(&self) -> f64 {
        (self.stage.cell * 0.065).max(1.8)
    }

    /// Whether any of a jump from `point` can be in view.
    fn shows(&self, point: Point) -> bool {
        self.shows_within(point, 3.0)
    }

    fn shows_within(&self, point: Point, cells: f64) -> bool {
        let (at, margin) = (self.stage.point_spot(point), cells * self.stage.cell);
        at.x > -margin
            && at.y > -margin
            && at.x < self.stage.size.x + margin
            && at.y < self.stage.size.y + margin
    }

    fn blocked(&mut self, board: &Board) {
        let ((rows, cols), cell) = (self.stage.visible_points(), self.stage.cell);
        // From afar, points that share a few pixels are drawn once.
        let (mut specks, block, mut last) = (Path::new(), (3.0 / cell).ceil() as i32, None);
        for col in cols {
            for &row in board.blocked_rows(col).iter().filter(|row| rows.contains(row)) {
                let at = self.stage.point_spot(Point::new(row, col));
                if cell >= DETAIL_CELL {
                    self.scene.fill(
                        Path::new().circle(at + xy(0.02, 0.04) * cell, cell * 0.32),
                        Ink::Shadow.faint(0.35),
                    );
                    self.scene.ball(at, cell * 0.31, Ink::Black);
                } else if last.replace((row / block, col / block)) != Some((row / block, col / block)) {
                    let side = (cell * 0.7).max(3.0);
                    specks.rect(at - xy(side, side) * 0.5, xy(side, side));
                }
            }
        }
        self.scene.fill(&mut specks, Ink::Black.solid());
    }

    /// An arrow that stops `clearance` cells short of each point's centre.
    pub fn arrow(&mut self, from: Point, to: Point, clearance: f64, ink: Ink, dashed: bool) {
        self.arrow_of_width(
            from,
            to,
            clearance,
            self.line_width() * if dashed { 0.7 } else { 1.0 },
            ink,
            dashed,
        );
    }

    fn arrow_of_width(&mut self, from: Point, to: Point, clearance: f64, width: f64, ink: Ink, dashed: bool) {
        let (from, to) = (self.stage.point_spot(from), self.stage.point_spot(to));
        let gap = clearance * self.stage.cell;
        let (tip, head) = (to.toward(from, gap), (width * 3.8).min(self.stage.cell * 0.6));
        let mut shaft = Path::new();
        shaft.line(from.toward(to, gap), tip.toward(from, head * 0.8));
        self.scene.dashes(&mut shaft, ink.solid(), width, if dashed { width * 2.2 } else { 0.0 });
        self.scene.fill(Path::new().arrowhead(from, tip, head), ink.solid());
    }

    /// Paths as plain lines.
    pub fn lines(&mut self, path: &[Point], paint: Paint) {
        let mut line = Path::new();
        for jump in path.windows(2).filter(|jump| self.shows(jump[0])) {
            line.line(self.stage.point_spot(jump[0]), self.stage.point_spot(jump[1]));
        }
        self.scene.stroke(&mut line, paint, self.line_width());
    }

    /// The jumps of a path as numbered arrows, as far as `t` of the way along it.
    pub fn route(&mut self, path: &[Point], t: f64, ink: Ink) {
        let made = &path[..path.len().min((t * path.len().saturating_sub(1) as f64) as usize + 1)];
        if let (Some(last), Some((knight, _))) =
            (made.last(), travelling(self.stage, path, t).filter(|_| t < 1.0))
        {
            self.scene.stroke(
                Path::new().line(self.stage.point_spot(*last), knight),
                ink.solid(),
                self.line_width(),
            );
        }
        if self.stage.cell < DETAIL_CELL {
            return self.lines(made, ink.solid());
        }
        for (number, jump) in (1..).zip(made.windows(2)) {
            if self.shows(jump[0]) {
                let (from, to) = (self.stage.point_spot(jump[0]), self.stage.point_spot(jump[1]));
                self.arrow(jump[0], jump[1], 0.16, ink, false);
                self.scene.fill(Path::new().circle(from, self.stage.cell * 0.09), ink.solid());
                let radius = (self.stage.cell * 0.19).max(7.5).min(self.stage.cell * 0.36);
                self.scene.badge(&number.to_string(), from.mix(to, 0.46), radius, ink);
            }
        }
    }

    /// The 马 piece, `t` of the way along a path.
    pub fn knight(&mut self, path: &[Point], t: f64) {
        let Some((ground, height)) = travelling(self.stage, path, t) else { return };
        let radius = self.radius(0.41) * (1.0 + 0.14 * height);
        let at = ground - xy(0.0, 0.25 * height * self.stage.cell);
        self.scene.fill(
            Path::new().circle(ground + xy(0.06, 0.12) * radius, radius * 1.03),
            Ink::Shadow.faint(0.4 - 0.2 * height),
        );
        self.scene.ball(at, radius, Ink::Piece);
        self.scene.stroke(Path::new().circle(at, radius * 0.82), Ink::Mark.solid(), radius * 0.055);
        self.scene.text(&'马', at, radius * 0.88, Ink::Mark.solid());
    }

    /// The stub of a jump that cannot be made.
    pub fn refused(&mut self, from: Point, jump: Jump) {
        let (from, to) = (self.stage.point_spot(from), self.stage.point_spot(from.after(jump)));
        let (end, width) = (from.toward(to, self.radius(0.68)), self.line_width() * 0.7);
        self.scene.stroke(Path::new().line(from, end), Ink::Bad.solid(), width);
        self.scene.cross(end, self.radius(0.085).max(3.0));
    }

    /// A jump to a wrong point, which is pulled into view where it lies far off the board.
    pub fn stray(&mut self, from: Option<Point>, to: Point) {
        let (at, inset) = (self.stage.point_spot(to), self.radius(0.2));
        let at = xy(
            at.x.max(inset).min(self.stage.size.x - inset),
            at.y.max(inset).min(self.stage.size.y - inset),
        );
        if let Some(from) = from {
            let width = self.line_width();
            self.scene.dashes(
                Path::new().line(self.stage.point_spot(from), at),
                Ink::Bad.solid(),
                width,
                width * 2.2,
            );
        }
        self.strays.push(at);
    }

    /// A cross on a point.
    pub fn cross(&mut self, point: Point) {
        self.scene.cross(self.stage.point_spot(point), self.radius(0.15));
    }

    /// A ring round a point, wider than the knight.
    pub fn ring(&mut self, point: Point, ink: Ink) {
        self.scene.stroke(
            Path::new().circle(self.stage.point_spot(point), self.radius(0.47)),
            ink.solid(),
            self.line_width(),
        );
    }

    /// A jump that may be made, with its direction's number in a square, as the compass has it. Steps are round.
    pub fn direction(&mut self, from: Point, jump: Jump, ink: Ink) {
        let (at, half) = (self.stage.point_spot(from.after(jump)), self.radius(0.19).max(7.0));
        self.arrow(from, from.after(jump), 0.3, ink, true);
        // The square would hide the bullseye.
        if from.after(jump) == self.target {
            self.ring(self.target, Ink::Good);
        }
        self.scene.fill(Path::new().tile(at, half), ink.solid());
        self.scene.text(&jump.number(), at, half * 1.1, Ink::Paper.solid());
    }

    /// A jump that may be made, with its routes in a cell, as the table of ways has its counts.
    pub fn routes_through(&mut self, from: Point, to: Point, count: &str, ink: Ink) {
        let (at, half) = (self.stage.point_spot(to), self.radius(0.32));
        self.arrow(from, to, 0.42, ink, true);
        self.scene.fill(Path::new().tile(at, half), Ink::Paper.solid());
        self.scene.fitted(count, at, half * 0.9, half * 1.6, ink.solid());
    }

    /// A point that the knight may jump to, with a label.
    pub fn choice(&mut self, from: Point, to: Point, label: &str, ink: Ink) {
        self.arrow(from, to, 0.36, ink, true);
        self.scene.badge(label, self.stage.point_spot(to), self.radius(0.32), ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Options;
    use crate::knight::Knight;
    use crate::scene::{Camera, Shape, Subject};

    #[test]
    fn a_stray_jump_covers_no_number() {
        let board = Knight::new(&Options::default()).unwrap().board().clone();
        for width in [330.0, 700.0] {
            let subject = Subject::Board { rows: 5, cols: 9, close: false };
            let stage = Camera::default().stage(subject, subject.natural_size(width));
            let numbers = |stray: Option<Point>| {
                let mut painter = BoardPainter::new(&stage, &board);
                stray.into_iter().for_each(|point| painter.stray(None, point));
                let is_number = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text.is_ascii());
                painter.finish().shapes.into_iter().filter(is_number).collect::<Vec<_>>()
            };
            let all = numbers(None);
            assert_eq!(all.len(), 5 + 9);
            assert_eq!(numbers(Some(Point::new(2, 3))), all);
            for (point, covered) in [(Point::new(-2, 3), 5 + 3), (Point::new(1, -2), 1)] {
                assert_eq!(numbers(Some(point)), [&all[..covered], &all[covered + 1..]].concat());
            }
        }
    }
}
