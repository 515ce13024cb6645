//! Backtracking by four neighbours.

use crate::knight::Point;
use crate::phrase::{Phrase, phrase};
use crate::problems::shared::definition::{Rules, line, unsettled};
use crate::problems::shared::grid::{Grid, NEIGHBOURS, Paths};
use crate::problems::shared::input::{Input, refusal};
use crate::problems::shared::output::Output;
use crate::problems::shared::walk::{Goal, Walk};
use crate::scene::diagram::{Diagram, Piece};

struct Maze {
    grid: Grid,
    start: Point,
    target: Point,
    paths: Paths,
}

pub fn read(input: &mut Input) -> Result<Box<dyn Rules>, Phrase> {
    let mut grid = Grid::new(1, input.number("n", 1..=5)?, input.number("m", 1..=5)?, NEIGHBOURS);
    let blocked = input.number("t", 1..=10)?;
    input.end_line();
    let (start, target) = (grid.read_point(input, ["sx", "sy"])?, grid.read_point(input, ["fx", "fy"])?);
    for _ in 0..blocked {
        input.end_line();
        grid.blocked.push(grid.read_point(input, ["x", "y"])?);
    }
    if grid.blocked.contains(&start) {
        return Err(refusal(phrase!(
            "起点 {start:#} 上有障碍；题目保证不会这样。",
            "the start, {start:#}, is blocked, which the problem rules out."
        )));
    }
    Ok(Box::new(Maze { paths: grid.paths(&[start], Some(target)), grid, start, target }))
}

impl Rules for Maze {
    fn reference(&self) -> String {
        line([self.paths.count])
    }

    fn explain(&self, output: &Output, _: usize) -> Option<Phrase> {
        let (count, found, target) = (self.paths.count, output.aligned(0)?.shown(), self.target);
        let message = phrase!(
            "方案总数应为 {count}，程序输出的却是 {found}。",
            "The number of paths should be {count}, but the program prints {found}."
        );
        Some(match self.grid.blocked.contains(&target) {
            true => message.then(&phrase!(
                "终点 {target:#} 上有障碍，走不进去。",
                "The target, {target:#}, is blocked, so no path reaches it."
            )),
            false if self.start == target => message.then(&unsettled()),
            false => message,
        })
    }

    fn draw(&self, output: &Output) -> Diagram {
        let legend = phrase!(
            "蓝点是起点，绿格是终点，黑子是障碍。",
            "The dot is the start, the green cell the target, and a stone an obstacle."
        );
        let mut diagram = Diagram {
            route: self.paths.first.clone(),
            caption: legend.then(&match self.paths.count {
                0 => phrase!("从起点走不到终点。", "No path leads from the start to the target."),
                1 => phrase!("画出的是唯一的走法。", "The only path is drawn."),
                all => phrase!("画出的是 {all} 种走法中的一种。", "One of the {all} paths is drawn."),
            }),
            ..self.walks()[0].board.clone()
        };
        if let Some(found) = output.aligned(0).filter(|_| output.wrong.is_some()) {
            diagram.ring_answer(self.target, found.shown());
        }
        diagram
    }

    fn walks(&self) -> Vec<Walk> {
        let mut walk = Walk::new(
            &self.grid,
            self.start,
            Goal::Target(self.target),
            Piece::Start,
            "4 5 2  2 1 4 3  1 2  3 4",
        );
        walk.board.blocked = self.grid.blocked.clone();
        vec![walk]
    }

    fn depth(&self) -> Option<usize> {
        Some(self.grid.size())
    }

    fn is_small(&self) -> bool {
        true
    }
}
