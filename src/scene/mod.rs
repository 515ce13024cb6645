//! A picture as data: a list of a few kinds of shapes, which canvas and SVG both paint.

pub(crate) mod board;
mod camera;
#[cfg(any(not(target_arch = "wasm32"), feature = "lab"))]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod diagram;
pub mod glyphs;
mod palette;
mod path;
pub(crate) mod row;
mod stage;
pub mod svg;

pub use camera::Camera;
pub use palette::{Ink, Paint, Palette, SHADING, Shading, Theme};
pub use path::{Path, Xy, xy};
pub use stage::{Stage, Subject};

/// Something to paint. Lengths are CSS pixels, from the top left.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled outline.
    Fill(Path, Paint),
    /// A line with round ends.
    Stroke {
        /// Where it runs.
        path: Path,
        /// Its colour.
        paint: Paint,
        /// Its width.
        width: f64,
        /// The length of each dash and space; 0 for a solid line.
        dash: f64,
    },
    /// A disc under [`SHADING`].
    Ball {
        /// Its centre.
        at: Xy,
        /// Its radius.
        radius: f64,
        /// Its colour.
        ink: Ink,
    },
    /// Text in the built-in [`glyphs`].
    Text {
        /// The characters.
        text: String,
        /// Its centre.
        at: Xy,
        /// The height of a digit.
        size: f64,
        /// Its colour.
        paint: Paint,
    },
    /// Another scene, moved to a corner and clipped to its size.
    Inset(Xy, Scene),
}

/// Shapes, painted in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The width and height.
    pub size: Xy,
    /// The shapes, the lowest first.
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub(crate) fn empty(size: Xy) -> Scene {
        Scene { size, shapes: Vec::new() }
    }

    pub(crate) fn plain(size: Xy, ink: Ink) -> Scene {
        let mut scene = Scene::empty(size);
        scene.fill(Path::new().rect(xy(0.0, 0.0), size), ink.solid());
        scene
    }

    /// A bare piece of wood.
    pub(crate) fn wood(size: Xy) -> Scene {
        let mut scene = Scene::plain(size, Ink::Wood);
        let mut grains = [Path::new(), Path::new()];
        let (mut y, mut line) = (4.0, 0u32);
        while y < size.y {
            // A fixed scramble of the line's number, so the grain is the same in every picture.
            let noise = |salt: u32| f64::from((line + 1).wrapping_mul(salt) >> 24) / 128.0 - 1.0;
            let grain = &mut grains[usize::from(noise(0x7feb_352d) > 0.3)];
            let bend =
                |along: f64, salt| xy(size.x * along, y + 7.0 * noise(salt) + 10.0 * (along - 0.5).abs());
            grain.start(xy(0.0, y)).curve(
                bend(0.3, 0x9e37_79b9),
                bend(0.65, 0x846c_a68b),
                xy(size.x, y - 3.0),
            );
            (y, line) = (y + 11.0 + 7.0 * noise(0x85eb_ca6b), line + 1);
        }
        scene.stroke(&mut grains[0], Ink::Grain.faint(0.13), 1.0);
        scene.stroke(&mut grains[1], Ink::Grain.faint(0.07), 4.0);
        scene
    }

    pub(crate) fn fill(&mut self, path: &mut Path, paint: Paint) {
        if !path.data().is_empty() {
            self.shapes.push(Shape::Fill(std::mem::take(path), paint));
        }
    }

    pub(crate) fn stroke(&mut self, path: &mut Path, paint: Paint, width: f64) {
        self.dashes(path, paint, width, 0.0);
    }

    pub(crate) fn dashes(&mut self, path: &mut Path, paint: Paint, width: f64, dash: f64) {
        if !path.data().is_empty() {
            self.shapes.push(Shape::Stroke { path: std::mem::take(path), paint, width, dash });
        }
    }

    pub(crate) fn ball(&mut self, at: Xy, radius: f64, ink: Ink) {
        self.shapes.push(Shape::Ball { at, radius, ink });
    }

    pub(crate) fn text(&mut self, text: &dyn std::fmt::Display, at: Xy, size: f64, paint: Paint) {
        self.shapes.push(Shape::Text { text: text.to_string(), at, size, paint });
    }

    /// Text made small enough to fit `width`.
    pub(crate) fn fitted(&mut self, text: &str, at: Xy, size: f64, width: f64, paint: Paint) {
        self.text(&text, at, size.min(width / glyphs::width(text)), paint);
    }

    /// A disc with a label on it.
    pub(crate) fn badge(&mut self, text: &str, at: Xy, radius: f64, ink: Ink) {
        self.fill(Path::new().circle(at, radius), Ink::Paper.solid());
        self.stroke(Path::new().circle(at, radius), ink.solid(), (radius * 0.13).max(1.0));
        self.fitted(text, at, radius * 0.95, radius * 1.45, ink.solid());
    }

    /// The mark of something refused or wrong, which needs no colour to be read.
    pub(crate) fn cross(&mut self, at: Xy, radius: f64) {
        let (down, up) = (xy(radius, radius), xy(radius, -radius));
        let mut cross = Path::new();
        cross.line(at - down, at + down).line(at - up, at + up);
        self.stroke(&mut cross.clone(), Ink::Paper.solid(), radius * 0.55 + 2.5);
        self.stroke(&mut cross, Ink::Bad.solid(), radius * 0.55);
    }
}

/// Starts and ends a motion gently.
pub(crate) fn ease(t: f64) -> f64 {
    t * t * (3.0 - 2.0 * t)
}
