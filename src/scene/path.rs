//! Places on a picture, and outlines through them.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A place or a size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

/// Shorthand for an [`Xy`].
pub const fn xy(x: f64, y: f64) -> Xy {
    Xy { x, y }
}

impl Add for Xy {
    type Output = Xy;
    fn add(self, other: Xy) -> Xy {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Xy;
    fn sub(self, other: Xy) -> Xy {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Xy {
    type Output = Xy;
    fn mul(self, factor: f64) -> Xy {
        xy(self.x * factor, self.y * factor)
    }
}

impl Xy {
    pub(crate) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The place `share` of the way to `other`.
    pub(crate) fn mix(self, other: Xy, share: f64) -> Xy {
        self + (other - self) * share
    }

    /// The place `distance` along the line to `other`.
    pub(crate) fn toward(self, other: Xy, distance: f64) -> Xy {
        self.mix(other, distance / (other - self).length().max(1e-9))
    }
}

/// A number that is written to two decimals at most, which is finer than any screen.
#[derive(Clone, Copy)]
pub(super) struct Rounded(pub f64);

impl Rounded {
    /// Digit by digit, which is several times as fast as `write!`: every frame has thousands.
    fn append_to(self, out: &mut String) {
        let hundredths = (self.0 * 100.0).round() as i64;
        let size = hundredths.unsigned_abs();
        let (whole, tenths, rest) = (size / 100, size / 10 % 10, size % 10);
        if hundredths < 0 {
            out.push('-');
        }
        append_digits(out, whole);
        if tenths > 0 || rest > 0 {
            out.push('.');
            append_digits(out, tenths);
        }
        if rest > 0 {
            append_digits(out, rest);
        }
    }
}

fn append_digits(out: &mut String, number: u64) {
    if number >= 10 {
        append_digits(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

impl fmt::Display for Rounded {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.append_to(&mut text);
        out.write_str(&text)
    }
}

/// An outline as SVG path data, which a canvas reads too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(String);

impl Path {
    pub(crate) fn new() -> Path {
        Path::default()
    }

    /// The path data.
    pub fn data(&self) -> &str {
        &self.0
    }

    fn command(&mut self, letter: char, numbers: &[f64]) -> &mut Path {
        self.0.push(letter);
        for (index, number) in numbers.iter().enumerate() {
            if index > 0 {
                self.0.push(' ');
            }
            Rounded(*number).append_to(&mut self.0);
        }
        self
    }

    pub(crate) fn start(&mut self, at: Xy) -> &mut Path {
        self.command('M', &[at.x, at.y])
    }

    pub(crate) fn to(&mut self, at: Xy) -> &mut Path {
        self.command('L', &[at.x, at.y])
    }

    pub(crate) fn curve(&mut self, first: Xy, second: Xy, end: Xy) -> &mut Path {
        self.command('C', &[first.x, first.y, second.x, second.y, end.x, end.y])
    }

    pub(crate) fn line(&mut self, from: Xy, to: Xy) -> &mut Path {
        self.start(from).to(to)
    }

    pub(crate) fn rect(&mut self, corner: Xy, size: Xy) -> &mut Path {
        self.start(corner)
            .command('h', &[size.x])
            .command('v', &[size.y])
            .command('h', &[-size.x])
            .command('z', &[])
    }

    /// A square with round corners, which reaches `half` from its centre.
    pub(crate) fn tile(&mut self, centre: Xy, half: f64) -> &mut Path {
        let (corner, side) = ((half * 25.0).round() / 100.0, half * 1.5);
        self.start(centre - xy(side / 2.0, half));
        for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            self.command('l', &[x * side, y * side]);
            self.command('q', &[x * corner, y * corner, (x - y) * corner, (x + y) * corner]);
        }
        self.command('z', &[])
    }

    pub(crate) fn circle(&mut self, centre: Xy, radius: f64) -> &mut Path {
        self.capsule(centre, 0.0, radius)
    }

    /// The outline round a row of circles, from `centre` to `length` further right.
    pub(crate) fn capsule(&mut self, centre: Xy, length: f64, radius: f64) -> &mut Path {
        // Rounded first, so that each arc's chord is exactly its diameter.
        let radius = (radius * 100.0).floor() / 100.0;
        let turn = |down: f64| [radius, radius, 0.0, 0.0, 1.0, 0.0, 2.0 * radius * down];
        self.start(centre - xy(0.0, radius)).command('h', &[length]).command('a', &turn(1.0));
        self.command('h', &[-length]).command('a', &turn(-1.0)).command('z', &[])
    }

    /// A triangle whose tip is at `tip`, on a line that comes from `from`.
    pub(crate) fn arrowhead(&mut self, from: Xy, tip: Xy, length: f64) -> &mut Path {
        let base = tip.toward(from, length);
        let side = xy(base.y - tip.y, tip.x - base.x) * 0.48;
        self.start(tip).to(base + side).to(base - side).command('z', &[])
    }
}
