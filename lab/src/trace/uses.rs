//! The program's calls of the library that a judge may object to, and which of those a run has made.

use super::debug::DebugInfo;
use super::layout::{MOST_USES, USES};
use super::module::{Fallible, Parts, at};
use crate::source::Source;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use wasm_encoder::InstructionSink;
use wasmparser::Operator;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Use {
    Scanf,
    Printf,
    Cin,
    Cout,
    /// `sync_with_stdio(false)`.
    Unsync,
    File,
    /// A reading of the clock that is compared with something.
    Timer,
}

const C_READS: &str = "scanf getchar gets fgets getc fgetc fread getchar_unlocked";
const C_WRITES: &str = "printf puts putchar fputs fwrite putc fputc fprintf putchar_unlocked";

#[derive(Default)]
pub struct Uses {
    /// Each with its line, in the order of their words.
    pub all: Vec<(Use, u32)>,
    /// The index of the one that each call is, by its offset.
    calls: HashMap<usize, usize>,
}

/// What a call of a function is, on a line of the source.
fn use_of(callee: &str, line: &str, has_other_streams: bool) -> Option<Use> {
    let is_one_of = |names: &str| names.split(' ').any(|name| name == callee);
    let is_stream = |class: &str, name: &str, methods: &[&str]| {
        callee.contains(class)
            && methods.iter().any(|method| callee.contains(method))
            && (line.contains(name) || !has_other_streams)
    };
    Some(match callee {
        _ if line.contains("stderr") || line.contains("cerr") => return None,
        _ if is_one_of(C_READS) => Use::Scanf,
        _ if is_one_of(C_WRITES) => Use::Printf,
        _ if is_one_of("freopen fopen") || callee.contains("fstream<") => Use::File,
        _ if (callee.ends_with("clock") || callee.contains("clock::now"))
            && line.replace("<<", "").contains(['<', '>']) =>
        {
            Use::Timer
        }
        _ if callee.contains("sync_with_stdio") && !line.contains("true") => Use::Unsync,
        _ if is_stream("basic_istream", "cin", &["operator>>", "getline", "::get"]) => Use::Cin,
        _ if is_stream("basic_ostream", "cout", &["operator<<", "::put"]) => Use::Cout,
        _ => return None,
    })
}

impl Uses {
    pub(super) fn find(parts: &Parts, info: &DebugInfo, source: &Source) -> Fallible<Uses> {
        let (names, mut uses) = (&parts.names, Uses::default());
        let has_other_streams = source.code.contains("stringstream") || source.code.contains("fstream ");
        let address = |offset: usize| (offset - parts.code_start) as u64;
        for body in &parts.bodies {
            let start = address(body.range().start);
            let Some(own) = info.functions.iter().find(|function| function.address == start) else {
                continue;
            };
            for read in body.get_operators_reader()?.into_iter_with_offsets() {
                let (Operator::Call { function_index }, offset) = read? else { continue };
                let found = info.row_at(address(offset), own).and_then(|row| {
                    Some((
                        use_of(names.get(&function_index)?, source.code_of(row.line)?, has_other_streams)?,
                        row.line,
                    ))
                });
                found.into_iter().for_each(|found| uses.add(found, offset));
            }
        }
        Ok(uses)
    }

    fn add(&mut self, found: (Use, u32), offset: usize) {
        let index = self.all.iter().position(|known| *known == found).unwrap_or(self.all.len());
        if index < MOST_USES as usize {
            self.all.extend((index == self.all.len()).then_some(found));
            self.calls.insert(offset, index);
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = u32> {
        (USES..).step_by(4).take(self.all.len())
    }

    /// Adds what comes before the call at an offset.
    pub(super) fn mark(&self, sink: &mut InstructionSink, offset: usize) {
        if let Some(index) = self.calls.get(&offset) {
            sink.i32_const(4 * *index as i32).i32_const(1).i32_store(at(USES));
        }
    }
}
