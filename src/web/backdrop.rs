//! Keeps the wood and the grid as pixels while they stay the same from one picture to the next.

use super::painter::{copy, paint_shapes, spare};
use crate::scene::{Ink, Palette, Scene, Shape, Xy};
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The backdrop of the last picture, whichever figure that was of, since only one that moves gains by it.
struct Backdrop {
    shapes: Vec<Shape>,
    palette: Palette,
    scale: Xy,
    /// Ever more of the shapes, painted off the screen: how many, and where. So the wood outlasts a grid that moves.
    layers: Vec<(usize, HtmlCanvasElement)>,
}

thread_local! {
    static LAST: RefCell<Option<Backdrop>> = const { RefCell::new(None) };
}

fn is_in(shape: &Shape, inks: &[Ink]) -> bool {
    match shape {
        Shape::Fill(_, paint) | Shape::Stroke { paint, .. } | Shape::Text { paint, .. } => {
            inks.contains(&paint.ink)
        }
        _ => false,
    }
}

/// How many shapes have stayed the same. A grid that has moved shares a few lines by chance, which do not count.
fn lasting(old: &[Shape], new: &[Shape]) -> usize {
    if old == new {
        return new.len();
    }
    old.iter().zip(new).take_while(|(old, new)| old == new && !is_in(new, &[Ink::Line])).count()
}

/// Paints the first shapes of a scene where the last picture began with them too, and returns how many those are.
pub fn paint(
    context: &CanvasRenderingContext2d,
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    palette: &Palette,
    scale: Xy,
) -> Result<usize, JsValue> {
    let backdrop = scene.shapes.iter().take_while(|shape| is_in(shape, &[Ink::Wood, Ink::Grain, Ink::Line]));
    let shapes: Vec<Shape> = backdrop.cloned().collect();
    let last = LAST.take().filter(|last| last.palette == *palette && last.scale == scale);
    let (shared, mut layers) =
        last.map_or((0, Vec::new()), |last| (lasting(&last.shapes, &shapes), last.layers));
    layers.retain(|(count, _)| *count <= shared);
    let copy_top = |layers: &[(usize, HtmlCanvasElement)], context: &CanvasRenderingContext2d| {
        layers.last().map_or(Ok(()), |(_, pixels)| copy(context, pixels, Xy::default()))
    };
    let painted = layers.last().map_or(0, |(count, _)| *count);
    if painted < shared {
        let (pixels, own) = spare(canvas, canvas.width(), canvas.height())?;
        copy_top(&layers, &own)?;
        paint_shapes(&own, &shapes[painted..shared], palette, scale, None)?;
        layers.push((shared, pixels));
    }
    copy_top(&layers, context)?;
    LAST.set(Some(Backdrop { shapes, palette: palette.clone(), scale, layers }));
    Ok(shared)
}
