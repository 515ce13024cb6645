//! One input of a built-in problem of the stones or the knight.

use super::answer::{Answer, Comparison, Difference, Pattern, byte_at, common_bytes};
use crate::phrase::{Phrase, phrase};
use qipan::Lang;
use qipan::check::{Checker, Reason, Replay, Report};
use qipan::exercise::Exercise;
use qipan::figure::{Figure, Problem};
use qipan::judge::{Case, Finding, MAX_OUTPUT_BYTES};
use std::collections::BTreeMap;

/// A board that a plain search walks in fewer calls is quick by any method.
const FEW_CALLS: u32 = 100_000;

pub struct CaseAnswer {
    exercise: &'static Exercise,
    case: Case,
    input: String,
}

impl CaseAnswer {
    /// An error says why the input is none of the problem's.
    pub fn new(exercise: &'static Exercise, input: &str) -> Result<CaseAnswer, Phrase> {
        let read = |lang| Case::new(exercise, input, lang);
        let case = read(Lang::En).map_err(|en| {
            let zh = read(Lang::Zh).err().unwrap_or_else(|| en.clone());
            Phrase(format!("输入：{}", zh.problem()), format!("Input: {}", en.problem()))
        })?;
        Ok(CaseAnswer { exercise, input: case.text(), case })
    }

    fn wrong_byte(&self, output: &[u8], report: &Report) -> Option<usize> {
        let line = report.line?;
        byte_at(output, line, |bytes| match report.column {
            Some(column) => String::from_utf8_lossy(bytes).chars().take(column - 1).map(char::len_utf8).sum(),
            None => common_bytes(
                bytes,
                self.case.reference().lines().nth(line - 1).unwrap_or_default().as_bytes(),
            ),
        })
    }

    fn comparison(&self, output: &[u8], check: impl Fn(&str, Lang) -> Option<Finding>) -> Option<Comparison> {
        let text = String::from_utf8_lossy(output);
        let Finding { verdict, message, report, .. } = check(&text, Lang::En)?;
        let message = Phrase(check(&text, Lang::Zh)?.message, message);
        let count = report
            .as_ref()
            .filter(|report| report.reason == Reason::WrongCount)
            .and_then(|report| report.expected.as_ref());
        Some(Comparison {
            verdict,
            message,
            bare_message: count
                .map(|count| phrase!("路线条数应为 {count}。", "The count of routes should be {count}.")),
            wrong_byte: report.as_ref().and_then(|report| self.wrong_byte(output, report)),
            difference: report
                .map(|Report { line, expected, found, .. }| Difference { line, expected, found })
                .unwrap_or_default(),
        })
    }
}

impl Answer for CaseAnswer {
    fn input(&self) -> &str {
        &self.input
    }

    fn needs_input(&self) -> bool {
        !self.input.is_empty()
    }

    fn most_output(&self) -> usize {
        MAX_OUTPUT_BYTES
    }

    fn compare(&self, output: &[u8]) -> Option<Comparison> {
        self.comparison(output, |text, lang| Some(self.case.check(text, lang)))
    }

    fn compare_beginning(&self, output: &[u8]) -> Option<Comparison> {
        self.comparison(output, |text, lang| self.case.check_beginning(text, lang))
    }

    fn why_slow(&self, is_recursing: bool) -> Phrase {
        let is_small = match self.case.figure().problem() {
            Problem::Stones(..) => true,
            Problem::Knight(knight) => knight.solver.calls() < FEW_CALLS.into(),
        };
        let otherwise = match is_small {
            true => phrase!(
                "这组输入很小，本来很快就能算完。请看看循环或递归：它会结束吗？",
                "This input needs nothing like so much. Look at the loop or the recursion: does it ever end?"
            ),
            false => Phrase::default(),
        };
        Phrase::of(|lang| {
            self.case.cost_of_search(lang).filter(|_| is_recursing).unwrap_or(otherwise.say(lang).into())
        })
    }

    fn depth(&self) -> Option<usize> {
        Some(match self.case.figure().problem() {
            Problem::Stones(stones, _) => stones.solution.n(),
            Problem::Knight(knight) => knight.board().cols() as usize,
        })
    }

    fn number(&self) -> Option<u64> {
        self.case.count()?.try_into().ok()
    }

    fn pattern(&self, outputs: &BTreeMap<String, String>) -> Pattern {
        let mut lacking = None;
        let mut swapped = |lang| {
            self.case.swaps_sides(lang, &mut |other| {
                let output = outputs.get(&other.text()).cloned();
                lacking = output.is_none().then(|| other.text());
                output
            })
        };
        match (swapped(Lang::Zh).zip(swapped(Lang::En)), lacking) {
            (Some((zh, en)), _) => Pattern::Found(Phrase(zh, en)),
            (None, lacking) => lacking.map_or(Pattern::None, Pattern::Needs),
        }
    }

    fn figure(&self) -> Option<&Figure> {
        Some(self.case.figure())
    }

    fn replay(&self, output: &[u8]) -> Option<Replay> {
        let mut checker = Checker::new(self.exercise.puzzle(), self.case.figure().options()).ok()?;
        checker.feed(&String::from_utf8_lossy(output)).ok()?;
        checker.finish().replay
    }
}
