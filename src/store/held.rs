//! The options of a figure that a learner's output is held to.

use super::Store;
use crate::check::Replay;
use crate::knight::Board;
use crate::options::excerpt;
use crate::schema::{Declaration, Role};
use crate::stones::Method;
use crate::{Lang, Options, say};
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

    /// How `held` differs from the usual task.
    fn describe(&self, held: &[(&'static str, String)]) -> Option<String> {
        let (lang, options) = (self.lang, Options::of(held));
        let mut parts = Board::new(&options).map_or(Vec::new(), |board| describe_board(&board, lang));
        for (name, text) in held {
            let text = excerpt(text);
            parts.extend(match *name {
                "method" => match options.choice(name, &Method::NAMED) {
                    Ok(Some(Method::Textbook)) => None,
                    method => {
                        let title = method.ok().flatten().map_or(text.as_str(), |method| method.title(lang));
                        Some(say!(lang, "解法是“{title}”", "the method \"{title}\""))
                    }
                },
                "order" => Some(say!(lang, "方向顺序 {text}", "directions in the order {text}")),
                "limit" => Some(say!(lang, "只列出前 {text} 条路线", "only the first {text} of the routes")),
                "line" => Some(say!(lang, "每行写成“{text}”", "lines written \"{text}\"")),
                "point" => Some(say!(lang, "点写成“{text}”", "points written \"{text}\"")),
                "arrow" => Some(say!(lang, "箭头写成“{text}”", "arrows written \"{text}\"")),
                "symbols" => Some(say!(lang, "棋子和空位写成“{text}”", "cells written \"{text}\"")),
                _ => None,
            });
        }
        (!parts.is_empty()).then(|| parts.join(lang.pick("，", ", ")))
    }

    pub(super) fn is_on_board_of(&self, replay: &Replay) -> bool {
        let own = Board::new(&self.attributes.options(|role| role == Role::Rule, self.lang));
        matches!((replay, own), (Replay::Knight(replay), Ok(own)) if replay.board == own)
    }
}

/// What sets a board apart from the usual one, its order of jumps aside.
fn describe_board(board: &Board, lang: Lang) -> Vec<String> {
    if Board::new(&Options::default()).is_ok_and(|usual| usual.ordered(board.order()) == *board) {
        return Vec::new();
    }
    let (rows, cols, from, to) = (board.rows(), board.cols(), board.from(), board.to());
    let blocked = board.blocked().count();
    let mut parts = vec![say!(
        lang,
        "{rows} 行 {cols} 列，从 {from:#} 到 {to:#}",
        "{rows} × {cols}, from {from:#} to {to:#}"
    )];
    parts.extend((blocked > 0).then(|| say!(lang, "{blocked} 个障碍", "{blocked} blocked")));
    parts.extend(board.hobble().then(|| say!(lang, "蹩马腿", "with the leg rule")));
    parts
}
