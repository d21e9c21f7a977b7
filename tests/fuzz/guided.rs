//! Runs the target that `VKSCOPE_FUZZ_TARGET` names under libFuzzer. `tools/fuzz` starts it.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use vkscope_fuzz::{Mutator, TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = std::env::var("VKSCOPE_FUZZ_TARGET").expect("VKSCOPE_FUZZ_TARGET names a target");
    TARGETS.iter().find(|target| target.name == name).expect("there is a target of that name")
});

fn change_as_libfuzzer_does(bytes: &mut Vec<u8>) {
    let length = bytes.len();
    bytes.resize(length + 64, 0);
    let length = fuzzer_mutate(bytes, length, length + 64);
    bytes.truncate(length);
}

fuzz_target!(|input: &[u8]| {
    (TARGET.run)(input);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut mutator = Mutator { random: fastrand::Rng::with_seed(seed.into()), guided: Some(change_as_libfuzzer_does) };
    let changed = TARGET.changed(&data[..size], &mut mutator);
    let length = changed.len().min(max_size);
    data[..length].copy_from_slice(&changed[..length]);
    length
});
