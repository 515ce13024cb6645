//! Reads values out of a paused program's memory. Of a large one, only a part is read.

use super::debug::Home;
use super::frames::Frame;
use super::types::{Length, Type};
use crate::build::STACK_MEGABYTES;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// What a function's variables hold until they are set. No program means it; it is small enough not to overflow at
/// once, true as a `bool`, and no address.
pub const UNSET: i32 = -143_925;

const PAGE: u32 = 1024;

/// The most cells that are read of a list, of each side of a table, and of a list within a cell.
pub const MOST_CELLS: u32 = 256;
const MOST_SIDE: u32 = 60;
const MOST_WITHIN: u32 = 12;
/// The most values that are read of one variable, however it nests.
const BUDGET: u32 = 20_000;

/// A program's memory, of which each page is fetched once.
pub struct Memory<'a> {
    fetch: Box<dyn Fn(u32, u32) -> Vec<u8> + 'a>,
    pages: RefCell<BTreeMap<u32, Vec<u8>>>,
}

impl<'a> Memory<'a> {
    /// `fetch` gives as many of some bytes as there are.
    pub fn new(fetch: impl Fn(u32, u32) -> Vec<u8> + 'a) -> Memory<'a> {
        Memory { fetch: Box::new(fetch), pages: RefCell::default() }
    }

    /// A few bytes, at address 0.
    pub fn of(bytes: &'a [u8]) -> Memory<'a> {
        Memory::new(move |start, _| if start == 0 { bytes.into() } else { Vec::new() })
    }

    fn fill(&self, address: u32, out: &mut [u8]) -> Option<()> {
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

    fn word(&self, address: u32) -> Option<u32> {
        self.bytes(address).map(u32::from_le_bytes)
    }

    fn is_unset(&self, address: u32, size: u32) -> bool {
        // The top of that word could be a small negative number, so the byte below it must be unset too.
        let start = address - u32::from(address % 4 >= 2 && (address % 4 + size) == 4);
        let is_filling = |at: u32| self.bytes(at) == Some([UNSET.to_le_bytes()[at as usize % 4]]);
        address >> 20 < STACK_MEGABYTES && (start..address + size).all(is_filling)
    }
}

#[derive(Clone, PartialEq)]
pub enum Value {
    Unset,
    Whole(i128),
    Letter(u8),
    Address(u32),
    /// Any other that has no parts, as it is shown.
    Other(String),
    List(List),
    Record(Vec<(String, Value)>),
}

#[derive(Clone, PartialEq)]
pub struct List {
    pub len: u32,
    /// The index of the first of the items that were read.
    pub first: u32,
    pub items: Vec<Value>,
}

impl List {
    pub fn get(&self, index: u32) -> Option<&Value> {
        self.items.get(index.checked_sub(self.first)? as usize)
    }
}

impl Value {
    pub fn list(&self) -> Option<&List> {
        if let Value::List(list) = self { Some(list) } else { None }
    }

    pub fn whole(&self) -> Option<i128> {
        if let Value::Whole(number) = self { Some(*number) } else { None }
    }

    /// As an argument is written.
    pub fn brief(&self) -> String {
        let braced = |parts: Vec<String>| format!("{{{}}}", parts.join(", "));
        match self {
            Value::Unset => "?".into(),
            Value::Whole(number) => number.to_string(),
            Value::Letter(0) => r"'\0'".into(),
            Value::Letter(letter) => format!("'{}'", letter.escape_ascii()),
            Value::Address(0) => "NULL".into(),
            Value::Address(address) => format!("{address:#x}"),
            Value::Other(text) => text.clone(),
            Value::Record(fields) => braced(fields.iter().map(|(_, value)| value.brief()).collect()),
            Value::List(List { len, items, .. }) => {
                let more = (items.len() < *len as usize).then(|| "…".to_string());
                let letter =
                    |item: &Value| if let Value::Letter(letter) = item { Some(*letter) } else { None };
                match items.iter().map(letter).collect::<Option<Vec<u8>>>().filter(|text| !text.is_empty()) {
                    Some(text) => format!("\"{}{}\"", text.escape_ascii(), more.unwrap_or_default())
                        .replace(r"\x00", ""),
                    None => braced(items.iter().map(Value::brief).chain(more).collect()),
                }
            }
        }
    }
}

/// The part of a list that is read.
#[derive(Clone, Copy)]
pub struct Part {
    pub first: u32,
    pub most: u32,
    /// The most cells of each of its items that is a list.
    most_across: u32,
}

impl Part {
    const WITHIN: Part = Part { first: 0, most: MOST_WITHIN, most_across: MOST_WITHIN };

    pub fn new(first: u32, most: u32) -> Part {
        Part { first, most, most_across: MOST_SIDE }
    }
}

/// The reading of one variable.
pub struct Peek<'a> {
    memory: &'a Memory<'a>,
    frame: Option<&'a Frame>,
    budget: Cell<u32>,
}

impl<'a> Peek<'a> {
    pub fn new(memory: &'a Memory<'a>) -> Peek<'a> {
        Peek::within(memory, None)
    }

    pub fn within(memory: &'a Memory<'a>, frame: Option<&'a Frame>) -> Peek<'a> {
        Peek { memory, frame, budget: Cell::new(BUDGET) }
    }

    pub fn address(&self, home: Home) -> Option<u32> {
        match home {
            Home::Fixed(address) => Some(address),
            Home::InFrame { local, offset, is_indirect } => {
                let address = self.frame?.local(local).wrapping_add(offset);
                if is_indirect { self.memory.word(address) } else { Some(address) }
            }
        }
    }

    /// What a reference stands for; any other value is itself.
    pub fn behind<'t>(&self, kind: &'t Type, address: u32) -> Option<(&'t Type, u32)> {
        match kind {
            Type::Reference(target) => Some((target, self.memory.word(address)?)),
            _ => Some((kind, address)),
        }
    }

    fn length(&self, length: &Length) -> Option<u32> {
        match length {
            Length::Fixed(length) => Some(*length),
            Length::Variable(home) => self.memory.word(self.address(*home)?),
        }
    }

    pub fn size(&self, kind: &Type) -> Option<u32> {
        Some(match kind {
            Type::Whole { size, .. }
            | Type::Real { size }
            | Type::Record { size, .. }
            | Type::Opaque { size, .. } => *size,
            Type::Letter | Type::Truth => 1,
            Type::Pointer(_) | Type::Reference(_) => 4,
            Type::String | Type::Vector(_) => 12,
            Type::Array(element, length) => self.size(element)?.checked_mul(self.length(length)?)?,
        })
    }

    /// A value, with no more of it than fits in a cell.
    pub fn glance(&self, kind: &Type, address: u32) -> Value {
        self.read(kind, address, Part::WITHIN)
    }

    pub fn read(&self, kind: &Type, address: u32, part: Part) -> Value {
        self.budget.set(self.budget.get().saturating_sub(1));
        let value = if self.budget.get() > 0 { self.value(kind, address, part) } else { None };
        value.unwrap_or_else(|| Value::Other("…".into()))
    }

    fn value(&self, kind: &Type, address: u32, part: Part) -> Option<Value> {
        let (memory, size) = (self.memory, self.size(kind)?);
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
            Type::Real { .. } => Value::Other(format!("{:?}", f64::from_le_bytes(memory.bytes(address)?))),
            Type::Pointer(_) => Value::Address(memory.word(address)?),
            Type::Reference(target) => self.read(target, memory.word(address)?, part),
            Type::Opaque { name, .. } => Value::Other(format!("{name} {{…}}")),
            Type::Record { fields, .. } => Value::Record(
                fields
                    .iter()
                    .map(|field| (field.name.clone(), self.glance(&field.kind, address + field.offset)))
                    .collect(),
            ),
            Type::Array(element, length) => self.list(element, address, self.length(length)?, part)?,
            // libc++ keeps a short string in place, with its length in the last byte, whose top bit marks a long one.
            Type::String => match memory.bytes::<12>(address)?[11] {
                len @ ..0x80 => self.list(&Type::Letter, address, len.into(), part)?,
                _ => self.list(&Type::Letter, memory.word(address)?, memory.word(address + 4)?, part)?,
            },
            Type::Vector(element) => {
                let (start, second) = (memory.word(address)?, memory.word(address + 4)?);
                match **element {
                    Type::Truth => self.bits(start, second, part)?,
                    _ => self.list(
                        element,
                        start,
                        second.checked_sub(start)?.checked_div(self.size(element)?)?,
                        part,
                    )?,
                }
            }
        })
    }

    fn list(&self, element: &Type, start: u32, len: u32, part: Part) -> Option<Value> {
        let is_table = matches!(element, Type::Array(..) | Type::String | Type::Vector(_));
        let (size, first) = (self.size(element)?, part.first.min(len.saturating_sub(1)));
        let most = if is_table { part.most.min(MOST_SIDE) } else { part.most };
        let row = Part { most: part.most_across, ..Part::WITHIN };
        let item = |index: u32| self.read(element, start.wrapping_add(index.wrapping_mul(size)), row);
        Some(Value::List(List { len, first, items: (first..len).take(most as usize).map(item).collect() }))
    }

    /// A `vector<bool>`, which has a bit for each item.
    fn bits(&self, start: u32, len: u32, part: Part) -> Option<Value> {
        let first = part.first.min(len.saturating_sub(1));
        let bit = |index: u32| {
            Some(Value::Whole(
                (self.memory.bytes::<1>(start.checked_add(index / 8)?)?[0] >> (index % 8) & 1).into(),
            ))
        };
        let items = (first..len).take(part.most as usize).map(bit).collect::<Option<_>>()?;
        Some(Value::List(List { len, first, items }))
    }
}
