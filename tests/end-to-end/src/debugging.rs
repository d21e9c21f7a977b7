//! `vkscope debug`, `find`, `printf` and `pixel --follow`

mod arithmetic;
mod finding;
mod following;
mod real_programs;

use serde_json::Value;

use self::arithmetic::{check_work, named, work};
use crate::harness::*;

/// The flags that choose a draw by its number among those that run shaders.
fn draw_flag(sandbox: &Sandbox, number: usize) -> String {
    format!("--draw {}", sandbox.draws("").into_iter().filter(Draw::runs_shaders).nth(number - 1).unwrap()["index"])
}

fn trace(scene: &str, number: usize, options: &str) -> Value {
    let sandbox = Scene::captured(scene).sandbox();
    sandbox.vkscope(&format!("debug FILE {} {options} --json --validate", draw_flag(&sandbox, number))).succeed().json()
}

fn floats(bytes: &[u8]) -> Vec<f64> {
    words(bytes).into_iter().map(|word| f32::from_bits(word).into()).collect()
}

#[test]
fn every_value_follows_from_arithmetic_in_each_classic_stage() {
    for (draw, options, seed) in [
        (1, "--vertex 2 --instance 1", 12),
        (1, "--pixel 37,9", 37),
        (2, "--stage tessellation_control --primitive 1 --invocation 2", 5),
        (2, "--primitive 1 --tess-coord 0.45,0", 4),
        (2, "--stage geometry --primitive 1 --invocation 1", 21),
        (3, "--thread 11", 11),
    ] {
        check_work(&trace("traced", draw, options), seed);
    }
}

#[test]
fn every_value_follows_from_arithmetic_in_mesh_and_ray_stages() {
    // The ray 12,12 goes through the box at a distance of 1, and the ray 3,3 through the first square.
    for (scene, options, seed) in [
        ("traced-mesh", "--stage task --thread 1", 1),
        ("traced-mesh", "--thread 4", 9),
        ("traced-mesh", "--pixel 30,20", 30),
        ("traced-rays", "--thread 13,2", 13),
        ("traced-rays", "--stage intersection --thread 12,12", 1),
        ("traced-rays", "--stage any_hit --thread 12,12 --instance 1", 3),
        ("traced-rays", "--stage closest_hit --thread 3,3", 5),
        ("traced-rays", "--stage miss --thread 31,0", 8),
        ("traced-rays", "--stage callable --thread 7,7", 9),
    ] {
        if !cannot_run(scene) {
            check_work(&trace(scene, 1, options), seed);
        }
    }
}

#[test]
fn derivatives_levels_and_the_output_are_those_of_the_plain_run() {
    let trace = trace("traced", 1, "--pixel 5,3");
    assert_eq!(named(&trace, "slope"), [json!(work(5).result - work(4).result)]);
    let sample = trace["steps"].as_array().unwrap().iter().rfind(|step| step["kind"] == "image_read").unwrap();
    // Eight pixels span the 32 texels, so it is mip 2, of which texel 5,3 is the mean of 4x4 from 20,12.
    let operands =
        json!([{ "name": "coordinate", "value": [5.5 / 8.0, 3.5 / 8.0] }, { "name": "level", "value": 2.0 }]);
    assert_eq!([&sample["operands"], &sample["value"][0]], [&operands, &json!(21.5 + 32.0 * 13.5)]);
    let bytes = trace["outputs"][0]["value"].as_array().unwrap().iter().map(|it| it.as_f64().unwrap() * 255.0);
    let pixel = &Scene::captured("traced").files["color.raw"][(3 * 96 + 5) * 4..][..4];
    assert!(bytes.zip(pixel).all(|(own, read)| (own - f64::from(*read)).abs() <= 0.51));
    assert_eq!([&trace["invocation"]["instance"], &trace["matches_plain_run"]], [&json!(1), &json!(true)]);
}

#[test]
fn a_fragment_that_is_discarded_or_hidden_can_be_traced() {
    let discarded = trace("traced", 1, "--pixel 85,3 --instance 0");
    let last = discarded["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(json!([discarded["is_discarded"], discarded["outputs"], last["kind"]]), json!([true, [], "discard"]));
    let hidden = trace("traced", 1, "--pixel 5,3 --instance 2");
    assert_eq!(hidden["invocation"]["instance"], 2);
    assert_eq!(named(&hidden, "result"), [json!(work(5).result)]);
}

#[test]
fn barriers_and_subgroup_operations_give_what_the_program_read_back() {
    let (trace, results) = (trace("traced", 3, "--thread 10"), &Scene::captured("traced").files["results.raw"]);
    assert_eq!(floats(results)[10], work(13).result);
    assert_eq!(named(&trace, "results.totals[10]"), [json!(floats(results)[10])]);
    assert_eq!(named(&trace, "results.sums[10]"), [json!(words(results)[16 + 10])]);
    let store = trace["steps"].as_array().unwrap().iter().find(|step| step["name"] == "results.sums[10]").unwrap();
    assert_eq!([&store["offset"], &trace["matches_plain_run"]], [&json!(4 * (16 + 10)), &json!(true)]);
}

#[test]
fn a_long_trace_says_where_it_is_cut_and_goes_on_from_there() {
    let (mut totals, mut next, mut pieces) = (Vec::new(), json!(0), 0);
    while !next.is_null() {
        let piece = trace("traced", 4, &format!("--thread 0 --from-step {next}"));
        assert_eq!([&piece["steps"][0]["number"], &piece["source"]["kind"]], [&next, &json!("glsl")]);
        totals.extend(named(&piece, "total"));
        (next, pieces) = (piece["next_step"].clone(), pieces + 1);
    }
    assert!(pieces > 1);
    assert!(totals.into_iter().eq((0..=30_000_u64).map(|turn| json!(turn * (turn + 1) / 2))));
}

#[test]
fn the_terminal_shows_values_under_their_lines() {
    let sandbox = Scene::captured("traced").sandbox();
    let printed = |options: &str| sandbox.vkscope(&format!("debug FILE {options}")).succeed().stdout;
    let original = printed(&format!("{} --thread 5", draw_flag(&sandbox, 3)));
    let pair = format!("return total + fetched;\n       |       -> return {}\n", work(5).result);
    assert!(original.contains(&pair) && original.contains("-> print 5 has 40.50 and -1, 2\n"), "{original}");
    let translated = printed(&format!("{} --thread 0", draw_flag(&sandbox, 4)));
    assert!(translated.contains("total += turn;\n       |   -> total = 3\n"));
    assert!(
        translated.contains("turn++)\n       |   -> turn = 2\n")
            && translated.contains("see the rest with --from-step")
    );
    assert!(printed(&format!("{} --vertex 1 --source spirv", draw_flag(&sandbox, 1))).contains("OpFMul"));
}

#[test]
fn an_invocation_that_does_not_exist_gets_the_nearest_that_does() {
    let sandbox = Scene::captured("traced").sandbox();
    for (draw, options, message) in [
        (1, "--vertex 7 --instance 1", "the nearest is vertex 2, instance 1"),
        (1, "--pixel 100,10", "the nearest is pixel 95,10"),
        (1, "--pixel 5,5 --instance 9", "instance 2, primitive 0"),
        (1, "--pixel 5,5 --occurrence 9", "the last occurrence is"),
        (1, "--thread 0", "has no compute shader; its stages are: vertex, fragment"),
        (3, "--thread 40,1", "the nearest is thread 15,0,0"),
        (3, "--thread 1 --instance 1", "has no instance to choose in its compute shader"),
        (3, "--thread 1 --from-step 5000", "there is no step 5000"),
        (3, "--pixel 1,1", "writes a texel 1,1"),
    ] {
        sandbox.vkscope(&format!("debug FILE {} {options}", draw_flag(&sandbox, draw))).fail(2, message);
    }
    sandbox.vkscope("debug FILE --draw 1 --pixel 0,0").fail(2, "is a vkCmdCopyBufferToImage, which runs no shader");
}

#[test]
fn a_fragment_is_chosen_by_its_part_instance_primitive_view_and_sample() {
    // Triangle 8 is the second of instance 11 in part 1.
    let own = trace("parts", 1, "--pixel 48,32 --instance 11 --primitive 1 --occurrence 1");
    assert_eq!(own["invocation"]["part"], 1);
    let sandbox = Scene::captured("parts").sandbox();
    let line = format!("debug FILE {}.1 --pixel 48,32 --instance 11 --primitive 1 --json", draw_flag(&sandbox, 1));
    assert_eq!(sandbox.vkscope(&line).succeed().json()["outputs"], own["outputs"]);

    for (scene, history, chosen) in [
        ("multisample", "--image color-samples --sample 2", "--sample 2"),
        ("multiview", "--layer 1", "--layer 1"),
        ("pipeline-libraries", "", ""),
        ("secondaries", "", ""),
        ("shader-objects", "", ""),
    ] {
        if cannot_run(scene) {
            continue;
        }
        let sandbox = Scene::captured(scene).sandbox();
        let history = sandbox.vkscope(&format!("pixel FILE 40 30 {history} --json")).succeed().json();
        let event = history["events"].as_array().unwrap().iter().rfind(|it| it["fragment_history"].is_array()).unwrap();
        let line = format!("debug FILE --draw {} --pixel 40,30 {chosen} --json --validate", event["draw"]);
        let narrow =
            |value: &Value| Vec::from_iter(value.as_array().unwrap().iter().map(|it| it.as_f64().unwrap() as f32));
        let traced = narrow(&sandbox.vkscope(&line).succeed().json()["outputs"][0]["value"]);
        let is_close = |shaded: Vec<f32>| traced.iter().zip(shaded).all(|(one, other)| (one - other).abs() < 1e-6);
        let mut fragments = event["fragment_history"].as_array().unwrap().iter();
        assert!(fragments.any(|it| is_close(narrow(&it["shader_output"]))), "{scene}: {traced:?}");
    }
}

#[test]
fn prints_come_in_the_order_of_their_threads() {
    let printed = Scene::captured("traced").sandbox().vkscope("printf FILE --validate").succeed().stdout;
    let expected = [0, 5, 10, 15].map(|x| format!("compute, thread {x},0,0: {x} has {:.2} and -1, 2", work(x).result));
    assert_eq!(Vec::from_iter(printed.lines().map(|line| line.splitn(5, ' ').last().unwrap())), expected);
    let silent = Scene::captured("compute").sandbox().vkscope("printf FILE").succeed();
    assert!(silent.stdout.is_empty() && silent.stderr.contains("no shader of these draws calls debugPrintfEXT"));
}

#[test]
fn a_report_offers_the_command_that_names_the_first_value_that_differs() {
    let sandbox = Scene::captured("cube").sandbox();
    for frame in [2, 3] {
        sandbox.vkscope(&format!("trim FILE --frames {frame} -o {frame}.vkcap")).succeed();
    }
    let report = sandbox.vkscope("diff 2.vkcap 3.vkcap --json").run().json();
    let command = report["tests"][0]["suspects"][0]["debug_command"].as_str().unwrap();
    assert!(command.starts_with("vkscope debug 2.vkcap 3.vkcap --draw 2 --frame 1 --pixel "), "{command}");

    let compared = sandbox.vkscope("debug 2.vkcap 3.vkcap --draw 2 --vertex 3 --json").run();
    let found = &compared.json()["first_difference"];
    assert_eq!((compared.status.code(), &found["b"]["name"]), (Some(1), &json!("camera.view_projection")));
    let camera = floats(&Scene::captured("cube").files["camera.raw"]);
    assert_eq!(found["b"]["value"][0][0].as_f64().unwrap() as f32, camera[0] as f32);
    let same = sandbox.vkscope("debug 2.vkcap --under-b env --draw 2 --vertex 3").succeed().stdout;
    assert!(same.contains("no value differs"), "{same}");
}
