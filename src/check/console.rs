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

/// What shells and IDEs print, and programs do not, in lower case.
const OWN_WORDS: &str = "press any key|press enter|process exited|process returned|process finished|\
    [running]|[done]|program ended with|program finished with|microsoft windows|microsoft corporation|\
    windows powershell|aka.ms/|. . .|:\\|/bin/|按任意键|已退出|进程已结束|要在调试停止时";

/// Dev-C++ draws a rule of this many dashes above its closing words.
const RULE: usize = 32;

/// Whether the line is plainly a console's: its prompt with any command, its banner or its closing words.
pub fn is_own(text: &str) -> bool {
    let is_rule = text.len() == RULE && text.bytes().all(|byte| byte == b'-');
    let is_timing = ["real\t", "user\t", "sys\t"].iter().any(|start| text.starts_with(start));
    is_rule || is_timing || is_prompt(text) || mentions(text, OWN_WORDS)
}

/// Whether the text could be a prompt, a command or a closing line.
pub fn is_console(text: &str) -> bool {
    is_prompt(text) || mentions(text, WORDS)
}

fn is_prompt(text: &str) -> bool {
    let is_prompt = PROMPT_STARTS.iter().any(|start| text.starts_with(start))
        || (mentions(text, "@|bash|sh-") && mentions(text, "$|#|%"));
    // zsh marks an output that lacks its last newline with a percent sign.
    is_prompt || text == "%" || text == "$"
}

/// Whether the text holds any of `words`, which are in lower case and parted by `|`.
pub fn mentions(text: &str, words: &str) -> bool {
    let text = &text.as_bytes()[..text.len().min(SEARCHED)];
    let holds = |word: &[u8]| text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    words.as_bytes().split(|byte| *byte == b'|').any(holds)
}
