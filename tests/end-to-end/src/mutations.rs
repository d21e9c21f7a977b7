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

/// Those that take long to capture.
const LEFT_OUT: [&str; 6] = ["bindless", "formats", "many", "memory", "streaming", "views"];

/// Small numbers are ids, counts and enumerants. 0xFB to 0xFD begin longer numbers.
fn mutated(bytes: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let at = random.usize(..bytes.len());
    let number: &[u8] = match random.u8(..8) {
        0..=1 => &[bytes[at].wrapping_add(1)],
        2 => &[bytes[at].wrapping_sub(1)],
        3 => &[0],
        4 => &[random.u8(..)],
        5 => &[0xFC, 0xFF, 0xFF, 0xFF, 0xFF],
        6 => &[0xFC, 0xFE, 0xFF, 0xFF, 0x7F],
        _ => &[0xFD, 0xF0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF],
    };
    [&bytes[..at], number, &bytes[at + 1..]].concat()
}

#[test]
fn changed_arguments_cause_no_crash_no_hang_and_no_large_allocation() {
    let names = Scene::names();
    let names = Vec::from_iter(names.lines().filter(|name| !LEFT_OUT.contains(name) && !cannot_run(name)));
    let (mut failures, mut answers) = (Vec::new(), 0);
    for (trial, mut random) in trials(6).enumerate() {
        let name = names[random.usize(..names.len())];
        let sandbox = Scene::captured(name).sandbox();
        let odds = vkscope_format::Capture::open(sandbox.path(CAPTURE)).unwrap().summary().calls / 4;
        rewrite(&sandbox.path(CAPTURE), |command, bytes| {
            if bytes.is_empty() || random.u64(..odds.max(1)) != 0 {
                return;
            }
            // A call that does not decode would stop every command before it got far.
            let is_sound = |bytes: &Vec<u8>| vkscope_api::Call::decode(command, bytes, &Default::default()).is_ok();
            if let Some(changed) = (0..20).map(|_| mutated(bytes, &mut random)).find(is_sound) {
                *bytes = changed;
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
