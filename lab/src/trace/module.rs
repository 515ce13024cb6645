//! Takes a module apart, and puts it together again with other code and more globals. No index changes.

use std::collections::HashMap;
use std::error::Error;
use wasm_encoder::{ConstExpr, Encode, ExportKind, GlobalType, MemArg, RawSection, SectionId, ValType};
use wasmparser::{BinaryReader, FuncType, FunctionBody, Parser, Payload, TypeRef};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// The linker's first global.
pub const STACK_POINTER: u32 = 0;

/// An access to memory at an offset from the address on the stack.
pub fn at(offset: u32) -> MemArg {
    MemArg { offset: offset.into(), align: 2, memory_index: 0 }
}

/// The globals that are added.
#[derive(Clone, Copy)]
pub enum Counter {
    StepsLeft,
    Line,
    StackBytes,
    MostStackBytes,
    Scratch,
    /// The line of the last tick, until a call or a return.
    Lit,
    PauseBytes,
    PauseLine,
    /// What a call is returning, as a 64-bit word.
    Result,
    /// These two are floats, which JavaScript reads as they are.
    Tick,
    PauseTick,
}

/// The names that they are exported by.
const COUNTERS: [&str; 11] = [
    "stepsLeft",
    "line",
    "stackBytes",
    "mostStackBytes",
    "scratch",
    "lit",
    "pauseBytes",
    "pauseLine",
    "result",
    "tick",
    "pauseTick",
];

/// What must be known of a module before its code is rewritten.
#[derive(Default)]
pub struct Parts<'a> {
    pub module: &'a [u8],
    pub types: Vec<FuncType>,
    /// The type of each function that has a body.
    pub signatures: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    pub code_start: usize,
    pub imported_functions: u32,
    /// The indices of lab/kit/frames.c's functions.
    pub called: u32,
    pub returned: u32,
    pub pause: u32,
    pub custom: HashMap<&'a str, &'a [u8]>,
    globals: u32,
}

impl<'a> Parts<'a> {
    pub fn new(module: &'a [u8]) -> Fallible<Parts<'a>> {
        let mut found = Parts { module, ..Parts::default() };
        for payload in Parser::new(0).parse_all(module) {
            found.take(payload?)?;
        }
        Ok(found)
    }

    fn take(&mut self, payload: Payload<'a>) -> Fallible<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    if (import.module, import.name) == ("qipan", "pause") {
                        self.pause = self.imported_functions;
                    }
                    self.imported_functions += u32::from(matches!(import.ty, TypeRef::Func(_)));
                    self.globals += u32::from(matches!(import.ty, TypeRef::Global(_)));
                }
            }
            Payload::FunctionSection(functions) => {
                self.signatures = functions.into_iter().collect::<Result<_, _>>()?
            }
            Payload::GlobalSection(globals) => self.globals += globals.count(),
            Payload::ExportSection(exports) => {
                let index = |name| {
                    exports
                        .clone()
                        .into_iter()
                        .flatten()
                        .find(|export| export.name == name)
                        .map(|export| export.index)
                };
                self.returned = index("__qipan_returned").ok_or("no record of returns")?;
                self.called = index("__qipan_called").ok_or("no record of calls")?;
            }
            Payload::CodeSectionStart { range, .. } => self.code_start = range.start,
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::CustomSection(section) => drop(self.custom.insert(section.name(), section.data())),
            _ => {}
        }
        Ok(())
    }

    pub fn index(&self, counter: Counter) -> u32 {
        self.globals + counter as u32
    }

    /// The module with `code` for its code section, `steps` to run, and no debugging information.
    pub fn rebuilt(&self, code: &[u8], steps: i32) -> Fallible<Vec<u8>> {
        let mut result = wasm_encoder::Module::new();
        for payload in Parser::new(0).parse_all(self.module) {
            let payload = payload?;
            let Some((id, range)) = payload.as_section() else { continue };
            let data = match payload {
                Payload::GlobalSection(_) => extended(&self.module[range], |index, out| {
                    let (val_type, first) = match index {
                        _ if index >= Counter::Tick as usize => {
                            (ValType::F64, ConstExpr::f64_const((-1.0).into()))
                        }
                        _ if index == Counter::Result as usize => (ValType::I64, ConstExpr::i64_const(0)),
                        _ if index == Counter::StepsLeft as usize => {
                            (ValType::I32, ConstExpr::i32_const(steps))
                        }
                        _ => (ValType::I32, ConstExpr::i32_const(0)),
                    };
                    GlobalType { val_type, mutable: true, shared: false }.encode(out);
                    first.encode(out);
                })?,
                Payload::ExportSection(_) => extended(&self.module[range], |index, out| {
                    COUNTERS[index].encode(out);
                    ExportKind::Global.encode(out);
                    (self.globals as usize + index).encode(out);
                })?,
                Payload::CodeSectionStart { .. } => code.to_vec(),
                _ if id == u8::from(SectionId::Custom) => continue,
                _ => self.module[range].to_vec(),
            };
            result.section(&RawSection { id, data: &data });
        }
        Ok(result.finish())
    }
}

/// A section with an entry more for each counter.
fn extended(section: &[u8], entry: impl Fn(usize, &mut Vec<u8>)) -> Fallible<Vec<u8>> {
    let (mut reader, mut out) = (BinaryReader::new(section, 0), Vec::new());
    (reader.read_var_u32()? as usize + COUNTERS.len()).encode(&mut out);
    out.extend(&section[reader.current_position()..]);
    (0..COUNTERS.len()).for_each(|index| entry(index, &mut out));
    Ok(out)
}
