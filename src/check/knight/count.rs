//! Judges a lone number as the count of routes, and looks for the cause of a wrong one.

use super::board;
use super::task::Task;
use crate::check::counter::Counter;
use crate::check::excerpt::quote;
use crate::check::lines::Line;
use crate::check::report::{Reason, Report, Verdict};
use crate::check::total::Total;
use crate::knight::{Board, Point, Solver};
use crate::lang::plural;
use crate::number::short;
use crate::{Options, say};
use num_bigint::BigUint;

/// A double keeps this many digits.
const FLOAT_DIGITS: usize = 15;

/// Smaller counts are those of too many boards, and of too many mistakes, to point to one.
const TELLING_COUNT: u8 = 10;

/// A side that is off by one changes the count by fewer digits than this.
const NEAR_DIGITS: usize = 4;

fn praise(task: &Task) -> &'static str {
    match task.strictness.checks_format() {
        true => task.strictness.praise(task.lang),
        false => task.lang.pick("条数正确，未检查格式", "Correct count, format not checked"),
    }
}

/// `typed` are the numbers before it that may be input.
pub fn judge(options: &Options, task: &Task, total: &Total, typed: &[usize]) -> Report {
    let Task { lang, solver, count, strictness, .. } = task;
    let (lang, expected) = (*lang, quote(&count.to_string()));
    if total.is(count) {
        if strictness.judge && !total.plain {
            let message = say!(
                lang,
                "条数正确，但格式不对：只应输出 {expected} 这个数，前后不要别的文字。",
                "The count is right, but not the spelling: print the number {expected} alone."
            );
            return Report::new(Reason::Spelling, message).against(total.line(), &count.to_string());
        }
        let s = plural(count);
        let praise = praise(task);
        let message = say!(lang, "{praise}：共有 {expected} 条路线。", "{praise}: {expected} route{s}.");
        return Report::new(Reason::Matches, message);
    }
    let found = quote(total.line().text.trim_start());
    let problem = say!(
        lang,
        "路线条数应为 {expected}，实际输出的是“{found}”。",
        "The count of routes should be {expected}, but the output is \"{found}\"."
    );
    let cause = board::problem_answered(lang, typed, &total.value)
        .or_else(|| lost_digits(options, count, total))
        .or_else(|| other_board(options, solver.board(), count, total))
        .or_else(|| solver.why_no_route(lang))
        .unwrap_or_else(|| match total.is(&(count + 1u8)) && *count >= TELLING_COUNT.into() {
            true => say!(
                lang,
                "正好多了 1，请检查计数器的初值。",
                "It is one too many: check where the counter starts."
            ),
            false if total.is(&BigUint::ZERO) => {
                say!(lang, "程序一条路线也没有数到。", "The program counted no route at all.")
            }
            false => say!(
                lang,
                "可以让程序把每条路线都输出来，看看多了或少了哪些；棋盘越小越容易看。",
                "To see which routes are missing or extra, print them: the smaller the board, the easier."
            ),
        });
    let mut report = Report::new(Reason::WrongCount, lang.then(&problem, &cause)).on(total.line());
    report.notes.push(board::assumed(lang, solver.board()));
    Report { expected: Some(expected), ..report }
}

/// The verdict on a running counter, given that on its last number.
pub fn running(task: &Task, counter: &Counter, last: Report) -> Report {
    if last.verdict == Verdict::Wrong {
        return last;
    }
    let [from, to] = counter.values;
    let message = say!(
        task.lang,
        "最后的条数正确，但程序把 {from} 到 {to} 逐个输出了，像是每找到一条路线就输出一次计数器。请等全部数完，只输出一次 {to}。",
        "The last number is the right count, but every number from {from} to {to} is printed, as if the counter were printed at each route. Print {to} once, when the counting is over."
    );
    Report::new(Reason::ExtraLine, message).on(Line { number: counter.lines[0], text: &from.to_string() })
}

/// The fault of a count where the routes are asked for.
pub fn instead_of_routes(task: &Task, total: &Total) -> Report {
    let (wanted, s, found) = (short(&task.lines), plural(&task.lines), quote(total.line().text));
    let message = say!(
        task.lang,
        "输出里有一个数“{found}”，却没有路线，而要求的是把 {wanted} 条路线都列出来，每条一行。",
        "The output has a number, \"{found}\", and no route, but the routes themselves are asked for: {wanted} line{s}."
    );
    Report::new(Reason::MissingRoutes, message).on(total.line())
}

/// Judges `no`, which is how NOIP 1997 has a program say that there is no route.
pub fn judge_no(task: &Task, line: Line) -> Report {
    let (lang, count, s) = (task.lang, short(&task.count), plural(&task.count));
    if task.count == BigUint::ZERO {
        let praise = praise(task);
        return Report::new(
            Reason::Matches,
            say!(lang, "{praise}：确实没有路线。", "{praise}: there is no route."),
        );
    }
    let message = say!(
        lang,
        "输出说没有路线，其实有 {count} 条。",
        "The output says that there is no route, but the board has {count} route{s}."
    );
    Report {
        notes: vec![board::assumed(lang, task.solver.board())],
        ..Report::new(Reason::MissingRoutes, message).on(line)
    }
}

/// Overflow and rounding.
fn lost_digits(options: &Options, count: &BigUint, total: &Total) -> Option<String> {
    let lang = options.lang();
    let remedy = match count.bits() {
        ..64 => lang.pick("请改用 long long。", "Use a 64-bit integer, such as long long."),
        _ => lang.pick("这个数要用高精度计算。", "This count needs big integers."),
    };
    let wraps = |bits: &u64| {
        let low = |number: &BigUint| number.iter_u64_digits().next().unwrap_or(0);
        let found = if total.negative { low(&total.value).wrapping_neg() } else { low(&total.value) };
        count.bits() >= *bits && total.value.bits() <= *bits && (found ^ low(count)) << (64 - bits) == 0
    };
    if let Some(bits) = [32, 64].into_iter().find(wraps) {
        return Some(say!(
            lang,
            "这正是 {bits} 位整数溢出后的结果。{remedy}",
            "That is what remains after a {bits}-bit integer overflows. {remedy}"
        ));
    }
    if total.negative {
        let overflows = say!(
            lang,
            "条数不会是负的：负数通常说明整数溢出了。",
            "A count is never negative: that usually means an integer has overflowed."
        );
        // A count that an int holds cannot overflow by itself.
        let unset = lang.pick(
            "不过这里的答案不大，请先看看计数器或数组有没有赋初值。",
            "But this count is small, so look first for a counter or an array that was never set.",
        );
        return Some(lang.then(&overflows, if i32::try_from(count).is_ok() { unset } else { remedy }));
    }
    let (right, found) = (count.to_string(), total.value.to_string());
    let agrees = |digits: usize| right.get(..digits).is_some_and(|start| found.starts_with(start));
    let rounded = total.rounded || (right.len() == found.len() && agrees(FLOAT_DIGITS - 1));
    rounded.then(|| {
        say!(
            lang,
            "这像是用浮点数算的，后面的数字不准。{remedy}",
            "It looks like a floating-point number, which loses the last digits. {remedy}"
        )
    })
}

/// A board that the number is right for.
fn other_board(options: &Options, board: &Board, count: &BigUint, total: &Total) -> Option<String> {
    let (lang, rows, cols) = (options.lang(), board.rows(), board.cols());
    let fits =
        |options: Options| Board::new(&options).is_ok_and(|board| total.is(&Solver::new(board).count()));
    let sized = |rows: i32, cols: i32| {
        // A target in the corner goes with it.
        let in_corner = board.to() == Point::new(board.rows() - 1, board.cols() - 1);
        options
            .clone()
            .without(if in_corner { &["to"] } else { &[] })
            .with("rows", &rows.to_string())
            .with("cols", &cols.to_string())
    };
    let found = quote(&total.value.to_string());
    // Too many boards have no route for that to point at one of them.
    if total.value == BigUint::ZERO {
        return None;
    }
    if rows != cols && fits(sized(cols, rows)) {
        let doubt = match total.value < TELLING_COUNT.into() {
            true => lang.pick(
                "这么小的数也可能只是巧合，请再试一组大些的数据。",
                " So small a count may be chance: try a larger board too.",
            ),
            false => "",
        };
        return Some(say!(
            lang,
            "{found} 是 {cols} 行 {rows} 列的棋盘的答案，像是行数和列数弄反了。{doubt}",
            "{found} is the count for {cols} rows and {rows} columns, as if the sides are swapped.{doubt}"
        ));
    }
    if board.hobble() && fits(options.clone().with("hobble", "0")) {
        return Some(say!(lang, "这是不考虑蹩马腿时的答案。", "That is the count without the leg rule."));
    }
    if board.blocked().next().is_some() && fits(options.clone().with("blocked", "")) {
        return Some(say!(lang, "这是没有障碍时的答案。", "That is the count with no point blocked."));
    }
    if total.value < TELLING_COUNT.into()
        || count.to_string().len().abs_diff(total.value.to_string().len()) >= NEAR_DIGITS
    {
        return None;
    }
    let near =
        [(1, 1), (-1, -1), (1, 0), (0, 1), (-1, 0), (0, -1)].map(|(up, right)| (rows + up, cols + right));
    let (other_rows, other_cols) =
        near.into_iter().find(|(rows, cols)| *rows > 1 && fits(sized(*rows, *cols)))?;
    Some(say!(
        lang,
        "{found} 是 {other_rows} 行 {other_cols} 列的棋盘的答案，而这里是 {rows} 行 {cols} 列：大小差了 1。坐标从 0 开始时，最大的坐标比行数、列数少 1。",
        "{found} is the count for {other_rows} rows and {other_cols} columns, not {rows} and {cols}: the size is off by one. Counted from 0, the last row and column are one less than the sides."
    ))
}
