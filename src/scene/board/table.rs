//! The table of ways: a cell with a number for each point up close, a heat map from afar.

use super::BoardPainter;
use crate::knight::{Board, Point, Solver};
use crate::scene::stage::AXIS;
use crate::scene::{Ink, Paint, Path, Stage, Xy, glyphs, xy};

/// The smallest cell in which a count can be read.
const LABELLED_CELL: f64 = 19.0;
/// How far a cell's tile reaches from its point, in cells.
const HALF: f64 = 0.46;

impl<'a> BoardPainter<'a> {
    /// The table in its first `filled` columns, the last of them `t` of the way in.
    pub fn table(
        stage: &'a Stage,
        solver: &Solver,
        filled: i32,
        t: f64,
        label: &dyn Fn(Point) -> String,
    ) -> Self {
        let board = solver.board();
        let busiest =
            (0..board.rows()).flat_map(|row| [0, 1].map(|back| Point::new(row, board.to().col - back)));
        let most = busiest.filter_map(|point| solver.magnitude_to(point)).fold(0.5, f64::max);
        let heat = |point: Point| {
            let digits = solver.magnitude_to(point).filter(|_| point.col < filled);
            digits.map_or(0.0, |digits| (digits / most).clamp(0.01, 1.0))
        };
        let mut painter = BoardPainter::bare(stage, board);
        let Some(points) = painter.points_in_view().filter(|_| stage.cell >= LABELLED_CELL) else {
            let mut painter = BoardPainter::new(stage, board);
            painter.heat_map(&heat);
            return painter;
        };
        for point in points.into_iter().filter(|point| !board.is_blocked(*point)) {
            let shown = if point.col == filled - 1 { t } else { f64::from(u8::from(point.col < filled)) };
            painter.cell(point, if point.col > board.to().col { 0.0 } else { shown }, heat(point), label);
        }
        painter.blocked(board);
        if board.to().col >= filled {
            painter.target(board.to());
        }
        painter
    }

    /// A table of any numbers.
    pub fn numbers(stage: &'a Stage, board: &Board, numbers: impl Iterator<Item = (Point, String)>) -> Self {
        let mut painter = BoardPainter::bare(stage, board);
        for (point, number) in numbers {
            painter.cell(point, 1.0, if number == "0" { 0.0 } else { 0.3 }, &|_| number.clone());
        }
        painter
    }

    /// One cell, whose number is `shown` from 0 to 1.
    fn cell(&mut self, point: Point, shown: f64, heat: f64, label: &dyn Fn(Point) -> String) {
        let (at, cell, size) = (self.stage.point_spot(point), self.stage.cell, self.stage.size);
        // A number that an edge or the axes cut would read as another, and a tile with no number as one not filled yet.
        let margin = cell * 0.38;
        let is_cut = at.x < margin + 1.2 * AXIS
            || at.y > size.y - AXIS - margin
            || at.x > size.x - margin
            || at.y < margin;
        if is_cut && self.stage.overflows() != (false, false) {
            return;
        }
        let paper = if heat == 0.0 { 0.35 } else { 0.35 + 0.65 * shown };
        self.scene.fill(Path::new().tile(at, cell * HALF), Ink::Paper.faint(paper));
        if shown == 0.0 {
            return;
        }
        if heat == 0.0 {
            return self.scene.text(&0, at, cell * 0.2, Ink::Line.faint(0.6 * shown));
        }
        self.scene.fill(Path::new().tile(at, cell * HALF), Ink::Accent.faint(0.3 * heat * shown));
        let (label, paint) = (label(point), Ink::Line.faint(shown));
        match label.split_once('e') {
            Some((digits, power)) => {
                self.scene.text(&digits, at - xy(0.0, cell * 0.17), cell * 0.22, paint);
                self.power_of_ten(power, at + xy(0.0, cell * 0.19), paint);
            }
            None => self.scene.fitted(&label, at, cell * 0.28, cell * 0.76, paint),
        }
    }

    /// Writes ×10 with a raised power, as a pupil does.
    fn power_of_ten(&mut self, power: &str, at: Xy, paint: Paint) {
        const RAISED: f64 = 0.7;
        let widths = [0.9, glyphs::width("10") + 0.15, RAISED * glyphs::width(power)];
        let whole: f64 = widths.iter().sum();
        let size = self.stage.cell * (0.76 / whole).min(0.19);
        let spot = |across: f64, down: f64| at + xy(across - whole / 2.0, down) * size;
        let mut sign = Path::new();
        sign.line(spot(0.0, -0.25), spot(0.6, 0.35)).line(spot(0.0, 0.35), spot(0.6, -0.25));
        self.scene.stroke(&mut sign, paint, size * 0.12);
        self.scene.text(&10, spot(widths[0] + glyphs::width("10") / 2.0, 0.0), size, paint);
        self.scene.text(&power, spot(whole - widths[2] / 2.0, -0.4), RAISED * size, paint);
    }

    /// A cell that is being asked for.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn entry(&mut self, point: Point, text: &str, ink: Ink) {
        let (at, cell) = (self.stage.point_spot(point), self.stage.cell);
        self.scene.fill(Path::new().tile(at, cell * HALF), Ink::Paper.solid());
        self.scene.stroke(Path::new().tile(at, cell * HALF), ink.solid(), self.line_width());
        self.scene.fitted(text, at, cell * 0.34, cell * 0.68, ink.solid());
    }

    /// Outlines a cell and those that it is the sum of, with an arrow from the edge of each.
    pub fn sum(&mut self, sources: impl Iterator<Item = Point>, point: Point) {
        let width = self.line_width();
        let outline = |painter: &mut Self, point, width| {
            let (at, half) = (painter.stage.point_spot(point), painter.radius(HALF));
            painter.scene.stroke(Path::new().tile(at, half), Ink::Good.solid(), width);
        };
        for source in sources {
            outline(self, source, width * 0.5);
            self.arrow_of_width(source, point, 0.52, width * 0.6, Ink::Good, false);
        }
        outline(self, point, width);
    }
}
