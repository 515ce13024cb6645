//! A judge's `long` and `size_t` have 64 bits, and this compiler's have 32. The source is rewritten to make up for that.

use super::diagnostics::Diagnostic;
use crate::source::{Edit, Source, first_word, last_word};
use std::ops::Range;

/// The library's names that go with a `long`, and their twins.
const TWINS: [(&str, &str); 13] = [
    ("size_t", "$size_t"),
    ("SIZE_MAX", "ULLONG_MAX"),
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("labs", "llabs"),
    ("atol", "atoll"),
    ("strtol", "strtoll"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
];

/// The methods that return a `size_t`.
const SIZES: [&str; 8] = [
    "size",
    "length",
    "find",
    "rfind",
    "find_first_of",
    "find_last_of",
    "find_first_not_of",
    "find_last_not_of",
];
/// After a `size_t`, this makes it 64 bits wide, and leaves anything else as it is. See lab/kit/prelude.h.
const WIDENING: &str = "->*$wide";

/// A literal that is a whole number: its value, and how many `l`s it ends with.
fn whole_number(source: &Source, place: &Range<usize>) -> Option<(u64, usize)> {
    let word = &source.code[place.clone()];
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let (before, after) = source.around(place);
    let value = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hex) => u64::from_str_radix(hex, 16).ok()?,
        None => digits.parse().ok()?,
    };
    let is_fraction = before.ends_with('.') || after.starts_with('.') || before.ends_with("e-");
    (!is_fraction).then(|| (value, word[digits.len()..].matches(['l', 'L']).count()))
}

fn wider_word(source: &Source, place: &Range<usize>, word: &str) -> Option<String> {
    let (before, after) = source.around(place);
    if word == "long" {
        let is_plain =
            [last_word(before), first_word(after)].iter().all(|other| !["long", "double"].contains(other));
        return is_plain.then(|| "long long".into());
    }
    match whole_number(source, place) {
        Some((_, 1)) => Some(word.replace('l', "ll").replace('L', "LL")),
        _ => TWINS.iter().find(|(name, _)| *name == word).map(|(_, twin)| twin.to_string()),
    }
}

fn wider_format((at, format): (usize, &str)) -> Option<Edit> {
    let rest = format[1..].trim_start_matches(|c: char| c.is_ascii_digit() || "-+#.*".contains(c));
    let start = at + format.len() - rest.len();
    if rest.starts_with("llf") {
        return Some((start..start + 2, "L".into()));
    }
    let is_whole = rest.strip_prefix(['l', 'z'])?.starts_with(['d', 'i', 'u', 'x', 'X', 'o']);
    is_whole.then(|| (start..start + 1, "ll".into()))
}

/// A `size_t` that the library gives.
fn wider_size(source: &Source, place: &Range<usize>, word: &str) -> Option<Edit> {
    let (before, after) = source.around(place);
    let end = match word {
        "npos" => place.end,
        _ if word == "strlen"
            || (SIZES.contains(&word) && (before.ends_with('.') || before.ends_with("->"))) =>
        {
            source.end_of_group(source.code.len() - after.strip_prefix('(')?.len(), &[])? + 1
        }
        _ => return None,
    };
    let next = source.code[end..].trim_start();
    (!next.starts_with("->") && !next.starts_with('.')).then(|| (end..end, WIDENING.into()))
}

/// The program as it runs on a judge; then the same less wholly, for where that does not compile.
pub fn widened(source: &Source, is_c: bool) -> Vec<Source> {
    let words =
        source.words().filter_map(|(place, word)| Some((place.clone(), wider_word(source, &place, word)?)));
    let types: Vec<Edit> = words.chain(source.formats().filter_map(wider_format)).collect();
    let widens_sizes = !is_c && !source.has("size_type");
    let sizes =
        source.words().filter_map(|(place, word)| wider_size(source, &place, word).filter(|_| widens_sizes));
    let mut all = vec![source.edited(sizes.chain(types.clone())), source.edited(types), source.clone()];
    all.dedup_by(|one, other| one.text == other.text);
    all
}

/// The program with the types that a judge gives it, though not with their sizes: there `int64_t` and a large literal
/// are `long`. None where `max` and `min`, which want two of the very same type, cannot care.
pub fn retyped(source: &Source) -> Option<Source> {
    let retype = |(place, word): (Range<usize>, &str)| match (word, whole_number(source, &place)) {
        ("int64_t", _) => Some((place, "$long".into())),
        ("uint64_t", _) => Some((place, "$unsigned_long".into())),
        (_, Some((value, 0 | 1))) if value > u32::MAX.into() => {
            let kind = if word.contains(['u', 'U']) { "$unsigned_long" } else { "$long" };
            Some((place, format!("{kind}({})", i32::MAX)))
        }
        _ => None,
    };
    let compares = source.has_before("max", '(') || source.has_before("min", '(');
    let edits: Vec<Edit> = source.words().filter_map(retype).collect();
    let differs =
        !edits.is_empty() || source.words().any(|(place, word)| wider_word(source, &place, word).is_some());
    (compares && differs).then(|| source.edited(edits))
}

/// A judge passes each whole number to `printf` in 64 bits, so a format of the wrong width shifts none of the others.
/// Here it would, so those that are warned of are cast.
pub fn casts(source: &Source, warnings: &[Diagnostic]) -> Vec<Edit> {
    let cast = |warning: &Diagnostic| {
        let start = source.offset(warning.line?, warning.column).filter(|_| warning.confuses_widths())?;
        let cast = match warning.format_mismatch()? {
            (wanted, _) if wanted.ends_with('*') => return None,
            (wanted, _) if wanted.contains("long long") => "(long long)(unsigned)(",
            _ => "(signed)(",
        };
        let end =
            source.end_of_group(start, &[',']).filter(|_| source.code[..start].trim_end().ends_with(','))?;
        Some([(start..start, cast.to_string()), (end..end, ")".into())])
    };
    let mut edits: Vec<_> = warnings.iter().filter_map(cast).collect();
    edits.sort_by_key(|[(place, _), _]| place.start);
    edits.dedup();
    edits.concat()
}
