//! Judges a program's output by the rules, and finds its first fault.
//!
//! The text is cut into lines, the lines of the answer are told from the console's, and each puzzle
//! reads and judges its own. Nothing is read twice, so the text may arrive in pieces.

#![allow(clippy::result_large_err, reason = "a fault is returned once for each text")]

pub(crate) mod advice;
mod aside;
mod chain;
pub(crate) mod console;
mod counter;
mod excerpt;
mod foreign;
mod judge;
mod knight;
mod lines;
mod margins;
mod opening;
pub(crate) mod program;
mod proofreader;
mod replay;
mod report;
mod setup;
mod skipped;
pub(crate) mod source;
mod stones;
mod strictness;
mod text;
mod total;
mod transcript;
mod typed;

pub use replay::{KnightFault, KnightReplay, MAX_REPLAYED_ROUTES, OnLine, Replay, StonesFault, StonesReplay};
pub use report::{Reason, Report, Verdict};
pub use text::Checked;

use crate::{Lang, OptionError, Options, Puzzle, say};
use advice::Audience;
use lines::Lines;
use setup::Setup;
use text::Text;

/// The longest text that is checked, in bytes of UTF-8.
pub const MAX_BYTES: usize = 64 << 20;

/// The refusal of a text over [`MAX_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct TooLarge(Lang);

impl TooLarge {
    /// The refusal, in `lang`.
    pub fn new(lang: Lang) -> TooLarge {
        TooLarge(lang)
    }

    fn message(self) -> String {
        let megabytes = MAX_BYTES >> 20;
        say!(
            self.0,
            "文本超过 {megabytes} MB，无法检查。请换一组小一些的数据，或者看看程序是不是陷入了死循环。",
            "The text is over {megabytes} MB, too much to check. Try a smaller case, or see whether the program loops for ever."
        )
    }
}

/// The error for an `encoding` that is no WHATWG label. Whoever decodes a file finds that out.
pub fn unknown_encoding(options: &Options) -> OptionError {
    options.invalid(
        "encoding",
        options
            .lang()
            .pick("编码的名字，如 gbk、utf-8、utf-16le", "an encoding such as gbk, utf-8 or utf-16le"),
    )
}

/// Why [`check`] has no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    /// An option is bad.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The text is too long.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// Checks a text that arrives in pieces. Where it is cut makes no difference.
///
/// ```
/// use qipan::{Options, Puzzle, check::{Checker, Verdict}};
///
/// let mut checker = Checker::new(Puzzle::Knight, &Options::default())?;
/// checker.feed("3")?;
/// checker.feed("7\n")?;
/// assert_eq!(checker.finish().report.verdict, Verdict::Accepted);
/// # Ok::<(), qipan::check::CheckError>(())
/// ```
pub struct Checker {
    bytes: usize,
    lines: Lines,
    text: Text,
}

impl Checker {
    /// A checker for the answer that `options` describe.
    pub fn new(puzzle: Puzzle, options: &Options) -> Result<Checker, OptionError> {
        Checker::addressing(Audience::Options, puzzle, options)
    }

    pub(crate) fn addressing(
        audience: Audience,
        puzzle: Puzzle,
        options: &Options,
    ) -> Result<Checker, OptionError> {
        Ok(Checker {
            bytes: 0,
            lines: Lines::default(),
            text: Text::new(Setup::new(puzzle, options, audience)?)?,
        })
    }

    /// Whether the form of the text is judged too: a problem or a spelling is given.
    pub fn checks_format(&self) -> bool {
        self.text.setup.strictness.checks_format()
    }

    /// Judges the lines that `chunk` completes.
    pub fn feed(&mut self, chunk: &str) -> Result<(), TooLarge> {
        self.bytes = self.bytes.saturating_add(chunk.len());
        if self.bytes > MAX_BYTES {
            return Err(TooLarge(self.text.setup.lang));
        }
        if !self.text.is_decided() {
            self.lines.feed(chunk, &mut |line| self.text.take(line));
        }
        Ok(())
    }

    /// Ends the text. Where neither the options nor the text give a problem's input, that is an error.
    pub fn try_finish(mut self) -> Result<Checked, OptionError> {
        self.lines.feed("\n", &mut |line| self.text.take(line));
        self.text.finish()
    }

    /// The same, with that error as the verdict `unreadable`.
    pub fn finish(self) -> Checked {
        self.try_finish().unwrap_or_else(|error| Checked {
            report: Report::new(Reason::Unreadable, error.message),
            replay: None,
        })
    }
}

/// Checks a whole text.
///
/// ```
/// use qipan::{Options, Puzzle, check::{Reason, Verdict, check}};
///
/// let report = check(Puzzle::Stones, &Options::default(), "oooo****--\noooo**--**\n")?;
/// assert_eq!((report.verdict, report.line, report.reason), (Verdict::Wrong, Some(2), Reason::Slide));
/// # Ok::<(), qipan::check::CheckError>(())
/// ```
pub fn check(puzzle: Puzzle, options: &Options, text: &str) -> Result<Report, CheckError> {
    let mut checker = Checker::new(puzzle, options)?;
    checker.feed(text)?;
    Ok(checker.try_finish()?.report)
}
