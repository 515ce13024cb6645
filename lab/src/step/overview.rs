//! What is known of a whole run before any step of it is shown: its length, its output, its fault and its picture.

use super::board::reading::Reading;
use super::paused::Paused;
use super::picture::Seen;
use super::printed::Timeline;
use super::state::Source;
use super::survey::Survey;
use super::tree::Varying;
use super::wish::{Focus, Subject};
use crate::cause::study::{Study, has_board};
use crate::diagnose::assess::Assessment;
use crate::diagnose::incident::Overrun;
use crate::host::Host;
use crate::program::{Loaded, Program};
use crate::result::TestResult;
use crate::run::{Ending, Evidence, IncidentKind, Run};
use crate::trace::execution::{Breakpoint, Halt, Pause, RunRequest, SHOWN_BYTES};
use crate::trace::frames::varies_at;
use crate::trace::layout::FRAME_BYTES;
use crate::trace::memory::Memory;
use crate::trace::read_value::{MOST_CELLS, MOST_SIDE, Part};
use qipan::answer::Answer;
use qipan::problems::Walk;

/// The steps that are surveyed lie ever further apart, by this factor, up to the last that is quick to reach.
const SURVEY_SPREAD: f64 = 1.3;
const SURVEY_UNTIL: f64 = 2e6;
/// The cells that are shown before the end of a long array that is overrun.
const BEFORE_END: u32 = 20;

pub struct Overview {
    pub answer: Box<dyn Answer>,
    most_stack_bytes: u32,
    most_steps: i32,
    /// The last step, which is -1 where there is none.
    pub last: f64,
    /// Whether the program goes on beyond that.
    pub is_cut: bool,
    /// The judge's steps for each of these, on average.
    pub work: f64,
    pub result: TestResult,
    pub fault: Option<f64>,
    /// The overrun that is the fault, if one is.
    pub overrun: Option<Overrun>,
    pub output: Timeline,
    pub errors: Timeline,
    pub varying: Varying,
    pub survey: Survey,
    pub readings: Vec<Reading>,
    pub walks: Vec<Walk>,
    /// What the picture is of until the reader chooses.
    first_subject: Subject,
}

impl Overview {
    /// `judged` is the run that the verdict is on.
    pub async fn new<H: Host>(
        loaded: &Loaded<'_, H>,
        answer: Box<dyn Answer>,
        (judged, evidence): &(Run, Evidence),
        Study { readings, cause }: Study,
    ) -> Overview {
        let (program, build) = (loaded.program, &loaded.program.build);
        let mut request =
            RunRequest { timed_bytes: SHOWN_BYTES, ..program.request(answer.input(), answer.most_output()) };
        if judged.ending == Ending::OutOfSteps {
            request.most_steps = judged.steps;
        }
        let globals = request.watched.len();
        request.watched.extend((0..program.info().functions.len()).map(varies_at));
        let mut execution = loaded.finish(&request).await;
        // The browser's limit shifts from run to run, and a pause needs room too, so every run ends well before it.
        if execution.halt == Halt::TooDeep {
            request.most_stack_bytes =
                execution.last.frames.len() as u32 / FRAME_BYTES * 9 / 10 * FRAME_BYTES;
            execution = loaded.finish(&request).await;
        }
        let run = &program.describe(&request, &execution);
        // Stepping takes more time and room than judging, and so may reach a limit that the verdict's run did not.
        let is_cut =
            matches!(run.ending, Ending::OutOfSteps | Ending::TooDeep) && run.ending != judged.ending;
        let told = if run.ending == judged.ending { run } else { judged };
        let mut result = Assessment {
            build,
            answer: &*answer,
            run: told,
            evidence,
            runner: loaded,
            cause: cause.as_ref(),
        }
        .result()
        .await;
        result.tick.take_if(|tick| *tick < 0.0 && run.ending != judged.ending);
        // A fault that is of a line but of no moment, as an unset local's is, shows where that line first runs.
        if let Some(line) = result.source_line.filter(|_| result.stack.is_empty() && !result.has_cause) {
            let at_line = Breakpoint { line, ..Breakpoint::NEVER };
            let found = |pause: Pause, _: &Memory| {
                result.tick = Some(pause.tick);
                None
            };
            loaded.follow(&request, at_line, found).await;
        }
        let fault = result
            .tick
            .or((result.is_fault() && !is_cut).then_some(run.last.tick))
            .map(|tick| tick.clamp(0.0, run.last.tick.max(0.0)));
        let mut overruns = run.incidents.iter().filter(|one| {
            matches!(
                one.kind,
                IncidentKind::Overrun | IncidentKind::BadIndex | IncidentKind::BadRow | IncidentKind::PastEnd
            )
        });
        let mut overview = Overview {
            most_stack_bytes: request.most_stack_bytes,
            most_steps: request.most_steps,
            last: run.last.tick,
            is_cut,
            work: f64::from(run.steps) / run.last.tick.max(1.0),
            result,
            fault,
            overrun: overruns.find(|one| Some(one.place.tick) == fault).map(|one| Overrun::of(build, one)),
            output: Timeline::new(&execution.output),
            errors: Timeline::new(&execution.errors),
            varying: Varying(execution.watched[globals..].iter().map(|varies| *varies != 0).collect()),
            survey: Survey::default(),
            readings,
            walks: answer.walks(),
            first_subject: Subject::Tree,
            answer,
        };
        overview.survey = overview.look_through(loaded).await;
        overview.first_subject = overview.choose_subject(loaded).await;
        overview
    }

    pub fn request(&self, program: &Program) -> RunRequest<'_> {
        RunRequest {
            most_stack_bytes: self.most_stack_bytes,
            most_steps: self.most_steps,
            ..program.request(self.answer.input(), self.answer.most_output())
        }
    }

    async fn look_through<H: Host>(&self, loaded: &Loaded<'_, H>) -> Survey {
        let telling = [self.output.line_ends().next(), self.fault, Some(self.last - 1.0), Some(self.last)];
        let mut survey = Survey::default();
        loaded
            .follow(&self.request(loaded.program), Breakpoint::at(0.0), |pause, memory| {
                let paused = Paused::new(loaded.program, memory, pause.depth(), &[]);
                survey.look(&paused);
                let later = telling.into_iter().flatten().filter(|step| *step > pause.tick);
                let next = later.fold((pause.tick * SURVEY_SPREAD).ceil(), f64::min);
                (next * self.work.max(1.0) <= SURVEY_UNTIL).then_some(Breakpoint::at(next))
            })
            .await;
        survey
    }

    /// The best reading; but a run that fails does not open on an empty board.
    async fn choose_subject<H: Host>(&self, loaded: &Loaded<'_, H>) -> Subject {
        let good = || (0..self.readings.len()).filter(|index| self.readings[*index].is_good);
        let shown = |pause: Pause, memory: &Memory| {
            let paused = Paused::new(loaded.program, memory, pause.depth(), &[]);
            good().find(|index| {
                !Seen::new(&paused, &self.readings[*index], &*self.answer, &self.walks, |_| {
                    Part::corner(1, 1)
                })
                .is_empty()
            })
        };
        let reading = match self
            .fault
            .filter(|fault| fault * self.work.max(1.0) <= SURVEY_UNTIL && good().next().is_some())
        {
            Some(fault) => loaded.at(&self.request(loaded.program), fault, shown).await.flatten(),
            None => good().next(),
        };
        let output = self.answer.figure().map(|_| {
            Seen::of_output(&*self.answer, self.output.before(self.fault.unwrap_or(self.last + 1.0)))
        });
        match (reading, output) {
            (Some(index), _) => Subject::Board(index),
            (_, Some(output)) if !output.is_empty() => Subject::Output,
            _ => self.survey.best().cloned().map_or(Subject::Tree, Subject::Array),
        }
    }

    /// What the picture is of: the reader's choice, or else the best guess.
    pub fn subject(&self, focus: &Focus) -> Subject {
        focus.subject.clone().unwrap_or_else(|| self.first_subject.clone())
    }

    /// The reading that the picture is of, if any, as the reader has placed it.
    pub fn reading(&self, focus: &Focus) -> Option<Reading> {
        let Subject::Board(index) = self.subject(focus) else { return None };
        let reading = self.readings.get(index)?;
        Some(Reading { placing: focus.placing.unwrap_or(reading.placing), ..reading.clone() })
    }

    pub fn source<'a>(&'a self, focus: &Focus, subject: &'a Subject) -> Source<'a> {
        match (self.reading(focus), subject) {
            (Some(reading), _) => Source::Board(reading.into(), &*self.answer, &self.walks),
            (_, Subject::Output) if has_board(&*self.answer) => Source::Output,
            (_, Subject::Array(key)) => Source::Array(key),
            _ => Source::Tree,
        }
    }

    /// At the fault, a long array is read at the end that it is overrun at.
    pub fn overrun_corner(&self, step: f64) -> Option<(String, (u32, u32))> {
        let Overrun { name, index, size, has_rows } =
            self.overrun.as_ref().filter(|_| Some(step) == self.fault)?;
        let is_table = self.survey.arrays.iter().any(|array| array.key.name == *name && array.is_table);
        let first = size
            .filter(|size| *index > 0.0 && *size > if is_table { MOST_SIDE } else { MOST_CELLS })?
            - BEFORE_END;
        Some((name.clone(), if is_table && !has_rows { (0, first) } else { (first, 0) }))
    }
}
