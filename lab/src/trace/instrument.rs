//! Adds counting to a module: its steps, its line and its call stack. All of that stays inside the wasm, in globals
//! and in `__qipan_frames`, so a run calls out only to print. No index changes, so the code is copied as it stands.

use super::debug::DebugInfo;
use std::collections::HashMap;
use std::error::Error;
use wasm_encoder::{
    BlockType, ConstExpr, Encode, GlobalType, InstructionSink, MemArg, RawSection, SectionId,
};
use wasmparser::{BinaryReader, FuncType, FunctionBody, Operator, Parser, Payload, TypeRef, ValType};

/// A step is a call, or a turn of a loop. The plain search of `18 18` takes a quarter of these.
pub const MAX_STEPS: i32 = 400_000_000;

/// A browser's own stack holds a few times as many calls, and a right program needs about 100.
pub const MAX_DEPTH: usize = 2000;

/// A frame is its function and its caller's line, in one word, and then the first arguments, a word each.
pub const KEPT_ARGUMENTS: usize = 4;
pub const FRAME_BYTES: usize = 8 * (1 + KEPT_ARGUMENTS);

/// Filling or copying two to this power of bytes counts as a step.
const BULK_SHIFT: i32 = 5;

/// The globals that are added, as they are exported.
#[derive(Clone, Copy)]
enum Counter {
    StepsLeft,
    Line,
    StackBytes,
    Scratch,
}

const COUNTERS: [(&str, i32); 4] = [("stepsLeft", MAX_STEPS), ("line", 0), ("stackBytes", 0), ("scratch", 0)];

pub struct Instrumented {
    pub module: Vec<u8>,
    pub info: DebugInfo,
}

type Fallible<T> = Result<T, Box<dyn Error>>;

/// What must be known of a module before its code is rewritten.
#[derive(Default)]
struct Survey<'a> {
    types: Vec<FuncType>,
    /// The type of each function that has a body.
    signatures: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    code_start: usize,
    /// Each global's first value, where that is a constant.
    globals: Vec<Option<i32>>,
    frames: u64,
    custom: HashMap<&'a str, &'a [u8]>,
}

fn survey(module: &[u8]) -> Fallible<Survey<'_>> {
    let mut found = Survey::default();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::TypeSection(types) => {
                found.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    found.globals.extend(matches!(import?.ty, TypeRef::Global(_)).then_some(None));
                }
            }
            Payload::FunctionSection(functions) => {
                found.signatures = functions.into_iter().collect::<Result<_, _>>()?
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let first = global?.init_expr.get_operators_reader().read()?;
                    found.globals.push(if let Operator::I32Const { value } = first {
                        Some(value)
                    } else {
                        None
                    });
                }
            }
            Payload::ExportSection(exports) => {
                let frames = exports.into_iter().flatten().find(|export| export.name == "__qipan_frames");
                found.frames = frames
                    .and_then(|export| *found.globals.get(export.index as usize)?)
                    .ok_or("no frames")? as u64;
            }
            Payload::CodeSectionStart { range, .. } => found.code_start = range.start,
            Payload::CodeSectionEntry(body) => found.bodies.push(body),
            Payload::CustomSection(section) => drop(found.custom.insert(section.name(), section.data())),
            _ => {}
        }
    }
    Ok(found)
}

/// `file` is the program's name.
pub fn instrument(module: &[u8], file: &str) -> Fallible<Instrumented> {
    let survey = survey(module)?;
    let info = DebugInfo::read(&survey.custom, file)?;
    let rewriter = Rewriter { module, survey: &survey, info: &info };
    let mut result = wasm_encoder::Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        let data = match payload {
            Payload::GlobalSection(_) => extended(&module[range], |_, first, out| {
                GlobalType { val_type: wasm_encoder::ValType::I32, mutable: true, shared: false }.encode(out);
                ConstExpr::i32_const(first).encode(out);
            })?,
            Payload::ExportSection(_) => extended(&module[range], |index, _, out| {
                COUNTERS[index].0.encode(out);
                wasm_encoder::ExportKind::Global.encode(out);
                (survey.globals.len() + index).encode(out);
            })?,
            Payload::CodeSectionStart { .. } => rewriter.code()?,
            _ if id == u8::from(SectionId::Custom) => continue,
            _ => module[range].to_vec(),
        };
        result.section(&RawSection { id, data: &data });
    }
    Ok(Instrumented { module: result.finish(), info })
}

/// A section with an entry more for each counter.
fn extended(section: &[u8], entry: impl Fn(usize, i32, &mut Vec<u8>)) -> Fallible<Vec<u8>> {
    let (mut reader, mut out) = (BinaryReader::new(section, 0), Vec::new());
    (reader.read_var_u32()? as usize + COUNTERS.len()).encode(&mut out);
    out.extend(&section[reader.current_position()..]);
    COUNTERS.iter().enumerate().for_each(|(index, (_, first))| entry(index, *first, &mut out));
    Ok(out)
}

struct Rewriter<'a> {
    module: &'a [u8],
    survey: &'a Survey<'a>,
    info: &'a DebugInfo,
}

impl Rewriter<'_> {
    fn index(&self, counter: Counter) -> u32 {
        self.survey.globals.len() as u32 + counter as u32
    }

    /// A field of the frame whose offset is on the stack.
    fn field(&self, offset: usize) -> MemArg {
        MemArg { offset: self.survey.frames + offset as u64, align: 2, memory_index: 0 }
    }

    fn code(&self) -> Fallible<Vec<u8>> {
        let mut out = Vec::new();
        self.survey.bodies.len().encode(&mut out);
        for (body, signature) in self.survey.bodies.iter().zip(&self.survey.signatures) {
            self.function(body, &self.survey.types[*signature as usize])?.as_slice().encode(&mut out);
        }
        Ok(out)
    }

    /// Takes the steps that `cost` puts on the stack, and traps when none is left.
    fn charge(&self, out: &mut Vec<u8>, cost: impl Fn(&mut InstructionSink)) {
        let (left, sink) = (self.index(Counter::StepsLeft), &mut InstructionSink::new(out));
        cost(sink.global_get(left));
        sink.i32_sub().global_set(left).global_get(left).i32_const(0).i32_lt_s();
        sink.if_(BlockType::Empty).unreachable().end();
    }

    fn step(&self, out: &mut Vec<u8>) {
        self.charge(out, |sink| {
            sink.i32_const(1);
        });
    }

    fn push_frame(&self, out: &mut Vec<u8>, function: usize, signature: &FuncType) {
        let (top, sink) = (self.index(Counter::StackBytes), &mut InstructionSink::new(out));
        sink.global_get(top).i32_const((MAX_DEPTH * FRAME_BYTES) as i32).i32_ge_u();
        sink.if_(BlockType::Empty).unreachable().end();
        // A struct that is returned or passed by value may add a parameter, or drop one.
        let is_plain = signature.params().len() == self.info.functions[function].numeric.len();
        let mark = if is_plain { function as i32 } else { !(function as i32) };
        sink.global_get(top).i32_const(mark).i32_store(self.field(0));
        sink.global_get(top).global_get(self.index(Counter::Line)).i32_store(self.field(4));
        for (local, kind) in (0..).zip(signature.params()).take(KEPT_ARGUMENTS) {
            match kind {
                ValType::I32 => sink.global_get(top).local_get(local).i64_extend_i32_s(),
                ValType::I64 => sink.global_get(top).local_get(local),
                _ => continue,
            }
            .i64_store(self.field(8 * (1 + local as usize)));
        }
        sink.global_get(top).i32_const(FRAME_BYTES as i32).i32_add().global_set(top);
    }

    fn pop_frame(&self, out: &mut Vec<u8>) {
        let (top, sink) = (self.index(Counter::StackBytes), &mut InstructionSink::new(out));
        sink.global_get(top).i32_const(FRAME_BYTES as i32).i32_sub().global_set(top);
        sink.global_get(top).i32_load(self.field(4)).global_set(self.index(Counter::Line));
    }

    /// The line of the program's own that the code at an address is of.
    fn line_at(&self, address: u64, function_start: u64) -> Option<u32> {
        let rows = &self.info.rows[..self.info.rows.partition_point(|(start, _)| *start <= address)];
        rows.last().filter(|(start, _)| *start >= function_start).map(|(_, line)| *line)
    }

    fn function(&self, body: &FunctionBody, signature: &FuncType) -> Fallible<Vec<u8>> {
        let address = |offset: usize| (offset - self.survey.code_start) as u64;
        let (start, mut operators) = (address(body.range().start), body.get_operators_reader()?);
        let own = self.info.functions.iter().position(|function| function.address == start);
        let mut out = self.module[body.range().start..operators.original_position()].to_vec();
        self.step(&mut out);
        if let Some(function) = own {
            self.push_frame(&mut out, function, signature);
        }
        // The line that the global is known to hold, until control flows together.
        let mut known = None;
        while !operators.eof() {
            let (operator, offset) = operators.read_with_offset()?;
            let joins = matches!(operator, Operator::Loop { .. } | Operator::Else | Operator::End);
            let line = own.and_then(|_| self.line_at(address(offset), start));
            if let Some(line) = line.filter(|line| !joins && known != Some(*line)) {
                InstructionSink::new(&mut out).i32_const(line as i32).global_set(self.index(Counter::Line));
            }
            known = line.filter(|_| !joins);
            match operator {
                // Clang leaves a function only by `return`, or at its end.
                Operator::Return | Operator::End
                    if own.is_some() && (operator == Operator::Return || operators.eof()) =>
                {
                    self.pop_frame(&mut out)
                }
                Operator::MemoryFill { .. } | Operator::MemoryCopy { .. } => {
                    let length = self.index(Counter::Scratch);
                    InstructionSink::new(&mut out).global_set(length).global_get(length);
                    self.charge(&mut out, |sink| {
                        sink.global_get(length).i32_const(BULK_SHIFT).i32_shr_u();
                    });
                }
                _ => {}
            }
            out.extend(&self.module[offset..operators.original_position()]);
            if matches!(operator, Operator::Loop { .. }) {
                self.step(&mut out);
            }
        }
        Ok(out)
    }
}
