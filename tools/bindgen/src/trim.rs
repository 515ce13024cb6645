//! Removes from a module what nobody could see. It has no panic hook, so a panic traps with or
//! without its message.

use crate::data::Constants;
use walrus::{FunctionKind, Import, Module};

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

/// Removes those functions' code, and the constants that were in use until then and no longer are.
pub fn drop_panic_messages(module: &mut Module) {
    let constants = Constants::of(module);
    let before = constants.reached(module);
    trap_panics(module);
    walrus::passes::gc::run(module);
    let after = constants.reached(module);
    constants.replace_in(module, |index| before[index] && !after[index]);
}

fn trap_panics(module: &mut Module) {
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

/// Numbers the imports, whose names end in hashes that do not compress. Returns each old and new name.
pub fn shorten_imports(module: &mut Module) -> Vec<(String, String)> {
    let hashed = module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    let rename = |(index, import): (usize, &mut Import)| {
        let short = format!("i{index}");
        (std::mem::replace(&mut import.name, short.clone()), short)
    };
    hashed.enumerate().map(rename).collect()
}
