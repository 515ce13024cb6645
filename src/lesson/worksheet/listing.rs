//! A teaching program with blanks.

use super::{SheetTask, TaskBody, field};
use crate::figure::Figure;
use crate::lesson::dice::Dice;
use crate::programs::{Language, ProgramLine, program};
use crate::{Options, Puzzle, say};

const BLANKS: usize = 5;

/// Each of the `candidates` is a piece of a line, with the part that may be left out between bars.
pub fn task(puzzle: Puzzle, options: &Options, candidates: &[&str], dice: &mut Dice) -> SheetTask {
    let figure = Figure::new(puzzle, options).expect("a lesson's options are valid");
    let blanks: Vec<Vec<&str>> =
        dice.draw(candidates, BLANKS).iter().map(|piece| piece.split('|').collect()).collect();
    let cut = |ProgramLine { code, comment, .. }: ProgramLine| {
        let line = code + &comment;
        let found = blanks.iter().find_map(|parts| Some((parts, line.split_once(&parts.concat())?)));
        let Some((parts, (before, after))) = found else { return vec![field(&line, true)] };
        vec![
            field([before, parts[0]].concat(), true),
            field(parts[1], false),
            field([parts[2], after].concat(), true),
        ]
    };
    SheetTask {
        instruction: say!(options.lang(), "把程序补充完整。", "Complete the program."),
        body: TaskBody::Program(program(&figure, Language::Cpp).lines.into_iter().map(cut).collect()),
    }
}
