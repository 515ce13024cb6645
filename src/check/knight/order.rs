//! The order of routes: the reference's next one, and the order of jumps that explains a list.

use crate::knight::{Jump, Route, Solver};

/// Extends a path that leads to the target into the first route that starts with it.
pub fn complete(solver: &Solver, path: &mut Route) {
    while let Some(next) = path.last().and_then(|last| solver.live_next(*last).next()) {
        path.push(next);
    }
}

/// Turns a route into the next one; after the last, into nothing.
pub fn advance(solver: &Solver, route: &mut Route) {
    while let Some(left) = route.pop() {
        let sibling =
            route.last().and_then(|last| solver.live_next(*last).skip_while(|next| *next != left).nth(1));
        if let Some(sibling) = sibling {
            route.push(sibling);
            return complete(solver, route);
        }
    }
}

/// For each jump, the set of jumps that the list has tried before it.
#[derive(Default)]
pub struct Precedence([u8; 4]);

impl Precedence {
    /// Learns from the place where two neighbouring routes part.
    pub fn observe(&mut self, earlier: &[u8], later: &[u8]) {
        if let Some((first, second)) = earlier.iter().zip(later).find(|(a, b)| a != b) {
            self.0[usize::from(*second)] |= 1 << first;
        }
    }

    /// An order in which a depth-first search gives the list, as near to `usual` as may be.
    pub fn order(&self, usual: [Jump; 4]) -> Option<[Jump; 4]> {
        let (mut order, mut placed) = (usual, 0);
        for place in &mut order {
            *place = usual.into_iter().find(|jump| {
                let index = jump.number() - 1;
                placed & (1 << index) == 0 && self.0[usize::from(index)] & !placed == 0
            })?;
            placed |= 1 << (place.number() - 1);
        }
        Some(order)
    }
}

/// A jump as its number and what it adds to the row and the column: `1 (+2,+1)`.
pub fn describe(jump: Jump) -> String {
    let (rows, cols) = jump.delta();
    format!("{} ({rows:+},{cols:+})", jump.number())
}
