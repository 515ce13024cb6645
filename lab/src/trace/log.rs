//! What a module that logs tells of a run: its reads and writes, its branches, its loops and its calls.

use super::layout::LOG;
use serde::Serialize;
use tsify::Tsify;

const HEADER_BYTES: u32 = 40;
const ENTRY_BYTES: u32 = 24;
const ENTRIES: u32 = 16384;

/// In the order of lab/kit/frames.c, which knows some of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Store,
    /// So many bytes as its value says are written at once; and read at once, just before that.
    Fill,
    Load,
    Copy,
    Branch,
    /// A turn of a loop begins. Its address is that of the loop's end.
    Turn,
    /// Its address is the function's index.
    Enter,
    /// Its value is what is returned.
    Leave,
    /// A function is about to be called, which may be the library's.
    Calling,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub kind: Kind,
    /// The address of the code that did it; 0 in the library.
    pub code: u32,
    pub address: u32,
    pub size: u32,
    pub tick: f64,
    pub value: i64,
}

/// What is to be logged, as JavaScript is told it.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LogRequest {
    /// The log's address, and the bytes that it is to start with.
    address: u32,
    header: Vec<u8>,
    /// Where the number of its entries is, where those are, and the size of each.
    count_at: u32,
    entries_at: u32,
    entry_bytes: u32,
}

impl LogRequest {
    /// All of some ticks; and of the others, the writes to some bytes.
    pub fn new([from, until]: [f64; 2], watched: std::ops::Range<u32>) -> LogRequest {
        let header = [
            &from.to_le_bytes()[..],
            &until.to_le_bytes(),
            &watched.start.to_le_bytes(),
            &watched.end.to_le_bytes(),
        ];
        let (count_at, entries_at) = (LOG + HEADER_BYTES - 8, LOG + HEADER_BYTES);
        LogRequest { address: LOG, header: header.concat(), count_at, entries_at, entry_bytes: ENTRY_BYTES }
    }

    /// The writes to some bytes, and every call and return.
    pub fn with_calls(watched: std::ops::Range<u32>) -> LogRequest {
        let mut request = LogRequest::new([f64::MAX, 0.0], watched);
        request.header.extend(1u32.to_le_bytes());
        request
    }
}

/// The address and the size of the entries of a log that is full.
pub const FULL_LOG: (u32, u32) = (LOG + HEADER_BYTES, ENTRIES * ENTRY_BYTES);

/// The word that says what is done. `size` is a power of two.
pub fn what(kind: Kind, size: u32, code: u32) -> i32 {
    (kind as u32 | size.ilog2() << 4 | code << 6) as i32
}

pub fn entries(bytes: &[u8]) -> impl Iterator<Item = Entry> {
    bytes.as_chunks::<8>().0.as_chunks::<3>().0.iter().map(|[head, tick, value]| {
        use Kind::*;
        let (head, value) = (u64::from_le_bytes(*head), i64::from_le_bytes(*value));
        let kind =
            [Store, Fill, Load, Copy, Branch, Turn, Enter, Leave, Calling][(head as usize & 15).min(8)];
        let size = if matches!(kind, Fill | Copy) { value as u32 } else { 1 << (head >> 4 & 3) };
        // A store of a few bytes is given a whole word.
        let spare = if kind == Store { 64 - 8 * size } else { 0 };
        let (code, address) = (head as u32 >> 6, (head >> 32) as u32);
        Entry { kind, code, address, size, tick: f64::from_le_bytes(*tick), value: value << spare >> spare }
    })
}

impl Entry {
    pub fn is_write(&self) -> bool {
        matches!(self.kind, Kind::Store | Kind::Fill)
    }

    pub fn covers(&self, address: u32) -> bool {
        address.wrapping_sub(self.address) < self.size
    }
}
