//! Writes every route, fast.
//!
//! Near the target a point has few ways on. They are spelled once, so the search stops there, and
//! each line is two short copies: the path so far, and a ready ending.

use super::{Point, Solver, Spelling};
use crate::template::Piece;
use std::io;

/// A point keeps its endings when it has at most this many, and is this near the target.
const MAX_ENDINGS: f64 = 128.0;
const MAX_ENDING_COLUMNS: i32 = 16;

const FLUSH_AT: usize = 1 << 16;

/// Short copies are rounded up to this size, so that each is a few moves and no call.
const CHUNK: usize = 32;
type Chunk = [u8; CHUNK];

/// Streams the first `limit` routes.
pub fn write(solver: &Solver, spelling: &Spelling, limit: u64, out: &mut dyn io::Write) -> io::Result<()> {
    let board = solver.board();
    if !solver.leads_on(board.from()) {
        return Ok(());
    }
    let round_route = match spelling.line.pieces() {
        [before @ .., Piece::Field { name: "route", width: 0 }] => literal(before).map(|before| (before, "")),
        [before @ .., Piece::Field { name: "route", width: 0 }, Piece::Text(after)] => {
            literal(before).map(|before| (before, after.as_str()))
        }
        _ => None,
    };
    let mut lister = Lister {
        solver,
        spelling,
        waypoints: Vec::new(),
        waypoint_at: vec![0; (board.rows() * board.cols()) as usize],
        suffix: round_route.map(|(_, after)| after),
        path: round_route.map_or("", |(before, _)| before).into(),
        output: Output { out, buffer: vec![0; 2 * FLUSH_AT], used: 0 },
        written: 0,
        limit,
    };
    spelling.write_point(&mut lister.path, board.from());
    lister.run()
}

fn literal(pieces: &[Piece]) -> Option<&str> {
    match pieces {
        [] => Some(""),
        [Piece::Text(text)] => Some(text),
        _ => None,
    }
}

/// A point that leads to the target, made when the search first meets it.
struct Waypoint {
    /// The arrow and the point.
    label: String,
    /// The points to try next; none where the endings are kept.
    next: Vec<Point>,
    endings: Endings,
}

/// The ways on from a point, each padded to the same number of chunks.
#[derive(Default)]
struct Endings {
    chunks: Vec<Chunk>,
    lengths: Vec<usize>,
    stride: usize,
}

impl Endings {
    fn new(texts: &[String]) -> Endings {
        let stride = texts.iter().map(|text| text.len().div_ceil(CHUNK)).fold(1, usize::max);
        let mut chunks = vec![[0; CHUNK]; stride * texts.len()];
        for (slot, text) in chunks.chunks_exact_mut(stride).zip(texts) {
            slot.as_flattened_mut()[..text.len()].copy_from_slice(text.as_bytes());
        }
        Endings { chunks, lengths: texts.iter().map(String::len).collect(), stride }
    }

    fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.chunks
            .chunks_exact(self.stride)
            .zip(&self.lengths)
            .map(|(slot, len)| &slot.as_flattened()[..*len])
    }
}

/// A waypoint on the path so far.
struct Visit {
    waypoint: usize,
    /// How many of its jumps are tried.
    tried: usize,
    /// The length of the path's text up to it.
    length: usize,
}

struct Lister<'a> {
    solver: &'a Solver,
    spelling: &'a Spelling,
    waypoints: Vec<Waypoint>,
    /// For each point, its waypoint's index plus one; zero until it has one.
    waypoint_at: Vec<u32>,
    /// What follows the route, where every line has the same text round it.
    suffix: Option<&'a str>,
    path: String,
    output: Output<'a>,
    written: u64,
    limit: u64,
}

impl Lister<'_> {
    fn run(&mut self) -> io::Result<()> {
        let start = self.waypoint(self.solver.board().from());
        let mut stack = vec![Visit { waypoint: start, tried: 0, length: self.path.len() }];
        while let Some(Visit { waypoint, tried, length }) =
            stack.last_mut().filter(|_| self.written < self.limit)
        {
            let Some(&point) = self.waypoints[*waypoint].next.get(*tried) else {
                if *tried == 0 {
                    self.write_endings(*waypoint)?;
                }
                stack.pop();
                continue;
            };
            *tried += 1;
            self.path.truncate(*length);
            let next = self.waypoint(point);
            self.path.push_str(&self.waypoints[next].label);
            stack.push(Visit { waypoint: next, tried: 0, length: self.path.len() });
        }
        self.output.flush()
    }

    fn waypoint(&mut self, point: Point) -> usize {
        let slot = (point.col * self.solver.board().rows() + point.row) as usize;
        if self.waypoint_at[slot] == 0 {
            self.waypoints.push(self.new_waypoint(point));
            self.waypoint_at[slot] = self.waypoints.len() as u32;
        }
        self.waypoint_at[slot] as usize - 1
    }

    fn new_waypoint(&self, point: Point) -> Waypoint {
        let Lister { solver, spelling, .. } = self;
        let label = |point: &Point| {
            let mut label = spelling.arrow.clone();
            spelling.write_point(&mut label, *point);
            label
        };
        if solver.rough_ways_from(point) > MAX_ENDINGS
            || solver.board().to().col - point.col > MAX_ENDING_COLUMNS
        {
            return Waypoint {
                label: label(&point),
                next: solver.live_next(point).collect(),
                endings: Endings::default(),
            };
        }
        let close = self.suffix.map_or(String::new(), |suffix| [suffix, "\n"].concat());
        let spell = |route: Vec<Point>| route[1..].iter().map(label).collect::<String>() + &close;
        let texts: Vec<String> = solver.routes_through(point).map(spell).collect();
        Waypoint { label: label(&point), next: Vec::new(), endings: Endings::new(&texts) }
    }

    fn write_endings(&mut self, waypoint: usize) -> io::Result<()> {
        let endings = &self.waypoints[waypoint].endings;
        let (all, left) = (endings.lengths.len() as u64, self.limit - self.written);
        if self.suffix.is_some() && all <= left && self.output.short_lines(self.path.as_bytes(), endings) {
            self.written += all;
            return self.output.flush_when_full();
        }
        let mut line = String::new();
        for ending in endings.iter().take(all.min(left) as usize) {
            self.written += 1;
            if self.suffix.is_some() {
                self.output.push(self.path.as_bytes());
                self.output.push(ending);
            } else {
                let ending = str::from_utf8(ending).unwrap_or_default();
                line.clear();
                self.spelling.write_line(&mut line, &self.written, &|out| out.extend([&self.path, ending]));
                line.push('\n');
                self.output.push(line.as_bytes());
            }
            self.output.flush_when_full()?;
        }
        Ok(())
    }
}

struct Output<'a> {
    out: &'a mut dyn io::Write,
    /// At least twice `FLUSH_AT`, which leaves room for any one call of `short_lines`.
    buffer: Vec<u8>,
    used: usize,
}

impl Output<'_> {
    fn push(&mut self, bytes: &[u8]) {
        let end = self.used + bytes.len();
        self.buffer.resize(self.buffer.len().max(end), 0);
        self.buffer[self.used..end].copy_from_slice(bytes);
        self.used = end;
    }

    /// Writes `path` before each ending and returns true, where both are a few chunks long.
    fn short_lines(&mut self, path: &[u8], endings: &Endings) -> bool {
        match (path.len().div_ceil(CHUNK), endings.stride) {
            (..=2, 1) => self.copy_lines::<2, 1>(path, endings),
            (..=2, 2) => self.copy_lines::<2, 2>(path, endings),
            (..=2, 3) => self.copy_lines::<2, 3>(path, endings),
            (..=4, 1) => self.copy_lines::<4, 1>(path, endings),
            (..=4, 2) => self.copy_lines::<4, 2>(path, endings),
            (..=4, 3) => self.copy_lines::<4, 3>(path, endings),
            _ => return false,
        }
        true
    }

    /// Each copy overshoots, and the next one overwrites the excess.
    fn copy_lines<const PATH: usize, const ENDING: usize>(&mut self, path: &[u8], endings: &Endings) {
        let mut padded = [[0; CHUNK]; PATH];
        padded.as_flattened_mut()[..path.len()].copy_from_slice(path);
        let (buffer, mut used) = (&mut self.buffer[..], self.used);
        for (ending, length) in endings.chunks.as_chunks::<ENDING>().0.iter().zip(&endings.lengths) {
            let line = &mut buffer[used..][..(PATH + ENDING) * CHUNK];
            line[..PATH * CHUNK].copy_from_slice(padded.as_flattened());
            line[path.len()..][..ENDING * CHUNK].copy_from_slice(ending.as_flattened());
            used += path.len() + length;
        }
        self.used = used;
    }

    fn flush_when_full(&mut self) -> io::Result<()> {
        if self.used >= FLUSH_AT { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..std::mem::take(&mut self.used)])
    }
}
