//! All that a short run did, in the terms of its source. It is kept only while that run is studied.

use crate::host::Host;
use crate::program::Loaded;
use crate::source::{Source, last_word};
use crate::trace::execution::{FailedCheck, Halt, RunRequest, SHOWN_BYTES};
use crate::trace::log::{Entry, Kind, LogRequest};
use qipan::answer::Answer;
use std::ops::{Deref, Range};

/// Words at which the compiler reads values of its own.
const KEYWORDS: [&str; 6] = ["return", "for", "while", "if", "else", "this"];

pub struct Event {
    entry: Entry,
    /// What the library does is of the line that called it, and has column 0; so is the passing of arguments.
    pub line: u32,
    pub column: u32,
    /// The index of the call that was running.
    pub call: usize,
}

impl Deref for Event {
    type Target = Entry;

    fn deref(&self) -> &Entry {
        &self.entry
    }
}

/// One call of one of the program's functions.
pub struct Call {
    pub function: usize,
    pub caller: Option<usize>,
    /// The line that made it.
    pub line: u32,
    pub events: Range<usize>,
}

/// One turn of a loop, from its test on. A loop's last turn has only the test.
pub struct Turn {
    /// The loop, by its code.
    pub code: Range<u32>,
    /// How many turns came before it.
    pub number: usize,
    pub call: usize,
    /// The turn of the loop round it, in the same call.
    pub outer: Option<usize>,
    pub events: Range<usize>,
}

pub struct History<'a> {
    pub source: &'a Source,
    pub answer: &'a dyn Answer,
    pub request: RunRequest<'a>,
    pub events: Vec<Event>,
    pub calls: Vec<Call>,
    pub turns: Vec<Turn>,
    /// Whether it goes to the run's end. Only then is there its output, with the tick that printed each byte.
    pub is_whole: bool,
    pub output: Vec<u8>,
    pub printed_at: Vec<f64>,
    /// Its first overrun or overflow.
    pub incident: Option<FailedCheck>,
}

/// A call that has not returned, the line that it has come to, and its turns that have not ended.
struct Running {
    call: usize,
    line: u32,
    turns: Vec<usize>,
    /// Whether a turn has begun whose test has yet to branch.
    is_at_head: bool,
}

impl<'a> History<'a> {
    /// That of a module that logs, up to so many events.
    pub async fn record<H: Host>(loaded: &Loaded<'a, H>, answer: &'a dyn Answer, most: usize) -> History<'a> {
        let (program, mut entries) = (loaded.program, Vec::new());
        let request = program.request(answer.input(), answer.most_output());
        let log = Some(LogRequest::new([-1.0, f64::MAX], 0..0));
        let take = |entry| {
            entries.push(entry);
            entries.len() < most
        };
        let execution = loaded
            .log(&RunRequest { log, timed_bytes: SHOWN_BYTES, ..request.clone() }, f64::MAX, take)
            .await;
        let mut history = History {
            source: &program.build.source,
            is_whole: entries.len() < most && matches!(execution.halt, Halt::Exited(_)),
            events: Vec::with_capacity(entries.len()),
            calls: Vec::new(),
            turns: Vec::new(),
            incident: execution.failed_checks.into_iter().next(),
            output: execution.output.bytes,
            printed_at: execution.output.ticks,
            answer,
            request,
        };
        let (info, mut stack, mut has_read) = (program.info(), Vec::<Running>::new(), false);
        for entry in entries {
            let at = history.events.len();
            if entry.kind == Kind::Enter {
                let (caller, line) = stack.last().map_or((None, 0), |outer| (Some(outer.call), outer.line));
                stack.push(Running { call: history.calls.len(), line, turns: Vec::new(), is_at_head: false });
                history.calls.push(Call {
                    function: entry.address as usize,
                    caller,
                    line,
                    events: at..usize::MAX,
                });
            }
            let Some(running) = stack.last_mut() else { continue };
            let Call { function, events, .. } = &history.calls[running.call];
            let has_begun = history.events.get(events.start).is_some_and(|enter| entry.tick > enter.tick);
            let row = info.functions.get(*function).filter(|_| entry.code > 0 && has_begun);
            let row = row.and_then(|function| info.row_at(entry.code.into(), function));
            running.line = row.map_or(running.line, |row| row.line);
            history.follow_loops(running, &entry);
            running.is_at_head |= entry.kind == Kind::Turn;
            // A loop's own test is no condition, and neither is a branch on something that the compiler has kept.
            if entry.kind == Kind::Branch
                && (!std::mem::take(&mut has_read) | std::mem::take(&mut running.is_at_head))
            {
                continue;
            }
            let (line, column, call) = (running.line, row.map_or(0, |row| row.column), running.call);
            history.events.push(Event { entry, line, column, call });
            has_read |= history.name_read(at).is_some();
            if entry.kind == Kind::Leave {
                history.calls[call].events.end = at + 1;
                stack.pop();
            }
        }
        let ranges = history.calls.iter_mut().map(|call| &mut call.events);
        for range in ranges.chain(history.turns.iter_mut().map(|turn| &mut turn.events)) {
            range.end = range.end.min(history.events.len());
        }
        history
    }

    fn follow_loops(&mut self, running: &mut Running, entry: &Entry) {
        let (at, mut number) = (self.events.len(), 0);
        let is_over = |turn: &Turn| {
            entry.kind == Kind::Leave || entry.code <= turn.code.start || entry.code >= turn.code.end
        };
        while let Some(ended) = running.turns.pop_if(|turn| entry.code > 0 && is_over(&self.turns[*turn])) {
            let turn = &mut self.turns[ended];
            turn.events.end = at;
            number = if turn.code.start == entry.code { turn.number + 1 } else { number };
        }
        if entry.kind == Kind::Turn {
            let (code, outer) = (entry.code..entry.address, running.turns.last().copied());
            running.turns.push(self.turns.len());
            self.turns.push(Turn { code, number, call: running.call, outer, events: at..usize::MAX });
        }
    }

    /// The name that an event reads, where the program's own text does that.
    pub fn name_read(&self, at: usize) -> Option<&'a str> {
        let event = self.events.get(at).filter(|event| event.kind == Kind::Load && event.column > 0)?;
        let word = self.source.word_at(event.line, event.column);
        (word.starts_with(|c: char| !c.is_ascii_digit()) && !KEYWORDS.contains(&word)).then_some(word)
    }

    /// The events of a range that read a name.
    pub fn reads(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = usize> + Clone {
        range.filter(|at| self.name_read(*at).is_some())
    }

    /// Whether such an event reads a cell of an array.
    pub fn reads_cell(&self, at: usize) -> bool {
        let Event { line, column, .. } = self.events[at];
        self.name_read(at).is_some_and(|name| {
            self.source.code_from(line, column)[name.len()..].trim_start().starts_with('[')
        })
    }

    /// The array whose cell an assignment writes.
    pub fn array_written(&self, at: usize) -> Option<&'a str> {
        let event = Some(&self.events[at]).filter(|event| event.kind == Kind::Store)?;
        let mut before = self.source.code_before(event.line, event.column)?.trim_end().strip_suffix(']')?;
        let mut depth = 1;
        while depth > 0 || before.ends_with(']') {
            depth += i32::from(before.ends_with(']')) - i32::from(before.ends_with('['));
            before = before.strip_suffix(|_| true)?;
        }
        Some(last_word(before.trim_end()))
    }

    /// The last event before one that wrote a byte.
    pub fn last_write(&self, address: u32, before: usize) -> Option<usize> {
        self.events[..before].iter().rposition(|event| event.is_write() && event.covers(address))
    }

    /// The events of a tick.
    pub fn of_tick(&self, tick: f64) -> Range<usize> {
        self.events.partition_point(|event| event.tick < tick)
            ..self.events.partition_point(|event| event.tick <= tick)
    }

    /// The events of an event's tick that came before it.
    pub fn leading_to(&self, at: usize) -> Range<usize> {
        self.of_tick(self.events[at].tick).start..at
    }

    /// The same, and the event itself.
    pub fn through(&self, at: usize) -> Range<usize> {
        self.leading_to(at).start..at + 1
    }

    /// The turns that begin in a range.
    pub fn turns_in(&self, range: Range<usize>) -> &[Turn] {
        let place = |at| self.turns.partition_point(|turn| turn.events.start < at);
        &self.turns[place(range.start)..place(range.end)]
    }

    /// The innermost turn that an event is in, within its own call.
    pub fn turn_of(&self, at: usize) -> Option<&Turn> {
        let call = self.events[at].call;
        self.turns_in(self.calls[call].events.start..at + 1)
            .iter()
            .rfind(|turn| turn.call == call && turn.events.contains(&at))
    }

    /// The first thing that a turn's test reads, which is usually its counter.
    pub fn counter(&self, turn: &Turn) -> Option<&Event> {
        self.reads(turn.events.clone()).next().map(|at| &self.events[at])
    }

    /// The line of its loop's head.
    pub fn line_of(&self, turn: &Turn) -> u32 {
        self.counter(turn).unwrap_or(&self.events[turn.events.start]).line
    }

    /// The tick at which a call has just been made.
    pub fn entered(&self, call: usize) -> f64 {
        self.events[self.calls[call].events.start].tick + 1.0
    }

    /// The tick that printed the first character of each word of the output, and the word.
    pub fn printed_words(&self) -> impl Iterator<Item = (f64, &[u8])> {
        let words = self.output.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        words.map_while(|word| {
            Some((*self.printed_at.get(word.as_ptr().addr() - self.output.as_ptr().addr())?, word))
        })
    }

    /// The tick that began each line of the output.
    pub fn line_starts(&self) -> impl Iterator<Item = f64> {
        let starts = (0..self.printed_at.len()).filter(|at| *at == 0 || self.output[at - 1] == b'\n');
        starts.map(|at| self.printed_at[at])
    }

    /// The tick that ended each line of the output.
    pub fn line_ends(&self) -> impl Iterator<Item = f64> {
        self.output.iter().zip(&self.printed_at).filter(|(byte, _)| **byte == b'\n').map(|(_, tick)| *tick)
    }
}
