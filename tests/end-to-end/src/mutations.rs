//! Captures with valid checksums and invalid calls: commands that need no driver must answer or refuse.

use std::process::Stdio;

use crate::harness::*;

const COMMANDS: [&str; 6] = [
    "calls FILE",
    "draws FILE --frames all --json",
    "draws FILE --draws last",
    "resources FILE --usage --json",
    "shader FILE --draw last",
    "dump FILE --frames all --dry-run --export json,csv,ktx2",
];

#[test]
fn changed_arguments_cause_no_crash_no_hang_and_no_large_allocation() {
    let names = Scene::small();
    let (mut failures, mut answers) = (Vec::new(), 0);
    for (trial, random) in trials(6).enumerate() {
        let (name, sandbox) = mutated(&names, random, 4);
        for line in COMMANDS {
            let ran = sandbox.limited("-d 1000000 -t 20", line).stdout(Stdio::null()).env("RUST_BACKTRACE", "0").run();
            answers += usize::from(ran.status.success());
            if !matches!(ran.status.code(), Some(0..=3)) || ran.stderr.contains("error: out of memory") {
                failures.push(format!("{}: {line}: {ran:?}", kept(&sandbox, name, trial)));
                break;
            }
        }
    }
    assert!(failures.is_empty() && answers > 0, "{}", failures.join("\n"));
}
