//! Makes one of the program's functions tick: when it is called, at each line, and when it is about to return.
//! Ticks are counted inside the wasm, and a run calls out only at those that it has been told to pause at.

use super::debug::{DebugInfo, Function, Row};
use super::execution::Event;
use super::layout::{FRAME_BYTES, FRAMES, LOCALS, PLACE};
use super::module::{Counter, Fallible, Parts, at};
use super::types::Types;
use super::word;
use crate::source::Source;
use wasm_encoder::{BlockType, InstructionSink};
use wasmparser::{FuncType, FunctionBody, Operator, ValType};

/// The statements that may be nothing but a jump. Any other jump is the compiler's own.
const JUMPS: [&str; 6] = ["break", "continue", "return", "goto", "while", "for"];

/// What is lit after a call or a return, and while returning. Neither is a line.
const NOTHING: i32 = 0;
const RETURNING: i32 = -1;

pub(super) struct Ticker<'a> {
    parts: &'a Parts<'a>,
    source: &'a Source,
    function: &'a Function,
    types: &'a Types,
    /// What it leaves on wasm's stack. A large result is written to the address in its first parameter.
    result: Option<ValType>,
    /// The offsets of the loops that are all on one line.
    short_loops: Vec<usize>,
    /// The line and the column of the function's closing brace, where it returns there.
    closing: Option<(u32, u32)>,
    has_begun: bool,
    /// The last row that had a line.
    last: Row,
    /// What is known to be lit, until control flows together or comes back from a call.
    known: Option<i32>,
}

impl<'a> Ticker<'a> {
    pub fn new(
        parts: &'a Parts<'a>,
        info: &'a DebugInfo,
        source: &'a Source,
        function: &'a Function,
        body: &FunctionBody,
        signature: &FuncType,
    ) -> Fallible<Ticker<'a>> {
        let last = Row { address: function.address, line: function.line, column: 0, ends_prologue: false };
        let mut ticker = Ticker {
            parts,
            source,
            function,
            result: signature.results().first().copied(),
            types: &info.types,
            short_loops: Vec::new(),
            closing: None,
            has_begun: false,
            last,
            known: None,
        };
        // Each open block: its offset if it is a loop, and the first and the last line that work is done on.
        let mut open: Vec<(Option<usize>, u32, u32)> = Vec::new();
        for read in body.get_operators_reader()?.into_iter_with_offsets() {
            let (operator, offset) = read?;
            let row = info.row_at((offset - parts.code_start) as u64, function);
            let lines = match operator {
                Operator::Block { .. } | Operator::If { .. } | Operator::Loop { .. } => {
                    open.push((matches!(operator, Operator::Loop { .. }).then_some(offset), u32::MAX, 0));
                    None
                }
                Operator::End => open.pop().map(|(start, first, last)| {
                    ticker.short_loops.extend(start.filter(|_| first == last));
                    (first, last)
                }),
                Operator::Return => {
                    ticker.closing = row.filter(|row| ticker.is_brace(row)).map(|row| (row.line, row.column));
                    None
                }
                _ => row.filter(|row| ticker.is_work(&operator, row)).map(|row| (row.line, row.line)),
            };
            if let Some(((_, first, last), lines)) = open.last_mut().zip(lines) {
                (*first, *last) = (lines.0.min(*first), lines.1.max(*last));
            }
        }
        Ok(ticker)
    }

    fn is_brace(&self, row: &Row) -> bool {
        self.source.code_from(row.line, row.column).starts_with('}')
    }

    /// Whether it does something that its line says.
    fn is_work(&self, operator: &Operator, row: &Row) -> bool {
        match operator {
            Operator::Block { .. }
            | Operator::Loop { .. }
            | Operator::Else
            | Operator::End
            | Operator::Unreachable => false,
            Operator::Br { .. } | Operator::Return => {
                JUMPS.contains(&self.source.word_at(row.line, row.column))
            }
            _ => row.column > 0 && !self.is_brace(row),
        }
    }

    /// Notes in the frame where the function is, and where its variables are.
    fn note_place(&self, sink: &mut InstructionSink) {
        let top = self.parts.index(Counter::StackBytes);
        let field = |offset: u32| at(FRAMES - FRAME_BYTES + offset);
        sink.global_get(top).i32_const(self.last.address as i32).i32_store(field(PLACE));
        for (index, local) in self.function.locals.iter().enumerate() {
            sink.global_get(top).local_get(*local).i32_store(field(LOCALS + 4 * index as u32));
        }
    }

    fn depth_and_tick(&self, sink: &mut InstructionSink) {
        sink.global_get(self.parts.index(Counter::StackBytes)).i32_const(FRAME_BYTES as i32).i32_div_u();
        sink.global_get(self.parts.index(Counter::Tick));
    }

    /// Records what is being returned, and leaves it on wasm's stack.
    fn note_result(&self, sink: &mut InstructionSink) {
        let word = self.parts.index(Counter::Result);
        match self.result {
            Some(ValType::I32) => sink.i64_extend_i32_s().global_set(word).global_get(word).i32_wrap_i64(),
            Some(ValType::I64) => sink.global_set(word).global_get(word),
            Some(ValType::F32) => {
                sink.i32_reinterpret_f32().i64_extend_i32_u().global_set(word);
                sink.global_get(word).i32_wrap_i64().f32_reinterpret_i32()
            }
            Some(ValType::F64) => {
                sink.i64_reinterpret_f64().global_set(word).global_get(word).f64_reinterpret_i64()
            }
            _ => match self.types.kept(self.function.result).filter(|_| self.result.is_none()) {
                Some(kind) => word::load(sink, self.types, kind, 0).global_set(word),
                None => sink.i64_const(0).global_set(word),
            },
        };
        self.depth_and_tick(sink);
        sink.global_get(word).call(self.parts.returned);
    }

    fn tick(&self, sink: &mut InstructionSink, event: Event, line: u32) {
        let index = |counter| self.parts.index(counter);
        let (tick, top) = (index(Counter::Tick), index(Counter::StackBytes));
        sink.global_get(tick).f64_const(1.0.into()).f64_add().global_set(tick);
        if event == Event::Call {
            self.depth_and_tick(sink);
            sink.call(self.parts.called);
        }
        sink.global_get(tick).global_get(index(Counter::PauseTick)).f64_ge();
        sink.global_get(top).global_get(index(Counter::PauseBytes)).i32_le_u().i32_or();
        sink.global_get(index(Counter::PauseLine)).i32_const(line as i32).i32_eq().i32_or();
        self.note_place(sink.if_(BlockType::Empty));
        sink.i32_const(line as i32).i32_const(event as i32).call(self.parts.pause).end();
    }

    fn light(&self, sink: &mut InstructionSink, lit: i32) {
        sink.i32_const(lit).global_set(self.parts.index(Counter::Lit));
    }

    /// Ticks, unless the last tick was for the same.
    fn arrive(&mut self, sink: &mut InstructionSink, event: Event) {
        let lit = if event == Event::Return { RETURNING } else { self.last.line as i32 };
        let known = self.known.replace(lit);
        if known == Some(lit) {
            return;
        }
        if known.is_none() {
            sink.global_get(self.parts.index(Counter::Lit)).i32_const(lit).i32_ne().if_(BlockType::Empty);
        }
        self.light(sink, lit);
        self.tick(sink, event, self.last.line);
        if known.is_none() {
            sink.end();
        }
    }

    /// Adds what comes before an operator, which is of `row`, and which may be one that `leaves` the function.
    pub fn before(
        &mut self,
        sink: &mut InstructionSink,
        operator: &Operator,
        row: Option<Row>,
        leaves: bool,
    ) {
        let is_call = matches!(operator, Operator::Call { .. } | Operator::CallIndirect { .. });
        let branches =
            matches!(operator, Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. });
        if !self.has_begun {
            // Until then the arguments are not in their places.
            if !(row.is_some_and(|row| row.ends_prologue) || is_call || branches || leaves) {
                return;
            }
            self.light(sink, NOTHING);
            self.tick(sink, Event::Call, self.function.line);
            (self.has_begun, self.known) = (true, Some(NOTHING));
        }
        self.last = row.unwrap_or(self.last);
        if row.is_some_and(|row| self.is_work(operator, &row)) {
            self.arrive(sink, Event::Line);
        }
        // At the closing brace the locals have yet to be destroyed.
        let closes = is_call && row.is_some_and(|row| Some((row.line, row.column)) == self.closing);
        if leaves {
            self.note_result(sink);
        }
        if leaves || closes {
            self.arrive(sink, Event::Return);
        }
        if leaves {
            self.light(sink, NOTHING);
        }
        if is_call {
            self.note_place(sink);
        }
        if is_call || matches!(operator, Operator::Loop { .. } | Operator::Else | Operator::End) {
            self.known = None;
        }
    }

    /// Adds what starts each turn of the loop at an offset: one that is all on a line comes to that line anew.
    pub fn turn(&self, sink: &mut InstructionSink, offset: usize) {
        if self.short_loops.contains(&offset) {
            self.light(sink, NOTHING);
        }
    }
}
