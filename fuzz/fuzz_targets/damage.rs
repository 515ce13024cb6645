//! Edits to a right answer, which reach the late verdicts that random text seldom does.

#![no_main]

use qipan::check::Verdict;
use qipan::{Puzzle, knight::Knight, stones::Stones};

libfuzzer_sys::fuzz_target!(|input: (bool, u8, u8, Vec<(u16, u8, &str)>)| {
    let (is_stones, printed, asked, edits) = input;
    let puzzle = if is_stones { Puzzle::Stones } else { Puzzle::Knight };
    let (options, mut bytes) = (qipan_fuzz::options(puzzle, printed), Vec::new());
    match puzzle {
        Puzzle::Stones => Stones::new(&options).unwrap().write(&mut bytes).unwrap(),
        Puzzle::Knight => Knight::new(&options).unwrap().write(&mut bytes).unwrap(),
    }
    let mut intact = bytes.len();
    for (at, removed, added) in edits {
        let start = usize::from(at) % (bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + usize::from(removed)), added.bytes());
        intact = intact.min(start);
    }
    let text = String::from_utf8_lossy(&bytes);
    qipan_fuzz::check(puzzle, &qipan_fuzz::options(puzzle, asked), &text);
    let report = qipan_fuzz::check(puzzle, &options, &text);
    if report.verdict == Verdict::Wrong && options.get("method") != Some("pattern") {
        let intact_lines = bytes[..intact].iter().filter(|byte| **byte == b'\n').count();
        assert!(report.line.is_none_or(|line| line > intact_lines), "{report:?}\n{text}");
    }
});
