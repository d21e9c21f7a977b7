//! Corners of Vulkan that a replay must treat apart, most with a program of `tests/programs/src/corners`.

use std::fs;

use crate::harness::*;

fn assert_valid(sandbox: &Sandbox, line: &str) {
    let ran = sandbox.vkscope(&format!("{line} --validate --json")).run();
    assert!(ran.status.success() && ran.json()["validation"] == json!([]), "{line}: {}", ran.stderr);
}

fn counts(sandbox: &Sandbox, line: &str) -> Value {
    sandbox.vkscope(line).counted_into("counts.json").succeed();
    serde_json::from_slice(&fs::read(sandbox.path("counts.json")).unwrap()).unwrap()
}

/// The last draw that writes it must leave what the program saved.
fn assert_leaves(sandbox: &Sandbox, scene: &Scene, name: &str) {
    let dump = sandbox.dump("--raw");
    let mut outputs = dump.draws.iter().rev().flat_map(|draw| draw.list("outputs"));
    let output = outputs.find(|output| output["resource_name"] == name).unwrap();
    assert!(dump.parts(output).iter().all(|part| dump.compare(part, &scene.files, "at the end")));
}

#[test]
fn each_device_is_made_under_the_names_and_versions_of_its_instance() {
    let scene = Scene::captured("names");
    let sandbox = scene.sandbox();
    let counts = counts(&sandbox, "replay FILE");
    assert_eq!(counts["applications"], json!([["launcher", 3, null, 0], ["game.exe", 7, "vkd3d", 0x0080_d001]]));
    assert_leaves(&sandbox, scene, "values");
    assert_valid(&sandbox, "replay FILE");
}

#[test]
fn an_acquire_that_nothing_released_still_changes_the_layout() {
    let scene = Scene::captured_in(&Sandbox::new().on_discrete_gpu(), "lone-acquire");
    let sandbox = scene.sandbox();
    assert_valid(&sandbox, "replay FILE");
    assert_valid(&sandbox, "dump FILE -o valid");
    assert_leaves(&sandbox, &scene, "color");
}

#[test]
fn binary_shader_code_reaches_the_driver_aligned() {
    if !cannot_run("binary-shaders") {
        let scene = Scene::captured("binary-shaders");
        assert_eq!(words(&scene.files["values.raw"])[..3], [2, 4, 6]);
        assert_valid(&scene.sandbox(), "replay FILE");
    }
}

#[test]
fn a_query_can_follow_constants_that_were_pushed_to_all_stages() {
    let scene = Scene::captured("push-to-all");
    let sandbox = scene.sandbox();
    assert_leaves(&sandbox, scene, "values");
    for line in ["replay FILE", "profile FILE --runs 1", "replay FILE --skip-draws 2"] {
        assert_valid(&sandbox, line);
    }
}

#[test]
fn multisampled_rendering_to_single_sampled_images_is_dumped_draw_by_draw() {
    for name in ["single-sampled", "single-sampled-pass"] {
        let sandbox = Scene::captured(name).sandbox();
        let dump = sandbox.dump("--raw");
        assert_eq!(dump.shader_draws().len(), 5);
        for (count, draw) in (1..).zip(dump.shader_draws()) {
            let files = Scene::native(&format!("{name} --stop-after {count}"));
            let parts = Vec::from_iter(draw.list("outputs").iter().flat_map(|output| dump.parts(output)));
            let when = format!("after draw {count} of {name}");
            assert!(parts.len() == 2 && parts.iter().all(|part| dump.compare(part, &files, &when)), "{when}");
        }
        assert_valid(&sandbox, "dump FILE -o valid");
    }
}

#[test]
fn more_reads_of_large_targets_take_no_more_allocations() {
    let sandbox = Scene::captured("large-targets").sandbox();
    let [few, many] = ["2-4", "2-7"].map(|draws| {
        let line = format!("dump FILE -o dump --pack --no-page --outputs --draws {draws}");
        number(&counts(&sandbox, &line)["calls"]["vkAllocateMemory"])
    });
    assert_eq!(many, few);
}
