//! The numbered problems of the judges, which the option `problem` names. Each fixes the puzzle, the input, the
//! output and the inputs to test.
//!
//! ```
//! use qipan::{Options, Puzzle, figure::Figure};
//!
//! let options = Options::from([("problem", "luogu-1644"), ("input", "4 8")]);
//! assert_eq!(Figure::new(Puzzle::Knight, &options)?.text()?, "37\n");
//! # Ok::<(), qipan::OptionError>(())
//! ```

mod input;
mod table;

pub(crate) use input::{numbers, spell};

use crate::lang::HAS_PROSE;
use crate::schema::{self, Role};
use crate::{Lang, OptionError, Options, Puzzle, say};
use input::Input;

#[derive(Clone, Copy, Debug)]
struct Phrase {
    zh: &'static str,
    en: &'static str,
}

impl Phrase {
    /// A part of a statement, which no message quotes.
    const fn prose(zh: &'static str, en: &'static str) -> Phrase {
        if HAS_PROSE { Phrase { zh, en } } else { Phrase { zh: "", en: "" } }
    }

    fn say(self, lang: Lang) -> &'static str {
        lang.pick(self.zh, self.en)
    }
}

/// What a problem's program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Stones {
        format: &'static str,
    },
    /// Every route, in any spelling.
    Routes,
    Count,
}

/// One problem.
#[derive(Debug)]
pub struct Exercise {
    /// Its value of the option `problem`.
    pub name: &'static str,
    /// The input of its sample.
    pub sample: &'static str,
    pub(crate) answer: Answer,
    /// Inputs that show faults which the sample hides.
    pub(crate) telling: &'static [&'static str],
    title: Phrase,
    input: Input,
    input_words: Phrase,
    output_words: Phrase,
    limits: Phrase,
    tests: fn() -> Vec<String>,
}

impl Exercise {
    /// Every problem.
    pub const ALL: &[Exercise] = &table::ALL;

    /// The problem that the options name, if any, which must be one of `puzzle`.
    pub fn named(puzzle: Puzzle, options: &Options) -> Result<Option<&'static Exercise>, OptionError> {
        let lang = options.lang();
        let Some(name) = options.get("problem") else {
            let problem = lang.pick("要和 problem 一起使用。", "it needs a problem to be the input of.");
            return options.get("input").map_or(Ok(None), |_| Err(OptionError::new(lang, "input", problem)));
        };
        if name.trim().ends_with("1443") {
            return Err(OptionError::new(lang, "problem", Exercise::namesake(lang)));
        }
        let choices: Vec<_> = Exercise::ALL.iter().map(|exercise| (exercise.name, exercise)).collect();
        match options.choice("problem", &choices)? {
            Some(other) if other.puzzle() != puzzle => {
                let (name, command) = (other.name, other.puzzle().name());
                let problem =
                    say!(lang, "{name} 是 {command} 的题目。", "{name} is a problem of the {command}.");
                Err(OptionError::new(lang, "problem", &problem))
            }
            exercise => Ok(exercise),
        }
    }

    /// What to tell someone who asks the knight's routes for 洛谷 P1443.
    pub fn namesake(lang: Lang) -> &'static str {
        lang.pick(
            "洛谷 P1443 也叫“马的遍历”，但它是另一道题：马可以向八个方向跳，要用广度优先搜索求到每个点的最少步数。请在网页的“我的程序”里选这道题，或者用命令 qipan judge luogu-1443。",
            "Luogu P1443 has the same title, but it is another problem: its knight jumps all eight ways, and a breadth-first search finds the fewest jumps to each point. Choose it under My program on the page, or use qipan judge luogu-1443.",
        )
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> Puzzle {
        if matches!(self.answer, Answer::Stones { .. }) { Puzzle::Stones } else { Puzzle::Knight }
    }

    /// Its judge, number and title.
    pub fn title(&self, lang: Lang) -> &'static str {
        self.title.say(lang)
    }

    /// Its input, in words.
    pub fn input(&self, lang: Lang) -> &'static str {
        self.input_words.say(lang)
    }

    /// Its output, in words.
    pub fn output(&self, lang: Lang) -> &'static str {
        self.output_words.say(lang)
    }

    /// The bounds of its input, in words.
    pub fn limits(&self, lang: Lang) -> &'static str {
        self.limits.say(lang)
    }

    /// The inputs that qipan tests it on, the easiest first.
    pub fn tests(&self) -> Vec<String> {
        (self.tests)()
    }

    /// How many numbers its input has.
    pub fn input_len(&self) -> usize {
        self.input.len()
    }

    /// The numbers of its input, where the options give them: as `input`, or as `n`, or `rows` and `cols`.
    pub fn given_input(&self, options: &Options) -> Result<Option<Vec<usize>>, OptionError> {
        let (lang, typed) = (options.lang(), options.get("input"));
        let read = typed.map(|text| numbers(text).unwrap_or(vec![0]));
        match read.or_else(|| self.input.supplied_by(options)) {
            Some(numbers) if self.input.options(&numbers).is_some() => Ok(Some(numbers)),
            None => Ok(None),
            Some(_) if typed.is_some() || self.puzzle() == Puzzle::Stones => {
                Err(options.invalid(if typed.is_some() { "input" } else { "n" }, &self.input.expected(lang)))
            }
            Some(_) => {
                let (name, limits) = (self.name, self.limits(lang));
                let problem = say!(
                    lang,
                    "这个棋盘不符合题目 {name} 的范围（{limits}）。",
                    "this board is outside the limits of {name}: {limits}."
                );
                Err(OptionError::new(lang, "rows", &problem))
            }
        }
    }

    /// The error for options that give no input.
    pub(crate) fn lacks_input(&self, lang: Lang) -> OptionError {
        OptionError::expected(lang, "input", &self.input.expected(lang), "")
    }

    /// The options that say what it does, on the input that `options` give.
    pub(crate) fn implied(&self, options: &Options) -> Result<Vec<(&'static str, String)>, OptionError> {
        let input = self.given_input(options)?.and_then(|numbers| self.input.options(&numbers));
        let mut implied = input.ok_or_else(|| self.lacks_input(options.lang()))?;
        match self.answer {
            Answer::Stones { format } => implied.push(("format", format.into())),
            Answer::Routes => implied.push(("format", schema::KNIGHT_FORMATS[0].name.into())),
            Answer::Count => {}
        }
        Ok(implied)
    }

    /// Refuses an option that would make it another problem.
    fn refuse_contradictions(
        &self,
        options: &Options,
        implied: &[(&str, String)],
    ) -> Result<(), OptionError> {
        let fixed =
            self.puzzle().schema().iter().filter(|option| matches!(option.role, Role::Rule | Role::Spelling));
        for name in fixed.map(|option| option.name) {
            let Some(given) = options.get(name).map(str::trim) else { continue };
            let own = implied.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str());
            let agrees = match (name, own) {
                (_, Some(own)) => {
                    given.eq_ignore_ascii_case(own)
                        || numbers(own).is_some_and(|own| numbers(given) == Some(own))
                }
                ("symbols", _) => given == "o*-",
                ("blocked", _) => given.is_empty(),
                ("hobble", _) => !options.switch(name)?,
                ("order", _) => self.answer == Answer::Count || given == "1234",
                _ => false,
            };
            if !agrees {
                let (lang, problem) = (options.lang(), self.name);
                return Err(match own {
                    Some(own) => options.invalid(
                        name,
                        &say!(lang, " {own}（题目 {problem} 如此规定）", "{own}, as {problem} has it"),
                    ),
                    None => OptionError::new(
                        lang,
                        name,
                        &say!(
                            lang,
                            "和题目 {problem} 矛盾，请去掉其中一个。",
                            "it contradicts the problem {problem}. Leave one of them out."
                        ),
                    ),
                });
            }
        }
        Ok(())
    }
}

/// The options, with those that their problem implies written out.
pub(crate) fn expand(puzzle: Puzzle, options: &Options) -> Result<Options, OptionError> {
    let Some(exercise) = Exercise::named(puzzle, options)? else { return Ok(options.clone()) };
    let implied = exercise.implied(options)?;
    exercise.refuse_contradictions(options, &implied)?;
    Ok(implied.iter().fold(options.clone(), |options, (name, value)| options.with(name, value)))
}
