//! Tells a program from an output, and its language.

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

/// How lines start in each, and in no output, with their spaces taken out and in lower case.
const STARTS: [(Language, &[&str]); 4] = [
    (Language::Java, &["publicclass", "publicstaticvoidmain", "importjava"]),
    (Language::C, &["#include", "usingnamespace", "intmain(", "voidmain(", "signedmain(", "main("]),
    (Language::Pascal, &["readln(", "writeln(", "end."]),
    (Language::Python, &["importsys", "fromsysimport", "n=int(", "n,m=map(", "print("]),
];

impl Language {
    /// The language of a text, if it is a program.
    pub fn of(text: &str) -> Option<Language> {
        let squeezed = |line: &str| -> String {
            line.chars()
                .filter(|c| !c.is_whitespace() && *c != '\u{feff}')
                .take(24)
                .collect::<String>()
                .to_ascii_lowercase()
        };
        let lines: Vec<String> = text.lines().take(SEARCHED).map(squeezed).collect();
        let has =
            |starts: &[&str]| lines.iter().any(|line| starts.iter().any(|start| line.starts_with(start)));
        let defines = text.lines().take(SEARCHED).any(|line| line.starts_with("def ") && line.contains("):"));
        // Python calls its own `main()` too.
        let is_python = defines && !has(&["#include"]);
        let marked = STARTS.iter().find(|(_, starts)| has(starts)).map(|(language, _)| *language);
        if is_python { Some(Language::Python) } else { marked }
    }
}
