//! 过河卒: a pawn's ways past a knight.

#[cfg(feature = "lab")]
pub mod lesson;
#[cfg(test)]
mod oracle;
mod rules;

use super::shared::definition::Definition;
use super::shared::problem::Topic;

pub const YIBENTONG: Definition = Definition {
    name: "ybt-1314",
    title: ["一本通 1314 过河卒", "Yibentong 1314: the pawn's ways"],
    ..LUOGU
};

pub const LUOGU: Definition = Definition {
    name: "luogu-1002",
    topic: Topic::Recurrence,
    title: ["洛谷 P1002 过河卒", "Luogu P1002: the pawn's ways"],
    story: [
        "一个过河卒从棋盘左上角的 (0,0) 出发，每一步只能向下或向右走一格，要走到 (n,m)。(x,y) 处有对方的一匹马，马不动。马所在的点和它跳一步能到的点叫作马的控制点，卒不能经过。坐标先写行，后写列。",
        "A pawn starts at (0,0), the top left, and steps one point down or right at a time, to reach (n,m). A knight stands still at (x,y). The pawn may not use that point, nor any of the eight that the knight could jump to. A point is its row, then its column.",
    ],
    input: ["四个整数 n m x y：终点和马的坐标", "four whole numbers, n m x y: the target and the knight"],
    output: ["卒从起点到终点的路径条数", "the number of ways from the start to the target"],
    limits: [
        "1 ≤ n, m ≤ 20，0 ≤ x, y ≤ 20；起点不是马的控制点，终点可能是控制点",
        "1 ≤ n, m ≤ 20 and 0 ≤ x, y ≤ 20; the knight never attacks the start, but may attack the target",
    ],
    sample: ["6 6 3 3", "6"],
    takes_any_spacing: false,
    tests: &[
        "1 1 5 5",
        "1 2 5 5",
        "2 2 3 3",
        "2 3 0 2",
        "3 2 2 0",
        "2 4 1 4",
        "3 3 3 3",
        "3 4 1 3",
        "4 4 2 0",
        "4 4 2 2",
        "4 5 0 3",
        "5 4 3 0",
        "1 20 3 10",
        "20 1 10 3",
        "5 5 1 1",
        "5 5 2 2",
        "5 6 0 1",
        "4 8 2 4",
        "6 6 3 3",
        "8 6 0 4",
        "7 9 9 4",
        "10 10 9 8",
        "9 14 5 13",
        "15 12 20 20",
        "14 16 7 5",
        "20 17 19 1",
        "18 20 0 20",
        "19 19 1 0",
        "20 20 4 0",
        "20 20 10 10",
        "20 20 20 20",
        "20 20 20 0",
    ],
    read: rules::read,
    model: include_str!("model.cpp"),
};
