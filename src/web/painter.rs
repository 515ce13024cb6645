//! Paints shapes on a canvas.

use crate::scene::glyphs::{self, GLYPHS, PEN};
use crate::scene::{Ink, Paint, Palette, SHADING, Shape, Xy, xy};
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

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

/// Another way to paint a ball, given its centre and radius in the canvas's pixels.
pub type Stamp = fn(&CanvasRenderingContext2d, Xy, f64, Ink, &Palette) -> Result<(), JsValue>;

/// `scale` is the canvas's pixels to each unit of the shapes.
pub fn paint_shapes(
    context: &CanvasRenderingContext2d,
    shapes: &[Shape],
    palette: &Palette,
    scale: Xy,
    stamp: Option<Stamp>,
) -> Result<(), JsValue> {
    let (x, y) = SHADING.centre;
    let light = context.create_radial_gradient(x, y, 0.0, x, y, SHADING.radius)?;
    for (offset, grey, alpha) in SHADING.stops {
        light.add_color_stop(offset as f32, &format!("rgb({grey} {grey} {grey} / {alpha})"))?;
    }
    context.set_line_cap("round");
    context.set_line_join("round");
    OUTLINES.with(|outlines| {
        Painter { context, palette, light, outlines, scale, stamp, inked: Cell::new(None) }
            .shapes(shapes, Xy::default())
    })
}

/// A canvas off the screen, in the document of `beside`, and its context.
pub fn spare(
    beside: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement =
        beside.owner_document().ok_or(JsValue::NULL)?.create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Ok((canvas, context))
}

/// Copies a canvas pixel for pixel, with its corner at `at`.
pub fn copy(context: &CanvasRenderingContext2d, source: &HtmlCanvasElement, at: Xy) -> Result<(), JsValue> {
    context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)?;
    context.set_global_alpha(1.0);
    context.draw_image_with_html_canvas_element(source, at.x, at.y)
}

struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    palette: &'a Palette,
    light: CanvasGradient,
    outlines: &'a Outlines,
    /// The canvas's pixels to each unit of the scene.
    scale: Xy,
    stamp: Option<Stamp>,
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

    fn shapes(&self, shapes: &[Shape], origin: Xy) -> Result<(), JsValue> {
        let context = self.context;
        let mut is_placed = false;
        for shape in shapes {
            let places_itself = matches!(shape, Shape::Ball { .. } | Shape::Text { .. });
            if !places_itself && !is_placed {
                self.place(origin, 1.0)?;
            }
            is_placed = !places_itself;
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
                    if let Some(stamp) = self.stamp {
                        let Xy { x, y } = origin + *at;
                        let centre = xy(x * self.scale.x, y * self.scale.y);
                        stamp(context, centre, radius * self.scale.x, *ink, self.palette)?;
                        continue;
                    }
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
                    self.shapes(&inner.shapes, origin + *at)?;
                    context.restore();
                    self.inked.set(None);
                }
            }
        }
        Ok(())
    }
}
