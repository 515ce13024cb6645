use super::PROBLEM;
use crate::problems::shared::testing::{assert_tests_are_sorted, message, solve};

/// Grows every path by a step at a time.
fn count(sides: [i32; 2], start: [i32; 2], target: [i32; 2], blocked: &[[i32; 2]]) -> usize {
    let cells = Vec::from_iter((1..=sides[0]).flat_map(|row| (1..=sides[1]).map(move |col| [row, col])));
    let (mut paths, mut count) = (vec![vec![start]], 0);
    while let Some(path) = paths.pop() {
        let [row, col] = path[path.len() - 1];
        count += usize::from([row, col] == target);
        let near = cells.iter().filter(|cell| (cell[0] - row).abs() + (cell[1] - col).abs() == 1);
        let free = near.filter(|cell| !blocked.contains(cell) && !path.contains(cell));
        paths.extend(free.map(|cell| [&path[..], &[*cell]].concat()));
    }
    count
}

#[test]
fn backtracking_counts_what_listing_does() {
    let mut rng = fastrand::Rng::with_seed(1605);
    for _ in 0..300 {
        let (sides, t) = ([rng.i32(1..=4), rng.i32(1..=5)], rng.usize(1..=4));
        let points = Vec::from_iter((0..t + 2).map(|_| sides.map(|side| rng.i32(1..=side))));
        let numbers = Vec::from_iter(points.concat().iter().map(i32::to_string));
        let input = format!("{} {} {t} {}", sides[0], sides[1], numbers.join(" "));
        let expected = (!points[2..].contains(&points[0]))
            .then(|| format!("{}\n", count(sides, points[0], points[1], &points[2..])));
        assert_eq!(solve(&PROBLEM, &input).ok(), expected, "{input}");
    }
}

#[test]
fn the_sample_holds() {
    assert_eq!(solve(&PROBLEM, PROBLEM.sample[0]).unwrap(), "1\n");
    assert_tests_are_sorted(&PROBLEM, |numbers| numbers[0] * numbers[1]);
}

#[test]
fn a_blocked_target_is_pointed_out() {
    assert!(
        message(&PROBLEM, "2 2 1 1 1 2 2 2 2", "2").ends_with("(2,2), is blocked, so no path reaches it.")
    );
    assert_eq!(
        message(&PROBLEM, PROBLEM.sample[0], "2"),
        "The number of paths should be 1, but the program prints 2."
    );
}
