//! Reads a teacher's problem from a folder, for `qipan judge`.

use super::{Failure, explain_io, note};
use qipan::phrase::Phrase;
use qipan::problems::folder::{Folder, naming, wanted};
use qipan::{Lang, say};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Hydro's tests are two folders down, and so are Lemon's.
const DEEPEST: usize = 3;

/// Each file's path within `root`, and its bytes.
fn list(root: &Path) -> walkdir::Result<Vec<(String, u64)>> {
    let mut listing = Vec::new();
    for entry in walkdir::WalkDir::new(root).max_depth(DEEPEST).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        let parts = entry.path().strip_prefix(root).into_iter().flatten().map(|part| part.to_string_lossy());
        if entry.file_type().is_file() {
            listing.push((Vec::from_iter(parts).join("/"), entry.metadata()?.len()));
        }
    }
    Ok(listing)
}

/// Every test of it has an output.
pub fn read(root: &Path, lang: Lang) -> Result<Folder, Failure> {
    let refused = |why: Phrase| Failure::Usage(format!("{}: {}", root.display(), why.say(lang)));
    let unreadable = |path: &Path, error: io::Error| {
        let (path, error) = (path.display(), explain_io(&error, lang));
        Failure::Usage(say!(lang, "无法读取 {path}：{error}", "cannot read {path}: {error}"))
    };
    let listing = list(root).map_err(|error| {
        let path = PathBuf::from(error.path().unwrap_or(root));
        unreadable(&path, error.into())
    })?;
    let (is_read, mut files) = (wanted(&listing).map_err(refused)?, Vec::new());
    for ((name, _), is_read) in listing.into_iter().zip(is_read) {
        let path = root.join(&name);
        let bytes =
            if is_read { fs::read(&path).map_err(|error| unreadable(&path, error))? } else { Vec::new() };
        files.push((name, encoding_rs::UTF_8.decode(&bytes).0.into_owned()));
    }
    let folder = Folder::read(files).map_err(refused)?;
    let (name, file) = (root.display(), &folder.about.rules.file);
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let lacking =
        Vec::from_iter(folder.tests.iter().filter(|test| test.output.is_none()).map(|test| &*test.name));
    let garbled = folder.tests.iter().find_map(|test| match &test.output {
        Some((name, text)) if is_garbled(text) => Some(name.as_str()),
        _ => is_garbled(&test.input).then_some(&*test.name),
    });
    let why = if folder.tests.is_empty() {
        say!(lang, "里面没有 .in 文件。", "It has no .in file.")
    } else if !lacking.is_empty() {
        let lacking = naming(&lacking).say(lang).to_owned();
        say!(lang, "{lacking} 没有同名的 .out 或 .ans 文件。", "There is no .out or .ans file for {lacking}.")
    } else if let Some(garbled) = garbled {
        say!(
            lang,
            "{garbled} 不是 UTF-8 编码的，请另存为 UTF-8。",
            "{garbled} is not in UTF-8: save it as that."
        )
    } else if !file.is_empty() {
        say!(
            lang,
            "config.yaml 要求读写 {file}.in 和 {file}.out，而这个命令只用标准输入输出。请在网页里评测，或者删掉 filename 那一行。",
            "config.yaml asks for the files {file}.in and {file}.out, and this command gives only standard input. Judge it in the page, or delete the line with filename."
        )
    } else {
        folder.remarks.iter().for_each(|remark| note(remark.say(lang)));
        return Ok(folder);
    };
    Err(Failure::Usage(format!("{name}: {why}")))
}
