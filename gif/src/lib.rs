//! Encodes a canvas's frames as a looping GIF. It is a module of its own so that articles do not download it.

#![cfg(target_arch = "wasm32")]

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wasm_bindgen::prelude::*;

/// The quantiser learns from one pixel in this many.
const SAMPLING: i32 = 12;

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    previous: Vec<[u8; 4]>,
}

#[wasm_bindgen]
impl Animation {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Result<Animation, JsError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Animation {
            encoder,
            width: width.into(),
            previous: vec![[0; 4]; usize::from(width) * usize::from(height)],
        })
    }

    /// Adds an opaque RGBA frame, of which only what changed is stored. Returns the file's size so far.
    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<usize, JsError> {
        let (pixels, width) = (rgba.as_chunks::<4>().0, self.width);
        let mut changed = None;
        for (y, (new, old)) in pixels.chunks(width).zip(self.previous.chunks(width)).enumerate() {
            let differs = |x: &usize| new[*x] != old[*x];
            if let (Some(first), Some(last)) = ((0..width).find(differs), (0..width).rfind(differs)) {
                let (left, top, right, _) = changed.unwrap_or((first, y, last, y));
                changed = Some((first.min(left), top, last.max(right), y));
            }
        }
        let (left, top, right, bottom) = changed.unwrap_or_default();
        let indices = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let mut patch: Vec<u8> = indices
            .flat_map(|at| if pixels[at] == self.previous[at] { [0; 4] } else { pixels[at] })
            .collect();
        let frame = Frame::from_rgba_speed(
            (right + 1 - left) as u16,
            (bottom + 1 - top) as u16,
            &mut patch,
            SAMPLING,
        );
        self.encoder.write_frame(&Frame {
            left: left as u16,
            top: top as u16,
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            ..frame
        })?;
        self.previous.copy_from_slice(pixels);
        Ok(self.encoder.get_ref().len())
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
