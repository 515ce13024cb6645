use super::LUOGU;
use crate::problems::shared::testing::{assert_tests_are_sorted, message, solve};

/// Walks every way.
fn walk(row: i32, col: i32, [n, m, x, y]: [i32; 4]) -> u64 {
    let distance = (row - x).pow(2) + (col - y).pow(2);
    match (row, col) {
        _ if row > n || col > m || distance == 0 || distance == 5 => 0,
        _ if (row, col) == (n, m) => 1,
        _ => walk(row + 1, col, [n, m, x, y]) + walk(row, col + 1, [n, m, x, y]),
    }
}

#[test]
fn the_table_counts_what_walking_does() {
    let mut rng = fastrand::Rng::with_seed(1002);
    for _ in 0..500 {
        let numbers @ [n, m, x, y] = [rng.i32(1..=8), rng.i32(1..=8), rng.i32(0..=10), rng.i32(0..=10)];
        let expected = (![0, 5].contains(&(x * x + y * y))).then(|| format!("{}\n", walk(0, 0, numbers)));
        assert_eq!(solve(&LUOGU, &format!("{n} {m} {x} {y}")).ok(), expected, "{numbers:?}");
    }
}

#[test]
fn the_samples_hold() {
    for (input, count) in [("6 6 3 3", "6\n"), ("8 6 0 4", "1617\n"), ("20 20 4 0", "56477364570\n")] {
        assert_eq!(solve(&LUOGU, input).unwrap(), count);
    }
    assert_tests_are_sorted(&LUOGU, |numbers| numbers[0] * numbers[1]);
}

#[test]
fn a_wrong_count_is_told_beside_the_right_one() {
    assert_eq!(
        message(&LUOGU, "6 6 3 3", "17"),
        "The number of ways should be 6, but the program prints 17."
    );
    assert!(
        message(&LUOGU, "3 3 3 3", "2")
            .ends_with("The knight attacks the target, (3,3), so the pawn cannot reach it.")
    );
}
