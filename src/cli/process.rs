//! Runs a user's command once, within limits of time and output.

use process_wrap::std::{ChildWrapper, CommandWrap};
use qipan::judge::MAX_OUTPUT_BYTES;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(2);
/// How long a pipe is waited for once its writers have been ended. One that left their group may hold it for ever.
const DRAIN: Duration = Duration::from_secs(2);

/// Set by Ctrl+C, which no longer reaches a command that is in a process group of its own.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
    Interrupted,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// Reads up to one byte past the limit. With `drains`, it goes on reading, so that the writer is not held up.
fn read(pipe: Option<impl Read + Send + 'static>, drains: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let (Some(mut pipe), mut bytes) = (pipe, Vec::new()) else { return };
        // A pipe that breaks has ended.
        let _ = pipe.by_ref().take(MAX_OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
        let _ = sender.send(bytes);
        if drains {
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
    });
    receiver
}

fn spawn(command: &[OsString]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut wrapped = CommandWrap::with_new(&command[0], |process| {
        process.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}

pub fn run(command: &[OsString], input: &str, limit: Duration) -> io::Result<Run> {
    let (mut child, start) = (spawn(command)?, Instant::now());
    // A program need not read its input.
    let _ = child.stdin().take().map(|mut pipe| pipe.write_all(input.as_bytes()));
    let (printing, complaining) = (read(child.stdout().take(), false), read(child.stderr().take(), true));
    let mut printed: Option<Vec<u8>> = None;
    let is_too_much =
        |printed: &Option<Vec<u8>>| printed.as_ref().is_some_and(|bytes| bytes.len() > MAX_OUTPUT_BYTES);
    let ending = loop {
        printed = printed.or_else(|| printing.try_recv().ok());
        match child.inner_mut().try_wait()? {
            _ if INTERRUPTED.load(Ordering::Relaxed) => break Ending::Interrupted,
            _ if is_too_much(&printed) => break Ending::TooMuchOutput,
            Some(status) => break Ending::Exited(status),
            None if start.elapsed() >= limit => break Ending::OutOfTime,
            None => thread::sleep(POLL),
        }
    };
    // Its children too, however it ended. That fails where none is left.
    let _ = child.start_kill();
    child.inner_mut().wait()?;
    printed = printed.or_else(|| printing.recv_timeout(DRAIN).ok());
    let text = |bytes: Option<Vec<u8>>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned();
    Ok(Run {
        ending: if is_too_much(&printed) { Ending::TooMuchOutput } else { ending },
        output: text(printed),
        errors: text(complaining.recv_timeout(DRAIN).ok()),
    })
}
