//! Sorts the files that the reader hands over, by their paths and sizes alone, before any is unpacked.

use crate::diagnose::pasted::language_of_file;
use crate::phrase::{Phrase, phrase};
use qipan::problems::folder::{file_name, is_litter, naming, wanted};
use serde::Serialize;
use tsify::Tsify;

const MAX_PROGRAMS: usize = 1000;
const MAX_MEGABYTES: u64 = 50;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Intake {
    /// For each file, whether it is to be read.
    Problem(Vec<bool>),
    Class(Vec<bool>),
    Refused(Phrase),
}

pub fn is_program(path: &str) -> bool {
    !is_litter(path) && language_of_file(path).is_some()
}

/// Whether there are tests among them, and no program but a teacher's.
fn is_problem(listing: &[(String, u64)]) -> bool {
    let names = || {
        listing.iter().filter(|(path, _)| !is_litter(path)).map(|(path, _)| file_name(path).to_lowercase())
    };
    let is_teachers = |name: String| ["std.", "gen."].iter().any(|start| name.starts_with(start));
    names().any(|name| name.ends_with(".in")) && names().filter(|name| is_program(name)).all(is_teachers)
}

fn of_class(listing: &[(String, u64)]) -> Result<Vec<bool>, Phrase> {
    let programs = Vec::from_iter(listing.iter().filter(|(path, _)| is_program(path)));
    let Some((largest, _)) = programs.iter().max_by_key(|(_, bytes)| bytes) else {
        let others =
            Vec::from_iter(listing.iter().map(|(path, _)| path.as_str()).filter(|path| !is_litter(path)));
        let Phrase(zh, en) =
            if others.is_empty() { phrase!("没有任何文件", "no file") } else { naming(&others) };
        return Err(phrase!(
            "没有找到程序。应该有 .cpp 或 .c 文件，实际是：{zh}。",
            "There is no program: expected .cpp or .c files, found {en}."
        ));
    };
    let (count, bytes) =
        (programs.len(), programs.iter().fold(0, |sum: u64, (_, bytes)| sum.saturating_add(*bytes)));
    if count > MAX_PROGRAMS {
        return Err(phrase!(
            "一次最多评测 {MAX_PROGRAMS} 份程序，这里有 {count} 份。",
            "A class may have {MAX_PROGRAMS} programs, and this one has {count}."
        ));
    }
    if bytes > MAX_MEGABYTES << 20 {
        return Err(phrase!(
            "这些程序一共超过了 {MAX_MEGABYTES} MB，最大的是 {largest}。",
            "The programs have over {MAX_MEGABYTES} MB in all. The largest is {largest}."
        ));
    }
    Ok(listing.iter().map(|(path, _)| is_program(path)).collect())
}

/// `are_tests` says that the reader has given them as a problem's.
pub fn sort(listing: &[(String, u64)], are_tests: bool) -> Intake {
    match are_tests || is_problem(listing) {
        true => wanted(listing).map_or_else(Intake::Refused, Intake::Problem),
        false => of_class(listing).map_or_else(Intake::Refused, Intake::Class),
    }
}
