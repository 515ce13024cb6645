//! One program on one problem: each run's trial, and the judgement of them all.

use crate::build::Build;
use crate::build::diagnostics::Diagnostic;
use crate::diagnose::{hidden, run as explain};
use crate::trace::execution::{Call, Ending, Errand, Execution, Incident, Kind, Moment};
use crate::trace::instrument::Compiled;
use crate::{Phrase, phrase};
use qipan::Lang;
use qipan::check::{Reason, Report};
use qipan::judge::{Case, Finding, MAX_OUTPUT_BYTES, Tally, Verdict};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The most calls of a stack that are shown.
const SHOWN_CALLS: usize = 8;
/// No right program goes so deep.
const RUNAWAY_DEPTH: usize = 1000;
/// The most of an output that is passed on. The longest right one has 40 kB.
pub const SHOWN_BYTES: usize = 60_000;

pub type Runner<'a> = &'a mut dyn FnMut(&Errand) -> Execution;

/// What came of one input, or of a program that could not be run.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    #[tsify(
        type = r#""accepted" | "valid" | "format" | "wrong" | "compile-error" | "crashed" | "too-slow" | "risky""#
    )]
    pub verdict: Verdict,
    /// On one line; none where the trial is of no one input.
    pub input: Option<String>,
    pub message: Phrase,
    pub source_line: Option<u32>,
    /// The innermost calls at that line, and how many there are in all.
    pub stack: Vec<Call>,
    pub depth: usize,
    /// What was printed: all of it, or where the fault is not in the output, up to the fault.
    pub output: String,
    pub output_line: Option<usize>,
    pub expected: Option<String>,
    pub found: Option<String>,
    /// The tick of the fault, in a module that ticks.
    #[serde(skip)]
    pub tick: Option<f64>,
}

impl Trial {
    pub fn new(verdict: Verdict, message: Phrase) -> Trial {
        Trial {
            verdict,
            input: None,
            message,
            source_line: None,
            stack: Vec::new(),
            depth: 0,
            output: String::new(),
            output_line: None,
            expected: None,
            found: None,
            tick: None,
        }
    }

    fn at(self, moment: &Moment, mut stack: Vec<Call>) -> Trial {
        let depth = stack.len();
        stack.truncate(SHOWN_CALLS);
        Trial {
            source_line: stack.first().map(|call| call.line).filter(|line| *line > 0),
            stack,
            depth,
            tick: Some(moment.tick),
            ..self
        }
    }

    fn about(self, report: Option<Report>) -> Trial {
        let Some(Report { line, expected, found, .. }) = report else { return self };
        Trial { output_line: line, expected, found, ..self }
    }
}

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

    /// The trial of an output, with the line that printed its first wrong character.
    fn of_output(&self, case: &Case, run: &Execution, findings: [Finding; 2], runner: Runner) -> Trial {
        let [zh, Finding { verdict, message, report, .. }] = findings;
        let mut message = Phrase(zh.message, message);
        if report.as_ref().is_some_and(|report| report.reason == Reason::WrongCount) {
            let (count, printed) =
                (case.count().and_then(|count| count.try_into().ok()), String::from_utf8_lossy(&run.output));
            message = count
                .and_then(|count| hidden::narrow_type(&self.build.source, count, &printed))
                .unwrap_or(message);
            let mut output = |other: &Case| String::from_utf8(runner(&self.errand(other)).output).ok();
            if let Some(zh) = case.swaps_sides(Lang::Zh, &mut output) {
                message = Phrase(zh, case.swaps_sides(Lang::En, &mut output).unwrap_or_default());
            }
        }
        if let Some(cause) = hidden::cause(&self.build, &self.compiled.info, &run.watched)
            .filter(|_| verdict == Verdict::Wrong)
        {
            message = Phrase::of(|lang| lang.then(message.say(lang), cause.say(lang)));
        }
        let wrong =
            report.as_ref().and_then(|report| first_wrong_byte(&run.output, report, case.reference()));
        let trial = Trial::new(verdict, message).about(report);
        match wrong.map(|most_output| runner(&Errand { most_output, ..self.errand(case) }).last) {
            Some(moment) => trial.at(&moment, self.stack(&moment)),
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

    pub fn assess(&self, case: &Case, run: &Execution, runner: Runner) -> Trial {
        let output = String::from_utf8_lossy(&run.output);
        let both = |check: &dyn Fn(Lang) -> Option<Finding>| Some([check(Lang::Zh)?, check(Lang::En)?]);
        let is_risk = |incident: &&Incident| matches!(incident.kind(), Kind::Overrun | Kind::Overflow);
        let (risk, fatal) =
            (run.incidents.iter().find(is_risk), run.incidents.iter().find(|one| !is_risk(one)));
        let stack = self.stack(&run.last);
        let trial = match (fatal, explain::ending(case, run, &stack)) {
            (Some(fatal), _) if fatal.kind() == Kind::NoReturn => {
                match both(&|lang| case.check_beginning(&output, lang)) {
                    Some(findings) => self.of_output(case, run, findings, runner),
                    None => self.of_incident(Verdict::Risky, fatal),
                }
            }
            (Some(fatal), _) => self.of_incident(Verdict::Crashed, fatal),
            (_, Some((verdict, message))) => {
                let line = stack.first().map(|call| call.line);
                let mut warnings = self.build.diagnostics.iter().filter(|warning| warning.line == line);
                Trial::new(verdict, warnings.find_map(hidden::missing_address).unwrap_or(message))
                    .at(&run.last, stack)
            }
            _ => {
                self.of_output(case, run, [Lang::Zh, Lang::En].map(|lang| case.check(&output, lang)), runner)
            }
        };
        if trial.verdict.is_failure()
            && self.hangs_on_long(case, run)
            && matches!(run.ending, Ending::Exited(0))
        {
            let blameless = Trial::new(Verdict::Risky, explain::narrow_long());
            return risk.map_or(blameless, |risk| self.of_incident(Verdict::Risky, risk));
        }
        let Some(risk) = risk else { return trial };
        if !trial.verdict.is_failure() {
            return self.of_incident(Verdict::Risky, risk);
        }
        // An output that was wrong before the risk has a cause of its own; and a runaway overruns whatever it meets.
        let early = String::from_utf8_lossy(&run.output[..risk.moment.printed.min(run.output.len())]);
        if run.last.depth() > RUNAWAY_DEPTH
            || (trial.output_line.is_some() && case.check_beginning(&early, Lang::En).is_some())
        {
            return trial;
        }
        let blamed = self.of_incident(trial.verdict, risk);
        let sequel = match (trial.verdict, trial.output_line) {
            (_, Some(line)) => {
                phrase!("之后，输出的第 {line} 行就错了。", "After that, line {line} of the output is wrong.")
            }
            (Verdict::Crashed, _) => phrase!("之后，程序崩溃了。", "After that, the program crashes."),
            (Verdict::TooSlow, _) => {
                phrase!("之后，程序没能按时结束。", "After that, the program does not end in time.")
            }
            _ => phrase!("最后的输出也不对。", "The output is wrong too."),
        };
        let message = Phrase::of(|lang| lang.then(blamed.message.say(lang), sequel.say(lang)));
        Trial {
            message,
            output_line: trial.output_line,
            expected: trial.expected,
            found: trial.found,
            ..blamed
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
