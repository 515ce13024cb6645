//! Paints a scene as a standalone SVG file, which uses no font, script or style sheet.

use super::glyphs::{self, GLYPHS, PEN};
use super::path::Rounded;
use super::{Paint, Palette, SHADING, Scene, Shape, Xy};
use indexmap::IndexSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The scene as SVG. The `title` is what a screen reader says of it.
pub fn paint(scene: &Scene, palette: &Palette, title: &str) -> String {
    let mut document = Document::new(scene.size, palette, title);
    document.draw(&scene.shapes);
    document.finish()
}

/// An SVG file that is being written.
pub(crate) struct Document<'a> {
    out: String,
    palette: &'a Palette,
    glyphs: Vec<usize>,
    parts: IndexSet<Part>,
}

/// Shapes that the file holds once, however often they are placed. It is named by a hash of its markup, so that
/// two pictures inside one page cannot give one name to different things.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Part(u64);

impl<'a> Document<'a> {
    pub fn new(size: Xy, palette: &'a Palette, title: &str) -> Self {
        let (width, height) = (Rounded(size.x), Rounded(size.y));
        let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let out = [
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#,
            &format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#),
            r#"role="img" fill="none" stroke-linecap="round" stroke-linejoin="round">"#,
            &format!("<title>{title}</title>\n"),
        ];
        Document { out: out.concat(), palette, glyphs: Vec::new(), parts: IndexSet::new() }
    }

    /// The bytes written so far.
    pub fn len(&self) -> usize {
        self.out.len()
    }

    pub fn draw(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            let markup = self.shape(shape);
            self.out += &markup;
        }
    }

    /// Draws whatever `inside` does, moved to a corner and clipped to a size.
    pub fn inset(&mut self, corner: Xy, size: Xy, inside: impl FnOnce(&mut Self)) {
        self.out += &inset_tag(corner, size);
        inside(self);
        self.out += "</svg>\n";
    }

    /// Makes a part of some shapes, unless the file has it already.
    pub fn define(&mut self, shapes: &[Shape]) -> Part {
        let markup = self.markup(shapes);
        let mut hasher = DefaultHasher::new();
        markup.hash(&mut hasher);
        let part = Part(hasher.finish());
        if self.parts.insert(part) {
            self.out += &format!("<defs><g id=\"qipan-{:016x}\">\n{markup}</g></defs>\n", part.0);
        }
        part
    }

    pub fn place(&mut self, Part(name): Part, at: Xy) {
        let (x, y) = (Rounded(at.x), Rounded(at.y));
        self.out += &format!("<use xlink:href=\"#qipan-{name:016x}\" x=\"{x}\" y=\"{y}\"/>\n");
    }

    pub fn markup(&mut self, shapes: &[Shape]) -> String {
        shapes.iter().map(|shape| self.shape(shape)).collect()
    }

    fn shape(&mut self, shape: &Shape) -> String {
        match shape {
            Shape::Fill(path, paint) => {
                format!("<path d=\"{}\" {}/>\n", path.data(), self.colour("fill", *paint))
            }
            Shape::Stroke { path, paint, width, dash } => {
                let (data, colour, width) = (path.data(), self.colour("stroke", *paint), Rounded(*width));
                let dashes = if *dash > 0.0 {
                    format!(" stroke-dasharray=\"{}\"", Rounded(*dash))
                } else {
                    String::new()
                };
                format!("<path d=\"{data}\" {colour} stroke-width=\"{width}\"{dashes}/>\n")
            }
            Shape::Ball { at, radius, ink } => {
                let (placed, colour) = (placed(*at, *radius), self.colour("fill", ink.solid()));
                format!("<use xlink:href=\"#qipan-ball\" {placed} {colour}/>\n")
            }
            Shape::Text { text, at, size, paint } => {
                let mut letters = String::new();
                for (index, corner, scale) in glyphs::place(text, *at, *size) {
                    if !self.glyphs.contains(&index) {
                        self.glyphs.push(index);
                    }
                    letters += &format!("<use xlink:href=\"#qipan-{index}\" {}/>", placed(corner, scale));
                }
                format!("<g {}>{letters}</g>\n", self.colour("stroke", *paint))
            }
            Shape::Inset(at, inner) => inset_tag(*at, inner.size) + &self.markup(&inner.shapes) + "</svg>\n",
        }
    }

    fn colour(&self, property: &str, Paint { ink, alpha }: Paint) -> String {
        let solid = format!("{property}=\"{}\"", self.palette.colour(ink));
        if alpha < 1.0 { format!("{solid} {property}-opacity=\"{}\"", Rounded(alpha)) } else { solid }
    }

    pub fn finish(mut self) -> String {
        let ((x, y), radius) = (SHADING.centre, SHADING.radius);
        self.out += &format!(
            r#"<defs><radialGradient id="qipan-light" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}">"#
        );
        for (offset, grey, alpha) in SHADING.stops {
            self.out += &format!(
                r#"<stop offset="{offset}" stop-color="rgb({grey},{grey},{grey})" stop-opacity="{alpha}"/>"#
            );
        }
        self.out += "</radialGradient>";
        self.out += r#"<g id="qipan-ball"><circle r="1"/><circle r="1" fill="url(#qipan-light)"/></g>"#;
        for index in self.glyphs {
            let (_, _, strokes) = GLYPHS[index];
            self.out += &format!(r#"<path id="qipan-{index}" stroke-width="{PEN}" d="{strokes}"/>"#);
        }
        self.out + "</defs></svg>\n"
    }
}

fn inset_tag(corner: Xy, size: Xy) -> String {
    let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(Rounded);
    format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">"#)
}

/// The attribute that scales a shape and moves it to a place.
fn placed(at: Xy, scale: f64) -> String {
    let [scale, x, y] = [scale, at.x, at.y].map(Rounded);
    format!(r#"transform="matrix({scale} 0 0 {scale} {x} {y})""#)
}
