//! Damage, kills and full disks: nothing that was complete is lost, and nothing incomplete passes for complete.

use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;
use std::{fs, io};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::harness::*;

/// The cube, in many chunks, as a long run would be.
fn chunked() -> Vec<u8> {
    let sandbox = Scene::captured("cube").sandbox();
    copy_records(&sandbox.path(CAPTURE), |index, record, writer| {
        writer.append(&record, &[]).unwrap();
        if index.0 % 20 == 0 {
            writer.flush().unwrap();
        }
    });
    fs::read(sandbox.path(CAPTURE)).unwrap()
}

/// The calls that are listed, and the exit code of `verify`.
fn read_back(capture: &[u8]) -> (Vec<Value>, Option<i32>) {
    let sandbox = Sandbox::holding(capture);
    let listed = sandbox.without_driver("calls FILE --json").run();
    assert!(matches!(listed.status.code(), Some(0 | 2)), "{listed:?}");
    let calls = listed.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (calls, sandbox.without_driver("verify FILE").run().status.code())
}

fn assert_begins(all: &[Value], first: &[Value], case: &str) {
    let last_present = first.iter().rposition(|call| call["command"] == "vkQueuePresentKHR");
    for (index, call) in first.iter().enumerate() {
        let mut expected = all[index].clone();
        // Calls after the last present belong to no frame.
        if call["frame"].is_null() && last_present.is_some_and(|last| index >= last) {
            expected["frame"] = Value::Null;
        }
        // What a thread's last call returned may be in the part that is lost.
        if call["result"].is_null() && first[index + 1..].iter().all(|later| later["thread"] != call["thread"]) {
            expected.as_object_mut().unwrap().shift_remove("result");
        }
        assert_eq!(*call, expected, "{case}");
    }
}

#[test]
fn a_capture_that_is_cut_keeps_its_first_calls_and_fails_to_verify() {
    let whole = chunked();
    let (all, verdict) = read_back(&whole);
    assert_eq!(verdict, Some(0));
    let mut lengths = Vec::from_iter(trials(6).map(|mut random| random.usize(..whole.len())).chain([whole.len() - 1]));
    lengths.sort();
    let mut most = 0;
    for length in lengths {
        let (calls, verdict) = read_back(&whole[..length]);
        assert_eq!(verdict, Some(2), "cut to {length}");
        assert_begins(&all, &calls, &format!("cut to {length}"));
        assert!(calls.len() >= most, "cut to {length}");
        most = calls.len();
    }
    assert_eq!(most, all.len());
}

#[test]
fn a_flipped_bit_changes_no_call_and_fails_to_verify() {
    let whole = chunked();
    let (all, _) = read_back(&whole);
    for mut random in trials(6) {
        let (mut damaged, at) = (whole.clone(), random.usize(..whole.len()));
        damaged[at] ^= 1 << random.u8(..8);
        let (calls, verdict) = read_back(&damaged);
        assert_eq!(verdict, Some(2), "byte {at}");
        assert_begins(&all, &calls, &format!("byte {at}"));
    }
}

fn start(mut command: Command) -> Child {
    command.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0).spawn().unwrap()
}

/// Captures a program that runs until `end` is given it and vkscope, some time after its first frame.
fn assert_frames_outlive(mut random: fastrand::Rng, end: fn(Pid, Pid)) {
    let sandbox = Sandbox::new();
    let mut command = sandbox.vkscope("capture -o FILE -- sh -c");
    command.arg("echo $$ >pid; exec \"$0\" cube out --frames 9999").arg(&binaries().programs).env("DISPLAY", display());
    let mut capture = start(command);
    wait_for("the second frame", || sandbox.path("out/frame-0002.rgba").metadata().ok());
    sleep(Duration::from_micros(random.u64(..100_000)));
    let program = fs::read_to_string(sandbox.path("pid")).unwrap().trim().parse().unwrap();
    end(Pid::from_raw(program).unwrap(), Pid::from_child(&capture));
    assert!(!capture.wait().unwrap().success());

    sandbox.vkscope("verify FILE").succeed();
    // The program saves a frame before it presents it, so it may never have presented the last.
    let (mut saved, screenshots) = (sandbox.files("out"), sandbox.screenshots());
    saved.retain(|name, _| name.starts_with("frame-"));
    saved.pop_last();
    for (name, frame) in &saved {
        assert_shows(&screenshots[&name.replace("rgba", "png")], frame, name);
    }
}

#[test]
fn a_program_that_is_killed_at_any_moment_leaves_all_its_frames() {
    trials(1)
        .for_each(|random| assert_frames_outlive(random, |program, _| kill_process(program, Signal::KILL).unwrap()));
}

#[test]
fn ctrl_c_at_any_moment_leaves_all_frames() {
    trials(1)
        .for_each(|random| assert_frames_outlive(random, |_, group| kill_process_group(group, Signal::INT).unwrap()));
}

/// Each pair makes something, and then something else in its place.
const REPLACEMENTS: [[&str; 2]; 3] = [
    ["trim FILE -o made/cut.vkcap --frames 1", "trim FILE -o made/cut.vkcap --frames 2-3"],
    ["dump FILE -o made --draws 1", "dump FILE -o made --draws 2-3"],
    ["test suite.toml --bless", "test suite.toml --bless --keep-pixels"],
];

/// With what `first` makes in `made`.
fn sandbox_after(sandbox: Sandbox, first: &str) -> (Sandbox, Files) {
    fs::create_dir_all(sandbox.path("made")).unwrap();
    let suite = format!("baselines = 'made'\n[[test]]\ncapture = '{CAPTURE}'\nframes = 1");
    fs::write(sandbox.path("suite.toml"), suite).unwrap();
    sandbox.vkscope(first).succeed();
    let made = sandbox.files("made");
    (sandbox, made)
}

/// A limit on the size of files makes writes fail as a full disk does, and needs no root.
#[test]
fn a_full_disk_leaves_what_was_there() {
    for [first, second] in REPLACEMENTS {
        let (sandbox, before) = sandbox_after(Scene::captured("cube").sandbox(), first);
        let ran = sandbox.limited("-f 4", second).run();
        assert!(!ran.status.success() && (ran.stderr.clone() + &ran.stdout).contains("too large"), "{second}: {ran:?}");
        assert_same_files(&sandbox.files("made"), &before);
    }
}

#[test]
#[ignore = "needs VKSCOPE_TEST_SMALL_DISK, an empty file system of about 32 MiB"]
fn a_disk_that_really_fills_leaves_the_old_files_or_the_new() {
    let disk = std::path::PathBuf::from(std::env::var_os("VKSCOPE_TEST_SMALL_DISK").unwrap());
    let capture = |frames| format!("capture -o made/run.vkcap -- ./programs streaming out --frames {frames}");
    let captures = [capture(1), capture(2)];
    for [first, second] in REPLACEMENTS.into_iter().chain([captures.each_ref().map(String::as_str)]) {
        let mut failures = 0;
        for room in (0..12).map(|step| (1 << (2 * step)) - 1) {
            let made = tempfile::tempdir_in(&disk).unwrap();
            let sandbox = Scene::captured("cube").sandbox().with("DISPLAY", display());
            symlink(made.path(), sandbox.path("made")).unwrap();
            symlink(&binaries().programs, sandbox.path("programs")).unwrap();
            let (sandbox, before) = sandbox_after(sandbox, first);
            let mut ballast = tempfile::tempfile_in(&disk).unwrap();
            io::copy(&mut io::repeat(1), &mut ballast).unwrap_err();
            ballast.set_len(ballast.metadata().unwrap().len().saturating_sub(room)).unwrap();

            let ran = sandbox.vkscope(second).args(second.starts_with("dump").then_some("--force")).run();
            let mut found = sandbox.files("made");
            if ran.status.success() {
                assert!(found != before, "{second}");
                continue;
            }
            assert!(ran.status.code() == Some(2) && ran.stderr.contains("No space left"), "{second}: {ran:?}");
            if found.remove("run.partial.vkcap").is_some() {
                assert_eq!(sandbox.vkscope("verify made/run.partial.vkcap").run().status.code(), Some(2));
            }
            assert_same_files(&found, &before);
            failures += 1;
        }
        println!("{second}: {failures} of 12 ran out of room");
        assert!(failures > 0, "{second}");
    }
}

#[test]
fn ctrl_c_at_any_moment_leaves_the_old_files_or_the_new() {
    for [first, second] in REPLACEMENTS {
        let (sandbox, before) = sandbox_after(Scene::captured("cube").sandbox(), first);
        let began = std::time::Instant::now();
        sandbox.vkscope(second).succeed();
        let (time, after) = (began.elapsed(), sandbox.files("made"));
        let mut stopped = 0;
        // The first comes at once, so that one is stopped on any machine.
        for share in [0.0].into_iter().chain(trials(1).map(|mut random| random.f64() * 1.1)) {
            if sandbox.files("made") != before {
                sandbox.vkscope(first).succeed();
            }
            let mut running = start(sandbox.vkscope(second));
            sleep(time.mul_f64(share));
            kill_process_group(Pid::from_child(&running), Signal::INT).unwrap();
            let (has_finished, found) = (running.wait().unwrap().success(), sandbox.files("made"));
            assert!(found == after || found == before && !has_finished, "{second}: {:?}", found.keys());
            stopped += usize::from(!has_finished);
        }
        println!("{second}: {stopped} were stopped");
        assert!(stopped > 0, "{second}");
    }
}
