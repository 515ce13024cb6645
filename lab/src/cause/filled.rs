//! A program's table of ways or distances, and the writes that filled it.

use super::blame;
use super::inquiry::Inquiry;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::step::board::reading::Reading;
use crate::step::board::table::{Table, WHOLE, whole};
use crate::step::paused::Named;
use crate::step::picture::with_table;
use crate::trace::log::Kind;
use crate::trace::value::Value;
use qipan::knight::Point;
use qipan::problems::Walk;
use qipan::scene::diagram::Diagram;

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
        self.table().get(self.reading.placing.numbers(point)).and_then(whole)
    }

    /// The number that an event reads from a cell, or writes to it.
    pub fn number(&self, at: usize) -> i64 {
        let event = &self.inquiry.history.events[at];
        match (self.table().get(self.table().window()[0]), event.size) {
            (Some(Value::Other(_)), 8) => f64::from_bits(event.value as u64) as i64,
            (Some(Value::Other(_)), _) => f32::from_bits(event.value as u32) as i64,
            _ => event.value,
        }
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
}
