//! The class as the page shows it: a row for each pupil, and those with one cause together.

use super::class::Class;
use super::judging::Judging;
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::result::title;
use crate::task::Test;
use qipan::judge::Verdict;
use serde::Serialize;
use std::cmp::Reverse;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct ClassTable<'a> {
    problem: Option<&'a str>,
    size: usize,
    groups: Vec<Group<'a>>,
    others: &'a [String],
    /// The names of the pupils' files for each problem, where there are several; and the one that is judged.
    names: Vec<String>,
    only: Option<&'a str>,
    /// The pupils who have no such file.
    absent: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Group<'a> {
    title: Phrase,
    rows: Vec<ClassRow<'a>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassRow<'a> {
    index: usize,
    name: String,
    path: &'a str,
    /// None until all its tests have run.
    score: Option<usize>,
    verdict: Option<Verdict>,
    title: Option<Phrase>,
    /// The cause in a few words, or else where it fails.
    cause: Option<Phrase>,
    source_line: Option<u32>,
    has_notes: bool,
}

/// What a row is listed under.
#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Cause(CauseKind),
    /// These have nothing in common.
    UnknownCause,
    NoFault(Verdict),
    Waiting,
}

impl Heading {
    fn of(judging: Option<&Judging>) -> Heading {
        match judging
            .and_then(|judging| judging.overall.as_ref())
            .map(|result| (result.verdict, result.cause_kind))
        {
            None | Some((None, _)) => Heading::Waiting,
            Some((Some(verdict @ (Verdict::Accepted | Verdict::Valid | Verdict::Unjudged)), _)) => {
                Heading::NoFault(verdict)
            }
            Some((_, kind)) => kind.map_or(Heading::UnknownCause, Heading::Cause),
        }
    }

    fn rank(self) -> usize {
        match self {
            Heading::Cause(_) => 0,
            Heading::UnknownCause => 1,
            Heading::NoFault(verdict) => 2 + usize::from(verdict != Verdict::Unjudged),
            Heading::Waiting => 4,
        }
    }

    fn title(self, count: usize) -> Phrase {
        let Phrase(zh, en) = match self {
            Heading::UnknownCause => {
                return phrase!("没能归类的，请逐份查看", "Not grouped: open each of these");
            }
            Heading::Cause(kind) => kind.title(),
            Heading::NoFault(verdict) => title(Some(verdict)),
            Heading::Waiting => phrase!("还没有评测", "Not judged yet"),
        };
        phrase!("{zh}（{count} 人）", "{en} ({count})")
    }
}

impl Class {
    /// The commonest cause first, and those that passed last.
    pub fn table(&self) -> ClassTable<'_> {
        let (pupils, mut groups) = (self.pupils(), Vec::<(Heading, Vec<ClassRow>)>::new());
        let size = pupils.len();
        for (index, name) in pupils {
            let judging = self.rows().get(index).filter(|judging| judging.overall.is_some());
            let (heading, overall) =
                (Heading::of(judging), judging.and_then(|judging| judging.overall.as_ref()));
            let input = judging
                .and_then(Judging::decisive_test)
                .and_then(Test::label)
                .filter(|input| !input.is_empty());
            let row = ClassRow {
                index,
                name,
                path: &self.files[index].name,
                score: judging.filter(|judging| judging.is_done()).and_then(Judging::score),
                verdict: overall.and_then(|overall| overall.verdict),
                title: overall.map(|overall| title(overall.verdict)),
                cause: match heading {
                    Heading::Cause(kind) => Some(kind.title()),
                    Heading::UnknownCause => {
                        input.map(|input| phrase!("输入 {input} 时", "On input {input}"))
                    }
                    _ => None,
                },
                source_line: overall.and_then(|overall| overall.cause_lines.first().copied()),
                has_notes: judging.is_some_and(|judging| judging.notes().next().is_some()),
            };
            match groups.iter_mut().find(|(known, _)| *known == heading) {
                Some((_, rows)) => rows.push(row),
                None => groups.push((heading, vec![row])),
            }
        }
        groups.sort_by_key(|(heading, rows)| (heading.rank(), Reverse(rows.len())));
        ClassTable {
            problem: self.problem.as_deref(),
            size,
            groups: groups
                .into_iter()
                .map(|(heading, rows)| Group { title: heading.title(rows.len()), rows })
                .collect(),
            others: &self.others,
            names: self.problems(),
            only: self.only.as_deref(),
            absent: Vec::from_iter(self.absent()),
        }
    }
}
