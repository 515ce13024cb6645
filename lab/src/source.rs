//! A program's text, as far as it can be understood without a compiler.

use std::ops::Range;

/// What stands in the code for each byte of a literal.
pub const QUOTED: char = '"';

/// A place in a source, and its new text.
pub type Edit = (Range<usize>, String);

#[derive(Clone)]
pub struct Source {
    pub text: String,
    /// The text with spaces for its comments, and [`QUOTED`] for its literals.
    pub code: String,
    line_starts: Vec<usize>,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '$')
}

pub fn is_odd_space(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The word that a text ends with; empty where it ends otherwise.
pub fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_word).len()..]
}

pub fn first_word(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_word).len()]
}

/// The length of the comment or the literal that `rest` starts with, if any.
fn opaque_length(rest: &str) -> Option<usize> {
    if rest.starts_with("//") {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    if let Some(inside) = rest.strip_prefix("/*") {
        return Some(inside.find("*/").map_or(rest.len(), |end| end + 4));
    }
    if let Some((mark, inside)) = rest.strip_prefix("R\"").and_then(|raw| raw.split_once('(')) {
        let end = inside.find(&format!("){mark}\""));
        return end.map(|end| end + 2 * mark.len() + 5);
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

fn directive(line: &str) -> Option<(&str, &str)> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start();
    Some(rest.split_at(first_word(rest).len()))
}

impl Source {
    pub fn new(text: &str) -> Source {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (mut code, mut rest) = (String::new(), text.as_str());
        while let Some(next) = rest.chars().next() {
            // The mark in `1'000` opens no literal.
            let in_number = || next == '\'' && last_word(&code).starts_with(|c: char| c.is_ascii_digit());
            let opaque = opaque_length(rest).filter(|_| !in_number());
            let (part, after) = rest.split_at(opaque.unwrap_or(next.len_utf8()));
            match opaque {
                Some(_) => {
                    let blank = if next == '/' { ' ' } else { QUOTED };
                    code.extend(part.bytes().map(|byte| if byte == b'\n' { '\n' } else { blank }));
                }
                None => code.push(next),
            }
            rest = after;
        }
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Source { text, code, line_starts }
    }

    /// Each word of the code with its place, but for those that name a header or make a pragma.
    pub fn words(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        let lines =
            self.code.split('\n').filter(|line| !matches!(directive(line), Some(("include" | "pragma", _))));
        lines.flat_map(|line| line.split(|c| !is_word(c))).filter(|word| !word.is_empty()).map(|word| {
            let start = word.as_ptr().addr() - self.code.as_ptr().addr();
            (start..start + word.len(), word)
        })
    }

    /// Each line that is for the preprocessor: its number, its first word, and the rest as it is written.
    pub fn directives(&self) -> impl Iterator<Item = (u32, &str, &str)> {
        (1..).zip(self.code.split('\n').zip(self.text.split('\n'))).filter_map(|(number, (code, text))| {
            let (word, rest) = directive(code)?;
            Some((number, word, &text[code.len() - rest.len()..]))
        })
    }

    pub fn line_of(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|start| *start <= offset) as u32
    }

    /// How many more braces have opened than closed before a place.
    pub fn depth_at(&self, offset: usize) -> isize {
        self.code[..offset].bytes().map(|byte| isize::from(byte == b'{') - isize::from(byte == b'}')).sum()
    }

    /// Where the brackets that `start` is within close, or before that, where one of `stops` stands outside any others.
    pub fn end_of_group(&self, start: usize, stops: &[char]) -> Option<usize> {
        let mut depth = 0;
        let length = self.code.get(start..)?.find(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            depth < 0 || (depth == 0 && stops.contains(&c))
        })?;
        Some(start + length)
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

    /// Whether a name stands as one of the library's would: as a function, a type or a constant, and not a variable.
    pub fn is_used_as_librarys(&self, name: &str) -> bool {
        let is_so = |place| {
            let (before, after) = self.around(&place);
            let is_template = after
                .strip_prefix('<')
                .is_some_and(|rest| rest.split(';').next().unwrap_or(rest).contains('>'));
            before.ends_with("::")
                || is_template
                || after.starts_with(|c| is_word(c) || c == '(')
                || after.starts_with("::")
        };
        let is_known = ["cin", "cout", "cerr", "endl", "fixed"].contains(&name.trim_end_matches('$'));
        is_known || name.starts_with(|c: char| c.is_ascii_uppercase()) || self.places(name).any(is_so)
    }

    /// The headers that it includes, each with its line.
    pub fn includes(&self) -> impl Iterator<Item = (u32, &str)> {
        let includes = self.directives().filter(|(_, word, _)| *word == "include");
        includes.filter_map(|(line, _, rest)| Some((line, rest.split(['<', '>', '"']).nth(1)?.trim())))
    }

    pub fn headers(&self) -> Vec<&str> {
        self.includes().map(|(_, header)| header).collect()
    }

    /// Each `%` that is within quotes, with the text from there on; none where nothing could take it for a format.
    pub fn formats(&self) -> impl Iterator<Item = (usize, &str)> {
        let marks = self.text.match_indices('%').filter(|(at, _)| self.code[*at..].starts_with(QUOTED));
        let has_formats = self.code.contains("printf") || self.code.contains("scanf");
        marks.filter(move |_| has_formats).map(|(at, _)| (at, &self.text[at..]))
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
        first_word(self.code_from(line, column))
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
        self.code[*self.line_starts.get(line.checked_sub(1)? as usize)?..].split('\n').next()
    }

    /// The same up to a column.
    pub fn code_before(&self, line: u32, column: u32) -> Option<&str> {
        self.code_of(line)?.get(..column.checked_sub(1)? as usize)
    }

    /// The name that a line indexes, where it indexes just one.
    pub fn indexed_on(&self, line: u32) -> Option<&str> {
        let code = self.code_of(line)?;
        let mut names = code.match_indices('[').map(|(at, _)| last_word(&code[..at]));
        let first = names.next().filter(|name| !name.is_empty())?;
        names.all(|name| name == first).then_some(first)
    }

    /// The same with a new text in each of some places, which do not overlap.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Source {
        let (mut edits, mut text, mut end) = (Vec::from_iter(edits), String::new(), 0);
        edits.sort_by_key(|(place, _)| (place.start, place.end));
        for (place, new) in edits {
            text.extend([&self.text[end..place.start], &new]);
            end = place.end;
        }
        Source::new(&(text + &self.text[end..]))
    }

    /// The same with a plain space for each wide, unbreakable or invisible one of its code.
    pub fn with_plain_spaces(&self) -> Source {
        let odd = self.code.char_indices().filter(|(_, c)| is_odd_space(*c));
        let plain = |c| match c {
            '\u{3000}' => "  ",
            _ if c.is_whitespace() => " ",
            _ => "",
        };
        self.edited(odd.map(|(at, c)| (at..at + c.len_utf8(), plain(c).into())))
    }

    /// The same with `new` in each of some places.
    pub fn replacing(&self, places: impl Iterator<Item = Range<usize>>, new: &str) -> Source {
        self.edited(places.map(|place| (place, new.into())))
    }
}
