//! Two numbers for each call of a function, taken for the points of a path.

use super::placing::Placing;
use crate::source::Source;
use crate::step::paused::{Named, Paused};
use crate::trace::frames::Frame;
use crate::trace::layout::KEPT_ARGUMENTS;
use crate::trace::read_value::Part;
use crate::trace::spot::Spot;
use crate::trace::value::Value;
use qipan::knight::Point;
use qipan::problems::Walk;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The most calls that are read. No path that is counted is as long.
const MOST_POINTS: usize = 60;
/// The most items of an array's entry that are tried.
const MOST_ITEMS: usize = 4;
/// A program may count from 0 where its problem counts from 1, or leave a margin.
const OFFSETS: std::ops::RangeInclusive<i32> = -1..=5;

/// A number for each call. It may be one item of something that has several.
#[derive(Clone, PartialEq)]
enum Series {
    /// As it was passed.
    Argument { index: usize, name: String, item: Option<usize> },
    /// An array with an entry for each call from `first` on.
    Entries { name: String, first: u32, item: Option<usize> },
}

#[derive(Clone, PartialEq)]
pub struct Path {
    pub function: usize,
    pub name: String,
    series: [Series; 2],
}

fn calls<'a>(paused: &'a Paused, function: usize) -> impl Iterator<Item = &'a Frame> {
    paused.stack.iter().filter(move |frame| frame.call.function_index() == function).take(MOST_POINTS)
}

fn number_in(value: &Value, item: Option<usize>) -> Option<i32> {
    let value = match (value, item) {
        (Value::List(list), Some(item)) => list.items.get(item)?,
        (Value::Record(fields), Some(item)) => &fields.get(item)?.1,
        (_, item) => item.is_none().then_some(value)?,
    };
    i16::try_from(value.whole()?).ok().map(i32::from)
}

/// Each number that a value is, or has a few of, with what picks that out.
fn items_of(value: &Value) -> Vec<(Option<usize>, String)> {
    let all: Vec<_> = match value {
        Value::List(list) if list.len as usize <= MOST_ITEMS => {
            (0..MOST_ITEMS).map(|item| (Some(item), format!("[{item}]"))).collect()
        }
        Value::Record(fields) => {
            (0..MOST_ITEMS).zip(fields).map(|(item, (name, _))| (Some(item), format!(".{name}"))).collect()
        }
        _ => vec![(None, String::new())],
    };
    all.into_iter().filter(|(item, _)| number_in(value, *item).is_some()).collect()
}

impl Series {
    /// As far as they are set, and so many entries beyond the last call's.
    fn numbers(&self, paused: &Paused, function: usize, beyond: usize) -> Vec<i32> {
        match self {
            Series::Argument { index, item, .. } => calls(paused, function)
                .map_while(|frame| number_in(&frame.call.argument(paused.info, *index)?, *item))
                .collect(),
            Series::Entries { name, first, item } => {
                let count = calls(paused, function).count();
                let array =
                    paused.list_named(array_of(name), Part::corner(count as u32 + 2, MOST_ITEMS as u32));
                let entry = |index| number_in(array.as_ref()?.1.value.list()?.get(index)?, *item);
                (*first..).take(if count > 0 { count + beyond } else { 0 }).map_while(entry).collect()
            }
        }
    }

    fn name(&self) -> &String {
        let (Series::Argument { name, .. } | Series::Entries { name, .. }) = self;
        name
    }

    /// Where its entries start; none for an argument. Only series that agree in this are paired.
    fn first(&self) -> Option<u32> {
        if let Series::Entries { first, .. } = self { Some(*first) } else { None }
    }
}

fn array_of(series: &str) -> &str {
    series.split('[').next().unwrap_or(series)
}

fn is_move(walk: &Walk, from: Point, to: Point, is_backward: bool) -> bool {
    let (from, to) = if is_backward { (to, from) } else { (from, to) };
    walk.grid.is_move(from, to)
}

impl Path {
    pub fn series_names(&self) -> [String; 2] {
        self.series.each_ref().map(|series| series.name().clone())
    }

    fn read(&self, paused: &Paused, placing: Placing, beyond: usize) -> Vec<Point> {
        let [first, second] =
            self.series.each_ref().map(|series| series.numbers(paused, self.function, beyond));
        first.into_iter().zip(second).map(|(first, second)| placing.point([first, second])).collect()
    }

    /// A point for each of the function's calls on the stack.
    pub fn points(&self, paused: &Paused, placing: Placing) -> Vec<Point> {
        self.read(paused, placing, 0)
    }

    /// The same, and then the target where an array has that with no call made for it. That entry may be left from
    /// an earlier path, so it counts only while another function is called, or two locals have it too.
    pub fn shown(&self, paused: &Paused, placing: Placing, walk: &Walk) -> Vec<Point> {
        let (points, longer) = (self.points(paused, placing), self.read(paused, placing, 1));
        let is_in_hand = |point| {
            let locals = paused.variables(calls(paused, self.function).last(), &|_| Some(Part::beginning(0)));
            let numbers = Vec::from_iter(locals.iter().filter_map(|named| number_in(&named.value, None)));
            paused.stack.last().is_some_and(|frame| frame.call.function_index() != self.function)
                || numbers.windows(2).any(|pair| pair == placing.numbers(point))
        };
        match longer[..] {
            [.., from, to]
                if Some(to) == walk.target() && is_move(walk, from, to, false) && is_in_hand(to) =>
            {
                longer
            }
            _ => points,
        }
    }

    /// Where the first number of one of its points is kept, by that point's index.
    pub fn cell(&self, paused: &Paused, index: usize) -> Option<(String, Spot)> {
        let (frame, named, indices) = match &self.series[0] {
            Series::Argument { name, .. } => {
                let frame = calls(paused, self.function).nth(index);
                (
                    frame,
                    paused.variables(frame, &|own| (own == name).then(|| Part::beginning(0))).pop()?,
                    Vec::new(),
                )
            }
            Series::Entries { name, first, item } => {
                let (frame, named) = paused.list_named(array_of(name), Part::beginning(0))?;
                let item = item.filter(|_| !name.contains('.')).map(|item| item as u32);
                (frame, named, std::iter::once(first + index as u32).chain(item).collect())
            }
        };
        paused.cell(frame, &named, &indices)
    }
}

fn candidates(paused: &Paused, frame: &Frame, recurses: bool) -> Vec<Series> {
    let Some(function) = frame.call.function(paused.info) else { return Vec::new() };
    let mut found = Vec::new();
    for (index, parameter) in
        function.variables.iter().filter(|one| one.is_parameter).enumerate().take(KEPT_ARGUMENTS)
    {
        let items = frame.call.argument(paused.info, index).map(|value| items_of(&value)).unwrap_or_default();
        found.extend(items.into_iter().map(|(item, end)| Series::Argument {
            index,
            name: format!("{}{end}", parameter.name),
            item,
        }));
    }
    let lists = if recurses { paused.in_sight(Part::corner(2, MOST_ITEMS as u32)) } else { Vec::new() };
    for (_, Named { name, value, .. }) in lists {
        for (item, end) in value.list().and_then(|list| list.get(1)).map(items_of).unwrap_or_default() {
            found.extend([0, 1].map(|first| Series::Entries {
                name: format!("{name}[ ]{end}"),
                first,
                item,
            }));
        }
    }
    found
}

pub struct Guess {
    pub path: Path,
    pub placing: Placing,
    pub is_backward: bool,
    pub is_good: bool,
    /// Of the paths that were seen: their legal moves less the others, the points off the board that they went on
    /// from, and how many began where they should, and how many did not.
    moves: i32,
    /// The legal ones alone.
    legal: i32,
    outside: usize,
    starts: usize,
    misses: usize,
    /// Whether it has the row and the column in another order than the input, or goes backward.
    is_turned: bool,
    /// Whether the moves would be the same with rows for columns.
    is_even: bool,
    has_rival: bool,
    /// What each of its two series has changed by from one call to the next.
    changes: [BTreeSet<i32>; 2],
}

impl Guess {
    /// Whether so few of its moves are legal that its row may as well be its column; or it starts in the wrong place
    /// and leaves the board, where another offset has the start right.
    pub fn is_doubtful(&self) -> bool {
        (!self.is_even && self.moves < 0 && self.legal > 0)
            || (self.has_rival && self.starts == 0 && self.outside > 0)
    }

    /// Whether a series only counts the depth. With a true row or column, that often makes a knight's jump.
    fn has_counter(&self) -> bool {
        self.changes
            .iter()
            .any(|changes| changes.len() == 1 && changes.iter().all(|change| change.abs() == 1))
    }
}

#[derive(Default)]
pub struct Guesser(Vec<Guess>);

impl Guesser {
    fn count(&mut self, path: &Path, numbers: [&[i32]; 2], walks: &[Walk], is_recursive: bool) {
        let points = |placing: Placing| {
            Vec::from_iter(numbers[0].iter().zip(numbers[1]).map(|(a, b)| placing.point([*a, *b])))
        };
        let is_argument = path.series[0].first().is_none();
        for (is_swapped, is_backward) in [(false, false), (false, true), (true, false), (true, true)] {
            let plain = points(Placing::new(0, 0, is_swapped));
            let legal =
                plain.windows(2).filter(|pair| is_move(&walks[0], pair[0], pair[1], is_backward)).count()
                    as i32;
            for offset in OFFSETS.filter(|_| is_argument || legal > 0) {
                let placing = Placing::new(offset, offset, is_swapped);
                let points = points(placing);
                let begins = |walk: &&Walk| {
                    points.first().copied() == if is_backward { walk.target() } else { Some(walk.start) }
                };
                let walk = walks.iter().find(begins);
                let is_same = |known: &Guess| {
                    (known.placing, known.is_backward, &known.path) == (placing, is_backward, path)
                };
                let at = self.0.iter().position(is_same).unwrap_or_else(|| {
                    let path = path.clone();
                    self.0.push(Guess {
                        path,
                        placing,
                        is_backward,
                        is_good: false,
                        moves: 0,
                        legal: 0,
                        outside: 0,
                        starts: 0,
                        misses: 0,
                        has_rival: false,
                        is_turned: is_swapped != walks[0].is_column_first || is_backward,
                        is_even: walks[0].grid.is_even(),
                        changes: Default::default(),
                    });
                    self.0.len() - 1
                });
                let guess = &mut self.0[at];
                // An array of the directions may begin as a path does, and any array lags behind the arguments.
                guess.moves += 2 * legal - (points.len() as i32 - 1) - i32::from(!is_argument);
                guess.outside += points
                    .iter()
                    .rev()
                    .skip(1)
                    .filter(|point| !walk.unwrap_or(&walks[0]).grid.contains(**point))
                    .count();
                guess.legal += legal;
                guess.starts += usize::from(walk.is_some());
                guess.misses += usize::from(walk.is_none() && !points.is_empty());
                for (changes, numbers) in guess.changes.iter_mut().zip(numbers) {
                    changes.extend(numbers.windows(2).map(|pair| pair[1] - pair[0]));
                }
                guess.is_good |= if is_argument {
                    legal > 0 || (is_recursive && walk.is_some())
                } else {
                    legal > 1 && walk.is_some()
                };
            }
        }
    }

    pub fn look(&mut self, paused: &Paused, walks: &[Walk], source: &Source) {
        for frame in paused.innermost_frames().into_iter().filter(|_| !walks.is_empty()) {
            let function = frame.call.function_index();
            let name = frame.call.function(paused.info).map_or("", |function| &function.name);
            let all = candidates(paused, frame, calls(paused, function).count() > 1);
            let all = Vec::from_iter(all.iter().map(|series| (series, series.numbers(paused, function, 0))));
            // It is defined, called, and calls itself. A lambda has no name to tell by.
            let is_recursive = source.places(name).count() > 2 || (name == "λ" && source.has("function"));
            for (at, (first, one)) in all.iter().enumerate() {
                for (second, other) in
                    all[at + 1..].iter().filter(|(second, _)| second.first() == first.first())
                {
                    let path =
                        Path { function, name: name.into(), series: [(*first).clone(), (*second).clone()] };
                    self.count(&path, [one, other], walks, is_recursive);
                }
            }
        }
    }

    /// The best guess for each pair of series, the best first.
    pub fn finish(mut self) -> impl Iterator<Item = Guess> {
        // Bounds with n and m mixed up must not turn the board, so the start decides that. A start in the wrong
        // place must not shift the board, so the edges decide that.
        // A wrong start may pass for an offset, a swap or a search from the target on one input, but hardly on two.
        for guess in self.0.iter_mut().filter(|guess| guess.misses > 0) {
            guess.starts = 0;
            guess.is_good &= guess.legal > 0 || !guess.is_turned;
        }
        self.0.retain(|guess| guess.starts > 0 || guess.placing.offset.0 == 0);
        // Where the moves do not tell, nothing but a start that is turned may.
        self.0.retain(|guess| {
            !(guess.is_even && guess.is_turned && guess.placing.is_swapped && guess.outside > 0)
        });
        let is_akin = |one: &Guess, other: &Guess| {
            (one.placing.is_swapped, one.is_backward, &one.path)
                == (other.placing.is_swapped, other.is_backward, &other.path)
        };
        let key = |guess: &Guess| {
            let starts = self.0.iter().filter(|other| is_akin(guess, other)).map(|other| other.starts).max();
            (
                Reverse((guess.is_good, guess.legal > 0 && !guess.has_counter(), guess.moves, starts)),
                guess.is_turned,
                guess.outside,
                Reverse(guess.starts),
                guess.placing.offset.0.abs(),
            )
        };
        let keys = Vec::from_iter(self.0.iter().map(key));
        let mut ranked = Vec::from_iter(keys.into_iter().zip(self.0));
        ranked.sort_by_key(|(key, _)| *key);
        self.0 = ranked
            .into_iter()
            .map(|((Reverse((.., starts)), ..), guess)| Guess { has_rival: starts > Some(0), ..guess })
            .collect();
        let mut seen = BTreeSet::new();
        self.0.retain(|guess| seen.insert((guess.path.function, guess.path.series_names())));
        let best = self.0.first().filter(|guess| guess.is_good).map(|guess| guess.placing);
        let is_like =
            move |guess: &Guess, best| guess.moves > 0 && !guess.has_counter() && guess.placing == best;
        let kept = self
            .0
            .into_iter()
            .enumerate()
            .filter(move |(at, guess)| *at == 0 || best.is_none_or(|best| is_like(guess, best)));
        kept.map(|(at, guess)| Guess { is_good: at == 0 && guess.is_good, ..guess }).take(MOST_ITEMS)
    }
}
