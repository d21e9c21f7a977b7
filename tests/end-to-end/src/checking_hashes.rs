//! `vkscope replay --check-hashes`.

use std::fs;

use vkscope_capture_format::Record;

use crate::harness::*;
use crate::hashes::capture_command;

fn captured_with_hashes(scene: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--hashes", scene).succeed();
    sandbox
}

fn check(sandbox: &Sandbox, options: &str) -> (Option<i32>, Value, String) {
    let ran = sandbox.vkscope(&format!("replay FILE --check-hashes --json {options}")).run();
    (ran.status.code(), ran.json()["hashes"].clone(), ran.stderr)
}

#[test]
fn a_lost_draw_is_found_in_its_frame() {
    let sandbox = captured_with_hashes("cube");
    let (code, hashes, _) = check(&sandbox, "");
    assert_eq!((code, &hashes["frames"], &hashes["differences"]), (Some(0), &json!(3), &json!(0)));
    // Each frame has six draws.
    let lost = calls_of(&sandbox, "vkCmdDrawIndexed")[6];
    remove_calls(&sandbox, |call| call == lost);
    let (code, hashes, stderr) = check(&sandbox, "");
    assert_eq!((code, &hashes["first_difference"]["frame"]), (Some(1), &json!(2)));
    assert!(stderr.contains("difference: in frame 2, after call"), "{stderr}");
}

#[test]
fn a_lost_dispatch_is_found_in_the_buffer_that_it_wrote() {
    let sandbox = captured_with_hashes("compute");
    assert_eq!(check(&sandbox, "").0, Some(0));
    let lost = calls_of(&sandbox, "vkCmdDispatch")[1];
    remove_calls(&sandbox, |call| call == lost);
    let (code, hashes, stderr) = check(&sandbox, "");
    assert!(code == Some(1) && stderr.contains("\"values\""), "{stderr}");
    assert!(number(&hashes["first_difference"]["call"]) >= calls_of(&sandbox, "vkQueueSubmit")[1]);
}

#[test]
fn a_lost_draw_is_found_in_the_image_of_its_frame_boundary() {
    let sandbox = captured_with_hashes("frame-boundaries");
    sandbox.vkscope("trim FILE --frames 2-3 -o cut.vkcap").succeed();
    let trimmed = Sandbox::holding(&fs::read(sandbox.path("cut.vkcap")).unwrap());
    assert_eq!(check(&trimmed, "").1["frames"], 4);
    let lost = calls_of(&sandbox, "vkCmdDraw")[1];
    // The hash of the program's own readback would differ first.
    copy_records(&sandbox.path(CAPTURE), |index, record, out| {
        if index.0 != lost as u64 && !matches!(record, Record::MemoryHash { .. }) {
            out.append(&record, &[]).unwrap();
        }
    });
    let (code, hashes, stderr) = check(&sandbox, "");
    assert_eq!((code, &hashes["first_difference"]["frame"], &hashes["differences"]), (Some(1), &json!(2), &json!(2)));
    assert!(stderr.contains("\"color\" of the frame boundary"), "{stderr}");
}

/// The program waits for the work, and so the hash is taken, only after the submit has ended the frame.
#[test]
fn a_difference_in_a_capture_of_one_submit_is_in_frame_1() {
    let sandbox = Sandbox::new();
    crate::hashes::capture_command(&sandbox, "--hashes --submits 2", "compute").succeed();
    let lost = calls_of(&sandbox, "vkCmdDispatch");
    remove_calls(&sandbox, |call| lost.contains(&call));
    let (code, hashes, stderr) = check(&sandbox, "");
    assert_eq!((code, &hashes["first_difference"]["frame"]), (Some(1), &json!(1)), "{stderr}");
}

#[test]
fn hashes_hold_in_a_trimmed_file_and_in_every_loop() {
    let sandbox = captured_with_hashes("compute");
    let once = number(&check(&sandbox, "--loop 1 --submits 2").1["memory_ranges"]);
    let (code, hashes, _) = check(&sandbox, "--loop 3 --submits 2");
    // One round comes before the loops.
    assert_eq!((code, number(&hashes["memory_ranges"])), (Some(0), once * 2));
    sandbox.vkscope("trim FILE --submits 2-last -o cut.vkcap").succeed();
    let (code, hashes, _) = check(&Sandbox::holding(&fs::read(sandbox.path("cut.vkcap")).unwrap()), "");
    assert!(code == Some(0) && once > 0 && number(&hashes["memory_ranges"]) > 0);
}

#[test]
fn a_capture_with_no_hashes_is_refused() {
    Scene::captured("compute").sandbox().vkscope("replay FILE --check-hashes").fail(2, "holds no hashes");
}

#[test]
fn a_capture_that_ends_before_anything_is_read_back_says_why_it_has_no_hashes() {
    let (sandbox, cause) = (Sandbox::new(), "wait for no result in a mapped buffer");
    let capture = |options: &str| capture_command(&sandbox, options, "geometry").succeed().stderr;
    assert!(!capture("--hashes").contains(cause) && !capture("--submits 1").contains(cause));
    assert!(capture("--hashes --submits 1").contains(cause));
    sandbox.vkscope("replay FILE --check-hashes").fail(2, cause);
}
