//! The row of stones and the rule of a move.

use crate::{Lang, say};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub enum Cell {
    /// A white stone.
    White,
    /// A black stone.
    Black,
    /// Half of the gap.
    Gap,
}

/// Stones carried from one place to another. Cells are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The left cell of the stones taken.
    pub from: usize,
    /// The left cell where they land.
    pub to: usize,
    /// How many are taken: two, in any legal move.
    pub stones: usize,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The pair lies partly outside the row.
    OffRow,
    /// The pair includes a cell of the gap.
    FromGap,
    /// The pair is next to the gap, so it jumps over nothing.
    Slide,
    /// One stone moves alone.
    Single,
}

impl Illegal {
    /// The rule, as a sentence.
    pub fn rule(self, lang: Lang) -> String {
        match self {
            Illegal::OffRow => {
                say!(lang, "要移动的两个棋子都必须在这一行里。", "Both stones must be in the row.")
            }
            Illegal::FromGap => {
                say!(
                    lang,
                    "要移动的必须是两个相邻的棋子，不能带上空位。",
                    "A move takes two adjacent stones, never an empty cell."
                )
            }
            Illegal::Slide => {
                say!(
                    lang,
                    "每次移动必须跳过至少一个棋子，不能平移。",
                    "A move must jump over at least one stone; it may not slide."
                )
            }
            Illegal::Single => {
                say!(
                    lang,
                    "每次必须同时移动两个相邻的棋子，不能只移一个。",
                    "A move must take two adjacent stones, never one alone."
                )
            }
        }
    }
}

/// A finished row: the stones stand together and alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The statement's goal.
    WhiteFirst,
    /// Tait's older form of the puzzle.
    BlackFirst,
}

/// The rule itself, for a row of `len` cells whose gap starts at cell `gap`.
pub(super) fn rule(len: usize, gap: usize, from: usize) -> Result<Move, Illegal> {
    match from.abs_diff(gap) {
        _ if from == 0 || from >= len => Err(Illegal::OffRow),
        0 | 1 => Err(Illegal::FromGap),
        2 => Err(Illegal::Slide),
        _ => Ok(Move { from, to: gap, stones: 2 }),
    }
}

/// n white stones, n black stones and a gap of two.
///
/// ```
/// use qipan::stones::{Illegal, Row};
///
/// let mut row = Row::start(4);
/// assert_eq!(row.play(7), Err(Illegal::Slide));
/// row.play(4).unwrap();
/// assert_eq!(row.to_string(), "ooo--***o*");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    cells: Vec<Cell>,
    gap: usize,
}

impl Row {
    /// The start: white stones, black stones, then the gap.
    pub fn start(n: usize) -> Row {
        let mut cells = vec![Cell::White; n];
        cells.resize(2 * n, Cell::Black);
        cells.resize(2 * n + 2, Cell::Gap);
        Row { cells, gap: 2 * n + 1 }
    }

    /// The number of stones of each colour.
    pub fn n(&self) -> usize {
        self.cells.len() / 2 - 1
    }

    /// Every cell, from cell 1.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The gap's left cell.
    pub fn gap(&self) -> usize {
        self.gap
    }

    /// The move of the pair whose left cell is `from`, or the rule that forbids it.
    pub fn judge(&self, from: usize) -> Result<Move, Illegal> {
        rule(self.cells.len(), self.gap, from)
    }

    /// Makes the move of the pair at `from`, where it is legal.
    pub fn play(&mut self, from: usize) -> Result<Move, Illegal> {
        self.judge(from).inspect(|legal| self.carry(*legal))
    }

    /// Carries stones into the gap whether or not the rule allows it, as `pattern` does.
    pub(crate) fn carry(&mut self, Move { from, to, stones }: Move) {
        for offset in 0..stones {
            self.cells.swap(from - 1 + offset, to - 1 + offset);
        }
        self.gap = from;
    }

    /// How the row ends, where it is finished.
    pub fn ending(&self) -> Option<Ending> {
        let stones = match self.gap {
            1 => &self.cells[2..],
            gap if gap + 1 == self.cells.len() => &self.cells[..gap - 1],
            _ => return None,
        };
        let ending =
            if stones.first() == Some(&Cell::White) { Ending::WhiteFirst } else { Ending::BlackFirst };
        stones.windows(2).all(|pair| pair[0] != pair[1]).then_some(ending)
    }
}

impl std::fmt::Display for Row {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.cells.iter().try_for_each(|cell| out.write_str(["o", "*", "-"][*cell as usize]))
    }
}
