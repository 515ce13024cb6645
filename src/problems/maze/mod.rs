//! 迷宫: the paths through a small maze.

#[cfg(feature = "lab")]
pub mod lesson;
#[cfg(test)]
mod oracle;
mod rules;

use super::shared::definition::Definition;
use super::shared::problem::Topic;

pub const PROBLEM: Definition = Definition {
    name: "luogu-1605",
    topic: Topic::Backtracking,
    title: ["洛谷 P1605 迷宫", "Luogu P1605: paths through a maze"],
    story: [
        "一个迷宫有 n 行 m 列，其中 t 个格子有障碍。从起点出发，每一步可以走到上、下、左、右相邻的格子，不能走进障碍，每个格子最多经过一次。坐标先写行，后写列，都从 1 数起。",
        "A maze has n rows and m columns, and t of its cells are blocked. A path steps up, down, left or right, never onto a blocked cell, and uses no cell twice. A cell is its row, then its column, both from 1.",
    ],
    input: [
        "第一行是 n m t；第二行是起点和终点 sx sy fx fy；接下来 t 行，每行是一个障碍的坐标 x y",
        "n m t; then the start and the target, sx sy fx fy; then t lines, each with a blocked cell's x y",
    ],
    output: ["从起点到终点的方案总数", "the number of paths from the start to the target"],
    limits: [
        "1 ≤ n, m ≤ 5，1 ≤ t ≤ 10；起点上没有障碍，终点上可能有",
        "1 ≤ n, m ≤ 5 and 1 ≤ t ≤ 10; the start is never blocked, but the target may be",
    ],
    sample: ["2 2 1\n1 1 2 2\n1 2", "1"],
    takes_any_spacing: false,
    tests: &[
        "1 3 1\n1 1 1 2\n1 3",
        "2 2 1\n1 1 2 2\n1 2",
        "2 2 1\n1 1 2 2\n2 2",
        "2 2 2\n1 1 2 2\n1 2\n2 1",
        "1 5 1\n1 5 1 2\n1 1",
        "5 1 1\n5 1 2 1\n1 1",
        "2 3 1\n1 1 2 3\n2 1",
        "3 2 1\n3 2 1 1\n3 1",
        "2 4 1\n1 2 2 4\n1 4",
        "3 3 1\n1 1 3 3\n2 2",
        "3 3 1\n2 2 1 3\n3 1",
        "3 3 2\n1 2 3 2\n3 2\n1 3",
        "3 4 2\n3 1 1 4\n2 2\n3 4",
        "5 3 2\n2 3 5 1\n3 2\n1 1",
        "4 4 1\n2 3 4 1\n1 4",
        "4 5 3\n4 5 1 2\n2 2\n3 4\n1 5",
        "5 5 10\n1 1 5 5\n1 2\n2 2\n4 1\n4 2\n4 3\n2 4\n3 4\n1 5\n5 1\n5 2",
        "5 5 4\n5 1 3 3\n2 3\n4 3\n3 2\n3 4",
        "5 5 3\n2 4 5 2\n1 2\n3 3\n4 5",
        "5 5 1\n3 2 4 4\n4 4",
        "5 5 1\n5 5 1 1\n3 3",
        "5 5 1\n1 1 5 5\n1 5",
    ],
    read: rules::read,
    model: include_str!("model.cpp"),
};
