//! Experiments, on each command that takes them.

use std::fs;

use crate::harness::*;

const GREEN: &str = "#version 450\nlayout(location = 0) out vec4 target;\nvoid main() { target = vec4(0, 1, 0, 1); }\n";

fn sandbox_with(scene: &str, files: &[(&str, &[u8])]) -> Sandbox {
    let sandbox = Scene::captured(scene).sandbox();
    files.iter().for_each(|(name, bytes)| fs::write(sandbox.path(name), bytes).unwrap());
    sandbox
}

/// The colour target after the last draw.
fn drawn(sandbox: &Sandbox, options: &str) -> Vec<u8> {
    let dump = sandbox.dump(&format!("--raw --validate --outputs {options}"));
    dump.contents(dump.shader_draws().last().unwrap().output("color"))
}

fn count(picture: &[u8], is_it: impl Fn(&[u8]) -> bool) -> usize {
    picture.chunks(4).filter(|pixel| is_it(pixel)).count()
}

#[test]
fn skipping_the_last_draws_gives_what_the_program_draws_without_them() {
    let (sandbox, stopped) = (sandbox_with("rejections", &[]), Scene::native("rejections --stop-after 6"));
    assert_same_bytes(&drawn(&sandbox, "--skip-draws 8-9"), &stopped["color.raw"], "the image");
    for command in ["replay", "profile --runs 1", "dump -o dump"] {
        let effect = &sandbox.vkscope(&format!("{command} FILE --skip-draws 8 --json")).succeed().json()["experiment"];
        assert_eq!([&effect["picture"]["changed_pixels"], &effect["picture"]["pixels"]], [24 * 16, 96 * 64]);
        assert!(
            ["nanoseconds_before", "nanoseconds_after"].iter().all(|key| effect[key]["median"].as_f64() > Some(0.0))
        );
    }
    let ran = sandbox.vkscope("diff FILE --skip-draws 8").run();
    assert!(
        ran.status.code() == Some(1) && ran.stdout.contains("frame 1 draw 8") && ran.stdout.contains("  time: "),
        "{ran:?}"
    );
    assert!(ran.stdout.contains("cause: the experiment") && !ran.stdout.contains("same inputs"), "{ran:?}");
}

#[test]
fn the_effect_is_measured_in_a_frame_that_the_experiment_reaches() {
    // Only the first frame has so many draws.
    let effect =
        &sandbox_with("cube", &[]).vkscope("replay FILE --skip-draws 19 --json").succeed().json()["experiment"];
    assert!(effect["frame"] == 1 && number(&effect["picture"]["changed_pixels"]) > 0, "{effect}");
}

#[test]
fn a_shader_is_replaced_in_the_chosen_draws_however_its_file_was_saved() {
    let saved = format!("\u{feff}{}", GREEN.replace('\n', "\r\n"));
    let sandbox = sandbox_with("rejections", &[("green.frag", GREEN.as_bytes()), ("Grün.FRAG", saved.as_bytes())]);
    sandbox.command("glslangValidator").args(["-V", "green.frag", "-o", "green.spv"]).succeed();
    for file in ["green.frag", "Grün.FRAG", "green.spv"] {
        let picture = drawn(&sandbox, &format!("--replace-shader fragment={file} --in-draws 8"));
        assert_eq!(count(&picture, |pixel| pixel == [0, 255, 0, 255]), 24 * 16, "{file}");
    }
}

#[test]
fn a_shader_that_does_not_fit_is_refused_with_the_mismatch() {
    let with = |declaration: &str, color| {
        GREEN.replace("void", &format!("{declaration}\nvoid")).replace("vec4(0, 1, 0, 1)", color)
    };
    for (source, mismatch) in [
        (with("layout(location = 5) in vec4 stray;", "stray"), "location 5"),
        (with("layout(set = 2, binding = 7) uniform sampler2D stray;", "texture(stray, vec2(0))"), "binding 7"),
        (GREEN.replace("vec4", "ivec4"), "the attachment is VK_FORMAT_R8G8B8A8_UNORM"),
        (with("", "vec4(nothing)"), "bad.frag:4"),
    ] {
        sandbox_with("rejections", &[("bad.frag", source.as_bytes())])
            .vkscope("replay FILE --replace-shader fragment=bad.frag")
            .fail(2, mismatch);
    }
}

#[test]
fn state_is_overridden() {
    let (sandbox, before) = (sandbox_with("rejections", &[]), Scene::native("rejections --stop-after 0"));
    let changed = |options: &str| {
        let picture = drawn(&sandbox, options);
        count(&picture, |pixel| pixel != &before["color.raw"][..4])
    };
    let only = |draw: u32| {
        format!("--skip-draws {}", Vec::from_iter((2..=9).filter(|it| *it != draw).map(|it| it.to_string())).join(","))
    };
    assert_eq!([changed(&only(4)), changed(&format!("{} --override cull-none", only(4)))], [0, 48 * 32]);
    assert_eq!(
        ["cull-front", "cull-back"]
            .map(|side| changed(&format!("{} --override {side}", only(2))))
            .iter()
            .sum::<usize>(),
        48 * 32
    );
    assert_eq!(changed("--override 1x1-scissor"), 1);
    assert!((2 * (48 + 32) - 4..48 * 32 / 4).contains(&changed(&format!("{} --override wireframe", only(2)))));

    let unblended = drawn(&sandbox, &format!("{} --override no-blending", only(2)));
    assert_eq!(count(&unblended, |pixel| pixel[3] == 191), 48 * 32);
    let behind = drawn(&sandbox, "--skip-draws 4-9 --override no-depth-test,no-blending");
    assert_same_bytes(&behind, &drawn(&sandbox, &format!("{} --override no-blending", only(3))), "the quad behind");
}

#[test]
fn contents_are_replaced_and_textures_are_shrunk() {
    let grey = [[128, 128, 128, 255]; 128 * 128].concat();
    let sandbox = sandbox_with("cube", &[("grey.raw", &grey), ("flat.raw", &[0; 72])]);
    let floor = |options: &str| {
        let dump = sandbox.dump(&format!("--raw --all-bound --validate --draws 2 {options}"));
        let draw = &dump.draws[0];
        (dump.contents(draw.input("albedo")), dump.contents(draw.output("color")))
    };
    let ((texture, plain), (replaced, untextured)) = (floor(""), floor("--replace-contents tiles=grey.raw"));
    assert!(texture != grey && replaced == grey && plain != untextured);
    let (_, unseen) = floor("--replace-contents indices=flat.raw");
    assert_eq!(count(&unseen, |pixel| pixel != &unseen[..4]), 0);

    // The last mip of the tiles is their mean, so a texture of one texel draws what a flat one of that shade does.
    let dump = sandbox.dump("--draws 2");
    fs::write(sandbox.path("mean.png"), dump.contents(&dump.draws[0].input("albedo")["subresources"][7])).unwrap();
    assert_same_bytes(&floor("--shrink-textures 1").1, &floor("--replace-contents tiles=mean.png").1, "the floor");
}

#[test]
fn an_experiment_that_meets_nothing_is_refused() {
    let sandbox = sandbox_with("rejections", &[("green.frag", GREEN.as_bytes()), ("green.txt", GREEN.as_bytes())]);
    sandbox
        .vkscope("replay FILE --replace-shader water=green.frag")
        .fail(2, "met no chosen draw with a shader \"water\"");
    sandbox.vkscope("replay FILE --replace-contents water=green.txt").fail(2, "\"water\"");
    sandbox.vkscope("replay FILE --replace-shader fragment=green.txt").fail(2, "does not tell what it is");
    sandbox.vkscope("replay FILE --skip-draws 99").fail(2, "there is no draw 99");
    sandbox.vkscope("replay FILE --override cull-none,cull-back").fail(2, "only one of");
    sandbox.vkscope("replay FILE --in-draws 2").fail(2, "there is none");
}
