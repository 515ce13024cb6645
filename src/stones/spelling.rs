//! How a solution is spelled: the formats, the `line` template and the symbols.

use super::{Cell, Move};
use crate::template::Template;
use crate::{OptionError, Options, schema};
use std::fmt::Write;

/// A ready-made spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `oooo****--`
    Rows,
    /// `step 0:oooo****--`
    Step,
    /// `4,5-->9,10`
    Moves,
    /// `[1, 1, 0, 0, 2, 2]`
    Array,
}

impl Format {
    /// Each format under its option value.
    pub const NAMED: [(&str, Format); 4] =
        schema::named(schema::STONES_FORMATS, [Format::Rows, Format::Step, Format::Moves, Format::Array]);
}

/// The spelling that the options ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    /// The format, which the template and the symbols refine.
    pub format: Format,
    /// The template of a line.
    pub line: Template,
    /// The characters for white, black and gap.
    pub symbols: [char; 3],
}

impl Spelling {
    /// Reads `format`, `line` and `symbols`.
    pub fn new(options: &Options) -> Result<Spelling, OptionError> {
        let format = options.choice_or_first("format", &Format::NAMED)?;
        let (line, symbols) = match format {
            Format::Rows => ("{row}", "o*-"),
            Format::Step => ("step{step:2}:{row}", "o*-"),
            Format::Moves => ("{move}", "o*-"),
            Format::Array => ("{row}", "102"),
        };
        let line = Template::read(options, "line", line, &["step", "row", "move"])?;
        let symbols: Vec<char> = options.get("symbols").unwrap_or(symbols).chars().take(4).collect();
        match symbols[..] {
            [a, b, c] if a != b && b != c && a != c && !symbols.iter().any(|c| c.is_control()) => {
                Ok(Spelling { format, line, symbols: [a, b, c] })
            }
            _ => Err(options.invalid(
                "symbols",
                options.lang().pick(
                    "三个不同的字符，依次表示白子、黑子和空位，如 o*-",
                    "three different characters for white, black and gap, such as o*-",
                ),
            )),
        }
    }

    /// The first step that has a line: a list of moves has none for the start.
    pub fn first_step(&self) -> usize {
        usize::from(self.line.uses("move"))
    }

    /// The cells in the symbols alone.
    pub fn plain(&self, cells: &[Cell]) -> String {
        let symbols = cells.iter().map(|cell| self.symbols[*cell as usize]);
        if !self.symbols.iter().all(char::is_ascii) {
            return symbols.collect();
        }
        // Bytes are gathered several times as fast, and a scrub spells the longest row in every frame.
        String::from_utf8(symbols.map(|symbol| symbol as u8).collect()).unwrap_or_default()
    }

    /// Appends the line, without its newline, for the `cells` that `last` led to at `step`.
    pub fn write_line(&self, out: &mut String, step: usize, cells: &[Cell], last: Option<Move>) {
        self.line.render(out, &mut |field, out| {
            // Writing to a String cannot fail.
            let _ = match (field, last) {
                ("step", _) => write!(out, "{step}"),
                ("row", _) => return self.write_row(out, cells),
                (_, Some(Move { from, to, stones: 1 })) => write!(out, "{from}-->{to}"),
                (_, Some(Move { from, to, .. })) => write!(out, "{from},{}-->{to},{}", from + 1, to + 1),
                (_, None) => Ok(()),
            };
        });
    }

    fn write_row(&self, out: &mut String, cells: &[Cell]) {
        let symbols = cells.iter().map(|cell| self.symbols[*cell as usize]);
        if self.format != Format::Array {
            return out.extend(symbols);
        }
        for (index, symbol) in symbols.enumerate() {
            out.push_str(if index == 0 { "[" } else { ", " });
            out.push(symbol);
        }
        out.push(']');
    }
}
