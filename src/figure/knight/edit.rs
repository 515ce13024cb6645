//! Changes to a board's options that always leave a valid board.

use crate::figure::{Outcome, Tone, Verb};
use crate::knight::{Board, Point};
use crate::{Lang, say};

/// Makes `point` the start or the target, or blocks or frees it.
pub fn place(board: &Board, verb: Verb, point: Point, lang: Lang) -> Outcome {
    let others = board.blocked().filter(|blocked| *blocked != point);
    match verb {
        Verb::SetFrom => {
            Outcome::default().setting("from", [point]).setting("blocked", others.collect::<Vec<_>>())
        }
        Verb::SetTo => {
            Outcome::default().setting("to", [point]).setting("blocked", others.collect::<Vec<_>>())
        }
        _ if point == board.from() || point == board.to() => Outcome::saying(
            say!(lang, "起点和终点不能设为障碍。", "The start and the target cannot be blocked."),
            Tone::Bad,
        ),
        _ => Outcome::default().setting(
            "blocked",
            others.chain((!board.is_blocked(point)).then_some(point)).collect::<Vec<_>>(),
        ),
    }
}

/// Fits the points to a board of another size. Those that fall off it are dropped, and a target in the corner stays there.
pub fn fit_points(board: &Board, rows: Option<i32>, cols: Option<i32>) -> Outcome {
    let (rows, cols) = (rows.unwrap_or(board.rows()), cols.unwrap_or(board.cols()));
    let (origin, corner) = (Point::new(0, 0), Point::new(rows - 1, cols - 1));
    let fits = |point: &Point| point.row < rows && point.col < cols;
    let from = Some(board.from()).filter(|from| fits(from) && *from != origin);
    let to = Some(board.to()).filter(|to| fits(to) && *to != Point::new(board.rows() - 1, board.cols() - 1));
    let ends = [from.unwrap_or(origin), to.unwrap_or(corner)];
    let blocked: Vec<Point> = board.blocked().filter(|point| fits(point) && !ends.contains(point)).collect();
    Outcome::default().setting("from", from).setting("to", to).setting("blocked", blocked)
}
