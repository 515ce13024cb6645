//! What is said of an output that a program printed, and nobody pasted.

use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use qipan::Lang;
use qipan::check::Reason;
use qipan::exercise::Exercise;
use qipan::judge::{Case, Verdict};

/// Words of advice that fits only a text which someone gave, in lower case.
const UNFIT: &str = "gbk|utf|encoding|byte-order|paste|give|the text|not its output|freopen|crash|normally|limit|\
    option|tick|choose|console|window| file|check it as|checked as|编码|字节顺序|粘贴|给出|源代码|崩溃|正常结束|\
    设置|设为|勾选|改选|选择|窗口|文件|再检查|只检查|马的遍历|黑白棋子的移动";

/// Lines that the checker has special words for. None holds an unfit word, since messages quote them.
const PIECES: [&[u8]; 20] = [
    b"\n",
    b"\0",
    b"-\0\n\0\0\n",
    b"3\x007\0\n",
    b"\xc7\xeb\xca\xe4\xc8\xebn:",
    b"\xb9\xb237\xd6\xd6\n",
    b"#include <cstdio>\n",
    b"1 int main() {\n",
    b"Segmentation fault\n",
    b"Process returned 3 (0x3)\n",
    b"5\n$ ./a\n4 8\n",
    b"$ \n",
    b"no\n",
    b"37\n",
    b"1\n2\n3\n",
    b"oooo****--\n",
    b"4,5-->9,10\n",
    b"0,0->2,1->4,2->3,4->4,6->2,7->4,8\n",
    &[b'o'; 80],
    b"oooooooooooooooooooooooooooooooooooooooo****************************************\n",
];

fn case(problem: &str, input: &str) -> Case {
    let exercise = Exercise::ALL.iter().find(|exercise| exercise.name == problem).unwrap();
    Case::new(exercise, input, Lang::En).unwrap()
}

fn assert_fits(case: &Case, output: &[u8]) {
    let output = String::from_utf8_lossy(output);
    for (lang, not_text) in [(Lang::Zh, "不是文字的字节"), (Lang::En, "bytes that are not text")] {
        let finding = case.check(&output, lang);
        let message = finding.message.to_lowercase();
        assert_eq!(UNFIT.split('|').find(|word| message.contains(word)), None, "{message}\n{output:?}");
        if finding.verdict.is_failure() && output.contains(['\0', '\u{fffd}']) {
            assert_eq!(message.matches(not_text).count(), 1, "{message}\n{output:?}");
        }
        assert!(
            finding
                .report
                .is_none_or(|report| report.notes.is_empty() && report.reason != Reason::OtherPuzzle)
        );
    }
}

#[test]
fn no_piece_alone_gets_advice_on_pasting() {
    for exercise in Exercise::ALL {
        let case = case(exercise.name, exercise.sample);
        assert_fits(&case, b"");
        for piece in PIECES {
            assert_fits(&case, piece);
            assert_fits(&case, &[case.reference().as_bytes(), piece].concat());
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_damage_gets_advice_on_pasting(
        keeps_answer: bool,
        edits in prop::collection::vec(
            (
                any::<Index>(),
                select(vec![0, 0, 1, 5, 40, 9999]),
                prop_oneof![
                    select(&PIECES[..]).prop_map(<[u8]>::to_vec),
                    prop::collection::vec(any::<u8>(), 0..6),
                ],
            ),
            1..4,
        ),
    ) {
        for exercise in Exercise::ALL {
            let case = case(exercise.name, exercise.sample);
            let mut output = Vec::from(if keeps_answer { case.reference() } else { "" });
            for (at, removed, inserted) in &edits {
                let at = at.index(output.len() + 1);
                output.splice(at..output.len().min(at + removed), inserted.iter().copied());
            }
            assert_fits(&case, &output);
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_called_that() {
    for (problem, output, verdict, words) in [
        (
            "luogu-1259",
            &b"--\n-\0\n\0\0\n\0\0\n"[..],
            Verdict::Wrong,
            "never read? Also, line 2 of the output holds",
        ),
        ("ybt-1327", b"step 0:oooo****--\x8a\xe4\xfd\x7f\n", Verdict::Wrong, "\". This line holds bytes"),
        ("ybt-1327", b"step 0:oooo****--\x01\n", Verdict::Wrong, "no '\\0' at its end"),
        ("luogu-1644", b"\xc7\xeb\xca\xe4\xc8\xeb\n37\n", Verdict::Format, "Chinese characters"),
    ] {
        let finding = case(problem, if problem == "luogu-1644" { "4 8" } else { "4" })
            .check(&String::from_utf8_lossy(output), Lang::En);
        assert_eq!((finding.verdict, finding.output_line()), (verdict, Some(1)));
        assert!(finding.message.contains(words), "{}", finding.message);
    }
}
