//! `read` gives any part of any resource at any point, and both it and dumps say what is undefined.

use std::fs;

use crate::harness::*;

/// The bytes, and what `--json` says of them.
fn read(sandbox: &Sandbox, line: &str) -> (Vec<u8>, Value) {
    let said = sandbox.vkscope(&format!("read FILE -o part.bin --json --validate {line}")).succeed().json();
    (fs::read(sandbox.path("part.bin")).unwrap(), said)
}

/// vkscope's number for the draw that the programs count as `count`.
fn index(sandbox: &Sandbox, count: usize) -> usize {
    number(&sandbox.draws("").iter().filter(|draw| draw.runs_shaders()).nth(count - 1).unwrap()["index"])
}

#[test]
fn a_box_of_one_sample_in_the_middle_of_a_pass() {
    let sandbox = Scene::captured("multisample").sandbox();
    let whole = &Scene::native("multisample --stop-after 2")["color-samples.sample3.raw"];
    let expected =
        Vec::from_iter(whole.chunks(96 * 4).skip(10).take(40).flat_map(|row| row[4 * 5..][..4 * 70].to_vec()));
    for moment in [format!("--after {}", index(&sandbox, 2)), format!("--before {}", index(&sandbox, 3))] {
        let (bytes, said) = read(&sandbox, &format!("color-samples {moment} --sample 3 --box 5,10,70,40"));
        assert_same_bytes(&bytes, &expected, &moment);
        assert_eq!((&said["texels"]["row_pitch"], &said["texels"]["slice_pitch"]), (&json!(280), &json!(280 * 40)));
    }
}

#[test]
fn a_mip_a_layer_and_a_box_of_slices_of_images_that_the_draw_does_not_bind() {
    let sandbox = Scene::captured("shapes").sandbox();
    assert_eq!(words(&read(&sandbox, "sky --mip 1 --layer 5").0), [116, 117, 118, 119]);
    assert_eq!(words(&read(&sandbox, "volume --box 1,2,2,2,1,2").0), [41, 42, 57, 58]);
}

#[test]
fn one_aspect_and_one_view() {
    let sandbox = Scene::captured("stencil").sandbox();
    let (bytes, said) = read(&sandbox, &format!("depth --aspect stencil --after {}", index(&sandbox, 2)));
    assert_same_bytes(&bytes, &Scene::native("stencil --stop-after 2")["depth.stencil.raw"], "stencil");
    assert_eq!(said["texels"]["format"], "VK_FORMAT_S8_UINT");

    let sandbox = Scene::captured("multiview").sandbox();
    let bytes = read(&sandbox, &format!("color --layer 1 --before {}", index(&sandbox, 3))).0;
    assert_same_bytes(&bytes, &Scene::native("multiview --stop-after 2")["color.mip0.layer1.raw"], "view 1");
}

#[test]
fn a_buffer_range_during_transform_feedback() {
    let scene = Scene::captured("queries");
    let sandbox = scene.sandbox();
    let bytes = read(&sandbox, &format!("feedback --bytes 96..288 --after {}", index(&sandbox, 2))).0;
    assert_eq!(bytes, [&scene.files["feedback.raw"][96..192], &[0; 96]].concat());
}

#[test]
fn the_start_of_a_trimmed_capture_has_what_the_dropped_part_left() {
    let sandbox = Scene::captured("resubmit").sandbox();
    sandbox.vkscope("read FILE color --start -o part.bin").fail(2, "nothing exists at its start");
    sandbox.vkscope("trim FILE --submits 3 -o cut.vkcap").succeed();
    sandbox.vkscope("read cut.vkcap color --start -o part.bin").succeed();
    let bytes = fs::read(sandbox.path("part.bin")).unwrap();
    assert_same_bytes(&bytes, &Scene::native("resubmit --stop-after 2")["color.raw"], "color");
}

#[test]
fn of_several_images_with_one_name_it_takes_that_of_the_draw() {
    let scene = Scene::captured("cube");
    let sandbox = scene.sandbox();
    let draw = sandbox.draws("--frames 2").into_iter().rfind(Draw::runs_shaders).unwrap();
    sandbox.vkscope(&format!("read FILE color --frame 2 --after {} -o frame.png", draw["index"])).succeed();
    assert_shows(&fs::read(sandbox.path("frame.png")).unwrap(), &scene.files["frame-0002.rgba"], "frame 2");
}

#[test]
fn a_request_that_cannot_be_met_says_why_and_writes_nothing() {
    let sandbox = Scene::captured("shapes").sandbox();
    let cases = [
        ("nobody", "no buffer or image is called \"nobody\""),
        ("99999", "no buffer or image has that id"),
        ("sky --mip 2", "no mip 2 among 2"),
        ("sky --box 2,2,4,4", "not inside the 4x4x1 texels"),
        ("sky --aspect depth", "has no depth aspect"),
        ("sky --before 1", "no buffer or image has that id at that point"),
        ("total --bytes 4..13", "bytes 4..13 are not some of its 12"),
        ("total --after 9", "there is no draw 9"),
    ];
    for (line, message) in cases {
        sandbox.vkscope(&format!("read FILE -o part.bin {line}")).fail(2, message);
    }
    sandbox.vkscope("read FILE total -o part.png").fail(2, "a buffer has no texels");
    sandbox.vkscope("read FILE total -o FILE").fail(2, "it is a capture");
    assert_eq!(sandbox.entries(), [CAPTURE]);
}

#[test]
fn what_is_drawn_into_an_image_is_defined_in_its_alias() {
    let sandbox = Scene::captured("aliased-images").sandbox();
    let (bytes, said) = read(&sandbox, &format!("twin --before {}", index(&sandbox, 3)));
    assert_same_bytes(&bytes, &Scene::captured("aliased-images").files["twin.raw"], "the alias");
    assert_eq!(said["undefined"], Value::Null);
    sandbox.vkscope("read FILE twin -o twin.raw").fail(2, "another resource has taken its memory");
    sandbox.vkscope("read FILE tenant -o tenant.KTX2").fail(2, "dump --export ktx2");
}

#[test]
fn an_attachment_that_is_neither_loaded_nor_stored_is_undefined_around_its_pass() {
    let sandbox = Scene::captured("subpasses").sandbox();
    let undefined = |line: String| read(&sandbox, &line).1["undefined"].clone();
    assert_eq!(undefined(format!("albedo --before {}", index(&sandbox, 1))), "all");
    assert_eq!(undefined("albedo --after last".into()), "all");
    assert_eq!(undefined("color --after last".into()), Value::Null);

    let dump = sandbox.dump("--raw");
    let (first, fourth) = (dump.shader_draws()[0], dump.shader_draws()[3]);
    assert_eq!([&first.output("albedo")["undefined"], &fourth.input("albedo")["undefined"]], ["unwritten"; 2]);
    assert_eq!(first.output("albedo")["changed"], json!({ "offset": [0, 0, 0], "extent": [96, 64, 1] }));
    assert_eq!([fourth.output("color").get("undefined"), fourth.output("depth").get("undefined")], [None; 2]);
}

#[test]
fn samples_that_are_not_stored_are_defined_until_they_have_been_resolved() {
    let sandbox = Scene::captured("multisample").sandbox();
    let resolve = index(&sandbox, 4) + 1;
    let undefined = |line: String| read(&sandbox, &line).1["undefined"].clone();
    assert_eq!(undefined(format!("color-samples --before {resolve}")), Value::Null);
    assert_eq!(undefined(format!("color-samples --after {resolve}")), "all");
    assert_eq!(undefined(format!("color --before {resolve}")), "all");
    assert_eq!(undefined(format!("color --after {resolve}")), Value::Null);
}

#[test]
fn uploads_blits_clears_and_suspended_passes_leave_nothing_undefined() {
    for scene in ["textures", "dynamic-rendering", "multiview", "stencil", "resubmit"] {
        let sandbox = Scene::captured(scene).sandbox();
        let marked = sandbox.dump("--raw").draws.iter().any(|draw| draw.to_string().contains("\"undefined\""));
        assert!(!marked, "{scene}");
    }
}
