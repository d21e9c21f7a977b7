//! A capture replays on a device that is unlike the one that made it: lavapipe under the discrete layer.

use std::os::unix::process::ExitStatusExt;

use vkscope_capture_format::{Record, Summary};

use crate::harness::*;
use crate::hashes::capture_command;
use crate::scenes::assert_ends_as;

macro_rules! scenes {
    ($($scene:ident),*) => {
        $(mod $scene {
            scenes!(@claims $scene, replays_on_a_discrete_gpu, is_captured_on_a_discrete_gpu);
        })*
    };
    (@claims $scene:ident, $($claim:ident),*) => {
        $(#[test]
        fn $claim() {
            let name = stringify!($scene).replace('_', "-");
            if !super::cannot_run(&name) {
                super::$claim(&name);
            }
        })*
    };
}

scenes! {
    addresses, aliased_images, cube, descriptor_buffer, descriptors, geometry, host_image_copy, memory, multisample,
    queries, queue_families, ray_tracing, sparse, stencil, textures, threads
}

fn replays_on_a_discrete_gpu(line: &str) {
    let scene = Scene::captured(line);
    assert_ends_as(&scene.sandbox().on_discrete_gpu(), line, &scene.files);
}

fn is_captured_on_a_discrete_gpu(line: &str) {
    let scene = Scene::captured_in(&Sandbox::new().on_discrete_gpu(), line);
    assert_same_files(&scene.files, &Scene::captured(line).files);
    assert_ends_as(&scene.sandbox(), line, &scene.files);
}

#[test]
fn the_layer_is_in_effect_and_stops_a_program_that_breaks_its_rules() {
    let sandbox = Scene::captured("geometry").sandbox().on_discrete_gpu();
    let replayed = sandbox.vkscope("replay FILE --json").succeed().json();
    assert!(replayed["devices"][0].as_str().unwrap().starts_with("discrete "), "{replayed}");
    let mut program = sandbox.command(&binaries().programs);
    let ran = program.args(["geometry", "out"]).env("DISCRETE_LAYER_HIDE_FORMATS", "D32_*").run();
    assert!(ran.status.signal().is_some() && ran.stderr.contains("no format D32_SFLOAT"), "{ran:?}");
}

#[test]
fn buffers_that_overlap_still_do_where_they_need_a_larger_alignment() {
    let scene = Scene::captured("memory");
    let sandbox = scene.sandbox().on_discrete_gpu().with("DISCRETE_LAYER_BUFFER_ALIGNMENT", "4096");
    assert_ends_as(&sandbox, "memory", &scene.files);
}

/// The program waits for each of its submits, so no other one can be to blame.
#[track_caller]
fn assert_the_third_submit_is_blamed(fault: &str, options: &str, cause: &str) {
    let sandbox = Scene::captured("memory").sandbox();
    let call = format!("call {} (", calls_of(&sandbox, "vkQueueSubmit")[2]);
    sandbox.dump("--raw");
    let before = sandbox.files("dump");
    let sandbox = sandbox.on_discrete_gpu().with("DISCRETE_LAYER_FAULT", &format!("{fault}@3"));
    for line in ["replay FILE", "dump FILE -o dump"] {
        let said = sandbox.vkscope(&format!("{line} {options}")).fail(3, &call);
        assert!(said.contains(cause), "{said}");
    }
    let mut after = sandbox.files("dump");
    after.retain(|name, _| !name.starts_with('.'));
    assert_same_files(&after, &before);
}

#[test]
fn a_lost_device_is_put_down_to_its_submit() {
    assert_the_third_submit_is_blamed("lose", "", "VK_ERROR_DEVICE_LOST");
    assert_the_third_submit_is_blamed("lose-later", "", "VK_ERROR_DEVICE_LOST");
}

#[test]
fn work_that_never_ends_is_put_down_to_its_submit() {
    assert_the_third_submit_is_blamed("stall", "--timeout 3", "did not finish");
}

#[test]
fn a_submit_that_never_returns_is_named() {
    assert_the_third_submit_is_blamed("hang", "--timeout 3", "did not return");
}

#[test]
fn a_crash_in_the_driver_is_put_down_to_its_submit() {
    assert_the_third_submit_is_blamed("crash", "", "SIGSEGV");
}

#[test]
fn a_depth_or_swapchain_format_that_the_device_lacks_has_a_fallback() {
    for (line, hidden) in [("stencil", "D24_UNORM_S8_UINT"), ("geometry", "D32_SFLOAT"), ("cube", "B8G8R8A8_*")] {
        let scene = Scene::captured(line);
        let sandbox = scene.sandbox().on_discrete_gpu().with("DISCRETE_LAYER_HIDE_FORMATS", hidden);
        let (name, picture) = sandbox.screenshots().pop_last().unwrap();
        // No two surfaces of these scenes are so close that the precision of depth decides between them.
        let expected = scene.files.get(&name.replace(".png", ".rgba")).unwrap_or(&scene.files["color.raw"]);
        assert_shows(&picture, expected, &format!("{line} without {hidden}"));
    }
}

#[test]
fn a_capture_that_needs_a_missing_extension_is_refused_before_its_first_submit() {
    const EXTENSION: &str = "VK_EXT_conditional_rendering";
    let hiding =
        |line| Scene::captured(line).sandbox().on_discrete_gpu().with("DISCRETE_LAYER_HIDE_EXTENSIONS", EXTENSION);
    // Any submit would end the process with another message.
    let sandbox = hiding("queries").with("DISCRETE_LAYER_FAULT", "crash@1");
    let info = sandbox.vkscope("info FILE --json --device").run();
    assert_eq!(info.status.code(), Some(3), "{info:?}");
    let lack = &info.json()["replay"]["lacks"][0];
    assert!(lack["needs"].as_str().unwrap().contains(EXTENSION), "{lack}");
    for line in ["replay FILE", "dump FILE -o dump"] {
        let said = sandbox.vkscope(line).fail(3, EXTENSION);
        assert!(said.contains(&format!("call {} (", lack["call"])), "{said}");
    }
    assert_eq!(sandbox.entries(), [CAPTURE]);
    assert_eq!(hiding("geometry").vkscope("info FILE --json --device").succeed().json()["replay"]["lacks"], json!([]));
}

#[test]
fn the_programs_queues_stay_apart_on_request_where_the_device_has_them() {
    let sandbox = Sandbox::new().on_discrete_gpu();
    capture_command(&sandbox, "--hashes", "queue-families").succeed();
    let queues = |sandbox: &Sandbox, options| {
        let report = sandbox.vkscope(&format!("replay FILE --check-hashes --json {options}")).succeed().json();
        assert!(number(&report["hashes"]["memory_ranges"]) > 0, "{report}");
        number(&report["queues"])
    };
    assert_eq!(["", "--queues", "--queues --submits all --loop 3"].map(|options| queues(&sandbox, options)), [1, 2, 2]);
    assert_eq!(queues(&Sandbox::holding(&std::fs::read(sandbox.path(CAPTURE)).unwrap()), "--queues"), 1);
}

#[test]
fn a_trimmed_capture_with_descriptor_buffers_replays_elsewhere_unless_it_came_from_gfxreconstruct() {
    if cannot_run("descriptor-buffer") {
        return;
    }
    let scene = Scene::captured("descriptor-buffer");
    let sandbox = scene.sandbox();
    let last = calls_of(&sandbox, "vkQueueSubmit").len();
    sandbox.vkscope(&format!("trim FILE --submits {}-last -o trimmed.vkcap", last - 2)).succeed();
    let sandbox = Sandbox::holding(&std::fs::read(sandbox.path("trimmed.vkcap")).unwrap()).on_discrete_gpu();
    assert_shows(&sandbox.screenshots().pop_last().unwrap().1, &scene.files["color.raw"], "on another driver");

    // GFXReconstruct 0.9 cannot record descriptor buffers, so the capture only says that it is such a file.
    copy_records(&sandbox.path(CAPTURE), |_, record, writer| {
        writer.append(&record, &[]).unwrap();
        if let Record::SnapshotEnd { .. } = record {
            writer.append(&Record::Note(Summary::IMPORTED), &[]).unwrap();
        }
    });
    assert!(sandbox.vkscope("replay FILE").fail(3, "(vkCreateBuffer) needs the captured driver").contains(".gfxr"));
}
