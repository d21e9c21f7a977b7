//! What a dump asks of the driver and of memory, as the counting layer sees it.

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use crate::harness::*;

/// The colour and depth that each draw of `many` leaves.
const BYTES_PER_DRAW: usize = 2 * 512 * 512 * 4;
const SIZES: [usize; 3] = [30, 60, 120];

static COUNTS: LazyLock<[Value; 3]> = LazyLock::new(|| SIZES.map(|draws| count(&format!("many --draws {draws}"), "")));

fn count(line: &str, options: &str) -> Value {
    let sandbox = Scene::captured(line).sandbox();
    sandbox.vkscope(&format!("dump FILE -o dump --raw {options}")).counted_into("counts.json").succeed();
    read_counts(&sandbox)
}

fn read_counts(sandbox: &Sandbox) -> Value {
    serde_json::from_slice(&fs::read(sandbox.path("counts.json")).unwrap()).unwrap()
}

#[test]
fn each_draw_reaches_the_driver_once_and_at_most_once_more_for_its_bounds() {
    for (counts, draws) in COUNTS.iter().zip(SIZES) {
        assert!((draws..=2 * draws).contains(&number(&counts["calls"]["vkCmdDraw"])), "{counts}");
    }
}

#[test]
fn a_draw_with_descriptors_runs_once_more_to_find_what_it_accesses() {
    assert_eq!(["", "--all-bound"].map(|options| number(&count("descriptors", options)["calls"]["vkCmdDraw"])), [6, 3]);
}

#[test]
fn draws_in_secondaries_and_in_resubmitted_buffers_reach_the_driver_once_for_each_run() {
    assert_eq!(count("secondaries", "--all-bound")["calls"]["vkCmdDraw"], 7);
    assert_eq!(count("resubmit", "--all-bound")["calls"]["vkCmdDraw"], 4);
}

#[test]
fn pipelines_that_nothing_binds_are_not_compiled() {
    let scene = Scene::captured("idle-pipelines");
    let sandbox = scene.sandbox();
    sandbox.vkscope("read FILE color -o color.raw").counted_into("counts.json").succeed();
    assert_same_bytes(&sandbox.files(".")["color.raw"], &scene.files["color.raw"], "the image");
    // The first few are made before it is worth finding out.
    assert!((2..=10).contains(&number(&read_counts(&sandbox)["calls"]["vkCreateGraphicsPipelines"])));
}

#[test]
fn a_question_that_repeats_a_late_frame_plays_the_earlier_ones_once() {
    let scene = Scene::captured("marathon --frames 30");
    let sandbox = scene.sandbox();
    let lines =
        ["replay FILE", "profile FILE --runs 3 --frames 29 --draws 3", "dump FILE -o dump --frames 29 --draws 3"];
    let [plain, rest @ ..] = lines.map(|line| {
        sandbox.vkscope(line).counted_into("counts.json").succeed();
        number(&read_counts(&sandbox)["calls"]["vkCmdDraw"])
    });
    assert!(rest.iter().all(|draws| (plain..plain * 6 / 5).contains(draws)), "{rest:?} against {plain}");
}

#[test]
fn a_question_that_repeats_a_late_draw_plays_the_earlier_ones_once() {
    let sandbox = Scene::captured("many --draws 2100").sandbox();
    sandbox.vkscope("pixel FILE 1 1 --draws 2090").counted_into("counts.json").succeed();
    let draws = number(&read_counts(&sandbox)["calls"]["vkCmdDraw"]);
    assert!((2000..2300).contains(&draws), "{draws}");
}

#[test]
fn injected_calls_grow_linearly() {
    for command in COUNTS[2]["calls"].as_object().unwrap().keys() {
        let calls = COUNTS.each_ref().map(|counts| counts["calls"][command].as_i64().unwrap_or(0));
        // The second step adds twice the draws of the first. Squared growth would add four times the calls.
        let (first_step, second_step) = (calls[1] - calls[0], calls[2] - calls[1]);
        assert!(second_step <= first_step * 9 / 4 + 4, "{command}: {calls:?} for {SIZES:?} draws");
    }
}

#[test]
fn device_memory_does_not_grow_with_the_draws_and_is_all_freed() {
    let peaks = COUNTS.each_ref().map(|counts| number(&counts["peak_bytes"]));
    assert!(peaks[0] > 0 && peaks[2] <= peaks[0], "{peaks:?}");
    assert_eq!(COUNTS[2]["live_bytes"], 0);
}

#[test]
fn the_process_does_not_keep_what_it_has_read() {
    let peaks = COUNTS.each_ref().map(|counts| number(&counts["peak_resident_bytes"]));
    let more_read = (SIZES[2] - SIZES[0]) * BYTES_PER_DRAW;
    assert!(peaks[2] < peaks[0] + more_read / 3, "{peaks:?}");
}

#[test]
fn draws_that_are_not_chosen_run_once_and_are_not_read() {
    let counts = count("many --draws 2000", "--draws 500,1000,1500,2001");
    assert_eq!(counts["calls"]["vkCmdDraw"], 2000);
    // Colour and depth, before and after.
    assert_eq!(counts["calls"]["vkCmdCopyImageToBuffer"], 4 * 2 * 2);
    assert!(number(&counts["peak_bytes"]) <= number(&COUNTS[0]["peak_bytes"]));
}

#[test]
fn draws_at_many_offsets_of_one_buffer_share_its_files() {
    let scene = Scene::captured("shared-buffer --draws 400");
    let (sandbox, meshes) = (scene.sandbox(), &scene.files["meshes.raw"]);
    let dump = sandbox.dump("--raw --all-bound");
    let mut sizes = BTreeMap::new();
    for binding in dump.shader_draws().into_iter().flat_map(Draw::reads) {
        assert_same_bytes(&dump.contents(binding), &meshes[number(&binding["offset"])..], "a binding of meshes");
        sizes.insert(binding["file"].as_str().unwrap(), number(&binding["bytes"]));
    }
    assert!(sizes.values().sum::<usize>() < 3 * meshes.len(), "{sizes:?}");
    let from_the_start = &dump.shader_draws()[0].list("vertex_buffers")[0];
    assert_eq!((from_the_start.get("file_offset"), number(&from_the_start["bytes"])), (None, meshes.len()));
}

#[test]
fn two_views_of_an_unchanged_image_are_each_read_once() {
    let sandbox = Scene::captured("views --draws 3").sandbox();
    let reads = |draws: &str| {
        sandbox.vkscope("dump FILE -o dump --draws").arg(draws).counted_into("counts.json").succeed();
        number(&read_counts(&sandbox)["calls"]["vkCmdCopyImageToBuffer"])
    };
    // The scene's own three draws come after a clear, an upload and the start of the pass.
    let (one, three) = (reads("4"), reads("4-6"));
    assert_eq!(three - one, 2 * ["color", "depth"].len());
    let dump = Dump::open(sandbox.path("dump"));
    let [plain, encoded] = ["plain", "encoded"].map(|name| dump.draws[2].input(name));
    let is_srgb = |binding| position_of(b"sRGB", &dump.contents(binding)).is_some();
    assert!(plain["blake3"] == encoded["blake3"] && !is_srgb(plain) && is_srgb(encoded));
}

#[test]
fn draws_with_many_bindings_and_little_to_read_do_not_pile_up() {
    const LAYERS: usize = 1024;
    // The page keeps 64 draws at a time, in buffers whose growth would hide what is measured here.
    // The peak varies by up to 5 MB between runs, and these are far enough apart for a bound of twice that.
    let draws = [20, 420];
    let peak = |draws| number(&count(&format!("views --draws {draws}"), "--no-page")["peak_resident_bytes"]);
    let peaks = draws.map(peak);
    // No description of a layer could be smaller than this.
    assert!(peaks[1] < peaks[0] + (draws[1] - draws[0]) * LAYERS * 24, "{peaks:?}");
}
