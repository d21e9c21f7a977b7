//! Each mistake gets one clear message and its exit code, and leaves nothing behind.

use crate::harness::*;

const READERS: [&str; 4] = ["draws FILE", "resources FILE", "replay FILE", "dump FILE -o dump"];
const REPLAYERS: [&str; 2] = ["replay FILE", "dump FILE -o dump"];

#[track_caller]
fn assert_refused(capture: &[u8], message: &str) {
    let sandbox = Sandbox::holding(capture);
    for line in READERS {
        sandbox.vkscope(line).fail(2, message);
    }
    assert_eq!(sandbox.entries(), [CAPTURE]);
}

#[test]
fn a_file_that_is_not_a_capture_is_refused() {
    assert_refused(b"#!/bin/sh\necho hello\n", "scene.vkcap is not a vkscope capture");
}

#[test]
fn a_newer_version_is_refused() {
    let mut capture = Scene::captured("geometry").capture.clone();
    capture[8..12].copy_from_slice(&99_u32.to_le_bytes());
    assert_refused(&capture, "is in capture format 99");
}

#[test]
fn a_damaged_chunk_is_named() {
    let mut capture = Scene::captured("geometry").capture.clone();
    let middle = capture.len() / 2;
    capture[middle] ^= 1;
    assert_refused(&capture, "scene.vkcap is damaged: chunk");
}

#[test]
fn a_frame_or_draw_that_does_not_exist_is_refused_with_the_true_count() {
    let sandbox = Scene::captured("cube").sandbox();
    for line in ["draws FILE", "dump FILE -o dump"] {
        sandbox.vkscope(line).args(["--frames", "9"]).fail(2, "3 frames, so there is no frame 9");
        // The clear, six cubes, and the program's two readbacks.
        let said = sandbox.vkscope(line).args(["--draws", "10"]).fail(2, "frame 3 has 9 draws, so there is no draw 10");
        assert!(said.contains("try: vkscope draws scene.vkcap --frames 3"), "{said}");
    }
    assert_eq!(sandbox.entries(), [CAPTURE]);
}

#[test]
fn among_several_frames_a_draw_is_refused_only_if_none_has_it() {
    let sandbox = Scene::captured("cube").sandbox();
    let places = |draws: &[Draw]| Vec::from_iter(draws.iter().map(|draw| [&draw["frame"], &draw["index"]].map(number)));
    // Frame 1 has two uploads and 14 blits more than the 8 draws of frame 2; frame 3 has one more readback.
    assert_eq!(places(&sandbox.draws("--frames all --draws 9-10")), [[1, 9], [1, 10], [3, 9]]);
    assert_eq!(places(&sandbox.draws("--frames all --draws 9,last")), [[1, 9], [1, 24], [2, 8], [3, 9]]);
    assert_eq!(places(&sandbox.dump("--frames 2-3 --draws 9").draws), [[3, 9]]);
    let message = "frame 1, the longest, has 24 draws, so there is no draw 25";
    sandbox.vkscope("draws FILE --frames all --draws 25").fail(2, message);
}

#[test]
fn a_submit_that_never_ran_is_named() {
    let sandbox = Scene::captured("queue-families").sandbox();
    // As if the program had forgotten the second of its three parts, and was killed as it waited.
    let parts = calls_of(&sandbox, "vkQueueSubmit");
    remove_calls(&sandbox, |call| call == parts[1] || call > parts[2]);
    let note = format!("the submit of call {} waits for a value that nothing", calls_of(&sandbox, "vkQueueSubmit")[1]);
    for line in ["draws FILE", "draws FILE --json", "dump FILE -o dump"] {
        let said = sandbox.vkscope(line).succeed().stderr;
        assert_eq!(said.matches(&note).count(), 1, "{line}: {said}");
    }
    assert!(Dump::open(sandbox.path("dump")).manifest["notes"].to_string().contains(&note));
}

#[test]
fn a_subresource_with_no_contents_is_reported_though_the_first_has_them() {
    let sandbox = Scene::captured("views --draws 3").sandbox();
    let first_barrier = calls_of(&sandbox, "vkCmdPipelineBarrier")[0];
    remove_calls(&sandbox, |call| call == first_barrier);
    let ran = sandbox.vkscope("dump FILE -o dump --raw --json").succeed();
    let dump = Dump::open(sandbox.path("dump"));
    let stack = dump.shader_draws()[0].input("stack");
    assert_eq!(dump.contents(stack), [255; 4]);
    let cause = stack["subresources"][1]["missing"].as_str().unwrap();
    let expected = json!([{ "cause": cause, "bindings": 3, "frame": 1, "draw": 4, "resource": stack["resource"] }]);
    assert_eq!(ran.json()["missing"], expected);
    assert!(cause.contains("undefined") && ran.stderr.contains(cause), "{ran:?}");
}

#[test]
fn without_a_driver_the_advice_is_to_run_doctor() {
    let sandbox = Scene::captured("geometry").sandbox();
    for line in REPLAYERS {
        let said = sandbox.without_driver(line).fail(3, "driver");
        assert!(said.contains("try: vkscope doctor"), "{said}");
    }
    assert_eq!(sandbox.entries(), [CAPTURE]);
}

#[test]
fn an_unknown_device_is_refused_with_a_name_that_works() {
    let sandbox = Scene::captured("geometry").sandbox();
    let doctor = sandbox.vkscope("doctor --json").succeed().json();
    let name = doctor["devices"][0]["name"].as_str().unwrap();
    for line in REPLAYERS {
        for unknown in ["abacus", "99"] {
            let said = sandbox.vkscope(line).args(["--device", unknown]).fail(2, "no device matches");
            assert!(said.contains(name), "{said}");
        }
    }
    for known in ["0", &name[1..]] {
        assert_eq!(
            sandbox.vkscope("replay FILE --json --device").arg(known).succeed().json()["devices"],
            json!([name])
        );
    }
}

#[test]
fn a_program_that_never_used_vulkan_leaves_no_capture() {
    let sandbox = Sandbox::new();
    sandbox.vkscope("capture -o FILE -- true").fail(2, "Vulkan");
    assert_eq!(sandbox.entries(), [""; 0]);
}

#[test]
fn a_hostile_debug_name_stays_text() {
    const NAME: &str = "../x\x1b[2J\"\n<b>";
    let sandbox = Scene::captured("geometry").sandbox();
    sandbox.dump("--raw");
    let plain_files = Vec::from_iter(sandbox.files("dump").into_keys());
    rewrite(&sandbox.path(CAPTURE), |_, arguments| {
        if let Some(start) = position_of(b"short-indices", arguments) {
            arguments[start..][..NAME.len()].copy_from_slice(NAME.as_bytes());
        }
    });

    for line in ["draws FILE", "draws FILE --draws 4", "resources FILE", "calls FILE"] {
        let shown = sandbox.vkscope(line).succeed().stdout;
        assert!(shown.contains("../x") && !shown.contains('\x1b') && !shown.contains("\n<b>"), "{line}: {shown:?}");
    }
    assert_eq!(sandbox.dump("--raw").shader_draws()[2]["bindings"]["index_buffer"]["resource_name"], NAME);
    assert_eq!(Vec::from_iter(sandbox.files("dump").into_keys()), plain_files);
    assert_eq!(sandbox.entries(), ["dump", CAPTURE]);
}
