//! A folder holds one whole dump or another, and never loses a file that is not ours.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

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
    wait_for("the dump's contents", || {
        let entries = fs::read_dir(sandbox.path("dump")).unwrap();
        entries.map(|entry| entry.unwrap().path().join("new/frame-0001")).find(|folder| folder.exists())
    })
}

fn interrupt_a_dump(sandbox: &Sandbox, signal: Signal) -> ExitStatus {
    let mut dump = sandbox.vkscope("dump FILE -o dump --raw --force").stderr(Stdio::null()).spawn().unwrap();
    wait_for_contents(sandbox);
    kill_process(Pid::from_child(&dump), signal).unwrap();
    dump.wait().unwrap()
}

#[test]
fn an_interrupted_dump_leaves_the_old_one_and_nothing_else() {
    let (sandbox, before) = sandbox_with_dump();
    assert_eq!(interrupt_a_dump(&sandbox, Signal::INT).code(), Some(130));
    assert_same_files(&sandbox.files("dump"), &before);
    assert_eq!(sandbox.entries(), ["dump", CAPTURE]);
}

#[test]
fn a_killed_dump_leaves_the_old_one_and_the_next_clears_up() {
    let (sandbox, before) = sandbox_with_dump();
    assert_eq!(interrupt_a_dump(&sandbox, Signal::KILL).code(), None);
    let mut visible = sandbox.files("dump");
    visible.retain(|name, _| !name.starts_with('.'));
    assert_same_files(&visible, &before);
    sandbox.dump("--raw --draws 1-2");
    assert_same_files(&sandbox.files("dump"), &before);
}

#[test]
fn a_second_dump_into_one_folder_is_refused_while_the_first_runs() {
    let (sandbox, _) = sandbox_with_dump();
    let mut first =
        sandbox.vkscope("dump FILE -o dump --raw --force").stderr(Stdio::null()).process_group(0).spawn().unwrap();
    let contents = wait_for_contents(&sandbox);
    kill_process_group(Pid::from_child(&first), Signal::STOP).unwrap();
    let second = sandbox.vkscope("dump FILE -o dump --draws 1").run();
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(second.status.code() == Some(2) && second.stderr.contains("another dump"), "{second:?}");
    assert!(contents.exists());
}

#[test]
fn the_folder_itself_stays_so_it_may_be_the_working_folder() {
    let (sandbox, before) = sandbox_with_dump();
    let identity = || fs::metadata(sandbox.path("dump")).unwrap().ino();
    let first = identity();
    sandbox.vkscope("dump ../scene.vkcap -o . --raw --draws 3").current_dir(sandbox.path("dump")).succeed();
    assert_eq!(identity(), first);
    assert_eq!(Dump::open(sandbox.path("dump")).draws[0]["index"], 3);
    assert_ne!(Vec::from_iter(sandbox.files("dump").into_keys()), Vec::from_iter(before.into_keys()));
}

#[test]
fn a_failed_dump_leaves_the_old_one_and_nothing_else() {
    let (sandbox, before) = sandbox_with_dump();
    sandbox.without_driver("dump FILE -o dump --force").fail(3, "driver");
    thread::scope(|scope| {
        // A folder takes the place of a file that is still to come. `ulimit -f` would hit the driver's own memory.
        scope.spawn(|| {
            let folder = wait_for_contents(&sandbox);
            (10..2000).any(|draw| fs::create_dir(folder.join(format!("draw-{draw:04}-out0-color.bin"))).is_ok())
        });
        sandbox.vkscope("dump FILE -o dump --raw --force").fail(2, "cannot write");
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
    let in_a_dump = ["notes.txt", "frame-0001/notes.txt", "frame-0001/draw-0002-marked.png", "shaders/patched.spv"];
    for (folder, file) in in_a_dump.map(|file| ("dump", file)).into_iter().chain([("site", "manifest.json")]) {
        fs::write(sandbox.path(folder).join(file), "{}").unwrap();
        let before = sandbox.files(folder);
        sandbox.vkscope("dump FILE --draws 1 -o").arg(folder).fail(2, &format!("holds {file}"));
        assert_same_files(&sandbox.files(folder), &before);
        fs::remove_file(sandbox.path(folder).join(file)).unwrap();
    }
}

#[test]
fn equal_contents_are_stored_once() {
    let sandbox = Scene::captured("textures").sandbox();
    sandbox.dump("--raw");
    let files = sandbox.files("dump");
    assert_eq!(BTreeSet::from_iter(files.values()).len(), files.len());
}
