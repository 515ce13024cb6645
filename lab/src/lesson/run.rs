//! One program of a lesson on one input. Only where its steps are is kept; each is computed when it is shown.

use super::lines;
use super::moment::{self, Look};
use super::spans::{Span, Spans};
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::program::Loaded;
use crate::step::paused::Paused;
use crate::trace::execution::{Breakpoint, Event, Halt, RunRequest};
use crate::trace::log::{Entry, Kind, LogRequest};
use crate::trace::types::Home;
use qipan::knight::Point;
use qipan::problems::lessons::{Lesson, Moment, Sentence, Teller, Tone};

/// A step of a longer run would take too long to reach.
const MOST_WORK: i32 = 1_000_000;
const MOST_OUTPUT: usize = 10_000;
/// A mistake's first wrong step is looked for among so many.
const MOST_SEARCHED: usize = 300;

pub struct Run {
    pub input: String,
    pub teller: Box<dyn Teller>,
    spans: Vec<Span>,
    function: Option<usize>,
    last_tick: f64,
    printed: Vec<i64>,
}

/// One step: the moments round it, and what is said of it.
pub struct Seen {
    pub before: Moment,
    pub now: Moment,
    pub sentence: Sentence,
    /// Those that have run in it, the chief one first.
    pub lines: Vec<u32>,
}

fn request<'a, H: Host>(loaded: &Loaded<'_, H>, input: &'a str) -> RunRequest<'a> {
    RunRequest { most_steps: MOST_WORK, ..loaded.program.request(input, MOST_OUTPUT) }
}

/// `f[2][3]` as its table and its point.
fn cell_of(name: &str) -> Option<(String, Point)> {
    let (table, indices) = name.strip_suffix(']')?.split_once('[')?;
    let (row, col) = indices.split_once("][")?;
    Some((table.into(), Point::new(row.parse().ok()?, col.parse().ok()?)))
}

impl Run {
    pub async fn new<H: Host>(loaded: &Loaded<'_, H>, lesson: &Lesson, typed: &str) -> Result<Run, Phrase> {
        let ((input, teller), info) = ((lesson.start)(typed)?, loaded.program.info());
        let watched =
            lesson.watched.iter().filter_map(|name| info.globals.iter().find(|global| global.name == *name));
        let places = Vec::from_iter(watched.filter_map(|global| match global.home {
            Home::Fixed(address) => Some(address..address + info.types.fixed_size(global.kind)?),
            _ => None,
        }));
        let all = places.iter().map(|place| place.start).min().unwrap_or(0)
            ..places.iter().map(|place| place.end).max().unwrap_or(0);
        let (function, mut spans, mut running) =
            (info.functions.iter().position(|one| one.name == "dfs"), Spans::default(), Vec::new());
        let take = |entry: Entry| {
            let global = places.iter().position(|place| entry.is_write() && place.contains(&entry.address));
            let is_step = match entry.kind {
                Kind::Enter => {
                    running.push(entry.address as usize);
                    running.last().copied() == function
                }
                Kind::Leave => running.pop() == function,
                _ => global.is_some(),
            };
            if is_step {
                spans.add(entry, global);
            }
            true
        };
        let log = Some(LogRequest::with_calls(all));
        let execution = loaded.log(&RunRequest { log, ..request(loaded, &input) }, f64::MAX, take).await;
        if execution.halt != Halt::Exited(0) {
            return Err(phrase!(
                "这组输入的步数太多，没法一步一步演示。请换一个小一点的棋盘。",
                "This input takes too many steps to show one by one. Try a smaller board."
            ));
        }
        let printed = String::from_utf8_lossy(&execution.output.bytes);
        let printed = printed.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        Ok(Run { input, teller, spans: spans.0, function, last_tick: execution.last.tick, printed })
    }

    /// The lines before anything happens are no steps.
    fn first_tick(&self) -> f64 {
        self.spans.first().map_or(self.last_tick, |span| span.first)
    }

    /// Step 0 is before anything happens, and the last is the ending.
    pub fn last_step(&self, by_line: bool) -> usize {
        1 + if by_line { (self.last_tick - self.first_tick()) as usize } else { self.spans.len() }
    }

    /// The step that shows the same as one of the other kind.
    pub fn converted(&self, step: usize, to_lines: bool) -> usize {
        match to_lines {
            _ if step == 0 => 0,
            _ if step == self.last_step(!to_lines) => self.last_step(to_lines),
            true => (self.spans[step - 1].told_at() - self.first_tick()) as usize + 1,
            false => self.spans.partition_point(|span| span.told_at() < self.first_tick() + step as f64),
        }
    }

    /// Each tick of some spans, and the one after each. The last of those has what its span wrote.
    async fn look<H: Host>(&self, loaded: &Loaded<'_, H>, spans: &[&Span]) -> Vec<Vec<Look>> {
        let mut looks = Vec::from_iter(spans.iter().map(|_| Vec::new()));
        let first = Breakpoint::at(spans.first().map_or(0.0, |span| span.first));
        loaded
            .follow(&request(loaded, &self.input), first, |pause, memory| {
                let paused = Paused::new(loaded.program, memory, pause.depth(), &[]);
                let is_round = |(span, _): &(&&Span, _)| (span.first..=span.last + 1.0).contains(&pause.tick);
                for (span, own) in spans.iter().zip(&mut looks).filter(is_round) {
                    let mut moment = moment::read(&paused, self.function);
                    let stores = span.stores.iter().filter(|_| pause.tick > span.last);
                    moment.written = stores
                        .filter_map(|(_, store)| cell_of(&paused.find(store.address, store.size)?.0))
                        .collect();
                    own.push(Look {
                        moment,
                        line: pause.line,
                        event: pause.event(),
                        locals: moment::locals(&paused),
                        call: paused.stack.last().map(|frame| paused.label(frame)).unwrap_or_default(),
                    });
                }
                spans.iter().find(|span| span.last >= pause.tick).map(|span| Breakpoint::at(span.first))
            })
            .await;
        looks
    }

    fn tell(&self, span: &Span, mut looks: Vec<Look>) -> Option<Seen> {
        let now = looks.pop()?.moment;
        let chief = looks.get((span.chief - span.first) as usize)?.line;
        let lines = [chief]
            .into_iter()
            .chain(looks.iter().filter(|look| look.event != Event::Call).map(|look| look.line))
            .collect();
        let before = looks.into_iter().next()?.moment;
        Some(Seen { sentence: self.teller.step(&before, &now), before, now, lines })
    }

    /// The state at a tick, with nothing happening.
    async fn still<H: Host>(&self, loaded: &Loaded<'_, H>, tick: f64, sentence: Sentence) -> Option<Seen> {
        let look = |paused: &Paused| moment::read(paused, self.function);
        let now = loaded
            .at(&request(loaded, &self.input), tick, |pause, memory| {
                look(&Paused::new(loaded.program, memory, pause.depth(), &[]))
            })
            .await?;
        Some(Seen { before: now.clone(), now, sentence, lines: Vec::new() })
    }

    /// One line that has run. Where it does something on the board, that is told.
    async fn line<H: Host>(&self, loaded: &Loaded<'_, H>, tick: f64) -> Option<Seen> {
        let told = self
            .spans
            .get(self.spans.partition_point(|span| span.told_at() < tick))
            .filter(|span| span.told_at() == tick);
        let alone = Span { first: tick, last: tick, chief: tick, stores: Vec::new() };
        let [before, after]: [Look; 2] = self.look(loaded, &[&alone]).await.pop()?.try_into().ok()?;
        let code = loaded.program.build.written.code_of(before.line).unwrap_or_default();
        let (lines, mut sentence) = (vec![before.line], (Tone::Plain, lines::tell(code, &before, &after)));
        if let Some(span) = told {
            let seen = self.tell(span, self.look(loaded, &[span]).await.pop()?)?;
            if span.last == tick {
                return Some(Seen { lines, ..seen });
            }
            sentence = seen.sentence;
        }
        // Between a return and its undoing, a mark is not yet one that is left behind.
        let before = if told.is_some() { before.moment } else { after.moment.clone() };
        Some(Seen { before, now: after.moment, sentence, lines })
    }

    pub fn ending(&self) -> Sentence {
        self.teller.ending(&self.printed)
    }

    pub async fn at<H: Host>(&self, loaded: &Loaded<'_, H>, step: usize, by_line: bool) -> Option<Seen> {
        match step {
            0 => self.still(loaded, self.first_tick(), (Tone::Plain, self.teller.opening())).await,
            _ if step == self.last_step(by_line) => self.still(loaded, self.last_tick, self.ending()).await,
            _ if by_line => self.line(loaded, self.first_tick() + step as f64 - 1.0).await,
            _ => {
                let span = &self.spans[step - 1];
                self.tell(span, self.look(loaded, &[span]).await.pop()?)
            }
        }
    }

    /// The first step that the model would not have made.
    pub async fn first_fault<H: Host>(&self, loaded: &Loaded<'_, H>) -> Option<usize> {
        let spans = Vec::from_iter(self.spans.iter().take(MOST_SEARCHED));
        let mut told =
            spans.iter().zip(self.look(loaded, &spans).await).map(|(span, looks)| self.tell(span, looks));
        told.position(|seen| seen.is_some_and(|seen| seen.sentence.0 == Tone::Bad)).map(|index| index + 1)
    }
}
