//! Causes of a wrong answer that clang's warnings, or the answer itself, point to.

use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::phrase::{Phrase, phrase};
use crate::run::Run;
use crate::source::Source;

/// The variable that a warning finds read before it is set.
pub fn unset(build: &Build, warning: &Diagnostic) -> Option<Phrase> {
    let line = warning.line.filter(|_| warning.text.contains("is uninitialized when used here"))?;
    let name = build.restore_names(build.source.word_at(line, warning.column));
    Some(phrase!(
        "第 {line} 行用到的 {name} 还没有赋过值：函数里的变量不会自动变成 0。",
        "Line {line} uses {name} before it has a value: a variable inside a function does not start at 0."
    ))
}

/// A `scanf` that a warning finds given a variable in place of its address.
fn missing_address(warning: &Diagnostic) -> Option<Phrase> {
    let (line, (wanted, given)) = (warning.line?, warning.format_mismatch()?);
    // A string's `char *` is wanted by `printf` too.
    (wanted.ends_with('*') && wanted != "char *" && wanted.trim_end_matches(" *") == given).then(|| {
        phrase!(
            "第 {line} 行的 scanf 少了 &：变量前面要写上它，比如 &n。",
            "The scanf on line {line} lacks an &: write one before each variable, as in &n."
        )
    })
}

/// The first variable that is used with no value: one never set, or never read into.
pub fn valueless(build: &Build) -> Option<Phrase> {
    build.diagnostics.iter().find_map(|warning| unset(build, warning).or_else(|| missing_address(warning)))
}

/// A number that is what a narrow type of the program's makes of the right one.
pub fn narrow_type(source: &Source, count: u64, output: &str) -> Option<Phrase> {
    let found = output.trim();
    let wraps_to = |bits: u32| {
        found.parse::<i64>().is_ok_and(|found| (count as i64).wrapping_sub(found) % (1 << bits) == 0)
    };
    let rounds_to = |bits: u32| {
        count >> bits > 0 && found.parse::<f64>().is_ok_and(|found| (found / count as f64 - 1.0).abs() < 1e-5)
    };
    let suspects = [
        ("short", count >> 15 > 0 && wraps_to(16)),
        ("unsigned", count >> 32 > 0 && wraps_to(32)),
        ("float", rounds_to(24)),
        ("double", rounds_to(53)),
    ];
    let (kind, _) = suspects.into_iter().find(|(kind, fits)| *fits && source.has(kind))?;
    Some(phrase!(
        "答案应为 {count}，程序输出了 {found}。{kind} 存不下这么大的整数，请改用 long long。",
        "The answer should be {count}, but the program prints {found}. The type {kind} cannot hold so large a whole number: use long long."
    ))
}

/// A global that the program reads but that stays 0, while another variable has its name.
fn shadows(build: &Build, warning: &Diagnostic, run: &Run) -> Option<Phrase> {
    let line = warning.line.filter(|_| warning.text.contains("shadows a variable in the global"))?;
    let shown = build.restore_names(build.source.word_at(line, warning.column));
    // The linker keeps only globals that some code uses.
    let stays_zero = run.zero_globals.contains(&shown);
    // A parameter gets its value from the caller, and is often named as a global is.
    let before = build.source.code_before(line, warning.column)?;
    let is_parameter = before.matches('(').count() > before.matches(')').count();
    (stays_zero && !is_parameter).then(|| {
        phrase!(
            "第 {line} 行又定义了一个 {shown}，它挡住了全局变量 {shown}；别的函数用的是全局的那个，它到最后还是 0。请去掉这一处定义再试。",
            "Line {line} declares another {shown}, which hides the global {shown}. Other functions use the global, which is still 0 at the end. Remove this declaration, and try again."
        )
    })
}

pub fn shadowed(build: &Build, run: &Run) -> Option<Phrase> {
    build.diagnostics.iter().find_map(|warning| shadows(build, warning, run))
}
