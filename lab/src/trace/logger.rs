//! Makes a function log what it does. Each call of lab/kit/frames.c's logger leaves wasm's stack as it found it.

use super::log::{Kind, what};
use super::module::{Counter, Fallible, Parts};
use std::collections::{HashMap, HashSet};
use wasm_encoder::InstructionSink;
use wasmparser::{FunctionBody, Operator, ValType};

pub(super) struct Logger<'a> {
    parts: &'a Parts<'a>,
    is_own: bool,
    /// The compiled libraries read only their own affairs, but for the text that they print.
    logs_reads: bool,
    /// The offset of each loop's end, by that of its start.
    loop_ends: HashMap<usize, usize>,
    /// The offsets of the branches that are the compiler's checks, and not the program's conditions.
    checks: HashSet<usize>,
}

/// The offset and the size of a load.
fn load(operator: &Operator) -> Option<(u64, u32)> {
    use Operator::*;
    Some(match operator {
        I32Load8S { memarg } | I32Load8U { memarg } | I64Load8S { memarg } | I64Load8U { memarg } => {
            (memarg.offset, 1)
        }
        I32Load16S { memarg } | I32Load16U { memarg } | I64Load16S { memarg } | I64Load16U { memarg } => {
            (memarg.offset, 2)
        }
        I32Load { memarg } | F32Load { memarg } | I64Load32S { memarg } | I64Load32U { memarg } => {
            (memarg.offset, 4)
        }
        I64Load { memarg } | F64Load { memarg } => (memarg.offset, 8),
        _ => return None,
    })
}

/// The same of a store, and the type that it takes.
fn store(operator: &Operator) -> Option<(u64, u32, ValType)> {
    use Operator::*;
    let (memarg, size, kind) = match operator {
        I32Store8 { memarg } => (memarg, 1, ValType::I32),
        I32Store16 { memarg } => (memarg, 2, ValType::I32),
        I32Store { memarg } => (memarg, 4, ValType::I32),
        I64Store8 { memarg } => (memarg, 1, ValType::I64),
        I64Store16 { memarg } => (memarg, 2, ValType::I64),
        I64Store32 { memarg } => (memarg, 4, ValType::I64),
        I64Store { memarg } => (memarg, 8, ValType::I64),
        F32Store { memarg } => (memarg, 4, ValType::F32),
        F64Store { memarg } => (memarg, 8, ValType::F64),
        _ => return None,
    };
    Some((memarg.offset, size, kind))
}

impl<'a> Logger<'a> {
    pub fn new(parts: &'a Parts<'a>, body: &FunctionBody, is_own: bool) -> Fallible<Logger<'a>> {
        let (mut open, mut loop_ends, mut checks, mut branch) =
            (Vec::new(), HashMap::new(), HashSet::new(), None);
        for read in body.get_operators_reader()?.into_iter_with_offsets().take_while(|_| is_own) {
            match read? {
                (Operator::Block { .. } | Operator::If { .. }, _) => open.push(None),
                (Operator::Loop { .. }, start) => open.push(Some(start)),
                (Operator::End, end) => loop_ends.extend(open.pop().flatten().map(|start| (start, end))),
                (Operator::BrIf { .. }, at) => branch = Some(at),
                // A check jumps over nothing but the call that reports its failure.
                (Operator::Call { function_index }, _) => {
                    let is_report =
                        parts.names.get(&function_index).is_some_and(|name| name.starts_with("__ubsan"));
                    checks.extend(branch.take().filter(|_| is_report));
                }
                _ => {}
            }
        }
        Ok(Logger { parts, is_own, logs_reads: !parts.is_precompiled(body), loop_ends, checks })
    }

    /// Logs the number that is on the stack, plus `offset`. A store's value, or what is returned, is in a global.
    fn log(&self, sink: &mut InstructionSink, kind: Kind, (offset, size): (u64, u32), at: usize) {
        let code = if self.is_own { (at - self.parts.code_start) as u32 } else { 0 };
        sink.i32_const(offset as i32)
            .i32_const(what(kind, size, code))
            .global_get(self.parts.index(Counter::Tick));
        sink.global_get(self.parts.index(Counter::Result)).call(self.parts.log);
    }

    /// Logs something that has only a number.
    fn note(&self, sink: &mut InstructionSink, kind: Kind, number: usize, at: usize) {
        if self.is_own {
            self.log(sink.i32_const(number as i32), kind, (0, 1), at);
            sink.drop();
        }
    }

    pub fn enter(&self, sink: &mut InstructionSink, function: usize, at: usize) {
        self.note(sink, Kind::Enter, function, at);
    }

    pub fn leave(&self, sink: &mut InstructionSink, at: usize) {
        self.note(sink, Kind::Leave, 0, at);
    }

    /// Adds what starts each turn of the loop at an offset.
    pub fn turn(&self, sink: &mut InstructionSink, at: usize) {
        self.note(sink, Kind::Turn, self.loop_ends.get(&at).map_or(0, |end| end - self.parts.code_start), at);
    }

    /// Adds what comes before the operator at an offset.
    pub fn before(&self, sink: &mut InstructionSink, operator: &Operator, at: usize) {
        let [word, middle] = [Counter::Result, Counter::Room].map(|counter| self.parts.index(counter));
        if let Some(place) = load(operator).filter(|_| self.logs_reads) {
            self.log(sink, Kind::Load, place, at);
        } else if let Some((offset, size, kind)) = store(operator) {
            match kind {
                ValType::I32 => sink.i64_extend_i32_s(),
                ValType::F32 => sink.i32_reinterpret_f32().i64_extend_i32_s(),
                ValType::F64 => sink.i64_reinterpret_f64(),
                _ => sink,
            };
            self.log(sink.global_set(word), Kind::Store, (offset, size), at);
            match kind {
                ValType::I32 => sink.global_get(word).i32_wrap_i64(),
                ValType::F32 => sink.global_get(word).i32_wrap_i64().f32_reinterpret_i32(),
                ValType::F64 => sink.global_get(word).f64_reinterpret_i64(),
                _ => sink.global_get(word),
            };
        } else if matches!(operator, Operator::MemoryFill { .. } | Operator::MemoryCopy { .. }) {
            sink.i64_extend_i32_u().global_set(word);
            if matches!(operator, Operator::MemoryCopy { .. }) {
                self.log(sink, Kind::Copy, (0, 1), at);
            }
            self.log(sink.global_set(middle), Kind::Fill, (0, 1), at);
            sink.global_get(middle).global_get(word).i32_wrap_i64();
        } else if matches!(operator, Operator::Call { .. } | Operator::CallIndirect { .. }) {
            self.note(sink, Kind::Calling, 0, at);
        } else if self.is_own
            && matches!(operator, Operator::BrIf { .. } | Operator::If { .. } | Operator::BrTable { .. })
            && !self.checks.contains(&at)
        {
            self.log(sink, Kind::Branch, (0, 1), at);
        }
    }
}
