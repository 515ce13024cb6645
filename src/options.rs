//! The one parser behind flags, attributes, links and JavaScript objects.

use crate::number::{narrow, parse_whole, saturate, short};
use crate::{Lang, say};
use num_bigint::BigUint;
use serde::Serialize;
use std::ops::RangeInclusive;

/// A bad option: its name, and a message that says what was expected and what was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[error("{message}")]
pub struct OptionError {
    /// The option's name.
    pub option: String,
    /// The whole message, in the language asked for.
    pub message: String,
}

impl OptionError {
    /// An error about `option`, whose message starts with that name.
    pub fn new(lang: Lang, option: &str, problem: &str) -> Self {
        let option = excerpt(option);
        OptionError { message: say!(lang, "{option}：{problem}", "{option}: {problem}"), option }
    }

    /// What [`new`](Self::new) was given to say of the option. It is qipan's own, and no promise.
    #[doc(hidden)]
    pub fn problem(&self) -> &str {
        let named = self.message.strip_prefix(&self.option).unwrap_or_default();
        named.strip_prefix('：').or(named.strip_prefix(": ")).unwrap_or(&self.message)
    }

    /// The error for a value that is not what the option takes.
    pub fn expected(lang: Lang, option: &str, expected: &str, found: &str) -> Self {
        let found = excerpt(found);
        let problem = match found.is_empty() {
            true => say!(lang, "应为{expected}，现在却是空的。", "expected {expected}, found nothing."),
            false => {
                say!(lang, "应为{expected}，现在却是“{found}”。", "expected {expected}, found \"{found}\".")
            }
        };
        OptionError::new(lang, option, &problem)
    }

    /// The error for a name that is none of the `known` ones.
    pub fn unknown(lang: Lang, option: &str, known: &[&str]) -> Self {
        let known = lang.list(known);
        let problem =
            say!(lang, "没有这个选项。可用的选项有 {known}。", "unknown option. The options are {known}.");
        OptionError::new(lang, option, &problem)
    }

    /// Adds a sentence that gives the reason.
    pub fn because(mut self, lang: Lang, reason: &str) -> Self {
        self.message = lang.then(&self.message, reason);
        self
    }
}

/// The place of `text` among the `names` that an option takes.
pub(crate) fn choice_index(
    lang: Lang,
    option: &str,
    text: &str,
    names: &[&str],
) -> Result<usize, OptionError> {
    names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        let names = lang.list(names);
        OptionError::expected(lang, option, &say!(lang, " {names} 之一", "one of {names}"), text)
    })
}

/// A user's text cut to fit in a message, with control characters defused.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut shown: String =
        text.chars().take(LENGTH).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LENGTH).is_some() {
        shown.push('…');
    }
    shown
}

/// Options by name, as text. The puzzles read and validate them.
///
/// ```
/// use qipan::{Options, stones::Stones};
///
/// let error = Stones::new(&Options::from([("n", "abc")])).unwrap_err();
/// assert_eq!(error.message, r#"n: expected a whole number from 4 to 100,000, found "abc"."#);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(String, String)>);

impl From<Vec<(String, String)>> for Options {
    fn from(pairs: Vec<(String, String)>) -> Self {
        Options(pairs)
    }
}

impl<const N: usize> From<[(&str, &str); N]> for Options {
    fn from(pairs: [(&str, &str); N]) -> Self {
        pairs.into_iter().fold(Options::default(), |options, (name, value)| options.with(name, value))
    }
}

impl Options {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn of(pairs: &[(&str, String)]) -> Self {
        Options(pairs.iter().map(|(name, text)| (name.to_string(), text.clone())).collect())
    }

    /// These options and one more, which replaces any of the same name.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    /// These options but those of some names.
    pub(crate) fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    /// An option's text, where it is given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rev().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The language of messages.
    pub fn lang(&self) -> Lang {
        Lang::of_locale(self.get("lang").unwrap_or_default().trim())
    }

    /// Refuses names that are not `known`, and a bad `lang`.
    pub(crate) fn allow_only(&self, known: &[&str]) -> Result<(), OptionError> {
        match self.0.iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((name, _)) => Err(OptionError::unknown(self.lang(), name, known)),
            None => self.choice("lang", &[Lang::Zh, Lang::En].map(|lang| (lang.code(), lang))).map(drop),
        }
    }

    /// The error for the given value of `name`.
    pub fn invalid(&self, name: &str, expected: &str) -> OptionError {
        OptionError::expected(self.lang(), name, expected, self.get(name).unwrap_or_default())
    }

    /// A whole number within `range`.
    pub fn whole(&self, name: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, OptionError> {
        let number = self.big(name, *range.start(), &BigUint::from(*range.end()))?;
        Ok(number.as_ref().map(saturate))
    }

    /// A whole number from `least` to `most`, of any size.
    pub fn big(&self, name: &str, least: usize, most: &BigUint) -> Result<Option<BigUint>, OptionError> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match parse_whole(text) {
            Some(number) if saturate(&number) >= least && number <= *most => Ok(Some(number)),
            _ => {
                let most = short(most);
                let expected = say!(
                    self.lang(),
                    " {least} 到 {most} 之间的整数",
                    "a whole number from {least} to {most}"
                );
                Err(self.invalid(name, &expected))
            }
        }
    }

    /// One of several named values.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, OptionError> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        let (_, value) = choices[choice_index(self.lang(), name, text, &names)?];
        Ok(Some(value))
    }

    /// The same, or where none is given, the first.
    pub(crate) fn choice_or_first<T: Copy>(
        &self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<T, OptionError> {
        let (_, first) = choices[0];
        Ok(self.choice(name, choices)?.unwrap_or(first))
    }

    /// A switch: on when bare, `1`, `true` or its own name, as HTML allows.
    pub(crate) fn switch(&self, name: &str) -> Result<bool, OptionError> {
        match self.get(name).map(str::trim) {
            None | Some("0" | "false") => Ok(false),
            Some(text) if ["", "1", "true", name].contains(&text) => Ok(true),
            Some(_) => Err(self.invalid(name, self.lang().pick(" 1（开）或 0（关）", "1 (on) or 0 (off)"))),
        }
    }

    /// The numbers of a list, as text, whether spaces or commas part them.
    pub(crate) fn words(&self, name: &str) -> impl Iterator<Item = &str> {
        let parts = self.get(name).unwrap_or_default().split(|c: char| c.is_whitespace() || narrow(c) == ',');
        parts.filter(|word| !word.is_empty())
    }
}
