//! Texts that are no answer at all, lines that cannot be read, and bytes that were not decoded.

use super::advice::{Advice, Audience};
use super::excerpt::quote;
use super::judge::Judge;
use super::lines::Line;
use super::report::{Reason, Report};
use super::{knight, source, stones};
use crate::{Lang, Puzzle, say};

pub fn source_code(lang: Lang, line: Line) -> Option<Report> {
    let message = lang.pick(
        "这是程序的源代码，不是它的输出。请先运行程序、输入数据，再把它输出的内容粘贴过来。",
        "This is a program, not its output. Run it, type its input, and give what it prints.",
    );
    source::is_code(line.text).then(|| Report::new(Reason::Unreadable, message.into()).on(line))
}

/// Read as UTF-8, plain text in UTF-16 has a zero byte beside each character.
pub fn utf16(lang: Lang, audience: Audience, line: Line) -> Option<Report> {
    let advice = Advice::Utf16.say(audience, lang);
    let message = || {
        say!(
            lang,
            "每个字符旁边都夹着一个零字节：这像是没有字节顺序标记的 UTF-16 文件。请{advice}，或者把文件另存为 UTF-8。",
            "Every other byte is zero: this looks like UTF-16 with no byte-order mark. To read it, {advice}; or save the file as UTF-8."
        )
    };
    let bytes = line.text.as_bytes();
    let alternates = bytes.len() > 1 && bytes.windows(2).all(|pair| (pair[0] == 0) != (pair[1] == 0));
    alternates.then(|| Report::new(Reason::Unreadable, message()).on(line))
}

pub fn other_puzzle(lang: Lang, puzzle: Puzzle, line: Line) -> Option<Report> {
    let message = match puzzle {
        Puzzle::Stones if knight::recognises(line.text) => lang.pick(
            "这像是“马的遍历”的输出，而现在检查的是“黑白棋子的移动”。请改选“马的遍历”再检查。",
            "This looks like the knight's routes, but it was checked as the stones. Check it as \"knight\" instead.",
        ),
        Puzzle::Knight if stones::recognises(line.text) => lang.pick(
            "这像是“黑白棋子的移动”的输出，而现在检查的是“马的遍历”。请改选“黑白棋子的移动”再检查。",
            "This looks like the black and white stones, but it was checked as the knight's routes. Check it as \"stones\" instead.",
        ),
        _ => return None,
    };
    Some(Report::new(Reason::OtherPuzzle, message.into()).on(line))
}

/// Whether a line holds a control character, or bytes that could not be decoded.
pub fn has_junk(text: &str) -> bool {
    text.contains(|c: char| c == '\u{fffd}' || (c.is_control() && !c.is_whitespace()))
}

/// What to do about a line with bytes that are not UTF-8. A program's are left to [`super::program`].
pub fn not_utf8(lang: Lang, audience: Audience) -> String {
    if audience == Audience::Program {
        return String::new();
    }
    let advice = Advice::Gbk.say(audience, lang);
    say!(
        lang,
        "这一行不是 UTF-8 文字。Dev-C++ 和中文 Windows 常用 GBK 编码：请{advice}，或者把文件另存为 UTF-8。",
        "This line is not UTF-8. Dev-C++ and Chinese Windows write GBK: to read it as GBK, {advice}; or save the file as UTF-8."
    )
}

/// The fault of a line of the answer that cannot be read from byte `at` on.
pub fn damaged(lang: Lang, audience: Audience, judge: &dyn Judge, line: Line, at: usize) -> Report {
    let cause = if audience == Audience::Program && has_junk(line.text) {
        ""
    } else if line.text.contains(['\0', '烫', '屯']) {
        // 烫 and 屯 are how unset memory prints in Visual C++.
        lang.pick(
            "这一行里有不是文字的内容，像是输出了没有赋值的数组元素。",
            "It holds bytes that are not text, as when an array element that was never set is printed.",
        )
    } else if line.text.contains('\u{fffd}') {
        &lang.then(
            &not_utf8(lang, audience),
            lang.pick(
                "如果仍然是乱码，可能是输出了没有赋值的数组元素。",
                "If it is still not text, an array element that was never set may have been printed.",
            ),
        )
    } else if judge.runs_together(line.text) {
        lang.pick(
            "这像是几行连在了一起：是不是忘了换行？",
            "It looks like several lines run together. Is a newline missing?",
        )
    } else {
        lang.pick(
            "看看是不是多输出或少输出了字符，或者忘了删掉调试用的输出。",
            "Look for a stray or missing character, or for debugging output that was left in.",
        )
    };
    let (example, found) = (judge.example().unwrap_or_else(|| "0".into()), quote(line.text));
    let message = say!(
        lang,
        "这一行读不懂：应为“{example}”这样的内容，实际是“{found}”。",
        "This line cannot be read: expected something like \"{example}\", found \"{found}\"."
    );
    Report::new(Reason::Unreadable, lang.then(&message, cause)).at(line, at)
}
