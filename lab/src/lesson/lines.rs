//! The sentence for a line that does nothing on the board.

use super::moment::Look;
use crate::phrase::{Phrase, phrase};
use crate::trace::execution::Event;

/// Whether the condition of an `if` has held, where the next line tells that.
fn has_held(code: &str, before: &Look, after: &Look) -> Option<bool> {
    let goes_on = after.line == before.line + 1;
    let test = code.trim().strip_prefix("if ")?;
    if test.ends_with("continue;") { Some(!goes_on) } else { test.ends_with(['{', ')']).then_some(goes_on) }
}

/// `code` is the line's own.
pub fn tell(code: &str, before: &Look, after: &Look) -> Phrase {
    let (own, next) = (&before.call, &after.call);
    match (before.event, after.event) {
        (Event::Call, _) => return phrase!("进入 {own}。", "{own} begins."),
        (Event::Return, _) => return phrase!("{own} 结束，回到 {next}。", "{own} ends, and {next} goes on."),
        (_, Event::Call) => return phrase!("调用 {next}。", "This line calls {next}."),
        _ => {}
    }
    // A `continue` ends the locals that it has tested.
    let locals = if after.locals.len() < before.locals.len() { &before.locals } else { &after.locals };
    let values = Vec::from_iter(locals.iter().map(|(name, value)| format!("{name} = {value}")));
    let (zh, en) = (values.join("，"), values.join(", "));
    let values = if values.is_empty() { Phrase::default() } else { phrase!("这时 {zh}。", "Here {en}.") };
    let lead = match has_held(code, before, after) {
        Some(true) if code.contains("continue") => {
            phrase!("条件成立，跳过这一次循环。", "The condition holds, so this turn is skipped.")
        }
        Some(true) => phrase!("条件成立。", "The condition holds."),
        Some(false) => phrase!("条件不成立。", "The condition does not hold."),
        None => phrase!("执行高亮的这一行。", "The lit line runs."),
    };
    lead.then(&values)
}
