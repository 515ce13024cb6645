//! 马走日: a knight's tours of a whole board.

#[cfg(feature = "lab")]
pub mod lesson;
#[cfg(test)]
mod oracle;
mod rules;

use super::shared::definition::Definition;
use super::shared::problem::Topic;

pub const PROBLEM: Definition = Definition {
    name: "ybt-1219",
    topic: Topic::Backtracking,
    title: ["一本通 1219 马走日", "Yibentong 1219: the knight's tours"],
    story: [
        "棋盘有 n 行 m 列，一匹马从 (x,y) 出发，按“日”字向八个方向跳。它要不重复地走遍棋盘上所有的点，最后不必回到起点。坐标先写行，后写列，都从 0 数起。",
        "A knight starts at (x,y) on a board of n rows and m columns, and jumps any of the eight ways. A tour visits every point once, and need not come back. A point is its row, then its column, both from 0.",
    ],
    input: [
        "第一行是数据的组数 T；接下来 T 行，每行四个整数 n m x y",
        "T, the number of cases; then T lines of four whole numbers, n m x y",
    ],
    output: [
        "每组一行：马走遍棋盘的途径总数，走不遍就是 0",
        "a line for each case: the number of tours, which may be 0",
    ],
    limits: [
        "T < 10；题目说 n, m < 10，但棋盘太大时无法在时限内搜完，这里测到 5 × 5",
        "T < 10; the sides are said to be under 10, which nobody can search, so qipan tests up to 5 × 5",
    ],
    sample: ["1\n5 4 0 0", "32"],
    takes_any_spacing: false,
    tests: &[
        "1\n1 2 0 0",
        "1\n2 3 0 0",
        "1\n3 3 0 0",
        "1\n3 3 1 1",
        "1\n3 4 0 0",
        "1\n4 3 3 2",
        "1\n3 4 1 0",
        "1\n3 4 0 1",
        "2\n3 4 0 0\n3 4 0 0",
        "2\n3 4 1 3\n4 3 0 0",
        "3\n4 3 0 1\n2 2 1 1\n3 4 2 3",
        "2\n3 5 0 0\n5 3 2 1",
        "1\n4 4 0 0",
        "1\n5 4 0 0",
        "1\n4 5 0 2",
        "1\n4 5 3 4",
        "4\n5 4 4 3\n3 4 0 3\n4 5 1 1\n4 5 0 1",
        "9\n5 1 4 0\n1 5 0 2\n2 5 1 4\n3 4 2 0\n4 4 1 2\n4 5 3 0\n5 4 2 3\n4 3 3 1\n5 4 1 0",
        "1\n5 5 2 2",
        "1\n5 5 0 1",
        "1\n5 5 4 4",
        "3\n5 5 2 2\n3 4 0 0\n5 5 1 3",
    ],
    read: rules::read,
    model: include_str!("model.cpp"),
};
