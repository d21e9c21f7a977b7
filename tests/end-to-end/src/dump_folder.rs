//! A folder holds one whole dump or another, and never loses a file that is not ours.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::*;

/// With a small dump in `dump`, of a capture whose whole dump is long.
fn sandbox_with_dump() -> (Sandbox, Files) {
    let sandbox = Scene::captured("many --draws 2000").sandbox();
    sandbox.dump("--raw --draws 1-2");
    let files = sandbox.files("dump");
    (sandbox, files)
}

/// Waits for a dump to write contents, and returns the hidden folder that has them.
fn wait_for_contents(sandbox: &Sandbox) -> PathBuf {
    for _ in 0..30_000 {
        let hidden = sandbox.entries().into_iter().filter(|name| name != "dump");
        if let Some(folder) = hidden.map(|name| sandbox.path(&name).join("frame-0001")).find(|folder| folder.exists()) {
            return folder;
        }
        thread::sleep(Duration::from_millis(2));
    }
    panic!("the dump wrote nothing");
}

fn interrupt_a_dump(sandbox: &Sandbox, signal: Signal) -> ExitStatus {
    let mut dump = sandbox.vkscope("dump FILE -o dump --raw").stderr(Stdio::null()).spawn().unwrap();
    wait_for_contents(sandbox);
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
    thread::scope(|scope| {
        // A folder takes the place of a file that is still to come. `ulimit -f` would hit the driver's own memory.
        scope.spawn(|| {
            let folder = wait_for_contents(&sandbox);
            (10..2000).any(|draw| fs::create_dir(folder.join(format!("draw-{draw:04}-out0-color.bin"))).is_ok())
        });
        sandbox.vkscope("dump FILE -o dump --raw").fail(2, "cannot write");
    });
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
