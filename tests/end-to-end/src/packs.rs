//! A packed dump is small, and loses nothing.

use std::fs;

use crate::harness::*;

/// Without what tells the two kinds of dump apart.
fn contents(sandbox: &Sandbox, folder: &str) -> Files {
    let mut files = sandbox.files(folder);
    files.retain(|name, _| !name.starts_with("pack/") && name != "manifest.json");
    files
}

#[test]
fn unpacking_gives_the_files_of_a_plain_dump() {
    let exports = "--export json,csv,gltf,npy,ktx2,changes,text";
    for (scene, options) in [("textures", exports), ("geometry", exports), ("multisample", "--raw"), ("compute", "")] {
        let sandbox = Scene::captured(scene).sandbox();
        let plain = sandbox.dump(options);
        sandbox.vkscope(&format!("dump FILE -o packed --pack {options}")).succeed();
        assert_eq!(Vec::from_iter(contents(&sandbox, "packed").into_keys()), ["index.html"]);
        sandbox.without_driver("unpack packed").succeed();
        assert_same_files(&contents(&sandbox, "packed"), &contents(&sandbox, "dump"));
        assert_eq!(Dump::open(sandbox.path("packed")).manifest["draws"], plain.manifest["draws"]);
    }
}

#[test]
fn one_unpacked_draw_is_what_the_program_has_after_it() {
    let sandbox = Scene::captured("many --draws 2000").sandbox();
    let dump = sandbox.dump("--pack --raw --draws 1-200");
    let whole_files = 200 * 2 * 512 * 512 * 4;
    assert!(sandbox.files("dump").values().map(Vec::len).sum::<usize>() < whole_files / 100);

    let draw = dump.shader_draws()[149];
    let unpacked = sandbox.without_driver(&format!("unpack dump --json --draws {}", draw["index"])).succeed();
    assert_eq!(number(&unpacked.json()["files"]), contents(&sandbox, "dump").len() - 1);
    assert!(contents(&sandbox, "dump").len() < 10);
    let expected = Scene::native("many --draws 2000 --stop-after 150");
    for name in ["color", "depth"] {
        assert_same_bytes(&dump.contents(draw.output(name)), &expected[&format!("{name}.raw")], name);
    }
    // What was unpacked belongs to the dump, so another may replace it.
    sandbox.dump("--draws 1");
}

#[test]
fn a_damaged_pack_is_named_and_leaves_no_file() {
    let sandbox = Scene::captured("geometry").sandbox();
    sandbox.dump("--pack --raw");
    sandbox.without_driver("unpack dump --draws 900").fail(2, "none of those draws");
    let block = sandbox.path("dump/pack/000000.js");
    let sound = fs::read(&block).unwrap();
    fs::write(&block, &sound[..sound.len() / 2]).unwrap();
    sandbox.without_driver("unpack dump").fail(2, "pack/000000.js");
    assert_eq!(Vec::from_iter(contents(&sandbox, "dump").into_keys()), ["index.html"]);
    sandbox.without_driver("unpack .").fail(2, "manifest.json");
}

#[test]
fn a_large_plain_dump_suggests_packing() {
    let sandbox = Scene::captured("many --draws 2000").sandbox();
    assert!(sandbox.without_driver("dump FILE --dry-run").succeed().stderr.contains("--pack"));
    let [plain, packed] = ["", "--pack"].map(|it| {
        number(&sandbox.without_driver(&format!("dump FILE --dry-run --json {it}")).succeed().json()["bytes"])
    });
    assert!((2 * 512 * 512 * 4..plain / 20).contains(&packed), "{packed} against {plain}");
    assert_eq!(sandbox.without_driver("dump FILE --dry-run --draws 1-5").succeed().stderr, "");
}
