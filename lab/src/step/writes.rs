//! Finds the steps that wrote a variable, by watching its address in another run.

use super::paused::Paused;
use super::watch::{Watch, Write};
use crate::host::Host;
use crate::program::Loaded;
use crate::trace::execution::{Breakpoint, RunRequest};
use crate::trace::layout::FRAME_BYTES;
use crate::trace::log::{Entry, Kind, LogRequest};
use crate::trace::spot::{Holds, Spot};
use crate::trace::types::Home;

/// The most values that are listed of those that a line has read, and the most of its reads that are looked at.
const MOST_READS: usize = 8;
const MOST_ENTRIES: usize = 2000;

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
        Watch { name, spot, life, is_parameter }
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
        let Some((depth, first)) = watch.life else { return self.last };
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

    /// The reads of a step, up to its last write of the watched bytes; but for those of what that step has written.
    async fn reads_at(&self, watch: &Watch, step: f64) -> Vec<Entry> {
        let (log, mut entries) = (Some(LogRequest::new([step, step], 0..0)), Vec::new());
        let take = |entry| {
            entries.push(entry);
            entries.len() < MOST_ENTRIES
        };
        self.logging.log(&RunRequest { log, ..self.request.clone() }, step, take).await;
        let writes = |entry: &Entry| {
            entry.is_write() && (entry.covers(watch.spot.address) || watch.spot.covers(entry.address))
        };
        entries.truncate(entries.iter().rposition(writes).unwrap_or(0));
        let is_fresh = |at: usize| {
            entries[..at].iter().any(|earlier| earlier.is_write() && earlier.covers(entries[at].address))
        };
        (0..entries.len())
            .filter(|at| matches!(entries[*at].kind, Kind::Load | Kind::Copy) && !is_fresh(*at))
            .map(|at| entries[at])
            .collect()
    }

    /// The last write before a step; or the first after it, where there is one.
    pub async fn find(&self, watch: &Watch, step: f64, is_later: bool) -> Write {
        let (mut earlier, later) = self.writes_round(watch, if is_later { step + 0.5 } else { step }).await;
        let is_later = is_later && !later.is_empty();
        let found = if is_later { later.first().copied() } else { earlier.pop() };
        let reads = match found {
            Some(found) => self.reads_at(watch, found).await,
            None => Vec::new(),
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
            has_later: later.len() > usize::from(is_later),
        };
        let at = found.unwrap_or(step);
        self.ticking
            .follow(&self.request, Breakpoint::at(at), |pause, memory| {
                let paused = Paused::new(self.ticking.program, memory, pause.depth(), &[]);
                if pause.tick > at {
                    write.new = watch.read(&paused);
                    return None;
                }
                (write.line, write.old) = (pause.line, watch.read(&paused));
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
        write
    }
}
