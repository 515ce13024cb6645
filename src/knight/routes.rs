//! Routes in search order: one after another, or any one by its number.

use super::{Board, Point, Solver};
use num_bigint::BigUint;

/// The points that the knight stands on, from the start to the target.
pub type Route = Vec<Point>;

/// Routes, produced lazily. Dead ends are pruned, so each costs no more than its length.
pub struct Routes<'a> {
    solver: &'a Solver,
    upcoming: Option<Route>,
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        let route = self.upcoming.take()?;
        self.upcoming = self.solver.route_after(&route);
        Some(route)
    }
}

impl Solver {
    /// Every route, in the order that a depth-first search meets them.
    pub fn routes(&self) -> Routes<'_> {
        self.routes_through(self.board.from)
    }

    /// Every way on from `point` to the target.
    pub(super) fn routes_through(&self, point: Point) -> Routes<'_> {
        Routes { solver: self, upcoming: self.leads_on(point).then(|| self.complete(vec![point])) }
    }

    /// The routes from route `number` on.
    pub fn routes_from(&self, number: &BigUint) -> Routes<'_> {
        Routes { solver: self, upcoming: self.route(number) }
    }

    /// The points one jump on that lead to the target, in order.
    pub fn live_next(&self, point: Point) -> impl Iterator<Item = Point> {
        self.board.next(point).filter(|next| self.leads_on(*next))
    }

    /// The first route that starts with `path`.
    fn complete(&self, mut path: Route) -> Route {
        while let Some(next) = self.live_next(path[path.len() - 1]).next() {
            path.push(next);
        }
        path
    }

    fn route_after(&self, route: &[Point]) -> Option<Route> {
        (1..route.len()).rev().find_map(|turn| {
            let sibling = self.live_next(route[turn - 1]).skip_while(|next| *next != route[turn]).nth(1)?;
            Some(self.complete([&route[..turn], &[sibling]].concat()))
        })
    }

    /// Route `number`, from 1, found by subtracting the routes that it skips.
    pub fn route(&self, number: &BigUint) -> Option<Route> {
        if *number == BigUint::ZERO || *number > self.ways().total() {
            return None;
        }
        let Board { from, to, .. } = self.board;
        let (mut walk, mut route, mut left) = (self.ways().walk(&self.board), vec![from], number.clone());
        while route[route.len() - 1] != to {
            let (next, _) = walk.next(route[route.len() - 1]).find(|(_, ways)| {
                let inside = left <= *ways;
                if !inside {
                    left -= ways;
                }
                inside
            })?;
            route.push(next);
        }
        Some(route)
    }

    /// The number of a route; for a legal path from the start, that of the first route not before it.
    pub fn number_of(&self, path: &[Point]) -> BigUint {
        let (mut walk, mut number) = (self.ways().walk(&self.board), BigUint::from(1u8));
        for jump in path.windows(2) {
            walk.next(jump[0]).take_while(|(next, _)| *next != jump[1]).for_each(|(_, ways)| number += &ways);
        }
        number
    }

    /// The points one jump on from `point`, each with the routes that remain through it.
    /// The knight must be able to reach `point`.
    pub(crate) fn choices(&self, point: Point) -> Vec<(Point, BigUint)> {
        self.ways().walk(&self.board).next(point).collect()
    }
}
