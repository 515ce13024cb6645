//! What runs here, but a judge may refuse or run otherwise.

use super::files;
use crate::build::Build;
use crate::build::clang::Language;
use crate::build::gcc::Headers;
use crate::build::tables;
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::result::Note;
use crate::run::Run;
use crate::source::{Source, first_word};
use crate::trace::uses::Use;
use qipan::answer::Answer;

fn risk(line: impl Into<Option<u32>>, message: Phrase) -> Note {
    Note { message, line: line.into(), is_risk: true, cause_kind: None }
}

/// One that several of a class are likely to share.
fn common_risk(kind: CauseKind, line: impl Into<Option<u32>>, message: Phrase) -> Note {
    Note { cause_kind: Some(kind), ..risk(line, message) }
}

fn remark(message: Phrase) -> Note {
    Note { message, line: None, is_risk: false, cause_kind: None }
}

/// The names of the program's that g++'s library has too. `globals` are its variables, each with its line.
fn of_names(build: &Build, globals: &[(String, u32)]) -> Vec<Note> {
    let (source, headers) = (&build.written, Headers::of(&build.written));
    let first_line = |name: &str| {
        source.words().find(|(_, word)| *word == name).map(|(place, _)| source.line_of(place.start))
    };
    let renamed = build
        .renamed
        .iter()
        .filter(|name| headers.supply(name))
        .map(|name| (name.as_str(), first_line(name)));
    let is_taken = |(name, _): &&(String, u32)| {
        !build.is_c() && headers.take(name) && !build.renamed.iter().any(|known| known == name)
    };
    let note = |(name, line)| {
        common_risk(
            CauseKind::TakenName,
            line,
            phrase!(
                "“{name}”和头文件里的名字重名，评测系统的 g++ 会因此编译错误。请换一个名字。",
                "\"{name}\" is a name in the standard library too, so a judge's g++ refuses it. Give it another name."
            ),
        )
    };
    renamed
        .chain(globals.iter().filter(is_taken).map(|(name, line)| (name.as_str(), Some(*line))))
        .map(note)
        .collect()
}

fn of_language(build: &Build) -> Option<Note> {
    Some(common_risk(
        CauseKind::OtherStandard,
        None,
        match build.settings.language {
            Language::C if !build.is_named_c => phrase!(
                "这个程序只能按 C 语言编译，按 C++ 编译会出错。提交时请选 C 语言。",
                "This program compiles as C, but not as C++. Choose C when you submit it."
            ),
            Language::Cpp(year @ 15..) => phrase!(
                "这个程序要用 C++{year} 才能编译，而比赛用的是 C++14。提交时请选 C++{year}，或者换一种写法。",
                "This program needs C++{year}, but contests use C++14. Choose C++{year} when you submit, or write it another way."
            ),
            _ => return None,
        },
    ))
}

fn of_warnings(build: &Build) -> Vec<Note> {
    let mut notes = Vec::new();
    for (name, line) in &build.uncleared {
        notes.push(risk(*line, phrase!(
            "第 {line} 行的数组 {name} 用变量作列数，这时 g++ 的 = {{0}} 清不干净，里面会留下随机的数。请改用 memset，或者定义成全局数组。",
            "The rows of {name} on line {line} have a variable length, and then g++'s = {{0}} does not clear them all. Use memset, or a global array."
        )));
    }
    if let Some((name, line)) = tables::captured(&build.source, &build.diagnostics) {
        let name = build.restore_names(name);
        notes.push(risk(line, phrase!(
            "第 {line} 行在 lambda 里用了二维数组 {name}，而它的列数是变量，g++ 编译不了。请改用 vector，或者定义成全局数组。",
            "Line {line} uses the table {name} in a lambda, and g++ refuses that where its rows have a variable length. Use a vector, or a global array."
        )));
    }
    for warning in build.recast.iter().chain(&build.diagnostics) {
        let Some(line) = warning.line else { continue };
        // A `size_t` has 64 bits on a judge.
        let widths = warning
            .format_mismatch()
            .filter(|(_, given)| warning.confuses_widths() && !given.ends_with("unsigned long"));
        let note = if let Some((wanted, given)) = widths {
            let overruns = wanted.ends_with('*') && wanted.contains("long long");
            let (wanted, given) = (wanted.trim_end_matches(" *"), given.trim_end_matches(" *"));
            let message = phrase!(
                "第 {line} 行的格式符是给 {wanted} 用的，后面的却是 {given}，结果可能不对。int 用 %d，long long 用 %lld。",
                "The format on line {line} is for {wanted}, but is given {given}, so its result may be wrong. Use %d for int, and %lld for long long."
            );
            Note { is_risk: overruns, ..risk(line, message) }
        } else if warning.says("unsequenced modification") {
            let name = build.restore_names(warning.quoted());
            risk(
                line,
                phrase!(
                    "第 {line} 行在同一个式子里既改变 {name} 又用到它，先算哪个没有规定，评测系统上的结果可能不同。请分成两句写。",
                    "Line {line} changes {name} and uses it in one expression. Which comes first is not fixed, so a judge may differ: write two statements."
                ),
            )
        } else if warning.says("return type of 'main' is not") {
            risk(
                line,
                phrase!(
                    "main 没有返回 0，评测系统会判为运行错误。请写成 int main()，最后 return 0。",
                    "This main returns no 0, which a judge counts as a runtime error. Write int main(), and end with return 0."
                ),
            )
        } else if warning.says("address of stack memory") || warning.says("reference to stack memory") {
            risk(
                line,
                phrase!(
                    "第 {line} 行返回了局部变量的地址，而函数一结束，这个变量就不存在了。",
                    "Line {line} returns the address of a local variable, which is gone once the function ends."
                ),
            )
        } else {
            continue;
        };
        notes.extend((!notes.contains(&note)).then_some(note));
    }
    notes
}

/// A call with `read(), read()` or the like among its arguments: its line, and that function's name.
fn reads_twice(source: &Source) -> Option<(u32, &str)> {
    let (place, name) = source.words().find(|(place, name)| {
        let (before, after) = source.around(place);
        let rest = after.strip_prefix("()").and_then(|rest| rest.trim_start().strip_prefix(','));
        let is_argument = || {
            source.end_of_group(place.start, &[';']).is_some_and(|end| source.code[end..].starts_with(')'))
        };
        rest.is_some_and(|rest| first_word(rest.trim_start()) == *name)
            && before.ends_with(['(', ','])
            && is_argument()
    })?;
    Some((source.line_of(place.start), name))
}

fn of_words(build: &Build, problem: Option<&str>) -> Vec<Note> {
    let (source, mut notes) = (&build.written, Vec::new());
    // A function of the program's own may have such a name, and then a type stands before it somewhere.
    let call = |name: &str| {
        let mut calls = source.places(name).filter(|place| source.around(place).1.starts_with('('));
        let is_own = source.places(name).any(|place| {
            ["void", "int", "char *", "char*"].iter().any(|kind| source.around(&place).0.ends_with(kind))
        });
        calls.next().filter(|_| !is_own).map(|place| source.line_of(place.start))
    };
    for (line, header) in source.includes().filter(|(_, header)| ["windows.h", "conio.h"].contains(header)) {
        notes.push(common_risk(
            CauseKind::WindowsOnly,
            line,
            phrase!(
                "Linux 上的评测系统没有 <{header}>，提交前要去掉。",
                "A Linux judge has no <{header}>: remove it before you submit."
            ),
        ));
    }
    let pragma = source.directives().find(|(_, word, rest)| {
        *word == "pragma" && rest.split("//").next().is_some_and(|rest| rest.contains("optimize"))
    });
    if let Some((line, ..)) = pragma.filter(|_| problem.is_some_and(|problem| problem.starts_with("luogu"))) {
        notes.push(risk(line, phrase!(
            "洛谷不允许用 #pragma GCC optimize，会判为编译错误。请删掉这一行，提交时勾选“开启 O2 优化”。",
            "洛谷 refuses #pragma GCC optimize as a compile error. Delete the line, and tick its O2 option instead."
        )));
    }
    if let Some((at, _)) = source.formats().find(|(_, format)| format.starts_with("%I64")) {
        notes.push(common_risk(
            CauseKind::WindowsOnly,
            source.line_of(at),
            phrase!(
                "%I64d 只有 Windows 认识，提交前请改成 %lld。",
                "Only Windows knows %I64d: write %lld before you submit."
            ),
        ));
    }
    if let Some(line) = call("gets") {
        notes.push(common_risk(
            CauseKind::OtherStandard,
            line,
            phrase!(
                "gets 从 C++14 起就没有了，评测系统可能编译错误。请改用 fgets 或 cin。",
                "C++14 removed gets, so a judge may refuse it. Use fgets or cin."
            ),
        ));
    }
    if let Some((line, name)) = reads_twice(source) {
        notes.push(risk(line, phrase!(
            "第 {line} 行的几个参数都调用了 {name}()。先算哪个参数没有规定：本站从左往右，g++ 从右往左。请先把它们读到变量里。",
            "Several arguments on line {line} call {name}(). Their order is not fixed: it is from the left here, and from the right under g++. Read them into variables first."
        )));
    }
    if call("system").is_some() {
        notes.push(remark(phrase!(
            "提交前请去掉 system(\"pause\") 这样的语句，有的评测系统不允许调用 system。",
            "Remove system(\"pause\") and the like before you submit: some judges do not allow system."
        )));
    }
    notes
}

pub fn notes(build: &Build, globals: &[(String, u32)], problem: Option<&str>) -> Vec<Note> {
    let language = Vec::from_iter(of_language(build));
    [language, of_names(build, globals), of_words(build, problem), of_warnings(build)].concat()
}

/// Those that hold only where the code has run.
pub fn notes_of_run(build: &Build, answer: &dyn Answer, run: &Run, has_problem: bool) -> Vec<Note> {
    let line_of = |wanted| run.uses.iter().find(|(one, _)| *one == wanted).map(|(_, line)| *line);
    let mut notes = Vec::new();
    // This opens the file only where there is one.
    let tests_for_file = build.written.code.replace(' ', "").contains("if(fopen(");
    let stem = files::stem(answer);
    if stem.is_some_and(|stem| files::is_left_to_judge(build, run, stem)) {
        notes.push(common_risk(CauseKind::GuardedFile, None, phrase!(
            "打开文件的语句要在没有定义 ONLINE_JUDGE 时才执行。评测系统如果定义了它，程序就得 0 分；请去掉这个条件。",
            "The files are opened only where ONLINE_JUDGE is not defined. On a judge that defines it, that scores 0: remove the condition."
        )));
    }
    if let Some(line) = line_of(Use::File).filter(|_| !tests_for_file && stem.is_none()) {
        let files = phrase!(
            "第 {line} 行打开了文件，本站把它当成了从键盘读入、向屏幕输出。",
            "Line {line} opens a file, which stands for the keyboard or the screen here."
        );
        notes.push(match has_problem {
            true => common_risk(
                CauseKind::NeedlessFile,
                line,
                files.then(&phrase!(
                    "这道题不用文件，提交前要去掉。",
                    "This problem has no files: remove that before you submit."
                )),
            ),
            false => remark(files.then(&phrase!(
                "如果题目不用文件，提交前要去掉。",
                "If your problem has no files, remove that before you submit."
            ))),
        });
    }
    let clashes = [
        (Use::Cin, Use::Scanf, "cin", "scanf", phrase!("会读错数据", "the input is misread")),
        (
            Use::Cout,
            Use::Printf,
            "cout",
            "printf",
            phrase!("输出的顺序会乱", "the output comes out of order"),
        ),
    ];
    for (stream, plain, stream_name, usual, Phrase(zh, en)) in clashes {
        let Some(((one, other), unsync)) = line_of(stream).zip(line_of(plain)).zip(line_of(Use::Unsync))
        else {
            continue;
        };
        let code = build.written.code_of(other).unwrap_or_default();
        let plain_name = [usual, "getchar", "putchar", "puts", "fgets", "gets"]
            .into_iter()
            .find(|name| code.contains(name))
            .unwrap_or(usual);
        notes.push(common_risk(CauseKind::MixedStreams, one.min(other), phrase!(
            "第 {one} 行的 {stream_name} 和第 {other} 行的 {plain_name} 不能混用：第 {unsync} 行写了 sync_with_stdio(false)，在评测系统上{zh}。请只用一种，或者删掉那一句。",
            "The {stream_name} on line {one} and the {plain_name} on line {other} clash: after sync_with_stdio(false) on line {unsync}, {en} on a judge. Use only one kind, or delete that call."
        )));
    }
    notes
}
