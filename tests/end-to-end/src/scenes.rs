//! What must hold for every test program.

use std::collections::BTreeMap;

use crate::harness::*;

/// Files of buffers and images that no draw is bound to as the program saves them, so that no dump has them.
const NEVER_BOUND: &[(&str, &str)] = &[("descriptor-indexing", "stale"), ("queries", "counter"), ("sparse", "pages")];

macro_rules! scenes {
    ($($scene:ident $($options:literal)?),*) => {
        const SCENES: &[&str] = &[$(stringify!($scene)),*];
        $(mod $scene {
            scenes!(@claims $scene, concat!($($options)?),
                writes_the_same_files_under_the_layer,
                replay_and_dump_end_as_the_program_did,
                validation_finds_nothing_in_a_replay,
                validation_finds_nothing_in_a_dump);
        })*
    };
    (@claims $scene:ident, $options:expr, $($claim:ident),*) => {
        $(#[test]
        fn $claim() {
            let name = stringify!($scene).replace('_', "-");
            if !super::cannot_run(&name) {
                super::$claim(format!("{name} {}", $options).trim());
            }
        })*
    };
}

scenes! {
    addresses, aliased_images, all_dynamic_state, bindless "--draws 3", carry_over, compute, cube, descriptor_buffer,
    descriptor_heap, descriptor_indexing, descriptors, dynamic_rendering, formats, frame_boundaries,
    garbage, garbage_libraries, geometry, host_image_copy,
    imageless, killed, loops, many "--draws 20", markup, memory, mesh, multisample, multiview, no_cleanup, non_coherent,
    pipeline_libraries, queries, queue_families, ray_query, ray_tracing, rejections, resize, resubmit, reused_address,
    secondaries, shader_objects, shapes, shared_buffer, signal_handler, sparse, specialized, stencil, streaming, subpasses,
    textures, threads, trails, two_devices, unknown_struct, unread, views "--draws 3"
}

#[test]
fn no_scene_is_left_out() {
    let listed = Scene::names().replace('-', "_");
    assert_eq!(Vec::from_iter(listed.lines()), SCENES);
}

fn writes_the_same_files_under_the_layer(line: &str) {
    let scene = Scene::captured(line);
    assert_same_files(&scene.files, &Scene::native(line));
    scene.sandbox().without_driver("verify FILE").succeed();
}

fn validation_finds_nothing_in_a_replay(line: &str) {
    assert_valid(line, "replay FILE");
}

fn validation_finds_nothing_in_a_dump(line: &str) {
    assert_valid(line, "dump FILE -o dump --raw --frames all");
}

fn assert_valid(line: &str, command: &str) {
    let sandbox = Scene::captured(line).sandbox();
    assert_eq!(sandbox.vkscope(&format!("{command} --validate --json")).succeed().json()["validation"], json!([]));
}

fn replay_and_dump_end_as_the_program_did(line: &str) {
    let scene = Scene::captured(line);
    assert_ends_as(&scene.sandbox(), line, &scene.files);
}

/// Holds the sandbox's capture against `files`, which the scene `line` wrote.
pub fn assert_ends_as(sandbox: &Sandbox, line: &str, files: &Files) {
    let (screenshots, dump) = (sandbox.screenshots(), sandbox.dump("--raw --frames all"));
    for (name, frame) in files.iter().filter_map(|(name, frame)| Some((name.strip_suffix(".rgba")?, frame))) {
        assert_shows(&screenshots[&format!("{name}.png")], frame, name);
    }
    assert_last_contents(&dump, line, files);
    assert_last_targets(&dump, &screenshots);
}

fn assert_last_contents(dump: &Dump, line: &str, files: &Files) {
    let bindings = dump.draws.iter().flat_map(|draw| draw.reads().chain(draw.list("outputs")));
    let bindings = bindings.filter(|binding| binding["used"] == true && binding["accessed"] != false);
    let last: BTreeMap<_, _> =
        bindings.flat_map(|binding| dump.parts(binding)).map(|part| (part.stem.clone(), part)).collect();
    // Other files with a dot in their stem are parts of something, or from the middle of the run.
    let stems = files.keys().filter_map(|name| name.strip_suffix(".raw"));
    let stems = stems
        .filter(|stem| !stem.contains('.') || [".mip", ".depth", ".stencil"].iter().any(|part| stem.contains(part)));
    let stems = Vec::from_iter(stems.filter(|stem| !NEVER_BOUND.contains(&(line, stem))));
    assert!(!stems.is_empty());
    for stem in stems {
        let part = last.get(stem).unwrap_or_else(|| panic!("no draw is bound to {stem}"));
        assert!(dump.compare(part, files, "at the end"));
    }
}

/// Reading between the draws must not change the image.
fn assert_last_targets(dump: &Dump, screenshots: &Files) {
    let mut targets = BTreeMap::new();
    for draw in &dump.draws {
        let mut outputs = draw.list("outputs").iter();
        if let Some(target) = outputs.find(|output| output["role"] == "color" || output["role"] == "resolve") {
            targets.insert(format!("frame-{:04}.png", number(&draw["frame"])), target);
        }
    }
    assert_eq!(Vec::from_iter(screenshots.keys()), Vec::from_iter(targets.keys()));
    for (name, target) in targets {
        let mut texels = dump.contents(target);
        if target["format"] == "VK_FORMAT_B8G8R8A8_UNORM" {
            texels.chunks_mut(4).for_each(|texel| texel.swap(0, 2));
        }
        assert_shows(&screenshots[&name], &texels, &format!("{name} against the dump's last colour target"));
    }
}
