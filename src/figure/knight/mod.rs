//! The views of the knight.

mod count;
pub(super) mod edit;
mod play;
mod replay;
mod routes;
mod search;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod tree;

pub(super) use count::Count;
pub(super) use play::Play;
pub(super) use replay::Replay;
pub(super) use routes::Routes;
pub(super) use search::Searching;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub(super) use tree::tree;

use super::{Fact, Item, Outcome, Tone};
use crate::knight::{Board, Point, Solver, Spelling, arrows};
use crate::number::ordinal;
use crate::scene::board::travelling;
use crate::scene::{Stage, Subject, Xy};
use crate::{BigUint, Lang};

/// The longest animation of a route, in jumps; a longer route is travelled faster.
const MAX_BEATS: usize = 12;

/// The most points of a route that a list or a sentence spells out.
const MAX_SPELLED: usize = 14;
/// The points that a sentence gives of a longer one.
const TOLD_END: usize = 5;

/// The most found routes that are drawn, and the widest board on which they are.
const PILE: usize = 40;
const PILE_COLUMNS: i32 = 30;

pub(super) fn subject(board: &Board, close: bool) -> Subject {
    Subject::Board { rows: board.rows(), cols: board.cols(), close }
}

pub(super) fn focus(stage: &Stage, path: &[Point], t: f64) -> Option<Xy> {
    travelling(stage, path, t).map(|(at, _)| at)
}

/// The last jump of a path, or its only point.
fn last_jump(path: &[Point]) -> &[Point] {
    &path[path.len().saturating_sub(2)..]
}

fn count_fact(solver: &Solver, lang: Lang) -> Fact {
    Fact::new(lang.pick("路线总数", "Routes"), &solver.count())
}

/// A route as a sentence has it.
fn told(route: &[Point]) -> String {
    let cut = if route.len() > MAX_SPELLED { route.len() - TOLD_END } else { 0 };
    [if cut > 0 { "… → " } else { "" }, &named(&route[cut..]).join(" → ")].concat()
}

fn named(points: &[Point]) -> Vec<String> {
    points.iter().map(|point| format!("{point:#}")).collect()
}

/// The entry of a route: the line that `spelling` gives it, or with none, its points.
fn item(number: &BigUint, route: &[Point], spelling: Option<&Spelling>) -> Item {
    let number = ordinal(number);
    // Of a long route, the end, since that is where neighbours differ.
    let end = &route[route.len().saturating_sub(MAX_SPELLED)..];
    let mut text = String::from(if end.len() < route.len() { "…" } else { "" });
    match spelling {
        Some(spelling) if text.is_empty() => text = spelling.line(&number, route),
        Some(spelling) => spelling.write_route(&mut text, end),
        None => text += &arrows(end),
    }
    Item { number, text, illegal: false }
}

/// Up to `count` routes, from entry `first`.
pub(super) fn items(
    solver: &Solver,
    first: &BigUint,
    count: usize,
    spelling: Option<&Spelling>,
) -> Vec<Item> {
    let routes = solver.routes_from(&(first + 1u8)).take(count).zip(1u32..);
    routes.map(|(route, offset)| item(&(first + offset), &route, spelling)).collect()
}

/// Why a tap on the board meant no point, where that is because the points are too close.
pub(super) fn missed(stage: &Stage, lang: Lang) -> Outcome {
    let advice = lang
        .pick("点太密了，请先点“放大”，再点棋盘。", "The points are too close to pick. Zoom in, then click.");
    if stage.can_be_aimed_at() { Outcome::default() } else { Outcome::saying(advice.into(), Tone::Plain) }
}
