//! Where a variable, or a cell of one, is in memory; and which is at an address.

use super::containers;
use super::read_value::ValueReader;
use super::types::{Storage, Type, TypeId};
use super::value::Value;
use super::word;
use serde::{Deserialize, Serialize};

/// The most items of a container that are looked through, where their addresses follow no rule.
const MOST_SEARCHED: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub address: u32,
    pub size: u32,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Holds {
    Typed(TypeId),
    /// Of a string.
    Letter,
    /// Of a `bitset` or a `vector<bool>`: its place in the byte.
    Bit(u32),
}

/// A base class has no name, and its members go by their own.
pub fn member_name(owner: &str, sign: &str, member: &str) -> String {
    match (owner, member) {
        (_, "") if sign == "." => owner.into(),
        (_, "") => format!("(*{owner})"),
        ("", _) => member.into(),
        ("this", _) => format!("this->{member}"),
        _ => format!("{owner}{sign}{member}"),
    }
}

impl Spot {
    pub fn covers(self, address: u32) -> bool {
        address.wrapping_sub(self.address) < self.size
    }
}

impl ValueReader<'_> {
    /// That of a reference is what it stands for.
    pub fn spot(&self, kind: TypeId, address: u32) -> Option<Spot> {
        let (kind, address) = self.behind(kind, address)?;
        Some(Spot { address, size: self.size(kind)?, holds: Holds::Typed(kind) })
    }

    pub fn value_at(&self, Spot { address, holds, .. }: Spot) -> Option<Value> {
        Some(match holds {
            Holds::Typed(kind) => self.glance(kind, address),
            Holds::Letter => Value::Letter(self.memory.bytes::<1>(address)?[0]),
            Holds::Bit(bit) => Value::Whole((self.memory.bytes::<1>(address)?[0] >> bit & 1).into()),
        })
    }

    /// The value that a load of all of a spot has given.
    pub fn value_of(&self, spot: Spot, loaded: i64) -> Option<Value> {
        match spot.holds {
            Holds::Typed(kind) if self.types.fits_a_word(kind) => {
                Some(word::read(self.types, kind, loaded.to_le_bytes()))
            }
            Holds::Letter => Some(Value::Letter(loaded as u8)),
            _ => self.value_at(spot),
        }
    }

    /// An item of an array or a container, or of what a pointer points into.
    pub fn item(&self, Spot { address, size, holds }: Spot, index: u32) -> Option<Spot> {
        let (Holds::Typed(kind), memory) = (holds, self.memory) else { return None };
        let after =
            |item, start: u32| self.spot(item, start.checked_add(index.checked_mul(self.size(item)?)?)?);
        let bit = |start: u32| {
            Some(Spot { address: start.checked_add(index / 8)?, size: 1, holds: Holds::Bit(index % 8) })
        };
        let node = |item, offset, nodes: &mut dyn Iterator<Item = u32>, len| {
            self.spot(
                item,
                nodes.take(memory.word(address, len)? as usize).nth(index as usize)?.checked_add(offset)?,
            )
        };
        let storage = match self.types[kind] {
            Type::Array(item, _) => return after(item, address).filter(|item| item.address - address < size),
            Type::Pointer(item) => return after(item, memory.word(address, 0)?),
            Type::Container { storage, .. } => storage,
            _ => return None,
        };
        match storage {
            Storage::String => {
                let (start, _) = containers::string(memory, address).filter(|(_, len)| index <= *len)?;
                Some(Spot { address: start.checked_add(index)?, size: 1, holds: Holds::Letter })
            }
            Storage::Vector(item) if matches!(self.types[item], Type::Truth) => {
                bit(memory.word(address, 0)?).filter(|_| Some(index) < memory.word(address, 1))
            }
            Storage::Vector(item) => after(item, memory.word(address, 0)?)
                .filter(|item| Some(item.address) < memory.word(address, 1)),
            Storage::Bitset(len) => bit(address).filter(|_| index < len),
            Storage::Deque(item) if Some(index) < containers::deque_len(memory, address) => {
                self.spot(item, containers::deque_item(memory, address, self.size(item)?, index)?)
            }
            Storage::Deque(_) => None,
            Storage::Tree(item, offset) => node(item, offset, &mut containers::tree(memory, address), 2),
            Storage::List(item, offset) => node(item, offset, &mut containers::chain(memory, address, 1), 2),
            Storage::Hashed(item, offset) => {
                node(item, offset, &mut containers::chain(memory, address + 8, 0), 3)
            }
        }
    }

    /// As a program would write it, as far as one can.
    pub fn item_name(&self, name: &str, within: Spot, index: u32) -> String {
        let container = match within.holds {
            Holds::Typed(kind) => &self.types[kind],
            _ => return name.into(),
        };
        match (container, self.item(within, index).and_then(|item| self.value_at(item))) {
            (Type::Container { name: kind, .. }, Some(Value::Record(pair)))
                if kind.ends_with("map") && !pair.is_empty() =>
            {
                format!("{name}[{}]", pair[0].1.brief())
            }
            (Type::Container { name: "queue", .. }, _) if index == 0 => format!("{name}.front()"),
            _ => format!("{name}[{index}]"),
        }
    }

    /// The part of a variable that so many bytes at an address are, with its name.
    pub fn find(&self, name: &str, within: Spot, address: u32, size: u32) -> Option<(String, Spot)> {
        let Holds::Typed(kind) = within.holds else {
            return within.covers(address).then(|| (name.into(), within));
        };
        let in_item = |index| {
            let (inner, found) = self.find("\0", self.item(within, index)?, address, size)?;
            Some((inner.replacen('\0', &self.item_name(name, within, index), 1), found))
        };
        match &self.types[kind] {
            Type::Record { .. } if (within.address, within.size) == (address, size) => {
                Some((name.into(), within))
            }
            Type::Record { fields, .. } => fields.iter().find_map(|field| {
                let spot = self.spot(field.kind, within.address.wrapping_add(field.offset))?;
                self.find(&member_name(name, ".", &field.name), spot, address, size)
            }),
            Type::Array(..) | Type::Container { .. } => {
                let first = self.item(within, 0)?;
                // Which bit of a word was wanted cannot be told.
                let (Holds::Letter | Holds::Typed(_)) = first.holds else { return None };
                let is_flat = |spot: Spot| !matches!(spot.holds, Holds::Typed(kind) if matches!(self.types[kind], Type::Container { .. }));
                let by_rule =
                    address.checked_sub(first.address).and_then(|offset| offset.checked_div(first.size));
                let is_side_by_side = matches!(
                    self.types[kind],
                    Type::Array(..) | Type::Container { storage: Storage::String | Storage::Vector(_), .. }
                );
                match is_side_by_side && is_flat(first) {
                    true => in_item(by_rule?),
                    false => (0..MOST_SEARCHED)
                        .take_while(|index| self.item(within, *index).is_some())
                        .find_map(in_item),
                }
            }
            Type::Pointer(_) | Type::Opaque { .. } => None,
            _ => within.covers(address).then(|| (name.into(), within)),
        }
    }
}
