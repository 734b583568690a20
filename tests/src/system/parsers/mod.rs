//! The parsers that we wrote, on generated input. `make fuzz` explores `targets` further.

mod bills;
mod requests;
mod signatures;
mod targets;

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

/// Runs a property that needs a stack, from within a test's runtime.
fn check<S: Strategy>(inputs: S, property: impl AsyncFn(S::Value)) {
    let runtime = tokio::runtime::Handle::current();
    let mut runner = TestRunner::new(ProptestConfig { failure_persistence: None, ..Default::default() });
    let run = |input| {
        runtime.block_on(property(input));
        Ok(())
    };
    tokio::task::block_in_place(|| runner.run(&inputs, run)).unwrap();
}

/// Up to two bytes taken out at one place, and up to two put in.
#[derive(Clone, Debug)]
struct Splice(prop::sample::Index, usize, Vec<u8>);

impl Splice {
    fn any() -> impl Strategy<Value = Self> {
        let added =
            prop::collection::vec(prop_oneof![b' '..=b'~', Just(b'.'), Just(b'0'), any::<u8>()], 0..3);
        (any::<prop::sample::Index>(), 0..3_usize, added).prop_map(|(at, cut, added)| Self(at, cut, added))
    }

    fn bytes(&self, bytes: &[u8]) -> Vec<u8> {
        let at = self.0.index(bytes.len() + 1);
        [&bytes[..at], &self.2[..], &bytes[bytes.len().min(at + self.1)..]].concat()
    }

    fn text(&self, text: &str) -> String {
        String::from_utf8_lossy(&self.bytes(text.as_bytes())).into_owned()
    }
}

/// An input that the fuzzer once failed on is kept among the seeds.
#[test]
fn every_fuzz_target_holds_for_its_seeds() {
    let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds");
    assert_eq!(fs::read_dir(&seeds).unwrap().count(), targets::ALL.len());
    for (name, target) in targets::ALL {
        for seed in fs::read_dir(seeds.join(name)).unwrap() {
            target(&fs::read(seed.unwrap().path()).unwrap());
        }
    }
}
