//! A line that looks like typed input, which a console has echoed.

use super::console::mentions;
use crate::exercise::numbers;
use crate::number::narrow;

/// No input, with its prompt, is longer.
const MAX_LENGTH: usize = 200;

/// A line that ends in typed numbers.
pub struct Typed<'a> {
    /// What the program printed before them.
    pub prompt: &'a str,
    pub numbers: Vec<usize>,
}

impl Typed<'_> {
    pub fn read(text: &str) -> Option<Typed<'_>> {
        let start = text.find(|c| narrow(c).is_ascii_digit()).filter(|_| text.len() <= MAX_LENGTH)?;
        let prompt = text[..start].trim();
        let asks = prompt.is_empty()
            || mentions(prompt, "输入|enter|input")
            || matches!(prompt.trim_end_matches([':', '：', '=', '?', ' ']), "n" | "n m" | "n,m" | "n, m")
            || prompt.contains('\u{fffd}');
        // A comma would make it a point or a move.
        Some(Typed {
            prompt,
            numbers: numbers(&text[start..]).filter(|_| asks && !text[start..].contains(','))?,
        })
    }
}
