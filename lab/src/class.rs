//! Many programs at once: their table as a file.

use crate::Phrase;
use crate::trial::Trial;
use qipan::Lang;

const COLUMNS: [&str; 6] = ["file", "verdict", "input", "source_line", "output_line", "message"];
const CHINESE_COLUMNS: [&str; 6] = ["文件", "结果", "输入", "程序行号", "输出行号", "说明"];

/// A cell that a spreadsheet cannot take for a formula.
fn inert(cell: &str) -> String {
    let starts_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.starts_with(['\t', '\r', '\n']);
    if starts_formula { format!("'{cell}") } else { cell.into() }
}

/// Each row is a file's name, its verdict as the page words it, its judgement and its notes. In English the verdict
/// is its word for scripts. The byte-order mark is what tells Excel that this is UTF-8.
pub fn csv(rows: &[(String, String, Trial, Vec<Phrase>)], lang: Lang) -> Result<Vec<u8>, csv::Error> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    writer.write_record(lang.pick(CHINESE_COLUMNS, COLUMNS))?;
    for (file, verdict, trial, notes) in rows {
        let message = notes.iter().fold(trial.message.clone(), |message, note| message.then(note));
        let source_line = trial.source_line.map(|line| line.to_string()).unwrap_or_default();
        let output_line = trial.output_line.map(|line| line.to_string()).unwrap_or_default();
        let (verdict, input) =
            (lang.pick(verdict.as_str(), trial.verdict.name()), trial.input.as_deref().unwrap_or_default());
        writer
            .write_record([file, verdict, input, &source_line, &output_line, message.say(lang)].map(inert))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}
