//! A dump shows what each draw found and left, in the middle of a pass too.

use crate::harness::*;

/// Outputs that `aliased-images`, `descriptor-heap` and `sparse` do not save whole.
const UNSAVED: [&str; 4] = ["gains", "offscreen-depth", "scratch", "tiled"];

macro_rules! leaves_what_the_program_does_if_it_stops_there {
    ($($scene:ident $($options:literal)?),*) => {
        mod leaves_what_the_program_does_if_it_stops_there {
            $(#[test]
            fn $scene() {
                super::check(&stringify!($scene).replace('_', "-"), concat!($($options)?));
            })*
        }
    };
}

leaves_what_the_program_does_if_it_stops_there! {
    aliased_images, all_dynamic_state, compute, cube, descriptor_buffer, descriptor_heap, descriptor_indexing, descriptors,
    dynamic_rendering, garbage, geometry, host_image_copy, imageless, many "--draws 20", memory, mesh, multisample,
    multiview, pipeline_libraries, queries, queue_families, ray_query, ray_tracing, resize, resubmit, secondaries,
    shader_objects, signal_handler, sparse, stencil, subpasses, textures, two_devices
}

fn check(name: &str, options: &str) {
    if cannot_run(name) {
        return;
    }
    let line = format!("{name} {options}");
    let scene = Scene::captured(line.trim());
    let (whole, partial) = (scene.sandbox(), scene.sandbox());
    let dump = whole.dump("--raw");
    let draws = dump.shader_draws();
    assert_eq!(draws.len().to_string().as_bytes(), scene.files["draw-count.txt"]);

    // Every second draw, so that some draws run unobserved before, between and after those that are read.
    let chosen = Vec::from_iter(draws.iter().skip(1).step_by(2).map(|draw| draw["index"].to_string()));
    let partial_dump = partial.dump(&format!("--raw --draws {}", chosen.join(",")));
    assert_eq!(Vec::from_iter(partial_dump.draws.iter().map(|draw| draw["index"].to_string())), chosen);

    for (count, draw) in (1..).zip(draws) {
        let files = Scene::native(&format!("{line} --stop-after {count}"));
        assert_outputs(&dump, draw, &files, &format!("after draw {count}"));
        if let Some(same) = partial_dump.draws.iter().find(|other| other["index"] == draw["index"]) {
            assert_outputs(&partial_dump, same, &files, &format!("after draw {count}, with --draws"));
        }
    }
}

fn assert_outputs(dump: &Dump, draw: &Draw, files: &Files, when: &str) {
    let parts = Vec::from_iter(draw.list("outputs").iter().flat_map(|output| dump.parts(output)));
    assert!(!parts.is_empty(), "there are no outputs {when}");
    for part in parts {
        assert!(
            dump.compare(&part, files, when) || UNSAVED.contains(&&*part.stem),
            "the program has no {} {when}",
            part.stem
        );
    }
}

/// `expected` has the program's draw number, a name in the shader, and the program's file.
fn assert_finds(name: &str, expected: &[(usize, &str, &str)]) {
    let scene = Scene::captured(name);
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw");
    for &(count, input, file) in expected {
        assert_same_bytes(&dump.contents(dump.shader_draws()[count - 1].input(input)), &scene.files[file], file);
    }
}

#[test]
fn a_dispatch_finds_what_the_host_wrote_among_the_devices_results() {
    assert_finds("compute", &[(1, "seeds", "seeds.raw"), (3, "values", "values.rewritten.raw")]);
}

#[test]
fn a_command_buffer_finds_other_contents_in_its_second_submit() {
    assert_finds("resubmit", &[(2, "paint", "paint.1.raw"), (3, "paint", "paint.2.raw")]);
}

#[test]
fn a_dispatch_finds_what_the_kernel_wrote_to_mapped_memory() {
    assert_finds("signal-handler", &[(1, "values", "values.1.raw"), (2, "values", "values.2.raw")]);
}

#[test]
fn a_draw_finds_what_the_host_copied_to_an_image() {
    if !cannot_run("host-image-copy") {
        // The third copy puts back, in the driver's own layout, what the first had left.
        let files = [(1, "picture.1.raw"), (2, "picture.2.raw"), (3, "picture.1.raw")];
        assert_finds("host-image-copy", &files.map(|(draw, file)| (draw, "picture", file)));
    }
}

#[test]
fn a_dispatch_finds_what_was_written_between_its_submit_and_its_signal() {
    let scene = Scene::captured("threads");
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw");
    assert_eq!(dump.shader_draws().len(), 4);
    for input in dump.shader_draws().iter().map(|draw| draw.input("values")) {
        let file = format!("{}.input.raw", input["resource_name"].as_str().unwrap());
        assert_same_bytes(&dump.contents(input), &scene.files[&file], &file);
    }
}

#[test]
fn a_subpass_finds_the_transient_attachment_that_the_one_before_drew() {
    let sandbox = Scene::captured("subpasses").sandbox();
    let dump = sandbox.dump("--raw");
    let expected = &Scene::native("subpasses --stop-after 3")["albedo.raw"];
    assert_same_bytes(&dump.contents(dump.shader_draws()[4].input("albedo")), expected, "albedo");
}

#[test]
fn without_raw_a_colour_target_is_a_png_of_the_same_texels() {
    let sandbox = Scene::captured("geometry").sandbox();
    let dump = sandbox.dump("");
    let png = dump.contents(dump.shader_draws()[2].output("color"));
    assert_shows(&png, &Scene::native("geometry --stop-after 3")["color.raw"], "color");
}
