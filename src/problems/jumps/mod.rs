//! 马的遍历: a knight's fewest jumps to each point.

#[cfg(feature = "lab")]
pub mod lesson;
#[cfg(test)]
mod oracle;
mod rules;

use super::shared::definition::Definition;
use super::shared::problem::Topic;

pub const PROBLEM: Definition = Definition {
    name: "luogu-1443",
    topic: Topic::BreadthFirst,
    title: ["洛谷 P1443 马的遍历", "Luogu P1443: the knight's fewest jumps"],
    story: [
        "棋盘有 n 行 m 列，一匹马在 (x,y)，按“日”字向八个方向跳，不能跳出棋盘。求它跳到每一个点最少要几步。坐标先写行，后写列，都从 1 数起。",
        "A knight stands at (x,y) on a board of n rows and m columns. It jumps any of the eight ways, and may not leave the board. Find its fewest jumps to each point. A point is its row, then its column, both from 1.",
    ],
    input: ["四个整数 n m x y", "four whole numbers, n m x y"],
    output: [
        "n 行，每行 m 个数：跳到这个点的最少步数，跳不到就是 -1；数之间空几格都可以",
        "n rows of m numbers: the fewest jumps to each point, or -1 where there is no way; any spacing will do",
    ],
    limits: ["1 ≤ x ≤ n ≤ 400，1 ≤ y ≤ m ≤ 400", "1 ≤ x ≤ n ≤ 400 and 1 ≤ y ≤ m ≤ 400"],
    sample: ["3 3 1 1", "0 3 2\n3 -1 1\n2 1 4"],
    takes_any_spacing: true,
    tests: &[
        "1 1 1 1",
        "1 4 1 3",
        "2 2 2 1",
        "2 3 1 1",
        "3 2 3 2",
        "3 3 1 1",
        "3 3 2 2",
        "3 4 1 2",
        "4 4 4 4",
        "3 7 2 6",
        "5 5 3 3",
        "7 4 6 1",
        "8 8 1 1",
        "10 15 4 13",
        "20 20 20 1",
        "400 1 400 1",
        "2 400 1 1",
        "400 3 400 3",
        "50 50 17 30",
        "100 100 1 1",
        "150 300 150 7",
        "400 400 200 201",
        "400 400 400 400",
    ],
    read: rules::read,
    model: include_str!("model.cpp"),
};
