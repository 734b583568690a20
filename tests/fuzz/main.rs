//! One binary for every target, since linking costs more than a short run. `FUZZ_TARGET` names the target.

#![no_main]

#[path = "../src/system/parsers/targets/mod.rs"]
mod targets;

use std::sync::LazyLock;

static TARGET: LazyLock<targets::Target> = LazyLock::new(|| {
    let wanted = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let found = targets::ALL.into_iter().find(|(name, _)| *name == wanted);
    found.expect("FUZZ_TARGET names a folder of tests/fuzz/seeds").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));
