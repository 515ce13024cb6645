//! An input as moves on a grid, which is all that the lab knows of it when it draws a run or looks for a cause.

use super::grid::Grid;
use crate::knight::Point;
use crate::scene::diagram::{Diagram, Piece};

#[derive(Clone)]
pub struct Walk {
    pub grid: Grid,
    pub start: Point,
    pub goal: Goal,
    /// What moves.
    pub piece: Piece,
    /// Its picture, before anything has moved.
    pub board: Diagram,
    /// Whether the problem writes a point's column first.
    pub is_column_first: bool,
    /// Whether it goes against the problem's moves.
    pub is_reversed: bool,
    /// Whether each path is printed on a line, and not their number.
    pub lists_paths: bool,
    /// A small input whose sides differ, and on which much happens. It shows how a program numbers its board.
    pub example: &'static str,
}

/// What is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// The paths to a point.
    Target(Point),
    /// The paths through every point.
    AllPoints,
    /// The fewest moves to each point.
    Distances,
}

impl Walk {
    pub fn new(grid: &Grid, start: Point, goal: Goal, piece: Piece, example: &'static str) -> Walk {
        let mut walk = Walk {
            board: Diagram { pieces: vec![(start, piece)], ..grid.diagram() },
            grid: grid.clone(),
            start,
            goal,
            piece,
            is_column_first: false,
            is_reversed: false,
            lists_paths: false,
            example,
        };
        walk.board.target = walk.target();
        walk
    }

    pub fn target(&self) -> Option<Point> {
        if let Goal::Target(target) = self.goal { Some(target) } else { None }
    }

    /// The same from the target back to the start, which has as many paths.
    pub fn reversed(&self) -> Option<Walk> {
        let moves = self.grid.moves.iter().map(|(down, right)| (-down, -right)).collect();
        let grid = Grid { moves, ..self.grid.clone() };
        Some(Walk {
            grid,
            start: self.target()?,
            goal: Goal::Target(self.start),
            is_reversed: !self.is_reversed,
            ..self.clone()
        })
    }

    /// As the problem writes it.
    pub fn name(&self, Point { row, col }: Point) -> String {
        if self.is_column_first { format!("({col},{row})") } else { format!("({row},{col})") }
    }

    /// What a right table holds: the ways from the start, or the distances from it. Other walks have none.
    pub fn table(&self) -> Option<Vec<i64>> {
        match self.goal {
            Goal::Distances => Some(self.grid.distances(self.start)),
            _ => self.grid.is_one_way().then(|| self.grid.ways(self.start)),
        }
    }

    /// How many of the wanted paths begin as a legal one does, and the first of them.
    pub fn completions(&self, beginning: &[Point]) -> (i64, Vec<Point>) {
        let Some(onward) = self.reversed().and_then(|back| back.table()) else {
            let paths = self.grid.paths(beginning, self.target());
            return (paths.count, paths.first);
        };
        let (ways, mut path) = (|point| onward[self.grid.index(point)], beginning.to_vec());
        while let Some(next) = self.grid.next(path[path.len() - 1]).find(|next| ways(*next) > 0) {
            path.push(next);
        }
        (ways(beginning[beginning.len() - 1]), path)
    }
}
