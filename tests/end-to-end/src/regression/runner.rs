//! Baselines, and a runner that outlives its tests.

use super::*;

/// `a` and `c` are the compute sample, and `b` is the cube, which has `keys`.
fn three_tests(keys: &str) -> Sandbox {
    let sandbox = Sandbox::holding(&sample("cube"));
    ["a", "c"].iter().for_each(|name| fs::write(sandbox.path(&format!("{name}.vkcap")), sample("compute")).unwrap());
    let cube = format!("name = 'b'\ncapture = '{CAPTURE}'\nframes = 1\n{keys}");
    let tests = ["capture = 'a.vkcap'", &cube, "capture = 'c.vkcap'"].map(|keys| format!("[[test]]\n{keys}\n"));
    fs::write(sandbox.path(SUITE), tests.concat()).unwrap();
    sandbox
}

fn statuses(tests: &[Value]) -> String {
    let spell = |test: &Value| format!("{} {}", test["name"].as_str().unwrap(), test["status"].as_str().unwrap());
    Vec::from_iter(tests.iter().map(spell)).join(", ")
}

#[test]
fn a_missing_baseline_fails_and_tells_how_to_bless() {
    let sandbox = Sandbox::holding(&sample("compute"));
    let ran = sandbox.vkscope("test .").run();
    assert!(ran.status.code() == Some(1) && ran.stdout.contains("try: vkscope test . --bless"), "{ran:#?}");
    sandbox.vkscope("test . --bless").succeed();
    sandbox.vkscope("test .").succeed();

    fs::rename(sandbox.path("baselines/mesa-llvmpipe"), sandbox.path("baselines/mesa-radv")).unwrap();
    let test = sandbox.vkscope("test .").only_test();
    assert_eq!(test["message"], "there is no baseline for the driver family mesa-llvmpipe, only for mesa-radv");
}

#[test]
fn a_test_that_is_gone_is_named_until_its_baseline_is_pruned() {
    let sandbox = Sandbox::holding(&sample("compute"));
    fs::write(sandbox.path("other.vkcap"), sample("compute")).unwrap();
    sandbox.vkscope("test . --bless").succeed();
    fs::remove_file(sandbox.path("other.vkcap")).unwrap();
    assert_mentions(&sandbox.vkscope("test . --json").succeed().json()["summary"], "--prune removes: other");
    sandbox.vkscope("test . --bless --prune").succeed();
    assert_eq!(sandbox.vkscope("test . --json").succeed().json()["summary"], "1 passed");
}

#[test]
fn a_blessed_image_is_the_programs_own() {
    let scene = Scene::captured("cube");
    let sandbox = suite(&scene.capture, "frames = 'last'");
    sandbox.vkscope("test . --bless").succeed();
    let files = sandbox.files("baselines");
    let [(_, png)] = Vec::from_iter(files.iter().filter(|(name, _)| name.ends_with(".png")))[..] else { panic!() };
    assert_shows(png, &scene.files["frame-0003.rgba"], "the baseline");

    sandbox.vkscope("test . --bless").succeed();
    assert_same_files(&sandbox.files("baselines"), &files);
}

#[test]
fn a_bless_changes_all_baselines_or_none() {
    let sandbox = three_tests("");
    sandbox.vkscope("test . --bless -j 3").succeed();
    fs::write(sandbox.path("baselines/mesa-llvmpipe/files/notes.png"), "mine").unwrap();
    let before = sandbox.files("baselines");
    replace(&sandbox, &floats(&GREEN), &floats(&RED), 0);
    fs::write(sandbox.path("c.vkcap"), "not a capture").unwrap();
    assert_eq!(statuses(&sandbox.vkscope("test . --bless").tests()), "a passed, b passed, c error");
    assert_same_files(&sandbox.files("baselines"), &before);

    assert_eq!(statuses(&sandbox.vkscope("test . --bless --filter B").tests()), "b blessed");
    assert_eq!(statuses(&sandbox.vkscope("test .").tests()), "a passed, b passed, c error");
    let after = sandbox.files("baselines");
    assert!(after != before && after.len() == before.len() && after.contains_key("mesa-llvmpipe/files/notes.png"));
}

#[test]
fn a_replay_that_is_not_deterministic_is_not_blessed() {
    let sandbox = suite(&sample("compute"), "");
    let mut bless = sandbox.vkscope("test . --bless");
    let test = bless.altered("skip:vkCmdDispatch:2").env("ALTERING_LAYER_ONCE", "struck").only_test();
    assert_mentions(&test["message"], "not deterministic");
    assert!(!sandbox.path("baselines").exists());
}

#[test]
fn a_damaged_or_newer_baseline_is_named() {
    let sandbox = blessed("compute", "");
    let files = sandbox.files("baselines");
    for name in files.keys().filter(|name| name.ends_with(".zst")) {
        fs::write(sandbox.path(&format!("baselines/{name}")), "junk").unwrap();
    }
    let test = sandbox.vkscope("test .").altered("skip:vkCmdDispatch:2").only_test();
    assert_mentions(&test["message"], ".zst is damaged");
    sandbox.vkscope("test . --bless").succeed();
    assert_same_files(&sandbox.files("baselines"), &files);

    fs::write(sandbox.path("baselines/mesa-llvmpipe/index.json"), r#"{"version": 3}"#).unwrap();
    sandbox.vkscope("test . --bless").fail(2, "index.json has format version 3");
}

#[test]
fn a_crash_or_a_lost_device_fails_one_test_and_names_the_draw() {
    let sandbox = three_tests("retries = 0");
    sandbox.vkscope("test . --bless -j 2").succeed();
    for (fault, message) in [("crash", "SIGSEGV"), ("lose", "DEVICE_LOST")] {
        let tests = sandbox.vkscope("test . -j 2").altered(&format!("{fault}:vkCmdDrawIndexed:4")).tests();
        assert_eq!(statuses(&tests), "a passed, b crashed, c passed");
        assert_mentions(&tests[1]["message"], message);
        assert_eq!(place(&tests[1]["stopped_in"]), shader_draw(&sandbox, 1, 4));
    }
}

#[test]
fn a_hang_is_ended_and_names_the_draw() {
    let sandbox = suite(&sample("compute"), "timeout = 8");
    let test = sandbox.vkscope("test .").altered("hang:vkCmdDispatch:2").only_test();
    assert_eq!(test["status"], "timed_out");
    assert_eq!(place(&test["stopped_in"]), shader_draw(&sandbox, 1, 3));
}

#[test]
fn a_flaky_test_is_told_from_a_failing_one() {
    let sandbox = blessed("compute", "");
    let outcome = |keys: &str, once: Option<&str>| {
        set_keys(&sandbox, keys);
        let mut command = sandbox.vkscope("test . --retries 1");
        let test = command.altered("skip:vkCmdDispatch:2").envs(once.map(|it| ("ALTERING_LAYER_ONCE", it))).only_test();
        json!([test["status"], test["is_failure"]])
    };
    assert_eq!(outcome("", None), json!(["failed", true]));
    assert_eq!(outcome("", Some("first")), json!(["flaky", true]));
    assert_eq!(outcome("allow-flaky = true", Some("second")), json!(["flaky", false]));
}

#[test]
fn a_known_failure_must_fail() {
    let sandbox = blessed("compute", "known-failure = 'a bug'");
    let outcome = |line: &str, fault: &str| {
        let test = sandbox.vkscope(line).altered(fault).only_test();
        json!([test["status"], test["is_failure"]])
    };
    assert_eq!(outcome("test . --bless", "skip:vkCmdDispatch:2"), json!(["known_failure", false]));
    assert_eq!(outcome("test .", "skip:vkCmdDispatch:2"), json!(["known_failure", false]));
    assert_eq!(outcome("test .", ""), json!(["unexpected_pass", true]));
    set_keys(&sandbox, "known-failure = 'a bug'\nknown-on = 'mesa-radv'");
    assert_eq!(outcome("test .", "skip:vkCmdDispatch:2"), json!(["failed", true]));
}

#[test]
fn shards_and_filters_choose_tests_and_never_none() {
    let sandbox = three_tests("");
    assert_eq!(statuses(&sandbox.vkscope("test . --shard 1/2").tests()), "a no_baseline, c no_baseline");
    assert_eq!(statuses(&sandbox.vkscope("test . --filter [ac] --shard 2/2").tests()), "c no_baseline");
    sandbox.vkscope("test . --filter d").fail(2, "no test of . matches \"d\"");
    sandbox.vkscope("test . --shard 4/4").fail(2, "shard 4/4 is empty");
    sandbox.without_driver("test .").fail(3, "no Vulkan driver");
}

#[test]
fn a_command_is_captured_afresh_on_each_run() {
    let sandbox = Sandbox::new();
    let write_suite = |options: &str| {
        let command = format!("'{}' geometry out {options}", binaries().programs.display());
        fs::write(sandbox.path(SUITE), format!("[[test]]\nname = 'ours'\nretries = 0\ncommand = \"{command}\""))
            .unwrap();
    };
    write_suite("");
    sandbox.vkscope("test . --bless").succeed();
    sandbox.vkscope("test .").succeed();
    write_suite("--stop-after 6");
    let blame = &sandbox.vkscope("test .").only_test()["blame"];
    assert_eq!([&blame["draw"]["command"], &blame["changes"][0]["name"]], ["vkCmdDrawIndirectCount", "removed"]);
    write_suite("&& echo out of luck && false");
    let test = sandbox.vkscope("test .").only_test();
    assert_eq!(test["status"], "error");
    assert_mentions(&test["log"], "out of luck");
}

#[test]
fn a_passing_run_does_no_work_for_each_draw() {
    let sandbox = suite(&Scene::captured("many").capture, "");
    sandbox.vkscope("test . --bless").succeed();
    let [plain, test] = ["replay FILE", "test ."].map(|line| {
        let file = sandbox.path("counts.json");
        sandbox.vkscope(line).counted_into(file.to_str().unwrap()).succeed();
        serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap()["calls"].clone()
    });
    assert_eq!([&plain["vkCmdDraw"], &test["vkCmdDraw"]], [100, 100]);
    // The scene reads back colour and depth, and its last colour target is the frame's image.
    assert_eq!(number(&test["vkCmdCopyImageToBuffer"]), number(&plain["vkCmdCopyImageToBuffer"]) + 3);
    let passes =
        |calls: &Value| ["vkCmdBeginRenderPass", "vkCmdBeginRenderPass2"].map(|it| calls[it].as_u64().unwrap_or(0));
    assert_eq!(passes(&test).iter().sum::<u64>(), 1);
}

#[test]
fn no_test_is_called_blessed_if_another_keeps_its_baseline_from_being_stored() {
    let sandbox = suite(&sample("compute"), "[[test]]\ncapture = 'broken.vkcap'");
    fs::write(sandbox.path("broken.vkcap"), "no capture").unwrap();
    let printed = sandbox.vkscope("test . --bless").run().stdout;
    assert!(printed.contains("passed scene: it could be blessed") && !printed.contains("blessed scene"), "{printed}");
    set_keys(&sandbox, "");
    assert!(sandbox.vkscope("test . --bless").succeed().stdout.starts_with("blessed scene: "));
}

#[test]
fn a_replay_keeps_what_the_driver_has_compiled_and_a_test_does_not() {
    let sandbox = suite(&sample("compute"), "");
    let cached_after = |line| {
        let mut command = sandbox.vkscope(line);
        command.env("XDG_CACHE_HOME", sandbox.path("cache")).env_remove("MESA_SHADER_CACHE_DIR").succeed();
        sandbox.files("cache").len()
    };
    assert_eq!(["test . --bless", "test ."].map(cached_after), [0, 0]);
    assert!(cached_after("replay FILE") > 0);
}
