//! Rounds and worksheets, against the plain recursion, the plain search and the checker.

use super::Version;
use super::practice::{Round, RoundPhase, Turn};
use super::worksheet::{FieldKind, SheetField, TaskBody, Worksheet};
use crate::check::{Verdict, check};
use crate::scene::{Xy, xy};
use crate::{Lang, Options, Puzzle};
use std::collections::{HashMap, HashSet};

const SIZE: Xy = xy(600.0, 360.0);
const PUZZLES: [Puzzle; 2] = [Puzzle::Stones, Puzzle::Knight];
const JUMPS: [Point; 4] = [(2, 1), (1, 2), (-1, 2), (-2, 1)];

type Point = (i32, i32);

/// The first seeds of each edition.
fn versions(seeds: usize) -> impl Iterator<Item = Version> {
    [1, 2].into_iter().flat_map(move |edition| (0..seeds).map(move |seed| Version { seed, edition }))
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn points(text: &str) -> Vec<Point> {
    numbers(text).chunks_exact(2).map(|pair| (pair[0] as i32, pair[1] as i32)).collect()
}

/// Each move of the textbook's recursion, with the sizes on the stack.
fn solve(n: usize, outer: &[usize]) -> Vec<(usize, Vec<usize>)> {
    let stack = [outer, &[n]].concat();
    let (own, inner) =
        if n == 4 { (vec![4, 8, 2, 7, 1], Vec::new()) } else { (vec![n, 2 * n - 1], solve(n - 1, &stack)) };
    own.into_iter().map(|from| (from, stack.clone())).chain(inner).collect()
}

/// The stack after each event of the search.
fn search(path: Vec<Point>, jumps: &[Point], blocked: Option<Point>) -> Vec<Vec<Point>> {
    let (row, col) = path[path.len() - 1];
    let open = |next: &Point| (0..5).contains(&next.0) && next.1 < 9 && Some(*next) != blocked;
    let mut events = vec![path.clone()];
    for next in jumps.iter().map(|(up, right)| (row + up, col + right)).filter(open) {
        events.extend(search([&path[..], &[next]].concat(), jumps, blocked));
        events.push(path.clone());
    }
    events
}

/// The answer, from what the reader is shown alone.
fn oracle(puzzle: Puzzle, Turn { prompt, description, choices, .. }: &Turn) -> Vec<usize> {
    let labels: Vec<&str> = choices.iter().map(|choice| choice.label.as_str()).collect();
    let named = |wanted: String| labels.iter().position(|label| *label == wanted).unwrap();
    let spot = |(row, col): Point| named(format!("({row},{col})"));
    let said = numbers(prompt);
    if prompt.contains("Which pair") {
        vec![solve(said[0], &[])[said.get(1).copied().unwrap_or(0)].0 - 1]
    } else if prompt.contains("Which calls") {
        solve(said[0], &[])[said[1] - 1].1.iter().map(|n| named(format!("solve({n})"))).collect()
    } else if prompt.contains("printed") {
        let report = check(puzzle, &Options::default(), &labels.join("\n")).unwrap();
        assert_eq!(report.verdict, Verdict::Wrong);
        vec![report.line.unwrap() - 1]
    } else if prompt.contains("go back to") {
        let (path, events) = (points(description), search(vec![(0, 0)], &JUMPS, None));
        let left = prompt.contains("just back").then(|| points(prompt)[1]);
        let before = left.map_or(path[..path.len() - 1].to_vec(), |left| [&path[..], &[left]].concat());
        vec![spot(
            *events.windows(3).find(|three| three[..2] == [before.clone(), path.clone()]).unwrap()[2]
                .last()
                .unwrap(),
        )]
    } else if prompt.contains("Which points") {
        let (jumps, mut path) = (points(description), points(prompt));
        while let Some(jump) = jumps.chunks(2).find(|jump| jump[1] == path[0]) {
            path.insert(0, jump[0]);
        }
        path.into_iter().map(spot).collect()
    } else {
        let (row, col) = points(prompt)[1];
        let feeds = |cell: &&[usize]| JUMPS.contains(&(row - cell[0] as i32, col - cell[1] as i32));
        vec![numbers(description).chunks(3).filter(feeds).map(|cell| cell[2]).sum()]
    }
}

fn turn(round: &Round) -> Turn {
    round.turn(SIZE, Lang::En)
}

fn hand_in(round: &mut Round, answer: Vec<usize>) -> Turn {
    round.choose(answer);
    let asked = round.scene(SIZE, 1.0);
    round.proceed();
    assert!(round.scene(SIZE, 0.5) != asked && round.scene(SIZE, 1.0) != asked);
    turn(round)
}

#[test]
fn the_plain_programs_get_full_marks_and_no_question_comes_twice() {
    for (puzzle, version) in
        PUZZLES.into_iter().flat_map(|puzzle| versions(30).map(move |version| (puzzle, version)))
    {
        let (mut round, mut asked) = (Round::new(puzzle, version), HashSet::new());
        while turn(&round).phase == RoundPhase::Asking {
            let question = turn(&round);
            assert!(question.answer.is_empty() && question.explanation.is_empty());
            assert_eq!(
                hand_in(&mut round, oracle(puzzle, &question)).phase,
                RoundPhase::Answer,
                "{question:?}"
            );
            asked.insert(format!("{} {} {:?}", question.prompt, question.description, question.choices));
            round.proceed();
        }
        assert_eq!(asked.len(), 8);
    }
}

#[test]
fn every_other_answer_is_explained_and_asked_again() {
    for (puzzle, version) in
        PUZZLES.into_iter().flat_map(|puzzle| versions(1).map(move |version| (puzzle, version)))
    {
        let mut round = Round::new(puzzle, version);
        for pass in 0..45 {
            for _ in 0..8 {
                let question = turn(&round);
                let (right, count) = (oracle(puzzle, &question), question.choices.len());
                let mut guesses = (pass..).map(|guess| vec![if count > 0 { guess % count } else { guess }]);
                let mistake = hand_in(&mut round, guesses.find(|guess| *guess != right).unwrap());
                assert!(mistake.phase == RoundPhase::Mistake && mistake.explanation.ends_with('.'));
                round.proceed();
                assert_eq!(turn(&round).answer, right);
                round.proceed();
            }
            assert_eq!(turn(&round).phase, RoundPhase::Score);
            round.proceed();
        }
    }
}

fn texts(row: &[SheetField]) -> Vec<&str> {
    row.iter().filter(|field| field.kind != FieldKind::Head).map(|field| field.text.as_str()).collect()
}

fn values(row: &[SheetField]) -> Vec<usize> {
    numbers(&texts(row).join(" "))
}

#[test]
fn the_stones_key_is_right() {
    for version in versions(60) {
        let bodies = Vec::from_iter(
            Worksheet::new(Puzzle::Stones, version, Lang::En).tasks.into_iter().map(|task| task.body),
        );
        let [
            TaskBody::Ladders(endings),
            TaskBody::Ladders(ladder),
            TaskBody::Table(sizes),
            TaskBody::Program(program),
        ] = &bodies[..]
        else {
            panic!("{bodies:?}")
        };
        let rows = |ladder: &[Vec<SheetField>]| {
            Vec::from_iter(ladder[1..].iter().map(|row| texts(row).concat().replace(char::is_numeric, "")))
        };
        for pair in
            endings.iter().flat_map(|ending| Vec::from_iter(rows(ending).windows(2).map(<[_]>::to_vec)))
        {
            let [to, from] = [&pair[0], &pair[1]].map(|row| row.find("--").unwrap());
            let mut moved = pair[0].clone();
            moved.replace_range(to..to + 2, &pair[0][from..from + 2]);
            moved.replace_range(from..from + 2, "--");
            assert!(moved == pair[1] && from.abs_diff(to) > 2, "{pair:?}");
        }
        let printed = rows(&ladder[0]);
        assert_eq!(
            check(Puzzle::Stones, &Options::default(), &printed.join("\n")).unwrap().verdict,
            Verdict::Accepted
        );
        let moves = solve(printed[0].len() / 2 - 1, &[]).into_iter().map(|(from, _)| from);
        assert!(ladder[0].iter().flat_map(|row| values(row)).eq(moves));
        let runs = Vec::from_iter(sizes[0][1..].iter().map(|n| solve(n.text.parse().unwrap(), &[])));
        assert!(runs.iter().map(Vec::len).eq(values(&sizes[1])));
        assert!(runs.iter().map(|run| run[run.len() - 1].1.len()).eq(values(&sizes[2])));
        assert_eq!(program.iter().flatten().filter(|field| field.kind == FieldKind::Blank).count(), 5);
    }
}

#[test]
fn the_knights_key_is_right() {
    for version in versions(80) {
        let Worksheet { statement, tasks } = Worksheet::new(Puzzle::Knight, version, Lang::En);
        let bodies = Vec::from_iter(tasks.iter().map(|task| &task.body));
        let [
            TaskBody::Table(trace),
            TaskBody::Boards(boards),
            TaskBody::Table(ways),
            TaskBody::Program(program),
        ] = bodies[..]
        else {
            panic!("{bodies:?}")
        };
        let (from, to) = (points(&statement)[0], points(&statement)[1]);
        let jump = |words: &str| {
            (points(words)[0].0 * if words.contains("down") { -1 } else { 1 }, points(words)[0].1)
        };
        let jumps = Vec::from_iter(statement.split("in turn:").nth(1).unwrap().split(';').map(jump));
        let events = search(vec![from], &jumps, None);
        assert!(events[..13].iter().map(|path| path[path.len() - 1]).eq(points(&texts(&trace[1]).concat())));
        assert!(events[..13].iter().map(Vec::len).eq(values(&trace[2])));
        let drawn = boards
            .iter()
            .map(|board| points(&board.filled.split("title>").nth(1).unwrap().replace("&gt;", "")));
        assert!(
            drawn.eq(events.into_iter().filter(|path| path.ends_with(&[to])).take(4)) && boards.len() == 4
        );

        let blocked = points(&tasks[2].instruction)[0];
        let calls: HashSet<Vec<Point>> = search(vec![from], &jumps, Some(blocked)).into_iter().collect();
        for (row, line) in (0..5).rev().zip(ways) {
            let count = |col| calls.iter().filter(|path| path.ends_with(&[(row, col)])).count();
            assert!((0..9).filter(|col| (row, *col) != blocked).map(count).eq(values(line)));
        }
        assert_eq!(program.iter().flatten().filter(|field| field.kind == FieldKind::Blank).count(), 5);
    }
}

#[test]
fn no_question_gives_its_answer_away() {
    const SEEDS: usize = 150;
    for puzzle in PUZZLES {
        // How often each question has each answer; and for several calls, so many left out at the end.
        let mut counts = HashMap::<_, usize>::new();
        for seed in 0..SEEDS {
            let mut round = Round::new(puzzle, Version { seed, edition: 2 });
            for place in 0..8 {
                let question = turn(&round);
                let (answer, choices) = (oracle(puzzle, &question), &question.choices);
                let lengths = HashSet::<_>::from_iter(choices.iter().map(|choice| choice.label.len()));
                assert!(!question.prompt.contains("printed") || lengths.len() == 1, "{question:?}");
                *counts.entry((place, answer.clone(), 0)).or_default() += 1;
                if question.prompt.contains("Which calls") {
                    *counts.entry((place, Vec::new(), choices.len() - answer.len())).or_default() += 1;
                }
                hand_in(&mut round, answer);
                round.proceed();
            }
        }
        let common = Vec::from_iter(counts.into_iter().filter(|(_, count)| 100 * count > 45 * SEEDS));
        assert!(common.is_empty(), "{puzzle:?}: {common:?}");
    }
}

#[test]
fn sheets_differ_from_each_other_and_repeat_no_puzzle() {
    let first_task =
        |puzzle, seed| Worksheet::new(puzzle, Version { seed, edition: 2 }, Lang::En).tasks.remove(0).body;
    let trace = |seed| match first_task(Puzzle::Knight, seed) {
        TaskBody::Table(rows) => texts(&rows[1]).concat(),
        other => panic!("{other:?}"),
    };
    let distinct = HashSet::<_>::from_iter((0..80).map(trace)).len();
    assert!(distinct >= 30, "{distinct}");
    for seed in 0..200 {
        let TaskBody::Ladders(endings) = first_task(Puzzle::Stones, seed) else { panic!() };
        assert_ne!(endings[0][1], endings[1][1], "{seed}");
    }
}

/// A class's link must give the same in every release.
#[test]
fn a_seed_keeps_its_round_and_its_sheet() {
    insta::assert_snapshot!(all_that_is_asked(Version { seed: 7, edition: 1 }));
}

#[test]
fn so_it_does_in_the_second_edition() {
    insta::assert_snapshot!(all_that_is_asked(Version { seed: 7, edition: 2 }));
}

fn all_that_is_asked(version: Version) -> String {
    let mut lines = Vec::new();
    for puzzle in PUZZLES {
        let mut round = Round::new(puzzle, version);
        for _ in 0..8 {
            let question = round.turn(SIZE, Lang::Zh);
            let right = oracle(puzzle, &turn(&round));
            round.choose(vec![usize::from(right == [0])]);
            lines.push(question.prompt);
            for _ in 0..3 {
                round.proceed();
                lines.extend(Some(round.turn(SIZE, Lang::Zh).explanation).filter(|text| !text.is_empty()));
            }
        }
        for task in Worksheet::new(puzzle, version, Lang::Zh).tasks {
            let rows = match task.body {
                TaskBody::Ladders(ladders) => ladders.into_iter().flatten().collect(),
                TaskBody::Table(rows) | TaskBody::Program(rows) => rows,
                TaskBody::Boards(_) => Vec::new(),
            };
            let blanks = rows.into_iter().flatten().filter(|field| field.kind == FieldKind::Blank);
            lines.push(task.instruction + &Vec::from_iter(blanks.map(|field| field.text)).join(" "));
        }
    }
    lines.join("\n")
}
