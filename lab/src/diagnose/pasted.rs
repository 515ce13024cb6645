//! Texts that are no C or C++ program, and what gets copied along with one that is.

use crate::job::SourceFile;
use crate::phrase::{Phrase, phrase};
use crate::result::TestResult;
use crate::source::Source;
use qipan::judge::{Language, Verdict};

/// The longest program, in bytes. Judges take 50 kB to 100 kB.
const MAX_SOURCE: usize = 200_000;

fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

/// The language of a program, by its file's name.
pub fn language_of_file(name: &str) -> Option<Language> {
    Some(match extension(name).as_str() {
        "c" | "cc" | "cpp" | "cxx" | "c++" => Language::C,
        "py" => Language::Python,
        "java" => Language::Java,
        "pas" | "pp" => Language::Pascal,
        _ => return None,
    })
}

/// What a file is, where it is one that gets handed in for the source: by its name, or by how it starts.
fn other_file(SourceFile { name, text }: &SourceFile) -> Option<Phrase> {
    let is_binary = text.contains('\0');
    let extension = extension(name);
    Some(match extension.as_str() {
        _ if extension == "exe"
            || (is_binary && (text.starts_with("MZ") || text.starts_with("\u{7f}ELF"))) =>
        {
            phrase!(
                "这是编译好的可执行文件（.exe），不是源程序。请打开同名的 .cpp 文件。",
                "This is a compiled program, an .exe, and not its source. Open the .cpp file of the same name."
            )
        }
        "doc" | "docx" | "wps" | "rtf" => phrase!(
            "这是 Word 文档（.{extension}），不是源程序。请把里面的代码复制出来，粘贴到这里。",
            "This is a Word document, a .{extension}, and not a source file. Copy the code out of it, and paste that here."
        ),
        "zip" | "rar" | "7z" => phrase!(
            "这是压缩包（.{extension}）。请先解压，再打开里面的 .cpp 文件。",
            "This is an archive, a .{extension}. Unpack it, and open the .cpp files in it."
        ),
        "pdf" | "png" | "jpg" | "jpeg" | "o" | "dev" => phrase!(
            "这是 .{extension} 文件，不是源程序。请打开 .cpp 文件。",
            "This is a .{extension} file, and not a source file. Open the .cpp file."
        ),
        _ if is_binary => phrase!(
            "这个文件里有不是文字的内容，不是源程序。请打开 .cpp 文件。",
            "This file holds bytes that are not text, so it is no source file. Open the .cpp file."
        ),
        _ => return None,
    })
}

/// The verdict on a text that is not worth giving to the compiler.
pub fn unfit(file: &SourceFile) -> Option<TestResult> {
    let language =
        language_of_file(&file.name).filter(|named| *named != Language::C).or(Language::of(&file.text));
    let (verdict, message) = match (other_file(file), language) {
        (Some(message), _) => (Verdict::CompileError, message),
        _ if file.text.len() > MAX_SOURCE => {
            let kilobytes = MAX_SOURCE / 1000;
            let message = phrase!(
                "程序超过了 {kilobytes} kB，太长了。",
                "The program is over {kilobytes} kB, too long to judge."
            );
            (Verdict::CompileError, message)
        }
        (_, None | Some(Language::C)) => return None,
        (_, Some(other)) => (
            Verdict::Unjudged,
            phrase!(
                "这是 {other:?} 程序，网页只能运行 C 和 C++。请用 qipan judge 命令评测，或者到“查错”里粘贴它的输出。",
                "This is {other:?}, and the page runs only C and C++. Use the command qipan judge, or paste its output into Check."
            ),
        ),
    };
    Some(TestResult::new(verdict, message))
}

/// Whether most of its lines start with numbers that go up by one.
fn has_line_numbers(source: &Source) -> bool {
    let number =
        |line: &str| line.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let lines = Vec::from_iter(source.code.lines().filter(|line| !line.trim().is_empty()).map(number));
    let numbers = Vec::from_iter(lines.iter().flatten());
    let rising = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(*pair[1])).count();
    rising >= 2 && 3 * rising >= lines.len()
}

/// What has been copied with the program, where the first error, on `line`, is in that.
pub fn extra(source: &Source, line: u32) -> Option<Phrase> {
    let code = source.code_of(line)?.trim();
    // The words of a page have none of the signs that end a line of code.
    let is_prose = |code: &str| !code.trim_start().starts_with('#') && !code.contains([';', '{', '}']);
    let start = source.offset(line, 1)?;
    let (before, after) = source.code.split_at(start);
    Some(if code.starts_with("```") || code.starts_with("~~~") {
        phrase!(
            "这一行的 ``` 是复制时带上的代码框标记，不是程序的一部分。请删掉程序开头和末尾的这两行。",
            "The ``` on this line was copied with the code, and only marks where that starts and ends. Delete both such lines."
        )
    } else if has_line_numbers(source) {
        phrase!(
            "复制程序时把行号也带上了。请删掉这些行号，或者用网页上的“复制”按钮重新复制。",
            "The line numbers were copied with the code. Delete them, or copy it again by the page's own Copy button."
        )
    } else if before.trim_end().ends_with('}') && after.lines().all(is_prose) && source.depth_at(start) == 0 {
        phrase!(
            "程序在这之前已经结束了。从这一行起是复制时带上的文字（比如网页的版权声明），请删掉。",
            "The program ends before this line. What follows was copied with it, such as a blog's footer: delete that."
        )
    } else if before.trim().is_empty()
        && is_prose(code)
        && after.contains("#include")
        && !code.contains("include")
    {
        phrase!(
            "程序前面多了一些文字，多半是复制时带上的。请删掉，或者在每行前面加上 //。",
            "Some words stand before the program, most likely copied with it. Delete them, or start each line with //."
        )
    } else {
        return None;
    })
}
