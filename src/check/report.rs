//! The verdict and its grounds.

use super::excerpt::{around, quote};
use super::lines::Line;
use serde::Serialize;

/// What a text is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(all(target_arch = "wasm32", feature = "web"), derive(tsify::Tsify))]
pub enum Verdict {
    /// The reference answer for the options.
    Accepted,
    /// Complete and within the rules, by other moves or in another order.
    Valid,
    /// It breaks a rule, or is incomplete.
    Wrong,
    /// The right content, spelled otherwise than asked.
    Format,
}

/// The grounds of a verdict. The names are stable: scripts may rely on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Reason {
    /// It is the reference answer.
    Matches,
    /// Other legal moves reach the goal.
    OtherMoves,
    /// Legal moves end in a row that alternates black first.
    BlackFirst,
    /// The routes come in another order.
    OtherOrder,
    /// A character differs from the spelling asked for.
    Spelling,
    /// The spelling asked for has no such line.
    ExtraLine,
    /// The lines are not numbered one after another.
    Numbering,
    /// Points are written column first from 0.
    ColumnFirst,
    /// Points are written row first from 1.
    CountedFromOne,
    /// There is no text.
    Empty,
    /// The text, or a line of the answer, cannot be read.
    Unreadable,
    /// It answers the other puzzle.
    OtherPuzzle,
    /// The first row, or a route's first point, is not the start.
    WrongStart,
    /// A row, move or route is printed again.
    Repeated,
    /// A stated total does not match the answer.
    WrongTotal,
    /// The text is for an n that the puzzle does not have.
    BadSize,
    /// A row has too many or too few cells.
    WrongLength,
    /// A row is two moves from the one before.
    RowLeftOut,
    /// The pair changes its order.
    PairReversed,
    /// The pair jumps over nothing.
    Slide,
    /// One stone moves alone.
    SingleStone,
    /// The two stones, or the two cells they land on, are not neighbours.
    NotAdjacent,
    /// The pair lands elsewhere than in the gap.
    OntoStones,
    /// The pair includes a cell of the gap.
    FromGap,
    /// A move names a cell outside the row.
    OffRow,
    /// Stones appear, vanish or change colour.
    StonesChanged,
    /// No single move explains the row.
    NotOneMove,
    /// Legal moves miss the goal.
    Unfinished,
    /// The moves reach the goal and leave it again.
    PastGoal,
    /// Two points are not a knight's jump apart.
    NotAJump,
    /// The knight jumps to the left.
    Leftward,
    /// The knight leaves the board.
    OffBoard,
    /// The knight lands on a blocked point.
    Blocked,
    /// The knight's leg is blocked.
    Hobbled,
    /// A route stops elsewhere than at the target, or goes past it.
    WrongEnd,
    /// Routes are missing.
    MissingRoutes,
    /// There are more routes than `limit`.
    TooManyRoutes,
    /// A lone number is not the count of routes.
    WrongCount,
}

/// What a check found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    /// What the text is worth.
    pub verdict: Verdict,
    /// The first faulty line, from 1; none where nothing is at fault, or something is missing.
    pub line: Option<usize>,
    /// The grounds, as a word.
    pub reason: Reason,
    /// What was expected, what was found and the likely cause.
    pub message: String,
    /// Remarks that do not change the verdict.
    pub notes: Vec<String>,
    /// The first faulty character of the line, from 1.
    pub column: Option<usize>,
    /// A line that would have been right, cut to fit, with invisible characters made visible.
    pub expected: Option<String>,
    /// The faulty line, shown in the same way and from the same column.
    pub found: Option<String>,
}

impl Report {
    pub(super) fn new(reason: Reason, message: String) -> Report {
        use Reason::*;
        let verdict = match reason {
            Matches => Verdict::Accepted,
            OtherMoves | BlackFirst | OtherOrder => Verdict::Valid,
            Spelling | ExtraLine | Numbering | ColumnFirst | CountedFromOne => Verdict::Format,
            _ => Verdict::Wrong,
        };
        let notes = Vec::new();
        Report { verdict, line: None, reason, message, notes, column: None, expected: None, found: None }
    }

    /// Blames a whole line.
    pub(super) fn on(self, line: Line) -> Report {
        Report { line: Some(line.number), found: Some(quote(line.text)), ..self }
    }

    /// Blames the character at byte `at`.
    pub(super) fn at(self, line: Line, at: usize) -> Report {
        let index = line.text.char_indices().take_while(|(byte, _)| *byte < at).count();
        let found = Some(around(line.text, index));
        Report { line: Some(line.number), column: Some(index + 1), found, ..self }
    }

    /// Blames the first character that differs from `expected`.
    pub(super) fn against(self, line: Line, expected: &str) -> Report {
        let (index, at) = common_start(line.text, expected);
        Report { expected: Some(around(expected, index)), ..self.at(line, at) }
    }

    /// Puts a fault of form in the place of a right answer's verdict, which stays as a note.
    pub(super) fn misspelled(mut self, fault: Option<Report>) -> Report {
        match (self.verdict, fault) {
            (Verdict::Accepted | Verdict::Valid, Some(fault)) => {
                if self.verdict == Verdict::Valid {
                    self.notes.insert(0, self.message);
                }
                Report { notes: self.notes, ..fault }
            }
            (Verdict::Format, Some(fault)) if fault.line < self.line => Report { notes: self.notes, ..fault },
            _ => self,
        }
    }
}

/// How far two texts agree, in characters and in bytes.
pub(super) fn common_start(one: &str, other: &str) -> (usize, usize) {
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    same.fold((0, 0), |(chars, bytes), (c, _)| (chars + 1, bytes + c.len_utf8()))
}
