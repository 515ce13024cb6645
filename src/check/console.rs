//! Recognises what shells and IDEs print.
//!
//! A line that looks nothing like the answer is skipped without this. It settles the doubtful cases: a
//! command that holds points, a timing that could be a total, a closing line glued to the last row.

/// Words of closing lines, timings and commands, in lower case.
const WORDS: &str = "press |process |exit|returned|execution|finished|elapsed|time|second|program|\
    . . .|.exe|.cpp|.py|./|:\\|任意键|进程|退出|用时|耗时|时间|运行|毫秒";

const PROMPT_STARTS: [&str; 7] = ["$ ", "% ", "> ", ">>> ", "PS ", "➜", "❯"];

/// A console's own words come early in a line, so no more than this many bytes are searched.
const SEARCHED: usize = 400;

/// Whether the text is a prompt, a command or a closing line.
pub fn is_console(text: &str) -> bool {
    let is_prompt = PROMPT_STARTS.iter().any(|start| text.starts_with(start))
        || (mentions(text, "@|bash|sh-") && mentions(text, "$|#|%"));
    // zsh marks an output that lacks its last newline with a percent sign.
    is_prompt || text == "%" || mentions(text, WORDS)
}

/// Whether the text holds any of `words`, which are in lower case and parted by `|`.
pub fn mentions(text: &str, words: &str) -> bool {
    let text = &text.as_bytes()[..text.len().min(SEARCHED)];
    let holds = |word: &[u8]| text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    words.as_bytes().split(|byte| *byte == b'|').any(holds)
}
