//! What g++'s own headers supply, from the table that tools/gcc-names.js makes.

use crate::source::Source;
use std::collections::HashMap;
use std::sync::LazyLock;

const TABLE: &str = include_str!("gcc-names.txt");

/// The system's headers that contest programs use, which that table does not list.
const SYSTEM_HEADERS: [&str; 3] = ["sys/", "intrin.h", "pthread.h"];

/// A set of headers, with a bit for each of the table's.
#[derive(Clone, Copy)]
pub struct Headers {
    known: u128,
    /// One that the table lacks may supply anything.
    has_others: bool,
}

/// The words of each of the table's lines of a kind.
fn lines(kind: &'static str) -> impl Iterator<Item = std::str::Split<'static, char>> {
    TABLE.lines().filter_map(move |line| Some(line.strip_prefix(kind)?.strip_prefix(' ')?.split(' ')))
}

fn by_name(kind: &'static str) -> HashMap<&'static str, u128> {
    let names = lines(kind).flat_map(|mut words| {
        let bits = words.next().and_then(|bits| u128::from_str_radix(bits, 16).ok()).unwrap_or(0);
        words.map(move |name| (name, bits))
    });
    names.collect()
}

/// The headers that supply each name; and those with which no global variable may have it.
static NAMES: LazyLock<HashMap<&str, u128>> = LazyLock::new(|| by_name("names"));
static TAKEN: LazyLock<HashMap<&str, u128>> = LazyLock::new(|| by_name("taken"));

impl Headers {
    pub fn of(source: &Source) -> Headers {
        let index = |header| lines("headers").flatten().position(|known| known == header);
        let indices = Vec::from_iter(source.headers().into_iter().map(index));
        Headers {
            known: indices.iter().flatten().fold(0, |all, index| all | 1 << index),
            has_others: indices.contains(&None),
        }
    }

    pub fn supply(self, name: &str) -> bool {
        NAMES.get(name).is_some_and(|bits| bits & self.known != 0)
    }

    /// Whether a name is the library's, and is in none of these.
    pub fn lack(self, name: &str) -> bool {
        NAMES.get(name).is_some_and(|bits| bits & self.known == 0) && !self.has_others
    }

    pub fn take(self, name: &str) -> bool {
        TAKEN.get(name).is_some_and(|bits| bits & self.known != 0)
    }
}

/// The header to include for a name: the one that is called so, or else the smallest that has it.
pub fn home(name: &str, is_c: bool) -> Option<&'static str> {
    let bits = NAMES.get(name)?;
    let homes = lines("headers").flatten().enumerate().filter(|(index, header)| {
        bits >> index & 1 == 1 && !header.starts_with("bits/") && (!is_c || header.ends_with(".h"))
    });
    let size = |index: usize| NAMES.values().filter(|bits| *bits >> index & 1 == 1).count();
    let usual = match name {
        "endl" => "iostream",
        "max" | "min" | "swap" | "fill" => "algorithm",
        _ => name,
    };
    homes
        .min_by_key(|(index, header)| (*header != usual, header.ends_with(".h") != is_c, size(*index)))
        .map(|(_, header)| header)
}

pub fn has_header(header: &str) -> bool {
    lines("files").chain(lines("headers")).flatten().any(|known| known == header)
        || SYSTEM_HEADERS.iter().any(|part| header.contains(part))
}

/// The year of the standard whose library first has a word, if that is after 2014.
pub fn first_year(word: &str) -> Option<u8> {
    lines("newer").find_map(|mut words| words.next()?.parse().ok().filter(|_| words.any(|new| new == word)))
}
