//! Changes of options: by the host, by a link and by the reader.

use super::attributes::{Rules, declared};
use super::{FIRST, Store};
use crate::figure::{self, Outcome};
use crate::number::ungrouped;
use crate::schema::{self, Declaration, Kind, Role};
use crate::{Options, Puzzle};

impl Store {
    /// Sets or removes an attribute, and returns whether the figure must be made again.
    fn set(&mut self, option: &Declaration, text: Option<&str>) -> bool {
        let changed = self.attributes.set(option.name, text);
        if changed && option.role == Role::Rule {
            self.before_resize = None;
        }
        if changed && option.name == "autoplay" {
            // Once the figure has been seen, switching it off stops nothing.
            self.playing = (self.player().autoplay && !self.still) || (self.playing && self.shown.is_some());
        }
        changed && option.role.shapes_figure()
    }

    /// Sets the options that an action changes, and returns whether the figure must be made again.
    pub(super) fn set_all(&mut self, outcome: &Outcome) -> bool {
        let mut changed = false;
        for (name, text) in &outcome.changes {
            if let Some(option) = self.attributes.declaration(name) {
                changed |= self.set(option, Some(text.as_str()).filter(|text| !text.is_empty()));
                if option.role == Role::Game {
                    self.games.note_play();
                }
            }
        }
        changed
    }

    /// Brings out the game of the board, at the step where it was left.
    pub(super) fn follow_board(&mut self) {
        if self.games.follow(&mut self.attributes) && self.view() == "play" {
            self.step = self.games.step(&self.attributes);
        }
    }

    pub(super) fn take_attributes(&mut self, changes: &[(String, Option<String>)]) {
        let known =
            changes.iter().filter_map(|(name, text)| Some((self.attributes.declaration(name)?, text)));
        let (game, rest): (Vec<_>, Vec<_>) = known.partition(|(option, _)| option.role == Role::Game);
        let mut changed = false;
        for (option, text) in &rest {
            changed |= self.set(option, text.as_deref());
        }
        // The reader's game leaves with its board before the host's is written.
        let step = self.step.clone();
        self.follow_board();
        for (option, text) in &game {
            changed |= self.set(option, text.as_deref());
        }
        if game.iter().any(|(_, text)| text.is_some()) {
            self.games.disown();
            self.step = step;
        }
        if let Some((_, text)) = rest.iter().rfind(|(option, _)| option.name == "step") {
            self.want(text.as_deref().unwrap_or(FIRST));
            changed = true;
        }
        if changed {
            self.edited = None;
            self.read();
        }
    }

    pub(super) fn open(&mut self, link: &Options, revisit: bool) {
        self.games.claim(&self.attributes);
        self.games.shelve(&mut self.attributes);
        (self.replay, self.edited, self.tool, self.playing) = (None, None, None, false);
        for option in declared(self.puzzle).filter(|option| option.role != Role::Layout) {
            self.set(option, link.get(option.name));
        }
        let step = match self.games.meet_link(&mut self.attributes, revisit) {
            true => self.games.step(&self.attributes),
            false => link.get("step").unwrap_or(FIRST).into(),
        };
        self.want(&step);
        self.read();
    }

    pub(super) fn choose(&mut self, name: &str, text: Option<&str>) {
        let Some(option) = self.attributes.declaration(name) else { return };
        let digits = text.filter(|_| matches!(option.kind, Kind::Whole { .. })).map(ungrouped);
        let text = digits.as_deref().or(text);
        let meaning = |store: &Store| (store.attributes.rules(), store.attributes.field(option).value);
        let before = meaning(self);
        self.games.claim(&self.attributes);
        self.edited = Some(option.name);
        self.remark = None;
        if [schema::ROWS, schema::COLS].contains(option) {
            self.resize(option, text);
        } else {
            self.set(option, text);
        }
        self.follow_board();
        match option.role {
            Role::Playback | Role::Layout => return,
            Role::Common => self.want(text.unwrap_or(FIRST)),
            Role::View => {
                (self.replay, self.tool, self.playing) = (None, None, false);
                self.want_start();
            }
            // A step of one solution means nothing in another.
            Role::Rule | Role::Method if self.puzzle == Puzzle::Stones && meaning(self) != before => {
                self.want_start()
            }
            _ => {}
        }
        self.read();
    }

    /// Asks for the view's first step. A game goes on where it was left.
    fn want_start(&mut self) {
        let step = if self.view() == "play" { self.games.step(&self.attributes) } else { FIRST.into() };
        self.want(&step);
    }

    /// Sets a side, and fits the points to it. A slider or a number being typed passes through smaller boards,
    /// so the points come from the board before the first of them.
    fn resize(&mut self, side: &Declaration, text: Option<&str>) {
        let before = self.before_resize.take().or(match self.attributes.rules() {
            Some(Rules::Board(board)) => Some(board),
            _ => None,
        });
        self.set(side, text);
        if let (Some(board), Some([rows, cols])) = (&before, self.attributes.sides()) {
            self.set_all(&figure::fit_points(board, Some(rows), Some(cols)));
        }
        self.before_resize = before;
    }

    pub(super) fn promote_jump(&mut self, place: usize) {
        let mut order = self.attributes.order();
        match place {
            // The first goes round to the end.
            0 => order.rotate_left(1),
            place if place < order.len() => order.swap(place - 1, place),
            _ => return,
        }
        let digits: String = order.iter().map(|jump| jump.number().to_string()).collect();
        self.choose("order", Some(&digits));
    }
}
