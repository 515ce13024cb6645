//! What each file of a teacher's folder is, told from its path alone, so that nothing is unpacked in vain.

use super::{config, naming};
use crate::phrase::{Phrase, phrase};
use std::collections::BTreeSet;

pub const MAX_TESTS: usize = 1000;
const MAX_FILE_MEGABYTES: u64 = 32;
const MAX_MEGABYTES: u64 = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Output,
    Answer,
    Statement,
    Model,
    Generator,
    Config,
    /// A program that would judge the outputs.
    Checker,
    Other,
    Litter,
}

impl Role {
    pub fn is_read(self) -> bool {
        !matches!(self, Role::Checker | Role::Other | Role::Litter)
    }
}

/// The files of which a problem has one, the preferred name first.
const SINGLES: [(Role, &[&str]); 4] = [
    (Role::Statement, &["readme.txt", "problem_zh.md", "problem.md", "readme.md"]),
    (Role::Model, &["std.cpp", "std.cc", "std.c"]),
    (Role::Generator, &["gen.cpp", "gen.cc", "gen.c"]),
    (Role::Config, &[config::NAME]),
];
const CHECKERS: [&str; 4] = ["spj", "checker", "chk", "interactor"];

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// With its last slash.
fn folder_of(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether it is what macOS, Windows or an editor leaves about.
pub fn is_litter(path: &str) -> bool {
    path.split('/')
        .any(|part| part == "__MACOSX" || (part.starts_with('.') && part.len() > 1 && part != ".."))
        || ["", "thumbs.db", "desktop.ini"].contains(&file_name(path).to_ascii_lowercase().as_str())
}

/// The one folder that has inputs; or where there are several, the one that Hydro keeps them in.
fn home<'a>(paths: &[&'a str]) -> Result<Option<&'a str>, Phrase> {
    let inputs = paths.iter().filter(|path| !is_litter(path) && path.to_ascii_lowercase().ends_with(".in"));
    let all = Vec::from_iter(BTreeSet::from_iter(inputs.map(|path| folder_of(path))));
    let hydros = Vec::from_iter(all.iter().copied().filter(|folder| folder.ends_with("testdata/")));
    match (&all[..], &hydros[..]) {
        ([], _) => Ok(None),
        ([one], _) | (_, [one]) => Ok(Some(one)),
        _ => {
            let Phrase(zh, en) = naming(&Vec::from_iter(
                all.iter().map(|folder| if folder.is_empty() { "./" } else { folder }),
            ));
            Err(phrase!(
                "好几个文件夹里都有 .in 文件：{zh}。一次只能打开一道题，请只选其中一个。",
                "Several folders have .in files: {en}. One problem is opened at a time, so choose one of those."
            ))
        }
    }
}

pub fn roles(paths: &[&str]) -> Result<Vec<Role>, Phrase> {
    let home = home(paths)?;
    let role = |path: &&str| match file_name(path).to_ascii_lowercase().rsplit_once('.') {
        _ if is_litter(path) => Role::Litter,
        _ if Some(folder_of(path)) != home => Role::Other,
        Some((_, "in")) => Role::Input,
        Some((_, "out")) => Role::Output,
        Some((_, "ans")) => Role::Answer,
        Some((stem, _)) if CHECKERS.contains(&stem) => Role::Checker,
        _ => Role::Other,
    };
    let mut roles = Vec::from_iter(paths.iter().map(role));
    for (single, names) in SINGLES {
        let rank = |index: usize| {
            let (folder, name) = (folder_of(paths[index]), file_name(paths[index]));
            let is_near = roles[index] == Role::Other && home.is_none_or(|home| home.starts_with(folder));
            Some((names.iter().position(|known| is_near && known.eq_ignore_ascii_case(name))?, index))
        };
        if let Some((_, index)) = (0..paths.len()).filter_map(rank).min() {
            roles[index] = single;
        }
    }
    if home.is_none() && !roles.contains(&Role::Model) {
        let kept = paths.iter().copied().filter(|path| !is_litter(path));
        let found = Some(Vec::from_iter(kept)).filter(|found| !found.is_empty());
        let Phrase(zh, en) = found.map_or(phrase!("没有任何文件", "no file"), |found| naming(&found));
        return Err(phrase!(
            "没有找到测试数据。应该有 1.in、1.out 这样成对的文件，实际是：{zh}。",
            "There are no tests: expected pairs of files such as 1.in and 1.out, found {en}."
        ));
    }
    Ok(roles)
}

/// Which files are to be read, from the path and the bytes of each. An error says which limit they pass.
pub fn wanted(listing: &[(String, u64)]) -> Result<Vec<bool>, Phrase> {
    let roles = roles(&Vec::from_iter(listing.iter().map(|(path, _)| path.as_str())))?;
    let read =
        Vec::from_iter(listing.iter().zip(&roles).filter(|(_, role)| role.is_read()).map(|(file, _)| file));
    let tests = roles.iter().filter(|role| **role == Role::Input).count();
    let megabytes = read.iter().fold(0, |sum: u64, (_, bytes)| sum.saturating_add(*bytes)).div_ceil(1 << 20);
    if tests > MAX_TESTS || read.len() > 4 * MAX_TESTS {
        let files = read.len();
        return Err(phrase!(
            "一道题最多 {MAX_TESTS} 组数据，这里有 {tests} 组，共 {files} 个文件。",
            "A problem may have {MAX_TESTS} tests, and this one has {tests}, in {files} files."
        ));
    }
    if let Some((path, bytes)) = read.iter().find(|(_, bytes)| *bytes > MAX_FILE_MEGABYTES << 20) {
        let own = bytes.div_ceil(1 << 20);
        return Err(phrase!(
            "一个文件最大 {MAX_FILE_MEGABYTES} MB，{path} 有 {own} MB。",
            "A file may have {MAX_FILE_MEGABYTES} MB, and {path} has {own}."
        ));
    }
    if megabytes > MAX_MEGABYTES {
        return Err(phrase!(
            "一道题的数据最多 {MAX_MEGABYTES} MB，这里有 {megabytes} MB。",
            "A problem's files may have {MAX_MEGABYTES} MB in all, and these have {megabytes}."
        ));
    }
    Ok(Vec::from_iter(roles.into_iter().map(Role::is_read)))
}
