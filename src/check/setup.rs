//! What the options hold a text to.

use super::advice::Audience;
use super::judge::Judge;
use super::knight::KnightJudge;
use super::stones::StonesJudge;
use super::strictness::Strictness;
use super::transcript::Transcript;
use crate::exercise::{self, Answer, Exercise, numbers};
use crate::stones::Method;
use crate::{Lang, OptionError, Options, Puzzle, say};

/// The options that say how a line is spelled. `limit` says only how many there are.
const SPELLING: [&str; 5] = ["format", "line", "symbols", "point", "arrow"];

pub struct Setup {
    pub lang: Lang,
    pub exercise: Option<&'static Exercise>,
    /// The problem's input, where the options give it.
    pub given: Option<Vec<usize>>,
    pub strictness: Strictness,
    puzzle: Puzzle,
    options: Options,
}

impl Setup {
    pub fn new(puzzle: Puzzle, options: &Options, audience: Audience) -> Result<Setup, OptionError> {
        options.allow_only(puzzle.options())?;
        let exercise = Exercise::named(puzzle, options)?;
        let spelling = SPELLING.iter().any(|name| options.get(name).is_some())
            || exercise.is_some_and(|exercise| exercise.answer != Answer::Routes);
        let setup = Setup {
            lang: options.lang(),
            exercise,
            given: exercise.map(|exercise| exercise.given_input(options)).transpose()?.flatten(),
            strictness: Strictness { spelling, judge: exercise.is_some(), audience },
            puzzle,
            options: options.clone(),
        };
        // So that an option which contradicts the problem is refused before any text is read.
        if let Some(exercise) = exercise {
            setup.plain_options(exercise, numbers(exercise.sample).as_deref())?;
        }
        Ok(setup)
    }

    /// The options with no problem in them: what it implies on the input given, or else on the one `typed`.
    fn plain_options(&self, exercise: &Exercise, typed: Option<&[usize]>) -> Result<Options, OptionError> {
        let mut options = self.options.clone();
        if let (None, Some(typed)) = (&self.given, typed) {
            options = options.with("input", &exercise::spell(typed));
        }
        if exercise.answer == Answer::Routes {
            // Any spelling is right, so one that is asked for contradicts nothing.
            exercise::expand(self.puzzle, &options.clone().without(&SPELLING))?;
        } else {
            options = exercise::expand(self.puzzle, &options)?;
        }
        Ok(options.without(&["problem", "input"]))
    }

    /// The transcript of a text in which this input was `typed`.
    pub fn transcript(&self, typed: Option<&[usize]>) -> Result<Transcript, OptionError> {
        let Some(exercise) = self.exercise else { return self.transcript_of(&self.options) };
        let options = match self.plain_options(exercise, typed) {
            Ok(options) => options,
            // The stones show n in their first row.
            Err(_) if self.puzzle == Puzzle::Stones => {
                self.plain_options(exercise, numbers(exercise.sample).as_deref())?.without(&["n"])
            }
            Err(error) if typed.is_none() => {
                let advice = self.lang.pick(
                    "要检查的文字里也没有找到输入：请连同键盘输入的那几行一起复制，或者把输入单独填上。",
                    "The text does not hold it either: copy the typed lines too, or give the input by itself.",
                );
                return Err(error.because(self.lang, advice));
            }
            Err(error) => return Err(error),
        };
        self.transcript_of(&options)
    }

    /// The transcript for options with no problem in them.
    pub fn transcript_of(&self, options: &Options) -> Result<Transcript, OptionError> {
        let counts = self.exercise.is_some_and(|exercise| exercise.answer == Answer::Count);
        let judge: Box<dyn Judge> = match self.puzzle {
            Puzzle::Stones => Box::new(StonesJudge::new(options, self.strictness)?),
            Puzzle::Knight => Box::new(KnightJudge::new(options, self.strictness, counts)?),
        };
        Ok(Transcript::new(self.lang, self.puzzle, self.strictness, judge))
    }

    /// What to say of a text that was run on the input `typed`, where the options give another.
    pub fn disagreement(&self, typed: &[usize]) -> Option<String> {
        let (typed, given) = (exercise::spell(typed), exercise::spell(self.given.as_ref()?));
        self.exercise?.given_input(&Options::from([("input", typed.as_str())])).ok()?;
        Some(say!(
            self.lang,
            "这段文字里的输入是“{typed}”，另外填写的输入却是“{given}”，这里是按后者检查的。请改正或去掉填写的输入。",
            "The text was run on the input \"{typed}\", but it was checked against the input given, \"{given}\". Correct that input, or leave it out."
        ))
    }

    /// What to say where the reference is not the judge's own.
    pub fn other_method(&self) -> Option<String> {
        let method =
            self.options.choice("method", &Method::NAMED).ok()?.filter(|_| self.exercise.is_some())?;
        (method != Method::Textbook).then(|| {
            let method = method.title(self.lang);
            say!(
                self.lang,
                "这里的参考答案用的是“{method}”；评测系统的标准答案是课本的解法。",
                "The reference here is the method \"{method}\", but a judge's own answer is the textbook's."
            )
        })
    }

    /// What to try next, for a program that is right on one `input` of its problem.
    pub fn inputs_to_try(&self, input: Option<Vec<usize>>) -> Option<String> {
        let others = self.exercise?.telling.iter().filter(|other| numbers(other) != input);
        let lang = self.lang;
        let others: Vec<String> = others.map(|other| say!(lang, "“{other}”", "\"{other}\"")).collect();
        (!others.is_empty()).then(|| {
            let others = lang.list(&others);
            say!(
                lang,
                "这一组数据对了，不等于全对。请再试试输入{others}：最小和最大的数据最容易出错。",
                "One right input does not make a right program. Try {others} next: the smallest and the largest find most faults."
            )
        })
    }
}
