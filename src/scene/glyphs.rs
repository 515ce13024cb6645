//! The few characters that pictures need, as pen strokes, so that no font has to be installed.

use super::{Xy, xy};

/// The width of the pen, where a digit is 10 high.
pub const PEN: f64 = 1.4;

const HEIGHT: f64 = 10.0;
const SPACING: f64 = 2.4;

/// Each character, its width, and its strokes as SVG path data.
pub const GLYPHS: [(char, f64, &str); 22] = [
    ('0', 6.0, "M3 0C.9 0 0 2 0 5S.9 10 3 10 6 8 6 5 5.1 0 3 0Z"),
    ('1', 4.6, "M.4 2L3.1 0V10"),
    ('2', 6.0, "M.3 2.3C.6.8 1.7 0 3 0C4.7 0 5.7 1.1 5.7 2.6C5.7 4.6 3.5 6.3.2 10H6"),
    (
        '3',
        6.0,
        "M.4 1.6C.9.5 1.9 0 3 0C4.5 0 5.5.9 5.5 2.3S4.3 4.7 2.6 4.7C4.6 4.7 5.9 5.7 5.9 7.3S4.7 10 3 10C1.6 10 .6 9.4.1 8.2",
    ),
    ('4', 6.2, "M4.7 10V0L0 7.2H6.2"),
    ('5', 6.0, "M5.4 0H1L.5 4.7C1.2 4 2.1 3.7 3 3.7C4.8 3.7 5.9 5 5.9 6.8S4.7 10 2.9 10C1.6 10 .7 9.4.2 8.4"),
    (
        '6',
        6.0,
        "M5.2.8C4.7.3 4 0 3.3 0C1.1 0 .1 2.2.1 5.8C.1 8.6 1.2 10 3.1 10C4.8 10 5.9 8.7 5.9 6.9S4.8 3.9 3.2 3.9C1.7 3.9.4 4.9.1 6.4",
    ),
    ('7', 6.0, "M0 0H6L2.2 10"),
    ('8', 6.0, "M3 4.7C-.3 4.4-.3 0 3 0S6.3 4.4 3 4.7C-.9 5-.9 10 3 10S6.9 5 3 4.7Z"),
    (
        '9',
        6.0,
        "M.8 9.2C1.3 9.7 2 10 2.7 10C4.9 10 5.9 7.8 5.9 4.2C5.9 1.4 4.8 0 2.9 0C1.2 0 .1 1.3.1 3.1S1.2 6.1 2.8 6.1C4.3 6.1 5.6 5.1 5.9 3.6",
    ),
    (',', 1.0, "M.8 9.4L0 11.6"),
    ('.', 0.6, "M.3 9.7V10"),
    ('-', 4.0, "M0 5.6H4"),
    ('=', 6.0, "M.3 4.6H5.7M.3 8H5.7"),
    ('?', 5.4, "M.1 2C.5-.7 5.3-.7 5.3 2.3C5.3 4.6 2.6 4.5 2.6 7M2.6 9.8V10"),
    ('e', 5.6, "M.1 6.4H5.6C5.6 1.8 0 1.8 0 6.5C0 10.3 3.7 10.7 5.2 9"),
    ('n', 5.4, "M0 3V10M0 5.6C.8 2.2 5.4 2 5.4 5.4V10"),
    (
        '马',
        12.0,
        "M2.2-.4H8.8L8.2 5.2M3.5 1.7L2.9 5.2H11C11 7.6 10.7 9.6 10.1 10.3C9.7 10.7 8.8 10.6 8 10.3M.9 7.9H8.3",
    ),
    (
        '楚',
        16.0,
        "M.8-.8H7.2M4-3V4.4M3.9-.5L.6 3.2M4.4.6L6.6 2.2M8.8-.8H15.2M12-3V4.4M11.8-.5L8.6 3.2M12.2-.5L15.4 3.2M1.4 6.2H14.6L13.6 7.7M8.2 6.2V12.4M8.2 9.3H12.6M4.4 8.4Q3.6 11.6.8 13.2M4.2 10Q6.2 13.2 15.4 12.9",
    ),
    (
        '河',
        16.0,
        "M1.4-2L3.4-.4M.4 2.8L2.4 4.2M.8 12.4L3.2 7.4M5.4-1.2H15.6M13.4-1.2V11.6Q13.4 13 10.6 12.6M6.2 8.8V2.6H10.4V7.6H6.2",
    ),
    (
        '汉',
        16.0,
        "M1.4-2L3.4-.4M.4 2.8L2.4 4.2M.8 12.4L3.2 7.4M6-1.2H14.4Q13 8.4 5 12.8M7.2-1Q8.6 8.4 15.6 12.8",
    ),
    (
        '界',
        16.0,
        "M2.8-2.4H13.2V3.6H2.8ZM2.8.6H13.2M8-2.4V3.6M6.8 3.8Q4.6 7 .6 8.2M9.2 3.8Q11.4 7 15.4 8.2M5.6 7.8Q5.8 11.6 2.8 13.2M10.6 7.8V13.2",
    ),
];

fn indices(text: &str) -> impl Iterator<Item = usize> {
    text.chars().filter_map(|c| GLYPHS.iter().position(|(glyph, ..)| *glyph == c))
}

/// How far a glyph moves the pen on.
fn advance(index: usize) -> f64 {
    let (_, width, _) = GLYPHS[index];
    width + SPACING
}

/// The width of `text` where a digit is 1 high.
pub fn width(text: &str) -> f64 {
    (indices(text).map(advance).sum::<f64>() - SPACING) / HEIGHT
}

/// For text centred on `at`: each glyph's index in [`GLYPHS`], its top left corner and its scale.
pub fn place(text: &str, at: Xy, size: f64) -> impl Iterator<Item = (usize, Xy, f64)> {
    let (mut corner, scale) = (at - xy(width(text), 1.0) * (size / 2.0), size / HEIGHT);
    indices(text).map(move |index| {
        let placed = (index, corner, scale);
        corner.x += advance(index) * scale;
        placed
    })
}
