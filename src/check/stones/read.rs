//! Reads a line as a row, a move or both, however it is spelled.

use super::alphabet::{Alphabet, Sighting};
use crate::check::chain::{Chain, Joint, has_arrow_after_number};
use crate::check::console::is_console;
use crate::check::margins::{Damaged, Margins};
use crate::stones::Move;
use std::cmp::Reverse;
use std::ops::Range;

/// A move as it is written: the cells that each stone leaves and lands on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Pair { from: [usize; 2], to: [usize; 2] },
    Single { from: usize, to: usize },
}

impl Written {
    /// The move by its left cells.
    pub fn to_move(self) -> Move {
        match self {
            Written::Pair { from: [a, b], to: [c, d] } => Move { from: a.min(b), to: c.min(d), stones: 2 },
            Written::Single { from, to } => Move { from, to, stones: 1 },
        }
    }
}

impl From<Move> for Written {
    fn from(Move { from, to, stones }: Move) -> Written {
        match stones {
            1 => Written::Single { from, to },
            _ => Written::Pair { from: [from, from + 1], to: [to, to + 1] },
        }
    }
}

/// What one line says.
#[derive(Default)]
pub struct Entry {
    pub written: Option<Written>,
    pub row: Option<Sighting>,
}

pub struct Reader {
    /// The symbols asked for, until a first row shows its own.
    pub alphabet: Alphabet,
    seen_row: bool,
    chain: Chain,
}

impl Reader {
    pub fn new(symbols: [char; 3]) -> Reader {
        Reader { alphabet: Alphabet(symbols), seen_row: false, chain: Chain::default() }
    }

    /// Notes that a row was matched in the symbols asked for.
    pub fn keep_alphabet(&mut self) {
        self.seen_row = true;
    }

    /// Reads a line; none where it is no part of the answer.
    pub fn read(&mut self, text: &str, last: Option<Margins>) -> Option<Result<(Entry, Margins), Damaged>> {
        self.chain.read(text);
        let (written, numbers) = (self.written(text, last.is_none()), self.chain.span());
        let sighted = match written {
            Some(_) => self.row(text, 0..numbers.start).or_else(|| self.row(text, numbers.end..text.len())),
            None => self.row(text, 0..text.len()),
        };
        let content = match (&sighted, written) {
            (Some((_, row)), Some(_)) => row.span.start.min(numbers.start)..row.span.end.max(numbers.end),
            (Some((_, row)), None) => row.span.clone(),
            (None, Some(_)) => numbers,
            (None, None) => {
                let arrowed = self.chain.numbers.len() > 1 && has_arrow_after_number(text);
                let cut_short = last.is_some()
                    && matches!(self.chain.numbers[..], [a, b] if b.joint == Joint::Comma && b.value == a.value + 1);
                let damaged = (arrowed || cut_short || self.chain.has_remains(text)) && !is_console(text);
                return damaged.then(|| Err(Damaged(self.chain.unpaired().unwrap_or(numbers.end))));
            }
        };
        let mut margins = Margins::read(text, content.clone(), last);
        if margins.is_ok() && sighted.as_ref().is_some_and(|(_, row)| row.broken) {
            margins = Err(Damaged(
                text[..content.start].char_indices().next_back().map_or(content.end, |(at, _)| at),
            ));
        }
        let is_doubtful = margins.is_err() || matches!(written, Some(Written::Single { .. }));
        if is_doubtful && content.start > 0 && is_console(text) {
            return None;
        }
        let row = sighted.map(|(alphabet, row)| {
            (self.alphabet, self.seen_row) = (alphabet, true);
            row
        });
        Some(margins.map(|margins| (Entry { written, row }, margins)))
    }

    fn written(&self, text: &str, is_first: bool) -> Option<Written> {
        let cell = |value: i32| value.max(0) as usize;
        match self.chain.numbers[..] {
            [from, to] if to.joint == Joint::Arrow && has_arrow_after_number(&text[from.start..to.start]) => {
                Some(Written::Single { from: cell(from.value), to: cell(to.value) })
            }
            [a, b, c, d] if self.chain.unpaired().is_none() => {
                let [mut first, second, third, fourth] = [a, b, c, d].map(|number| cell(number.value));
                // After a prompt, the n that was typed may have run into the first cell.
                let glued = || [(third / 2).to_string(), (second - 1).to_string()].concat();
                if is_first && a.start > 0 && second > 0 && text[a.start..a.end] == glued() {
                    first = second - 1;
                }
                // A heading may join two pairs by a word such as "to".
                let arrowed = c.joint == Joint::Arrow && (!is_first || has_arrow_after_number(text));
                let is_move = arrowed || self.chain.is_two_neighbours();
                is_move.then_some(Written::Pair { from: [first, second], to: [third, fourth] })
            }
            _ => None,
        }
    }

    fn row(&self, text: &str, part: Range<usize>) -> Option<(Alphabet, Sighting)> {
        let text = &text[part.clone()];
        let find = |alphabet: Alphabet| {
            let mut row = alphabet.find(text, !self.seen_row)?;
            row.span = part.start + row.span.start..part.start + row.span.end;
            Some((alphabet, row))
        };
        if self.seen_row {
            return find(self.alphabet);
        }
        // No row is shorter, and a text may hold millions of short lines.
        if text.len() < 5 {
            return None;
        }
        let Alphabet([white, black, _]) = self.alphabet;
        let own = Alphabet::of_start(text).map(|own| match own {
            Alphabet([a, b, gap]) if [b, a] == [white, black] => Alphabet([white, black, gap]),
            _ => own,
        });
        let usual = Alphabet::USUAL.into_iter().filter(|usual| {
            *usual != self.alphabet
                && text.contains(usual.0[0])
                && (!usual.has_digits() || text.contains('['))
        });
        let tried = own.into_iter().chain([self.alphabet]).chain(usual).filter_map(find);
        // Of equally long rows, the first.
        tried.min_by_key(|(_, row)| Reverse(row.cells.len()))
    }
}

/// Whether a line is a row of two cells, after any label.
pub fn is_two_cells(text: &str) -> bool {
    let row = text.rsplit(':').next().unwrap_or(text).trim_start();
    row.len() == 2 && row.chars().all(|c| "o*-".contains(c))
}

/// Whether a line is plainly one of this puzzle's.
pub fn recognises(text: &str) -> bool {
    let mut reader = Reader::new(Alphabet::USUAL[0].0);
    let entry = reader.read(text, None).and_then(Result::ok);
    entry.is_some_and(|(entry, _)| entry.row.is_some() || reader.chain.is_two_neighbours())
}
