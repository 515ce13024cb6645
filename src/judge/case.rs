//! One input of a problem, and what is said of a run on it.

use super::{Finding, MAX_OUTPUT_BYTES, Verdict};
use crate::check::{Reason, program};
use crate::exercise::{Answer, Exercise, spell};
use crate::figure::{Figure, Problem};
use crate::number::short;
use crate::{BigUint, Lang, OptionError, Options, say};

/// With more calls than this, a plain search may be what makes a program slow.
const MANY_CALLS: u32 = 30_000_000;

/// Inputs of the problem that gives a board's two sides, whose counts are all different.
const LOPSIDED: [[usize; 2]; 3] = [[4, 8], [8, 4], [6, 10]];

/// An input as a sentence names it.
pub fn name_input(input: &str, lang: Lang) -> String {
    let input = &Vec::from_iter(input.lines()).join(" / ");
    match input.as_str() {
        "" => String::new(),
        _ if !input.contains(' ') => format!("n = {input}"),
        _ => say!(lang, "输入“{input}”", "the input \"{input}\""),
    }
}

/// The same for one that is a file of a teacher's. It is qipan's own, and no promise.
#[doc(hidden)]
pub fn name_file(file: &str, lang: Lang) -> String {
    say!(lang, "输入 {file} ", "the input {file}")
}

/// One input of a problem.
pub struct Case {
    exercise: &'static Exercise,
    numbers: Vec<usize>,
    figure: Figure,
    reference: String,
}

impl Case {
    /// Reads `input`, as it is typed. An error is in `lang`.
    pub fn new(exercise: &'static Exercise, input: &str, lang: Lang) -> Result<Case, OptionError> {
        let options = Options::from([("problem", exercise.name), ("input", input), ("lang", lang.code())]);
        let figure = Figure::new(exercise.puzzle(), &options)?;
        let numbers = exercise.given_input(&options)?.unwrap_or_default();
        let (reference, is_whole) = figure.beginning(MAX_OUTPUT_BYTES / 2);
        if !is_whole {
            let problem = lang.pick(
                "这么大的输入，答案太长了。请换一个小些的。",
                "the answer to this is too long. Try a smaller one.",
            );
            return Err(OptionError::new(lang, "input", problem));
        }
        Ok(Case { exercise, numbers, figure, reference })
    }

    /// Every input that the problem is tested on, the easiest first.
    pub fn all(exercise: &'static Exercise) -> impl Iterator<Item = Case> {
        let case = move |input: String| {
            Case::new(exercise, &input, Lang::En).expect("a problem's own inputs are good")
        };
        exercise.tests().into_iter().map(case)
    }

    /// The input, on one line.
    pub fn input(&self) -> String {
        spell(&self.numbers)
    }

    /// The input as a program reads it. Of six numbers, the board's two have a line of their own.
    pub fn text(&self) -> String {
        let (first, rest) = self.numbers.split_at(self.numbers.len().min(2));
        [first, rest].iter().filter(|line| !line.is_empty()).map(|line| spell(line) + "\n").collect()
    }

    /// The input as a sentence names it: `n = 5`, or `the input "4 8"`. Empty where the problem has none.
    pub fn name(&self, lang: Lang) -> String {
        name_input(&self.input(), lang)
    }

    /// The puzzle that the input sets.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// What a right program prints.
    pub fn reference(&self) -> &str {
        &self.reference
    }

    /// The answer, where that is a count.
    pub fn count(&self) -> Option<BigUint> {
        match self.figure.problem() {
            Problem::Knight(knight) if self.exercise.answer == Answer::Count => Some(knight.solver.count()),
            _ => None,
        }
    }

    /// Judges all that a program printed.
    pub fn check(&self, output: &str, lang: Lang) -> Finding {
        if program::same_text(output, &self.reference) {
            return Finding::new(Verdict::Accepted, say!(lang, "输出完全正确。", "The output is right."));
        }
        let options = self.figure.options().clone().with("lang", lang.code());
        let report = program::check(self.exercise.puzzle(), &options, output, &self.reference)
            .expect("the figure was made from these options");
        Finding { verdict: report.verdict.into(), message: report.message.clone(), report: Some(report) }
    }

    /// The fault of the output of a run that was cut short, if there is one beside its being short.
    pub fn check_beginning(&self, output: &str, lang: Lang) -> Option<Finding> {
        let whole_lines = &output[..output.rfind('\n').map_or(0, |end| end + 1)];
        let finding = self.check(whole_lines, lang);
        let reason = finding.report.as_ref()?.reason;
        let is_short = matches!(reason, Reason::Empty | Reason::Unfinished | Reason::MissingRoutes);
        (finding.verdict.is_failure() && !is_short).then_some(finding)
    }

    /// What a search would cost beside the table, where that is enough to make a program too slow.
    pub fn cost_of_search(&self, lang: Lang) -> Option<String> {
        let Problem::Knight(knight) = self.figure.problem() else { return None };
        let (calls, board) = (knight.solver.calls(), knight.board());
        (calls > MANY_CALLS.into()).then(|| {
            let (calls, sums) = (short(&calls), short(&(4 * board.rows() * board.cols())));
            say!(
                lang,
                "一条条地搜索要调用 {calls} 次；改用递推，最多只要 {sums} 次加法。",
                "A search that walks every route would make {calls} calls; a table of ways needs at most {sums} sums."
            )
        })
    }

    /// What to say of a wrong count, where the program's answers to other inputs show that it swaps the board's sides.
    pub fn swaps_sides(&self, lang: Lang, run: &mut dyn FnMut(&Case) -> Option<String>) -> Option<String> {
        let [n, m] = self.numbers[..] else { return None };
        let case = |sides: [usize; 2]| Case::new(self.exercise, &spell(&sides), lang).ok();
        let mut answers_swapped =
            |[n, m]: [usize; 2]| Some(program::same_text(&run(&case([n, m])?)?, &case([m, n])?.reference));
        let expected = self.reference.trim_end();
        [[n, m]].into_iter().chain(LOPSIDED).all(|sides| answers_swapped(sides) == Some(true)).then(|| {
            say!(
                lang,
                "路线条数应为 {expected}，程序输出的却是“{m} {n}”的答案；再试另外三组，也都是这样：n 和 m 弄反了。n 是行，m 是列。",
                "The count should be {expected}, but the program prints the answer to \"{m} {n}\", and does the like on three more inputs: n and m are swapped. n is the row, and m the column."
            )
        })
    }
}
