use super::PROBLEM;
use crate::problems::shared::testing::{assert_tests_are_sorted, message, solve};

/// The orders of the points that are `left` in which each is a jump from the last.
fn orders((row, col): (i32, i32), left: &[(i32, i32)]) -> usize {
    let jumps = left.iter().filter(|to| ((to.0 - row) * (to.1 - col)).abs() == 2);
    let without = |to| Vec::from_iter(left.iter().copied().filter(|other| *other != to));
    usize::from(left.is_empty()) + jumps.map(|to| orders(*to, &without(*to))).sum::<usize>()
}

#[test]
fn backtracking_counts_the_orders_of_points() {
    for (n, m) in (1..=5).flat_map(|n| (1..=5).map(move |m| (n, m))).filter(|(n, m)| n * m <= 20) {
        let points = Vec::from_iter((0..n).flat_map(|row| (0..m).map(move |col| (row, col))));
        for (index, start @ (x, y)) in points.iter().enumerate() {
            let count = orders(*start, &[&points[..index], &points[index + 1..]].concat());
            assert_eq!(solve(&PROBLEM, &format!("1 {n} {m} {x} {y}")).unwrap(), format!("{count}\n"));
        }
    }
}

#[test]
fn the_sample_holds_and_5_by_5_has_its_1728_tours() {
    assert_eq!(solve(&PROBLEM, PROBLEM.sample[0]).unwrap(), "32\n");
    // The starts that are unlike, and how many there are of each.
    let counts = solve(&PROBLEM, "6  5 5 0 0  5 5 0 1  5 5 0 2  5 5 1 1  5 5 1 2  5 5 2 2").unwrap();
    let all =
        counts.lines().zip([4, 8, 4, 4, 4, 1]).map(|(count, like)| count.parse::<u32>().unwrap() * like);
    assert_eq!(all.sum::<u32>(), 1728);
    assert_tests_are_sorted(&PROBLEM, |numbers| {
        numbers[1..].chunks(4).map(|case| case[0] * case[1]).max().unwrap()
    });
}

#[test]
fn the_wrong_case_is_named_and_a_sum_is_noticed() {
    let input = "2  3 4 0 0  5 4 0 0";
    assert_eq!(
        message(&PROBLEM, input, "2\n0\n"),
        "Case 2 is 5 4 0 0. The number of tours should be 32, but the program prints 0."
    );
    assert!(message(&PROBLEM, input, "2\n34\n").ends_with("Does the counter go back to 0 before each case?"));
    assert!(solve(&PROBLEM, "1 6 6 0 0").unwrap_err().contains("6 × 6 takes too long"));
}
