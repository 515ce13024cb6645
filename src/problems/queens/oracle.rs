use super::PROBLEM;
use crate::problems::shared::testing::{assert_tests_are_sorted, message, solve};

/// Every order of the columns, in dictionary order.
fn orders(left: &[i32]) -> Vec<Vec<i32>> {
    let after = |first: &i32| orders(&Vec::from_iter(left.iter().copied().filter(|col| col != first)));
    let longer =
        left.iter().flat_map(|first| after(first).into_iter().map(|rest| [&[*first], &rest[..]].concat()));
    if left.is_empty() { vec![Vec::new()] } else { longer.collect() }
}

#[test]
fn backtracking_finds_what_trying_every_order_does() {
    for n in 6..=8 {
        let mut all = orders(&Vec::from_iter(1..=n));
        all.retain(|cols| {
            (0..cols.len()).all(|a| (0..a).all(|b| (cols[a] - cols[b]).abs() != (a - b) as i32))
        });
        let lines =
            all[..3].iter().map(|cols| Vec::from_iter(cols.iter().map(i32::to_string)).join(" ") + "\n");
        assert_eq!(
            solve(&PROBLEM, &n.to_string()).unwrap(),
            format!("{}{}\n", String::from_iter(lines), all.len())
        );
    }
}

#[test]
fn the_sample_and_the_known_counts_hold() {
    assert_eq!(solve(&PROBLEM, "6").unwrap(), "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n");
    for (n, count) in (9..).zip([352, 724, 2680, 14200, 73712]) {
        assert!(solve(&PROBLEM, &format!("{n}")).unwrap().ends_with(&format!("\n{count}\n")));
    }
    assert_tests_are_sorted(&PROBLEM, |numbers| numbers[0]);
}

#[test]
fn a_placing_is_held_to_the_rules_before_the_order() {
    let three = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n";
    for (output, words) in [
        ("1 2 3 4 5 6\n", "the queens at (1,1) and (2,2) share a diagonal"),
        ("2 4 6 1 3 5\n3 6 2 5 1 3\n", "In solution 2, the queens at (1,3) and (6,3) share a column"),
        ("1 3 5 0 2 4\n", "the queen of row 4 in column 0"),
        ("5 3 1 6 4 2\n", "not number 1 in dictionary order, whose queen of row 1 is in column 2"),
        ("0\n", "finds no solution, but there are 4"),
        ("4\n", "should be solution 1, of 6 numbers, but it has 1 number."),
        (&format!("{three}3\n"), "should be 4, and the program prints 3"),
        (&format!("{three}5 3 1 6 4 2\n4\n"), "Only three solutions"),
        (three, "the fourth line is missing"),
        ("2 4 6 1 3 5\n", "has 19 numbers, but the program prints 6"),
    ] {
        assert!(message(&PROBLEM, "6", output).contains(words), "{}", message(&PROBLEM, "6", output));
    }
}
