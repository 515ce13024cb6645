//! Reads the program's lines, functions and globals from its module's DWARF.

use gimli::{AttributeValue, EndianSlice, LittleEndian, Operation};
use std::collections::HashMap;

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
type Entry<'a, 'u> = gimli::DebuggingInformationEntry<'u, 'u, Bytes<'a>>;

/// The linker gives what it has dropped an address from here on.
const DROPPED: u64 = 0xffff_fff0;

pub struct Function {
    pub name: String,
    /// Where its body starts, from the start of the code section.
    pub address: u64,
    /// Whether each parameter is a whole number.
    pub numeric: Vec<bool>,
}

/// A global whole number that the program uses.
pub struct Global {
    pub name: String,
    pub address: u32,
}

/// What is the program's own. Nothing of the library's is here.
#[derive(Default)]
pub struct DebugInfo {
    /// The address at which the code of each line starts, in order.
    pub rows: Vec<(u64, u32)>,
    pub functions: Vec<Function>,
    pub globals: Vec<Global>,
}

impl DebugInfo {
    /// `sections` are the module's custom ones, and `file` is the program's name.
    pub fn read(sections: &HashMap<&str, &[u8]>, file: &str) -> gimli::Result<DebugInfo> {
        let section = |id: gimli::SectionId| {
            EndianSlice::new(sections.get(id.name()).copied().unwrap_or_default(), LittleEndian)
        };
        let dwarf = gimli::Dwarf::load(|id| gimli::Result::Ok(section(id)))?;
        let (mut info, mut headers) = (DebugInfo::default(), dwarf.units());
        while let Some(header) = headers.next()? {
            let unit = dwarf.unit(header)?;
            if unit.name.is_some_and(|name| name.slice() == file.as_bytes()) {
                let reader = Reader { unit: unit.unit_ref(&dwarf), file };
                reader.rows(&mut info.rows)?;
                reader.declarations(&mut info)?;
            }
        }
        info.rows.sort_by_key(|(address, _)| *address);
        Ok(info)
    }
}

struct Reader<'a, 'u> {
    unit: gimli::UnitRef<'u, Bytes<'a>>,
    file: &'u str,
}

impl<'a, 'u> Reader<'a, 'u> {
    fn is_own_file(&self, index: u64) -> bool {
        let entry = self.unit.line_program.as_ref().and_then(|program| program.header().file(index));
        let path = entry.and_then(|entry| self.unit.attr_string(entry.path_name()).ok());
        path.is_some_and(|path| path.slice() == self.file.as_bytes())
    }

    fn rows(&self, found: &mut Vec<(u64, u32)>) -> gimli::Result<()> {
        let Some(mut rows) = self.unit.line_program.clone().map(|program| program.rows()) else {
            return Ok(());
        };
        while let Some((_, row)) = rows.next_row()? {
            let is_own = !row.end_sequence() && row.address() < DROPPED && self.is_own_file(row.file_index());
            found.extend(row.line().filter(|_| is_own).map(|line| (row.address(), line.get() as u32)));
        }
        Ok(())
    }

    fn referred(&self, entry: &Entry<'a, '_>, name: gimli::DwAt) -> Option<Entry<'a, 'u>> {
        let AttributeValue::UnitRef(offset) = entry.attr_value(name).ok()?? else { return None };
        self.unit.unit.entry(offset).ok()
    }

    /// An attribute of an entry, or of the declaration that it completes.
    fn attribute(&self, entry: &Entry<'a, '_>, name: gimli::DwAt) -> Option<AttributeValue<Bytes<'a>>> {
        let declared = || self.referred(entry, gimli::DW_AT_specification)?.attr_value(name).ok()?;
        entry.attr_value(name).ok()?.or_else(declared)
    }

    /// The name of what the program itself declares.
    fn own_name(&self, entry: &Entry<'a, '_>) -> Option<String> {
        let AttributeValue::FileIndex(file) = self.attribute(entry, gimli::DW_AT_decl_file)? else {
            return None;
        };
        let name = self.attribute(entry, gimli::DW_AT_name).filter(|_| self.is_own_file(file))?;
        Some(self.unit.attr_string(name).ok()?.to_string_lossy().into())
    }

    fn is_numeric(&self, entry: &Entry<'a, '_>) -> bool {
        self.referred(entry, gimli::DW_AT_type).is_some_and(|kind| match kind.tag() {
            gimli::DW_TAG_typedef | gimli::DW_TAG_const_type => self.is_numeric(&kind),
            _ => matches!(
                kind.attr_value(gimli::DW_AT_encoding),
                Ok(Some(AttributeValue::Encoding(
                    gimli::DW_ATE_signed | gimli::DW_ATE_unsigned | gimli::DW_ATE_boolean
                )))
            ),
        })
    }

    fn fixed_address(&self, entry: &Entry<'a, '_>) -> Option<u32> {
        let location = entry.attr_value(gimli::DW_AT_location).ok()??.exprloc_value()?;
        let Operation::Address { address } = location.operations(self.unit.encoding()).next().ok()?? else {
            return None;
        };
        (address < DROPPED).then_some(address as u32)
    }

    fn declarations(&self, info: &mut DebugInfo) -> gimli::Result<()> {
        // The depth of the program's own function, while the entries are within one.
        let (mut entries, mut depth, mut within) = (self.unit.entries(), 0, None);
        while let Some((step, entry)) = entries.next_dfs()? {
            depth += step;
            within = within.filter(|outer| depth > *outer);
            match entry.tag() {
                gimli::DW_TAG_subprogram => {
                    let Some(start) = entry.attr_value(gimli::DW_AT_low_pc)? else { continue };
                    if let (Some(address), Some(name)) =
                        (self.unit.attr_address(start)?, self.own_name(entry))
                    {
                        info.functions.push(Function { name, address, numeric: Vec::new() });
                        within = Some(depth);
                    }
                }
                gimli::DW_TAG_formal_parameter if within == Some(depth - 1) => {
                    let numeric = self.is_numeric(entry);
                    info.functions.last_mut().into_iter().for_each(|function| function.numeric.push(numeric));
                }
                gimli::DW_TAG_variable if depth == 1 && self.is_numeric(entry) => {
                    let global = self.own_name(entry).zip(self.fixed_address(entry));
                    info.globals.extend(global.map(|(name, address)| Global { name, address }));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
