//! The views of the knight.

mod count;
pub(super) mod edit;
mod play;
mod replay;
mod routes;
mod search;

pub(super) use count::Count;
pub(super) use play::Play;
pub(super) use replay::Replay;
pub(super) use routes::Routes;
pub(super) use search::Searching;

use super::{Fact, Item};
use crate::knight::{Board, Point, Solver, arrows};
use crate::number::ordinal;
use crate::scene::board::travelling;
use crate::scene::{Stage, Subject, Xy};
use crate::{BigUint, Lang};

/// The longest animation of a route, in jumps; a longer route is travelled faster.
const MAX_BEATS: usize = 12;

/// The most points of a route that a list or a sentence spells out.
const MAX_SPELLED: usize = 14;

fn subject(board: &Board, close: bool) -> Subject {
    Subject::Board { rows: board.rows(), cols: board.cols(), close }
}

fn focus(stage: &Stage, path: &[Point], t: f64) -> Option<Xy> {
    travelling(stage, path, t).map(|(at, _)| at)
}

/// The last jump of a path, or its only point.
fn last_jump(path: &[Point]) -> &[Point] {
    &path[path.len().saturating_sub(2)..]
}

fn count_fact(solver: &Solver, lang: Lang) -> Fact {
    Fact::new(lang.pick("路线总数", "Routes"), &solver.count())
}

/// A route, or where it is long its end, since that is where neighbours differ.
fn spelled(route: &[Point]) -> String {
    let cut = route.len().saturating_sub(MAX_SPELLED);
    [if cut > 0 { "…" } else { "" }, &arrows(&route[cut..])].concat()
}

fn items(solver: &Solver, first: &BigUint, count: usize) -> Vec<Item> {
    let mut number = first + 1u8;
    let routes = solver.routes_from(&number).take(count);
    let item = |route: Vec<Point>| {
        let item = Item { number: ordinal(&number), text: spelled(&route), illegal: false };
        number += 1u8;
        item
    };
    routes.map(item).collect()
}

/// A number of a few characters, to fit on a point: `385`, or `3.6e17`.
fn tiny(leading_digits: &str, digits: usize) -> String {
    match leading_digits.split_at_checked(1) {
        Some((first, rest)) if digits > 5 => format!("{first}.{}e{}", &rest[..1], digits - 1),
        _ => leading_digits.into(),
    }
}
