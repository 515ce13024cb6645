//! What is found in a run, and the one place that ranks it: which findings are told, in what order, and the verdict.

use crate::phrase::{Phrase, phrase};
use crate::run::Place;
use qipan::judge::Verdict;

pub struct Finding {
    pub kind: Kind,
    pub message: Phrase,
    /// Where the run was, if the finding is of one moment.
    pub place: Option<Place>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The verdict on the output, and its first wrong line, from 1, with the byte that ends that line.
    Output(Verdict, Option<(usize, usize)>),
    /// Something that a judge may let pass or not: an overrun, an overflow, a missing `return`.
    Risk,
    /// What ended the run badly.
    Ending(Verdict),
    /// The same for a recursion that ran out of room, which overruns whatever it meets.
    TooDeep,
    /// The wrong output may be right where `long` has 64 bits.
    NarrowLong,
    /// A variable that is used with no value. A run goes astray far from there.
    NoValue,
    /// Something else that may be behind a failure.
    Hint,
}

impl Finding {
    pub fn new(kind: Kind, message: Phrase, place: Option<&Place>) -> Finding {
        Finding { kind, message, place: place.cloned() }
    }

    fn verdict(&self) -> Option<Verdict> {
        match self.kind {
            Kind::Output(verdict, _) | Kind::Ending(verdict) => Some(verdict),
            Kind::TooDeep => Some(Verdict::Crashed),
            Kind::Risk | Kind::NarrowLong => Some(Verdict::Risky),
            Kind::NoValue | Kind::Hint => None,
        }
    }

    /// How much it counts toward the verdict.
    fn weight(&self) -> u8 {
        match self.kind {
            Kind::Ending(_) | Kind::TooDeep => 4,
            Kind::Output(verdict, _) if verdict.is_failure() => 3,
            Kind::Risk | Kind::NarrowLong => 2,
            Kind::Output(..) => 1,
            Kind::NoValue | Kind::Hint => 0,
        }
    }

    /// Whether it is not worth telling beside another.
    fn yields_to(&self, other: &Finding) -> bool {
        match (self.kind, other.kind) {
            (Kind::Output(..) | Kind::Risk, Kind::TooDeep) | (Kind::Output(..), Kind::NarrowLong) => true,
            (Kind::Output(Verdict::Format, _), Kind::Ending(_)) => true,
            (Kind::Output(verdict, _), _) => !verdict.is_failure() && other.weight() > self.weight(),
            (Kind::NoValue, _) => other.kind != Kind::NoValue && other.message == self.message,
            _ => false,
        }
    }

    /// How many bytes had been printed when it happened, where it is of one moment.
    fn printed(&self) -> Option<usize> {
        match self.kind {
            Kind::Output(_, line) => line.map(|(_, end)| end),
            _ => self.place.as_ref().map(|place| place.printed),
        }
    }
}

/// The findings that are told, in the order that they happened, and the verdict that they come to.
pub fn rank(all: Vec<Finding>) -> (Option<Verdict>, Vec<Finding>) {
    let stays: Vec<bool> =
        all.iter().map(|finding| !all.iter().any(|other| finding.yields_to(other))).collect();
    let mut told: Vec<Finding> =
        all.into_iter().zip(stays).filter_map(|(finding, stays)| stays.then_some(finding)).collect();
    let verdict = told.iter().max_by_key(|finding| finding.weight()).and_then(Finding::verdict);
    // A cause is not told of an output that is known to be right.
    let may_be_wrong = verdict.is_none_or(Verdict::is_failure);
    told.retain(|finding| may_be_wrong || finding.verdict().is_some());
    let astray = told
        .iter()
        .filter(|finding| !matches!(finding.kind, Kind::Output(..)))
        .filter_map(Finding::printed)
        .min();
    told.sort_by_key(|finding| match finding.kind {
        Kind::Output(..) => (finding.printed().unwrap_or(usize::MAX), 0),
        Kind::NoValue => (astray.unwrap_or(usize::MAX), 1),
        _ => (finding.printed().unwrap_or(usize::MAX), 2),
    });
    (verdict, told)
}

/// Ranked findings as one message. What follows a risk may be only its effect, so it is told in brief.
pub fn tell(ranked: &[Finding]) -> Phrase {
    let mut message = Phrase::default();
    for (index, finding) in ranked.iter().enumerate() {
        let follows_risk = ranked[..index].iter().any(|earlier| earlier.kind == Kind::Risk);
        let follows_fault = ranked[..index].iter().any(|earlier| earlier.verdict().is_some());
        message = message.then(&match finding.kind {
            Kind::Output(_, Some((line, _))) if follows_risk => {
                phrase!("之后，输出的第 {line} 行就错了。", "After that, line {line} of the output is wrong.")
            }
            Kind::Output(..) if follows_risk => phrase!("最后的输出也不对。", "The output is wrong too."),
            Kind::Ending(Verdict::TooSlow) if follows_risk => {
                phrase!("之后，程序没能按时结束。", "After that, the program does not end in time.")
            }
            Kind::Ending(_) if follows_risk => {
                phrase!("之后，程序崩溃了。", "After that, the program crashes.")
            }
            Kind::Risk | Kind::Ending(_) if follows_fault => {
                let line = finding.place.as_ref().map_or(0, Place::line);
                let link = phrase!(
                    "请先改这里。之后，程序的第 {line} 行还有一处错：",
                    "Mend that first. A second fault follows, on line {line}."
                );
                link.then(&finding.message)
            }
            _ => finding.message.clone(),
        });
    }
    message
}
