//! Why a program was refused.

use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::phrase::{Phrase, phrase};
use crate::result::TestResult;
use crate::trace::layout::MAX_MEGABYTES;
use qipan::judge::{Language, Verdict};
use qipan::number::narrow;

/// The longest program, in bytes. Judges take 50 kB to 100 kB.
const MAX_SOURCE: usize = 200_000;

/// The header that each of the names which pupils use most needs.
const HEADERS: [(&str, &[&str]); 6] = [
    ("iostream", &["cin", "cout", "endl"]),
    ("cstdio", &["printf", "scanf", "puts", "putchar", "getchar", "freopen"]),
    ("cstring", &["memset", "strlen", "strcpy", "memcpy"]),
    ("algorithm", &["sort", "swap", "max", "min"]),
    ("iomanip", &["setw"]),
    ("string", &["string"]),
];

/// The English sign for one that a Chinese input method types.
fn english_twin(sign: char) -> Option<char> {
    let twin = match sign {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '。' => '.',
        '、' => '/',
        '—' => '-',
        _ => narrow(sign),
    };
    (twin != sign).then_some(twin)
}

/// A character outside the comments and literals of a line that only a Chinese input method would have put there.
fn stray_sign(build: &Build, line: u32) -> Option<Phrase> {
    build.source.code_of(line)?.chars().find_map(|sign| match (sign, english_twin(sign)) {
        ('\u{3000}', _) => None,
        (_, Some(twin)) => Some(phrase!(
            "这一行的“{sign}”是用中文输入法打的。请切换到英文输入法，改成“{twin}”。",
            "The \"{sign}\" on this line was typed with a Chinese input method. Switch to English, and type \"{twin}\"."
        )),
        ('\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}', _) => Some(phrase!(
            "这一行有一个看不见的字符，多半是从网页上复制来的。请删掉这一行，重新打一遍。",
            "This line has an invisible character, most likely copied from a web page. Delete the line, and type it again."
        )),
        ('\u{fffd}', _) => Some(phrase!(
            "这一行在注释和引号之外有中文字符或中文标点。请切换到英文输入法，重新打这一行的标点。",
            "This line has a Chinese character or sign outside any comment or quotes. Switch to an English input method, and type its punctuation again."
        )),
        _ => None,
    })
}

fn has_reversed_stream(build: &Build, line: u32) -> bool {
    let code = build.source.code_of(line).unwrap_or_default().replace([' ', '\t'], "");
    code.contains("cin<<") || code.contains("cout>>")
}

fn unknown_name(build: &Build, error: &Diagnostic) -> Phrase {
    let name = build.restore_names(error.quoted());
    if error.text.contains("did you mean 'std::") {
        return phrase!(
            "编译器不认识“{name}”。请在 #include 下面加上一行 using namespace std;",
            "The compiler does not know \"{name}\". Add the line using namespace std; under the #include."
        );
    }
    let header = HEADERS.iter().find(|(_, names)| names.contains(&name.as_str())).map(|(header, _)| header);
    let suggested = error.text.split_once("did you mean '").and_then(|(_, rest)| rest.split('\'').next());
    match (header, suggested.map(|other| build.restore_names(other))) {
        (Some(header), _) => phrase!(
            "编译器不认识“{name}”。用它之前，要在程序开头写上 #include <{header}>，C++ 还要写 using namespace std;",
            "The compiler does not know \"{name}\". It needs #include <{header}> at the top, and in C++, using namespace std;"
        ),
        (_, Some(other)) => phrase!(
            "编译器不认识“{name}”。是不是想写“{other}”？变量和函数都要先定义、后使用，大小写也要一样。",
            "The compiler does not know \"{name}\". Did you mean \"{other}\"? A name must be declared before it is used, and spelled the same."
        ),
        _ => phrase!(
            "编译器不认识“{name}”。变量和函数都要先定义、后使用，大小写也要一样；在大括号里定义的变量，出了大括号就不能用了。",
            "The compiler does not know \"{name}\". A name must be declared before it is used, and spelled the same; one declared within braces ends with them."
        ),
    }
}

fn explain(build: &Build, error: &Diagnostic) -> Phrase {
    let says = |words: &str| error.text.contains(words);
    let quoted = build.restore_names(error.quoted());
    if let Some(message) = error.line.and_then(|line| stray_sign(build, line)) {
        message
    } else if says("expected ';'") {
        phrase!("这一行少了分号“;”。", "A semicolon, \";\", is missing on this line.")
    } else if says("expected '}'") {
        phrase!(
            "少了一个右大括号“}}”。请从上往下看看每个“{{”有没有配对。",
            "A closing brace, \"}}\", is missing. Check from the top that each \"{{\" has its partner."
        )
    } else if says("expected ')'") || says("expected ']'") {
        phrase!(
            "这里少了“{quoted}”，或者它前面写错了什么。",
            "A \"{quoted}\" is missing here, or something before it is mistyped."
        )
    } else if says("extraneous closing brace") {
        phrase!("这里多了一个右大括号“}}”。", "This closing brace, \"}}\", has no partner.")
    } else if says("undeclared identifier") || says("unknown type name") || says("no template named") {
        unknown_name(build, error)
    } else if says("file not found") && quoted.contains(|sign: char| sign == '\\' || sign.is_uppercase()) {
        phrase!(
            "找不到头文件“{quoted}”。Linux 上的评测系统区分大小写，也只认斜杠“/”：请全部用小写，不要用“\\”。",
            "The header \"{quoted}\" is not found. A Linux judge tells capitals from small letters, and takes only \"/\": use no capital, and no \"\\\"."
        )
    } else if says("invalid operands") && error.line.is_some_and(|line| has_reversed_stream(build, line)) {
        phrase!(
            "箭头写反了：读入用 cin >>，输出用 cout <<。",
            "The arrows point the wrong way: read with cin >>, and print with cout <<."
        )
    } else if says("file not found") {
        phrase!(
            "找不到头文件“{quoted}”。请检查拼写；也可能是本站的编译器没有它。",
            "The header \"{quoted}\" is not found. Check its spelling; or this compiler may lack it."
        )
    } else if says("redefinition of") {
        phrase!(
            "“{quoted}”定义了两次。请删掉一个，或者换一个名字。",
            "\"{quoted}\" is defined twice. Remove one, or give it another name."
        )
    } else if says("'main' must return") && build.source.text.contains("define int") {
        phrase!(
            "用了 #define int long long，main 函数就要写成 signed main()。",
            "With #define int long long, write signed main()."
        )
    } else if says("'main' must return") {
        phrase!("main 函数要写成 int main()。", "Write int main().")
    } else if let Some((_, symbol)) = error.text.split_once("undefined symbol: ") {
        let symbol = build.restore_names(symbol);
        phrase!(
            "用到了 {symbol}，却没有写出它的内容。定义它时，名字和参数都要与声明一致。",
            "{symbol} is used, but its body is never written. Its definition must have the same name and parameters."
        )
    } else {
        phrase!(
            "程序没能通过编译，请看下面编译器的原话。",
            "The program does not compile. The compiler's own words are below."
        )
    }
}

/// The verdict on a text that is not worth giving to the compiler.
pub fn unfit(text: &str) -> Option<TestResult> {
    let message = match Language::of(text) {
        _ if text.len() > MAX_SOURCE => {
            let kilobytes = MAX_SOURCE / 1000;
            phrase!(
                "程序超过了 {kilobytes} kB，太长了。",
                "The program is over {kilobytes} kB, too long to judge."
            )
        }
        None | Some(Language::C) => return None,
        Some(other) => phrase!(
            "这是 {other:?} 程序，网页只能运行 C 和 C++。请用 qipan judge 命令评测，或者到“查错”里粘贴它的输出。",
            "This is {other:?}, and the page runs only C and C++. Use the command qipan judge, or paste its output into Check."
        ),
    };
    Some(TestResult::new(Verdict::CompileError, message))
}

/// The verdict on a program that has no module.
pub fn refusal(build: &Build) -> TestResult {
    let at = |verdict, source_line, message| TestResult { source_line, ..TestResult::new(verdict, message) };
    let Some(error) = build.errors().next() else {
        let message = match build.source.has("main") {
            true => phrase!("编译器没能编译这个程序。", "The compiler could not build this program."),
            false => phrase!(
                "程序里没有 main 函数。是不是拼错了，或者没有复制完整？",
                "The program has no main function. Is that name misspelled, or is part of the program missing?"
            ),
        };
        return at(Verdict::CompileError, None, message);
    };
    if ["bad_alloc", "out of memory", "llocation failed"].iter().any(|words| build.said.contains(words)) {
        let message = phrase!(
            "编译时内存就用完了，多半是数组开得太大。请按题目的数据范围把它改小。",
            "Memory ran out while compiling, most likely for an array that is too large. Make it fit the problem's limits."
        );
        return at(Verdict::Crashed, None, message);
    }
    if ["memory too small", "array is too large", "memory too large"]
        .iter()
        .any(|words| error.text.contains(words))
    {
        let message = phrase!(
            "数组开得太大了，超过了 {MAX_MEGABYTES} MB 内存。请按题目的数据范围把它改小。",
            "An array is too large: it needs over {MAX_MEGABYTES} MB. Make it fit the problem's limits."
        );
        return at(Verdict::Crashed, error.line, message);
    }
    at(Verdict::CompileError, error.line, explain(build, error))
}
