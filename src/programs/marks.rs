//! Reads the marks in a program's comments.
//!
//! | mark | meaning |
//! | --- | --- |
//! | `@n="7"` after code | the next `7` of the line is the region `n` |
//! | `@found` after code | the line's tag: a caption may name it to light the line, and it may have a remark |
//! | `@if hobble` … `@end`, each alone | the lines between stay only where that region is wanted |
//! | `@if step: code` | the code is one more line, where that region is wanted |
//! | `@for step: code` | the same, in place of the line above; with no code, that line just goes |
//! | `@core` … `@end` | the lines between are what a lesson is about |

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
    /// Which of the program's cores it is in, from 1.
    pub core: Option<usize>,
}

#[derive(PartialEq)]
enum Block {
    Kept,
    Dropped,
    Core,
}

/// The lines of `source`, whose comments start with `comment`.
pub fn fill(source: &'static str, comment: &str, regions: &Regions) -> Vec<Filled> {
    let opening = format!("{comment} @");
    let (mut lines, mut blocks, mut cores) = (Vec::new(), Vec::new(), 0);
    for line in source.lines() {
        let (code, marks) = line.split_once(&opening).unwrap_or((line, ""));
        let core = blocks.contains(&Block::Core).then_some(cores);
        let (mark, rest) = marks.split_once(' ').unwrap_or((marks, ""));
        match (mark, rest.split_once(':')) {
            ("if", None) => {
                blocks.push(if regions.wanted.contains(&rest) { Block::Kept } else { Block::Dropped })
            }
            ("core", _) => {
                blocks.push(Block::Core);
                cores += 1;
            }
            ("end", _) => drop(blocks.pop()),
            _ if blocks.contains(&Block::Dropped) => {}
            ("if" | "for", Some((region, _))) if !regions.wanted.contains(&region) => {}
            ("if" | "for", Some((_, variant))) => {
                if mark == "for" {
                    lines.pop();
                }
                let variant = variant.strip_prefix(' ');
                lines.extend(variant.map(|variant| Filled {
                    code: [code, variant].concat(),
                    tag: None,
                    core,
                }));
            }
            _ => lines.push(Filled { core, ..fill_line(code.trim_end(), marks, regions) }),
        }
    }
    lines
}

fn fill_line(mut rest: &str, marks: &'static str, regions: &Regions) -> Filled {
    let mut line = Filled { code: String::new(), tag: None, core: None };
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
