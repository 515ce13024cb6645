//! Makes what g++ and Dev-C++ accept acceptable to clang. No change moves anything to another line.

use super::diagnostics::{self, Diagnostic};
use crate::source::{Source, last_word};

/// lab/kit/prelude.h has these with a `$` before them.
const GCC_HELPERS: [&str; 2] = ["__gcd", "__lg"];

/// This C library calls these itself, and would get a C program's own functions of the same names.
const SYSTEM_CALLS: [&str; 6] = ["read", "readv", "write", "writev", "open", "close"];

/// A name that no library has, and too unlike `name` for clang to take it for a mistyping of that.
fn alias(name: &str) -> String {
    format!("{name}{}", "$".repeat(name.len()))
}

/// The changes that need no word from the compiler.
pub fn prepare(source: &Source, is_c: bool) -> Source {
    let has_own_calls = is_c && !source.headers().contains(&"unistd.h");
    let words = source.words().filter_map(|(place, word)| match word {
        _ if GCC_HELPERS.contains(&word) => Some((place, format!("${word}"))),
        _ if has_own_calls && SYSTEM_CALLS.contains(&word) => Some((place, alias(word))),
        _ => None,
    });
    let formats = source.formats().filter(|(_, format)| format.starts_with("%I64"));
    let source = source.edited(words.chain(formats.map(|(at, _)| (at..at + 4, "%ll".into()))));
    // g++ takes a `main` with no type to return an int.
    let is_bare = |place: &std::ops::Range<usize>| {
        let (before, after) = source.around(place);
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        let opens_body = after.split_once(')').is_some_and(|(_, rest)| rest.trim_start().starts_with('{'));
        opens_body
            && (before.is_empty() || before.ends_with([';', '}']) || last_line.trim_start().starts_with('#'))
    };
    source.replacing(source.places("main").filter(is_bare), "signed main")
}

/// The program's own name that an error is about, where the library has that name too.
pub fn clashing_name(error: &Diagnostic) -> Option<&str> {
    let name = error.quoted();
    let is_clash = (error.text.starts_with("reference to") && error.text.ends_with("is ambiguous"))
        || error.text.ends_with("as different kind of symbol");
    // Two of the program's own declarations may clash as well, and then no header is mentioned.
    let is_librarys = error.notes.iter().any(|note| diagnostics::is_librarys(note));
    (is_clash && is_librarys && name.is_ascii() && !name.is_empty()).then_some(name)
}

/// Gives aliases to the names that are `hidden`, so that the library's are out of reach; and to those that are the
/// program's `own`, but where they are plainly the library's.
pub fn rename(source: &Source, hidden: &[String], own: &[String]) -> Source {
    let is_renamed = |(place, word): &(std::ops::Range<usize>, &str)| {
        let (before, after) = source.around(place);
        let is_method = (before.ends_with('.') || before.ends_with("->")) && after.starts_with('(');
        let is_in = |names: &[String]| !is_method && names.iter().any(|name| name == word);
        match before.strip_suffix("::").map(last_word) {
            Some("std") => is_in(hidden),
            Some("") | None => is_in(hidden) || is_in(own),
            Some(_) => false,
        }
    };
    source.edited(source.words().filter(is_renamed).map(|(place, word)| (place, alias(word))))
}
