//! From a run to its findings, and from those to its result.

use super::findings::{Finding, Kind, cause_kind, rank, tell};
use super::{causes, ending, files, incident};
use crate::build::Build;
use crate::cause::found::Cause;
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::result::{Printed, TestResult};
use crate::run::{Ending, Evidence, IncidentKind, Run, Runner};
use crate::trace::execution::SHOWN_BYTES;
use qipan::answer::{Answer, Comparison, Pattern, byte_at};
use qipan::judge::Verdict;
use std::collections::BTreeMap;

/// The lines that are shown before a wrong one that is beyond the beginning of an output.
const LEAD_IN: usize = 20;

/// One run of a program on a test.
pub struct Assessment<'a, R> {
    pub build: &'a Build,
    pub answer: &'a dyn Answer,
    pub run: &'a Run,
    pub evidence: &'a Evidence,
    pub runner: &'a R,
    /// What a study of the run has found, if there was one.
    pub cause: Option<&'a Cause>,
}

/// A puzzle's checker says first what is wrong with an output, and then guesses why.
fn what_is_wrong(message: &Phrase) -> Phrase {
    let first = |text: &str, end: &str| text.split_inclusive(end).next().unwrap_or(text).trim_end().into();
    Phrase(first(&message.0, "。"), first(&message.1, ". "))
}

impl<R: Runner> Assessment<'_, R> {
    /// The first risk, and whatever ended the run badly.
    fn of_run(&self) -> Vec<Finding> {
        let Assessment { build, run, .. } = *self;
        let [risk, fatal] = [true, false].map(|is_survived| {
            let incident =
                run.incidents.iter().find(|incident| incident.kind.is_survived() == is_survived)?;
            let is_risk = is_survived || incident.kind == IncidentKind::NoReturn;
            let kind = match is_risk {
                _ if incident::is_ours(build, incident) => Kind::Limit,
                true => Kind::Risk,
                false => Kind::Ending(Verdict::Crashed),
            };
            let finding = Finding::new(kind, incident::explain(build, incident), Some(&incident.place));
            Some(finding.of_kind(incident::cause_kind(incident).filter(|_| kind != Kind::Limit)))
        });
        // Once `malloc` has failed, the null pointer that follows says nothing more.
        let fatal = fatal.filter(|_| !matches!(run.ending, Ending::OutOfMemory | Ending::ShortOfMemory));
        risk.into_iter()
            .chain(fatal.or_else(|| ending::explain(build, self.answer, run, self.evidence)))
            .collect()
    }

    /// What the warnings and other runs point to, given the verdict on the output.
    fn of_causes(&self, verdict: Option<Verdict>) -> Vec<Finding> {
        let Assessment { build, answer, run, evidence, .. } = *self;
        let is_wrong = verdict == Some(Verdict::Wrong);
        let fails = is_wrong || !matches!(run.ending, Ending::Exited(_) | Ending::ShortOfMemory);
        if let Some(closed) = files::used_when_closed(run).filter(|_| fails || verdict.is_none()) {
            return vec![closed];
        }
        let unread = causes::unread(build, run).filter(|_| fails && answer.needs_input());
        let unread =
            unread.map(|message| Finding::new(Kind::NoValue, message, None).of_kind(CauseKind::Unread));
        let valueless = causes::valueless(build, run, evidence).into_iter().chain(unread);
        let shadowed = causes::shadowed(build, run).filter(|_| is_wrong);
        valueless
            .chain(
                shadowed.map(|message| Finding::new(Kind::Hint, message, None).of_kind(CauseKind::Shadowed)),
            )
            .collect()
    }

    /// What the program shows of a wrong number's cause, where that is more than the number alone does.
    async fn of_number(&self) -> Option<(CauseKind, Phrase)> {
        let text = |run: &Run| String::from_utf8_lossy(&run.output).into_owned();
        let (number, mut outputs) =
            (self.answer.number()?, BTreeMap::from([(self.answer.input().into(), text(self.run))]));
        loop {
            match self.answer.pattern(&outputs) {
                Pattern::Found(message) => return Some((CauseKind::SidesSwapped, message)),
                Pattern::None => {
                    return Some((
                        CauseKind::Overflow,
                        causes::narrow_type(&self.build.source, number, &text(self.run))?,
                    ));
                }
                Pattern::Needs(input) => {
                    let output = text(&self.runner.run(&input, self.answer.most_output()).await);
                    outputs.insert(input, output);
                }
            }
        }
    }

    async fn of_output(&self, comparison: &Comparison, has_cause: bool) -> Finding {
        let Comparison { verdict, message, bare_message, difference, wrong_byte } = comparison;
        let is_explained = has_cause || self.cause.is_some_and(|cause| cause.message.is_some());
        let of_number = match verdict {
            Verdict::Wrong if !has_cause && self.run.ending == Ending::Exited(0) => self.of_number().await,
            _ => None,
        };
        let (of_kind, of_number) = of_number.unzip();
        let is_unknown = *verdict == Verdict::Wrong
            && of_number.is_none()
            && !is_explained
            && self.run.incidents.is_empty()
            && self.cause.is_some_and(|cause| cause.lines.is_empty());
        // A guess from the output alone would contradict a cause that is known.
        let is_studied =
            self.cause.is_some_and(|cause| cause.message.is_some()) && self.answer.figure().is_some();
        let bare = bare_message.clone().or(is_studied.then(|| what_is_wrong(message)));
        let message = of_number.or(bare.filter(|_| is_explained)).unwrap_or_else(|| message.clone());
        let unknown = phrase!("是哪一行造成的，本站还看不出来。", "Which line is to blame is not known.");
        let message = if is_unknown { message.then(&unknown) } else { message };
        let end = |line| byte_at(&self.run.output, line, <[u8]>::len).map(|last| (line, last + 1));
        let kind = Kind::Output(*verdict, difference.line.and_then(end));
        let place = match wrong_byte {
            Some(byte) => Some(self.runner.run(self.answer.input(), *byte).await),
            None => None,
        };
        // A run that only the optimised module finishes never gets that far.
        let place = place.filter(|run| run.ending == Ending::TooMuchOutput).map(|run| run.last);
        Finding::new(kind, message, place.as_ref())
            .of_kind(of_kind.or((*verdict == Verdict::Format).then_some(CauseKind::Format)))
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
        let is_output_right = comparison.as_ref().is_some_and(|comparison| !comparison.verdict.is_failure());
        let mut findings = self.of_causes(comparison.as_ref().map(|comparison| comparison.verdict));
        if let Some(comparison) = &comparison {
            findings.push(self.of_output(comparison, !findings.is_empty()).await);
        }
        let cause = self.cause.filter(|_| findings.iter().all(|finding| finding.kind != Kind::NoValue));
        findings.extend(cause.and_then(|cause| {
            Some(Finding::new(Kind::Cause, cause.message.clone()?, None).of_kind(cause.kind))
        }));
        findings.extend(self.of_run());
        let of_files = files::check(self.build, answer, run, is_output_right)
            .or_else(|| files::lost_output(run, comparison.is_some()));
        let is_output_right = is_output_right && of_files.is_none();
        findings.extend(of_files);
        let (verdict, ranked) = rank(findings);

        // The marked line is that of the fault which is named first.
        let first = ranked.iter().find(|finding| finding.line.is_some() || finding.kind == Kind::NoValue);
        let place = first.and_then(|finding| finding.place.as_ref());
        let tells_output = ranked.iter().any(|finding| matches!(finding.kind, Kind::Output(..)));
        let mut difference =
            comparison.filter(|_| tells_output).map(|comparison| comparison.difference).unwrap_or_default();
        let printed = Some(self.printed(difference.line));
        // What a variable with no value holds here is nothing that a judge would print.
        difference.found.take_if(|_| self.evidence.unset.is_some());
        let ended = verdict.is_none().then(|| phrase!("程序正常结束。", "The program ended normally."));
        let message = ended.unwrap_or_default().then(&tell(&ranked));
        let starved = causes::short_input(self.build, run, self.evidence, answer.input())
            .filter(|_| verdict != Some(Verdict::Accepted) && !answer.needs_input());
        let is_printed_there = first.is_some_and(|finding| matches!(finding.kind, Kind::Output(..)));
        let source_line = first.and_then(|finding| finding.line);
        let own_line = source_line.filter(|_| !is_printed_there && verdict != Some(Verdict::Unjudged));
        let tick = ranked.iter().find_map(|finding| finding.place.as_ref()).map(|place| place.tick);
        TestResult {
            verdict,
            cause_lines: cause
                .map(|cause| cause.lines.clone())
                .filter(|lines| !lines.is_empty())
                .unwrap_or(Vec::from_iter(own_line)),
            cause_kind: cause_kind(&ranked),
            is_output_right,
            is_cut: matches!(run.ending, Ending::TooDeep | Ending::StackFull | Ending::TooMuchOutput),
            has_cause: cause.is_some_and(|cause| cause.message.is_some()),
            diagram: cause.and_then(|cause| cause.diagram.clone()),
            message: message.then(&starved.unwrap_or_default()),
            source_line,
            is_printed_there,
            stack: place.map(|place| place.stack.clone()).unwrap_or_default(),
            depth: place.map_or(0, |place| place.depth),
            printed,
            difference,
            tick: cause.map(|cause| cause.tick).filter(|tick| *tick >= 0.0).or(tick),
            ..TestResult::default()
        }
    }
}
