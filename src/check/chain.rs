//! Reads numbers joined by punctuation, which is what a route and a move both are.

use super::lines::is_blank;
use crate::number::narrow;
use std::ops::Range;

/// More numbers than any route has. A longer line has gone wrong before it reaches this many.
const MAX_NUMBERS: usize = 4096;

/// Larger numbers are read as this, so that the difference of any two fits an `i32`.
const MAX_VALUE: i32 = 999_999_999;

const ARROW_WORDS: [&str; 8] = ["to", "&gt", "到", "至", "移到", "移至", "移动到", "跳到"];

/// What stands between a number and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    Comma,
    Space,
    /// Brackets, dashes and the like.
    Marks,
    Arrow,
    /// Anything else, which ends a chain.
    Break,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i32,
    pub start: usize,
    pub end: usize,
    pub joint: Joint,
}

/// The longest chain of numbers in a line, less any that number the line itself.
#[derive(Default)]
pub struct Chain {
    pub numbers: Vec<Number>,
    /// What a template puts within a pair and between two pairs, which may be any text.
    pub own_joints: Option<[String; 2]>,
    /// How many numbers the whole line has.
    numbers_in_line: usize,
    /// How many commas it has between two of them.
    commas_in_line: usize,
}

impl Chain {
    pub fn read(&mut self, text: &str) {
        self.scan(text);
        self.numbers_in_line = self.numbers.len();
        self.commas_in_line = self.count(Joint::Comma);
        let (mut best, mut start) = (0..0, 0);
        for (index, number) in self.numbers.iter().enumerate() {
            if number.joint == Joint::Break {
                start = index;
            }
            if index + 1 - start > best.len() {
                best = start..index + 1;
            }
        }
        self.numbers.truncate(best.end);
        best.start += label_length(&self.numbers[best.clone()]);
        self.numbers.drain(..best.start);
        // The 6 of a remark such as "(6 steps)" is no part of the chain.
        if let [_, _, .., last] = self.numbers[..]
            && self.numbers.len() % 2 == 1
            && matches!(last.joint, Joint::Space | Joint::Marks)
            && text[last.end..].contains(is_wordy)
        {
            self.numbers.pop();
        }
    }

    fn scan(&mut self, text: &str) {
        self.numbers.clear();
        for (at, wide) in text.char_indices() {
            let Some(digit) = narrow(wide).to_digit(10) else { continue };
            let (digit, end) = (digit as i32, at + wide.len_utf8());
            if let Some(last) = self.numbers.last_mut().filter(|last| last.end == at) {
                let digit = if text[last.start..].starts_with(is_minus) { -digit } else { digit };
                last.value = last.value.saturating_mul(10).saturating_add(digit).clamp(-MAX_VALUE, MAX_VALUE);
                last.end = end;
            } else if self.numbers.len() == MAX_NUMBERS {
                return;
            } else {
                let start = sign_start(&text[..at]);
                let joint =
                    self.numbers.last().map_or(Joint::Break, |last| self.joint(&text[last.end..start]));
                self.numbers.push(Number {
                    value: if start < at { -digit } else { digit },
                    start,
                    end,
                    joint,
                });
            }
        }
    }

    fn joint(&self, text: &str) -> Joint {
        match (&self.own_joints, text) {
            (Some([within, between]), _) if text == within => {
                if within == between {
                    Joint::Space
                } else {
                    Joint::Comma
                }
            }
            (Some([_, between]), _) if text == between => Joint::Arrow,
            (_, "," | "][") => Joint::Comma,
            (_, "->" | "-->" | ")->(") => Joint::Arrow,
            _ => match (text.trim_matches(is_blank), text.trim_matches(is_mark)) {
                ("", _) => Joint::Space,
                ("," | "，" | "、", _) => Joint::Comma,
                (_, "") if text.contains(is_arrowhead) => Joint::Arrow,
                (_, "") => Joint::Marks,
                (_, word) if ARROW_WORDS.contains(&word) => Joint::Arrow,
                _ => Joint::Break,
            },
        }
    }

    /// The bytes of the line that the chain covers.
    pub fn span(&self) -> Range<usize> {
        self.numbers.first().map_or(0, |first| first.start)..self.numbers.last().map_or(0, |last| last.end)
    }

    pub fn count(&self, joint: Joint) -> usize {
        self.numbers.iter().skip(1).filter(|number| number.joint == joint).count()
    }

    /// The byte at which the numbers stop coming in pairs, if they do.
    pub fn unpaired(&self) -> Option<usize> {
        let is_pair =
            |pair: &[Number]| matches!(pair, [_, Number { joint: Joint::Comma | Joint::Space, .. }]);
        self.numbers.chunks(2).find(|pair| !is_pair(pair)).map(|pair| pair[0].start)
    }

    /// Whether the line has the makings of two pairs and an arrow, though damage may have parted them.
    pub fn has_remains(&self, text: &str) -> bool {
        let (numbers, commas) = (self.numbers_in_line, self.commas_in_line);
        let arrowed = text.contains("->") || text.contains('→') || (commas > 1 && text.contains(['-', '>']));
        numbers > 2 && commas > 0 && arrowed
    }

    /// Whether the first two pairs are a knight's jump apart, in any direction.
    pub fn starts_with_jump(&self) -> bool {
        matches!(self.numbers[..], [a, b, c, d, ..] if is_jump(c.value - a.value, d.value - b.value))
    }

    /// Whether it is two pairs of neighbours, as in `4,5-->9,10`.
    pub fn is_two_neighbours(&self) -> bool {
        matches!(self.numbers[..], [a, b, c, d] if b.value == a.value + 1 && d.value == c.value + 1)
    }
}

/// How many numbers at the front of a chain are its line's label, or typed input.
fn label_length(chain: &[Number]) -> usize {
    let loose = chain.iter().skip(1).take_while(|number| matches!(number.joint, Joint::Space | Joint::Marks));
    let loose = loose.count();
    match chain.get(loose + 1) {
        Some(Number { joint: Joint::Comma, .. }) => loose,
        _ => usize::from(loose > 0 && chain.len() % 2 == 1),
    }
}

/// Where the number after `before` starts: a dash is its sign, unless it ends an arrow or joins two numbers.
fn sign_start(before: &str) -> usize {
    let opens = |c| is_blank(c) || is_arrowhead(c) || matches!(narrow(c), ',' | '(' | '[' | ':');
    let signed = before.strip_suffix(is_minus).filter(|rest| rest.chars().next_back().is_none_or(opens));
    signed.unwrap_or(before).len()
}

/// Whether a digit is followed by an arrow somewhere, as on a line of the answer however damaged.
pub fn has_arrow_after_number(text: &str) -> bool {
    let (mut after_number, mut shaft) = (false, false);
    text.chars().map(narrow).any(|c| {
        let found = after_number && is_arrowhead(c) && (shaft || c != '>');
        after_number = c.is_ascii_digit() || (after_number && is_mark(c));
        shaft = is_dash(c) || c == '=';
        found
    })
}

pub fn is_jump(rows: i32, cols: i32) -> bool {
    matches!((rows.abs(), cols.abs()), (1, 2) | (2, 1))
}

/// A hyphen, or what an editor or an input method makes of one.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－' | '─')
}

/// A letter or a Chinese character.
pub fn is_wordy(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, '\u{4e00}'..='\u{9fff}')
}

fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '－')
}

fn is_arrowhead(c: char) -> bool {
    matches!(c, '>' | '＞' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '》')
}

fn is_mark(c: char) -> bool {
    is_blank(c)
        || is_dash(c)
        || is_arrowhead(c)
        || matches!(
            narrow(c),
            ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}' | '=' | '~' | '|' | '、' | '【' | '】'
        )
}
