//! Words in Chinese and in English, so that the page can change its language without running anything again.

use qipan::Lang;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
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
macro_rules! phrase {
    ($zh:literal, $en:literal $(,)?) => {
        $crate::phrase::Phrase(format!($zh), format!($en))
    };
}

pub(crate) use phrase;
