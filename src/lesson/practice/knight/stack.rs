//! Of all the points that the search has entered, which are on the stack?

use super::{every_point, index_of, point_of, travel};
use crate::knight::{Point, Solver, arrows};
use crate::lesson::dice::Dice;
use crate::lesson::practice::question::{AnswerForm, Choice, Question, Showing};
use crate::lesson::{BOARD, board_options, listed, solver};
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject};
use crate::{Lang, say};

pub struct Stack {
    solver: Solver,
    /// Every jump so far.
    jumps: Vec<[Point; 2]>,
    path: Vec<Point>,
}

impl Stack {
    pub fn new(dice: &mut Dice) -> Stack {
        dice.until(|dice| {
            let (solver, events) = (solver(&board_options(dice.row(), dice.row())), dice.roll(8..=18));
            let searches = (1..=events).map(|event| solver.search(&event.into()));
            let entered = searches.filter(|search| search.returned_from().is_none());
            let jumps: Vec<[Point; 2]> =
                entered.filter_map(|search| search.path().last_chunk().copied()).collect();
            let path = solver.search(&events.into()).path();
            // Only then do the arrows show which way the knight has come.
            let is_plain = path.iter().all(|point| jumps.iter().filter(|[_, to]| to == point).count() <= 1);
            let has_returns = jumps.len() >= path.len() + 2;
            (is_plain && has_returns).then_some(Stack { solver, jumps, path })
        })
    }

    fn here(&self) -> Point {
        self.path[self.path.len() - 1]
    }

    /// The first point that is chosen and not on the stack, or else the first that is left out.
    fn first_wrong(&self, given: &[usize]) -> Point {
        let extra = given.iter().map(|index| point_of(*index)).find(|point| !self.path.contains(point));
        let missing = self.path.iter().copied().find(|point| !given.contains(&index_of(*point)));
        extra.or(missing).expect("the answer is wrong")
    }
}

impl Question for Stack {
    fn subject(&self) -> Subject {
        BOARD
    }

    fn prompt(&self, lang: Lang) -> String {
        let here = self.here();
        say!(
            lang,
            "箭头是搜索到现在跳过的每一步，马正在 {here:#}。哪些点的 dfs 调用在栈里？把它们都点出来。",
            "The arrows are all the jumps of a search so far, and the knight is at {here:#}. Which points have a call of dfs on the stack? Tap them all."
        )
    }

    fn description(&self, lang: Lang) -> String {
        lang.list(&Vec::from_iter(self.jumps.iter().map(|jump| arrows(jump))))
    }

    fn form(&self) -> AnswerForm {
        AnswerForm::Several
    }

    fn choices(&self) -> Vec<Choice> {
        every_point()
    }

    fn answer(&self) -> Vec<usize> {
        self.path.iter().copied().map(index_of).collect()
    }

    fn objection(&self, given: &[usize], lang: Lang) -> String {
        let point = self.first_wrong(given);
        if point == self.here() {
            say!(
                lang,
                "漏了 {point:#}。正在执行的调用也在栈里，就在栈顶。",
                "{point:#} is missing. The running call is on the stack too, at its top."
            )
        } else if self.path.contains(&point) {
            say!(
                lang,
                "漏了 {point:#}。马是经过它才到这里的，它的调用还没有返回。",
                "{point:#} is missing. The knight came here by way of it, so its call has not returned."
            )
        } else if self.jumps.iter().any(|[_, to]| *to == point) {
            say!(
                lang,
                "{point:#} 不在栈里。马到过那里，但已经回溯了，调用一返回就出栈。",
                "{point:#} is not on the stack. The knight has been there and come back, and a call that returns leaves the stack."
            )
        } else {
            say!(
                lang,
                "{point:#} 不在栈里：马还没有到过那里。",
                "{point:#} is not on the stack: the knight has not been there."
            )
        }
    }

    fn reason(&self, lang: Lang) -> String {
        let points = listed(self.path.iter().copied(), lang);
        say!(
            lang,
            "栈里正好是从起点到马的这一条路：{points}。其余到过的点都已经返回了。",
            "The stack is just the path from the start to the knight: {points}. Every other call has returned."
        )
    }

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene {
        let board = self.solver.board();
        let (chosen, t) = match showing {
            Showing::Answer(t) => return travel(stage, board, &self.path, t, Ink::Good).finish(),
            Showing::Asked(chosen) => (chosen, None),
            Showing::Mistake(given, t) => (given, Some(t)),
        };
        let mut painter = BoardPainter::new(stage, board);
        self.jumps.iter().for_each(|[from, to]| painter.arrow(*from, *to, 0.12, Ink::Line, false));
        chosen.iter().for_each(|index| painter.ring(point_of(*index), Ink::Accent));
        let wrong = t.map(|_| self.first_wrong(chosen));
        // The knight does again what it did at that point: it goes on towards here, or comes back.
        let onward = self.path.windows(2).find(|jump| Some(jump[0]) == wrong).map(<[Point]>::to_vec);
        let back = self.jumps.iter().rfind(|[_, to]| Some(*to) == wrong).map(|[from, to]| vec![*to, *from]);
        let motion = onward.or(back).filter(|_| t < Some(1.0) && wrong != Some(self.here()));
        painter.knight(&motion.unwrap_or(vec![self.here()]), t.unwrap_or(1.0));
        wrong.into_iter().for_each(|point| painter.ring(point, Ink::Bad));
        wrong.into_iter().filter(|point| !self.path.contains(point)).for_each(|point| painter.cross(point));
        painter.finish()
    }
}
