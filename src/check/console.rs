//! Recognises what shells and IDEs print.
//!
//! [`is_own`] knows a console's exact words, and is all that a problem's verdict relies on. [`is_console`] guesses,
//! to settle doubtful cases: a command that holds points, a timing that could be a total, a closing line glued to
//! the last row.

/// Words of closing lines, timings and commands, in lower case.
const WORDS: &str = "press |process |exit|returned|execution|finished|elapsed|time|second|program|\
    . . .|.exe|.cpp|.py|./|:\\|任意键|进程|退出|用时|耗时|时间|运行|毫秒";

const PROMPT_STARTS: [&str; 7] = ["$ ", "% ", "> ", ">>> ", "PS ", "➜", "❯"];

/// A console's own words come early in a line, so no more than this many bytes are searched.
const SEARCHED: usize = 400;

/// What shells and IDEs print, and programs do not, in lower case. The last is 退出 in GBK, read as UTF-8.
const OWN_WORDS: &str = "press any key|press enter|process exited|process returned|process finished|\
    [running]|[done]|program ended with|program finished with|microsoft windows|microsoft corporation|\
    windows powershell|aka.ms/|. . .|:\\|/bin/|$ ./|% ./|active code page|command not found|\
    to automatically close the console|= restart: |] on win32|] on darwin|] on linux|\"help\"|last login:|\
    saving session|shared history|saving history|...completed.|expired sessions|[process completed]|\
    按任意键|已退出|进程已结束|进程已完成|要在调试停止时|活动代码页|\u{2f3}\u{fffd}";

/// What a shell says of a program that it had to stop.
const CRASHES: &str = "segmentation fault|core dumped|段错误";

/// What stands before a program's exit code.
const BEFORE_CODE: [&str; 6] =
    ["return value ", "Process returned ", "exit code ", "with code ", "with code=", "代码为 "];

/// Dev-C++ draws a rule of this many dashes above its closing words.
const RULE: usize = 32;

/// Whether the line is plainly a console's: its prompt with any command, its banner or its closing words.
pub fn is_own(text: &str) -> bool {
    let is_rule = text.len() == RULE && text.bytes().all(|byte| byte == b'-');
    let is_timing = ["real\t", "user\t", "sys\t"].iter().any(|start| text.starts_with(start));
    // A program may well quote with `>`, so there it takes a command to tell.
    let is_quote = text.starts_with("> ") && !mentions(text, "./|.exe|.py|java|g++");
    // A chat window turns spaces into no-break spaces.
    let is_worded = mentions(&text.replace('\u{a0}', " "), OWN_WORDS) || mentions(text, CRASHES);
    is_rule || is_timing || (is_prompt(text) && !is_quote) || is_worded
}

/// Whether the line is a console's, and says that the program did not end well.
pub fn tells_of_crash(text: &str) -> bool {
    let mut codes = BEFORE_CODE.iter().filter_map(|before| Some(text.split_once(before)?.1));
    is_own(text)
        && (mentions(text, CRASHES) || codes.any(|code| code.starts_with(|c| matches!(c, '1'..='9' | '-'))))
}

/// Whether the text could be a prompt, a command or a closing line.
pub fn is_console(text: &str) -> bool {
    is_prompt(text) || mentions(text, WORDS) || mentions(text, OWN_WORDS)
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
