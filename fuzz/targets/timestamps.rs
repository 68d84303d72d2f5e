#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| bundlescope::fuzz::timestamps(input));
