use crate::oracle;
use crate::support::{boards, data, knight, seeded, written};
use proptest::prelude::*;
use qipan::knight::{Point, arrows};
use qipan::number::Digits;
use qipan::{BigUint, Lang};

#[test]
fn formats_match_the_reference_outputs() {
    for format in ["arrows", "numbered", "xy"] {
        let knight = knight(&format!("format={format}"));
        assert_eq!(written(|out| knight.write(out)), data(&format!("expected/knight.{format}.txt")));
    }
}

#[test]
fn templates_spell_a_route() {
    let knight = knight("line=#{number:3} {{{route}}}&point=[{y} {x}|{row}{col}]&arrow= → &rows=3&cols=2");
    assert_eq!(written(|out| knight.write(out)), "#  1 {[1 1|00] → [3 2|21]}\n");
}

#[test]
fn known_counts_and_calls() {
    for (board, count, calls) in [
        ("", "37", Some("385")),
        ("rows=19&cols=19", "59292", Some("16075568")),
        ("cols=24", "1774588", None),
        ("cols=60", "369431160448368690", Some("4156704048416749079")),
        ("rows=50&cols=50", "2134157890803328", None),
        ("rows=1&cols=1", "1", Some("1")),
    ] {
        let solver = knight(board).solver;
        assert_eq!(solver.count().to_string(), count);
        assert!(calls.is_none_or(|calls| solver.calls().to_string() == calls));
    }
    assert_eq!(knight("rows=1000&cols=1000").solver.count().to_string().len(), 346);
}

#[test]
fn the_largest_counts_keep_their_estimates() {
    let solver = knight("rows=1000&cols=1000&from=500,0&to=500,999").solver;
    let (count, to) = (solver.count(), solver.board().to());
    assert_eq!(solver.magnitude_to(to).unwrap() as usize + 1, count.to_string().len());
    assert!((solver.share(to, to) - 1.0).abs() < 1e-9);
    assert_eq!(solver.ways_to(to), count);
    assert_eq!(solver.rough_ways_to(to), (count.to_string()[..3].into(), count.to_string().len()));
    assert_eq!(count.digits(), count.to_string());
    assert_eq!(solver.number_of(&solver.route(&count).unwrap()), count);
}

#[test]
fn no_route_has_a_reason() {
    for (board, reason) in [
        ("from=0,5&to=0,2", "only jumps rightward"),
        ("rows=9&cols=2", "at most two rows per column"),
        ("blocked=2,1 1,2", "blocked points cut"),
        ("rows=2&cols=2", "land exactly"),
    ] {
        assert!(knight(board).solver.why_no_route(Lang::En).unwrap().contains(reason), "{board}");
    }
    assert_eq!(knight("").solver.why_no_route(Lang::En), None);
}

#[test]
fn random_routes_are_uniform() {
    let (solver, mut random, mut seen) = (knight("").solver, fastrand::Rng::with_seed(1), [0.0f64; 37]);
    for _ in 0..37_000 {
        let number = solver.random_number(|bytes| random.fill(bytes)).unwrap();
        seen[usize::try_from(number).unwrap() - 1] += 1.0;
    }
    let chi_squared: f64 = seen.iter().map(|times| (times - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_squared < 68.0, "{chi_squared} is past the 99.9% point for 36 degrees of freedom");
}

#[test]
fn long_lines_list_like_the_lazy_routes() {
    let long = "=".repeat(150);
    for board in
        ["rows=1000&cols=1000", "cols=40", "cols=30&line=<{route}>", &format!("cols=20&arrow={long}")]
    {
        let knight = knight(&format!("{board}&limit=700"));
        let lines = (1..)
            .zip(knight.solver.routes().take(700))
            .map(|(k, route)| knight.spelling.line(&k, &route) + "\n");
        assert!(written(|out| knight.write(out)) == lines.collect::<String>(), "{board}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn routes_match_the_naive_search(board in boards(8, 14), limit in 0..400usize, spelling in 0..4usize) {
        let spelling = ["", "format=numbered", "format=xy&line=> {route} <", "line={route}|{route:20}"][spelling];
        let limited = knight(&format!("{board}&{spelling}&limit={limit}"));
        let (solver, (states, routes)) = (&limited.solver, oracle::search(limited.board()));
        prop_assert_eq!(solver.count(), routes.len().into());
        prop_assert_eq!(&solver.routes().collect::<Vec<_>>(), &routes);
        let lines: String = (1..=limit).zip(&routes).map(|(k, route)| limited.spelling.line(&k, route) + "\n").collect();
        prop_assert_eq!(written(|out| limited.write(out)), lines);
        let all = knight(&board);
        prop_assert_eq!(written(|out| all.write(out)), routes.iter().map(|route| arrows(route) + "\n").collect::<String>());
        for (number, route) in (1u32..).zip(&routes).step_by(routes.len() / 20 + 1) {
            prop_assert_eq!(&solver.route(&number.into()).unwrap(), route);
            prop_assert_eq!(solver.number_of(route), number.into());
            let event = states.iter().position(|path| path == route).unwrap();
            prop_assert_eq!(solver.event_of_route(&number.into()), Some(event.into()));
            let jump = &route[..route.len().min(2)];
            let using = routes.iter().filter(|other| other.starts_with(jump)).count() as f64;
            prop_assert!((solver.share(jump[0], jump[jump.len() - 1]) * routes.len() as f64 - using).abs() < 1e-6);
        }
        prop_assert_eq!(solver.route(&(routes.len() + 1).into()), None);
    }

    #[test]
    fn search_states_match_the_naive_search(board in boards(7, 11)) {
        let solver = knight(&board).solver;
        let (states, _) = oracle::search(solver.board());
        prop_assert_eq!(solver.events(), (states.len() - 1).into());
        let (mut found, mut calls) = (0u32, Vec::new());
        for (event, path) in states.iter().enumerate() {
            let jumped = event == 0 || path.len() > states[event - 1].len();
            calls.extend(path.last().filter(|_| jumped));
            found += u32::from(jumped && path.last() == Some(&solver.board().to()));
            let search = solver.search(&event.into());
            prop_assert_eq!(&search.path(), path);
            prop_assert_eq!(search.returned_from().is_none(), jumped);
            prop_assert_eq!((search.found, search.calls), (found.into(), calls.len().into()));
        }
        for point in (0..solver.board().rows()).map(|row| Point::new(row, solver.board().cols() / 2)) {
            prop_assert_eq!(solver.ways_to(point), calls.iter().filter(|call: &&Point| **call == point).count().into());
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Up to 260 columns: eight limbs, and many carries and checkpoints.
    #[test]
    fn big_counts_match_the_naive_table(board in boards(150, 260), share in 0..=1000u32) {
        let solver = knight(&board).solver;
        let board = solver.board();
        let at_start = |table: &[Vec<BigUint>]| table[board.from().col as usize][board.from().row as usize].clone();
        let ways = oracle::table(board, |point| point == board.to());
        let count = at_start(&ways);
        prop_assert_eq!(solver.count().digits(), count.to_string());
        prop_assert_eq!(solver.calls(), at_start(&oracle::table(board, |_| true)));
        prop_assert_eq!(solver.leads_on(board.from()), count != BigUint::ZERO);
        if count != BigUint::ZERO {
            let number = (count - 1u8) * share / 1000u32 + 1u8;
            let route = oracle::route(board, &ways, number.clone());
            prop_assert_eq!(&solver.route(&number).unwrap(), &route);
            let search = solver.search(&solver.event_of_route(&number).unwrap());
            prop_assert_eq!((search.path(), search.found), (route, number));
        }
    }
}
