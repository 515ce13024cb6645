//! Finds where a route goes astray, and why.

use super::axes::Axes;
use crate::check::chain::is_jump;
use crate::check::report::{Reason, Report};
use crate::knight::{Board, Jump, Point, Refusal};
use crate::{Lang, say};

/// How many of the points form a legal path from the start. `jumps` receives its jumps, from 0.
pub fn legal_length(board: &Board, points: &[Point], jumps: &mut Vec<u8>) -> usize {
    jumps.clear();
    if points.first() != Some(&board.from()) {
        return 0;
    }
    jumps.extend(points.windows(2).map_while(|pair| {
        let jump = Jump::between(pair[0], pair[1]).filter(|jump| board.jump(pair[0], *jump).is_ok())?;
        Some(jump.number() - 1)
    }));
    jumps.len() + 1
}

/// The fault of a legal `path` that is followed by the `rest` of its line's points.
pub fn astray(lang: Lang, board: &Board, axes: Axes, path: &[Point], rest: &[Point]) -> Report {
    let found = rest.first().copied();
    let (start, target) = (axes.name(board.from()), axes.name(board.to()));
    let (reason, message) = match (path.last().copied(), found) {
        (None, _) => {
            let cause = match found {
                Some(point) if point == board.to() => {
                    lang.pick("是不是把路线倒着输出了？", "Is the route printed backwards?")
                }
                Some(point) if Jump::between(board.from(), point).is_some() => {
                    lang.pick("是不是漏了起点？", "Is the start left out?")
                }
                _ => "",
            };
            let found = found.map(|point| axes.name(point)).unwrap_or_default();
            let problem = say!(
                lang,
                "路线应从起点 {start} 开始，这一条却从 {found} 开始。",
                "A route should begin at the start, {start}, but this one begins at {found}."
            );
            let message = lang.then(&problem, cause);
            (Reason::WrongStart, message)
        }
        (Some(last), None) => {
            let found = axes.name(last);
            let message = say!(
                lang,
                "路线应在终点 {target} 结束，这一条却停在 {found}。请检查判断终点的条件，以及最后一个点是怎样输出的。",
                "A route should end at the target, {target}, but this one stops at {found}. Check the test for the target, and how the last point is printed."
            );
            (Reason::WrongEnd, message)
        }
        (Some(last), Some(next)) if last == board.to() => {
            let cause = match next {
                _ if next == last => lang.pick("终点是不是输出了两次？", "Is the target printed twice?"),
                _ if next == board.from() => {
                    lang.pick("是不是每条路线之后忘了换行？", "Is the newline after each route missing?")
                }
                _ => lang.pick(
                    "请检查棋盘的大小，以及是不是多输出了数组里残留的点。",
                    "Check the board's size, and whether points left over from another route are printed.",
                ),
            };
            let found = axes.name(next);
            let message = say!(
                lang,
                "路线到终点 {target} 就应结束，这一条后面却还有 {found}。{cause}",
                "A route should end at the target, {target}, but this one goes on to {found}. {cause}"
            );
            (Reason::WrongEnd, message)
        }
        (Some(last), Some(next)) => bad_jump(lang, board, axes, last, next, rest == [board.to()]),
    };
    Report::new(reason, message)
}

/// `arrives` is whether the step is the route's last, onto the target.
fn bad_jump(
    lang: Lang,
    board: &Board,
    axes: Axes,
    last: Point,
    next: Point,
    arrives: bool,
) -> (Reason, String) {
    let refusal = Jump::between(last, next).and_then(|jump| board.jump(last, jump).err());
    let (reason, cause) = match refusal {
        Some(Refusal::OffBoard) => {
            let (low, high) =
                (axes.name(Point::new(0, 0)), axes.name(Point::new(board.rows() - 1, board.cols() - 1)));
            let cause = say!(
                lang,
                "棋盘是从 {low} 到 {high}，请检查四条边界的判断。",
                "The board runs from {low} to {high}: check the test for each of its four edges."
            );
            (Reason::OffBoard, cause)
        }
        Some(Refusal::PastTarget) => (
            Reason::WrongEnd,
            say!(
                lang,
                "马不能往回跳，请检查终点的位置。",
                "The knight cannot come back: check where the target is."
            ),
        ),
        Some(Refusal::Blocked) => (
            Reason::Blocked,
            say!(lang, "跳之前要先判断落点是不是障碍。", "Test for a blocked point before each jump."),
        ),
        Some(Refusal::Hobbled(_)) => (
            Reason::Hobbled,
            say!(
                lang,
                "跳之前要先判断马腿上有没有障碍。",
                "Test the point at the knight's leg before each jump."
            ),
        ),
        None if is_jump(next.row - last.row, next.col - last.col) => (
            Reason::Leftward,
            say!(
                lang,
                "马只能向右跳：方向数组里只该有列数增加的四个方向。",
                "The knight only jumps rightward: the table of jumps should hold just the four that add to the column."
            ),
        ),
        None if arrives => {
            let cause = lang.pick(
                "这条路线只有最后一步不对。请检查判断终点的条件和最后几个点的输出：是不是还没到终点就输出了终点，或者漏了它前面的点？",
                "Only this last step is wrong. Check the test for the target, and how the route's end is printed: is the target printed before the knight is there, or a point before it left out?",
            );
            // Rows and columns that are paired amiss in the table make just such steps.
            let table = match ((next.row - last.row).abs(), next.col - last.col) {
                (1, 1) | (2, 2) => {
                    lang.pick("如果都不是，再检查方向数组。", "If neither, check the table of jumps.")
                }
                _ => "",
            };
            (Reason::NotAJump, lang.then(cause, table))
        }
        None => (
            Reason::NotAJump,
            say!(
                lang,
                "请检查方向数组，以及路径里的点有没有存错或漏掉。",
                "Check the table of jumps, and how the route's points are stored."
            ),
        ),
    };
    let problem = match refusal {
        Some(Refusal::Hobbled(leg)) => {
            let leg = axes.name(leg);
            say!(lang, "被 {leg} 蹩住了马腿", "is hobbled by {leg}")
        }
        Some(refusal) => refusal.reason(lang),
        None if reason == Reason::Leftward => say!(lang, "是向左跳的", "goes to the left"),
        None => say!(lang, "走的不是“日”字", "is not a knight's jump"),
    };
    let (from, to) = (axes.name(last), axes.name(next));
    let open = lang.list(&board.next(last).map(|point| axes.name(point)).collect::<Vec<_>>());
    let open = match open.is_empty() {
        true => say!(
            lang,
            "从 {from} 已经无路可走，应当回溯。",
            "From {from} there is no way on, so the search should back up."
        ),
        false => say!(lang, "从 {from} 只能跳到 {open}。", "From {from} the knight can only reach {open}."),
    };
    let message = say!(
        lang,
        "从 {from} 到 {to} 这一步{problem}。{open}{cause}",
        "The step from {from} to {to} {problem}. {open} {cause}"
    );
    (reason, message)
}
