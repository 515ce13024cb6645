use crate::check::{checked, output, report, with_line};
use crate::support::{boards, knight, options, seeded, stones};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use qipan::Puzzle::{Knight, Stones};
use qipan::check::{Checker, KnightFault, Reason, Replay, Verdict};
use qipan::knight::arrows;
use qipan::stones::Row;

/// A template of the fields and of text that is apt to be mistaken for an answer.
fn template(fields: &[&'static str]) -> impl Strategy<Value = String> {
    let texts = [" ", ":", ",", "-", "->", "o", "*", "1", "0", "(", "第", "total ", "$ ", "{{"];
    prop::collection::vec(select([fields, fields, &texts].concat()), 0..6).prop_map(|pieces| pieces.concat())
}

fn stones_runs() -> impl Strategy<Value = String> {
    (4..24usize, select(vec!["textbook", "shortest", "tait"]))
        .prop_map(|(n, method)| format!("method={method}&n={n}"))
}

fn stones_format() -> impl Strategy<Value = &'static str> {
    select(vec!["rows", "step", "moves", "array"])
}

fn knight_format() -> impl Strategy<Value = &'static str> {
    select(vec!["arrows", "numbered", "xy"])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn stones_as_printed_are_accepted(
        run in stones_runs(),
        format in stones_format(),
        line in prop::option::of(template(&["{step}", "{step:3}", "{row}", "{row:20}", "{move}"])),
        symbols in prop::option::of(Just("o*- 012,[s●".chars().collect::<Vec<_>>()).prop_shuffle()),
    ) {
        let (method, n) = run.split_once('&').unwrap();
        let mut spelling = format!("{method}&format={format}");
        spelling.extend(line.as_ref().map(|line| format!("&line={line}")));
        spelling.extend(symbols.as_ref().map(|symbols| format!("&symbols={}", String::from_iter(&symbols[..3]))));
        let text = output(Stones, &format!("{spelling}&{n}"));
        let mut ways = vec![format!("{spelling}&{n}")];
        ways.extend(line.as_ref().is_none_or(|line| line.contains("{row") || line.contains("{move")).then_some(spelling));
        ways.extend((line.is_none() && symbols.is_none()).then(|| method.into()));
        for given in ways.iter().filter(|_| !text.trim().is_empty()) {
            let report = report(Stones, given, &text);
            prop_assert_eq!(report.verdict, Verdict::Accepted, "{} {:?}", given, report);
        }
    }

    #[test]
    fn routes_as_printed_are_accepted(
        board in boards(7, 12),
        format in knight_format(),
        limit in prop::option::of(1..20),
        line in prop::option::of(template(&["{number}", "{number:3}", "{route}"])),
        point in prop::option::of(template(&["{row}", "{col:2}", "{x}", "{y}"])),
        arrow in prop::option::of(template(&[])),
    ) {
        let board = limit.map_or(board.clone(), |limit| format!("{board}&limit={limit}"));
        let plain = format!("{board}&format={format}");
        let mut own = plain.clone();
        for (name, value) in [("line", line), ("point", point), ("arrow", arrow)] {
            own.extend(value.map(|value| format!("&{name}={value}")));
        }
        for (given, printed) in [(&board, &plain), (&plain, &plain), (&own, &own)] {
            let text = output(Knight, printed);
            let report = report(Knight, given, &text);
            prop_assert!(report.verdict == Verdict::Accepted || text.trim().is_empty(), "{} {:?}", given, report);
        }
    }

    #[test]
    fn a_changed_row_is_reported_at_its_line(run in stones_runs(), line: Index, a: Index, b: Index, strict: bool) {
        let text = output(Stones, &run);
        let rows: Vec<_> = text.lines().collect();
        let index = line.index(rows.len());
        let mut cells: Vec<_> = rows[index].chars().collect();
        let (a, b) = (a.index(cells.len()), b.index(cells.len()));
        if cells[a] == cells[b] { cells.remove(a); } else { cells.swap(a, b) }
        let changed = String::from_iter(cells);
        let before = stones(&run).solution.row(index.saturating_sub(1));
        let leads_there = |from| { let mut row = before.clone(); row.play(from).is_ok() && row.to_string() == changed };
        prop_assume!(index == 0 || !(1..=changed.len()).any(leads_there));
        let damaged = with_line(&text, index + 1, &changed);
        let report = report(Stones, &format!("{run}{}", if strict { "&format=rows" } else { "" }), &damaged);
        prop_assert_eq!((report.verdict, report.line), (Verdict::Wrong, Some(index + 1)), "{:?}", report);
    }

    #[test]
    fn any_moves_are_judged_as_the_rule_says(n in 4..9usize, cells in prop::collection::vec(1..19usize, 1..12)) {
        let (mut row, mut text, mut fault) = (Row::start(n), String::new(), None);
        for (line, from) in (1..).zip(cells) {
            text += &format!("{from},{}-->{},{}\n", from + 1, row.gap(), row.gap() + 1);
            fault = fault.or(row.play(from).err().map(|_| line));
        }
        let report = report(Stones, "", &text);
        // Legal moves that miss the goal are blamed where they leave the reference.
        prop_assert!(report.line == fault || (fault.is_none() && report.reason == Reason::Unfinished), "{:?}", report);
        prop_assert_eq!(report.verdict == Verdict::Wrong, fault.is_some() || row.ending().is_none());
    }

    #[test]
    fn a_moved_point_is_reported_at_its_line(
        board in boards(7, 12), format in knight_format(), line: Index, point: Index, up: bool, strict: bool,
    ) {
        let given = format!("{board}&format={format}");
        let knight = knight(&given);
        let mut routes: Vec<_> = knight.solver.routes().collect();
        if !routes.is_empty() && routes[0].len() > 1 {
            let index = line.index(routes.len());
            point.get_mut(&mut routes[index]).row += if up { 5 } else { -5 };
            let text: String = (1..).zip(&routes).map(|(k, route)| knight.spelling.line(&k, route) + "\n").collect();
            let report = report(Knight, if strict { &given } else { &board }, &text);
            prop_assert_eq!((report.verdict, report.line), (Verdict::Wrong, Some(index + 1)), "{:?}", report);
        }
    }

    #[test]
    fn the_first_missing_route_is_found(board in boards(7, 12), dropped in prop::collection::vec(any::<Index>(), 1..4)) {
        let routes: Vec<_> = knight(&board).solver.routes().collect();
        if routes.len() > 8 {
            let dropped: Vec<_> = dropped.iter().map(|index| index.index(routes.len())).collect();
            let kept = (0..routes.len()).rev().filter(|index| !dropped.contains(index));
            let checked = checked(Knight, &board, &kept.map(|index| arrows(&routes[index]) + "\n").collect::<String>());
            prop_assert_eq!(checked.report.reason, Reason::MissingRoutes);
            let first = Some(KnightFault::Missing(routes[*dropped.iter().min().unwrap()].clone()));
            prop_assert!(matches!(checked.replay, Some(Replay::Knight(replay)) if replay.fault == first));
        }
    }

    #[test]
    fn cutting_the_text_changes_nothing(
        puzzle in select(vec![Stones, Knight]),
        ending in select(vec!["\n", "\r\n", "\r", "\r\r\n", "　\n\n"]),
        lost: Index,
        size in 1..40usize,
    ) {
        let text = format!("\u{feff}请输入:7\n{}请按任意键继续", output(puzzle, "")).replace('\n', ending);
        let mut chars: Vec<_> = text.chars().collect();
        chars.remove(lost.index(chars.len()));
        let mut checker = Checker::new(puzzle, &options("")).unwrap();
        chars.chunks(size).for_each(|chunk| checker.feed(&String::from_iter(chunk)).unwrap());
        prop_assert_eq!(checker.finish(), checked(puzzle, "", &String::from_iter(chars)));
    }
}
