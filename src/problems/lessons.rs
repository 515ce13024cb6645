//! The problems that have a lesson, in the textbook's order. Only the lessons' own wasm module refers to this.

pub use super::shared::lesson::{Lesson, Moment, Sentence, Switch, Teller, Tone};
use super::{jumps, maze, pawn, queens, tour};

pub static ALL: [Lesson; 5] = [
    pawn::lesson::LESSON,
    maze::lesson::LESSON,
    tour::lesson::LESSON,
    queens::lesson::LESSON,
    jumps::lesson::LESSON,
];
