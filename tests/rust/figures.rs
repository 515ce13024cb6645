use crate::support::{boards, knight, options, seeded};
use proptest::prelude::*;
use qipan::figure::{Action, Figure, Live, Outcome, Tone, Verb};
use qipan::knight::Point;
use qipan::scene::{Ink, Scene, Shape, Xy, glyphs, xy};
use qipan::{Options, Puzzle};

const PHONE: Xy = xy(330.0, 320.0);

fn figure(puzzle: Puzzle, text: &str) -> Figure {
    Figure::new(puzzle, &options(text)).unwrap()
}

fn live(puzzle: Puzzle, text: &str, step: u32) -> Live {
    let mut live = Live::new(figure(puzzle, text));
    live.seek(&step.into());
    live.scene(xy(700.0, 400.0), 1.0, false);
    live
}

fn balls(scene: &Scene, wanted: Ink) -> Vec<(Xy, f64)> {
    let ball = |shape: &Shape| match shape {
        Shape::Ball { at, radius, ink } if *ink == wanted => Some((*at, *radius)),
        _ => None,
    };
    scene.shapes.iter().filter_map(ball).collect()
}

fn texts(scene: &Scene) -> impl Iterator<Item = &str> {
    scene
        .shapes
        .iter()
        .filter_map(|shape| if let Shape::Text { text, .. } = shape { Some(text.as_str()) } else { None })
}

fn change<'a>(outcome: &'a Outcome, name: &str) -> &'a str {
    &outcome.changes.iter().find(|change| change.0 == name).unwrap().1
}

#[test]
fn every_view_says_what_happens_and_why() {
    let mut sentences = Vec::new();
    for (puzzle, text, steps) in [
        (Puzzle::Stones, "n=5", &[0u32, 1, 2, 3, 7][..]),
        (Puzzle::Stones, "n=4&method=pattern", &[0, 4, 6]),
        (Puzzle::Stones, "n=8&method=shortest", &[0, 1, 3, 8]),
        (Puzzle::Stones, "n=4&method=tait", &[0, 4]),
        (Puzzle::Stones, "n=4&view=play&moves=4 8 2 7 1", &[0, 1, 5]),
        (Puzzle::Stones, "n=4&view=play&moves=2 5 8 1", &[4]),
        (Puzzle::Knight, "", &[0, 14]),
        (Puzzle::Knight, "view=search", &[0, 2, 6, 7, 10, 768]),
        (Puzzle::Knight, "view=count", &[0, 1, 2, 9]),
        (Puzzle::Knight, "view=play&moves=1,2 2,4 3,6 4,8&found=2", &[0, 4]),
    ] {
        for (step, lang) in steps.iter().flat_map(|step| [(step, "zh"), (step, "en")]) {
            sentences.push(figure(puzzle, &format!("{text}&lang={lang}")).caption(&(*step).into()).sentence);
        }
    }
    insta::assert_snapshot!(sentences.join("\n"));
}

#[test]
fn the_picture_shows_the_row() {
    let figure = figure(Puzzle::Stones, "n=7");
    for step in (0..=11u8).map(Into::into) {
        let scene = figure.scene(&step, xy(800.0, 250.0));
        let mut drawn: Vec<_> = [(Ink::White, 'o'), (Ink::Black, '*')]
            .iter()
            .flat_map(|(ink, symbol)| balls(&scene, *ink).into_iter().map(|(at, _)| (at.x as i32, *symbol)))
            .collect();
        drawn.sort();
        assert_eq!(
            drawn.iter().map(|stone| stone.1).collect::<String>(),
            figure.caption(&step).text.replace('-', "")
        );
    }
    assert!(texts(&figure.scene(&2u8.into(), PHONE)).any(|text| text == "n=6"));
}

#[test]
fn a_long_row_keeps_its_stones_large_and_draws_only_those_in_view() {
    for n in [100, 100_000] {
        let stones = balls(&figure(Puzzle::Stones, &format!("n={n}")).scene(&1u8.into(), PHONE), Ink::Black);
        assert!((10..150).contains(&stones.len()) && stones[0].1 > 11.0, "{n}: {}", stones.len());
    }
}

#[test]
fn the_camera_follows_the_knight() {
    let search = figure(Puzzle::Knight, "rows=1000&cols=1000&view=search");
    for step in [0u8.into(), 300u32.into(), search.steps() / 3u8] {
        let (at, _) = balls(&search.scene(&step, PHONE), Ink::Piece)[0];
        assert!((0.0..PHONE.x).contains(&at.x) && (0.0..PHONE.y).contains(&at.y));
    }
}

#[test]
fn the_search_skips_ahead() {
    let skip = |step, verb| {
        live(Puzzle::Knight, "view=search", step).act(Action { verb, at: Xy::default() }).step.unwrap()
    };
    let search = figure(Puzzle::Knight, "view=search");
    let text = |step: String| search.caption(&step.parse().unwrap()).text;
    assert_eq!(text(skip(0, Verb::NextRoute)), "0,0->2,1->4,2->3,4->4,6->2,7->4,8");
    assert_eq!(text(skip(2, Verb::StepOver)), "0,0->2,1");
    assert_eq!([skip(0, Verb::StepOver), skip(767, Verb::NextRoute)], ["768", "768"]);
}

#[test]
fn a_deep_search_lists_the_top_of_the_whole_stack() {
    let board = "rows=9&cols=70&view=search";
    let (figure, solver) = (figure(Puzzle::Knight, board), knight(board).solver);
    for share in 1..40u8 {
        let step = figure.steps() * share / 40u8;
        let (caption, stack) = (figure.caption(&step), solver.search(&step).stack);
        let listed: Vec<_> =
            stack.iter().rev().take(9).map(|frame| format!("dfs({})", frame.point)).collect();
        assert!(stack.len() > 30);
        assert_eq!((caption.depth, caption.stack), (stack.len(), listed));
        let (caller, levels) = stack[stack.len() - 5..].split_first().unwrap();
        assert_eq!(caption.tree[0][0].step, caller.branches[caller.finished].entered.to_string());
        for (nodes, frame) in caption.tree[1..].iter().zip(levels) {
            let entered = frame.branches.iter().map(|branch| branch.entered.to_string());
            assert!(nodes.iter().map(|node| node.step.clone()).eq(entered));
        }
    }
}

#[test]
fn a_row_s_text_is_in_its_own_symbols() {
    for (symbols, row) in [("wb_", "www__bbbwb"), ("○●_", "○○○__●●●○●")] {
        assert_eq!(figure(Puzzle::Stones, &format!("n=4&symbols={symbols}")).caption(&1u8.into()).text, row);
    }
}

#[test]
fn a_player_s_pick_moves_or_names_the_rule() {
    let pick = |cell| {
        let mut game = live(Puzzle::Stones, "n=4&view=play&moves=4 8 2", 1);
        game.act(Action { verb: Verb::Tap, at: game.stage().cell_spot(cell) })
    };
    assert_eq!(change(&pick(7), "moves"), "4 7");
    assert_eq!(change(&pick(10), "moves"), "4 9");
    assert!(pick(6).message.contains("may not slide") && pick(3).message.contains("never an empty cell"));
}

#[test]
fn a_finished_route_is_numbered_and_counted_once() {
    let jump = |found, row, col| {
        let mut game = live(Puzzle::Knight, &format!("view=play&moves=1,2 2,4 3,6&found={found}"), 3);
        game.act(Action { verb: Verb::Tap, at: game.stage().point_spot(Point::new(row, col)) })
    };
    assert_eq!([change(&jump("2", 4, 8), "found"), change(&jump("35", 4, 8), "found")], ["2 35", "35"]);
    assert_eq!(jump("", 4, 7).tone, Tone::Bad);
}

#[test]
fn text_past_the_limit_is_refused_with_advice() {
    for (puzzle, text, advice) in
        [(Puzzle::Knight, "cols=24", "limit"), (Puzzle::Stones, "n=100000", "format=moves")]
    {
        assert!(figure(puzzle, text).text().unwrap_err().message.contains(advice));
    }
    assert_eq!(figure(Puzzle::Stones, "n=100000&format=moves").text().unwrap().lines().count(), 199_997);
}

#[test]
fn a_found_route_counts_once_and_only_if_it_exists() {
    let caption = figure(Puzzle::Knight, "view=play&found=0 5 5 5 999").caption(&0u8.into());
    assert_eq!(caption.facts[0].full, "1");
}

/// A board of 1,000 × 1,000 with every seventh point of its lower right blocked, and routes to spare.
fn crowded_board() -> String {
    let points = (0..300).flat_map(|row| (600..1000).map(move |col| (row, col)));
    let blocked = points.filter(|(row, col)| (row + col) % 7 == 0).map(|(row, col)| format!("{row},{col}"));
    format!("rows=1000&cols=1000&blocked={}", blocked.collect::<Vec<_>>().join(" "))
}

#[test]
fn a_sheet_draws_repeated_parts_once() {
    let bytes = |puzzle, text: &str| figure(puzzle, &format!("{text}&step=all")).svg().unwrap().len();
    assert!(bytes(Puzzle::Stones, "n=100000&view=play") < 1_500_000);
    assert!(bytes(Puzzle::Stones, "n=500&method=tait") < 2_500_000);
    let with_routes = |limit| bytes(Puzzle::Knight, &format!("{}&limit={limit}", crowded_board()));
    let bare = |limit| bytes(Puzzle::Knight, &format!("rows=1000&cols=1000&limit={limit}"));
    let blocked_points = with_routes(2) - bare(2);
    assert!(blocked_points > 10_000 && with_routes(12) - bare(12) < 2 * blocked_points);
}

#[test]
fn a_sheet_past_its_limit_is_refused() {
    let sheet = figure(Puzzle::Knight, "rows=30&cols=100&view=count&step=all");
    let megabytes = sheet.svg().unwrap().len() / 1_000_000;
    assert!(megabytes >= 2 && sheet.svg_within(megabytes + 2).is_ok());
    let message = sheet.svg_within(megabytes).unwrap_err().message;
    assert!(message.contains(&format!("would be over {megabytes} MB")), "{message}");
}

fn exercise(puzzle: Puzzle, options: &Options, share: u32, size: Xy, t: f64) -> Result<(), TestCaseError> {
    let mut live = Live::new(Figure::new(puzzle, options).unwrap());
    let caption = live.seek(&(live.figure().steps() * share / 100u8));
    prop_assert!(!caption.sentence.is_empty() && !caption.text.is_empty());
    let scene = live.scene(size, t, false).unwrap();
    for text in texts(&scene) {
        prop_assert!(
            text.chars().all(|c| glyphs::GLYPHS.iter().any(|glyph| glyph.0 == c)),
            "no glyph in {}",
            text
        );
    }
    for verb in [Verb::Hint, Verb::Cursor, Verb::Tap, Verb::Confirm, Verb::Block, Verb::SetFrom, Verb::SetTo]
    {
        let outcome = live.act(Action { verb, at: size * t });
        let (removed, set): (Vec<_>, Vec<_>) =
            outcome.changes.into_iter().partition(|(_, value)| value.is_empty());
        let kept = puzzle.options().iter().filter(|name| removed.iter().all(|(gone, _)| gone != *name));
        let kept = kept.filter_map(|name| Some((name.to_string(), options.get(name)?.to_string())));
        let changed = Options::from(kept.chain(set).collect::<Vec<_>>());
        prop_assert_eq!(Figure::new(puzzle, &changed).err(), None, "{:?}", verb);
        prop_assert!(live.scene(size, 1.0, false).is_some());
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_step_of_any_board_is_drawn(board in boards(40, 60), view in 0..4usize, share in 0..=100u32, size in (0.0..1500.0, 0.0..900.0), t in 0.0..=1.0) {
        let text = format!("{board}&view={}", ["routes", "search", "count", "play"][view]);
        exercise(Puzzle::Knight, &options(&text), share, xy(size.0, size.1), t)?;
    }

    #[test]
    fn any_step_of_any_row_is_drawn(n in 10..300usize, view in 0..5usize, share in 0..=100u32, size in (0.0..1500.0, 0.0..900.0), t in 0.0..=1.0) {
        let view = ["method=textbook", "method=pattern", "method=shortest", "method=tait", "view=play&moves=3 9"][view];
        exercise(Puzzle::Stones, &options(&format!("n={n}&{view}")), share, xy(size.0, size.1), t)?;
    }
}

#[test]
fn short_forms_are_rounded() {
    for (number, expected) in
        [("3694999999999", "3.69×10¹²"), ("3695000000000", "3.70×10¹²"), ("9996000000000", "1.00×10¹³")]
    {
        assert_eq!(qipan::number::short(&String::from(number)), expected);
    }
    // The count is 369,431,160,448,368,690.
    let table = figure(Puzzle::Knight, "view=count&cols=60").scene(&60u8.into(), xy(900.0, 400.0));
    assert!(texts(&table).collect::<Vec<_>>().windows(3).any(|label| label == ["3.7", "10", "17"]));
    let table = figure(Puzzle::Knight, "view=count&cols=24").scene(&24u8.into(), xy(900.0, 400.0));
    assert!(texts(&table).any(|label| label.len() == 6), "six digits are shown in full");
}
