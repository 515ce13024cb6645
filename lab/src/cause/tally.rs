//! How a search adds up its answer, and so what each of its calls has added.

use crate::history::History;
use crate::trace::log::Kind;

pub enum Tally {
    /// Each call returns its share.
    Returned,
    /// The events that wrote the counter, and its value before the first.
    Counter(Vec<usize>, i64),
    /// The tick that began each printed line.
    Lines(Vec<f64>),
}

impl Tally {
    /// That of the search in a call, whose answer is printed as `printed` at a tick. None for one that fills a table.
    pub fn of(history: &History, root: usize, returns: bool, (tick, printed): (f64, i64)) -> Option<Tally> {
        let searched = history.calls[root].events.clone();
        let is_written = |at: &usize| {
            history
                .last_write(history.events[*at].address, searched.end)
                .is_some_and(|write| write > searched.start)
        };
        // The search's own locals are gone, and others have their bytes.
        let is_left = |at: &usize| {
            history.last_write(history.events[*at].address, *at).is_some_and(|write| write < searched.end)
        };
        let after = history.reads(searched.end..history.of_tick(tick).end).rev().take(200);
        let written = Vec::from_iter(after.filter(is_written).filter(is_left));
        let counter = written.iter().find(|at| history.events[**at].value == printed).or(written.last());
        let returned = history.events[searched.end - 1].value;
        match counter {
            _ if returns && (returned == printed && (printed != 0 || counter.is_none())) => {
                Some(Tally::Returned)
            }
            Some(at) if history.reads_cell(*at) => returns.then_some(Tally::Returned),
            Some(at) => {
                let address = history.events[*at].address;
                let mut uses = (0..history.events.len()).filter(|at| history.events[*at].address == address);
                let first = uses
                    .clone()
                    .next()
                    .map(|at| &history.events[at])
                    .filter(|first| first.kind == Kind::Load);
                let writes = uses.by_ref().filter(|at| history.events[*at].kind == Kind::Store).collect();
                Some(Tally::Counter(writes, first.map_or(0, |first| first.value)))
            }
            None if returns => Some(Tally::Returned),
            None => Some(Tally::Counter(Vec::new(), printed)),
        }
    }

    /// What the counter holds before an event.
    pub fn before(&self, history: &History, at: usize) -> i64 {
        match self {
            Tally::Returned => 0,
            Tally::Counter(writes, first) => writes[..writes.partition_point(|write| *write < at)]
                .last()
                .map_or(*first, |write| history.events[*write].value),
            Tally::Lines(starts) => starts.partition_point(|start| *start < history.events[at].tick) as i64,
        }
    }

    pub fn added_by(&self, history: &History, call: usize) -> i64 {
        let events = &history.calls[call].events;
        match self {
            Tally::Returned => history.events[events.end - 1].value,
            _ => self.before(history, events.end - 1).wrapping_sub(self.before(history, events.start + 1)),
        }
    }

    /// The last event at which a call counted, outside its `inner` calls.
    pub fn counted_at(&self, history: &History, call: usize, inner: &[usize]) -> Option<usize> {
        let events = history.calls[call].events.clone();
        let is_own = |at: &usize| {
            events.contains(at) && inner.iter().all(|inner| !history.calls[*inner].events.contains(at))
        };
        match self {
            Tally::Returned => events
                .clone()
                .rev()
                .filter(is_own)
                .find(|at| history.events[*at].kind == Kind::Store || history.name_read(*at).is_some()),
            Tally::Counter(writes, _) => writes.iter().copied().rfind(is_own),
            Tally::Lines(starts) => {
                let printing = starts.iter().map(|start| history.of_tick(*start).start).rfind(is_own)?;
                // It may print in a function of its own.
                let mut helpers = std::iter::successors(Some(history.events[printing].call), |inner| {
                    history.calls[*inner].caller
                });
                Some(
                    helpers
                        .find(|inner| history.calls[*inner].caller == Some(call))
                        .map_or(printing, |helper| history.calls[helper].events.start),
                )
            }
        }
    }
}
