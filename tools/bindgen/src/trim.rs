//! Removes what only a panic's message needs. The module has no panic hook, so nobody could read
//! that message: a panic traps with or without it.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Parts of the names of functions that run only on the way to a panic, or for a call that the
/// TypeScript types rule out.
const PANIC_ONLY: &[&str] = &[
    "::panicking::",
    "::fmt::float::",
    "::flt2dec::",
    "escape_debug",
    "::fmt::Debug>::fmt",
    "invalid_type",
    "unknown_variant",
    "::de::Unexpected",
    "slice_error_fail",
    "slice_index_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "expect_failed",
    "panic_already",
    "capacity_overflow",
    "raw_vec::handle_error",
    "handle_alloc_error",
    "::default_alloc_error_hook",
];

/// Makes each of those functions trap at once, so that the optimiser can drop what it called.
pub fn trap_panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.clone().unwrap_or_default();
        if let FunctionKind::Local(local) = &mut function.kind
            && PANIC_ONLY.iter().any(|part| name.contains(part))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes each panic's source location: a path's address and length, a line and a column.
/// That also keeps the paths of the building machine out of the module.
pub fn blank_locations(module: &mut Module) {
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else { continue };
        let bytes = data.value.clone();
        let words: Vec<usize> =
            bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word) as usize).collect();
        for (index, record) in words.windows(4).enumerate() {
            let Some(start) = record[0].checked_sub(base as usize) else { continue };
            let path = bytes.get(start..start + record[1] + 1).unwrap_or_default();
            if path.ends_with(b".rs\0") && path[..record[1]].iter().all(|byte| !byte.is_ascii_control()) {
                data.value[start..start + record[1]].fill(0);
                data.value[4 * index..4 * index + 16].fill(0);
            }
        }
    }
}
