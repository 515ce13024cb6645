//! Encodes a canvas's frames as a looping GIF. It is a module of its own so that articles do not download it.

#![cfg(target_arch = "wasm32")]

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wasm_bindgen::prelude::*;

/// The quantiser learns from one pixel in this many, but from so many at least, or it would miss a colour.
const SAMPLING: usize = 12;
const LEAST_SAMPLES: usize = 4000;

/// The last entry of a frame's palette, for the pixels that stay.
const UNCHANGED: u8 = 255;

/// A palette for the pixels that change, of which there must be one. The others would only crowd their colours out.
fn learn(changed: &[[u8; 4]]) -> NeuQuant {
    let times = (SAMPLING * LEAST_SAMPLES).div_ceil(changed.len());
    NeuQuant::new(SAMPLING as i32, UNCHANGED.into(), changed.repeat(times).as_flattened())
}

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
        let mut bounds = None;
        for (y, (new, old)) in pixels.chunks(width).zip(self.previous.chunks(width)).enumerate() {
            let differs = |x: &usize| new[*x] != old[*x];
            if let (Some(first), Some(last)) = ((0..width).find(differs), (0..width).rfind(differs)) {
                let (left, top, right, _) = bounds.unwrap_or((first, y, last, y));
                bounds = Some((first.min(left), top, last.max(right), y));
            }
        }
        let (left, top, right, bottom) = bounds.unwrap_or_default();
        let indices = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let patch: Vec<_> =
            indices.map(|at| Some(pixels[at]).filter(|new| *new != self.previous[at])).collect();
        let changed: Vec<_> = patch.iter().flatten().copied().collect();
        let colours = learn(if changed.is_empty() { &pixels[..1] } else { &changed });
        let index_of = |pixel: &Option<[u8; 4]>| pixel.map_or(UNCHANGED, |new| colours.index_of(&new) as u8);
        self.encoder.write_frame(&Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some([colours.color_map_rgb(), vec![0; 3]].concat()),
            buffer: patch.iter().map(index_of).collect(),
            ..Frame::default()
        })?;
        self.previous.copy_from_slice(pixels);
        Ok(self.encoder.get_ref().len())
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
