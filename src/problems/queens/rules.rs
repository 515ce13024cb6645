//! Backtracking row by row, and what is wrong with a placing.

use crate::knight::Point;
use crate::lang::plural;
use crate::phrase::{Phrase, phrase};
use crate::problems::shared::definition::{Rules, line};
use crate::problems::shared::grid::Grid;
use crate::problems::shared::input::Input;
use crate::problems::shared::output::{Output, Word};
use crate::scene::diagram::{Diagram, Piece};

const LISTED: usize = 3;
/// Up to this side, even trying every order of the columns is quick.
const SMALL: usize = 8;

pub struct Queens {
    n: usize,
    first: Vec<Vec<i32>>,
    pub count: u32,
}

pub fn read(input: &mut Input) -> Result<Box<dyn Rules>, Phrase> {
    Ok(Box::new(solve(input.number("n", 6..=13)? as usize)))
}

pub fn solve(n: usize) -> Queens {
    let mut queens = Queens { n, first: Vec::new(), count: 0 };
    queens.place(&mut Vec::new(), [0; 3]);
    queens
}

/// What is wrong with the first queen of a line that has a fault.
enum Fault {
    OffBoard,
    /// This earlier one attacks it.
    Attacked(Point),
    /// The placing is sound, and this queen is not where the wanted one has it.
    OutOfOrder,
}

/// The queens of a line, as far as they are on the board.
fn queens_of(placing: &[Word], n: usize) -> Vec<Point> {
    let column = |word: &Word| (1..=n as i32).find(|col| word.text == col.to_string());
    (1..).zip(placing).take(n).map_while(|(row, word)| Some(Point::new(row, column(word)?))).collect()
}

pub fn attacks(one: Point, other: Point) -> bool {
    one.col == other.col || (one.row - other.row).abs() == (one.col - other.col).abs()
}

impl Queens {
    /// Each bit says that a column of the next row is attacked: from straight above, or along either diagonal.
    fn place(&mut self, placing: &mut Vec<i32>, [above, left, right]: [u32; 3]) {
        if placing.len() == self.n {
            self.count += 1;
            self.first.extend((self.first.len() < LISTED).then(|| placing.clone()));
        }
        let mut free = !(above | left | right) & ((1 << self.n) - 1);
        while free != 0 {
            let bit = 1 << free.trailing_zeros();
            placing.push(free.trailing_zeros() as i32 + 1);
            self.place(placing, [above | bit, (left | bit) << 1, (right | bit) >> 1]);
            placing.pop();
            free ^= bit;
        }
    }

    /// The first of the three lines that is not the wanted placing, by its index, with its words.
    fn wrong_line<'a>(&self, output: &'a Output) -> Option<(usize, &'a [Word<'a>])> {
        let is_wanted = |(index, words): &(usize, &[Word])| {
            words.iter().map(|word| word.text.to_string()).eq(self.first[*index].iter().map(i32::to_string))
        };
        output
            .lines()
            .take(LISTED)
            .enumerate()
            .find(|line| !is_wanted(line))
            .filter(|_| output.wrong.is_some())
    }

    /// The row of the first fault of a line of n numbers, from 0.
    fn fault(&self, index: usize, placing: &[Word]) -> (usize, Fault) {
        let queens = queens_of(placing, self.n);
        let attacked = queens.iter().enumerate().find_map(|(row, queen)| {
            Some((row, Fault::Attacked(*queens[..row].iter().find(|other| attacks(**other, *queen))?)))
        });
        let same =
            queens.iter().zip(&self.first[index]).take_while(|(queen, col)| queen.col == **col).count();
        attacked.unwrap_or(if queens.len() < self.n {
            (queens.len(), Fault::OffBoard)
        } else {
            (same, Fault::OutOfOrder)
        })
    }

    fn explain_placing(&self, index: usize, placing: &[Word]) -> Phrase {
        let (number, n, (at, fault)) = (index + 1, self.n, self.fault(index, placing));
        let (row, col) = (at + 1, placing[at].shown());
        match fault {
            Fault::OffBoard => phrase!(
                "第 {number} 个解把第 {row} 行的皇后放在第 {col} 列，可是列号只能是 1 到 {n}。",
                "Solution {number} puts the queen of row {row} in column {col}, but the columns are 1 to {n}."
            ),
            Fault::Attacked(other) => {
                let is_column = other.col.to_string() == col;
                let (zh, en) = if is_column { ("列", "column") } else { ("条斜线", "diagonal") };
                phrase!(
                    "第 {number} 个解里，{other:#} 和 ({row},{col}) 的两个皇后在同一{zh}上。",
                    "In solution {number}, the queens at {other:#} and ({row},{col}) share a {en}."
                )
            }
            Fault::OutOfOrder => {
                let wanted = self.first[index][at];
                phrase!(
                    "第 {number} 个解符合规则，但按字典序它不该排在第 {number} 个：第 {row} 行的皇后应在第 {wanted} 列。",
                    "Solution {number} obeys the rules, but is not number {number} in dictionary order, whose queen of row {row} is in column {wanted}."
                )
            }
        }
    }
}

impl Rules for Queens {
    fn reference(&self) -> String {
        self.first.iter().map(line).chain([line([self.count])]).collect()
    }

    fn explain(&self, output: &Output, _: usize) -> Option<Phrase> {
        let (n, count) = (self.n, self.count);
        Some(match (self.wrong_line(output), &Vec::from_iter(output.lines())[..]) {
            (_, [[only]]) if only.text == "0" => phrase!(
                "程序一个解也没有找到，其实一共有 {count} 个。",
                "The program finds no solution, but there are {count}."
            ),
            (Some((index, placing)), _) if placing.len() == n => self.explain_placing(index, placing),
            (Some((index, words)), _) => {
                let (number, found, s) = (index + 1, words.len(), plural(&words.len()));
                phrase!(
                    "这里应该是第 {number} 个解，有 {n} 个数，这一行却有 {found} 个数。",
                    "This line should be solution {number}, of {n} numbers, but it has {found} number{s}."
                )
            }
            (None, [_, _, _, [found]]) => {
                let found = found.shown();
                phrase!(
                    "前三个解都对，但解的总数应为 {count}，程序输出的却是 {found}。",
                    "The three solutions are right, but their number in all should be {count}, and the program prints {found}."
                )
            }
            (None, [_, _, _, fourth, ..]) if fourth.len() == n => phrase!(
                "只要输出前三个解，第四行就该是解的总数 {count}。",
                "Only three solutions are to be printed. The fourth line should be their number in all, {count}."
            ),
            (None, [_, _, _]) => phrase!(
                "前三个解都对，但少了第四行：解的总数 {count}。",
                "The three solutions are right, but the fourth line is missing: their number in all, {count}."
            ),
            _ => return None,
        })
    }

    fn draw(&self, output: &Output) -> Diagram {
        let mut diagram =
            Diagram { is_chequered: true, ..Grid::new(1, self.n as i32, self.n as i32, &[]).diagram() };
        let wrong =
            self.wrong_line(output).filter(|(_, words)| words.len() == self.n && output.stray().is_none());
        let Some((index, placing)) = wrong else {
            diagram.pieces =
                (1..).zip(&self.first[0]).map(|(row, col)| (Point::new(row, *col), Piece::Queen)).collect();
            diagram.caption = phrase!("这是正确的第 1 个解。", "This is the right first solution.");
            return diagram;
        };
        let (queens, number) = (queens_of(placing, self.n), index + 1);
        diagram.pieces = queens.iter().map(|queen| (*queen, Piece::Queen)).collect();
        diagram.caption =
            phrase!("这是程序输出的第 {number} 个解。", "This is the program's solution {number}.");
        let (row, fault) = self.fault(index, placing);
        diagram.ring = queens.get(row).copied();
        let remark = match fault {
            Fault::Attacked(other) => {
                diagram.clash = Some([other, queens[row]]);
                phrase!("圈出的皇后会被吃掉。", "The ringed queen is under attack.")
            }
            Fault::OutOfOrder => {
                diagram.target = Some(Point::new(row as i32 + 1, self.first[index][row]));
                phrase!("圈出的皇后应该在绿色的格子里。", "The ringed queen belongs on the green cell.")
            }
            Fault::OffBoard => {
                let row = row + 1;
                phrase!(
                    "第 {row} 行的皇后在棋盘外，只画到它之前。",
                    "It is drawn up to row {row}, whose queen is off the board."
                )
            }
        };
        Diagram { caption: diagram.caption.then(&remark), ..diagram }
    }

    fn depth(&self) -> Option<usize> {
        Some(self.n)
    }

    fn is_small(&self) -> bool {
        self.n <= SMALL
    }
}
