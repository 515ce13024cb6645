//! `qipan check`.

use super::{Failure, file, note, output};
use clap::ArgMatches;
use qipan::check::{Checker, MAX_BYTES, Report, TooLarge, Verdict};
use qipan::{Lang, Options, Puzzle, say};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

fn read(path: Option<&Path>) -> io::Result<Option<Vec<u8>>> {
    let (mut bytes, most) = (Vec::new(), MAX_BYTES as u64 + 1);
    match path.map(File::open).transpose()? {
        Some(file) if file.metadata()?.len() >= most => return Ok(None),
        Some(file) => file.take(most).read_to_end(&mut bytes)?,
        None => io::stdin().take(most).read_to_end(&mut bytes)?,
    };
    Ok((bytes.len() <= MAX_BYTES).then_some(bytes))
}

/// Prints the verdict, and returns its exit code.
pub fn print(puzzle: Puzzle, options: &Options, flags: &ArgMatches) -> Result<u8, Failure> {
    let (lang, path) = (options.lang(), file(flags, "FILE"));
    let mut checker = Checker::new(puzzle, options)?;
    let name = path.unwrap_or(Path::new("-")).display();
    let too_large = |error: TooLarge| Failure::Usage(error.to_string());
    let bytes = read(path).map_err(|error| {
        Failure::Usage(say!(lang, "无法读取 {name}：{error}", "cannot read {name}: {error}"))
    })?;
    let bytes = bytes.ok_or_else(|| too_large(TooLarge::new(lang)))?;
    checker.feed(&encoding_rs::UTF_8.decode(&bytes).0).map_err(too_large)?;
    let report = checker.finish().report;
    let text = if flags.get_flag("json") {
        serde_json::to_string(&report).map_err(io::Error::from)? + "\n"
    } else {
        report.notes.iter().for_each(|remark| note(remark));
        describe(&report, lang)
    };
    // The verdict is the exit code even where nobody reads it.
    output::print(&text)
        .or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?;
    Ok(match report.verdict {
        Verdict::Accepted => 0,
        Verdict::Valid => flags.get_flag("exact").into(),
        Verdict::Wrong => 1,
        Verdict::Format => 2,
    })
}

fn describe(report: &Report, lang: Lang) -> String {
    let verdict = match report.verdict {
        Verdict::Accepted => "accepted",
        Verdict::Valid => "valid",
        Verdict::Wrong => "wrong",
        Verdict::Format => "format",
    };
    let place = report.line.map(|line| say!(lang, "（第 {line} 行）", " (line {line})")).unwrap_or_default();
    let mut text = format!("{verdict}{place}: {}\n", report.message);
    for (label, sample) in [
        (lang.pick("应为：", "expected: "), &report.expected),
        (lang.pick("你的：", "found:    "), &report.found),
    ] {
        text.extend(sample.iter().map(|sample| format!("  {label}{sample}\n")));
    }
    text
}
