//! Where a row's cells or a board's points fall in a viewport.

use super::{Xy, xy};
use crate::knight::Point;
use std::ops::Range;

const PADDING: f64 = 10.0;
/// The strip that holds a board's row or column numbers.
pub(super) const AXIS: f64 = 20.0;

/// The smallest cell at which a row stays on one line; at which it is shown whole; and else, its cell.
const ONE_LINE_CELL: f64 = 18.0;
const WRAPPED_CELL: f64 = 20.0;
const SCROLLED_CELL: f64 = 25.0;
/// A smaller cell is hard to see from the back of a room.
const SMALL_CELL: f64 = 26.0;
/// The smallest cell of a board whose points must be told apart.
const CLOSE_CELL: f64 = 44.0;
/// A board is shown whole, however close its view, while its cells are this large.
const WHOLE_CELL: f64 = 24.0;
const MAX_CELL: f64 = 130.0;
/// How far zooming goes, where the cell at first is not beyond it already.
const SMALLEST_STONE_CELL: f64 = 14.0;
const LARGEST_STONE_CELL: f64 = 60.0;
const LARGEST_POINT_CELL: f64 = 80.0;
/// The most lines of a row that is shown whole.
const MAX_LINES: usize = 39;
/// The smallest cell at which a point can be aimed at.
const AIMED_CELL: f64 = 8.0;

/// The room above a row's first line, in cells, where a pair flies.
const HEADROOM: f64 = 1.0;

/// The cell's size at first, and the bounds of zooming.
pub(super) struct CellSizes {
    pub least: f64,
    pub home: f64,
    pub most: f64,
}

/// What is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A row of stones, which wraps.
    Row {
        /// Its number of cells.
        len: usize,
        /// Whether a second row lies under it, for comparison.
        doubled: bool,
    },
    /// A board.
    Board {
        /// Its number of rows.
        rows: i32,
        /// Its number of columns.
        cols: i32,
        /// Whether single points matter more than the whole.
        close: bool,
    },
}

impl Subject {
    /// The height of a row's line, in cells.
    fn pitch(self) -> f64 {
        if matches!(self, Subject::Row { doubled: true, .. }) { 3.2 } else { 2.35 }
    }

    /// Whether this is the half board of the statement, with its palace and river.
    pub(super) fn is_xiangqi(self) -> bool {
        matches!(self, Subject::Board { rows: 5, cols: 9, .. })
    }

    /// A board's size in cells, with the room that pieces and refused jumps need round it.
    fn span(self, rows: i32, cols: i32) -> Xy {
        xy(f64::from(cols) + 0.3, f64::from(rows) + if self.is_xiangqi() { 0.5 } else { 0.3 })
    }

    /// More room on each side of a large board, whose pieces are wider than its cells.
    pub(super) fn rim(self) -> f64 {
        if matches!(self, Subject::Board { rows, cols, .. } if rows.max(cols) > 15) { 9.0 } else { 0.0 }
    }

    /// The room round a board that does not grow with its cells.
    fn border(self) -> Xy {
        xy(AXIS + PADDING, AXIS) + xy(2.0, 2.0) * self.rim()
    }

    fn per_line(self, size: Xy, cell: f64) -> usize {
        let Subject::Row { len, .. } = self else { return 1 };
        (((size.x - 2.0 * PADDING) / cell + 1e-6) as usize / 2 * 2).max(2).min(len)
    }

    pub(super) fn cell_sizes(self, size: Xy) -> CellSizes {
        match self {
            Subject::Row { len, .. } => {
                let fit = |lines: usize| {
                    let across = (size.x - 2.0 * PADDING) / (len.div_ceil(2 * lines) * 2) as f64;
                    across.min((size.y - PADDING) / (lines as f64 * self.pitch() + HEADROOM))
                };
                let home = match fit(1) {
                    // Where there is height to spare, as at a projector, two lines are much easier to see.
                    cell if cell < SMALL_CELL && fit(2) >= 1.5 * SMALL_CELL => fit(2),
                    cell if cell >= ONE_LINE_CELL => cell.min(MAX_CELL),
                    _ => Some((2..=MAX_LINES).map(fit).fold(0.0, f64::max))
                        .filter(|cell| *cell >= WRAPPED_CELL)
                        .unwrap_or(SCROLLED_CELL),
                };
                CellSizes { least: home.min(SMALLEST_STONE_CELL), home, most: home.max(LARGEST_STONE_CELL) }
            }
            Subject::Board { rows, cols, close } => {
                let (span, room) = (self.span(rows, cols), size - self.border());
                let fit = (room.x / span.x).min(room.y / span.y).clamp(0.02, MAX_CELL);
                let all_rows = Some(room.y / span.y).filter(|cell| *cell >= WHOLE_CELL);
                let near = all_rows.unwrap_or(CLOSE_CELL).min(CLOSE_CELL);
                let home = if close && fit < WHOLE_CELL { near } else { fit };
                CellSizes { least: fit, home, most: fit.max(LARGEST_POINT_CELL) }
            }
        }
    }

    /// The size of the whole subject.
    pub(super) fn extent(self, size: Xy, cell: f64) -> Xy {
        match self {
            Subject::Row { len, .. } => {
                let per_line = self.per_line(size, cell);
                let lines = len.div_ceil(per_line) as f64;
                xy(per_line as f64 * cell + 2.0 * PADDING, (lines * self.pitch() + HEADROOM) * cell + PADDING)
            }
            Subject::Board { rows, cols, .. } => self.span(rows, cols) * cell + self.border(),
        }
    }

    /// A good size for a still picture about `width` wide at most.
    pub fn natural_size(self, width: f64) -> Xy {
        let cell = match self {
            Subject::Row { len, .. } => ((width - 2.0 * PADDING) / len as f64).clamp(30.0, 48.0),
            Subject::Board { rows, cols, .. } => {
                ((width - self.border().x) / (f64::from(rows.max(cols)) + 0.3)).min(68.0)
            }
        };
        // A pair in flight wants more room than a line gives it.
        let sky = if matches!(self, Subject::Row { .. }) { cell } else { 0.0 };
        let extent = self.extent(xy(width, 0.0), cell) + xy(0.0, sky);
        let least = if cell < 20.0 { 220.0 } else { 0.0 };
        xy(extent.x.max(least).ceil(), extent.y.clamp(least, 2.0 * width).ceil())
    }
}

/// A subject placed in a viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// What is laid out.
    pub subject: Subject,
    /// The viewport's size.
    pub size: Xy,
    /// The distance between neighbouring cells or points.
    pub cell: f64,
    /// Where the subject's top left corner falls.
    pub origin: Xy,
}

impl Stage {
    pub(super) fn extent(&self) -> Xy {
        self.subject.extent(self.size, self.cell)
    }

    /// Whether the subject is wider, and whether it is taller, than the viewport.
    pub fn overflows(&self) -> (bool, bool) {
        (self.extent().x > self.size.x + 0.5, self.extent().y > self.size.y + 0.5)
    }

    pub(super) fn per_line(&self) -> usize {
        self.subject.per_line(self.size, self.cell)
    }

    fn line_height(&self) -> f64 {
        self.subject.pitch() * self.cell
    }

    /// The centre of a row's cell, numbered from 1.
    pub fn cell_spot(&self, cell: usize) -> Xy {
        let (index, per_line) = (cell.saturating_sub(1), self.per_line());
        let across = ((index % per_line) as f64 + 0.5) * self.cell + PADDING;
        self.origin
            + xy(across, (index / per_line) as f64 * self.line_height() + (HEADROOM + 0.55) * self.cell)
    }

    /// The row's cell at a place.
    pub fn cell_at(&self, at: Xy) -> Option<usize> {
        let Subject::Row { len, .. } = self.subject else { return None };
        let offset = at - self.cell_spot(1);
        let (across, line) = ((offset.x / self.cell).round(), (offset.y / self.line_height()).round());
        let on_row = across >= 0.0 && across < self.per_line() as f64 && line >= 0.0 && line < len as f64;
        on_row.then(|| line as usize * self.per_line() + across as usize + 1).filter(|cell| *cell <= len)
    }

    /// The cells on the lines in view.
    pub(super) fn visible_cells(&self) -> Range<usize> {
        let Subject::Row { len, .. } = self.subject else { return 0..0 };
        let first_on = |y: f64| ((y / self.line_height()) as usize * self.per_line()).min(len) + 1;
        first_on(-self.origin.y - 1.2 * self.cell)..first_on(self.size.y - self.origin.y + self.line_height())
    }

    /// Where a board's point is.
    pub fn point_spot(&self, point: Point) -> Xy {
        let inset = AXIS + self.subject.rim() + 0.5 * self.cell;
        let corner = self.origin + xy(inset, self.extent().y - inset);
        corner + xy(f64::from(point.col), -f64::from(point.row)) * self.cell
    }

    fn nearest_point(&self, at: Xy) -> Point {
        let offset = (at - self.point_spot(Point::new(0, 0))) * (1.0 / self.cell);
        Point::new((-offset.y).round().clamp(-1e6, 1e6) as i32, offset.x.round().clamp(-1e6, 1e6) as i32)
    }

    pub(crate) fn can_be_aimed_at(&self) -> bool {
        self.cell >= AIMED_CELL
    }

    /// The board's point at a place, where points are far enough apart to aim at.
    pub fn point_at(&self, at: Xy) -> Option<Point> {
        let Subject::Board { rows, cols, .. } = self.subject else { return None };
        let point = self.nearest_point(at);
        (self.can_be_aimed_at() && (0..rows).contains(&point.row) && (0..cols).contains(&point.col))
            .then_some(point)
    }

    /// The rows and columns in view, and those a jump beyond.
    pub(super) fn visible_points(&self) -> (Range<i32>, Range<i32>) {
        let Subject::Board { rows, cols, .. } = self.subject else { return (0..0, 0..0) };
        let (low, high) =
            (self.nearest_point(xy(0.0, self.size.y)), self.nearest_point(xy(self.size.x, 0.0)));
        ((low.row - 2).max(0)..(high.row + 3).min(rows), (low.col - 2).max(0)..(high.col + 3).min(cols))
    }
}

/// The least of 1, 2, 5, 10, 20… cells that is `room` wide, for numbering without overlap.
pub(super) fn label_stride(cell: f64, room: f64) -> usize {
    [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|stride| *stride as f64 * cell >= room).unwrap_or(500)
}
