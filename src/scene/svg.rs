//! Paints a scene as a standalone SVG file, which uses no font, script or style sheet.

use super::glyphs::{self, GLYPHS, PEN};
use super::path::push_number;
use super::{Paint, Palette, SHADING, Scene, Shape};

/// The scene as SVG. The `title` is what a screen reader says of it.
pub fn paint(scene: &Scene, palette: &Palette, title: &str) -> String {
    let mut svg = Svg { out: String::new(), palette, glyphs_used: [false; GLYPHS.len()] };
    svg.put(r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#, &[]);
    svg.put(
        r#"width="%" height="%" viewBox="0 0 % %" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round"><title>"#,
        &[scene.size.x, scene.size.y, scene.size.x, scene.size.y],
    );
    svg.out += &title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    svg.out += "</title>\n";
    svg.shapes(scene);
    svg.definitions();
    svg.out + "</svg>\n"
}

struct Svg<'a> {
    out: String,
    palette: &'a Palette,
    glyphs_used: [bool; GLYPHS.len()],
}

impl Svg<'_> {
    /// Appends `markup`, with a number in place of each `%`.
    fn put(&mut self, markup: &str, numbers: &[f64]) {
        let mut numbers = numbers.iter();
        for part in markup.split('%') {
            self.out += part;
            if let Some(number) = numbers.next() {
                push_number(&mut self.out, *number);
            }
        }
    }

    fn paint(&mut self, property: &str, paint: Paint) {
        self.out.extend([" ", property, "=\"", self.palette.colour(paint.ink), "\""]);
        if paint.alpha < 1.0 {
            self.out.extend([" ", property]);
            self.put(r#"-opacity="%""#, &[paint.alpha]);
        }
    }

    fn shapes(&mut self, scene: &Scene) {
        for shape in &scene.shapes {
            match shape {
                Shape::Fill(path, paint) => {
                    self.out.extend(["<path d=\"", path.data(), "\""]);
                    self.paint("fill", *paint);
                }
                Shape::Stroke { path, paint, width, dash } => {
                    self.out.extend(["<path d=\"", path.data(), "\""]);
                    self.paint("stroke", *paint);
                    self.put(r#" stroke-width="%""#, &[*width]);
                    if *dash > 0.0 {
                        self.put(r#" stroke-dasharray="%""#, &[*dash]);
                    }
                }
                Shape::Ball { at, radius, ink } => {
                    self.put(
                        r##"<use xlink:href="#qipan-ball" transform="matrix(% 0 0 % % %)""##,
                        &[*radius, *radius, at.x, at.y],
                    );
                    self.paint("fill", ink.solid());
                }
                Shape::Text { text, at, size, paint } => {
                    self.out += "<g";
                    self.paint("stroke", *paint);
                    self.out += ">";
                    for (index, corner, scale) in glyphs::place(text, *at, *size) {
                        self.glyphs_used[index] = true;
                        let numbers = [index as f64, scale, scale, corner.x, corner.y];
                        self.put(
                            r##"<use xlink:href="#qipan-%" transform="matrix(% 0 0 % % %)"/>"##,
                            &numbers,
                        );
                    }
                    self.out += "</g>\n";
                    continue;
                }
                Shape::Inset(at, inner) => {
                    self.put(
                        r#"<svg x="%" y="%" width="%" height="%">"#,
                        &[at.x, at.y, inner.size.x, inner.size.y],
                    );
                    self.shapes(inner);
                    self.out += "</svg>\n";
                    continue;
                }
            }
            self.out += "/>\n";
        }
    }

    fn definitions(&mut self) {
        self.put(
            r#"<defs><radialGradient id="qipan-light" gradientUnits="userSpaceOnUse" cx="%" cy="%" r="%">"#,
            &[SHADING.centre.0, SHADING.centre.1, SHADING.radius],
        );
        for (offset, grey, alpha) in SHADING.stops {
            let grey = f64::from(grey);
            self.put(
                r#"<stop offset="%" stop-color="rgb(%,%,%)" stop-opacity="%"/>"#,
                &[offset, grey, grey, grey, alpha],
            );
        }
        self.out += r#"</radialGradient><g id="qipan-ball"><circle r="1"/><circle r="1" fill="url(#qipan-light)"/></g>"#;
        for (index, used) in self.glyphs_used.into_iter().enumerate() {
            if used {
                self.put(r#"<path id="qipan-%" stroke-width="%" d=""#, &[index as f64, PEN]);
                self.out.extend([GLYPHS[index].2, "\"/>"]);
            }
        }
        self.out += "</defs>";
    }
}
