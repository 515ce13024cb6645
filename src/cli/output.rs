//! Standard output, with a progress bar for a long listing into a file.

use indicatif::{ProgressBar, ProgressStyle};
use qipan::figure::Figure;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};

/// The fewest lines whose listing can take long enough to need a bar.
const LONG: u64 = 5000;

pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

/// Standard output as a plain file, without the search for line ends that `Stdout` makes.
fn raw_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
    Ok(File::from(handle))
}

pub fn stream(figure: &Figure) -> io::Result<()> {
    // A Windows console needs `Stdout`'s conversion of UTF-8.
    if io::stdout().is_terminal() {
        return figure.write(&mut io::stdout().lock());
    }
    let file = raw_stdout()?;
    let watched = io::stderr().is_terminal() && file.metadata().is_ok_and(|metadata| metadata.is_file());
    let lines = watched
        .then(|| u64::try_from(figure.line_count()).unwrap_or(u64::MAX))
        .filter(|lines| *lines >= LONG);
    let mut out = BufWriter::with_capacity(1 << 15, Counted { file, bar: lines.map(bar) });
    figure.write(&mut out)?;
    out.flush()
}

fn bar(lines: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} {percent}% {eta}")
        .expect("the template is valid");
    ProgressBar::new(lines).with_style(style)
}

struct Counted {
    file: File,
    bar: Option<ProgressBar>,
}

impl Write for Counted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        if let Some(bar) = &self.bar {
            bar.inc(bytes[..written].iter().filter(|byte| **byte == b'\n').count() as u64);
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
