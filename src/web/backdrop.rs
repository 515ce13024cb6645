//! Keeps the wood and the grid as pixels while they stay the same from one picture to the next.

use super::canvas::{copy, paint_shapes, spare};
use crate::scene::{Ink, Palette, Scene, Shape, Xy};
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The backdrop of the last picture, whichever figure that was of, since only one that moves gains by it.
struct Backdrop {
    shapes: Vec<Shape>,
    palette: Palette,
    scale: Xy,
    /// How many of the shapes have been painted off the screen, and where.
    kept: Option<(usize, HtmlCanvasElement)>,
}

thread_local! {
    static LAST: RefCell<Option<Backdrop>> = const { RefCell::new(None) };
}

fn is_backdrop(shape: &&Shape) -> bool {
    match shape {
        Shape::Fill(_, paint) | Shape::Stroke { paint, .. } | Shape::Text { paint, .. } => {
            matches!(paint.ink, Ink::Wood | Ink::Grain | Ink::Line)
        }
        _ => false,
    }
}

/// Paints the first shapes of a scene where the last picture began with them too, and returns how many those are.
pub fn paint(
    context: &CanvasRenderingContext2d,
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    palette: &Palette,
    scale: Xy,
) -> Result<usize, JsValue> {
    let shapes: Vec<Shape> = scene.shapes.iter().take_while(is_backdrop).cloned().collect();
    let last = LAST.take().filter(|last| last.palette == *palette && last.scale == scale);
    let shared = last
        .as_ref()
        .map_or(0, |last| last.shapes.iter().zip(&shapes).take_while(|(old, new)| old == new).count());
    let mut kept = last.and_then(|last| last.kept).filter(|(count, _)| *count == shared);
    if kept.is_none() && shared > 0 {
        let (pixels, context) = spare(canvas, canvas.width(), canvas.height())?;
        paint_shapes(&context, &shapes[..shared], palette, scale)?;
        kept = Some((shared, pixels));
    }
    if let Some((_, pixels)) = &kept {
        copy(context, pixels, Xy::default())?;
    }
    LAST.set(Some(Backdrop { shapes, palette: palette.clone(), scale, kept }));
    Ok(shared)
}
