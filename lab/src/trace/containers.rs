//! Where libc++ keeps the items of a container at an address.

use super::memory::Memory;
use std::iter::successors;

/// No balanced tree is as deep, so a longer way is through a spoiled one.
const MAX_HEIGHT: usize = 64;

/// The address of the first letter, and how many there are.
pub fn string(memory: &Memory, address: u32) -> Option<(u32, u32)> {
    // A short one is kept in place, with its length in the last byte, whose top bit marks a long one.
    match memory.bytes::<12>(address)?[11] {
        len @ ..0x80 => Some((address, len.into())),
        _ => Some((memory.word(address, 0)?, memory.word(address, 1)?)),
    }
}

pub fn deque_len(memory: &Memory, address: u32) -> Option<u32> {
    memory.word(address, 5)
}

/// A deque's items are in blocks, and it has a list of those.
pub fn deque_item(memory: &Memory, address: u32, size: u32, index: u32) -> Option<u32> {
    let per_block = if size < 256 { 4096u32.checked_div(size)? } else { 16 };
    let place = memory.word(address, 4)?.checked_add(index)?;
    memory.word(memory.word(address, 1)?, place / per_block)?.checked_add(place % per_block * size)
}

/// The nodes of a set or a map, in order. Each has its left child, its right child and its parent.
pub fn tree<'a>(memory: &'a Memory, address: u32) -> impl Iterator<Item = u32> + 'a {
    let link = |node: u32, which| memory.word(node, which).filter(|other| *other != 0);
    successors(memory.word(address, 0), move |node| match link(*node, 1) {
        Some(right) => successors(Some(right), |node| link(*node, 0)).take(MAX_HEIGHT).last(),
        None => {
            let mut upward = successors(Some(*node), |node| link(*node, 2)).take(MAX_HEIGHT);
            link(upward.find(|child| link(*child, 2).and_then(|parent| link(parent, 0)) == Some(*child))?, 2)
        }
    })
}

/// The nodes that follow one another from `before`, each with the next at an index of its words.
pub fn chain<'a>(memory: &'a Memory, before: u32, next: u32) -> impl Iterator<Item = u32> + 'a {
    successors(memory.word(before, next), move |node| memory.word(*node, next))
}
