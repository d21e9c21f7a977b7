//! The files and fields that a dump derives from contents.

use std::process::Command;

use crate::harness::*;

const EVERYTHING: &str = "--export json,csv,gltf,npy,ktx2,changes,text,shaded,shaded-gltf";

fn json_of(dump: &Dump, entry: &Value) -> Value {
    serde_json::from_slice(&dump.contents(entry)).unwrap()
}

fn text_of(dump: &Dump, entry: &Value) -> String {
    String::from_utf8(dump.contents(entry)).unwrap()
}

fn argument<'d>(draw: &'d Draw, role: &str) -> &'d Value {
    draw.list("arguments").iter().find(|argument| argument["role"] == role).unwrap()
}

#[test]
fn a_uniform_block_is_json_with_the_shaders_names_and_its_specialized_length() {
    let sandbox = Scene::captured("shapes").sandbox();
    let dump = sandbox.dump("");
    let draw = dump.shader_draws()[0];
    let lights = json!([{ "at": [12.0, 13.0, 14.0], "power": 15.0 }, { "at": [16.0, 17.0, 18.0], "power": 19.0 }]);
    let expected = json!({ "turn": [[0.0, 4.0, 8.0], [1.0, 5.0, 9.0]], "lights": lights });
    assert_eq!(json_of(&dump, &draw.input("scene")["json"]), expected);
    assert_eq!(draw.input("total").get("json"), None);
}

#[test]
fn a_storage_block_is_json_as_the_draw_found_it_and_as_it_left_it() {
    let sandbox = Scene::captured("shapes").sandbox();
    let dump = sandbox.dump("--raw --export json,text");
    let draw = dump.shader_draws()[0];
    assert_eq!(json_of(&dump, &draw.input("total")["json"]), json!({ "untouched": 5, "sums": [0.0, 0.0] }));
    assert_eq!(json_of(&dump, &draw.output("total")["json"]), json!({ "untouched": 5, "sums": [19.0, 0.0] }));
    // The two low bytes of 19.0 are zero.
    assert_eq!(draw.output("total")["changed"], json!({ "start": 6, "end": 8 }));
    assert!(text_of(&dump, &draw.list("shaders")[0]["text"]).contains("OpEntryPoint GLCompute"));
}

#[test]
fn push_constants_have_their_members() {
    let sandbox = Scene::captured("subpasses").sandbox();
    let expected = json!({ "rect": [-1.0, -1.0, 2.0, 2.0], "color": [0.9, 0.6, 0.3, 1.0], "depth": 0.95, "number": 1 });
    assert_eq!(sandbox.dump("--raw").shader_draws()[0]["push_constant_values"], expected);
}

#[test]
fn indirect_arguments_are_those_that_the_device_found() {
    let sandbox = Scene::captured("compute").sandbox();
    let written_by_a_shader = json!([{ "x": 3, "y": 1, "z": 1 }]);
    assert_eq!(argument(sandbox.dump("--raw").shader_draws()[1], "indirect")["values"], written_by_a_shader);

    let sandbox = Scene::captured("geometry").sandbox();
    let dump = sandbox.dump("--raw");
    let counted = dump.shader_draws()[6];
    let part = |first| json!({ "vertexCount": 6, "instanceCount": 1, "firstVertex": 0, "firstInstance": first });
    assert_eq!(argument(counted, "count")["values"], 2);
    assert_eq!(argument(counted, "indirect")["values"], json!([part(10), part(11)]));
}

#[test]
fn vertices_are_decoded_through_indices_offsets_and_indirect_parts() {
    const DIAMOND: [&str; 6] = ["6,0.5,0.0", "7,1.0,0.5", "8,0.0,0.5", "8,0.0,0.5", "7,1.0,0.5", "9,0.5,1.0"];
    let scene = Scene::captured("geometry");
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw --export csv,gltf");
    for (draw, instances) in [(3, &[(0, 4)][..]), (6, &[(0, 8), (1, 9)])] {
        let mesh = &dump.shader_draws()[draw - 1]["mesh"];
        let rows =
            |&(part, _): &(usize, usize)| (0..).zip(DIAMOND).map(move |(at, row)| format!("{part},{at},{row}\n"));
        let expected =
            format!("part,position,vertex,corner.x,corner.y\n{}", String::from_iter(instances.iter().flat_map(rows)));
        assert_eq!(text_of(&dump, &mesh["vertices"]), expected);

        let table = text_of(&dump, &mesh["instances"]);
        assert!(table.starts_with("part,instance,rect.x,rect.y,rect.z,rect.w,color.x,"));
        let found =
            table.lines().skip(1).map(|row| Vec::from_iter(row.split(',').map(|cell| cell.parse::<f32>().unwrap())));
        let expected = instances.iter().map(|&(part, instance)| {
            let stored = words(&scene.files["instances.raw"][40 * instance..][..36]).into_iter().map(f32::from_bits);
            Vec::from_iter([part as f32, instance as f32].into_iter().chain(stored))
        });
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));

        let model = dump.contents(&mesh["gltf"]);
        let corners = [0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 1.0, 0.0].map(f32::to_bits);
        assert!(model.starts_with(b"glTF") && words(&model).ends_with(&[&corners[..], &[0, 1, 2, 2, 1, 3]].concat()));
    }
}

#[test]
fn a_ktx2_file_has_the_whole_image_in_its_shape() {
    let sandbox = Scene::captured("shapes").sandbox();
    let dump = sandbox.dump("--raw --export ktx2");
    // Width, height, depth, layers, faces and mips; and the texels of each mip.
    let shapes = [
        ("line", [4, 0, 0, 2, 1, 2], [8, 4]),
        ("volume", [4, 4, 4, 0, 1, 2], [64, 8]),
        ("sky", [4, 4, 0, 0, 6, 2], [96, 24]),
    ];
    for (draw, (name, shape, [large, small])) in dump.draws.iter().zip(shapes) {
        let file = words(&dump.contents(&draw.output(name)["ktx2"][0]));
        assert_eq!(file[5..11], shape, "{name}");
        assert!(file.ends_with(&Vec::from_iter((large..large + small).chain(0..large))), "{name}");
    }
}

#[test]
fn the_changed_rectangle_and_pixels_are_where_the_programs_own_readbacks_differ() {
    const WIDTH: usize = 96;
    let sandbox = Scene::captured("geometry").sandbox();
    let (whole, alone) = (sandbox.dump("--export changes"), Scene::captured("geometry").sandbox());
    let [before, after] =
        [2, 3].map(|count| Scene::native(&format!("geometry --stop-after {count}"))["color.raw"].clone());
    let pairs = || before.chunks(4).zip(after.chunks(4));
    let changed = Vec::from_iter(pairs().enumerate().filter(|(_, (old, new))| old != new).map(|(at, _)| at));
    let span = |of: fn(&usize) -> usize| (changed.iter().map(of).min().unwrap(), changed.iter().map(of).max().unwrap());
    let ((left, right), (top, bottom)) = (span(|at| at % WIDTH), span(|at| at / WIDTH));
    let expected = json!({ "offset": [left, top, 0], "extent": [right - left + 1, bottom - top + 1, 1] });

    let (draw, output) = (whole.shader_draws()[2], whole.shader_draws()[2].output("color"));
    assert_eq!(output["changed"], expected);
    assert_eq!(alone.dump(&format!("--raw --draws {}", draw["index"])).draws[0].output("color")["changed"], expected);
    let pixels = pairs().flat_map(|(old, new)| if old == new { [0; 4] } else { [new[0], new[1], new[2], 255] });
    assert_shows(&whole.contents(&output["changed_pixels"]), &Vec::from_iter(pixels), "the changed pixels");
}

#[test]
fn a_draw_whose_condition_is_false_changes_nothing() {
    let sandbox = Scene::captured("queries").sandbox();
    let dump = sandbox.dump("--raw");
    let is_unchanged =
        |draw: &&Draw| draw.list("outputs").iter().all(|output| output.get("changed") == Some(&Value::Null));
    assert_eq!(
        Vec::from_iter(dump.shader_draws().iter().map(is_unchanged)),
        [false, false, false, true, true, false, false]
    );
    assert_eq!(argument(dump.shader_draws()[3], "condition")["values"], 0);
}

#[test]
fn a_long_array_is_listed_in_pages_that_draws_share_until_an_element_changes() {
    if cannot_run("bindless") {
        return;
    }
    let sandbox = Scene::captured("bindless --draws 3").sandbox();
    sandbox.vkscope("dump FILE -o dump --raw --all-bound --label gather").counted_into("counts.json").succeed();
    let counts: Value = serde_json::from_slice(&std::fs::read(sandbox.path("counts.json")).unwrap()).unwrap();
    assert_eq!(counts["calls"]["vkCmdCopyImageToBuffer"], 300 + 1);

    // It replaces the first, all of whose files it must know.
    let dump = sandbox.dump("--raw --all-bound --label gather");
    let pages = Vec::from_iter(dump.draws.iter().map(|draw| draw.input("pictures")["pages"].as_array().unwrap()));
    assert!(pages[0] == pages[1] && pages[1] != pages[2] && dump.draws[0].input("pictures")["count"] == 3000);
    for (pages, third) in [(pages[0], 3), (pages[2], 1_000_000)] {
        let elements = pages.iter().flat_map(|page| json_of(&dump, page).as_array().unwrap().clone());
        let found = elements.map(|element| (number(&element["element"]), words(&dump.contents(&element))[0]));
        let expected =
            (0..3000).map(|element| (element, if element % 300 == 3 { third } else { element as u32 % 300 }));
        assert!(found.eq(expected));
    }
}

/// Reads the schema and then each dump. A key that the schema does not name fails too, so that it stays complete.
const VALIDATE: &str = "
import json, pathlib, sys, jsonschema
def close(part):
    return {'additionalProperties': False, **part} if part.get('type') in ('object', ['object', 'null']) and 'properties' in part else part
schema = json.load(open(sys.argv[1]), object_hook=close)
Validator = jsonschema.Draft202012Validator
Validator.check_schema(schema)
for folder in map(pathlib.Path, sys.argv[2:]):
    manifest = json.loads((folder / 'manifest.json').read_text())
    Validator(schema).validate(manifest)
    kind = '#/$defs/page' if manifest['all_bound'] else '#/$defs/elements'
    for page in sorted(folder.glob('arrays/*'))[:1]:
        Validator({'$defs': schema['$defs'], '$ref': kind}).validate(json.loads(page.read_text()))
";

#[test]
fn real_manifests_keep_to_the_schema() {
    let everywhere = ["addresses", "compute", "descriptors", "geometry", "multisample", "queries", "shapes", "stencil"];
    let scenes = everywhere.into_iter().chain(["ray-tracing"].into_iter().filter(|name| !cannot_run(name)));
    let mut sandboxes = Vec::from_iter(scenes.map(|scene| (Scene::captured(scene).sandbox(), "")));
    if !cannot_run("bindless") {
        sandboxes.extend(
            ["--draws last", "--draws last --all-bound"]
                .map(|choice| (Scene::captured("bindless --draws 3").sandbox(), choice)),
        );
    }
    sandboxes.extend(
        [("parts", "--draws 6.all"), ("reaching", "")]
            .map(|(scene, choice)| (Scene::captured(scene).sandbox(), choice)),
    );
    let mut python = Command::new("/usr/bin/python3");
    python.args(["-c", VALIDATE]).arg(repository().join("docs/manifest.schema.json"));
    for (sandbox, choice) in &sandboxes {
        sandbox.dump(&format!("{EVERYTHING} {choice}"));
        python.arg(sandbox.path("dump"));
    }
    python.succeed();
}
