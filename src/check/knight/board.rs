//! Which board a text was held to, and the other boards that it may be for.

use crate::check::judge::Alternative;
use crate::exercise::{Answer, Exercise, spell};
use crate::knight::{Board, Jump, Knight, Point};
use crate::{BigUint, Lang, Options, say};

pub fn assumed(lang: Lang, board: &Board) -> String {
    let (rows, cols, from, to) = (board.rows(), board.cols(), board.from(), board.to());
    say!(
        lang,
        "这里是按 {rows} 行 {cols} 列的棋盘、从 {from:#} 到 {to:#} 来检查的。",
        "A board of {rows} × {cols} was assumed, from {from:#} to {to:#}."
    )
}

/// The board whose far corner a path ends at, where it is a knight's path from the near one.
pub fn ending_at(options: &Options, board: &Board, path: &[Point]) -> Option<Alternative> {
    let [Point { row: 0, col: 0 }, .., end] = *path else { return None };
    if end == board.to() || !path.windows(2).all(|jump| Jump::between(jump[0], jump[1]).is_some()) {
        return None;
    }
    let (lang, rows, cols) = (options.lang(), end.row + 1, end.col + 1);
    let whole = say!(
        lang,
        "这是 {rows} 行 {cols} 列的棋盘上从一角跳到对角的完整答案。",
        "This is the whole answer for a board of {rows} × {cols}, from corner to corner."
    );
    let advice = lang.pick(
        "如果题目就是那样的棋盘，请把行数和列数改成一样的。",
        "If that is your board, set the rows and columns to match.",
    );
    let plain = options.clone().without(&["from", "to", "blocked"]);
    Some(Alternative {
        options: plain.with("rows", &rows.to_string()).with("cols", &cols.to_string()),
        message: lang.then(&lang.then(&whole, &assumed(lang, board)), advice),
    })
}

/// The problem that `count` is the answer to, on the numbers that were `typed` before it.
pub fn problem_answered(lang: Lang, typed: &[usize], count: &BigUint) -> Option<String> {
    Exercise::ALL.iter().filter(|exercise| exercise.answer == Answer::Count).find_map(|exercise| {
                let (input, title) = (spell(typed.get(..exercise.input_len())?), exercise.title(lang));
        let knight = Knight::new(&Options::from([("problem", exercise.name), ("input", &input)])).ok()?;
        (knight.solver.count() == *count).then(|| {
            say!(
                lang,
                "不过，如果“{input}”是《{title}》的输入，{count} 正是它的答案：请选择那道题再检查。",
                "But if \"{input}\" is the input of {title}, then {count} is its answer: choose that problem and check again."
            )
        })
    })
}
