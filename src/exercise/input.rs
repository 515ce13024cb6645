//! A problem's input, and the options that it stands for.

use crate::number::{narrow, parse_whole, saturate, short};
use crate::{Lang, Options, say, schema};
use std::ops::RangeInclusive;

/// What a problem's program reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    None,
    N {
        most: usize,
    },
    /// The top row and the last column.
    Corner {
        most: usize,
    },
    /// The columns and the rows, then the start and the target as x and y from 1.
    Journey {
        most: usize,
    },
}

/// The numbers of a text that holds nothing else.
pub(crate) fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split(|c: char| c.is_whitespace() || narrow(c) == ',').filter(|word| !word.is_empty());
    words.map(|word| parse_whole(word).as_ref().map(saturate)).collect()
}

/// Numbers as one would type them.
pub(crate) fn spell(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

impl Input {
    /// How many numbers it has.
    pub fn len(self) -> usize {
        match self {
            Input::None => 0,
            Input::N { .. } => 1,
            Input::Corner { .. } => 2,
            Input::Journey { .. } => 6,
        }
    }

    /// The options that some numbers stand for, where they are an input of this kind.
    pub fn options(self, numbers: &[usize]) -> Option<Vec<(&'static str, String)>> {
        let within =
            |range: RangeInclusive<usize>, numbers: &[usize]| numbers.iter().all(|n| range.contains(n));
        let board = |rows: usize, cols: usize, from: [usize; 2], to: [usize; 2]| {
            let [from, to] = [from, to].map(|[row, col]| format!("{row},{col}"));
            vec![("rows", rows.to_string()), ("cols", cols.to_string()), ("from", from), ("to", to)]
        };
        match (self, numbers) {
            (Input::None, []) => {
                let [rows, cols] = [schema::ROWS, schema::COLS].map(|side| side.bounds().default);
                Some(board(rows, cols, [0, 0], [rows - 1, cols - 1]))
            }
            (Input::N { most }, &[n]) if within(schema::N.bounds().least..=most, &[n]) => {
                Some(vec![("n", n.to_string())])
            }
            (Input::Corner { most }, &[n, m]) if within(1..=most, numbers) => {
                Some(board(n + 1, m + 1, [0, 0], [n, m]))
            }
            (Input::Journey { most }, &[n, m, x1, y1, x2, y2])
                if within(1..=most, &[n, m]) && within(1..=n, &[x1, x2]) && within(1..=m, &[y1, y2]) =>
            {
                Some(board(m, n, [y1 - 1, x1 - 1], [y2 - 1, x2 - 1]))
            }
            _ => None,
        }
    }

    /// The numbers that `n`, or `rows` and `cols`, stand for, where those are given. One that cannot be read is 0,
    /// which no input holds.
    pub fn supplied_by(self, options: &Options) -> Option<Vec<usize>> {
        let read = |name| options.get(name).map(|text| numbers(text).unwrap_or_default());
        let whole = |name| read(name).map(|numbers| if let [number] = numbers[..] { number } else { 0 });
        match self {
            Input::None => Some(Vec::new()),
            Input::N { .. } => Some(vec![whole("n")?]),
            Input::Corner { .. } => {
                Some(vec![whole("rows")?.saturating_sub(1), whole("cols")?.saturating_sub(1)])
            }
            Input::Journey { .. } => {
                let (rows, cols) = (whole("rows")?, whole("cols")?);
                let point = |name, default| match read(name).as_deref() {
                    None => default,
                    Some(&[row, col]) => [col.saturating_add(1), row.saturating_add(1)],
                    Some(_) => [0, 0],
                };
                Some([[cols, rows], point("from", [1, 1]), point("to", [cols, rows])].concat())
            }
        }
    }

    /// What it must be, as the object of "expected".
    pub fn expected(self, lang: Lang) -> String {
        match self {
            Input::None => say!(lang, "空（这道题没有输入）", "nothing, since this problem has no input"),
            Input::N { most } => {
                let (least, most) = (schema::N.bounds().least, short(&most));
                say!(lang, " {least} 到 {most} 之间的整数 n", "n, a whole number from {least} to {most}")
            }
            Input::Corner { most } => say!(
                lang,
                "两个 1 到 {most} 之间的整数 n m，如 4 8",
                "n m, two whole numbers from 1 to {most}, such as 4 8"
            ),
            Input::Journey { most } => say!(
                lang,
                "六个整数 n m x1 y1 x2 y2（n、m 不超过 {most}，两个点都在棋盘上，从 1 数起）",
                "n m x1 y1 x2 y2, six whole numbers, with sides up to {most} and both points on the board, from 1"
            ),
        }
    }
}
