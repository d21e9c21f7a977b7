//! Captures whose checksums are sound and whose calls are not: commands that need no driver answer or refuse.

use std::fs;
use std::process::Stdio;

use crate::harness::*;

const COMMANDS: [&str; 7] = [
    "calls FILE",
    "draws FILE --frames all --json",
    "draws FILE --draws last",
    "resources FILE --usage --json",
    "shader FILE --draw last",
    "dump FILE --frames all --dry-run --export json,csv,ktx2",
    "trim FILE -o cut.vkcap --submits last",
];

#[test]
fn changed_arguments_cause_no_crash_no_hang_and_no_large_allocation() {
    let names = Scene::small();
    let (mut failures, mut answers) = (Vec::new(), 0);
    for (trial, mut random) in trials(6).enumerate() {
        let name = &names[random.usize(..names.len())];
        let sandbox = Scene::captured(name).sandbox();
        let odds = vkscope_format::Capture::open(sandbox.path(CAPTURE)).unwrap().summary().calls / 4;
        let mut mutator = vkscope_fuzz::Mutator { random, guided: None };
        rewrite(&sandbox.path(CAPTURE), |command, bytes| {
            if mutator.random.u64(..odds.max(1)) == 0 {
                mutator.change_call(command, bytes);
            }
        });
        for line in COMMANDS {
            let ran = sandbox.limited("-d 1000000 -t 20", line).stdout(Stdio::null()).env("RUST_BACKTRACE", "0").run();
            answers += usize::from(ran.status.success());
            if !matches!(ran.status.code(), Some(0..=3)) {
                let kept = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{trial}.vkcap"));
                fs::copy(sandbox.path(CAPTURE), &kept).unwrap();
                failures.push(format!("{}: {line}: {}: {}", kept.display(), ran.status, ran.stderr.trim()));
                break;
            }
        }
    }
    assert!(failures.is_empty() && answers > 0, "{}", failures.join("\n"));
}
