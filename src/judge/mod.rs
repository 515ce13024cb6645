//! Judges a program on every input of a problem, however it is run.
//!
//! ```
//! use qipan::{Lang, exercise::Exercise, judge::{Case, Verdict}};
//!
//! let case = Case::new(&Exercise::ALL[4], "4 8", Lang::En)?;
//! assert_eq!(case.check("37\n", Lang::En).verdict, Verdict::Accepted);
//! assert_eq!(case.check("4 8\n37\n", Lang::En).verdict, Verdict::Format);
//! # Ok::<(), qipan::OptionError>(())
//! ```

mod case;
mod language;
mod tally;

pub use case::Case;
#[doc(hidden)]
pub use case::{name_file, name_input};
pub use language::Language;
pub use tally::Tally;

use crate::check;
use serde::{Deserialize, Serialize};

/// The most that a program may print. The longest answer has 40 kB.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// Each file's name and text: `1.in`, `1.out`, `2.in`…, the model solution `std.cpp`, and the statement `README.txt`.
#[cfg(any(not(target_arch = "wasm32"), feature = "page"))]
pub fn homework(exercise: &'static crate::exercise::Exercise, lang: crate::Lang) -> Vec<(String, String)> {
    crate::problems::homework(exercise, crate::problems::Choice { most: None, is_data_only: false }, lang)
}

/// What a run, or a program, is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The reference answer.
    Accepted,
    /// Another answer that obeys the rules.
    Valid,
    /// The right content, spelled otherwise than asked.
    Format,
    /// An answer that breaks a rule, or is incomplete.
    Wrong,
    /// The program could not be built.
    CompileError,
    /// A trap, a bad exit code, runaway recursion, or too much memory or output.
    Crashed,
    /// It did not end within the limit.
    TooSlow,
    /// No output is seen wrong, but the program did what a judge may or may not let pass.
    Risky,
    /// qipan's own limits ended it, so nothing is known of what a judge would say.
    Unjudged,
}

impl Verdict {
    /// Its word, as scripts get it.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::Valid => "valid",
            Verdict::Format => "format",
            Verdict::Wrong => "wrong",
            Verdict::CompileError => "compile-error",
            Verdict::Crashed => "crashed",
            Verdict::TooSlow => "too-slow",
            Verdict::Risky => "risky",
            Verdict::Unjudged => "unjudged",
        }
    }

    /// Whether every judge would refuse it.
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Valid | Verdict::Risky | Verdict::Unjudged)
    }
}

impl From<check::Verdict> for Verdict {
    fn from(verdict: check::Verdict) -> Verdict {
        match verdict {
            check::Verdict::Accepted => Verdict::Accepted,
            check::Verdict::Valid => Verdict::Valid,
            check::Verdict::Format => Verdict::Format,
            check::Verdict::Wrong => Verdict::Wrong,
        }
    }
}

/// What came of one run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What the run is worth.
    pub verdict: Verdict,
    /// Why, in a sentence or a few.
    pub message: String,
    /// The checker's report, where the verdict is on the output.
    pub report: Option<check::Report>,
}

impl Finding {
    /// A finding that is not about the output.
    pub fn new(verdict: Verdict, message: String) -> Finding {
        Finding { verdict, message, report: None }
    }

    /// The first faulty line of the output.
    pub fn output_line(&self) -> Option<usize> {
        self.report.as_ref()?.line
    }
}
