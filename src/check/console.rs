//! Recognises what shells and IDEs print.
//!
//! [`is_own`] knows a console's whole lines, and is all that a problem's verdict relies on. [`is_console`] guesses,
//! to settle doubtful cases: a command that holds points, a timing that could be a total, a closing line glued to
//! the last row.

/// Words of closing lines, timings and commands, in lower case.
const WORDS: &str = "press |process |exit|returned|execution|finished|elapsed|time|second|program|\
    . . .|.exe|.cpp|.py|./|:\\|任意键|进程|退出|用时|耗时|时间|运行|毫秒";

const PROMPT_STARTS: [&str; 7] = ["$ ", "% ", "> ", ">>> ", "PS ", "➜", "❯"];

/// A console's own words come early in a line, so no more than this many bytes are searched.
const SEARCHED: usize = 400;

/// Whole lines that shells and IDEs print, and programs do not. A `*` stands for any text.
const OWN_LINES: &[&str] = &[
    // Banners and commands.
    "Microsoft Windows [*]",
    "*) *Microsoft Corporation*",
    "Windows PowerShell",
    "*https://aka.ms/*",
    "Active code page: *",
    "活动代码页: *",
    "Last login: *",
    "Python *] on *",
    "Type \"help\", *",
    "=* RESTART: *",
    "[Running] *",
    "*$ ./*",
    "*% ./*",
    // Closing words.
    "Press any key to continue",
    "Press any key to continue.",
    "Press any key to continue . . .",
    "Press any key to close this window . . .",
    "Press ENTER to continue.",
    "Press ANY key to exit...",
    "请按任意键继续. . .",
    "按任意键关闭此窗口. . .",
    "按任意键关闭此窗口...",
    "按任意键退出...",
    "Process exited with return value *",
    "Process exited normally.",
    "Process returned *",
    "Process finished with exit code *",
    "Program ended with exit code*",
    "...Program finished with exit code *",
    "Press ENTER to exit console.",
    "进程已结束*退出代码*",
    "[Done] exited with code=*",
    "To automatically close the console when debugging stops*",
    "*要在调试停止时自动关闭控制台*",
    "*: command not found*",
    "sh: *: not found",
    "Saving session...*",
    "...copying shared history...",
    "...saving history...*",
    "...completed.",
    "Deleting expired sessions...*",
    "[Process completed]",
    "[进程已完成]",
    // The Chinese ones in GBK, read as UTF-8, where 退出 leaves U+02F3 and 此 U+02F4.
    "\u{fffd}*\u{fffd}. . .",
    "\u{fffd}*\u{2f3}\u{fffd}*",
    "\u{fffd}*\u{2f4}\u{fffd}*...",
    "*\u{fffd}*->\u{fffd}*",
];

/// What a shell says of a program that it had to stop.
const CRASHES: &str = "segmentation fault|core dumped|段错误";

/// What stands before a program's exit code. The last are the Chinese ones in GBK, read as UTF-8.
const BEFORE_CODE: &str = "return value|Return value|Process returned|exit code|with code|返回值|代码为|退出代码|\
    \u{5b5}:|\u{3aa}:|\u{3aa} |\u{2f3}\u{fffd}\u{fffd}\u{fffd}\u{fffd}\u{fffd}";

/// The lines that Dev-C++ and 小熊猫 C++ draw a rule above. The last is in GBK.
const UNDER_RULE: [&str; 3] =
    ["Process exited after *", "进程退出*总耗时*", "\u{fffd}*\u{2f3}\u{fffd}*\u{5b5}: *"];

/// Dev-C++'s rule has this many dashes. 小熊猫's is as wide as the window, so only the next line tells it.
const RULE: usize = 32;

pub fn is_dashes(text: &str) -> bool {
    text.bytes().all(|byte| byte == b'-')
}

/// Whether the line is one that a console draws a rule above.
pub fn follows_rule(text: &str) -> bool {
    // A rule that fills the window may be copied as one line with the next.
    let text = spaced(text.trim_start_matches('-'));
    UNDER_RULE.iter().any(|pattern| fits(&text, pattern))
}

/// A chat window turns spaces into no-break spaces.
fn spaced(text: &str) -> String {
    text.trim().replace('\u{a0}', " ")
}

/// Whether the line is plainly a console's: its prompt with any command, its banner or its closing words.
pub fn is_own(text: &str) -> bool {
    let is_rule = (text.len() == RULE && is_dashes(text)) || follows_rule(text);
    let is_timing = ["real\t", "user\t", "sys\t"].iter().any(|start| text.starts_with(start));
    // A program may well quote with `>`, so there it takes a command to tell.
    let is_quote = text.starts_with("> ") && !mentions(text, "./|.exe|.py|java|g++");
    let spaced = spaced(text);
    let is_worded = OWN_LINES.iter().any(|pattern| fits(&spaced, pattern)) || mentions(text, CRASHES);
    is_rule || is_timing || (is_prompt(text) && !is_quote) || is_path(text) || is_worded
}

/// Whether the line starts with a file's path, as Windows' prompt and an IDE's command do.
fn is_path(text: &str) -> bool {
    match text.trim_start_matches('"').as_bytes() {
        [drive, b':', b'\\', ..] => drive.is_ascii_alphabetic(),
        [b'/', first, rest @ ..] => first.is_ascii_alphabetic() && rest.contains(&b'/'),
        _ => false,
    }
}

/// Whether all of the text is the pattern, in which `*` stands for any text.
fn fits(text: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return text == pattern };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    between
        .and_then(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1)))
        .is_some()
}

/// Whether the line is a console's, and says that the program did not end well.
pub fn tells_of_crash(text: &str) -> bool {
    let (text, is_digit) = (&spaced(text), |c: char| c.is_ascii_digit());
    // It may have run into a count that has no newline.
    let after_count = text.trim_start_matches(|c| !is_digit(c)).trim_start_matches(is_digit);
    let mut codes = BEFORE_CODE.split('|').filter_map(|before| Some(text.split_once(before)?.1));
    // Code Runner's code is null after a signal.
    let is_bad = |code: &str| code.starts_with(|c| matches!(c, '1'..='9' | '-')) || code.starts_with("null");
    (is_own(text) || is_own(after_count))
        && (mentions(text, CRASHES) || codes.any(|code| is_bad(code.trim_start_matches([' ', ':', '=']))))
}

/// Whether the text could be a prompt, a command or a closing line.
pub fn is_console(text: &str) -> bool {
    is_prompt(text) || mentions(text, WORDS) || is_own(text)
}

fn is_prompt(text: &str) -> bool {
    let is_prompt = PROMPT_STARTS.iter().any(|start| text.starts_with(start))
        || (mentions(text, "@|bash|sh-") && mentions(text, "$|#|%"));
    // zsh marks an output that lacks its last newline with a percent sign.
    is_prompt || ["%", "$", ">>>"].contains(&text)
}

/// Whether the text holds any of `words`, which are in lower case and parted by `|`.
pub fn mentions(text: &str, words: &str) -> bool {
    let text = &text.as_bytes()[..text.len().min(SEARCHED)];
    let holds = |word: &[u8]| text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    words.as_bytes().split(|byte| *byte == b'|').any(holds)
}
