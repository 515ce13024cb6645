//! Lines that state one number: a count, a closing total or a heading.

use super::chain::is_wordy;
use super::console::{is_console, is_own, mentions};
use super::lines::Line;
use crate::number::{narrow, parse_whole};
use num_bigint::BigUint;

/// The words that call a number a total, in lower case.
pub const WORDS: &str = "total|count|sum|ans|route|path|way|solution|step|move|共|总|种|条|方案|答案|步";

/// The largest count has under 450 digits.
const MAX_LINE: usize = 2000;

/// How plainly a line says that its number is a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// The number stands alone.
    Bare,
    /// A word such as "total" or 共 goes with it.
    Named,
    /// It follows a colon, or words that were lost in decoding.
    Vague,
}

/// A line that states a number.
#[derive(Clone)]
pub struct Total {
    line: usize,
    text: String,
    pub wording: Wording,
    /// Whether the line is the number in plain digits, and nothing else of the program's.
    pub plain: bool,
    /// Whether a console's own words have run into it.
    pub meets_console: bool,
    pub negative: bool,
    /// The number; where it is written as a float, its digits without the point.
    pub value: BigUint,
    /// Whether it is written as `3.69431e+17`.
    pub rounded: bool,
}

impl Total {
    pub fn read(line: Line) -> Option<Total> {
        if line.text.len() > MAX_LINE {
            return None;
        }
        let text: String = line.text.trim_start().chars().map(narrow).collect();
        let (text, trailer) = text.split_at(without_trailer(&text).len());
        let (text, meets_console) = (without_remark(text), is_own(trailer));
        let end = text.rfind(|c: char| c.is_ascii_digit())? + 1;
        let before = text[..end].trim_end_matches(is_numeric);
        let before = before.strip_suffix("e+").map_or(before, |rest| rest.trim_end_matches(is_numeric));
        let start = before.len() + text[before.len()..].find(|c: char| c.is_ascii_digit())?;
        let (before, number, after) = (&text[..start], &text[start..end], &text[end..]);
        let (mantissa, exponent) = number.split_once("e+").unwrap_or((number, ""));
        let rounded = !exponent.is_empty();
        let digits = match mantissa.split_once('.') {
            Some((whole, fraction)) if rounded => [whole, fraction].concat(),
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole.into(),
            _ if mantissa.split(',').skip(1).all(|group| group.len() == 3) => mantissa.replace(',', ""),
            _ => return None,
        };
        let value = parse_whole(&digits)?;
        let wording = wording(text, before, after)?;
        let negative = before.strip_suffix('-').is_some_and(|rest| !rest.ends_with('-'));
        let plain = text == value.to_string()
            && (line.text == text || (meets_console && line.text.starts_with(text)));
        Some(Total {
            line: line.number,
            text: line.text.into(),
            wording,
            plain,
            meets_console,
            negative,
            value,
            rounded,
        })
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.line, text: &self.text }
    }

    pub fn is(&self, number: &BigUint) -> bool {
        !self.negative && !self.rounded && self.value == *number
    }
}

fn is_numeric(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | ',')
}

/// A count is often printed with no newline, so that the console's next words run into it.
fn without_trailer(text: &str) -> &str {
    let rest = text
        .trim_start_matches(|c: char| !c.is_ascii_digit())
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let runs_in = rest.starts_with(|c| is_wordy(c) || c == '%' || c == '\u{fffd}')
        && !rest.starts_with("ms")
        && is_console(rest);
    if runs_in { &text[..text.len() - rest.len()] } else { text }
}

/// A total may be followed by other numbers, as in `total=37 calls=385` and `共5步(n=4)`.
fn without_remark(text: &str) -> &str {
    const BEFORE: [&str; 8] = ["total", "count", "sum", "ans", "answer", "共", "总数", "答案"];
    const UNITS: [&str; 8] = ["步", "种", "条", "step", "move", "route", "way", "path"];
    let lower = text.to_ascii_lowercase();
    let mut from = 0;
    while let Some(start) = lower[from..].find(|c: char| c.is_ascii_digit()).map(|at| from + at) {
        from = lower.len() - lower[start..].trim_start_matches(is_numeric).len();
        let (before, after) = (lower[..start].trim_end_matches([' ', ':', '=']), &lower[from..]);
        let unit = UNITS.iter().find(|unit| after.trim_start().starts_with(*unit) && !before.ends_with('第'));
        let is_named = unit.is_some() || BEFORE.iter().any(|word| before.ends_with(word));
        if is_named && !after.starts_with("e+") && after.contains(|c: char| c.is_ascii_digit()) {
            return &text[..unit.map_or(from, |unit| lower.len() - after.trim_start().len() + unit.len())];
        }
    }
    text
}

fn wording(text: &str, before: &str, after: &str) -> Option<Wording> {
    let follows_sign = before.trim_end().ends_with([':', '=']);
    // Among several numbers, as in "from 0,0 to 4,8: 37", the last must be marked as the total.
    let is_marked = follows_sign || before.trim_end().ends_with(['共', '有']) || mentions(after, "种|条");
    let is_alone = !before.contains(|c: char| c.is_ascii_digit());
    let is_input = mentions(before, "输入|enter|input| n=| n =");
    match (before, after) {
        ("" | "-", "") => Some(Wording::Bare),
        _ if is_console(text) || matches!(after.trim_start(), "ms" | "s") => None,
        _ if (is_alone || is_marked) && !is_input && mentions(text, WORDS) => Some(Wording::Named),
        _ if is_alone && (follows_sign || (before.contains('\u{fffd}') && before.len() > 3)) => {
            Some(Wording::Vague)
        }
        _ => None,
    }
}
