//! A paused program's memory, of which each page is fetched once.

use super::layout::{STACK_BYTES, UNSET};
use std::cell::RefCell;
use std::collections::BTreeMap;

const PAGE: u32 = 1024;

/// Gives as many as there are of so many bytes from an address.
pub type Fetch<'a> = &'a dyn Fn(u32, u32) -> Vec<u8>;

pub struct Memory<'a> {
    pub fetch: Fetch<'a>,
    pages: RefCell<BTreeMap<u32, Vec<u8>>>,
}

impl<'a> Memory<'a> {
    pub fn new(fetch: Fetch<'a>) -> Memory<'a> {
        Memory { fetch, pages: RefCell::default() }
    }

    /// `out` is no longer than a page.
    pub fn fill(&self, address: u32, out: &mut [u8]) -> Option<()> {
        let (mut pages, offset) = (self.pages.borrow_mut(), (address % PAGE) as usize);
        let start = address - offset as u32;
        // Pages overlap, so that nothing lies across two.
        let page = pages.entry(start).or_insert_with(|| (self.fetch)(start, 2 * PAGE));
        out.copy_from_slice(page.get(offset..offset + out.len())?);
        Some(())
    }

    pub fn bytes<const SIZE: usize>(&self, address: u32) -> Option<[u8; SIZE]> {
        let mut bytes = [0; SIZE];
        self.fill(address, &mut bytes).map(|()| bytes)
    }

    /// The 32-bit number at an index of those from an address on.
    pub fn word(&self, address: u32, index: u32) -> Option<u32> {
        self.bytes(address.checked_add(index.checked_mul(4)?)?).map(u32::from_le_bytes)
    }

    pub fn is_unset(&self, address: u32, size: u32) -> bool {
        let is_filling = |at: u32| self.bytes(at) == Some([UNSET.to_le_bytes()[at as usize % 4]]);
        address < STACK_BYTES && (address..address + size).all(is_filling)
    }
}
