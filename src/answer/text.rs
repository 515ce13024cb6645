//! Any input, and perhaps the text that is expected for it. That is compared as on 洛谷: the spaces at a line's end and
//! the last newlines do not count.

use super::{Answer, Comparison, Difference, byte_at, common_bytes, excerpt, whole_lines};
use crate::judge::Verdict;
use crate::phrase::phrase;
use serde::{Deserialize, Serialize};

/// The most that a program may print, unless twice the expected text is more.
const MOST_OUTPUT: usize = 4 << 20;

pub const MIN_SECONDS: f64 = 0.1;
pub const MAX_SECONDS: f64 = 10.0;

/// What a teacher may set for a problem. This is a stored format: fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rules {
    pub seconds: Option<f64>,
    /// A program must read `FILE.in` and write `FILE.out`, unless this is empty.
    pub file: String,
    pub ignores_spacing: bool,
}

pub struct TextAnswer {
    input: String,
    expected: Option<String>,
    rules: Rules,
}

pub fn with_plain_newlines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

impl TextAnswer {
    /// An `expected` that is blank is none.
    pub fn new(input: &str, expected: &str) -> TextAnswer {
        let expected = Some(expected).filter(|text| !with_plain_newlines(text).trim().is_empty());
        TextAnswer::by_rules(input, expected, Rules::default())
    }

    pub fn by_rules(input: &str, expected: Option<&str>, rules: Rules) -> TextAnswer {
        let mut input = with_plain_newlines(input);
        // As the Enter key would, at a console.
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        TextAnswer { input, expected: expected.map(with_plain_newlines), rules }
    }

    fn difference(&self, output: &[u8], is_whole: bool) -> Option<Comparison> {
        let differ = if self.rules.ignores_spacing { word_difference } else { difference };
        differ(output, self.expected.as_ref()?, is_whole)
    }
}

/// A word of a text, with its line and that line's number, and the byte of that line that it starts at.
struct Word<'a> {
    text: &'a str,
    line: &'a str,
    number: usize,
    start: usize,
}

impl Word<'_> {
    fn column(&self) -> usize {
        self.line[..self.start].chars().count()
    }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    (1..).zip(text.lines()).flat_map(|(number, line)| {
        let start = move |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
        line.split_ascii_whitespace().map(move |text| Word { text, line, number, start: start(text) })
    })
}

/// The first word that differs, whatever the spacing. With `is_whole`, a word that the output lacks is one.
fn word_difference(output: &[u8], expected: &str, is_whole: bool) -> Option<Comparison> {
    let text = String::from_utf8_lossy(output);
    let same =
        words(&text).zip(words(expected)).take_while(|(found, wanted)| found.text == wanted.text).count();
    let (found, wanted, all) = (words(&text).nth(same), words(expected).nth(same), words(expected).count());
    let (line, column) = found.as_ref().map_or((0, 0), |word| (word.number, word.column() + 1));
    let message = match (&found, &wanted) {
        (None, Some(_)) if is_whole => phrase!(
            "期望输出有 {all} 项，程序只输出了前 {same} 项。",
            "The program prints only {same} of the {all} words that are expected."
        ),
        (None, _) => return None,
        (_, None) => phrase!(
            "期望输出只有 {all} 项，从第 {line} 行的第 {column} 个字符起是多余的。",
            "The output goes on past the expected one, at character {column} of line {line}."
        ),
        _ => phrase!(
            "输出的第 {line} 行，从第 {column} 个字符起的那一项和期望输出不同。",
            "The word at character {column} of line {line} differs from the expected one."
        ),
    };
    let shown = |word: &Word| excerpt(word.line, word.column());
    Some(Comparison {
        wrong_byte: found.as_ref().and_then(|word| byte_at(output, line, |_| word.start)),
        difference: Difference {
            line: found.as_ref().map(|word| word.number),
            expected: wanted.as_ref().map(shown),
            found: found.as_ref().map(shown),
        },
        ..Comparison::new(Verdict::Wrong, message)
    })
}

/// The first line that differs. With `is_whole`, a line that the output lacks is one.
pub fn difference(output: &[u8], expected: &str, is_whole: bool) -> Option<Comparison> {
    let text = String::from_utf8_lossy(output);
    let (mut found, mut wanted) = (lines(&text), lines(expected));
    let pairs =
        std::iter::from_fn(|| Some((found.next(), wanted.next()))).take_while(|pair| *pair != (None, None));
    let (line, (found, wanted)) = (1..).zip(pairs).find(|(_, (found, wanted))| found != wanted)?;
    let index = found
        .zip(wanted)
        .map_or(0, |(found, wanted)| found.chars().zip(wanted.chars()).take_while(|(a, b)| a == b).count());
    let (before, column, all) = (line - 1, index + 1, lines(expected).count());
    let mut message = match (found, wanted) {
        (None, _) if !is_whole => return None,
        (None, _) if line == 1 => phrase!("程序什么也没有输出。", "The program prints nothing."),
        (None, _) => phrase!(
            "期望输出有 {all} 行，程序只输出了前 {before} 行。",
            "The output ends after line {before}, but the expected output has {all} lines."
        ),
        (_, None) => phrase!(
            "期望输出只有 {all} 行，程序却输出了第 {line} 行。",
            "The expected output ends after line {all}, but the program prints more."
        ),
        _ => phrase!(
            "输出的第 {line} 行，从第 {column} 个字符起和期望输出不同。",
            "Line {line} differs from the expected output at character {column}."
        ),
    };
    let is_spacing = is_whole && text.split_whitespace().eq(expected.split_whitespace());
    if is_spacing {
        message =
            message.then(&phrase!("内容都对，只是空格或换行不一样。", "Only spaces or line breaks differ."));
    }
    Some(Comparison {
        verdict: if is_spacing { Verdict::Format } else { Verdict::Wrong },
        message,
        bare_message: None,
        wrong_byte: found.and_then(|_| {
            byte_at(output, line, |bytes| common_bytes(bytes, wanted.unwrap_or_default().as_bytes()))
        }),
        difference: Difference {
            line: found.map(|_| line),
            expected: wanted.map(|line| excerpt(line, index)),
            found: found.map(|line| excerpt(line, index)),
        },
    })
}

impl Answer for TextAnswer {
    fn input(&self) -> &str {
        &self.input
    }

    fn reference(&self) -> &str {
        self.expected.as_deref().unwrap_or_default()
    }

    fn most_output(&self) -> usize {
        let twice = self.expected.as_ref().map_or(0, |expected| 2 * expected.len());
        MOST_OUTPUT.max(twice.next_multiple_of(1 << 20))
    }

    fn compare(&self, output: &[u8]) -> Option<Comparison> {
        self.expected.as_ref()?;
        Some(self.difference(output, true).unwrap_or_else(|| {
            Comparison::new(
                Verdict::Accepted,
                phrase!("输出和期望输出相同。", "The output is the same as the expected one."),
            )
        }))
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn is_known(&self) -> bool {
        self.expected.is_some()
    }

    fn compare_beginning(&self, output: &[u8]) -> Option<Comparison> {
        self.difference(whole_lines(output), false)
    }

    fn number(&self) -> Option<u64> {
        self.expected.as_ref()?.trim().parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::{Answer, Rules, TextAnswer, Verdict};

    /// The first line that differs, by a plain reading of the rule.
    fn first_difference(output: &str, expected: &str) -> Option<usize> {
        let [found, wanted] = [output, expected].map(|text| {
            let mut lines = Vec::from_iter(text.split('\n').map(|line| line.trim_end_matches([' ', '\r'])));
            while lines.pop_if(|line| line.is_empty()).is_some() {}
            lines
        });
        (0..found.len().max(wanted.len())).find(|at| found.get(*at) != wanted.get(*at)).map(|at| at + 1)
    }

    #[test]
    fn the_first_difference_is_that_of_the_rule() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut text = |most| {
            String::from_iter((0..rng.usize(..most)).map(|_| ["1", "马", " ", "\n", "\r\n"][rng.usize(..5)]))
        };
        for _ in 0..3000 {
            let start = text(6) + "1";
            let (output, expected) = (start.clone() + &text(4), start + &text(4));
            let comparison = TextAnswer::new("", &expected).compare(output.as_bytes()).unwrap();
            let line = first_difference(&output, &expected);
            assert_eq!(comparison.verdict == Verdict::Accepted, line.is_none(), "{output:?} {expected:?}");
            assert_eq!(
                comparison.difference.line,
                line.filter(|line| *line <= output.trim_end().lines().count())
            );
            assert_eq!(comparison.wrong_byte.is_some(), comparison.difference.line.is_some());

            let rules = Rules { ignores_spacing: true, ..Rules::default() };
            let loose = TextAnswer::by_rules("", Some(&expected), rules).compare(output.as_bytes()).unwrap();
            let is_same = output.split_whitespace().eq(expected.split_whitespace());
            assert_eq!(loose.verdict == Verdict::Accepted, is_same, "{output:?} {expected:?}");
            if let Some(byte) = loose.wrong_byte {
                let before = Vec::from_iter(output[..byte].split_whitespace());
                assert!(expected.split_whitespace().take(before.len()).eq(before.iter().copied()));
                assert_ne!(
                    output[byte..].split_whitespace().next(),
                    expected.split_whitespace().nth(before.len())
                );
            }
        }
    }
}
