//! What is said of a step.

use super::state::State;
use super::variables::Variable;
use crate::phrase::{Phrase, phrase};
use crate::result::TestResult;
use crate::trace::execution::Event;
use qipan::judge::Verdict;
use qipan::number::short;

/// The most variables that a sentence names, and the most characters that it quotes of an output.
const MOST_NAMED: usize = 3;
const MOST_QUOTED: usize = 24;

/// `printing` is what the lit line is about to print.
pub fn event(state: &State, printing: &[u8]) -> Phrase {
    let label = |outward: usize| state.stack.get(outward).map(|call| &call.label);
    let (call, line) = (label(0).map_or("", String::as_str), state.pause.line);
    match (state.pause.event(), label(1)) {
        (Event::Line, _) => {
            let text = String::from_utf8_lossy(printing);
            let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
            let quoted: String = first.chars().take(MOST_QUOTED).collect();
            let more = if quoted.trim().len() < text.trim().len() { "…" } else { "" };
            match quoted.is_empty() {
                true => phrase!("接下来执行第 {line} 行。", "Line {line} runs next."),
                false => phrase!(
                    "接下来执行第 {line} 行，它会输出“{quoted}{more}”。",
                    "Line {line} runs next, and will print \"{quoted}{more}\"."
                ),
            }
        }
        (Event::Call, _) => match state.times.map(|times| short(&times)) {
            Some(times) => phrase!(
                "调用 {call}。参数完全相同的调用，这已经是第 {times} 次了。",
                "{call} is called. That makes {times} calls with these same arguments."
            ),
            None => phrase!("调用 {call}。", "{call} is called."),
        },
        (Event::Return, Some(caller)) => match state.returned.as_deref().filter(|value| *value != "…") {
            Some(value) => {
                phrase!("{call} 返回 {value}，回到 {caller}。", "{call} returns {value} to {caller}.")
            }
            None => phrase!("{call} 执行完毕，回到 {caller}。", "{call} is done, and returns to {caller}."),
        },
        (Event::Return, None) => phrase!("{call} 执行完毕。", "{call} is done."),
    }
}

pub fn changes<'a>(variables: impl Iterator<Item = &'a Variable>) -> Phrase {
    let mut names: Vec<&str> = Vec::new();
    for name in variables.filter(|one| one.has_changed).map(|one| one.name.as_str()) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED.., ["…"]);
    }
    Phrase::of(|lang| match lang.list(&names) {
        list if names.is_empty() => list,
        list => qipan::say!(lang, "{list} 的值变了。", "Just changed: {list}."),
    })
}

pub fn fault(result: &TestResult, state: &State) -> Phrase {
    let (line, ends) = (state.pause.line, state.pause.event() == Event::Return && state.stack.len() == 1);
    match result.verdict {
        _ if result.has_cause => phrase!(
            "错就出在这一步。点一个变量，可以看它的值是怎么来的。",
            "This is where it goes wrong. Click a variable to see how it got its value."
        ),
        Some(Verdict::Wrong)
            if result.cause_lines.is_empty()
                && result.source_line.is_some_and(|printing| printing != line) =>
        {
            phrase!(
                "输出的值，最后是第 {line} 行写的。点一个变量，可以接着往回找。",
                "Line {line} is the last to write what is printed. Click a variable to go further back."
            )
        }
        Some(Verdict::TooSlow) => {
            phrase!("运行到第 {line} 行时超时了。", "Time runs out on line {line}.")
        }
        Some(Verdict::Unjudged) => cut(),
        Some(Verdict::Risky) if ends => event(state, &[]),
        _ if ends => {
            phrase!("程序到这里就结束了，结果却不对。", "The program ends here, and its result is not right.")
        }
        _ => phrase!(
            "执行第 {line} 行时出错。点一个变量，可以看它的值是怎么来的。",
            "The fault shows as line {line} runs. Click a variable to see how it got its value."
        ),
    }
}

pub fn never_runs(line: u32) -> Phrase {
    phrase!("第 {line} 行没有可执行的语句，或者没有执行到。", "This run never stops on line {line}.")
}

pub fn cut() -> Phrase {
    phrase!(
        "程序还没有结束，但单步查看只能到这里。换一组小的输入，就能看到最后。",
        "The program goes on, but stepping can go no further. With a smaller input it reaches the end."
    )
}
