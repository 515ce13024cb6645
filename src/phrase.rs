//! Words in Chinese and in English, so that the page can change its language without running anything again.

use crate::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Phrase(pub String, pub String);

impl Phrase {
    pub fn of(mut say: impl FnMut(Lang) -> String) -> Phrase {
        Phrase(say(Lang::Zh), say(Lang::En))
    }

    pub fn say(&self, lang: Lang) -> &str {
        lang.pick(&self.0, &self.1)
    }

    pub fn then(&self, next: &Phrase) -> Phrase {
        Phrase::of(|lang| lang.then(self.say(lang), next.say(lang)))
    }
}

/// A [`Phrase`] of two format strings.
#[doc(hidden)]
#[macro_export]
macro_rules! __phrase {
    ($zh:literal, $en:literal $(,)?) => {
        $crate::phrase::Phrase(format!($zh), format!($en))
    };
}

pub use __phrase as phrase;
