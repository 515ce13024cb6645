//! A teacher's problem as files: its tests, and perhaps a statement, a model solution, a generator and settings.

mod config;
mod roles;
#[cfg(test)]
mod tests;

pub use roles::{MAX_TESTS, file_name, is_litter, wanted};

use crate::answer::text::{Rules, with_plain_newlines};
use crate::phrase::{Phrase, phrase};
use roles::{Role, roles, stem};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What stands for a teacher's problem where a built-in one has its name.
pub const OWN: &str = "own";
pub const MODEL: &str = "std.cpp";
pub const GENERATOR: &str = "gen.cpp";
pub const STATEMENT: &str = "README.txt";

/// So many files are named in a sentence.
const MOST_NAMED: usize = 4;

/// All but the tests. This is a stored format: fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct About {
    pub statement: Rc<str>,
    pub model: Rc<str>,
    pub generator: Rc<str>,
    pub rules: Rules,
    /// The largest size that the generator is asked for, where the teacher has set one.
    pub largest_size: Option<u32>,
}

/// This is a stored format too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FolderTest {
    /// The input's file.
    pub name: Rc<str>,
    pub input: Rc<str>,
    /// The output's file and its text, where there is one.
    pub output: Option<(String, Rc<str>)>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Folder {
    pub about: About,
    pub tests: Vec<FolderTest>,
    /// What the teacher should know of the files, although the problem can be used.
    pub remarks: Vec<Phrase>,
}

/// Some files, as a sentence names them.
pub fn naming(names: &[&str]) -> Phrase {
    let (all, first) = (names.len(), &names[..names.len().min(MOST_NAMED)]);
    let Phrase(zh, en) = Phrase(first.join("、"), first.join(", "));
    if all > MOST_NAMED {
        phrase!("{zh} 等（共 {all} 个）", "{en} and others ({all} in all)")
    } else {
        Phrase(zh, en)
    }
}

/// A text that Notepad before 2018 shows in lines, and not as GBK.
pub fn for_notepad(text: &str) -> String {
    format!("\u{feff}{}", with_plain_newlines(text).replace('\n', "\r\n"))
}

impl FolderTest {
    /// The name that its output has, or should have.
    pub fn output_name(&self) -> String {
        self.output.as_ref().map_or_else(|| format!("{}.out", stem(&self.name)), |(name, _)| name.clone())
    }
}

impl Folder {
    /// From each file's path and text. Those that are not [`wanted`] need no text.
    pub fn read(files: Vec<(String, String)>) -> Result<Folder, Phrase> {
        let roles = roles(&Vec::from_iter(files.iter().map(|(path, _)| path.as_str())))?;
        let (mut folder, mut outputs, mut unused) = (Folder::default(), Vec::new(), Vec::new());
        for ((path, text), role) in files.into_iter().zip(roles) {
            let (name, text) = (file_name(&path), Rc::<str>::from(with_plain_newlines(&text)));
            if role.is_read() && text.contains('\0') {
                return Err(phrase!(
                    "{path} 里有不是文字的内容。请把它另存为 UTF-8 编码的文本文件。",
                    "{path} holds bytes that are not text. Save it as a text file in UTF-8."
                ));
            }
            match role {
                Role::Input => folder.tests.push(FolderTest { name: name.into(), input: text, output: None }),
                // In a contest's folder, an .out beside an .ans is what some program has printed.
                Role::Answer => outputs.insert(0, (name.to_owned(), text)),
                Role::Output => outputs.push((name.to_owned(), text)),
                Role::Statement => folder.about.statement = text,
                Role::Model => folder.about.model = text,
                Role::Generator => folder.about.generator = text,
                Role::Config => folder.remarks.extend(config::read(&text, &mut folder.about)?),
                Role::Checker => folder.remarks.push(config::checker(name)),
                Role::Other => unused.push(path),
                Role::Litter => {}
            }
        }
        folder.tests.sort_by(|one, other| alphanumeric_sort::compare_str(&*one.name, &*other.name));
        for test in &mut folder.tests {
            test.output = outputs.iter().find(|(name, _)| stem(name) == stem(&test.name)).cloned();
        }
        let is_lone = |name: &&str| folder.tests.iter().all(|test| stem(&test.name) != stem(name));
        let lone = Vec::from_iter(outputs.iter().map(|(name, _)| name.as_str()).filter(is_lone));
        if !lone.is_empty() {
            let Phrase(zh, en) = naming(&lone);
            folder.remarks.push(phrase!(
                "{zh} 没有同名的 .in 文件，不算一组数据。",
                "Left out, for lack of an .in file of the same name: {en}."
            ));
        }
        if !unused.is_empty() {
            let Phrase(zh, en) = naming(&Vec::from_iter(unused.iter().map(String::as_str)));
            folder.remarks.push(phrase!("没有用到的文件：{zh}。", "Files that are not used: {en}."));
        }
        folder.remarks.dedup();
        Ok(folder)
    }

    /// The files that [`Folder::read`] takes, each with its name.
    pub fn files(self) -> Vec<(String, Rc<str>)> {
        let Folder { about, tests, .. } = self;
        let mut files = Vec::new();
        for FolderTest { name, input, output } in tests {
            files.extend([(name.to_string(), input)].into_iter().chain(output));
        }
        let statement =
            if about.statement.is_empty() { String::new() } else { for_notepad(&about.statement) };
        let others = [
            (config::NAME, config::write(&about).into()),
            (STATEMENT, statement.into()),
            (MODEL, about.model),
            (GENERATOR, about.generator),
        ];
        files.extend(
            others.into_iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| (name.into(), text)),
        );
        files
    }
}
