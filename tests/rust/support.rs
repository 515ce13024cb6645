//! Helpers that several test files share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use qipan::Options;
use qipan::knight::Knight;
use qipan::stones::Stones;

/// Options from a string like a link's: `n=7&format=step`.
pub fn options(text: &str) -> Options {
    let pairs = text
        .split('&')
        .filter(|pair| !pair.is_empty())
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.fold(Options::default(), |options, (name, value)| options.with(name, value))
}

pub fn stones(text: &str) -> Stones {
    Stones::new(&options(text)).unwrap()
}

pub fn knight(text: &str) -> Knight {
    Knight::new(&options(text)).unwrap()
}

pub fn written(write: impl FnOnce(&mut dyn std::io::Write) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1884), failure_persistence: None, ..Config::default() }
}

/// The options of a random board, as [`options`] reads them. Most have routes.
pub fn boards(max_rows: i32, max_cols: i32) -> impl Strategy<Value = String> {
    (1..=max_rows, 1..=max_cols).prop_flat_map(|(rows, cols)| {
        let ends = (0..rows, 0..=cols / 5, 0..rows, cols * 3 / 4..cols, prop::bool::weighted(0.05));
        let blocked = prop::collection::vec((0..rows, 0..cols), 0..=(rows * cols / 10).min(40) as usize);
        (ends, blocked, Just(vec!["1", "2", "3", "4"]).prop_shuffle(), any::<bool>()).prop_map(
            move |((a, b, c, d, backward), blocked, order, hobble)| {
                let (from, to) = if backward { ((c, d), (a, b)) } else { ((a, b), (c, d)) };
                let spell = |(row, col)| format!("{row},{col}");
                let blocked: Vec<_> = blocked.into_iter().filter(|p| *p != from && *p != to).map(spell).collect();
                let (from, to, order, blocked) = (spell(from), spell(to), order.concat(), blocked.join(" "));
                format!("rows={rows}&cols={cols}&from={from}&to={to}&order={order}&blocked={blocked}&hobble={hobble}")
            },
        )
    })
}
