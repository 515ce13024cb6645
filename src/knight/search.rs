//! The unpruned depth-first search after any number of events, found by subtracting subtree sizes.

use super::{Point, Solver};
use num_bigint::BigUint;

/// A call that a frame makes, with all that happens below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Where the knight jumps.
    pub point: Point,
    /// The event that makes the jump.
    pub entered: BigUint,
    /// The calls in its subtree, its own included.
    pub calls: BigUint,
    /// The routes found in its subtree.
    pub routes: BigUint,
}

impl Branch {
    /// The event that returns from it.
    pub fn returned(&self) -> BigUint {
        &self.entered + &self.calls + &self.calls - 1u8
    }
}

/// A call on the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Where the knight stands.
    pub point: Point,
    /// The calls that it makes, in order.
    pub branches: Vec<Branch>,
    /// How many of them have returned.
    pub finished: usize,
}

/// A frame without its branches.
struct Call {
    point: Point,
    /// The events since the one that made it.
    age: BigUint,
    finished: usize,
}

/// The search at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// The stack, outermost call first. It is never empty.
    pub stack: Vec<Frame>,
    /// The routes found so far.
    pub found: BigUint,
    /// The calls made so far.
    pub calls: BigUint,
}

impl Search {
    /// The call that is running.
    pub fn top(&self) -> &Frame {
        &self.stack[self.stack.len() - 1]
    }

    /// The call that the last event returned from; none where the last event was a jump.
    pub fn returned_from(&self) -> Option<&Branch> {
        self.top().branches.get(self.top().finished.checked_sub(1)?)
    }

    /// The running call, as its caller sees it; none for the first.
    pub fn running(&self) -> Option<&Branch> {
        let caller = &self.stack[self.stack.len().checked_sub(2)?];
        caller.branches.get(caller.finished)
    }

    /// The knight's path from the start.
    pub fn path(&self) -> Vec<Point> {
        self.stack.iter().map(|frame| frame.point).collect()
    }
}

impl Solver {
    /// The number of calls that the unpruned search makes.
    pub fn calls(&self) -> BigUint {
        self.sizes().total()
    }

    /// The number of events: a jump and a return for each call but the first.
    pub fn events(&self) -> BigUint {
        (self.calls() - 1u8) << 1u8
    }

    /// The search after `events` events, or at its end.
    pub fn search(&self, events: &BigUint) -> Search {
        self.search_top(events, usize::MAX).1
    }

    /// The knight's path, and the search with only its `kept` innermost calls, since each holds a dozen big numbers.
    pub(crate) fn search_top(&self, events: &BigUint, kept: usize) -> (Vec<Point>, Search) {
        let events = events.min(&self.events()).clone();
        let (descent, found) = self.descend(&events);
        let (mut sizes, mut ways) = (self.sizes().walk(&self.board), self.ways().walk(&self.board));
        let frame = |&Call { point, ref age, finished }: &Call| {
            let mut clock = &events - age;
            let branches = sizes.next(point).zip(ways.next(point)).map(|((point, calls), (_, routes))| {
                let branch = Branch { point, entered: &clock + 1u8, calls, routes };
                clock = branch.returned();
                branch
            });
            Frame { point, branches: branches.collect(), finished }
        };
        let stack = descent[descent.len().saturating_sub(kept)..].iter().map(frame).collect();
        let calls = (events + descent.len() + 1u8) >> 1u8;
        (descent.iter().map(|call| call.point).collect(), Search { stack, found, calls })
    }

    /// The calls on the stack after `events` events, and the routes found by then.
    fn descend(&self, events: &BigUint) -> (Vec<Call>, BigUint) {
        let (mut sizes, mut ways) = (self.sizes().walk(&self.board), self.ways().walk(&self.board));
        let (mut descent, mut found) = (Vec::new(), BigUint::ZERO);
        let mut running = Some((self.board.from, events.clone()));
        while let Some((point, age)) = running.take() {
            let (mut left, mut finished) = (age.clone(), 0);
            for (next, calls) in sizes.next(point) {
                let lasts = &calls + &calls;
                if left < lasts {
                    running = (left != BigUint::ZERO).then(|| (next, left - 1u8));
                    break;
                }
                left -= &lasts;
                finished += 1;
            }
            ways.next(point).take(finished).for_each(|(_, routes)| found += &routes);
            found += u8::from(point == self.board.to);
            descent.push(Call { point, age, finished });
        }
        (descent, found)
    }

    /// The event that completes route `number`.
    pub fn event_of_route(&self, number: &BigUint) -> Option<BigUint> {
        let (mut sizes, mut event) = (self.sizes().walk(&self.board), BigUint::ZERO);
        for jump in self.route(number)?.windows(2) {
            for (_, calls) in sizes.next(jump[0]).take_while(|(next, _)| *next != jump[1]) {
                event += &calls + &calls;
            }
            event += 1u8;
        }
        Some(event)
    }
}
