//! A program's lines, functions and variables.

use super::types::{Home, Type, TypeId, Types};
use std::ops::Range;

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
    pub parameters: Vec<Option<TypeId>>,
    pub result: TypeId,
    /// Its parameters and locals.
    pub variables: Vec<Variable>,
    /// The wasm locals that those are found by, which a frame keeps. The first is the frame's base.
    pub locals: Vec<u32>,
}

pub struct Variable {
    pub name: String,
    pub line: u32,
    pub kind: TypeId,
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
    pub types: Types,
    pub functions: Vec<Function>,
    /// Those that some code uses: the linker drops the others.
    pub globals: Vec<Variable>,
    /// The name and the line of each, used or not.
    pub global_names: Vec<(String, u32)>,
}

impl DebugInfo {
    /// The row that the code at an address is of, if it has a line.
    pub fn row_at(&self, address: u64, function: &Function) -> Option<Row> {
        let rows = &self.rows[..self.rows.partition_point(|row| row.address <= address)];
        rows.last().filter(|row| row.address >= function.address && row.line > 0).copied()
    }

    /// The name and the address of each global that is a whole number.
    pub fn global_numbers(&self) -> impl Iterator<Item = (&str, u32)> {
        self.globals.iter().filter_map(|global| match (&self.types[global.kind], global.home) {
            (Type::Whole { .. } | Type::Truth, Home::Fixed(address)) => Some((global.name.as_str(), address)),
            _ => None,
        })
    }
}
