//! The one owner of a figure's state. It takes a [`Command`], and gives a [`Snapshot`].
//!
//! A command never builds a table: [`Store::work`] does that, a slice at a time. Until the new figure is ready
//! the old one stays on the screen, and requests wait.

mod attributes;
mod command;
mod edit;
mod games;
mod held;
#[cfg(feature = "page")]
pub mod link;
mod navigate;
mod player;
mod shown;
pub mod snapshot;
#[cfg(test)]
mod tests;

pub use attributes::declared;
pub use command::{Command, Request};

use crate::check::Replay;
use crate::figure::{Exhibit, Figure, Tone, Verb};
use crate::knight::Board;
use crate::{Lang, OptionError, Options, Puzzle};
use attributes::Attributes;
use games::Games;
use player::Player;
use shown::Shown;
use snapshot::Moment;
use std::collections::VecDeque;
use std::rc::Rc;

const FIRST: &str = "0";
const LAST: &str = "last";

/// What has become of the options.
enum Reading {
    /// Nothing is kept of them until the figure is wanted.
    Unread,
    Refused(OptionError),
    /// Their figure's tables are not built yet.
    Building(Box<Figure>),
    /// Their figure is the one on the screen.
    Shown,
}

/// Something said of one moment, which goes with the next.
enum Remark {
    /// In place of the step's sentence.
    Notice(String, Tone),
    BadStep {
        typed: String,
        error: OptionError,
    },
}

#[cfg(feature = "page")]
pub enum LabPicture {
    /// One step of a learner's program.
    Step(Rc<Exhibit>),
    #[cfg(target_arch = "wasm32")]
    Diagram(Rc<crate::scene::diagram::Diagram>),
}

pub struct Store {
    puzzle: Puzzle,
    attributes: Attributes,
    lang: Lang,
    /// Whether the reader prefers reduced motion.
    still: bool,
    /// The step that is wanted: a number, `last`, or a host's text that is neither.
    step: String,
    games: Games,
    replay: Option<Replay>,
    /// It outranks a replay.
    #[cfg(feature = "page")]
    from_lab: Option<LabPicture>,
    /// The board before a run of changes to its size, so that points which fall off it can come back.
    before_resize: Option<Board>,
    /// The option that the reader changed last, whose error belongs at its field.
    edited: Option<&'static str>,
    /// What a tap sets while the board is being edited.
    tool: Option<Verb>,
    /// How many of the reader's moves have solved the row, or found a new route.
    wins: u32,
    playing: bool,
    started: bool,
    reading: Reading,
    shown: Option<Shown>,
    waiting: VecDeque<Request>,
    /// The share done of the work in hand.
    progress: Option<f64>,
    moment: Moment,
    remark: Option<Remark>,
    random: fn(&mut [u8]),
}

impl Store {
    /// A puzzle at its defaults. `random` fills bytes at random.
    pub fn new(puzzle: Puzzle, random: fn(&mut [u8])) -> Store {
        Store {
            puzzle,
            attributes: Attributes::new(puzzle),
            lang: Lang::default(),
            still: false,
            step: FIRST.into(),
            games: Games::default(),
            replay: None,
            #[cfg(feature = "page")]
            from_lab: None,
            before_resize: None,
            edited: None,
            tool: None,
            wins: 0,
            playing: false,
            started: false,
            reading: Reading::Unread,
            shown: None,
            waiting: VecDeque::new(),
            progress: None,
            moment: Moment::default(),
            remark: None,
            random,
        }
    }

    pub fn send(&mut self, command: Command) {
        match command {
            Command::Start => self.started = true,
            Command::Release => (self.shown, self.reading, self.progress) = (None, Reading::Unread, None),
            Command::Attributes(changes) => self.take_attributes(&changes),
            Command::Surroundings { locale, still } => {
                self.still = still;
                let lang = Lang::of_locale(&locale);
                if lang != self.lang {
                    self.lang = lang;
                    self.read();
                }
            }
            #[cfg(feature = "page")]
            Command::Open { options, revisit } => self.open(&options.into(), revisit),
            Command::Choose { option, value } => self.choose(&option, value.as_deref()),
            Command::PromoteJump(place) => self.promote_jump(place),
            Command::ChooseTool(tool) => (self.tool, self.remark) = (tool, None),
            Command::Play if self.playing => {}
            Command::Play => {
                self.playing = true;
                self.send(Command::Ask(if self.shown.is_some() { Request::Resume } else { Request::Rewind }));
            }
            Command::Pause => self.playing = false,
            #[cfg(feature = "page")]
            Command::EndReplay => self.replay(None),
            // With no figure to ask, a script may still name the step that it will open at.
            Command::Ask(Request::SetStep(step))
                if self.shown.is_none() || matches!(self.reading, Reading::Refused(_)) =>
            {
                self.started = true;
                self.want(&step);
            }
            Command::Ask(request) => {
                self.started = true;
                self.playing &= !request.interrupts();
                self.waiting.push_back(request);
            }
        }
    }

    /// Shows a learner's own steps, at the last; with none, the view again.
    pub fn replay(&mut self, replay: Option<Replay>) {
        let has_changed = replay.is_some() || self.replay.is_some();
        self.replay = replay;
        if has_changed && !self.is_exhibiting() {
            self.start_over();
        }
    }

    /// Shows a picture of the lab's; with none, what was there.
    #[cfg(feature = "page")]
    pub fn exhibit(&mut self, picture: Option<LabPicture>) {
        self.from_lab = picture;
        self.start_over();
    }

    fn has_moving_piece(&self) -> bool {
        #[cfg(all(target_arch = "wasm32", feature = "page"))]
        return matches!(&self.from_lab, Some(LabPicture::Diagram(diagram)) if diagram.came_from.is_some());
        #[cfg(not(all(target_arch = "wasm32", feature = "page")))]
        false
    }

    fn is_exhibiting(&self) -> bool {
        #[cfg(feature = "page")]
        return self.from_lab.is_some();
        #[cfg(not(feature = "page"))]
        false
    }

    fn start_over(&mut self) {
        self.want(if self.replay.is_some() { LAST } else { FIRST });
        self.playing = false;
        self.read();
    }

    /// Does about a millisecond of what the commands have left to do, and returns whether there is more.
    pub fn work(&mut self) -> bool {
        self.progress = if self.started { self.do_slice() } else { None };
        self.progress.is_some()
    }

    /// The share done of the table that is in the way, if any is.
    fn do_slice(&mut self) -> Option<f64> {
        loop {
            let share = match (&self.reading, &self.shown, self.waiting.front()) {
                (Reading::Building(figure), ..) => figure.prepare(),
                (Reading::Shown, Some(shown), Some(Request::Act { verb: Verb::Hint, .. })) => {
                    shown.live.prepare_hints()
                }
                _ => 1.0,
            };
            if share < 1.0 {
                return Some(share);
            }
            match self.reading {
                Reading::Unread => self.read(),
                Reading::Building(_) => self.show(),
                Reading::Shown | Reading::Refused(_) => {
                    let request = self.waiting.pop_front()?;
                    self.answer(request);
                }
            }
        }
    }

    /// Asks for a step, in place of any request that is waiting.
    fn want(&mut self, step: &str) {
        self.step = step.into();
        self.waiting.clear();
    }

    /// Reads the options again, keeping the tables that still hold.
    fn read(&mut self) {
        self.reading =
            self.figure().map_or_else(Reading::Refused, |figure| Reading::Building(Box::new(figure)));
        self.progress = None;
        self.begin_moment(0, false);
    }

    fn figure(&self) -> Result<Figure, OptionError> {
        #[cfg(feature = "page")]
        if let Some(picture) = &self.from_lab {
            let on = |options: Options| Figure::new(self.puzzle, &options.with("lang", self.lang.code()));
            return Ok(match picture {
                LabPicture::Step(step) => on(step.options.clone().into())?.exhibiting(step.clone()),
                #[cfg(target_arch = "wasm32")]
                LabPicture::Diagram(diagram) => on(Options::default())?.showing(diagram.clone()),
            });
        }
        let options = match self.replay {
            // A replay brings its own row or board, whatever the options say.
            Some(ref replay) if self.puzzle == Puzzle::Stones || !self.is_on_board_of(replay) => {
                Options::from([("lang", self.lang.code())])
            }
            _ => self.attributes.options(|role| role.shapes_figure(), self.lang),
        };
        let previous = match &self.reading {
            Reading::Building(figure) => Some(&**figure),
            _ => self.shown.as_ref().map(Shown::figure),
        };
        let figure = Figure::after(previous, self.puzzle, &options)?;
        Ok(match &self.replay {
            #[cfg(feature = "page")]
            Some(replay) => figure.replaying(replay.clone()),
            _ => figure,
        })
    }

    /// Puts the figure that has been built on the screen, at the step wanted.
    fn show(&mut self) {
        let Reading::Building(figure) = std::mem::replace(&mut self.reading, Reading::Shown) else { return };
        let wanted = figure.read_step(&self.step, true);
        let mut shown = Shown::new(*figure, self.shown.take());
        shown.seek(wanted.clone().unwrap_or_default());
        match wanted {
            // `last` goes on meaning the last as the options change.
            Ok(_) if self.step.trim() == LAST => {}
            Ok(step) => self.step = step.to_string(),
            Err(error) => shown.step_error = Some(error),
        }
        self.shown = Some(shown);
        self.arrive(usize::from(self.has_moving_piece() && !self.still), false);
    }

    /// Notes that the screen shows another step, which an animation of `beats` leads to.
    fn arrive(&mut self, beats: usize, backward: bool) {
        if let Some(shown) = self.shown.as_ref().filter(|_| self.view() == "play") {
            self.games.leave_at(shown.step.to_string());
        }
        self.begin_moment(beats, backward);
    }

    fn begin_moment(&mut self, beats: usize, backward: bool) {
        self.moment = Moment { serial: self.moment.serial.wrapping_add(1), beats, backward };
        self.remark = None;
    }

    /// The view's name, or `replay`.
    fn view(&self) -> &'static str {
        if self.replay.is_some() || self.is_exhibiting() { "replay" } else { self.attributes.view() }
    }

    fn player(&self) -> Player {
        Player::read(&self.attributes, self.lang)
    }

    /// The figure on the screen, for painting and for the panels.
    pub fn shown(&mut self) -> Option<&mut Shown> {
        self.shown.as_mut()
    }

    /// The point of a picture of the lab's that is at a place. A row's cells are columns of row 0.
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    pub fn point_at(&self, at: crate::scene::Xy) -> Option<crate::knight::Point> {
        let stage = self.shown.as_ref()?.live.stage();
        match self.from_lab.as_ref()? {
            LabPicture::Step(_) => Some(crate::knight::Point::new(0, stage.cell_at(at)? as i32)),
            LabPicture::Diagram(diagram) => diagram.point_at(&stage, at),
        }
    }

    /// Another figure of what is on the screen, which shares its tables.
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    pub fn copy_figure(&self) -> Option<Result<Figure, OptionError>> {
        let original = self.shown.as_ref()?.figure();
        if self.from_lab.is_some() {
            return Some(self.figure());
        }
        let figure = Figure::after(Some(original), self.puzzle, original.options());
        Some(figure.map(|figure| self.replay.clone().into_iter().fold(figure, Figure::replaying)))
    }
}
