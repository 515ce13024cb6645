//! The learner's moves, played one by one.

use super::alphabet::Alphabet;
use super::diagnose;
use super::read::Written;
use crate::check::excerpt::quote;
use crate::check::lines::Line;
use crate::check::replay::{OnLine, StonesFault, StonesReplay};
use crate::check::report::{Reason, Report};
use crate::check::strictness::Strictness;
use crate::stones::{Cell, Ending, Method, Move, Row, Solution};
use crate::{Lang, say};

/// A longer game has no replay. The longest reference has a fifth of this.
const MAX_REPLAYED_MOVES: usize = 1_000_000;

/// Fewer moves of another method may be the reference's with a slip: `shortest` starts n, 2n−2.
const TELLING_MOVES: usize = 4;

pub struct Game {
    lang: Lang,
    pub reference: Solution,
    pub first_line: usize,
    pub fault: Option<StonesFault>,
    row: Row,
    moves: usize,
    last_move: Option<Move>,
    played: Vec<OnLine<usize>>,
    /// Whether the row as it stands has been printed. A move may be followed by its row.
    shown: bool,
    /// For each method, whether every move so far is its own.
    follows: [bool; 4],
    /// How many neighbours are stones of one colour. It finds the goal without a look at the whole row.
    clashes: usize,
    /// The first move that left the goal.
    left_goal: Option<Turning>,
    /// The first legal move that was not the reference's.
    left_reference: Option<Turning>,
    /// Whether the text shows rows, and not moves alone.
    has_rows: bool,
}

/// A legal move that the game should not have made.
#[derive(Clone, Copy)]
struct Turning {
    line: usize,
    /// The number of moves before it.
    after: usize,
    made: Move,
}

impl Game {
    pub fn new(lang: Lang, reference: Solution, first_line: usize) -> Game {
        Game {
            lang,
            reference,
            first_line,
            fault: None,
            row: Row::start(reference.n()),
            moves: 0,
            last_move: None,
            played: Vec::new(),
            shown: false,
            follows: [true; 4],
            clashes: 2 * reference.n() - 2,
            left_goal: None,
            left_reference: None,
            has_rows: false,
        }
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    pub fn has_begun(&self) -> bool {
        self.shown || self.moves > 0
    }

    /// The reference's next move, while it has been followed.
    pub fn planned(&self) -> Option<Move> {
        self.next_of(self.reference.method())
    }

    fn next_of(&self, method: Method) -> Option<Move> {
        let solution = Solution::new(method, self.reference.n());
        (self.follows[method as usize] && self.moves < solution.steps()).then(|| solution.nth(self.moves + 1))
    }

    /// Takes a line that is the reference's next, of which the first is that of `first_step`.
    pub fn follow_reference(&mut self, line: Line, first_step: usize) -> Result<(), Report> {
        if let Some(next) = self.planned().filter(|_| self.has_begun() || first_step > 0) {
            self.take_move(line, next.into())?;
        }
        self.shown = first_step == 0;
        self.has_rows |= self.shown;
        Ok(())
    }

    pub fn take_move(&mut self, line: Line, written: Written) -> Result<(), Report> {
        match diagnose::next_move(self.lang, &self.row, written, self.last_move) {
            Ok(legal) => {
                self.play(line, legal);
                self.shown = false;
                Ok(())
            }
            Err(report) => {
                let next = written.to_move();
                Err(self.fail(report.on(line), next.from, StonesFault::Move(next)))
            }
        }
    }

    /// Takes a row. `spell` writes another in its place on the line.
    pub fn take_row(
        &mut self,
        line: Line,
        cells: Vec<Cell>,
        spell: &dyn Fn(&Row) -> String,
        is_pasted: bool,
    ) -> Result<(), Report> {
        self.has_rows = true;
        let judged = if !self.has_begun() {
            diagnose::start(self.lang, &self.row, &cells, is_pasted)
        } else if !self.shown && cells == self.row.cells() {
            Ok(())
        } else if !self.shown {
            let message = self.lang.pick(
                "这一行棋子和刚才写出的移动对不上。请检查输出的格子编号是不是真正移动的那两格。",
                "This row is not what the move just printed leads to. Check that the cells printed are the ones moved.",
            );
            Err(Report::new(Reason::NotOneMove, message.into()))
        } else {
            diagnose::next_row(self.lang, &self.row, &cells, self.planned())
                .map(|legal| self.play(line, legal))
        };
        let Err(report) = judged else {
            self.shown = true;
            return Ok(());
        };
        let next = self.planned().filter(|next| self.row.judge(next.from).is_ok());
        let report = match next {
            _ if !self.shown => report.against(line, &spell(&self.row)),
            Some(next) => report.against(line, &spell(&diagnose::after(&self.row, next))),
            None => report.on(line),
        };
        Err(self.fail(report, diagnose::gap_of(&cells).unwrap_or(0), StonesFault::Row(cells)))
    }

    fn fail(&mut self, mut report: Report, from: usize, fault: StonesFault) -> Report {
        if report.reason == Reason::Slide
            && self.next_of(Method::Pattern).is_some_and(|next| next.from == from)
        {
            let (slide, single) = (self.moves + 1, self.moves + 3);
            let flaw = say!(
                self.lang,
                "这是网上流传的“找规律”解法：最后排出的样子虽然对，但第 {slide} 步是平移，第 {single} 步只移动一个棋子，都违反规则。递归应在 n = 4 时停下，再用固定的 5 步完成。",
                "This is the popular \"pattern\" method. It reaches the right row, but move {slide} slides and move {single} moves a single stone. Stop the recursion at n = 4, and finish with its five fixed moves."
            );
            report.message = self.lang.then(&report.message, &flaw);
        }
        self.fault = Some(fault);
        report
    }

    fn play(&mut self, line: Line, legal: Move) {
        let turning = Turning { line: line.number, after: self.moves, made: legal };
        if self.is_at_goal() {
            self.left_goal.get_or_insert(turning);
        }
        if self.planned().is_some_and(|planned| planned != legal) {
            self.left_reference = Some(turning);
        }
        self.follows = Method::NAMED.map(|(_, method)| self.next_of(method) == Some(legal));
        self.clashes -= self.clashes_at(legal.from);
        self.row.carry(legal);
        self.clashes += self.clashes_at(legal.to);
        (self.moves, self.last_move) = (self.moves + 1, Some(legal));
        if self.moves <= MAX_REPLAYED_MOVES {
            self.played.push(OnLine { line: line.number, value: legal.from });
        }
    }

    fn is_at_goal(&self) -> bool {
        self.clashes == 0 && (self.row.gap() == 1 || self.row.gap() + 1 == self.row.cells().len())
    }

    /// The clashes that the pair of stones at `left` takes part in.
    fn clashes_at(&self, left: usize) -> usize {
        let cells = self.row.cells();
        let near = &cells[left.saturating_sub(2)..cells.len().min(left + 2)];
        near.windows(2).filter(|pair| pair[0] == pair[1]).count()
    }

    /// The verdict on legal moves that end at `fault`, or else here.
    pub fn conclude(&mut self, fault: Option<Report>, alphabet: Alphabet, strictness: Strictness) -> Report {
        match (fault, self.row.ending()) {
            (None, Some(ending)) => self.solved(ending, strictness),
            (fault, _) => match self.past_goal(fault.as_ref()) {
                Some(report) => report,
                None => match fault {
                    Some(fault) => self.with_departure(fault),
                    None => self.off_goal(alphabet),
                },
            },
        }
    }

    fn solved(&self, ending: Ending, strictness: Strictness) -> Report {
        let (lang, n, moves, steps) = (self.lang, self.reference.n(), self.moves, self.reference.steps());
        let praise = strictness.praise(lang);
        let is_whole = |method: Method| self.follows[method as usize] && self.next_of(method).is_none();
        let mut report = if is_whole(self.reference.method()) {
            let message = say!(
                lang,
                "{praise}：n = {n}，共 {moves} 步，与参考答案一致。",
                "{praise}: n = {n} in {moves} moves, the same as the reference answer."
            );
            Report::new(Reason::Matches, message)
        } else {
            let message = say!(
                lang,
                "每一步都符合规则：n = {n}，共 {moves} 步。移法与参考答案（{steps} 步）不同，只比对文本的评测系统不会给分。",
                "Every move obeys the rules: n = {n} in {moves} moves. They are not the reference answer's {steps} moves, so a judge that only compares text would refuse them."
            );
            let known = Method::NAMED.iter().find(|(_, method)| is_whole(*method));
            let known = known.map(|(name, method)| {
                let title = method.title(lang);
                say!(lang, "这是“{title}”的移法。", "This is the {name} method.")
            });
            let reason = if ending == Ending::BlackFirst { Reason::BlackFirst } else { Reason::OtherMoves };
            Report::new(reason, lang.then(&message, &known.unwrap_or_default()))
        };
        if ending == Ending::BlackFirst {
            report.notes.push(say!(
                lang,
                "最后排成的是黑子在前，这是泰特（Tait）提出的较早的玩法；题目里是白子在前。",
                "The row ends black first, as in Tait's older form of the puzzle; the statement shows white first."
            ));
        }
        report
    }

    /// The fault of moving on from the goal, by a legal move or by the one that is the `fault`.
    fn past_goal(&mut self, fault: Option<&Report>) -> Option<Report> {
        let is_move = |fault: &&Report| {
            !matches!(fault.reason, Reason::Repeated | Reason::WrongLength | Reason::Unreadable)
        };
        let (line, moves, found) = match self.left_goal {
            Some(turning) => {
                self.rewind_to(turning);
                (turning.line, turning.after, None)
            }
            None => fault
                .filter(is_move)
                .filter(|_| self.is_at_goal())
                .and_then(|fault| Some((fault.line?, self.moves, fault.found.clone())))?,
        };
        let goal = self.played.get(moves.checked_sub(1)?)?.line;
        let message = say!(
            self.lang,
            "到第 {goal} 行（第 {moves} 步之后）已经排好了，这一行却还在移动。递归到了边界，做完就应当 return。",
            "Line {goal} is the goal, after move {moves}, but this line moves on. Once the base case is done, it should return."
        );
        Some(Report { line: Some(line), found, ..Report::new(Reason::PastGoal, message) })
    }

    /// The row before a turning, or the last that was kept.
    fn row_before(&self, turning: Turning) -> Row {
        let mut row = Row::start(self.reference.n());
        for OnLine { value: from, .. } in self.played.iter().take(turning.after) {
            row.carry(Move { from: *from, to: row.gap(), stones: 2 });
        }
        row
    }

    /// Makes the replay end at a turning, and show it as the fault.
    fn rewind_to(&mut self, turning: Turning) {
        let after = diagnose::after(&self.row_before(turning), turning.made);
        self.fault = Some(if self.has_rows {
            StonesFault::Row(after.cells().into())
        } else {
            StonesFault::Move(turning.made)
        });
        self.played.truncate(turning.after);
    }

    /// Where the moves left the reference, unless they are plainly those of another method.
    fn departure(&self) -> Option<Turning> {
        let follows_another = self.moves >= TELLING_MOVES && self.follows.contains(&true);
        self.left_reference.filter(|_| !follows_another)
    }

    /// What the reference does at a turning, and what was done instead.
    fn describe(&self, Turning { after, made, .. }: Turning) -> String {
        let (lang, method) = (self.lang, self.reference.method());
        let reference = match (method, method.name(), method.title(lang)) {
            (Method::Textbook, ..) => say!(lang, "课本的解法", "the textbook"),
            (_, name, title) => say!(lang, "“{title}”的移法", "the {name} method"),
        };
        let [(taken, next), (right, right_next)] =
            [made, self.reference.nth(after + 1)].map(|one| (one.from, one.from + 1));
        say!(
            lang,
            "开始和{reference}不同：移的是第 {taken}、{next} 格，而不是第 {right}、{right_next} 格。",
            "first leaves {reference}: it takes cells {taken},{next}, not {right},{right_next}."
        )
    }

    /// A broken rule, with the earlier line that may be its cause.
    fn with_departure(&self, mut fault: Report) -> Report {
        if let Some(turning) = self.departure() {
            let (line, difference) = (turning.line, self.describe(turning));
            let earlier = say!(
                self.lang,
                "在这之前，从第 {line} 行{difference}",
                "Before that, line {line} {difference}"
            );
            fault.message = self.lang.then(&fault.message, &earlier);
        }
        fault
    }

    fn off_goal(&mut self, alphabet: Alphabet) -> Report {
        let spell = |row: &Row| quote(&alphabet.spell(row.cells(), ""));
        let Some(turning) = self.departure() else {
            let expected = self.planned().map(|next| spell(&diagnose::after(&self.row, next)));
            return Report { expected, ..diagnose::unfinished(self.lang, self.moves, &spell(&self.row)) };
        };
        let (end, difference) = (spell(&self.row), self.describe(turning));
        let message = say!(
            self.lang,
            "每一步都符合规则，最后的“{end}”却不是黑白相间的一行。从这一行{difference}",
            "Every move obeys the rules, but they end in \"{end}\", which is not the goal. This line {difference}"
        );
        let before = self.row_before(turning);
        let show = |next: Move| match self.has_rows {
            true => Some(spell(&diagnose::after(&before, next))),
            false => Some(format!("{},{}-->{},{}", next.from, next.from + 1, next.to, next.to + 1)),
        };
        let (expected, found) = (show(self.reference.nth(turning.after + 1)), show(turning.made));
        self.rewind_to(turning);
        Report { line: Some(turning.line), expected, found, ..Report::new(Reason::Unfinished, message) }
    }

    pub fn replay(self, wrong: bool) -> Option<StonesReplay> {
        let fault = wrong.then(|| self.fault.unwrap_or(StonesFault::Nothing));
        (self.moves <= MAX_REPLAYED_MOVES).then_some(StonesReplay {
            n: self.reference.n(),
            moves: self.played,
            fault,
        })
    }
}
