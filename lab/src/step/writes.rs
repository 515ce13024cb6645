//! Finds the steps that wrote a variable, by watching its address in another run.

use super::paused::Paused;
use super::watch::{Watch, Write};
use crate::host::Host;
use crate::program::Loaded;
use crate::trace::execution::{Breakpoint, Pause, RunRequest};
use crate::trace::layout::FRAME_BYTES;
use crate::trace::log::{Entry, Kind, LogRequest};
use crate::trace::memory::Memory;
use crate::trace::spot::{Holds, Spot};
use crate::trace::types::Home;

/// The most values that are listed of those that a line has read, and the most of its reads that are looked at.
const MOST_READS: usize = 8;
const MOST_ENTRIES: usize = 2000;
/// The most steps that a wrapped statement is looked back over.
const MOST_LINES: f64 = 8.0;

impl Watch {
    pub fn new(paused: &Paused, (name, spot): (String, Spot)) -> Watch {
        let holder = paused.holder(spot.address).map(|depth| (depth, &paused.stack[depth]));
        let is_parameter = holder.is_some_and(|(_, frame)| {
            let mut variables =
                frame.call.function(paused.info).into_iter().flat_map(|function| &function.variables);
            let is_here = |home: Home| paused.reader(Some(frame)).address(home) == Some(spot.address);
            variables.any(|variable| variable.is_parameter && is_here(variable.home))
        });
        // Arguments are put in their places before the step of their call.
        let life =
            holder.map(|(depth, frame)| (depth, frame.call.entered() - f64::from(u8::from(is_parameter))));
        Watch { name, spot, life, is_parameter, moved: None }
    }

    fn read(&self, paused: &Paused) -> Option<String> {
        let value = paused.reader(None).value_at(self.spot)?;
        (value != crate::trace::value::Value::Unset).then(|| value.brief())
    }
}

pub struct Watcher<'a, H: Host> {
    /// The module that ticks, and the one that logs.
    pub ticking: &'a Loaded<'a, H>,
    pub logging: &'a Loaded<'a, H>,
    pub request: RunRequest<'a>,
    pub last: f64,
}

impl<H: Host> Watcher<'_, H> {
    /// The last step at which it exists.
    async fn end_of(&self, watch: &Watch) -> f64 {
        let Some((depth, first)) = watch.life else {
            return watch.moved.as_ref().map_or(self.last, |(step, _)| step - 1.0);
        };
        let (returned, mut end) =
            (Breakpoint { stack_bytes: depth as u32 * FRAME_BYTES, ..Breakpoint::NEVER }, self.last);
        self.ticking
            .follow(&self.request, Breakpoint::at(first + 1.0), |pause, _| {
                end = if returned.is_met_by(&pause) { pause.tick - 1.0 } else { end };
                (!returned.is_met_by(&pause)).then_some(returned)
            })
            .await;
        end
    }

    /// The last two steps before `step` that wrote it, and the first two from there on.
    async fn writes_round(&self, watch: &Watch, step: f64) -> (Vec<f64>, Vec<f64>) {
        let (Spot { address, size, holds }, first) = (watch.spot, watch.life.map_or(0.0, |(_, first)| first));
        let log = Some(LogRequest::new([f64::MAX, 0.0], address..address + size));
        let (end, mut earlier, mut later, mut last_bit) =
            (self.end_of(watch).await, Vec::new(), Vec::new(), 0);
        let take = |entry: Entry| {
            // A bit is written with its neighbours, so only a change of it counts.
            if let (Holds::Bit(bit), Kind::Store) = (holds, entry.kind) {
                let now = entry.value >> (8 * (address - entry.address) + bit) & 1;
                if std::mem::replace(&mut last_bit, now) == now {
                    return true;
                }
            }
            let ticks = if entry.tick < step { &mut earlier } else { &mut later };
            if (first..=end).contains(&entry.tick) && ticks.last() != Some(&entry.tick) {
                ticks.push(entry.tick);
            }
            earlier.drain(..earlier.len().saturating_sub(2));
            later.len() < 2
        };
        self.logging.log(&RunRequest { log, ..self.request.clone() }, end, take).await;
        (earlier, later)
    }

    /// The first step of the statement that a step is in. One that is wrapped has a step for each of its lines.
    async fn start_of_statement(&self, step: f64) -> f64 {
        let (source, mut lines) = (&self.ticking.program.build.source, Vec::new());
        let look = |pause: Pause, _: &Memory| {
            lines.push(pause.line);
            (pause.tick < step).then_some(Breakpoint::at(0.0))
        };
        self.ticking.follow(&self.request, Breakpoint::at((step - MOST_LINES).max(0.0)), look).await;
        let goes_on = |line: u32| {
            source
                .code_of(line)
                .is_some_and(|code| code.trim_end().ends_with(['+', '-', '*', '/', '=', ',', '(', '?', ':']))
                || source.code_of(line + 1).is_some_and(|code| {
                    code.trim_start().starts_with(['+', '-', '?', ':'])
                        && !code.contains("++")
                        && !code.contains("--")
                })
        };
        let own = lines.last().copied().unwrap_or(0);
        let is_along = |line: &&u32| **line != own && (own.min(**line)..own.max(**line)).all(goes_on);
        let wrapped = lines.iter().rev().skip(1).take_while(is_along).count();
        let returns = wrapped > 0 && lines.iter().rev().nth(wrapped + 1) == Some(&own);
        step - (wrapped + usize::from(returns)) as f64
    }

    /// The reads of a statement, up to its last write of the watched bytes; but for those of what it has written. Where that write
    /// only copies, it gives the address that they came from too.
    async fn reads_at(&self, watch: &Watch, step: f64) -> (Vec<Entry>, Option<u32>) {
        let (log, mut entries) =
            (Some(LogRequest::new([self.start_of_statement(step).await, step], 0..0)), Vec::new());
        let take = |entry| {
            entries.push(entry);
            entries.len() < MOST_ENTRIES
        };
        self.logging.log(&RunRequest { log, ..self.request.clone() }, step, take).await;
        let writes = |entry: &Entry| {
            entry.is_write() && (entry.covers(watch.spot.address) || watch.spot.covers(entry.address))
        };
        let last = entries.iter().rposition(writes).unwrap_or(0);
        let origin = entries.get(last.wrapping_sub(1)..=last).and_then(|pair| {
            let [read, write] = pair.first_chunk()?;
            let is_copy = matches!(read.kind, Kind::Load | Kind::Copy) && read.value == write.value;
            is_copy.then(|| read.address.wrapping_add(watch.spot.address.wrapping_sub(write.address)))
        });
        entries.truncate(last);
        let is_fresh = |at: usize| {
            entries[..at].iter().any(|earlier| earlier.is_write() && earlier.covers(entries[at].address))
        };
        let reads = (0..entries.len())
            .filter(|at| matches!(entries[*at].kind, Kind::Load | Kind::Copy) && !is_fresh(*at));
        (reads.map(|at| entries[at]).collect(), origin)
    }

    /// The last write before a step; or the first after it, where there is one.
    pub async fn find(&self, watch: &Watch, step: f64, is_later: bool) -> Write {
        let (mut earlier, later) = self.writes_round(watch, if is_later { step + 0.5 } else { step }).await;
        if let (true, [], Some((moved, newer))) = (is_later, &later[..], &watch.moved) {
            return Box::pin(self.find(newer, *moved, true)).await;
        }
        let is_later = is_later && !later.is_empty();
        let found = if is_later { later.first().copied() } else { earlier.pop() };
        let (reads, origin) = match found {
            Some(found) => self.reads_at(watch, found).await,
            None => (Vec::new(), None),
        };
        let has_later = later.len() > usize::from(is_later)
            || match &watch.moved {
                Some((moved, newer)) => {
                    !self.writes_round(newer, moved + 0.5).await.1.is_empty() || newer.moved.is_some()
                }
                None => false,
            };
        let mut write = Write {
            watch: watch.clone(),
            step: found,
            line: 0,
            is_passed: watch.is_parameter && found == watch.life.map(|(_, first)| first),
            old: None,
            new: None,
            reads: Vec::new(),
            has_earlier: !earlier.is_empty(),
            has_later,
        };
        let (at, mut older) = (found.unwrap_or(step), None);
        self.ticking
            .follow(&self.request, Breakpoint::at(at), |pause, memory| {
                let paused = Paused::new(self.ticking.program, memory, pause.depth(), &[]);
                if pause.tick > at {
                    write.new = watch.read(&paused);
                    return None;
                }
                // Before a variable or an item exists, its bytes are nobody's. A pointer may lead to what has no name.
                let exists = found.is_none()
                    || watch.name.contains("->")
                    || paused.find(watch.spot.address, watch.spot.size).is_some();
                (write.line, write.old) = (pause.line, watch.read(&paused).filter(|_| exists));
                older = origin
                    .and_then(|address| paused.find(address, watch.spot.size))
                    .filter(|(name, _)| *name == watch.name && !exists)
                    .map(|found| Watch::new(&paused, found));
                for read in reads
                    .iter()
                    .filter_map(|entry| paused.find(entry.address, entry.size))
                    .map(|found| Watch::new(&paused, found))
                {
                    if write.reads.len() < MOST_READS
                        && write.reads.iter().all(|(known, _)| known.spot != read.spot)
                    {
                        write.reads.push((read.clone(), read.read(&paused)));
                    }
                }
                found.map(|_| Breakpoint::at(0.0))
            })
            .await;
        // A container that grows moves its items, which changes none.
        match older {
            Some(older) => {
                Box::pin(self.find(&Watch { moved: Some((at, watch.clone().into())), ..older }, at, false))
                    .await
            }
            None => write,
        }
    }
}
