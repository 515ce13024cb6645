//! One step of a learner's own program, on the board. Whoever runs the program gives another for each step.

use super::knight::tiny;
use super::view::{Marks, Position, View};
use super::{Caption, Figure, Problem, Tone, knight};
use crate::knight::{Board, Point};
use crate::scene::board::BoardPainter;
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::stones::Cell;
use crate::{BigUint, Lang};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What a program's variables make of the puzzle. It need not obey any rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    /// The row in `o*-`, with a space for a cell that holds nothing, and `?` for one that holds anything else.
    Row(String),
    /// Each point's row and column.
    Path(Vec<(i32, i32)>),
    /// The same, each with its number.
    Table(Vec<(i32, i32, String)>),
}

/// A step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exhibit {
    /// The problem and its input.
    pub options: Vec<(String, String)>,
    /// The run's last step.
    pub last_step: f64,
    /// In Chinese and in English.
    pub sentence: [String; 2],
    /// Whether the fault shows at this step.
    pub is_fault: bool,
    /// What is drawn.
    pub picture: Picture,
    /// The picture that changes are marked from.
    pub before: Option<Picture>,
}

impl Figure {
    /// This figure, showing a step of a learner's program in place of its view.
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        expect(dead_code, reason = "only the page runs a program")
    )]
    pub(crate) fn exhibiting(self, exhibit: Rc<Exhibit>) -> Figure {
        Figure {
            view: Box::new(Exhibiting { problem: self.problem.clone(), exhibit }),
            replays: true,
            ..self
        }
    }
}

#[derive(Clone)]
struct Exhibiting {
    problem: Problem,
    exhibit: Rc<Exhibit>,
}

impl View for Exhibiting {
    fn subject(&self) -> Subject {
        match &self.problem {
            Problem::Stones(stones, _) => super::stones::subject(stones.solution.n()),
            Problem::Knight(puzzle) => knight::subject(puzzle.board(), true),
        }
    }

    fn steps(&self) -> BigUint {
        (self.exhibit.last_step as u64).into()
    }

    fn position(&self, _: &BigUint) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

impl Exhibit {
    /// The cells of the row that have changed, from 1.
    fn changed_cells(&self) -> Vec<usize> {
        let (Picture::Row(now), Some(Picture::Row(before))) = (&self.picture, &self.before) else {
            return Vec::new();
        };
        let pairs = now.bytes().zip(before.bytes().chain(std::iter::repeat(b' ')));
        (1..).zip(pairs).filter(|(_, (now, before))| now != before).map(|(cell, _)| cell).collect()
    }

    fn changed_points(&self) -> Vec<Point> {
        let (Picture::Table(now), Some(Picture::Table(before))) = (&self.picture, &self.before) else {
            return Vec::new();
        };
        now.iter()
            .zip(before)
            .filter(|(now, before)| now != before)
            .map(|((row, col, _), _)| Point::new(*row, *col))
            .collect()
    }

    /// The path as far as it is on the board, and the point at which it leaves.
    fn path(&self, board: &Board) -> (Vec<Point>, Option<Point>) {
        let Picture::Path(points) = &self.picture else { return (Vec::new(), None) };
        let points = || points.iter().map(|(row, col)| Point::new(*row, *col));
        (
            points().take_while(|point| board.contains(*point)).collect(),
            points().find(|point| !board.contains(*point)),
        )
    }

    fn draw_row(&self, stage: &Stage, n: usize) -> Scene {
        let Picture::Row(row) = &self.picture else { return Scene::wood(stage.size) };
        let cell = |symbol| match symbol {
            b'o' => Ok(Cell::White),
            b'*' => Ok(Cell::Black),
            b'-' => Ok(Cell::Gap),
            other => Err(char::from(other)),
        };
        let mut painter = RowPainter::new(stage);
        painter.loose_row(2 * n + 2, &row.bytes().map(cell).collect::<Vec<_>>());
        self.changed_cells().into_iter().for_each(|cell| painter.ring(cell, 1, Ink::Accent, false));
        painter.scene
    }

    fn draw_board(&self, stage: &Stage, board: &Board) -> Scene {
        if let Picture::Table(numbers) = &self.picture {
            let label = |number: &str| {
                let (sign, digits) = number.split_at(usize::from(number.starts_with('-')));
                [sign, &tiny(digits, digits.len())].concat()
            };
            let numbers = numbers.iter().map(|(row, col, number)| (Point::new(*row, *col), label(number)));
            let mut painter = BoardPainter::numbers(stage, board, numbers);
            self.changed_points().into_iter().for_each(|point| painter.sum(std::iter::empty(), point));
            return painter.finish();
        }
        let (mut painter, (path, beyond)) = (BoardPainter::new(stage, board), self.path(board));
        painter.route(&path, 1.0, if path.last() == Some(&board.to()) { Ink::Good } else { Ink::Accent });
        beyond.into_iter().for_each(|point| painter.stray(path.last().copied(), point));
        painter.knight(&path, 1.0);
        painter.finish()
    }
}

impl Position for Exhibiting {
    fn caption(&self, lang: Lang) -> Caption {
        let Exhibit { sentence: [zh, en], is_fault, picture, .. } = &*self.exhibit;
        let text = match picture {
            Picture::Row(row) => row.clone(),
            Picture::Path(path) => {
                crate::knight::arrows(&Vec::from_iter(path.iter().map(|(row, col)| Point::new(*row, *col))))
            }
            Picture::Table(numbers) => {
                Vec::from_iter(numbers.iter().map(|(.., number)| number.as_str())).join(" ")
            }
        };
        let tone = if *is_fault { Tone::Bad } else { Tone::Plain };
        Caption { text, sentence: lang.pick(zh, en).clone(), tone, ..Caption::default() }
    }

    fn draw(&self, stage: &Stage, _: f64, _: &Marks) -> Scene {
        match &self.problem {
            Problem::Stones(stones, _) => self.exhibit.draw_row(stage, stones.solution.n()),
            Problem::Knight(puzzle) => self.exhibit.draw_board(stage, puzzle.board()),
        }
    }

    fn focus(&self, stage: &Stage, _: f64, _: &Marks) -> Option<Xy> {
        let exhibit = &self.exhibit;
        // A run opens at its fault, where nothing need have changed, so there the last that is filled stands in.
        match (&exhibit.picture, &self.problem) {
            (Picture::Row(row), _) => {
                let filled = exhibit.is_fault.then(|| row.trim_end().len());
                exhibit.changed_cells().pop().or(filled).map(|cell| stage.cell_spot(cell))
            }
            (Picture::Table(numbers), _) => {
                let filled = numbers.iter().filter(|(.., number)| exhibit.is_fault && number != "0");
                let last = filled.map(|(row, col, _)| Point::new(*row, *col)).max_by_key(|point| point.col);
                exhibit.changed_points().pop().or(last).map(|point| stage.point_spot(point))
            }
            (Picture::Path(_), Problem::Knight(puzzle)) => {
                knight::focus(stage, &exhibit.path(puzzle.board()).0, 1.0)
            }
            (Picture::Path(_), Problem::Stones(..)) => None,
        }
    }
}
