//! The picture of a step on the problem's board.

use super::board::reading::{Holder, Reading, stones};
use super::board::row;
use super::board::table::{self, Table};
use super::paused::{Named, Paused};
use crate::trace::read_value::Part;
use crate::trace::spot::Spot;
use crate::trace::value::Value;
use qipan::answer::{Answer, whole_lines};
use qipan::check::Replay;
use qipan::knight::Point;
use qipan::problems::Walk;
use qipan::scene::diagram::{Diagram, Number};

/// What a reading makes of the variables at one step.
#[derive(Clone)]
pub enum Seen {
    Row(String),
    Path(Vec<Point>),
    /// None while it does not exist.
    Table(Option<Named>),
}

impl Seen {
    /// `part` gives the part of a large variable that is in view.
    pub fn new(
        paused: &Paused,
        reading: &Reading,
        answer: &dyn Answer,
        walks: &[Walk],
        part: impl Fn(&str) -> Part,
    ) -> Seen {
        match &reading.holder {
            Holder::Row(row) => Seen::Row(row.read(paused, reading.placing, stones(answer).unwrap_or(0))),
            Holder::Path(path) => Seen::Path(path.shown(paused, reading.placing, &walks[0])),
            Holder::Table(name) => Seen::Table(paused.list_named(name, part(name)).map(|(_, named)| named)),
        }
    }

    /// The last row or route of an output's whole lines, or the first row that is wrong.
    pub fn of_output(answer: &dyn Answer, output: &[u8]) -> Seen {
        if stones(answer).is_some() {
            return Seen::Row(row::of_output(answer, output));
        }
        match answer.replay(whole_lines(output)) {
            Some(Replay::Knight(replay)) => {
                Seen::Path(replay.routes.last().map(|route| route.value.clone()).unwrap_or_default())
            }
            _ => Seen::Path(Vec::new()),
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Seen::Row(row) => row.trim().is_empty(),
            Seen::Path(path) => path.is_empty(),
            Seen::Table(named) => named.is_none(),
        }
    }
}

/// The case that a run has come to, going by the lines that it has printed and where its path starts.
pub fn running_case<'a>(walks: &'a [Walk], lines: usize, seen: &Seen) -> &'a Walk {
    let start = if let Seen::Path(path) = seen { path.first() } else { None };
    let later = &walks[lines.min(walks.len() - 1)..];
    later.iter().find(|walk| Some(&walk.start) == start).unwrap_or(&later[0])
}

/// A board with a path on it, as far as that stays on the board.
pub fn with_path(walk: &Walk, path: &[Point]) -> Diagram {
    let mut diagram = walk.board.clone();
    diagram.route = path.iter().copied().take_while(|point| walk.grid.contains(*point)).collect();
    diagram.stray = path.get(diagram.route.len()).copied();
    if let Some(last) = diagram.route.last() {
        diagram.pieces[0].0 = *last;
    }
    diagram
}

/// A board with the part of a table that has been read.
pub fn with_table(walk: &Walk, reading: &Reading, table: Table) -> Diagram {
    let mut diagram = walk.board.clone();
    let [first, end] = table.window().map(|indices| reading.placing.point(indices));
    // A large board is drawn only where the table has been read.
    if walk.grid.rows.len().max(walk.grid.cols.len()) > table::SIDE {
        diagram.rows = diagram.rows.start.max(first.row)..diagram.rows.end.min(end.row);
        diagram.cols = diagram.cols.start.max(first.col)..diagram.cols.end.min(end.col);
    }
    let points =
        diagram.rows.clone().flat_map(|row| diagram.cols.clone().map(move |col| Point::new(row, col)));
    let text = |value: &Value| {
        if let Value::Letter(letter) = value { (*letter as i8).to_string() } else { value.brief() }
    };
    let numbers =
        points.filter_map(|at| Some(Number::new(at, &text(table.get(reading.placing.numbers(at))?))));
    diagram.numbers = numbers.collect();
    // What stands on a cell would hide its number.
    diagram.pieces.remove(0);
    diagram.numbers.retain(|number| number.text != "0" || !walk.grid.blocked.contains(&number.at));
    diagram
}

/// The picture of a step on a grid. Changes are marked from `before`.
pub fn diagram(walk: &Walk, reading: Option<&Reading>, now: &Seen, before: Option<&Seen>) -> Diagram {
    let draw = |seen: &Seen| match (seen, reading) {
        (Seen::Table(Some(named)), Some(reading)) => {
            Table::of(named).map(|table| with_table(walk, reading, table))
        }
        (Seen::Path(path), _) => Some(with_path(walk, path)),
        _ => None,
    };
    let diagram = draw(now).unwrap_or_else(|| walk.board.clone());
    let old = before.and_then(draw).filter(|old| (&old.rows, &old.cols) == (&diagram.rows, &diagram.cols));
    let is_new = |number: &&Number| {
        let place = |old: &Diagram| {
            old.numbers.binary_search_by_key(&(number.at.row, number.at.col), |one| (one.at.row, one.at.col))
        };
        old.as_ref().is_some_and(|old| place(old).map_or(true, |at| old.numbers[at].text != number.text))
    };
    let changed = Some(diagram.numbers.iter().filter(is_new).map(|number| number.at).collect());
    Diagram { changed, ..diagram }
}

/// The variable or the cell that a point of the picture shows. A row's cells are columns.
pub fn cell_at(paused: &Paused, reading: &Reading, walks: &[Walk], point: Point) -> Option<(String, Spot)> {
    match &reading.holder {
        Holder::Row(row) => row.cell(paused, reading.placing, point.col as usize),
        Holder::Path(path) => path.cell(
            paused,
            path.shown(paused, reading.placing, &walks[0]).iter().rposition(|own| *own == point)?,
        ),
        Holder::Table(name) => table::cell(paused, name, reading.placing, point),
    }
}
