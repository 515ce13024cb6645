//! The judges' problems, and checks that are as strict as a judge.

use crate::check::{accept, expect, output, report};
use crate::support::options;
use qipan::Puzzle::{self, Knight, Stones};
use qipan::check::{Reason, Verdict, check};
use qipan::exercise::Exercise;
use qipan::figure::Figure;

const DEV_CPP: &str = "\n--------------------------------\nProcess exited after 1.2 seconds with return value 0\n请按任意键继续. . .";

fn solved(puzzle: Puzzle, given: &str) -> String {
    Figure::new(puzzle, &options(given)).unwrap().text().unwrap()
}

#[test]
fn the_samples_have_their_answers() {
    assert_eq!(solved(Stones, "problem=luogu-1259&input=7"), output(Stones, "n=7"));
    assert_eq!(solved(Stones, "problem=ybt-1327&n=8"), output(Stones, "n=8&format=step"));
    assert_eq!(
        solved(Stones, "problem=stones-moves&n=5&method=tait"),
        output(Stones, "n=5&format=moves&method=tait")
    );
    assert_eq!(solved(Knight, "problem=ybt-5.5"), output(Knight, ""));
    assert_eq!(solved(Knight, "problem=luogu-1644&input=4 8"), "37\n");
    assert_eq!(solved(Knight, "problem=luogu-1644&rows=7&cols=11"), "212\n");
    assert_eq!(solved(Knight, "problem=codevs-1219&input=30 30\r\n1 15 3 15\r\n"), "2\n");
}

#[test]
fn a_right_run_of_every_test_is_accepted_with_its_console() {
    for exercise in Exercise::ALL {
        let (puzzle, problem) = (exercise.puzzle(), format!("problem={}", exercise.name));
        for input in exercise.tests() {
            let answer = solved(puzzle, &format!("{problem}&input={input}"));
            let run = format!("C:\\Users\\a>a.exe\n{input}\n{answer}{DEV_CPP}");
            assert_eq!(report(puzzle, &problem, &run).verdict, Verdict::Accepted, "{run}");
            assert_eq!(
                report(puzzle, &format!("{problem}&input={input}"), &answer).verdict,
                Verdict::Accepted
            );
        }
    }
}

#[test]
fn a_journey_is_counted_as_a_plain_table_of_64_bits_does() {
    let exercise = Exercise::ALL.iter().find(|exercise| exercise.name == "codevs-1219").unwrap();
    for input in exercise.tests() {
        let numbers: Vec<usize> = input.split_whitespace().map(|number| number.parse().unwrap()).collect();
        let &[n, m, x1, y1, x2, y2] = &numbers[..] else { panic!("{input}") };
        assert!(x1 < x2);
        let mut ways = vec![vec![0i64; m + 1]; n + 3];
        ways[x1][y1] = 1;
        for (x, y) in (x1..=n).flat_map(|x| (1..=m).map(move |y| (x, y))) {
            for (right, up) in [(1, 2), (2, 1), (2, -1), (1, -2)] {
                if let Some(to) = y.checked_add_signed(up).filter(|to| (1..=m).contains(to) && x + right <= n)
                {
                    ways[x + right][to] = ways[x + right][to].checked_add(ways[x][y]).expect(&input);
                }
            }
        }
        assert_eq!(
            solved(Knight, &format!("problem=codevs-1219&input={input}")),
            format!("{}\n", ways[x2][y2])
        );
    }
}

#[test]
fn an_option_that_contradicts_the_problem_is_refused() {
    for (puzzle, given, option) in [
        (Stones, "problem=luogu-1259&n=7&format=step", "format"),
        (Stones, "problem=luogu-1259&input=7&n=8", "n"),
        (Stones, "problem=luogu-1259&input=101", "input"),
        (Stones, "problem=luogu-1644", "problem"),
        (Stones, "input=7", "input"),
        (Knight, "problem=ybt-5.5&rows=6", "rows"),
        (Knight, "problem=ybt-5.5&blocked=2,3", "blocked"),
        (Knight, "problem=luogu-1644", "input"),
        (Knight, "problem=luogu-1644&input=4", "input"),
        (Knight, "problem=luogu-1443", "problem"),
        (Knight, "problem=codevs-1219&input=4 4 1 1 5 2", "input"),
    ] {
        assert_eq!(Figure::new(puzzle, &options(given)).err().unwrap().option, option, "{given}");
        assert!(check(puzzle, &options(given), "37").is_err(), "{given}");
    }
}

#[test]
fn a_judge_allows_no_line_of_the_programs_own() {
    let rows = output(Stones, "n=4");
    for (text, line) in
        [(format!("Enter n:\n4\n{rows}"), 1), (format!("4\n{rows}done"), 8), (format!("{rows}5"), 7)]
    {
        expect(Stones, "problem=luogu-1259", &text, Reason::ExtraLine, Some(line), "");
        accept(Stones, "", &text);
    }
    expect(Stones, "", &format!("a\nb\nc\n{rows}"), Reason::ExtraLine, Some(1), "3 more lines");
    accept(Knight, "problem=luogu-1644", &format!("4 8\n37{DEV_CPP}").replace(' ', "\u{a0}"));
    expect(Knight, "problem=luogu-1644", "4 8\ntotal=37", Reason::Spelling, Some(2), "37 alone");
    assert_eq!(report(Stones, "problem=luogu-1259", &format!("5\n{rows}")).verdict, Verdict::Wrong);
}

#[test]
fn praise_claims_only_what_was_checked() {
    let rows = output(Stones, "");
    assert!(report(Stones, "lang=zh", &rows).message.starts_with("走法正确，未检查格式"));
    let judged = report(Stones, "problem=luogu-1259&lang=zh", &rows);
    assert!(judged.message.starts_with("完全正确"));
    assert!(report(Stones, "problem=luogu-1259&method=tait", &rows).notes[0].contains("is the textbook's"));
    assert!(judged.notes.iter().any(|note| note.contains("“4”") && note.contains("“100”")));
}

#[test]
fn causes_are_named_as_the_text_shows_them() {
    let (rows, routes) = (output(Stones, "n=4"), output(Knight, ""));
    expect(Knight, "", "", Reason::Empty, None, "freopen, or its search found nothing");
    expect(Knight, "rows=50&cols=50", "-5", Reason::WrongCount, Some(1), "overflowed");
    expect(Stones, "", &rows.replace('\n', ""), Reason::WrongLength, Some(1), "newline");
    expect(Stones, "format=rows", &output(Stones, "format=step"), Reason::Spelling, Some(1), "step 0:");
    expect(Knight, "format=arrows", "37", Reason::MissingRoutes, Some(1), "routes themselves");
    expect(Knight, "", "6 10\n212", Reason::WrongCount, Some(2), "P1644");
    expect(Knight, "", &routes.replace("0,0->", ""), Reason::Spelling, Some(1), "leave out the start");
    expect(Knight, "limit=1", routes.lines().last().unwrap(), Reason::OtherOrder, None, "This route obeys");
    expect(Knight, "", "no", Reason::MissingRoutes, Some(1), "37 routes");
    accept(Knight, "rows=2&cols=2", "NO");
    accept(Stones, "", &rows.replace('o', "0").replace('*', "1").replace('-', " "));
    let wide: String = routes.chars().flat_map(|c| [c, '\0']).collect();
    expect(Knight, "", &wide, Reason::Unreadable, Some(1), "UTF-16");
}

#[test]
fn each_consoles_own_lines_are_skipped() {
    let consoles = [
        (
            "Python 3.12.1 (tags/v3.12.1:2305ca5, Dec  7 2023, 22:03:25) [MSC v.1937 64 bit (AMD64)] on win32\n\
             Type \"help\", \"copyright\", \"credits\" or \"license()\" for more information.\n>>> \n= RESTART: C:/a/1.py",
            ">>> ",
        ),
        (
            "Last login: Fri Dec 25 10:11:12 on ttys000\nMacBook-Air:oi li$ ./a.out",
            "sh: pause: command not found\nSaving session...\n...copying shared history...\n...completed.\n[进程已完成]",
        ),
        (
            "Active code page: 65001",
            "To automatically close the console when debugging stops, enable Tools->Options",
        ),
    ];
    for exercise in Exercise::ALL {
        let (puzzle, input, problem) =
            (exercise.puzzle(), exercise.sample, format!("problem={}", exercise.name));
        let answer = solved(puzzle, &format!("{problem}&input={input}"));
        for (before, after) in consoles {
            accept(puzzle, &problem, &format!("{before}\n{input}\n{answer}{after}"));
        }
        for after in ["进程已结束，退出代码为 0", "要在调试停止时自动关闭控制台，请启用“工具”->“选项”"]
        {
            accept(puzzle, &problem, &format!("{input}\n{answer}{}", in_gbk(after)));
        }
    }
    expect(Knight, "problem=luogu-1644", "4 8\n> 5\n37", Reason::ExtraLine, Some(2), "> 5");
}

#[test]
fn a_programs_line_is_no_consoles_for_a_word_that_they_share() {
    let (count, rows) = ("problem=luogu-1644", output(Stones, "n=4"));
    for own in [
        "working. . .",
        "press enter to see the answer",
        "Press any key to start",
        "按任意键退出",
        "search process finished",
        "saved in D:\\out.txt",
        "[done]",
        "type \"help\" for help",
        &in_gbk("计算完毕"),
    ] {
        expect(Knight, count, &format!("{own}\n4 8\n37"), Reason::ExtraLine, Some(1), "");
        expect(Knight, count, &format!("4 8\n37\n{own}"), Reason::ExtraLine, Some(3), "");
        assert_ne!(report(Knight, count, &format!("4 8\n37{own}")).verdict, Verdict::Accepted, "{own}");
        let run_in = report(Stones, "problem=luogu-1259", &format!("{}{own}", rows.trim_end()));
        assert_ne!(run_in.verdict, Verdict::Accepted, "{own}");
    }
    for remark in ["37time=5", "37 ways, 385 calls"] {
        assert_ne!(report(Knight, count, &format!("4 8\n{remark}")).verdict, Verdict::Accepted, "{remark}");
    }
    for closing in ["Press any key to continue . . .", "请按任意键继续. . .", "li@pc:~$", "%"] {
        accept(Knight, count, &format!("4 8\n37{closing}"));
        accept(Stones, "problem=luogu-1259", &format!("{}{closing}", rows.trim_end()));
    }
}

/// A text in GBK, read as UTF-8.
fn in_gbk(text: &str) -> String {
    String::from_utf8_lossy(&encoding_rs::GBK.encode(text).0).into()
}

#[test]
fn a_number_is_read_where_closing_words_in_gbk_run_into_it() {
    let (pause, routes) = (in_gbk("请按任意键继续. . ."), output(Knight, ""));
    accept(Knight, "problem=luogu-1644", &format!("4 8\r\n37{pause}"));
    expect(
        Knight,
        "problem=luogu-1644",
        &format!("4 8\r\n38{pause}"),
        Reason::WrongCount,
        Some(2),
        "should be 37",
    );
    accept(Knight, "problem=ybt-5.5", &format!("{routes}total=37{pause}"));
    expect(
        Knight,
        "problem=ybt-5.5",
        &format!("{routes}total=36{pause}"),
        Reason::WrongTotal,
        Some(38),
        "expected 37",
    );
    expect(Knight, "", &format!("{routes}{}{pause}", in_gbk("共36种")), Reason::Unreadable, Some(38), "GBK");
}

#[test]
fn what_went_wrong_with_the_run_is_told() {
    let (count, rows) = ("problem=luogu-1644", output(Stones, "n=100"));
    let crash = DEV_CPP.replace("value 0", "value 3221225725");
    expect(Knight, count, &format!("4 8\n37{crash}"), Reason::Matches, None, "did not end normally");
    assert!(!accept(Knight, count, &format!("4 8\n37{DEV_CPP}")).message.contains("normally"));
    let silent =
        expect(Knight, count, "4 8\nSegmentation fault (core dumped)", Reason::Empty, None, "runtime error");
    assert!(!silent.message.contains("freopen"));
    expect(
        Knight,
        &format!("{count}&input=6 10"),
        "4 8\n37",
        Reason::WrongCount,
        Some(2),
        "run on the input \"4 8\"",
    );
    expect(
        Knight,
        count,
        "D:\\>a\n4 8\n37\nD:\\>a\n6 10\n5",
        Reason::Unreadable,
        Some(5),
        "one run at a time",
    );
    expect(Knight, count, "1 1\nno", Reason::Unreadable, Some(2), "one number alone");
    expect(
        Stones,
        "problem=luogu-1259",
        &format!("{rows}7"),
        Reason::ExtraLine,
        Some(199),
        "no line such as",
    );
    let wrapped = format!("100\n{}\n{}", &rows[..120], &rows[120..]);
    expect(Stones, "problem=luogu-1259", &wrapped, Reason::WrongLength, Some(2), "wrapped");
}

/// Consoles' closing words, with `CODE` for the exit code.
const CLOSINGS: [&str; 13] = [
    "进程退出, 总耗时 1.2345 s. 返回值: CODE; CPU 时间: 15.6250 ms; 内存: 2140 KB.\n\n按任意键退出...",
    "Process exited after 1.2345 s. Return value: CODE; CPU time: 0.0000 ms; Memory: 2140 KB.\n\nPress ANY key to exit...",
    "Process exited after 0.52 seconds with return value CODE (15.62 ms cpu time, 2140 KB mem used).",
    "Process exited after 0.52 seconds with return value CODE, 2140 KB mem used.",
    "Process returned CODE (0x0)   execution time : 1.012 s\nPress ENTER to continue.",
    "Process exited with return value CODE\nPress any key to continue . . . ",
    "Process finished with exit code CODE",
    "进程已结束，退出代码为 CODE",
    "进程已结束,退出代码CODE",
    "Program ended with exit code: CODE",
    "\n...Program finished with exit code CODE\nPress ENTER to exit console.",
    "\n[Done] exited with code=CODE in 0.52 seconds",
    "\nE:\\oi\\a.exe (进程 21780)已退出，返回代码为: CODE。\n\
     若要在调试停止时自动关闭控制台，请启用“工具”->“选项”->“调试”->“调试停止时自动关闭控制台”。\n按任意键关闭此窗口...",
];

#[test]
fn closing_words_are_skipped_and_their_exit_code_is_read() {
    for exercise in Exercise::ALL {
        let (puzzle, input, problem) =
            (exercise.puzzle(), exercise.sample, format!("problem={}", exercise.name));
        let answer = solved(puzzle, &format!("{problem}&input={input}"));
        for (index, closing) in CLOSINGS.iter().enumerate() {
            let mut joints = vec![String::new(), "\n".into()];
            if index < 4 {
                joints.extend([20, 32, 80, 120].map(|width| format!("\n{}\n", "-".repeat(width))));
                joints.push(format!("\n{}", "-".repeat(120)));
            }
            for (joint, code) in joints.iter().flat_map(|joint| ["0", "3221225477", "-1"].map(|c| (joint, c)))
            {
                let closing = closing.replace("CODE", code);
                for closing in [in_gbk(&closing), closing.replace(' ', "\u{a0}"), closing] {
                    let text = format!("{input}\n{}{joint}{closing}", answer.trim_end());
                    let message = accept(puzzle, &problem, &text).message;
                    assert_eq!(message.contains("not end normally"), code != "0", "{text}");
                }
            }
        }
    }
    let (count, rule) = ("problem=luogu-1644", "-".repeat(80));
    expect(
        Knight,
        count,
        "4 8\n37\n[Done] exited with code=null in 1 seconds",
        Reason::Matches,
        None,
        "normally",
    );
    accept(Knight, count, "4 8\n37按任意键退出...");
    accept(Knight, count, "4 8\n37\n\nProcess exited normally.");
    let closing = CLOSINGS[0].replace("CODE", "0");
    assert!(accept(Knight, "", &format!("37\n{rule}\n{closing}")).notes[0].contains("console's own"));
    expect(Knight, count, &format!("4 8\n37\n{rule}"), Reason::ExtraLine, Some(3), "1 more line");
    expect(
        Knight,
        count,
        &format!("4 8\n37\n---\n{rule}\n{closing}"),
        Reason::ExtraLine,
        Some(3),
        "1 more line",
    );
}

#[test]
fn a_running_counter_is_not_typed_input() {
    let counter = |from, to| (from..=to).map(|number: usize| format!("{number}\n")).collect::<String>();
    let mut counts = Vec::new();
    for (n, m) in (1..=7).flat_map(|n| (1..=13).map(move |m| (n, m))) {
        let (board, problem) = (format!("rows={}&cols={}", n + 1, m + 1), "problem=luogu-1644");
        let given = format!("{problem}&input={n} {m}");
        let count: usize = solved(Knight, &given).trim().parse().unwrap();
        for typed in [format!("{n} {m}\n"), format!("{n}\n{m}\n")] {
            for given in [&board, problem, &given] {
                accept(Knight, given, &format!("{typed}{count}"));
            }
        }
        if count < 2 || counts.contains(&count) {
            continue;
        }
        counts.push(count);
        let (run, words) = (counter(1, count), format!("to {count} is printed"));
        let paused = format!("{}请按任意键继续. . .", run.trim_end());
        for text in [&run, &counter(0, count), &format!("{run}{count}"), &format!("{run}{DEV_CPP}"), &paused]
        {
            for given in [&board, &given] {
                assert!(expect(Knight, given, text, Reason::ExtraLine, Some(1), &words).notes.is_empty());
            }
            for given in [&board, problem] {
                expect(Knight, given, &format!("{n} {m}\n{text}"), Reason::ExtraLine, Some(2), &words);
            }
        }
        expect(Knight, &given, &counter(1, count + 1), Reason::WrongCount, Some(count + 1), "should be");
    }
    assert!(
        counts.contains(&2) && counts.contains(&7) && counts.iter().any(|count| *count > 1010),
        "{counts:?}"
    );
    assert!(check(Knight, &options("problem=luogu-1644"), &counter(1, 7)).is_err());
    for given in ["problem=codevs-1219", "rows=4&cols=4"] {
        accept(Knight, given, "4\n4\n1\n4\n4\n1\n2");
    }
}
