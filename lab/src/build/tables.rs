//! Arrays whose sizes are variables, which g++ and clang treat differently.

use super::diagnostics::Diagnostic;
use crate::source::{Edit, Source};
use std::ops::Range;

/// g++ lets an array whose size is a variable be set with `= {0}`. For clang, one more variable in the same
/// declaration clears it. With the source comes the array's name, if it is one that g++ does not wholly clear: one
/// whose rows have a variable length.
pub fn zero_by_hand(source: &Source, error: &Diagnostic) -> Option<(Source, Option<String>)> {
    let line = error.line.filter(|_| error.text.starts_with("variable-sized object"))?;
    let (code, start) = (source.code_of(line)?, source.offset(line, 1)?);
    code.match_indices('=').find_map(|(equals, _)| {
        let (value, _) = code[equals + 1..].split_once('}')?;
        let mut declarator = code[..equals]
            .trim_end()
            .strip_suffix(']')
            .filter(|_| value.replace("false", "0").trim_matches([' ', '{', '0']).is_empty())?;
        let mut lengths = Vec::new();
        loop {
            let (before, length) = declarator.rsplit_once('[')?;
            declarator = before.trim_end();
            let Some(outer) = declarator.strip_suffix(']') else { break };
            declarator = outer;
            lengths.push(length);
        }
        let name = declarator.rsplit([' ', '\t', ',', '*']).next()?;
        let clearing = format!(", *$zeroed_{name} = (__builtin_memset({name}, 0, sizeof {name}), nullptr)");
        let is_unsafe = value.contains(['0', 'f']) && lengths.iter().any(|length| is_variable(length));
        let place = start + equals..start + equals + value.len() + 2;
        Some((source.edited([(place, clearing)]), is_unsafe.then(|| name.into())))
    })
}

/// What is between the brackets that follow a place.
fn index(source: &Source, after: usize) -> Option<Range<usize>> {
    let start = source.code.len() - source.code[after..].trim_start().strip_prefix('[')?.len();
    Some(start..source.end_of_group(start, &[])?)
}

/// Each such local of two or more dimensions, with the code that it is known in. `warnings` tell where they are.
fn tables<'a>(source: &'a Source, warnings: &[Diagnostic]) -> Vec<(&'a str, Range<usize>)> {
    let warnings = warnings.iter().filter(|warning| warning.says("variable length array"));
    let lengths = Vec::from_iter(warnings.filter_map(|warning| source.offset(warning.line?, warning.column)));
    let table = |(place, name): (Range<usize>, &'a str)| {
        let columns = index(source, index(source, place.end)?.end + 1)?;
        lengths.iter().find(|length| (place.end..columns.end).contains(length))?;
        let end = source.end_of_group(place.end, &[])?;
        // A parameter is only a pointer.
        source.code[end..].starts_with('}').then_some((name, columns.end..end))
    };
    source.words().filter(|_| !lengths.is_empty()).filter_map(table).collect()
}

/// Checks of the row, wherever such a table is indexed.
pub fn row_checks(source: &Source, warnings: &[Diagnostic]) -> Vec<Edit> {
    let checks = tables(source, warnings).into_iter().flat_map(|(name, scope)| {
        let is_own = move |place: &Range<usize>| {
            let before = source.around(place).0;
            scope.contains(&place.start) && !before.ends_with('.') && !before.ends_with("->")
        };
        source.places(name).filter(is_own).filter_map(|place| index(source, place.end)).flat_map(move |row| {
            let call = format!("$row(\"{name}\", sizeof {name}, sizeof *{name}, ");
            [(row.start..row.start, call), (row.end..row.end, ")".into())]
        })
    });
    checks.collect()
}

/// One whose rows have a variable length and that a lambda uses, which g++ refuses; with the line of that use.
pub fn captured<'a>(source: &'a Source, warnings: &[Diagnostic]) -> Option<(&'a str, u32)> {
    tables(source, warnings).into_iter().find_map(|(name, scope)| {
        let (_, columns) = source.code[..scope.start].rsplit_once('[')?;
        let mut lambdas = source.code[scope.clone()].match_indices("[&]").filter(|_| is_variable(columns));
        let used = lambdas.find_map(|(at, _)| {
            let start = scope.start + at + source.code[scope.start + at..].find('{')? + 1;
            let body = start..source.end_of_group(start, &[])?;
            source.places(name).find(|place| body.contains(&place.start))
        })?;
        Some((name, source.line_of(used.start)))
    })
}

/// By custom a constant is in capitals.
fn is_variable(length: &str) -> bool {
    length.contains(|c: char| c.is_ascii_lowercase())
}
