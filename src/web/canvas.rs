//! Paints a scene on a canvas, with what has been kept of earlier ones.

use super::painter::{Stamp, paint_shapes};
use super::{backdrop, sprites};
use crate::scene::{Palette, Scene, Shape, xy};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

/// More balls than this are quicker to copy than to shade one by one.
const FEW_BALLS: usize = 20;

/// Paints `scene` over the whole of a canvas.
pub fn paint(context: &CanvasRenderingContext2d, scene: &Scene, palette: &Palette) -> Result<(), JsValue> {
    let Some(canvas) = context.canvas() else { return Ok(()) };
    let scale = xy(f64::from(canvas.width()) / scene.size.x, f64::from(canvas.height()) / scene.size.y);
    let rest = &scene.shapes[backdrop::paint(context, &canvas, scene, palette, scale)?..];
    let balls = rest.iter().filter(|shape| matches!(shape, Shape::Ball { .. })).count();
    paint_shapes(context, rest, palette, scale, (balls > FEW_BALLS).then_some(sprites::stamp as Stamp))
}
