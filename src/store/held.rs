//! The options of a figure that a learner's output is held to.

use super::Store;
use crate::check::Replay;
use crate::knight::Board;
use crate::schema::{Declaration, Role};
use crate::{Options, Puzzle, say};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Held {
    pub options: Vec<(&'static str, String)>,
    /// How they differ from the usual task, where they do.
    pub custom: Option<String>,
}

/// Whether an option sets the task where no problem does. An output shows n itself, and its format is chosen
/// beside it.
pub fn sets_task(option: &Declaration) -> bool {
    matches!(option.role, Role::Rule | Role::Spelling) && !["n", "format"].contains(&option.name)
}

impl Store {
    /// A problem sets the task itself, and leaves only the method.
    pub fn held(&self, has_problem: bool) -> Held {
        let holds = |option: &Declaration| option.role == Role::Method || (!has_problem && sets_task(option));
        let mut options = self.attributes.given(|_| true);
        options.retain(|(name, _)| self.attributes.declaration(name).is_some_and(holds));
        Held { custom: self.describe(&options), options }
    }

    fn describe(&self, held: &[(&'static str, String)]) -> Option<String> {
        let lang = self.lang;
        let options = held.iter().fold(Options::default(), |options, (name, text)| options.with(name, text));
        let mut parts = Vec::new();
        let mut described: &[&str] = &[];
        if let (Puzzle::Knight, Ok(board)) = (self.puzzle, Board::new(&options)) {
            described = &["rows", "cols", "from", "to", "blocked", "hobble"];
            let usual = Board::new(&Options::default()).ok().map(|usual| usual.ordered(board.order()));
            if usual.as_ref() != Some(&board) {
                let (rows, cols, from, to) = (board.rows(), board.cols(), board.from(), board.to());
                parts.push(say!(
                    lang,
                    "{rows} 行 {cols} 列，从 {from} 到 {to}",
                    "{rows} × {cols}, from {from} to {to}"
                ));
                let blocked = board.blocked().count();
                parts.extend((blocked > 0).then(|| say!(lang, "{blocked} 个障碍", "{blocked} blocked")));
                parts.extend(board.hobble().then(|| say!(lang, "蹩马腿", "with the leg rule")));
            }
        }
        let is_usual = |name: &str, text: &str| {
            self.attributes
                .declaration(name)
                .and_then(|option| option.choices().first())
                .is_some_and(|first| first.name == text)
        };
        let others = held.iter().filter(|(name, text)| !described.contains(name) && !is_usual(name, text));
        parts.extend(others.map(|(name, text)| format!("{name} = {}", crate::options::excerpt(text))));
        (!parts.is_empty()).then(|| parts.join(lang.pick("，", ", ")))
    }

    pub(super) fn is_on_board_of(&self, replay: &Replay) -> bool {
        let own = Board::new(&self.attributes.options(|role| role == Role::Rule, self.lang));
        matches!((replay, own), (Replay::Knight(replay), Ok(own)) if replay.board == own)
    }
}
