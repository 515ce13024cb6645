//! What runs here, but a judge may refuse.

use crate::build::Build;
use crate::phrase::{Phrase, phrase};
use crate::source::Source;

/// Names that the precompiled header lets pass, the sign that follows them, and the headers that g++ has them in.
const NEEDS: [(&str, char, &[&str]); 10] = [
    ("vector", '<', &["vector", "queue"]),
    ("map", '<', &["map"]),
    ("set", '<', &["set"]),
    ("queue", '<', &["queue"]),
    ("stack", '<', &["stack"]),
    ("setw", '(', &["iomanip"]),
    ("sort", '(', &["algorithm"]),
    ("memset", '(', &["cstring", "string.h", "memory.h"]),
    ("strlen", '(', &["cstring", "string.h"]),
    ("sqrt", '(', &["cmath", "math.h"]),
];

pub fn notes(source: &Source, build: &Build, has_problem: bool) -> Vec<Phrase> {
    let (headers, mut notes) = (source.headers(), Vec::new());
    if ["freopen", "fopen", "ifstream", "ofstream"].iter().any(|word| source.has(word)) {
        let word = if source.has("freopen") { "freopen" } else { "fopen / fstream" };
        let files = phrase!(
            "程序用 {word} 读写文件，本站把它当成了从键盘读入、向屏幕输出。",
            "The program uses {word} for files, which stand for the keyboard and the screen here."
        );
        notes.push(files.then(&match has_problem {
            true => phrase!(
                "这道题不用文件，提交前要去掉。",
                "This problem has no files: remove that before you submit."
            ),
            false => phrase!(
                "如果题目不用文件，提交前要去掉。",
                "If your problem has no files, remove that before you submit."
            ),
        }));
    }
    if source.has_before("system", '(') {
        notes.push(phrase!(
            "提交前要去掉 system(\"pause\") 这样的语句，评测系统不允许调用 system。",
            "Remove system(\"pause\") and the like before you submit: a judge does not allow system."
        ));
    }
    for header in ["windows.h", "conio.h"]
        .iter()
        .filter(|header| headers.iter().any(|own| own.eq_ignore_ascii_case(header)))
    {
        notes.push(phrase!(
            "Linux 上的评测系统没有 <{header}>，提交前要去掉。",
            "A Linux judge has no <{header}>: remove it before you submit."
        ));
    }
    if source.text.contains("%I64") {
        notes.push(phrase!(
            "%I64d 只有 Windows 认识，提交前请改成 %lld。",
            "Only Windows knows %I64d: write %lld before you submit."
        ));
    }
    if source.has_before("gets", '(') {
        notes.push(phrase!(
            "gets 从 C++14 起就没有了，评测系统可能编译错误。请改用 fgets 或 cin。",
            "C++14 removed gets, so a judge may refuse it. Use fgets or cin."
        ));
    }
    if source.has("register") {
        notes.push(phrase!(
            "register 从 C++17 起就没有用了，有的编译器会报错，可以直接删掉。",
            "C++17 removed register, so a judge may refuse it. Just delete the word."
        ));
    }
    for name in &build.renamed {
        notes.push(phrase!(
            "“{name}”和标准库里的名字重名，有的评测系统会因此编译错误。建议换一个名字。",
            "\"{name}\" is a name in the standard library too, so a judge may refuse it. Another name is safer."
        ));
    }
    let mut mismatches = build.diagnostics.iter().filter(|warning| warning.confuses_widths());
    if let Some((line, (wanted, given))) =
        mismatches.find_map(|warning| warning.line.zip(warning.format_mismatch()))
    {
        let (wanted, given) = (wanted.trim_end_matches(" *"), given.trim_end_matches(" *"));
        notes.push(phrase!(
            "第 {line} 行的格式符是给 {wanted} 用的，后面的却是 {given}，结果可能不对。int 用 %d，long long 用 %lld。",
            "The format on line {line} is for {wanted}, but is given {given}, so its result may be wrong. Use %d for int, and %lld for long long."
        ));
    }
    let is_missing = |(name, sign, homes): &&(&str, char, &[&str])| {
        source.has_before(name, *sign)
            && !headers.iter().any(|header| homes.contains(header) || header.starts_with("bits/"))
    };
    for (name, _, homes) in NEEDS.iter().filter(|_| headers.contains(&"iostream")).filter(is_missing) {
        let header = homes[0];
        notes.push(phrase!(
            "用了 {name} 却没有 #include <{header}>。本站能编译，评测系统上多半不能，请加上。",
            "It uses {name} without #include <{header}>. That compiles here, but probably not on a judge: add it."
        ));
    }
    notes
}
