//! `qipan tests`.

use super::judge::read_problem;
use super::{Failure, explain_io, file, note};
use clap::ArgMatches;
use qipan::problems::{Choice, homework};
use qipan::{Lang, OptionError, say};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Whether a file holds `text` and no more.
fn holds(path: &Path, text: &str) -> bool {
    let fits = fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() == text.len() as u64);
    fits && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

fn read_most(flags: &ArgMatches, lang: Lang) -> Result<Option<usize>, OptionError> {
    let Some(text) = flags.get_one::<String>("most") else { return Ok(None) };
    let expected = lang.pick("大于 0 的整数", "a whole number above 0");
    let most = text.trim().parse().ok().filter(|most| *most > 0);
    most.map(Some).ok_or_else(|| OptionError::expected(lang, "most", expected, text))
}

/// Writes the files that the folder lacks; or none, where one would replace something else.
pub fn write(flags: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let problem = read_problem(flags, lang)?;
    let choice = Choice { most: read_most(flags, lang)?, is_data_only: flags.get_flag("data-only") };
    let not_a_folder =
        |found: &str| OptionError::expected(lang, "output", lang.pick("一个文件夹", "a folder"), found);
    let folder = file(flags, "output").ok_or_else(|| not_a_folder("-"))?;
    if folder.exists() && !folder.is_dir() {
        return Err(not_a_folder(&folder.to_string_lossy()).into());
    }

    let files = homework(problem, choice, lang).into_iter().map(|(name, text)| (folder.join(name), text));
    let missing: Vec<_> = files.filter(|(path, text)| !holds(path, text)).collect();
    if let Some((taken, _)) = missing.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let taken = taken.display();
        return Err(Failure::Usage(say!(
            lang,
            "{taken} 已经存在，而且内容不同，所以没有写入任何文件。请换一个文件夹，或者先把它移走。",
            "{taken} exists, with other contents, so nothing was written. Choose another folder, or move it away."
        )));
    }

    let failed =
        |path: &Path, error| io::Error::other(format!("{}: {}", path.display(), explain_io(&error, lang)));
    fs::create_dir_all(folder).map_err(|error| failed(folder, error))?;
    for (path, text) in missing {
        File::create_new(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| failed(&path, error))?;
    }
    let (folder, tests) = (folder.display(), problem.tests().len().min(choice.most.unwrap_or(usize::MAX)));
    let s = if tests == 1 { "" } else { "s" };
    let others = match choice.is_data_only {
        true => "",
        false => lang.pick("、标程 std.cpp 和说明 README.txt", ", the model solution std.cpp and README.txt"),
    };
    note(&say!(
        lang,
        "{folder} 里有 {tests} 组测试数据{others}。数据是 qipan 自己准备的，不是原评测系统的。",
        "{folder} holds {tests} test{s}{others}. The tests are qipan's, not the judge's own."
    ));
    Ok(())
}
