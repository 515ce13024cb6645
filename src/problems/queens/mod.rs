//! 八皇后: queens of which none attacks another.

#[cfg(feature = "lab")]
pub mod lesson;
#[cfg(test)]
mod oracle;
mod rules;

use super::shared::definition::Definition;
use super::shared::problem::Topic;

pub const PROBLEM: Definition = Definition {
    name: "luogu-1219",
    topic: Topic::Backtracking,
    title: ["洛谷 P1219 八皇后", "Luogu P1219: the queens"],
    story: [
        "在 n 行 n 列的棋盘上放 n 个皇后，使每一行、每一列都只有一个，每一条斜线上也最多只有一个。一个解写成 n 个数：第 i 个数是第 i 行的皇后所在的列，从 1 数起。",
        "Place n queens on a board of n rows and n columns, with one in each row and each column, and no two on any diagonal. A solution is written as each row's column, from 1.",
    ],
    input: ["一个整数 n", "one whole number, n"],
    output: [
        "前三行是按字典序最小的三个解，数和数之间用一个空格隔开；第四行是解的总数",
        "the first three solutions in dictionary order, a line each, with single spaces; then the number of solutions",
    ],
    limits: ["6 ≤ n ≤ 13", "6 ≤ n ≤ 13"],
    sample: ["6", "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4"],
    takes_any_spacing: false,
    tests: &["6", "7", "8", "9", "10", "11", "12", "13"],
    read: rules::read,
    model: include_str!("model.cpp"),
};
