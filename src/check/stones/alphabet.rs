//! The symbols of a row, and how a row is found in a line.

use crate::check::chain::is_dash;
use crate::check::lines::is_blank;
use crate::number::narrow;
use crate::stones::{Cell, MIN_N};
use std::ops::Range;

const CELLS: [Cell; 3] = [Cell::White, Cell::Black, Cell::Gap];

/// Symbols whose colour is plain, so that a row which starts with the black ones is a wrong start.
const WHITES: &str = "oO○◯〇☆⚪白wW";
const BLACKS: &str = "*●★⚫黑bB";

/// The fewest cells that make a line look like a row. Digits need more, as any line may hold some.
const MIN_CELLS: usize = 5;
const MIN_DIGIT_CELLS: usize = 8;

/// The symbols for white, black and gap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Alphabet(pub [char; 3]);

/// A row as it stands in a line.
pub struct Sighting {
    pub cells: Vec<Cell>,
    pub span: Range<usize>,
    /// Whether more of the row lies beyond a character that does not belong in it.
    pub broken: bool,
}

/// One symbol, repeated.
#[derive(Clone, Copy)]
struct Run {
    symbol: char,
    count: usize,
}

/// Cells that follow one another.
#[derive(Clone, Copy, Default)]
struct Stretch {
    start: usize,
    end: usize,
    cells: usize,
}

/// The stretch being read, and the longest so far.
#[derive(Default)]
struct Longest {
    current: Stretch,
    best: Stretch,
}

impl Longest {
    fn extend(&mut self, at: usize, c: char) {
        let start = if self.current.cells == 0 { at } else { self.current.start };
        self.current = Stretch { start, end: at + c.len_utf8(), cells: self.current.cells + 1 };
        if self.current.cells > self.best.cells {
            self.best = self.current;
        }
    }
}

impl Alphabet {
    /// What a first row is tried in when it is not a right start.
    pub const USUAL: [Alphabet; 4] = [
        Alphabet(['o', '*', '-']),
        Alphabet(['O', '*', '-']),
        Alphabet(['○', '●', '-']),
        Alphabet(['1', '0', '2']),
    ];

    /// The symbols of a start row, whatever they are: a run of one, as many of another, then the gap.
    pub fn of_start(text: &str) -> Option<Alphabet> {
        let mut runs = [Run { symbol: ' ', count: 0 }; 3];
        // The spaces at the end stand for a gap that was trimmed.
        for c in text.chars().map(narrow).filter(|c| !is_separator(*c)).chain([' ', ' ', '\n']) {
            if c == runs[2].symbol {
                runs[2].count += 1;
                continue;
            }
            let [white, black, gap] = runs.map(|run| run.symbol);
            let [whites, blacks, gaps] = runs.map(|run| run.count);
            // Typed input or a step's number may run into a row of digits.
            let even = whites == blacks || (white.is_ascii_digit() && whites > blacks);
            if even && blacks >= MIN_N && white != gap && (gaps == 2 || (gaps == 1 && is_long_dash(gap))) {
                let swapped = BLACKS.contains(white) && WHITES.contains(black);
                let is_symbol = |c: char| !c.is_control() && c != '\u{fffd}';
                let plausible = [white, black].iter().all(|c| is_symbol(*c) && !is_dash(*c))
                    && is_symbol(gap)
                    && (gap != ' ' || !white.is_ascii_digit() || whites == blacks)
                    // Two hyphens elsewhere are the real gap, in a row that is wrong.
                    && (is_dash(gap) || !text.contains("--"));
                return plausible.then_some(Alphabet(if swapped {
                    [black, white, gap]
                } else {
                    [white, black, gap]
                }));
            }
            runs = [runs[1], runs[2], Run { symbol: c, count: 1 }];
        }
        None
    }

    pub fn has_digits(self) -> bool {
        self.0[..2].iter().any(char::is_ascii_digit)
    }

    pub fn has_blank_gap(self) -> bool {
        is_blank(self.0[2])
    }

    fn cell(self, c: char) -> Option<Cell> {
        let is_line = |c| is_dash(c) || narrow(c) == '_';
        match self.0.iter().position(|symbol| *symbol == c || *symbol == narrow(c)) {
            Some(index) => Some(CELLS[index]),
            None => (is_line(c) && is_line(self.0[2])).then_some(Cell::Gap),
        }
    }

    /// The row in a line, where it has something like one.
    pub fn find(self, text: &str, is_first: bool) -> Option<Sighting> {
        // `tight` allows nothing between cells, `loose` separators, and `rough` anything, at a price.
        let (mut tight, mut loose, mut rough) = <(Longest, Longest, Longest)>::default();
        for (at, c) in text.char_indices() {
            if !is_blank(c) && self.cell(c).is_some() {
                tight.extend(at, c);
                loose.extend(at, c);
                rough.extend(at, c);
                continue;
            }
            tight.current.cells = 0;
            if !is_separator(c) {
                loose.current.cells = 0;
                rough.current.cells = rough.current.cells.saturating_sub(1);
            }
        }
        let (tight, loose, rough) = (tight.best, loose.best, rough.best);
        let least = if self.has_digits() { MIN_DIGIT_CELLS } else { MIN_CELLS };
        let stands_alone = !self.has_digits() && !is_first && loose.end - loose.start == text.len();
        if rough.cells < least && !stands_alone {
            return None;
        }
        let count =
            |cell| text[rough.start..rough.end].chars().filter(|c| self.cell(*c) == Some(cell)).count();
        // A rule of dashes or stars is not a row.
        if count(Cell::White) == 0 && (count(Cell::Black) == 0 || !(1..=2).contains(&count(Cell::Gap))) {
            return None;
        }
        // The end of a label may look like cells: "step 1 - oooo", or "step 12 1111".
        let dash_first = loose.cells == tight.cells + 1 && text[loose.start..].starts_with(is_dash);
        let labelled = tight.end == loose.end
            && tight.cells >= least
            && tight.cells % 2 == 0
            && ((dash_first && !text[loose.start..].starts_with(is_long_dash)) || self.has_digits());
        let Stretch { start, end, .. } = if labelled && !self.has_blank_gap() { tight } else { loose };
        let mut cells = self.cells(&text[start..end]);
        if self.has_blank_gap() && !cells.contains(&Cell::Gap) {
            let in_front = !is_first && text[..start].trim_end_matches(", ").ends_with(self.0[2]);
            cells.extend([Cell::Gap; 2]);
            cells.rotate_right(if in_front { 2 } else { 0 });
        }
        Some(Sighting {
            cells,
            span: start..end,
            broken: rough.cells > loose.cells + 1 && !self.has_digits(),
        })
    }

    fn cells(self, text: &str) -> Vec<Cell> {
        let (mut cells, mut last) = (Vec::new(), ' ');
        for c in text.chars() {
            let pads_a_comma = c == ' ' && last == ',' && self.cell(last).is_none();
            cells.extend(self.cell(c).filter(|_| !pads_a_comma));
            last = c;
        }
        // Editors and blogs turn two hyphens into one long dash.
        let gaps = || (0..cells.len()).filter(|index| cells[*index] == Cell::Gap);
        if let (Some(gap), None) = (gaps().next(), gaps().nth(1))
            && text.contains(is_long_dash)
        {
            cells.insert(gap, Cell::Gap);
        }
        cells
    }

    /// Cells spelled like the row `sample`: in these symbols, and parted as its first two are.
    pub fn spell(self, cells: &[Cell], sample: &str) -> String {
        let is_filler = |c: &char| self.cell(*c).is_none() || (*c == ' ' && sample.contains(','));
        let separator: String = sample.chars().skip(1).take_while(is_filler).take(4).collect();
        let mut text = String::new();
        for (index, cell) in cells.iter().enumerate() {
            text.push_str(if index > 0 { &separator } else { "" });
            text.push(self.0[*cell as usize]);
        }
        text
    }
}

fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(narrow(c), ',' | '\'' | '"' | '|' | '\\' | '、' | '\u{fe0f}')
}

fn is_long_dash(c: char) -> bool {
    matches!(c, '–' | '—' | '―')
}
