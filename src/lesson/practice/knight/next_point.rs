//! Where does the search go next, by a jump or by a return?

use super::{every_point, index_of, point_of};
use crate::knight::{Jump, Point, Search, Solver, arrows};
use crate::lesson::dice::Dice;
use crate::lesson::practice::question::{Choice, Question, Showing};
use crate::lesson::{BOARD, solver};
use crate::number::saturate;
use crate::scene::board::BoardPainter;
use crate::scene::{Ink, Scene, Stage, Subject};
use crate::{Lang, Options, say};

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    /// The knight has just jumped here, and jumps on.
    Arrived,
    /// It has come back here, and jumps on.
    Resumed,
    /// It has no direction left, and goes back.
    Spent,
}

pub struct NextPoint {
    solver: Solver,
    path: Vec<Point>,
    /// The point that the knight has just come back from.
    left: Option<Point>,
    next: Point,
}

fn moment_of(search: &Search) -> Moment {
    match (search.top().finished, search.top().branches.len()) {
        (finished, all) if finished == all => Moment::Spent,
        (0, _) => Moment::Arrived,
        _ => Moment::Resumed,
    }
}

impl NextPoint {
    pub fn new(moment: Moment, dice: &mut Dice) -> NextPoint {
        let solver = solver(&Options::default());
        let (event, search) = dice.until(|dice| {
            let event = dice.roll(1..=saturate(&solver.events()) - 1);
            let search = solver.search(&event.into());
            // In the last column there is nothing to weigh.
            let has_choice = search.top().point.col < solver.board().to().col;
            (has_choice && search.stack.len() > 2 && moment_of(&search) == moment).then_some((event, search))
        });
        NextPoint {
            path: search.path(),
            left: search.returned_from().map(|branch| branch.point),
            next: solver.search(&(event + 1).into()).top().point,
            solver,
        }
    }

    fn here(&self) -> Point {
        self.path[self.path.len() - 1]
    }

    fn caller(&self) -> Point {
        self.path[self.path.len() - 2]
    }

    /// The number of the direction to a point; 0 where none leads there.
    fn direction_to(&self, point: Option<Point>) -> u8 {
        point.and_then(|point| Jump::between(self.here(), point)).map_or(0, Jump::number)
    }

    /// The directions that are yet to be tried, and leave the board before any stays on it.
    fn refused(&self) -> impl Iterator<Item = Jump> {
        let untried = Jump::ALL.into_iter().skip(self.direction_to(self.left).into());
        untried.take_while(|jump| self.solver.board().jump(self.here(), *jump).is_err())
    }
}

impl Question for NextPoint {
    fn subject(&self) -> Subject {
        BOARD
    }

    fn prompt(&self, lang: Lang) -> String {
        let here = self.here();
        let moment = match self.left {
            Some(left) => say!(
                lang,
                "马刚从 {left:#} 回溯到 {here:#}。",
                "The knight is just back at {here:#} from {left:#}."
            ),
            None => say!(lang, "马刚跳到 {here:#}。", "The knight has just jumped to {here:#}."),
        };
        let ask = lang.pick(
            "搜索按方向 1、2、3、4 的顺序尝试。接下来它跳到或者退回哪个点？",
            "The search tries directions 1, 2, 3, 4 in turn. Which point does it jump to, or go back to, next?",
        );
        lang.then(&moment, ask)
    }

    fn description(&self, _: Lang) -> String {
        arrows(&self.path)
    }

    fn choices(&self) -> Vec<Choice> {
        every_point()
    }

    fn directions(&self) -> &[Jump] {
        &Jump::ALL
    }

    fn answer(&self) -> Vec<usize> {
        vec![index_of(self.next)]
    }

    fn objection(&self, given: &[usize], lang: Lang) -> String {
        let (point, here) = (point_of(given[0]), self.here());
        let (number, due) = (self.direction_to(Some(point)), self.direction_to(Some(self.next)));
        if point == here {
            say!(
                lang,
                "马不会停在原地：它要么往下跳，要么回溯。",
                "The knight does not stay: it jumps on, or goes back."
            )
        } else if point == self.caller() {
            say!(
                lang,
                "还不能回溯：方向 {due} 还没有试过，而且没有出界。",
                "It is too soon to go back: direction {due} is untried, and stays on the board."
            )
        } else if self.path.contains(&point) {
            say!(
                lang,
                "一步退不到 {point:#}：每次回溯只退一层。",
                "It cannot get back to {point:#} in one step: a return goes back one level."
            )
        } else if number == 0 {
            say!(
                lang,
                "四个方向都不能从 {here:#} 跳到 {point:#}：马只能向右走“日”字。",
                "None of the four directions leads from {here:#} to {point:#}: the knight jumps rightward, in an L."
            )
        } else if number <= self.direction_to(self.left) {
            say!(
                lang,
                "这是方向 {number}，已经试过了。回溯以后，循环接着往下走，不会从头再来。",
                "That is direction {number}, which has been tried. After a return the loop goes on; it does not start again."
            )
        } else {
            say!(
                lang,
                "这是方向 {number}，还没轮到它：方向 {due} 排在前面，也没有出界。",
                "That is direction {number}, whose turn has not come: direction {due} is before it, and stays on the board."
            )
        }
    }

    fn reason(&self, lang: Lang) -> String {
        let tried = Some(self.direction_to(self.left)).filter(|number| *number > 0);
        let tried = tried.map(|number| say!(lang, "方向 {number} 刚试完，", "direction {number} is done, "));
        let refused = self.refused().map(Jump::number);
        let refused =
            refused.map(|number| say!(lang, "方向 {number} 出界，", "direction {number} leaves the board, "));
        let (grounds, next) = (String::from_iter(tried.into_iter().chain(refused)), self.next);
        match self.direction_to(Some(next)) {
            0 => say!(
                lang,
                "{grounds}没有别的方向了，所以回溯到上一个点 {next:#}。",
                "Here {grounds}and no other is left, so the knight goes back to {next:#}."
            ),
            1 => say!(
                lang,
                "先试方向 1，它没有出界，所以跳到 {next:#}。",
                "Direction 1 is tried first, and stays on the board, so the knight jumps to {next:#}."
            ),
            number => say!(
                lang,
                "{grounds}所以沿方向 {number} 跳到 {next:#}。",
                "Here {grounds}so direction {number} takes the knight to {next:#}."
            ),
        }
    }

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene {
        let (mut painter, here) = (BoardPainter::new(stage, self.solver.board()), self.here());
        let goes_back = matches!(showing, Showing::Answer(_)) && self.next == self.caller();
        painter.route(&self.path[..self.path.len() - usize::from(goes_back)], 1.0, Ink::Accent);
        self.left.into_iter().for_each(|left| painter.arrow(left, here, 0.3, Ink::Line, true));
        let (to, t, ink) = match showing {
            Showing::Asked(chosen) => {
                painter.knight(&[here], 1.0);
                chosen.iter().for_each(|index| painter.ring(point_of(*index), Ink::Accent));
                return painter.finish();
            }
            Showing::Mistake(given, t) => (point_of(given[0]), t, Ink::Bad),
            Showing::Answer(t) => {
                self.refused().for_each(|jump| painter.refused(here, jump));
                (self.next, t, Ink::Good)
            }
        };
        if to != here {
            painter.arrow(here, to, 0.3, ink, true);
        }
        painter.ring(to, ink);
        painter.knight(&[here, to], t);
        painter.finish()
    }
}
