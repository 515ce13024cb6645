//! What is found in a run, and the one place that ranks it: which findings are told, in what order, and the verdict.

use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::run::Place;
use qipan::judge::Verdict;

pub struct Finding {
    pub kind: Kind,
    pub message: Phrase,
    /// Where the run was, if the finding is of one moment.
    pub place: Option<Place>,
    pub line: Option<u32>,
    pub cause_kind: Option<CauseKind>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The verdict on the output, and its first wrong line, from 1, with the byte that ends that line.
    Output(Verdict, Option<(usize, usize)>),
    /// Something that a judge may let pass or not: an overrun, an overflow, a missing `return`.
    Risk,
    /// What ended the run badly.
    Ending(Verdict),
    /// The same for a crash of which no more is known; and for a recursion with no end, which overruns what it meets.
    Trap,
    Runaway,
    /// One of qipan's own limits, which says nothing of the program.
    Limit,
    /// A variable that is used with no value, or a closed stream. All that a run does from there on may be its effect.
    NoValue,
    /// The problem's files are not used as it asks, or are closed too soon, so a judge does not see the output.
    Files,
    /// Where the run first parted from the problem's rules.
    Cause,
    /// Something else that may be behind a failure.
    Hint,
}

impl Finding {
    pub fn new(kind: Kind, message: Phrase, place: Option<&Place>) -> Finding {
        Finding {
            kind,
            message,
            place: place.cloned(),
            line: place.map(Place::line).filter(|line| *line > 0),
            cause_kind: None,
        }
    }

    pub fn of_kind(self, cause_kind: impl Into<Option<CauseKind>>) -> Finding {
        Finding { cause_kind: cause_kind.into(), ..self }
    }

    fn verdict(&self) -> Option<Verdict> {
        match self.kind {
            Kind::Output(verdict, _) | Kind::Ending(verdict) => Some(verdict),
            Kind::Trap | Kind::Runaway => Some(Verdict::Crashed),
            Kind::Files => Some(Verdict::Wrong),
            Kind::Limit => Some(Verdict::Unjudged),
            Kind::Risk | Kind::NoValue => Some(Verdict::Risky),
            Kind::Cause | Kind::Hint => None,
        }
    }

    /// How much it counts toward the verdict.
    fn weight(&self) -> u8 {
        match self.kind {
            Kind::Files => 6,
            Kind::Ending(_) | Kind::Trap | Kind::Runaway => 5,
            Kind::Output(verdict, _) if verdict.is_failure() => 4,
            Kind::Risk | Kind::NoValue => 3,
            Kind::Limit => 2,
            Kind::Output(..) => 1,
            Kind::Cause | Kind::Hint => 0,
        }
    }

    /// Whether it is not worth telling beside another.
    fn yields_to(&self, other: &Finding) -> bool {
        // A limit that the run has gone on from, unlike one that ends it, spoils what is printed after.
        let is_before = other.printed().zip(self.printed()).is_none_or(|(limit, own)| limit < own);
        match (self.kind, other.kind) {
            (kind, Kind::Files) => kind != Kind::Files,
            (Kind::Output(..) | Kind::Risk, Kind::Runaway) | (Kind::Hint, Kind::NoValue) => true,
            (Kind::Output(..), Kind::Limit) if is_before => true,
            (Kind::Output(Verdict::Format, _), Kind::Ending(_) | Kind::Trap) => true,
            (Kind::Output(verdict, _), _) => !verdict.is_failure() && other.weight() > self.weight(),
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
    told.sort_by_key(|finding| match finding.kind {
        Kind::NoValue | Kind::Cause => (0, 0),
        Kind::Output(..) => (finding.printed().unwrap_or(usize::MAX), 1),
        _ => (finding.printed().unwrap_or(usize::MAX), 2),
    });
    (verdict, told)
}

/// That of the fault which is named first. A wrong output may have its cause in a hint that follows, and swapped
/// sides explain whichever wrong move comes of them.
pub fn cause_kind(ranked: &[Finding]) -> Option<CauseKind> {
    let hint = ranked.iter().find(|finding| finding.kind == Kind::Hint);
    let swapped =
        ranked.iter().filter_map(|finding| finding.cause_kind).find(|kind| *kind == CauseKind::SidesSwapped);
    swapped.or(ranked.first()?.cause_kind).or(hint.and_then(|hint| hint.cause_kind))
}

/// Ranked findings as one message. What follows a risk may be only its effect, so it is told in brief.
pub fn tell(ranked: &[Finding]) -> Phrase {
    let mut message = Phrase::default();
    for (index, finding) in ranked.iter().enumerate() {
        let follows = |kind| ranked[..index].iter().any(|earlier| earlier.kind == kind);
        let (is_astray, is_effect) = (follows(Kind::NoValue), follows(Kind::NoValue) || follows(Kind::Risk));
        let follows_fault = ranked[..index].iter().any(|earlier| earlier.verdict().is_some());
        message = message.then(&match (finding.kind, finding.line) {
            (Kind::Output(_, Some((line, _))), _) if is_effect && !is_astray => {
                phrase!("之后，输出的第 {line} 行就错了。", "After that, line {line} of the output is wrong.")
            }
            (Kind::Output(..), _) if is_effect => phrase!("输出也不对。", "The output is wrong too."),
            (Kind::Risk | Kind::Limit, _) if is_astray => Phrase::default(),
            (Kind::Ending(Verdict::TooSlow), _) if is_effect => {
                phrase!("之后，程序没能按时结束。", "After that, the program does not end in time.")
            }
            (Kind::Trap, _) if is_effect => phrase!("之后，程序崩溃了。", "After that, the program crashes."),
            (Kind::Ending(_) | Kind::Runaway, _) if is_astray => {
                phrase!("之后，程序没能正常结束。", "After that, the program does not end normally.")
            }
            (Kind::Risk | Kind::Ending(_) | Kind::Trap, Some(line)) if follows_fault => phrase!(
                "请先改这里。之后，程序的第 {line} 行还有一处错：",
                "Mend that first. A second fault follows, on line {line}."
            )
            .then(&finding.message),
            _ => finding.message.clone(),
        });
    }
    message
}
