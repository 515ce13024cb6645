//! The verdict on a program that has no module: whether that is its own fault, or this compiler's.

use super::mistakes;
use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::build::gcc::{self, Headers};
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::result::TestResult;
use crate::source::is_odd_space;
use crate::trace::layout::MAX_MEGABYTES;
use qipan::judge::Verdict;

/// How GCC's own names start.
const GCC_NAMES: [&str; 6] = ["__gnu_", "__builtin_", "_Find_", "__float128", "__detail", "tr1"];
/// The functions that g++ works out while it compiles, and clang does not.
const FOLDED: [&str; 12] =
    ["pow", "sqrt", "log", "log2", "log10", "exp", "acos", "atan", "ceil", "floor", "abs", "strlen"];

/// What this compiler lacks, where an error is one that g++ may well not have.
fn lack(build: &Build, error: &Diagnostic) -> Option<Phrase> {
    let name = build.restore_names(error.quoted());
    let is_unknown =
        error.is_of_unknown_name() || error.says("no member named") || error.says("unknown builtin");
    let headers = Headers::of(&build.written);
    let is_in_reach = headers.take(&name) || (headers.supply(&name) && build.written.has("namespace"));
    let is_called = build.source.is_used_as_librarys(error.quoted());
    let is_gccs = GCC_NAMES.iter().any(|start| name.starts_with(start))
        || (name.starts_with("__") && error.says("in namespace 'std'"))
        || (is_in_reach
            && error.says("undeclared identifier")
            && is_called
            && !error.says("did you mean 'std::"));
    let is_folded = |function: &&str| error.note(&format!("non-constexpr function '{function}")).is_some();
    let is_const_functor = error.says("call to object of type 'const") && !error.says("'const std::");
    let uses_folded = || {
        let is_fixed = |line: &&str| line.contains("const") && line.contains('=');
        build
            .written
            .code
            .lines()
            .filter(is_fixed)
            .any(|line| FOLDED.iter().any(|function| line.contains(&format!("{function}("))))
    };
    Some(
        if error.says("file not found")
            && gcc::has_header(&name)
            && (!build.is_c() || name.starts_with("sys/"))
        {
            phrase!("本站的编译器没有头文件 <{name}>。", "This compiler has no header <{name}>.")
        } else if (is_unknown && is_gccs)
            || (error.says("expected namespace name") && build.written.code.contains("__gnu_"))
        {
            phrase!(
                "这一行用到了 g++ 特有的功能，本站的编译器没有。",
                "This line uses something of g++'s own, which this compiler lacks."
            )
        } else if error.says("character too large") {
            phrase!(
                "单引号里只能放一个英文字符，汉字和 ○ 这样的符号放不下，请改用字符串。",
                "Single quotes hold one ASCII character. For a Chinese character, or a sign such as ○, use a string."
            )
        } else if error.says("variable-sized object")
            || error.says("in asm")
            || FOLDED.iter().any(is_folded)
            || (error.says("variable length array") && uses_folded())
            || (error.is_in_library && (error.says("static assertion") || is_const_functor))
        {
            phrase!("本站的编译器不接受这种写法。", "This compiler does not take this line as it is written.")
        } else {
            return None;
        },
    )
}

fn limit(build: &Build) -> Option<Phrase> {
    let said = |words: &[&str]| words.iter().any(|words| build.output.said.to_lowercase().contains(words));
    Some(if build.output.lacks_memory {
        phrase!(
            "这台设备的内存不够，编译器没能运行完。这不是程序的错：请关掉一些网页，或者换一台设备再试。",
            "This device has too little memory for the compiler to finish. That is no fault of the program's: close some pages, or try another device."
        )
    } else if said(&["memory too small", "memory too large"]) {
        phrase!(
            "程序的数组超过了本站的内存上限（{MAX_MEGABYTES} MB）。多数题目的限制也不比这大，请按题目的数据范围把数组改小。",
            "The program's arrays are over the {MAX_MEGABYTES} MB that it may have here. Few problems allow more, so make them fit the problem's limits."
        )
    } else if said(&["bad_alloc", "out of memory", "allocation failed"]) {
        phrase!(
            "编译时用完了本站编译器的内存。如果程序里有几百 MB 的数组，请按题目的数据范围把它改小。",
            "The compiler used up all of its memory. If the program has an array of some hundred megabytes, make it fit the problem's limits."
        )
    } else if said(&["the compiler has crashed"]) {
        phrase!("本站的编译器没能处理这个程序。", "This compiler broke down on the program.")
    } else {
        return None;
    })
}

pub fn refusal(build: &Build) -> TestResult {
    let first = build.errors().next();
    let at = |verdict, message| TestResult {
        source_line: first.and_then(|error| error.line),
        cause_lines: Vec::from_iter(first.and_then(|error| error.line)),
        ..TestResult::new(verdict, message)
    };
    if let Some(message) = limit(build).filter(|_| first.is_none_or(|error| error.line.is_none())) {
        return at(Verdict::Unjudged, message);
    }
    let Some(error) = first else {
        let message = phrase!(
            "程序里没有 main 函数。是不是拼错了，或者没有复制完整？",
            "The program has no main function. Is that name misspelled, or is part of the program missing?"
        );
        let broken = phrase!("本站的编译器没能处理这个程序。", "This compiler broke down on the program.");
        return if build.written.has("main") {
            at(Verdict::Unjudged, broken)
        } else {
            TestResult { cause_kind: Some(CauseKind::NoMain), ..at(Verdict::CompileError, message) }
        };
    };
    if error.says("array is too large") {
        let message = phrase!(
            "这个数组太大了，有好几 GB。请按题目的数据范围把它改小。",
            "This array is too large: it takes gigabytes. Make it fit the problem's limits."
        );
        return at(Verdict::CompileError, message);
    }
    match lack(build, error) {
        Some(message) => at(
            Verdict::Unjudged,
            message.then(&phrase!(
                "评测系统的 g++ 也许能编译它，所以本站不下结论。",
                "A judge's g++ may take it, so there is no verdict."
            )),
        ),
        None => {
            let (message, cause_kind) = mistakes::explain(build, error);
            let has_odd_spaces = build.written.code.contains(is_odd_space);
            TestResult { has_odd_spaces, cause_kind, ..at(Verdict::CompileError, message) }
        }
    }
}
