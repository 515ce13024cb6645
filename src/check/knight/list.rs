//! The learner's routes, under one reading of their points.

use super::axes::Axes;
use super::diagnose;
use super::missing::{Seen, Used, first_missing, never_unmarks};
use super::order::{Precedence, advance, describe};
use super::task::Task;
use crate::check::advice::Advice;
use crate::check::excerpt::quote;
use crate::check::lines::Line;
use crate::check::proofreader::Proofreader;
use crate::check::replay::{KnightFault, KnightReplay, MAX_REPLAYED_ROUTES, OnLine};
use crate::check::report::{Reason, Report};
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
            proofreader: Proofreader::new(task.lang, task.strictness),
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
            self.failure = Some(
                diagnose::astray(lang, board, self.axes, &path, &points[legal..]).at(line, place_of(legal)),
            );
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
            let praise = task.strictness.praise(lang);
            let message = say!(
                lang,
                "{praise}：共 {listed} 条路线，与参考答案一致。",
                "{praise}: {listed} route{s}, the same as the reference answer."
            );
            return Report::new(Reason::Matches, message);
        }
        if task.lines < task.count {
            let message = match self.len() {
                1 => say!(
                    lang,
                    "这条路线符合规则。它不是参考答案的那一条，所以只比对文本的评测系统不会给分；如果题目说任意一条都可以，就没有问题。",
                    "This route obeys the rules. It is not the reference's first, so a judge that only compares text would refuse it; where any one route will do, it is right."
                ),
                _ => say!(
                    lang,
                    "这 {listed} 条路线都符合规则，但不是参考答案的前 {listed} 条，或者顺序不同，只比对文本的评测系统不会给分。",
                    "These {listed} routes obey the rules, but they are not the reference's first {listed} in its order, so a judge that only compares text would refuse them."
                ),
            };
            return Report::new(Reason::OtherOrder, message);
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
                    "你的程序按 {yours} 的顺序尝试各个方向，即 {jumps}；参考答案的顺序是 {usual}。",
                    "Your program tries its jumps in the order {yours}, that is {jumps}; the reference uses {usual}."
                )
            }
            None => say!(
                lang,
                "无论按哪种固定顺序尝试各个方向，深度优先搜索都不会这样排列。",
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
        let shared = Some(&route[..shared]).filter(|shared| shared.len() > 1 && lacking > 1u8.into());
        let mut cause = self.cause_of_missing(task, shared);
        if self.len() == 1 && !task.strictness.judge {
            let advice = Advice::OneRoute.say(task.strictness.audience, lang);
            let question = say!(
                lang,
                "还是题目只要求输出一条路线？那样请{advice}。",
                "Or was one route asked for? Then {advice}."
            );
            cause = lang.then(&cause, &question);
        }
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

    /// Why routes are missing, as far as those listed show it. Every missing one starts with `shared`.
    fn cause_of_missing(&self, task: &Task, shared: Option<&[Point]>) -> String {
        let (lang, board) = (task.lang, task.solver.board());
        // One route fits almost any cause, so the first of the reference is not blamed on an edge or a jump.
        if self.len() == 1 && self.is_reference {
            return say!(
                lang,
                "只输出了第一条路线：是不是找到一条就结束了搜索，或者给走过的点做了标记却没有取消？",
                "Only the first route is there. Does the search stop once it has one, or mark points and never unmark them?"
            );
        }
        if let Some(cause) = self.used.explain(lang, board, self.axes, self.len()) {
            cause
        } else if never_unmarks(board, &self.seen) {
            say!(
                lang,
                "给走过的点做了标记却从不取消的搜索，找到的正好是这几条。回溯时要取消标记；马只向右跳，其实不用标记。",
                "A search that marks the points it visits and never unmarks them finds exactly these. Unmark a point when the search backs up; a knight that only jumps rightward needs no marks at all."
            )
        } else if self.is_reference {
            say!(
                lang,
                "已有的路线和参考答案的开头一致，后面的都没有。",
                "Yours are the reference's first ones, and the rest is missing."
            )
        } else if let Some(shared) = shared {
            let start = quote(&self.axes.spell_path(shared));
            say!(
                lang,
                "缺少的路线都以 {start} 开头，请看看搜索走到这里之后发生了什么。",
                "Every missing route starts {start}: look at what the search does from there."
            )
        } else {
            say!(
                lang,
                "可以沿着这条路线，看看程序是在哪一步跳不过去的。",
                "Follow that route, and see which of its jumps your program does not make."
            )
        }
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
