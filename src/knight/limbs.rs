//! A column of big numbers, laid out so that whole columns add at the speed of memory.
//!
//! Plane `j` holds limb `j` of every row. A limb has spare top bits, so sums need no carry until
//! [`Column::carry`] moves them all up at once.

use num_bigint::BigUint;
use std::ops::Range;

const BITS: usize = 51;
const MASK: u64 = (1 << BITS) - 1;

/// Sums between carries. Eight columns multiply a limb by at most 4,240, and 13 bits are spare.
pub const COLUMNS_PER_CARRY: i32 = 8;

#[derive(Clone, Debug)]
pub struct Column {
    height: usize,
    limbs: Vec<u64>,
}

impl Column {
    pub fn zeros(height: usize) -> Column {
        Column { height, limbs: vec![0; height] }
    }

    pub fn zeros_like(&self) -> Column {
        Column::zeros(self.height)
    }

    fn planes(&self) -> usize {
        self.limbs.len() / self.height
    }

    pub fn widen_to(&mut self, other: &Column) {
        self.limbs.resize(self.limbs.len().max(other.planes() * self.height), 0);
    }

    /// The rows in `range` alone.
    pub fn crop(&self, range: Range<usize>) -> Column {
        let mut limbs = Vec::with_capacity(range.len() * self.planes());
        self.limbs.chunks_exact(self.height).for_each(|plane| limbs.extend_from_slice(&plane[range.clone()]));
        Column { height: range.len(), limbs }
    }

    /// Sets each row in `range` to the sum of the four that are a jump away.
    pub fn sum_jumps(&mut self, near: &Column, far: &Column, range: Range<usize>) {
        self.widen_to(near);
        let sources = near.limbs.chunks_exact(self.height).zip(far.limbs.chunks_exact(self.height));
        for (plane, (near, far)) in self.limbs.chunks_exact_mut(self.height).zip(sources) {
            let start = range.start;
            add4(
                &mut plane[range.clone()],
                [&near[start + 2..], &near[start - 2..], &far[start + 1..], &far[start - 1..]],
            );
        }
    }

    /// Sets one row to the sum of rows of other columns.
    pub fn set_sum(&mut self, row: usize, terms: &[(&Column, usize)]) {
        for start in (0..self.limbs.len()).step_by(self.height) {
            self.limbs[start + row] = terms.iter().map(|(column, row)| column.limbs[start + row]).sum();
        }
    }

    pub fn add_one(&mut self, range: Range<usize>) {
        self.limbs[range].iter_mut().for_each(|limb| *limb += 1);
    }

    /// Moves the spare bits of each limb in `range` to the limb above.
    pub fn carry(&mut self, range: Range<usize>) {
        let top = &self.limbs[self.limbs.len() - self.height..];
        if top[range.clone()].iter().fold(0, |bits, limb| bits | limb) > MASK {
            self.limbs.resize(self.limbs.len() + self.height, 0);
        }
        for plane in (1..self.planes()).rev() {
            let (lower, upper) = self.limbs.split_at_mut(plane * self.height);
            take_carries(&mut upper[range.clone()], &lower[(plane - 1) * self.height + range.start..]);
        }
        self.limbs[range].iter_mut().for_each(|limb| *limb &= MASK);
    }

    pub fn value(&self, row: usize) -> BigUint {
        let planes = self.planes();
        let mut digits = Vec::with_capacity(2 * planes + 2);
        // Carried as it goes, and in halves, so that nothing passes 64 bits.
        let (mut pending, mut bits, mut carry) = (0u64, 0, 0);
        for plane in 0..=planes {
            let limb = carry + if plane < planes { self.limbs[plane * self.height + row] } else { 0 };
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

fn take_carries(upper: &mut [u64], lower: &[u64]) {
    for (upper, lower) in upper.iter_mut().zip(lower) {
        *upper = (*upper & MASK) + (lower >> BITS);
    }
}
