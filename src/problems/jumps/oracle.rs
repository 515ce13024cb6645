use super::PROBLEM;
use crate::knight::Point;
use crate::problems::Problem;
use crate::problems::shared::testing::{assert_tests_are_sorted, message, solve};

/// Improves every point from every other, until nothing changes.
fn relax(n: i32, m: i32, start: (i32, i32)) -> Vec<i32> {
    let points = Vec::from_iter((1..=n).flat_map(|row| (1..=m).map(move |col| (row, col))));
    let mut steps = Vec::from_iter(points.iter().map(|point| (*point == start).then_some(0)));
    loop {
        let best = |(to, own): (&(i32, i32), &Option<i32>)| {
            let near =
                points.iter().zip(&steps).filter(|(from, _)| ((from.0 - to.0) * (from.1 - to.1)).abs() == 2);
            near.filter_map(|(_, steps)| Some((*steps)? + 1)).chain(*own).min()
        };
        let next = Vec::from_iter(points.iter().zip(&steps).map(best));
        if next == std::mem::replace(&mut steps, next.clone()) {
            return steps.iter().map(|steps| steps.unwrap_or(-1)).collect();
        }
    }
}

#[test]
fn the_queue_finds_what_relaxing_does() {
    let mut rng = fastrand::Rng::with_seed(1443);
    for _ in 0..200 {
        let (n, m) = (rng.i32(1..=10), rng.i32(1..=10));
        let (x, y) = (rng.i32(1..=n), rng.i32(1..=m));
        let output = solve(&PROBLEM, &format!("{n} {m} {x} {y}")).unwrap();
        let numbers = Vec::from_iter(output.split_whitespace().map(|word| word.parse::<i32>().unwrap()));
        assert_eq!((numbers, output.lines().count()), (relax(n, m, (x, y)), n as usize));
    }
}

#[test]
fn the_sample_holds_in_any_spacing() {
    assert_eq!(solve(&PROBLEM, "3 3 1 1").unwrap(), "0 3 2\n3 -1 1\n2 1 4\n");
    assert!(PROBLEM.answer("3 3 1 1").unwrap().is_right(b"  0\t3    2 3 -1\n\n1 2\r\n1 4"));
    let largest = PROBLEM.answer("400 400 1 1").unwrap();
    let wide = String::from_iter(largest.reference().split_whitespace().map(|word| format!("{word:26}")));
    assert!((4_000_000..=largest.most_output()).contains(&wide.len()) && largest.is_right(wide.as_bytes()));
    assert_tests_are_sorted(&PROBLEM, |numbers| numbers[0] * numbers[1]);
}

#[test]
fn a_wrong_point_or_shape_is_told() {
    for (output, words) in [
        ("2 -1 -1\n-1 -1 1\n", "The start, (1,1), should have 0"),
        ("0 0 0\n0 0 1\n", "cannot reach (1,2)"),
        ("0 -1 -1\n-1 -1 -1\n", "(2,3) is one jump from (1,1), which has 0. So it should have 1, but"),
        ("0 5 -1\n-1 -1 7\n", "2 points are wrong; this one takes the fewest jumps. The point (2,3)"),
        ("0 -1\n-1 -1\n-1 -1\n", "prints 3 rows of 2. Are n and m mixed up?"),
        ("0 -1\n", "has 2 rows of 3, but the program prints 1 row of 2."),
        ("0-1-1\n-1-11\n", "0 runs into the -1 after it"),
    ] {
        let said = message(&PROBLEM, "2 3 1 1", output);
        assert!(said.contains(words), "{said}");
    }
    assert!(message(&PROBLEM, "1 1 1 1", "-1 -1\n-1 0\n").contains("prints 2 rows of 2"));
    let wide =
        PROBLEM.answer("3 3 1 1").unwrap().compare(b"0 3 2 9\n3 -1 1 9\n2 1 4 9\n").unwrap().difference;
    assert_eq!([wide.expected.unwrap(), wide.found.unwrap()], ["0 3 2", "0 3 2 9"]);
}

#[test]
fn a_large_board_is_drawn_round_its_wrong_point() {
    let answer = PROBLEM.answer("400 400 1 1").unwrap();
    let mut numbers = Vec::from_iter(answer.reference().split_whitespace());
    numbers[399 * 400 + 123] = "7";
    let diagram = answer.diagram(numbers.join(" ").as_bytes(), false).unwrap();
    assert_eq!((diagram.ring, diagram.rows, diagram.cols), (Some(Point::new(400, 124)), 360..401, 104..145));
    let wrong = Vec::from_iter(diagram.numbers.iter().filter(|number| number.is_wrong));
    assert_eq!((diagram.numbers.len(), wrong.len(), &*wrong[0].text), (41 * 41, 1, "7"));
}
