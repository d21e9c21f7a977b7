//! A folder holds one whole dump or another, and never loses a file that is not ours.

use std::collections::BTreeSet;
use std::fs;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::*;

/// With a small dump in `dump`, of a capture whose whole dump is long.
fn sandbox_with_dump() -> (Sandbox, Files) {
    let sandbox = Scene::captured("many --draws 2000").sandbox();
    sandbox.dump("--raw --draws 1-2");
    let files = sandbox.files("dump");
    (sandbox, files)
}

/// Sends `signal` to a dump once it has written contents.
fn interrupt_a_dump(sandbox: &Sandbox, signal: Signal) -> ExitStatus {
    let mut dump = sandbox.vkscope("dump FILE -o dump --raw").stderr(Stdio::null()).spawn().unwrap();
    let is_under_way = |name: &String| name != "dump" && sandbox.path(name).join("frame-0001").exists();
    while !sandbox.entries().iter().any(is_under_way) {
        assert_eq!(dump.try_wait().unwrap(), None, "the dump ended before it could be interrupted");
        std::thread::sleep(Duration::from_millis(2));
    }
    kill_process(Pid::from_child(&dump), signal).unwrap();
    dump.wait().unwrap()
}

#[test]
fn an_interrupted_dump_leaves_the_old_one_and_nothing_else() {
    let (sandbox, before) = sandbox_with_dump();
    assert_eq!(interrupt_a_dump(&sandbox, Signal::TERM).code(), Some(130));
    assert_same_files(&sandbox.files("dump"), &before);
    assert_eq!(sandbox.entries(), ["dump", CAPTURE]);
}

#[test]
fn a_killed_dump_leaves_the_old_one() {
    let (sandbox, before) = sandbox_with_dump();
    assert_eq!(interrupt_a_dump(&sandbox, Signal::KILL).code(), None);
    assert_same_files(&sandbox.files("dump"), &before);
}

#[test]
fn a_failed_dump_leaves_the_old_one_and_nothing_else() {
    let (sandbox, before) = sandbox_with_dump();
    sandbox.without_driver("dump FILE -o dump").fail(3, "driver");
    // No file may be as large as one colour target.
    let mut limited = sandbox.command("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 512; exec \"$@\"", "sh"]).arg(&binaries().vkscope);
    limited.env("MESA_SHADER_CACHE_DISABLE", "true");
    limited.args(["dump", CAPTURE, "-o", "dump", "--raw", "--draws", "1-20"]).fail(2, "cannot write");
    assert_same_files(&sandbox.files("dump"), &before);
    assert_eq!(sandbox.entries(), ["dump", CAPTURE]);
}

#[test]
fn a_whole_dump_replaces_the_old_one() {
    let ((sandbox, _), fresh) = (sandbox_with_dump(), Scene::captured("many --draws 2000").sandbox());
    sandbox.dump("--raw --draws 3");
    fresh.dump("--raw --draws 3");
    assert_same_files(&sandbox.files("dump"), &fresh.files("dump"));
    assert_eq!(sandbox.entries(), ["dump", CAPTURE]);
}

#[test]
fn a_folder_with_other_files_is_refused() {
    let (sandbox, _) = sandbox_with_dump();
    fs::create_dir(sandbox.path("site")).unwrap();
    for (folder, file) in [("site", "manifest.json"), ("dump", "frame-0001/notes.txt")] {
        fs::write(sandbox.path(folder).join(file), "{}").unwrap();
        let before = sandbox.files(folder);
        sandbox.vkscope("dump FILE --draws 1 -o").arg(folder).fail(2, &format!("holds {file}"));
        assert_same_files(&sandbox.files(folder), &before);
    }
}

#[test]
fn equal_contents_are_stored_once() {
    let sandbox = Scene::captured("textures").sandbox();
    sandbox.dump("--raw");
    let files = sandbox.files("dump");
    assert_eq!(BTreeSet::from_iter(files.values()).len(), files.len());
}
