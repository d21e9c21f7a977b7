//! Programs that use `VK_EXT_descriptor_heap`. The scene's comment has the tables that these tests hold us to.

use std::fs;

use crate::harness::*;
use crate::hashes::{assert_matches_its_hashes, capture_command};

const SCENE: &str = "descriptor-heap";

fn shader_draws(sandbox: &Sandbox) -> Vec<Draw> {
    sandbox.draws("").into_iter().filter(Draw::runs_shaders).collect()
}

fn mapped_resources(draw: &Draw) -> Value {
    let named = draw.list("inputs").iter().filter(|input| {
        input["resource_name"].is_string() && input["binding"].as_u64().is_some_and(|binding| binding < 10)
    });
    Value::from_iter(named.map(|input| json!([input["binding"], input["resource_name"]])))
}

fn expected_resources([paint, other]: [&str; 2], picture: &str, pair: [&str; 2]) -> Value {
    let names = [paint, picture, "gains", pair[0], pair[1], other, "resources", paint, pair[0]];
    Value::from_iter([0, 1, 2, 3, 3, 6, 7, 8, 9].iter().zip(names).map(|row| json!(row)))
}

#[test]
fn each_kind_of_mapping_leads_to_its_resource() {
    if cannot_run(SCENE) {
        return;
    }
    let draws = shader_draws(&Scene::captured(SCENE).sandbox());
    assert_eq!(mapped_resources(&draws[1]), expected_resources(["warm", "cold"], "first", ["second", "first"]));
    assert_eq!(mapped_resources(&draws[2]), expected_resources(["cold", "warm"], "second", ["first", "second"]));
    assert_eq!(mapped_resources(&draws[5]), expected_resources(["warm", "cold"], "second", ["reborn", "second"]));
    let range = |name| json!(["heap_offset", "offset", "size"].map(|key| &draws[0].input(name)[key]));
    assert_eq!([range("gains"), range("inside")], [json!([6 * 256, 256, 16]), json!([null, 7 * 256, 16])]);
    let many = draws[0].list("inputs").iter().filter(|input| input["name"] == "many");
    let many = Value::from_iter(many.map(|input| json!([input["element"], input["resource_name"]])));
    assert_eq!(many, json!([[1, "first"], [2, "second"]]));
    assert!(draws[..5].iter().all(|draw| draw["bindings"].get("notes").is_none()));
}

#[test]
fn an_index_that_a_shader_wrote_gets_a_note_and_the_whole_heap() {
    if cannot_run(SCENE) {
        return;
    }
    let draws = shader_draws(&Scene::captured(SCENE).sandbox());
    assert_eq!(draws[2].input("computed")["resource_name"], "first");
    assert!(draws[5].list("notes")[0].as_str().unwrap().starts_with("set 0 binding 11 is not listed"));
    let candidates =
        draws[5].list("inputs").iter().filter(|input| input["heap"] == "resource" && input["used"] == true);
    assert_eq!(
        Value::from_iter(candidates.map(|input| input["resource_name"].clone())),
        json!(["second", "second", "reborn"])
    );
}

#[test]
fn an_index_that_a_shader_wrote_in_an_earlier_frame_gets_the_same_note() {
    if cannot_run(SCENE) {
        return;
    }
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--submits 1-last", SCENE).succeed();
    let all = Vec::from_iter(sandbox.draws("--frames all").into_iter().filter(Draw::runs_shaders));
    let [dispatch, draw] = [&all[4], &all[5]].map(|draw| number(&draw["frame"]));
    assert!(dispatch < draw);
    let alone = sandbox.draws(&format!("--frames {draw}")).into_iter().find(Draw::runs_shaders).unwrap();
    assert!(alone.list("notes")[0].as_str().unwrap().starts_with("set 0 binding 11 is not listed"));
}

#[test]
fn samplers_that_the_device_copied_or_a_mapping_embeds_are_described() {
    if cannot_run(SCENE) {
        return;
    }
    let draws = shader_draws(&Scene::captured(SCENE).sandbox());
    let state = |draw: usize, name| &draws[draw].input(name)["sampler_state"];
    assert_eq!(state(0, "picture")["mag_filter"], "VK_FILTER_NEAREST");
    assert_eq!(state(2, "picture")["custom_border_color"], json!([1.0, 0.0, 1.0, 1.0]));
    assert_eq!(state(0, "filtering")["address_modes"][0], "VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT");
}

#[test]
fn a_shader_that_indexes_a_heap_lists_all_of_it_and_may_write_its_storage_buffers() {
    if cannot_run(SCENE) {
        return;
    }
    let sandbox = Scene::captured(SCENE).sandbox();
    let dispatch = &shader_draws(&sandbox)[4];
    let row = |input: &Value| json!([number(&input["heap_offset"]) / 256, input["resource_name"], input["used"]]);
    let [warm, cold, first, second] =
        [(0, "warm"), (1, "cold"), (2, "first"), (3, "second")].map(|(slot, name)| json!([slot, name, false]));
    let written = [json!([5, "values", true]), json!([6, "gains", true])];
    assert_eq!(
        Vec::from_iter(dispatch.list("inputs").iter().map(row)),
        [&[warm, cold, first, second][..], &written].concat()
    );
    assert_eq!(Vec::from_iter(dispatch.list("outputs").iter().map(row)), written);
    let text = sandbox.without_driver(&format!("draws FILE --draws {}", dispatch["index"])).succeed().stdout;
    assert!(text.contains("heap offset 1280 storage buffer"), "{text}");
}

#[test]
fn a_dump_has_the_contents_and_values_behind_heaps() {
    if cannot_run(SCENE) {
        return;
    }
    let scene = Scene::captured(SCENE);
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw");
    let draws = dump.shader_draws();
    assert_eq!(dump.contents(draws[2].input("picture")), scene.files["second.raw"]);
    assert_eq!(words(&dump.contents(draws[0].input("inside"))), [0.25, 0.5, 0.75, 1.0].map(f32::to_bits));
    assert_eq!(draws[2].input("pushed")["values"], json!({ "color": [0.2, 0.2, 0.2, 0.2] }));
    assert_eq!(draws[3]["push_constant_values"]["number"], 4);
    assert_eq!(words(&dump.contents(draws[4].output("values"))), Vec::from_iter((0..64).map(|word| word * 3)));
}

/// Trimming leaves out a sampler, which changes the bytes of the others, and an image that shared a call with living
/// ones. After it, a new image gets the descriptor that the heap still holds of the old one.
#[test]
fn every_trim_matches_the_programs_hashes() {
    if cannot_run(SCENE) {
        return;
    }
    let whole = Sandbox::new();
    capture_command(&whole, "--hashes", SCENE).succeed();
    assert_matches_its_hashes(&whole, CAPTURE, SCENE);
    for first in 2..calls_of(&whole, "vkQueueSubmit").len() {
        whole.vkscope(&format!("trim FILE -o cut.vkcap --submits {first}-last")).succeed();
        assert_matches_its_hashes(&whole, "cut.vkcap", &format!("a trim from submit {first}"));
        let part = Sandbox::new();
        capture_command(&part, &format!("--hashes --submits {first}-last"), SCENE).succeed();
        assert_matches_its_hashes(&part, CAPTURE, &format!("a capture from submit {first}"));
    }
}

#[test]
fn experiments_reach_through_heaps() {
    if cannot_run(SCENE) {
        return;
    }
    let scene = Scene::captured(SCENE);
    let sandbox = scene.sandbox();
    let drawn = |options: &str| {
        let dump = sandbox.dump(&format!("--raw --validate --outputs {options}"));
        dump.contents(dump.shader_draws().last().unwrap().output("color"))
    };
    assert_ne!(drawn("--shrink-textures 1"), scene.files["color.raw"]);
    let shader = |binding| {
        let block = format!("layout(binding = {binding}) uniform Inside {{ vec4 color; }};");
        format!("#version 450\n{block}\nlayout(location = 0) out vec4 target;\nvoid main() {{ target = color; }}\n")
    };
    let fragment = shader_draws(&sandbox)[0].list("shaders")[1]["resource"].to_string();
    let replace = format!("--replace-shader {fragment}=new.frag");
    fs::write(sandbox.path("new.frag"), shader(7)).unwrap();
    assert!(drawn(&replace).chunks(4).any(|texel| texel == [64, 128, 191, 255]));
    fs::write(sandbox.path("new.frag"), shader(12)).unwrap();
    sandbox.vkscope(&format!("replay FILE {replace}")).fail(2, "no mapping to a descriptor heap");
}

/// The driver would write past the room that such a call gives it.
#[test]
fn a_descriptor_of_another_size_is_refused() {
    const COMMAND: &str = "vkWriteSamplerDescriptorsEXT";
    const SAMPLER_OF_ZEROS: [usize; 29] = [0; 29];
    if cannot_run(SCENE) {
        return;
    }
    let forgery = Forgery::of(SCENE);
    let (before, after) = ([forgery.id(COMMAND, "/device"), 1, 1, 1], [1, 1, 1, 4, 9, 9, 9, 9, 4, 0]);
    let arguments = encoded(&[&before[..], &SAMPLER_OF_ZEROS, &after].concat());
    let (sandbox, _) = forgery.before(COMMAND, &[call(COMMAND, &arguments)]);
    sandbox.vkscope("replay FILE").fail(3, "SAMPLER of 4 bytes in descriptor heaps");
}
