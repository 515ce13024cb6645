//! A puzzle in one of its views: at any step, a picture and the words that go with it.
//!
//! ```
//! use qipan::{Options, Puzzle, figure::Figure};
//!
//! let figure = Figure::new(Puzzle::Knight, &Options::from([("view", "search"), ("step", "3")]))?;
//! assert_eq!(figure.steps(), 768u32.into());
//! assert_eq!(figure.caption(&3u8.into()).text, "0,0->2,1->4,2->3,4");
//! assert!(figure.svg()?.starts_with("<svg"));
//! # Ok::<(), qipan::OptionError>(())
//! ```

mod answer;
mod caption;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod diagram;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod drawing;
mod exhibit;
mod knight;
mod live;
mod sheet;
mod still;
mod stones;
mod view;

pub use answer::MAX_TEXT_BYTES;
pub use caption::{Caption, Fact, Item, Node, Progress, Tone};
pub use exhibit::{Exhibit, Picture};
pub use live::Live;
pub use sheet::MAX_SHEET_STEPS;
pub use still::MAX_SVG_MEGABYTES;
pub use view::{Action, Outcome, Verb};

pub(crate) use knight::edit::fit_points;

use crate::check::Replay;
use crate::exercise::{Answer, Exercise};
use crate::knight::{Knight, Solver};
use crate::number::{parse_whole, short};
use crate::scene::Theme;
use crate::stones::{Hints, Stones};
use crate::{BigUint, OptionError, Options, Puzzle, say, schema};
use std::rc::Rc;
use view::View;

/// A puzzle with its options read.
#[derive(Clone, Debug)]
pub enum Problem {
    /// The stones, and hints for their size of row.
    Stones(Stones, Rc<Hints>),
    /// The knight.
    Knight(Knight),
}

/// A puzzle in the view that its options ask for.
pub struct Figure {
    problem: Problem,
    options: Options,
    theme: Theme,
    /// Whether the problem asks for the number of routes, and not for the routes.
    counts: bool,
    /// Whether the view is a learner's own steps.
    replays: bool,
    view: Box<dyn View>,
}

impl Figure {
    /// Reads the options. Nothing is computed until it is asked for.
    pub fn new(puzzle: Puzzle, options: &Options) -> Result<Figure, OptionError> {
        Figure::after(None, puzzle, options)
    }

    /// The same, keeping whatever `previous` has computed that still holds.
    pub fn after(
        previous: Option<&Figure>,
        puzzle: Puzzle,
        options: &Options,
    ) -> Result<Figure, OptionError> {
        let mut problem = match puzzle {
            Puzzle::Stones => {
                let stones = Stones::new(options)?;
                let hints = Rc::new(Hints::new(stones.solution.n()));
                Problem::Stones(stones, hints)
            }
            Puzzle::Knight => Problem::Knight(Knight::new(options)?),
        };
        match (&mut problem, previous.map(Figure::problem)) {
            (Problem::Stones(_, hints), Some(Problem::Stones(_, old))) if hints.n() == old.n() => {
                *hints = old.clone()
            }
            (Problem::Knight(new), Some(Problem::Knight(old))) if new.board() == old.board() => {
                new.solver = old.solver.clone()
            }
            _ => {}
        }
        let theme =
            options.choice_or_first("theme", &schema::named(schema::THEMES, [Theme::Light, Theme::Dark]))?;
        let counts =
            Exercise::named(puzzle, options)?.is_some_and(|exercise| exercise.answer == Answer::Count);
        Ok(Figure {
            view: view_of(&problem),
            problem,
            options: options.clone(),
            theme,
            counts,
            replays: false,
        })
    }

    /// This figure, showing a learner's own steps in place of its view.
    pub fn replaying(self, replay: Replay) -> Figure {
        let view: Box<dyn View> = match replay {
            Replay::Stones(replay) => Box::new(stones::Replay(replay)),
            // A count has no steps of its own, so the table that gives it stands in.
            Replay::Knight(replay) if replay.routes.is_empty() && replay.fault.is_none() => {
                Box::new(knight::Count { solver: Rc::new(Solver::new(replay.board)), at: None })
            }
            Replay::Knight(replay) => Box::new(knight::Replay(Rc::new(replay))),
        };
        Figure { view, replays: true, ..self }
    }

    /// The puzzle.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The options as they were given.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The colours that the options ask for.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Does about a millisecond of the work that the view needs, and returns the share done.
    /// Calling it is optional: any other method finishes the work itself.
    pub fn prepare(&self) -> f64 {
        self.view.prepare()
    }

    /// The last step.
    pub fn steps(&self) -> BigUint {
        self.view.steps()
    }

    /// The step that `text` names: a number up to [`steps`](Self::steps), or `last`.
    /// With `clamp`, any whole number is taken to the nearest step.
    pub fn read_step(&self, text: &str, clamp: bool) -> Result<BigUint, OptionError> {
        let (steps, lang) = (self.steps(), self.options.lang());
        match (text.trim(), parse_whole(text)) {
            ("last", _) => Ok(steps),
            (_, Some(step)) if clamp || step <= steps => Ok(step.min(steps)),
            (text, _) if clamp && text.strip_prefix('-').and_then(parse_whole).is_some() => Ok(BigUint::ZERO),
            _ => {
                let steps = short(&steps);
                let expected = say!(
                    lang,
                    " 0 到 {steps} 之间的整数或 last",
                    "a whole number from 0 to {steps}, or last"
                );
                Err(OptionError::expected(lang, "step", &expected, text))
            }
        }
    }

    /// The step in the options, where one is given.
    pub fn step(&self) -> Result<Option<BigUint>, OptionError> {
        self.options.get("step").map(|text| self.read_step(text, false)).transpose()
    }

    /// The words of a step, or of the last where `step` is past it.
    pub fn caption(&self, step: &BigUint) -> Caption {
        self.view.position(step.min(&self.steps())).caption(self.options.lang())
    }

    /// Up to `count` entries of the view's list, from entry `first`.
    pub fn items(&self, first: &BigUint, count: usize) -> Vec<Item> {
        self.view.items(first, count)
    }

    /// The same, but for the list of all routes, which is given as it is printed.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn printed_items(&self, first: &BigUint, count: usize) -> Vec<Item> {
        match &self.problem {
            Problem::Knight(puzzle) if puzzle.view == crate::knight::View::Routes && !self.replays => {
                knight::items(&puzzle.solver, first, count, Some(&puzzle.spelling))
            }
            _ => self.items(first, count),
        }
    }

    /// The step that shows an entry of the view's list.
    pub fn step_of_item(&self, item: &BigUint) -> Option<BigUint> {
        self.view.step_of_item(item)
    }

    /// The changes of options that fit the knight's points to a board of another size.
    pub fn resize(&self, rows: Option<i32>, cols: Option<i32>) -> Outcome {
        match &self.problem {
            Problem::Knight(knight) => fit_points(knight.board(), rows, cols),
            Problem::Stones(..) => Outcome::default(),
        }
    }
}

fn view_of(problem: &Problem) -> Box<dyn View> {
    use crate::knight::View::{Count, Play, Routes, Search};
    match problem.clone() {
        Problem::Stones(Stones { solution, spelling, view, moves }, hints) => match view {
            crate::stones::View::Watch => Box::new(stones::Watch { solution, spelling }),
            crate::stones::View::Play => Box::new(stones::Play { hints, moves, spelling }),
        },
        Problem::Knight(Knight { solver, view, at, path, found, .. }) => match view {
            Routes => Box::new(knight::Routes(solver)),
            Search => Box::new(knight::Searching(solver)),
            Count => Box::new(knight::Count { solver, at }),
            Play => Box::new(knight::Play { solver, path, found }),
        },
    }
}
