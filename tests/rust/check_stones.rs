use crate::check::{accept, checked, expect, output, rewritten, with_line};
use qipan::Puzzle::Stones;
use qipan::check::Reason::*;
use qipan::check::{OnLine, Replay, StonesFault, StonesReplay, Verdict};
use qipan::stones::Move;

type Rewrite<'a> = &'a dyn Fn(usize, &str) -> String;

fn replay(text: &str) -> StonesReplay {
    let Some(Replay::Stones(replay)) = checked(Stones, "", text).replay else { panic!("no replay") };
    replay
}

#[test]
fn each_faulty_row_is_named() {
    let text = output(Stones, "n=4");
    for (line, row, reason, words) in [
        (1, "****oooo--", WrongStart, "white on the left"),
        (1, "--oooo****", WrongStart, "other places"),
        (1, "ooo--***o*", WrongStart, "before the first move"),
        (1, "oooooooo--", WrongStart, "8 white, 0 black"),
        (1, "oooo****-", WrongLength, "1 empty"),
        (1, "oooo****", WrongLength, "0 empty"),
        (1, "oooo****--ooo--***o*ooo*o**--*", WrongLength, "newline"),
        (1, "ooo***--", BadSize, "n = 3"),
        (2, "ooo--***o*o", WrongLength, "has 11"),
        (2, "ooo--***o", WrongLength, "has 9"),
        (2, "ooo--***o*ooo*o**--*", WrongLength, "newline"),
        (2, "oooo****--", Repeated, "Nothing moved"),
        (2, "ooo--****o", PairReversed, "cells 4,5"),
        (2, "oooo**--**", Slide, "7,8"),
        (2, "ooo-****o-", SingleStone, "stone at 4"),
        (2, "oo-o-***o*", NotAdjacent, "3 and 5"),
        (2, "ooo--***oo", StonesChanged, "changed colour"),
        (2, "ooo--***--", StonesChanged, "vanished"),
        (2, "oooo****o*", StonesChanged, "appeared"),
        (2, "*o*o--*o*o", NotOneMove, "gap at 9,10"),
        (3, "o--*o**oo*", RowLeftOut, "8,9 and then 2,3"),
        (3, "ooo*x**--*", Unreadable, "cannot be read"),
    ] {
        expect(Stones, "", &with_line(&text, line, row), reason, Some(line), words);
    }
    expect(Stones, "n=5", &text, WrongLength, Some(1), "5 white stones");
}

#[test]
fn each_faulty_move_is_named() {
    let text = output(Stones, "n=4&format=moves");
    for (written, reason, words) in [
        ("8,9-->5,6", OntoStones, "gap is at 4,5"),
        ("4,5-->8,9", OntoStones, "swapped"),
        ("7,8-->3,4", OntoStones, "lands at 3,4"),
        ("8,9-->11,12", OffRow, "outside the row"),
        ("10,11-->4,5", OffRow, "1 to 10"),
        ("-1,0-->4,5", OffRow, "1 to 10"),
        ("5,6-->4,5", FromGap, "are the gap"),
        ("6,7-->4,5", Slide, "slide"),
        ("8-->4", SingleStone, "stone at 8"),
        ("7,9-->4,5", NotAdjacent, "7 and 9"),
        ("8,9-->5,4", PairReversed, "cells 8,9"),
        ("4,5-->9,10", Repeated, "Nothing moved"),
        ("8,9-->4", Unreadable, "cannot be read"),
    ] {
        expect(Stones, "", &with_line(&text, 2, written), reason, Some(2), words);
    }
    expect(Stones, "", "3,4-->8,9", OntoStones, Some(1), "numbered from 1");
    expect(Stones, "", "4,5-->899999999,900000000", BadSize, Some(1), "100,000");
}

#[test]
fn the_moves_must_end_at_the_goal() {
    let text = output(Stones, "n=4");
    let report = expect(Stones, "", &with_line(&text, 6, ""), Unfinished, None, "after 4 moves");
    assert_eq!(report.expected.unwrap(), "--o*o*o*o*");
    expect(Stones, "", &format!("{text}o*o*--o*o*\n"), PastGoal, Some(7), "after move 5");
    expect(Stones, "", &format!("{text}o*o*o*o*--\n"), OtherMoves, None, "6 moves");
}

#[test]
fn other_methods_are_valid_and_named() {
    let report =
        expect(Stones, "", &output(Stones, "method=shortest"), OtherMoves, None, "the shortest method");
    assert_eq!(report.verdict, Verdict::Valid);
    let report = expect(Stones, "", &output(Stones, "method=tait"), BlackFirst, None, "7 moves");
    assert_eq!(report.verdict, Verdict::Valid);
    assert!(report.notes[0].contains("the statement shows white first"));
    for spelling in ["line=Round 1, go {step}/9 => {row} ok", "symbols=01 ", "symbols=ab &format=array"] {
        let text = output(Stones, &format!("method=shortest&{spelling}"));
        expect(Stones, spelling, &text, OtherMoves, None, "8 moves");
    }
}

#[test]
fn the_pattern_method_is_wrong_even_when_asked_for() {
    for (format, line) in [("rows", 11), ("step", 11), ("array", 11), ("moves", 10)] {
        let given = format!("method=pattern&format={format}");
        for options in ["", &given] {
            expect(Stones, options, &output(Stones, &given), Slide, Some(line), "move 10 slides and move 12");
        }
    }
}

#[test]
fn the_spellings_of_books_and_blogs_are_read() {
    let rows = output(Stones, "n=6");
    let spaced = |row: &str, between: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
    let spellings: [Rewrite; 19] = [
        &|k, row| format!("step{k}:{row}"),
        &|k, row| format!("Step {} - {row}", k + 1),
        &|k, row| format!("第{k}步：{row}"),
        &|k, row| format!("第{k}步{row}"),
        &|k, row| format!("\u{fffd}\u{fffd}{k}\u{fffd}\u{fffd}:{row}"),
        &|k, row| format!("No.{k}\t{row}"),
        &|k, row| format!("step {k}:\n{row}"),
        &|k, row| if k == 0 { format!("初始状态：{row}") } else { format!("{k}. {row}") },
        &|k, row| format!("{row}  (step {k})"),
        &|_, row| format!("    {}", spaced(row, " ")),
        &|_, row| format!("['{}']", spaced(row, "', '")),
        &|_, row| row.replace("--", "–"),
        &|_, row| row.replace("--", "——").replace('*', "＊"),
        &|_, row| row.replace('-', "_").replace('o', "O"),
        &|_, row| row.replace('-', " "),
        &|_, row| row.replace('o', "○").replace('*', "●").replace('-', "□"),
        &|_, row| row.replace('o', "0").replace('*', "1"),
        &|k, row| format!("step {k} {}", row.replace('o', "1").replace('*', "2").replace('-', "0")),
        &|_, row| row.replace('*', "\\*"),
    ];
    for spelling in spellings {
        accept(Stones, "", &rewritten(&rows, spelling));
    }
    let moves = output(Stones, "n=6&format=moves");
    let spellings: [Rewrite; 7] = [
        &|_, line| line.replace("-->", "–>"),
        &|_, line| line.replace("-->", " → ").replace(',', "，"),
        &|_, line| line.replace("-->", " ").replace(',', " "),
        &|k, line| format!("{} ({})", k + 1, line.replace("-->", ")->(")),
        &|k, line| format!("step {k}: move {}", line.replace("-->", " to ")),
        &|k, line| format!("{line}  {}", rows.lines().nth(k + 1).unwrap()),
        &|k, line| format!("{line}\n{}", rows.lines().nth(k + 1).unwrap()),
    ];
    for spelling in spellings {
        accept(Stones, "", &rewritten(&moves, spelling));
    }
}

#[test]
fn a_row_must_agree_with_its_move() {
    expect(Stones, "", "oooo****--\n4,5-->9,10 o--o****oo", NotOneMove, Some(2), "move just printed");
}

#[test]
fn a_given_spelling_is_held_to() {
    let (rows, steps) = (output(Stones, ""), output(Stones, "format=step"));
    expect(Stones, "format=step", &rows, Spelling, Some(1), "should start with \"step 0:\"");
    expect(Stones, "format=rows", &steps, Spelling, Some(1), "which the format does not have");
    expect(Stones, "format=rows", &output(Stones, "format=moves"), Spelling, Some(1), "character 1");
    expect(Stones, "format=rows", &with_line(&rows, 1, " ooooooo*******--"), Spelling, Some(1), "a space");
    expect(Stones, "symbols=O*-", &rows, Spelling, Some(1), "expected \"O\", found \"o\"");
    expect(Stones, "format=step", &steps.replace(':', "："), Spelling, Some(1), "full-width");
    let text = format!("ooooooo*******--\n{}", output(Stones, "format=moves"));
    expect(Stones, "format=moves", &text, ExtraLine, Some(1), "no line such as");
    expect(Stones, "", &steps.replace("step 5", "step 4"), Numbering, Some(6), "expected 5, found 4");
    expect(Stones, "", &output(Stones, "line=step 0:{row}"), Numbering, Some(2), "expected 1, found 0");
}

#[test]
fn a_broken_rule_outranks_a_spelling() {
    let text = with_line(&output(Stones, "n=4"), 5, "o--*o**oo*");
    expect(Stones, "format=step", &text, Repeated, Some(5), "Nothing moved");
}

#[test]
fn the_replay_stops_at_the_fault() {
    let moves = vec![OnLine { line: 3, value: 4 }];
    let fault = Some(StonesFault::Move(Move { from: 6, to: 4, stones: 2 }));
    assert_eq!(replay("4\n\n4,5-->9,10\n6,7-->4,5"), StonesReplay { n: 4, moves, fault });
    assert!(matches!(replay("oooo****--\nooo--").fault, Some(StonesFault::Row(cells)) if cells.len() == 5));
    assert_eq!(replay("oooo****--").fault, Some(StonesFault::Nothing));
    assert_eq!(replay(&(output(Stones, "n=4") + "o*o*--o*o*")).moves.len(), 5);
    let whole = replay(&output(Stones, ""));
    assert_eq!((whole.n, whole.moves.len(), whole.fault), (7, 11, None));
}

#[test]
fn the_longest_list_of_moves_is_read() {
    let text = output(Stones, "n=100000&format=moves");
    for given in ["", "format=moves"] {
        assert!(crate::check::report(Stones, given, &text).message.contains("n = 100000"));
    }
}
