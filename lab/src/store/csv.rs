//! Many programs at once: their table as a file.

use super::judging::Judging;
use crate::result::title;
use crate::task::Test;
use qipan::Lang;

const COLUMNS: [&str; 8] =
    ["file", "verdict", "input", "source_line", "output_line", "message", "score", "cause_lines"];
const CHINESE_COLUMNS: [&str; 8] =
    ["文件", "结果", "输入", "程序行号", "输出行号", "说明", "得分", "出错的行"];

/// A cell that a spreadsheet cannot take for a formula.
fn inert(cell: &str) -> String {
    let starts_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.starts_with(['\t', '\r', '\n']);
    if starts_formula { format!("'{cell}") } else { cell.into() }
}

/// None until every program has been judged. In English that is its word for scripts. The byte-order mark is what
/// tells Excel that this is UTF-8.
pub fn csv(rows: &[&Judging], lang: Lang) -> Option<String> {
    let results = rows
        .iter()
        .map(|row| row.overall.as_ref().filter(|_| row.is_done()))
        .collect::<Option<Vec<_>>>()
        .filter(|all| !all.is_empty())?;
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    writer.write_record(lang.pick(CHINESE_COLUMNS, COLUMNS)).ok()?;
    for (row, result) in rows.iter().zip(results) {
        let message = row.notes().fold(result.message.clone(), |message, note| message.then(note));
        let source_line = result.source_line.map(|line| line.to_string()).unwrap_or_default();
        let output_line = result.difference.line.map(|line| line.to_string()).unwrap_or_default();
        let verdict = lang.pick(title(result.verdict).0, result.verdict?.name().into());
        let input = row.decisive_test().and_then(Test::label).unwrap_or_default();
        let score = row.score().map(|score| score.to_string()).unwrap_or_default();
        let cause_lines = Vec::from_iter(result.cause_lines.iter().map(u32::to_string)).join(" ");
        writer
            .write_record(
                [
                    &row.source.name,
                    &verdict,
                    &input,
                    &source_line,
                    &output_line,
                    message.say(lang),
                    &score,
                    &cause_lines,
                ]
                .map(inert),
            )
            .ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}
