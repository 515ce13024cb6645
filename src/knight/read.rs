//! Reads a board, and lists of its points, from options.

use super::{Board, Jump, Point};
use crate::number::narrow;
use crate::{OptionError, Options, say, schema};

impl Board {
    /// Reads `rows`, `cols`, `from`, `to`, `order`, `blocked` and `hobble`.
    pub fn new(options: &Options) -> Result<Board, OptionError> {
        let rows = schema::ROWS.read_whole(options)? as i32;
        let cols = schema::COLS.read_whole(options)? as i32;
        let mut board = Board {
            rows,
            cols,
            from: Point::new(0, 0),
            to: Point::new(rows - 1, cols - 1),
            order: read_order(options)?,
            hobble: options.switch("hobble")?,
            blocked: vec![Vec::new(); cols as usize],
        };
        board.from = board.read_point(options, "from")?.unwrap_or(board.from);
        board.to = board.read_point(options, "to")?.unwrap_or(board.to);
        let lang = options.lang();
        for point in board.read_points(options, "blocked")? {
            if point == board.from || point == board.to {
                let end = if point == board.from {
                    lang.pick("起点", "start")
                } else {
                    lang.pick("终点", "target")
                };
                let problem = say!(
                    lang,
                    "{point:#} 是{end}，不能设为障碍。",
                    "{point:#} is the {end}, which cannot be blocked."
                );
                return Err(OptionError::new(lang, "blocked", &problem));
            }
            let rows = &mut board.blocked[point.col as usize];
            if let Err(place) = rows.binary_search(&point.row) {
                rows.insert(place, point.row);
            }
        }
        Ok(board)
    }

    pub(super) fn read_point(&self, options: &Options, name: &str) -> Result<Option<Point>, OptionError> {
        match self.read_points(options, name)?[..] {
            [point] => Ok(Some(point)),
            [] if options.get(name).is_none() => Ok(None),
            _ => Err(options.invalid(name, &self.expected_point(options))),
        }
    }

    /// Points part by spaces or semicolons; brackets, and spaces round a comma, are let pass.
    pub(super) fn read_points(&self, options: &Options, name: &str) -> Result<Vec<Point>, OptionError> {
        let text: String = options.get(name).unwrap_or_default().chars().map(narrow).collect();
        let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let words = text.split(|c: char| c.is_whitespace() || matches!(c, ';' | '、' | '(' | ')'));
        let read = |word: &str| {
            let (row, col) = word.split_once(',')?;
            Some(Point::new(row.parse().ok()?, col.parse().ok()?)).filter(|point| self.contains(*point))
        };
        let error = |word| OptionError::expected(options.lang(), name, &self.expected_point(options), word);
        words
            .filter(|word| !matches!(*word, "" | ","))
            .map(|word| read(word).ok_or_else(|| error(word)))
            .collect()
    }

    fn expected_point(&self, options: &Options) -> String {
        let corner = Point::new(self.rows - 1, self.cols - 1);
        say!(
            options.lang(),
            "棋盘上的点（写成“行,列”，从 0,0 到 {corner}）",
            "a point row,col on the board, from 0,0 to {corner}"
        )
    }
}

pub(crate) fn read_order(options: &Options) -> Result<[Jump; 4], OptionError> {
    let Some(text) = options.get("order") else { return Ok(Jump::ALL) };
    let digits = text.chars().map(narrow).filter(|c| !matches!(c, ' ' | ','));
    let jumps =
        digits.map(|c| Jump::ALL.into_iter().find(|jump| c.to_digit(10) == Some(jump.number().into())));
    let order = jumps.take(5).collect::<Option<Vec<_>>>().and_then(|jumps| <[Jump; 4]>::try_from(jumps).ok());
    order.filter(|order| Jump::ALL.iter().all(|jump| order.contains(jump))).ok_or_else(|| {
        options.invalid(
            "order",
            options
                .lang()
                .pick(" 1、2、3、4 各出现一次的排列，如 2143", "each of 1, 2, 3 and 4 once, such as 2143"),
        )
    })
}
