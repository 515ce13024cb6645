//! The still pictures that the page offers of a figure, beside that of one step.

use super::{Figure, MAX_SHEET_STEPS, Problem, knight};
use crate::knight::{Knight, View};
use crate::lang::plural;
use crate::number::short;
use crate::scene::{Palette, svg};
use crate::{OptionError, say};
use serde::{Deserialize, Serialize};

/// The most calls that a drawing of the recursion tree holds.
const MAX_TREE_CALLS: usize = 2000;

/// A picture of a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Drawing {
    /// Every row of the stones.
    Ladder,
    /// A small board for each route.
    Routes,
    /// A small picture for each step.
    Steps,
    /// The search's recursion tree.
    Tree,
}

impl Figure {
    /// The drawings that suit the view.
    pub(crate) fn drawings(&self) -> Vec<Drawing> {
        match &self.problem {
            _ if self.replays => vec![Drawing::Steps],
            Problem::Stones(..) => vec![Drawing::Ladder],
            Problem::Knight(knight) => match knight.view {
                View::Routes => vec![Drawing::Routes],
                // Even the usual board's search is too long for a sheet.
                View::Search if self.steps() > MAX_SHEET_STEPS.into() => vec![Drawing::Tree],
                View::Search => vec![Drawing::Tree, Drawing::Steps],
                View::Count | View::Play => vec![Drawing::Steps],
            },
        }
    }

    /// What one of those shows, in a sentence or two.
    pub(crate) fn legend(&self, drawing: Drawing) -> String {
        let (lang, steps) = (self.options.lang(), short(&self.steps()));
        match (drawing, &self.problem) {
            (Drawing::Ladder, Problem::Stones(stones, _)) => {
                let n = stones.solution.n();
                say!(
                    lang,
                    "n = {n}，第 0 步到第 {steps} 步。圈出的是这一步移动的棋子。",
                    "n = {n}, steps 0 to {steps}. The stones just moved are ringed."
                )
            }
            (Drawing::Routes | Drawing::Tree, Problem::Knight(knight)) => self.search_legend(drawing, knight),
            _ => say!(lang, "第 0 步到第 {steps} 步。", "Steps 0 to {steps}."),
        }
    }

    fn search_legend(&self, drawing: Drawing, knight: &Knight) -> String {
        let (lang, from, to) = (self.options.lang(), knight.board().from(), knight.board().to());
        let (count, listed) = (knight.solver.count(), knight.line_count());
        let (routes, s) = (short(&count), plural(&count));
        if drawing == Drawing::Tree {
            let calls = short(&knight.solver.calls());
            return say!(
                lang,
                "从 {from:#} 搜索到 {to:#} 的递归树：调用 {calls} 次，找到 {routes} 条路线。绿色的分支通向终点，× 是死路。",
                "The search from {from:#} to {to:#}. Calls: {calls}; routes: {routes}. Green branches reach the target, and × is a dead end."
            );
        }
        let all = say!(
            lang,
            "从 {from:#} 到 {to:#} 共有 {routes} 条路线。",
            "The {routes} route{s} from {from:#} to {to:#}."
        );
        let first = say!(lang, "这里是前 {listed} 条。", "Only the first {listed} are drawn.");
        if listed < count { lang.then(&all, &first) } else { all }
    }

    /// The SVG of one of those, unless it would pass `megabytes`.
    pub(crate) fn draw(
        &self,
        drawing: Drawing,
        palette: &Palette,
        megabytes: usize,
    ) -> Result<String, OptionError> {
        let (lang, title) = (self.options.lang(), self.legend(drawing));
        let (Drawing::Tree, Problem::Knight(Knight { solver, .. })) = (drawing, &self.problem) else {
            return self.sheet(megabytes, palette, &title);
        };
        if solver.calls() > MAX_TREE_CALLS.into() {
            let calls = short(&solver.calls());
            let problem = say!(
                lang,
                "一张图最多画 {MAX_TREE_CALLS} 次调用，这里有 {calls} 次。请把棋盘改小。",
                "one drawing holds up to {MAX_TREE_CALLS} calls, and there are {calls}. Choose a smaller board."
            );
            return Err(OptionError::new(lang, "step", &problem));
        }
        Ok(svg::paint(&knight::tree(solver), palette, &title))
    }
}
