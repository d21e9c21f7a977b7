//! `vkscope pixel` and `vkscope overdraw`

use serde_json::Value;

use crate::harness::*;

fn events(scene: &str, options: &str) -> Vec<Value> {
    let history =
        Scene::captured(scene).sandbox().vkscope(&format!("pixel FILE {options} --json --validate")).succeed().json();
    history["events"].as_array().unwrap().clone()
}

/// As a history spells a texel of a 96 pixel wide image.
fn texel(files: &Files, file: &str, [x, y]: [usize; 2], size: usize) -> Value {
    json!(String::from_iter(files[file][(y * 96 + x) * size..][..size].iter().map(|byte| format!("{byte:02x}"))))
}

#[test]
fn each_rejection_is_named() {
    let events = events("rejections", "40 30");
    let found = Vec::from_iter(events.iter().map(|event| json!([event["draw"], event["rejected"], event["changed"]])));
    let expected = json!([
        [1, null, true],
        [2, null, true],
        [3, "depth", false],
        [4, "culling", false],
        [5, "scissor", false],
        [6, "discard", false],
        [7, "clipping", false],
        [9, null, true]
    ]);
    assert_eq!(json!(found), expected);
    assert_eq!([&events[0]["color"]["before"], &events[1]["fragments"]], [&Value::Null, &json!(1)]);
    assert_eq!(
        [&events[7]["depth"]["before"]["values"], &events[7]["depth"]["after"]["values"]],
        [&json!([0.5]), &json!([0.125])]
    );
}

#[test]
fn a_history_has_the_values_that_the_program_reads_back_after_each_draw() {
    let scenes = [
        "rejections",
        "geometry",
        "pipeline-libraries",
        "all-dynamic-state",
        "queries",
        "secondaries",
        "shader-objects",
    ];
    for scene in scenes.into_iter().filter(|scene| !cannot_run(scene)) {
        let draws = Vec::from_iter(Scene::captured(scene).sandbox().draws("").into_iter().filter(Draw::runs_shaders));
        let stopped =
            Vec::from_iter((0..=draws.len()).map(|count| Scene::native(&format!("{scene} --stop-after {count}"))));
        let mut changes = 0;
        for at @ [x, y] in [[40, 30], [60, 18], [30, 45]] {
            let events = events(scene, &format!("{x} {y} --image color"));
            for (draw, files) in draws.iter().zip(stopped.windows(2)) {
                let [before, after] = [0, 1].map(|side| texel(&files[side], "color.raw", at, 4));
                let event = events.iter().find(|event| event["draw"] == draw["index"]);
                assert_eq!(
                    event.is_some_and(|event| event["changed"] == true),
                    before != after,
                    "{scene} {x} {y} {}",
                    draw["index"]
                );
                let Some(event) = event else { continue };
                assert_eq!([&event["color"]["before"]["bytes"], &event["color"]["after"]["bytes"]], [&before, &after]);
                assert_eq!(event["depth"]["after"]["bytes"], texel(&files[1], "depth.raw", at, 4));
                changes += usize::from(before != after);
            }
        }
        assert!(changes > 0, "{scene}");
    }
}

#[test]
fn the_stencil_test_rejects_where_the_program_counted_other_than_one() {
    let (files, mut rejections) = (&Scene::captured("stencil").files, 0);
    for at @ [x, y] in [[10, 20], [20, 30], [30, 20], [50, 40], [60, 45], [70, 50]] {
        let count = texel(files, "depth.stencil.raw", at, 1);
        for event in events("stencil", &format!("{x} {y}")).iter().filter(|event| number(&event["draw"]) > 4) {
            assert_eq!((event["rejected"] == "stencil", &event["stencil"]["after"]["bytes"]), (count != "01", &count));
            rejections += usize::from(count != "01");
        }
    }
    assert!(rejections > 0);
}

#[test]
fn each_view_of_a_pass_has_its_own_history() {
    let files = &Scene::captured("multiview").files;
    for (layer, at @ [x, y]) in [(0, [48, 32]), (1, [48, 32]), (1, [20, 20])] {
        let events = events("multiview", &format!("{x} {y} --layer {layer}"));
        let last = events.iter().rfind(|event| event["changed"] == true).unwrap();
        assert_eq!(last["color"]["after"]["bytes"], texel(files, &format!("color.mip0.layer{layer}.raw"), at, 4));
    }
}

#[test]
fn a_depth_image_has_a_history_too() {
    let changed =
        Vec::from_iter(events("rejections", "40 18 --image depth").into_iter().filter(|it| it["changed"] == true));
    let values = Vec::from_iter(changed.iter().map(|event| event["depth"]["after"]["values"][0].as_f64().unwrap()));
    assert_eq!(values, [1.0, 0.5, 0.25, 0.125]);
}

#[test]
fn overdraw_counts_every_fragment_that_is_rasterized() {
    let sandbox = Scene::captured("rejections").sandbox();
    let counted = sandbox.vkscope("overdraw FILE -o heat.png --json --validate").succeed().json();
    let (middle, corner) = (48 * 32, 24 * 16);
    assert_eq!(
        [&counted["fragments"], &counted["covered_pixels"], &counted["most"]],
        [4 * middle + 48 * 4 + corner, middle + corner, 5]
    );
    let (_, pixels) = vkscope_image::read_png(&sandbox.files(".")["heat.png"]).unwrap();
    let brightness = |[x, y]: [usize; 2]| pixels[(y * 96 + x) * 4..][..3].iter().map(|it| u32::from(*it)).sum::<u32>();
    assert!([[90, 60], [5, 5], [40, 30], [40, 18]].map(brightness).is_sorted_by(|one, next| one < next));
}

#[test]
fn a_pixel_that_is_not_there_is_refused() {
    let sandbox = Scene::captured("rejections").sandbox();
    sandbox.vkscope("pixel FILE 96 0").fail(2, "is 96x64, so it has no pixel 96 0");
    sandbox.vkscope("pixel FILE 0 0 --sample 1").fail(2, "there is no sample 1");
    sandbox.vkscope("pixel FILE 0 0 --image shadow").fail(2, "writes an image \"shadow\"");
    Scene::captured("specialized").sandbox().vkscope("pixel FILE 0 0").fail(2, "writes a colour image");
}
