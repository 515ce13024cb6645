//! Builds, runs and explains a learner's C or C++ program, in the page's worker. That worker supplies clang and a
//! way to run a module, and this decides all the rest.

#![cfg(target_arch = "wasm32")]

mod build;
mod class;
mod diagnose;
mod session;
mod source;
mod step;
mod trace;
mod trial;
mod web;

use qipan::Lang;

/// Words in Chinese and in English, so that the page can change its language without running anything again.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
pub struct Phrase(String, String);

impl Phrase {
    fn of(mut say: impl FnMut(Lang) -> String) -> Phrase {
        Phrase(say(Lang::Zh), say(Lang::En))
    }

    fn say(&self, lang: Lang) -> &str {
        lang.pick(&self.0, &self.1)
    }

    fn then(&self, next: &Phrase) -> Phrase {
        Phrase::of(|lang| lang.then(self.say(lang), next.say(lang)))
    }
}

/// A [`Phrase`] of two format strings.
#[macro_export]
macro_rules! phrase {
    ($zh:literal, $en:literal $(,)?) => {
        $crate::Phrase(format!($zh), format!($en))
    };
}
