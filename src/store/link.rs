//! Sorts the keys of a link to the page.

use super::declared;
use super::held::sets_task;
use crate::check::Checker;
use crate::exercise::{self, Exercise};
use crate::options::excerpt;
use crate::schema::{Role, page};
use crate::{Lang, OptionError, Options, Puzzle, problems, say};
use serde::Serialize;

#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Link {
    /// The page's own keys, each in its plain spelling.
    pub page: Vec<(&'static str, &'static str)>,
    /// The figure's options, for [`Command::Open`](super::Command::Open).
    pub options: Vec<(String, String)>,
    /// What the link wants round the board, in place of what the page would put there.
    pub layout: Vec<(String, String)>,
    /// The problem to check against, which outranks one that is remembered.
    pub problem: Option<&'static str>,
    /// Its input; empty where the link gives none.
    pub input: String,
    pub seed: usize,
    pub edition: usize,
    /// How to read a file.
    pub encoding: Option<String>,
    /// Whether the options set a task of their own, which outranks a remembered problem too.
    pub sets_task: bool,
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
        [link.seed, link.edition] = [page::SEED, page::EDITION].map(|key| {
            let [zh, en] =
                [Lang::Zh, Lang::En].map(|lang| key.read_whole(&given.clone().with("lang", lang.code())));
            link.complaints.extend(zh.err().zip(en.clone().err()).map(|(zh, en)| (zh.message, en.message)));
            en.unwrap_or(key.bounds().default)
        });
        if given.get("puzzle").is_none() && matches!(Exercise::named(Puzzle::Knight, &given), Ok(Some(_))) {
            link.page.push(("puzzle", Puzzle::Knight.name()));
        }
        let puzzle = if link.page.contains(&("puzzle", "knight")) { Puzzle::Knight } else { Puzzle::Stones };
        let (mut unknown, mut task) = (None, Vec::new());
        for (name, text) in pairs.into_iter().filter(|(name, _)| page::ALL.iter().all(|key| key.name != name))
        {
            match declared(puzzle).find(|option| option.name == name) {
                Some(option) if option.role == Role::Layout => link.layout.push((name, text)),
                Some(option) => {
                    link.sets_task |= sets_task(option) || option.name == "format";
                    if matches!(option.role, Role::Rule | Role::Spelling) {
                        task.push((name.clone(), text.clone()));
                    }
                    link.options.push((name, text));
                }
                None if [page::SEED.name, page::EDITION.name].contains(&name.as_str()) => {}
                None if name == "encoding" => link.encoding = Some(text),
                None if name == "problem" || name == "input" => task.push((name, text)),
                None => unknown = unknown.or(Some(excerpt(&name))),
            }
        }
        link.complaints.extend(unknown.map(|name| (ignored(&name, Lang::Zh), ignored(&name, Lang::En))));
        if link.opens_lab(&given) {
            return link;
        }
        let read = |lang: Lang| Task::read(puzzle, &Options::from(task.clone()).with("lang", lang.code()));
        match (read(Lang::Zh), read(Lang::En)) {
            (Err(zh), Err(en)) => link.complaints.push((zh.message, en.message)),
            (Ok(Some(task)), _) => link.adopt(task),
            _ => {}
        }
        link
    }

    /// Takes a problem that is of neither puzzle, which only the lab has; or one that the lab lacks too.
    fn opens_lab(&mut self, given: &Options) -> bool {
        let Some(name) = given.get("problem") else { return false };
        match [Lang::Zh, Lang::En].map(|lang| problems::read(name, lang).map(|found| found.statement(lang))) {
            [Ok(statement), _] if statement.puzzle.is_none() => self.open_lab(statement.name),
            _ if name == problems::folder::OWN => self.open_lab(problems::folder::OWN),
            [Err(zh), Err(en)] if self.page.contains(&("lab", "1")) => {
                self.complaints.push((zh.message, en.message))
            }
            _ => return false,
        }
        true
    }

    fn open_lab(&mut self, problem: &'static str) {
        self.page.retain(|(key, _)| !["lab", "check", "sheet", "practice", "key"].contains(key));
        self.page.push(("lab", "1"));
        self.problem = Some(problem);
    }

    fn adopt(&mut self, Task { problem, input, implied }: Task) {
        (self.problem, self.input) = (Some(problem), input);
        // The Check tab and the lab draw the problem's board themselves.
        if !self.page.contains(&("check", "1")) && !self.page.contains(&("lab", "1")) {
            self.options.retain(|(name, _)| implied.iter().all(|(own, _)| own != name));
            self.options.extend(implied.into_iter().map(|(name, text)| (name.into(), text)));
        }
    }
}

/// The problem that a link names.
struct Task {
    problem: &'static str,
    input: String,
    implied: Vec<(&'static str, String)>,
}

impl Task {
    fn read(puzzle: Puzzle, options: &Options) -> Result<Option<Task>, OptionError> {
        let Some(exercise) = Exercise::named(puzzle, options)? else { return Ok(None) };
        let problem = exercise.name;
        let given = match (exercise.given_input(options), options.get("input")) {
            // The page keeps a bad input in its field, where it can be mended.
            (Err(_), Some(input)) => {
                return Ok(Some(Task { problem, input: input.into(), implied: Vec::new() }));
            }
            (given, _) => given?,
        };
        // It refuses what contradicts the problem, as the Check tab would.
        Checker::new(puzzle, options)?;
        let input = given.as_deref().map(exercise::spell).unwrap_or_default();
        let on_sample = options.clone().with("input", if given.is_some() { &input } else { exercise.sample });
        Ok(Some(Task { problem, implied: exercise.implied(&on_sample)?, input }))
    }
}

fn ignored(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "链接里的“{name}”不是这道题的选项，已经忽略。",
        "The link has \"{name}\", which is not an option of this puzzle. It was ignored."
    )
}
