//! The figure on the screen, and all that is derived from it. The board and every panel read this one value,
//! and another figure takes the place of all of it.

use crate::figure::{Caption, Figure, Item, Live, Problem};
use crate::number::parse_whole;
use crate::{BigUint, OptionError};
use serde::Serialize;

/// The most bytes of the answer that the output panel shows.
const OUTPUT_BYTES: usize = 2400;

/// The beginning of what a right program prints.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Excerpt {
    pub text: String,
    pub warning: Option<String>,
}

/// A run of the view's list.
struct Window {
    first: BigUint,
    count: usize,
    items: Vec<Item>,
}

pub struct Shown {
    pub live: Live,
    pub steps: BigUint,
    pub step: BigUint,
    pub caption: Caption,
    /// The entries of the view's list. Rows that were reached stay on the ladder when one steps back.
    pub items: BigUint,
    /// Why the step that was asked for could not be read.
    pub step_error: Option<OptionError>,
    window: Option<Window>,
    excerpt: Option<Excerpt>,
}

impl Shown {
    /// Shows `figure`, through the camera of the one `before`. Its tables must be built.
    pub fn new(figure: Figure, before: Option<Shown>) -> Shown {
        let steps = figure.steps();
        let live = match before {
            Some(Shown { mut live, .. }) => {
                live.replace(figure);
                live
            }
            None => Live::new(figure),
        };
        Shown {
            live,
            steps,
            step: BigUint::ZERO,
            caption: Caption::default(),
            items: BigUint::ZERO,
            step_error: None,
            window: None,
            excerpt: None,
        }
    }

    pub fn figure(&self) -> &Figure {
        self.live.figure()
    }

    pub fn seek(&mut self, step: BigUint) {
        self.caption = self.live.seek(&step);
        self.step = step;
        self.step_error = None;
        let items = parse_whole(&self.caption.items).unwrap_or_default();
        if items > self.items || matches!(self.figure().problem(), Problem::Knight(_)) {
            self.items = items;
        }
    }

    /// Up to `count` entries of the view's list, from entry `first`.
    pub fn window(&mut self, first: BigUint, count: usize) -> &[Item] {
        self.window.take_if(|window| window.first != first || window.count != count);
        let figure = self.live.figure();
        &self
            .window
            .get_or_insert_with(|| Window { items: figure.printed_items(&first, count), first, count })
            .items
    }

    /// The whole answer, or where it is too long, what the reader can do about that.
    #[cfg(target_arch = "wasm32")]
    pub fn text(&self) -> Result<String, OptionError> {
        let (figure, lang) = (self.figure(), self.figure().options().lang());
        let advice = match figure.problem() {
            Problem::Stones(..) => lang.pick(
                "请减小 n，或把输出格式改成 4,5-->9,10。",
                "Choose a smaller n, or the format 4,5-->9,10.",
            ),
            Problem::Knight(_) => lang.pick("请减少行数或列数。", "Choose fewer rows or columns."),
        };
        let message = crate::say!(
            lang,
            "输出超过 64 MB，没法复制。{advice}",
            "The output is over 64 MB, too much to copy. {advice}"
        );
        figure.text().map_err(|error| OptionError { message, ..error })
    }

    pub fn excerpt(&mut self) -> &Excerpt {
        let figure = self.live.figure();
        self.excerpt.get_or_insert_with(|| {
            let (text, whole) = figure.beginning(OUTPUT_BYTES);
            let warning = match figure.problem() {
                Problem::Stones(stones, _) => stones.warning(figure.options().lang()),
                Problem::Knight(_) => None,
            };
            Excerpt { text: if whole { text } else { text + "…" }, warning }
        })
    }
}
