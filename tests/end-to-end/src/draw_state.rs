//! The pipeline state of a draw, and the ways to bind that are not descriptor sets. The comment at the top of each
//! scene has the expected values.

use crate::harness::*;

fn all_draws(scene: &str) -> Vec<Draw> {
    Scene::captured(scene).sandbox().draws("")
}

fn draws(scene: &str) -> Vec<Draw> {
    all_draws(scene).into_iter().filter(Draw::runs_shaders).collect()
}

/// One member of the state, at each draw.
fn over(draws: &[Draw], pointer: &str) -> Value {
    draws.iter().map(|draw| draw["bindings"]["state"].pointer(pointer).unwrap().clone()).collect()
}

fn names<'d>(bindings: &'d [Value], role: &str) -> Vec<&'d str> {
    let mut names =
        Vec::from_iter(bindings.iter().filter(|of| of["role"] == role).filter_map(|of| of["resource_name"].as_str()));
    names.sort_unstable();
    names
}

#[test]
fn dynamic_state_holds_from_its_command_on() {
    let draws = draws("all-dynamic-state");
    let (strip, list) = ("VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP", "VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST");
    assert_eq!(over(&draws, "/input_assembly/topology"), json!([strip, strip, list, list, list, strip]));
    assert_eq!(over(&draws, "/vertex_input/bindings/0/stride"), json!([8, 4, 4, 4, 4, 4]));
    assert_eq!(over(&draws, "/rasterization/discard"), json!([false, false, false, false, true, false]));
    assert_eq!(over(&draws, "/blend/attachments/0/enabled"), json!([true, true, true, true, true, false]));
    assert_eq!(over(&draws, "/depth/write"), json!([true, true, true, true, true, false]));
    assert_eq!(over(&draws, "/scissors/0/width"), json!([96, 96, 96, 96, 96, 56]));
    assert_eq!(
        over(&draws[2..4], "/blend/attachments/0/color/destination"),
        json!(["VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA", "VK_BLEND_FACTOR_ONE"])
    );
}

#[test]
fn pipelines_libraries_and_shader_objects_give_the_same_state() {
    for scene in ["descriptors", "pipeline-libraries", "shader-objects"].into_iter().filter(|scene| !cannot_run(scene))
    {
        let first = &draws(scene)[..1];
        for (pointer, expected) in [
            ("/input_assembly/topology", json!("VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST")),
            ("/viewports/0/height", json!(64.0)),
            ("/multisample/samples", json!(1)),
            ("/depth/test", json!(true)),
            ("/blend/attachments/0/color/source", json!("VK_BLEND_FACTOR_SRC_ALPHA")),
        ] {
            assert_eq!(over(first, pointer)[0], expected, "{scene}: {pointer}");
        }
    }
}

#[test]
fn a_shader_that_follows_addresses_lists_every_buffer_that_has_one() {
    let reachable = ["as-words", "behind-link", "in-uniform", "link", "pushed", "written"];
    let draw = &draws("addresses")[0];
    assert_eq!(names(draw.list("inputs"), "address"), reachable);
    assert_eq!(names(draw.list("outputs"), "address"), reachable);
    let only_reading = &draws("reused-address")[1];
    assert_eq!(names(only_reading.list("inputs"), "address"), ["second"]);
    assert_eq!(names(only_reading.list("outputs"), "address"), [""; 0]);
}

#[test]
fn descriptors_in_a_descriptor_buffer_are_listed_as_the_host_last_wrote_them() {
    if cannot_run("descriptor-buffer") {
        return;
    }
    let row = |draw: &Draw| {
        json!([
            draw.input("paint")["resource_name"],
            draw.input("gains")["offset"],
            draw.input("picture")["resource_name"]
        ])
    };
    let (a, b) = (json!(["warm", 0, "first"]), json!(["cold", 256, "second"]));
    let draws = draws("descriptor-buffer");
    assert_eq!(Value::from_iter(draws.iter().map(row)), json!([a, a, b, b, ["warm", 0, "second"]]));
    assert_eq!(names(draws[4].list("arguments"), "loaded"), ["color", "depth"]);
    assert_eq!(names(draws[3].list("arguments"), "loaded"), [""; 0]);
}

#[test]
fn builds_and_ray_launches_list_their_inputs_tables_and_groups() {
    if cannot_run("ray-tracing") {
        return;
    }
    let all = all_draws("ray-tracing");
    let builds = all.iter().filter(|draw| draw["command"] == "vkCmdBuildAccelerationStructuresKHR");
    let sources = |draw: &Draw| {
        Value::from_iter(draw.list("arguments").iter().map(|of| json!([of["resource_name"], of["size"]])))
    };
    let instances = json!([["instances", 3 * 64]]);
    assert_eq!(
        Value::from_iter(builds.map(sources)),
        json!([[["vertices", 48], ["indices", 12]], [["vertices", 48]], instances, instances])
    );
    let launches = draws("ray-tracing");
    assert_eq!(names(launches[0].list("arguments"), "shader_table"), ["table"; 3]);
    let hit = number(&over(&launches, "/groups/3/closest_hit")[0]);
    assert_eq!((hit, &launches[0].list("shaders")[hit]["stage"]), (3, &json!("VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR")));
}

#[test]
fn a_barrier_is_listed_at_the_next_draw() {
    let all = all_draws("descriptors");
    let upload = all.iter().find(|draw| draw["command"] == "vkCmdCopyBufferToImage").unwrap();
    let barrier = &upload.list("barriers")[0];
    assert_eq!(
        json!([barrier["resource_name"], barrier["old_layout"]]),
        json!(["picture", "VK_IMAGE_LAYOUT_UNDEFINED"])
    );
}

#[test]
fn a_library_cannot_make_the_state_of_another_part_dynamic() {
    let list = "VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST";
    assert_eq!(over(&draws("libraries-foreign-state"), "/input_assembly/topology"), json!([list, list, list]));
}
