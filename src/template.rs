//! Templates such as `step {step:2}: {row}`, which spell a line for a particular judge.

use crate::{OptionError, Options, say};

/// The longest template, in characters.
const MAX_LENGTH: usize = 200;

/// The widest padding of a field.
const MAX_WIDTH: usize = 20;

/// A part of a template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Text that stands as it is.
    Text(String),
    /// A placeholder, padded on the left to `width`.
    Field {
        /// The placeholder's name.
        name: &'static str,
        /// The least number of characters.
        width: usize,
    },
}

/// A parsed template. `{{` and `}}` stand for braces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(Vec<Piece>);

impl Template {
    /// The template in option `name`, or else `preset`.
    pub(crate) fn read(
        options: &Options,
        name: &str,
        preset: &str,
        fields: &[&'static str],
    ) -> Result<Template, OptionError> {
        Template::parse(one_line(options, name)?.unwrap_or(preset), fields).ok_or_else(|| {
            let lang = options.lang();
            let fields = lang.list(&fields.iter().map(|field| format!("{{{field}}}")).collect::<Vec<_>>());
            options.invalid(name, &say!(lang, "只用到 {fields} 的模板", "a template that uses only {fields}"))
        })
    }

    fn parse(mut rest: &str, fields: &[&'static str]) -> Option<Template> {
        let (mut pieces, mut text) = (Vec::new(), String::new());
        while let Some(next) = rest.chars().next() {
            if next == '{' && !rest.starts_with("{{") {
                let (inside, after) = rest[1..].split_once('}')?;
                let (name, width) = inside.split_once(':').unwrap_or((inside, "0"));
                let name = *fields.iter().find(|field| **field == name)?;
                let width = width.parse().ok().filter(|width| *width <= MAX_WIDTH)?;
                pieces.extend([Piece::Text(std::mem::take(&mut text)), Piece::Field { name, width }]);
                rest = after;
            } else {
                let doubled = rest.starts_with("{{") || rest.starts_with("}}");
                text.push(next);
                rest = &rest[if doubled { 2 } else { next.len_utf8() }..];
            }
        }
        pieces.push(Piece::Text(text));
        pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
        Some(Template(pieces))
    }

    /// The parts, in order.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// Whether the placeholder `field` occurs.
    pub fn uses(&self, field: &str) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Field { name, .. } if *name == field))
    }

    /// Appends the text, with `fill` appending each placeholder's value.
    pub fn render(&self, out: &mut String, fill: &mut dyn FnMut(&str, &mut String)) {
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => out.push_str(text),
                Piece::Field { name, width } => {
                    let start = out.len();
                    fill(name, out);
                    for _ in out[start..].chars().take(*width).count()..*width {
                        out.insert(start, ' ');
                    }
                }
            }
        }
    }
}

/// An option's free text, which must fit on one short line.
pub(crate) fn one_line<'a>(options: &'a Options, name: &str) -> Result<Option<&'a str>, OptionError> {
    match options.get(name) {
        Some(text)
            if text.chars().nth(MAX_LENGTH).is_some()
                || text.contains(|c: char| c.is_control() && c != '\t') =>
        {
            let expected = say!(
                options.lang(),
                "不超过 {MAX_LENGTH} 个字符的一行文字",
                "one line of at most {MAX_LENGTH} characters"
            );
            Err(options.invalid(name, &expected))
        }
        text => Ok(text),
    }
}
