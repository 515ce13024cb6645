//! A class's programs.

use super::draft::Draft;
use super::judging::Judging;
use crate::job::SourceFile;
use crate::phrase::{Phrase, phrase};
use crate::result::title;
use crate::task::{Task, Test};
use qipan::judge::Verdict;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use tsify::Tsify;

#[derive(Serialize, Deserialize)]
pub struct Class {
    pub files: Vec<SourceFile>,
    /// It waits while it has none.
    pub problem: Option<String>,
    pub is_stopped: bool,
    /// Each program that has been opened, as it was left, by its index.
    pub drafts: BTreeMap<usize, Draft>,
    /// The files on each problem that has been chosen, so that choosing another loses nothing.
    judgings: BTreeMap<String, Vec<Judging>>,
}

/// The programs with the same verdict on the same input, or those that have none yet.
#[derive(Serialize, Tsify)]
pub struct Group {
    title: Phrase,
    rows: Vec<ClassRow>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassRow {
    index: usize,
    name: String,
    verdict: Option<Verdict>,
    title: Option<Phrase>,
    source_line: Option<u32>,
    has_notes: bool,
}

fn group_title(verdict: Option<Verdict>, input: Option<String>, count: usize) -> Phrase {
    let Phrase(zh, en) =
        verdict.map_or(phrase!("还没有评测", "Not judged yet"), |verdict| title(Some(verdict)));
    match input.filter(|input| !input.is_empty() && verdict != Some(Verdict::Valid)) {
        Some(input) => {
            let zh = if verdict == Some(Verdict::Wrong) { "出错" } else { &zh };
            phrase!("输入 {input} 时{zh}（{count} 人）", "{en} on input {input} ({count})")
        }
        None => phrase!("{zh}（{count} 人）", "{en} ({count})"),
    }
}

impl Class {
    pub fn new(files: Vec<SourceFile>, problem: Option<&str>) -> Class {
        let mut class = Class {
            files,
            problem: None,
            is_stopped: false,
            drafts: BTreeMap::new(),
            judgings: BTreeMap::new(),
        };
        problem.into_iter().for_each(|problem| class.turn_to(problem));
        class
    }

    pub fn turn_to(&mut self, problem: &str) {
        let judging = |file: &SourceFile| Judging::new(file.clone(), Task::Problem(problem.into()));
        self.judgings.entry(problem.into()).or_insert_with(|| self.files.iter().map(judging).collect());
        (self.problem, self.is_stopped) = (Some(problem.into()), false);
    }

    /// Takes in a late program, and returns its index.
    pub fn add(&mut self, file: SourceFile) -> usize {
        self.files.iter().position(|known| *known == file).unwrap_or_else(|| {
            for (problem, rows) in &mut self.judgings {
                rows.push(Judging::new(file.clone(), Task::Problem(problem.clone())));
            }
            self.files.push(file);
            self.is_stopped = false;
            self.files.len() - 1
        })
    }

    /// One for each file; none while it has no problem.
    pub fn rows(&self) -> &[Judging] {
        self.problem.as_ref().and_then(|problem| self.judgings.get(problem)).map_or(&[], Vec::as_slice)
    }

    /// The first that has a test left.
    pub fn next(&self) -> Option<&Judging> {
        self.rows().iter().find(|row| row.next_of_task().is_some())
    }

    pub fn next_mut(&mut self) -> Option<&mut Judging> {
        self.judgings.get_mut(self.problem.as_ref()?)?.iter_mut().find(|row| row.next_of_task().is_some())
    }

    pub fn judged(&self) -> usize {
        self.rows().iter().filter(|row| row.next_of_task().is_none()).count()
    }

    /// The largest group of faults first, then those that passed, then those that wait.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<(_, Vec<ClassRow>)> = Vec::new();
        for (index, file) in self.files.iter().enumerate() {
            let judging = self.rows().get(index).filter(|judging| judging.overall.is_some());
            let overall = judging.and_then(|judging| judging.overall.as_ref());
            let verdict = overall.and_then(|overall| overall.verdict);
            let key = (verdict, judging.and_then(Judging::decisive_test).and_then(Test::label));
            let row = ClassRow {
                index,
                name: file.name.clone(),
                verdict,
                title: verdict.map(|_| title(verdict)),
                source_line: overall
                    .and_then(|overall| overall.cause_lines.first().copied().or(overall.source_line)),
                has_notes: judging.is_some_and(|judging| judging.notes().next().is_some()),
            };
            match groups.iter_mut().find(|(known, _)| *known == key) {
                Some((_, rows)) => rows.push(row),
                None => groups.push((key, vec![row])),
            }
        }
        groups.sort_by_key(|((verdict, _), rows)| {
            (verdict.is_none(), *verdict == Some(Verdict::Accepted), Reverse(rows.len()))
        });
        groups
            .into_iter()
            .map(|((verdict, input), rows)| Group { title: group_title(verdict, input, rows.len()), rows })
            .collect()
    }
}
