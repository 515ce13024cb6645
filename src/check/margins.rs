//! What may stand on a line before and after the row, move or route itself.

use super::chain::{is_dash, is_wordy};
use super::console::{is_console, mentions};
use super::lines::is_blank;
use super::total;
use crate::number::narrow;
use std::ops::Range;

/// What surrounds the content of a line of the answer.
#[derive(Clone, Copy, Default)]
pub struct Margins {
    /// Whether a label such as `step 3:` comes first.
    pub labelled: bool,
    /// Whether the label holds bytes that were not text, as a label in GBK does.
    garbled: bool,
    /// The number that the label gives its line, where it counts lines.
    pub number: Option<u32>,
    /// The bytes at the line's end that belong to the console, as when the last newline is missing.
    pub trailer: usize,
}

/// A line of the answer that cannot be read from this byte on.
#[derive(Clone, Copy)]
pub struct Damaged(pub usize);

impl Margins {
    /// The margins of a line that was matched whole, after which any label may come.
    pub const LABELLED: Margins = Margins { labelled: true, garbled: false, number: None, trailer: 0 };

    /// The margins of a line of which only the bytes `inside` were read.
    pub fn within(self, text: &str, inside: &Range<usize>) -> Margins {
        let trailer = if self.trailer > 0 { self.trailer + text.len() - inside.end } else { 0 };
        Margins { labelled: self.labelled || inside.start > 0, trailer, ..self }
    }

    /// Reads the text around `content`, given the margins of the answer's line before.
    pub fn read(text: &str, content: Range<usize>, last: Option<Margins>) -> Result<Margins, Damaged> {
        let before = &text[..content.start];
        let opened = before.trim_end_matches(|c| is_blank(c) || "([{'\"【".contains(narrow(c)));
        let label = opened.trim_start_matches(is_blank);
        let garbled = label.contains('\u{fffd}');
        let number = last_number(label);
        if let Some(end) = label.chars().next_back() {
            // A label that runs into the content could as well be damage. It passes where the line before
            // had one too, or on the first line, where it may be a prompt or the input.
            let parted = opened.len() < before.len() || narrow(end) == ':';
            let passes = match last {
                _ if !parted && end.is_ascii_alphabetic() => false,
                // A bracket that is still open belongs to the content.
                _ if !parted && label.rfind(['(', '[']) > label.rfind([')', ']']) => false,
                Some(last) if garbled => last.garbled,
                Some(last) => parted || last.labelled,
                None => (parted && !garbled) || number.is_some() || label.chars().nth(2).is_some(),
            };
            if !passes {
                return Err(Damaged(label_fault(opened, end)));
            }
        }
        let trailer = trailer(&text[content.end..]).map_err(|Damaged(at)| Damaged(content.end + at))?;
        Ok(Margins { labelled: !label.is_empty(), garbled, number: line_number(label), trailer })
    }
}

fn label_fault(label: &str, end: char) -> usize {
    label.find('\u{fffd}').unwrap_or(label.len() - end.len_utf8())
}

/// Lets closing punctuation, a spare arrow and a remark pass, and measures what the console added.
fn trailer(after: &str) -> Result<usize, Damaged> {
    let rest =
        after.trim_start_matches(|c| is_blank(c) || is_dash(c) || ")]}'\",;.>→。】".contains(narrow(c)));
    let closing = &after[..after.len() - rest.len()];
    let is_remark = || {
        let opens = rest.starts_with(['(', '（', '#']) || rest.starts_with("//");
        closing.ends_with(is_blank) && !rest.contains('\u{fffd}') && (opens || mentions(rest, total::WORDS))
    };
    match rest {
        "" => Ok(0),
        _ if is_console(rest) => Ok(rest.len()),
        _ if is_remark() => Ok(0),
        _ => Err(Damaged(closing.len())),
    }
}

/// A label need not count lines: `n=4:` and `move(7):` do not.
fn line_number(label: &str) -> Option<u32> {
    let label = label.split_once("n=").or(label.split_once("n =")).map_or(label, |(before, _)| before);
    let counts =
        !label.contains(is_wordy) || mentions(label, "step|no.|#|path|route|way|case|第|步|方案|路线");
    last_number(label).filter(|_| counts)
}

fn last_number(label: &str) -> Option<u32> {
    let digits = label.chars().rev().map(|c| narrow(c).to_digit(10)).skip_while(Option::is_none);
    let (number, scale) = digits
        .map_while(|digit| digit)
        .take(9)
        .fold((0, 1), |(sum, scale), digit| (sum + digit * scale, scale * 10));
    (scale > 1).then_some(number)
}
