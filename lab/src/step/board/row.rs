//! A list, taken for the row of stones.

use super::placing::Placing;
use crate::step::paused::{Named, Paused};
use crate::trace::read_value::Part;
use crate::trace::spot::Spot;
use crate::trace::value::{List, Value};
use qipan::answer::{Answer, whole_lines};
use qipan::check::{Replay, StonesFault};
use qipan::stones::{self, Cell};
use std::cmp::Reverse;

const SYMBOLS: [u8; 3] = *b"o*-";

#[derive(Clone, PartialEq)]
pub struct Row {
    pub name: String,
    /// What stands for white, black and the gap.
    symbols: [Value; 3],
}

fn spell(cells: &[Cell]) -> String {
    cells.iter().map(|cell| char::from(SYMBOLS[*cell as usize])).collect()
}

/// The last row of an output's whole lines, or the first that is wrong.
pub fn of_output(answer: &dyn Answer, output: &[u8]) -> String {
    let lines = Some(whole_lines(output)).filter(|lines| !lines.is_empty());
    let Some(Replay::Stones(replay)) = lines.and_then(|lines| answer.replay(lines)) else {
        return String::new();
    };
    let mut row = stones::Row::start(replay.n);
    for made in &replay.moves {
        row.play(made.value).expect("a replay's moves are legal");
    }
    spell(if let Some(StonesFault::Row(wrong)) = &replay.fault { wrong } else { row.cells() })
}

fn index(placing: Placing, cell: usize) -> Option<u32> {
    u32::try_from(cell as i32 + i32::from(placing.offset.1)).ok()
}

impl Row {
    fn cells(&self, list: &List, placing: Placing, n: usize) -> String {
        let cell = |value: Option<&Value>| match self.symbols.iter().position(|symbol| Some(symbol) == value)
        {
            Some(kind) => SYMBOLS[kind].into(),
            None if matches!(
                value,
                None | Some(Value::Unset | Value::Letter(0 | b' ') | Value::Whole(0))
            ) =>
            {
                ' '
            }
            None => '?',
        };
        (1..=2 * n + 2).map(|number| cell(index(placing, number).and_then(|index| list.get(index)))).collect()
    }

    /// The row in `o*-`; empty while the variable does not exist.
    pub fn read(&self, paused: &Paused, placing: Placing, n: usize) -> String {
        let part = Part::beginning(index(placing, 2 * n + 3).unwrap_or(0));
        let named = paused.list_named(&self.name, part);
        named.and_then(|(_, named)| Some(self.cells(named.value.list()?, placing, n))).unwrap_or_default()
    }

    /// One of its cells, from 1, with the program's name for that.
    pub fn cell(&self, paused: &Paused, placing: Placing, cell: usize) -> Option<(String, Spot)> {
        let (frame, named) = paused.list_named(&self.name, Part::beginning(0))?;
        paused.cell(frame, &named, &[index(placing, cell)?])
    }
}

/// The statement's own symbols; or else the three that the start would have at those places.
fn symbols_of(list: &List, first: u32, n: usize) -> [Value; 3] {
    let usual = SYMBOLS.map(Value::Letter);
    let [white, black, gap] =
        [0, 1, 2].map(|part| list.get(first + part * n as u32).cloned().unwrap_or(Value::Unset));
    let are_three =
        white != black && black != gap && gap != white && ![&white, &black, &gap].contains(&&Value::Unset);
    if are_three && !list.items.contains(&usual[0]) { [white, black, gap] } else { usual }
}

struct Guess {
    row: Row,
    placing: Placing,
    /// The most cells that it has had in common with the start, and whether that was over half.
    best: usize,
    is_good: bool,
    /// Whether its stones have been seen elsewhere.
    moves: bool,
}

#[derive(Default)]
pub struct Guesser(Vec<Guess>);

impl Guesser {
    pub fn look(&mut self, paused: &Paused, n: usize) {
        let start = spell(stones::Row::start(n).cells());
        for (_, Named { name, value, .. }) in paused.in_sight(Part::corner(2 * n as u32 + 3, 0)) {
            let is_flat = |list: &&List| {
                list.items.iter().all(|item| !matches!(item, Value::List(_) | Value::Record(_)))
            };
            let Some(list) = value.list().filter(is_flat) else { continue };
            // A stone too many at the front must not pass for a row that is counted from 1.
            let has_stone = matches!(list.get(0), Some(Value::Letter(letter)) if SYMBOLS.contains(letter));
            // Nor may a stone too few pass for a row that is counted from 0.
            let is_from_one =
                !has_stone && matches!(list.get(1), Some(Value::Letter(letter)) if SYMBOLS.contains(letter));
            for first in u32::from(is_from_one)..=u32::from(!has_stone) {
                let (row, placing) = (
                    Row { name: name.clone(), symbols: symbols_of(list, first, n) },
                    Placing::new(0, first as i32 - 1, false),
                );
                let cells = row.cells(list, placing, n);
                let same = cells.chars().zip(start.chars()).filter(|(found, cell)| found == cell).count();
                let at = self
                    .0
                    .iter()
                    .position(|known| (&known.row, known.placing) == (&row, placing))
                    .unwrap_or_else(|| {
                        self.0.push(Guess { row, placing, best: 0, is_good: false, moves: false });
                        self.0.len() - 1
                    });
                let guess = &mut self.0[at];
                guess.moves |= guess.is_good && same < guess.best && !cells.contains(' ');
                (guess.best, guess.is_good) = (guess.best.max(same), guess.is_good || same > n + 1);
            }
        }
    }

    /// The best guess for each list, the best first, with whether it is good.
    pub fn finish(mut self) -> impl Iterator<Item = (Row, Placing, bool)> {
        self.0.sort_by_key(|guess| Reverse((guess.best, guess.moves)));
        let mut seen = std::collections::BTreeSet::new();
        self.0.retain(|guess| guess.best > 4 && seen.insert(guess.row.name.clone()));
        self.0.into_iter().map(|guess| (guess.row, guess.placing, guess.is_good))
    }
}
