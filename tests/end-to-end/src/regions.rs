//! Captures that the program itself starts and ends.

use std::path::Path;
use std::process::Command;

use vkscope_capture_format::Capture;

use crate::harness::*;
use crate::hashes::{assert_matches_its_hashes, capture_command};
use crate::mid_run::assert_shows_frames;

const FIRST: &str = "scene.capture-0001.vkcap";
const SECOND: &str = "scene.capture-0002.vkcap";

fn capture(sandbox: &Sandbox, words: &str) -> Command {
    let mut command = sandbox.vkscope("capture -o FILE --on-demand=app --hashes --");
    command.arg(regions_program()).args(words.split(' '));
    command
}

/// What the program printed, apart from its steps.
fn answers(ran: &Ran) -> Vec<&str> {
    ran.stdout.lines().filter(|line| !line.starts_with("step ")).collect()
}

fn captures(sandbox: &Sandbox) -> Vec<String> {
    sandbox.entries().into_iter().filter(|name| name.ends_with(".vkcap")).collect()
}

fn title(sandbox: &Sandbox, file: &str) -> Value {
    sandbox.vkscope(&format!("info {file} --json")).succeed().json()["title"].clone()
}

#[test]
fn a_c_program_captures_exactly_its_region_and_learns_the_path() {
    for sandbox in [Sandbox::new(), Sandbox::new().on_discrete_gpu()] {
        let words = "version files step step capturing start step capturing step end files capturing step";
        let ran = capture(&sandbox, words).succeed();
        let file = format!("file {}", sandbox.path(FIRST).canonicalize().unwrap().display());
        assert_eq!(answers(&ran), ["version 1.6", "capturing 0", "capturing 1", "end 1", &file, "capturing 0"]);
        assert_eq!((captures(&sandbox), steps_in(&sandbox, FIRST)), (vec![FIRST.into()], vec![3, 4]));
        assert_matches_its_hashes(&sandbox, FIRST, "a region");
    }
}

#[test]
fn a_discarded_region_gets_no_file_and_a_title_stays_with_its_capture() {
    let sandbox = Sandbox::new();
    let words = "start step title=lost discard title=idle start step title=a title=<é> end start step end files";
    let ran = capture(&sandbox, words).succeed();
    assert_eq!(answers(&ran)[..3], ["discard 1", "end 1", "end 1"]);
    assert!(answers(&ran).len() == 5 && answers(&ran)[4].ends_with(SECOND), "{ran:?}");
    assert_eq!(captures(&sandbox), [FIRST, SECOND]);
    assert_eq!([steps_in(&sandbox, FIRST), steps_in(&sandbox, SECOND)], [[2], [3]]);
    assert_eq!([title(&sandbox, FIRST), title(&sandbox, SECOND)], ["<é>".into(), Value::Null]);
}

#[test]
fn a_region_may_start_before_the_instance_and_last_until_the_exit() {
    let sandbox = Sandbox::new();
    capture(&sandbox, "start step end start step step").succeed();
    assert_eq!([steps_in(&sandbox, FIRST), steps_in(&sandbox, SECOND)], [vec![1], vec![2, 3]]);
}

#[test]
fn a_region_that_is_open_at_the_exit_keeps_its_title_and_its_note() {
    for (words, is_late) in [("start title=open step", false), ("step hold start title=open release step", true)] {
        let sandbox = Sandbox::new();
        let ran = capture(&sandbox, words).succeed();
        assert_eq!(title(&sandbox, FIRST), "open", "{words}");
        assert_eq!(ran.stderr.contains("began later than the program asked"), is_late, "{ran:?}");
    }
}

#[test]
fn an_empty_region_does_not_deny_the_programs_device() {
    let ran = capture(&Sandbox::new(), "step start end").succeed();
    assert!(ran.stderr.contains("it used no device in that part of its run"), "{ran:?}");
    assert!(!ran.stderr.contains("never made a device"), "{ran:?}");
}

#[test]
fn calls_out_of_turn_do_nothing() {
    let sandbox = Sandbox::new();
    let ran = capture(&sandbox, "end discard step end start step start step end end discard").succeed();
    assert_eq!(answers(&ran), ["end 0", "discard 0", "end 0", "end 1", "end 0", "discard 0"]);
    assert_eq!((captures(&sandbox).len(), steps_in(&sandbox, FIRST)), (1, vec![2, 3]));
}

#[test]
fn queue_labels_start_and_end_a_capture() {
    let sandbox = Sandbox::new();
    let ran = capture(&sandbox, "step begin-label step step end-label step files").succeed();
    assert!(answers(&ran).len() == 1 && answers(&ran)[0].ends_with(FIRST), "{ran:?}");
    assert_eq!(steps_in(&sandbox, FIRST), [2, 3]);
}

#[test]
fn regions_are_captured_while_another_thread_submits() {
    let sandbox = Sandbox::new();
    capture(&sandbox, &format!("churn{}", " start step end begin-label step end-label".repeat(3))).succeed();
    let steps = Vec::from_iter(captures(&sandbox).iter().map(|file| steps_in(&sandbox, file)));
    assert_eq!(steps, [[1], [2], [3], [4], [5], [6]]);
}

#[test]
fn a_region_that_cannot_begin_at_once_begins_late_or_fails_and_says_so() {
    let sandbox = Sandbox::new();
    let ran = capture(&sandbox, "step hold start release step end").succeed();
    assert!(ran.stderr.contains("began later than the program asked, because a submit was waiting"), "{ran:?}");
    assert_eq!(steps_in(&sandbox, FIRST), [2]);

    let ran = capture(&Sandbox::new(), "hold start end release").run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("cannot capture a region: regions"), "{ran:?}");
    assert_eq!(answers(&ran), ["end 0"]);
}

#[test]
fn a_program_that_asks_for_nothing_is_an_error() {
    let ran = capture(&Sandbox::new(), "step").run();
    let message = "no trigger could fire, since it made no present or frame boundary";
    assert!(ran.status.code() == Some(2) && ran.stderr.contains(message), "{ran:?}");
    let ran = capture_command(&Sandbox::new(), "--on-demand=app", "frame-boundaries").run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("neither it nor a trigger had asked"), "{ran:?}");
}

#[test]
fn other_captures_neither_pose_as_renderdoc_nor_obey_labels() {
    let sandbox = Sandbox::new();
    let words = ["step", "begin-label", "step", "end-label", "renderdoc"];
    let ran = sandbox.vkscope("capture -o FILE --on-demand --").arg(regions_program()).args(words).run();
    assert_eq!((answers(&ran), captures(&sandbox)), (vec!["renderdoc 0"], vec![]));
}

/// `trails` draws over what each image last showed, so the snapshot needs the images that are on screen.
#[test]
fn a_trigger_of_the_program_captures_its_next_frame() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--on-demand=app", "trails --trigger-after 8").succeed();
    assert_eq!(assert_shows_frames(&sandbox, FIRST, 1), 10);
}

#[test]
fn the_work_after_the_last_present_of_a_region_is_a_frame() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--on-demand=app --hashes", "trails --start-after 8 --end-before 11").succeed();
    assert_eq!(Capture::open(sandbox.path(FIRST)).unwrap().summary().frames, 3);
    sandbox.vkscope(&format!("replay {FIRST} --check-hashes --screenshots pictures")).succeed();
    let (pictures, own) = (sandbox.files("pictures"), sandbox.files("out"));
    assert_shows(&pictures["frame-0002.png"], &own["frame-0010.rgba"], "the second frame");
    let draws = sandbox.without_driver(&format!("draws {FIRST} --frames 3")).succeed().stdout;
    assert!(draws.contains(" Draw ") && draws.contains("CopyImageToBuffer"), "{draws}");
}

#[test]
#[ignore = "downloads slangpy, which needs lavapipe 26"]
fn a_python_program_on_slangpy_captures_one_dispatch() {
    let (sandbox, packages) = (Sandbox::new(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("slangpy"));
    if !packages.exists() {
        let mut pip = Command::new("python3");
        pip.args(["-m", "pip", "install", "--quiet", "slangpy==0.43.1", "numpy", "--target"]).arg(&packages).succeed();
    }
    let mut command = sandbox.vkscope("capture -o FILE --on-demand=app -- python3");
    let ran = command.arg(repository().join("tests/programs/python/region.py")).env("PYTHONPATH", packages).succeed();
    assert_eq!((ran.stdout.lines().last(), captures(&sandbox)), (Some("24"), vec![FIRST.into()]));
    std::fs::rename(sandbox.path(FIRST), sandbox.path(CAPTURE)).unwrap();
    let [dispatch] = &sandbox.draws("")[..] else { panic!("the capture should have one draw") };
    sandbox.vkscope(&format!("read FILE {} -o values.raw", dispatch["bindings"]["outputs"][0]["resource"])).succeed();
    let expected = Vec::from_iter((0..64_u32).flat_map(|index| (index * 2 * 3).to_le_bytes()));
    assert_eq!(std::fs::read(sandbox.path("values.raw")).unwrap(), expected);
}
