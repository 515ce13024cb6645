//! Which pair moves next?

use super::{play, subject};
use crate::lang::plural;
use crate::lesson::practice::question::{Choice, Question, Showing};
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject};
use crate::stones::{Illegal, Move, Place, Solution};
use crate::{Lang, say};

pub struct NextPair {
    pub solution: Solution,
    /// The moves made so far. The next is one that reduces the problem.
    pub made: usize,
}

impl NextPair {
    /// Where the next move stands, and the size of the call that makes it.
    fn place(&self) -> (Place, usize) {
        let place = self.solution.place(self.made + 1);
        (place, self.solution.call(place.depth).n)
    }
}

impl Question for NextPair {
    fn subject(&self) -> Subject {
        subject(self.solution, false)
    }

    fn prompt(&self, lang: Lang) -> String {
        let (n, made, s) = (self.solution.n(), self.made, plural(&self.made));
        let moment = match made {
            0 => say!(lang, "n = {n}，还没有移动。", "This is the start for n = {n}."),
            _ => say!(lang, "n = {n}，已经移了 {made} 步。", "This is n = {n} after {made} move{s}."),
        };
        let ask = lang.pick(
            "按课本的递归方法，接下来移哪两个棋子？点左边那一个。",
            "Which pair does the textbook's recursion move next? Tap its left stone.",
        );
        lang.then(&moment, ask)
    }

    fn description(&self, _: Lang) -> String {
        self.solution.row(self.made).to_string()
    }

    fn choices(&self) -> Vec<Choice> {
        (1..2 * self.solution.n() + 2).map(Choice::Pair).collect()
    }

    fn answer(&self) -> Vec<usize> {
        vec![self.place().0.from - 1]
    }

    fn objection(&self, given: &[usize], lang: Lang) -> String {
        let ((place, m), from) = (self.place(), given[0] + 1);
        let smaller = m - 1;
        match self.solution.row(self.made).judge(from) {
            Err(illegal) => illegal.rule(lang),
            Ok(_) if from > 2 * m => say!(
                lang,
                "这一步符合规则，但右端的棋子已经排好了，递归时不再动它们。",
                "That is legal, but the right end is in order already, and the recursion leaves it alone."
            ),
            Ok(_) if place.number == 1 => say!(
                lang,
                "这一步符合规则，但不是课本的移法。课本用两步把规模从 {m} 减到 {smaller}，第一步要从正中间取出一白一黑。",
                "That is legal, but not the textbook's move. It takes size {m} to {smaller} in two moves, and the first takes a white and a black stone from the middle."
            ),
            Ok(_) => say!(
                lang,
                "这一步符合规则，但移完以后，左边并不是 {smaller} 个白子、{smaller} 个黑子加两个空位，没法递归。",
                "That is legal, but it does not leave {smaller} white stones, {smaller} black stones and the gap on the left, so there is nothing to recurse on."
            ),
        }
    }

    fn reason(&self, lang: Lang) -> String {
        let (Place { number, from, .. }, m) = self.place();
        let (second, smaller, last) = (from + 1, m - 1, 2 * m);
        match number {
            1 => say!(
                lang,
                "现在的规模是 {m}。先把正中间的一白一黑（第 {from}、{second} 格）移到空位，它们以后就不用再动了。",
                "The size is now {m}. The white and black pair in the middle, on cells {from},{second}, goes into the gap, and stays there."
            ),
            _ => say!(
                lang,
                "把第 {from}、{second} 格的两个黑子移到空位，第 1～{last} 格就成了规模为 {smaller} 的子问题。",
                "The two black stones on cells {from},{second} go into the gap, so cells 1–{last} are the subproblem of size {smaller}."
            ),
        }
    }

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene {
        let (mut painter, row) = (RowPainter::new(stage), self.solution.row(self.made));
        match showing {
            Showing::Asked(chosen) => {
                painter.row(row.cells(), None, 1.0);
                chosen.iter().for_each(|index| painter.ring(index + 1, 2, Ink::Accent, false));
            }
            Showing::Mistake(given, t) => match (row.judge(given[0] + 1), given[0] + 1) {
                (Ok(_) | Err(Illegal::Slide), from) => {
                    play(&mut painter, row.clone(), Move { from, to: row.gap(), stones: 2 }, t, Ink::Bad)
                }
                (Err(_), from) => {
                    painter.row(row.cells(), None, 1.0);
                    painter.ring(from, 2, Ink::Bad, false);
                }
            },
            Showing::Answer(t) => {
                let working = self.made + if t < 1.0 { 1 } else { 2 };
                painter.bracket(self.solution.call(self.solution.place(working).depth));
                play(&mut painter, row, self.solution.nth(self.made + 1), t, Ink::Good);
            }
        }
        painter.scene
    }
}
