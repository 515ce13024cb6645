//! The problems of the stones and the knight, whose public table is [`Exercise::ALL`].

use super::shared::grid::Grid;
use super::shared::problem::{Problem, Statement, Topic};
use super::shared::walk::{Goal, Walk};
use crate::Lang;
use crate::answer::{Answer, Comparison, Difference, Pattern, byte_at, common_bytes};
use crate::check::{Checker, Reason, Replay, Report};
use crate::exercise::{self, Exercise};
use crate::figure::{self, Figure};
use crate::judge::{Case, Finding, MAX_OUTPUT_BYTES};
use crate::knight::{Jump, Point};
use crate::phrase::{Phrase, phrase};
use crate::programs::{Language, program};
use crate::scene::diagram::Piece;
use std::collections::BTreeMap;

/// No teaching program reads a start and a target.
const JOURNEY: &str = include_str!("../programs/journey/main.cpp");

/// A board that a plain search walks in fewer calls is quick by any method.
const FEW_CALLS: u32 = 100_000;

impl Problem for Exercise {
    fn statement(&self, lang: Lang) -> Statement {
        use exercise::Answer::{Count, Routes, Stones};
        Statement {
            name: self.name,
            puzzle: Some(self.puzzle().name()),
            topic: match self.answer {
                Stones { .. } => Topic::Recursion,
                Count if self.input_len() > 2 => Topic::Recurrence,
                Count | Routes => Topic::Backtracking,
            }
            .title(lang),
            title: self.title(lang),
            story: match self.answer {
                Stones { .. } => lang.pick(
                    "n 个白子（o）和 n 个黑子（*）排成一行，白子在左，最右边有两个空位（-）。每一步把相邻的两个棋子一起移进空位，顺序不变，而且必须跳过别的棋子。最后要排成黑白相间的一行。",
                    "A row has n white stones (o), then n black ones (*), then a gap of two cells (-). A move takes two neighbours into the gap, in their order, and must jump over other stones. The colours must end up alternating.",
                ),
                Count | Routes => lang.pick(
                    "马走“日”字，而且只能向右跳：向右一列、上下两行，或者向右两列、上下一行。它不能跳出棋盘。",
                    "The knight jumps only rightward: one column on and two rows up or down, or two columns on and one row up or down. It may not leave the board.",
                ),
            },
            input: self.input(lang),
            output: self.output(lang),
            limits: self.limits(lang),
            sample: self.sample,
            sample_output: None,
        }
    }

    fn tests(&self) -> Vec<String> {
        Exercise::tests(self)
    }

    fn answer(&'static self, input: &str) -> Result<Box<dyn Answer>, Phrase> {
        Ok(Box::new(CaseAnswer::new(self, input)?))
    }

    /// It has no comments, since Dev-C++ would read Chinese ones as GBK.
    fn model(&'static self) -> String {
        let sample = Case::new(self, self.sample, Lang::En).expect("a problem's sample is good");
        let options = sample.figure().options().clone();
        let options = match self.answer {
            exercise::Answer::Count if self.input_len() > 2 => return JOURNEY.into(),
            exercise::Answer::Count => options.with("view", "count"),
            _ => options,
        };
        let figure = Figure::new(self.puzzle(), &options).expect("a view contradicts no problem");
        program(&figure, Language::Cpp).lines.into_iter().map(|line| line.code + "\n").collect()
    }

    fn warning(&self, lang: Lang) -> &'static str {
        match self.answer {
            exercise::Answer::Stones { .. } => lang.pick(
                "答案是课本的移法。逐字比较的评测系统会把别的正确移法判错，布置作业时请说明。\n",
                "The answers are the textbook's moves. A judge that compares text refuses any other solution, so tell the class.\n",
            ),
            exercise::Answer::Routes => lang.pick(
                "逐字比较的评测系统只认样例的写法和顺序，布置作业时请说明。\n",
                "A judge that compares text takes only the sample's spelling and order, so tell the class.\n",
            ),
            exercise::Answer::Count => "",
        }
    }
}

struct CaseAnswer {
    exercise: &'static Exercise,
    case: Case,
    input: String,
}

impl CaseAnswer {
    fn new(exercise: &'static Exercise, input: &str) -> Result<CaseAnswer, Phrase> {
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
            difference: report.as_ref().map(Difference::of).unwrap_or_default(),
        })
    }
}

impl Answer for CaseAnswer {
    fn input(&self) -> &str {
        &self.input
    }

    fn reference(&self) -> &str {
        self.case.reference()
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

    fn cost_of_search(&self) -> Option<Phrase> {
        Some(Phrase(self.case.cost_of_search(Lang::Zh)?, self.case.cost_of_search(Lang::En)?))
    }

    fn is_small(&self) -> Option<bool> {
        Some(match self.case.figure().problem() {
            figure::Problem::Stones(..) => true,
            figure::Problem::Knight(knight) => knight.solver.calls() < FEW_CALLS.into(),
        })
    }

    fn depth(&self) -> Option<usize> {
        Some(match self.case.figure().problem() {
            figure::Problem::Stones(stones, _) => stones.solution.n(),
            figure::Problem::Knight(knight) => knight.board().cols() as usize,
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

    fn walks(&self) -> Vec<Walk> {
        let figure::Problem::Knight(knight) = self.case.figure().problem() else { return Vec::new() };
        let (board, is_journey) = (knight.board(), self.exercise.input_len() > 2);
        let first = i32::from(is_journey);
        let grid = Grid::new(first, board.rows(), board.cols(), &board.order().map(Jump::delta));
        let [start, target] = [board.from(), board.to()].map(|at| Point::new(at.row + first, at.col + first));
        let example = if is_journey { "9 6 2 3 9 5" } else { self.exercise.sample };
        let mut walk = Walk::new(&grid, start, Goal::Target(target), Piece::Knight, example);
        (walk.is_column_first, walk.lists_paths) =
            (is_journey, self.exercise.answer == exercise::Answer::Routes);
        // The puzzle's own board is numbered from 0.
        (walk.board.is_upward, walk.board.knights) = (true, (!is_journey).then(|| board.clone()));
        vec![walk]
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
