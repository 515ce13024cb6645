//! Reads a line as a route, however it is spelled.

use super::axes::Axes;
use crate::check::chain::{Chain, Joint, Number, has_arrow_after_number, is_wordy};
use crate::check::console::is_console;
use crate::check::margins::{Damaged, Margins};
use crate::knight::{Board, Point, Route, Spelling};
use crate::template::Piece;
use std::ops::Range;

pub struct Reader {
    chain: Chain,
    /// The byte of the line at which the chain's own offsets start.
    offset: usize,
    /// What the `point` template puts before its first number and after its last.
    ends: [String; 2],
    /// The board's size as it may have been typed.
    inputs: Vec<String>,
    /// Whether the start is the target, so that one point is a route.
    stays: bool,
    /// The start and the target, which a heading may name.
    span: [Point; 2],
}

impl Reader {
    pub fn new(board: &Board, spelling: &Spelling, strict: bool) -> Reader {
        let mut texts = vec![String::new()];
        for piece in spelling.point.pieces() {
            match (piece, texts.last_mut()) {
                (Piece::Text(text), Some(last)) => last.push_str(text),
                _ => texts.push(String::new()),
            }
        }
        let (mut chain, mut ends) = <(Chain, [String; 2])>::default();
        if let (true, [before, within, after]) = (strict, &texts[..]) {
            chain.own_joints = Some([within.clone(), [after, spelling.arrow.as_str(), before].concat()]);
            ends = [before.clone(), after.clone()];
        }
        let (rows, cols) = (board.rows(), board.cols());
        let sizes = [(rows, cols), (cols, rows), (rows - 1, cols - 1), (cols - 1, rows - 1)];
        let inputs = sizes.iter().map(|(a, b)| format!("{a} {b}")).collect();
        Reader {
            chain,
            offset: 0,
            ends,
            inputs,
            stays: board.from() == board.to(),
            span: [board.from(), board.to()],
        }
    }

    /// Reads the bytes `inside` of a line; none where it is no part of the answer.
    pub fn read(
        &mut self,
        line: &str,
        inside: Range<usize>,
        last: Option<Margins>,
    ) -> Option<Result<Margins, Damaged>> {
        self.offset = inside.start;
        self.chain.read(&line[inside.clone()]);
        if last.is_none() && !self.chain.starts_with_jump() && self.chain.numbers.len() > 2 {
            self.offset += self.typed_input(&line[inside.clone()]);
            self.chain.read(&line[self.offset..inside.end]);
        }
        let text = &line[self.offset..inside.end];
        let Range { start, end } = self.chain.span();
        let before = text[..start].strip_suffix(self.ends[0].as_str()).unwrap_or(&text[..start]);
        let after = text[end..].strip_prefix(self.ends[1].as_str()).unwrap_or(&text[end..]);
        if !self.is_route_like(text, last.is_none()) {
            return None;
        }
        let margins = match self.chain.unpaired() {
            // Points before the longest chain were cut off from it by damage.
            _ if before.contains(',') && has_arrow_after_number(before) => {
                Err(Damaged(start.saturating_sub(1)))
            }
            Some(at) => Err(Damaged(at)),
            None => Margins::read(text, before.len()..text.len() - after.len(), last),
        };
        let arrows = self.chain.count(Joint::Arrow);
        let is_doubtful = arrows == 0 || (margins.is_err() && !(arrows > 1 && self.chain.starts_with_jump()));
        if is_doubtful && before.contains(is_wordy) && is_console(text) {
            return None;
        }
        Some(
            margins
                .map(|margins| margins.within(line, &inside))
                .map_err(|Damaged(at)| Damaged(self.offset + at)),
        )
    }

    fn is_route_like(&self, text: &str, is_first: bool) -> bool {
        let (chain, has_words) = (&self.chain, || text.contains(is_wordy));
        let (commas, arrows) = (chain.count(Joint::Comma), chain.count(Joint::Arrow));
        match chain.numbers[..] {
            [] | [_] => false,
            _ if chain.starts_with_jump() && chain.unpaired().is_none() => true,
            // A heading or a total that names the start and the target.
            [a, b, c, d]
                if has_words()
                    && chain.unpaired().is_none()
                    && (!has_arrow_after_number(text) || (is_first && self.is_span([a, b, c, d]))) =>
            {
                false
            }
            _ if chain.has_remains(text) => true,
            _ if has_arrow_after_number(text) => commas > 0 || arrows > 0 || chain.numbers.len() > 2,
            // A lone point, unless it is a total with its thousands marked.
            [_, second] => {
                commas == 1 && (self.stays || (!is_first && !has_words() && second.end - second.start < 3))
            }
            _ if commas + 1 == chain.numbers.len() => chain.numbers[1..].iter().any(|n| n.end - n.start != 3),
            _ => {
                commas > 2
                    || (arrows > 0 && commas > 0)
                    || (!is_first && !has_words() && commas + chain.count(Joint::Space) > 2)
            }
        }
    }

    fn is_span(&self, [a, b, c, d]: [Number; 4]) -> bool {
        let under = |axes: Axes| [axes.point(a.value, b.value), axes.point(c.value, d.value)];
        [Axes::ROW_COL, Axes::XY, Axes::COL_ROW, Axes::YX].map(under).contains(&self.span)
    }

    /// The length of a prompt and of typed input that has run into the first point.
    fn typed_input(&self, text: &str) -> usize {
        let first = text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
        let input = self.inputs.iter().find(|input| text[first..].starts_with(input.as_str()));
        input.filter(|_| has_arrow_after_number(text)).map_or(0, |input| first + input.len())
    }

    /// Puts the points of the line just read into `route`, after `start` where they leave that out.
    pub fn points(&self, axes: Axes, start: Option<Point>, route: &mut Route) {
        let points = self.chain.numbers.chunks_exact(2).map(|pair| axes.point(pair[0].value, pair[1].value));
        route.clear();
        route.extend(start.filter(|start| points.clone().next() != Some(*start)));
        route.extend(points);
    }

    /// The byte of that line at which a point starts; past the last point, where that one ends.
    pub fn place_of(&self, point: usize) -> usize {
        self.offset + self.chain.numbers.get(2 * point).map_or(self.chain.span().end, |number| number.start)
    }
}

/// Whether a line is plainly one of this puzzle's.
pub fn recognises(text: &str) -> bool {
    let mut chain = Chain::default();
    chain.read(text);
    chain.numbers.len() > 4 && chain.starts_with_jump() && chain.unpaired().is_none()
}
