use crate::support::{data, stones, written};
use qipan::stones::{Cell, Ending, Hint, Hints, Illegal, Method, Phase, Row, Solution};
use std::collections::{HashMap, VecDeque};

#[test]
fn formats_match_the_reference_outputs() {
    for (options, file) in [
        ("n=4", "stones-4.rows"),
        ("n=7", "stones-7.rows"),
        ("format=step", "stones-7.step"),
        ("format=moves", "stones-7.moves"),
        ("method=pattern&format=array", "stones-7-pattern.array"),
    ] {
        assert_eq!(written(|out| stones(options).write(out)), data(&format!("expected/{file}.txt")));
    }
}

#[test]
fn templates_and_symbols_spell_a_line() {
    assert_eq!(stones("n=4&line=step {step}: {row}&symbols=○●_").line(1).unwrap(), "step 1: ○○○__●●●○●");
    assert_eq!(stones("n=4&line={step:3} {move}").line(2).unwrap(), "  2 8,9-->4,5");
    assert_eq!(stones("n=4&method=pattern&format=moves").line(6).unwrap(), "1-->3");
    assert_eq!(stones("format=moves").line(0), None);
}

#[test]
fn legal_methods_obey_the_rule_and_finish() {
    for n in (4..=300).chain(99_997..=100_000) {
        for (method, steps, ending) in [
            (Method::Textbook, 2 * n - 3, Ending::WhiteFirst),
            (Method::Shortest, n + 1, Ending::WhiteFirst),
            (Method::Tait, n, Ending::BlackFirst),
        ] {
            let (solution, mut row) = (Solution::new(method, n), Row::start(n));
            for next in solution.moves() {
                assert_eq!(row.play(next.from), Ok(next), "{method:?} {n}");
            }
            assert_eq!((solution.steps(), row.gap(), row.ending()), (steps, 1, Some(ending)));
            assert_eq!(solution.row(steps), row);
        }
    }
}

#[test]
fn pattern_breaks_the_rule_at_exactly_two_moves() {
    for n in 4..=300 {
        let solution = Solution::new(Method::Pattern, n);
        let broken: Vec<_> =
            (1..=2 * n - 2).filter_map(|step| Some((step, solution.broken_rule(step)?))).collect();
        assert_eq!(broken, [(2 * n - 4, Illegal::Slide), (2 * n - 2, Illegal::Single)]);
        assert_eq!(solution.row(2 * n - 5).judge(5), Err(Illegal::Slide));
        assert_eq!(solution.row(2 * n - 2).ending(), Some(Ending::WhiteFirst));
    }
}

#[test]
fn formulas_match_the_recursive_definitions() {
    fn tait(n: usize) -> Vec<usize> {
        match n {
            4 => vec![2, 5, 8, 1],
            5 => vec![2, 8, 5, 10, 1],
            6 => vec![2, 8, 4, 9, 12, 1],
            7 => vec![2, 11, 5, 10, 7, 14, 1],
            _ => [vec![2, 2 * n - 3], tait(n - 4).iter().map(|k| k + 4).collect(), vec![2 * n, 1]].concat(),
        }
    }
    let cells = |method, n| Solution::new(method, n).moves().map(|next| next.from).collect::<Vec<_>>();
    for n in 8..=60 {
        assert_eq!(cells(Method::Tait, n), tait(n));
        let inner = tait(n - 4).iter().map(|k| 2 * (n - 4) + 3 - k).collect();
        assert_eq!(cells(Method::Shortest, n), [vec![n, 2 * n - 2, 2], inner, vec![2 * n - 3, 1]].concat());
    }
}

#[test]
fn each_call_starts_on_a_smaller_copy_of_the_puzzle() {
    for (_, method) in Method::NAMED {
        for solution in (4..=40).map(|n| Solution::new(method, n)) {
            for step in 1..=solution.steps() {
                let place = solution.place(step);
                let call = solution.call(place.depth);
                assert!((call.first..call.last).contains(&place.from), "{solution:?} {step}");
                if place.number == 1 && place.phase != Phase::Finish {
                    let mut cells = solution.row(step - 1).cells()[call.first - 1..call.last].to_vec();
                    if call.method != method {
                        cells.reverse();
                    }
                    let swapped = cells[0] == Cell::Black;
                    if swapped {
                        cells[..2 * call.n].reverse();
                    }
                    assert_eq!(cells, Row::start(call.n).cells(), "{solution:?} {step}");
                }
            }
        }
    }
}

/// Every row that can be reached from `rows`, with its distance, by the public rule alone.
fn distances(rows: Vec<Row>) -> HashMap<String, (Row, usize)> {
    let (mut seen, mut queue) =
        (HashMap::new(), rows.into_iter().map(|row| (row, 0)).collect::<VecDeque<_>>());
    while let Some((row, distance)) = queue.pop_front() {
        if seen.contains_key(&row.to_string()) {
            continue;
        }
        for from in 1..row.cells().len() {
            let mut next = row.clone();
            if next.play(from).is_ok() {
                queue.push_back((next, distance + 1));
            }
        }
        seen.insert(row.to_string(), (row, distance));
    }
    seen
}

fn endings(n: usize, ending: Ending) -> Vec<Row> {
    let reachable = distances(vec![Row::start(n)]).into_values().map(|(row, _)| row);
    reachable.filter(|row| row.ending() == Some(ending)).collect()
}

#[test]
fn the_reasons_for_refusing_a_small_n_are_true() {
    assert_eq!(
        [endings(2, Ending::WhiteFirst), endings(2, Ending::BlackFirst), endings(3, Ending::WhiteFirst)]
            .concat(),
        []
    );
    assert_ne!(endings(3, Ending::BlackFirst), []);
}

#[test]
fn hints_match_a_naive_search_from_every_position() {
    for n in 4..=6 {
        let (hints, all) = (Hints::new(n), distances(endings(n, Ending::WhiteFirst)));
        assert_eq!(all[&Row::start(n).to_string()].1, n + 1);
        for (row, distance) in all.values() {
            match hints.hint(row, &[]) {
                Hint::Best { from, remaining } => {
                    let mut next = row.clone();
                    next.play(from).unwrap();
                    assert_eq!((remaining, all[&next.to_string()].1 + 1), (*distance, *distance));
                }
                other => assert_eq!((other, *distance), (Hint::Solved, 0)),
            }
        }
    }
    assert!(matches!(Hints::new(9).hint(&Row::start(9), &[]), Hint::Best { remaining: 10, .. }));
}

#[test]
fn hints_for_a_long_row_follow_a_known_solution() {
    let hint = |moves: &[usize]| {
        let mut row = Row::start(12);
        moves.iter().for_each(|from| assert!(row.play(*from).is_ok()));
        Hints::new(12).hint(&row, moves)
    };
    assert_eq!(hint(&[]), Hint::Along { method: Method::Shortest, from: 12, remaining: 13 });
    assert_eq!(hint(&[12, 23]), Hint::Along { method: Method::Textbook, from: 11, remaining: 19 });
    assert_eq!(hint(&[12, 23, 5]), Hint::Astray { since: 2 });
    assert_eq!(hint(&[12, 23, 5, 23]), hint(&[12, 23]));
}
