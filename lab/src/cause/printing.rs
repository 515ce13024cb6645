//! The cause where what is printed is not what the program has worked out.

use super::blame;
use super::found::Cause;
use super::inquiry::{Inquiry, values};
use crate::cause_kind::CauseKind;
use crate::history::History;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};

/// The heads of the loops round an event, and round the calls that led to it, the innermost first.
pub fn loops_round(history: &History, at: usize) -> Vec<u32> {
    let turns = std::iter::successors(history.turn_of(at), |turn| Some(&history.turns[turn.outer?]));
    turns.map(|turn| history.line_of(turn)).collect()
}

/// The last write of what a tick prints, or else that tick.
pub fn last_write(history: &History, tick: f64) -> f64 {
    let read = history.reads(history.of_tick(tick)).next_back();
    read.and_then(|read| history.last_write(history.events[read].address, read))
        .map_or(tick, |write| history.events[write].tick.max(0.0))
}

/// `lead` says what is right. The rest says what the line that prints at a tick has read.
pub async fn cause<H: Host>(inquiry: &Inquiry<'_, H>, lead: Phrase, tick: f64) -> Option<Cause> {
    let (history, events) = (inquiry.history, inquiry.history.of_tick(tick));
    let (first, reads) = (events.clone().next()?, Vec::from_iter(history.reads(events)));
    let (line, mut named) = (history.events[first].line, inquiry.named(&reads).await);
    let has_cells = named.iter().any(|read| history.reads_cell(read.at));
    named.retain(|read| !has_cells || history.reads_cell(read.at));
    // It would be odd to hear again what has just been said.
    let all = Vec::from_iter(named.iter().map(|read| read.at));
    named.retain(|read| !lead.1.starts_with(&format!("{} is ", read.name)));
    let Phrase(zh, en) = values(&named[..named.len().min(2)]);
    let message = match named.is_empty() {
        true => phrase!("请看第 {line} 行的输出。", "See what line {line} prints."),
        false => phrase!("第 {line} 行输出的时候，{zh}。", "When the printing on line {line} runs, {en}."),
    };
    let sources = blame::sources(history, inquiry.loaded.program.info(), all.into_iter().chain(reads));
    let before = history
        .turns_in(history.calls[history.events[first].call].events.start..first)
        .last()
        .map(|turn| history.line_of(turn));
    let loops = loops_round(history, first).into_iter().chain(before).take(1);
    Some(Cause::new(
        CauseKind::Printing,
        lead.then(&message),
        [line].into_iter().chain(loops).chain(sources),
        tick,
    ))
}

/// The cause of an output that has too many numbers, or too few.
pub fn of_shape<H: Host>(inquiry: &Inquiry<'_, H>) -> Option<Cause> {
    let history = inquiry.history;
    let Some((tick, _)) = history.printed_words().last() else {
        let turn = history.turns.iter().rev().take(3).find(|turn| {
            turn.number == 0 && history.turns.iter().all(|other| other.code != turn.code || other.number == 0)
        })?;
        let (line, tick) = (history.line_of(turn), history.events[turn.events.start].tick);
        let bounds = blame::sources(
            history,
            inquiry.loaded.program.info(),
            history.reads(turn.events.clone()).skip(1).take(1),
        );
        return Some(Cause::new(
            CauseKind::Printing,
            phrase!("第 {line} 行的循环一次也没有执行。", "The loop of line {line} never runs."),
            [line].into_iter().chain(bounds),
            tick,
        ));
    };
    // Numbers that run together are fewer words, however often a line prints.
    history.printed_words().all(|(_, word)| word.len() < 5).then_some(())?;
    let first = history.of_tick(tick).next()?;
    let (line, loops) = (history.events[first].line, loops_round(history, first));
    let mut heads = Vec::from_iter(loops.iter().rev().map(u32::to_string));
    heads.dedup();
    let Phrase(zh, en) = Phrase::of(|lang| lang.list(&heads));
    let message = phrase!(
        "第 {line} 行输出多少次，是第 {zh} 行的循环决定的。",
        "How often line {line} prints is up to the looping on line {en}."
    );
    let turn = history.turn_of(first)?;
    let bounds = blame::sources(
        history,
        inquiry.loaded.program.info(),
        history.reads(history.of_tick(history.events[turn.events.start].tick)).skip(1).take(1),
    );
    let lines = loops.into_iter().chain(
        bounds
            .into_iter()
            .filter(|line| history.source.code_of(*line).is_some_and(|code| !code.contains("for"))),
    );
    Some(Cause::new(CauseKind::Printing, message, lines.chain([line]), history.printed_words().next()?.0))
}
