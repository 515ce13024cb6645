//! The table of ways, round the points that the knight attacks.

use crate::knight::Point;
use crate::number::short;
use crate::phrase::{Phrase, phrase};
use crate::problems::shared::definition::{Rules, line};
use crate::problems::shared::grid::{DOWN_OR_RIGHT, Grid, KNIGHT, landings};
use crate::problems::shared::input::{Input, refusal};
use crate::problems::shared::output::Output;
use crate::problems::shared::walk::{Goal, Walk};
use crate::scene::diagram::{Diagram, Number, Piece};

const START: Point = Point::new(0, 0);
/// A search that makes fewer calls is quick, and one that makes more may not be.
const FEW_CALLS: i64 = 100_000;
const MANY_CALLS: i64 = 30_000_000;

struct Pawn {
    grid: Grid,
    knight: Point,
    target: Point,
    ways: Vec<i64>,
}

pub fn read(input: &mut Input) -> Result<Box<dyn Rules>, Phrase> {
    let target = Point::new(input.number("n", 1..=20)?, input.number("m", 1..=20)?);
    let knight = Point::new(input.number("x", 0..=20)?, input.number("y", 0..=20)?);
    let mut grid = Grid::new(0, target.row + 1, target.col + 1, DOWN_OR_RIGHT);
    grid.blocked = landings(knight, KNIGHT).chain([knight]).filter(|point| grid.contains(*point)).collect();
    if grid.blocked.contains(&START) {
        return Err(refusal(phrase!(
            "马在 {knight:#}，起点就成了控制点；题目保证不会这样。",
            "a knight at {knight:#} attacks the start, which the problem rules out."
        )));
    }
    Ok(Box::new(Pawn { ways: grid.ways(START), grid, knight, target }))
}

impl Pawn {
    fn count(&self) -> i64 {
        self.ways[self.grid.index(self.target)]
    }

    /// A search makes one call for each way to each point.
    fn calls(&self) -> i64 {
        self.ways.iter().sum()
    }
}

impl Rules for Pawn {
    fn reference(&self) -> String {
        line([self.count()])
    }

    fn explain(&self, output: &Output, _: usize) -> Option<Phrase> {
        let (count, found, target) = (self.count(), output.aligned(0)?.shown(), self.target);
        let message = phrase!(
            "路径条数应为 {count}，程序输出的却是 {found}。",
            "The number of ways should be {count}, but the program prints {found}."
        );
        Some(match self.grid.blocked.contains(&target) {
            true => message.then(&phrase!(
                "终点 {target:#} 是马的控制点，卒走不到那里。",
                "The knight attacks the target, {target:#}, so the pawn cannot reach it."
            )),
            false => message,
        })
    }

    fn draw(&self, output: &Output) -> Diagram {
        let free = self.grid.points().zip(&self.ways).filter(|(at, _)| !self.grid.blocked.contains(at));
        let mut diagram = Diagram {
            numbers: free.map(|(at, ways)| Number::new(at, ways)).collect(),
            caption: phrase!(
                "每一格是走到那里的正确路径条数，× 是马的控制点。",
                "Each cell has the right number of ways to it, and × marks what the knight attacks."
            ),
            ..self.walks()[0].board.clone()
        };
        if let Some(found) = output.aligned(0).filter(|_| output.wrong.is_some()) {
            diagram.ring_answer(self.target, found.shown());
        }
        diagram
    }

    fn walks(&self) -> Vec<Walk> {
        let mut walk = Walk::new(&self.grid, START, Goal::Target(self.target), Piece::Pawn, "5 7 1 5");
        walk.board.held = self.grid.blocked.iter().copied().filter(|at| *at != self.knight).collect();
        walk.board.pieces.push((self.knight, Piece::Knight));
        vec![walk]
    }

    fn depth(&self) -> Option<usize> {
        Some((self.target.row + self.target.col) as usize)
    }

    fn is_small(&self) -> bool {
        self.calls() < FEW_CALLS
    }

    fn cost_of_search(&self) -> Option<Phrase> {
        let (calls, sums) = (short(&(self.calls() as u64)), self.grid.size());
        (self.calls() > MANY_CALLS).then(|| {
            phrase!(
                "从起点一条条地搜索，要调用 {calls} 次；改用递推，最多只要 {sums} 次加法。如果用了记忆化，结果是 0 的点也要算作记过了。",
                "A search that walks every way from the start would make {calls} calls; a table needs at most {sums} sums. If results are stored, a 0 must count as stored too."
            )
        })
    }
}
