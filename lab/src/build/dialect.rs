//! Makes what g++ and Dev-C++ accept acceptable to clang. No change moves anything to another line.

use super::diagnostics::Diagnostic;
use crate::source::Source;

/// lab/kit/prelude.h has these under their aliases.
pub const GCC_HELPERS: [&str; 2] = ["__gcd", "__lg"];

/// This C library calls these itself, and would get a C program's own functions of the same names.
pub const SYSTEM_CALLS: [&str; 6] = ["read", "readv", "write", "writev", "open", "close"];

/// A name that no library has, and as long as `name`, so that columns stay.
pub fn alias(name: &str) -> String {
    format!("${}", &name[1..])
}

/// The changes that need no word from the compiler.
pub fn prepare(source: &Source, is_c: bool) -> Source {
    let mut source = Source::new(&source.text.replace("%I64", "%ll"));
    let has_own_calls = is_c && !source.headers().contains(&"unistd.h");
    for name in GCC_HELPERS.iter().chain(SYSTEM_CALLS.iter().filter(|_| has_own_calls)) {
        source = source.replacing(source.places(name), &alias(name));
    }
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
pub fn clashing_name<'a>(error: &'a Diagnostic, said: &str) -> Option<&'a str> {
    let name = error.quoted();
    let is_clash = (error.text.starts_with("reference to") && error.text.ends_with("is ambiguous"))
        || error.text.ends_with("as different kind of symbol");
    // Two of the program's own declarations may clash as well, and then no header is mentioned.
    let mut notes =
        said.split_once(&error.text)?.1.lines().skip(1).take_while(|line| !line.contains("error: "));
    let is_librarys = notes.any(|line| line.starts_with("/usr/") || line.starts_with("kit/"));
    (is_clash && is_librarys && name.is_ascii() && !name.is_empty()).then_some(name)
}

/// Gives a name its alias, but where it is plainly the library's.
pub fn rename(source: &Source, name: &str) -> Source {
    let is_own = |place: &std::ops::Range<usize>| {
        let (before, after) = source.around(place);
        let is_member = before.ends_with('.') || before.ends_with("->");
        let is_header = before.ends_with('<')
            && after.starts_with(['>', '.'])
            && before.trim_end_matches(['<', ' ']).ends_with("include");
        !(before.ends_with("std::") || is_header || (is_member && after.starts_with('(')))
    };
    source.replacing(source.places(name).filter(is_own), &alias(name))
}

/// g++ lets an array whose size is a variable be set with `= {0}`. For clang, one more variable in the same
/// declaration clears it.
pub fn zero_by_hand(source: &Source, error: &Diagnostic) -> Option<Source> {
    let line = error.line.filter(|_| error.text.starts_with("variable-sized object"))?;
    let (code, start) = (source.code_of(line)?, source.offset(line, 1)?);
    code.match_indices('=').find_map(|(equals, _)| {
        let (value, _) = code[equals + 1..].split_once('}')?;
        let mut declarator = code[..equals]
            .trim_end()
            .strip_suffix(']')
            .filter(|_| value.trim_matches([' ', '{', '0']).is_empty())?;
        declarator = declarator.rsplit_once('[')?.0.trim_end();
        while let Some(outer) = declarator.strip_suffix(']') {
            declarator = outer.rsplit_once('[')?.0.trim_end();
        }
        let name = declarator.rsplit([' ', '\t', ',', '*']).next()?;
        let clearing = format!(", *{name}$zeroed = (__builtin_memset({name}, 0, sizeof {name}), nullptr)");
        Some(source.replacing(std::iter::once(start + equals..start + equals + value.len() + 2), &clearing))
    })
}
