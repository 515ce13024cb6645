//! Which calls are on the stack while a move is made?

use super::{play, subject};
use crate::lesson::practice::question::{AnswerForm, Choice, Question, Showing};
use crate::scene::row::RowPainter;
use crate::scene::{Ink, Scene, Stage, Subject};
use crate::stones::{MIN_N, Solution};
use crate::{Lang, say};

/// A choice's index is the depth of its call. The last is one level too deep for any run.
pub struct Stack {
    pub solution: Solution,
    pub step: usize,
}

impl Stack {
    fn depth(&self) -> usize {
        self.solution.place(self.step).depth
    }

    fn call(&self, depth: usize) -> String {
        format!("solve({})", self.solution.n() - depth)
    }

    /// The first call that an answer is wrong about.
    fn first_wrong(&self, given: &[usize]) -> usize {
        (0..).find(|depth| given.contains(depth) != (*depth <= self.depth())).expect("the answer is wrong")
    }
}

impl Question for Stack {
    fn subject(&self) -> Subject {
        subject(self.solution, false)
    }

    fn prompt(&self, lang: Lang) -> String {
        let (first, step) = (self.call(0), self.step);
        say!(
            lang,
            "main 调用了 {first}，程序正在移第 {step} 步。这时哪些调用在栈里？把它们都选上。",
            "main has called {first}, and the program is making move {step}. Which calls are on the stack? Choose them all."
        )
    }

    fn description(&self, _: Lang) -> String {
        format!("{} → {}", self.solution.row(self.step - 1), self.solution.row(self.step))
    }

    fn form(&self) -> AnswerForm {
        AnswerForm::Several
    }

    fn choices(&self) -> Vec<Choice> {
        (0..=self.solution.n() + 1 - MIN_N).map(|depth| Choice::Call(self.call(depth))).collect()
    }

    fn answer(&self) -> Vec<usize> {
        (0..=self.depth()).collect()
    }

    fn objection(&self, given: &[usize], lang: Lang) -> String {
        let depth = self.first_wrong(given);
        let (call, first_move) = (self.call(depth), 2 * depth + 1);
        if depth < self.depth() {
            say!(
                lang,
                "漏了 {call}。它的两步虽然移完了，却还没有返回：它在等里面的调用结束。",
                "{call} is missing. Its two moves are made, but it has not returned: it waits for the call inside it."
            )
        } else if depth == self.depth() {
            say!(
                lang,
                "漏了 {call}。这一步正是它移的。",
                "{call} is missing, and it is making this very move."
            )
        } else if self.solution.n() - depth < MIN_N {
            say!(
                lang,
                "{call} 永远不会被调用：n = 4 是递归边界，到这里就不再往下递归了。",
                "{call} is never called: n = 4 is the base case, where the recursion stops."
            )
        } else {
            say!(
                lang,
                "{call} 还没有被调用。外面的每一层先移两步，所以它从第 {first_move} 步才开始。",
                "{call} has not been called yet. Each level outside it makes two moves first, so it starts at move {first_move}."
            )
        }
    }

    fn reason(&self, lang: Lang) -> String {
        let (running, step) = (self.call(self.depth()), self.step);
        let waiting = lang.list(&Vec::from_iter((0..self.depth()).map(|depth| self.call(depth))));
        say!(
            lang,
            "每层先移两步，再调用下一层，所以第 {step} 步是 {running} 移的。外面的 {waiting} 还没有返回，也在栈里。",
            "Each level makes two moves and then calls the next, so {running} makes move {step}. Under it on the stack, yet to return: {waiting}."
        )
    }

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene {
        let (mut painter, solution) = (RowPainter::new(stage), self.solution);
        let (bracketed, t, ink) = match showing {
            Showing::Asked(_) => (None, 1.0, Ink::Accent),
            Showing::Mistake(given, t) => (Some(self.first_wrong(given)), t, Ink::Accent),
            Showing::Answer(t) => (Some(self.depth()), t, Ink::Good),
        };
        bracketed.into_iter().for_each(|depth| painter.bracket(solution.call(depth)));
        play(&mut painter, solution.row(self.step - 1), solution.nth(self.step), t, ink);
        painter.scene
    }
}
