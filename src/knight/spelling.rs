//! How a route is spelled: the formats and the `line`, `point` and `arrow` templates.

use super::Point;
use crate::template::{Template, one_line};
use crate::{OptionError, Options, schema};
use std::fmt::{Display, Write};

/// A ready-made spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `0,0->2,1`
    Arrows,
    /// `1:  0,0-->2,1`
    Numbered,
    /// `(1,1)->(2,3)`: column first, from 1.
    Xy,
}

impl Format {
    /// Each format under its option value.
    pub const NAMED: [(&str, Format); 3] =
        schema::named(schema::KNIGHT_FORMATS, [Format::Arrows, Format::Numbered, Format::Xy]);
}

/// The spelling that the options ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    /// The template of a line.
    pub line: Template,
    /// The template of a point.
    pub point: Template,
    /// The text between two points.
    pub arrow: String,
}

impl Spelling {
    /// Reads `format`, `line`, `point` and `arrow`.
    pub fn new(options: &Options) -> Result<Spelling, OptionError> {
        let (line, point, arrow) = match options.choice_or_first("format", &Format::NAMED)? {
            Format::Arrows => ("{route}", "{row},{col}", "->"),
            Format::Numbered => ("{number}:  {route}", "{row},{col}", "-->"),
            Format::Xy => ("{route}", "({x},{y})", "->"),
        };
        Ok(Spelling {
            line: Template::read(options, "line", line, &["number", "route"])?,
            point: Template::read(options, "point", point, &["row", "col", "x", "y"])?,
            arrow: one_line(options, "arrow")?.unwrap_or(arrow).into(),
        })
    }

    /// Appends one point.
    pub fn write_point(&self, out: &mut String, Point { row, col }: Point) {
        self.point.render(out, &mut |field, out| {
            let value = match field {
                "row" => row,
                "col" => col,
                "x" => col + 1,
                _ => row + 1,
            };
            // Writing to a String cannot fail.
            let _ = write!(out, "{value}");
        });
    }

    /// Appends points with arrows between them.
    pub fn write_route(&self, out: &mut String, route: &[Point]) {
        for (index, point) in route.iter().enumerate() {
            if index > 0 {
                out.push_str(&self.arrow);
            }
            self.write_point(out, *point);
        }
    }

    /// Appends a line, without its newline, with `route` appending the route.
    pub(super) fn write_line(&self, out: &mut String, number: &dyn Display, route: &dyn Fn(&mut String)) {
        self.line.render(out, &mut |field, out| match field {
            "route" => route(out),
            _ => drop(write!(out, "{number}")),
        });
    }

    /// The line of route `number`, without its newline.
    pub fn line(&self, number: &dyn Display, route: &[Point]) -> String {
        let mut line = String::new();
        self.write_line(&mut line, number, &|out| self.write_route(out, route));
        line
    }
}

/// A path in the `arrows` format.
pub fn arrows(path: &[Point]) -> String {
    path.iter().map(Point::to_string).collect::<Vec<_>>().join("->")
}
