//! The cause in a table of distances: the nearest point that is wrong, whose neighbour on the way to it is right.

use super::blame;
use super::condition::Condition;
use super::filled::Filled;
use super::found::Cause;
use super::inquiry::{can_move, mover};
use super::moves::{Fate, Visit, Wanted, directions, origin};
use super::printing;
use crate::cause_kind::CauseKind;
use crate::history::Turn;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::trace::log::Kind;
use qipan::knight::Point;

/// The first stretch in which the program goes through the directions from a point.
fn visit_of<'a, H: Host>(filled: &'a Filled<'a, H>, from: Point) -> Option<Visit<'a>> {
    let (history, placing) = (filled.inquiry.history, filled.reading.placing);
    let steps =
        Vec::from_iter(filled.walk.grid.moves.iter().map(|(down, right)| placing.ordered([*down, *right])));
    let here = placing.numbers(from);
    let stands_here = |first: &&Turn| {
        let turns = history
            .turns_in(first.events.start..history.calls[first.call].events.end)
            .iter()
            .filter(|turn| turn.call == first.call);
        let mut own = turns
            .enumerate()
            .take_while(|(index, turn)| turn.code == first.code && turn.number == *index)
            .map(|(_, turn)| turn);
        own.any(|turn| origin(history, &directions(history, turn)) == Some(here))
    };
    let first = history.turns.iter().filter(|turn| turn.number == 0).find(stands_here)?;
    let events =
        first.outer.map_or(&history.calls[first.call].events, |outer| &history.turns[outer].events).clone();
    Some(Visit {
        history,
        info: filled.inquiry.loaded.program.info(),
        call: first.call,
        events,
        steps,
        base: [0, 0],
        is_of_ways: false,
    })
}

/// The lines that follow a write within its turn, which is where a point is put in the queue.
fn lines_after<H: Host>(filled: &Filled<'_, H>, write: usize) -> Vec<u32> {
    let history = filled.inquiry.history;
    let round =
        history.turn_of(write).map_or(write.saturating_sub(60)..write + 200, |turn| turn.events.clone());
    let stores = history.events.get(round).into_iter().flatten().filter(|event| event.is_write());
    let mut lines = Vec::from_iter(stores.map(|event| event.line));
    lines.sort_by_key(|line| line.abs_diff(history.events[write].line));
    lines.dedup();
    lines.retain(|line| *line != history.events[write].line);
    lines
}

async fn wrong_point<H: Host>(filled: &Filled<'_, H>, point: Point, from: Option<Point>) -> Option<Cause> {
    let (history, walk, placing) = (filled.inquiry.history, filled.walk, filled.reading.placing);
    let (writes, cell) = (filled.writes(point), filled.name(placing.numbers(point)));
    let is_move = |at: &usize| {
        history.events[*at].kind == Kind::Store && {
            let turn = history
                .turn_of(*at)
                .or(history.turn_of(history.calls[history.events[*at].call].events.start.saturating_sub(1)));
            turn.is_some_and(|turn| !directions(history, turn).is_empty())
        }
    };
    let (moved, visit) =
        (writes.iter().copied().rfind(is_move), from.and_then(|from| visit_of(filled, from)));
    let wanted = from.map(|from| Wanted {
        to: placing.numbers(point),
        step: placing.ordered([point.row - from.row, point.col - from.col]),
    });
    let turn = visit.as_ref().zip(wanted).and_then(|(visit, wanted)| visit.turn_for(wanted));
    let is_late = |write: usize| {
        turn.is_some_and(|turn| write >= turn.events.end)
            && writes.iter().filter(|at| is_move(at)).count() == 1
    };
    let write = match (moved, from) {
        (Some(write), _)
            if !is_late(write)
                && (turn.is_some()
                    || visit
                        .as_ref()
                        .is_none_or(|visit| writes.iter().any(|at| visit.events.contains(at)))) =>
        {
            Some(write)
        }
        (_, None) => writes.last().copied(),
        // A point may get its number only as it leaves the queue.
        (None, _) => writes.last().copied().filter(|at| {
            history.events[*at].kind == Kind::Store && turn.is_some_and(|turn| *at > turn.events.end)
        }),
        _ => None,
    };
    if let Some(write) = write {
        let (event, around) = (&history.events[write], history.turn_of(write));
        let (line, value) = (event.line, event.value);
        let message = if event.kind == Kind::Store {
            phrase!("第 {line} 行把 {cell} 写成了 {value}。", "Line {line} sets {cell} to {value}.")
        } else {
            phrase!("{cell} 最后是第 {line} 行写的。", "{cell} was last written on line {line}.")
        };
        let ways = around.map(|turn| directions(history, turn)).unwrap_or_default();
        let origin = origin(history, &ways).map(|numbers| placing.point(numbers));
        let is_astray = origin.is_some_and(|origin| !walk.grid.is_move(origin, point));
        let uses = ways.iter().map(|way| history.events[way.at].line).filter(|_| is_astray);
        let head = around.map(|turn| history.line_of(turn));
        let tests = around
            .map(|turn| blame::tests(history, turn.events.start..write))
            .unwrap_or_default()
            .into_iter()
            .filter(|line| Some(*line) != head);
        let is_rewritten =
            writes.iter().any(|earlier| *earlier < write && (is_move(earlier) || point == walk.start));
        let is_outside = origin.is_some_and(|origin| !walk.grid.contains(origin));
        let tests = Vec::from_iter(tests);
        let early = tests.iter().copied().filter(|_| is_rewritten || is_outside);
        let bases = ways.iter().filter_map(|way| way.base);
        // What was put in the queue for it has come out again.
        let put = turn.filter(|_| ways.is_empty()).map(|turn| turn.events.clone()).into_iter().flatten();
        let put = put
            .filter(|at| history.events[*at].is_write() && history.events[*at].column == 0)
            .map(|at| history.events[at].line)
            .take(1);
        let lines = uses
            .chain([line])
            .chain(put)
            .chain(
                filled
                    .stores()
                    .map(|(at, _)| history.events[at].line)
                    .take(usize::from(event.kind != Kind::Store)),
            )
            .chain(early)
            .chain(
                filled.sources(
                    history
                        .reads(history.leading_to(write))
                        .rev()
                        .filter(|at| history.reads_cell(*at))
                        .chain(bases),
                ),
            )
            .chain(tests.clone());
        return Some(Cause::new(CauseKind::WrongCell, message, Vec::from_iter(lines), event.tick));
    }
    let Some(from) = from else {
        let declared = blame::declared(filled.inquiry.loaded.program.info(), &filled.named.name);
        let fills = history
            .events
            .iter()
            .filter(|event| event.is_write() && filled.table().indices(event.address).is_some())
            .map(|event| event.line)
            .take(1);
        let loops =
            filled.stores().next().map(|(at, _)| printing::loops_round(history, at)).unwrap_or_default();
        return Some(Cause::new(
            CauseKind::UnsetCell,
            phrase!("{cell} 从来没有被赋过值。", "{cell} is never written."),
            fills.chain(loops).chain(declared),
            filled.tick,
        ));
    };
    let (Phrase(zh, en), Phrase(moves_zh, _), here) =
        (can_move(walk, from, point), mover(walk).1, walk.name(from));
    let Some((visit, wanted)) = visit.as_ref().zip(wanted) else {
        let reached = *filled.writes(from).last()?;
        let first = history.turns.iter().find(|turn| !directions(history, turn).is_empty());
        let ways = first.map(|turn| directions(history, turn)).unwrap_or_default();
        // That it never stands at a point is known only where it can be told where it stands, or it does nothing more.
        let is_known = history.turns.iter().any(|turn| origin(history, &directions(history, turn)).is_some());
        (is_known || filled.stores().all(|(at, _)| at <= reached)).then_some(())?;
        // A loop over the directions that starts from no point that was reached may be this one's, with a wrong number.
        let is_astray = |turn: &&Turn| {
            let from = origin(history, &directions(history, turn)).map(|numbers| placing.point(numbers));
            from.is_some_and(|from| {
                !walk.grid.contains(from)
                    || filled.writes(from).iter().all(|at| history.events[*at].kind != Kind::Store)
            })
        };
        if let Some(turn) = history.turns_in(reached..history.events.len()).iter().find(is_astray) {
            let ways = directions(history, turn);
            let uses = ways.iter().map(|way| history.events[way.at].line);
            let lines = uses
                .chain(lines_after(filled, reached).into_iter().take(1))
                .chain(filled.sources(ways.iter().filter_map(|way| way.base)));
            let message =
                phrase!("{zh}，但程序没有走这一步。", "{en}, but the program does not make that move.");
            return Some(Cause::new(
                CauseKind::MoveNotTried,
                message,
                lines,
                history.events[turn.events.start].tick,
            ));
        }
        let taken = filled.sources(ways.iter().filter_map(|way| way.base));
        let head = history
            .turns_in(reached..history.events.len())
            .iter()
            .find(|turn| turn.outer.is_none())
            .map(|turn| history.line_of(turn));
        let head =
            first.and_then(|turn| turn.outer).map(|outer| history.line_of(&history.turns[outer])).or(head);
        let lines =
            lines_after(filled, reached).into_iter().take(1).chain(taken.into_iter().take(1)).chain(head);
        let message = phrase!(
            "{zh}，但程序从来没有从 {here} 往外{moves_zh}。",
            "{en}, but the program never goes on from {here}."
        );
        return Some(Cause::new(CauseKind::MoveNotTried, message, lines, history.events[reached].tick));
    };
    Some(match visit.fate(wanted) {
        Fate::Refused(branch) => {
            let condition = Condition::of(filled.inquiry, branch).await?;
            let (line, Phrase(why_zh, why)) = (condition.line, condition.finding());
            let wrote = turn
                .into_iter()
                .flat_map(|turn| branch..turn.events.end)
                .filter(|at| history.array_written(*at).is_some())
                .min_by_key(|at| history.array_written(*at) != Some(&filled.named.name));
            match wrote {
                Some(at) => {
                    let line = history.events[at].line;
                    let lines = [line].into_iter().chain(lines_after(filled, at));
                    Cause::new(
                        CauseKind::UnsetCell,
                        phrase!(
                            "{zh}，但这一步没有给 {cell} 赋值。",
                            "{en}, but that step does not write {cell}."
                        ),
                        lines,
                        history.events[at].tick,
                    )
                }
                None => Cause::new(
                    CauseKind::MoveRefused,
                    phrase!(
                        "{zh}，但第 {line} 行没有{moves_zh}{why_zh}",
                        "{en}, but line {line} does not go there{why}"
                    ),
                    condition.lines(filled.inquiry),
                    condition.tick,
                ),
            }
        }
        Fate::Untried(lines) => visit.untried(can_move(walk, from, point), wanted, lines),
    })
}

pub async fn cause<H: Host>(filled: &Filled<'_, H>) -> Option<Cause> {
    let (history, grid, right) = (filled.inquiry.history, &filled.walk.grid, filled.walk.table()?);
    let printed = Vec::from_iter(
        history
            .printed_words()
            .map(|(tick, word)| (tick, str::from_utf8(word).ok().and_then(|word| word.parse::<i64>().ok()))),
    );
    let wrong = (0..right.len()).filter(|index| printed[*index].1 != Some(right[*index]));
    let index = wrong.min_by_key(|index| right[*index] as u64)?;
    let (point, (tick, shown)) = (grid.point(index), printed[index]);
    let (cell, held) = (filled.name(filled.reading.placing.numbers(point)), filled.value(point)?);
    if held == right[index] {
        // A cell that nothing has set, or one of a table that is wrong elsewhere, may be so by chance.
        let is_right =
            |at: Point| right[grid.index(at)] < 0 || filled.value(at) == Some(right[grid.index(at)]);
        (grid.points().all(is_right) && !filled.writes(point).is_empty()).then_some(())?;
        let lead = phrase!("{cell} 的值 {held} 没有错。", "{cell} is {held}, which is right.");
        return printing::cause(filled.inquiry, lead, tick).await;
    }
    let from = grid.next(point).find(|from| right[index] > 0 && right[grid.index(*from)] == right[index] - 1);
    // A table may hold something else for a point that is not reached, or count from 1.
    let is_from_one =
        grid.points().zip(&printed).all(|(at, (_, shown))| filled.value(at).map(|held| held - 1) == *shown);
    let cause = match is_from_one || shown == Some(held) || (shown == Some(-1) && right[index] > 0) {
        true => wrong_point(filled, point, from).await?,
        false => printing::cause(filled.inquiry, Phrase::default(), tick).await?,
    };
    Some(cause.after(Phrase::default(), filled.drawn(point, from)))
}
