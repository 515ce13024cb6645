//! Reads the program's lines, functions and variables from its module's DWARF.

use super::debug::{DebugInfo, Function, Row, Variable};
use super::dwarf::{DROPPED, Dwarf, Entry};
use super::read_types::TypeReader;
use super::types::Type;
use gimli::{EndianSlice, LittleEndian, Operation};
use std::collections::HashMap;
use std::ops::Range;

/// `sections` are the module's custom ones, and `file` is the program's name.
pub fn read(
    sections: &HashMap<&str, &[u8]>,
    file: &str,
    restore_name: &dyn Fn(&str) -> String,
) -> gimli::Result<DebugInfo> {
    let section = |id: gimli::SectionId| {
        EndianSlice::new(sections.get(id.name()).copied().unwrap_or_default(), LittleEndian)
    };
    let all = gimli::Dwarf::load(|id| gimli::Result::Ok(section(id)))?;
    let (mut info, mut headers) = (DebugInfo::default(), all.units());
    while let Some(header) = headers.next()? {
        let unit = all.unit(header)?;
        if unit.name.is_some_and(|name| name.slice() == file.as_bytes()) {
            let dwarf = Dwarf { unit: unit.unit_ref(&all), file, restore_name };
            let mut reader = Reader { dwarf, types: TypeReader::new(dwarf) };
            info.rows = reader.rows()?;
            reader.declarations(&mut info)?;
            info.types = reader.types.all;
        }
    }
    Ok(info)
}

struct Reader<'a, 'u> {
    dwarf: Dwarf<'a, 'u>,
    types: TypeReader<'a, 'u>,
}

impl<'a, 'u> Reader<'a, 'u> {
    fn rows(&self) -> gimli::Result<Vec<Row>> {
        let mut found = Vec::new();
        let Some(mut rows) = self.dwarf.unit.line_program.clone().map(|program| program.rows()) else {
            return Ok(found);
        };
        while let Some((_, row)) = rows.next_row()? {
            if !row.end_sequence() && row.address() < DROPPED && self.dwarf.is_own_file(row.file_index()) {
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

    /// From its first address to its last.
    fn code_of(&self, entry: &Entry<'a, '_>) -> Option<Range<u64>> {
        let mut ranges = self.dwarf.unit.die_ranges(entry).ok()?;
        let all = std::iter::from_fn(|| ranges.next().ok()?).map(|range| range.begin..range.end);
        all.reduce(|one, other| one.start.min(other.start)..one.end.max(other.end))
    }

    fn variable(
        &mut self,
        entry: &Entry<'a, '_>,
        scope: Range<u64>,
        locals: &mut Vec<u32>,
    ) -> Option<Variable> {
        let name = self.dwarf.name(entry).filter(|name| name == "this" || self.dwarf.is_own(entry))?;
        let kind = self.types.type_of(entry);
        let kind = match self.types.all[kind] {
            Type::Pointer(object) if name == "this" => self.types.all.add(Type::Reference(object)),
            _ => kind,
        };
        let is_parameter = entry.tag() == gimli::DW_TAG_formal_parameter;
        let line = self.dwarf.number(entry, gimli::DW_AT_decl_line).unwrap_or(0);
        Some(Variable { name, line, kind, home: self.dwarf.home(entry, locals)?, is_parameter, scope })
    }

    /// Adds the variables of a function's block, and of those within it.
    fn block(&mut self, block: &Entry<'a, '_>, rows: &[Row], function: &mut Function) {
        let Some(code) = self.code_of(block) else { return };
        let [first, end] =
            [code.start, code.end].map(|address| rows.partition_point(|row| row.address < address));
        for entry in self.dwarf.children(block) {
            let line = self.dwarf.number(&entry, gimli::DW_AT_decl_line).unwrap_or(0);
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

    fn function(&mut self, entry: &Entry<'a, 'u>, rows: &[Row]) -> Option<Function> {
        let name = self.dwarf.name(entry).filter(|_| self.dwarf.is_own(entry))?;
        // The constructor or the destructor that a compiler makes is not the learner's.
        if self.dwarf.attribute(entry, gimli::DW_AT_artificial).is_some() {
            return None;
        }
        let address = self.dwarf.unit.attr_address(entry.attr_value(gimli::DW_AT_low_pc).ok()??).ok()??;
        let parameters = self
            .dwarf
            .children(entry)
            .into_iter()
            .filter(|child| child.tag() == gimli::DW_TAG_formal_parameter);
        let written = |parameter: Entry<'a, 'u>| {
            self.dwarf
                .attribute(&parameter, gimli::DW_AT_artificial)
                .is_none()
                .then(|| self.types.type_of(&parameter))
        };
        let mut function = Function {
            name: if name == "operator()" { "λ".into() } else { name },
            line: self.dwarf.number(entry, gimli::DW_AT_decl_line)?,
            address,
            parameters: parameters.map(written).collect(),
            result: self.types.type_of(entry),
            variables: Vec::new(),
            locals: match self.dwarf.location(entry, gimli::DW_AT_frame_base)?[..] {
                [Operation::WasmLocal { index }, ..] => vec![index],
                _ => Vec::new(),
            },
        };
        self.block(entry, rows, &mut function);
        // What a lambda has captured goes by its own name.
        let captures = function.variables.iter_mut().filter(|variable| variable.name == "this");
        captures.filter(|_| function.name == "λ").for_each(|this| this.name.clear());
        Some(function)
    }

    fn declarations(&mut self, info: &mut DebugInfo) -> gimli::Result<()> {
        // The depth of the outermost function, while the entries are within one.
        let (mut entries, mut depth, mut within) = (self.dwarf.unit.unit.entries(), 0, None);
        while let Some((step, entry)) = entries.next_dfs()? {
            depth += step;
            within = within.filter(|outer| depth > *outer);
            match entry.tag() {
                gimli::DW_TAG_subprogram => {
                    info.functions.extend(self.function(entry, &info.rows));
                    within = within.or(Some(depth));
                }
                gimli::DW_TAG_variable if within.is_none() => {
                    let name = self.dwarf.name(entry).filter(|_| depth == 1 && self.dwarf.is_own(entry));
                    info.global_names.extend(name.zip(self.dwarf.number(entry, gimli::DW_AT_decl_line)));
                    info.globals.extend(self.variable(entry, 0..DROPPED, &mut Vec::new()))
                }
                _ => {}
            }
        }
        Ok(())
    }
}
