//! Black and white stones (黑白棋子的移动).

mod hints;
mod method;
mod row;
mod spelling;

pub use hints::{EXACT_N, Hint, Hints};
pub use method::{Call, Method, Phase, Place, Solution};
pub use row::{Cell, Ending, Illegal, Move, Row};
pub use spelling::{Format, Spelling};

use crate::number::{parse_whole, saturate};
use crate::{Lang, OptionError, Options, Puzzle, exercise, say, schema};
use std::io;

/// The smallest n that can end white first.
pub const MIN_N: usize = schema::N.bounds().least;
/// The largest n.
pub const MAX_N: usize = schema::N.bounds().most;
/// The n of the textbook's example.
pub const DEFAULT_N: usize = schema::N.bounds().default;

/// The names of the puzzle's options.
pub const OPTIONS: &[&str] = Puzzle::Stones.options();

/// A way to look at the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// A method's solution.
    Watch,
    /// The player's own moves.
    Play,
}

impl View {
    /// Each view under its option value.
    pub const NAMED: [(&str, View); 2] = schema::named(schema::STONES_VIEWS, [View::Watch, View::Play]);
}

/// The puzzle as its options describe it.
///
/// ```
/// use qipan::{Options, stones::Stones};
///
/// let stones = Stones::new(&Options::from([("n", "4"), ("format", "moves")]))?;
/// assert_eq!(stones.line(1).as_deref(), Some("4,5-->9,10"));
/// # Ok::<(), qipan::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stones {
    /// The size of the row, and the method that solves it.
    pub solution: Solution,
    /// How its lines are written.
    pub spelling: Spelling,
    /// The view asked for.
    pub view: View,
    /// The left cells of the player's moves, each of them legal.
    pub moves: Vec<usize>,
}

impl Stones {
    /// Reads the options.
    pub fn new(options: &Options) -> Result<Stones, OptionError> {
        options.allow_only(OPTIONS)?;
        let options = &exercise::expand(Puzzle::Stones, options)?;
        let n = read_n(options)?;
        let method = options.choice_or_first("method", &Method::NAMED)?;
        Ok(Stones {
            solution: Solution::new(method, n),
            spelling: Spelling::new(options)?,
            view: options.choice_or_first("view", &View::NAMED)?,
            moves: read_moves(options, n)?,
        })
    }

    /// The line of one step, where it has one.
    pub fn line(&self, step: usize) -> Option<String> {
        (self.spelling.first_step()..=self.solution.steps()).contains(&step).then(|| {
            let (mut line, last) = (String::new(), (step > 0).then(|| self.solution.nth(step)));
            self.spelling.write_line(&mut line, step, self.solution.row(step).cells(), last);
            line
        })
    }

    /// The number of lines in the whole solution.
    pub fn line_count(&self) -> usize {
        self.solution.steps() + 1 - self.spelling.first_step()
    }

    /// Streams the whole solution.
    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let (mut row, mut line) = (Row::start(self.solution.n()), String::new());
        for (step, last) in [None].into_iter().chain(self.solution.moves().map(Some)).enumerate() {
            if let Some(last) = last {
                row.carry(last);
            }
            if step >= self.spelling.first_step() {
                line.clear();
                self.spelling.write_line(&mut line, step, row.cells(), last);
                line.push('\n');
                out.write_all(line.as_bytes())?;
            }
        }
        Ok(())
    }

    /// The warning that goes wherever `pattern` is shown.
    pub fn warning(&self, lang: Lang) -> Option<String> {
        let (slide, single) = (self.solution.steps() - 2, self.solution.steps());
        (self.solution.method() == Method::Pattern).then(|| {
            say!(
                lang,
                "“找规律”的解法有两步违反规则：第 {slide} 步是平移，没有跳过棋子；第 {single} 步只移动了一个棋子。",
                "The pattern method breaks the rules twice: move {slide} slides without jumping, and move {single} moves a single stone."
            )
        })
    }
}

fn read_n(options: &Options) -> Result<usize, OptionError> {
    let lang = options.lang();
    schema::N.read_whole(options).map_err(|error| {
        let reason = match options.get("n").and_then(parse_whole).as_ref().map(saturate) {
            Some(1) => lang.pick("n = 1 时没有棋子可以跳过。", "With n = 1 there is no stone to jump over."),
            Some(2) => lang.pick("n = 2 时无解。", "n = 2 has no solution."),
            Some(3) => {
                lang.pick("n = 3 时只能排成黑子在前，排不成白子在前。", "n = 3 can only end black first.")
            }
            _ => "",
        };
        error.because(lang, reason)
    })
}

fn read_moves(options: &Options, n: usize) -> Result<Vec<usize>, OptionError> {
    let (lang, mut row) = (options.lang(), Row::start(n));
    let read = |(number, word): (usize, &str)| {
        let expected =
            || say!(lang, "第 {number} 步所移棋子的左格编号", "the left cell of a legal move {number}");
        let error = || OptionError::expected(lang, "moves", &expected(), word);
        let from = saturate(&parse_whole(word).ok_or_else(error)?);
        row.play(from).map(|_| from).map_err(|illegal| error().because(lang, &illegal.rule(lang)))
    };
    (1..).zip(options.words("moves")).map(read).collect()
}
