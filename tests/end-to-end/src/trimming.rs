//! `vkscope trim`: a trimmed capture ends with the same results as the program.

use std::collections::BTreeMap;
use std::fs;

use vkscope_capture_format::{Capture, Record, Writer};

use crate::harness::*;

/// A sandbox whose capture is trimmed from `whole`'s.
fn trim_to(whole: &Sandbox, options: &str) -> Sandbox {
    whole.vkscope(&format!("trim FILE -o cut.vkcap {options}")).succeed();
    Sandbox::holding(&fs::read(whole.path("cut.vkcap")).unwrap())
}

fn count_submits(sandbox: &Sandbox) -> usize {
    ["vkQueueSubmit", "vkQueueSubmit2"].iter().map(|command| calls_of(sandbox, command).len()).sum()
}

/// Holds the last contents of all that the capture's draws are bound to against the program's files, under validation.
/// Returns the names of those that it compared.
fn compare_ends(sandbox: &Sandbox, files: &Files, when: &str) -> Vec<String> {
    let dump = sandbox.dump("--raw --all-bound --frames all --validate");
    let bindings = dump.draws.iter().flat_map(|draw| draw.reads().chain(draw.list("outputs")));
    let last: BTreeMap<_, _> =
        bindings.flat_map(|binding| dump.parts(binding)).map(|part| (part.stem.clone(), part)).collect();
    last.into_iter().filter(|(_, part)| dump.compare(part, files, when)).map(|(stem, _)| stem).collect()
}

/// The scenes are shared out among several tests, which run side by side.
fn trimmed_captures_end_as_the_programs_did(share: usize) {
    let names = Scene::names();
    for name in names.lines().skip(share).step_by(4).filter(|name| !cannot_run(name)) {
        let scene = Scene::captured(match name {
            "bindless" => "bindless --draws 3",
            "many" => "many --draws 20",
            "views" => "views --draws 3",
            _ => name,
        });
        let whole = scene.sandbox();
        let submits = count_submits(&whole);
        let mut firsts = vec![submits.min(2), (submits * 2).div_ceil(3)];
        firsts.dedup();
        let compare = |first| {
            let sandbox = trim_to(&whole, &format!("--submits {first}-last"));
            compare_ends(&sandbox, &scene.files, &format!("in {name}, trimmed before submit {first}")).len()
        };
        assert!(firsts.into_iter().map(compare).sum::<usize>() > 0, "nothing of {name} was compared");
    }
}

macro_rules! shares {
    ($($test:ident $share:literal),*) => {
        $(#[test]
        fn $test() {
            trimmed_captures_end_as_the_programs_did($share);
        })*
    };
}

shares!(trimmed_at_a_submit_1 0, trimmed_at_a_submit_2 1, trimmed_at_a_submit_3 2, trimmed_at_a_submit_4 3);

#[test]
fn samples_events_queries_timelines_and_recorded_commands_cross_a_trim_point() {
    let scene = Scene::captured("carry-over");
    let sandbox = trim_to(&scene.sandbox(), "--submits 2-last");
    assert_eq!(compare_ends(&sandbox, &scene.files, "after the trim point"), ["color", "count", "reborn"]);
    assert_ne!(scene.files["count.raw"], [0; 8]);
    // With no reads, the replay makes its images in another way.
    assert_eq!(sandbox.vkscope("replay FILE --validate --json").succeed().json()["notes"], json!([]));
}

#[test]
fn a_buffer_bound_after_the_trim_point_finds_the_old_bytes_of_its_memory() {
    let scene = Scene::captured("carry-over");
    assert_eq!(
        compare_ends(&trim_to(&scene.sandbox(), "--submits 3"), &scene.files, "after the trim point"),
        ["reborn"]
    );
}

#[test]
fn what_the_frames_never_touch_is_dropped() {
    let whole = Scene::captured("carry-over").sandbox();
    let resources = |sandbox: &Sandbox| sandbox.without_driver("resources FILE").succeed().stdout;
    let (before, after) = (resources(&whole), resources(&trim_to(&whole, "--submits 2")));
    assert!(before.contains("ballast") && !after.contains("ballast") && after.contains("depth-samples"), "{after}");
}

#[test]
fn a_trimmed_frame_is_the_frame_that_was_presented_and_counts_from_one() {
    let scene = Scene::captured("cube");
    let sandbox = trim_to(&scene.sandbox(), "--frames 2-3");
    let screenshots = sandbox.screenshots();
    assert_eq!(Vec::from_iter(screenshots.keys()), ["frame-0001.png", "frame-0002.png"]);
    assert_shows(&screenshots["frame-0001.png"], &scene.files["frame-0002.rgba"], "frame 2");
    assert_shows(&screenshots["frame-0002.png"], &scene.files["frame-0003.rgba"], "frame 3");
    let commands =
        |draws: Vec<Draw>| Vec::from_iter(draws.iter().map(|draw| [draw["index"].clone(), draw["command"].clone()]));
    assert_eq!(commands(sandbox.draws("--frames 1")), commands(scene.sandbox().draws("--frames 2")));
    sandbox.without_driver("verify FILE").succeed();
}

#[test]
fn a_trimmed_file_can_be_trimmed_again() {
    let scene = Scene::captured("cube");
    let once = trim_to(&scene.sandbox(), "--frames 2-3");
    assert_eq!(once.vkscope("trim FILE --frames 2 -o again.vkcap --json").succeed().json()["first_frame"], 3);
    assert_shows(
        &trim_to(&once, "--frames 2").screenshots()["frame-0001.png"],
        &scene.files["frame-0003.rgba"],
        "frame 3",
    );

    let scene = Scene::captured("carry-over");
    let twice = trim_to(&trim_to(&scene.sandbox(), "--submits 2-last"), "--submits 1-last");
    assert_eq!(compare_ends(&twice, &scene.files, "after two trims"), ["color", "count", "reborn"]);
}

#[test]
fn the_file_does_not_grow_with_the_number_of_the_frame() {
    let whole = Scene::captured("cube --frames 24").sandbox();
    let trim = |frame| whole.vkscope(&format!("trim FILE --frames {frame} -o cut.vkcap --json")).succeed().json();
    let (early, late) = (trim(8), trim(23));
    assert_eq!(early["calls"], late["calls"]);
    // Ids take more bytes as they grow.
    assert!(number(&late["bytes"]) < number(&early["bytes"]) + 256, "{early} {late}");
}

#[test]
fn contents_are_restored_where_the_host_cannot_see_memory() {
    let sandbox = Sandbox::new().on_discrete_gpu();
    let files = Scene::captured_in(&sandbox, "queue-families").files;
    let last = count_submits(&sandbox);
    for first in 2..=last {
        let trimmed = trim_to(&sandbox, &format!("--submits {first}-last")).on_discrete_gpu();
        assert!(!compare_ends(&trimmed, &files, &format!("trimmed before submit {first}")).is_empty());
    }
}

#[test]
fn the_builds_of_a_snapshot_are_no_draws() {
    if !cannot_run("ray-query") {
        let scene = Scene::captured("ray-query");
        let sandbox = trim_to(&scene.sandbox(), "--submits 5");
        let commands = Vec::from_iter(sandbox.draws("--frames all").into_iter().map(|draw| draw["command"].clone()));
        assert_eq!(commands, ["vkCmdBuildAccelerationStructuresKHR", "vkCmdDispatch"]);
        assert!(compare_ends(&sandbox, &scene.files, "after the trim point").contains(&"hits".into()));
    }
}

/// Makes the sandbox's capture two frames, of which the second begins with this call.
fn end_frame_before(sandbox: &Sandbox, call: usize) {
    let (capture, edited) = (Capture::open(sandbox.path(CAPTURE)).unwrap(), sandbox.path("edited"));
    let (mut records, mut writer) = (capture.records(), Writer::create(&edited, Default::default()).unwrap());
    while let Some((index, record)) = records.next().unwrap() {
        if matches!(record, Record::Call { .. }) && index.0 as usize == call {
            writer.append(&Record::FrameEnd, &[]).unwrap();
        }
        writer.append(&record, &[]).unwrap();
    }
    writer.append(&Record::FrameEnd, &[]).unwrap();
    writer.finish().unwrap();
    fs::rename(edited, sandbox.path(CAPTURE)).unwrap();
}

#[test]
fn a_trim_point_may_fall_inside_a_recording_between_two_uses_of_an_address_or_while_submits_wait() {
    for (name, command, earlier, expected) in [
        ("carry-over", "vkCmdDraw", 1, &["color", "count", "reborn"][..]),
        // `table` holds the address of a buffer that is gone, and that the next one will have.
        ("reused-address", "vkCreateBuffer", 3, &["results"]),
        ("threads", "vkSignalSemaphore", 0, &["work-0", "work-1", "work-2", "work-3"]),
    ] {
        let (scene, whole) = (Scene::captured(name), Scene::captured(name).sandbox());
        end_frame_before(&whole, calls_of(&whole, command)[earlier]);
        assert_eq!(compare_ends(&trim_to(&whole, "--frames 2"), &scene.files, command), expected);
    }
}

#[test]
fn a_trim_that_cannot_be_made_changes_nothing() {
    let sandbox = Scene::captured("cube").sandbox();
    fs::copy(sandbox.path(CAPTURE), sandbox.path("cut.vkcap")).unwrap();
    let before = sandbox.files("");
    sandbox.vkscope("trim FILE --frames 4 -o cut.vkcap").fail(2, "has 3 frames, so there is no frame 4");
    sandbox.vkscope("trim FILE --submits 900 -o cut.vkcap").fail(2, "so there is no submit 900");
    sandbox.vkscope("trim FILE --frames 1,3 -o cut.vkcap").fail(2, "the frames must follow each other");
    sandbox.vkscope("trim FILE --frames 2 -o FILE").fail(2, "it is the capture that is being trimmed");
    sandbox.without_driver("trim FILE --frames 2 -o cut.vkcap").fail(3, "driver");
    assert_same_files(&sandbox.files(""), &before);
}
