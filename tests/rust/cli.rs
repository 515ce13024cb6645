use crate::support::data;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipan"));
    command.args(arguments.split(' ')).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data"));
    command
        .env_remove("LANGUAGE")
        .env("LC_ALL", "C")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit code, standard output and standard error.
fn finish(mut command: Command, input: &[u8]) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    // A command that refuses its options exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str) -> (i32, String, String) {
    finish(command(arguments), b"")
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn n_is_read_from_standard_input_however_it_was_saved() {
    for input in
        [&b"7"[..], b"7\n", b"\r\n 7 \r\n\r\n", b"\xef\xbb\xbf7\r\n", &utf16("7\r\n"), &utf16("\r\n7\r\n")]
    {
        assert_eq!(finish(command("stones"), input), (0, data("expected/stones-7.rows.txt"), String::new()));
    }
    assert_eq!(finish(command("stones"), b"7\xff\n").0, 2);
}

#[test]
fn single_answers() {
    let route = "0,0->2,1->3,3->1,4->3,5->2,7->4,8\n";
    for (arguments, answer) in [
        ("knight --count", "37\n"),
        ("knight --blocked 2,3 --blocked 1,4 --count", "15\n"),
        ("knight --nth 14", route),
        ("knight --step 14", route),
        ("knight --nth 35 --format numbered", "35:  0,0-->1,2-->2,4-->3,6-->4,8\n"),
        ("knight --limit 1 --cols 3 --arrow --> --blocked 1,2 --hobble", "0,0-->2,1-->4,2\n"),
        ("knight --view search --step 2", "0,0->2,1->4,2\n"),
        ("stones --n 4 --step last --format step", "step 5:--o*o*o*o*\n"),
    ] {
        assert_eq!(run(arguments), (0, answer.into(), String::new()), "{arguments}");
    }
}

#[test]
fn a_seed_fixes_the_random_route() {
    let big = |more| run(&format!("knight --cols 200 --random{more}")).1;
    assert_eq!(big(" --seed 5"), big(" --seed 5"));
    assert_ne!(big(" --seed 5"), big(" --seed 6"));
    assert_ne!(big(""), big(""));
    insta::assert_snapshot!(run("knight --random --seed 1").1);
}

#[test]
fn notes_go_to_standard_error() {
    let (code, out, note) = run("stones --n 7 --method pattern --format array");
    assert_eq!((code, out), (0, data("expected/stones-7-pattern.array.txt")));
    assert!(note.contains("move 10 slides") && note.contains("move 12 moves a single stone"));
    for (flag, answer) in [("", ""), (" --count", "0\n"), (" --random", "")] {
        let (code, out, note) = run(&format!("knight --rows 2 --cols 2{flag}"));
        assert_eq!((code, out.as_str(), note.contains("No route")), (0, answer, true));
    }
}

#[test]
fn bad_options_exit_2_or_under_check_3() {
    for (arguments, code, message) in [
        ("stones --n 3", 2, "can only end black first"),
        ("stones --n 3 --lang zh", 2, "只能排成黑子在前"),
        ("stones", 2, "n: expected a whole number from 4 to 100,000, found nothing"),
        ("stones --n 7 --step 12", 2, "from 0 to 11, or last"),
        ("stones --n 7 --step 0 --format moves", 2, "no line for step 0"),
        ("stones --n 7 --rows 3", 2, "rows: unknown option"),
        ("stones 7 --lang zh", 2, "--n 7"),
        ("draw stones -o a.png", 2, "found \"png\""),
        ("knight --nth 38", 2, "from 1 to 37, found \"38\""),
        ("knight --rows", 2, "needs a value"),
        ("knight --count --random", 2, "cannot be used with"),
        ("knight --seed 4", 2, "--random"),
        ("draw knight --view search --step all -o -", 2, "up to 500 steps, and there are 768"),
        ("draw knight -o no/such/folder.svg", 1, "no/such/folder.svg"),
        ("check knight - --rows 1001", 3, "from 1 to 1000"),
        ("check knight absent.txt", 3, "cannot read absent.txt"),
        ("check stones", 3, "FILE"),
    ] {
        let (exit, out, error) = run(arguments);
        assert!(exit == code && out.is_empty() && error.contains(message), "{arguments}: {exit} {error}");
    }
}

#[test]
fn the_locale_chooses_the_language() {
    let mut chinese = command("stones --n 2");
    chinese.env("LC_ALL", "zh_CN.UTF-8");
    assert!(finish(chinese, b"").2.contains("无解"));
}

#[test]
fn an_endless_listing_is_announced_and_a_closed_pipe_ends_it() {
    let mut child = command("knight --rows 1000 --cols 1000").spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    let note = String::from_utf8(output.stderr).unwrap();
    assert!(first.starts_with("0,0->2,1") && first.ends_with("999,999"));
    assert!(
        output.status.success()
            && note.lines().count() == 1
            && note.contains("--limit")
            && note.contains("10³⁴⁵")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["knight", "knight --count", "stones --n 7", "draw stones -o -"] {
        let output = command(arguments).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

#[test]
fn verdicts_are_exit_codes() {
    for (arguments, code, start) in [
        ("knight expected/knight.xy.txt", 0, "accepted"),
        ("knight mistakes/knight-other-order.txt", 0, "valid"),
        ("knight mistakes/knight-other-order.txt --exact", 1, "valid"),
        ("stones mistakes/stones-row-left-out.txt", 1, "wrong (line 2)"),
        (
            "stones mistakes/stones-step-not-padded.txt --format step --json",
            2,
            r#"{"verdict":"format","line":11,"reason":"spelling""#,
        ),
    ] {
        let (exit, out, _) = run(&format!("check {arguments}"));
        assert!(exit == code && out.starts_with(start), "{arguments}: {exit} {out}");
    }
}

#[test]
fn a_total_before_the_answer_must_be_right() {
    for (opening, code) in
        [("total: 36", 1), ("共有 99 条路线：", 1), ("Total: 37", 0), ("5 9", 0), ("共 45 个点", 0)]
    {
        let text = format!("{opening}\n{}", data("expected/knight.arrows.txt"));
        assert_eq!(finish(command("check knight -"), text.as_bytes()).0, code, "{opening}");
    }
}

#[test]
fn text_in_another_encoding_is_named_as_such() {
    let (gbk, ..) = encoding_rs::GBK.encode("○○○○●●●●__\n○○○__●●●○●\n");
    assert!(finish(command("check stones -"), &gbk).1.contains("save the file as UTF-8"));
}

#[test]
fn powershell_files_are_read_and_huge_ones_refused() {
    let text = data("expected/knight.arrows.txt").replace('\n', "\r\n");
    assert_eq!(finish(command("check knight - --format arrows"), &utf16(&text)).0, 0);
    let (code, _, error) = finish(command("check knight -"), &vec![b'\n'; (64 << 20) + 1]);
    assert!(code == 3 && error.contains("64 MB"));
}

#[test]
fn a_problem_reads_its_input_as_a_program_would() {
    assert_eq!(finish(command("knight --problem luogu-1644"), b"4 8\r\n"), (0, "37\n".into(), String::new()));
    assert_eq!(finish(command("knight --problem codevs-1219"), &utf16("30 30\r\n1 15 3 15\r\n")).1, "2\n");
    assert_eq!(finish(command("stones --problem luogu-1259"), b"7").1, data("expected/stones-7.rows.txt"));
    assert_eq!(run("knight --problem ybt-5.5").1, data("expected/knight.arrows.txt"));
    assert_eq!(run("knight --problem luogu-1644").0, 2);
    let table = run("problems").1;
    assert!(qipan::exercise::Exercise::ALL.iter().all(|exercise| table.contains(exercise.name)));
}

#[test]
fn a_file_is_read_in_the_encoding_given_and_json_is_ascii() {
    let check = "check knight mistakes/knight-wrong-total-gbk.txt";
    assert!(run(check).1.starts_with("wrong (line 38)") && run(check).1.contains("read it as GBK"));
    let (code, json, _) = run(&format!("{check} --encoding gbk --json --lang zh"));
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert!(code == 1 && json.is_ascii());
    assert_eq!((&report["reason"], &report["found"]), (&"wrong-total".into(), &"共36种".into()));
    assert!(run(&format!("{check} --encoding gkb")).2.contains("found \"gkb\""));
}

#[test]
fn chinese_help_and_errors_hold_no_english() {
    let commands = [
        "--help",
        "stones -h",
        "knight --help",
        "check --help",
        "check knight -h",
        "draw -h",
        "draw stones -h",
        "problems -h",
    ];
    let mistakes = [
        "",
        "nothing",
        "check",
        "stones --n",
        "stones --nothing",
        "stones a b",
        "check stones none.txt",
        "knight --count --nth 1",
    ];
    for arguments in commands.into_iter().chain(mistakes) {
        let (_, out, error) = run(format!("--lang zh {arguments}").trim_end());
        let text = out + &error;
        assert!(!text.is_ascii(), "{arguments}: {text}");
        for word in [
            "Usage",
            "Print",
            "Options",
            "OPTIONS",
            "Commands",
            "COMMAND",
            "Arguments",
            "error",
            "For more",
            " the ",
            "No such",
        ] {
            assert!(!text.contains(word), "{arguments}: {text}");
        }
    }
}
