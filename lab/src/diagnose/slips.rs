//! What compiles, but seldom means what a beginner takes it to.

use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::phrase::{Phrase, phrase};

/// More would bury the verdict.
const MAX_NOTES: usize = 3;

/// Whether it stands after a comma in a statement that reads with `cin`.
fn follows_input(build: &Build, line: u32, column: u32) -> bool {
    let before = build.source.code_before(line, column).unwrap_or_default();
    let statement = before.rsplit([';', '{', '}']).next().unwrap_or_default().trim_end();
    statement.contains("cin") && statement.contains(">>") && statement.ends_with(',')
}

fn slip(build: &Build, warning: &Diagnostic) -> Option<Phrase> {
    let (line, text) = (warning.line?, warning.text.as_str());
    if text.contains("has empty body") {
        let keyword = text.split(' ').find(|word| ["if", "for", "while"].contains(word))?;
        Some(phrase!(
            "第 {line} 行 {keyword} (…) 后面紧跟着分号，所以它管不到后面的语句。这个分号是不是多写了？",
            "On line {line} a semicolon follows {keyword} (…), so that has no hold on the next statement. Is the semicolon meant?"
        ))
    } else if text.contains("result of an assignment as a condition") {
        Some(phrase!(
            "第 {line} 行的条件里是赋值。如果想判断是否相等，要写 ==。",
            "The condition on line {line} assigns a value. To test whether two are equal, write ==."
        ))
    } else if text.starts_with("equality comparison result unused") {
        Some(phrase!(
            "第 {line} 行的 == 只是比较，不会改变变量。如果想赋值，要写 =。",
            "The == on line {line} only compares, and changes nothing. To assign, write =."
        ))
    } else if text.starts_with("chained comparison") {
        Some(phrase!(
            "第 {line} 行把两个比较连着写了。数学里的 a <= x <= b，在程序里要写成 a <= x && x <= b。",
            "Line {line} chains two comparisons. What mathematics writes a <= x <= b is a <= x && x <= b in a program."
        ))
    } else if text.starts_with("expression result unused") && follows_input(build, line, warning.column) {
        Some(phrase!(
            "第 {line} 行的 cin 读不到逗号后面的变量。每个变量前面都要写 >>，比如 cin >> n >> m。",
            "The cin on line {line} reads nothing after a comma. Write >> before each variable, as in cin >> n >> m."
        ))
    } else {
        None
    }
}

pub fn notes(build: &Build) -> Vec<Phrase> {
    let mut notes: Vec<Phrase> =
        build.diagnostics.iter().filter_map(|warning| slip(build, warning)).collect();
    notes.dedup();
    notes.truncate(MAX_NOTES);
    notes
}
