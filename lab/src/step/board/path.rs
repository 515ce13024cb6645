//! A row and a column for each call of a function, taken for the knight's path.

use super::fit::Fit;
use crate::phrase::phrase;
use crate::step::paused::{Named, Paused};
use crate::step::wish::Key;
use crate::trace::frames::Frame;
use crate::trace::read_value::{MOST_CELLS, Part};
use crate::trace::value::Value;
use qipan::figure::Picture;
use qipan::knight::{Board, Jump, Point};

/// The most calls that are read. No route on a judge's board is as long.
const MOST_POINTS: usize = 60;
/// The most parameters of a function, and items of an array's entry, that are tried.
const MOST_TRIED: usize = 5;

/// A number for each call.
#[derive(Clone, PartialEq)]
enum Series {
    Parameter(String),
    /// An array with an entry for each call from `first` on, which may have several items.
    Entries {
        key: Key,
        first: u32,
        item: Option<usize>,
    },
}

#[derive(Clone, PartialEq)]
pub struct Mapping {
    function: usize,
    rows: Series,
    cols: Series,
    /// What the program calls the first row and column.
    origin: i32,
}

fn calls<'a>(paused: &'a Paused, function: usize) -> impl Iterator<Item = &'a Frame> {
    paused.stack.iter().filter(move |frame| frame.call.function_index() == function).take(MOST_POINTS)
}

fn item_of(entry: &Value, item: Option<usize>) -> Option<&Value> {
    match (entry, item) {
        (Value::List(list), Some(item)) => list.items.get(item),
        (Value::Record(fields), Some(item)) => fields.get(item).map(|(_, value)| value),
        (_, item) => item.is_none().then_some(entry),
    }
}

impl Series {
    /// As far as they are set.
    fn numbers(&self, paused: &Paused, function: usize) -> Vec<i32> {
        let number = |value: &Value| i16::try_from(value.whole()?).ok().map(i32::from);
        match self {
            Series::Parameter(name) => {
                let wanted = |other: &str| (other == name).then(|| Part::beginning(0));
                calls(paused, function)
                    .map_while(|frame| number(&paused.variables(Some(frame), &wanted).first()?.value))
                    .collect()
            }
            Series::Entries { key, first, item } => {
                let array = paused.variable(key, Part::beginning(MOST_CELLS));
                let entry = |(index, _)| number(item_of(array.as_ref()?.value.list()?.get(index)?, *item)?);
                (*first..).zip(calls(paused, function)).map_while(entry).collect()
            }
        }
    }

    fn name(&self) -> String {
        match self {
            Series::Parameter(name) => name.clone(),
            Series::Entries { key, item: None, .. } => format!("{}[ ]", key.name),
            Series::Entries { key, item: Some(item), .. } => format!("{}[ ][{item}]", key.name),
        }
    }

    /// Where its entries start; none for a parameter. Only series that agree in this are paired.
    fn first(&self) -> Option<u32> {
        if let Series::Entries { first, .. } = self { Some(*first) } else { None }
    }
}

fn points(rows: &[i32], cols: &[i32], origin: i32) -> Vec<Point> {
    rows.iter().zip(cols).map(|(row, col)| Point::new(row - origin, col - origin)).collect()
}

impl Mapping {
    pub fn picture(&self, paused: &Paused) -> Picture {
        let [rows, cols] = [&self.rows, &self.cols].map(|series| series.numbers(paused, self.function));
        Picture::Path(points(&rows, &cols, self.origin).iter().map(|point| (point.row, point.col)).collect())
    }
}

/// How many points of a path are a knight's, on from the start or back from the target.
fn legal_length(path: &[Point], board: &Board) -> usize {
    let length = |end: Point, is_jump: &dyn Fn(Point, Point) -> bool| match path.first() == Some(&end) {
        true => {
            1 + path
                .windows(2)
                .take_while(|pair| board.contains(pair[0]) && is_jump(pair[0], pair[1]))
                .count()
        }
        false => 0,
    };
    let onward = length(board.from(), &|from, to| Jump::between(from, to).is_some());
    onward.max(length(board.to(), &|to, from| Jump::between(from, to).is_some()))
}

fn candidates(variables: &[(Key, Named)], function: usize, recurses: bool) -> Vec<Series> {
    let is_own_number = |(key, named): &&(Key, Named)| {
        key.function == Some(function) && named.is_parameter && named.value.whole().is_some()
    };
    let parameters = variables.iter().filter(is_own_number).take(MOST_TRIED);
    let mut found: Vec<_> = parameters.map(|(key, _)| Series::Parameter(key.name.clone())).collect();
    for (key, named) in variables.iter().filter(|_| recurses) {
        let Some(entry) = named.value.list().and_then(|list| list.get(1)) else { continue };
        // A long entry is a table's row, and no point.
        let is_short = entry.list().is_none_or(|list| list.len as usize <= MOST_TRIED);
        let items = std::iter::once(None).chain((0..MOST_TRIED).map(Some));
        for item in items.filter(|item| is_short && item_of(entry, *item).and_then(Value::whole).is_some()) {
            found.extend([0, 1].map(|first| Series::Entries { key: key.clone(), first, item }));
        }
    }
    found
}

pub fn guesses(paused: &Paused, variables: &[(Key, Named)], board: &Board) -> Vec<(Mapping, Fit)> {
    let mut found = Vec::new();
    for frame in paused.innermost_frames() {
        let function = frame.call.function_index();
        let name = frame.call.function(paused.info).map_or("", |function| &function.name);
        let all = candidates(variables, function, calls(paused, function).count() > 1);
        let all: Vec<_> = all.iter().map(|series| (series, series.numbers(paused, function))).collect();
        let pairs = all.iter().flat_map(|rows| all.iter().map(move |cols| (rows, cols)));
        for ((rows, ys), (cols, xs)) in
            pairs.filter(|((rows, _), (cols, _))| rows != cols && rows.first() == cols.first())
        {
            for origin in [0, 1] {
                // An array of the four jumps may begin as a path does, and an array lags behind the parameters.
                let lag = usize::from(rows.first().is_some());
                let score = legal_length(&points(ys, xs, origin), board).saturating_sub(lag);
                if score <= lag && lag > 0 {
                    continue;
                }
                let (row, col) = (rows.name(), cols.name());
                let title = phrase!(
                    "{name} 的路径：行 {row}，列 {col}",
                    "The path of {name}: row {row}, column {col}"
                );
                let mapping = Mapping { function, rows: (*rows).clone(), cols: (*cols).clone(), origin };
                found.push((mapping, Fit { title, score, is_good: score > 1 }));
            }
        }
    }
    found
}
