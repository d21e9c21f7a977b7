//! `vkscope diff`

use super::*;

fn two_cubes() -> Sandbox {
    let sandbox = Sandbox::holding(&sample("cube"));
    fs::write(sandbox.path("whole.vkcap"), sample("cube")).unwrap();
    sandbox
}

#[test]
fn a_capture_does_not_differ_from_itself() {
    let sandbox = two_cubes();
    let draws = sandbox.draws("--frames 1-2").len();
    let printed = sandbox.vkscope("diff FILE --frames 1-2").succeed().stdout;
    assert_eq!(printed, format!("no difference in 2 results and {draws} draws\n"));
}

#[test]
fn draws_stay_aligned_after_one_is_added() {
    let sandbox = two_cubes();
    let (added, draws) = (shader_draw(&sandbox, 1, 3), sandbox.draws("--frames 1-2").len());
    remove_calls(&sandbox, |call| added[2] == call);
    let test = sandbox.vkscope("diff FILE whole.vkcap --frames 1-2").only_test();
    assert_blames(&test, &added, "program");
    let referenced = &test["draws"];
    assert_eq!([&referenced["paired"], &referenced["added_count"], &referenced["removed_count"]], [draws - 1, 1, 0]);
    // The one draw that differs is the copy with which the program reads its frame back.
    assert_eq!([&referenced["differing"], &test["failed_results"]], [1, 1]);
}

#[test]
fn each_draw_where_two_drivers_part_is_listed() {
    let sandbox = two_cubes();
    let under = under("skip:vkCmdDrawIndexed:4,skip:vkCmdDrawIndexed:12");
    let test = sandbox.vkscope("diff FILE --frames 1-2 --under-b").arg(under).only_test();
    let expected = [shader_draw(&sandbox, 1, 4), shader_draw(&sandbox, 2, 6)];
    assert_blames(&test, &expected[0], "driver");
    assert_eq!(Vec::from_iter(test["draws"]["unstable"].as_array().unwrap().iter().map(place)), expected);
}

#[test]
fn a_draw_that_is_not_deterministic_is_found_although_no_result_shows_it() {
    let sandbox = two_cubes();
    let mut diff = sandbox.vkscope("diff FILE --frames 2");
    let test = diff.altered("skip:vkCmdDrawIndexed:2").env("ALTERING_LAYER_ONCE", "struck").only_test();
    assert_eq!([&test["status"], &test["failed_results"]], [&json!("failed"), &json!(0)]);
    assert_eq!(place(&test["draws"]["first"]["draw"]), shader_draw(&sandbox, 1, 2));
}

#[test]
fn bad_input_is_refused() {
    let sandbox = two_cubes();
    sandbox.vkscope("diff FILE absent.vkcap").fail(2, "cannot read absent.vkcap");
    sandbox.vkscope("diff FILE --frames 9").fail(2, "has 3 frames, so there is no frame 9");
    sandbox.vkscope("diff FILE --device-a nothing").fail(2, "no device matches");
    sandbox.vkscope("diff FILE --html whole.vkcap").fail(2, "cannot write whole.vkcap");
    sandbox.without_driver("diff FILE").fail(3, "no Vulkan driver");
}

#[test]
fn a_wrapper_that_runs_no_replay_is_named() {
    let sandbox = Sandbox::holding(&sample("compute"));
    sandbox.vkscope("diff FILE --under-b false").fail(2, "no replay ran under false: it ended with");
    sandbox.vkscope("diff FILE --under-b true").fail(2, "no replay ran under true: it must run");
}

#[test]
fn the_file_of_an_experiment_may_be_a_pipe() {
    let (reader, mut writer) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut writer, &[0; 72]).unwrap();
    drop(writer);
    let sandbox = Scene::captured("cube").sandbox();
    let ran = sandbox.vkscope("diff FILE --replace-contents indices=/dev/stdin").stdin(reader).run();
    assert!(ran.status.code() == Some(1) && ran.stdout.contains("first draw that differs"), "{ran:?}");
}

#[test]
fn an_experiment_is_the_cause_only_of_the_draws_that_it_applies_to() {
    let sandbox = two_cubes();
    let (blue, green) = (shader_draw(&sandbox, 1, 3), shader_draw(&sandbox, 1, 4));
    let words = format!("diff whole.vkcap FILE --frames 1 --skip-draws {}", green[1]);
    assert_blames(&sandbox.vkscope(&words).only_test(), &green, "experiment");
    replace(&sandbox, &floats(&BLUE), &floats(&RED), 0);
    let test = sandbox.vkscope(&words).only_test();
    let mut suspects =
        Vec::from_iter(test["suspects"].as_array().unwrap().iter().map(|it| (place(&it["draw"]), &it["cause"])));
    suspects.sort_by_key(|(place, _)| number(&place[1]));
    assert_eq!(suspects, [(blue, &json!("program")), (green, &json!("experiment"))]);
}
