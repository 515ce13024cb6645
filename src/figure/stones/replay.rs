//! A learner's own moves, and then the fault beside what was possible.

use super::{BEATS, describe, focus, moves, replay};
use crate::check::{StonesFault, StonesReplay};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Caption, Tone};
use crate::number::saturate;
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::stones::{Move, Row};
use crate::{BigUint, Lang, say};

pub struct Replay(pub StonesReplay);

impl View for Replay {
    fn subject(&self) -> Subject {
        let len = 2 * self.0.n + 2;
        match &self.0.fault {
            Some(StonesFault::Row(found)) => Subject::Row { len: len.max(found.len()), doubled: true },
            _ => Subject::Row { len, doubled: false },
        }
    }

    fn steps(&self) -> BigUint {
        (self.0.moves.len() + usize::from(self.0.fault.is_some())).into()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        let (StonesReplay { n, moves: made, fault }, step) = (&self.0, saturate(step));
        let (row, last) = replay(*n, &mut moves(*n, made.iter().take(step).map(|made| made.value)));
        let is_all = made.is_empty() && fault.is_none();
        let fault = fault.clone().filter(|_| step > made.len());
        let line = step.checked_sub(1).and_then(|index| made.get(index)).map(|made| made.line);
        Box::new(Replayed { row, last: last.filter(|_| fault.is_none()), line, fault, is_all })
    }
}

struct Replayed {
    row: Row,
    last: Option<Move>,
    line: Option<usize>,
    fault: Option<StonesFault>,
    /// Whether the replay has no other step.
    is_all: bool,
}

impl Position for Replayed {
    fn caption(&self, lang: Lang) -> Caption {
        let dots =
            lang.pick("圆点标出了这时可以移动的每一对棋子。", "A dot marks each pair that could move.");
        let sentence = match (&self.fault, self.last.zip(self.line)) {
            (Some(StonesFault::Row(_)), _) => say!(
                lang,
                "上面是出错之前的状态，下面是你的程序输出的那一行，变化了的格子圈了出来。{dots}",
                "Above is the row before the fault; below is what your program printed, with the changes ringed. {dots}"
            ),
            (Some(StonesFault::Move(_)), _) => {
                say!(
                    lang,
                    "打叉的箭头是你的程序走的那一步。{dots}",
                    "The crossed arrow is your program's move. {dots}"
                )
            }
            (Some(StonesFault::Nothing), _) => {
                say!(
                    lang,
                    "你的输出里符合规则的部分到这里为止。{dots}",
                    "Your output obeys the rules as far as this row. {dots}"
                )
            }
            (None, Some((last, line))) => {
                let action = describe(last, lang);
                say!(
                    lang,
                    "你的第 {line} 行：{action}，符合规则。",
                    "Your line {line}. {action}, which obeys the rules."
                )
            }
            (None, None) if self.is_all => {
                say!(lang, "这是初始状态；还没有输出任何一步。", "The start. No move has been printed.")
            }
            (None, None) => say!(
                lang,
                "这是初始状态。往后翻，看你的程序是怎样移的。",
                "The start. Step forward to see your program's moves."
            ),
        };
        Caption {
            text: self.row.to_string(),
            sentence,
            tone: if self.fault.is_some() { Tone::Bad } else { Tone::Plain },
            beats: if self.fault.is_some() { 0 } else { BEATS },
            source_line: self.line,
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, t: f64, _: &Marks) -> Scene {
        let (mut painter, cells) = (RowPainter::new(stage), self.row.cells());
        painter.row(cells, self.last, t);
        if let Some(last) = self.last {
            painter.flight(cells, last, t, Ink::Accent);
        }
        if self.fault.is_some() {
            painter.dots(&|from| self.row.judge(from).is_ok());
        }
        match &self.fault {
            Some(StonesFault::Row(found)) => painter.twin(found, cells),
            Some(StonesFault::Move(tried)) => {
                let [from, to] = [tried.from, tried.to].map(|cell| cell.clamp(1, cells.len()));
                painter.ring(from, tried.stones, Ink::Bad, false);
                painter.ring(to, tried.stones, Ink::Bad, true);
                painter.arrow(Move { from, to, ..*tried }, Ink::Bad);
            }
            _ => {}
        }
        painter.scene
    }

    fn focus(&self, stage: &Stage, t: f64, _: &Marks) -> Option<Xy> {
        let cells = self.row.cells();
        let cell = match &self.fault {
            Some(StonesFault::Row(found)) => cells.iter().zip(found).take_while(|(a, b)| a == b).count() + 1,
            Some(StonesFault::Move(tried)) => tried.from,
            _ => return focus(stage, &self.row, self.last, t),
        };
        Some(stage.cell_spot(cell.min(cells.len())))
    }
}
