//! How lines start in the languages that pupils write, with their spaces taken out and in lower case.

use super::lines::is_blank;
use crate::number::narrow;

pub const JAVA: &[&str] = &["publicclass", "publicstaticvoidmain", "importjava"];
pub const C: &[&str] = &["#include", "usingnamespace", "intmain(", "voidmain(", "signedmain(", "main("];
pub const PASCAL: &[&str] = &["readln(", "writeln(", "end."];
pub const PYTHON: &[&str] = &["importsys", "fromsysimport", "n=int(", "n,m=map(", "print("];

/// Those that a program may also print beside its answer.
const DOUBTFUL: &[&str] = &["main(", "end.", "print("];

/// A line without the number that a web page puts before it: `1 `, `01.` or `1|`.
pub fn unnumbered(line: &str) -> &str {
    let line = line.trim_start_matches(is_blank);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_mark = |c| is_blank(c) || ".|:)、│".contains(narrow(c));
    if rest.len() < line.len() { rest.trim_start_matches(is_mark) } else { line }
}

/// Whether a line begins with one of these `starts`.
pub fn begins(line: &str, starts: &[&str]) -> bool {
    let squeezed = unnumbered(line).chars().filter(|c| !is_blank(*c)).map(|c| c.to_ascii_lowercase());
    starts.iter().any(|start| squeezed.clone().take(start.len()).eq(start.chars()))
}

/// Whether a line alone shows that its text is a program.
pub fn is_code(line: &str) -> bool {
    ["def ", "import ", "procedure "].iter().any(|word| unnumbered(line).starts_with(word))
        || ([JAVA, C, PASCAL, PYTHON].iter().any(|starts| begins(line, starts)) && !begins(line, DOUBTFUL))
}
