//! Captures with valid checksums, whose calls decode but make no sense.

use std::path::Path;

use super::{CAPTURE, Sandbox, Scene, rewrite};

/// One of the scenes, with about `changes` of its calls changed.
pub fn mutated(names: &[String], mut random: fastrand::Rng, changes: u64) -> (&str, Sandbox) {
    let name = &names[random.usize(..names.len())];
    let sandbox = Scene::captured(name).sandbox();
    let odds = vkscope_capture_format::Capture::open(sandbox.path(CAPTURE)).unwrap().summary().calls / changes;
    let mut mutator = vkscope_fuzz::Mutator { random, guided: None };
    rewrite(&sandbox.path(CAPTURE), |command, bytes| {
        if mutator.random.u64(..odds.max(1)) == 0 {
            mutator.change_call(command, bytes);
        }
    });
    (name, sandbox)
}

/// Saves a capture that failed, and tells where.
pub fn kept(sandbox: &Sandbox, name: &str, trial: usize) -> String {
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{trial}.vkcap"));
    std::fs::copy(sandbox.path(CAPTURE), &kept).unwrap();
    kept.display().to_string()
}
