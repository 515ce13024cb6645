//! Takes out the code that an `#if` leaves out, so that nothing is said of it. Clang decides which that is.

use super::clang::{Clang, Goal, Language, Settings};
use crate::source::Source;

const CONDITIONS: [&str; 6] = ["if", "ifdef", "ifndef", "elif", "else", "endif"];

/// The same text with those lines blank.
pub fn live_code(source: &Source, language: Language, clang: Clang) -> Source {
    let conditions = source.directives().filter(|(_, word, _)| CONDITIONS.contains(word));
    let conditions: Vec<u32> = conditions.map(|(line, ..)| line).collect();
    if conditions.is_empty() {
        return source.clone();
    }
    // Only the conditions and the macros are kept, and what follows each condition gives a warning if it is live.
    let kept = source.directives().map(|(line, word, _)| {
        let code = source.code_of(line).unwrap_or_default().trim_end_matches([' ', '\\']);
        match word {
            "define" | "undef" => format!("{code}\n"),
            _ if CONDITIONS.contains(&word) => format!("{code}\n#warning {line}\n"),
            _ => String::new(),
        }
    });
    let settings = Settings { language, has_all_headers: false, mixes_types: false };
    let (output, warnings) = settings.compile(&Source::new(&String::from_iter(kept)), Goal::Check, clang);
    let live: Vec<u32> =
        warnings.iter().filter_map(|warning| warning.text.split(' ').next()?.parse().ok()).collect();
    let is_kept = |line: u32| {
        let last = conditions[..conditions.partition_point(|other| *other <= line)].last();
        output.module.is_none() || last.is_none_or(|last| *last == line || live.contains(last))
    };
    let lines = (1..).zip(source.text.split('\n')).map(|(line, text)| if is_kept(line) { text } else { "" });
    Source::new(&Vec::from_iter(lines).join("\n"))
}
