//! The two languages of every message.

/// A language of messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// Simplified Chinese.
    Zh,
    /// English.
    #[default]
    En,
}

impl Lang {
    /// The language for a locale such as `zh-CN` or `en_US.UTF-8`; English for any other.
    pub fn of_locale(locale: &str) -> Lang {
        if locale.get(..2).is_some_and(|code| code.eq_ignore_ascii_case("zh")) { Lang::Zh } else { Lang::En }
    }

    /// Its value of the option `lang`.
    pub fn code(self) -> &'static str {
        self.pick("zh", "en")
    }

    /// The one of two values that is in this language.
    pub fn pick<T>(self, zh: T, en: T) -> T {
        match self {
            Lang::Zh => zh,
            Lang::En => en,
        }
    }

    /// Items joined as a list in running text.
    pub fn list<T: AsRef<str>>(self, items: &[T]) -> String {
        items.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(self.pick("、", ", "))
    }

    /// Two sentences, one after the other.
    pub fn then(self, first: &str, second: &str) -> String {
        let space = if first.is_empty() || second.is_empty() { "" } else { self.pick("", " ") };
        [first, space, second].concat()
    }
}

/// Formats the Chinese or the English wording. The two stand together, so neither can be forgotten.
#[macro_export]
macro_rules! say {
    ($lang:expr, $zh:literal, $en:literal $(,)?) => {
        match $lang {
            $crate::Lang::Zh => format!($zh),
            $crate::Lang::En => format!($en),
        }
    };
}

/// Whether help and problems' statements are compiled in. The library's wasm never shows them.
pub(crate) const HAS_PROSE: bool = cfg!(any(not(target_arch = "wasm32"), feature = "lab"));

/// The English plural ending for a count as it is written.
pub(crate) fn plural(count: &dyn std::fmt::Display) -> &'static str {
    if count.to_string() == "1" { "" } else { "s" }
}
