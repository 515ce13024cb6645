//! Finds what a pointer points to among a program's variables.

use crate::trace::memory::Memory;
use crate::trace::read_value::ValueReader;
use crate::trace::spot::member_name;
use crate::trace::types::{Storage, Type, TypeId, Types};
use std::mem::discriminant;

pub struct Target {
    /// As a program would write it. The first item of an array goes by the array's name.
    pub name: String,
    /// How many items there are from it to the end of its array, if it is in one.
    pub items: Option<u32>,
    pub is_first: bool,
}

impl Target {
    /// A pointer to it, as a program would write that.
    pub fn into_pointer(self) -> String {
        if self.is_first { self.name } else { format!("&{}", self.name) }
    }
}

/// The search for what is at an address, and has a type.
pub struct Search<'a> {
    pub types: &'a Types,
    pub memory: &'a Memory<'a>,
    pub address: u32,
    pub kind: TypeId,
}

impl Search<'_> {
    /// Two entries of DWARF may describe one type.
    fn is_wanted(&self, reader: &ValueReader, kind: TypeId) -> bool {
        discriminant(&self.types[kind]) == discriminant(&self.types[self.kind])
            && reader.size(kind) == reader.size(self.kind)
    }

    /// Looks in a variable, or a part of one, that is at `start`.
    pub fn within(&self, reader: &ValueReader, name: &str, kind: TypeId, start: u32) -> Option<Target> {
        if let Type::Container { storage: Storage::Vector(item), .. } = self.types[kind] {
            let (first, end) = (self.memory.word(start, 0)?, self.memory.word(start, 1)?);
            if (first..end).contains(&self.address) && !matches!(self.types[item], Type::Truth) {
                return self.among_items(reader, name, item, first, end - first);
            }
        }
        let size = reader.size(kind)?;
        let offset = self.address.checked_sub(start).filter(|offset| *offset < size)?;
        match &self.types[kind] {
            _ if offset == 0 && self.is_wanted(reader, kind) => {
                Some(Target { name: name.into(), items: None, is_first: false })
            }
            Type::Array(item, _) => self.among_items(reader, name, *item, start, size),
            Type::Record { fields, .. } => {
                let field = fields.iter().rfind(|field| field.offset <= offset)?;
                self.within(reader, &member_name(name, ".", &field.name), field.kind, start + field.offset)
            }
            _ => None,
        }
    }

    fn among_items(
        &self,
        reader: &ValueReader,
        name: &str,
        item: TypeId,
        start: u32,
        bytes: u32,
    ) -> Option<Target> {
        let size = reader.size(item).filter(|size| *size > 0)?;
        let index = (self.address - start) / size;
        let found = self.within(reader, &format!("{name}[{index}]"), item, start + index * size)?;
        Some(match self.is_wanted(reader, item) {
            true => Target {
                name: if index == 0 { name.into() } else { found.name },
                items: Some(bytes / size - index),
                is_first: index == 0,
            },
            false => found,
        })
    }
}
