//! Reads the attributes that say how an element plays, and what it shows round its board.

use super::attributes::Attributes;
use crate::schema::{Declaration, Role, player};
use crate::{Lang, OptionError, Options};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Player {
    pub theme: &'static str,
    pub autoplay: bool,
    pub looping: bool,
    pub speed: &'static str,
    pub controls: &'static str,
    pub panels: Vec<&'static str>,
    /// The first bad attribute. Its default stands in for it, so the figure still works.
    #[serde(skip)]
    pub error: Option<OptionError>,
}

impl Player {
    pub fn read(attributes: &Attributes, lang: Lang) -> Player {
        let options = attributes.options(|role| matches!(role, Role::Playback | Role::Layout), lang);
        let mut reader = Reader { options, error: None };
        Player {
            theme: reader.one_of(&player::THEME),
            autoplay: reader.switch(&player::AUTOPLAY),
            looping: reader.switch(&player::LOOP),
            speed: reader.one_of(&player::SPEED),
            controls: match reader.as_switch(&player::CONTROLS) {
                Some(true) => "full",
                Some(false) => "none",
                None => reader.one_of(&player::CONTROLS),
            },
            panels: match reader.as_switch(&player::PANELS) {
                Some(true) => player::PANELS.choice_names(),
                Some(false) => Vec::new(),
                None => reader.any_of(&player::PANELS),
            },
            error: reader.error,
        }
    }
}

struct Reader {
    options: Options,
    error: Option<OptionError>,
}

impl Reader {
    /// A good value, or else none, with its error kept if it is the first.
    fn checked<T>(&mut self, read: Result<T, OptionError>) -> Option<T> {
        read.map_err(|error| self.error.get_or_insert(error)).ok()
    }

    fn switch(&mut self, option: &Declaration) -> bool {
        self.checked(self.options.switch(option.name)).unwrap_or_default()
    }

    /// Whether an option is on, where it is written as a switch: bare, `1` or `0`.
    fn as_switch(&self, option: &Declaration) -> Option<bool> {
        self.options.get(option.name).and_then(|_| self.options.switch(option.name).ok())
    }

    fn one_of(&mut self, option: &Declaration) -> &'static str {
        let read = self.options.get(option.name).map(|text| option.read_choice(text, self.options.lang()));
        read.and_then(|read| self.checked(read)).unwrap_or(option.choices()[0].name)
    }

    fn any_of(&mut self, option: &Declaration) -> Vec<&'static str> {
        let lang = self.options.lang();
        let words: Vec<_> =
            self.options.words(option.name).map(|word| option.read_choice(word, lang)).collect();
        words.into_iter().filter_map(|word| self.checked(word)).collect()
    }
}
