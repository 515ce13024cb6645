//! A class's programs.

use super::draft::Draft;
use super::intake::is_program;
use super::judging::Judging;
use crate::job::SourceFile;
use crate::task::Task;
use qipan::problems::folder::{file_name, is_litter};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default, Serialize, Deserialize)]
pub struct Class {
    /// Each is named by its path.
    pub files: Vec<SourceFile>,
    /// The paths of what came with them, and is no program.
    pub others: Vec<String>,
    /// It waits while it has none.
    pub problem: Option<String>,
    /// The name of the files that are judged, where each pupil has programs for several problems.
    pub only: Option<String>,
    pub is_stopped: bool,
    /// Each program that has been opened, as it was left, by its index.
    pub drafts: BTreeMap<usize, Draft>,
    /// The files on each problem that has been chosen, so that choosing another loses nothing.
    judgings: BTreeMap<String, Vec<Judging>>,
}

/// A file's name without its language's ending, in small letters.
fn problem_of(file: &SourceFile) -> String {
    let name = file_name(&file.name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase()
}

fn top(path: &str) -> Option<String> {
    path.split_once('/').map(|(folder, _)| folder.to_owned())
}

fn without_common_folders<'a>(files: impl IntoIterator<Item = &'a SourceFile>) -> Vec<&'a str> {
    let mut paths = Vec::from_iter(files.into_iter().map(|file| file.name.as_str()));
    while paths.len() > 1 && paths.iter().all(|path| top(path).is_some() && top(path) == top(paths[0])) {
        paths.iter_mut().for_each(|path| *path = path.split_once('/').map_or(*path, |(_, rest)| rest));
    }
    paths
}

impl Class {
    pub fn new(all: Vec<SourceFile>) -> Class {
        let (files, others): (_, Vec<_>) = all.into_iter().partition(|file| is_program(&file.name));
        let others = others.into_iter().map(|file| file.name).filter(|path| !is_litter(path)).collect();
        Class { files, others, ..Class::default() }
    }

    /// Its results on a problem stay for as long as that has the same task.
    pub fn turn_to(&mut self, task: Task) {
        let Some(problem) = task.problem() else { return };
        let rows = self.judgings.entry(problem.into()).or_default();
        if rows.first().is_none_or(|row| row.task != task) {
            *rows = self.files.iter().map(|file| Judging::new(file.clone(), task.clone())).collect();
        }
        (self.problem, self.is_stopped) = (Some(problem.into()), false);
    }

    /// Takes in a late program, and returns its index.
    pub fn add(&mut self, file: SourceFile) -> usize {
        self.files.iter().position(|known| *known == file).unwrap_or_else(|| {
            for rows in self.judgings.values_mut() {
                rows.extend(rows.first().map(|row| Judging::new(file.clone(), row.task.clone())));
            }
            self.files.push(file);
            self.is_stopped = false;
            self.files.len() - 1
        })
    }

    /// The names that several pupils' files have, where there are several such.
    pub fn problems(&self) -> Vec<String> {
        let mut counts = BTreeMap::<String, usize>::new();
        self.files.iter().for_each(|file| *counts.entry(problem_of(file)).or_default() += 1);
        let shared = Vec::from_iter(counts.into_iter().filter(|(_, count)| *count > 1).map(|(name, _)| name));
        if shared.len() > 1 { shared } else { Vec::new() }
    }

    /// Judges only the files that have a problem's own name, if there are some and no others have been chosen.
    pub fn prefer(&mut self, name: &str) {
        let found = self.problems().into_iter().find(|known| *known == name.to_lowercase());
        self.only = self.only.take().or(found);
    }

    /// The indices of those that are judged: all but the ones for the pupils' other problems.
    pub fn members(&self) -> Vec<usize> {
        let others = self
            .only
            .as_ref()
            .map(|only| Vec::from_iter(self.problems().into_iter().filter(|name| name != only)));
        let is_member = |file| others.as_ref().is_none_or(|others| !others.contains(&problem_of(file)));
        (0..self.files.len()).filter(|index| is_member(&self.files[*index])).collect()
    }

    /// The pupils who have a folder, but nothing in it that is judged.
    pub fn absent(&self) -> BTreeSet<String> {
        let paths = without_common_folders(&self.files);
        let mut absent = BTreeSet::from_iter(paths.iter().filter_map(|path| top(path)));
        for folder in self.members().into_iter().filter_map(|index| top(paths[index])) {
            absent.remove(&folder);
        }
        // Folders may also be by problem, with the pupils inside.
        let problems = self.problems();
        absent.retain(|folder| !problems.contains(&folder.to_lowercase()));
        absent
    }

    /// Each member's name: the pupil's folder, where that says all, or else its path without what all paths start with.
    pub fn pupils(&self) -> BTreeMap<usize, String> {
        let members = self.members();
        let paths = without_common_folders(members.iter().map(|index| &self.files[*index]));
        let [mut in_folder, mut of_problem, mut named] = [(); 3].map(|()| BTreeMap::<String, usize>::new());
        for (index, path) in members.iter().zip(&paths) {
            *in_folder.entry(top(path).unwrap_or_default()).or_default() += 1;
            *of_problem.entry(problem_of(&self.files[*index])).or_default() += 1;
        }
        let name = |(index, path): (usize, &str)| {
            let is_usual = of_problem[&problem_of(&self.files[index])] > 1;
            let name = top(path).filter(|folder| in_folder[folder] == 1 && is_usual).unwrap_or(path.into());
            let count = named.entry(name.clone()).or_default();
            *count += 1;
            (index, if *count > 1 { format!("{name} ({count})") } else { name })
        };
        members.into_iter().zip(paths).map(name).collect()
    }

    /// One for each file; none while it has no problem.
    pub fn rows(&self) -> &[Judging] {
        self.problem.as_ref().and_then(|problem| self.judgings.get(problem)).map_or(&[], Vec::as_slice)
    }

    /// The indices of the members that have a test left.
    pub fn waiting(&self) -> Vec<usize> {
        let rows = self.rows();
        self.members()
            .into_iter()
            .filter(|index| rows.get(*index).is_some_and(|row| !row.is_done()))
            .collect()
    }

    pub fn next(&self) -> Option<&Judging> {
        self.rows().get(*self.waiting().first()?)
    }

    pub fn next_mut(&mut self) -> Option<&mut Judging> {
        let index = *self.waiting().first()?;
        self.judgings.get_mut(self.problem.as_ref()?)?.get_mut(index)
    }
}
