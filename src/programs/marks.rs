//! Reads the marks in a program's comments.
//!
//! | mark | meaning |
//! | --- | --- |
//! | `@n="7"` after code | the next `7` of the line is the region `n` |
//! | `@found` after code | a step whose caption names `found` lights this line |
//! | `@if hobble` … `@end`, each alone | the lines between stay only where that region is wanted |

/// What the options make of a program's regions.
pub struct Regions {
    /// The text that takes each named region's place.
    pub texts: Vec<(&'static str, String)>,
    /// The optional regions that stay.
    pub wanted: Vec<&'static str>,
}

/// A line with its regions replaced and its marks gone.
pub struct Filled {
    pub code: String,
    pub tag: Option<&'static str>,
}

/// The lines of `source`, whose comments start with `comment`.
pub fn fill(source: &'static str, comment: &str, regions: &Regions) -> Vec<Filled> {
    let opening = format!("{comment} @");
    let mut lines = Vec::new();
    let mut skipping = false;
    for line in source.lines() {
        let (code, marks) = line.split_once(&opening).unwrap_or((line, ""));
        if let Some(region) = marks.strip_prefix("if ") {
            skipping = !regions.wanted.contains(&region);
        } else if marks == "end" {
            skipping = false;
        } else if !skipping {
            lines.push(fill_line(code.trim_end(), marks, regions));
        }
    }
    lines
}

fn fill_line(mut rest: &str, marks: &'static str, regions: &Regions) -> Filled {
    let mut line = Filled { code: String::new(), tag: None };
    for mark in marks.split_terminator(" @") {
        let Some((name, quoted)) = mark.split_once('=') else {
            line.tag = Some(mark);
            continue;
        };
        let (before, after) = rest.split_once(quoted.trim_matches('"')).expect("a region is on its line");
        let (_, text) = regions.texts.iter().find(|(known, _)| *known == name).expect("a region has a text");
        line.code.extend([before, text]);
        rest = after;
    }
    line.code.push_str(rest);
    line
}
