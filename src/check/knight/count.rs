//! Judges a lone number as the count of routes, and looks for the cause of a wrong one.

use crate::check::excerpt::quote;
use crate::check::report::{Reason, Report};
use crate::check::total::Total;
use crate::knight::{Board, Solver};
use crate::lang::plural;
use crate::number::Digits;
use crate::{Options, say};
use num_bigint::BigUint;

/// A double keeps this many digits.
const FLOAT_DIGITS: usize = 15;

/// A side that is off by one changes the count by fewer digits than this.
const NEAR_DIGITS: usize = 4;

pub fn judge(options: &Options, solver: &Solver, count: &BigUint, total: &Total) -> Report {
    let (lang, expected) = (options.lang(), quote(&count.digits()));
    if total.is(count) {
        let s = plural(count);
        let message =
            say!(lang, "完全正确：共有 {expected} 条路线。", "Correct: the count is {expected} route{s}.");
        return Report::new(Reason::Matches, message);
    }
    let found = quote(total.line().text.trim_start());
    let problem = say!(
        lang,
        "路线条数应为 {expected}，实际输出的是“{found}”。",
        "The count of routes should be {expected}, but the text says \"{found}\"."
    );
    let cause = lost_digits(options, count, total)
        .or_else(|| other_board(options, solver.board(), count, total))
        .or_else(|| solver.why_no_route(lang))
        .unwrap_or_else(|| match total.is(&(count + 1u8)) || total.is(&(count - 1u8)) {
            true => say!(
                lang,
                "正好差 1，请检查计数器的初值。",
                "It is off by one: check where the counter starts."
            ),
            false => say!(
                lang,
                "可以让程序把每条路线都输出来再检查，就能看出多了或少了哪些。",
                "Print the routes themselves and check those, to see which are missing or extra."
            ),
        });
    Report {
        expected: Some(expected),
        ..Report::new(Reason::WrongCount, lang.then(&problem, &cause)).on(total.line())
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
    let (right, found) = (count.digits(), total.value.digits());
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
        options.clone().with("rows", &rows.to_string()).with("cols", &cols.to_string())
    };
    let found = quote(&total.value.digits());
    // Too many boards have no route for that to point at one of them.
    if total.value == BigUint::ZERO {
        return None;
    }
    if rows != cols && fits(sized(cols, rows)) {
        return Some(say!(
            lang,
            "{found} 是 {cols} 行 {rows} 列的棋盘的答案：行数和列数弄反了。",
            "{found} is the count for {cols} rows and {rows} columns: the sides are swapped."
        ));
    }
    if board.hobble() && fits(options.clone().with("hobble", "0")) {
        return Some(say!(lang, "这是不考虑蹩马腿时的答案。", "That is the count without the leg rule."));
    }
    if board.blocked().next().is_some() && fits(options.clone().with("blocked", "")) {
        return Some(say!(lang, "这是没有障碍时的答案。", "That is the count with no point blocked."));
    }
    if count.digits().len().abs_diff(total.value.digits().len()) >= NEAR_DIGITS {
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
