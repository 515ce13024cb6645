//! Finds where a program had one move in hand: in a turn of its loop over the directions, or on a line of its own.

use super::blame;
use super::condition::last_branch;
use super::found::Cause;
use crate::cause_kind::CauseKind;
use crate::history::{History, Turn};
use crate::phrase::{Phrase, phrase};
use crate::source::{Source, last_word};
use crate::trace::debug::DebugInfo;
use crate::trace::log::Kind;
use std::collections::BTreeMap;
use std::ops::Range;

/// A move in the program's own numbers: where it lands, and by how much.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub to: [i32; 2],
    pub step: [i32; 2],
}

/// What became of a move that was not made.
pub enum Fate {
    /// By the branch of this event.
    Refused(usize),
    /// No condition is known to have refused it. These lines are about the directions.
    Untried(Vec<u32>),
}

/// A read of a table of directions, whose number is added to something or taken from it.
pub struct Direction<'a> {
    pub at: usize,
    pub array: &'a str,
    pub step: i32,
    /// The event that read that.
    pub base: Option<usize>,
}

/// Those of a turn, each cell once.
pub fn directions<'a>(history: &History<'a>, turn: &Turn) -> Vec<Direction<'a>> {
    let (reads, mut found) = (
        Vec::from_iter(history.reads(turn.events.clone()).filter(|at| history.events[*at].call == turn.call)),
        Vec::new(),
    );
    for (index, pair) in reads.windows(2).enumerate().skip(1) {
        let (counter, cell) = (&history.events[pair[0]], &history.events[pair[1]]);
        let before = history
            .source
            .code_before(counter.line, counter.column)
            .and_then(|code| code.trim_end().strip_suffix('['));
        let Some(before) =
            before.filter(|_| counter.address == history.events[reads[0]].address && cell.value.abs() <= 9)
        else {
            continue;
        };
        let (array, rest) = (last_word(before), history.source.code_from(counter.line, counter.column));
        let sign = before[..before.len() - array.len()].trim_end();
        let is_added =
            rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_[]. ".contains(c)).starts_with('+');
        let base =
            if sign.ends_with(['+', '-']) { reads.get(index - 1) } else { reads.get(index + 2) }.copied();
        let address = |read: Option<usize>| read.map(|at| history.events[at].address);
        // One table may be added to both the row and the column.
        let is_new = found.iter().all(|known: &Direction| {
            history.events[known.at].address != cell.address
                || (found.len() == 1 && address(known.base) != address(base))
        });
        if is_new && (is_added || sign.trim_end_matches('=').ends_with(['+', '-'])) {
            let step =
                if sign.trim_end_matches('=').ends_with('-') { -cell.value } else { cell.value } as i32;
            found.push(Direction { at: pair[1], array, step, base });
        }
    }
    found
}

/// The two numbers that some directions are added to.
pub fn origin(history: &History, directions: &[Direction]) -> Option<[i32; 2]> {
    let [one, other] =
        directions.first_chunk::<2>()?.each_ref().map(|way| Some(history.events[way.base?].value as i32));
    Some([one?, other?])
}

/// The direction of a turn. One that is given up early reads only half of it, but the like turn elsewhere may read all.
fn step_of(history: &History, turn: &Turn) -> Option<[i32; 2]> {
    let alike =
        history.turns.iter().filter(|other| other.code == turn.code && other.number == turn.number).take(200);
    std::iter::once(turn)
        .chain(alike)
        .find_map(|turn| directions(history, turn).first_chunk().map(|[one, other]| [one.step, other.step]))
}

/// The lines of the tables of directions that a turn's loop reads. One whose numbers are not the rules' comes first.
pub fn tables_of(history: &History, info: &DebugInfo, turn: &Turn, steps: &[[i32; 2]]) -> Vec<u32> {
    let alike = history.turns.iter().filter(|other| other.code == turn.code).take(400);
    let seen = BTreeMap::from_iter(alike.filter_map(|other| Some((other.number, step_of(history, other)?))));
    let side = |steps: &mut dyn Iterator<Item = &[i32; 2]>, axis: usize| {
        let mut numbers = Vec::from_iter(steps.map(|step| step[axis]));
        numbers.sort();
        numbers
    };
    let is_right =
        |axis| [0, 1].iter().any(|own| side(&mut seen.values(), axis) == side(&mut steps.iter(), *own));
    let whole = history
        .turns
        .iter()
        .filter(|other| other.code == turn.code)
        .take(400)
        .map(|other| directions(history, other))
        .find(|ways| ways.len() > 1);
    let mut ways = Vec::from_iter(whole.into_iter().flatten().take(2).enumerate());
    ways.sort_by_key(|(axis, _)| is_right(*axis));
    ways.iter().filter_map(|(_, way)| blame::declared(info, way.array)).collect()
}

/// Each two numbers that a turn puts into variables one after the other, as it does the point that it looks at.
pub fn pairs(history: &History, turn: &Turn) -> Vec<[i32; 2]> {
    let own = history.events[turn.events.clone()]
        .iter()
        .filter(|event| event.call == turn.call && event.column > 0);
    let stores = Vec::from_iter(own.filter(|event| event.kind == Kind::Store).take(4));
    let counter = history.counter(turn).map(|counter| counter.address);
    let pairs = stores
        .windows(2)
        .filter(|pair| pair[0].address != pair[1].address && Some(pair[1].address) != counter);
    pairs.map(|pair| [pair[0].value as i32, pair[1].value as i32]).take(1).collect()
}

/// The sum of the whole numbers that are added in an expression, outside any brackets.
fn constant(expression: &str) -> i32 {
    let (mut depth, mut terms) = (0, vec![String::new()]);
    for c in expression.chars().filter(|c| !c.is_whitespace()) {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        terms.extend((depth == 0 && "+-".contains(c)).then(String::new));
        terms.last_mut().into_iter().for_each(|term| term.push(c));
    }
    terms.iter().filter_map(|term| term.parse::<i16>().ok()).map(i32::from).sum()
}

/// Each place on some lines with two indices or arguments side by side, and the constants that those add.
fn sites(source: &Source, lines: Range<u32>) -> Vec<(usize, [i32; 2])> {
    let (start, end) = (
        source.offset(lines.start, 1).unwrap_or(0),
        source.offset(lines.end, 1).unwrap_or(source.code.len()),
    );
    let openings = source.code[start..end].match_indices(['(', '[', ',']).map(|(at, _)| start + at + 1);
    let site = |first: usize| {
        let middle = source.end_of_group(first, &[',', ';'])?;
        let second =
            middle + ["][", ","].iter().find(|sign| source.code[middle..].starts_with(**sign))?.len();
        let parts =
            [&source.code[first..middle], &source.code[second..source.end_of_group(second, &[',', ';'])?]];
        let has_names =
            parts.iter().all(|part| part.contains(char::is_alphabetic) && !part.contains(['=', '<', '>']));
        has_names.then(|| (first, parts.map(constant)))
    };
    openings.filter_map(site).collect()
}

/// Where a program is to look for a move: a stretch of one call, in which it stands at one point.
pub struct Visit<'a> {
    pub history: &'a History<'a>,
    pub info: &'a DebugInfo,
    pub call: usize,
    pub events: Range<usize>,
    /// Every legal step in the program's numbers, and what its indices add to all.
    pub steps: Vec<[i32; 2]>,
    pub base: [i32; 2],
    /// Whether a move is made by adding to a table.
    pub is_of_ways: bool,
}

impl Visit<'_> {
    /// The turns of its loop over the directions, but for the last, which only ends it.
    pub fn turns(&self) -> Vec<&Turn> {
        let all = self
            .history
            .turns_in(self.events.start + 1..self.events.end)
            .iter()
            .filter(|turn| turn.call == self.call);
        let has_body = |turn: &&Turn| {
            self.history.events[turn.events.clone()].iter().any(|event| event.kind == Kind::Store)
        };
        all.filter(has_body).collect()
    }

    pub fn turn_for(&self, Wanted { to, step }: Wanted) -> Option<&Turn> {
        let (history, turns) = (self.history, self.turns());
        let is_for = |turn: &&&Turn, order: fn([i32; 2]) -> [i32; 2]| match step_of(history, turn) {
            Some(own) => order(own) == step,
            None => pairs(history, turn).into_iter().any(|pair| order(pair) == to),
        };
        let is_lopsided = !self.steps.contains(&[step[1], step[0]])
            || self.steps.iter().any(|[a, b]| !self.steps.contains(&[*b, *a]));
        let reversed = || turns.iter().find(|turn| is_lopsided && is_for(turn, |[one, other]| [other, one]));
        let is_reversed = is_lopsided
            && turns
                .iter()
                .filter_map(|turn| step_of(history, turn))
                .map(|own| if self.steps.contains(&own) { -1 } else { 1 })
                .sum::<i32>()
                > 0;
        if is_reversed { reversed() } else { turns.iter().find(|turn| is_for(turn, |pair| pair)) }.copied()
    }

    /// The lines that read the directions, those that set them, and the head of their loop.
    fn direction_lines(&self) -> Vec<u32> {
        let (history, turns) = (self.history, self.turns());
        let all = Vec::from_iter(turns.iter().flat_map(|turn| directions(history, turn)));
        let uses = all.iter().map(|direction| history.events[direction.at].line);
        let tables =
            turns.last().map(|turn| tables_of(history, self.info, turn, &self.steps)).unwrap_or_default();
        let head = turns.last().map(|turn| history.line_of(turn));
        let early = head.filter(|_| turns.len() != self.steps.len());
        let tests = turns.last().map(|turn| blame::tests(history, turn.events.clone())).unwrap_or_default();
        let exit = tests.first().copied().filter(|_| turns.len() < self.steps.len());
        early.into_iter().chain(exit).chain(uses).chain(tables).chain(head).chain(tests).collect()
    }

    /// The places of its function that are about one step each, but for a point's own.
    fn sites(&self) -> Vec<(usize, [i32; 2])> {
        let history = self.history;
        let function = &self.info.functions[history.calls[self.call].function];
        let rows = self.info.rows.iter().filter(|row| row.address >= function.address);
        let next = self
            .info
            .functions
            .iter()
            .map(|other| other.address)
            .filter(|address| *address > function.address)
            .min();
        let last =
            rows.take_while(|row| next.is_none_or(|next| row.address < next)).map(|row| row.line).max();
        let first = self
            .events
            .clone()
            .map(|at| &history.events[at])
            .filter(|event| event.call == self.call && event.column > 0)
            .map(|event| event.line)
            .min();
        let all = sites(history.source, first.unwrap_or(function.line)..last.unwrap_or(function.line) + 1);
        let steps =
            all.into_iter().map(|(place, [one, other])| (place, [one - self.base[0], other - self.base[1]]));
        steps.filter(|(_, step)| *step != [0, 0]).collect()
    }

    fn place(&self, at: usize) -> Option<usize> {
        let event = Some(&self.history.events[at]).filter(|event| event.call == self.call)?;
        self.history.source.offset(event.line, event.column)
    }

    /// The cause of a move that is not tried. `can` says that it is legal.
    pub fn untried(&self, Phrase(zh, en): Phrase, wanted: Wanted, lines: Vec<u32>) -> Cause {
        let (history, turns) = (self.history, self.turns());
        let message = phrase!("{zh}，但程序没有走这一步。", "{en}, but the program does not make that move.");
        let own = self.turn_for(wanted);
        let is_short = |last: &&&Turn| {
            own.is_none()
                && last.number + 1 == turns.len()
                && turns.len() < self.steps.len()
                && !directions(history, last).is_empty()
        };
        if let Some(last) = turns.last().filter(is_short) {
            let (line, count, all) = (history.line_of(last), turns.len(), self.steps.len());
            let short = phrase!(
                "一共有 {all} 个方向，第 {line} 行的循环在这里只试了 {count} 个。",
                "Here the loop of line {line} tries only {count} of the {all} directions."
            );
            let end = history.events.get(last.events.end).unwrap_or(&history.events[last.events.start]);
            return Cause::new(CauseKind::MoveNotTried, message.then(&short), lines, end.tick);
        }
        let start = own.or(turns.first().copied()).map_or(self.events.start + 1, |turn| turn.events.start);
        let tick = history.events[start.min(history.events.len() - 1)].tick;
        Cause::new(CauseKind::MoveNotTried, message, lines, tick.max(history.entered(self.call)))
    }

    pub fn fate(&self, wanted: Wanted) -> Fate {
        let history = self.history;
        if let Some(turn) = self.turn_for(wanted) {
            let pair = pairs(history, turn)
                .pop()
                .filter(|pair| *pair != wanted.to && *pair != [wanted.to[1], wanted.to[0]]);
            let has_temporaries = self.turns().iter().all(|turn| !pairs(history, turn).is_empty());
            // A move that has passed its tests may still call, or write, with other numbers.
            let function = history.calls[self.call].function;
            let is_call = |at: &usize| {
                history.events[*at].kind == Kind::Enter && history.events[*at].address as usize == function
            };
            let tested = last_branch(history, turn.events.clone()).unwrap_or(turn.events.start);
            let call =
                turn.events.clone().find(is_call).map(|at| history.calls[history.events[at].call].line);
            let store = (tested..turn.events.end)
                .find(|at| history.array_written(*at).is_some())
                .map(|at| history.events[at].line);
            if let Some(line) = call.or(store.filter(|_| self.is_of_ways)) {
                return Fate::Untried([vec![line], self.direction_lines()].concat());
            }
            return match last_branch(history, turn.events.clone()) {
                Some(branch) if pair.is_none() || !has_temporaries || self.base != [0, 0] => {
                    Fate::Refused(branch)
                }
                _ => {
                    // The point that it starts from may have been changed since the call began.
                    let bases = directions(history, turn).into_iter().filter_map(|way| way.base);
                    let changes = bases.filter_map(|at| history.last_write(history.events[at].address, at));
                    let changes = changes
                        .filter(|at| self.turns().first().is_some_and(|first| *at > first.events.start));
                    Fate::Untried(
                        changes.map(|at| history.events[at].line).chain(self.direction_lines()).collect(),
                    )
                }
            };
        }
        let sites = self.sites();
        let line = |(place, _): &(usize, [i32; 2])| history.source.line_of(*place);
        let has_run = |place: usize| {
            let end = history.source.end_of_group(place, &[',']).unwrap_or(place);
            history
                .reads(self.events.clone())
                .any(|at| self.place(at).is_some_and(|own| (place..end).contains(&own)))
        };
        if let Some(odd) = sites.iter().find(|(place, step)| !self.steps.contains(step) && has_run(*place)) {
            return Fate::Untried(
                [odd]
                    .into_iter()
                    .chain(sites.iter().filter(|(_, step)| *step == wanted.step))
                    .map(line)
                    .collect(),
            );
        }
        if let Some(site @ (place, _)) = sites.iter().rfind(|(_, step)| *step == wanted.step) {
            let end = history.source.end_of_group(*place, &[',']).unwrap_or(*place);
            // A branch is where the call last read, which may be an argument of a function that tests.
            let tested =
                |branch: usize| history.reads(self.events.start..branch).rev().find_map(|at| self.place(at));
            let is_before = |at: &usize| {
                history.events[*at].kind == Kind::Branch && tested(*at).is_some_and(|own| own < end + 8)
            };
            let branch = self.events.clone().rfind(is_before);
            return match branch {
                Some(branch)
                    if !has_run(*place)
                        || sites.iter().filter(|other| other.1 == wanted.step).count() > 1 =>
                {
                    Fate::Refused(branch)
                }
                _ => Fate::Untried(vec![line(site)]),
            };
        }
        if self
            .turns()
            .iter()
            .any(|turn| !directions(history, turn).is_empty() || !pairs(history, turn).is_empty())
        {
            return Fate::Untried(self.direction_lines());
        }
        let is_odd = |site: &&(usize, [i32; 2])| !self.steps.contains(&site.1);
        let is_twice = |site: &&(usize, [i32; 2])| {
            sites.iter().any(|other| other.1 == site.1 && line(other) != line(site))
        };
        match (sites.is_empty(), last_branch(history, self.events.clone())) {
            (true, Some(branch)) => Fate::Refused(branch),
            _ => Fate::Untried(
                sites
                    .iter()
                    .filter(is_odd)
                    .chain(sites.iter().filter(is_twice))
                    .chain(&sites)
                    .map(line)
                    .collect(),
            ),
        }
    }
}
