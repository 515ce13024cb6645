//! Which line of this output is wrong?

use super::{play, subject, textbook};
use crate::lesson::dice::Dice;
use crate::lesson::practice::question::{Choice, Question, Showing};
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject};
use crate::stones::{Cell, Illegal, Move, Solution, Spelling};
use crate::{Lang, Options, say};

/// What a program does in place of one move.
#[derive(Clone, Copy)]
pub enum Slip {
    Reverses,
    Slides,
    MovesOne,
    Copies,
}

impl Slip {
    pub const ALL: [Slip; 4] = [Slip::Reverses, Slip::Slides, Slip::MovesOne, Slip::Copies];

    /// The row that it prints for a step; none where it cannot happen there.
    fn row(self, solution: Solution, step: usize) -> Option<Vec<Cell>> {
        let (mut row, right) = (solution.row(step - 1), solution.nth(step));
        let (from, to) = (right.from - 1, right.to - 1);
        row.carry(match self {
            Slip::Slides => Move { from: Some(right.to).filter(|gap| *gap > 2)? - 2, ..right },
            Slip::MovesOne => Move { stones: 1, ..right },
            Slip::Reverses | Slip::Copies => right,
        });
        let mut cells = row.cells().to_vec();
        match self {
            Slip::Reverses => cells.swap(to, to + 1),
            Slip::Copies => cells.copy_within(to..to + 2, from),
            Slip::Slides | Slip::MovesOne => {}
        }
        (cells != solution.row(step).cells()).then_some(cells)
    }

    fn rule(self, lang: Lang) -> String {
        match self {
            Slip::Slides => Illegal::Slide.rule(lang),
            Slip::MovesOne => Illegal::Single.rule(lang),
            Slip::Reverses => say!(lang, "两个棋子的左右顺序不能调换。", "The pair must keep its order."),
            Slip::Copies => {
                say!(
                    lang,
                    "棋子移走以后，原来的两格应该变成空位。",
                    "The cells that a pair leaves must become the gap."
                )
            }
        }
    }
}

/// A choice's index is its line's step.
pub struct WrongRow {
    solution: Solution,
    slip: Slip,
    step: usize,
    printed: Vec<Cell>,
}

impl WrongRow {
    pub fn new(n: usize, slip: Slip, dice: &mut Dice) -> WrongRow {
        let solution = textbook(n);
        let possible = (2..solution.steps()).filter_map(|step| Some((step, slip.row(solution, step)?)));
        let (step, printed) = dice.pick(possible);
        WrongRow { solution, slip, step, printed }
    }

    fn cells(&self, step: usize) -> Vec<Cell> {
        if step == self.step { self.printed.clone() } else { self.solution.row(step).cells().into() }
    }
}

impl Question for WrongRow {
    fn subject(&self) -> Subject {
        subject(self.solution, true)
    }

    fn prompt(&self, lang: Lang) -> String {
        let n = self.solution.n();
        say!(
            lang,
            "这是一个程序在 n = {n} 时的输出。最先出错的是哪一行？",
            "A program printed this for n = {n}. Which is the first wrong line?"
        )
    }

    fn description(&self, lang: Lang) -> String {
        say!(lang, "选中的一行，以及它的上一行", "The chosen line, under the one before it")
    }

    fn choices(&self) -> Vec<Choice> {
        let spelling = Spelling::new(&Options::default()).expect("the defaults are valid");
        (0..=self.solution.steps()).map(|step| Choice::Line(spelling.plain(&self.cells(step)))).collect()
    }

    fn answer(&self) -> Vec<usize> {
        vec![self.step]
    }

    fn objection(&self, given: &[usize], lang: Lang) -> String {
        let (step, line) = (given[0], given[0] + 1);
        if step == 0 {
            return say!(lang, "第 1 行没有错，它就是初始状态。", "Line 1 is right: it is the start.");
        }
        if step > self.step {
            return say!(
                lang,
                "第 {line} 行和正确输出一样。错误出在它前面。",
                "Line {line} is as it should be. The fault comes before it."
            );
        }
        let Move { from, to, .. } = self.solution.nth(step);
        let (second, beside) = (from + 1, to + 1);
        say!(
            lang,
            "第 {line} 行没有错：把上一行第 {from}、{second} 格的棋子移到第 {to}、{beside} 格，就得到它。",
            "Line {line} is right: it is the line before, with stones {from},{second} moved to {to},{beside}."
        )
    }

    fn reason(&self, lang: Lang) -> String {
        let (line, rule, right) = (self.step + 1, self.slip.rule(lang), self.solution.row(self.step));
        say!(
            lang,
            "第 {line} 行错了：{rule}棋盘上，上面是正确的一行 {right}，下面是程序的输出。",
            "Line {line} is wrong. {rule} The board has the right line, {right}, over the program's."
        )
    }

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene {
        let (mut painter, solution) = (RowPainter::new(stage), self.solution);
        match showing {
            Showing::Asked([] | [0]) => painter.row(&self.cells(0), None, 1.0),
            Showing::Mistake([] | [0], _) => {
                painter.bracket(solution.call(0));
                painter.row(&self.cells(0), None, 1.0);
            }
            Showing::Asked([step, ..]) => {
                painter.row(&self.cells(step - 1), None, 1.0);
                painter.second_row(&self.cells(*step));
            }
            Showing::Mistake([step, ..], t) => {
                play(&mut painter, solution.row(step - 1), solution.nth(*step), t, Ink::Accent)
            }
            Showing::Answer(t) => {
                play(&mut painter, solution.row(self.step - 1), solution.nth(self.step), t, Ink::Good);
                painter.twin(&self.printed, solution.row(self.step).cells());
            }
        }
        painter.scene
    }
}
