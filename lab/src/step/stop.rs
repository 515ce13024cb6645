//! One step, as the page shows it.

use super::Stepper;
use super::board::picture_of_output;
use super::paused::Named;
use super::printed::PrintedLine;
use super::sight::{Caller, Level, Sight, TREE_LEVELS};
use super::variables::Variable;
use crate::trace::ticker::Event;
use crate::trace::value::Value;
use crate::{Phrase, phrase};
use qipan::figure::{Exhibit, Picture};
use qipan::judge::Verdict;
use qipan::number::short;
use serde::Serialize;
use tsify::Tsify;

/// The most variables that a sentence names.
const MOST_NAMED: usize = 3;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    step: f64,
    last: f64,
    fault: Option<f64>,
    line: u32,
    /// The innermost calls, and the depth of the one whose locals are shown.
    stack: Vec<Caller>,
    frame: usize,
    locals: Vec<Variable>,
    globals: Vec<Variable>,
    output: Vec<PrintedLine>,
    /// Whether more has been printed than is kept.
    output_is_cut: bool,
    tree: Vec<Level>,
    /// The calls above the tree's top.
    above_tree: usize,
    /// What the board can show, and which of those it does.
    readings: Vec<Phrase>,
    reading: usize,
    /// For the figure, which alone reads it.
    #[tsify(type = "unknown")]
    exhibit: Exhibit,
}

fn shown(now: &[Named], before: Option<&[Named]>) -> Vec<Variable> {
    let variable = |(index, named): (usize, &Named)| {
        // A name may stand twice, where one variable hides another.
        let namesakes = now[..index].iter().filter(|other| other.name == named.name).count();
        let old = before.map(|before| before.iter().filter(|old| old.name == named.name).nth(namesakes));
        let unset = Value::Unset;
        Variable::new(named, old.map(|old| old.map_or(&unset, |old| &old.value)))
    };
    now.iter().enumerate().map(variable).collect()
}

fn event(sight: &Sight) -> Phrase {
    let label = |outward: usize| sight.stack.get(outward).map(|call| &call.label);
    let (call, line) = (label(0).map_or("", String::as_str), sight.pause.line);
    match (sight.pause.event(), label(1)) {
        (Event::Line, _) => phrase!("接下来执行第 {line} 行。", "Line {line} runs next."),
        (Event::Call, _) => match sight.tree.last().and_then(|level| level.calls.last()?.times) {
            Some(times) => {
                let times = short(&times);
                phrase!(
                    "调用 {call}。参数完全相同的调用，这已经是第 {times} 次了。",
                    "{call} is called. That makes {times} calls with these same arguments."
                )
            }
            None => phrase!("调用 {call}。", "{call} is called."),
        },
        (Event::Return, Some(caller)) => {
            phrase!("{call} 执行完毕，回到 {caller}。", "{call} is done, and returns to {caller}.")
        }
        (Event::Return, None) => phrase!("{call} 执行完毕。", "{call} is done."),
    }
}

fn changes<'a>(variables: impl Iterator<Item = &'a Variable>) -> Phrase {
    let mut names: Vec<&str> =
        variables.filter(|one| !one.changed.is_empty()).map(|one| one.name.as_str()).collect();
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED.., ["…"]);
    }
    Phrase::of(|lang| {
        let list = lang.list(&names);
        if names.is_empty() {
            list
        } else {
            qipan::say!(lang, "{list} 刚刚变了。", "Just changed: {list}.")
        }
    })
}

fn fault(stepper: &Stepper, sight: &Sight) -> Phrase {
    let line = sight.pause.line;
    match stepper.verdict {
        Verdict::TooSlow => phrase!("运行到第 {line} 行，步数用完了。", "The steps run out on line {line}."),
        _ if sight.pause.event() == Event::Return && sight.stack.len() == 1 => {
            phrase!("程序到这里就结束了，结果却不对。", "The program ends here, and its result is not right.")
        }
        _ => phrase!(
            "第 {line} 行一执行，问题就暴露了。往回走，找找原因。",
            "The fault shows as line {line} runs. Step back to find its cause."
        ),
    }
}

impl Stepper {
    fn picture(&self, sight: &Sight) -> Picture {
        sight
            .picture
            .clone()
            .unwrap_or_else(|| picture_of_output(self.case.figure(), self.printed.through(sight.pause.tick)))
    }
}

impl Stop {
    /// Changes are marked from `before`. `idle_line` is one that was asked for, and never runs.
    pub fn new(
        stepper: &Stepper,
        sight: &Sight,
        before: Option<&Sight>,
        frame: Option<usize>,
        idle_line: Option<u32>,
    ) -> Stop {
        let (step, depth) = (sight.pause.tick, sight.pause.depth());
        let frame = frame.filter(|frame| *frame < depth).unwrap_or(depth - 1);
        let entered = |sight: &Sight| sight.caller(frame).map(|call| call.step);
        let same_call = before.filter(|before| entered(before) == entered(sight));
        let own = sight.locals_at(frame).unwrap_or_default();
        let mut locals = shown(own, same_call.and_then(|before| before.locals_at(frame)));
        let mut globals = shown(&sight.globals, before.map(|before| &before.globals[..]));
        let is_fault = stepper.fault == Some(step);
        if let Some(overrun) = stepper.overrun.as_ref().filter(|_| is_fault) {
            let mut innermost_first =
                globals.iter_mut().zip(&sight.globals).chain(locals.iter_mut().zip(own)).rev();
            innermost_first.any(|(variable, named)| variable.take_overrun(&named.value, overrun));
        }
        let Phrase(zh, en) = match idle_line {
            Some(line) => phrase!("这次运行不会停在第 {line} 行。", "This run never stops on line {line}."),
            None if is_fault => fault(stepper, sight),
            None => changes(locals.iter().chain(&globals)).then(&event(sight)),
        };
        let output = phrase!("输出（到第一处错误为止）", "The output, up to its first fault");
        Stop {
            step,
            last: stepper.last,
            fault: stepper.fault,
            line: sight.pause.line,
            stack: sight.stack.clone(),
            frame,
            locals,
            globals,
            output: stepper.printed.lines(step),
            output_is_cut: stepper.printed.is_cut_at(step),
            tree: sight.tree.clone(),
            above_tree: depth.saturating_sub(TREE_LEVELS),
            readings: stepper.guesses.iter().map(|guess| guess.title.clone()).chain([output]).collect(),
            reading: stepper.reading(),
            exhibit: Exhibit {
                options: ["problem", "input"]
                    .map(|name| {
                        (name.into(), stepper.case.figure().options().get(name).unwrap_or_default().into())
                    })
                    .into(),
                last_step: stepper.last,
                sentence: [zh, en],
                is_fault,
                picture: stepper.picture(sight),
                before: before.map(|before| stepper.picture(before)),
            },
        }
    }
}
