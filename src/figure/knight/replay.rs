//! A learner's own routes, and then the fault beside what was possible.

use super::{MAX_BEATS, focus, subject, told};
use crate::check::{KnightFault, KnightReplay};
use crate::figure::view::{Marks, Position, View};
use crate::figure::{Caption, Tone};
use crate::knight::{Point, arrows};
use crate::number::saturate;
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang, say};
use std::rc::Rc;

pub struct Replay(pub Rc<KnightReplay>);

impl View for Replay {
    fn subject(&self) -> Subject {
        subject(&self.0.board, true)
    }

    fn steps(&self) -> BigUint {
        (self.0.routes.len() + usize::from(self.0.fault.is_some())).into()
    }

    fn position(&self, step: &BigUint) -> Box<dyn Position> {
        Box::new(Replayed { replay: self.0.clone(), step: saturate(step) })
    }
}

struct Replayed {
    replay: Rc<KnightReplay>,
    step: usize,
}

impl Replayed {
    fn fault(&self) -> Option<&KnightFault> {
        self.replay.fault.as_ref().filter(|_| self.step > self.replay.routes.len())
    }

    fn line(&self) -> Option<usize> {
        Some(self.replay.routes.get(self.step.checked_sub(1)?)?.line)
    }

    fn path(&self) -> &[Point] {
        match self.fault() {
            Some(
                KnightFault::Astray { path, .. } | KnightFault::Repeated(path) | KnightFault::Missing(path),
            ) => path,
            None => self.step.checked_sub(1).map_or(&[], |index| &self.replay.routes[index].value),
        }
    }
}

impl Position for Replayed {
    fn caption(&self, lang: Lang) -> Caption {
        let points = told(self.path());
        let sentence = match (self.fault(), self.line()) {
            (Some(KnightFault::Astray { found: Some(found), .. }), _) => say!(
                lang,
                "打叉的 {found:#} 是你的程序给出的点；带问号的是这时可以去的点。",
                "The cross is {found:#}, the point that your program gave; a question mark is a point that it could have given."
            ),
            (Some(KnightFault::Astray { .. }), _) => say!(
                lang,
                "这一行正确的部分到这里为止；接下来如果还有点可去，会标上问号。",
                "The line is right as far as this; any point that could come next has a question mark."
            ),
            (Some(KnightFault::Repeated(_)), _) => {
                say!(lang, "这条路线输出了两次：{points}", "This route is listed twice: {points}")
            }
            (Some(KnightFault::Missing(_)), _) => {
                say!(lang, "你漏掉的第一条路线：{points}", "The first route that you missed: {points}")
            }
            (None, Some(line)) => {
                say!(lang, "你的第 {line} 行符合规则：{points}", "Your line {line} obeys the rules: {points}")
            }
            (None, None) => {
                say!(lang, "往后翻，看你的程序输出的路线。", "Step forward to see your program's routes.")
            }
        };
        Caption {
            text: arrows(self.path()),
            sentence,
            tone: self.fault().map_or(Tone::Plain, |_| Tone::Bad),
            beats: self.path().len().saturating_sub(1).min(MAX_BEATS),
            source_line: self.line(),
            ..Caption::default()
        }
    }

    fn draw(&self, stage: &Stage, t: f64, _: &Marks) -> Scene {
        let (board, path) = (&self.replay.board, self.path());
        let mut painter = BoardPainter::new(stage, board);
        let whole_fault = matches!(self.fault(), Some(KnightFault::Repeated(_) | KnightFault::Missing(_)));
        painter.route(path, t, if whole_fault { Ink::Bad } else { Ink::Accent });
        if let Some(KnightFault::Astray { found, .. }) = self.fault().filter(|_| t >= 1.0) {
            match path.last() {
                Some(last) => board.next(*last).for_each(|to| painter.choice(*last, to, "?", Ink::Good)),
                None => painter.choice(board.from(), board.from(), "?", Ink::Good),
            }
            if let Some(found) = found {
                painter.stray(path.last().copied(), *found);
            }
        }
        painter.knight(if self.step == 0 { vec![board.from()] } else { path.to_vec() }.as_slice(), t);
        painter.finish()
    }

    fn focus(&self, stage: &Stage, t: f64, _: &Marks) -> Option<Xy> {
        focus(stage, self.path(), t).or(Some(stage.point_spot(self.replay.board.from())))
    }
}
