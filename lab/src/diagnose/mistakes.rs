//! A compile error in a child's words.

use super::{pasted, signs};
use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::build::gcc::{self, Headers};
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};

struct Mistake<'a> {
    build: &'a Build,
    error: &'a Diagnostic,
    /// The error's line, and its code with no spaces.
    line: u32,
    code: String,
    /// The first thing that the error quotes, by the program's own name.
    name: String,
}

impl Mistake<'_> {
    fn says(&self, words: &[&str]) -> bool {
        words.iter().any(|words| self.error.says(words))
    }

    fn of_copying(&self) -> Option<Phrase> {
        pasted::extra(&self.build.written, self.line)
    }

    fn of_signs(&self) -> Option<Phrase> {
        signs::stray(&self.build.written, self.line)
    }

    fn of_text(&self) -> Option<Phrase> {
        let Mistake { build, line, .. } = *self;
        let is_open =
            |warning: &Diagnostic| warning.line == Some(line) && warning.says("missing terminating");
        let is_cpp = build.written.has("namespace")
            || build.written.headers().iter().any(|name| !name.ends_with(".h") || name.starts_with("bits/"));
        build.diagnostics.iter().any(is_open).then(|| signs::open_quote(&build.written, line))
            .or_else(|| {
                (build.is_c() && is_cpp).then(|| phrase!(
                    "这是 C++ 程序，文件名却以 .c 结尾，所以被当成 C 语言编译了。请把文件名改成 .cpp，提交时也要选 C++。",
                    "This is C++, but a file whose name ends in .c is compiled as C. Name it .cpp, and choose C++ when you submit."
                ))
            })
    }

    fn of_braces(&self) -> Option<Phrase> {
        let source = &self.build.source;
        let (unclosed, here) =
            (source.depth_at(source.code.len()), source.depth_at(source.offset(self.line, 1)?));
        Some(match unclosed {
            1.. if self.says(&["function definition is not allowed"]) => phrase!(
                "少了一个右大括号“}}”：上面的函数还没有结束，这一行就开始了新的函数。",
                "A closing brace, \"}}\", is missing: the function above has not ended when this one begins."
            ),
            1.. if self.says(&["expected '}'"]) || self.code.starts_with("else") => phrase!(
                "少了一个右大括号“}}”。请从上往下看看每个“{{”有没有配对。",
                "A closing brace, \"}}\", is missing. Check from the top that each \"{{\" has its partner."
            ),
            ..=-1 if here <= 0 || self.says(&["extraneous closing brace"]) => phrase!(
                "多了一个右大括号“}}”，或者少了一个“{{”：到这一行，函数已经提前结束了。",
                "There is one \"}}\" too many, or one \"{{\" too few: by this line the function has ended early."
            ),
            _ => return None,
        })
    }

    /// Whether the line has a `for` with commas where its two semicolons belong.
    fn has_commas_in_for(&self) -> bool {
        let source = &self.build.source;
        source.places("for").filter(|place| source.line_of(place.start) == self.line).any(|place| {
            let head = source.around(&place).1.strip_prefix('(').and_then(|rest| {
                let start = source.code.len() - rest.len();
                source.code.get(start..source.end_of_group(start, &[])?)
            });
            head.is_some_and(|head| {
                head.contains(',') && !head.contains(':') && head.matches(';').count() < 2
            })
        })
    }

    fn of_operators(&self) -> Option<Phrase> {
        let has = |signs: &[&str]| signs.iter().any(|signs| self.code.contains(signs));
        let gives_text = self.says(&["'const char[2]'", "'char[2]'"]) && self.says(&["'char'"]);
        Some(if self.has_commas_in_for() {
            phrase!(
                "for 的括号里，三个部分要用分号“;”隔开，不能用逗号，比如 for (int i = 1; i <= n; i++)。",
                "The three parts of a for are parted by semicolons, not commas, as in for (int i = 1; i <= n; i++)."
            )
        } else if self.says(&["expected expression"]) && has(&["=>", "=<"]) {
            let (typed, meant) = if has(&["=>"]) { ("=>", ">=") } else { ("=<", "<=") };
            phrase!(
                "“{typed}”写反了，应该是“{meant}”。",
                "\"{typed}\" is the wrong way round: write \"{meant}\"."
            )
        } else if self.says(&["expression is not assignable"]) && has(&["&&", "||", "if(", "while("]) {
            phrase!(
                "判断是否相等要用两个等号“==”，一个等号“=”是赋值。",
                "To test whether two are equal, write \"==\". A single \"=\" assigns."
            )
        } else if gives_text
            || (self.says(&["between pointer and integer"]) && self.says(&["'char'"]) && has(&["\""]))
        {
            phrase!(
                "单个字符要用单引号，比如 'o'。双引号的 \"o\" 是字符串，不能当作一个字符用。",
                "One character takes single quotes, as in 'o'. With double quotes, \"o\" is a string, and no character."
            )
        } else if self.says(&["invalid operands"]) && has(&["cin<<", "cout>>"]) {
            phrase!(
                "箭头写反了：读入用 cin >>，输出用 cout <<。",
                "The arrows point the wrong way: read with cin >>, and print with cout <<."
            )
        } else if self.says(&["invalid operands", "could not be resolved"]) && has(&[">>endl"]) {
            phrase!("cin 后面不能跟 endl，它只用于输出。", "endl is for printing, and cannot follow cin.")
        } else if self.says(&["invalid operands"])
            && self.says(&["double'", "'float'"])
            && has(&["%"])
            && !self.says(&["stream"])
        {
            phrase!(
                "% 只能用于整数，这里却有实数。",
                "% takes only whole numbers, and one of these is a fraction."
            )
        } else if self.says(&["expected expression"])
            && self.build.source.word_at(self.line, self.error.column) == "else"
        {
            phrase!(
                "这个 else 找不到它的 if：是 if (…) 后面多了分号，还是 if 下面的几条语句少了大括号？",
                "This else has no if. Does a semicolon follow the if (…), or do several statements under it lack braces?"
            )
        } else if self.says(&["not allowed at file scope", "size of array has non-integer"]) {
            phrase!(
                "这里数组的大小必须是整数常量，比如 a[1005]；不能是变量，也不能是 1e3 这样的实数。",
                "This array's size must be a whole constant, as in a[1005]: not a variable, nor a fraction such as 1e3."
            )
        } else if self.says(&["cannot be narrowed"]) {
            phrase!(
                "大括号里的这个数，和要赋值的变量类型不符：是小数（1e9 也算），或者超出了范围。",
                "This number between braces does not fit its variable's type: it is a fraction, as 1e9 is too, or is out of range."
            )
        } else {
            return None;
        })
    }

    /// How many arguments a call of the program's own function needs, and how many it has.
    fn counts(&self) -> Option<(&str, &str)> {
        let number = |word: &&str| word.parse::<u8>().is_ok() || ["no", "single"].contains(word);
        let text = match &self.error.notes[..] {
            [note] if note.starts_with("main.") => note.split_once("requires ")?.1,
            _ => self.error.text.split_once("arguments to function call, ")?.1,
        };
        let digits = |word| match word {
            "no" => "0",
            "single" => "1",
            _ => word,
        };
        let mut numbers = text.split([' ', ',']).filter(number).map(digits);
        numbers.next().zip(numbers.next())
    }

    fn of_functions(&self) -> Option<Phrase> {
        let name = &self.name;
        let compares = self.error.is_in_library
            && (self.says(&["invalid operands"]) || self.error.note("invalid operands").is_some())
            && (self.error.note("__less").is_some() || self.error.note("std::less").is_some());
        Some(if let Some((needed, given)) = self.counts() {
            phrase!(
                "参数的个数不对：这个函数要 {needed} 个参数，这里给了 {given} 个。",
                "The number of arguments is wrong: this function takes {needed}, and is given {given} here."
            )
        } else if self.says(&["should not return a value"]) {
            phrase!(
                "{name} 是 void 函数，不能返回值。请把这里写成 return;",
                "{name} is a void function, so it cannot return a value. Write just return; here."
            )
        } else if self.says(&["should return a value"]) {
            phrase!(
                "{name} 要返回一个值，这里的 return 后面却没有。请写上返回值；如果不需要，就把函数的类型改成 void。",
                "{name} must return a value, but this return has none. Give it one; or if none is needed, make the function void."
            )
        } else if ["max", "min"].contains(&name.as_str())
            && self.error.note("deduced conflicting types").is_some()
        {
            phrase!(
                "{name} 的两个参数必须是同一种类型。请转换其中一个，比如 {name}(a, (long long)b)。",
                "The two arguments of {name} must have the very same type. Cast one of them, as in {name}(a, (long long)b)."
            )
        } else if compares && self.build.written.code.replace(' ', "").contains("operator<(") {
            phrase!(
                "这里要求比较运算符带 const：bool operator<(const T &b) const。",
                "The comparison must be const to be used here: bool operator<(const T &b) const."
            )
        } else if compares {
            phrase!(
                "标准库不知道怎样比较这种类型。请给 sort 一个比较函数，或者给结构体写上 operator<。",
                "The library does not know how to compare this type. Give sort a comparison, or the struct an operator<."
            )
        } else if self.says(&["'main' must return"]) && self.build.written.text.contains("define int") {
            phrase!(
                "用了 #define int long long，main 函数就要写成 signed main()。",
                "With #define int long long, write signed main()."
            )
        } else if self.says(&["'main' must return"]) {
            phrase!("main 函数要写成 int main()。", "Write int main().")
        } else {
            let symbol = self.build.restore_names(self.error.text.split_once("undefined symbol: ")?.1);
            phrase!(
                "用到了 {symbol}，却没有写出它的内容。定义它时，名字和参数都要与声明一致。",
                "{symbol} is used, but its body is never written. Its definition must have the same name and parameters."
            )
        })
    }

    fn of_header(&self) -> Option<Phrase> {
        let Mistake { build, error, name, .. } = self;
        let is_librarys = error.is_of_unknown_name() && build.source.is_used_as_librarys(error.quoted());
        let header = gcc::home(name, build.is_c())
            .filter(|_| is_librarys && Headers::of(&build.written).lack(name))?;
        Some(phrase!(
            "编译器不认识“{name}”。用它之前，要在程序开头写上 #include <{header}>。",
            "The compiler does not know \"{name}\". It needs #include <{header}> at the top."
        ))
    }

    fn of_name(&self) -> Option<Phrase> {
        let Mistake { build, error, name, .. } = self;
        let is_librarys = build.source.is_used_as_librarys(error.quoted());
        let suggested = error.text.split_once("did you mean '").and_then(|(_, rest)| rest.split('\'').next());
        let suggested = suggested.map(|other| build.restore_names(other));
        error.is_of_unknown_name().then(|| match suggested {
            Some(other) if other == format!("std::{name}") && is_librarys => phrase!(
                "编译器不认识“{name}”。请在 #include 下面加上一行 using namespace std;",
                "The compiler does not know \"{name}\". Add the line using namespace std; under the #include."
            ),
            // Clang would suggest any of the library's thousands of names.
            Some(other)
                if build.written.has(&other)
                    || other.eq_ignore_ascii_case(name)
                    || COMMON.contains(&&*other) =>
            {
                phrase!(
                    "编译器不认识“{name}”。是不是想写“{other}”？变量和函数都要先定义、后使用，大小写也要一样。",
                    "The compiler does not know \"{name}\". Did you mean \"{other}\"? A name must be declared before it is used, and spelled the same."
                )
            }
            _ => phrase!(
                "编译器不认识“{name}”。变量和函数都要先定义、后使用，大小写也要一样；在大括号里定义的变量，出了大括号就不能用了。",
                "The compiler does not know \"{name}\". A name must be declared before it is used, and spelled the same; one declared within braces ends with them."
            ),
        })
    }

    fn of_semicolon(&self) -> Option<Phrase> {
        let ends_line = self
            .build
            .source
            .code_from(self.line, self.error.column)
            .split('\n')
            .next()
            .is_none_or(|rest| rest.trim().is_empty());
        (self.says(&["expected ';'"]) && ends_line)
            .then(|| phrase!("这一行少了分号“;”。", "A semicolon, \";\", is missing on this line."))
    }

    fn of_the_rest(&self) -> Phrase {
        let name = &self.name;
        if self.says(&["expected ';'", "expected ')'", "expected ']'"]) {
            phrase!(
                "这里少了“{name}”，或者它附近写错了什么。",
                "A \"{name}\" is missing here, or something near it is mistyped."
            )
        } else if self.says(&["file not found"])
            && name.contains(|sign: char| sign == '\\' || sign.is_uppercase())
        {
            phrase!(
                "找不到头文件“{name}”。Linux 上的评测系统区分大小写，也只认斜杠“/”：请全部用小写，不要用“\\”。",
                "The header \"{name}\" is not found. A Linux judge tells capitals from small letters, and takes only \"/\": use no capital, and no \"\\\"."
            )
        } else if self.says(&["file not found"]) {
            phrase!(
                "找不到头文件“{name}”，请检查拼写。",
                "The header \"{name}\" is not found. Check its spelling."
            )
        } else if self.says(&["no member named"]) {
            phrase!(
                "这个类型里没有叫“{name}”的成员，请检查拼写。",
                "This type has no member called \"{name}\". Check its spelling."
            )
        } else if self.says(&["redefinition of"]) {
            phrase!(
                "“{name}”定义了两次。请删掉一个，或者换一个名字。",
                "\"{name}\" is defined twice. Remove one, or give it another name."
            )
        } else {
            phrase!(
                "程序没能通过编译，请看下面的编译信息。",
                "The program does not compile. The compiler's own words are below."
            )
        }
    }
}

/// The library's names that a pupil's mistyping is likely to be of.
const COMMON: [&str; 8] = ["cin", "cout", "endl", "printf", "scanf", "memset", "string", "return"];

pub fn explain(build: &Build, error: &Diagnostic) -> (Phrase, Option<CauseKind>) {
    let line = error.line.unwrap_or(0);
    let code = build.source.code_of(line).unwrap_or_default().replace([' ', '\t'], "");
    let mistake = Mistake { build, error, line, code, name: build.restore_names(error.quoted()) };
    let readings = [
        (Mistake::of_copying as fn(_) -> _, Some(CauseKind::Copied)),
        (Mistake::of_signs, Some(CauseKind::StraySign)),
        (Mistake::of_text, None),
        (Mistake::of_braces, Some(CauseKind::Braces)),
        (Mistake::of_operators, None),
        (Mistake::of_functions, None),
        (Mistake::of_semicolon, Some(CauseKind::Semicolon)),
        (Mistake::of_header, Some(CauseKind::MissingHeader)),
        (Mistake::of_name, Some(CauseKind::UnknownName)),
    ];
    let found = readings.into_iter().find_map(|(read, kind)| Some((read(&mistake)?, kind)));
    found.unwrap_or_else(|| (mistake.of_the_rest(), None))
}
