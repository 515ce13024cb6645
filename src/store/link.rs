//! Sorts the keys of a link to the page.

use super::declared;
use crate::options::excerpt;
use crate::schema::{Role, page};
use crate::{Lang, Options, Puzzle, say};
use serde::Serialize;

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Link {
    /// The page's own keys, each in its plain spelling.
    pub page: Vec<(&'static str, &'static str)>,
    /// The figure's options, for [`Command::Open`](super::Command::Open).
    pub options: Vec<(String, String)>,
    /// What the link wants round the board, in place of what the page would put there.
    pub layout: Vec<(String, String)>,
    /// What was wrong with it, in Chinese and in English.
    pub complaints: Vec<(String, String)>,
}

impl Link {
    pub fn read(pairs: Vec<(String, String)>) -> Link {
        let mut link = Link::default();
        let given = Options::from(pairs.clone());
        for key in &page::ALL {
            let Some(text) = given.get(key.name) else { continue };
            let read = |lang: Lang| key.read_choice(text, lang);
            match (read(Lang::Zh), read(Lang::En)) {
                (Err(zh), Err(en)) => link.complaints.push((zh.message, en.message)),
                (value, _) => link.page.extend(value.map(|value| (key.name, value))),
            }
        }
        let puzzle = if link.page.contains(&("puzzle", "knight")) { Puzzle::Knight } else { Puzzle::Stones };
        let mut unknown = None;
        for (name, text) in pairs.into_iter().filter(|(name, _)| page::ALL.iter().all(|key| key.name != name))
        {
            match declared(puzzle).find(|option| option.name == name) {
                Some(option) if option.role == Role::Layout => link.layout.push((name, text)),
                Some(_) => link.options.push((name, text)),
                None => unknown = unknown.or(Some(excerpt(&name))),
            }
        }
        link.complaints.extend(unknown.map(|name| (ignored(&name, Lang::Zh), ignored(&name, Lang::En))));
        link
    }
}

fn ignored(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "链接里的“{name}”不是这道题的选项，已经忽略。",
        "The link has \"{name}\", which is not an option of this puzzle. It was ignored."
    )
}
