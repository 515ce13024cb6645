//! The learner's routes, under one reading of their points.

use super::axes::Axes;
use super::missing::{Seen, Used, first_missing};
use super::order::{Precedence, advance, describe};
use super::{Task, diagnose};
use crate::check::excerpt::quote;
use crate::check::lines::Line;
use crate::check::proofreader::Proofreader;
use crate::check::report::{Reason, Report};
use crate::check::{KnightFault, KnightReplay, MAX_REPLAYED_ROUTES, OnLine};
use crate::knight::{Point, Route};
use crate::lang::plural;
use crate::number::short;
use crate::say;

pub struct List {
    pub axes: Axes,
    pub proofreader: Proofreader,
    pub failure: Option<Report>,
    /// The reference's next route while it has been followed, and otherwise empty.
    pub upcoming: Route,
    is_reference: bool,
    seen: Seen,
    jumps: Vec<u8>,
    precedence: Precedence,
    used: Used,
    /// The last good routes, as a ring.
    recent: Vec<OnLine<Route>>,
    fault: Option<KnightFault>,
}

impl List {
    pub fn new(task: &Task, axes: Axes) -> List {
        List {
            axes,
            proofreader: Proofreader::new(task.lang, task.strict),
            failure: None,
            upcoming: task.first_route.clone(),
            is_reference: true,
            seen: Seen::default(),
            jumps: Vec::new(),
            precedence: Precedence::default(),
            used: Used::default(),
            recent: Vec::new(),
            fault: None,
        }
    }

    /// The number of good routes.
    pub fn len(&self) -> usize {
        self.seen.len()
    }

    /// Takes the points of a line. `place_of` finds one of them in the line.
    pub fn take(&mut self, task: &Task, line: Line, points: &[Point], place_of: &dyn Fn(usize) -> usize) {
        let (lang, board) = (task.lang, task.solver.board());
        let legal = diagnose::legal_length(board, points, &mut self.jumps);
        if legal < points.len() || points.last() != Some(&board.to()) {
            let (path, found) = (points[..legal].to_vec(), points.get(legal).copied());
            self.failure =
                Some(diagnose::astray(lang, board, self.axes, &path, found).at(line, place_of(legal)));
            self.fault = Some(KnightFault::Astray { path, found });
        } else if self.len() == task.wanted && task.count > task.wanted.into() {
            let (limit, s) = (task.wanted, plural(&task.wanted));
            let message = say!(
                lang,
                "只要求列出 {limit} 条路线，这一条是多出来的。找够之后就应停止搜索。",
                "The limit is {limit} route{s}, and this one is beyond it. Stop the search once there are enough."
            );
            self.failure = Some(Report::new(Reason::TooManyRoutes, message).on(line));
            self.fault = Some(KnightFault::Astray { path: points.to_vec(), found: None });
        } else if let Some(first) = self.seen.get(self.jumps.as_slice()) {
            let message = say!(
                lang,
                "每条路线只应输出一次，这一条在第 {first} 行已经出现过。请检查方向数组里有没有重复的跳法，以及是不是输出了两次。",
                "Each route should be listed once, but this one is already on line {first}. Look for a jump that is in the table twice, or a route that is printed twice."
            );
            self.failure = Some(Report::new(Reason::Repeated, message).on(line));
            self.fault = Some(KnightFault::Repeated(points.to_vec()));
        } else {
            self.record(task, line, points);
        }
    }

    fn record(&mut self, task: &Task, line: Line, route: &[Point]) {
        if let Some((before, _)) = self.seen.last() {
            self.precedence.observe(before, &self.jumps);
        }
        self.seen.insert(self.jumps.as_slice().into(), line.number);
        let number = self.len();
        self.used.observe(route, &self.jumps);
        self.is_reference &= route == self.upcoming;
        if self.is_reference {
            advance(&task.solver, &mut self.upcoming)
        } else {
            self.upcoming.clear()
        }
        if number <= MAX_REPLAYED_ROUTES {
            self.recent.push(OnLine { line: 0, value: Vec::new() });
        }
        let kept = &mut self.recent[(number - 1) % MAX_REPLAYED_ROUTES];
        kept.line = line.number;
        route.clone_into(&mut kept.value);
    }

    pub fn is_complete(&self, task: &Task) -> bool {
        self.failure.is_none() && self.len() == task.wanted
    }

    /// The verdict on good routes that end here.
    pub fn conclude(&mut self, task: &Task) -> Report {
        let (lang, listed, s) = (task.lang, short(&self.len()), plural(&self.len()));
        if !self.is_complete(task) {
            return self.missing(task);
        }
        if self.is_reference {
            let message = say!(
                lang,
                "完全正确：共 {listed} 条路线，与参考答案一致。",
                "Correct: {listed} route{s}, the same as the reference answer."
            );
            return Report::new(Reason::Matches, message);
        }
        let usual = task.solver.board().order();
        let explanation = match self.precedence.order(usual).filter(|order| *order != usual) {
            Some(order) => {
                let [yours, usual] = [order, usual].map(|order| {
                    order.iter().map(|jump| char::from(b'0' + jump.number())).collect::<String>()
                });
                let jumps = lang.list(&order.map(describe));
                say!(
                    lang,
                    "你的程序按 {yours} 的顺序尝试跳法，即 {jumps}；参考答案的顺序是 {usual}。",
                    "Your program tries its jumps in the order {yours}, that is {jumps}; the reference uses {usual}."
                )
            }
            None => say!(
                lang,
                "无论按哪种固定顺序尝试跳法，深度优先搜索都不会这样排列。",
                "No fixed order of jumps makes a depth-first search list them like this."
            ),
        };
        let message = say!(
            lang,
            "{listed} 条路线都正确，一条不少，只是顺序与参考答案不同，只比对文本的评测系统不会给分。{explanation}",
            "The list is right and complete, with {listed} route{s}, but in another order, so a judge that only compares text would refuse it. {explanation}"
        );
        Report::new(Reason::OtherOrder, message)
    }

    fn missing(&mut self, task: &Task) -> Report {
        let (lang, axes) = (task.lang, self.axes);
        let (route, shared) = match self.is_reference {
            true => (self.upcoming.clone(), 0),
            false => first_missing(&task.solver, &self.seen),
        };
        let lacking = &task.lines - self.len();
        let is_one = lacking == 1u8.into();
        let cause = self.used.explain(lang, task.solver.board(), axes, self.len()).filter(|_| self.len() > 1);
        let cause = cause.unwrap_or_else(|| {
            if self.is_reference {
                say!(
                    lang,
                    "已有的路线和参考答案的开头一致：可能是搜索提前结束了，或者输出没有复制完整。",
                    "Yours are the reference's first ones: the search may stop too soon, or not all of the output was copied."
                )
            } else if shared > 1 && !is_one {
                let start = quote(&axes.spell_path(&route[..shared]));
                say!(
                    lang,
                    "缺少的路线都以 {start} 开头，请检查搜索走到这里之后发生了什么。",
                    "Every missing route starts {start}: look at what the search does from there."
                )
            } else {
                say!(
                    lang,
                    "如果给走过的点做了标记，回溯时要记得取消；也请确认输出复制完整了。",
                    "If the search marks the points it visits, it must unmark them when it backs up. Check too that all of the output was copied."
                )
            }
        });
        let (listed, wanted, lacking) = (short(&self.len()), short(&task.lines), short(&lacking));
        let first = quote(&axes.spell_path(&route));
        let message = say!(
            lang,
            "路线不全：应有 {wanted} 条，只找到 {listed} 条，少了 {lacking} 条。缺少的第一条是 {first}。{cause}",
            "The list has {listed} of {wanted} routes, so it lacks {lacking}. The first one missing is {first}. {cause}"
        );
        self.fault = Some(KnightFault::Missing(route));
        Report { expected: Some(first), ..Report::new(Reason::MissingRoutes, message) }
    }

    pub fn replay(mut self, task: &Task, wrong: bool) -> KnightReplay {
        let oldest = self.len() % self.recent.len().max(1);
        let mut routes = self.recent.split_off(oldest);
        routes.append(&mut self.recent);
        let fault =
            wrong.then(|| self.fault.unwrap_or(KnightFault::Astray { path: Vec::new(), found: None }));
        KnightReplay { board: task.solver.board().clone(), routes, fault }
    }
}
