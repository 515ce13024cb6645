//! Any text, checked as the knight.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan_fuzz::check_bytes(qipan::Puzzle::Knight, bytes));
