//! What holds of every problem in the list.

use super::{ALL, Problem, find};
use crate::Lang;
use crate::answer::{Answer, pasted};
use crate::judge::Verdict::{self, *};
use crate::scene::{Camera, xy};
use std::collections::BTreeSet;

fn in_folders() -> impl Iterator<Item = &'static dyn Problem> {
    ALL.iter().copied().filter(|problem| problem.statement(Lang::En).puzzle.is_none())
}

fn answer(problem: &str, input: &str) -> Box<dyn Answer> {
    find(problem).unwrap().answer(input).unwrap()
}

#[test]
fn each_has_its_own_name_and_both_languages() {
    let names = BTreeSet::from_iter(ALL.iter().map(|problem| problem.statement(Lang::En).name));
    assert_eq!(names.len(), ALL.len());
    for problem in ALL {
        for (lang, is_chinese) in [(Lang::Zh, true), (Lang::En, false)] {
            let statement = problem.statement(lang);
            for text in [statement.topic, statement.title, statement.story, statement.input, statement.output]
            {
                assert_eq!(text.contains(|c| ('一'..='鿿').contains(&c)), is_chinese, "{text}");
            }
        }
    }
}

#[test]
fn each_test_is_accepted_with_its_own_answer() {
    for problem in in_folders() {
        let (sample, tests) = (problem.statement(Lang::En).sample, problem.tests());
        let solved = problem.answer(sample).unwrap();
        assert_eq!(solved.input().trim_end(), sample);
        assert_eq!(Some(solved.reference().trim_end()), problem.statement(Lang::En).sample_output);
        assert_eq!(BTreeSet::from_iter(&tests).len(), tests.len());
        for input in tests {
            let answer = problem.answer(&input).unwrap();
            assert_eq!(answer.input().trim_end(), input);
            assert!(answer.is_right(answer.reference().replace('\n', " \r\n").as_bytes()), "{input}");
            assert_eq!(answer.diagram(answer.reference().as_bytes(), false).unwrap().ring, None);
        }
    }
}

#[test]
fn no_changed_output_is_accepted_and_each_is_drawn() {
    const PIECES: [&str; 12] =
        ["0", "1", "7", "-1", "14", "99999999999999999999", "1e9", "x", "马", "\0", " ", "\n"];
    let mut rng = fastrand::Rng::with_seed(22);
    for problem in in_folders() {
        for input in problem.tests().iter().take(12) {
            let answer = problem.answer(input).unwrap();
            let right = answer.reference();
            for _ in 0..60 {
                let mut output = String::from(right);
                for _ in 0..rng.usize(1..4) {
                    let places = Vec::from_iter((0..=output.len()).filter(|at| output.is_char_boundary(*at)));
                    let start = rng.usize(..places.len());
                    let end = places[(start + [0, 1, 2, 99][rng.usize(..4)]).min(places.len() - 1)];
                    output.replace_range(
                        places[start]..end,
                        if rng.bool() { "" } else { PIECES[rng.usize(..12)] },
                    );
                }
                let comparison = answer.compare(output.as_bytes()).unwrap();
                let is_same = output.split_whitespace().eq(right.split_whitespace());
                assert!(is_same || comparison.verdict.is_failure(), "{input}: {output:?}");
                assert!(!is_same || comparison.verdict != Wrong, "{input}: {output:?}");
                assert!(comparison.wrong_byte.is_none_or(|byte| byte < output.len()));
                assert!(comparison.difference.line.is_none_or(|line| line <= output.lines().count()));
                let early = answer.compare_beginning(output.as_bytes());
                assert!(early.is_none() || comparison.verdict.is_failure(), "{input}: {output:?}");
                for diagram in [false, true].map(|is_cut| answer.diagram(output.as_bytes(), is_cut).unwrap())
                {
                    assert!(diagram.ring.is_none_or(|ring| diagram.contains(ring)), "{input}: {output:?}");
                    diagram.paint(&Camera::default().stage(diagram.subject(), xy(330.0, 330.0)), 1.0);
                }
            }
        }
    }
}

#[test]
fn a_fault_of_form_is_told_from_a_wrong_answer() {
    let tours = answer("ybt-1219", "2  5 4 0 0  3 4 0 0");
    for (output, verdict, line, words) in [
        ("32\n2", Accepted, None, "right"),
        ("", Wrong, None, "prints nothing"),
        ("32 2\n", Format, Some(1), "spaces or line breaks"),
        ("32\n\n2\n", Format, Some(2), "spaces or line breaks"),
        ("322", Format, Some(1), "32 runs into the 2 after it"),
        ("ans=32\nans=2\n", Format, Some(1), "The answer is right. The output has \"ans=32\""),
        ("Case 1: 32\nCase 2: 0\n", Wrong, Some(1), "The output has \"Case\""),
        ("5 4\n32\n2\n", Wrong, Some(1), "has 2 numbers, but the program prints 4"),
        ("32\n", Wrong, None, "has 2 numbers, but the program prints 1"),
        ("32\n2\n0\n", Wrong, Some(3), "has 2 numbers, but the program prints 3"),
        ("32\n2.0\n", Wrong, Some(2), "should be 2, but the program prints 2.0"),
    ] {
        let found = tours.compare(output.as_bytes()).unwrap();
        assert_eq!((found.verdict, found.difference.line), (verdict, line), "{output:?}");
        assert!(found.message.1.contains(words), "{output:?}: {}", found.message.1);
    }
    assert!(tours.compare_beginning(b"32\n7").is_none());
    assert_eq!(tours.compare_beginning(b"31\n").map(|found| found.verdict), Some(Wrong));
}

#[test]
fn a_bad_input_is_told_by_its_place() {
    let refusal = |input| find("luogu-1605").unwrap().answer(input).err().unwrap().1;
    assert_eq!(refusal("2 6"), "Input: for number 2, m, expected a whole number from 1 to 5, found \"6\".");
    assert_eq!(
        refusal("2 3 1 1 1 2"),
        "Input: number 7, fy, is missing: expected a whole number from 1 to 3."
    );
    assert_eq!(refusal("2 2 1 1 1 2 2 1 2 x"), "Input: it should end with number 9, but goes on with \"x\".");
    assert_eq!(answer("luogu-1605", "\u{feff}２，2 1\r\n1 1 2 2 1,2").input(), "2 2 1\n1 1 2 2\n1 2\n");
}

#[test]
fn a_console_has_no_part_in_a_pasted_output() {
    let tours = answer("ybt-1219", "2  3 4 0 0  5 4 0 0");
    let check = |text: &str| -> (Verdict, Option<usize>) {
        let (comparison, _) = pasted::check(&*tours, text).unwrap();
        (comparison.verdict, comparison.difference.line)
    };
    let closing = format!(
        "\n{}\nProcess exited after 2.1 seconds with return value 0\n请按任意键继续. . .",
        "-".repeat(32)
    );
    for text in [
        "2\n32",
        "\u{feff}\r\n2\r\n32\r\n",
        &format!("2\n3 4 0 0\n2\n5 4 0 0\n32\n{closing}"),
        "$ ./a.out\n2 3 4 0 0 5 4 0 0\n2\n32请按任意键继续. . .",
    ] {
        assert_eq!(check(text), (Accepted, None), "{text:?}");
    }
    assert_eq!(check(&format!("2\n3 4 0 0\n2\n5 4 0 0\n34\n{closing}")), (Wrong, Some(5)));
    assert_eq!(check("T?\n2\n32\n"), (Format, Some(1)));
    let (crashed, _) = pasted::check(&*tours, "2\n32\nProcess returned -1073741819 (0xC0000005)").unwrap();
    assert!(crashed.message.1.contains("did not end normally"));
}
