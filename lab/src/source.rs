//! A program's text, as far as it can be understood without a compiler.

use std::ops::Range;

#[derive(Clone)]
pub struct Source {
    pub text: String,
    /// The text with its comments, and what its literals hold, blanked out.
    code: String,
    line_starts: Vec<usize>,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '$')
}

/// The length of the comment or the literal that `rest` starts with, if any.
fn opaque_length(rest: &str) -> Option<usize> {
    if rest.starts_with("//") {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    if let Some(inside) = rest.strip_prefix("/*") {
        return Some(inside.find("*/").map_or(rest.len(), |end| end + 4));
    }
    let quote = rest.bytes().next().filter(|byte| matches!(byte, b'"' | b'\''))?;
    let mut escaped = false;
    let closes = |byte: u8| {
        let ends = byte == b'\n' || (byte == quote && !escaped);
        escaped = byte == b'\\' && !escaped;
        ends
    };
    Some(rest.bytes().skip(1).position(closes).map_or(rest.len(), |end| end + 2))
}

impl Source {
    pub fn new(text: &str) -> Source {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (mut code, mut rest) = (String::new(), text.as_str());
        while let Some(next) = rest.chars().next() {
            let opaque = opaque_length(rest);
            let (part, after) = rest.split_at(opaque.unwrap_or(next.len_utf8()));
            match opaque {
                Some(_) => code.extend(part.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })),
                None => code.push(next),
            }
            rest = after;
        }
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Source { text, code, line_starts }
    }

    /// Each place where `word` is a whole word of the code.
    pub fn places<'a>(&'a self, word: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let found = self.code.match_indices(word).map(|(start, word)| start..start + word.len());
        found.filter(|place| {
            !self.code[..place.start].ends_with(is_word) && !self.code[place.end..].starts_with(is_word)
        })
    }

    pub fn has(&self, word: &str) -> bool {
        self.places(word).next().is_some()
    }

    /// The code before and after a place, up to it but for white space.
    pub fn around(&self, place: &Range<usize>) -> (&str, &str) {
        (self.code[..place.start].trim_end(), self.code[place.end..].trim_start())
    }

    /// Whether `word` stands anywhere just before `sign`.
    pub fn has_before(&self, word: &str, sign: char) -> bool {
        self.places(word).any(|place| self.around(&place).1.starts_with(sign))
    }

    /// The headers that it includes.
    pub fn headers(&self) -> Vec<&str> {
        let lines =
            self.code.lines().zip(self.text.lines()).filter(|(code, _)| code.trim_start().starts_with('#'));
        lines
            .filter_map(|(_, line)| line.split_once("include")?.1.split(['<', '>', '"']).nth(1))
            .map(str::trim)
            .collect()
    }

    /// Whether it has a `long` that is not a `long long` or a `long double`, or prints with `%ld`.
    pub fn has_plain_long(&self) -> bool {
        let is_plain = |place: Range<usize>| {
            let (before, after) = self.around(&place);
            !before.ends_with("long") && !after.starts_with("long") && !after.starts_with("double")
        };
        self.places("long").any(is_plain)
            || self.has("size_t")
            || ["%ld", "%lu"].iter().any(|format| self.text.contains(format))
    }

    /// The byte at a line and a column, as clang counts them: from 1, and in bytes.
    pub fn offset(&self, line: u32, column: u32) -> Option<usize> {
        let start = self.line_starts.get(line.checked_sub(1)? as usize)?;
        Some(start + column.checked_sub(1)? as usize).filter(|offset| self.text.is_char_boundary(*offset))
    }

    /// The code from there on.
    pub fn code_from(&self, line: u32, column: u32) -> &str {
        self.offset(line, column).and_then(|offset| self.code.get(offset..)).unwrap_or_default()
    }

    /// The word that starts there; empty where none does.
    pub fn word_at(&self, line: u32, column: u32) -> &str {
        let rest = self.code_from(line, column);
        &rest[..rest.len() - rest.trim_start_matches(is_word).len()]
    }

    /// Whether the name that starts there has exactly two indices after it, as a table's cell has.
    pub fn is_indexed_twice(&self, line: u32, column: u32) -> bool {
        let rest = self.code_from(line, column);
        let (mut depth, mut indices) = (0, 0);
        for c in rest.trim_start_matches(is_word).chars().filter(|c| !c.is_whitespace()) {
            match c {
                '[' => (depth, indices) = (depth + 1, indices + usize::from(depth == 0)),
                _ if depth == 0 => break,
                ']' => depth -= 1,
                _ => {}
            }
        }
        indices == 2
    }

    /// A line without its comments and literals.
    pub fn code_of(&self, line: u32) -> Option<&str> {
        self.code.lines().nth(line.checked_sub(1)? as usize)
    }

    /// The same up to a column.
    pub fn code_before(&self, line: u32, column: u32) -> Option<&str> {
        self.code_of(line)?.get(..column.checked_sub(1)? as usize)
    }

    /// The name that a line indexes, where it indexes just one.
    pub fn indexed_on(&self, line: u32) -> Option<&str> {
        let code = self.code_of(line)?;
        let before = code.match_indices('[').map(|(at, _)| &code[..at]);
        let mut names = before.map(|before| &before[before.trim_end_matches(is_word).len()..]);
        let first = names.next().filter(|name| !name.is_empty())?;
        names.all(|name| name == first).then_some(first)
    }

    /// The same with `new` in each of some places, which are in order.
    pub fn replacing(&self, places: impl Iterator<Item = Range<usize>>, new: &str) -> Source {
        let (mut text, mut end) = (String::new(), 0);
        for place in places {
            text.extend([&self.text[end..place.start], new]);
            end = place.end;
        }
        Source::new(&(text + &self.text[end..]))
    }
}
