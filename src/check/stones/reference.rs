//! The reference's own lines, matched whole. That reads any template, even one that hides the row.

use super::diagnose::after;
use crate::check::lines::trim;
use crate::stones::{DEFAULT_N, MAX_N, MIN_N, Method, Move, Row, Solution, Spelling};

/// The line of `step`, which `next` leads to from `row`; without `next`, the line of `row` itself.
pub fn line(spelling: &Spelling, step: usize, row: &Row, next: Option<Move>) -> String {
    let mut line = String::new();
    // A list of moves must not cost a row for each line.
    let moved = next.filter(|_| spelling.line.uses("row")).map(|next| after(row, next));
    spelling.write_line(&mut line, step, moved.as_ref().unwrap_or(row).cells(), next);
    trim(&line).into()
}

/// The first line of a solution.
pub fn first_line(spelling: &Spelling, solution: Solution) -> String {
    let step = spelling.first_step();
    let n = if spelling.line.uses("row") { solution.n() } else { 0 };
    line(spelling, step, &Row::start(n), (step > 0).then(|| solution.nth(1)))
}

/// The n whose first line is `text`. Those lines grow with n, in length or else in their numbers.
pub fn n_of_first_line(spelling: &Spelling, method: Method, text: &str) -> Option<usize> {
    let first = |n| first_line(spelling, Solution::new(method, n));
    // Padding can hide the growth of the shortest rows.
    if let Some(n) = [DEFAULT_N, 4, 5, 6, 8, 9].into_iter().find(|n| first(*n) == text) {
        return Some(n);
    }
    let (mut low, mut high) = (MIN_N, if spelling.line.uses("row") { text.len().min(MAX_N) } else { MAX_N });
    while low < high {
        let middle = (low + high) / 2;
        let line = first(middle);
        if (line.len(), line.as_str()) < (text.len(), text) { low = middle + 1 } else { high = middle }
    }
    (first(low) == text).then_some(low)
}
