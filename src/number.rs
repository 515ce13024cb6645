//! Numbers as people type and read them.

use num_bigint::BigUint;

/// The longest number read, in digits. The largest that a puzzle needs has under 450.
const MAX_DIGITS: usize = 1000;

/// The most digits that are shown in full.
const FULL_DIGITS: usize = 12;

/// The most digits that a point shows in full.
const MAX_TINY: usize = 5;

/// The digits shown of a longer running number.
const LAST_DIGITS: usize = 6;

/// The ASCII twin of a full-width character, as Chinese input methods type them.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        '\u{3000}' => ' ',
        _ => c,
    }
}

/// Reads a whole number of decimal digits.
pub fn parse_whole(text: &str) -> Option<BigUint> {
    let digits = text.trim().chars().map(|c| narrow(c).to_digit(10).map(|digit| digit as u8));
    let digits: Vec<u8> = digits.take(MAX_DIGITS + 1).collect::<Option<_>>()?;
    (1..=MAX_DIGITS).contains(&digits.len()).then(|| BigUint::from_radix_be(&digits, 10))?
}

/// A number as a reader types it, without the commas and spaces between its digits. Any other text stays as it is.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) fn ungrouped(text: &str) -> String {
    let digits: String = text.chars().map(narrow).filter(|c| !matches!(c, ',' | ' ')).collect();
    if parse_whole(&digits).is_some() { digits } else { text.into() }
}

/// A whole number that can be written in decimal.
pub trait Digits {
    /// Its decimal digits.
    fn digits(&self) -> String;
}

macro_rules! digits_by_display {
    ($($number:ty),*) => {$(
        impl Digits for $number {
            fn digits(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
digits_by_display!(i32, u32, u64, usize, BigUint, String);

/// A number for a sentence: `385`, `59,292`, or rounded as in `3.69×10¹⁷`.
pub fn short(number: &dyn Digits) -> String {
    let digits = number.digits();
    if digits.len() > FULL_DIGITS {
        return scientific(&digits, digits.len());
    }
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// A number of `count` digits that starts with `leading`, rounded to `kept` digits: those as `3.69`, and the power of ten.
pub(crate) fn rounded(leading: &str, count: usize, kept: usize) -> (String, usize) {
    let one_more =
        leading.bytes().take(kept + 1).fold(0, |number, digit| number * 10 + u32::from(digit - b'0'));
    let digits = ((one_more + 5) / 10).to_string();
    // 9.996 carries over into 10.00.
    (format!("{}.{}", &digits[..1], &digits[1..kept]), count - 1 + digits.len() - kept)
}

/// A number of a few characters, to fit on a point: `385`, or `3.7e17`.
pub(crate) fn tiny(leading_digits: &str, digits: usize) -> String {
    if digits <= MAX_TINY {
        return leading_digits.into();
    }
    let (rounded, power) = rounded(leading_digits, digits, 2);
    format!("{rounded}e{power}")
}

/// A number of `count` digits, from at least its first four.
pub(crate) fn scientific(leading: &str, count: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (digits, power) = rounded(leading, count, 3);
    let power: String = power.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    format!("{digits}×10{power}")
}

/// A running number, cut to its last digits, since those tell neighbours apart.
pub fn ordinal(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() > FULL_DIGITS { format!("…{}", &digits[digits.len() - LAST_DIGITS..]) } else { digits }
}

/// A number as an index, or the largest index where it is too large.
pub fn saturate(number: &BigUint) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

/// A uniform number below a positive `bound`, from a source of random bytes.
pub(crate) fn uniform_below(bound: &BigUint, mut fill: impl FnMut(&mut [u8])) -> BigUint {
    let bits = bound.bits() as usize;
    let mut bytes = vec![0; bits.div_ceil(8)];
    loop {
        fill(&mut bytes);
        bytes[0] &= 0xff >> (bits.next_multiple_of(8) - bits);
        let candidate = BigUint::from_bytes_be(&bytes);
        if candidate < *bound {
            return candidate;
        }
    }
}
