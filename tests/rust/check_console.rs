//! What surrounds an answer that is pasted from a console.

use crate::check::{accept, expect, output, report, with_line};
use qipan::Puzzle::{self, Knight, Stones};
use qipan::check::Reason::*;
use qipan::check::Verdict;

const FORMATS: [(Puzzle, &str); 7] = [
    (Stones, "format=rows"),
    (Stones, "format=step"),
    (Stones, "format=moves"),
    (Stones, "format=array"),
    (Knight, "format=arrows"),
    (Knight, "format=numbered"),
    (Knight, "format=xy"),
];

/// What comes before and after the answer, with `INPUT` for what is typed.
const CONSOLES: [(&str, &str); 13] = [
    (
        "Microsoft Windows [版本 10.0.19045.3803]\n(c) Microsoft Corporation。保留所有权利。\n\nC:\\oi\\book>a1.exe\nINPUT\n",
        "\nC:\\oi\\book>",
    ),
    ("PS D:\\code\\2021-10-20> echo INPUT | .\\p1259.exe\n", "PS D:\\code\\2021-10-20> "),
    ("li@pc-01:~/oi$ g++ -O2 -o foo *.cpp && ./foo\nINPUT\n", "li@pc-01:~/oi$ echo $?\n0\nli@pc-01:~/oi$ "),
    ("$ qipan knight --from 0,0 --to 4,8 --blocked '2,3 4,4' --n 7 > 1.txt\n", "$"),
    (
        "请输入n:INPUT\n",
        "\n--------------------------------\nProcess exited after 0.01201 seconds with return value 0\n请按任意键继续. . .",
    ),
    ("INPUT\n", "\nProcess returned 0 (0x0)   execution time : 1.012 s\nPress any key to continue.\n"),
    ("", "\nC:\\src\\x64\\Debug\\horse.exe (进程 11220)已退出，代码为 0。\n按任意键关闭此窗口. . ."),
    ("/usr/bin/python3.10 /home/li/1.py\nn = INPUT\n", "\nProcess finished with exit code 0\n"),
    (
        "[Running] cd \"d:\\oi\\\" && g++ 1.cpp -o 1 && \"d:\\oi\\\"1\n",
        "\n[Done] exited with code=0 in 0.52 seconds\n",
    ),
    ("******** 答案 ********\n从(0,0)到(4,8)的路线:\n", "Total time: 15ms\n\n进程已结束，退出代码为 0\n"),
    ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}n:INPUT\n", "\u{fffd}밴\u{fffd}\u{fffd}\u{fffd}. . . \n"),
    ("```text\n", "```\n"),
    ("Solution for n = 7\n", "2024-12-25 11:33:38\nreal\t0m0.003s\n"),
];

fn input(puzzle: Puzzle) -> &'static str {
    if puzzle == Stones { "7" } else { "5 9" }
}

#[test]
fn a_console_changes_no_verdict() {
    for (puzzle, format) in FORMATS {
        let whole = output(puzzle, format);
        let repeated = with_line(&whole, 3, whole.lines().nth(1).unwrap());
        let unfinished = with_line(&whole, whole.lines().count(), "");
        for (before, after) in CONSOLES {
            for (text, given) in
                [&whole, &repeated, &unfinished].into_iter().flat_map(|t| [(t, ""), (t, format)])
            {
                let pasted =
                    [before, text, after].concat().replace("INPUT", input(puzzle)).replace('\n', "\r\n");
                let (clean, noisy) = (report(puzzle, given, text), report(puzzle, given, &pasted));
                let line = clean.line.map(|line| line + before.lines().count());
                assert_eq!((noisy.reason, noisy.line), (clean.reason, line), "{given}\n{pasted}\n{noisy:#?}");
                assert!(clean.line.is_some() || noisy.notes.iter().any(|note| note.contains("Skipped")));
            }
        }
    }
    for (before, after) in CONSOLES {
        accept(Knight, "", &[before, "37\n", after].concat().replace("INPUT", "5 9"));
    }
}

#[test]
fn a_prompt_or_a_closing_line_may_run_into_the_answer() {
    for (puzzle, format) in FORMATS {
        let text = output(puzzle, format);
        for given in ["", format] {
            for prompt in
                ["请输入n:", "Enter n: INPUT ", "请输入n:INPUT", "\u{fffd}\u{fffd}\u{fffd}n\u{fffd}\u{fffd}"]
            {
                accept(puzzle, given, &(prompt.replace("INPUT", input(puzzle)) + &text));
            }
            for closing in ["请按任意键继续. . .", "Press any key to continue . . .", "li@pc:~$ ", "%"]
            {
                assert!(
                    accept(puzzle, given, &[text.trim_end(), closing].concat()).notes[0].contains("Skipped")
                );
            }
        }
    }
}

#[test]
fn line_endings_and_blank_lines_are_never_faults() {
    for (puzzle, format) in FORMATS {
        let text = output(puzzle, format);
        for (ending, line) in [("\r\n", 3), ("\r", 3), ("\r\r\n", 3), (" \t\n", 3), ("\n\n", 5), ("\r\r", 5)]
        {
            assert!(
                accept(puzzle, format, &format!("\u{feff}{}", text.replace('\n', ending))).notes.is_empty()
            );
            let repeated = with_line(&text, 3, text.lines().nth(1).unwrap()).replace('\n', ending);
            assert_eq!(report(puzzle, format, &repeated).line, Some(line));
        }
    }
}

#[test]
fn a_damaged_line_is_never_skipped() {
    for (puzzle, format) in FORMATS {
        let text = output(puzzle, format);
        for number in [1, 2, text.lines().count()] {
            let line = text.lines().nth(number - 1).unwrap();
            let content = line.find(':').map_or(0, |colon| line.len() - line[colon + 1..].trim_start().len());
            for (at, junk) in
                (content + 1..=line.len()).flat_map(|at| [(at, "\u{fffd}"), (at, "x"), (at, "烫烫")])
            {
                let damaged = [&line[..at], junk, &line[at..]].concat();
                let report = report(puzzle, "", &with_line(&text, number, &damaged));
                assert_eq!(
                    (report.verdict, report.line),
                    (Verdict::Wrong, Some(number)),
                    "{damaged} {report:#?}"
                );
            }
        }
    }
    let rows = output(Stones, "n=4");
    expect(Stones, "", &format!("\u{fffd}{rows}"), Unreadable, Some(1), "not text");
    expect(Stones, "", "4,5-->9,10\n8,9", Unreadable, Some(2), "8,9");
    expect(Stones, "", &format!("{rows}--o*"), WrongLength, Some(7), "has 4");
    expect(Knight, "", &(output(Knight, "") + "0,0->"), WrongEnd, Some(38), "stops at (0,0)");
}

#[test]
fn a_line_within_the_answer_is_a_fault() {
    for (puzzle, format) in FORMATS {
        let text = output(puzzle, format).replacen('\n', "\nhere\n", 2);
        expect(puzzle, "", &text, Unreadable, Some(2), "debugging output");
    }
}

#[test]
fn a_closing_total_must_be_right() {
    let routes = output(Knight, "");
    for total in
        ["37", "total=37", "Total: 37 routes", "共37种", "一共有 37 条路线。", "Routes from 0,0 to 4,8: 37"]
    {
        assert!(accept(Knight, "", &format!("{routes}{total}\n")).notes.is_empty());
        expect(
            Knight,
            "",
            &format!("{routes}{}", total.replace('7', "6")),
            WrongTotal,
            Some(38),
            "expected 37",
        );
        expect(Knight, "format=arrows", &format!("{routes}{total}"), ExtraLine, Some(38), total);
    }
    let rows = output(Stones, "");
    accept(Stones, "", &format!("{rows}共移动11步"));
    expect(Stones, "", &format!("{rows}10"), WrongTotal, Some(13), "expected 11");
}
