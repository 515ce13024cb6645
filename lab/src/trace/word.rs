//! The 64-bit word that is kept of an argument or a result: how a program makes it, and how it is read.

use super::memory::Memory;
use super::module::at;
use super::read_value::ValueReader;
use super::types::{Type, TypeId, Types};
use super::value::{List, Value};
use wasm_encoder::{InstructionSink, MemArg};

/// A string's word has so many letters, and then the last byte of the string: its length, or the mark of a long one.
const LETTERS: usize = 7;
const LENGTH: MemArg = MemArg { offset: 11, align: 0, memory_index: 0 };

/// Puts on the stack the word of the value whose address is in a local.
pub fn load<'a, 'b>(
    sink: &'a mut InstructionSink<'b>,
    types: &Types,
    kind: TypeId,
    local: u32,
) -> &'a mut InstructionSink<'b> {
    let low = |bytes: usize| (u64::MAX >> (64 - 8 * bytes)) as i64;
    match types[kind] {
        Type::Container { .. } => {
            // A long string's letters are at the address in its first word.
            sink.local_get(local).i32_load(at(0)).local_get(local);
            sink.local_get(local).i32_load8_u(LENGTH).i32_const(0x80).i32_and().select();
            sink.i64_load(at(0)).i64_const(low(LETTERS)).i64_and();
            sink.local_get(local).i64_load8_u(LENGTH).i64_const(8 * LETTERS as i64).i64_shl().i64_or()
        }
        Type::Whole { size, .. } | Type::Real { size } | Type::Record { size, .. } => {
            sink.local_get(local).i64_load(at(0)).i64_const(low(size as usize)).i64_and()
        }
        _ => sink.local_get(local).i64_load(at(0)).i64_const(low(1)).i64_and(),
    }
}

/// The value, of a type that [is kept](Types::kept).
pub fn read(types: &Types, kind: TypeId, word: [u8; 8]) -> Value {
    if types.is_string(kind) {
        let len = word[LETTERS];
        let items = word[..LETTERS].iter().take(len.into()).copied().map(Value::Letter).collect();
        return Value::List(List { container: Some("string"), len: len.into(), first: 0, items, span: None });
    }
    let fetch = |start, _| if start == 0 { word.into() } else { Vec::new() };
    ValueReader::new(types, &Memory::new(&fetch), Default::default()).glance(kind, 0)
}
