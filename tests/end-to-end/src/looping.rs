//! `vkscope replay --loop`: each loop starts from the same contents.

use crate::harness::*;

/// Each looped frame, which has as many times and images as there were loops, and one image in all of them.
fn looped(sandbox: &Sandbox, loops: usize, options: &str) -> Vec<Value> {
    let report = sandbox.vkscope(&format!("replay FILE --loop {loops} --json {options}")).succeed().json();
    let frames = report["looped"].as_array().unwrap().clone();
    for frame in &frames {
        assert_eq!(frame["milliseconds"].as_array().unwrap().len(), loops);
        assert_eq!(frame["pictures"], json!(vec![&frame["pictures"][0]; loops]));
    }
    frames
}

#[test]
fn the_last_frame_gives_the_presented_image_in_every_loop() {
    let scene = Scene::captured("cube");
    let sandbox = scene.sandbox();
    let frames = looped(&sandbox, 10, "--screenshots shots --validate");
    let mut presented = scene.files["frame-0003.rgba"].clone();
    assert_shows(&sandbox.files("shots")["frame-0003.png"], &presented, "the last loop");
    presented.chunks_mut(4).for_each(|texel| texel.swap(0, 2));
    assert_eq!((frames.len(), &frames[0]["frame"]), (1, &json!(3)));
    assert_eq!(frames[0]["pictures"][0], blake3::hash(&presented).to_hex().as_str());
}

#[test]
fn frames_that_blend_over_their_own_results_start_afresh() {
    let scene = Scene::captured("carry-over");
    let frames = looped(&scene.sandbox(), 5, "--submits 2-3 --validate");
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| number(&frame["frame"]))), [2, 3]);
    assert_eq!(frames[0]["pictures"][0], blake3::hash(&scene.files["color.raw"]).to_hex().as_str());
}

#[test]
fn a_whole_run_can_be_looped_with_its_devices_and_swapchains() {
    let scene = Scene::captured("resize");
    let sandbox = scene.sandbox();
    assert!(looped(&sandbox, 2, "--frames all --screenshots shots --validate").len() > 1);
    for (name, shot) in sandbox.files("shots") {
        assert_shows(&shot, &scene.files[&name.replace("png", "rgba")], &name);
    }
    assert_eq!(looped(&Scene::captured("two-devices").sandbox(), 2, "--validate").len(), 1);
}

#[test]
fn more_loops_make_no_more_pipelines() {
    let sandbox = Scene::captured("cube").sandbox();
    let counts = |loops| {
        let file = format!("counts-{loops}");
        sandbox.vkscope(&format!("replay FILE --frames 1 --loop {loops}")).counted_into(&file).succeed();
        serde_json::from_slice::<Value>(&std::fs::read(sandbox.path(&file)).unwrap()).unwrap()["calls"].clone()
    };
    let (one, four) = (counts(1), counts(4));
    assert_eq!(one["vkCreateGraphicsPipelines"], four["vkCreateGraphicsPipelines"]);
    assert!(
        number(&one["vkCreateGraphicsPipelines"]) > 0 && number(&four["vkQueueSubmit"]) > number(&one["vkQueueSubmit"])
    );
}

#[test]
fn the_text_shows_times_and_the_image() {
    let text = Scene::captured("cube").sandbox().vkscope("replay FILE --loop 2 --frames 2").succeed().stdout;
    assert!(
        text.starts_with("replayed frame 2 with") && text.contains("MEDIAN MS") && text.contains("in 2 loops"),
        "{text}"
    );
}
