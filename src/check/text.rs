//! One text, from its first line to its verdict: first the input that it was run on, then the answer.

use super::lines::Line;
use super::opening::Opening;
use super::replay::{OnLine, Replay};
use super::report::{Report, Verdict};
use super::setup::Setup;
use super::transcript::Transcript;
use crate::OptionError;

/// The outcome of a check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// The verdict and its grounds.
    pub report: Report,
    /// The learner's steps, where there is something to show.
    pub replay: Option<Replay>,
}

pub struct Text {
    pub setup: Setup,
    state: State,
}

enum State {
    /// A problem's input may be among the first lines, and decides what the rest is held to.
    Opening(Opening),
    Judging(Box<Judging>),
    Refused(OptionError),
}

struct Judging {
    transcript: Transcript,
    /// The input that the text is judged on.
    input: Option<Vec<usize>>,
    /// What to say where that is not the input typed in it.
    disagreement: Option<String>,
    /// The same text held to another board, and what to say if it is right there.
    alternative: Option<(Transcript, String)>,
}

impl Text {
    pub fn new(setup: Setup) -> Result<Text, OptionError> {
        let state = match setup.exercise.map_or(0, |exercise| exercise.input_len()) {
            0 => State::Judging(Box::new(Judging {
                transcript: setup.transcript(None)?,
                input: None,
                disagreement: None,
                alternative: None,
            })),
            len => State::Opening(Opening::new(len, setup.given.clone())),
        };
        Ok(Text { setup, state })
    }

    pub fn finish(mut self) -> Result<Checked, OptionError> {
        self.end_opening();
        match self.state {
            State::Judging(judging) => Ok(judging.finish(&self.setup)),
            State::Refused(error) => Err(error),
            State::Opening(_) => unreachable!("the opening has just been ended"),
        }
    }

    pub fn take(&mut self, line: Line) {
        match &mut self.state {
            State::Opening(opening) => {
                if !opening.take(line) {
                    self.end_opening();
                }
            }
            State::Judging(judging) => judging.take(line, &self.setup),
            State::Refused(_) => {}
        }
    }

    fn end_opening(&mut self) {
        let State::Opening(opening) = &self.state else { return };
        self.state = match self.setup.transcript(opening.input()) {
            Ok(transcript) => {
                let input = self.setup.given.clone().or(opening.input().map(Vec::from));
                let disagreement = opening.other_input().and_then(|typed| self.setup.disagreement(typed));
                let mut judging = Judging { transcript, input, disagreement, alternative: None };
                for OnLine { line, value } in &opening.lines {
                    let line = Line { number: *line, text: value };
                    if opening.is_typed(line.number) {
                        judging.transcript.take_typed(line);
                    } else {
                        judging.take(line, &self.setup);
                    }
                }
                State::Judging(Box::new(judging))
            }
            Err(error) => State::Refused(error),
        };
    }

    /// Whether no further line can change the verdict.
    pub fn is_decided(&self) -> bool {
        match &self.state {
            State::Opening(_) => false,
            State::Judging(judging) => {
                judging.alternative.as_ref().map_or(&judging.transcript, |(other, _)| other).is_decided()
            }
            State::Refused(_) => true,
        }
    }
}

impl Judging {
    fn take(&mut self, line: Line, setup: &Setup) {
        if !self.transcript.is_decided() {
            self.transcript.take(line);
            let alternative = self.transcript.alternative();
            self.alternative = alternative
                .and_then(|other| Some((setup.transcript_of(&other.options).ok()?, other.message)));
        }
        if let Some((other, _)) = &mut self.alternative {
            other.take(line);
        }
    }

    fn finish(self, setup: &Setup) -> Checked {
        // A program's line numbers are not its input.
        let disagreement = self.disagreement.filter(|_| self.transcript.is_output());
        let (mut report, replay) = self.transcript.finish();
        if let Some((other, message)) = self.alternative
            && let (Report { verdict: Verdict::Accepted | Verdict::Valid | Verdict::Format, .. }, _) =
                other.finish()
        {
            report = Report { message, notes: Vec::new(), ..report };
        }
        if let Some(message) = disagreement.filter(|_| report.verdict == Verdict::Wrong) {
            report = Report { message, notes: Vec::new(), ..report };
        }
        report.notes.extend(setup.other_method());
        if report.verdict == Verdict::Accepted {
            let n = match &replay {
                Some(Replay::Stones(replay)) => Some(vec![replay.n]),
                _ => None,
            };
            report.notes.extend(setup.inputs_to_try(self.input.or(n)));
        }
        Checked { report, replay }
    }
}
