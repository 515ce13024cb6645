//! What must hold of a check, whatever the text.

use qipan::check::{Checked, Checker, Replay, Report, Verdict};
use qipan::stones::Row;
use qipan::{Options, Puzzle};

const STONES: &[&str] = &[
    "",
    "n=4",
    "lang=zh&method=tait",
    "format=step",
    "n=5&format=moves",
    "format=array&method=pattern",
    "symbols=01 ",
    "symbols=○●_&line=第{step}步 {move}：{row}。",
];

const KNIGHT: &[&str] = &[
    "",
    "rows=5&cols=5&lang=zh",
    "rows=4&cols=7&format=numbered",
    "format=xy&limit=2",
    "blocked=2,3 1,0&hobble=1&order=4213",
    "rows=1&cols=1",
    "rows=2&cols=2",
    "cols=7&line=#{number} {route}。&point=列{col}行{y}&arrow=到",
];

/// One of the puzzle's sets of options.
pub fn options(puzzle: Puzzle, choice: u8) -> Options {
    let sets = if puzzle == Puzzle::Stones { STONES } else { KNIGHT };
    let pairs = sets[usize::from(choice) % sets.len()].split('&').filter_map(|pair| pair.split_once('='));
    pairs.fold(Options::default(), |options, (name, value)| options.with(name, value))
}

/// Checks bytes of which the first chooses the options.
pub fn check_bytes(puzzle: Puzzle, bytes: &[u8]) {
    if let [choice, text @ ..] = bytes {
        check(puzzle, &options(puzzle, *choice), &String::from_utf8_lossy(text));
    }
}

/// Checks a text, whole and in pieces.
pub fn check(puzzle: Puzzle, options: &Options, text: &str) -> Report {
    let run = |pieces: &mut dyn Iterator<Item = &str>| {
        let mut checker = Checker::new(puzzle, options).unwrap();
        pieces.for_each(|piece| checker.feed(piece).unwrap());
        checker.finish()
    };
    let whole = run(&mut [text].into_iter());
    assert_eq!(whole, run(&mut text.split_inclusive(['\r', '*', ','])));
    let Checked { report, replay } = whole;
    assert!(report.line.is_none_or(|line| (1..=text.split(['\r', '\n']).count()).contains(&line)));
    assert!(report.line.is_none() || matches!(report.verdict, Verdict::Wrong | Verdict::Format));
    for shown in
        [&report.message].into_iter().chain(&report.notes).chain(&report.expected).chain(&report.found)
    {
        assert!(shown.len() < 3000 && !shown.contains(char::is_control));
    }
    if let Some(Replay::Stones(replay)) = replay {
        let mut row = Row::start(replay.n);
        assert!(replay.moves.iter().all(|from| row.play(from.value).is_ok()));
        assert!(report.verdict == Verdict::Wrong || row.ending().is_some());
    }
    report
}
