//! The entries and attributes of the program's own unit of DWARF.

use super::layout::KEPT_LOCALS;
use super::types::Home;
use gimli::{AttributeValue, EndianSlice, LittleEndian, Operation};

pub type Bytes<'a> = EndianSlice<'a, LittleEndian>;
pub type Entry<'a, 'u> = gimli::DebuggingInformationEntry<'u, 'u, Bytes<'a>>;

/// The linker gives what it has dropped an address from here on.
pub const DROPPED: u64 = 0xffff_fff0;

#[derive(Clone, Copy)]
pub struct Dwarf<'a, 'u> {
    pub unit: gimli::UnitRef<'u, Bytes<'a>>,
    pub file: &'u str,
    /// Gives back a name that the build has changed.
    pub restore_name: &'u dyn Fn(&str) -> String,
}

impl<'a, 'u> Dwarf<'a, 'u> {
    pub fn is_own_file(&self, index: u64) -> bool {
        let entry = self.unit.line_program.as_ref().and_then(|program| program.header().file(index));
        let path = entry.and_then(|entry| self.unit.attr_string(entry.path_name()).ok());
        path.is_some_and(|path| path.slice() == self.file.as_bytes())
    }

    pub fn children(&self, entry: &Entry<'a, '_>) -> Vec<Entry<'a, 'u>> {
        let read = || -> gimli::Result<Vec<_>> {
            let (mut tree, mut found) = (self.unit.unit.entries_tree(Some(entry.offset()))?, Vec::new());
            let mut children = tree.root()?.children();
            while let Some(child) = children.next()? {
                found.push(self.unit.unit.entry(child.entry().offset())?);
            }
            Ok(found)
        };
        read().unwrap_or_default()
    }

    pub fn referred(&self, entry: &Entry<'a, '_>, name: gimli::DwAt) -> Option<Entry<'a, 'u>> {
        let AttributeValue::UnitRef(offset) = entry.attr_value(name).ok()?? else { return None };
        self.unit.unit.entry(offset).ok()
    }

    /// An attribute of an entry, or of the declaration that it completes.
    pub fn attribute(&self, entry: &Entry<'a, '_>, name: gimli::DwAt) -> Option<AttributeValue<Bytes<'a>>> {
        let declared = || self.referred(entry, gimli::DW_AT_specification)?.attr_value(name).ok()?;
        entry.attr_value(name).ok()?.or_else(declared)
    }

    pub fn number(&self, entry: &Entry<'a, '_>, name: gimli::DwAt) -> Option<u32> {
        self.attribute(entry, name)?.udata_value()?.try_into().ok()
    }

    pub fn name(&self, entry: &Entry<'a, '_>) -> Option<String> {
        let name = self.unit.attr_string(self.attribute(entry, gimli::DW_AT_name)?).ok()?;
        Some((self.restore_name)(&name.to_string_lossy()))
    }

    /// Whether the program itself declares it.
    pub fn is_own(&self, entry: &Entry<'a, '_>) -> bool {
        matches!(self.attribute(entry, gimli::DW_AT_decl_file), Some(AttributeValue::FileIndex(file)) if self.is_own_file(file))
    }

    /// The entry of a variable's type, a member's, an array's items' or a function's result's.
    pub fn type_entry(&self, entry: &Entry<'a, '_>) -> Option<Entry<'a, 'u>> {
        let AttributeValue::UnitRef(offset) = self.attribute(entry, gimli::DW_AT_type)? else { return None };
        self.unit.unit.entry(offset).ok()
    }

    /// The steps to what an attribute locates. Unoptimised code leaves a variable where it first is.
    pub fn location(&self, entry: &Entry<'a, '_>, name: gimli::DwAt) -> Option<Vec<Operation<Bytes<'a>>>> {
        let value = entry.attr_value(name).ok()??;
        let listed = || Some(self.unit.attr_locations(value).ok()??.next().ok()??.data);
        let mut operations = value.exprloc_value().or_else(listed)?.operations(self.unit.encoding());
        Some(std::iter::from_fn(|| operations.next().ok()?).collect())
    }

    /// Where a variable is. A wasm local that it is found by is added to `locals`.
    pub fn home(&self, entry: &Entry<'a, '_>, locals: &mut Vec<u32>) -> Option<Home> {
        let in_frame =
            |local, offset: i64, is_indirect| Home::InFrame { local, offset: offset as u32, is_indirect };
        match self.location(entry, gimli::DW_AT_location)?[..] {
            [Operation::Address { address }] if address < DROPPED => Some(Home::Fixed(address as u32)),
            [Operation::FrameOffset { offset }] => Some(in_frame(0, offset, false)),
            [Operation::FrameOffset { offset }, Operation::Deref { .. }] => Some(in_frame(0, offset, true)),
            [Operation::WasmLocal { index }] if locals.len() < KEPT_LOCALS => {
                locals.push(index);
                Some(in_frame(locals.len() - 1, 0, false))
            }
            _ => None,
        }
    }
}
