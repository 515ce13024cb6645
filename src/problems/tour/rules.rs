//! Backtracking by a knight's jumps, for each case of an input.

use crate::knight::Point;
use crate::phrase::{Phrase, phrase};
use crate::problems::shared::definition::{Rules, line, unsettled};
use crate::problems::shared::grid::{Grid, KNIGHT, Paths};
use crate::problems::shared::input::{Input, refusal};
use crate::problems::shared::output::Output;
use crate::problems::shared::walk::{Goal, Walk};
use crate::scene::diagram::{Diagram, Number, Piece};

/// The next boards that have tours take a search many seconds.
const MOST_POINTS: usize = 25;
/// On no more points than this, a search makes a few thousand calls.
const FEW_POINTS: usize = 16;

struct Case {
    grid: Grid,
    start: Point,
    tours: Paths,
}

struct Cases(Vec<Case>);

fn read_case(input: &mut Input) -> Result<Case, Phrase> {
    input.end_line();
    let (n, m) = (input.number("n", 1..=9)?, input.number("m", 1..=9)?);
    let grid = Grid::new(0, n, m, KNIGHT);
    if grid.size() > MOST_POINTS {
        return Err(refusal(phrase!(
            "{n} × {m} 的棋盘太大，搜索要很久。这里最多只算 {MOST_POINTS} 个点。",
            "a board of {n} × {m} takes too long to search. qipan solves up to {MOST_POINTS} points."
        )));
    }
    let start = grid.read_point(input, ["x", "y"])?;
    Ok(Case { tours: grid.paths(&[start], None), grid, start })
}

pub fn read(input: &mut Input) -> Result<Box<dyn Rules>, Phrase> {
    let cases = (0..input.number("T", 1..=9)?).map(|_| read_case(input));
    Ok(Box::new(Cases(cases.collect::<Result<_, _>>()?)))
}

impl Cases {
    /// How a sentence about one of several cases starts.
    fn name(&self, index: usize) -> Phrase {
        let (Case { grid, start: Point { row, col }, .. }, number) = (&self.0[index], index + 1);
        let (n, m) = (grid.rows.len(), grid.cols.len());
        match self.0.len() {
            1 => Phrase::default(),
            _ => {
                phrase!("第 {number} 个棋盘是 {n} {m} {row} {col}。", "Case {number} is {n} {m} {row} {col}.")
            }
        }
    }
}

impl Rules for Cases {
    fn reference(&self) -> String {
        self.0.iter().map(|case| line([case.tours.count])).collect()
    }

    fn explain(&self, output: &Output, wrong: usize) -> Option<Phrase> {
        let (found, count) = (output.aligned(wrong)?.shown(), self.0[wrong].tours.count);
        let message = self.name(wrong).then(&phrase!(
            "途径总数应为 {count}，程序输出的却是 {found}。",
            "The number of tours should be {count}, but the program prints {found}."
        ));
        if self.0[wrong].grid.size() == 1 {
            return Some(message.then(&unsettled()));
        }
        let sum: i64 = self.0[..=wrong].iter().map(|case| case.tours.count).sum();
        Some(match found == sum.to_string() {
            true => message.then(&phrase!(
                "这正好是到这里为止各个答案的和。每个棋盘开始前，计数器清零了吗？",
                "That is the sum of the answers so far. Does the counter go back to 0 before each case?"
            )),
            false => message,
        })
    }

    fn draw(&self, output: &Output) -> Diagram {
        let wrong = output.wrong.and_then(|index| Some((index, output.aligned(index)?)));
        // Where nothing is wrong, it is the case that the output has come to.
        let index = wrong.map_or(output.found.len().min(self.0.len() - 1), |(index, _)| index);
        let Case { grid, start, tours } = &self.0[index];
        let order = |(step, at): (usize, &Point)| Number::new(*at, &step);
        let mut diagram = Diagram {
            numbers: tours.first.iter().enumerate().skip(1).map(order).collect(),
            pieces: vec![(*start, Piece::Knight)],
            caption: self.name(index).then(&match tours.count {
                0 => phrase!(
                    "马从这里出发，走不遍这个棋盘。",
                    "From here the knight has no tour of this board."
                ),
                1 => phrase!(
                    "这是唯一的走法，格子里是第几跳。",
                    "This is the only tour, with its jumps numbered."
                ),
                all => phrase!(
                    "这是 {all} 种走法中的一种，格子里是第几跳。",
                    "This is one of the {all} tours, with its jumps numbered."
                ),
            }),
            ..grid.diagram()
        };
        if let Some((_, found)) = wrong {
            diagram.ring_answer(*start, found.shown());
        }
        diagram
    }

    fn walks(&self) -> Vec<Walk> {
        self.0
            .iter()
            .map(|case| Walk::new(&case.grid, case.start, Goal::AllPoints, Piece::Knight, "1  3 4 1 0"))
            .collect()
    }

    fn depth(&self) -> Option<usize> {
        self.0.iter().map(|case| case.grid.size()).max()
    }

    fn is_small(&self) -> bool {
        self.0.iter().all(|case| case.grid.size() <= FEW_POINTS)
    }
}
