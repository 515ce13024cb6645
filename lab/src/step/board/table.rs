//! A two-dimensional array, taken for numbers on the board.

use super::placing::Placing;
use crate::history::History;
use crate::step::paused::{Named, Paused};
use crate::trace::log::Kind;
use crate::trace::read_value::{MOST_SIDE, Part};
use crate::trace::spot::Spot;
use crate::trace::value::{List, Value};
use qipan::knight::Point;
use qipan::problems::{Goal, Walk};

/// A program may count from 0 where its problem counts from 1; and a margin of two spares it its tests of the edge.
const OFFSETS: std::ops::RangeInclusive<i32> = -1..=3;

pub const SIDE: usize = MOST_SIDE as usize - 5;
pub const WHOLE: Part = Part::corner(MOST_SIDE, MOST_SIDE);

/// A `double` may hold one too.
pub fn whole(value: &Value) -> Option<i64> {
    match value {
        Value::Other(text) => {
            text.parse().ok().filter(|number: &f64| number.fract() == 0.0).map(|number| number as i64)
        }
        _ => value.whole()?.try_into().ok(),
    }
}

/// The part of one that has been read.
#[derive(Clone, Copy)]
pub struct Table<'a>(&'a List);

impl<'a> Table<'a> {
    /// None for a variable that is no table of whole numbers.
    pub fn of(named: &'a Named) -> Option<Table<'a>> {
        let list = named.value.list()?;
        let first = list.items.first()?.list()?.items.first()?;
        (matches!(first, Value::Letter(_) | Value::Unset) || whole(first).is_some()).then_some(Table(list))
    }

    fn row(self, index: i32) -> Option<&'a List> {
        self.0.get(index.try_into().ok()?)?.list()
    }

    pub fn get(self, [first, second]: [i32; 2]) -> Option<&'a Value> {
        self.row(first)?.get(second.try_into().ok()?)
    }

    pub fn address(self, [first, second]: [i32; 2]) -> Option<u32> {
        let (start, size) = self.get([first, second]).and(self.row(first)?.span)?;
        Some(start + size * second as u32)
    }

    /// The indices of the cell at an address.
    pub fn indices(self, address: u32) -> Option<[i32; 2]> {
        (self.0.first..).zip(&self.0.items).find_map(|(first, row)| {
            let (row, (start, size)) = (row.list()?, row.list()?.span?);
            let second = address.checked_sub(start)?.checked_div(size).filter(|second| *second < row.len)?;
            Some([first as i32, second as i32])
        })
    }

    /// The indices of its first cell that has been read, and of the one after its last.
    pub fn window(self) -> [[i32; 2]; 2] {
        let rows = || self.0.items.iter().filter_map(Value::list);
        let first = [self.0.first, rows().next().map_or(0, |row| row.first)];
        let width = rows().map(|row| row.items.len()).max().unwrap_or(0);
        [
            first.map(|index| index as i32),
            [first[0] as i32 + self.0.items.len() as i32, first[1] as i32 + width as i32],
        ]
    }
}

/// The cell of a point, with the program's name for that.
pub fn cell(paused: &Paused, name: &str, placing: Placing, point: Point) -> Option<(String, Spot)> {
    let (frame, named) = paused.list_named(name, Part::beginning(0))?;
    let [first, second] = placing.numbers(point).map(|index| u32::try_from(index).ok());
    paused.cell(frame, &named, &[first?, second?])
}

pub struct Guess {
    pub name: String,
    pub placing: Placing,
    pub is_backward: bool,
    pub is_good: bool,
    score: f64,
    /// The part of that which is for its values.
    share: f64,
    /// Whether it is unusual, and the cell that is printed has not borne that out.
    is_refuted: bool,
    /// How many runs have suggested it.
    runs: usize,
}

/// What one run shows of a table.
struct Signs {
    /// The cell that was used last before the first printing, and the largest indices that were written.
    printed: Option<[i32; 2]>,
    furthest: [i32; 2],
}

impl Signs {
    fn new(table: Table, history: &History, tick: f64) -> Signs {
        let mut signs = Signs { printed: None, furthest: [-1; 2] };
        let (start, end) = (table.address(table.window()[0]), history.of_tick(tick).end);
        let mut addresses =
            Vec::from_iter(table.0.items.iter().filter_map(|row| Some(row.list()?.span?.0)).chain(start));
        addresses.sort();
        let near =
            addresses.first().map_or(0, |first| *first)..addresses.last().map_or(0, |last| last + (1 << 16));
        let uses =
            history.events[..end].iter().filter(|event| matches!(event.kind, Kind::Load | Kind::Store));
        for event in uses.filter(|event| event.column > 0 && near.contains(&event.address)) {
            let Some(indices) = table.indices(event.address) else { continue };
            signs.printed = Some(indices);
            if event.kind == Kind::Store {
                signs.furthest = [0, 1].map(|side| signs.furthest[side].max(indices[side]));
            }
        }
        signs
    }
}

#[derive(Default)]
pub struct Guesser {
    guesses: Vec<Guess>,
    /// Every table that has been seen.
    names: Vec<String>,
    is_column_first: bool,
}

/// The point whose number is printed first.
fn printed_point(walk: &Walk) -> Point {
    walk.target().unwrap_or(walk.grid.point(0))
}

impl Guesser {
    /// The program's own indexing counts for more than its values, which a fault may have shifted.
    fn weigh(&mut self, name: &str, table: Table, signs: &Signs, walk: &Walk, is_backward: bool) {
        let (Some(right), end) = (walk.table(), printed_point(walk)) else { return };
        let corner = walk.grid.point(walk.grid.size() - 1);
        for is_swapped in [false, true] {
            let own = signs.printed.map(|indices| Placing::new(0, 0, is_swapped).point(indices));
            let own = own.map(|own| (own.row - end.row, own.col - end.col));
            let offsets = OFFSETS.map(|offset| (offset, offset));
            for (rows, cols) in
                offsets.clone().chain(own.filter(|own| !offsets.clone().any(|usual| usual == *own)))
            {
                let placing = Placing::new(rows, cols, is_swapped);
                if placing.numbers(walk.grid.point(0)).iter().any(|index| *index < 0) {
                    continue;
                }
                let telling = walk.grid.points().zip(&right).filter(|(_, right)| **right > 0);
                let agrees = |(point, right): &(Point, &i64)| {
                    table.get(placing.numbers(*point)).and_then(whole) == Some(**right)
                };
                let (all, agreeing) = telling.fold((0.0, 0.0), |(all, some), one| {
                    (all + 1.0, some + f64::from(u8::from(agrees(&one))))
                });
                let share = agreeing / f64::max(all, 2.0);
                let is_printed = own == Some((rows, cols));
                let edges = placing
                    .numbers(corner)
                    .into_iter()
                    .zip(signs.furthest)
                    .filter(|(one, other)| one == other)
                    .count();
                let score = 2.0 * f64::from(u8::from(is_printed)) + edges as f64 + 1.5 * share
                    - f64::from(u8::from(rows != cols));
                let is_good = (is_printed && (share > 0.0 || edges > 0 || walk.goal == Goal::Distances))
                    || (agreeing > 2.0 && share > 0.4);
                let is_turned = is_swapped != walk.is_column_first || is_backward;
                let is_refuted = (is_turned && !is_printed) || (rows != cols && agreeing == 0.0);
                let is_same = |known: &&mut Guess| {
                    (known.placing, known.is_backward, &*known.name) == (placing, is_backward, name)
                };
                match self.guesses.iter_mut().find(is_same) {
                    Some(known) => {
                        known.is_refuted |= is_refuted;
                        known.runs += 1;
                        (known.score, known.share, known.is_good) =
                            (known.score + score, known.share + share, known.is_good || is_good)
                    }
                    None => self.guesses.push(Guess {
                        name: name.into(),
                        placing,
                        is_backward,
                        is_good,
                        score,
                        share,
                        is_refuted,
                        runs: 1,
                    }),
                }
            }
        }
    }

    /// Looks at a run as it is about to print, at `tick`.
    pub fn look(&mut self, paused: &Paused, walk: &Walk, history: &History, tick: f64) {
        self.is_column_first = walk.is_column_first;
        for (_, named) in paused.in_sight(WHOLE) {
            let Some(table) = Table::of(&named)
                .filter(|table| table.row(0).is_some_and(|row| row.len > 2 || table.0.len < 4))
            else {
                continue;
            };
            self.names.extend((!self.names.contains(&named.name)).then(|| named.name.clone()));
            // A byte holds a mark, but no count or distance.
            let holds_numbers = table.row(0).and_then(|row| row.span).is_some_and(|(_, size)| size > 1);
            if holds_numbers
                && history.is_whole
                && walk.grid.rows.end.max(walk.grid.cols.end) < MOST_SIDE as i32
            {
                let signs = Signs::new(table, history, tick);
                self.weigh(&named.name, table, &signs, walk, false);
                walk.reversed().iter().for_each(|back| self.weigh(&named.name, table, &signs, back, true));
            }
        }
    }

    /// One guess for each table, the best first. Only that one may be good; the others are placed as it is, or as `usual`.
    pub fn finish(mut self, usual: Placing) -> impl Iterator<Item = Guess> {
        // An odd offset that one input alone suggests is likelier to be the bug.
        let runs = self.guesses.iter().map(|guess| guess.runs).max().unwrap_or(0);
        self.guesses.retain(|guess| !guess.is_refuted && guess.runs == runs);
        // A program with n and m mixed up indexes as one that has the column first does. Only its values tell them apart.
        let best_share = |is_swapped| {
            let alike = self.guesses.iter().filter(|guess| guess.placing.is_swapped == is_swapped);
            alike.map(|guess| guess.share).fold(0.0, f64::max)
        };
        let usual_order = self.is_column_first;
        let is_swapped = usual_order != (best_share(!usual_order) > best_share(usual_order));
        self.guesses.retain(|guess| guess.placing.is_swapped == is_swapped);
        self.guesses.sort_by(|one, other| other.score.total_cmp(&one.score));
        let best = self.guesses.into_iter().find(|guess| guess.is_good);
        let placing = best.as_ref().map_or(usual, |best| best.placing);
        self.names.retain(|name| best.as_ref().is_none_or(|best| best.name != *name));
        let others = self.names.into_iter().map(move |name| Guess {
            name,
            placing,
            is_backward: false,
            is_good: false,
            score: 0.0,
            share: 0.0,
            is_refuted: false,
            runs: 0,
        });
        best.into_iter().chain(others)
    }
}
