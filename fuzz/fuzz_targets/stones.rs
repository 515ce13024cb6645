//! Any text, checked as the stones.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qipan_fuzz::check_bytes(qipan::Puzzle::Stones, bytes));
