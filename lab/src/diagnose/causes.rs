//! Causes of a wrong answer that clang's warnings, or the answer itself, point to.

use super::findings::{Finding, Kind};
use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::run::{Ending, Evidence, Run, Unset};
use crate::source::Source;
use crate::trace::uses::Use;

/// The line of a `scanf` that is to read a variable, with a format that is warned of or has a comma in it.
fn bad_scanf(build: &Build, name: &str) -> Option<u32> {
    let source = &build.written;
    let lines = source
        .places(name)
        .filter(|place| source.around(place).0.ends_with('&'))
        .map(|place| source.line_of(place.start));
    lines.filter(|line| source.code_of(*line).is_some_and(|code| code.contains("scanf"))).find(|line| {
        source
            .formats()
            .any(|(at, _)| source.line_of(at) == *line && source.text[..at].trim_end().ends_with(','))
            || build
                .diagnostics
                .iter()
                .any(|warning| warning.line == Some(*line) && warning.format_mismatch().is_some())
    })
}

/// What to say of a local that other runs have shown to be used with no value, and the line to mark.
fn unset(build: &Build, Unset { name, is_array, is_text }: &Unset) -> (Phrase, Option<u32>) {
    let Some((name, declared)) = name else {
        let message = phrase!(
            "程序用到了没有赋过值的内存：可能是函数里的变量没有初值，也可能是通过指针越界了。",
            "The program uses memory that was never set: a variable inside a function, or a place beyond an array."
        );
        return (message, None);
    };
    let is_of_it = |warning: &&Diagnostic| {
        warning.says("is uninitialized when used here") && build.restore_names(warning.quoted()) == *name
    };
    let used = build.diagnostics.iter().find(is_of_it).and_then(|warning| warning.line);
    if let Some(line) = bad_scanf(build, name).filter(|_| used.is_none()) {
        let message = phrase!(
            "第 {line} 行的 scanf 没能把 {name} 完整地读进来。请检查引号里的格式：要和输入的写法、变量的类型都一致。",
            "The scanf on line {line} does not read all of {name}. Check its format, which must fit both the input and the variable's type."
        );
        return (message, Some(line));
    }
    let message = match used {
        Some(line) => phrase!(
            "第 {line} 行用到的 {name} 还没有赋过值：函数里的变量不会自动变成 0。",
            "Line {line} uses {name} before it has a value: a variable inside a function does not start at 0."
        ),
        None if *is_text => phrase!(
            "第 {declared} 行定义的字符数组 {name}，有的元素还没赋值就被用到了。把它当字符串用时，末尾要有 '\\0'。",
            "The char array {name} of line {declared} has cells that are used but never set. As a text, it needs a '\\0' at its end."
        ),
        None if *is_array => phrase!(
            "第 {declared} 行定义的数组 {name}，有的元素还没赋值就被用到了：函数里的数组不会自动清零。",
            "The array {name} of line {declared} has cells that are used but never set: an array inside a function does not start at 0."
        ),
        None => phrase!(
            "第 {declared} 行定义的 {name} 还没有赋过值就被用到了：函数里的变量不会自动变成 0。",
            "The variable {name} of line {declared} is used before it has a value: a variable inside a function does not start at 0."
        ),
    };
    (message, used.or(Some(*declared)))
}

/// A call that has run, and that a warning finds given the wrong kind of thing.
fn wrong_argument(warning: &Diagnostic, run: &Run) -> Option<(Phrase, Option<u32>)> {
    let line = warning.line?;
    let lacks_address =
        warning.format_mismatch().is_some_and(|(wanted, given)| wanted.strip_suffix(" *") == Some(given));
    let message = if lacks_address && run.uses.contains(&(Use::Scanf, line)) {
        phrase!(
            "第 {line} 行的 scanf 少了 &：变量前面要写上它，比如 &n。",
            "The scanf on line {line} lacks an &: write one before each variable, as in &n."
        )
    } else if warning.says("cannot pass") && warning.says("string") && run.last.line() == line {
        phrase!(
            "第 {line} 行把 string 交给了 printf 或 scanf，它们只认字符数组。请改用 cin、cout，或者输出 s.c_str()。",
            "Line {line} gives a string to printf or scanf, which take only char arrays. Use cin and cout, or print s.c_str()."
        )
    } else {
        return None;
    };
    Some((message, Some(line)))
}

/// Why some variable has not got the value that it should.
pub fn valueless(build: &Build, run: &Run, evidence: &Evidence) -> Option<Finding> {
    let finding =
        |(message, line), kind| Finding { line, ..Finding::new(Kind::NoValue, message, None).of_kind(kind) };
    if let Some(told @ (_, Some(line))) =
        build.diagnostics.iter().find_map(|warning| wrong_argument(warning, run))
    {
        return Some(finding(told, run.uses.contains(&(Use::Scanf, line)).then_some(CauseKind::Unread)));
    }
    let local = evidence.unset.as_ref()?;
    Some(finding(unset(build, local), local.name.as_ref().map(|_| CauseKind::NoValue)))
}

/// What to say of an input that may be too short.
pub fn short_input(build: &Build, run: &Run, evidence: &Evidence, input: &str) -> Option<Phrase> {
    if run.has_read && input.trim().is_empty() {
        return Some(phrase!(
            "程序要读入数据，输入却是空的。",
            "The program reads its input, but that is empty."
        ));
    }
    // A loop may well read until the end.
    (run.is_starved && evidence.unset.is_some() && !build.written.has("while")).then(|| {
        phrase!(
            "程序还想读入数据时，输入已经读完了：是不是少给了数？",
            "The input had run out when the program asked for more: is some of it missing?"
        )
    })
}

/// What to say of a program that reads nothing of an input.
pub fn unread(build: &Build, run: &Run) -> Option<Phrase> {
    let can_read = ["cin", "scanf", "getc", "gets", "read", "stdin", "fstream"]
        .iter()
        .any(|word| build.written.code.contains(word));
    (!run.has_read && (!can_read || run.ending == Ending::Exited(0))).then(|| {
        phrase!(
            "程序没有读入数据。是不是漏了 cin 或 scanf？",
            "The program never reads its input. Is a cin or a scanf missing?"
        )
    })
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
    if found.contains("e+") && rounds_to(0) && !source.has("float") && count >> 53 == 0 {
        return Some(phrase!(
            "答案应为 {count}，程序输出了 {found}。double 输出时默认只保留 6 位有效数字，整数请用 long long。",
            "The answer should be {count}, but the program prints {found}. A double is printed to 6 digits: use long long."
        ));
    }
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
