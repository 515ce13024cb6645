//! Reads the program's lines, functions and variables from its module's DWARF.

use super::frames::KEPT_LOCALS;
use super::types::Type;
use gimli::{AttributeValue, EndianSlice, LittleEndian, Operation, UnitOffset};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
pub(super) type Entry<'a, 'u> = gimli::DebuggingInformationEntry<'u, 'u, Bytes<'a>>;

/// The linker gives what it has dropped an address from here on.
const DROPPED: u64 = 0xffff_fff0;

/// Where the code of a place in the source starts. Such addresses count from the start of the code section.
#[derive(Clone, Copy)]
pub struct Row {
    pub address: u64,
    /// 0 for code that is of no line.
    pub line: u32,
    pub column: u32,
    pub ends_prologue: bool,
}

pub struct Function {
    pub name: String,
    pub line: u32,
    pub address: u64,
    /// The type of each; none for a `this`.
    pub parameters: Vec<Option<Rc<Type>>>,
    pub result: Rc<Type>,
    /// Its parameters and locals.
    pub variables: Vec<Variable>,
    /// The wasm locals that those are found by, which a frame keeps. The first is the frame's base.
    pub locals: Vec<u32>,
}

#[derive(Clone, Copy)]
pub enum Home {
    Fixed(u32),
    /// At an offset from the address in one of the frame's kept locals; or at the address that is stored there.
    InFrame {
        local: usize,
        offset: u32,
        is_indirect: bool,
    },
}

pub struct Variable {
    pub name: String,
    pub kind: Rc<Type>,
    pub home: Home,
    pub is_parameter: bool,
    /// The code in which it has been declared.
    pub scope: Range<u64>,
}

/// What is the program's own. Nothing of the library's is here.
#[derive(Default)]
pub struct DebugInfo {
    /// In order of address.
    pub rows: Vec<Row>,
    pub functions: Vec<Function>,
    /// Those that some code uses: the linker drops the others.
    pub globals: Vec<Variable>,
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
                let reader = Reader { unit: unit.unit_ref(&dwarf), file, types: RefCell::default() };
                info.rows = reader.rows()?;
                reader.declarations(&mut info)?;
            }
        }
        Ok(info)
    }

    /// The row that the code at an address is of, if it has a line.
    pub fn row_at(&self, address: u64, function: &Function) -> Option<Row> {
        let rows = &self.rows[..self.rows.partition_point(|row| row.address <= address)];
        rows.last().filter(|row| row.address >= function.address && row.line > 0).copied()
    }

    /// The name and the address of each global that is a whole number.
    pub fn global_numbers(&self) -> impl Iterator<Item = (&str, u32)> {
        self.globals.iter().filter_map(|global| match (&*global.kind, global.home) {
            (Type::Whole { .. } | Type::Truth, Home::Fixed(address)) => Some((global.name.as_str(), address)),
            _ => None,
        })
    }
}

pub(super) struct Reader<'a, 'u> {
    pub unit: gimli::UnitRef<'u, Bytes<'a>>,
    file: &'u str,
    pub types: RefCell<HashMap<UnitOffset, Rc<Type>>>,
}

impl<'a, 'u> Reader<'a, 'u> {
    fn is_own_file(&self, index: u64) -> bool {
        let entry = self.unit.line_program.as_ref().and_then(|program| program.header().file(index));
        let path = entry.and_then(|entry| self.unit.attr_string(entry.path_name()).ok());
        path.is_some_and(|path| path.slice() == self.file.as_bytes())
    }

    fn rows(&self) -> gimli::Result<Vec<Row>> {
        let mut found = Vec::new();
        let Some(mut rows) = self.unit.line_program.clone().map(|program| program.rows()) else {
            return Ok(found);
        };
        while let Some((_, row)) = rows.next_row()? {
            if !row.end_sequence() && row.address() < DROPPED && self.is_own_file(row.file_index()) {
                let column = match row.column() {
                    gimli::ColumnType::Column(column) => column.get() as u32,
                    gimli::ColumnType::LeftEdge => 0,
                };
                let line = row.line().map_or(0, |line| line.get() as u32);
                found.push(Row { address: row.address(), line, column, ends_prologue: row.prologue_end() });
            }
        }
        found.sort_by_key(|row| row.address);
        Ok(found)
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
        Some(self.unit.attr_string(self.attribute(entry, gimli::DW_AT_name)?).ok()?.to_string_lossy().into())
    }

    /// Whether the program itself declares it.
    pub fn is_own(&self, entry: &Entry<'a, '_>) -> bool {
        matches!(self.attribute(entry, gimli::DW_AT_decl_file), Some(AttributeValue::FileIndex(file)) if self.is_own_file(file))
    }

    /// From its first address to its last.
    fn code_of(&self, entry: &Entry<'a, '_>) -> Option<Range<u64>> {
        let mut ranges = self.unit.die_ranges(entry).ok()?;
        let all = std::iter::from_fn(|| ranges.next().ok()?).map(|range| range.begin..range.end);
        all.reduce(|one, other| one.start.min(other.start)..one.end.max(other.end))
    }

    /// The steps to what an attribute locates. Unoptimised code leaves a variable where it first is.
    fn location(&self, entry: &Entry<'a, '_>, name: gimli::DwAt) -> Option<Vec<Operation<Bytes<'a>>>> {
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

    fn variable(&self, entry: &Entry<'a, '_>, scope: Range<u64>, locals: &mut Vec<u32>) -> Option<Variable> {
        let name = self.name(entry).filter(|name| name == "this" || self.is_own(entry))?;
        let kind = self.type_of(entry);
        let kind = match &*kind {
            Type::Pointer(object) if name == "this" => Rc::new(Type::Reference(object.clone())),
            _ => kind,
        };
        let is_parameter = entry.tag() == gimli::DW_TAG_formal_parameter;
        Some(Variable { name, kind, home: self.home(entry, locals)?, is_parameter, scope })
    }

    /// Adds the variables of a function's block, and of those within it.
    fn block(&self, block: &Entry<'a, '_>, rows: &[Row], function: &mut Function) {
        let Some(code) = self.code_of(block) else { return };
        let [first, end] =
            [code.start, code.end].map(|address| rows.partition_point(|row| row.address < address));
        for entry in self.children(block) {
            let line = self.number(&entry, gimli::DW_AT_decl_line).unwrap_or(0);
            let scope = match entry.tag() {
                gimli::DW_TAG_lexical_block => {
                    self.block(&entry, rows, function);
                    continue;
                }
                gimli::DW_TAG_formal_parameter => code.clone(),
                // It is not there yet while the line that declares it is only about to run.
                gimli::DW_TAG_variable => {
                    match rows[first..end].iter().find(|row| row.line >= line && row.column > 0) {
                        Some(row) => row.address + u64::from(row.line == line)..code.end,
                        None => continue,
                    }
                }
                _ => continue,
            };
            let variable = self.variable(&entry, scope, &mut function.locals);
            function.variables.extend(variable);
        }
    }

    fn function(&self, entry: &Entry<'a, 'u>, rows: &[Row]) -> Option<Function> {
        let name = self.name(entry).filter(|_| self.is_own(entry))?;
        let address = self.unit.attr_address(entry.attr_value(gimli::DW_AT_low_pc).ok()??).ok()??;
        let parameters =
            self.children(entry).into_iter().filter(|child| child.tag() == gimli::DW_TAG_formal_parameter);
        let written = |parameter: Entry<'a, 'u>| {
            self.attribute(&parameter, gimli::DW_AT_artificial).is_none().then(|| self.type_of(&parameter))
        };
        let mut function = Function {
            name: if name == "operator()" { "λ".into() } else { name },
            line: self.number(entry, gimli::DW_AT_decl_line)?,
            address,
            parameters: parameters.map(written).collect(),
            result: self.type_of(entry),
            variables: Vec::new(),
            locals: match self.location(entry, gimli::DW_AT_frame_base)?[..] {
                [Operation::WasmLocal { index }, ..] => vec![index],
                _ => Vec::new(),
            },
        };
        self.block(entry, rows, &mut function);
        Some(function)
    }

    fn declarations(&self, info: &mut DebugInfo) -> gimli::Result<()> {
        // The depth of the outermost function, while the entries are within one.
        let (mut entries, mut depth, mut within) = (self.unit.unit.entries(), 0, None);
        while let Some((step, entry)) = entries.next_dfs()? {
            depth += step;
            within = within.filter(|outer| depth > *outer);
            match entry.tag() {
                gimli::DW_TAG_subprogram => {
                    info.functions.extend(self.function(entry, &info.rows));
                    within = within.or(Some(depth));
                }
                gimli::DW_TAG_variable if within.is_none() => {
                    info.globals.extend(self.variable(entry, 0..DROPPED, &mut Vec::new()))
                }
                _ => {}
            }
        }
        Ok(())
    }
}
