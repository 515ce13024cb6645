//! The distances that a queue spreads, and what is wrong with a table of them.

use crate::knight::Point;
use crate::lang::plural;
use crate::number::short;
use crate::phrase::{Phrase, phrase};
use crate::problems::shared::definition::{Rules, line};
use crate::problems::shared::grid::{Grid, KNIGHT};
use crate::problems::shared::input::Input;
use crate::problems::shared::output::{Output, Word};
use crate::problems::shared::walk::{Goal, Walk};
use crate::scene::diagram::{Diagram, Number, Piece};

/// On no more points than this, even trying every path is quick.
const FEW_POINTS: usize = 16;

struct Jumps {
    grid: Grid,
    start: Point,
    distances: Vec<i64>,
}

pub fn read(input: &mut Input) -> Result<Box<dyn Rules>, Phrase> {
    let grid = Grid::new(1, input.number("n", 1..=400)?, input.number("m", 1..=400)?, KNIGHT);
    let start = grid.read_point(input, ["x", "y"])?;
    Ok(Box::new(Jumps { distances: grid.distances(start), grid, start }))
}

/// How many lines an output has, and how many numbers in each, if that is the same for all.
fn shape(output: &Output) -> Option<(usize, usize)> {
    let width = output.lines().next()?.len();
    output.lines().all(|words| words.len() == width).then(|| (output.lines().count(), width))
}

impl Jumps {
    fn distance(&self, point: Point) -> i64 {
        self.distances[self.grid.index(point)]
    }

    /// The point before this one on a shortest way.
    fn before(&self, point: Point) -> Option<Point> {
        let steps = Some(self.distance(point)).filter(|steps| *steps > 0)?;
        self.grid.next(point).find(|from| self.distance(*from) == steps - 1)
    }

    fn is_transposed(&self, output: &Output) -> bool {
        let (n, m) = (self.grid.rows.len(), self.grid.cols.len());
        n != m && output.wrong.is_some() && shape(output) == Some((m, n))
    }

    /// Each number at its point: by their order; or where that says nothing, by their lines.
    fn placed<'a>(&self, output: &'a Output) -> Vec<(Point, &'a Word<'a>)> {
        if output.is_aligned() && !self.is_transposed(output) {
            return self.grid.points().zip(&output.found).collect();
        }
        let lines = (1..).zip(output.lines()).filter(|_| output.stray().is_none());
        let all = lines
            .flat_map(|(row, words)| (1..).zip(words).map(move |(col, word)| (Point::new(row, col), word)));
        all.filter(|(at, _)| self.grid.contains(*at)).collect()
    }

    /// The wrong points, the nearest to the start first. So the point before that one is right.
    fn wrong_points<'a>(&self, output: &'a Output) -> Vec<(Point, &'a Word<'a>)> {
        let mut wrong = self.placed(output);
        wrong.retain(|(at, word)| word.text != output.right[self.grid.index(*at)].text);
        wrong.sort_by_key(|(at, _)| self.distance(*at) as u64);
        wrong
    }

    fn explain_point(&self, point: Point, found: String) -> Phrase {
        let steps = self.distance(point);
        match self.before(point) {
            None if steps == 0 => phrase!(
                "{point:#} 是起点，应为 0，程序输出的却是 {found}。",
                "The start, {point:#}, should have 0, but the program prints {found}."
            ),
            None => phrase!(
                "马跳不到 {point:#}，这里应为 -1，程序输出的却是 {found}。",
                "The knight cannot reach {point:#}, so that should be -1, but the program prints {found}."
            ),
            Some(from) => {
                let before = steps - 1;
                phrase!(
                    "{from:#} 的步数是 {before}，从那里再跳一步就到 {point:#}，所以 {point:#} 应为 {steps}，程序输出的却是 {found}。",
                    "The point {point:#} is one jump from {from:#}, which has {before}. So it should have {steps}, but the program prints {found}."
                )
            }
        }
    }
}

impl Rules for Jumps {
    fn reference(&self) -> String {
        self.distances.chunks(self.grid.cols.len()).map(line).collect()
    }

    fn explain(&self, output: &Output, _: usize) -> Option<Phrase> {
        if output.is_aligned() && !self.is_transposed(output) {
            let wrong = self.wrong_points(output);
            let (point, found) = wrong.first()?;
            let count = short(&wrong.len());
            let lead = phrase!(
                "有 {count} 个点不对，先看步数最少的。",
                "In all, {count} points are wrong; this one takes the fewest jumps."
            );
            let lead = if wrong.len() > 1 { lead } else { Phrase::default() };
            return Some(lead.then(&self.explain_point(*point, found.shown())));
        }
        let ((rows, cols), n, m) = (shape(output)?, self.grid.rows.len(), self.grid.cols.len());
        let [s, own] = [n, rows].map(|count| plural(&count));
        let message = phrase!(
            "应该输出 {n} 行，每行 {m} 个数；程序输出了 {rows} 行，每行 {cols} 个。",
            "The answer has {n} row{s} of {m}, but the program prints {rows} row{own} of {cols}."
        );
        let swapped =
            phrase!("n 是行数，m 是列数，是不是弄反了？", "Are n and m mixed up? n is the number of rows.");
        Some(if self.is_transposed(output) { message.then(&swapped) } else { message })
    }

    fn draw(&self, output: &Output) -> Diagram {
        let furthest = self.distances.iter().copied().max().unwrap_or(0).max(1) as f32;
        let number = |(at, word): (Point, &Word)| Number {
            is_wrong: word.text != output.right[self.grid.index(at)].text,
            shade: self.distance(at).max(0) as f32 / furthest,
            ..Number::new(at, &word.shown())
        };
        let numbers = Vec::from_iter(self.placed(output).into_iter().map(number));
        let ring = self.wrong_points(output).first().map(|(at, _)| *at);
        let caption = match ring {
            _ if numbers.is_empty() => phrase!("这是这组输入的棋盘。", "This is the board of this input."),
            None => phrase!("格子里是程序输出的数。", "The cells hold what the program prints."),
            Some(_) => phrase!(
                "格子里是程序输出的数，红色的不对。",
                "The cells hold what the program prints; the red ones are wrong."
            ),
        };
        Diagram {
            route: ring.and_then(|to| Some(vec![self.before(to)?, to])).unwrap_or_default(),
            pieces: vec![(self.start, Piece::Knight)],
            numbers,
            ring,
            caption,
            ..self.grid.diagram()
        }
    }

    fn walks(&self) -> Vec<Walk> {
        vec![Walk::new(&self.grid, self.start, Goal::Distances, Piece::Knight, "5 7 2 4")]
    }

    /// A search that goes depth first may pass through every point.
    fn depth(&self) -> Option<usize> {
        Some(self.grid.size())
    }

    fn is_small(&self) -> bool {
        self.grid.size() <= FEW_POINTS
    }

    fn smaller(&self) -> Option<(&'static str, u32)> {
        Some(("70 70 1 1", (self.grid.size() / (70 * 70)) as u32))
    }

    fn cost_of_search(&self) -> Option<Phrase> {
        let points = short(&self.grid.size());
        (!self.is_small()).then(|| {
            phrase!(
                "深度优先搜索会一遍遍地回到同一个点；改用队列做广度优先搜索，这 {points} 个点每个最多处理一次。",
                "A depth-first search comes back to a point again and again; with a queue, each of the {points} points is handled at most once."
            )
        })
    }
}
