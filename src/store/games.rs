//! A game for each row or board. The one in play is in the attributes `moves`, `found` and `at`.

use super::attributes::{Attributes, Rules};
use super::{FIRST, LAST};
use crate::schema::Role;

/// A line of moves that a restart, or a link, took the place of.
struct Abandoned {
    moves: String,
    step: String,
}

/// What is kept of a game beside its attributes.
#[derive(Default)]
struct History {
    /// The step that it was left at; none for its last.
    step: Option<String>,
    abandoned: Vec<Abandoned>,
    /// Whether the reader has changed it since a link or the host gave it.
    played: bool,
}

struct Shelved {
    rules: Rules,
    attributes: Vec<(&'static str, String)>,
    history: History,
}

#[derive(Default)]
pub struct Games {
    /// The rules that the reader's game belongs to. A game that the host wrote has none, and stays as written
    /// when the host changes the rules too.
    rules: Option<Rules>,
    history: History,
    shelf: Vec<Shelved>,
}

fn in_play(attributes: &Attributes) -> Vec<(&'static str, String)> {
    attributes.given(|role| role == Role::Game)
}

fn clear(attributes: &mut Attributes) {
    for (name, _) in in_play(attributes) {
        attributes.set(name, None);
    }
}

impl Games {
    /// The step that the game in play was left at.
    pub fn step(&self, attributes: &Attributes) -> String {
        let unvisited = if attributes.get("moves").is_some() { LAST } else { FIRST };
        self.history.step.as_deref().unwrap_or(unvisited).into()
    }

    pub fn note_play(&mut self) {
        self.history.played = true;
    }

    pub fn leave_at(&mut self, step: String) {
        self.history.step = Some(step);
    }

    /// Makes the game in play the reader's, so that it stays with its board.
    pub fn claim(&mut self, attributes: &Attributes) {
        if self.rules.is_none() {
            self.rules = attributes.rules();
        }
    }

    /// Makes it the host's.
    pub fn disown(&mut self) {
        (self.rules, self.history) = (None, History::default());
    }

    /// Brings out the game of the rules in `attributes`, and returns whether that is another game.
    pub fn follow(&mut self, attributes: &mut Attributes) -> bool {
        let Some(rules) = attributes.rules() else { return false };
        let stays = match &self.rules {
            Some(own) => *own == rules,
            None => !in_play(attributes).is_empty(),
        };
        if stays {
            return false;
        }
        let had_own = self.rules.is_some();
        self.shelve(attributes);
        let Some(game) = self.take(&rules) else { return had_own };
        self.resume(game, attributes);
        self.rules = Some(rules);
        true
    }

    /// Takes the game in play out of `attributes`, and keeps it if there is anything to keep.
    pub fn shelve(&mut self, attributes: &mut Attributes) {
        let (played, history) = (in_play(attributes), std::mem::take(&mut self.history));
        clear(attributes);
        if let Some(rules) = self.rules.take() {
            self.take(&rules);
            if !played.is_empty() || !history.abandoned.is_empty() {
                self.shelf.push(Shelved { rules, attributes: played, history });
            }
        }
    }

    /// Settles between the game that a link has put in `attributes` and the one kept for its board, and returns
    /// whether the link's step gives way to the game's.
    pub fn meet_link(&mut self, attributes: &mut Attributes, revisit: bool) -> bool {
        self.rules = attributes.rules();
        if revisit && self.rules.is_none() {
            // The entry was written while a size was being typed, with the game of the board before.
            clear(attributes);
        }
        let Some(kept) = self.rules.clone().and_then(|rules| self.take(&rules)) else { return false };
        let shows_game = attributes.view() == "play";
        // What the reader has played is newer than any entry of the browser's history.
        if revisit && kept.history.played {
            self.resume(kept, attributes);
            return shows_game;
        }
        self.history = kept.history;
        self.history.played &= !shows_game && in_play(attributes).is_empty();
        for (name, text) in kept.attributes {
            match attributes.get(name) {
                // A link to another view says nothing against what it leaves out.
                None if !shows_game => {
                    attributes.set(name, Some(&text));
                }
                given if name == "moves" && given != Some(&text) => self.abandon(Some(text)),
                _ => {}
            }
        }
        false
    }

    fn take(&mut self, rules: &Rules) -> Option<Shelved> {
        let place = self.shelf.iter().position(|game| game.rules == *rules)?;
        Some(self.shelf.swap_remove(place))
    }

    fn resume(&mut self, game: Shelved, attributes: &mut Attributes) {
        clear(attributes);
        for (name, text) in &game.attributes {
            attributes.set(name, Some(text));
        }
        self.history = game.history;
    }

    fn abandon(&mut self, moves: Option<String>) {
        let step = self.history.step.take().unwrap_or(LAST.into());
        self.history.abandoned.extend(moves.map(|moves| Abandoned { moves, step }));
    }

    /// Clears the moves, and keeps them for [`undo_restart`](Self::undo_restart).
    pub fn restart(&mut self, attributes: &mut Attributes) {
        self.abandon(attributes.get("moves").map(String::from));
        attributes.set("moves", None);
        self.note_play();
    }

    pub fn can_undo_restart(&self) -> bool {
        !self.history.abandoned.is_empty()
    }

    pub fn undo_restart(&mut self, attributes: &mut Attributes) {
        if let Some(Abandoned { moves, step }) = self.history.abandoned.pop() {
            attributes.set("moves", Some(&moves));
            self.leave_at(step);
        }
    }
}
