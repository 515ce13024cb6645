//! Stones that are shaded once, and copied to each place.

use super::painter::{copy, paint_shapes, spare};
use crate::scene::{Ink, Palette, Shape, Xy, xy};
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Two colours, at rest and in the air, with room to spare.
const MOST_KEPT: usize = 8;

struct Sprite {
    colour: String,
    radius: f64,
    pixels: HtmlCanvasElement,
}

thread_local! {
    /// The one used last comes last.
    static SPRITES: RefCell<Vec<Sprite>> = const { RefCell::new(Vec::new()) };
}

/// Paints a ball, to the nearest pixel. Its centre and radius are in the canvas's pixels.
pub fn stamp(
    context: &CanvasRenderingContext2d,
    at: Xy,
    radius: f64,
    ink: Ink,
    palette: &Palette,
) -> Result<(), JsValue> {
    let (colour, half) = (palette.colour(ink), radius.ceil() + 1.0);
    SPRITES.with_borrow_mut(|sprites| {
        let sprite =
            match sprites.iter().rposition(|sprite| sprite.radius == radius && sprite.colour == colour) {
                Some(index) => sprites.remove(index),
                None => {
                    let side = 2 * half as u32;
                    let (pixels, own) = spare(&context.canvas().ok_or(JsValue::NULL)?, side, side)?;
                    paint_shapes(
                        &own,
                        &[Shape::Ball { at: xy(half, half), radius, ink }],
                        palette,
                        xy(1.0, 1.0),
                        None,
                    )?;
                    Sprite { colour: colour.into(), radius, pixels }
                }
            };
        copy(context, &sprite.pixels, xy(at.x.round() - half, at.y.round() - half))?;
        if sprites.len() == MOST_KEPT {
            sprites.remove(0);
        }
        sprites.push(sprite);
        Ok(())
    })
}
