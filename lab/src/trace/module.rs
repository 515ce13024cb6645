//! Takes a module apart, and puts it together again with other code and more globals. No index changes.

use std::collections::HashMap;
use std::error::Error;
use wasm_encoder::{
    BlockType, ConstExpr, Encode, ExportKind, GlobalType, InstructionSink, MemArg, RawSection, SectionId,
    ValType,
};
use wasmparser::{BinaryReader, FuncType, FunctionBody, Name, NameSectionReader, Parser, Payload, TypeRef};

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
    Room,
    RefusedPages,
    /// The fields of a [`Filling`](super::execution::Filling).
    FillRoom,
    FillOffset,
    FillBytes,
    FillByte,
    /// The line of the last tick, until a call or a return.
    Lit,
    PauseBytes,
    PauseLine,
    /// What a call is returning, as a 64-bit word.
    Result,
    /// What an optimised module may still do, in 64 bits.
    WorkLeft,
    /// These two are floats, which JavaScript reads as they are.
    Tick,
    PauseTick,
}

/// The names that they are exported by.
const COUNTERS: [&str; 18] = [
    "stepsLeft",
    "line",
    "stackBytes",
    "mostStackBytes",
    "scratch",
    "room",
    "refusedPages",
    "fillRoom",
    "fillOffset",
    "fillBytes",
    "fillByte",
    "lit",
    "pauseBytes",
    "pauseLine",
    "result",
    "workLeft",
    "tick",
    "pauseTick",
];

/// What must be known of a module before its code is rewritten.
#[derive(Default)]
pub struct Parts<'a> {
    pub module: &'a [u8],
    types: Vec<FuncType>,
    /// The type of each function that has a body.
    signatures: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    pub code_start: usize,
    imported_functions: u32,
    /// The indices of lab/kit/frames.c's functions.
    pub called: u32,
    pub returned: u32,
    pub log: u32,
    pub pause: u32,
    pub custom: HashMap<&'a str, &'a [u8]>,
    /// Each function's, by its index.
    pub names: HashMap<u32, &'a str>,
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
                self.log = index("__qipan_log").ok_or("no log")?;
                self.called = index("__qipan_called").ok_or("no record of calls")?;
            }
            Payload::CodeSectionStart { range, .. } => self.code_start = range.start,
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::CustomSection(section) if section.name() == "name" => {
                let maps = NameSectionReader::new(BinaryReader::new(section.data(), 0)).flatten();
                let functions =
                    maps.filter_map(|map| if let Name::Function(map) = map { Some(map) } else { None });
                self.names =
                    functions.flatten().flatten().map(|naming| (naming.index, naming.name)).collect();
            }
            Payload::CustomSection(section) => drop(self.custom.insert(section.name(), section.data())),
            _ => {}
        }
        Ok(())
    }

    /// Whether a function is from a library that came compiled. Those are linked after lab/kit/frames.c.
    pub fn is_precompiled(&self, body: &FunctionBody) -> bool {
        body.range().start > self.bodies[(self.called - self.imported_functions) as usize].range().start
    }

    pub fn index(&self, counter: Counter) -> u32 {
        self.globals + counter as u32
    }

    /// A `memory.grow` that notes the size which it is refused.
    pub fn grow_memory(&self, sink: &mut InstructionSink) {
        let (wanted, result) = (self.index(Counter::Scratch), self.index(Counter::Room));
        sink.global_set(wanted).global_get(wanted).memory_grow(0);
        sink.global_set(result).global_get(result).i32_const(-1).i32_eq().if_(BlockType::Empty);
        sink.memory_size(0).global_get(wanted).i32_add().global_set(self.index(Counter::RefusedPages));
        sink.end().global_get(result);
    }

    /// The module with each function as `rewrite` makes it, and no debugging information.
    pub fn rebuilt(
        &self,
        rewrite: &dyn Fn(&FunctionBody, &FuncType) -> Fallible<Vec<u8>>,
    ) -> Fallible<Vec<u8>> {
        let (mut result, mut code) = (wasm_encoder::Module::new(), Vec::new());
        self.bodies.len().encode(&mut code);
        for ((index, body), signature) in (self.imported_functions..).zip(&self.bodies).zip(&self.signatures)
        {
            match [self.called, self.returned, self.log].contains(&index) {
                true => body.as_bytes().encode(&mut code),
                false => rewrite(body, &self.types[*signature as usize])?.as_slice().encode(&mut code),
            }
        }
        for payload in Parser::new(0).parse_all(self.module) {
            let payload = payload?;
            let Some((id, range)) = payload.as_section() else { continue };
            let data = match payload {
                Payload::GlobalSection(_) => extended(&self.module[range], |index, out| {
                    let (val_type, first) = match index {
                        _ if index >= Counter::Tick as usize => {
                            (ValType::F64, ConstExpr::f64_const((-1.0).into()))
                        }
                        _ if index >= Counter::Result as usize => (ValType::I64, ConstExpr::i64_const(0)),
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
                Payload::CodeSectionStart { .. } => std::mem::take(&mut code),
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
