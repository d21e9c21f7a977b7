//! The draw and the cause that a failing test names.

use super::*;

#[test]
fn a_changed_push_constant_is_named_with_its_draw() {
    let sandbox = blessed("cube", "");
    replace(&sandbox, &floats(&GREEN), &floats(&[0.75]), 1);
    let test = sandbox.vkscope("test .").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 2, 4), "program");
    assert_eq!(changes(&test["blame"]), ["uniform model.color.x (push constants, byte 32): 0.35 -> 0.75"]);
    let draw = &test["blame"]["draw"];
    assert_eq!([&draw["labels"], &draw["pipeline_name"]], [&json!(["cubes"]), &json!("lit")]);
    assert_eq!([&draw["shaders"][0]["stage"], &draw["shaders"][1]["stage"]], ["vertex", "fragment"]);
    assert_eq!([&test["results"], &test["failed_results"]], [3, 1]);
    assert_mentions(&test["blame"]["notes"], "bless with --keep-pixels");
}

#[test]
fn a_changed_uniform_shader_or_state_is_named() {
    let sandbox = blessed("cube", "frames = 1");
    let faults: [(&[f32], &[f32], &str); 3] = [
        (&[6.0, 5.0], &[2.0], "uniform camera.light.y (set 0 binding 0, byte 84): 6.0 -> 2.0"),
        (&[0.84], &[0.5], "shader fragment code: "),
        (&[640.0, 400.0], &[600.0], "state viewports[0].width: 640.0 -> 600.0"),
    ];
    for (old, new, expected) in faults {
        fs::write(sandbox.path(CAPTURE), sample("cube")).unwrap();
        // A memory write may leave out the zeros that it starts with.
        let skipped = if old == [6.0, 5.0] { 2 } else { 0 };
        replace(&sandbox, &floats(old)[skipped..], &floats(new)[skipped..], 0);
        let test = sandbox.vkscope("test .").only_test();
        assert_blames(&test, &shader_draw(&sandbox, 1, 1), "program");
        assert!(matches!(&changes(&test["blame"])[..], [only] if only.starts_with(expected)), "{test:#}");
    }
}

#[test]
fn a_changed_texel_is_traced_to_its_upload_in_an_earlier_frame() {
    let sandbox = blessed("cube", "frames = 2");
    replace(&sandbox, &[204, 204, 204, 255], &[9], 0);
    let test = sandbox.vkscope("test .").only_test();
    let upload = sandbox.draws("--frames 1").into_iter().find(|draw| draw.0["command"] == "vkCmdCopyBufferToImage");
    assert_blames(&test, &place(&upload.unwrap().0), "program");
    assert_mentions(&test["blame"]["resource"], "tiles");
    assert_eq!(place(&test["blame"]["read_by"]["draw"]), shader_draw(&sandbox, 2, 1));
}

#[test]
fn only_the_judged_frames_are_traced_and_those_that_feed_them() {
    let traced = |sandbox: &Sandbox| {
        sandbox.vkscope("test . --bless").succeed();
        let (_, file) = sandbox.files("baselines").into_iter().find(|(name, _)| name.ends_with(".draws.zst")).unwrap();
        let trace: Value = serde_json::from_slice(&zstd::decode_all(&file[..]).unwrap()).unwrap();
        let mut frames = Vec::from_iter(trace["draws"].as_array().unwrap().iter().map(|draw| number(&draw["frame"])));
        frames.dedup();
        frames
    };
    // Each frame clears its targets, and the first uploads the textures.
    let sandbox = suite(&Scene::captured("cube --frames 6").capture, "frames = 5");
    assert_eq!(traced(&sandbox), [1, 5]);
    replace(&sandbox, &[204, 204, 204, 255], &[9], 0);
    assert_eq!(sandbox.vkscope("test .").only_test()["blame"]["draw"]["command"], "vkCmdCopyBufferToImage");
    // Each draws over what its swapchain image showed before.
    assert!(traced(&suite(&Scene::captured("trails").capture, "frames = 12")).len() > 2);
}

#[test]
fn a_changed_clear_is_named_although_earlier_frames_left_the_same_colour() {
    let sandbox = suite(&Scene::captured("cube --frames 12").capture, "frames = 12");
    sandbox.vkscope("test . --bless").succeed();
    let draws = sandbox.draws("--frames all");
    let begins = Vec::from_iter(draws.iter().filter(|draw| draw["command"] == "vkCmdBeginRenderPass"));
    edit_records(&sandbox.path(CAPTURE), |call, bytes| {
        if begins.iter().any(|draw| draw["call"] == call.0) {
            let red = bytes.windows(4).position(|number| number == floats(&[0.08])).unwrap();
            bytes[red..][..4].copy_from_slice(&floats(&[0.9]));
        }
        true
    });
    assert_blames(&sandbox.vkscope("test .").only_test(), &place(&sandbox.draws("--frames 12")[0].0), "program");
}

#[test]
fn a_capture_that_is_cut_short_is_an_error_and_no_removed_draw() {
    let (sandbox, whole) = (blessed("cube", ""), sample("cube"));
    for length in [300, whole.len() / 2] {
        fs::write(sandbox.path(CAPTURE), &whole[..length]).unwrap();
        let ran = sandbox.vkscope("test . --json").run();
        let test = &ran.json()["tests"][0];
        assert!(!ran.status.success() && test["status"] == "error" && test["blame"].is_null(), "{test:#}");
        assert!(!test["advice"].to_string().contains("bless"), "{test:#}");
        for option in ["--suggest-tolerance", "--bless"] {
            assert_eq!(sandbox.vkscope(&format!("test . --json {option}")).run().json()["tests"][0]["status"], "error");
        }
        fs::write(sandbox.path("whole"), &whole).unwrap();
        sandbox.vkscope("diff whole FILE").fail(2, "is cut short");
    }
}

#[test]
fn a_dropped_draw_is_told_from_its_like_neighbours() {
    let sandbox = blessed("cube", "frames = 1");
    let dropped = shader_draw(&sandbox, 1, 3);
    remove_calls(&sandbox, |call| dropped[2] == call);
    let test = sandbox.vkscope("test .").only_test();
    assert_blames(&test, &dropped, "program");
    assert_eq!(test["blame"]["changes"][0]["name"], "removed");
}

#[test]
fn another_result_from_the_same_inputs_is_the_drivers() {
    let sandbox = blessed("cube", "");
    let test = sandbox.vkscope("test .").altered("skip:vkCmdDrawIndexed:11").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 2, 5), "driver");
    assert!(changes(&test["blame"]).is_empty());
}

#[test]
fn a_difference_that_is_painted_over_is_not_blamed() {
    for keys in ["frames = 1", "frames = 1\nkeep-pixels = true"] {
        let sandbox = suite(&sample("cube"), keys);
        // The blue cube shrinks into the green one, which is drawn after it.
        let inside = [1.7, 0.55, 0.6, 0.0, 0.2, 0.2, 0.2];
        replace(&sandbox, &floats(&[-1.9, 0.7, -0.7]), &floats(&inside), 0);
        sandbox.vkscope("test . --bless").succeed();
        replace(&sandbox, &floats(&BLUE), &floats(&RED), 0);
        sandbox.vkscope("test .").succeed();

        replace(&sandbox, &floats(&PURPLE), &floats(&RED), 0);
        let test = sandbox.vkscope("test .").only_test();
        assert_blames(&test, &shader_draw(&sandbox, 1, 6), "program");
        assert_mentions(&test["blame"]["notes"], &format!("call {}) differs earlier", shader_draw(&sandbox, 1, 3)[2]));
    }
}

#[test]
fn with_kept_pixels_a_draw_within_the_tolerance_is_passed_over() {
    let sandbox = blessed("cube", "frames = 1\ntolerance = { channel = 4 }\nkeep-pixels = true");
    // All of the image gets a little less green light.
    replace(&sandbox, &floats(&[0.84]), &floats(&[0.83]), 0);
    assert_mentions(&sandbox.vkscope("test .").only_test()["message"], "1 within tolerance");
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    let test = sandbox.vkscope("test .").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 4), "program");
    assert_eq!(test["blame"]["measure"]["unit"], "pixel");
}

#[test]
fn a_masked_difference_neither_fails_nor_is_blamed() {
    // The blue cube is in the left part of the image, and the green one in the right.
    let sandbox = blessed("cube", "frames = 1\nmasks = [{ x = 0, y = 0, width = 320, height = 400, on = 'frame 1' }]");
    replace(&sandbox, &floats(&BLUE), &floats(&RED), 0);
    sandbox.vkscope("test .").succeed();
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    assert_blames(&sandbox.vkscope("test .").only_test(), &shader_draw(&sandbox, 1, 4), "program");
}

#[test]
fn a_compute_only_capture_is_judged_by_its_buffers() {
    let sandbox = blessed("compute", "");
    sandbox.vkscope("test .").succeed();
    let test = sandbox.vkscope("test .").altered("halve:vkCmdDispatch:2").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 3), "driver");
    let difference = &test["differences"][0];
    assert_mentions(&difference["resource"], "values");
    assert_eq!([&difference["measure"]["differing"], &difference["measure"]["total"]], [128, 256]);

    set_keys(&sandbox, "ignore = 'val*'");
    sandbox.vkscope("test .").altered("halve:vkCmdDispatch:2").succeed();
}

#[test]
fn a_fault_is_followed_through_an_input_attachment() {
    let sandbox = suite(&Scene::captured("subpasses").capture, "");
    sandbox.vkscope("test . --bless").succeed();
    let test = sandbox.vkscope("test .").altered("skip:vkCmdDraw:1").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 1), "driver");
    assert_mentions(&test["blame"]["resource"], "albedo");
}

/// An earlier vkscope blessed them, on lavapipe 22.3.
#[test]
fn the_stored_baselines_still_name_the_draw() {
    let sandbox = Sandbox::holding(&sample("cube"));
    let baselines = repository().join("captures/baselines");
    let keys =
        "name = 'cube'\ncapture = 'scene.vkcap'\nframes = 1\nretries = 0\ntolerance = { channel = 4, depth = 1e-6 }";
    fs::write(sandbox.path(SUITE), format!("baselines = '{}'\n[[test]]\n{keys}", baselines.display())).unwrap();
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    let test = sandbox.vkscope("test .").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 4), "program");
    assert_mentions(&test["blame"]["changes"], "model.color.x");
    let is_noted = test["notes"].to_string().contains("the baseline is from Mesa 22.3");
    assert_eq!(is_noted, test["driver"] != test["expected_driver"]);
}

#[test]
fn a_drivers_difference_does_not_hide_a_later_one_of_the_program() {
    let sandbox = blessed("cube", "frames = 1");
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    let test = sandbox.vkscope("test .").altered("skip:vkCmdDrawIndexed:1").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 1), "driver");
    let second = &test["suspects"][1];
    assert!(place(&second["draw"]) == shader_draw(&sandbox, 1, 4) && second["cause"] == "program", "{test:#}");
    assert!(test["suspects"][0] == test["blame"] && second["is_confirmed"] == false, "{test:#}");
}

#[test]
fn an_upload_that_is_bound_and_never_read_is_not_blamed() {
    let sandbox = suite(&Scene::captured("unread").capture, "");
    sandbox.vkscope("test . --bless").succeed();
    replace(&sandbox, b"unread 1", b"unread 2", 0);
    replace(&sandbox, b"MARK\0", b"MARK\x01", 0);
    let test = sandbox.vkscope("test .").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 1), "program");
    assert_eq!(changes(&test["blame"]), ["uniform settings.doubles (set 0 binding 0, byte 4): 0 -> 1"]);
    assert_mentions(&test["blame"]["notes"], "differs earlier, but does not feed");

    replace(&sandbox, b"MARK\x01", &[0; 5], 0);
    assert_eq!(sandbox.vkscope("test .").only_test()["blame"]["draw"]["command"], "vkCmdUpdateBuffer");
}

#[test]
fn a_tolerance_for_floats_does_not_hide_an_integer_that_the_program_changed() {
    let sandbox = suite(&Scene::captured("unread").capture, "tolerance = { buffer-type = 'f32', epsilon = 1e-5 }");
    sandbox.vkscope("test . --bless --keep-pixels").succeed();
    replace(&sandbox, b"MARK\0", b"MARK\x01", 0);
    let test = sandbox.vkscope("test .").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 1), "program");
    assert_eq!(changes(&test["blame"]), ["uniform settings.doubles (set 0 binding 0, byte 4): 0 -> 1"]);
}

#[test]
fn under_a_tolerance_a_few_early_pixels_do_not_hide_a_later_fault() {
    // One row of the blue cube is judged, and all of the green one.
    let masks = "[{ x = 0, y = 0, width = 320, height = 200 }, { x = 0, y = 201, width = 320, height = 199 }]";
    let sandbox =
        blessed("cube", &format!("frames = 1\ntolerance = {{ channel = 2 }}\nkeep-pixels = true\nmasks = {masks}"));
    replace(&sandbox, &floats(&BLUE), &floats(&RED), 0);
    assert_blames(&sandbox.vkscope("test .").only_test(), &shader_draw(&sandbox, 1, 3), "program");
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    let test = sandbox.vkscope("test .").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 4), "program");
    assert_eq!(place(&test["suspects"][1]["draw"]), shader_draw(&sandbox, 1, 3));
}

#[test]
fn with_kept_pixels_each_suspect_has_the_share_that_it_has_alone() {
    let sandbox = blessed("cube", "frames = 1\nkeep-pixels = true");
    let wrong = |test: &Value| test["differences"][0]["measure"]["differing"].as_f64().unwrap();
    let skipped = wrong(&sandbox.vkscope("test .").altered("skip:vkCmdDrawIndexed:3").only_test());
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    let recolored = wrong(&sandbox.vkscope("test .").only_test());
    let test = sandbox.vkscope("test .").altered("skip:vkCmdDrawIndexed:3").only_test();
    let mut expected = [(skipped, 3, "driver"), (recolored, 4, "program")];
    expected.sort_by(|one, other| other.0.total_cmp(&one.0));
    assert_eq!(test["suspects"].as_array().unwrap().len(), 2, "{test:#}");
    for (suspect, (pixels, draw, cause)) in test["suspects"].as_array().unwrap().iter().zip(expected) {
        let share = suspect["share"].as_f64().unwrap();
        assert!(place(&suspect["draw"]) == shader_draw(&sandbox, 1, draw) && suspect["cause"] == cause, "{test:#}");
        assert!(suspect["is_confirmed"] == true && (share * wrong(&test) - pixels).abs() < 0.5, "{pixels} {test:#}");
    }
}

#[test]
fn a_suspect_is_confirmed_through_buffers_samples_and_subpasses() {
    for (scene, fault, draw) in [
        ("compute", "halve:vkCmdDispatch:2", 3),
        ("multisample", "skip:vkCmdDraw:1", 1),
        ("subpasses", "skip:vkCmdDraw:1", 1),
    ] {
        let sandbox = suite(&Scene::captured(scene).capture, "keep-pixels = true");
        sandbox.vkscope("test . --bless").succeed();
        let test = sandbox.vkscope("test .").altered(fault).only_test();
        assert_blames(&test, &shader_draw(&sandbox, 1, draw), "driver");
        assert!(test["blame"]["is_confirmed"] == true && test["blame"]["share"] == 1.0, "{scene}: {test:#}");
    }
}

#[test]
fn across_drivers_and_without_pixels_a_draw_is_found_by_how_much_it_changes() {
    let sandbox = blessed("cube", "frames = 1\ntolerance = { channel = 4 }");
    let (index, _) = sandbox.files("baselines").into_iter().find(|(name, _)| name.ends_with("index.json")).unwrap();
    let path = sandbox.path("baselines").join(index);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("Mesa ", "Older Mesa ")).unwrap();

    let test = sandbox.vkscope("test .").altered("skip:vkCmdDrawIndexed:4").only_test();
    assert_blames(&test, &shader_draw(&sandbox, 1, 4), "driver");
    assert_mentions(&test["blame"]["notes"], "it changed 0 bytes");
}
