use serde_json::Value;

use crate::harness::*;

fn hops(scene: &str, options: &str) -> Vec<Value> {
    let line = format!("pixel FILE {options} --follow --json --validate");
    Scene::captured(scene).sandbox().vkscope(&line).succeed().json()["hops"].as_array().unwrap().clone()
}

#[test]
fn a_pixel_goes_back_through_a_blit_a_dispatch_and_a_pass() {
    // 27 and 28 lie on either side of the edge between the quads only because the pass shifts them.
    for (x, y, label) in [(27, 2, "right"), (28, 2, "left"), (40, 30, "left")] {
        let (mirrored_x, row) = (2 * x + 1, 63 - 2 * y);
        let expected = json!([
            ["copy", "final", x, y],
            ["pass", "mirrored", mirrored_x, row],
            ["pass", "color", 95 - mirrored_x, row],
            ["scene", "scene-color", 95 - mirrored_x + 8, row],
        ]);
        let hops = hops("deferred", &format!("{x} {y} --image final"));
        assert_eq!(
            json!(Vec::from_iter(hops.iter().map(|it| json!([it["kind"], it["image_name"], it["x"], it["y"]])))),
            expected
        );
        // The first triangle of a quad is its upper left half.
        let is_second = (f64::from((95 - mirrored_x + 8) % 48) + 0.5) / 48.0 + (f64::from(row) + 0.5) / 64.0 > 1.0;
        assert_eq!(
            json!([hops[3]["labels"], hops[3]["invocation"]["primitive"]]),
            json!([[label], u32::from(is_second)])
        );
    }
}

#[test]
fn a_resolve_leads_to_the_draws_that_were_blended() {
    let hops = hops("multisample", "40 30 --image color");
    let [first, blended @ .., last] = &hops[..] else { panic!("{hops:?}") };
    assert_eq!(json!([first["kind"], last["kind"], last["image_name"]]), json!(["copy", "clear", "color-samples"]));
    let samples = |count| {
        Scene::native(&format!("multisample --stop-after {count}"))["color-samples.sample0.raw"][(30 * 96 + 40) * 4..]
            [..4]
            .to_vec()
    };
    let changes = Vec::from_iter((0..=4).map(samples)).windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(changes > 0 && blended.len() == changes && blended.iter().all(|hop| hop["is_blended"] == true));
}

#[test]
fn it_starts_at_the_presented_image() {
    let printed = Scene::captured("cube").sandbox().vkscope("pixel FILE 320 390 --follow").succeed().stdout;
    assert!(printed.contains("it comes from draw 2 (vkCmdDrawIndexed in floor)"), "{printed}");
}

#[test]
fn a_resolve_leads_to_a_draw_that_covers_only_a_later_sample() {
    let files = Scene::native("multisample --stop-after 4");
    let texel = |sample: usize, at: usize| &files[&format!("color-samples.sample{sample}.raw")][4 * at..][..4];
    let at = (0..96 * 64).find(|&at| texel(0, at) == texel(0, 0) && texel(3, at) != texel(0, 0)).unwrap();
    let hops = hops("multisample", &format!("{} {} --image color", at % 96, at / 96));
    assert!(hops.iter().any(|hop| hop["kind"] == "scene" && hop["sample"] != 0), "{hops:?}");
}
