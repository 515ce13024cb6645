//! Colours by role, so that one scene serves every theme.

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The board.
    Wood,
    /// The board's grain.
    Grain,
    /// Grid lines and numbers.
    Line,
    /// White stones.
    White,
    /// Black stones and blocked points.
    Black,
    /// Routes, moves and the part being solved.
    Accent,
    /// Targets, hints and found routes.
    Good,
    /// Broken rules and dead ends.
    Bad,
    /// Behind labels.
    Paper,
    /// The knight's disc.
    Piece,
    /// The 马 on it.
    Mark,
    /// Shadows.
    Shadow,
}

/// Each ink's name in `--qipan-NAME`, and its light and dark colours.
const INKS: [(&str, &str, &str); 12] = [
    ("board", "#ecd09a", "#5c452e"),
    ("grain", "#a8722c", "#1c1208"),
    ("line", "#553818", "#ecd7b0"),
    ("white", "#fbfaf5", "#f1eee6"),
    ("black", "#222428", "#131417"),
    ("accent", "#174a9c", "#9ccbff"),
    ("good", "#11663a", "#8fe3ab"),
    ("bad", "#b71c1c", "#ffa394"),
    ("paper", "#fffaf0", "#241b12"),
    ("piece", "#fdf1d3", "#f6e6c0"),
    ("mark", "#b3261e", "#a81f17"),
    ("shadow", "#3a2408", "#000000"),
];

/// The light on a ball of radius 1, as a radial gradient.
pub struct Shading {
    /// Where the light falls.
    pub centre: (f64, f64),
    /// Where the gradient ends.
    pub radius: f64,
    /// Offset, grey level from 0 to 255, and opacity.
    pub stops: [(f64, u8, f64); 4],
}

/// The light on every ball.
pub const SHADING: Shading = Shading {
    centre: (-0.35, -0.4),
    radius: 1.55,
    stops: [(0.0, 255, 0.5), (0.42, 255, 0.0), (0.5, 0, 0.0), (1.0, 0, 0.36)],
};

/// An ink and its opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// The ink.
    pub ink: Ink,
    /// From 0 to 1.
    pub alpha: f64,
}

impl Ink {
    pub(crate) fn solid(self) -> Paint {
        self.faint(1.0)
    }

    pub(crate) fn faint(self, alpha: f64) -> Paint {
        Paint { ink: self, alpha }
    }
}

/// A set of default colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Pale wood.
    Light,
    /// Dark wood.
    Dark,
}

/// A CSS colour for each ink.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([String; INKS.len()]);

impl Palette {
    /// A theme's colours.
    pub fn new(theme: Theme) -> Palette {
        Palette::custom(theme, &|_| None)
    }

    /// A theme's colours, but for those that `lookup` gives by name.
    pub fn custom(theme: Theme, lookup: &dyn Fn(&str) -> Option<String>) -> Palette {
        Palette(INKS.map(|(name, light, dark)| {
            lookup(name).unwrap_or_else(|| if theme == Theme::Light { light } else { dark }.into())
        }))
    }

    /// The colour of an ink.
    pub fn colour(&self, ink: Ink) -> &str {
        &self.0[ink as usize]
    }
}
