//! A cell is marked on the way in, and freed on the way out.

use super::PROBLEM;
use crate::problems::Problem;
use crate::problems::shared::backtracking::Backtracking;
use crate::problems::shared::lesson::{Lesson, Started, Switch};

pub const LESSON: Lesson = Lesson {
    problem: PROBLEM.name,
    also: &[],
    folder: "maze",
    title: ["迷宫", "Maze"],
    idea: [
        "回溯：走进一格就标记它，退出来时撤销标记。",
        "Backtracking: mark a cell on the way in, and free it on the way out.",
    ],
    format: PROBLEM.input,
    watched: &["vis", "total"],
    sizes: &[
        "2 3 1 1 1 2 3 2 1",
        "3 3 1 1 1 3 3 3 1",
        "3 4 2 1 1 3 4 2 2 1 4",
        "4 4 3 1 1 4 4 2 2 3 4 4 1",
        "5 5 5 1 1 5 5 2 2 2 4 4 2 4 4 1 5",
    ],
    usual: 1,
    switches: &[
        Switch {
            name: "never-unmarks",
            question: ["忘了撤销标记", "we forget to unmark"],
            input: "3 3 1 1 1 3 3 3 1",
        },
        Switch {
            name: "start-not-marked",
            question: ["忘了标记起点", "we forget to mark the start"],
            input: "2 3 1 1 2 2 3 2 1",
        },
    ],
    start,
};

fn start(input: &str) -> Started {
    let answer = PROBLEM.answer(input)?;
    let teller = Backtracking(answer.walks().remove(0), answer.number().unwrap_or(0) as i64);
    Ok((answer.input().into(), Box::new(teller)))
}
