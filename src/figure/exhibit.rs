//! One step of a learner's own program, on the row of stones. Whoever runs the program gives another for each step.

use super::view::{Marks, Position, View};
use super::{Caption, Figure, Problem, Tone};
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::stones::Cell;
use crate::{BigUint, Lang};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What a program's variables make of the puzzle. It need not obey any rule. The page draws only a row from it.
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
        let Problem::Stones(stones, _) = &self.problem else { return self };
        Figure { view: Box::new(Exhibiting { n: stones.solution.n(), exhibit }), replays: true, ..self }
    }
}

#[derive(Clone)]
struct Exhibiting {
    n: usize,
    exhibit: Rc<Exhibit>,
}

impl View for Exhibiting {
    fn subject(&self) -> Subject {
        super::stones::subject(self.n)
    }

    fn steps(&self) -> BigUint {
        (self.exhibit.last_step as u64).into()
    }

    fn position(&self, _: &BigUint) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

fn row_of(picture: &Picture) -> &str {
    if let Picture::Row(row) = picture { row } else { "" }
}

impl Exhibit {
    /// The cells of the row that have changed, from 1.
    fn changed_cells(&self) -> Vec<usize> {
        let Some(before) = self.before.as_ref().map(row_of) else { return Vec::new() };
        let pairs = row_of(&self.picture).bytes().zip(before.bytes().chain(std::iter::repeat(b' ')));
        (1..).zip(pairs).filter(|(_, (now, before))| now != before).map(|(cell, _)| cell).collect()
    }
}

impl Position for Exhibiting {
    fn caption(&self, lang: Lang) -> Caption {
        let Exhibit { sentence: [zh, en], is_fault, picture, .. } = &*self.exhibit;
        let tone = if *is_fault { Tone::Bad } else { Tone::Plain };
        Caption {
            text: row_of(picture).into(),
            sentence: lang.pick(zh, en).clone(),
            tone,
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, _: f64, _: &Marks) -> Scene {
        let cell = |symbol| match symbol {
            b'o' => Ok(Cell::White),
            b'*' => Ok(Cell::Black),
            b'-' => Ok(Cell::Gap),
            other => Err(char::from(other)),
        };
        let mut painter = RowPainter::new(stage);
        painter
            .loose_row(2 * self.n + 2, &row_of(&self.exhibit.picture).bytes().map(cell).collect::<Vec<_>>());
        self.exhibit.changed_cells().into_iter().for_each(|cell| painter.ring(cell, 1, Ink::Accent, false));
        painter.scene
    }

    fn focus(&self, stage: &Stage, _: f64, _: &Marks) -> Option<Xy> {
        // A run opens at its fault, where nothing need have changed, so there the last that is filled stands in.
        let filled = self.exhibit.is_fault.then(|| row_of(&self.exhibit.picture).trim_end().len());
        self.exhibit.changed_cells().pop().or(filled).map(|cell| stage.cell_spot(cell))
    }
}
