//! The routes that a list lacks: the first of them, and what they share.

use super::axes::Axes;
use super::order::{complete, describe};
use crate::knight::{Board, Jump, Point, Route, Solver};
use crate::{Lang, say};
use indexmap::IndexMap;

/// The routes that a list has, in its order: the jumps of each, numbered from 0, and its line.
pub type Seen = IndexMap<Box<[u8]>, usize>;

/// A larger board is not counted again for each suspect.
const MAX_STUDIED_POINTS: i32 = 20_000;

/// The first route that is not listed, and how many of its points every missing route starts with.
pub fn first_missing(solver: &Solver, seen: &Seen) -> (Route, usize) {
    let (mut path, mut shared) = (vec![solver.board().from()], None);
    let mut listed: Vec<&[u8]> = seen.keys().map(AsRef::as_ref).collect();
    while !listed.is_empty() {
        let (depth, last) = (path.len() - 1, path[path.len() - 1]);
        let jump_of = |route: &[u8]| route.get(depth).map_or(0, |jump| jump + 1);
        let mut through = [0u32; 5];
        listed.iter().for_each(|route| through[usize::from(jump_of(route))] += 1);
        let number = |next| Jump::between(last, next).map_or(0, Jump::number);
        let mut lacking = solver
            .live_next(last)
            .filter(|next| f64::from(through[usize::from(number(*next))]) < solver.rough_ways_from(*next));
        let Some(next) = lacking.next() else { break };
        if lacking.next().is_some() {
            shared.get_or_insert(path.len());
        }
        let taken = number(next);
        listed.retain(|route| jump_of(route) == taken);
        path.push(next);
    }
    let shared = shared.unwrap_or(path.len());
    complete(solver, &mut path);
    (path, shared)
}

/// The rows and jumps that the listed routes use between their ends.
pub struct Used {
    jumps: [bool; 4],
    lowest: i32,
    highest: i32,
}

impl Default for Used {
    fn default() -> Used {
        Used { jumps: [false; 4], lowest: i32::MAX, highest: i32::MIN }
    }
}

impl Used {
    pub fn observe(&mut self, route: &[Point], jumps: &[u8]) {
        jumps.iter().for_each(|jump| self.jumps[usize::from(*jump)] = true);
        for point in route.iter().take(jumps.len()).skip(1) {
            (self.lowest, self.highest) = (self.lowest.min(point.row), self.highest.max(point.row));
        }
    }

    /// An edge or a jump that every missing route uses and none of the `listed` does.
    pub fn explain(&self, lang: Lang, board: &Board, axes: Axes, listed: usize) -> Option<String> {
        if board.rows() * board.cols() > MAX_STUDIED_POINTS {
            return None;
        }
        let edges = [(0, self.lowest > 0), (board.rows() - 1, self.highest < board.rows() - 1)];
        let avoids = |row| count(board, &|_, to| to.row != row || to == board.to()) == listed;
        if let Some((row, _)) = edges.into_iter().find(|(row, unused)| *unused && avoids(*row)) {
            let row = axes.row(row);
            return Some(say!(
                lang,
                "缺少的路线中途都经过第 {row} 行，而你的路线都不经过。判断出界的条件是不是在这条边上差了 1？",
                "Every missing route touches row {row} on its way, and none of yours does. Is the test for that edge off by one, as with < for <=?"
            ));
        }
        let unused = Jump::ALL.into_iter().zip(self.jumps).filter(|(_, used)| !used).map(|(jump, _)| jump);
        let needed = unused.filter(|left_out| count(board, &|jump, _| jump != *left_out) == listed);
        let jumps: Vec<String> = needed.rev().map(describe).collect();
        let jumps =
            Some(jumps.join(lang.pick(" 和方向 ", " and jump "))).filter(|jumps| !jumps.is_empty())?;
        Some(say!(
            lang,
            "缺少的路线都用到方向 {jumps}，而你的路线都没有用到。枚举方向的循环是不是少了一次，或者方向数组写错了？",
            "Every missing route uses jump {jumps}, and none of yours does. Is the loop over the jumps one short, or their table wrong?"
        ))
    }
}

/// Whether the listed routes are just those of a search that enters no point twice, the target aside, whatever
/// its order of jumps.
pub fn never_unmarks(board: &Board, seen: &Seen) -> bool {
    // Such a search reaches the target once from each point before it.
    if seen.len() > Jump::ALL.len() || board.rows() * board.cols() > MAX_STUDIED_POINTS {
        return false;
    }
    let mut orders = (0..4 * 4 * 4 * 4).map(|code| [0, 2, 4, 6].map(|shift| Jump::ALL[code >> shift & 3]));
    orders.any(|order| {
        Jump::ALL.iter().all(|jump| order.contains(jump))
            && seen.keys().map(AsRef::as_ref).eq(marking_search(board, order).iter().map(Vec::as_slice))
    })
}

/// The routes that such a search finds, each as its jumps.
fn marking_search(board: &Board, order: [Jump; 4]) -> Vec<Vec<u8>> {
    let mut marked = vec![false; (board.rows() * board.cols()) as usize];
    let (mut routes, mut pending) = (Vec::new(), vec![(board.from(), Vec::new())]);
    while let Some((point, jumps)) = pending.pop() {
        if point == board.to() {
            routes.push(jumps);
        } else if !std::mem::replace(&mut marked[(point.col * board.rows() + point.row) as usize], true) {
            for jump in order.into_iter().rev() {
                let next =
                    board.jump(point, jump).map(|next| (next, [&jumps[..], &[jump.number() - 1]].concat()));
                pending.extend(next);
            }
        }
    }
    routes
}

/// The number of routes whose every jump and landing is `allowed`, or the largest number where it is more.
fn count(board: &Board, allowed: &dyn Fn(Jump, Point) -> bool) -> usize {
    let index = |point: Point| (point.col * board.rows() + point.row) as usize;
    let mut ways = vec![0usize; (board.rows() * board.cols()) as usize];
    ways[index(board.from())] = 1;
    for from in (0..board.cols()).flat_map(|col| (0..board.rows()).map(move |row| Point::new(row, col))) {
        for jump in Jump::ALL {
            if let Some(to) = board.jump(from, jump).ok().filter(|to| allowed(jump, *to)) {
                ways[index(to)] = ways[index(to)].saturating_add(ways[index(from)]);
            }
        }
    }
    ways[index(board.to())]
}
