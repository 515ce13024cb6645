//! A run that is being studied, which can be paused anywhere to see its variables.

use crate::history::History;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::program::Loaded;
use crate::step::paused::Paused;
use qipan::knight::Point;
use qipan::problems::Walk;
use qipan::scene::diagram::Piece;

pub struct Inquiry<'a, H: Host> {
    pub loaded: &'a Loaded<'a, H>,
    pub history: &'a History<'a>,
}

/// A variable or a cell that an event has read.
pub struct Read {
    pub at: usize,
    pub name: String,
    pub value: String,
}

impl<H: Host> Inquiry<'_, H> {
    pub async fn at<T>(&self, tick: f64, look: impl FnOnce(&Paused) -> T) -> Option<T> {
        let Inquiry { loaded, history } = self;
        loaded
            .at(&history.request, tick, |pause, memory| {
                look(&Paused::new(loaded.program, memory, pause.depth(), &[]))
            })
            .await
    }

    /// What some events of one tick have read or written, each thing once.
    pub async fn named(&self, events: &[usize]) -> Vec<Read> {
        let Some(last) = events.last() else { return Vec::new() };
        let look = |paused: &Paused| {
            let mut reads: Vec<Read> = Vec::new();
            for &at in events {
                let event = &self.history.events[at];
                let Some((name, spot)) = paused.find(event.address, event.size) else { continue };
                let value = paused
                    .reader(None)
                    .value_of(spot, event.value)
                    .filter(|_| reads.iter().all(|read| read.name != name));
                reads.extend(value.map(|value| Read { at, name, value: value.brief() }));
            }
            reads
        };
        self.at(self.history.events[*last].tick, look).await.unwrap_or_default()
    }
}

/// `x 是 2，n 是 3`.
pub fn values(reads: &[Read]) -> Phrase {
    let each = |Read { name, value, .. }: &Read| phrase!("{name} 是 {value}", "{name} is {value}");
    Phrase::of(|lang| {
        Vec::from_iter(reads.iter().map(|read| each(read).say(lang).to_owned()))
            .join(lang.pick("，", " and "))
    })
}

/// What moves, and its way of moving.
pub fn mover(walk: &Walk) -> (Phrase, Phrase) {
    match walk.piece {
        Piece::Knight => (phrase!("马", "the knight"), phrase!("跳", "jump")),
        Piece::Pawn => (phrase!("卒", "the pawn"), phrase!("走", "step")),
        _ => (phrase!("", "a path"), phrase!("走", "step")),
    }
}

/// That a move is legal, as the start of a sentence.
pub fn can_move(walk: &Walk, from: Point, to: Point) -> Phrase {
    let ((Phrase(who_zh, who), Phrase(moves_zh, moves)), here, there) =
        (mover(walk), walk.name(from), walk.name(to));
    match walk.is_reversed {
        true => {
            phrase!("{here} 可以从 {there} {moves_zh}过来", "The point {here} can be reached from {there}")
        }
        false => {
            phrase!("在 {here}，{who_zh}可以{moves_zh}到 {there}", "At {here}, {who} can {moves} to {there}")
        }
    }
}

/// Why a point may not be used.
pub fn obstacle(walk: &Walk) -> Phrase {
    match walk.piece {
        Piece::Pawn => phrase!("是马的控制点", "is held by the knight"),
        _ => phrase!("有障碍", "is blocked"),
    }
}
