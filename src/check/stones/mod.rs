//! Judges the stones, line by line.

mod alphabet;
mod diagnose;
mod game;
mod read;
mod reference;

pub use read::recognises;

use super::aside::Aside;
use super::excerpt::quote;
use super::judge::Judge;
use super::lines::Line;
use super::margins::{Damaged, Margins};
use super::proofreader::{Proofreader, Surround};
use super::replay::{Replay, StonesFault, StonesReplay};
use super::report::{Reason, Report, Verdict};
use super::strictness::Strictness;
use super::total::Total;
use crate::number::short;
use crate::stones::{MAX_N, MIN_N, Row, Solution, Spelling, Stones};
use crate::{Lang, OptionError, Options, say};
use alphabet::Sighting;
use game::Game;
use read::{Entry, Reader};

/// How many lines are tried as the reference's first, for every n, before only the reader is asked.
const MAX_SEARCHES: usize = 100;

pub struct StonesJudge {
    lang: Lang,
    /// The solution that the options describe; its n stands only where it is given.
    asked: Solution,
    n_is_given: bool,
    strictness: Strictness,
    spelling: Spelling,
    reader: Reader,
    proofreader: Proofreader,
    surround: Surround,
    /// The line that the reference has next, while the text is the reference to the letter.
    upcoming: Option<String>,
    searches: usize,
    /// What the last line said; none where it was the reference's own.
    entry: Option<Entry>,
    game: Option<Game>,
    /// The fault of a first row with no gap, which stands unless the second shows that spaces are the gap.
    gapless_start: Option<(Report, StonesFault)>,
}

impl StonesJudge {
    pub fn new(options: &Options, strictness: Strictness) -> Result<StonesJudge, OptionError> {
        let Stones { solution, spelling, .. } = Stones::new(options)?;
        let (lang, n_is_given) = (options.lang(), options.get("n").is_some());
        let mut surround = Surround::default();
        surround.set(&spelling.line, spelling.first_step());
        Ok(StonesJudge {
            lang,
            asked: solution,
            n_is_given,
            strictness,
            reader: Reader::new(spelling.symbols),
            proofreader: Proofreader::new(lang, strictness),
            surround,
            upcoming: strictness.spelling.then(|| reference::first_line(&spelling, solution)),
            searches: if strictness.spelling && !n_is_given { MAX_SEARCHES } else { 0 },
            spelling,
            entry: None,
            game: None,
            gapless_start: None,
        })
    }

    fn is_upcoming(&mut self, text: &str) -> bool {
        if self.game.is_none() && self.searches > 0 {
            self.searches -= 1;
            if let Some(n) = reference::n_of_first_line(&self.spelling, self.asked.method(), text) {
                self.asked = Solution::new(self.asked.method(), n);
                return true;
            }
        }
        self.upcoming.as_deref() == Some(text)
    }

    /// A game of the size that is given, or else that the first line shows.
    fn begin(&self, line: Line) -> Result<Game, Report> {
        let n = match self.entry.as_ref().filter(|_| !self.n_is_given) {
            Some(Entry { row: Some(row), .. }) => diagnose::likely_n(&row.cells),
            Some(Entry { written: Some(written), .. }) => {
                // The first move lands in the last two cells.
                let first = written.to_move();
                first.to.max(first.from) / 2
            }
            _ => self.asked.n(),
        };
        if !(MIN_N..=MAX_N).contains(&n) {
            let (n, most) = (short(&n), short(&MAX_N));
            let message = say!(
                self.lang,
                "从这一行看 n = {n}，而 n 应在 {MIN_N} 到 {most} 之间（小于 4 时排不成题目要求的样子）。请检查输入的 n，以及这一行是否完整。",
                "This line is for n = {n}, but n must be from {MIN_N} to {most} (a smaller row cannot reach the goal). Check the n that was read, and that the line is whole."
            );
            return Err(Report::new(Reason::BadSize, message).on(line));
        }
        Ok(Game::new(self.lang, Solution::new(self.asked.method(), n), line.number))
    }

    fn play(&mut self, game: &mut Game, line: Line) -> Result<(), Report> {
        let Some(Entry { written, row }) = self.entry.take() else {
            self.reader.keep_alphabet();
            return game.follow_reference(line, self.spelling.first_step());
        };
        if let Some(written) = written {
            game.take_move(line, written)?;
        }
        let Some(Sighting { cells, span, .. }) = row else { return Ok(()) };
        let (alphabet, is_pasted) = (self.reader.alphabet, self.strictness.is_pasted());
        let (before, sample, after) =
            (&line.text[..span.start], &line.text[span.clone()], &line.text[span.end..]);
        let spell = |row: &Row| [before, &alphabet.spell(row.cells(), sample), after].concat();
        if !game.has_begun() && alphabet.has_blank_gap() && alphabet.0 != self.spelling.symbols {
            let stones = &cells[..cells.len().saturating_sub(2)];
            let fault = diagnose::start(self.lang, game.row(), stones, is_pasted).err();
            self.gapless_start = fault.map(|fault| (fault.on(line), StonesFault::Row(stones.to_vec())));
        }
        game.take_row(line, cells, &spell, is_pasted)
    }

    /// Compares a good line with the spelling asked for, and spells the reference's next one.
    fn proofread(&mut self, game: &Game, line: Line) {
        self.upcoming = None;
        self.surround.set(&self.spelling.line, game.moves() + 1);
        if self.proofreader.is_reading() {
            let mut expected = String::new();
            self.spelling.write_line(&mut expected, game.moves(), game.row().cells(), game.last_move());
            match game.moves() < self.spelling.first_step() {
                true => self.proofreader.compare_extra(line),
                false => self.proofreader.compare(line, &expected),
            }
        }
        if let Some(next) = game.planned().filter(|_| self.proofreader.is_reading()) {
            self.upcoming = Some(reference::line(&self.spelling, game.moves() + 1, game.row(), Some(next)));
        }
    }
}

impl Judge for StonesJudge {
    fn read(&mut self, text: &str, last: Option<Margins>) -> Option<Result<Margins, Damaged>> {
        if self.is_upcoming(text) {
            self.entry = None;
            return Some(Ok(Margins::LABELLED));
        }
        let inside = self.surround.inside(text);
        let reading = self.reader.read(&text[inside.clone()], last)?;
        Some(reading.map_err(|Damaged(at)| Damaged(inside.start + at)).map(|(mut entry, margins)| {
            if let Some(Sighting { span, .. }) = &mut entry.row {
                *span = inside.start + span.start..inside.start + span.end;
            }
            self.entry = Some(entry);
            margins.within(text, &inside)
        }))
    }

    fn judge(&mut self, line: Line) -> Result<(), Report> {
        let mut game = self.game.take().map_or_else(|| self.begin(line), Ok)?;
        let played = self.play(&mut game, line).map(|()| self.proofread(&game, line));
        self.game = Some(game);
        played
    }

    fn conclude(&mut self, fault: Option<Report>) -> Report {
        let Some(game) = &mut self.game else {
            return fault.unwrap_or_else(|| diagnose::unfinished(self.lang, 0, ""));
        };
        let mut report = match self.gapless_start.take().filter(|_| game.moves() == 0) {
            Some((report, shown)) => {
                game.fault = Some(shown);
                report
            }
            None => game.conclude(fault, self.reader.alphabet, self.strictness),
        };
        if !self.n_is_given && report.verdict == Verdict::Wrong {
            let (n, line) = (game.row().n(), game.first_line);
            report.notes.push(say!(
                self.lang,
                "n = {n} 是从第 {line} 行推断出来的。",
                "n = {n} was inferred from line {line}."
            ));
        }
        self.proofreader.review(report)
    }

    fn check_total(&self, total: &Total) -> Result<(), usize> {
        let moves = self.game.as_ref().map_or(0, Game::moves);
        if total.is(&moves.into()) { Ok(()) } else { Err(moves) }
    }

    fn judge_aside<'a>(&self, aside: &'a Aside) -> Option<(Report, Option<&'a Total>)> {
        let mut two_cells = aside.printed().filter(|stray| read::is_two_cells(&stray.text));
        // Two symbols alone may be anything, unless they are the gap.
        let first =
            two_cells.next().filter(|first| first.text.ends_with("--") || two_cells.next().is_some())?;
        let message = self.lang.pick(
            "每行只有 2 格，就像 n 是 0 一样，而每行应有 2n+2 格。输出时用的 n 没有得到输入的值：n 是不是定义了两次，或者没有读入？",
            "Each row has 2 cells, as if n were 0; a row should have 2n+2. The n that prints the row never got the input. Is n declared twice, or never read?",
        );
        Some((Report::new(Reason::BadSize, message.into()).on(first.line()), None))
    }

    fn runs_together(&self, text: &str) -> bool {
        ["step", "->"].iter().any(|once| text.matches(once).nth(1).is_some())
    }

    fn example(&self) -> Option<String> {
        let solution = self.game.as_ref().map_or(self.asked, |game| game.reference);
        Some(quote(&reference::first_line(&self.spelling, solution)))
    }

    fn bare_board(&self) -> Option<Replay> {
        let start = StonesReplay { n: self.asked.n(), moves: Vec::new(), fault: None };
        self.n_is_given.then_some(Replay::Stones(start))
    }

    fn replay(self: Box<Self>, wrong: bool) -> Option<Replay> {
        self.game?.replay(wrong).map(Replay::Stones)
    }
}
