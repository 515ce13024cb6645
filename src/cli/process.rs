//! Runs a user's command once, within limits of time and output.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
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
fn read(pipe: Option<impl Read + Send + 'static>, most: usize, drains: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let (Some(mut pipe), mut bytes) = (pipe, Vec::new()) else { return };
        // A pipe that breaks has ended.
        let _ = pipe.by_ref().take(most as u64 + 1).read_to_end(&mut bytes);
        let _ = sender.send(bytes);
        if drains {
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
    });
    receiver
}

/// The file in `folder` that cmd runs for `name`. It looks there before PATH, and Rust's own search does not.
fn in_folder(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let as_named = Path::new(name).extension().map(|_| "");
    as_named.into_iter().chain([".com", ".exe", ".bat", ".cmd"]).find_map(|ending| {
        let mut file = name.to_owned();
        file.push(ending);
        Some(folder.join(file)).filter(|path| path.is_file())
    })
}

fn spawn(command: &[OsString]) -> io::Result<Box<dyn ChildWrapper>> {
    let nearby = if cfg!(windows) { in_folder(Path::new("."), &command[0]) } else { None };
    let program = nearby.map_or_else(|| command[0].clone(), PathBuf::into_os_string);
    let mut wrapped = CommandWrap::with_new(program, |process| {
        process.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}

pub fn run(command: &[OsString], input: &str, limit: Duration, most_output: usize) -> io::Result<Run> {
    let (mut child, start) = (spawn(command)?, Instant::now());
    // A program need not read its input, or may print first, so the writer may wait until it has been ended.
    let (pipe, input) = (child.stdin().take(), input.to_owned());
    thread::spawn(move || pipe.map(|mut pipe| pipe.write_all(input.as_bytes())));
    let (printing, complaining) =
        (read(child.stdout().take(), most_output, false), read(child.stderr().take(), most_output, true));
    let mut printed: Option<Vec<u8>> = None;
    let is_too_much =
        |printed: &Option<Vec<u8>>| printed.as_ref().is_some_and(|bytes| bytes.len() > most_output);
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_program_is_found_in_a_folder_as_cmd_finds_it() {
        let folder = std::env::temp_dir().join(format!("qipan-lookup-{}", std::process::id()));
        fs::create_dir_all(folder.join("d.exe")).unwrap();
        for file in ["a", "a.exe", "a.bat", "b.cmd", "c", "5.5.exe"] {
            fs::write(folder.join(file), "").unwrap();
        }
        for (name, file) in [
            ("a", Some("a.exe")),
            ("a.exe", Some("a.exe")),
            ("a.bat", Some("a.bat")),
            ("b", Some("b.cmd")),
            ("5.5", Some("5.5.exe")),
            ("c", None),
            ("d", None),
            ("python", None),
        ] {
            assert_eq!(in_folder(&folder, name.as_ref()), file.map(|file| folder.join(file)), "{name}");
        }
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    #[cfg(unix)]
    fn an_input_larger_than_a_pipe_holds_nothing_up() {
        let input = "1\n".repeat(200_000);
        let run = |script: &str, millis| {
            run(&["sh", "-c", script].map(OsString::from), &input, Duration::from_millis(millis), 1 << 20)
                .unwrap()
        };
        assert!(matches!(run("sleep 20", 200).ending, Ending::OutOfTime));
        assert_eq!(run("echo 37", 20_000).output, "37\n");
        assert!(run("yes 2 | head -n 200000; cat", 20_000).output == "2\n".repeat(200_000) + &input);
    }
}
