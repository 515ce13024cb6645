//! One program on one problem: each run's trial, and the judgement of them all.

use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::diagnose::{hidden, run as explain};
use crate::trace::execution::{Call, Ending, Errand, Execution, Incident, Kind, Moment};
use crate::trace::instrument::Compiled;
use crate::trial::Trial;
use crate::{Phrase, phrase};
use qipan::Lang;
use qipan::check::{Reason, Report};
use qipan::judge::{Case, Finding, MAX_OUTPUT_BYTES, Tally, Verdict};

/// No right program goes so deep.
const RUNAWAY_DEPTH: usize = 1000;
/// The most of an output that is passed on. The longest right one has 40 kB.
pub const SHOWN_BYTES: usize = 60_000;

pub type Runner<'a> = &'a mut dyn FnMut(&Errand) -> Execution;

/// The byte of an output at which its first wrong character is.
fn first_wrong_byte(output: &[u8], report: &Report, reference: &str) -> Option<usize> {
    let index = report.line? - 1;
    let mut lines = output.split_inclusive(|byte| *byte == b'\n');
    let start: usize = lines.by_ref().take(index).map(<[u8]>::len).sum();
    let line = lines.next()?;
    let within = match report.column {
        Some(column) => String::from_utf8_lossy(line).chars().take(column - 1).map(char::len_utf8).sum(),
        None => line
            .iter()
            .zip(reference.lines().nth(index).unwrap_or_default().bytes())
            .take_while(|(a, b)| *a == b)
            .count(),
    };
    Some(start + within.min(line.len() - 1))
}

/// Whether a run goes on after it.
fn is_risk(incident: &Incident) -> bool {
    matches!(incident.kind(), Kind::Overrun | Kind::Overflow)
}

/// What is wrong with the part of the output that came before an incident, in each language.
fn fault_before(case: &Case, run: &Execution, incident: &Incident) -> Option<[Finding; 2]> {
    let early = String::from_utf8_lossy(&run.output[..incident.moment.printed.min(run.output.len())]);
    Some([case.check_beginning(&early, Lang::Zh)?, case.check_beginning(&early, Lang::En)?])
}

pub struct Program {
    pub build: Build,
    pub compiled: Compiled,
}

impl Program {
    pub fn errand(&self, case: &Case) -> Errand {
        let watched = self.compiled.info.global_numbers().map(|(_, address)| address).collect();
        Errand { input: case.text(), most_output: MAX_OUTPUT_BYTES, watched, timed_bytes: 0 }
    }

    fn stack(&self, moment: &Moment) -> Vec<Call> {
        let restore = |call: Call| Call {
            name: self.build.restore_names(&call.name),
            label: self.build.restore_names(&call.label),
            ..call
        };
        moment.stack(&self.compiled.info).into_iter().map(restore).collect()
    }

    fn of_incident(&self, verdict: Verdict, incident: &Incident) -> Trial {
        let mut stack = self.stack(&incident.moment);
        if let Some(call) = stack.first_mut().filter(|_| incident.line > 0) {
            call.line = incident.line;
        }
        Trial::new(verdict, explain::incident(&self.build, incident, &stack)).at(&incident.moment, stack)
    }

    /// What the program shows of a wrong count's cause, where that is more than the number alone does.
    fn of_count(&self, case: &Case, run: &Execution, runner: Runner) -> Option<Phrase> {
        let (count, printed) = (case.count()?, String::from_utf8_lossy(&run.output));
        let mut output = |other: &Case| String::from_utf8(runner(&self.errand(other)).output).ok();
        match case.swaps_sides(Lang::Zh, &mut output) {
            Some(zh) => Some(Phrase(zh, case.swaps_sides(Lang::En, &mut output)?)),
            None => hidden::narrow_type(&self.build.source, count.try_into().ok()?, &printed),
        }
    }

    /// The trial of an output, with the line that printed its first wrong character.
    fn of_output(&self, case: &Case, run: &Execution, findings: [Finding; 2], runner: Runner) -> Trial {
        let [zh, Finding { verdict, message, report, .. }] = findings;
        let cause = hidden::cause(&self.build, &self.compiled.info, &run.watched)
            .filter(|_| verdict == Verdict::Wrong);
        let told = match report.as_ref().filter(|report| report.reason == Reason::WrongCount) {
            // The checker's guesses from the number would contradict a cause that is known.
            Some(Report { expected: Some(count), .. }) if cause.is_some() => {
                Some(phrase!("路线条数应为 {count}。", "The count of routes should be {count}."))
            }
            Some(_) => self.of_count(case, run, runner),
            None => None,
        };
        let message = told.unwrap_or(Phrase(zh.message, message)).then(&cause.unwrap_or_default());
        let wrong =
            report.as_ref().and_then(|report| first_wrong_byte(&run.output, report, case.reference()));
        let trial = Trial::new(verdict, message).about(report);
        match wrong.map(|most_output| runner(&Errand { most_output, ..self.errand(case) }).last) {
            Some(moment) => Trial { is_printed_there: true, ..trial.at(&moment, self.stack(&moment)) },
            None => trial,
        }
    }

    /// Whether a wrong answer may be right where `long` has 64 bits.
    fn hangs_on_long(&self, case: &Case, run: &Execution) -> bool {
        let is_large = case.count().is_some_and(|count| i32::try_from(count).is_err());
        let overflow = run.incidents.iter().find(|incident| incident.kind() == Kind::Overflow);
        let confuses_longs = self.build.diagnostics.iter().any(Diagnostic::confuses_longs);
        overflow
            .map_or(confuses_longs || (is_large && self.build.source.has_plain_long()), explain::is_of_long)
    }

    /// The trial of a run by how it ended and what it printed, with its risks left aside.
    fn of_ending(&self, case: &Case, run: &Execution, runner: Runner) -> Trial {
        let stack = self.stack(&run.last);
        let fatal = run.incidents.iter().find(|incident| !is_risk(incident));
        match (fatal, explain::ending(case, run, &stack)) {
            (Some(fatal), _) if fatal.kind() == Kind::NoReturn => match fault_before(case, run, fatal) {
                Some(findings) => self.of_output(case, run, findings, runner),
                None => self.of_incident(Verdict::Risky, fatal),
            },
            (Some(fatal), _) => self.cause_first(self.of_incident(Verdict::Crashed, fatal)),
            (_, Some((verdict, message))) => {
                self.cause_first(Trial::new(verdict, message).at(&run.last, stack))
            }
            _ => {
                let output = String::from_utf8_lossy(&run.output);
                self.of_output(case, run, [Lang::Zh, Lang::En].map(|lang| case.check(&output, lang)), runner)
            }
        }
    }

    /// Leads with a variable that has no value, since a run goes astray far from there.
    fn cause_first(&self, trial: Trial) -> Trial {
        match hidden::valueless(&self.build).filter(|cause| *cause != trial.message) {
            Some(cause) => Trial { message: cause.then(&trial.message), ..trial },
            None => trial,
        }
    }

    /// Puts a failure down to whichever came first: a risk, or a fault in the output.
    fn blame(&self, case: &Case, run: &Execution, failure: Trial, risk: &Incident, runner: Runner) -> Trial {
        // A runaway overruns whatever it meets.
        if run.last.depth() > RUNAWAY_DEPTH {
            return failure;
        }
        let ended_badly = matches!(failure.verdict, Verdict::Crashed | Verdict::TooSlow);
        match fault_before(case, run, risk) {
            Some(_) if failure.output_line.is_some() => failure,
            Some(findings) if ended_badly && findings[0].verdict == Verdict::Wrong => {
                let first = self.of_output(case, run, findings, runner);
                let later = self.of_incident(failure.verdict, risk);
                let link =
                    phrase!("请先改这里。之后还有一处错：", "Mend that first. A second fault follows.");
                let message = first.message.then(&link).then(&later.message);
                Trial { message, ..later }.with_wrong_line_of(first)
            }
            _ => {
                let first = self.cause_first(self.of_incident(failure.verdict, risk));
                let message = first.message.then(&explain::sequel(&failure));
                Trial { message, ..first }.with_wrong_line_of(failure)
            }
        }
    }

    pub fn assess(&self, case: &Case, run: &Execution, runner: Runner) -> Trial {
        let trial = self.of_ending(case, run, runner);
        let is_failure = trial.verdict.is_failure();
        let is_excused =
            is_failure && self.hangs_on_long(case, run) && matches!(run.ending, Ending::Exited(0));
        match run.incidents.iter().find(|incident| is_risk(incident)) {
            Some(risk) if is_failure && !is_excused => self.blame(case, run, trial, risk, runner),
            Some(risk) => self.of_incident(Verdict::Risky, risk),
            None if is_excused => Trial::new(Verdict::Risky, explain::narrow_long()),
            None => trial,
        }
    }

    pub fn trial(&self, case: &Case, runner: Runner) -> Trial {
        let run = runner(&self.errand(case));
        let trial = self.assess(case, &run, runner);
        let until = run
            .incidents
            .first()
            .filter(|_| trial.verdict == Verdict::Risky)
            .map_or(SHOWN_BYTES, |first| first.moment.printed);
        let output =
            String::from_utf8_lossy(&run.output[..run.output.len().min(until).min(SHOWN_BYTES)]).into();
        Trial { input: Some(case.input()), output, ..trial }
    }
}

/// The trials so far of a problem's cases, in order.
pub struct Hearing {
    pub cases: Vec<Case>,
    trials: Vec<Trial>,
    tally: Tally,
}

impl Hearing {
    pub fn new(cases: Vec<Case>) -> Hearing {
        Hearing { cases, trials: Vec::new(), tally: Tally::default() }
    }

    /// Tries the next case, if one is left.
    pub fn advance(&mut self, program: &Program, runner: Runner) -> Option<&Trial> {
        let trial = program.trial(self.cases.get(self.trials.len())?, runner);
        self.tally.add(trial.verdict);
        self.trials.push(trial);
        self.trials.last()
    }

    /// The verdict on the program, as the trial that shows it, once no further case can change that.
    pub fn judgement(&self) -> Option<Trial> {
        self.tally.failure().or((self.trials.len() == self.cases.len()).then_some(0))?;
        let shown = self.tally.shown().map(|index| self.trials[index].clone());
        let shown = shown.unwrap_or_else(|| Trial::new(Verdict::Accepted, Phrase::default()));
        let message = Phrase::of(|lang| self.tally.describe(&self.cases, shown.message.say(lang), lang));
        Some(Trial { verdict: self.tally.verdict(), message, ..shown })
    }
}
