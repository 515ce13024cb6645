//! From a run to its findings, and from those to its result.

use super::findings::{Finding, Kind, rank, tell};
use super::{causes, ending, incident};
use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::phrase::{Phrase, phrase};
use crate::result::{Printed, TestResult};
use crate::run::{Ending, IncidentKind, Place, Run, Runner};
use crate::task::answer::{Answer, Comparison, Pattern, byte_at};
use crate::trace::execution::SHOWN_BYTES;
use qipan::judge::Verdict;
use std::collections::BTreeMap;

/// The lines that are shown before a wrong one that is beyond the beginning of an output.
const LEAD_IN: usize = 20;

/// One run of a program on a test.
pub struct Assessment<'a, R> {
    pub build: &'a Build,
    pub answer: &'a dyn Answer,
    pub run: &'a Run,
    pub runner: &'a R,
}

impl<R: Runner> Assessment<'_, R> {
    /// The first risk, and whatever ended the run badly.
    fn of_run(&self) -> Vec<Finding> {
        let Assessment { build, run, .. } = *self;
        let [risk, fatal] = [true, false].map(|is_survived| {
            let incident =
                run.incidents.iter().find(|incident| incident.kind.is_survived() == is_survived)?;
            let is_risk = is_survived || incident.kind == IncidentKind::NoReturn;
            let kind = if is_risk { Kind::Risk } else { Kind::Ending(Verdict::Crashed) };
            Some(Finding::new(kind, incident::explain(build, incident), Some(&incident.place)))
        });
        let ending = fatal.or_else(|| {
            let (verdict, message) = ending::explain(self.answer, run)?;
            let kind = if ending::is_too_deep(run) { Kind::TooDeep } else { Kind::Ending(verdict) };
            Some(Finding::new(kind, message, Some(&run.last)))
        });
        risk.into_iter().chain(ending).collect()
    }

    /// What the warnings and the run point to, given the verdict on the output.
    fn of_causes(&self, verdict: Option<Verdict>) -> Vec<Finding> {
        let Assessment { build, run, .. } = *self;
        let shadowed = causes::shadowed(build, run).filter(|_| verdict == Some(Verdict::Wrong));
        let cause = causes::valueless(build)
            .map(|message| (Kind::NoValue, message))
            .or(shadowed.map(|message| (Kind::Hint, message)));
        let is_cause =
            |_: &(Kind, Phrase)| verdict != Some(Verdict::Format) || run.ending != Ending::Exited(0);
        cause.filter(is_cause).into_iter().map(|(kind, message)| Finding::new(kind, message, None)).collect()
    }

    /// Where a wrong answer may be right with a `long` of 64 bits, the finding that says so.
    fn of_long(&self) -> Option<Finding> {
        let Assessment { build, run, .. } = *self;
        let is_large = self.answer.number().is_some_and(|number| i32::try_from(number).is_err());
        let is_suspect = build.diagnostics.iter().any(Diagnostic::confuses_longs)
            || (is_large && build.source.has_plain_long());
        let overflow = run.incidents.iter().find(|incident| incident.kind == IncidentKind::Overflow);
        // An overflow says it itself, at its line.
        let message = if overflow.is_some() { Phrase::default() } else { incident::narrow_long() };
        (overflow.map_or(is_suspect, incident::is_of_long) && run.ending == Ending::Exited(0))
            .then(|| Finding::new(Kind::NarrowLong, message, None))
    }

    /// What the program shows of a wrong number's cause, where that is more than the number alone does.
    async fn of_number(&self) -> Option<Phrase> {
        let text = |run: &Run| String::from_utf8_lossy(&run.output).into_owned();
        let (number, mut outputs) =
            (self.answer.number()?, BTreeMap::from([(self.answer.input().into(), text(self.run))]));
        loop {
            match self.answer.pattern(&outputs) {
                Pattern::Found(message) => return Some(message),
                Pattern::None => return causes::narrow_type(&self.build.source, number, &text(self.run)),
                Pattern::Needs(input) => {
                    let output = text(&self.runner.run(&input, self.answer.most_output()).await);
                    outputs.insert(input, output);
                }
            }
        }
    }

    async fn of_output(&self, comparison: &Comparison, has_cause: bool) -> Finding {
        let Comparison { verdict, message, bare_message, difference, wrong_byte } = comparison;
        let better = match verdict {
            // A guess from the number alone would contradict a cause that is known.
            Verdict::Wrong if has_cause => bare_message.clone(),
            Verdict::Wrong if self.run.ending == Ending::Exited(0) => self.of_number().await,
            _ => None,
        };
        let end = |line| byte_at(&self.run.output, line, <[u8]>::len).map(|last| (line, last + 1));
        let kind = Kind::Output(*verdict, difference.line.and_then(end));
        let place = match wrong_byte {
            Some(byte) => Some(self.runner.run(self.answer.input(), *byte).await.last),
            None => None,
        };
        Finding { kind, message: better.unwrap_or_else(|| message.clone()), place }
    }

    /// As much of the output as is shown: its beginning, or the part round a wrong line that is beyond that.
    fn printed(&self, wrong_line: Option<usize>) -> Printed {
        let output = &self.run.output;
        let start_of = |line| byte_at(output, line, |_| 0).unwrap_or(0);
        let first_line = match wrong_line.filter(|line| start_of(*line) >= SHOWN_BYTES) {
            Some(line) => (line.saturating_sub(LEAD_IN).max(1)..line)
                .find(|first| start_of(line) - start_of(*first) < SHOWN_BYTES / 2)
                .unwrap_or(line),
            None => 1,
        };
        let rest = &output[start_of(first_line)..];
        let output = String::from_utf8_lossy(&rest[..rest.len().min(SHOWN_BYTES)]).into();
        Printed { output, first_line, is_cut: rest.len() > SHOWN_BYTES, errors: self.run.errors.clone() }
    }

    pub async fn result(&self) -> TestResult {
        let Assessment { answer, run, .. } = *self;
        let comparison = match run.ending {
            Ending::Exited(0) => answer.compare(&run.output),
            _ => answer.compare_beginning(&run.output),
        };
        let mut findings = self.of_causes(comparison.as_ref().map(|comparison| comparison.verdict));
        if let Some(comparison) = &comparison {
            findings.push(self.of_output(comparison, !findings.is_empty()).await);
            findings.extend(self.of_long().filter(|_| comparison.verdict.is_failure()));
        }
        findings.extend(self.of_run());
        let (verdict, ranked) = rank(findings);

        let first = ranked.iter().find(|finding| finding.place.is_some());
        let place = first.and_then(|finding| finding.place.as_ref());
        let tells_output = ranked.iter().any(|finding| matches!(finding.kind, Kind::Output(..)));
        let difference =
            comparison.filter(|_| tells_output).map(|comparison| comparison.difference).unwrap_or_default();
        let ended = verdict.is_none().then(|| phrase!("程序正常结束。", "The program ended normally."));
        let message = ended.unwrap_or_default().then(&tell(&ranked));
        let starved = (run.has_read
            && answer.input().trim().is_empty()
            && verdict != Some(Verdict::Accepted))
        .then(|| {
            phrase!("程序要读入数据，输入却是空的。", "The program reads its input, but that is empty.")
        });
        TestResult {
            verdict,
            message: message.then(&starved.unwrap_or_default()),
            source_line: place.map(Place::line).filter(|line| *line > 0),
            is_printed_there: first.is_some_and(|finding| matches!(finding.kind, Kind::Output(..))),
            stack: place.map(|place| place.stack.clone()).unwrap_or_default(),
            depth: place.map_or(0, |place| place.depth),
            printed: Some(self.printed(difference.line)),
            difference,
            replay: None,
            tick: place.map(|place| place.tick),
        }
    }
}
