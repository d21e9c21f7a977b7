//! What `draws` says with no driver. The comment at the top of each scene has the expected values.

use crate::harness::*;

const FRAGMENT: &str = "VK_SHADER_STAGE_FRAGMENT_BIT";

fn draws(scene: &str) -> Vec<Draw> {
    Scene::captured(scene).sandbox().draws("").into_iter().filter(Draw::runs_shaders).collect()
}

/// One row for each of `values`, with the members that `keys` names.
fn table<'v>(values: impl IntoIterator<Item = &'v Value>, keys: &str) -> Value {
    values.into_iter().map(|value| keys.split(' ').map(|key| value[key].clone()).collect::<Value>()).collect()
}

#[test]
fn spilled_copied_templated_and_pushed_descriptors_land_in_their_slots() {
    let slot = |number: u32| number * 256;
    assert_eq!(
        table(draws("descriptors")[0].list("inputs"), "set binding element name resource_name offset size"),
        json!([
            [0, 0, 0, "moving_uniform", "palette", slot(0), 16],
            [0, 1, 0, "moving_storage", "palette", slot(1), 16],
            [1, 0, 0, "pair", "palette", slot(5), 16],
            [1, 0, 1, "pair", "palette", slot(6), 16],
            [1, 1, 0, "spilled", "palette", slot(7), 16],
            [1, 2, 0, "copied", "palette", slot(8), 16],
            [1, 3, 0, "templated", "palette", slot(9), 16],
            [1, 3, 1, "templated", "palette", slot(10), 16],
            [1, 4, 0, "picture", "picture", null, null],
            [1, 5, 0, "unused", "palette", slot(11), 16],
            [2, 0, 0, "pushed", "palette", slot(12), 16],
        ])
    );
}

#[test]
fn a_descriptor_that_no_shader_reads_is_merely_bound() {
    for input in draws("descriptors")[0].list("inputs") {
        let expected = if input["name"] == "unused" { json!([[false, []]]) } else { json!([[true, [FRAGMENT]]]) };
        assert_eq!(table([input], "used used_by"), expected, "{}", input["name"]);
    }
}

#[test]
fn stages_are_those_of_the_layout_in_the_words_of_the_program() {
    assert_eq!(draws("descriptors")[0].input("spilled")["stages"], json!(["VK_SHADER_STAGE_ALL"]));
}

#[test]
fn dynamic_offsets_go_in_binding_order_and_move_the_range() {
    assert_eq!(
        table(&draws("descriptors")[1].list("inputs")[..3], "descriptor_type dynamic_offset offset"),
        json!([
            ["VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC", 512, 512],
            ["VK_DESCRIPTOR_TYPE_STORAGE_BUFFER_DYNAMIC", 768, 256 + 768],
            ["VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER", null, 5 * 256],
        ])
    );
}

#[test]
fn a_push_descriptor_lasts_until_the_next_push() {
    let draws = draws("descriptors");
    assert_eq!(table(draws.iter().map(|draw| draw.input("pushed")), "offset"), json!([[3072], [3072], [3328]]));
}

#[test]
fn an_immutable_sampler_comes_from_the_layout() {
    let resources = Scene::captured("descriptors").sandbox().without_driver("resources FILE --json").succeed().json();
    let sampler = &resources["resources"][draws("descriptors")[0].input("picture")["sampler"].to_string()];
    assert_eq!(table([sampler], "kind name"), json!([["sampler", "immutable"]]));
}

#[test]
fn push_constants_are_put_together_from_their_pieces() {
    // As `Quad::nth` in the programs.
    let spread = |quad: u32, step: f64| (f64::from(quad) * step).fract() as f32;
    let rect = |quad| [spread(quad, 0.754_877_7) * 1.2 - 1.0, spread(quad, 0.569_840_3) * 1.2 - 1.0, 0.8, 0.8];
    let color = |quad| [0.819_172_5, 0.381_966, 0.236_068].map(|step| 0.2 + 0.8 * spread(quad, step));
    let data = |rect_of, color_of| -> String {
        let floats = rect(rect_of).into_iter().chain(color(color_of)).chain([0.75, 16.0 / 21.0]);
        floats.map(f32::to_bits).chain([1]).map(|word| format!("{:08x}", word.swap_bytes())).collect()
    };
    let draws = draws("descriptors");
    assert_eq!(
        table(draws.iter().map(|draw| &draw["bindings"]["push_constants"]), "name used offset data"),
        json!([["quad", true, 0, data(1, 1)], ["quad", true, 0, data(2, 1)], ["quad", true, 0, data(2, 3)]])
    );
}

#[test]
fn descriptors_that_are_written_after_the_bind_count_as_of_the_submit() {
    if cannot_run("descriptor-indexing") {
        return;
    }
    assert_eq!(
        table(draws("descriptor-indexing")[0].list("inputs"), "name element resource_name"),
        json!([["pictures", 2, "picture-1"], ["pictures", 4, "picture-2"], ["pictures", 6, "picture-3"]])
    );
}

#[test]
fn only_the_descriptors_that_a_shader_writes_are_outputs() {
    let fill = &draws("compute")[0];
    assert_eq!(table(fill.list("outputs"), "binding name"), json!([[1, "values"], [2, "picture"], [3, "arguments"]]));
    assert_eq!(table([fill.input("seeds")], "used written"), json!([[true, false]]));
}

#[test]
fn a_view_gives_its_own_mips_and_layers() {
    let draws = draws("textures");
    assert_eq!(
        table(
            draws[..2].iter().map(|draw| draw.input("picture")),
            "first_mip mip_count first_layer layer_count extent"
        ),
        json!([[0, 6, 0, 3, [32, 32, 1]], [1, 1, 2, 1, [16, 16, 1]]])
    );
}

#[test]
fn vertex_buffers_have_the_bound_range_and_the_bytes_that_the_draw_fetches() {
    assert_eq!(
        table(
            draws("geometry")[1].list("vertex_buffers"),
            "slot resource_name offset size stride per_instance fetched"
        ),
        json!([
            [0, "corners", 16, 80, 8, false, { "start": 16 + 3 * 8, "end": 16 + 6 * 8 }],
            // An instance's attributes end at its byte 36.
            [1, "instances", 0, 13 * 40, 40, true, { "start": 40, "end": 3 * 40 + 36 }],
        ])
    );
}

#[test]
fn only_indexed_draws_have_an_index_buffer() {
    let draws = draws("geometry");
    let index_buffers = draws[1..5].iter().map(|draw| &draw["bindings"]["index_buffer"]);
    assert_eq!(
        table(index_buffers, "resource_name index_type offset fetched"),
        json!([
            [null, null, null, null],
            ["short-indices", "VK_INDEX_TYPE_UINT16", 0, { "start": 4, "end": 16 }],
            ["long-indices", "VK_INDEX_TYPE_UINT32", 16, { "start": 16, "end": 40 }],
            [null, null, null, null],
        ])
    );
}

#[test]
fn indirect_draws_name_the_bytes_of_their_arguments() {
    let arguments = |draw: &Draw| table(draw.list("arguments"), "role resource_name offset size");
    let geometry = draws("geometry");
    assert_eq!(arguments(&geometry[4]), json!([["indirect", "commands", 16, 16]]));
    assert_eq!(arguments(&geometry[5]), json!([["indirect", "indexed-commands", 0, 32 + 20]]));
    assert_eq!(arguments(&geometry[6]), json!([["count", "count", 4, 4], ["indirect", "commands", 32, 3 * 16]]));
    assert_eq!(arguments(&draws("compute")[1]), json!([["indirect", "arguments", 16, 12]]));
}

#[test]
fn draws_carry_their_labels() {
    let labels = Vec::from_iter(draws("cube").iter().map(|draw| draw["labels"].clone()));
    assert_eq!(labels, ["floor", "cubes", "cubes", "cubes", "cubes", "cubes"].map(|label| json!([label])));
}

#[test]
fn a_secondary_that_runs_twice_gives_two_draws_for_each_call() {
    let calls = Vec::from_iter(draws("secondaries").iter().map(|draw| number(&draw["call"])));
    assert_eq!(calls[..2], calls[2..4]);
    assert_ne!(calls[0], calls[1]);
}

#[test]
fn a_manifest_is_the_list_of_draws_with_files_added() {
    fn drop_contents(value: &mut Value) {
        match value {
            Value::Object(members) => {
                let added = [
                    "file",
                    "blake3",
                    "bytes",
                    "subresources",
                    "changed",
                    "undefined",
                    "values",
                    "push_constant_values",
                ];
                members.retain(|key, _| !added.contains(&key.as_str()));
                members.values_mut().for_each(drop_contents);
            }
            Value::Array(items) => items.iter_mut().for_each(drop_contents),
            _ => {}
        }
    }
    for scene in ["compute", "descriptors", "geometry", "multisample", "resize", "secondaries", "textures", "threads"] {
        let sandbox = Scene::captured(scene).sandbox();
        let (listed, dumped) = (sandbox.draws("--frames all"), sandbox.dump("--raw --frames all --all-bound").draws);
        assert_eq!(listed.len(), dumped.len(), "{scene}");
        for (Draw(listed), Draw(mut dumped)) in listed.into_iter().zip(dumped) {
            drop_contents(&mut dumped);
            if listed["command"] == "vkCmdDrawIndirectCount" {
                assert_eq!(dumped["bindings"].as_object_mut().unwrap().shift_remove("parts"), Some(json!(2)));
            }
            assert_eq!(listed, dumped, "{scene}");
        }
    }
}
