//! Of large targets, only what a draw can have changed is read after it, and the result is still exact.

use std::fs;

use crate::harness::*;

/// By the program's numbers. A missed pixel would stay wrong in the later ones.
const CHECKED: [usize; 6] = [11, 12, 23, 24, 29, 36];

/// Each output with the hash of its bytes.
fn hashes(dump: &Dump, draw: &Draw) -> Vec<(String, Value)> {
    let outputs = draw.list("outputs").iter();
    let entries = |output: &Value| output["subresources"].as_array().cloned().unwrap_or_else(|| vec![output.clone()]);
    let stems = |output| dump.parts(output).into_iter().map(|part| part.stem);
    outputs
        .flat_map(|output| stems(output).zip(entries(output)))
        .map(|(stem, entry)| (stem, entry["blake3"].clone()))
        .collect()
}

fn draws_on_the_driver(sandbox: &Sandbox, line: &str) -> usize {
    sandbox.vkscope(line).counted_into("counts.json").succeed();
    let counts: Value = serde_json::from_slice(&fs::read(sandbox.path("counts.json")).unwrap()).unwrap();
    number(&counts["calls"]["vkCmdDraw"])
}

fn holds_what_the_program_reads_back(name: &str, outputs: usize) {
    let sandbox = Scene::captured(name).sandbox();
    // Each runs twice if no bounds are found.
    assert!(draws_on_the_driver(&sandbox, "dump FILE -o counted --pack --no-page") > 2 * 36 + 10);

    let dump = sandbox.dump("--pack --raw --no-page --validate");
    fs::write(sandbox.path("suite.toml"), "version = 1\n[[test]]\ncapture = \"scene.vkcap\"\n").unwrap();
    sandbox.vkscope("test suite.toml --bless").succeed();
    let (_, trace) = sandbox.files("baselines").into_iter().find(|(name, _)| name.ends_with(".draws.zst")).unwrap();
    let trace = String::from_utf8(zstd::decode_all(&trace[..]).unwrap()).unwrap();
    for count in CHECKED {
        let (files, draw) = (Scene::native(&format!("{name} --stop-after {count}")), dump.shader_draws()[count - 1]);
        let found = hashes(&dump, draw);
        assert!(found.len() >= outputs);
        for (stem, hash) in found {
            let expected = blake3::hash(&files[&format!("{stem}.raw")]).to_string();
            assert!(hash == expected && trace.contains(&expected[..32]), "{stem} after draw {count}");
        }
    }
    let last = dump.shader_draws()[35];
    sandbox.vkscope(&format!("unpack dump --draws {}", last["index"])).succeed();
    let mut parts = last.list("outputs").iter().flat_map(|output| dump.parts(output));
    assert!(parts.all(|part| dump.compare(&part, &Scene::captured(name).files, "at the end")));
}

#[test]
fn with_blending_depth_alone_and_storage_writes() {
    holds_what_the_program_reads_back("sprinkles", 2);
}

#[test]
fn with_layers() {
    holds_what_the_program_reads_back("sprinkles-views", 4);
}

#[test]
fn every_draw_has_the_hashes_and_the_changes_of_whole_copies() {
    for name in ["sprinkles", "sprinkles-samples"] {
        let sandbox = Scene::captured(name).sandbox();
        let [bounded, whole] = ["", "--all-bound"].map(|options| {
            let dump = sandbox.dump(&format!("--pack --raw --no-page --draws 2-37 {options}"));
            let attachments = dump.draws.iter().flat_map(|draw| &draw.list("outputs")[..2]);
            Vec::from_iter(attachments.map(|output| [output["blake3"].clone(), output["changed"].clone()]))
        });
        assert!(bounded == whole && bounded.iter().filter(|[_, changed]| changed.is_object()).count() > 36, "{name}");
    }
}
