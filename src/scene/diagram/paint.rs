//! Paints a diagram.

use super::{Diagram, Line, Number, Overview, Piece};
use crate::knight::Point;
use crate::scene::stage::{AXIS, label_stride};
use crate::scene::{Ink, Paint, Path, Scene, Stage, Subject, Xy, ease, glyphs, xy};

/// How far a cell reaches from its middle, in cells.
const HALF: f64 = 0.47;
/// The smallest cell in which a number can be read.
const LABELLED_CELL: f64 = 15.0;
/// The most characters of a number that stay on one line.
const ONE_LINE: usize = 6;

/// The strokes of 卒, within a circle of radius 1.
const PAWN: [&[Xy]; 8] = [
    &[xy(-0.03, -0.58), xy(0.04, -0.45)],
    &[xy(-0.44, -0.39), xy(0.44, -0.39)],
    &[xy(-0.2, -0.28), xy(-0.27, -0.08), xy(-0.45, 0.09)],
    &[xy(-0.24, -0.14), xy(-0.08, 0.02)],
    &[xy(0.24, -0.28), xy(0.19, -0.1), xy(0.06, 0.05)],
    &[xy(0.21, -0.14), xy(0.44, 0.07)],
    &[xy(-0.5, 0.26), xy(0.5, 0.26)],
    &[xy(0.0, 0.12), xy(0.0, 0.6)],
];
/// A crown's outline, in the same.
const CROWN: [Xy; 7] = [
    xy(-0.38, 0.38),
    xy(-0.52, -0.3),
    xy(-0.22, -0.02),
    xy(0.0, -0.5),
    xy(0.22, -0.02),
    xy(0.52, -0.3),
    xy(0.38, 0.38),
];

fn through(points: impl IntoIterator<Item = Xy>) -> Path {
    let (mut path, mut points) = (Path::new(), points.into_iter());
    points.next().map(|first| path.start(first));
    points.fold(&mut path, Path::to);
    path
}

/// A long whole number in two lines, the first of which ends in a comma so that they are read as one.
fn lines_of(text: &str) -> Vec<String> {
    let digits = text.trim_start_matches('-');
    if text.len() <= ONE_LINE || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return vec![text.into()];
    }
    let groups = Vec::from_iter(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy));
    let (upper, lower) = groups.split_at(groups.len().div_ceil(2));
    vec![format!("{}{},", &text[..text.len() - digits.len()], upper.join(",")), lower.join(",")]
}

/// The text, unless a character that has no glyph would be dropped from it.
fn drawable(text: &str) -> &str {
    if text.chars().all(|c| glyphs::GLYPHS.iter().any(|(glyph, ..)| *glyph == c)) { text } else { "?" }
}

struct Painter<'a> {
    scene: Scene,
    stage: &'a Stage,
    diagram: &'a Diagram,
    /// The corner and the size of any overview.
    overview: Option<(Xy, Xy)>,
}

impl Diagram {
    pub fn subject(&self) -> Subject {
        Subject::Board {
            rows: self.rows.len() as i32,
            cols: self.cols.len() as i32,
            close: !self.is_chequered,
        }
    }

    fn spot(&self, stage: &Stage, Point { row, col }: Point) -> Xy {
        if self.knights.is_some() {
            return stage.point_spot(Point::new(row, col));
        }
        let (inset, row) = (
            AXIS + stage.subject.rim(),
            if self.is_upward { self.rows.start + self.rows.end - 1 - row } else { row },
        );
        let cells = xy(f64::from(col - self.cols.start) + 0.6, f64::from(row - self.rows.start) + 0.6);
        stage.origin + xy(inset, inset) + cells * stage.cell
    }

    pub fn point_at(&self, stage: &Stage, at: Xy) -> Option<Point> {
        let mut points =
            self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Point::new(row, col)));
        points.find(|point| (self.spot(stage, *point) - at).length() < stage.cell * 0.6)
    }

    /// The place that is kept in view.
    pub fn focus(&self, stage: &Stage) -> Option<Xy> {
        let at = self.spot(stage, self.centre()?);
        Some(if let [from, _] = self.route[..] { at.mix(self.spot(stage, from), 0.5) } else { at })
    }

    /// It is in the corner that is furthest from the point that matters, and thick enough to be seen.
    fn overview_place(&self, stage: &Stage) -> Option<(Xy, Xy)> {
        let (Overview { cols, block, shades, .. }, size) = (self.overview.as_ref()?, stage.size);
        let across = cols.len().div_ceil(*block);
        let down = shades.len() / across;
        let side = (size.x.min(size.y) * 0.3 / across.max(down) as f64).round().max(2.0);
        let (whole, focus) = (
            xy((across as f64 * side).max(12.0), (down as f64 * side).max(12.0)),
            self.focus(stage).unwrap_or_default(),
        );
        let away = |focus: f64, room: f64, own: f64| {
            if focus > room / 2.0 { AXIS + 12.0 } else { (room - own - 10.0).round() }
        };
        Some((xy(away(focus.x, size.x, whole.x), away(focus.y, size.y, whole.y)), whole))
    }

    /// `t` is how far a piece that moves has come, from 0 to 1.
    pub fn paint(&self, stage: &Stage, t: f64) -> Scene {
        if let Some(board) = &self.knights {
            return super::points::paint(self, stage, board);
        }
        let mut painter = Painter {
            scene: Scene::wood(stage.size),
            stage,
            diagram: self,
            overview: self.overview_place(stage),
        };
        painter.cells();
        self.numbers.iter().for_each(|number| painter.shade(number));
        painter.fill(self.marked.iter().copied(), Ink::Accent.faint(0.2));
        self.lines.iter().for_each(|(ends, line)| painter.line(*ends, *line));
        painter.marks();
        painter.order();
        for (index, (point, piece)) in self.pieces.iter().enumerate() {
            let from = self.came_from.filter(|_| index == 0).unwrap_or(*point);
            if let Some(at) = painter.spot(*point) {
                painter.piece(self.spot(stage, from).mix(at, ease(t)), *piece);
            }
        }
        self.numbers.iter().for_each(|number| painter.number(number));
        painter.ring();
        painter.axes();
        self.overview.iter().for_each(|overview| painter.overview(overview));
        painter.scene
    }
}

impl Painter<'_> {
    /// The middle of a cell, if any of that is in view.
    fn spot(&self, point: Point) -> Option<Xy> {
        let (at, Stage { cell, size, .. }) = (self.diagram.spot(self.stage, point), *self.stage);
        let is_in_view = at.x > -cell && at.y > -cell && at.x < size.x + cell && at.y < size.y + cell;
        (is_in_view && self.diagram.contains(point) && !self.is_cut(at)).then_some(at)
    }

    /// Whether an edge, the axes or the overview would cut a cell's number, which would then read as another.
    fn is_cut(&self, at: Xy) -> bool {
        let (margin, size, (is_wider, is_taller)) =
            (self.stage.cell * 0.3, self.stage.size, self.stage.overflows());
        let is_at_edge = |at: f64, side: f64| at < AXIS + margin || at > side - margin;
        let is_covered = self.overview.is_some_and(|(corner, whole)| {
            let (apart, reach) = (at - corner - whole * 0.5, whole * 0.5 + xy(margin + 4.0, margin + 4.0));
            apart.x.abs() < reach.x && apart.y.abs() < reach.y
        });
        let is_cut =
            is_covered || (is_wider && is_at_edge(at.x, size.x)) || (is_taller && is_at_edge(at.y, size.y));
        is_cut && !self.diagram.numbers.is_empty()
    }

    fn line_width(&self) -> f64 {
        (self.stage.cell * 0.06).clamp(1.8, 4.5)
    }

    fn tiles(&self, points: impl IntoIterator<Item = Point>) -> Path {
        let mut tiles = Path::new();
        for at in points.into_iter().filter_map(|point| self.spot(point)) {
            tiles.tile(at, self.stage.cell * HALF);
        }
        tiles
    }

    fn fill(&mut self, points: impl IntoIterator<Item = Point>, paint: Paint) {
        self.scene.fill(&mut self.tiles(points), paint);
    }

    fn cells(&mut self) {
        let Diagram { rows, cols, is_chequered, .. } = self.diagram;
        for row in rows.clone() {
            let all = cols.clone().map(|col| Point::new(row, col));
            let (dark, light): (Vec<_>, Vec<_>) =
                all.partition(|at| *is_chequered && (at.row + at.col) % 2 == 1);
            self.fill(dark, Ink::Paper.faint(0.25));
            self.fill(light, Ink::Paper.faint(0.75));
        }
    }

    fn shade(&mut self, Number { at, shade, is_wrong, .. }: &Number) {
        let paint = if *is_wrong { Ink::Bad.faint(0.2) } else { Ink::Accent.faint(0.16 * f64::from(*shade)) };
        self.fill((paint.alpha > 0.0).then_some(*at), paint);
    }

    /// What lies under the pieces and the numbers.
    fn marks(&mut self) {
        let (diagram, cell, width) = (self.diagram, self.stage.cell, self.line_width());
        self.fill(diagram.target, Ink::Good.faint(0.25));
        self.scene.stroke(&mut self.tiles(diagram.target), Ink::Good.solid(), width * 0.8);
        self.scene.stroke(
            &mut self.tiles(diagram.changed.iter().flatten().copied()),
            Ink::Accent.solid(),
            width,
        );
        for at in Vec::from_iter(diagram.blocked.iter().filter_map(|point| self.spot(*point))) {
            self.scene
                .fill(Path::new().circle(at + xy(0.02, 0.04) * cell, cell * 0.34), Ink::Shadow.faint(0.35));
            self.scene.ball(at, cell * 0.33, Ink::Black);
        }
        for at in Vec::from_iter(diagram.held.iter().filter_map(|point| self.spot(*point))) {
            let (down, up) = (xy(0.16, 0.16) * cell, xy(0.16, -0.16) * cell);
            self.scene.stroke(
                Path::new().line(at - down, at + down).line(at - up, at + up),
                Ink::Line.faint(0.7),
                width,
            );
        }
        let spots =
            |points: &[Point]| Vec::from_iter(points.iter().map(|point| diagram.spot(self.stage, *point)));
        diagram.arrows.iter().for_each(|ends| self.arrow(&spots(ends), Ink::Accent, false));
        self.arrow(&spots(&diagram.missed), Ink::Good, true);
        self.arrow(&spots(&diagram.route), Ink::Accent, false);
        if let Some(pair) = &diagram.clash {
            self.scene.dashes(&mut through(spots(pair)), Ink::Bad.solid(), width, width * 2.2);
        }
        if let Some((from, to)) = diagram.route.last().zip(diagram.stray) {
            let [from, to] = [*from, to].map(|point| diagram.spot(self.stage, point));
            // One that lies far off the board is pulled into view.
            let to = xy(
                to.x.min(self.stage.size.x - 12.0).max(12.0),
                to.y.min(self.stage.size.y - 12.0).max(12.0),
            );
            self.scene.dashes(Path::new().line(from, to), Ink::Bad.solid(), width, width * 2.2);
            self.scene.cross(to, (cell * 0.15).clamp(4.0, 10.0));
        }
    }

    fn arrow(&mut self, spots: &[Xy], ink: Ink, is_dashed: bool) {
        let ([earlier @ .., last, end], cell, width) = (spots, self.stage.cell, self.line_width()) else {
            return;
        };
        // It stops at the edge of any number that it would hide.
        let gap = cell * if self.diagram.numbers.is_empty() { 0.0 } else { 0.3 };
        let (tip, head) = (
            end.toward(*last, (1.8 * gap).min((*end - *last).length() * 0.4)),
            (width * 3.6).min(cell * 0.5),
        );
        let shaft = earlier.iter().copied().chain([last.toward(*end, gap), tip.toward(*last, head * 0.8)]);
        self.scene.dashes(&mut through(shaft), ink.solid(), width, if is_dashed { width * 2.2 } else { 0.0 });
        self.scene.fill(Path::new().arrowhead(*last, tip, head), ink.solid());
    }

    /// It reaches the far edges of its end cells.
    fn line(&mut self, ends: [Point; 2], line: Line) {
        let ([from, to], cell) = (ends.map(|end| self.diagram.spot(self.stage, end)), self.stage.cell);
        // A diagonal in a corner is a single cell.
        let is_rising = (ends[0].row == self.diagram.rows.start) == (ends[0].col == self.diagram.cols.start);
        let along = if ends[0] == ends[1] {
            xy(if is_rising { -1.0 } else { 1.0 }, 1.0)
        } else {
            (to - from) * (1.0 / (to - from).y)
        };
        let mut path = Path::new();
        path.line(from - along * (cell * 0.38), to + along * (cell * 0.38));
        match line {
            Line::Held => self.scene.stroke(&mut path, Ink::Accent.faint(0.22), cell * 0.08),
            Line::Left => self.scene.stroke(&mut path, Ink::Bad.faint(0.55), cell * 0.08),
            Line::Taken => self.scene.stroke(&mut path, Ink::Accent.faint(0.8), cell * 0.08),
            Line::Freed => self.scene.dashes(&mut path, Ink::Good.solid(), cell * 0.05, cell * 0.13),
        }
    }

    /// Numbers the points of a route whose marks are shown.
    fn order(&mut self) {
        let Diagram { route, marked, .. } = self.diagram;
        for (index, point) in route.iter().enumerate().rev().skip(1).filter(|_| !marked.is_empty()) {
            if let Some(at) = self.spot(*point) {
                self.scene.badge(
                    &(index + 1).to_string(),
                    at,
                    (self.stage.cell * 0.15).max(8.0),
                    Ink::Accent,
                );
            }
        }
    }

    fn piece(&mut self, at: Xy, piece: Piece) {
        let radius = self.stage.cell * 0.38;
        let outline = |points: &[Xy]| through(points.iter().map(|point| at + *point * radius));
        if piece == Piece::Start {
            return self.scene.ball(at, radius * 0.6, Ink::Accent);
        }
        self.scene
            .fill(Path::new().circle(at + xy(0.06, 0.12) * radius, radius * 1.03), Ink::Shadow.faint(0.4));
        self.scene.ball(at, radius, Ink::Piece);
        let ink = if piece == Piece::Knight { Ink::Mark } else { Ink::Black }.solid();
        self.scene.stroke(Path::new().circle(at, radius * 0.82), ink, radius * 0.055);
        match piece {
            Piece::Pawn => {
                PAWN.iter().for_each(|stroke| self.scene.stroke(&mut outline(stroke), ink, radius * 0.1))
            }
            Piece::Queen => self.scene.fill(&mut outline(&CROWN), ink),
            _ => self.scene.text(&'马', at, radius * 0.88, ink),
        }
    }

    fn number(&mut self, Number { at: point, text, is_wrong, .. }: &Number) {
        let (cell, ink) = (self.stage.cell, if *is_wrong { Ink::Bad } else { Ink::Line });
        let Some(at) = self.spot(*point).filter(|_| cell >= LABELLED_CELL) else { return };
        if self.diagram.pieces.iter().any(|(at, _)| at == point) {
            return self.scene.badge(drawable(text), at + xy(0.3, 0.3) * cell, (cell * 0.19).max(6.5), ink);
        }
        let lines = lines_of(drawable(text));
        let widest = lines.iter().map(|line| glyphs::width(line)).fold(0.1, f64::max);
        let usual = if text.len() > 3 { cell * 0.17 } else { cell * 0.27 };
        let height = usual.clamp(7.0, 22.0).min(cell * 0.76 / widest);
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f64 - (lines.len() - 1) as f64 / 2.0) * height * 1.6;
            self.scene.text(line, at + xy(0.0, down), height, ink.solid());
        }
    }

    fn ring(&mut self) {
        let Some(at) = self.diagram.ring.and_then(|point| self.spot(point)) else { return };
        let (radius, width) = ((self.stage.cell * 0.52).max(8.0), self.line_width());
        self.scene.stroke(Path::new().circle(at, radius), Ink::Paper.solid(), width + 3.0);
        self.scene.stroke(Path::new().circle(at, radius), Ink::Bad.solid(), width);
        let Some(answer) = self.diagram.answer.as_deref().map(drawable) else { return };
        let height = (self.stage.cell * 0.18).clamp(10.0, 15.0);
        let (reach, rim) = (((glyphs::width(answer) - 0.8) * height / 2.0).max(0.0), height);
        // On the ring's lower edge, and whole within the picture.
        let most = self.stage.size - xy(reach + rim + 2.0, rim + 2.0);
        let middle = xy(at.x.min(most.x), (at.y + radius + rim * 0.3).min(most.y));
        self.scene.fill(Path::new().capsule(middle - xy(reach, 0.0), 2.0 * reach, rim), Ink::Bad.solid());
        self.scene.text(&answer, middle, height, Ink::Paper.solid());
    }

    /// It has a frame round the part that is drawn.
    fn overview(&mut self, Overview { rows, cols, block, shades }: &Overview) {
        let (Some((corner, whole)), across) = (self.overview, cols.len().div_ceil(*block)) else { return };
        let side = xy(whole.x / across as f64, whole.y / (shades.len() / across) as f64);
        let mut card = Path::new();
        card.rect(corner - xy(4.0, 4.0), whole + xy(8.0, 8.0));
        self.scene.fill(&mut card.clone(), Ink::Paper.solid());
        self.scene.stroke(&mut card, Ink::Line.faint(0.7), 1.0);
        for level in 0..=Overview::SHADES + 1 {
            let mut blocks = Path::new();
            for index in (0..shades.len()).filter(|index| shades[*index] == level) {
                blocks.rect(
                    corner + xy((index % across) as f64 * side.x, (index / across) as f64 * side.y),
                    side,
                );
            }
            let shade = Ink::Accent.faint(0.08 + 0.5 * f64::from(level) / f64::from(Overview::SHADES));
            self.scene.fill(&mut blocks, if level > Overview::SHADES { Ink::Bad.faint(0.8) } else { shade });
        }
        let share = |at: i32, side: &std::ops::Range<i32>| f64::from(at - side.start) / side.len() as f64;
        let place = |row, col| xy(share(col, cols) * whole.x, share(row, rows) * whole.y);
        let Diagram { rows, cols, .. } = self.diagram;
        let (start, end) = (place(rows.start, cols.start), place(rows.end, cols.end));
        self.scene.stroke(Path::new().rect(corner + start, end - start), Ink::Line.solid(), 1.5);
    }

    /// Row and column numbers. On a board that overflows, they stay at the viewport's edge.
    fn axes(&mut self) {
        let (Diagram { rows, cols, .. }, Stage { cell, size, .. }) = (self.diagram, *self.stage);
        let spot = |row, col| self.diagram.spot(self.stage, Point::new(row, col));
        let top = if self.diagram.is_upward { rows.end - 1 } else { rows.start };
        let beside = spot(top, cols.start) - xy(1.0, 1.0) * (cell * 0.55 + AXIS * 0.5);
        let (x, y) = (beside.x.max(AXIS * 0.6), beside.y.max(AXIS * 0.5));
        for (is_stuck, strip) in
            [(x > beside.x + 3.0, xy(AXIS * 1.2, size.y)), (y > beside.y + 3.0, xy(size.x, AXIS))]
        {
            if is_stuck {
                self.scene.fill(Path::new().rect(Xy::default(), strip), Ink::Wood.faint(0.92));
            }
        }
        let (height, ink) = ((cell * 0.17).clamp(7.5, 13.0), Ink::Line.solid());
        let stride = |room: f64| label_stride(cell, height * room) as i32;
        for row in rows.clone().filter(|row| row % stride(2.0) == 0) {
            let at = xy(x, spot(row, 0).y);
            if at.y > y + height * 1.4 && at.y < size.y - height * 0.5 {
                self.scene.fitted(&row.to_string(), at, height, AXIS * 0.95, ink);
            }
        }
        for col in cols.clone().filter(|col| col % stride(if cols.end > 100 { 3.2 } else { 2.2 }) == 0) {
            let at = xy(spot(0, col).x, y);
            if at.x > x + height * 1.6 && at.x < size.x - height {
                self.scene.text(&col, at, height, ink);
            }
        }
    }
}
