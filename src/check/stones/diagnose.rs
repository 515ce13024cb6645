//! Finds the move that a row or a line of cells stands for, or the mistake behind it.

use super::read::Written;
use crate::check::report::{Reason, Report};
use crate::lang::plural;
use crate::stones::{Cell, Illegal, MIN_N, Move, Row};
use crate::{Lang, say};

/// Two moves change no more cells than this.
const MAX_CHANGES: usize = 6;

/// The fewest cells, after a label, that fill a line of a console 80 wide.
const WRAPPED: usize = 70;

fn count(cells: &[Cell], cell: Cell) -> usize {
    cells.iter().filter(|other| **other == cell).count()
}

/// The n that a first row was most likely meant to have.
pub fn likely_n(cells: &[Cell]) -> usize {
    // Rows that are run together begin with the start.
    let opening = cells.iter().take_while(|cell| **cell == Cell::White).count();
    if opening >= MIN_N && cells.starts_with(Row::start(opening).cells()) {
        return opening;
    }
    match (count(cells, Cell::White), count(cells, Cell::Black)) {
        (whites, blacks) if whites == blacks || cells.len() % 2 == 1 => whites.max(blacks),
        _ => cells.len() / 2 - 1,
    }
}

/// The left cell of the first gap.
pub fn gap_of(cells: &[Cell]) -> Option<usize> {
    cells.iter().position(|cell| *cell == Cell::Gap).map(|index| index + 1)
}

/// The row after a move, legal or not, that lies within it.
pub fn after(row: &Row, next: Move) -> Row {
    let mut row = row.clone();
    row.carry(next);
    row
}

fn leads_to(row: &Row, from: usize, cells: &[Cell]) -> bool {
    row.judge(from).is_ok_and(|legal| after(row, legal).cells() == cells)
}

/// Judges a first row. Only one that `is_pasted` can have been wrapped by a console.
pub fn start(lang: Lang, start: &Row, cells: &[Cell], is_pasted: bool) -> Result<(), Report> {
    if cells == start.cells() {
        return Ok(());
    }
    let (n, whites, blacks) = (start.n(), count(cells, Cell::White), count(cells, Cell::Black));
    let gaps = cells.len() - whites - blacks;
    let expected = say!(
        lang,
        "第一行应是初始状态：{n} 个白子、{n} 个黑子，最后是 2 个空位。",
        "The first row should be the start: {n} white stones, {n} black stones, then 2 empty cells."
    );
    let found = if gap_of(cells).is_some_and(|from| leads_to(start, from, cells)) {
        say!(
            lang,
            "这一行却已经移动了一步。请在第一次移动之前先输出一次。",
            "This one is a move further on: print the row once before the first move."
        )
    } else if gaps > 2 && cells.len() >= 2 * start.cells().len() && cells.starts_with(start.cells()) {
        say!(
            lang,
            "这一行却有 {gaps} 个空位，像是几行连在了一起。是不是忘了换行？",
            "This one has {gaps} empty cells, as if several rows were run together. Is a newline missing?"
        )
    } else if is_pasted && gaps == 0 && cells.len() >= WRAPPED {
        say!(
            lang,
            "这一行却没有空位就结束了。如果是运行窗口把长的行折断了，请把输出存成文件再检查。",
            "This one ends before any gap. If the console's window has wrapped long rows, save the output to a file and give that."
        )
    } else if (whites, blacks, gaps) == (n, n, 2) {
        say!(
            lang,
            "这一行的棋子个数对，位置却不对。请检查初始化：白子在左，黑子在右。",
            "This one has the right stones in other places. Check how the row is set up: white on the left, black on the right."
        )
    } else {
        say!(
            lang,
            "这一行却有 {whites} 个白子、{blacks} 个黑子和 {gaps} 个空位。请检查 n 的值，以及初始化和输出时循环的范围。",
            "This one has {whites} white, {blacks} black and {gaps} empty. Check n, and the bounds of the loops that fill and print the row."
        )
    };
    let reason = if cells.len() == start.cells().len() { Reason::WrongStart } else { Reason::WrongLength };
    Err(Report::new(reason, lang.then(&expected, &found)))
}

/// The legal move from `row` to `cells`. `planned` is the reference's next move, while it has been followed.
pub fn next_row(lang: Lang, row: &Row, cells: &[Cell], planned: Option<Move>) -> Result<Move, Report> {
    let (len, gap) = (row.cells().len(), row.gap());
    if cells.len() != len {
        return Err(wrong_length(lang, len, cells.len()));
    }
    let from = gap_of(cells).unwrap_or(0);
    if leads_to(row, from, cells) {
        return Ok(Move { from, to: gap, stones: 2 });
    }
    same_stones(lang, row.n(), cells)?;
    let changed = (1..=len).filter(|cell| cells[cell - 1] != row.cells()[cell - 1]);
    let changed: Vec<usize> = changed.take(MAX_CHANGES + 1).collect();
    let through = |first: usize| {
        let between = row.judge(first).ok().map(|legal| after(row, legal));
        between.filter(|between| leads_to(between, from, cells)).map(|_| left_out(lang, first, from))
    };
    if changed.is_empty() {
        return Err(repeated(lang));
    }
    if let Some(left_out) = planned.and_then(|planned| through(planned.from)) {
        return Err(left_out);
    }
    if let [a, b] = changed[..]
        && (cells[a - 1] == Cell::Gap || cells[b - 1] == Cell::Gap)
    {
        let (from, to) = if cells[a - 1] == Cell::Gap { (a, b) } else { (b, a) };
        return Err(illegal(lang, row, Move { from, to, stones: 1 }, Illegal::Single));
    }
    if cells.get(from) != Some(&Cell::Gap) {
        let other = cells.iter().rposition(|cell| *cell == Cell::Gap).unwrap_or(0) + 1;
        return Err(not_adjacent(lang, [from, other]));
    }
    if from.abs_diff(gap) >= 2 {
        let carried = Move { from, to: gap, stones: 2 };
        let mut moved = after(row, carried).cells().to_vec();
        if moved == cells {
            return Err(illegal(lang, row, carried, Illegal::Slide));
        }
        moved.swap(gap - 1, gap);
        if moved == cells {
            return Err(reversed(lang, from));
        }
    }
    let left_out = changed.iter().find_map(|cell| through(*cell).or_else(|| through(cell - 1)));
    Err(left_out.unwrap_or_else(|| {
        let (right, cell) = (gap + 1, changed.iter().find(|cell| !(gap..=gap + 1).contains(cell)).unwrap_or(&gap));
        let message = say!(
            lang,
            "从上一行移动一步，得不到这一行：应当只把两个相邻的棋子移到第 {gap}、{right} 格的空位，其余不动。请从第 {cell} 格看起：可能漏了几行，或者改动了别的棋子。",
            "No single move leads to this row: two adjacent stones should go to the gap at {gap},{right}, and nothing else should change. Look from cell {cell} on: rows may be left out, or other stones overwritten."
        );
        Report::new(Reason::NotOneMove, message)
    }))
}

/// Judges a move written as cells. `last` is the move before it.
pub fn next_move(lang: Lang, row: &Row, written: Written, last: Option<Move>) -> Result<Move, Report> {
    let (next, gap) = (written.to_move(), row.gap());
    let Written::Pair { from, to } = written else { return Err(illegal(lang, row, next, Illegal::Single)) };
    if next.from == 0 {
        let len = row.cells().len();
        let message = say!(
            lang,
            "格子的编号是 1 到 {len}，这一步却用到了小于 1 的编号。请检查下标的计算。",
            "The cells run from 1 to {len}, but this move takes one below 1. Check how the index is worked out."
        );
        return Err(Report::new(Reason::OffRow, message));
    }
    if let Some(apart) = [from, to].into_iter().find(|[a, b]| a.abs_diff(*b) != 1) {
        return Err(not_adjacent(lang, apart));
    }
    if last == Some(next) {
        return Err(repeated(lang));
    }
    if next.to != gap {
        return Err(misses_gap(lang, row, next));
    }
    let legal = row.judge(next.from).map_err(|rule| illegal(lang, row, next, rule))?;
    if (from[0] < from[1]) == (to[0] < to[1]) { Ok(legal) } else { Err(reversed(lang, next.from)) }
}

fn wrong_length(lang: Lang, expected: usize, found: usize) -> Report {
    let cause = match found >= 2 * expected {
        true => lang.pick("是不是忘了换行？", "Is a newline missing?"),
        false => lang.pick(
            "请检查输出时循环的范围：连同空位一共是 2n+2 格。",
            "Check the bounds of the loop that prints it: with the gap there are 2n+2 cells.",
        ),
    };
    let message = say!(
        lang,
        "每行应有 {expected} 格，这一行却有 {found} 格。{cause}",
        "A row should have {expected} cells, but this one has {found}. {cause}"
    );
    Report::new(Reason::WrongLength, message)
}

fn same_stones(lang: Lang, n: usize, cells: &[Cell]) -> Result<(), Report> {
    let (whites, blacks) = (count(cells, Cell::White), count(cells, Cell::Black));
    let cause = match whites + blacks {
        _ if (whites, blacks) == (n, n) => return Ok(()),
        stones if stones > 2 * n => lang.pick(
            "棋子变多了：移走之后，要把原来的两格改成空位。",
            "Stones have appeared: after a move, the two cells they left must become empty.",
        ),
        stones if stones < 2 * n => lang.pick(
            "有棋子不见了：可能是先清空再复制，或者把棋子放到了别的棋子上。",
            "Stones have vanished: perhaps they were cleared before being copied, or put on top of others.",
        ),
        _ => lang.pick(
            "有棋子变了颜色：移动时要照原样复制那两个棋子。",
            "A stone has changed colour: a move must copy the two stones as they are.",
        ),
    };
    let message = say!(
        lang,
        "白子、黑子应各有 {n} 个，这一行却有 {whites} 个白子、{blacks} 个黑子。{cause}",
        "There should be {n} stones of each colour, but this row has {whites} white and {blacks} black. {cause}"
    );
    Err(Report::new(Reason::StonesChanged, message))
}

fn repeated(lang: Lang) -> Report {
    let message = lang.pick(
        "这一行和上一行相同，没有棋子移动。可能是同一行输出了两次，也可能是这一步“移动”的正是空位。",
        "Nothing moved: this line repeats the one before. Either it was printed twice, or the move took the gap itself.",
    );
    Report::new(Reason::Repeated, message.into())
}

fn left_out(lang: Lang, first: usize, second: usize) -> Report {
    let (first_right, second_right) = (first + 1, second + 1);
    let message = say!(
        lang,
        "少了一行：从上一行到这一行要移动两步，先移第 {first}、{first_right} 格，再移第 {second}、{second_right} 格。每移动一步都要输出一次。",
        "A row is missing: this one is two moves from the last, first cells {first},{first_right} and then {second},{second_right}. Print the row after every move."
    );
    Report::new(Reason::RowLeftOut, message)
}

fn reversed(lang: Lang, from: usize) -> Report {
    let right = from + 1;
    let message = say!(
        lang,
        "第 {from}、{right} 格的两个棋子移动后左右颠倒了。移动时不能调换顺序：左边的棋子要放进左边的空位。",
        "The stones from cells {from},{right} have changed places. A pair keeps its order: the left stone goes to the left cell of the gap."
    );
    Report::new(Reason::PairReversed, message)
}

fn not_adjacent(lang: Lang, [a, b]: [usize; 2]) -> Report {
    let message = say!(
        lang,
        "每次移动的应是相邻的两格，而第 {a} 格和第 {b} 格不相邻。请检查下标是不是 k 和 k+1。",
        "A move takes two adjacent cells, but cells {a} and {b} are not neighbours. Check that the indices are k and k+1."
    );
    Report::new(Reason::NotAdjacent, message)
}

fn misses_gap(lang: Lang, row: &Row, Move { from, to, .. }: Move) -> Report {
    let (gap, gap_right, to_right) = (row.gap(), row.gap() + 1, to + 1);
    let cause = if from == gap {
        lang.pick("箭头两边是不是写反了？", "Are the two sides of the arrow swapped?")
    } else if to + 1 == gap && gap + 1 == row.cells().len() && row.ending().is_none() && from == row.n() - 1 {
        lang.pick("注意格子是从 1 开始编号的。", "Remember that cells are numbered from 1.")
    } else {
        lang.pick("空位就是上一步棋子离开的位置。", "The gap is where the last pair came from.")
    };
    let (reason, place) = match to == 0 || to >= row.cells().len() {
        true => (Reason::OffRow, lang.pick("超出了这一行", "outside the row")),
        false => (Reason::OntoStones, lang.pick("那里已经有棋子了", "on other stones")),
    };
    let message = say!(
        lang,
        "空位在第 {gap}、{gap_right} 格，这一步却把棋子移到第 {to}、{to_right} 格，{place}。{cause}",
        "The gap is at {gap},{gap_right}, but the pair lands at {to},{to_right}, {place}. {cause}"
    );
    Report::new(reason, message)
}

fn illegal(lang: Lang, row: &Row, Move { from, to, .. }: Move, rule: Illegal) -> Report {
    let (right, to_right, len) = (from + 1, to + 1, row.cells().len());
    let (reason, found) = match rule {
        Illegal::OffRow => (
            Reason::OffRow,
            say!(
                lang,
                "格子的编号是 1 到 {len}，这一步却要移动第 {from}、{right} 格。",
                "The cells run from 1 to {len}, but this move takes {from},{right}."
            ),
        ),
        Illegal::FromGap => (
            Reason::FromGap,
            say!(
                lang,
                "这一步要移动第 {from}、{right} 格，而第 {to}、{to_right} 格是空位。",
                "This move takes cells {from},{right}, but {to},{to_right} are the gap."
            ),
        ),
        Illegal::Slide => (
            Reason::Slide,
            say!(
                lang,
                "这一步把第 {from}、{right} 格的棋子平移到了紧挨着的第 {to}、{to_right} 格。",
                "The stones at {from},{right} slide into the gap right beside them, at {to},{to_right}."
            ),
        ),
        Illegal::Single => (
            Reason::SingleStone,
            say!(
                lang,
                "这一步只把第 {from} 格的棋子移到了第 {to} 格。",
                "Only the stone at {from} moves, to cell {to}."
            ),
        ),
    };
    Report::new(reason, lang.then(&found, &rule.rule(lang)))
}

/// The fault of the reference's first moves, which end in `shown`, short of the goal.
pub fn unfinished(lang: Lang, moves: usize, shown: &str) -> Report {
    let s = plural(&moves);
    let message = say!(
        lang,
        "还没有完成：移动 {moves} 步后停在“{shown}”，而最后应当排成黑白相间的一行，空位在一端。到这里为止每一步都对，后面的步骤没有输出。",
        "The answer stops early: after {moves} move{s} the row is \"{shown}\", but the stones should alternate, with the gap at one end. Every move so far is right, and the rest is missing."
    );
    Report::new(Reason::Unfinished, message)
}
