//! Draws a row of stones, and the marks on it.

use super::stage::label_stride;
use super::{Ink, Path, Scene, Shape, Stage, Xy, ease, glyphs, xy};
use crate::stones::{Call, Cell, Move};
use std::ops::Range;

/// A stone's radius, in cells.
const RADIUS: f64 = 0.45;
/// How far under a row its twin lies, in cells.
const TWIN_DROP: f64 = 1.6;

/// More stones than this are too small to show a shadow.
const MAX_SHADOWED: usize = 90;

pub struct RowPainter<'a> {
    pub scene: Scene,
    stage: &'a Stage,
    /// Which of the scene's shapes are the cells' numbers.
    numbers: Range<usize>,
    /// And which are the bracket's label, which is drawn before them.
    label: Range<usize>,
}

/// Neighbouring cells on one line.
struct Run {
    /// The first cell's centre.
    at: Xy,
    /// The distance from there to the last's.
    length: f64,
}

/// The four points of the curve that carries a stone between two places.
fn arc(stage: &Stage, from: Xy, to: Xy) -> [Xy; 4] {
    let room = from.y.min(to.y) - stage.origin.y.min(0.0) - 0.6 * stage.cell;
    let lift = xy(
        0.0,
        (stage.cell * 1.1 + (to.x - from.x).abs() * 0.12).min(room.max(stage.cell)).min(stage.cell * 2.4)
            * -1.3,
    );
    [from, from.mix(to, 0.12) + lift, from.mix(to, 0.88) + lift, to]
}

/// Where stone `offset` of a move is, `t` of the way through it.
pub fn flying_spot(stage: &Stage, flight: Move, offset: usize, t: f64) -> Xy {
    let [a, b, c, d] = arc(stage, stage.cell_spot(flight.from + offset), stage.cell_spot(flight.to + offset));
    let t = ease(t);
    let (ab, bc, cd) = (a.mix(b, t), b.mix(c, t), c.mix(d, t));
    ab.mix(bc, t).mix(bc.mix(cd, t), t)
}

/// One cell: a stone, or the ring of an empty place.
pub fn draw_cell(scene: &mut Scene, cell: Cell, at: Xy, size: f64) {
    match cell {
        Cell::Gap => {
            scene.dashes(Path::new().circle(at, size * 0.33), Ink::Line.faint(0.5), 1.2, size * 0.115)
        }
        Cell::White => scene.ball(at, size * RADIUS, Ink::White),
        Cell::Black => scene.ball(at, size * RADIUS, Ink::Black),
    }
}

impl<'a> RowPainter<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        RowPainter { scene: Scene::wood(stage.size), stage, numbers: 0..0, label: 0..0 }
    }

    /// The numbers of a row of `len` cells.
    fn numbers(&mut self, len: usize) {
        let (size, visible) = ((self.stage.cell * 0.25).clamp(7.0, 15.0), self.stage.visible_cells());
        let digits = visible.end.ilog10() as usize + 1;
        let widest = glyphs::width(&"0".repeat(digits)) * size;
        // Long numbers that stood shoulder to shoulder would read as one.
        let stride = label_stride(self.stage.cell, if digits > 3 { 4.0 * widest } else { widest + 4.0 });
        let first = self.scene.shapes.len();
        for number in visible.filter(|number| number % stride == 0 && *number <= len) {
            let at = self.stage.cell_spot(number) + xy(0.0, self.stage.cell * 0.64 + size * 0.6);
            self.scene.text(&number, at, size, Ink::Line.faint(0.85));
        }
        self.numbers = first..self.scene.shapes.len();
    }

    /// Puts the numbers, each on a patch of wood, and the bracket's label on top of all else.
    fn raise_numbers(&mut self) {
        let numbers: Vec<Shape> = self.scene.shapes.drain(std::mem::take(&mut self.numbers)).collect();
        let label: Vec<Shape> = self.scene.shapes.drain(std::mem::take(&mut self.label)).collect();
        for number in numbers {
            if let Shape::Text { text, at, size, .. } = &number {
                let patch = xy(glyphs::width(text) * size + 5.0, size + 4.0);
                self.scene.fill(Path::new().rect(*at - patch * 0.5, patch), Ink::Wood.solid());
            }
            self.scene.shapes.push(number);
        }
        self.scene.shapes.extend(label);
    }

    /// The visible parts of some cells, one per line.
    fn runs(&self, cells: Range<usize>) -> Vec<Run> {
        let (visible, per_line) = (self.stage.visible_cells(), self.stage.per_line());
        let (mut first, end, mut runs) =
            (cells.start.max(visible.start), cells.end.min(visible.end), Vec::new());
        while first < end {
            let next = end.min(first.next_multiple_of(per_line) + 1);
            runs.push(Run {
                at: self.stage.cell_spot(first),
                length: (next - first - 1) as f64 * self.stage.cell,
            });
            first = next;
        }
        runs
    }

    fn capsules(&self, cells: Range<usize>, drop: f64, radius: f64) -> Path {
        let mut path = Path::new();
        for Run { at, length } in self.runs(cells) {
            path.capsule(at + xy(0.0, drop * self.stage.cell), length, radius * self.stage.cell);
        }
        path
    }

    /// Cells in their groove, `drop` cells under the row's line, but for those that are `lifted`.
    fn cells(&mut self, cells: &[Cell], drop: f64, lifted: Range<usize>) {
        let size = self.stage.cell;
        self.scene.fill(&mut self.capsules(1..cells.len() + 1, drop, 0.56), Ink::Grain.faint(0.2));
        let visible = self.stage.visible_cells().filter_map(|number| {
            let cell = if lifted.contains(&number) { Cell::Gap } else { *cells.get(number - 1)? };
            Some((cell, self.stage.cell_spot(number) + xy(0.0, drop * size)))
        });
        let visible: Vec<_> = visible.collect();
        let shadowed = visible.len() <= MAX_SHADOWED;
        for (_, at) in visible.iter().filter(|(cell, _)| *cell != Cell::Gap && shadowed) {
            self.scene.fill(
                Path::new().circle(*at + xy(0.025, 0.05) * size, size * (RADIUS + 0.015)),
                Ink::Shadow.faint(0.35),
            );
        }
        visible.into_iter().for_each(|(cell, at)| draw_cell(&mut self.scene, cell, at, size));
    }

    /// The row. While `t` is below 1, the stones of `last` have not landed.
    pub fn row(&mut self, cells: &[Cell], last: Option<Move>, t: f64) {
        self.cells(cells, 0.0, last.filter(|_| t < 1.0).map_or(0..0, |last| last.to..last.to + last.stones));
        self.numbers(cells.len());
    }

    /// A row of `len` cells as a program holds it, with a character in place of each that is neither stone nor gap.
    pub fn loose_row(&mut self, len: usize, cells: &[Result<Cell, char>]) {
        let size = self.stage.cell;
        self.scene.fill(&mut self.capsules(1..len + 1, 0.0, 0.56), Ink::Grain.faint(0.2));
        for number in self.stage.visible_cells() {
            let at = self.stage.cell_spot(number);
            match cells.get(number - 1) {
                Some(Ok(cell)) => draw_cell(&mut self.scene, *cell, at, size),
                Some(Err(' ')) | None => {}
                Some(Err(other)) => self.scene.text(other, at, size * 0.45, Ink::Bad.solid()),
            }
        }
        self.numbers(len);
    }

    pub fn second_row(&mut self, cells: &[Cell]) {
        self.cells(cells, TWIN_DROP, 0..0);
    }

    /// A second row under the first, crossed out, with a ring on each cell that differs.
    pub fn twin(&mut self, cells: &[Cell], above: &[Cell]) {
        self.second_row(cells);
        for number in
            self.stage.visible_cells().filter(|number| cells.get(number - 1) != above.get(number - 1))
        {
            let at = self.stage.cell_spot(number) + xy(0.0, TWIN_DROP * self.stage.cell);
            self.scene.stroke(
                Path::new().circle(at, self.stage.cell * 0.5),
                Ink::Bad.solid(),
                self.line_width(),
            );
        }
        let end =
            self.stage.cell_spot(cells.len().max(above.len())) + xy(0.5, TWIN_DROP - 0.5) * self.stage.cell;
        self.scene.cross(end, (self.stage.cell * 0.14).max(3.5));
    }

    fn line_width(&self) -> f64 {
        (self.stage.cell * 0.06).max(1.6)
    }

    /// Brackets the part that a call solves. It comes before the row.
    pub fn bracket(&mut self, call: Call) {
        let (cell, runs) = (self.stage.cell, self.runs(call.first..call.last + 1));
        let (label, size) = (format!("n={}", call.n), (cell * 0.26).clamp(7.5, 16.0));
        let mut bracket = Path::new();
        for (index, Run { at, length }) in runs.iter().enumerate() {
            let left = *at + xy(-0.42 * cell, 0.64 * cell + 2.5 * size);
            let (right, tick) = (left + xy(length + 0.84 * cell, 0.0), xy(0.0, -0.16 * cell));
            let hole = xy(glyphs::width(&label) * size / 2.0 + 7.0, 0.0);
            if index == runs.len() / 2 - usize::from(runs.len() == 2 && runs[1].length <= 2.0 * hole.x)
                && *length > 2.0 * hole.x
            {
                let middle = left.mix(right, 0.5);
                bracket.line(left, middle - hole).line(middle + hole, right);
                let (pill, first) = (hole.x - size * 0.8, self.scene.shapes.len());
                self.scene.fill(
                    Path::new().capsule(middle - xy(pill, 0.0), 2.0 * pill, size * 0.85),
                    Ink::Accent.solid(),
                );
                self.scene.text(&label, middle, size, Ink::Paper.solid());
                self.label = first..self.scene.shapes.len();
            } else {
                bracket.line(left, right);
            }
            for (end, number, offset) in [(left, call.first, 0.0), (right, call.last, *length)] {
                if (self.stage.cell_spot(number) - *at - xy(offset, 0.0)).length() < 1.0 {
                    bracket.line(end, end + tick);
                }
            }
        }
        self.scene.stroke(&mut bracket, Ink::Accent.solid(), self.line_width() * 0.8);
    }

    /// A ring round `count` cells from `first`.
    pub fn ring(&mut self, first: usize, count: usize, ink: Ink, dashed: bool) {
        let (width, mut ring) =
            (self.line_width(), self.capsules(first..first.saturating_add(count), 0.0, 0.53));
        self.scene.dashes(&mut ring, ink.solid(), width, if dashed { width * 2.4 } else { 0.0 });
    }

    /// The arrow of a move, crossed out where its ink is [`Ink::Bad`].
    pub fn arrow(&mut self, shown: Move, ink: Ink) {
        let cell = self.stage.cell;
        let above =
            |first| self.stage.cell_spot(first) + xy(if shown.stones == 2 { 0.5 } else { 0.0 }, -0.62) * cell;
        let (from, to) = (above(shown.from), above(shown.to));
        // On a wrapped row the far end may be miles off, and dashes cost by the length.
        let from = to.toward(from, (from - to).length().min(2.0 * self.stage.size.length()));
        let [a, b, c, d] = arc(self.stage, from, to);
        let (b, c) = (b.mix(a.mix(d, 0.12), 0.2), c.mix(a.mix(d, 0.88), 0.2));
        let (width, head) = (self.line_width(), (cell * 0.28).max(8.0));
        self.scene.dashes(
            Path::new().start(a).curve(b, c, d.toward(c, head * 0.7)),
            ink.solid(),
            width,
            width * 2.4,
        );
        self.scene.fill(Path::new().arrowhead(c, d, head), ink.solid());
        if shown.from.max(shown.to) > self.stage.per_line() {
            self.raise_numbers();
        }
        if ink == Ink::Bad {
            self.scene.cross(a.mix(d, 0.5).mix(b.mix(c, 0.5), 0.75), (cell * 0.18).max(5.0));
        }
    }

    /// A move `t` of the way through: its stones in the air, or once they have landed, its arrow.
    pub fn flight(&mut self, cells: &[Cell], last: Move, t: f64, ink: Ink) {
        if t >= 1.0 {
            self.ring(last.to, last.stones, ink, false);
            return self.arrow(last, ink);
        }
        for offset in 0..last.stones {
            let at = flying_spot(self.stage, last, offset, t);
            self.airborne(cells[last.to - 1 + offset], at, 4.0 * t * (1.0 - t));
        }
    }

    /// The row with the pair at `from` in the hand, its left stone at `at`, and a ring round the gap.
    pub fn dragged(&mut self, cells: &[Cell], from: usize, at: Xy, gap: usize) {
        self.cells(cells, 0.0, from..from + 2);
        self.numbers(cells.len());
        self.ring(gap, 2, Ink::Good, false);
        for offset in 0..2 {
            self.airborne(cells[from - 1 + offset], at + xy(offset as f64 * self.stage.cell, 0.0), 0.6);
        }
    }

    /// A stone at a `height` from 0 to 1.
    fn airborne(&mut self, cell: Cell, at: Xy, height: f64) {
        let size = self.stage.cell * (1.0 + 0.1 * height);
        let shadow = at + xy(0.03 + 0.1 * height, 0.05 + 0.22 * height) * size;
        self.scene.fill(Path::new().circle(shadow, size * RADIUS), Ink::Shadow.faint(0.35 - 0.17 * height));
        draw_cell(&mut self.scene, cell, at, size);
    }

    /// A dot over the middle of each pair that may move.
    pub fn dots(&mut self, may_move: &dyn Fn(usize) -> bool) {
        let mut dots = Path::new();
        for from in self.stage.visible_cells().filter(|from| may_move(*from)) {
            dots.circle(
                self.stage.cell_spot(from) + xy(0.5, -0.62) * self.stage.cell,
                self.line_width() * 1.5,
            );
        }
        self.scene.fill(&mut dots, Ink::Good.solid());
    }
}
