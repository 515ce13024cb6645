//! Adds counting to an optimised module, which stands for a judge's clock. Its steps are of equal work: a turn of a
//! long loop is several, and one of a short loop is less than one.
//!
//! A function adds its work up in a local, so that a tight loop touches no memory for it.

use super::module::{Counter, Fallible, Parts};
use std::collections::HashSet;
use wasm_encoder::{BlockType, Encode, InstructionSink, ValType};
use wasmparser::{BinaryReader, FuncType, FunctionBody, Operator};

/// Filling or copying two to this power of bytes is one instruction's work.
const BULK_SHIFT: i32 = 2;

/// This library's streams and mathematics do several times the work of g++'s.
const LIBRARY_DISCOUNT: i64 = 4;
/// Following a link, as a `map` does, is likely to wait for memory.
const LINK: i64 = 80;

fn work_of(operator: &Operator) -> i64 {
    use Operator::*;
    match operator {
        LocalGet { .. }
        | LocalSet { .. }
        | LocalTee { .. }
        | I32Const { .. }
        | I64Const { .. }
        | F32Const { .. }
        | F64Const { .. }
        | Block { .. }
        | Loop { .. }
        | End
        | Drop
        | I32WrapI64
        | I64ExtendI32U => 0,
        I32DivS | I32DivU | I32RemS | I32RemU | I64DivS | I64DivU | I64RemS | I64RemU => 16,
        F32Div | F64Div | F32Sqrt | F64Sqrt => 16,
        Call { .. } | CallIndirect { .. } => 6,
        I64Mul => 4,
        _ => 1,
    }
}

/// The offsets of the loads that step along links: `node = node->next`, or a choice of two such, in a loop.
fn links(body: &FunctionBody) -> Fallible<HashSet<usize>> {
    use Operator::*;
    let operators: Vec<_> =
        body.get_operators_reader()?.into_iter_with_offsets().collect::<Result<_, _>>()?;
    // Each local that has been copied into another, or loaded through it, with the offset of the load.
    let mut flows = Vec::new();
    for window in operators.windows(3) {
        match window {
            [
                (LocalGet { local_index: from } | LocalTee { local_index: from }, _),
                (I32Load { .. }, at),
                (LocalSet { local_index: to } | LocalTee { local_index: to }, _),
            ] => flows.push((*from, *to, Some(*at))),
            [
                (LocalGet { local_index: from }, _),
                (LocalSet { local_index: to } | LocalTee { local_index: to }, _),
                _,
            ] => flows.push((*from, *to, None)),
            _ => {}
        }
    }
    let copies: HashSet<_> =
        flows.iter().filter(|(.., load)| load.is_none()).map(|(from, to, _)| (*from, *to)).collect();
    let comes_round = |(from, to, _): &&(u32, u32, _)| from == to || copies.contains(&(*to, *from));
    Ok(flows.iter().filter(comes_round).filter_map(|(.., load)| *load).collect())
}

struct Meter<'a> {
    parts: &'a Parts<'a>,
    /// The local that has the running call's own work.
    own: u32,
}

impl Meter<'_> {
    /// Traps where that is more than the calls that have returned have left.
    fn check(&self, sink: &mut InstructionSink) {
        sink.local_get(self.own)
            .global_get(self.parts.index(Counter::WorkLeft))
            .i64_gt_s()
            .if_(BlockType::Empty);
        sink.i32_const(-1).global_set(self.parts.index(Counter::StepsLeft)).unreachable().end();
    }

    fn rewrite(&self, body: &FunctionBody, out: &mut Vec<u8>) -> Fallible<()> {
        let (mut operators, mut work, links) = (body.get_operators_reader()?, 0, links(body)?);
        let discount = if self.parts.is_precompiled(body) { LIBRARY_DISCOUNT } else { 1 };
        let [left, length] = [Counter::WorkLeft, Counter::Scratch].map(|counter| self.parts.index(counter));
        while !operators.eof() {
            let ((operator, offset), sink) = (operators.read_with_offset()?, &mut InstructionSink::new(out));
            work += work_of(&operator) + if links.contains(&offset) { LINK } else { 0 };
            use Operator::*;
            let branches =
                matches!(operator, Br { .. } | BrIf { .. } | BrTable { .. } | If { .. } | Else | Return);
            if work > 0 && (branches || matches!(operator, Loop { .. } | End)) {
                let counted = (std::mem::take(&mut work) + discount / 2) / discount;
                sink.local_get(self.own).i64_const(counted).i64_add().local_set(self.own);
            }
            match operator {
                _ if operator == Return || operators.eof() => {
                    self.check(sink);
                    sink.global_get(left).local_get(self.own).i64_sub().global_set(left);
                }
                MemoryFill { .. } | MemoryCopy { .. } => {
                    sink.global_set(length)
                        .global_get(length)
                        .global_get(length)
                        .i32_const(BULK_SHIFT)
                        .i32_shr_u();
                    sink.i64_extend_i32_u().local_get(self.own).i64_add().local_set(self.own);
                }
                MemoryGrow { .. } => {
                    self.parts.grow_memory(sink);
                    continue;
                }
                _ => {}
            }
            out.extend(&self.parts.module[offset..operators.original_position()]);
            if matches!(operator, Loop { .. }) {
                self.check(&mut InstructionSink::new(out));
            }
        }
        Ok(())
    }
}

fn function(parts: &Parts, body: &FunctionBody, signature: &FuncType) -> Fallible<Vec<u8>> {
    let mut reader = BinaryReader::new(body.as_bytes(), 0);
    let (groups, mut out) = (reader.read_var_u32()?, Vec::new());
    let code = body.get_operators_reader()?.original_position() - body.range().start;
    (groups + 1).encode(&mut out);
    out.extend(&body.as_bytes()[reader.current_position()..code]);
    1u32.encode(&mut out);
    ValType::I64.encode(&mut out);
    let locals: u32 = body.get_locals_reader()?.into_iter().flatten().map(|(count, _)| count).sum();
    Meter { parts, own: signature.params().len() as u32 + locals }.rewrite(body, &mut out)?;
    Ok(out)
}

pub fn metered(module: &[u8]) -> Fallible<Vec<u8>> {
    let parts = &Parts::new(module)?;
    parts.rebuilt(&|body, signature| function(parts, body, signature))
}
