//! Places on a picture, and outlines through them.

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

/// Appends a number to two decimals. The wasm build leaves out Rust's own float formatting.
pub(super) fn push_number(out: &mut String, number: f64) {
    fn push_digits(out: &mut String, value: u32) {
        if value >= 10 {
            push_digits(out, value / 10);
        }
        out.push(char::from(b'0' + (value % 10) as u8));
    }
    let hundredths = (number.abs() * 100.0 + 0.5) as u32;
    if number < 0.0 && hundredths > 0 {
        out.push('-');
    }
    push_digits(out, hundredths / 100);
    if !hundredths.is_multiple_of(100) {
        out.push('.');
        push_digits(out, hundredths / 10 % 10);
        if !hundredths.is_multiple_of(10) {
            push_digits(out, hundredths % 10);
        }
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
            push_number(&mut self.0, *number);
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
