//! Suggested tolerances, the types of buffers, and pixels that Vulkan leaves undefined.

use vkscope_registry::{Arena, Args, Call, args, vk};
use vkscope_state::own_calls::{encode, one};

use super::*;

#[test]
fn the_suggested_tolerance_passes_and_no_number_of_it_can_be_lowered() {
    let sandbox = blessed("cube", "frames = 1");
    // All gets a little less green light, and a cube moves by a hair, which changes some pixels on its edges much.
    replace(&sandbox, &floats(&[0.84]), &floats(&[0.83]), 0);
    replace(&sandbox, &floats(&[-1.9, 0.7, -0.7]), &floats(&[-1.901]), 0);
    let test = sandbox.vkscope("test . --suggest-tolerance").only_test();
    let measure = &test["differences"][0]["measure"];
    let spread = measure["spread"].as_array().unwrap().iter().map(|band| number(&band["count"]));
    assert_eq!(spread.sum::<usize>(), number(&measure["differing"]));

    let line = test["suggested_tolerance"].as_str().unwrap();
    let numbers = line.split(|letter: char| !letter.is_ascii_digit()).filter_map(|word| word.parse::<u64>().ok());
    let [channel, pixels] = Vec::from_iter(numbers)[..] else { panic!("{line}") };
    assert_eq!(line, format!("tolerance = {{ channel = {channel}, pixels = {pixels} }}"));
    for (channel, pixels, status) in
        [(channel, pixels, "passed"), (channel - 1, pixels, "failed"), (channel, pixels - 1, "failed")]
    {
        set_keys(&sandbox, &format!("frames = 1\ntolerance = {{ channel = {channel}, pixels = {pixels} }}"));
        let test = sandbox.vkscope("test . --suggest-tolerance").only_test();
        assert_eq!([&test["status"], &test["suggested_tolerance"]], [status, line]);
    }
}

#[test]
fn a_buffer_is_compared_as_the_floats_that_its_shader_declares() {
    let sandbox = suite(&Scene::captured("unread").capture, "tolerance = { epsilon = 63 }");
    sandbox.vkscope("test . --bless").succeed();
    // Element N goes from N to 2 N, and the last is 63.
    replace(&sandbox, b"MARK\0", b"MARK\x01", 0);
    sandbox.vkscope("test .").succeed();
    set_keys(&sandbox, "tolerance = { epsilon = 62 }");
    let test = sandbox.vkscope("test .").only_test();
    assert_eq!(test["differences"][0]["measure"]["first"], json!(["byte 252", "63.0", "126.0"]));
}

#[test]
fn undefined_pixels_never_differ_and_drawn_ones_still_do() {
    let sandbox = suite(&sample("cube"), "frames = 2");
    rewrite(&sandbox.path(CAPTURE), |command, arguments| {
        let arena = Arena::default();
        let Args::CreateRenderPass(call) = Call::decode(command, arguments, &arena).unwrap().args() else { return };
        let (mut info, mut attachments) =
            (*call.create_info.get().unwrap(), call.create_info.get().unwrap().attachments.to_vec());
        attachments[0].load_op = vk::AttachmentLoadOp::DONT_CARE;
        info.attachments = arena.array(&attachments);
        *arguments = encode(args::CreateRenderPass { create_info: one(&info), ..*call }).unwrap();
    });
    assert_mentions(&sandbox.vkscope("test . --bless").only_test()["notes"], "leaves undefined");
    let shown = sandbox.screenshots();
    // In frame 1 a cube flies into the sky, which lavapipe leaves as it is in frame 2.
    replace(&sandbox, &floats(&[-1.9, 0.7, -0.7]), &floats(&[-1.9, 2.5]), 0);
    assert!(sandbox.screenshots()["frame-0002.png"] != shown["frame-0002.png"]);
    sandbox.vkscope("test .").succeed();
    assert_blames(
        &sandbox.vkscope("test .").altered("skip:vkCmdDrawIndexed:10").only_test(),
        &shader_draw(&sandbox, 2, 4),
        "driver",
    );
}

#[test]
fn filling_undefined_pixels_changes_no_result_of_a_program_that_has_none() {
    for scene in ["subpasses", "carry-over", "multisample", "textures", "aliased-images"] {
        let test = suite(&Scene::captured(scene).capture, "").vkscope("test . --bless").only_test();
        assert!(
            test["status"] == "blessed" && !test["notes"].to_string().contains("leaves undefined"),
            "{scene}: {test:#}"
        );
    }
}
