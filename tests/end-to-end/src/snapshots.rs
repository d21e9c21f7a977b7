//! What `trim` and `capture --frames` must both keep, though no call after the trim point mentions it.
//!
//! The programs check their own results by arithmetic, so their hashes are an oracle for a replay.

use std::collections::BTreeMap;

use vkscope_capture_format::{Capture, Record};

use crate::harness::*;
use crate::hashes::{assert_matches_its_hashes, capture_command};

const TRIMMED: &str = "trimmed.vkcap";

/// A whole capture with hashes, and how many submits it has.
fn whole(sandbox: Sandbox, scene: &str) -> (Sandbox, u64) {
    capture_command(&sandbox, "--submits all --hashes", scene).succeed();
    let submits = Capture::open(sandbox.path(CAPTURE)).unwrap().summary().frames;
    (sandbox, submits)
}

/// The submits from `first` on, as `trim` gives them and as a capture that begins there.
fn trimmed_both_ways(whole: &Sandbox, scene: &str, first: u64, new_sandbox: fn() -> Sandbox) -> [Sandbox; 2] {
    let (trimmed, mid_run) = (new_sandbox(), new_sandbox());
    whole.vkscope(&format!("trim FILE --submits {first}-last -o")).arg(trimmed.path(CAPTURE)).succeed();
    let ran = capture_command(&mid_run, &format!("--submits {first}-last --hashes"), scene).succeed();
    assert!(!ran.stderr.contains("lacks"), "{ran:?}");
    assert_same_files(&mid_run.files("out"), &whole.files("out"));
    [trimmed, mid_run]
}

/// How often each command reaches the driver during a capture.
fn driver_calls(options: &str, scene: &str) -> serde_json::Value {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, options, scene).counted_into("counts").succeed();
    serde_json::from_slice::<serde_json::Value>(&std::fs::read(sandbox.path("counts")).unwrap()).unwrap()["calls"]
        .take()
}

fn assert_can_be_trimmed_at_each_submit(scene: &str) {
    let (whole, submits) = whole(Sandbox::new(), scene);
    for first in 2..=submits {
        for sandbox in trimmed_both_ways(&whole, scene, first, Sandbox::new) {
            assert_matches_its_hashes(&sandbox, CAPTURE, &format!("{scene} from submit {first}"));
        }
    }
}

/// The last frame of each is trimmed again, and replayed under validation.
fn assert_can_be_trimmed_again(sandboxes: [Sandbox; 2], scene: &str) {
    for sandbox in sandboxes {
        sandbox.vkscope(&format!("trim FILE --submits last -o {TRIMMED}")).succeed();
        assert_matches_its_hashes(&sandbox, TRIMMED, &format!("{scene}, trimmed twice"));
        sandbox.vkscope(&format!("replay {TRIMMED} --validate --loop 2")).succeed();
    }
}

#[test]
fn structures_that_were_compacted_copied_or_updated_or_lost_their_inputs_cross_any_trim_point() {
    if !cannot_run("ray-query") {
        assert_can_be_trimmed_at_each_submit("structure-history");
    }
}

#[test]
fn a_trimmed_capture_with_structures_can_be_trimmed_again_where_the_host_cannot_see_memory() {
    if !cannot_run("ray-query") {
        let (scene, discrete) = ("structure-history", || Sandbox::new().on_discrete_gpu());
        let (whole, submits) = whole(discrete(), scene);
        assert_can_be_trimmed_again(trimmed_both_ways(&whole, scene, submits - 1, discrete), scene);
    }
}

#[test]
fn inputs_that_are_too_large_to_wait_in_the_program_reach_each_run() {
    if !cannot_run("ray-query") {
        let (sandbox, (_, last)) = (Sandbox::new(), whole(Sandbox::new(), "structure-history"));
        let options = format!("--submits 1,{},{last} --hashes", last - 2);
        capture_command(&sandbox, &options, "structure-history --mebibytes 80").succeed();
        assert_matches_its_hashes(&sandbox, &format!("scene.submit-{last:04}.vkcap"), "the third run");
    }
}

#[test]
fn only_a_capture_with_a_trim_point_copies_the_inputs_of_builds() {
    if !cannot_run("ray-query") {
        let copies = |options| driver_calls(options, "structure-history")["vkCmdCopyBuffer"].is_number();
        assert_eq!(["", "--submits 1-3", "--submits 3"].map(copies), [false, false, true]);
    }
}

#[test]
fn a_structure_that_cannot_be_built_again_is_refused_by_name() {
    if !cannot_run("ray-query") {
        let message =
            "\"world\", which cannot be built again at the trim point: its instances are an array of pointers";
        whole(Sandbox::new(), "instance-pointers").0.vkscope("trim FILE --frames last -o cut.vkcap").fail(2, message);
    }
}

#[test]
fn the_results_of_queries_cross_any_trim_point_and_a_second_one() {
    let scene = "old-queries";
    assert_can_be_trimmed_at_each_submit(scene);
    let (whole, _) = whole(Sandbox::new(), scene);
    let sandboxes = trimmed_both_ways(&whole, scene, 2, Sandbox::new);
    for sandbox in &sandboxes {
        let dump = sandbox.dump("--raw --frames 1 --validate");
        assert_eq!(dump.contents(dump.draws[0].output("wide")), whole.files("out")["wide.raw"]);
    }
    assert_can_be_trimmed_again(sandboxes, scene);
}

#[test]
fn labels_that_are_open_at_the_trim_point_stay_open() {
    let (whole, _) = whole(Sandbox::new(), "open-labels");
    let labels =
        |sandbox: &Sandbox| Vec::from_iter(sandbox.draws("--frames all").iter().map(|draw| draw["labels"].clone()));
    for sandbox in trimmed_both_ways(&whole, "open-labels", 2, Sandbox::new) {
        assert_eq!(labels(&sandbox), [json!(["level", "pass"]), json!(["pass"])]);
        assert_matches_its_hashes(&sandbox, CAPTURE, "open-labels");
        sandbox.vkscope("trim FILE --frames 2 -o again.vkcap").succeed();
        let again = Sandbox::holding(&std::fs::read(sandbox.path("again.vkcap")).unwrap());
        assert_eq!(labels(&again), [json!(["pass"])]);
    }
}

/// How many bytes of texels the snapshot has of each image, in the order in which the images were made.
fn texel_bytes(sandbox: &Sandbox) -> Vec<usize> {
    let (capture, mut sizes) = (Capture::open(sandbox.path(CAPTURE)).unwrap(), BTreeMap::new());
    let mut records = capture.records();
    while let Some((_, record)) = records.next().unwrap() {
        if let Record::ImageContents { image, data, .. } = record {
            *sizes.entry(image).or_default() += data.len();
        }
    }
    sizes.into_values().collect()
}

#[test]
fn a_stale_alias_is_neither_read_nor_restored_over_the_live_one() {
    let scene = "stale-aliases";
    for sandbox in trimmed_both_ways(&whole(Sandbox::new(), scene).0, scene, 3, Sandbox::new) {
        assert_eq!(texel_bytes(&sandbox), [16 * 16 * 4, 0, 0, 0, 16 * 16 * 4]);
        assert_matches_its_hashes(&sandbox, CAPTURE, scene);
    }
    // The program and the snapshot each read `live` and `beside`.
    assert_eq!(driver_calls("--submits 3", scene)["vkCmdCopyImageToBuffer"], 4);
}

#[test]
fn of_attachments_that_share_memory_the_one_that_was_used_last_is_live() {
    let scene = "aliased-attachments";
    for sandbox in trimmed_both_ways(&whole(Sandbox::new(), scene).0, scene, 2, Sandbox::new) {
        assert_eq!(texel_bytes(&sandbox), [16 * 16 * 4, 0]);
        assert_matches_its_hashes(&sandbox, CAPTURE, scene);
    }
}

#[test]
fn builds_and_host_copies_make_aliases_stale_but_the_builds_of_a_snapshot_do_not() {
    if !cannot_run("ray-query") {
        let (scene, live) = ("aliased-structures", 16 * 16 * 4);
        for sandbox in trimmed_both_ways(&whole(Sandbox::new(), scene).0, scene, 3, Sandbox::new) {
            assert_eq!(texel_bytes(&sandbox), [0, live, 0, live, 0, live]);
            assert_matches_its_hashes(&sandbox, CAPTURE, scene);
            let again = Sandbox::new();
            sandbox.vkscope("trim FILE --submits last -o").arg(again.path(CAPTURE)).succeed();
            assert_eq!(texel_bytes(&again)[1], live);
            assert_matches_its_hashes(&again, CAPTURE, &format!("{scene}, trimmed twice"));
        }
    }
}

#[test]
fn a_subresource_of_more_than_a_gibibyte_crosses_a_trim_point() {
    for sandbox in trimmed_both_ways(&whole(Sandbox::new(), "large-image").0, "large-image", 2, Sandbox::new) {
        assert_eq!(texel_bytes(&sandbox), [8192 * 8200 * 16]);
        assert_matches_its_hashes(&sandbox, CAPTURE, "large-image");
    }
}
