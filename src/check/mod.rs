//! Judges a program's output by the rules, and finds its first fault.
//!
//! The text is cut into lines, the lines of the answer are told from the console's, and each puzzle
//! reads and judges its own. Nothing is read twice, so the text may arrive in pieces.

#![allow(clippy::result_large_err, reason = "a fault is returned once for each text")]

mod aside;
mod chain;
mod console;
mod excerpt;
mod judge;
mod knight;
mod lines;
mod margins;
mod proofreader;
mod replay;
mod report;
mod stones;
mod total;
mod transcript;

pub use replay::{KnightFault, KnightReplay, MAX_REPLAYED_ROUTES, OnLine, Replay, StonesFault, StonesReplay};
pub use report::{Reason, Report, Verdict};

use crate::{Lang, OptionError, Options, Puzzle, say};
use judge::Judge;
use lines::Lines;
use transcript::Transcript;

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

/// The outcome of a check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// The verdict and its grounds.
    pub report: Report,
    /// The learner's steps, where there is something to show.
    pub replay: Option<Replay>,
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
    lang: Lang,
    bytes: usize,
    lines: Lines,
    transcript: Transcript,
}

impl Checker {
    /// A checker for the answer that `options` describe.
    pub fn new(puzzle: Puzzle, options: &Options) -> Result<Checker, OptionError> {
        let strict =
            ["format", "line", "symbols", "point", "arrow"].iter().any(|name| options.get(name).is_some());
        let judge: Box<dyn Judge> = match puzzle {
            Puzzle::Stones => Box::new(stones::StonesJudge::new(options, strict)?),
            Puzzle::Knight => Box::new(knight::KnightJudge::new(options, strict)?),
        };
        let lang = options.lang();
        let transcript = Transcript::new(lang, puzzle, strict, judge);
        Ok(Checker { lang, bytes: 0, lines: Lines::default(), transcript })
    }

    /// Judges the lines that `chunk` completes.
    pub fn feed(&mut self, chunk: &str) -> Result<(), TooLarge> {
        self.bytes = self.bytes.saturating_add(chunk.len());
        if self.bytes > MAX_BYTES {
            return Err(TooLarge(self.lang));
        }
        if !self.transcript.is_decided() {
            self.lines.feed(chunk, &mut |line| self.transcript.take(line));
        }
        Ok(())
    }

    /// Ends the text.
    pub fn finish(mut self) -> Checked {
        self.lines.feed("\n", &mut |line| self.transcript.take(line));
        self.transcript.finish()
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
    Ok(checker.finish().report)
}
