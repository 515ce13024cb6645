//! A learner's text made fit to show: short, and with nothing invisible in it.

use crate::{Lang, say};

/// The most characters shown, and how many of them follow the one that matters.
const WIDTH: usize = 80;
const AFTER: usize = 20;

/// The beginning of a text.
pub fn quote(text: &str) -> String {
    window(text, 0, usize::MAX)
}

/// The part of a text around character `index`, where even a plain space is made visible.
pub fn around(text: &str, index: usize) -> String {
    window(text, (index + AFTER).saturating_sub(WIDTH), index)
}

fn window(text: &str, first: usize, marked: usize) -> String {
    let mut shown = String::from(if first > 0 { "…" } else { "" });
    for (index, c) in text.chars().enumerate().skip(first).take(WIDTH + 1) {
        match c {
            _ if index == first + WIDTH => shown.push('…'),
            ' ' if index == marked => shown.push('␣'),
            '\t' => shown.push('⇥'),
            _ if is_invisible(c) => shown += &format!("<U+{:04X}>", u32::from(c)),
            _ => shown.push(c),
        }
    }
    shown
}

/// Controls, unusual spaces, and the marks that join text or turn its direction.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || (c.is_whitespace() && c != ' ')
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// A character, or the lack of one, as a sentence names it.
pub fn name(lang: Lang, c: Option<char>) -> String {
    match c {
        None => say!(lang, "行尾", "the end of the line"),
        Some(' ') => say!(lang, "空格", "a space"),
        Some('\t') => say!(lang, "制表符（Tab）", "a tab"),
        Some('\u{3000}') => say!(lang, "全角空格", "a full-width space"),
        Some(c) => {
            let shown = quote(c.encode_utf8(&mut [0; 4]));
            match c {
                '\u{ff01}'..='\u{ff5e}' => say!(lang, "全角的“{shown}”", "a full-width \"{shown}\""),
                _ if is_invisible(c) => say!(lang, "看不见的字符 {shown}", "the invisible character {shown}"),
                _ => say!(lang, "“{shown}”", "\"{shown}\""),
            }
        }
    }
}
