//! A column of big numbers, laid out so that whole columns add at the speed of memory.
//!
//! Every number has the same count of limbs, and they lie end to end, so a run of rows is one slice. A limb has spare
//! top bits, so sums need no carry until [`Column::carry`] moves them all up at once.

use num_bigint::BigUint;
use std::ops::Range;

const BITS: usize = 51;
const MASK: u64 = (1 << BITS) - 1;

/// Sums between carries. Eight columns multiply a limb by at most 4,240, and 13 bits are spare.
pub const COLUMNS_PER_CARRY: i32 = 8;

#[derive(Clone, Debug)]
pub struct Column {
    /// The limbs in each number.
    width: usize,
    limbs: Vec<u64>,
}

impl Column {
    pub fn zeros(height: usize) -> Column {
        Column { width: 1, limbs: vec![0; height] }
    }

    pub fn zeros_like(&self) -> Column {
        Column { width: self.width, limbs: vec![0; self.limbs.len()] }
    }

    fn span(&self, rows: Range<usize>) -> Range<usize> {
        rows.start * self.width..rows.end * self.width
    }

    fn widen(&mut self, width: usize) {
        if width <= self.width {
            return;
        }
        let height = self.limbs.len() / self.width;
        self.limbs.resize(height * width, 0);
        for row in (0..height).rev() {
            let narrow = self.span(row..row + 1);
            self.limbs.copy_within(narrow, row * width);
            self.limbs[row * width + self.width..(row + 1) * width].fill(0);
        }
        self.width = width;
    }

    pub fn widen_to(&mut self, other: &Column) {
        self.widen(other.width);
    }

    /// The rows in `range` alone.
    pub fn crop(&self, range: Range<usize>) -> Column {
        Column { width: self.width, limbs: self.limbs[self.span(range)].to_vec() }
    }

    /// Sets each row in `range` to the sum of the four that are a jump away.
    pub fn sum_jumps(&mut self, near: &Column, far: &Column, range: Range<usize>) {
        self.widen_to(near);
        let (span, row) = (self.span(range), self.width);
        let (start, near, far) = (span.start, &near.limbs, &far.limbs);
        add4(
            &mut self.limbs[span],
            [&near[start + 2 * row..], &near[start - 2 * row..], &far[start + row..], &far[start - row..]],
        );
    }

    /// Sets one row to the sum of rows of other columns.
    pub fn set_sum(&mut self, row: usize, terms: &[(&Column, usize)]) {
        let width = self.width;
        for limb in 0..width {
            self.limbs[row * width + limb] =
                terms.iter().map(|(column, row)| column.limbs[row * width + limb]).sum();
        }
    }

    pub fn add_one(&mut self, range: Range<usize>) {
        range.for_each(|row| self.limbs[row * self.width] += 1);
    }

    /// Moves the spare bits of each limb in `range` to the limb above.
    pub fn carry(&mut self, range: Range<usize>) {
        // No top limb is left with any, so none pass from one number to the next.
        if range.clone().any(|row| self.limbs[(row + 1) * self.width - 1] > MASK) {
            self.widen(self.width + 1);
        }
        let (span, mut carry) = (self.span(range), 0);
        for limb in &mut self.limbs[span] {
            (*limb, carry) = ((*limb & MASK) + carry, *limb >> BITS);
        }
    }

    pub fn value(&self, row: usize) -> BigUint {
        let limbs = &self.limbs[self.span(row..row + 1)];
        let mut digits = Vec::with_capacity(2 * self.width + 3);
        // Carried as it goes, and in halves, so that nothing passes 64 bits.
        let (mut pending, mut bits, mut carry) = (0u64, 0, 0);
        for index in 0..=limbs.len() {
            let limb = carry + limbs.get(index).unwrap_or(&0);
            carry = limb >> BITS;
            pending |= (limb & 0xffff_ffff) << bits;
            digits.push(pending as u32);
            pending = pending >> 32 | ((limb & MASK) >> 32) << bits;
            bits += BITS - 32;
            if bits >= 32 {
                digits.push(pending as u32);
                (pending, bits) = (pending >> 32, bits - 32);
            }
        }
        digits.push(pending as u32);
        BigUint::new(digits)
    }
}

fn add4(sums: &mut [u64], [a, b, c, d]: [&[u64]; 4]) {
    for ((((sum, a), b), c), d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
        *sum = a + b + c + d;
    }
}
