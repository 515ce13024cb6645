//! The cause in a table of ways: the first cell that ends wrong although those that it is the sum of are right.

use super::blame;
use super::filled::Filled;
use super::found::Cause;
use super::inquiry::{Read, obstacle};
use super::moves::tables_of;
use super::printing;
use crate::cause_kind::CauseKind;
use crate::history::History;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::trace::log::Kind;
use qipan::knight::Point;
use qipan::scene::diagram::Piece;

impl<H: Host> Filled<'_, H> {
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
    fn miswritten(&self, kind: CauseKind, write: usize, message: Phrase) -> Cause {
        let history = self.inquiry.history;
        let (since, marks) = (self.since(write), self.marks(write));
        let tests = marks.first().map(|at| history.events[*at].line).into_iter();
        let lines = [history.events[write].line]
            .into_iter()
            .chain(tests)
            .chain(self.sources(marks).into_iter().take(2));
        let rest =
            blame::tests(history, since..write).into_iter().chain(printing::loops_round(history, write));
        Cause::new(kind, message, Vec::from_iter(lines.chain(rest)), history.events[write].tick)
    }

    /// A write has given ways to a point that may not be used.
    async fn unblocked(&self, point: Point, write: usize) -> Cause {
        let history = self.inquiry.history;
        let (line, here, Phrase(zh, en)) =
            (history.events[write].line, self.walk.name(point), obstacle(self.walk));
        let message = phrase!(
            "{here} {zh}，第 {line} 行却给它算了路径数。",
            "The point {here} {en}, but line {line} gives it ways."
        );
        let marks =
            self.inquiry.named(self.marks(write).first().map(std::slice::from_ref).unwrap_or_default()).await;
        let is_unset = |mark: &&Read| history.last_write(history.events[mark.at].address, mark.at).is_none();
        let Some(Read { at, name, value }) = marks.first().filter(is_unset) else {
            return self.miswritten(CauseKind::Obstacle, write, message);
        };
        let mut setters = blame::writes_to(history, history.name_read(*at).unwrap_or_default(), *at);
        // The knight's own point is usually marked first, and apart.
        let is_knights = self.walk.board.pieces.contains(&(point, Piece::Knight));
        if is_knights {
            setters.reverse();
        }
        let behind = |at: &usize| {
            let reads = history.reads(history.leading_to(*at)).rev();
            let head =
                blame::control_of(history, *at).pop().filter(|_| is_knights || turns_at(history, *at) < 8);
            [
                vec![history.events[*at].line],
                Vec::from_iter(head),
                self.sources(reads.clone().filter(|at| history.reads_cell(*at)).chain(reads)),
            ]
            .concat()
        };
        let tested = history.events[*at].line;
        let unset = phrase!(
            "第 {tested} 行查看的 {name} 还是 {value}。",
            "Line {tested} looks at {name}, which is still {value}."
        );
        let lines = [tested].into_iter().chain(setters.iter().flat_map(behind)).chain([line]);
        Cause::new(CauseKind::Obstacle, message.then(&unset), lines, history.events[*at].tick)
    }

    /// The line of the last test in the first turn that reads a cell after a write.
    fn skipped(&self, cell: Point, write: usize) -> Option<u32> {
        let (history, address) =
            (self.inquiry.history, self.table().address(self.reading.placing.numbers(cell))?);
        let read =
            history.reads(write..history.events.len()).find(|at| history.events[*at].address == address)?;
        blame::tests(history, history.turn_of(read)?.events.clone()).first().copied()
    }

    async fn wrong_cell(&self, cell: Point, right: &[i64]) -> Option<(Cause, Option<Point>)> {
        let (history, grid, placing) = (self.inquiry.history, &self.walk.grid, self.reading.placing);
        let writes = self.writes(cell);
        let line_of = |write: usize| history.events[write].line;
        if cell == self.walk.start {
            let seed = self.stores().find(|(at, _)| self.number(*at) != 0);
            return Some(
                match (writes.last().filter(|last| history.events[**last].kind == Kind::Store), seed) {
                    (Some(&write), _) => {
                        let line = line_of(write);
                        let mut cause = self.miswritten(
                            CauseKind::WrongStart,
                            write,
                            phrase!(
                                "这是起点，它的值是第 {line} 行最后写下的。",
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
                        (Cause::new(CauseKind::WrongStart, message, [line], history.events[at].tick), None)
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
            let found = self.number(*read);
            found != value(*from)
                || (found != 0 && is_twice(*index) && self.value(cell) > Some(right[grid.index(cell)]))
        }) {
            let (line, term, found, source) =
                (line_of(write), self.name(placing.numbers(from)), self.number(read), self.walk.name(from));
            let written = self.sources([read]);
            return Some(match is_source(from) {
                true if found == value(from) => {
                    let message =
                        phrase!("第 {line} 行又加了一次 {term}。", "Line {line} adds {term} a second time.");
                    let steps = Vec::from_iter(
                        grid.moves.iter().map(|(down, right)| placing.ordered([*down, *right])),
                    );
                    let tables = history
                        .turn_of(write)
                        .map(|turn| tables_of(history, self.inquiry.loaded.program.info(), turn, &steps));
                    let own = self.miswritten(CauseKind::ExtraTerm, write, message.clone());
                    (
                        Cause::new(
                            CauseKind::ExtraTerm,
                            message,
                            [line].into_iter().chain(tables.into_iter().flatten().take(1)).chain(own.lines),
                            own.tick,
                        ),
                        None,
                    )
                }
                true => {
                    let message = phrase!(
                        "第 {line} 行用到 {term} 时，它还是 {found}，没有算好。",
                        "Line {line} uses {term} while that is still {found}, and not yet complete."
                    );
                    let lines = printing::loops_round(history, write).into_iter().rev().take(2).chain([line]);
                    (
                        Cause::new(CauseKind::WrongOrder, message, lines, history.events[write].tick),
                        Some(from),
                    )
                }
                false => {
                    let message = phrase!(
                        "第 {line} 行用到了 {term}（是 {found}），可是从 {source} 不能到这里。",
                        "Line {line} uses {term}, which is {found}, but no way leads here from {source}."
                    );
                    let is_step = grid.is_move(from, cell);
                    let origin = history.last_write(history.events[read].address, read).filter(|_| is_step);
                    let mut cause = self.miswritten(CauseKind::ExtraTerm, origin.unwrap_or(write), message);
                    cause.lines =
                        Cause::untold(cause.lines.iter().copied().chain([line]).chain(written), 0.0).lines;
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
                // The last write that is not the sum so far.
                let sum_until = |write: &usize| {
                    terms
                        .iter()
                        .filter(|(own, ..)| own <= write)
                        .map(|(_, read, _)| self.number(*read))
                        .sum::<i64>()
                };
                let write = *writes
                    .iter()
                    .rfind(|write| {
                        history.events[**write].kind == Kind::Store
                            && self.number(**write) != sum_until(write)
                    })
                    .or(last)?;
                let (line, value) = (line_of(write), self.number(write));
                let message = if history.events[write].kind == Kind::Store {
                    phrase!("第 {line} 行把它写成了 {value}。", "Line {line} makes it {value}.")
                } else {
                    phrase!("它是第 {line} 行写的。", "Line {line} writes it.")
                };
                let own = self.miswritten(CauseKind::WrongCell, write, message.clone());
                // A first value that stays has been passed over by a later loop.
                let skip =
                    writes.iter().all(|at| line_of(*at) == line).then(|| self.skipped(cell, write)).flatten();
                let earlier = skip.into_iter().chain(writes.iter().rev().map(|write| line_of(*write)));
                let lines = [line].into_iter().chain(earlier.take(2)).chain(own.lines);
                Some((Cause::new(CauseKind::WrongCell, message, lines, own.tick), None))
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
                phrase!("{cell} 的值 {value} 没有错。", "{cell} is {value}, which is right."),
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
        // A point that may not be used leads nowhere either, unless the program lets it.
        let terms = self.writes(cell).into_iter().flat_map(|write| self.terms(write));
        let mut terms = terms.map(|(_, indices)| self.reading.placing.point(indices));
        let cell =
            terms.find(|from| grid.blocked.contains(from) && self.value(*from) > Some(0)).unwrap_or(cell);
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

/// How many whole turns the loop round an event makes.
fn turns_at(history: &History, at: usize) -> usize {
    let code = history.turn_of(at).map(|turn| &turn.code);
    history.turns.iter().filter(|turn| Some(&turn.code) == code).map(|turn| turn.number).max().unwrap_or(0)
}
