//! A problem whose input and output are whole numbers, as its folder defines it.

use super::input::Input;
use super::output::Output;
use super::problem::{Problem, Statement, Topic};
use super::walk::Walk;
use crate::Lang;
use crate::answer::{Answer, Comparison, text, whole_lines};
use crate::judge::Verdict;
use crate::phrase::{Phrase, phrase};
use crate::scene::diagram::Diagram;

/// Room for the widest columns that a table is printed in.
const MOST_OUTPUT: usize = 4 << 20;

/// In Chinese and in English.
type Words = [&'static str; 2];
type Read = fn(&mut Input) -> Result<Box<dyn Rules>, Phrase>;

pub struct Definition {
    pub name: &'static str,
    pub topic: Topic,
    pub title: Words,
    pub story: Words,
    pub input: Words,
    pub output: Words,
    pub limits: Words,
    /// Its input and its output.
    pub sample: [&'static str; 2],
    /// Whether its judge reads the numbers, however they are spaced. Others compare lines.
    pub takes_any_spacing: bool,
    /// The smallest first.
    pub tests: &'static [&'static str],
    pub read: Read,
    pub model: &'static str,
}

/// One input of a problem, solved.
pub trait Rules {
    /// What a right program prints.
    fn reference(&self) -> String;

    /// What is wrong with an output of numbers alone, whose first wrong one has this index. Where they are not
    /// [aligned](Output::is_aligned), none leaves it at their being too many or too few.
    fn explain(&self, output: &Output, wrong: usize) -> Option<Phrase>;

    /// The board, with any output on it: one that is right, wrong, unfinished or empty.
    fn draw(&self, output: &Output) -> Diagram;

    /// As in [`Answer`].
    fn walks(&self) -> Vec<Walk> {
        Vec::new()
    }
    fn depth(&self) -> Option<usize>;
    fn is_small(&self) -> bool;
    fn cost_of_search(&self) -> Option<Phrase> {
        None
    }
    fn smaller(&self) -> Option<(&'static str, u32)> {
        None
    }
}

/// A line of numbers.
pub fn line<T: ToString>(numbers: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(" ") + "\n"
}

/// What to add where a path has no step, and is counted as one.
pub fn unsettled() -> Phrase {
    phrase!(
        "不过，一步都不用走时算不算一种，题目没有明说；测试数据里没有这种情况。",
        "The problem does not say whether a path of no steps counts, though, and no test has one."
    )
}

impl Problem for Definition {
    fn statement(&self, lang: Lang) -> Statement {
        let say = |[zh, en]: Words| lang.pick(zh, en);
        Statement {
            name: self.name,
            puzzle: None,
            topic: self.topic.title(lang),
            title: say(self.title),
            story: say(self.story),
            input: say(self.input),
            output: say(self.output),
            limits: say(self.limits),
            sample: self.sample[0],
            sample_output: Some(self.sample[1]),
        }
    }

    fn tests(&self) -> Vec<String> {
        self.tests.iter().map(|input| input.to_string()).collect()
    }

    fn answer(&'static self, typed: &str) -> Result<Box<dyn Answer>, Phrase> {
        let mut input = Input::new(typed);
        let rules = (self.read)(&mut input)?;
        let (input, reference) = (input.finish()?, rules.reference());
        Ok(Box::new(Solved { takes_any_spacing: self.takes_any_spacing, rules, input, reference }))
    }

    fn model(&'static self) -> String {
        self.model.into()
    }

    fn warning(&self, lang: Lang) -> &'static str {
        let warning = lang.pick(
            "这里的答案用一个空格分隔。逐字比较的评测系统只认这一种写法，布置作业时请说明。\n",
            "These answers have one space between numbers. A judge that compares text takes no other spacing, so tell the class.\n",
        );
        if self.takes_any_spacing { warning } else { "" }
    }
}

struct Solved {
    takes_any_spacing: bool,
    rules: Box<dyn Rules>,
    input: String,
    reference: String,
}

impl Solved {
    fn fault(&self, output: &Output) -> Option<Comparison> {
        let wrong = output.wrong?;
        let explained = || {
            (Verdict::Wrong, self.rules.explain(output, wrong).unwrap_or_else(|| output.miscount()), wrong)
        };
        let (verdict, message, index) = output.misprint(wrong).unwrap_or_else(explained);
        Some(Comparison {
            difference: output.difference(index),
            wrong_byte: output.found.get(index).map(|word| word.byte),
            ..Comparison::new(verdict, message)
        })
    }

    /// The fault of an output whose numbers are right.
    fn spacing(&self, output: &[u8]) -> Option<Comparison> {
        let message = phrase!(
            "数都对，只是空格或换行和题目要求的不一样。",
            "The numbers are right, but the spaces or line breaks are not as asked."
        );
        let fault =
            if self.takes_any_spacing { None } else { text::difference(output, &self.reference, true) };
        fault.map(|fault| Comparison { message, ..fault })
    }
}

impl Answer for Solved {
    fn input(&self) -> &str {
        &self.input
    }

    fn reference(&self) -> &str {
        &self.reference
    }

    fn most_output(&self) -> usize {
        MOST_OUTPUT
    }

    fn compare(&self, output: &[u8]) -> Option<Comparison> {
        let fault = self.fault(&Output::new(output, &self.reference, false)).or_else(|| self.spacing(output));
        Some(fault.unwrap_or_else(|| {
            Comparison::new(Verdict::Accepted, phrase!("输出完全正确。", "The output is right."))
        }))
    }

    fn compare_beginning(&self, output: &[u8]) -> Option<Comparison> {
        let output = Output::new(whole_lines(output), &self.reference, true);
        // How many numbers it would have come to is not known.
        self.fault(&output).filter(|_| output.is_aligned())
    }

    fn needs_input(&self) -> bool {
        true
    }

    fn cost_of_search(&self) -> Option<Phrase> {
        self.rules.cost_of_search()
    }

    fn smaller(&self) -> Option<(&'static str, u32)> {
        self.rules.smaller()
    }

    fn is_small(&self) -> Option<bool> {
        Some(self.rules.is_small())
    }

    fn depth(&self) -> Option<usize> {
        self.rules.depth()
    }

    fn walks(&self) -> Vec<Walk> {
        self.rules.walks()
    }

    fn number(&self) -> Option<u64> {
        self.reference.trim().parse().ok()
    }

    fn diagram(&self, output: &[u8], is_cut: bool) -> Option<Diagram> {
        let output = if is_cut { whole_lines(output) } else { output };
        Some(self.rules.draw(&Output::new(output, &self.reference, is_cut)).cropped())
    }
}
