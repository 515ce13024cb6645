//! `qipan check`.

use super::{Failure, explain_io, file, note, output};
use clap::ArgMatches;
use encoding_rs::Encoding;
use qipan::answer::Difference;
use qipan::check::{Checker, MAX_BYTES, TooLarge, Verdict, unknown_encoding};
use qipan::{Lang, Options, Puzzle, judge, say};
use serde::Serialize;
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
    let encoding = match options.get("encoding") {
        Some(label) => {
            Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| unknown_encoding(options))?
        }
        None => encoding_rs::UTF_8,
    };
    let name = path.unwrap_or(Path::new("-")).display();
    let too_large = |error: TooLarge| Failure::Usage(error.to_string());
    let bytes = read(path).map_err(|error| {
        let error = explain_io(&error, lang);
        Failure::Usage(say!(lang, "无法读取 {name}：{error}", "cannot read {name}: {error}"))
    })?;
    let bytes = bytes.ok_or_else(|| too_large(TooLarge::new(lang)))?;
    checker.feed(&encoding.decode(&bytes).0).map_err(too_large)?;
    let report = checker.try_finish()?.report;
    let text = if flags.get_flag("json") {
        in_json(&report)?
    } else {
        report.notes.iter().for_each(|remark| note(remark));
        describe(judge::Verdict::from(report.verdict).name(), &report.message, &Difference::of(&report), lang)
    };
    announce(&text)?;
    Ok(match report.verdict {
        Verdict::Accepted => 0,
        Verdict::Valid => flags.get_flag("exact").into(),
        Verdict::Wrong => 1,
        Verdict::Format => 2,
    })
}

/// Prints a verdict, which is the exit code even where nobody reads it.
pub fn announce(text: &str) -> io::Result<()> {
    output::print(text)
        .or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// A line of JSON with all but ASCII escaped, since Chinese PowerShell reads a pipe as GBK.
pub fn in_json(value: &impl Serialize) -> io::Result<String> {
    let spell = |unit: u16| match u8::try_from(unit).ok().filter(u8::is_ascii) {
        Some(byte) => char::from(byte).to_string(),
        None => format!("\\u{unit:04x}"),
    };
    Ok((serde_json::to_string(value)? + "\n").encode_utf16().map(spell).collect())
}

pub fn describe(verdict: &str, message: &str, difference: &Difference, lang: Lang) -> String {
    let place =
        difference.line.map(|line| say!(lang, "（第 {line} 行）", " (line {line})")).unwrap_or_default();
    let mut text = format!("{verdict}{place}: {message}\n");
    let labels = [lang.pick("正确输出：", "expected: "), lang.pick("你的输出：", "found:    ")];
    for (label, sample) in labels.iter().zip([&difference.expected, &difference.found]) {
        text.extend(sample.iter().map(|sample| format!("  {label}{sample}\n")));
    }
    text
}
