//! A figure's options as text, and what can be read of each even while another is bad.

use crate::knight::{Board, Jump, read_order};
use crate::number::{narrow, parse_whole, saturate};
use crate::schema::{self, Declaration, Kind, Role, player};
use crate::{Lang, Options, Puzzle};
use serde::Serialize;

/// The row or the board, however its options are spelled.
#[derive(Clone, Debug, PartialEq)]
pub enum Rules {
    Row(usize),
    Board(Board),
}

/// One option, for its control.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Field {
    pub name: &'static str,
    /// What a box to type it in shows.
    pub text: String,
    /// What a slider, a list or a checkbox shows: the nearest good value, in its plain spelling.
    pub value: String,
}

pub struct Attributes {
    puzzle: Puzzle,
    texts: Vec<(&'static str, String)>,
}

/// Every attribute of a puzzle's element that the store reads.
pub fn declared(puzzle: Puzzle) -> impl Iterator<Item = &'static Declaration> {
    let own = puzzle.schema().iter().filter(|option| !matches!(option.role, Role::Common | Role::Problem));
    own.chain([&schema::STEP]).chain(&player::ALL)
}

impl Attributes {
    pub fn new(puzzle: Puzzle) -> Attributes {
        Attributes { puzzle, texts: Vec::new() }
    }

    pub fn declaration(&self, name: &str) -> Option<&'static Declaration> {
        declared(self.puzzle).find(|option| option.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.texts.iter().find(|(given, _)| *given == name).map(|(_, text)| text.as_str())
    }

    /// Sets or removes an attribute, and returns whether that changed it.
    pub fn set(&mut self, name: &'static str, text: Option<&str>) -> bool {
        let changed = self.get(name) != text;
        self.texts.retain(|(given, _)| *given != name);
        self.texts.extend(text.map(|text| (name, text.into())));
        changed
    }

    /// Those that are given and have one of the `roles`, in the table's order.
    pub fn given(&self, roles: impl Fn(Role) -> bool) -> Vec<(&'static str, String)> {
        let wanted = declared(self.puzzle).filter(|option| roles(option.role));
        wanted.filter_map(|option| Some((option.name, self.get(option.name)?.into()))).collect()
    }

    /// The same as options, whose errors will be in `lang`.
    pub fn options(&self, roles: impl Fn(Role) -> bool, lang: Lang) -> Options {
        Options::of(&self.given(roles)).with("lang", lang.code())
    }

    fn rule_options(&self) -> Options {
        self.options(|role| role == Role::Rule, Lang::default())
    }

    /// The row or the board, unless one of its options is bad.
    pub fn rules(&self) -> Option<Rules> {
        match self.puzzle {
            Puzzle::Stones => schema::N.read_whole(&self.rule_options()).ok().map(Rules::Row),
            Puzzle::Knight => Board::new(&self.rule_options()).ok().map(Rules::Board),
        }
    }

    /// The board's rows and columns, unless one of the two is bad.
    pub fn sides(&self) -> Option<[i32; 2]> {
        let options = self.rule_options();
        let side = |option: Declaration| Some(option.read_whole(&options).ok()? as i32);
        Some([side(schema::ROWS)?, side(schema::COLS)?])
    }

    /// The order of jumps, or the usual one while it is bad.
    pub fn order(&self) -> [Jump; 4] {
        read_order(&self.rule_options()).unwrap_or(Jump::ALL)
    }

    /// A whole number's nearest good value.
    pub fn whole(&self, option: &Declaration) -> usize {
        let (bounds, given) = (option.bounds(), self.get(option.name).and_then(parse_whole));
        given.map_or(bounds.default, |number| saturate(&number).clamp(bounds.least, bounds.most))
    }

    /// The choice that an option names, or else its default.
    fn choice(&self, option: &Declaration) -> &'static str {
        let named = self.get(option.name).and_then(|text| option.read_choice(text, Lang::default()).ok());
        named.unwrap_or(option.choices()[0].name)
    }

    pub fn view(&self) -> &'static str {
        self.declaration("view").map_or("", |option| self.choice(option))
    }

    pub fn field(&self, option: &Declaration) -> Field {
        let given = self.get(option.name);
        let value = match option.kind {
            Kind::Whole { .. } => self.whole(option).to_string(),
            Kind::OneOf(_) => self.choice(option).into(),
            Kind::Switch => {
                let is_on = given
                    .is_some_and(|text| Options::from([(option.name, text)]).switch(option.name) == Ok(true));
                u8::from(is_on).to_string()
            }
            _ => given.unwrap_or_default().into(),
        };
        let text = match (option.kind, given) {
            // A box for numbers takes ASCII digits alone.
            (Kind::Whole { .. }, Some(text)) => text.trim().chars().map(narrow).collect(),
            (_, Some(text)) => text.into(),
            (_, None) => value.clone(),
        };
        Field { name: option.name, text, value }
    }
}
