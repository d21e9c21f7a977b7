//! A replay lays memory out as the program did: what shared bytes still does, and nothing is allocated twice.
//!
//! The programs check their own results against arithmetic, so their files say what a replay must compute.

use crate::harness::*;
use crate::hashes::{assert_matches_its_hashes, capture_command};
use crate::mappings::assert_replays_the_files;
use crate::scenes::assert_ends_as;

fn discrete() -> Sandbox {
    Sandbox::new().on_discrete_gpu().with("DISCRETE_LAYER_DIRTY_MEMORY", "1")
}

fn captured(sandbox: Sandbox, options: &str, scene: &str) -> Sandbox {
    capture_command(&sandbox, options, scene).succeed();
    sandbox
}

/// The capture and the program's files, in another sandbox.
fn moved(from: &Sandbox, to: Sandbox) -> Sandbox {
    std::fs::copy(from.path(CAPTURE), to.path(CAPTURE)).unwrap();
    std::fs::create_dir(to.path("out")).unwrap();
    from.files("out").iter().for_each(|(name, bytes)| std::fs::write(to.path("out").join(name), bytes).unwrap());
    to
}

/// Captured on each device and replayed on each: whole, trimmed to the submits from `first_submit` on, and captured
/// from there.
fn check(scene: &str, first_submit: u32) {
    let devices = [("lavapipe", Sandbox::new as fn() -> Sandbox), ("the discrete device", discrete)];
    for (origin, new_sandbox) in devices {
        let whole = captured(new_sandbox(), "", scene);
        whole.vkscope("replay FILE --validate --loop 1").succeed();
        let trimmed = moved(&whole, new_sandbox());
        whole.vkscope(&format!("trim FILE --submits {first_submit}-last -o")).arg(trimmed.path(CAPTURE)).succeed();
        let mid_run = captured(new_sandbox(), &format!("--submits {first_submit}-last"), scene);
        for (kind, capture) in [("whole", whole), ("trimmed", trimmed), ("mid-run", mid_run)] {
            for (target, new_sandbox) in devices {
                let what = format!("{scene}, {kind}, from {origin} to {target}");
                assert_replays_the_files(&moved(&capture, new_sandbox()), &what);
            }
        }
    }
}

/// What the counting layer sees of a replay.
fn counts(sandbox: &Sandbox) -> Value {
    sandbox.vkscope("replay FILE").counted_into("counts").succeed();
    serde_json::from_slice(&std::fs::read(sandbox.path("counts")).unwrap()).unwrap()
}

fn peak_mebibytes(sandbox: &Sandbox) -> usize {
    number(&counts(sandbox)["peak_bytes"]) >> 20
}

#[track_caller]
fn assert_lists_the_image_in_use(scene: &str) {
    let sandbox = captured(Sandbox::new(), "", scene);
    assert_replays_the_files(&sandbox, scene);
    let dump = sandbox.dump("--raw");
    let draw = dump.draws.iter().find(|draw| draw.runs_shaders()).unwrap();
    let is_alias = |read: &&Value| read["resource_name"].as_str().is_some_and(|name| name.ends_with("used"));
    let pictures = Vec::from_iter(draw.reads().filter(is_alias));
    assert_eq!(Vec::from_iter(pictures.iter().map(|picture| &picture["resource_name"])), ["used"]);
    assert_eq!(dump.contents(pictures[0]), [7; 64 * 64 * 4]);
}

#[test]
fn of_two_images_with_equal_descriptors_the_one_in_use_is_read_and_listed() {
    if !cannot_run("descriptor-buffer") {
        check("equal-descriptors", 2);
        assert_lists_the_image_in_use("equal-descriptors");
    }
    if !cannot_run("descriptor-heap") {
        assert_lists_the_image_in_use("equal-heap-descriptors");
    }
}

#[test]
fn a_buffer_and_a_linear_image_see_each_others_writes() {
    if !cannot_run("linear-alias") {
        check("linear-alias", 2);
    }
}

#[test]
fn the_host_writes_each_plane_of_a_disjoint_image() {
    if !cannot_run("disjoint-planes") {
        check("disjoint-planes", 2);
        check("disjoint-planes", 3);
    }
}

#[test]
fn zero_initialized_memory_and_images_hold_zeros_even_without_the_extension() {
    if !cannot_run("zeroed-memory") {
        check("zeroed-memory", 2);
        let lacking = discrete().with("DISCRETE_LAYER_HIDE_EXTENSIONS", "VK_EXT_zero_initialize_device_memory");
        let lacking = moved(&captured(discrete(), "", "zeroed-memory"), lacking);
        assert_replays_the_files(&lacking, "without the extension");
        lacking.vkscope("replay FILE --validate").succeed();
    }
}

#[test]
fn handles_on_the_same_bytes_are_one_structure_which_takes_only_its_own_room() {
    if !cannot_run("ray-query") {
        check("structure-pool", 2);
        check("structure-pool", 3);
        // The program has the pool, and a mebibyte of scratch memory.
        let peak = peak_mebibytes(&captured(Sandbox::new(), "", "structure-pool"));
        assert!((65..65 * 11 / 10).contains(&peak), "{peak} MiB");
        let peak = peak_mebibytes(&moved(&captured(discrete(), "", "structure-pool"), Sandbox::new()));
        assert!(peak < 96, "{peak} MiB on another device");
    }
}

#[test]
fn a_compacted_structure_gets_the_size_that_this_driver_gives() {
    const QUESTION: &str = "vkCmdWriteAccelerationStructuresPropertiesKHR";
    if !cannot_run("ray-query") {
        let sandbox = moved(&captured(discrete(), "", "structure-history"), Sandbox::new());
        assert_replays_the_files(&sandbox, "on another device");
        assert_eq!(number(&counts(&sandbox)["calls"][QUESTION]), 2 * calls_of(&sandbox, QUESTION).len());
        sandbox.vkscope("replay FILE --validate").succeed();
    }
}

#[test]
fn a_sparse_image_is_bound_where_images_take_fewer_memory_types_than_buffers() {
    if !cannot_run("sparse") {
        let sandbox = discrete();
        let scene = Scene::captured_in(&sandbox, "sparse");
        assert_ends_as(&sandbox, "sparse", &scene.files);
    }
}

#[test]
fn a_heap_is_allocated_once() {
    if !cannot_run("heap") {
        let from_discrete = captured(discrete().with("DISCRETE_LAYER_DEVICE_MEBIBYTES", "280"), "", "heap");
        assert_replays_the_files(&from_discrete, "in 280 MiB");
        let (whole, mid_run) = (captured(Sandbox::new(), "", "heap"), captured(Sandbox::new(), "--submits 2", "heap"));
        // The snapshot's two images pass through staging buffers.
        for (sandbox, staging) in [(moved(&from_discrete, Sandbox::new()), 0), (whole, 0), (mid_run, 32)] {
            assert_replays_the_files(&sandbox, "heap");
            let peak = peak_mebibytes(&sandbox);
            assert!((256..256 * 11 / 10 + staging).contains(&peak), "{peak} MiB");
        }
    }
}

#[test]
fn another_heap_is_used_when_the_devices_own_is_full() {
    let small = discrete().with("DISCRETE_LAYER_DEVICE_MEBIBYTES", "64");
    assert!(!small.command(&binaries().programs).args(["heap-of-buffers", "none"]).run().status.success());
    assert_replays_the_files(&moved(&captured(discrete(), "", "heap-of-buffers"), small), "in 64 MiB");
}

#[test]
fn a_stale_alias_is_not_read() {
    let sandbox = captured(Sandbox::new(), "", "aliased-images");
    sandbox.vkscope("read FILE twin -o twin.raw").fail(2, "another resource has taken its memory");
}

#[test]
fn images_that_are_bound_to_a_swapchain_are_presented() {
    if cannot_run("bound-swapchain") {
        return;
    }
    let line = "bound-swapchain --frames 6";
    let whole = captured(Sandbox::new(), "--hashes", line);
    assert_ends_as(&whole, line, &whole.files("out"));
    whole.vkscope("replay FILE --validate").succeed();
    let trimmed = Sandbox::new();
    whole.vkscope("trim FILE --frames 5-6 -o").arg(trimmed.path(CAPTURE)).succeed();
    let mid_run = captured(Sandbox::new(), "--hashes --frames 5-6", line);
    for (sandbox, what) in [(&whole, "whole"), (&trimmed, "trimmed"), (&mid_run, "mid-run")] {
        assert_matches_its_hashes(sandbox, CAPTURE, what);
        assert_shows(&sandbox.screenshots().pop_last().unwrap().1, &whole.files("out")["frame-0006.rgba"], what);
    }
}
