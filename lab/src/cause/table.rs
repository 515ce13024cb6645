//! The cause in a table of ways: the first cell that ends wrong although those that it is the sum of are right.

use super::blame;
use super::condition::Condition;
use super::found::Cause;
use super::inquiry::{Inquiry, Read};
use super::moves::{Fate, Visit, Wanted};
use super::printing;
use crate::history::{History, Turn};
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::step::board::reading::Reading;
use crate::step::board::table::{Table, WHOLE};
use crate::step::paused::Named;
use crate::step::picture::with_table;
use crate::trace::log::Kind;
use crate::trace::value::Value;
use qipan::knight::Point;
use qipan::problems::Walk;
use qipan::scene::diagram::{Diagram, Piece};

/// A program's table as it is printed from.
pub struct Filled<'a, H: Host> {
    pub inquiry: &'a Inquiry<'a, H>,
    pub walk: &'a Walk,
    pub reading: &'a Reading,
    pub named: Named,
    pub tick: f64,
}

impl<'a, H: Host> Filled<'a, H> {
    pub async fn new(
        inquiry: &'a Inquiry<'a, H>,
        walk: &'a Walk,
        reading: &'a Reading,
        name: &str,
        tick: f64,
    ) -> Option<Filled<'a, H>> {
        let named =
            inquiry.at(tick, |paused| paused.list_named(name, WHOLE).map(|(_, named)| named)).await??;
        Table::of(&named)?;
        Some(Filled { inquiry, walk, reading, named, tick })
    }

    pub fn table(&self) -> Table<'_> {
        Table::of(&self.named).expect("it was one when it was read")
    }

    pub fn value(&self, point: Point) -> Option<i64> {
        self.table().get(self.reading.placing.numbers(point)).and_then(Value::whole)?.try_into().ok()
    }

    /// As the program writes a cell.
    pub fn name(&self, [first, second]: [i32; 2]) -> String {
        format!("{}[{first}][{second}]", self.named.name)
    }

    /// The events before its printing that wrote a point's cell.
    pub fn writes(&self, point: Point) -> Vec<usize> {
        let (history, address) =
            (self.inquiry.history, self.table().address(self.reading.placing.numbers(point)));
        let covers = |at: &usize| {
            history.events[*at].is_write()
                && address.is_some_and(|address| history.events[*at].covers(address))
        };
        (0..history.of_tick(self.tick).start).filter(covers).collect()
    }

    pub fn sources(&self, reads: impl IntoIterator<Item = usize>) -> Vec<u32> {
        blame::sources(self.inquiry.history, self.inquiry.loaded.program.info(), reads)
    }

    pub fn drawn(&self, ring: Point, from: Option<Point>) -> Diagram {
        let Phrase(zh, en) = self.reading.title();
        let caption = phrase!(
            "这是程序的 {zh}，圈出的是第一个出错的格子。",
            "This is the program's {en}, with its first wrong cell ringed."
        );
        let missed = from.map(|from| vec![from, ring]).unwrap_or_default();
        Diagram { ring: Some(ring), missed, caption, ..with_table(self.walk, self.reading, self.table()) }
    }

    /// Each store of the program's own to any cell, with the cell's indices.
    pub fn stores(&self) -> impl Iterator<Item = (usize, [i32; 2])> {
        let history = self.inquiry.history;
        let own = (0..history.of_tick(self.tick).start)
            .filter(|at| history.events[*at].kind == Kind::Store && history.events[*at].column > 0);
        own.filter_map(|at| Some((at, self.table().indices(history.events[at].address)?)))
    }

    /// The other cells that were read for a write, each with its event.
    fn terms(&self, write: usize) -> Vec<(usize, [i32; 2])> {
        let history = self.inquiry.history;
        let mut waiting = Vec::from_iter(history.reads(history.leading_to(write)));
        // A sum may be made in a variable first, within the cell's turn.
        if let Some(turn) = history
            .turn_of(write)
            .filter(|_| waiting.iter().all(|at| self.table().indices(history.events[*at].address).is_none()))
        {
            waiting.extend(history.reads(turn.events.start..write));
        }
        let others =
            waiting.into_iter().filter(|at| history.events[*at].address != history.events[write].address);
        others.filter_map(|at| Some((at, self.table().indices(history.events[at].address)?))).collect()
    }

    /// The turn of two nested loops in which the program stands at a cell to fill it from `from`, or at `from` to add
    /// it to the cell; with what its indices add to the loops' counters, and whether it is the second kind.
    fn turn_for(&self, cell: Point, from: Point) -> Result<(&Turn, [i32; 2], bool), Vec<u32>> {
        let (history, placing) = (self.inquiry.history, self.reading.placing);
        let stands = |at: usize| {
            std::iter::successors(history.turn_of(at), |turn| Some(&history.turns[turn.outer?]))
                .find(|turn| is_second(history, turn))
        };
        let seen =
            Vec::from_iter(self.stores().filter_map(|(at, indices)| Some((stands(at)?, indices))).take(400));
        let gap = |(turn, [first, second]): &(&Turn, [i32; 2]), is_crossed| {
            let [one, other] = counters(history, turn, is_crossed)?;
            Some([first - one, second - other])
        };
        let variety =
            |is_crossed| std::collections::BTreeSet::from_iter(seen.iter().map(|one| gap(one, is_crossed)));
        let nested = || history.turns.iter().filter(|turn| is_second(history, turn));
        let code =
            seen.last().map(|(turn, _)| *turn).or(nested().next_back()).ok_or_else(|| {
                Vec::from_iter(history.turns.iter().rev().map(|turn| history.line_of(turn)))
            })?;
        let oddness = |is_crossed| {
            let gaps = variety(is_crossed);
            (gaps.len(), gaps.iter().flatten().map(|[one, other]| one.abs() + other.abs()).min())
        };
        // Where no store tells, the outer loop is the one that the moves must follow.
        let follows_columns = self.walk.grid.moves.iter().any(|(down, _)| *down < 0)
            && self.walk.grid.moves.iter().any(|(down, _)| *down > 0);
        let is_crossed = if oddness(true) == oddness(false) {
            follows_columns != placing.is_swapped
        } else {
            oddness(true) < oddness(false)
        };
        let gaps = variety(is_crossed);
        let steps =
            Vec::from_iter(self.walk.grid.moves.iter().map(|(down, right)| placing.ordered([*down, *right])));
        let pushes = !gaps.is_empty() && gaps.iter().flatten().any(|gap| steps.contains(gap));
        let base = gaps.first().copied().flatten().filter(|_| !pushes).unwrap_or([0, 0]);
        let [first, second] = placing.numbers(if pushes { from } else { cell });
        let wanted = [first - base[0], second - base[1]];
        let alike = || {
            nested().filter(|turn| {
                turn.code == code.code
                    && history.events[turn.events.clone()].iter().any(|event| event.kind == Kind::Store)
            })
        };
        alike()
            .find(|turn| counters(history, turn, is_crossed) == Some(wanted))
            .map(|turn| (turn, base, pushes))
            .ok_or_else(|| {
                let heads = [
                    history.line_of(code),
                    code.outer.map_or(0, |outer| history.line_of(&history.turns[outer])),
                ];
                let has_outer = alike().any(|turn| {
                    counters(history, turn, false)
                        .is_some_and(|[outer, _]| outer == wanted[usize::from(is_crossed)])
                });
                let bounds = self.sources(history.reads(code.events.clone()).skip(1).take(1));
                // A store whose indices do not follow the counters may be to the wrong cell.
                let is_odd = gaps.len() > 1 && !pushes || base[0] != base[1];
                let store = self.stores().filter(|(at, _)| is_odd && stands(*at).is_some()).take(1);
                let store = store.map(|(at, _)| history.events[at].line).collect();
                [store, if has_outer { heads } else { [heads[1], heads[0]] }.to_vec(), bounds].concat()
            })
    }

    /// The ways from a cell have not been added to another.
    async fn left_out(&self, cell: Point, from: Point) -> Option<Cause> {
        let (history, placing, source) = (self.inquiry.history, self.reading.placing, self.walk.name(from));
        let (turn, base, pushes) = match self.turn_for(cell, from) {
            Ok(found) => found,
            Err(heads) => {
                let message =
                    phrase!("从 {source} 来的走法没有加上。", "The ways from {source} are not added.");
                let written = self.writes(cell).last().map(|write| history.events[*write].line);
                // An edge may have a loop of its own.
                let is_in_line = |[first, second]: [i32; 2]| {
                    let at = placing.point([first, second]);
                    (at.row == cell.row && cell.row == from.row)
                        || (at.col == cell.col && cell.col == from.col)
                };
                let edges = self
                    .stores()
                    .filter(|(_, indices)| is_in_line(*indices))
                    .filter_map(|(at, _)| history.turn_of(at));
                let edge = edges.filter(|turn| turn.outer.is_none()).last().map(|turn| history.line_of(turn));
                let tick = self.stores().last().map_or(self.tick, |(at, _)| history.events[at].tick);
                return Some(Cause::new(message, edge.into_iter().chain(written).chain(heads), tick));
            }
        };
        let sign = if pushes { 1 } else { -1 };
        let steps = self
            .walk
            .grid
            .moves
            .iter()
            .map(|(down, right)| placing.ordered([sign * down, sign * right]))
            .collect();
        let visit = Visit {
            history,
            info: self.inquiry.loaded.program.info(),
            call: turn.call,
            events: turn.events.clone(),
            steps,
            base,
        };
        let step = placing.ordered([sign * (cell.row - from.row), sign * (cell.col - from.col)]);
        Some(match visit.fate(Wanted { to: placing.numbers(if pushes { cell } else { from }), step }) {
            Fate::Refused(branch) => {
                let condition = Condition::of(self.inquiry, branch).await?;
                let (line, Phrase(zh, en)) = (condition.line, condition.finding());
                let message = phrase!(
                    "第 {line} 行没有加上从 {source} 来的走法{zh}",
                    "Line {line} does not add the ways from {source}{en}"
                );
                Cause::new(message, condition.lines(self.inquiry), condition.tick)
            }
            Fate::Untried(lines) => {
                let message =
                    phrase!("从 {source} 来的走法没有加上。", "The ways from {source} are not added.");
                Cause::new(message, lines, history.events[turn.events.start].tick)
            }
        })
    }

    /// Where the work on a write began.
    fn since(&self, write: usize) -> usize {
        let history = self.inquiry.history;
        history.turn_of(write).map_or(history.leading_to(write).start, |turn| turn.events.start)
    }

    /// The cells of other arrays that were read on the way to it, the latest first.
    fn marks(&self, write: usize) -> Vec<usize> {
        let history = self.inquiry.history;
        let is_mark = |at: &usize| {
            history.reads_cell(*at) && self.table().indices(history.events[*at].address).is_none()
        };
        history.reads(self.since(write)..write).rev().filter(is_mark).collect()
    }

    /// A cell has been given a value that it should not have, by a write.
    fn miswritten(&self, write: usize, message: Phrase) -> Cause {
        let history = self.inquiry.history;
        let (since, marks) = (self.since(write), self.marks(write));
        let tests = marks.first().map(|at| history.events[*at].line).into_iter();
        let lines = [history.events[write].line]
            .into_iter()
            .chain(tests)
            .chain(self.sources(marks).into_iter().take(2));
        let rest =
            blame::tests(history, since..write).into_iter().chain(printing::loops_round(history, write));
        Cause::new(message, Vec::from_iter(lines.chain(rest)), history.events[write].tick)
    }

    /// A write has given ways to a point that may not be used.
    async fn unblocked(&self, point: Point, write: usize) -> Cause {
        let history = self.inquiry.history;
        let (line, here) = (history.events[write].line, self.walk.name(point));
        let message = phrase!(
            "{here} 是不能经过的，第 {line} 行却给它算了走法。",
            "{here} may not be used, but line {line} gives it ways."
        );
        let marks =
            self.inquiry.named(self.marks(write).first().map(std::slice::from_ref).unwrap_or_default()).await;
        let is_unset = |mark: &&Read| history.last_write(history.events[mark.at].address, mark.at).is_none();
        let Some(Read { at, name, value }) = marks.first().filter(is_unset) else {
            return self.miswritten(write, message);
        };
        let mut setters = blame::writes_to(history, history.name_read(*at).unwrap_or_default(), *at);
        // The knight's own point is usually marked first, and apart.
        if self.walk.board.pieces.contains(&(point, Piece::Knight)) {
            setters.reverse();
        }
        let behind = |at: &usize| {
            let reads = history.reads(history.leading_to(*at)).rev();
            [
                vec![history.events[*at].line],
                self.sources(reads.clone().filter(|at| history.reads_cell(*at)).chain(reads)),
            ]
            .concat()
        };
        let tested = history.events[*at].line;
        let unset = phrase!("第 {tested} 行查看的 {name} 还是 {value}。", "Line {tested} looks at {name}, which is still {value}.");
        let lines = [tested].into_iter().chain(setters.iter().flat_map(behind)).chain([line]);
        Cause::new(message.then(&unset), lines, history.events[*at].tick)
    }

    async fn wrong_cell(&self, cell: Point, right: &[i64]) -> Option<(Cause, Option<Point>)> {
        let (history, grid, placing) = (self.inquiry.history, &self.walk.grid, self.reading.placing);
        let writes = self.writes(cell);
        let line_of = |write: usize| history.events[write].line;
        if cell == self.walk.start {
            let seed = self.stores().find(|(at, _)| history.events[*at].value != 0);
            return Some(
                match (writes.last().filter(|last| history.events[**last].kind == Kind::Store), seed) {
                    (Some(&write), _) => {
                        let line = line_of(write);
                        let mut cause = self.miswritten(
                            write,
                            phrase!(
                                "它是起点，最后是第 {line} 行写的。",
                                "It is the start, and was last written on line {line}."
                            ),
                        );
                        cause.lines.splice(
                            1..1,
                            seed.map(|(at, _)| line_of(at)).filter(|seed| !cause.lines.contains(seed)),
                        );
                        cause.lines.truncate(3);
                        (cause, None)
                    }
                    (None, Some((at, indices))) => {
                        let (line, other) = (line_of(at), self.name(indices));
                        let message = phrase!(
                            "它是起点，却没有被赋值；第 {line} 行赋值的是 {other}。",
                            "It is the start, but is never set; line {line} sets {other}."
                        );
                        (Cause::new(message, [line], history.events[at].tick), None)
                    }
                    (None, None) => return None,
                },
            );
        }
        let terms = Vec::from_iter(writes.iter().flat_map(|write| {
            self.terms(*write).into_iter().map(move |(read, indices)| (*write, read, placing.point(indices)))
        }));
        let is_source = |from: Point| {
            grid.contains(from) && !grid.blocked.contains(&from) && grid.next(from).any(|to| to == cell)
        };
        let value = |from: Point| if is_source(from) { right[grid.index(from)] } else { 0 };
        let is_twice = |index: usize| terms[..index].iter().any(|(_, _, from)| *from == terms[index].2);
        if let Some((_, &(write, read, from))) = terms.iter().enumerate().find(|(index, (_, read, from))| {
            let found = history.events[*read].value;
            found != value(*from)
                || (found != 0 && is_twice(*index) && self.value(cell) > Some(right[grid.index(cell)]))
        }) {
            let (line, term, found, source) = (
                line_of(write),
                self.name(placing.numbers(from)),
                history.events[read].value,
                self.walk.name(from),
            );
            let written = self.sources([read]);
            return Some(match is_source(from) {
                true if found == value(from) => (
                    self.miswritten(
                        write,
                        phrase!("第 {line} 行又加了一次 {term}。", "Line {line} adds {term} a second time."),
                    ),
                    None,
                ),
                true => {
                    let message = phrase!(
                        "第 {line} 行用到 {term} 时，它还是 {found}，没有算好。",
                        "Line {line} uses {term} while that is still {found}, and not yet complete."
                    );
                    let lines = printing::loops_round(history, write).into_iter().rev().take(2).chain([line]);
                    (Cause::new(message, lines, history.events[write].tick), Some(from))
                }
                false => {
                    let message = phrase!(
                        "第 {line} 行用到了 {term}（是 {found}），可是从 {source} 不能到这里。",
                        "Line {line} uses {term}, which is {found}, but no way leads here from {source}."
                    );
                    let is_step = grid.moves.contains(&(cell.row - from.row, cell.col - from.col));
                    let origin = history.last_write(history.events[read].address, read).filter(|_| is_step);
                    if let Some(origin) = origin.filter(|_| grid.blocked.contains(&from)) {
                        let adds = phrase!("它加上了 {term}。", "It has {term} added to it.");
                        let cause = self.unblocked(from, origin).await;
                        return Some((
                            Cause { message: cause.message.map(|message| adds.then(&message)), ..cause },
                            None,
                        ));
                    }
                    let mut cause = self.miswritten(origin.unwrap_or(write), message.clone());
                    cause.lines =
                        Cause::new(message, cause.lines.iter().copied().chain([line]).chain(written), 0.0)
                            .lines;
                    (Cause { tick: history.events[write].tick, ..cause }, None)
                }
            });
        }
        let lacking =
            grid.points().find(|from| value(*from) != 0 && terms.iter().all(|(_, _, used)| used != from));
        match (lacking, writes.last()) {
            (Some(from), _) if self.value(cell) < Some(right[grid.index(cell)]) => {
                Some((self.left_out(cell, from).await?, Some(from)))
            }
            (_, last) => {
                // The first write that is not the sum so far.
                let sum_until = |write: &usize| {
                    terms
                        .iter()
                        .filter(|(own, ..)| own <= write)
                        .map(|(_, read, _)| history.events[*read].value)
                        .sum::<i64>()
                };
                let write = *writes
                    .iter()
                    .find(|write| {
                        history.events[**write].kind == Kind::Store
                            && history.events[**write].value != sum_until(write)
                    })
                    .or(last)?;
                let (line, value) = (line_of(write), history.events[write].value);
                let message = if history.events[write].kind == Kind::Store {
                    phrase!("第 {line} 行把它写成了 {value}。", "Line {line} makes it {value}.")
                } else {
                    phrase!("它是第 {line} 行写的。", "Line {line} writes it.")
                };
                Some((self.miswritten(write, message), None))
            }
        }
    }

    pub async fn cause(&self) -> Option<Cause> {
        let (walk, grid) = (self.walk, &self.walk.grid);
        let (right, onward, target) = (walk.table()?, walk.reversed()?.table()?, walk.target()?);
        let name = |point| self.name(self.reading.placing.numbers(point));
        let is_wrong = |point: &Point| self.value(*point) != Some(right[grid.index(*point)]);
        if !is_wrong(&target) {
            let (cell, value) = (name(target), right[grid.index(target)]);
            return printing::cause(
                self.inquiry,
                phrase!("{cell} 是 {value}，是对的。", "{cell} is {value}, which is right."),
                self.tick,
            )
            .await;
        }
        // A cell from which no way leads on cannot have changed the answer.
        let cell = grid
            .points_in_order()
            .into_iter()
            .filter(|point| onward[grid.index(*point)] > 0 || *point == target)
            .find(is_wrong)?;
        let (own, found, wanted) = (name(cell), self.value(cell)?, right[grid.index(cell)]);
        let ([first, second], point) = (self.reading.placing.numbers(cell), walk.name(cell));
        let lead = match point == format!("({first},{second})") {
            true => phrase!("{own} 是 {found}，应为 {wanted}。", "{own} is {found}, and should be {wanted}."),
            false => phrase!(
                "{point} 这个点的 {own} 是 {found}，应为 {wanted}。",
                "{own}, for the point {point}, is {found}, and should be {wanted}."
            ),
        };
        if grid.blocked.contains(&cell) {
            let write = *self.writes(cell).last()?;
            return Some(self.unblocked(cell, write).await.after(lead, self.drawn(cell, None)));
        }
        let (cause, from) = self.wrong_cell(cell, &right).await?;
        Some(cause.after(lead, self.drawn(cell, from)))
    }
}

/// Whether a turn is of a loop that lies in just one other.
fn is_second(history: &History, turn: &Turn) -> bool {
    turn.outer.is_some_and(|outer| history.turns[outer].outer.is_none())
}

/// The counters of such a turn: the outer first, unless they are crossed.
fn counters(history: &History, turn: &Turn, is_crossed: bool) -> Option<[i32; 2]> {
    let [outer, inner] =
        [&history.turns[turn.outer?], turn].map(|turn| Some(history.counter(turn)?.value as i32));
    Some(if is_crossed { [inner?, outer?] } else { [outer?, inner?] })
}
