use crate::check::{accept, checked, expect, output, report, rewritten, with_line};
use crate::support::{data, knight};
use qipan::Puzzle::Knight;
use qipan::check::Reason::*;
use qipan::check::{KnightFault, KnightReplay, MAX_REPLAYED_ROUTES, Replay, Verdict};
use qipan::knight::Point;

fn replay(given: &str, text: &str) -> KnightReplay {
    let Some(Replay::Knight(replay)) = checked(Knight, given, text).replay else { panic!("no replay") };
    replay
}

#[test]
fn each_faulty_route_is_named() {
    let text = output(Knight, "");
    for (route, reason, column, words) in [
        ("0,0->2,1->4,3->4,8", NotAJump, 11, "can only reach (4,2), (3,3), (1,3), (0,2)"),
        ("0,0->1,2->2,0->4,1", Leftward, 11, "goes to the left"),
        ("0,0->-1,2->1,3", OffBoard, 6, "to (-1,2) leaves the board"),
        ("0,0->2,1->4,2->5,4->4,6", OffBoard, 16, "from (0,0) to (4,8)"),
        ("0,0->2,1->99999999999999999999,2", NotAJump, 11, "not a knight's jump"),
        ("2,1->4,2->3,4->4,6->2,7->4,8", WrongStart, 1, "begins at (2,1)"),
        ("0,0->1,2->2,4->3,6->2,8", WrongEnd, 24, "stops at (2,8)"),
        ("0,0", WrongEnd, 4, "stops at (0,0)"),
        ("0,0->1,2->2,4->3,6->4,8 0,0->2,1", WrongEnd, 25, "newline"),
        ("0,0->1,2->2,4->3,6->4", Unreadable, 21, "cannot be read"),
        ("0,0->1,2->2,4->3,6->4,8x", Unreadable, 24, "cannot be read"),
    ] {
        let report = expect(Knight, "", &with_line(&text, 3, route), reason, Some(3), words);
        assert_eq!(report.column, Some(column), "{route}");
    }
    expect(Knight, "", &with_line(&text, 9, text.lines().nth(1).unwrap()), Repeated, Some(9), "on line 2");
    expect(Knight, "blocked=1,5", &text, Blocked, Some(2), "blocked point");
    expect(Knight, "blocked=1,0&hobble", &text, Hobbled, Some(1), "hobbled by (1,0)");
    expect(Knight, "to=3,5", &text, WrongEnd, Some(1), "5 × 9, from corner to corner");
    expect(Knight, "to=3,5", &text[..100], WrongEnd, Some(1), "passes the target's column");
    expect(Knight, "limit=5", &text, TooManyRoutes, Some(6), "limit is 5");
}

#[test]
fn numbered_routes_with_no_newline_between_them_are_told_so() {
    let text = output(Knight, "format=numbered").replace('\n', "");
    let message = report(Knight, "format=numbered", &text).message;
    assert!(message.contains("Is a newline missing?"), "{message}");
}

#[test]
fn faults_are_told_in_the_learners_own_numbers() {
    let text = with_line(&output(Knight, "format=xy"), 2, "(1,1)->(2,3)->(3,3)");
    expect(Knight, "", &text, NotAJump, Some(2), "from (2,3) to (3,3)");
}

#[test]
fn missing_routes_are_counted_and_explained() {
    let all = output(Knight, "");
    let keeping = |keep: &dyn Fn(usize, &str) -> bool| {
        rewritten(&all, |index, line| if keep(index, line) { line.into() } else { String::new() })
    };
    let missing = |text: &str, words| expect(Knight, "", text, MissingRoutes, None, words);
    let report = missing(&keeping(&|index, _| index != 13), "36 of 37");
    assert_eq!(report.expected.unwrap(), "0,0->2,1->3,3->1,4->3,5->2,7->4,8");
    missing(&keeping(&|index, _| index < 30), "the rest is missing");
    missing(&keeping(&|_, line| !line[..line.len() - 3].contains("4,")), "touches row 4");
    missing(&keeping(&|_, line| !line.starts_with("0,0->2,1->3,3")), "starts 0,0->2,1->3,3:");
    let down_one = |route: &[Point]| route.windows(2).any(|pair| pair[1].row == pair[0].row - 1);
    let routes: Vec<_> = knight("").solver.routes().collect();
    missing(&keeping(&|index, _| !down_one(&routes[index])), "uses jump 3 (-1,+2)");
    let huge = "rows=1000&cols=1000";
    expect(Knight, huge, &output(Knight, &format!("{huge}&limit=3")), MissingRoutes, None, "×10³⁴⁵");
}

#[test]
fn the_order_that_is_named_gives_the_list() {
    let text = data("mistakes/knight-other-order.txt");
    assert_eq!(output(Knight, "order=4321"), text);
    let all = output(Knight, "");
    let mut lines: Vec<_> = all.lines().collect();
    lines.swap(0, 20);
    expect(Knight, "", &lines.join("\n"), OtherOrder, None, "No fixed order");
    expect(Knight, "limit=5", &output(Knight, "limit=5&order=4321"), OtherOrder, None, "5 routes");
    let spelling = "line=Case 1 #{number} {route}!&point=c{col}r{y}&arrow= then ";
    expect(Knight, spelling, &output(Knight, &format!("{spelling}&order=2143")), OtherOrder, None, "2143");
}

#[test]
fn the_spellings_of_books_and_blogs_are_read() {
    for spelling in [
        "point=({row},{col})",
        "point=({row}, {col})&arrow= -> ",
        "point=({row}, {col})&arrow=, &line=[{route}]",
        "point=[{row}][{col}]",
        "point=（{row}，{col}）&arrow=——>&line=第{number}种走法：{route}",
        "point=({x},{y})&arrow=&line={number}{route}",
        "point={row} {col}&arrow= ",
        "point={row} {col}&arrow= -> &line={number} {route}",
        "point={row:2},{col:2}&arrow= ",
        "arrow=–>&line={number}. {route}",
        "arrow=→&line=No.{number:3} {route}",
        "arrow=-",
        "arrow==>&line=Path {number}) {route};",
        "line={route}->",
        "line={route} (6 steps)",
    ] {
        accept(Knight, "", &output(Knight, spelling));
    }
    let all = output(Knight, "");
    accept(Knight, "", &rewritten(&all, |index, line| format!("第{}条路线:\n{line}", index + 1)));
    accept(Knight, "", &all.replace('>', "&gt;"));
    accept(Knight, "", &all.replace('2', "２"));
}

#[test]
fn unusual_axes_are_a_matter_of_format() {
    for board in ["", "rows=10&cols=10", "rows=12&cols=11&to=9,9"] {
        let text = output(Knight, &format!("{board}&point={{col}},{{row}}"));
        assert_eq!(
            expect(Knight, board, &text, ColumnFirst, Some(1), "column first").verdict,
            Verdict::Format
        );
    }
    expect(Knight, "", &output(Knight, "point={y},{x}"), CountedFromOne, Some(1), "4,8");
    expect(Knight, "format=arrows", &output(Knight, "point={col},{row}"), Spelling, Some(1), "character 6");
    expect(Knight, "format=xy", &output(Knight, ""), Spelling, Some(1), "character 1");
}

#[test]
fn a_slip_on_the_first_line_is_not_a_prompt() {
    for slip in ["1", "x", "    "] {
        let text = [slip, &output(Knight, "format=numbered")].concat();
        expect(Knight, "format=numbered", &text, Spelling, Some(1), "expected");
    }
}

#[test]
fn a_broken_rule_outranks_a_spelling() {
    let text = with_line(&output(Knight, "point={col},{row}"), 30, "0,0->1,1");
    for given in ["", "format=numbered"] {
        expect(Knight, given, &text, NotAJump, Some(30), "from (0,0) to (1,1)");
    }
}

#[test]
fn a_lone_number_is_the_count() {
    for text in [
        "37",
        " ３７ \r\n",
        "total=37",
        "共有 37 种走法。",
        "4 8\n37",
        "5\n9\n37",
        "请输入n m:37",
        "37Press any key to continue . . .",
        "37li@pc-01:~$ ",
        "37%",
        "从(0,0)到(4,8)共有37条路线",
    ] {
        accept(Knight, "", text);
    }
    accept(Knight, "cols=24", "1,774,588");
    accept(Knight, "rows=2&cols=2", "0");
    let huge = "rows=1000&cols=1000";
    accept(Knight, huge, &knight(huge).solver.count().to_string());
}

#[test]
fn a_wrong_count_gets_its_cause() {
    let count = |board| knight(board).solver.count();
    let low = |board| count(board).iter_u64_digits().next().unwrap();
    for (board, found, words) in [
        ("", count("rows=6&cols=10").to_string(), "6 rows and 10 columns"),
        ("", count("cols=8").to_string(), "5 rows and 8 columns"),
        ("", "38".into(), "counter"),
        ("", "1000".into(), "print them"),
        ("blocked=2,3", "37".into(), "no point blocked"),
        ("blocked=1,0&hobble", "37".into(), "leg rule"),
        ("rows=2&cols=2", "5".into(), "No route"),
        ("cols=60", (low("cols=60") as i32).to_string(), "32-bit"),
        ("cols=61", (low("cols=61") as u32).to_string(), "32-bit"),
        ("cols=90", (low("cols=90") as i64).to_string(), "64-bit integer overflows"),
        ("cols=60", "3.69431e+17".into(), "floating-point"),
        ("cols=60", "369431160448368704".into(), "floating-point"),
    ] {
        expect(Knight, board, &found, WrongCount, Some(1), words);
    }
    for damaged in ["-37", "37\u{fffd}", "\u{fffd}37", "3x7", "36 37", "37.5", "0.37"] {
        assert_eq!(report(Knight, "", damaged).verdict, Verdict::Wrong, "{damaged}");
    }
}

#[test]
fn the_replay_keeps_the_last_routes_and_the_fault() {
    let (path, found) = (vec![Point::new(0, 0), Point::new(2, 1)], Some(Point::new(2, 2)));
    let astray = replay("", &with_line(&output(Knight, ""), 3, "0,0->2,1->2,2"));
    assert_eq!((astray.routes.len(), astray.fault), (2, Some(KnightFault::Astray { path, found })));
    let first = knight("").solver.routes().next().unwrap();
    assert_eq!(
        replay("", &with_line(&output(Knight, ""), 1, "")).fault,
        Some(KnightFault::Missing(first.clone()))
    );
    assert_eq!(replay("", &output(Knight, "limit=1").repeat(2)).fault, Some(KnightFault::Repeated(first)));
    let long = replay("cols=15", &output(Knight, "cols=15"));
    let all: Vec<_> = knight("cols=15").solver.routes().collect();
    assert_eq!((long.routes.len(), long.fault), (MAX_REPLAYED_ROUTES, None));
    for (kept, line) in long.routes.iter().zip(all.len() + 1 - MAX_REPLAYED_ROUTES..) {
        assert_eq!((kept.line, &kept.value), (line, &all[line - 1]));
    }
}

#[test]
fn a_bad_last_step_onto_the_target_points_to_the_test_for_it() {
    for (route, target, table) in [
        ("0,0->2,1->4,2->3,4->4,6->4,8", true, false),
        ("0,0->1,2->0,4->1,6->0,8->4,8", true, false),
        ("0,0->2,1->4,2->3,4->2,6->4,8", true, true),
        ("0,0->2,1->4,2->3,4->4,6->4,8->4,8", false, true),
        ("0,0->2,1->4,2->3,4->4,6->3,7", false, true),
    ] {
        let message = expect(Knight, "problem=ybt-5.5", route, NotAJump, Some(1), "").message;
        let named = (message.contains("test for the target"), message.contains("table of jumps"));
        assert_eq!(named, (target, table), "{message}");
    }
}
