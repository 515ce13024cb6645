//! From the state at a step, and at the one before it, to what the page shows.

use super::board::reading::Reading;
use super::overview::Overview;
use super::paused::Named;
use super::picture::{self, Seen};
use super::sentence;
use super::shown::{Step, StepPicture};
use super::state::{Drawn, State};
use super::variables::Variable;
use super::wish::{Focus, Key, Subject};
use crate::phrase::{Phrase, phrase};
use crate::trace::debug::DebugInfo;
use crate::trace::value::Value;
use qipan::figure::{Exhibit, Picture};
use qipan::scene::diagram::Diagram;

pub struct Presenter<'a> {
    pub info: &'a DebugInfo,
    pub run: &'a Overview,
    pub focus: &'a Focus,
    pub state: &'a State,
    /// The state that changes are marked from.
    pub before: Option<&'a State>,
}

impl Presenter<'_> {
    fn is_at_fault(&self) -> bool {
        self.run.fault == Some(self.state.pause.tick)
    }

    fn variable(&self, function: Option<usize>, named: &Named, before: Option<&Value>) -> Variable {
        Variable::new(
            named,
            before,
            self.run.survey.get(function, &named.name).map_or((0, 0), |array| array.used),
        )
    }

    /// The variables of a function, or the globals. A constant table is folded away, and so is the one in the picture.
    fn scope(&self, function: Option<usize>, now: &[Named], before: Option<&[Named]>) -> Vec<Variable> {
        let subject = self.run.subject(self.focus);
        let variable = |(index, named): (usize, &Named)| {
            // A name may stand twice, where one variable hides another.
            let namesakes = now[..index].iter().filter(|other| other.name == named.name).count();
            let old = before.map(|before| before.iter().filter(|old| old.name == named.name).nth(namesakes));
            let mut variable =
                self.variable(function, named, old.map(|old| old.map_or(&Value::Unset, |old| &old.value)));
            let is_constant =
                self.run.survey.get(function, &named.name).is_some_and(|array| array.is_constant());
            let is_drawn = subject == Subject::Array(Key { function, name: named.name.clone() });
            if (is_drawn || (is_constant && !variable.has_changed))
                && !self.focus.opened.contains(&named.name)
            {
                variable.folded = named.value.list().map(|_| named.value.brief().chars().take(200).collect());
            }
            variable
        };
        now.iter().enumerate().map(variable).collect()
    }

    fn seen(&self, state: &State) -> Seen {
        match &state.drawn {
            Drawn::Board(seen) => seen.clone(),
            _ => Seen::of_output(&*self.run.answer, self.run.output.before(state.pause.tick)),
        }
    }

    fn on_board(&self) -> Option<StepPicture> {
        let (now, before) = (self.seen(self.state), self.before.map(|before| self.seen(before)));
        if let Seen::Row(row) = now {
            let options = self.run.answer.figure()?.options();
            return Some(StepPicture::Row(Exhibit {
                options: ["problem", "input"]
                    .map(|name| (name.into(), options.get(name).unwrap_or_default().into()))
                    .into(),
                last_step: 0.0,
                sentence: Default::default(),
                is_fault: self.is_at_fault(),
                picture: Picture::Row(row),
                before: if let Some(Seen::Row(before)) = before { Some(Picture::Row(before)) } else { None },
            }));
        }
        let lines =
            self.run.output.before(self.state.pause.tick).iter().filter(|byte| **byte == b'\n').count();
        let walk = picture::running_case(&self.run.walks, lines, &now);
        let diagram = picture::diagram(walk, self.run.reading(self.focus).as_ref(), &now, before.as_ref());
        // At its cause, the picture has the move or the cell that is meant.
        let cause = self
            .run
            .result
            .diagram
            .as_ref()
            .filter(|cause| self.is_at_fault() && cause.route == diagram.route);
        Some(StepPicture::Board(Box::new(match cause {
            Some(Diagram { missed, stray, ring, .. }) => {
                Diagram { missed: missed.clone(), stray: *stray, ring: *ring, ..diagram }
            }
            None => diagram,
        })))
    }

    fn picture(&self) -> StepPicture {
        match (&self.state.drawn, self.run.subject(self.focus)) {
            (Drawn::Tree(tree), _) => StepPicture::Tree(tree.clone()),
            (Drawn::Array(named), Subject::Array(key)) => StepPicture::Array(named.as_ref().map(|named| {
                let old = self.before.and_then(State::array).map(|old| &*old.value);
                let mut variable = self.variable(key.function, named, old);
                self.run
                    .overrun
                    .iter()
                    .filter(|_| self.is_at_fault())
                    .any(|overrun| variable.take_overrun(&named.value, overrun));
                variable
            })),
            _ => self.on_board().unwrap_or(StepPicture::Array(None)),
        }
    }

    /// The guesses at the board, the arrays that the run has anywhere or the shown call has now, and the tree.
    fn subjects(&self, function: usize, locals: &[Named]) -> Vec<(Subject, Phrase)> {
        let (subject, placed) = (self.run.subject(self.focus), self.run.reading(self.focus));
        let board = |(index, reading): (usize, &Reading)| {
            let own = Subject::Board(index);
            (own.clone(), placed.as_ref().filter(|_| own == subject).unwrap_or(reading).title())
        };
        let boards = self.run.readings.iter().enumerate().map(board);
        let output = self.run.answer.figure().map(|_| {
            (Subject::Output, phrase!("输出（到第一处错误为止）", "The output, up to its first fault"))
        });
        let mut keys = Vec::from_iter(self.run.survey.arrays.iter().map(|array| array.key.clone()));
        let lists = locals.iter().filter(|named| named.value.list().is_some());
        let chosen =
            if let Some(Subject::Array(key)) = &self.focus.subject { Some(key.clone()) } else { None };
        for key in lists.map(|named| Key { function: Some(function), name: named.name.clone() }).chain(chosen)
        {
            keys.extend((!keys.contains(&key)).then_some(key));
        }
        let array = |key: Key| {
            let (name, owner) = (&key.name, key.function.and_then(|index| self.info.functions.get(index)));
            let title = match owner.map(|function| &function.name) {
                Some(function) => phrase!("{function} 里的 {name}", "{name}, in {function}"),
                None => phrase!("{name}", "{name}"),
            };
            (Subject::Array(key), title)
        };
        boards
            .chain(output)
            .chain(keys.into_iter().map(array))
            .chain([(Subject::Tree, phrase!("递归树", "Recursion tree"))])
            .collect()
    }

    /// `frame` is the depth of the call whose variables are wanted. `idle_line` was asked for, and never runs.
    pub fn step(&self, frame: Option<usize>, idle_line: Option<u32>) -> Option<Step> {
        let Presenter { run, state, before, .. } = *self;
        let (step, depth) = (state.pause.tick, state.pause.depth());
        let frame = frame.filter(|frame| *frame < depth).unwrap_or(depth - 1);
        let entered = |state: &State| state.entry(frame).map(|call| call.step);
        let same_call = before
            .filter(|before| entered(before) == entered(state))
            .and_then(|before| before.locals_at(frame));
        let own = state.locals_at(frame)?;
        let mut locals =
            self.scope(Some(own.function), &own.variables, same_call.map(|old| &old.variables[..]));
        let mut globals = self.scope(None, &state.globals, before.map(|before| &before.globals[..]));
        let picture = self.picture();
        let drawn = if let StepPicture::Array(variable) = &picture { variable.as_ref() } else { None };
        if let Some(overrun) = run
            .overrun
            .as_ref()
            .filter(|_| self.is_at_fault() && drawn.is_none_or(|drawn| drawn.beyond.is_none()))
        {
            let mut innermost_first =
                globals.iter_mut().zip(&state.globals).chain(locals.iter_mut().zip(&own.variables)).rev();
            innermost_first.any(|(variable, named)| variable.take_overrun(&named.value, overrun));
        }
        let sentence = match idle_line {
            Some(line) => sentence::never_runs(line),
            None if self.is_at_fault() => sentence::fault(&run.result, state),
            None if run.is_cut && step == run.last => sentence::cut(),
            None => sentence::changes(locals.iter().chain(&globals).chain(drawn))
                .then(&sentence::event(state, run.output.at(step))),
        };
        let since = before.map_or(step, |before| before.pause.tick);
        Some(Step {
            step,
            last: run.last,
            fault: run.fault,
            verdict: run.result.verdict,
            message: run.result.message.clone(),
            faulty_line: run.result.source_line,
            cause_lines: run.result.cause_lines.clone(),
            sentence,
            write: None,
            stack: state.stack.clone(),
            frame,
            locals,
            globals,
            output: run.output.lines(step, since),
            errors: run.errors.lines(step, since),
            output_is_cut: run.output.is_cut_at(step),
            subjects: self.subjects(own.function, &own.variables),
            subject: run.subject(self.focus),
            placing: run.reading(self.focus).map(|reading| reading.placing),
            picture,
        })
    }
}
