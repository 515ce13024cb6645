//! Reads values out of a paused program's memory.

use super::containers;
use super::layout::KEPT_LOCALS;
use super::memory::Memory;
use super::types::{Home, Length, Storage, Type, TypeId, Types};
use super::value::{List, Value};
use std::cell::Cell;

/// The most cells that are read of a list, of each side of a table, and of a list within a cell.
pub const MOST_CELLS: u32 = 256;
pub const MOST_SIDE: u32 = 60;
const MOST_WITHIN: u32 = 20;
/// The most values that are read of one variable, however it nests.
const BUDGET: u32 = 20_000;
/// No container of a program that fits in memory is longer, so a longer one is not yet made.
const MAX_LEN: u32 = 1 << 30;

/// The part of a list that is read.
#[derive(Clone, Copy)]
pub struct Part {
    /// None for where it is used: a stack at its top, and any other at its start.
    first: Option<u32>,
    most: u32,
    /// The same two for each of its items that is a list.
    first_across: u32,
    most_across: u32,
}

impl Part {
    const WITHIN: Part =
        Part { first: Some(0), most: MOST_WITHIN, first_across: 0, most_across: MOST_WITHIN };

    pub const fn beginning(most: u32) -> Part {
        Part { first: Some(0), most, first_across: 0, most_across: MOST_SIDE }
    }

    /// So many rows and columns, from the first.
    pub const fn corner(most: u32, most_across: u32) -> Part {
        Part { most_across, ..Part::beginning(most) }
    }

    /// As much as is shown, from a row and a column.
    pub fn shown(corner: Option<(u32, u32)>) -> Part {
        Part {
            first: corner.map(|(row, _)| row),
            first_across: corner.map_or(0, |(_, col)| col),
            ..Part::beginning(MOST_CELLS)
        }
    }
}

/// Reads one variable.
pub struct ValueReader<'a> {
    pub(super) types: &'a Types,
    pub(super) memory: &'a Memory<'a>,
    /// The kept locals of the variable's frame.
    locals: [u32; KEPT_LOCALS],
    budget: Cell<u32>,
}

impl<'a> ValueReader<'a> {
    pub fn new(types: &'a Types, memory: &'a Memory<'a>, locals: [u32; KEPT_LOCALS]) -> ValueReader<'a> {
        ValueReader { types, memory, locals, budget: Cell::new(BUDGET) }
    }

    pub fn address(&self, home: Home) -> Option<u32> {
        match home {
            Home::Fixed(address) => Some(address),
            Home::InFrame { local, offset, is_indirect } => {
                let address = self.locals[local].wrapping_add(offset);
                if is_indirect { self.memory.word(address, 0) } else { Some(address) }
            }
        }
    }

    /// What a reference stands for; any other value is itself.
    pub fn behind(&self, kind: TypeId, address: u32) -> Option<(TypeId, u32)> {
        match self.types[kind] {
            Type::Reference(target) => Some((target, self.memory.word(address, 0)?)),
            _ => Some((kind, address)),
        }
    }

    fn length(&self, length: Length) -> Option<u32> {
        match length {
            Length::Fixed(length) => Some(length),
            Length::Variable(home) => self.memory.word(self.address(home)?, 0),
        }
    }

    pub fn size(&self, kind: TypeId) -> Option<u32> {
        self.types.size(kind, &|home| self.length(Length::Variable(home)))
    }

    /// A value, with no more of it than fits in a cell.
    pub fn glance(&self, kind: TypeId, address: u32) -> Value {
        self.read(kind, address, Part::WITHIN)
    }

    pub fn read(&self, kind: TypeId, address: u32, part: Part) -> Value {
        self.budget.set(self.budget.get().saturating_sub(1));
        let value = if self.budget.get() > 0 { self.value(kind, address, part) } else { None };
        value.unwrap_or_else(|| Value::Other("…".into()))
    }

    fn value(&self, kind: TypeId, address: u32, part: Part) -> Option<Value> {
        let (memory, size, kind) = (self.memory, self.size(kind)?, &self.types[kind]);
        address.checked_add(size)?;
        let has_parts = matches!(kind, Type::Array(..) | Type::Record { .. } | Type::Opaque { .. });
        if !has_parts && memory.is_unset(address, size) {
            return Some(Value::Unset);
        }
        Some(match kind {
            Type::Whole { is_signed, .. } => {
                let (mut bytes, spare) = ([0; 16], 128 - 8 * size);
                memory.fill(address, bytes.get_mut(..size as usize)?)?;
                let number = i128::from_le_bytes(bytes);
                Value::Whole(if *is_signed { number << spare >> spare } else { number })
            }
            Type::Truth => Value::Whole((memory.bytes::<1>(address)?[0] & 1).into()),
            Type::Letter => Value::Letter(memory.bytes::<1>(address)?[0]),
            Type::Real { size: 4 } => {
                Value::Other(format!("{:?}", f32::from_le_bytes(memory.bytes(address)?)))
            }
            Type::Real { size: 16 } => Value::Other(format!("{:?}", narrowed(memory.bytes(address)?))),
            Type::Real { .. } => Value::Other(format!("{:?}", f64::from_le_bytes(memory.bytes(address)?))),
            Type::Pointer(target) => Value::Pointer(memory.word(address, 0)?, *target),
            Type::Reference(target) => self.read(*target, memory.word(address, 0)?, part),
            Type::Opaque { name, .. } => Value::Other(format!("{name} {{…}}")),
            Type::Record { fields, .. } => Value::Record(
                fields
                    .iter()
                    .map(|field| (field.name.clone(), self.glance(field.kind, address + field.offset)))
                    .collect(),
            ),
            Type::Array(item, length) => {
                Value::List(self.array(*item, address, self.length(*length)?, part)?)
            }
            Type::Container { name, storage, .. } => {
                let part = Part { first: part.first.or((*name != "stack").then_some(0)), ..part };
                Value::List(List { container: Some(name), ..self.container(*storage, address, part)? })
            }
        })
    }

    /// So many items that lie side by side.
    pub fn array(&self, item: TypeId, start: u32, len: u32, part: Part) -> Option<List> {
        let (size, part) = (self.size(item)?, Part { first: part.first.or(Some(0)), ..part });
        let list = self.indexed(item, len, part, |index| start.checked_add(index.checked_mul(size)?))?;
        Some(List { span: Some((start, size)), ..list })
    }

    fn container(&self, storage: Storage, address: u32, part: Part) -> Option<List> {
        let memory = self.memory;
        let word = |index| memory.word(address, index);
        match storage {
            Storage::String => {
                let (start, len) = containers::string(memory, address)?;
                let letter = |index| Some(Value::Letter(memory.bytes::<1>(start.checked_add(index)?)?[0]));
                Some(List { span: Some((start, 1)), ..list(len, part.first, part.most, letter)? })
            }
            Storage::Vector(item) if matches!(self.types[item], Type::Truth) => {
                self.bits(word(0)?, word(1)?, part)
            }
            Storage::Vector(item) => self.array(
                item,
                word(0)?,
                word(1)?.checked_sub(word(0)?)?.checked_div(self.size(item)?)?,
                part,
            ),
            Storage::Bitset(len) => self.bits(address, len, part),
            Storage::Deque(item) => {
                let (len, size) = (containers::deque_len(memory, address)?, self.size(item)?);
                self.indexed(item, len, part, |index| containers::deque_item(memory, address, size, index))
            }
            Storage::Tree(item, offset) => {
                self.linked(item, offset, word(2)?, part, containers::tree(memory, address))
            }
            Storage::List(item, offset) => {
                self.linked(item, offset, word(2)?, part, containers::chain(memory, address, 1))
            }
            Storage::Hashed(item, offset) => {
                self.linked(item, offset, word(3)?, part, containers::chain(memory, address + 8, 0))
            }
        }
    }

    fn indexed(
        &self,
        item: TypeId,
        len: u32,
        part: Part,
        mut address_of: impl FnMut(u32) -> Option<u32>,
    ) -> Option<List> {
        let is_table = matches!(self.types[item], Type::Array(..) | Type::Container { .. });
        let most = if is_table { part.most.min(MOST_SIDE) } else { part.most };
        let row = Part { first: Some(part.first_across), most: part.most_across, ..Part::WITHIN };
        list(len, part.first, most, |index| Some(self.read(item, address_of(index)?, row)))
    }

    /// Nodes are reached one from another, so they are read from the first.
    fn linked(
        &self,
        item: TypeId,
        offset: u32,
        len: u32,
        part: Part,
        mut nodes: impl Iterator<Item = u32>,
    ) -> Option<List> {
        self.indexed(item, len, Part { first: Some(0), ..part }, |_| nodes.next()?.checked_add(offset))
    }

    fn bits(&self, start: u32, len: u32, part: Part) -> Option<List> {
        list(len, part.first, part.most, |index| {
            let [byte] = self.memory.bytes(start.checked_add(index / 8)?)?;
            Some(Value::Whole((byte >> (index % 8) & 1).into()))
        })
    }
}

/// A `long double`, which has 15 bits of exponent and 112 of fraction, to the digits of a `double`.
fn narrowed(bytes: [u8; 16]) -> f64 {
    let bits = u128::from_le_bytes(bytes);
    let (exponent, fraction) = ((bits >> 112) as i32 & 0x7fff, (bits << 16) as f64 / 2f64.powi(128));
    let size = if exponent == 0x7fff && fraction > 0.0 { f64::NAN } else { 2f64.powi(exponent - 0x3fff) };
    size * (1.0 + fraction) * if bits >> 127 == 1 { -1.0 } else { 1.0 }
}

/// Up to `most` items from `first` on; or with none, the last.
fn list(len: u32, first: Option<u32>, most: u32, item: impl FnMut(u32) -> Option<Value>) -> Option<List> {
    let first = first.unwrap_or(len.saturating_sub(most)).min(len);
    let items =
        (first..len).take(most as usize).map(item).collect::<Option<_>>().filter(|_| len <= MAX_LEN)?;
    Some(List { container: None, len, first, items, span: None })
}
