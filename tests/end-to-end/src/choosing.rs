//! Choosing by label, resource, kind, shader and side; who uses a resource; and the size of a dump.

use std::collections::BTreeSet;

use crate::harness::*;

fn chosen(sandbox: &Sandbox, options: &str) -> Vec<usize> {
    sandbox.draws(options).iter().map(|draw| number(&draw["index"])).collect()
}

/// The names of the resources that have files, and whether shaders have.
fn stored(dump: &Dump) -> (Vec<&str>, bool) {
    let bindings = dump.draws.iter().flat_map(|draw| draw.reads().chain(draw.list("outputs")));
    let names = bindings.filter(|it| it.get("file").is_some()).map(|it| it["resource_name"].as_str().unwrap());
    let mut shaders = dump.draws.iter().flat_map(|draw| draw.list("shaders"));
    (BTreeSet::from_iter(names).into_iter().collect(), shaders.any(|shader| shader.get("file").is_some()))
}

#[test]
fn draws_are_chosen_by_label_shader_resource_and_kind() {
    // Draws 1 to 3 upload `line`, `volume` and `sky`, and draw 4 is the dispatch.
    let sandbox = Scene::captured("shapes").sandbox();
    let dump = sandbox.dump("--raw");
    let hash = blake3::hash(&dump.contents(&dump.draws[3].list("shaders")[0])).to_string();
    let cases: [(&str, &[usize]); 10] = [
        ("--label light*", &[4]),
        ("--label frame/l?ghting", &[4]),
        ("--shader *.comp", &[4]),
        (&format!("--shader {}", &hash[..6]), &[4]),
        ("--resource s*", &[3, 4]),
        ("--resource s* --outputs", &[3]),
        ("--resource line --resource sky --draws 2-4", &[3]),
        (&format!("--resource {}", dump.draws[1].output("volume")["resource"]), &[2]),
        ("--kind image", &[1, 2, 3]),
        ("--kind uniform,storage", &[4]),
    ];
    for (options, expected) in cases {
        assert_eq!(chosen(&sandbox, options), expected, "{options}");
    }
    sandbox.without_driver("draws FILE --label light").fail(2, "the filter matches none of 4 draws");
}

#[test]
fn only_chosen_bindings_have_files_and_all_are_still_listed() {
    let sandbox = Scene::captured("geometry").sandbox();
    let cases: [(&str, &[&str], bool); 5] = [
        ("--inputs", &["corners", "instances", "short-indices"], true),
        ("--outputs", &["color", "depth"], false),
        ("--kind depth,index", &["depth", "short-indices"], false),
        ("--kind shader", &[], true),
        ("--resource co*", &["color", "corners"], false),
    ];
    for (options, names, has_shaders) in cases {
        let dump = sandbox.dump(&format!("--draws 4 {options}"));
        assert_eq!(stored(&dump), (names.to_vec(), has_shaders), "{options}");
        assert_eq!((dump.draws[0].reads().count(), dump.draws[0].list("outputs").len()), (3, 2));
    }
}

#[test]
fn the_inputs_and_outputs_of_draw_500_are_one_command() {
    let sandbox = Scene::captured("many --draws 2000").sandbox();
    let dump = sandbox.dump("--draws 500");
    // The first draw is the start of the pass, which clears.
    let expected = &Scene::native("many --draws 2000 --stop-after 499")["color.raw"];
    assert_shows(&dump.contents(dump.draws[0].output("color")), expected, "draw 500");
    assert_eq!(dump.draws[0]["push_constant_values"]["number"], 499);
}

#[test]
fn usage_tells_who_reads_and_writes_a_resource() {
    let sandbox = Scene::captured("subpasses").sandbox();
    let listed = sandbox.without_driver("resources FILE --usage --resource albedo --json").succeed().json();
    let albedo = listed["resources"].as_object().unwrap().values().find(|it| it["name"] == "albedo").unwrap();
    let run = |first, last, role, written| json!({ "frame": 1, "first_draw": first, "last_draw": last, "role": role, "written": written });
    // Draws 1 and 5 begin the subpasses, and clear.
    assert_eq!(albedo["uses"], json!([run(2, 4, "color", true), run(6, 7, "descriptor", false)]));
    let table = sandbox.without_driver("resources FILE --usage").succeed().stdout;
    assert!(
        table.lines().any(|row| row.split_whitespace().skip(1).eq(["image", "albedo", "1", "2-4", "write", "color"]))
    );
}

#[test]
fn a_dry_run_needs_no_driver_writes_nothing_and_is_close_above_the_real_size() {
    for (scene, options) in [("many --draws 20", "--raw"), ("geometry", "--raw --export csv,gltf,npy,ktx2")] {
        let sandbox = Scene::captured(scene).sandbox();
        let told = sandbox.without_driver(&format!("dump FILE -o dump --dry-run --json {options}")).succeed().json();
        assert_eq!(sandbox.entries(), [CAPTURE]);
        assert_eq!(sandbox.dump(options).draws.len(), number(&told["draws"]));
        let real: usize = sandbox.files("dump").values().map(|file| file.len().next_multiple_of(4096)).sum();
        assert!((real..2 * real).contains(&number(&told["bytes"])), "{scene}: {told} against {real}");
    }
}

#[test]
fn a_dump_that_cannot_fit_is_refused_before_a_driver_is_loaded() {
    const OPTIONS: &str = "dump FILE -o dump --export npy,ktx2,changes";
    let told = Scene::captured("many --draws 2000").sandbox();
    let told = told.without_driver(&format!("{OPTIONS} --dry-run --json")).succeed().json();
    let draws = 2000 * (2 + number(&told["free_bytes"]) / number(&told["bytes"]));
    let sandbox = Scene::captured(&format!("many --draws {draws}")).sandbox();
    assert!(sandbox.without_driver(OPTIONS).fail(2, "free").contains("--force"));
    assert_eq!(sandbox.entries(), [CAPTURE]);
    sandbox.without_driver(&format!("{OPTIONS} --force")).fail(3, "driver");
}

#[test]
fn a_view_a_sampler_or_a_shader_chooses_the_draws_that_use_it() {
    let sandbox = Scene::captured("cube").sandbox();
    let floor = &sandbox.draws("--draws 2")[0];
    let (texture, shader) = (floor.input("albedo"), &floor["bindings"]["shaders"][0]["resource"]);
    for (flag, id) in [("resource", &texture["view"]), ("resource", &texture["sampler"]), ("shader", shader)] {
        assert_eq!(sandbox.draws(&format!("--{flag} {id}"))[0]["index"], 2, "{flag} {id}");
    }
}

#[test]
fn an_export_that_the_filter_leaves_nothing_for_is_named() {
    let said =
        Scene::captured("cube").sandbox().vkscope("dump FILE -o dump --draws 2 --outputs --export csv,text").succeed();
    assert!(said.stderr.contains("no csv or gltf export") && said.stderr.contains("no text export"), "{said:?}");
}
