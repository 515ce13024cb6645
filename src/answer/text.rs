//! Any input, and perhaps the text that is expected for it. That is compared as on 洛谷: the spaces at a line's end and
//! the last newlines do not count.

use super::{Answer, Comparison, Difference, byte_at, common_bytes, excerpt, whole_lines};
use crate::judge::Verdict;
use crate::phrase::phrase;

/// The most that a program may print, unless twice the expected text is more.
const MOST_OUTPUT: usize = 4 << 20;

pub struct TextAnswer {
    input: String,
    expected: Option<String>,
}

pub(super) fn with_plain_newlines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

impl TextAnswer {
    /// An `expected` that is blank is none.
    pub fn new(input: &str, expected: &str) -> TextAnswer {
        let mut input = with_plain_newlines(input);
        // As the Enter key would, at a console.
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        TextAnswer {
            input,
            expected: Some(with_plain_newlines(expected)).filter(|text| !text.trim().is_empty()),
        }
    }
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
        Some(difference(output, self.expected.as_ref()?, true).unwrap_or_else(|| {
            Comparison::new(
                Verdict::Accepted,
                phrase!("输出和期望输出相同。", "The output is the same as the expected one."),
            )
        }))
    }

    fn is_known(&self) -> bool {
        self.expected.is_some()
    }

    fn compare_beginning(&self, output: &[u8]) -> Option<Comparison> {
        difference(whole_lines(output), self.expected.as_ref()?, false)
    }

    fn number(&self) -> Option<u64> {
        self.expected.as_ref()?.trim().parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::{Answer, TextAnswer, Verdict};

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
        }
    }
}
