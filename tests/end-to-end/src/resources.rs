//! What `resources` says with no driver.

use crate::harness::*;

fn resources(sandbox: &Sandbox) -> Value {
    sandbox.without_driver("resources FILE --json").succeed().json()["resources"].take()
}

#[track_caller]
fn assert_has(scene: &str, name: &str, expected: Value) {
    let resources = resources(&Scene::captured(scene).sandbox());
    let found = resources.as_object().unwrap().values().find(|resource| resource["name"] == name).expect(name);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key} of {name}");
    }
}

#[test]
fn an_image_has_its_format_extent_mips_layers_and_samples() {
    let expected = json!({ "format": "VK_FORMAT_R8G8B8A8_UNORM", "extent": [32, 32, 1], "mips": 6, "layers": 3 });
    assert_has("textures", "layered", expected);
    assert_has("textures", "linear", json!({ "tiling": "VK_IMAGE_TILING_LINEAR", "swapchain": false }));
    assert_has("multisample", "depth-samples", json!({ "samples": 4, "format": "VK_FORMAT_D32_SFLOAT" }));
}

#[test]
fn a_swapchain_image_is_described_by_its_swapchain() {
    let expected = json!({ "format": "VK_FORMAT_B8G8R8A8_UNORM", "extent": [640, 400, 1], "swapchain": true });
    assert_has("cube", "color", expected);
}

#[test]
fn a_buffer_that_was_destroyed_is_still_listed() {
    let expected = json!({ "kind": "buffer", "size": 512, "usage": ["VK_BUFFER_USAGE_STORAGE_BUFFER_BIT"] });
    assert_has("memory", "first-tenant", expected);
}

#[test]
fn a_manifest_describes_each_resource_as_the_program_made_it() {
    let sandbox = Scene::captured("subpasses").sandbox();
    let (listed, dump) = (resources(&sandbox), sandbox.dump("--raw"));
    for binding in dump.draws.iter().flat_map(|draw| draw.reads().chain(draw.list("outputs"))) {
        let id = binding["resource"].to_string();
        assert_eq!(listed[&id]["name"], binding["resource_name"]);
        assert_eq!(dump.manifest["resources"][&id], listed[&id]);
    }
}

#[test]
fn an_image_has_its_shape() {
    for (name, shape) in [("line", "1d_array"), ("volume", "3d"), ("sky", "cube")] {
        assert_has("shapes", name, json!({ "shape": shape }));
    }
    assert_has("textures", "layered", json!({ "shape": "2d_array" }));
}

#[test]
fn a_buffer_says_whether_the_host_writes_it() {
    assert_has("compute", "seeds", json!({ "host_visible": true, "host_written": true }));
    assert_has("compute", "readback", json!({ "host_visible": true, "host_written": false }));
}

#[test]
fn a_sampler_has_its_own_border_colour_and_is_known_to_be_immutable() {
    let border = "VK_BORDER_COLOR_FLOAT_CUSTOM_EXT";
    let expected = json!({ "border_color": border, "custom_border_color": [1.0, 2.0, 3.0, 4.0], "immutable": false });
    assert_has("shapes", "edge", expected);
    assert_has("shapes", "fixed", json!({ "custom_border_color": null, "immutable": true }));
}

#[test]
fn a_shader_has_its_entry_points_and_a_pipeline_its_specialization() {
    let entry_points = json!([{ "stage": "VK_SHADER_STAGE_COMPUTE_BIT", "entry_point": "main" }]);
    let languages = ["spirv", "glsl", "hlsl", "msl"];
    assert_has("shapes", "lighting.comp", json!({ "entry_points": entry_points, "languages": languages }));
    let resources = resources(&Scene::captured("shapes").sandbox());
    let pipeline = resources.as_object().unwrap().values().find(|resource| resource["name"] == "lighting").unwrap();
    assert_eq!(pipeline["shaders"][0]["specialization"], json!({ "7": "02000000" }));
}
