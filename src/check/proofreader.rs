//! Compares the answer's lines with the spelling that the options ask for.

use super::excerpt::{name, quote};
use super::lines::{Line, is_blank, trim};
use super::report::{Reason, Report, common_start};
use super::strictness::Strictness;
use crate::template::Template;
use crate::{Lang, say};
use std::ops::Range;

/// Keeps the first difference of spelling.
pub struct Proofreader {
    lang: Lang,
    strictness: Strictness,
    lines: usize,
    difference: Option<Report>,
    /// Text before a right first line. It is a prompt, unless the second line has the like.
    lead_in: Option<Report>,
}

impl Proofreader {
    pub fn new(lang: Lang, strictness: Strictness) -> Proofreader {
        Proofreader { lang, strictness, lines: 0, difference: None, lead_in: None }
    }

    /// Whether a spelling is asked for, and has been kept to so far.
    pub fn is_reading(&self) -> bool {
        self.strictness.spelling && self.difference.is_none()
    }

    pub fn compare(&mut self, line: Line, expected: &str) {
        let (found, expected) = (trim(line.text), trim(expected));
        self.lines += 1;
        if found == expected {
            return;
        }
        let difference = Some(describe(self.lang, Line { text: found, ..line }, expected));
        let is_digit = |c: char| c.is_ascii_digit();
        // A character or two is a slip, unless it is typed input that cannot belong to the line's number.
        let is_lead_in = |extra: &&str| {
            let extra = extra.trim_matches(is_blank);
            extra.chars().nth(2).is_some()
                || extra.ends_with([':', '：', '='])
                || (extra.starts_with(is_digit) && !expected.starts_with(is_digit))
        };
        // A judge lets no prompt pass, but never sees what was typed.
        let may_pass = |extra: &&str| !self.strictness.judge || extra.trim().chars().all(is_digit);
        match found.strip_suffix(expected).filter(is_lead_in).filter(may_pass) {
            Some(_) if self.lines == 1 => self.lead_in = difference,
            Some(_) if self.lines == 2 => self.difference = self.lead_in.take().or(difference),
            _ => self.difference = difference,
        }
    }

    /// Takes a line that the spelling asked for does not have.
    pub fn compare_extra(&mut self, line: Line) {
        self.difference = Some(extra_line(self.lang, line));
    }

    /// The verdict on the content, with the spelling taken into account.
    pub fn review(&mut self, mut content: Report) -> Report {
        if let Some(line) = self.lead_in.take().and_then(|lead_in| lead_in.line) {
            content.notes.push(say!(
                self.lang,
                "第 {line} 行开头的文字看作输入提示，已跳过。提交到评测系统时不要输出提示。",
                "The text at the start of line {line} was skipped as a prompt. A judge expects no prompt."
            ));
        }
        content.misspelled(self.difference.take())
    }
}

/// The fault of a line that is right in itself, and that the spelling asked for does not have.
pub fn extra_line(lang: Lang, line: Line) -> Report {
    let found = quote(line.text);
    let message = say!(
        lang,
        "内容正确，但多输出了一行“{found}”。要求的格式里没有这一行，请去掉。",
        "The content is right, but the format has no line such as \"{found}\". Leave it out."
    );
    Report::new(Reason::ExtraLine, message).on(line)
}

pub fn describe(lang: Lang, line: Line, expected: &str) -> Report {
    if let Some(message) = label_fault(lang, line.text, expected) {
        return Report::new(Reason::Spelling, message).against(line, expected);
    }
    let (index, at) = common_start(line.text, expected);
    let (wanted, got) = (expected[at..].chars().next(), line.text[at..].chars().next());
    let cause = match (wanted, got) {
        (_, Some(c)) if !c.is_ascii() && wanted.is_none_or(|c| c.is_ascii()) => lang.pick(
            "可能是用中文输入法打的，或者是从网页上复制的，请改用英文半角字符。",
            "It may come from a Chinese input method or a web page: type it again in plain ASCII.",
        ),
        (Some(' '), _) | (_, Some(' ')) if got != Some('-') => lang.pick(
            "请检查空格的个数，以及数字的输出宽度（如 %2d）。",
            "Check the number of spaces, and the width that numbers are padded to (such as %2d).",
        ),
        (Some('0'..='9'), Some('0'..='9')) if expected[at..].contains(':') => lang.pick(
            "请检查编号从几开始，每行加了几。",
            "Check where the numbering starts, and how it goes up.",
        ),
        _ => lang.pick(
            "评测系统是逐个字符比较的，请对照题目的样例修改输出语句。",
            "A judge compares every character, so follow the problem's sample exactly.",
        ),
    };
    let (column, wanted, got) = (index + 1, name(lang, wanted), name(lang, got));
    let message = say!(
        lang,
        "内容正确，但格式不对：第 {column} 个字符应为{wanted}，实际是{got}。{cause}",
        "The content is right, but not the spelling: at character {column}, expected {wanted}, found {got}. {cause}"
    );
    Report::new(Reason::Spelling, message).against(line, expected)
}

/// What to say of a line that is right but for a label, or a prompt, that it has or lacks.
fn label_fault(lang: Lang, found: &str, expected: &str) -> Option<String> {
    let is_label = |start: &&str| start.trim().chars().nth(1).is_some();
    if let Some(extra) = found.strip_suffix(expected).filter(is_label).map(quote) {
        return Some(say!(
            lang,
            "内容正确，但格式不对：这一行前面多了“{extra}”。要求的格式里没有这些文字，请去掉。",
            "The content is right, but not the spelling: this line starts with \"{extra}\", which the format does not have. Leave it out."
        ));
    }
    let label = quote(expected.strip_suffix(found).filter(is_label)?);
    Some(say!(
        lang,
        "内容正确，但格式不对：这一行前面少了“{label}”。",
        "The content is right, but not the spelling: this line should start with \"{label}\"."
    ))
}

/// The text that a `line` template puts round the content. A reader is spared it, as it may hold anything.
#[derive(Default)]
pub struct Surround(String);

impl Surround {
    /// Stands for the content. No template can hold it.
    const HOLE: char = '\n';

    /// Makes this the surround of the line with the given number.
    pub fn set(&mut self, template: &Template, number: usize) {
        self.0.clear();
        template.render(&mut self.0, &mut |field, out| match field {
            "step" | "number" => out.push_str(&number.to_string()),
            _ => out.push(Surround::HOLE),
        });
    }

    /// The bytes of a line that lie within as much of the surround as it has.
    pub fn inside(&self, text: &str) -> Range<usize> {
        let mut parts = self.0.split(Surround::HOLE);
        let (before, after) = (parts.next().unwrap_or_default(), parts.next_back().unwrap_or_default());
        let rest = text.strip_prefix(before).unwrap_or(text);
        let start = text.len() - rest.len();
        start..start + rest.strip_suffix(after.trim_end()).unwrap_or(rest).len()
    }
}
