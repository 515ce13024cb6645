//! Which ticks of a run make one step of a lesson.

use crate::trace::log::{Entry, Kind};

/// One thing that happens, such as marking a point and calling for it.
pub struct Span {
    pub first: f64,
    pub last: f64,
    /// The tick whose line says most of it.
    pub chief: f64,
    /// Each store, with the index of the global that it is to. The lowest matters most.
    pub stores: Vec<(usize, Entry)>,
}

impl Span {
    /// Line by line, it is told at this tick.
    pub fn told_at(&self) -> f64 {
        self.stores.last().map_or(self.last, |(_, store)| store.tick)
    }
}

#[derive(Default)]
pub struct Spans(pub Vec<Span>);

impl Spans {
    /// A call, a return, or a write to one of the watched globals.
    pub fn add(&mut self, entry: Entry, global: Option<usize>) {
        // A call is logged on its caller's line, and has a tick of its own after that.
        let (first, last) = (entry.tick, entry.tick + f64::from(u8::from(entry.kind == Kind::Enter)));
        let store = global.filter(|_| entry.kind == Kind::Store).map(|global| (global, entry));
        let is_another_cell = |span: &Span| {
            span.stores
                .iter()
                .any(|(own, old)| store.is_some() && Some(*own) == global && old.address != entry.address)
        };
        let goes_on = |span: &&mut Span| {
            entry.kind != Kind::Leave && first <= span.last + 1.0 && !is_another_cell(span)
        };
        match self.0.last_mut().filter(goes_on) {
            Some(span) => {
                span.last = last;
                let is_chief = store.is_some() && span.stores.iter().all(|(own, _)| global <= Some(*own));
                span.chief = if is_chief { first } else { span.chief };
                span.stores.extend(store);
            }
            None => self.0.push(Span { first, last, chief: first, stores: Vec::from_iter(store) }),
        }
    }
}
