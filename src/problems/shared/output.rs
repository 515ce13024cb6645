//! An output that is to be whole numbers, beside the right ones.

use crate::answer::{Difference, excerpt};
use crate::judge::Verdict;
use crate::lang::plural;
use crate::phrase::{Phrase, phrase};
use std::borrow::Cow;

/// The bytes of a line that are shown before a wrong word, and in all.
const LEAD_IN: usize = 26;
const SHOWN: usize = 38;

/// What stands between two spaces.
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    /// Its line, from 1, and its first byte in the output.
    pub line: usize,
    pub byte: usize,
}

impl Word<'_> {
    /// It may be spelled as no right answer is, such as `5.6e+10`; or be several that run together, as `3-1` is.
    fn is_number(&self) -> bool {
        let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        self.text.trim_start_matches('-').split('-').all(digits) || self.text.parse::<f64>().is_ok()
    }

    /// As a sentence or a board can hold it.
    pub fn shown(&self) -> String {
        let cut = self.text.char_indices().nth(24).map(|(at, _)| format!("{}…", &self.text[..at]));
        excerpt(cut.as_deref().unwrap_or(&self.text), 0)
    }
}

fn words(output: &[u8]) -> Vec<Word<'_>> {
    let (mut words, mut line, mut byte) = (Vec::new(), 1, 0);
    for piece in output.split_inclusive(u8::is_ascii_whitespace) {
        if let text @ [_, ..] = piece.trim_ascii_end() {
            words.push(Word { text: String::from_utf8_lossy(text), line, byte });
        }
        (line, byte) = (line + usize::from(piece.ends_with(b"\n")), byte + piece.len());
    }
    words
}

pub struct Output<'a> {
    pub found: Vec<Word<'a>>,
    pub right: Vec<Word<'a>>,
    /// The index of the first word that differs, or is missing or extra.
    pub wrong: Option<usize>,
    /// Whether the program was stopped, so that words may be missing from its end.
    pub is_cut: bool,
}

impl<'a> Output<'a> {
    pub fn new(output: &'a [u8], reference: &'a str, is_cut: bool) -> Output<'a> {
        let (found, right) = (words(output), words(reference.as_bytes()));
        let same = found.iter().zip(&right).take_while(|(found, right)| found.text == right.text).count();
        let end = if is_cut { found.len() } else { found.len().max(right.len()) };
        Output { wrong: (same < end).then_some(same), found, right, is_cut }
    }

    /// Whether each word stands for the right one at its index: they are all numbers, and as many.
    pub fn is_aligned(&self) -> bool {
        let (found, right) = (self.found.len(), self.right.len());
        (found == right || (self.is_cut && found < right)) && self.stray().is_none()
    }

    /// The word at an index, where they are aligned.
    pub fn aligned(&self, index: usize) -> Option<&Word<'a>> {
        self.found.get(index).filter(|_| self.is_aligned())
    }

    /// The lines that hold anything.
    pub fn lines(&self) -> impl Iterator<Item = &[Word<'a>]> {
        self.found.chunk_by(|one, other| one.line == other.line)
    }

    /// The index of the first word that is no number.
    pub fn stray(&self) -> Option<usize> {
        self.found.iter().position(|word| !word.is_number())
    }

    /// Whether the right numbers are the last of those that are anywhere in it.
    fn ends_right(&self) -> bool {
        let numbers = self.found.iter().flat_map(|word| {
            let is_gap = |c: char| !word.is_number() && !c.is_ascii_digit() && c != '-';
            word.text.split(is_gap).filter(|part| part.parse::<f64>().is_ok()).collect::<Vec<_>>()
        });
        let right = self.right.iter().map(|word| &*word.text);
        !self.is_cut && numbers.rev().take(right.len()).eq(right.rev())
    }

    /// A fault that any problem would put in the same words, with the index of its word.
    pub fn misprint(&self, wrong: usize) -> Option<(Verdict, Phrase, usize)> {
        if self.found.is_empty() {
            return Some((Verdict::Wrong, phrase!("程序什么也没有输出。", "The program prints nothing."), 0));
        }
        if let Some(stray) = self.stray() {
            let text = self.found[stray].shown();
            let message = phrase!(
                "输出里有“{text}”这样的文字。这道题只要输出数，不要加提示语或别的符号。",
                "The output has \"{text}\" in it. This problem asks for numbers alone, with no prompt or other sign."
            );
            return Some(match self.ends_right() {
                true => (
                    Verdict::Format,
                    phrase!("答案是对的，但是", "The answer is right.").then(&message),
                    stray,
                ),
                false => (Verdict::Wrong, message, stray),
            });
        }
        if self.found.len() == self.right.len() || self.is_cut {
            return None;
        }
        let (found, [one, other, ..]) = (self.found.get(wrong)?, self.right.get(wrong..)?) else {
            return None;
        };
        let joined = self.right[wrong..].iter().take(found.text.len()).map(|word| &*word.text);
        let is_joined =
            found.text.len() > one.text.len() && String::from_iter(joined).starts_with(&*found.text);
        (is_joined && self.found.len() < self.right.len()).then(|| {
            let (found, one, other) = (found.shown(), &one.text, &other.text);
            let message = phrase!(
                "{one} 和后面的 {other} 连在了一起，成了 {found}。数和数之间要有空格或换行。",
                "{one} runs into the {other} after it, as {found}. Numbers need a space or a line break between them."
            );
            let is_all = self.found.iter().flat_map(|word| word.text.bytes()).eq(self.right.iter().flat_map(|word| word.text.bytes()));
            (if is_all { Verdict::Format } else { Verdict::Wrong }, message, wrong)
        })
    }

    /// What to say where it has too many numbers, or too few.
    pub fn miscount(&self) -> Phrase {
        let (found, right) = (self.found.len(), self.right.len());
        let s = plural(&right);
        phrase!(
            "应该输出 {right} 个数，程序却输出了 {found} 个。",
            "The answer has {right} number{s}, but the program prints {found}."
        )
    }

    /// The indices of a found word and a right one that are to be shown side by side. Where the lines are of other
    /// lengths than the right ones, they are in lines of the same number.
    fn counterparts(&self, wrong: usize) -> [usize; 2] {
        let first =
            self.found.get(wrong).zip(self.right.get(wrong)).filter(|_| !self.is_aligned() && wrong > 0);
        let breaks = |words: &[Word]| words[wrong].line != words[wrong - 1].line;
        match first.map(|_| [breaks(&self.found), breaks(&self.right)]) {
            Some([false, true]) => [wrong, wrong - 1],
            Some([true, false]) => [wrong - 1, wrong],
            _ => [wrong, wrong],
        }
    }

    /// The line of a word, and that of the right one in its place.
    pub fn difference(&self, wrong: usize) -> Difference {
        let [found, right] = self.counterparts(wrong);
        Difference {
            line: self.found.get(found).map(|word| word.line),
            expected: line_round(&self.right, right),
            found: line_round(&self.found, found),
        }
    }
}

/// As much of a word's line as fits, with single spaces.
fn line_round(words: &[Word], index: usize) -> Option<String> {
    let line = words.get(index)?.line;
    let fitting = |words: &mut dyn Iterator<Item = &Word>, mut room: usize| {
        let own = words.take_while(|word| word.line == line);
        own.map_while(|word| room.checked_sub(word.text.len() + 1).map(|left| room = left)).count()
    };
    let start = index - fitting(&mut words[..index].iter().rev(), LEAD_IN);
    let end = (start + fitting(&mut words[start..].iter(), SHOWN)).max(index + 1);
    let dots = |other: usize| words.get(other).filter(|word| word.line == line).map(|_| "…".into());
    let shown = words[start..end].iter().map(Word::shown);
    Some(Vec::from_iter(dots(start.wrapping_sub(1)).into_iter().chain(shown).chain(dots(end))).join(" "))
}
