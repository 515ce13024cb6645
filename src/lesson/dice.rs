//! Numbers from a seed. They are made here and not by a library, since a class's link must always give the same.

use std::ops::RangeInclusive;

/// Which round or worksheet. An edition never changes, so that a printed sheet still matches its key.
#[derive(Clone, Copy)]
pub struct Version {
    pub seed: usize,
    pub edition: usize,
}

/// Knuth's linear congruential generator, of which only the high bits are used.
pub struct Dice {
    state: u64,
    pub is_first_edition: bool,
}

impl Dice {
    pub fn new(Version { seed, edition }: Version) -> Dice {
        let mut dice = Dice { state: seed as u64, is_first_edition: edition == 1 };
        // Neighbouring seeds would stay in step with each other.
        dice.state = dice.next().wrapping_mul(dice.next());
        dice
    }

    fn next(&mut self) -> u64 {
        self.state =
            self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.state >> 32
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.next() % (range.end() - range.start() + 1) as u64) as usize
    }

    /// A row of the textbook's board.
    pub fn row(&mut self) -> i32 {
        self.roll(0..=super::CORNER.row as usize) as i32
    }

    /// `count` of some items, in any order.
    pub fn draw<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        (0..count).map(|_| items.swap_remove(self.roll(0..=items.len() - 1))).collect()
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        self.draw(items, 1).remove(0)
    }

    /// Rolls for something until it comes out usable.
    pub fn until<T>(&mut self, mut attempt: impl FnMut(&mut Dice) -> Option<T>) -> T {
        loop {
            if let Some(found) = attempt(self) {
                return found;
            }
        }
    }
}
