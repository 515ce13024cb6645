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
        let events = events.min(&self.events()).clone();
        let (mut sizes, mut ways) = (self.sizes().walk(&self.board), self.ways().walk(&self.board));
        let (mut stack, mut found) = (Vec::new(), BigUint::ZERO);
        let mut running = Some((self.board.from, BigUint::ZERO));
        while let Some((point, mut clock)) = running {
            let mut frame = Frame { point, branches: Vec::new(), finished: 0 };
            for ((point, calls), (_, routes)) in sizes.next(point).into_iter().zip(ways.next(point)) {
                let branch = Branch { point, entered: clock + 1u8, calls, routes };
                clock = branch.returned();
                if clock <= events {
                    frame.finished += 1;
                    found += &branch.routes;
                }
                frame.branches.push(branch);
            }
            found += u8::from(point == self.board.to);
            let next = frame.branches.get(frame.finished).filter(|branch| branch.entered <= events);
            running = next.map(|branch| (branch.point, branch.entered.clone()));
            stack.push(frame);
        }
        let calls = (events + stack.len() + 1u8) >> 1u8;
        Search { stack, found, calls }
    }

    /// The event that completes route `number`.
    pub fn event_of_route(&self, number: &BigUint) -> Option<BigUint> {
        let (mut sizes, mut event) = (self.sizes().walk(&self.board), BigUint::ZERO);
        for jump in self.route(number)?.windows(2) {
            for (_, calls) in sizes.next(jump[0]).iter().take_while(|(next, _)| *next != jump[1]) {
                event += calls + calls;
            }
            event += 1u8;
        }
        Some(event)
    }
}
