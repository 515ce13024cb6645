//! The search's whole recursion tree as one picture. It grows rightward, a line for each call that makes no other.

use crate::knight::{Point, Solver};
use crate::scene::{Ink, Paint, Path, Scene, Xy, glyphs, xy};

/// The height of a digit, and of a line.
const TEXT: f64 = 9.0;
const LINE: f64 = 21.0;
const RADIUS: f64 = 8.5;
/// The room between two levels, which the edges cross.
const REACH: f64 = 46.0;
const MARGIN: f64 = 22.0;
/// The room after the last level, for a route's number.
const TAIL: f64 = 30.0;

struct Call {
    point: Point,
    depth: usize,
    caller: Option<usize>,
    /// The calls that it makes.
    callees: Vec<usize>,
}

/// Every call, in the order that the search makes them.
fn calls(solver: &Solver) -> Vec<Call> {
    let (board, mut calls) = (solver.board(), Vec::<Call>::new());
    let mut waiting = vec![Call { point: board.from(), depth: 0, caller: None, callees: Vec::new() }];
    while let Some(call) = waiting.pop() {
        let index = calls.len();
        let next: Vec<Point> = board.next(call.point).collect();
        let callee = |point| Call { point, depth: call.depth + 1, caller: Some(index), callees: Vec::new() };
        waiting.extend(next.into_iter().rev().map(callee));
        if let Some(caller) = call.caller {
            calls[caller].callees.push(index);
        }
        calls.push(call);
    }
    calls
}

/// Each call's line, from 0. One that makes others stands midway between its first and its last.
fn lines(calls: &[Call]) -> Vec<f64> {
    let mut leaves = calls.iter().filter(|call| call.callees.is_empty()).count();
    let mut lines = vec![0.0; calls.len()];
    for (index, call) in calls.iter().enumerate().rev() {
        lines[index] = match call.callees.first().zip(call.callees.last()) {
            Some((first, last)) => (lines[*first] + lines[*last]) / 2.0,
            None => {
                leaves -= 1;
                leaves as f64
            }
        };
    }
    lines
}

/// The caller must have bounded the number of calls.
pub fn tree(solver: &Solver) -> Scene {
    let calls = calls(solver);
    let lines = lines(&calls);
    let widest = calls.iter().map(|call| glyphs::width(&call.point.to_string())).fold(0.0, f64::max) * TEXT;
    let half = xy(widest / 2.0 + 0.8 * RADIUS, 0.0);
    let spot = |index: usize| {
        xy(MARGIN + calls[index].depth as f64 * (2.0 * half.x + REACH), MARGIN + lines[index] * LINE) + half
    };
    let corner =
        (0..calls.len()).map(spot).fold(Xy::default(), |far, at| xy(far.x.max(at.x), far.y.max(at.y)));
    let mut scene =
        Scene::plain(xy((corner.x + half.x + TAIL + MARGIN).ceil(), corner.y + MARGIN), Ink::Paper);

    let mut routes = 0;
    for (index, call) in calls.iter().enumerate() {
        let (at, is_fruitful) = (spot(index), solver.leads_on(call.point));
        let (paint, width) = if is_fruitful { (Ink::Good.solid(), 1.7) } else { (Ink::Line.faint(0.4), 1.0) };
        if let Some(caller) = call.caller {
            edge(&mut scene, spot(caller) + half, at - half, paint, width);
        }
        let mut outline = Path::new();
        outline.capsule(at - half + xy(RADIUS, 0.0), 2.0 * (half.x - RADIUS), RADIUS);
        if call.point == solver.board().to() {
            routes += 1;
            scene.fill(&mut outline, paint);
            scene.text(&call.point, at, TEXT, Ink::Paper.solid());
            let room = glyphs::width(&routes.to_string()) * TEXT / 2.0 + 7.0;
            scene.text(&routes, at + half + xy(room, 0.0), TEXT, paint);
            continue;
        }
        scene.stroke(&mut outline, paint, width);
        scene.text(&call.point, at, TEXT, if is_fruitful { paint } else { Ink::Line.solid() });
        if call.callees.is_empty() {
            scene.cross(at + half + xy(10.0, 0.0), 3.0);
        }
    }
    scene
}

fn edge(scene: &mut Scene, from: Xy, to: Xy, paint: Paint, width: f64) {
    let bend = xy(REACH / 2.0, 0.0);
    scene.stroke(Path::new().start(from).curve(from + bend, to - bend, to), paint, width);
}
