//! The stones' worksheet.

use super::{Rows, SheetField, SheetTask, TaskBody, Worksheet, field, head, listing, row};
use crate::lesson::dice::Dice;
use crate::stones::{MIN_N, Method, Row, Solution};
use crate::{Lang, Options, Puzzle, say};

const BLANKS: [&str; 8] = [
    "a[gap] = |a[k]|;",
    "a[gap + 1] = |a[k + 1]|;",
    "gap = |k|;",
    "if (|n == 4|)",
    "move(|n|);",
    "move(|2 * n - 1|);",
    "solve(|n - 1|);",
    "gap = |2 * n + 1|;",
];

pub fn worksheet(dice: &mut Dice, lang: Lang) -> Worksheet {
    let options = Options::from([("lang", lang.code())]);
    Worksheet {
        statement: say!(
            lang,
            "n 个白子和 n 个黑子排成一行，右端有两个空位。每次把相邻的两个棋子一起移到空位，左右顺序不变，而且必须跳过至少一个棋子。最后要排成黑白相间的一行。",
            "n white stones and n black stones stand in a row, with a gap of two at the right. A move takes two neighbours into the gap, in their order, over at least one stone. In the end the colours must alternate."
        ),
        tasks: vec![
            endings(dice, lang),
            ladder(dice, lang),
            sizes(dice, lang),
            listing::task(Puzzle::Stones, &options, &BLANKS, dice),
        ],
    }
}

fn textbook(n: usize) -> Solution {
    Solution::new(Method::Textbook, n)
}

fn numbers(len: usize, lang: Lang) -> Vec<SheetField> {
    row(lang.pick("步", "move"), (1..=len).map(head))
}

fn rung(step: usize, cells: &Row, is_given: bool) -> Vec<SheetField> {
    row(step, cells.to_string().chars().map(|cell| field(cell, is_given)))
}

/// The rows that one move leads to.
fn neighbours(row: &Row) -> impl Iterator<Item = Row> {
    (1..row.cells().len()).filter_map(|from| {
        let mut next = row.clone();
        next.play(from).ok().map(|_| next)
    })
}

fn endings(dice: &mut Dice, lang: Lang) -> SheetTask {
    let goal = textbook(MIN_N).row(textbook(MIN_N).steps());
    // A move can be taken back, so these are found from the goal.
    let nears = dice.draw(neighbours(&goal), 2);
    let mut used = vec![goal.clone()];
    let ladder = |near: Row| -> Rows {
        let far = dice.pick(neighbours(&near).filter(|far| !used.contains(far)));
        used.extend(Some(far.clone()).filter(|_| !dice.is_first_edition));
        vec![
            numbers(goal.cells().len(), lang),
            rung(0, &far, true),
            rung(1, &near, false),
            rung(2, &goal, true),
        ]
    };
    SheetTask {
        instruction: say!(
            lang,
            "只许移两步，从第一行变成最后一行。画出中间的一行。",
            "Two moves turn the first row into the last. Draw the row between them."
        ),
        body: TaskBody::Ladders(nears.into_iter().map(ladder).collect()),
    }
}

fn ladder(dice: &mut Dice, lang: Lang) -> SheetTask {
    let solution = textbook(dice.roll(6..=7));
    let (n, steps) = (solution.n(), solution.steps());
    let given = [0, dice.roll(2..=steps - 6), dice.roll(steps - 4..=steps - 2), steps];
    let line = |step| {
        let mut line = rung(step, &solution.row(step), given.contains(&step));
        line.push(if step == 0 { head("") } else { field(solution.nth(step).from, false) });
        line
    };
    let mut heads = numbers(2 * n + 2, lang);
    heads.push(head("k"));
    SheetTask {
        instruction: say!(
            lang,
            "按课本的递归方法，补全 n = {n} 的移动过程。k 是这一步移走的两个棋子里，左边那个原来的位置。",
            "Complete the moves of the textbook's recursion for n = {n}. k is the cell that the move's left stone comes from."
        ),
        body: TaskBody::Ladders(vec![std::iter::once(heads).chain((0..=steps).map(line)).collect()]),
    }
}

fn sizes(dice: &mut Dice, lang: Lang) -> SheetTask {
    let solutions = [4, 5, 6, 7, dice.roll(8..=12), dice.roll(13..=30), dice.roll(31..=100)].map(textbook);
    let mut line = |name: &str, value: fn(Solution) -> usize| {
        let given = [0, dice.roll(1..=3)];
        row(
            name,
            solutions.iter().enumerate().map(|(at, solution)| field(value(*solution), given.contains(&at))),
        )
    };
    let rows = vec![
        row("n", solutions.map(|solution| head(solution.n()))),
        line(lang.pick("移动的步数", "moves"), Solution::steps),
        line(lang.pick("调用 solve 的次数", "calls of solve"), |solution| {
            solution.place(solution.steps()).depth + 1
        }),
    ];
    SheetTask {
        instruction: say!(lang, "仍用这个方法，填表。", "Fill in the table, for the same method."),
        body: TaskBody::Table(rows),
    }
}
