//! The same marks, for a path through every point.

use super::PROBLEM;
use crate::phrase::phrase;
use crate::problems::Problem;
use crate::problems::shared::backtracking::Backtracking;
use crate::problems::shared::input::refusal;
use crate::problems::shared::lesson::{Lesson, Started, Switch};

pub const LESSON: Lesson = Lesson {
    problem: PROBLEM.name,
    also: &[],
    folder: "tour",
    title: ["马走日", "Tour"],
    idea: [
        "马可以往回跳了，所以要记住走过哪些点。",
        "The knight may now jump back, so it must remember where it has been.",
    ],
    format: PROBLEM.input,
    watched: &["vis", "total"],
    sizes: &["1 3 3 0 0", "1 3 4 0 0", "1 3 5 0 0", "1 4 4 0 0", "1 4 5 0 0"],
    usual: 1,
    switches: &[
        Switch {
            name: "never-unmarks",
            question: ["忘了撤销标记", "we forget to unmark"],
            input: "1 3 4 0 0",
        },
        Switch {
            name: "start-not-marked",
            question: ["忘了标记起点", "we forget to mark the start"],
            input: "1 3 3 0 0",
        },
    ],
    start,
};

fn start(input: &str) -> Started {
    let answer = PROBLEM.answer(input)?;
    let [walk] = answer.walks().try_into().map_err(|all: Vec<_>| {
        let cases = all.len();
        refusal(phrase!(
            "这里一次只演示一组数据，T 应为 1，现在却是 {cases}。",
            "a lesson shows one case, so T should be 1, but it is {cases}."
        ))
    })?;
    Ok((answer.input().into(), Box::new(Backtracking(walk, answer.number().unwrap_or(0) as i64))))
}
