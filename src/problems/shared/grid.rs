//! Moves on a grid, and the three ways to explore them: a table, backtracking and a queue.

use super::input::Input;
use crate::knight::Point;
use crate::phrase::Phrase;
use crate::scene::diagram::Diagram;
use std::collections::VecDeque;
use std::ops::Range;

/// So many rows down, and so many columns right.
pub type Move = (i32, i32);

pub const DOWN_OR_RIGHT: &[Move] = &[(1, 0), (0, 1)];
pub const NEIGHBOURS: &[Move] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
pub const KNIGHT: &[Move] = &[(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// Its rows and columns are numbered as the problem numbers them. A table has an entry for each of its points.
#[derive(Clone)]
pub struct Grid {
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    pub moves: Vec<Move>,
    pub blocked: Vec<Point>,
}

/// Where each of some moves lands, on a grid or off it.
pub fn landings(from: Point, moves: &[Move]) -> impl Iterator<Item = Point> {
    moves.iter().map(move |(down, right)| Point::new(from.row + down, from.col + right))
}

impl Grid {
    /// One of so many rows and columns, the first of which has the number `first`.
    pub fn new(first: i32, rows: i32, cols: i32, moves: &[Move]) -> Grid {
        Grid {
            rows: first..first + rows,
            cols: first..first + cols,
            moves: moves.into(),
            blocked: Vec::new(),
        }
    }

    /// Reads one of its points, by the statement's names for the row and the column.
    pub fn read_point(&self, input: &mut Input, [row, col]: [&str; 2]) -> Result<Point, Phrase> {
        let mut read = |name, side: &Range<i32>| input.number(name, side.start..=side.end - 1);
        Ok(Point::new(read(row, &self.rows)?, read(col, &self.cols)?))
    }

    pub fn size(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rows.contains(&point.row) && self.cols.contains(&point.col)
    }

    /// The place of a point in a table, which goes row by row.
    pub fn index(&self, point: Point) -> usize {
        (point.row - self.rows.start) as usize * self.cols.len() + (point.col - self.cols.start) as usize
    }

    pub fn point(&self, index: usize) -> Point {
        let width = self.cols.len();
        Point::new(self.rows.start + (index / width) as i32, self.cols.start + (index % width) as i32)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.size()).map(|index| self.point(index))
    }

    /// The free points that one move reaches.
    pub fn next(&self, from: Point) -> impl Iterator<Item = Point> {
        landings(from, &self.moves).filter(|to| self.contains(*to) && !self.blocked.contains(to))
    }

    /// Whether no move can be undone, so that no path comes back to a point.
    pub fn is_one_way(&self) -> bool {
        self.moves.iter().all(|(down, right)| !self.moves.contains(&(-down, -right)))
    }

    pub fn is_move(&self, from: Point, to: Point) -> bool {
        self.moves.contains(&(to.row - from.row, to.col - from.col))
    }

    /// Whether its moves are the same with rows for columns.
    pub fn is_even(&self) -> bool {
        self.moves.iter().all(|(down, right)| self.moves.contains(&(*right, *down)))
    }

    /// The points of a one-way grid, each after all that lead to it.
    pub fn points_in_order(&self) -> Vec<Point> {
        let (down, right) = self.moves.iter().fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let mut points = Vec::from_iter(self.points());
        points.sort_by_key(|point| point.row * down + point.col * right);
        points
    }

    /// Its table of ways from a point.
    pub fn ways(&self, start: Point) -> Vec<i64> {
        let mut ways = vec![0; self.size()];
        ways[self.index(start)] = i64::from(!self.blocked.contains(&start));
        for from in self.points_in_order() {
            let own = ways[self.index(from)];
            self.next(from).for_each(|to| ways[self.index(to)] = own.saturating_add(ways[self.index(to)]));
        }
        ways
    }

    /// The table of the fewest moves from a point, with -1 where there is no way.
    pub fn distances(&self, start: Point) -> Vec<i64> {
        let (mut distances, mut queue) = (vec![-1; self.size()], VecDeque::from([start]));
        distances[self.index(start)] = 0;
        while let Some(from) = queue.pop_front() {
            for to in self.next(from) {
                if distances[self.index(to)] < 0 {
                    distances[self.index(to)] = distances[self.index(from)] + 1;
                    queue.push_back(to);
                }
            }
        }
        distances
    }

    /// The paths that begin as one does and use no point twice, on a grid of up to 64 points. They end at the
    /// target; or with none, when they have used every point.
    pub fn paths(&self, beginning: &[Point], target: Option<Point>) -> Paths {
        let exits = |from| self.next(from).fold(0, |exits, to| exits | 1 << self.index(to));
        let mut path = Vec::from_iter(beginning.iter().map(|point| self.index(*point)));
        let (last, used) =
            (path.pop().expect("a path has a start"), path.iter().fold(0, |used, at| used | 1 << at));
        let (end, needed) = target.map_or((None, self.size()), |target| (Some(self.index(target)), 0));
        let mut search = Search { exits: self.points().map(exits).collect(), end, needed, path, first: None };
        let count = search.count(last, used);
        Paths { count, first: search.first.into_iter().flatten().map(|index| self.point(index)).collect() }
    }

    /// Its picture, with nothing on it yet.
    pub fn diagram(&self) -> Diagram {
        Diagram { rows: self.rows.clone(), cols: self.cols.clone(), ..Diagram::default() }
    }
}

pub struct Paths {
    pub count: i64,
    /// Empty where there is none.
    pub first: Vec<Point>,
}

/// A set of points is a bit for each.
struct Search {
    exits: Vec<u64>,
    end: Option<usize>,
    needed: usize,
    path: Vec<usize>,
    first: Option<Vec<usize>>,
}

impl Search {
    fn count(&mut self, at: usize, used: u64) -> i64 {
        self.path.push(at);
        let (used, mut count) = (used | 1 << at, 0);
        if Some(at) == self.end || self.path.len() == self.needed {
            self.first.get_or_insert_with(|| self.path.clone());
            count = 1;
        } else {
            let mut exits = self.exits[at] & !used;
            while exits != 0 {
                count += self.count(exits.trailing_zeros() as usize, used);
                exits &= exits - 1;
            }
        }
        self.path.pop();
        count
    }
}
