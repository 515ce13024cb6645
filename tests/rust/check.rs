//! The checker's interface, and the helpers that its other tests share.

use crate::support::{data, knight, options, stones, written};
use qipan::Puzzle::{self, Knight, Stones};
use qipan::check::{Checked, Checker, MAX_BYTES, Reason, Report, TooLarge, Verdict, check};
use qipan::judge::Language;
use qipan::{Lang, Options};

pub fn checked(puzzle: Puzzle, given: &str, text: &str) -> Checked {
    let mut checker = Checker::new(puzzle, &options(given)).unwrap();
    checker.feed(text).unwrap();
    checker.finish()
}

pub fn report(puzzle: Puzzle, given: &str, text: &str) -> Report {
    check(puzzle, &options(given), text).unwrap()
}

/// What qipan prints.
pub fn output(puzzle: Puzzle, given: &str) -> String {
    match puzzle {
        Stones => written(|out| stones(given).write(out)),
        Knight => written(|out| knight(given).write(out)),
    }
}

/// The text with each line rewritten, given its index.
pub fn rewritten(text: &str, rewrite: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| rewrite(index, line) + "\n").collect()
}

/// The text with line `number` replaced.
pub fn with_line(text: &str, number: usize, new: &str) -> String {
    rewritten(text, |index, line| if index + 1 == number { new } else { line }.into())
}

/// Asserts the reason and the line in both languages, and that the English message holds `words`.
#[track_caller]
pub fn expect(
    puzzle: Puzzle,
    given: &str,
    text: &str,
    reason: Reason,
    line: Option<usize>,
    words: &str,
) -> Report {
    let (english, chinese) = (report(puzzle, given, text), report(puzzle, &format!("{given}&lang=zh"), text));
    assert_eq!((english.reason, english.line), (reason, line), "{english:#?}\n{text}");
    assert_eq!((chinese.reason, chinese.line), (reason, line));
    assert!(english.message.contains(words), "{}", english.message);
    assert!(chinese.message.ends_with(['。', '？']), "{}", chinese.message);
    english
}

#[track_caller]
pub fn accept(puzzle: Puzzle, given: &str, text: &str) -> Report {
    expect(puzzle, given, text, Reason::Matches, None, "Correct")
}

#[test]
fn learners_mistakes_get_their_verdicts() {
    use {Reason::*, Verdict::*};
    for (name, given, verdict, reason, line, words) in [
        ("stones-row-left-out", "", Wrong, RowLeftOut, Some(2), "two moves from the last"),
        ("stones-row-repeated", "", Wrong, Repeated, Some(5), "printed twice"),
        ("stones-recurses-by-two", "", Wrong, OntoStones, Some(3), "gap is at 11,12"),
        ("stones-step-not-padded", "format=step", Format, Spelling, Some(11), "found a space"),
        ("stones-step-not-padded", "problem=ybt-1327", Format, Spelling, Some(11), "found a space"),
        ("stones-step-not-padded", "", Accepted, Matches, None, "n = 8"),
        ("stones-legal-but-astray", "", Wrong, Unfinished, Some(3), "cells 10,11, not 9,10"),
        ("stones-runs-on", "", Wrong, PastGoal, Some(7), "return"),
        ("stones-two-cells", "", Wrong, BadSize, Some(1), "declared twice"),
        ("stones-total-with-n", "", Accepted, Matches, None, "5 moves"),
        ("stones-labelled-with-n", "", Accepted, Matches, None, "5 moves"),
        ("stones-source-code", "", Wrong, Unreadable, Some(1), "a program, not its output"),
        ("knight-bound-off-by-one", "", Wrong, MissingRoutes, None, "17 of 37"),
        ("knight-bound-off-by-one", "", Wrong, MissingRoutes, None, "touches row 0"),
        ("knight-one-route-left", "", Wrong, MissingRoutes, None, "uses jump 4"),
        ("knight-one-route-left", "", Wrong, MissingRoutes, None, "was one route asked for"),
        ("knight-other-order", "", Valid, OtherOrder, None, "order 4321"),
        ("knight-other-board", "", Wrong, WrongEnd, Some(1), "whole answer for a board of 4 × 4"),
        ("knight-sides-swapped", "", Wrong, WrongCount, Some(1), "9 rows and 5 columns"),
        ("knight-typed-input", "problem=luogu-1644", Accepted, Matches, None, "212"),
        ("knight-debug-lines", "", Format, ExtraLine, Some(1), "A judge refuses"),
        ("knight-bad-first-route", "", Wrong, NotAJump, Some(1), "from (0,0) to (1,1)"),
        ("knight-wrong-goal", "problem=ybt-5.5", Wrong, NotAJump, Some(1), "Check the test for the target"),
        ("knight-total-and-calls", "", Accepted, Matches, None, "37 routes"),
    ] {
        let puzzle = if name.starts_with("stones") { Stones } else { Knight };
        let text = data(&format!("mistakes/{name}.txt"));
        assert_eq!(expect(puzzle, given, &text, reason, line, words).verdict, verdict);
    }
}

#[test]
fn a_report_is_plain_json() {
    let report = report(Stones, "format=step", &data("mistakes/stones-step-not-padded.txt"));
    let expected = serde_json::json!({
        "verdict": "format", "line": 11, "reason": "spelling", "message": report.message, "notes": [],
        "column": 5, "expected": "step10:ooo*o**--*o*o*o*o*", "found": "step␣10:ooo*o**--*o*o*o*o*",
    });
    assert_eq!(serde_json::to_value(&report).unwrap(), expected);
}

#[test]
fn every_reason_is_in_the_manual() {
    let source = include_str!("../../src/check/report.rs");
    let variants = source.split_once("pub enum Reason {").unwrap().1.split_once("\n}").unwrap().0;
    let names: Vec<_> = variants.lines().filter_map(|line| line.trim().strip_suffix(',')).collect();
    assert!(names.len() > 30);
    for name in names {
        let parts = name.chars().map(|c| if c.is_uppercase() { format!("-{c}") } else { c.into() });
        let word = parts.collect::<String>()[1..].to_lowercase();
        assert!(include_str!("../../docs/checking.md").contains(&format!("| `{word}` |")), "{word}");
    }
}

#[test]
fn a_text_without_an_answer_gets_an_example() {
    expect(Stones, "", "", Reason::Empty, None, "ooooooo*******--");
    expect(Knight, "format=xy", " \r\n\n", Reason::Empty, None, "(1,1)->(2,3)");
    expect(Knight, "rows=2&cols=2", "", Reason::Empty, None, "no route");
    expect(Stones, "n=4", "\n<b>hello</b>\n", Reason::Unreadable, Some(2), "oooo****--");
    expect(Stones, "", "37", Reason::Unreadable, Some(1), "No answer");
    assert_eq!(checked(Knight, "", "hello").replay, None);
}

#[test]
fn the_other_puzzle_is_named() {
    for format in ["rows", "step", "moves", "array"] {
        let text = format!("7\n{}", output(Stones, &format!("format={format}")));
        expect(Knight, "", &text, Reason::OtherPuzzle, Some(2), "\"stones\"");
    }
    for format in ["arrows", "numbered", "xy"] {
        expect(
            Stones,
            "",
            &output(Knight, &format!("format={format}")),
            Reason::OtherPuzzle,
            Some(1),
            "\"knight\"",
        );
    }
}

#[test]
fn a_text_over_the_limit_is_refused() {
    let mut checker = Checker::new(Stones, &options("lang=zh")).unwrap();
    checker.feed("oooo****--\noooo****--\n").unwrap();
    assert_eq!(checker.feed(&" ".repeat(MAX_BYTES - 22)), Ok(()));
    assert_eq!(checker.feed(" "), Err(TooLarge::new(Lang::Zh)));
    assert!(TooLarge::new(Lang::En).to_string().contains("64 MB"));
}

#[test]
fn a_bad_option_is_refused() {
    assert_eq!(Checker::new(Knight, &Options::from([("n", "7")])).err().unwrap().option, "n");
}

#[test]
fn an_enormous_line_is_quoted_briefly() {
    for (puzzle, piece) in [(Stones, "o*"), (Stones, "1,"), (Knight, "0,0->"), (Knight, "9"), (Knight, "马")]
    {
        let report = report(puzzle, "", &piece.repeat(5_000_000 / piece.len()));
        assert_eq!((report.verdict, report.line), (Verdict::Wrong, Some(1)));
        assert!(report.message.len() < 1000 && report.found.unwrap().len() < 300);
    }
}

#[test]
fn invisible_characters_are_shown() {
    let text = with_line(&output(Stones, "format=step"), 2, "step\u{a0}1:oooooo--******o*");
    let report =
        expect(Stones, "format=step", &text, Reason::Spelling, Some(2), "invisible character <U+00A0>");
    assert_eq!(report.found.unwrap(), "step<U+00A0>1:oooooo--******o*");
    let report = expect(Stones, "", "oooo****--\nooo--\0***o*", Reason::Unreadable, Some(2), "<U+0000>");
    assert!(!report.found.unwrap().contains('\0'));
}

#[test]
fn a_program_is_known_with_or_without_line_numbers() {
    let numberings: [fn(usize) -> String; 6] = [
        |_| String::new(),
        |number| format!("{number} "),
        |number| format!("{number:02}."),
        |number| format!("{number}|"),
        |number| format!("{number:3} |\u{a0}"),
        |number| format!("{number}"),
    ];
    for numbering in numberings {
        let numbered = |text: &str| rewritten(text, |index, line| numbering(index + 1) + line);
        for (source, language) in [
            (data("programs/routes.cpp").as_str(), Language::C),
            ("\n\n# include <stdio.h>\n\nvoid main() {}", Language::C),
            ("import java.util.*;\n\n\npublic class Main {}", Language::Java),
            ("def main():\n\n\n    pass\nmain()", Language::Python),
            ("begin\n\n\n  readln(n);\nend.", Language::Pascal),
        ] {
            let text = numbered(source);
            assert_eq!(Language::of(&text), Some(language), "{text}");
            for (puzzle, given) in [(Stones, ""), (Knight, ""), (Knight, "problem=luogu-1644&input=4 8")] {
                let message = report(puzzle, given, &text).message;
                assert!(message.contains("a program, not its output"), "{message}\n{text}");
            }
        }
        for puzzle in [Stones, Knight] {
            assert_eq!(Language::of(&numbered(&output(puzzle, ""))), None);
        }
    }
    accept(Knight, "", "37\nEnd.");
}
