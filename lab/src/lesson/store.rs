//! The state of the lesson that is open.

use super::listing::listing;
use super::run::Run;
use super::snapshot::LessonSnapshot;
use crate::build::Build;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::program::{Loaded, Program};
use crate::source::Source;
use crate::trace::instrument::{Compiled, Detail};
use qipan::problems::lessons::{self, Lesson, Switch, Tone};
use qipan::problems::on_one_line;
use serde::Deserialize;
use std::error::Error;
use tsify::Tsify;

type Fallible<T> = Result<T, Box<dyn Error>>;

const MODEL: &str = "model";

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LessonCommand {
    /// A lesson's problem, and the rest of a link.
    Open(String, Vec<(String, String)>),
    To(usize),
    By(isize),
    Input(String),
    /// Runs a mistake, or with none the model. The board stays, unless the mistake does not show on it.
    Switch(Option<String>),
    ByLine(bool),
}

/// One of a lesson's programs: its text, what clang was given for it, and what came of that.
struct Built<H: Host> {
    problem: String,
    name: String,
    text: String,
    program: Program,
    module: H::Module,
}

struct Open {
    lesson: &'static Lesson,
    switch: Option<&'static Switch>,
    run: Run,
    fault: Option<usize>,
}

pub struct Store<H: Host> {
    host: H,
    programs: Vec<Built<H>>,
    open: Option<Open>,
    step: usize,
    by_line: bool,
    trouble: Option<Phrase>,
    refused: Option<String>,
}

fn switch_named(lesson: &'static Lesson, name: &str) -> Result<&'static Switch, Phrase> {
    lesson.switches.iter().find(|switch| switch.name == name).ok_or_else(|| {
        let names = Vec::from_iter(lesson.switches.iter().map(|switch| switch.name));
        let (Phrase(zh, en), found) =
            (Phrase::of(|lang| lang.list(&names)), String::from_iter(name.chars().take(40)));
        phrase!(
            "mistake 应为 {zh} 之一，现在却是“{found}”。",
            "mistake: expected one of {en}, found \"{found}\"."
        )
    })
}

fn step_named(text: &str) -> Result<usize, Phrase> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let found = String::from_iter(text.chars().take(40));
    (is_number || text == "last").then(|| text.parse().unwrap_or(usize::MAX)).ok_or_else(|| {
        phrase!(
            "step 应为 0 或正整数，或者 last，现在却是“{found}”。",
            "step: expected a whole number from 0, or last, found \"{found}\"."
        )
    })
}

impl<H: Host> Store<H> {
    pub fn new(host: H) -> Store<H> {
        Store {
            host,
            programs: Vec::new(),
            open: None,
            step: 0,
            by_line: false,
            trouble: None,
            refused: None,
        }
    }

    /// `name` is a mistake's, or `model`.
    pub fn add(&mut self, [problem, name, text, compiled]: [String; 4], module: Vec<u8>) -> Fallible<()> {
        let build = Build::ready(Source::new(&text), Source::new(&compiled));
        let compiled = Compiled::new(module, build.settings.language.file(), &build.source, &|name| {
            build.restore_names(name)
        })?;
        let module = self.host.load(&compiled.instrumented(Detail::Logs, &build.source)?);
        self.programs.push(Built { problem, name, text, program: Program { build, compiled }, module });
        Ok(())
    }

    fn built(&self, lesson: &Lesson, switch: Option<&Switch>) -> &Built<H> {
        let name = switch.map_or(MODEL, |switch| switch.name);
        let found = self.programs.iter().find(|built| built.problem == lesson.problem && built.name == name);
        found.expect("a lesson's programs are added before it is opened")
    }

    fn loaded(&self, lesson: &Lesson, switch: Option<&Switch>) -> Loaded<'_, H> {
        let Built { program, module, .. } = self.built(lesson, switch);
        Loaded { program, host: &self.host, module }
    }

    /// Whether it could. If not, all stays as it was.
    async fn start(&mut self, lesson: &'static Lesson, switch: Option<&'static Switch>, input: &str) -> bool {
        let loaded = self.loaded(lesson, switch);
        match Run::new(&loaded, lesson, input).await {
            Ok(run) => {
                let fault = if switch.is_some() { run.first_fault(&loaded).await } else { None };
                (self.open, self.step) = (Some(Open { lesson, switch, run, fault }), 0);
                true
            }
            Err(why) => {
                self.trouble = Some(why);
                false
            }
        }
    }

    fn or_trouble<T>(&mut self, result: Option<Result<T, Phrase>>) -> Option<T> {
        result?.map_err(|why| self.trouble = Some(why)).ok()
    }

    async fn follow(&mut self, lesson: &'static Lesson, pairs: &[(String, String)]) {
        let value = |key: &str| pairs.iter().rfind(|(own, _)| own == key).map(|(_, value)| value.trim());
        let switch = self.or_trouble(value("mistake").map(|name| switch_named(lesson, name)));
        let usual = switch.map_or(lesson.sizes[lesson.usual], |switch| switch.input);
        self.by_line = value("lines") == Some("1");
        if self.start(lesson, switch, value("input").unwrap_or(usual)).await {
            self.step = self.or_trouble(value("step").map(step_named)).unwrap_or(0);
        } else {
            self.start(lesson, switch, usual).await;
        }
    }

    pub async fn send(&mut self, command: LessonCommand) -> Fallible<LessonSnapshot> {
        (self.trouble, self.refused) = (None, None);
        match (command, &self.open) {
            (LessonCommand::Open(problem, pairs), _) => {
                let lesson =
                    lessons::ALL.iter().find(|lesson| lesson.problem == problem).ok_or("no such lesson")?;
                self.follow(lesson, &pairs).await;
            }
            (_, None) => {}
            (LessonCommand::To(step), _) => self.step = step,
            (LessonCommand::By(steps), _) => self.step = self.step.saturating_add_signed(steps),
            (LessonCommand::Input(input), Some(open)) => {
                self.refused = (!self.start(open.lesson, open.switch, &input).await).then_some(input)
            }
            (LessonCommand::Switch(name), Some(open)) => {
                let switch =
                    name.map(|name| switch_named(open.lesson, &name)).transpose().map_err(|why| why.1)?;
                let (lesson, input) = (open.lesson, open.run.input.clone());
                let shows = self.start(lesson, switch, &input).await
                    && self
                        .open
                        .as_ref()
                        .is_some_and(|open| open.fault.is_some() && open.run.ending().0 == Tone::Bad);
                if let Some(own) = switch.filter(|_| !shows) {
                    self.trouble = None;
                    self.start(lesson, switch, own.input).await;
                }
            }
            (LessonCommand::ByLine(by_line), Some(open)) => {
                self.step =
                    if by_line == self.by_line { self.step } else { open.run.converted(self.step, by_line) };
                self.by_line = by_line;
            }
        }
        self.step = self.step.min(self.open.as_ref().ok_or("no lesson is open")?.run.last_step(self.by_line));
        Ok(self.snapshot().await.ok_or("the run has no such step")?)
    }

    async fn snapshot(&self) -> Option<LessonSnapshot> {
        let &Open { lesson, switch, ref run, fault } = self.open.as_ref()?;
        let mut seen = run.at(&self.loaded(lesson, switch), self.step, self.by_line).await?;
        if switch.is_some() && self.step == run.last_step(self.by_line) && seen.sentence.0 == Tone::Good {
            seen.sentence = (
                Tone::Plain,
                phrase!(
                    "这组输入的答案碰巧是对的，程序仍然有错。换一组试试。",
                    "On this input the answer happens to be right, but the program is still wrong. Try another."
                ),
            );
        }
        let (mut diagram, input, built) =
            (run.teller.draw(&seen.before, &seen.now), on_one_line(&run.input), self.built(lesson, switch));
        diagram.caption = seen.sentence.1;
        let sides = (diagram.rows.len(), diagram.cols.len());
        let distance = |size: &usize| {
            let drawn = (lesson.start)(lesson.sizes[*size])
                .map(|(_, teller)| teller.draw(&Default::default(), &Default::default()));
            drawn
                .map_or(usize::MAX, |drawn| (drawn.rows.len() * drawn.cols.len()).abs_diff(sides.0 * sides.1))
        };
        let pairs = [
            Some(("lesson", lesson.problem.into())),
            Some(("input", input.clone())),
            switch.map(|switch| ("mistake", switch.name.into())),
            self.by_line.then(|| ("lines", "1".into())),
            (self.step > 0).then(|| ("step", self.step.to_string())),
        ];
        let label =
            |call: &Vec<i64>| format!("dfs({})", Vec::from_iter(call.iter().map(i64::to_string)).join(","));
        let has_calls = built.program.info().functions.iter().any(|function| function.name == "dfs");
        Some(LessonSnapshot {
            problem: lesson.problem,
            pairs: pairs.into_iter().flatten().collect(),
            trouble: self.trouble.clone(),
            refused: self.refused.clone(),
            size: lesson
                .sizes
                .iter()
                .position(|size| *size == input)
                .or_else(|| (0..lesson.sizes.len()).min_by_key(distance))?,
            input,
            sides,
            mistake: switch.map(|switch| switch.name),
            fault: fault.map(|step| if self.by_line { run.converted(step, true) } else { step }),
            by_line: self.by_line,
            step: self.step,
            last: run.last_step(self.by_line),
            diagram,
            tone: seen.sentence.0,
            listing: listing(&built.text, &self.built(lesson, None).text),
            lines: seen.lines,
            stack: has_calls.then(|| seen.now.calls.iter().rev().map(label).collect()),
            queue: run.teller.queue(&seen.now),
            facts: run.teller.facts(&seen.now),
        })
    }
}
