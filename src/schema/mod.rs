//! What each puzzle's options are. Flags, attributes, TypeScript types and the page's fields come from here.
//!
//! ```
//! use qipan::{Lang, Puzzle};
//!
//! let rows = &Puzzle::Knight.schema()[0];
//! assert_eq!((rows.name, rows.describe(Lang::En).as_str()), ("rows", "Rows, 1 to 1000; 5 by default"));
//! ```

mod table;

pub(crate) use table::*;

use crate::lang::HAS_PROSE;
use crate::{Lang, OptionError, Options, say};
use serde::Serialize;

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declaration {
    /// Its name as a flag, an attribute, a key of a link and a property.
    pub name: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// What it decides.
    pub role: Role,
    zh: &'static str,
    en: &'static str,
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A whole number within bounds.
    Whole {
        /// The smallest.
        least: usize,
        /// The largest.
        most: usize,
        /// The one that holds where none is given.
        default: usize,
    },
    /// A whole number of any size.
    Count,
    /// A list of such numbers.
    Counts,
    /// A list of cells of the row.
    Cells,
    /// A point of the board.
    Point,
    /// A list of points.
    Points,
    /// An order of the four jumps.
    Order,
    /// On or off.
    Switch,
    /// One of these; the first by default.
    OneOf(&'static [Choice]),
    /// One of these, or none.
    Optional(&'static [Choice]),
    /// Any of these.
    AnyOf(&'static [Choice]),
    /// A line of text.
    Text,
    /// Numbers, as a program would read them.
    Input,
    /// A [template](crate::template).
    Template,
    /// A step's number, or `last`.
    Step,
    /// `zh` or `en`.
    Language,
}

/// What an option decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Role {
    /// The row or the board, and so what a player's moves mean.
    Rule,
    /// Which solution is shown.
    Method,
    /// How the answer is written.
    Spelling,
    /// The view.
    View,
    /// What a player has done.
    Game,
    /// A judge's problem, its input, and how a file to check is read.
    Problem,
    /// The step, a drawing's colours and the language, which either puzzle takes.
    Common,
    /// How an element plays.
    Playback,
    /// What an element shows round its board.
    Layout,
}

impl Role {
    /// Whether a figure is made from options of this role, rather than shown according to them.
    pub fn shapes_figure(self) -> bool {
        !matches!(self, Role::Problem | Role::Common | Role::Playback | Role::Layout)
    }
}

/// One of the named values of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Choice {
    /// The value.
    pub name: &'static str,
    /// For a format, a line in it, which names it better than words would.
    pub sample: Option<&'static str>,
}

const fn option(name: &'static str, role: Role, kind: Kind) -> Declaration {
    Declaration { name, kind, role, zh: "", en: "" }
}

const fn choice(name: &'static str) -> Choice {
    Choice { name, sample: None }
}

const fn sampled(name: &'static str, sample: &'static str) -> Choice {
    Choice { name, sample: Some(sample) }
}

impl Declaration {
    const fn help(self, zh: &'static str, en: &'static str) -> Declaration {
        if HAS_PROSE { Declaration { zh, en, ..self } } else { self }
    }

    /// A line of help, with the values and the default.
    pub fn describe(&self, lang: Lang) -> String {
        let help = lang.pick(self.zh, self.en);
        match self.kind {
            Kind::Whole { least, most, default } => {
                say!(
                    lang,
                    "{help}，{least}～{most}，默认 {default}",
                    "{help}, {least} to {most}; {default} by default"
                )
            }
            Kind::OneOf([Choice { name: default, .. }, ..]) => {
                let others = lang.list(&self.choice_names()[1..]);
                say!(lang, "{help}：{default}（默认）、{others}", "{help}: {default} (default), {others}")
            }
            Kind::Optional(_) => {
                let names = lang.list(&self.choice_names());
                say!(lang, "{help}：{names}", "{help}: {names}")
            }
            _ => help.into(),
        }
    }

    /// Its named values, if it has any.
    pub fn choices(&self) -> &'static [Choice] {
        match self.kind {
            Kind::OneOf(choices) | Kind::Optional(choices) | Kind::AnyOf(choices) => choices,
            Kind::Language => &LANGUAGES,
            _ => &[],
        }
    }

    pub(crate) fn choice_names(&self) -> Vec<&'static str> {
        self.choices().iter().map(|choice| choice.name).collect()
    }

    /// The named value that `text` spells.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn read_choice(&self, text: &str, lang: Lang) -> Result<&'static str, OptionError> {
        let names = self.choice_names();
        crate::options::choice_index(lang, self.name, text, &names).map(|index| names[index])
    }

    pub(crate) const fn bounds(&self) -> Bounds {
        match self.kind {
            Kind::Whole { least, most, default } => Bounds { least, most, default },
            _ => panic!("only a whole number has bounds"),
        }
    }

    /// The number given for it, or else its default.
    pub(crate) fn read_whole(&self, options: &Options) -> Result<usize, OptionError> {
        let Bounds { least, most, default } = self.bounds();
        Ok(options.whole(self.name, least..=most)?.unwrap_or(default))
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Bounds {
    pub least: usize,
    pub most: usize,
    pub default: usize,
}

/// The names of some options.
pub(crate) const fn names<const COUNT: usize>(options: &[Declaration; COUNT]) -> [&'static str; COUNT] {
    let mut names = [""; COUNT];
    let mut index = 0;
    while index < COUNT {
        names[index] = options[index].name;
        index += 1;
    }
    names
}

/// Each choice's name, with the value that stands for it.
pub(crate) const fn named<T: Copy, const COUNT: usize>(
    choices: [Choice; COUNT],
    values: [T; COUNT],
) -> [(&'static str, T); COUNT] {
    let mut pairs = [("", values[0]); COUNT];
    let mut index = 0;
    while index < COUNT {
        pairs[index] = (choices[index].name, values[index]);
        index += 1;
    }
    pairs
}
