//! Paints a scene on a canvas.

use crate::scene::glyphs::{self, GLYPHS, PEN};
use crate::scene::{Ink, Paint, Palette, SHADING, Scene, Shape, Xy, xy};
use std::cell::Cell;
use wasm_bindgen::JsValue;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, Path2d};

/// The outlines that every picture uses.
struct Outlines {
    glyphs: Vec<Path2d>,
    /// A circle of radius 1.
    circle: Path2d,
}

thread_local! {
    static OUTLINES: Outlines = {
        let outline = |data| Path2d::new_with_path_string(data).expect("a browser that runs wasm has Path2D");
        Outlines {
            glyphs: GLYPHS.iter().map(|(_, _, strokes)| outline(strokes)).collect(),
            circle: outline("M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0"),
        }
    };
}

/// Paints `scene` over the whole of a canvas.
pub fn paint(context: &CanvasRenderingContext2d, scene: &Scene, palette: &Palette) -> Result<(), JsValue> {
    let Some(canvas) = context.canvas() else { return Ok(()) };
    let scale = xy(f64::from(canvas.width()) / scene.size.x, f64::from(canvas.height()) / scene.size.y);
    let (x, y) = SHADING.centre;
    let light = context.create_radial_gradient(x, y, 0.0, x, y, SHADING.radius)?;
    for (offset, grey, alpha) in SHADING.stops {
        light.add_color_stop(offset as f32, &format!("rgb({grey} {grey} {grey} / {alpha})"))?;
    }
    context.set_line_cap("round");
    context.set_line_join("round");
    OUTLINES.with(|outlines| {
        Painter { context, palette, light, outlines, scale, inked: Cell::new(None) }
            .shapes(scene, Xy::default())
    })
}

struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    palette: &'a Palette,
    light: CanvasGradient,
    outlines: &'a Outlines,
    /// The canvas's pixels to each unit of the scene.
    scale: Xy,
    /// The pen's ink, since passing a colour to the canvas is slow.
    inked: Cell<Option<Ink>>,
}

impl Painter<'_> {
    fn place(&self, at: Xy, size: f64) -> Result<(), JsValue> {
        let Xy { x, y } = self.scale;
        self.context.set_transform(size * x, 0.0, 0.0, size * y, at.x * x, at.y * y)
    }

    fn brush(&self, paint: Paint) {
        self.context.set_global_alpha(paint.alpha);
        self.context.set_fill_style_str(self.palette.colour(paint.ink));
    }

    fn pen(&self, paint: Paint, width: f64) {
        self.context.set_global_alpha(paint.alpha);
        if self.inked.replace(Some(paint.ink)) != Some(paint.ink) {
            self.context.set_stroke_style_str(self.palette.colour(paint.ink));
        }
        self.context.set_line_width(width);
    }

    fn shapes(&self, scene: &Scene, origin: Xy) -> Result<(), JsValue> {
        let context = self.context;
        for shape in &scene.shapes {
            self.place(origin, 1.0)?;
            match shape {
                Shape::Fill(path, paint) => {
                    self.brush(*paint);
                    context.fill_with_path_2d(&Path2d::new_with_path_string(path.data())?);
                }
                Shape::Stroke { path, paint, width, dash } => {
                    self.pen(*paint, *width);
                    if *dash > 0.0 {
                        context.set_line_dash(&js_sys::Array::of1(&(*dash).into()))?;
                    }
                    context.stroke_with_path(&Path2d::new_with_path_string(path.data())?);
                    if *dash > 0.0 {
                        context.set_line_dash(&js_sys::Array::new())?;
                    }
                }
                Shape::Ball { at, radius, ink } => {
                    self.place(origin + *at, *radius)?;
                    self.brush(ink.solid());
                    context.fill_with_path_2d(&self.outlines.circle);
                    context.set_fill_style_canvas_gradient(&self.light);
                    context.fill_with_path_2d(&self.outlines.circle);
                }
                Shape::Text { text, at, size, paint } => {
                    self.pen(*paint, PEN);
                    for (index, corner, scale) in glyphs::place(text, origin + *at, *size) {
                        self.place(corner, scale)?;
                        context.stroke_with_path(&self.outlines.glyphs[index]);
                    }
                }
                Shape::Inset(at, inner) => {
                    context.save();
                    context.begin_path();
                    context.rect(at.x, at.y, inner.size.x, inner.size.y);
                    context.clip();
                    self.shapes(inner, origin + *at)?;
                    context.restore();
                    self.inked.set(None);
                }
            }
        }
        Ok(())
    }
}
