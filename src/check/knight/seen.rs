//! The routes met so far, as a set that costs about a byte for each jump.

/// Offsets and lines fit 32 bits, since the text is limited.
#[derive(Clone, Copy)]
struct Entry {
    end: u32,
    line: u32,
    hash: u32,
}

#[derive(Default)]
pub struct Seen {
    jumps: Vec<u8>,
    entries: Vec<Entry>,
    /// An open-addressed table of entries, each by its index plus one. At most half is used.
    slots: Vec<u32>,
}

impl Seen {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The jumps of the route with this index, each from 0.
    pub fn get(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.entries[before].end);
        &self.jumps[start as usize..self.entries[index].end as usize]
    }

    /// Adds a route, or gives the line that has it already.
    pub fn insert(&mut self, jumps: &[u8], line: usize) -> Result<(), usize> {
        if 2 * self.len() >= self.slots.len() {
            self.grow();
        }
        let mix = |hash: u64, jump: &u8| {
            (hash.rotate_left(23) ^ u64::from(jump + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = (jumps.iter().fold(0, mix) >> 32) as u32;
        let slot = self.probe(hash, &|index| self.entries[index].hash == hash && self.get(index) == jumps);
        if let Some(index) = self.slots[slot].checked_sub(1) {
            return Err(self.entries[index as usize].line as usize);
        }
        self.jumps.extend_from_slice(jumps);
        self.entries.push(Entry { end: self.jumps.len() as u32, line: line as u32, hash });
        self.slots[slot] = self.len() as u32;
        Ok(())
    }

    /// The first slot from `hash` on that is free or holds the entry wanted.
    fn probe(&self, hash: u32, is_wanted: &dyn Fn(usize) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while self.slots[slot].checked_sub(1).is_some_and(|index| !is_wanted(index as usize)) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        self.slots = vec![0; (2 * self.slots.len()).max(64)];
        for index in 0..self.len() {
            let slot = self.probe(self.entries[index].hash, &|_| false);
            self.slots[slot] = index as u32 + 1;
        }
    }
}
