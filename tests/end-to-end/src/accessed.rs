//! A replay finds the descriptors and the bytes that each draw really reached, and a dump holds those.

use std::collections::BTreeSet;

use crate::harness::*;

/// By the debug names of the resources, in order and each once.
fn names(draw: &Draw, key: &str) -> String {
    let names = BTreeSet::from_iter(draw.accessed(key).filter_map(|binding| binding["resource_name"].as_str()));
    Vec::from_iter(names).join(" ")
}

/// Of each accessed buffer: its name, and the ends of its ranges.
fn ranges(draw: &Draw, key: &str) -> Value {
    let ends = |binding: &Value| {
        let all = binding["accessed_ranges"].as_array().into_iter().flatten().map(range_of);
        Vec::from_iter(all.flat_map(|range| [range.start, range.end]))
    };
    let buffers = draw.accessed(key).filter(|binding| binding.get("accessed_ranges").is_some());
    buffers.map(|binding| (binding["resource_name"].as_str().unwrap(), ends(binding))).collect()
}

#[test]
fn each_dispatch_reaches_the_bytes_that_its_shader_computes() {
    let draws = Scene::captured("reaching").sandbox().measured_draws("");
    assert_eq!(draws.len(), 2);
    for (number, draw) in (1..).zip(&draws) {
        let mut written = json!({ "target": [400_000 * number, 400_000 * number + 256] });
        (number == 2).then(|| written["counter"] = json!([28, 32]));
        assert_eq!(ranges(draw, "outputs"), written);
        let mut all = written;
        all["source"] = json!([4000 * number, 4000 * number + 256]);
        all["turned"] = json!([64 * number + 4, 64 * number + 56]);
        all["far"] = json!([64 * number, 64 * number + 4, 800_000, 800_004]);
        assert_eq!(ranges(draw, "inputs"), all);
        assert_eq!(draw.input("measured")["accessed"], false);
    }
}

#[test]
fn a_dump_has_only_the_bytes_that_were_reached_unless_all_are_asked_for() {
    let (scene, before) = (Scene::captured("reaching"), Scene::native("reaching --stop-after 1"));
    for (options, sizes) in [("", [256, 256, 52, 4, 4, 4, 256, 4].to_vec()), ("--all-bound", vec![1 << 20; 9])] {
        let (sandbox, mut found) = (scene.sandbox(), Vec::new());
        let dump = sandbox.dump(&format!("--draws 2 {options}"));
        for (key, files) in [("inputs", &before), ("outputs", &scene.files)] {
            for binding in dump.draws[0].list(key).iter().filter(|binding| binding.get("file").is_some()) {
                assert!(dump.parts(binding).iter().all(|part| dump.compare(part, files, key)));
                let pieces = binding["pieces"].as_array().map_or(std::slice::from_ref(binding), Vec::as_slice);
                found.extend(pieces.iter().map(|piece| dump.contents(piece).len()));
            }
        }
        assert_eq!(found, sizes, "{options}");
    }
}

#[test]
fn addresses_are_followed_wherever_they_hide() {
    let draw = &Scene::captured("addresses").sandbox().measured_draws("")[0];
    let expected = json!({
        "pushed": [0, 256], "written": [0, 256], "in-uniform": [64, 320], "as-words": [0, 256], "link": [0, 16],
        "behind-link": [0, 256], "results": [0, 1024],
    });
    assert_eq!((ranges(draw, "inputs"), names(draw, "outputs")), (expected, "results written".into()));
}

#[test]
fn a_long_array_is_one_entry_and_each_draw_accesses_one_element() {
    if cannot_run("bindless") {
        return;
    }
    let sandbox = Scene::captured("bindless --draws 10").sandbox();
    let listed = sandbox.draws("--label gather");
    assert!(listed.iter().all(|draw| draw.list("inputs").len() == 2 && draw.input("pictures")["count"] == 10_000));
    let unfolded = sandbox.draws(&format!("--draws {} --all-bound", listed[0]["index"]));
    assert_eq!(unfolded[0].list("inputs").len(), 10_001);
    let dump = sandbox.dump("--label gather --raw --no-page");
    for (number, draw) in (1..).zip(&dump.draws) {
        let elements = Vec::from_iter(draw.accessed("inputs").filter(|binding| binding["name"] == "pictures"));
        assert_eq!(Vec::from_iter(elements.iter().map(|binding| &binding["element"])), [&json!(number)]);
        assert_eq!(words(&dump.contents(elements[0])), [if number == 10 { 1_000_000 } else { number }]);
    }
    let all: Value = serde_json::from_slice(&dump.contents(&dump.draws[0].input("pictures")["elements"])).unwrap();
    assert_eq!((&all[9999]["element"], &all[9999]["resource_name"]), (&json!(9999), &json!("picture-999")));
    assert!(dump.draws.len() == 10 && sandbox.files("dump").len() < 40);
}

#[test]
fn descriptor_buffers_heaps_meshes_and_rays_are_measured() {
    let cases: [(&str, &[&str]); 6] = [
        ("descriptor-indexing", &["picture-1", "picture-2", "picture-3"]),
        (
            "descriptor-buffer",
            &["first gains warm", "first gains warm", "cold gains second", "cold gains second", "gains second warm"],
        ),
        ("mesh", &["corners"; 3]),
        ("ray-query", &["hits picture world"; 2]),
        ("ray-tracing", &["hits picture world"; 2]),
        ("ray-tracing-by-address", &["hits picture"; 2]),
    ];
    for (scene, expected) in cases.into_iter().filter(|(scene, _)| !cannot_run(scene)) {
        let draws = Scene::captured(scene).sandbox().measured_draws("");
        assert_eq!(Vec::from_iter(draws.iter().map(|draw| names(draw, "inputs"))), expected, "{scene}");
    }
    if !cannot_run("descriptor-heap") {
        let draws = Scene::captured("descriptor-heap").sandbox().measured_draws("");
        let many = draws[0].accessed("inputs").filter(|binding| binding["name"] == "many");
        let many = Vec::from_iter(many.map(|binding| json!([binding["element"], binding["resource_name"]])));
        assert_eq!(json!(many), json!([[2, "second"]]));
        assert_eq!([names(&draws[4], "inputs"), names(&draws[4], "outputs")], ["values"; 2]);
    }
}

#[test]
fn textures_that_are_bound_and_never_sampled_are_listed() {
    let sandbox = Scene::captured("parts").sandbox();
    let listed = |options: &str| {
        let document = sandbox.vkscope(&format!("resources FILE --json {options}")).succeed().json();
        Vec::from_iter(document["resources"].as_object().unwrap().values().filter(|it| it["kind"] == "image").cloned())
    };
    assert_eq!(Vec::from_iter(listed("--never-sampled").iter().map(|image| image["name"].clone())), ["spare"]);
    for (options, accessed, is_sampled) in
        [("--usage", json!(false), false), ("--usage --no-replay", Value::Null, true)]
    {
        let spare = listed(options).into_iter().find(|image| image["name"] == "spare").unwrap();
        let has_use = spare["uses"].as_array().unwrap().iter().any(|it| it["role"] == "descriptor");
        assert_eq!((&spare["accessed"], has_use), (&accessed, is_sampled));
    }
    let of_part = Vec::from_iter(listed("--draws 6.1").iter().map(|image| image["name"].clone()));
    assert_eq!(of_part, ["color", "depth", "picture-1"]);
    let ran = sandbox.without_driver("resources FILE --usage").succeed();
    assert!(ran.stdout.contains("spare") && ran.stderr.contains("since there was no replay"), "{ran:?}");
}

#[test]
fn a_buffer_that_is_only_written_is_not_listed_as_read() {
    let listed = Scene::captured("reaching").sandbox().vkscope("resources FILE --usage --json").succeed().json();
    let writes = |name: &str| {
        let buffer = listed["resources"].as_object().unwrap().values().find(|it| it["name"] == name).unwrap();
        Vec::from_iter(buffer["uses"].as_array().unwrap().iter().map(|it| it["written"] == true))
    };
    assert_eq!(["source", "target", "counter"].map(writes), [&[false][..], &[true], &[false, true]]);
}

#[test]
fn nothing_is_called_never_sampled_where_a_draw_has_unknown_descriptors() {
    if !cannot_run("descriptor-buffer") {
        let sandbox = Scene::captured("copied-descriptor").sandbox();
        sandbox.vkscope("resources FILE --never-sampled").fail(2, "any texture may have been sampled by draw");
        assert!(sandbox.vkscope("resources FILE --usage").succeed().stderr.contains("some uses are missing"));
    }
}
