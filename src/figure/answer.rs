//! A figure's text: the whole answer, or one step's line.

use super::{Figure, Problem};
use crate::number::saturate;
use crate::{BigUint, OptionError, knight, say, stones};
use std::io;

/// The most text that is built in memory.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Keeps what is written, and fails once it holds `room` bytes.
struct Capped {
    bytes: Vec<u8>,
    room: usize,
}

impl io::Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(self.room - self.bytes.len());
        self.bytes.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Figure {
    /// The line of one step, as the command line prints it, without its newline.
    pub fn line(&self, step: &BigUint) -> Result<String, OptionError> {
        match &self.problem {
            Problem::Stones(stones, _) if stones.view == stones::View::Watch => {
                stones.line(saturate(step)).ok_or_else(|| {
                    let (lang, steps) = (self.options.lang(), stones.solution.steps());
                    let expected = say!(
                        lang,
                        " 1 到 {steps} 之间的整数或 last",
                        "a whole number from 1 to {steps}, or last"
                    );
                    let reason =
                        lang.pick("只输出移动时，没有第 0 步。", "A list of moves has no line for step 0.");
                    OptionError::expected(lang, "step", &expected, &step.to_string()).because(lang, reason)
                })
            }
            Problem::Knight(knight) if knight.view == knight::View::Routes => {
                Ok(knight.line(step).unwrap_or_else(|| knight.solver.count().to_string()))
            }
            _ => Ok(self.caption(step).text),
        }
    }

    /// The number of lines in the whole answer.
    pub fn line_count(&self) -> BigUint {
        match &self.problem {
            Problem::Stones(stones, _) => stones.line_count().into(),
            Problem::Knight(_) if self.counts => 1u8.into(),
            Problem::Knight(knight) => knight.line_count(),
        }
    }

    /// Streams the whole answer.
    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        match &self.problem {
            Problem::Stones(stones, _) => stones.write(out),
            Problem::Knight(knight) if self.counts => writeln!(out, "{}", knight.solver.count()),
            Problem::Knight(knight) => knight.write(out),
        }
    }

    /// The answer's first `room` bytes at most, and whether that is all of it.
    pub fn beginning(&self, room: usize) -> (String, bool) {
        let mut out = Capped { bytes: Vec::new(), room };
        let whole = self.write(&mut out).is_ok();
        let text = String::from_utf8(out.bytes).unwrap_or_else(|cut| {
            String::from_utf8_lossy(&cut.as_bytes()[..cut.utf8_error().valid_up_to()]).into_owned()
        });
        (text, whole)
    }

    /// What the command line prints for these options, where that is at most [`MAX_TEXT_BYTES`].
    pub fn text(&self) -> Result<String, OptionError> {
        if let Some(step) = self.step()? {
            return Ok(self.line(&step)? + "\n");
        }
        // No line is shorter than a quarter of the first, so most refusals need no text built.
        let first = self.beginning(1 << 20).0.find('\n').map_or(1 << 20, |end| end + 1);
        if saturate(&self.line_count()).saturating_mul(first.div_ceil(4)) <= MAX_TEXT_BYTES
            && let (text, true) = self.beginning(MAX_TEXT_BYTES)
        {
            return Ok(text);
        }
        let lang = self.options.lang();
        let (option, advice) = match self.problem {
            Problem::Stones(..) => (
                "n",
                lang.pick(
                    "请减小 n、改用 format=moves，或用 step 只取一行。",
                    "Ask for less with a smaller n, format=moves, or step.",
                ),
            ),
            Problem::Knight(_) => {
                ("limit", lang.pick("请用 limit 只取前面的若干条路线。", "Ask for fewer routes with limit."))
            }
        };
        Err(OptionError::new(
            lang,
            option,
            &say!(lang, "输出会超过 64 MB。{advice}", "the text would be over 64 MB. {advice}"),
        ))
    }
}
