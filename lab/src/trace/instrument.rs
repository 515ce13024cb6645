//! Adds counting to a module: its steps, its line and its call stack. All of that stays inside the wasm, in globals
//! and in its frames, so a run calls out only to print.

use super::debug::{DebugInfo, Function};
use super::execution::Filling;
use super::layout::{ARGUMENTS, CALLERS_LINE, FRAME_BYTES, FRAMES, FUNCTION, KEPT_ARGUMENTS, UNSET};
use super::logger::Logger;
use super::module::{Counter, Fallible, Parts, STACK_POINTER, at};
use super::read_debug;
use super::ticker::Ticker;
use super::types::Type;
use super::uses::Uses;
use super::word;
use crate::source::Source;
use wasm_encoder::{BlockType, InstructionSink};
use wasmparser::{FuncType, FunctionBody, Operator, ValType};

/// Filling or copying two to this power of bytes counts as a step; and so does taking as much of the stack.
const BULK_SHIFT: i32 = 5;
const STACK_SHIFT: i32 = 8;

/// How much a module tells. Each does all that the one before does.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Checks,
    Ticks,
    Logs,
}

/// A program as clang made it, and what is known of it.
pub struct Compiled {
    module: Vec<u8>,
    pub info: DebugInfo,
    pub uses: Uses,
}

impl Compiled {
    /// `file` is the program's name.
    pub fn new(
        module: Vec<u8>,
        file: &str,
        source: &Source,
        restore_name: &dyn Fn(&str) -> String,
    ) -> Fallible<Compiled> {
        let parts = Parts::new(&module)?;
        let info = read_debug::read(&parts.custom, file, restore_name)?;
        let uses = Uses::find(&parts, &info, source)?;
        Ok(Compiled { module, info, uses })
    }

    /// A module to run. Each kind takes the same steps to the same end.
    pub fn instrumented(&self, detail: Detail, source: &Source) -> Fallible<Vec<u8>> {
        let parts = &Parts::new(&self.module)?;
        let rewriter = Rewriter { parts, info: &self.info, uses: &self.uses, detail, source };
        parts.rebuilt(&|body, signature| rewriter.function(body, signature))
    }
}

struct Rewriter<'a> {
    parts: &'a Parts<'a>,
    info: &'a DebugInfo,
    uses: &'a Uses,
    detail: Detail,
    source: &'a Source,
}

impl Rewriter<'_> {
    fn index(&self, counter: Counter) -> u32 {
        self.parts.index(counter)
    }

    /// Takes the steps that `cost` puts on the stack, and traps when none is left.
    fn charge(&self, sink: &mut InstructionSink, cost: impl Fn(&mut InstructionSink)) {
        let left = self.index(Counter::StepsLeft);
        cost(sink.global_get(left));
        sink.i32_sub().global_set(left).global_get(left).i32_const(0).i32_lt_s();
        sink.if_(BlockType::Empty).unreachable().end();
    }

    fn step(&self, sink: &mut InstructionSink) {
        self.charge(sink, |sink| {
            sink.i32_const(1);
        });
    }

    fn push_frame(&self, sink: &mut InstructionSink, index: usize, signature: &FuncType) {
        let (top, Function { parameters, result, .. }) =
            (self.index(Counter::StackBytes), &self.info.functions[index]);
        sink.global_get(top).global_get(self.index(Counter::MostStackBytes)).i32_ge_u();
        sink.if_(BlockType::Empty).unreachable().end();
        // A large result is written to an address that comes first; and a struct that is passed may take no place.
        let has_address = signature.results().is_empty()
            && !matches!(self.info.types[*result], Type::Opaque { size: 0, .. });
        let passed = signature
            .params()
            .get(usize::from(has_address)..)
            .filter(|passed| passed.len() == parameters.len());
        sink.global_get(top).i32_const(if passed.is_some() { index as i32 } else { !(index as i32) });
        sink.i32_store(at(FRAMES + FUNCTION));
        sink.global_get(top).global_get(self.index(Counter::Line)).i32_store(at(FRAMES + CALLERS_LINE));
        for argument in 0..KEPT_ARGUMENTS {
            let local = argument as u32 + u32::from(has_address);
            let kept = parameters.get(argument).and_then(|kind| self.info.types.kept_by_address((*kind)?));
            sink.global_get(top);
            match (passed.and_then(|passed| passed.get(argument)), kept) {
                (Some(ValType::I32), Some(kind)) => word::load(sink, &self.info.types, kind, local),
                (Some(ValType::I32), _) => sink.local_get(local).i64_extend_i32_s(),
                (Some(ValType::I64), _) => sink.local_get(local),
                (Some(ValType::F32), _) => sink.local_get(local).i32_reinterpret_f32().i64_extend_i32_u(),
                (Some(ValType::F64), _) => sink.local_get(local).i64_reinterpret_f64(),
                _ => sink.i64_const(0),
            }
            .i64_store(at(FRAMES + ARGUMENTS + 8 * argument as u32));
        }
        sink.global_get(top).i32_const(FRAME_BYTES as i32).i32_add().global_set(top);
    }

    fn pop_frame(&self, sink: &mut InstructionSink) {
        let top = self.index(Counter::StackBytes);
        sink.global_get(top).i32_const(FRAME_BYTES as i32).i32_sub().global_set(top);
        sink.global_get(top).i32_load(at(FRAMES + CALLERS_LINE)).global_set(self.index(Counter::Line));
    }

    /// Fills with [`UNSET`] whatever room the stack pointer on the stack is about to make, 16 bytes at a time.
    /// A function that calls no other makes room only because flags.json disables the red zone.
    fn unset_room(&self, sink: &mut InstructionSink, room: i32) {
        let (wanted, filling) =
            (self.index(Counter::Scratch), i64::from(UNSET) << 32 | i64::from(UNSET as u32));
        sink.global_set(wanted).global_get(STACK_POINTER).global_get(wanted).i32_gt_u().if_(BlockType::Empty);
        let size = self.index(Counter::Room);
        sink.global_get(STACK_POINTER).global_get(wanted).i32_sub().global_set(size);
        self.charge(sink, |sink| {
            sink.global_get(size).i32_const(STACK_SHIFT).i32_shr_u();
        });
        sink.loop_(BlockType::Empty)
            .global_get(STACK_POINTER)
            .i32_const(16)
            .i32_sub()
            .global_set(STACK_POINTER);
        for offset in [0, 8] {
            sink.global_get(STACK_POINTER).i64_const(filling).i64_store(at(offset));
        }
        sink.global_get(STACK_POINTER).global_get(wanted).i32_gt_u().br_if(0).end();
        let [chosen, offset, bytes, byte] =
            [Counter::FillRoom, Counter::FillOffset, Counter::FillBytes, Counter::FillByte]
                .map(|counter| self.index(counter));
        sink.global_get(chosen).i32_const(room).i32_eq();
        sink.global_get(chosen).i32_const(Filling::ALL).i32_eq().i32_or().if_(BlockType::Empty);
        sink.global_get(wanted).global_get(offset).i32_add().global_get(byte);
        sink.global_get(bytes).global_get(size).global_get(bytes).global_get(size).i32_lt_u().select();
        sink.memory_fill(0).end().end().global_get(wanted);
    }

    fn function(&self, body: &FunctionBody, signature: &FuncType) -> Fallible<Vec<u8>> {
        let (module, mut operators) = (self.parts.module, body.get_operators_reader()?);
        let address = |offset: usize| (offset - self.parts.code_start) as u64;
        let index =
            self.info.functions.iter().position(|function| function.address == address(body.range().start));
        let own = index.map(|index| &self.info.functions[index]);
        let mut ticker = own
            .filter(|_| self.detail != Detail::Checks)
            .map(|own| Ticker::new(self.parts, self.info, self.source, own, body, signature))
            .transpose()?;
        let logger = (self.detail == Detail::Logs)
            .then(|| Logger::new(self.parts, body, own.is_some()))
            .transpose()?;
        let mut out = module[body.range().start..operators.original_position()].to_vec();
        self.step(&mut InstructionSink::new(&mut out));
        if let Some(index) = index {
            let sink = &mut InstructionSink::new(&mut out);
            self.push_frame(sink, index, signature);
            logger.iter().for_each(|logger| logger.enter(sink, index, body.range().start));
        }
        // The line that the global is known to hold, until control flows together.
        let mut known = None;
        // The first room that it makes is for its locals, and any other for an array whose size is a variable.
        let mut frame_room = index.map(Filling::of_function);
        while !operators.eof() {
            let ((operator, offset), sink) =
                (operators.read_with_offset()?, &mut InstructionSink::new(&mut out));
            let joins = matches!(operator, Operator::Loop { .. } | Operator::Else | Operator::End);
            let row = own.and_then(|own| self.info.row_at(address(offset), own));
            let line = row.map(|row| row.line).filter(|_| !joins);
            if let Some(line) = line.filter(|line| known != Some(*line)) {
                sink.i32_const(line as i32).global_set(self.index(Counter::Line));
            }
            known = line;
            // Clang leaves a function only by `return`, or at its end.
            let leaves = operator == Operator::Return || operators.eof();
            if let Some(ticker) = &mut ticker {
                ticker.before(sink, &operator, row, leaves);
            }
            match &logger {
                Some(logger) if leaves => logger.leave(sink, offset),
                Some(logger) => logger.before(sink, &operator, offset),
                None => {}
            }
            match operator {
                _ if leaves && own.is_some() => self.pop_frame(sink),
                Operator::GlobalSet { global_index: STACK_POINTER } if own.is_some() => self.unset_room(
                    sink,
                    frame_room.take().unwrap_or(Filling::of_line(line.unwrap_or(u32::MAX >> 1))),
                ),
                Operator::Call { .. } => self.uses.mark(sink, offset),
                Operator::MemoryGrow { .. } => {
                    self.parts.grow_memory(sink);
                    continue;
                }
                Operator::MemoryFill { .. } | Operator::MemoryCopy { .. } => {
                    let length = self.index(Counter::Scratch);
                    self.charge(sink.global_set(length).global_get(length), |sink| {
                        sink.global_get(length).i32_const(BULK_SHIFT).i32_shr_u();
                    });
                }
                _ => {}
            }
            out.extend(&module[offset..operators.original_position()]);
            if matches!(operator, Operator::Loop { .. }) {
                let sink = &mut InstructionSink::new(&mut out);
                self.step(sink);
                ticker.iter().for_each(|ticker| ticker.turn(sink, offset));
                logger.iter().for_each(|logger| logger.turn(sink, offset));
            }
        }
        Ok(out)
    }
}
