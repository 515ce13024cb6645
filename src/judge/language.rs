//! Tells a program from an output, and its language.

use crate::check::source;
use serde::Serialize;

/// The lines of a text that are looked at.
const SEARCHED: usize = 400;

/// A language that pupils write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Language {
    /// C or C++.
    C,
    /// Java.
    Java,
    /// Pascal.
    Pascal,
    /// Python.
    Python,
}

const STARTS: [(Language, &[&str]); 4] = [
    (Language::Java, source::JAVA),
    (Language::C, source::C),
    (Language::Pascal, source::PASCAL),
    (Language::Python, source::PYTHON),
];

impl Language {
    /// The language of a text, if it is a program, with or without line numbers.
    pub fn of(text: &str) -> Option<Language> {
        let lines = || text.lines().take(SEARCHED);
        let has = |starts: &[&str]| lines().any(|line| source::begins(line, starts));
        let defines = lines().any(|line| source::unnumbered(line).starts_with("def ") && line.contains("):"));
        // Python calls its own `main()` too.
        let is_python = defines && !has(&["#include"]);
        let marked = STARTS.iter().find(|(_, starts)| has(starts)).map(|(language, _)| *language);
        if is_python { Some(Language::Python) } else { marked }
    }
}
