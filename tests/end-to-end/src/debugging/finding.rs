use serde_json::Value;

use crate::harness::*;

fn found(options: &str) -> Value {
    let ran = Scene::captured("not-finite").sandbox().vkscope(&format!("find FILE {options} --json --validate")).run();
    assert_eq!((ran.status.code(), &ran.json()["validation"]), (Some(1), &json!([])), "{}", ran.stderr);
    ran.json()
}

#[test]
fn a_nan_in_integers_is_named_by_its_division_and_an_integer_with_its_bits_is_not() {
    let words = words(&Scene::captured("not-finite").files["made.raw"]);
    let element = words.iter().position(|word| f32::from_bits(*word).is_nan()).unwrap();
    let found = found("--nan");
    let made = &found["made"];
    let own =
        json!([made["draw"], made["invocation"]["thread"], made["written"]["offset"], made["text"], found["read"]]);
    assert_eq!(own, json!([3, [element, 0, 0], 4 * element, "return part / whole;", null]));
    assert!(made["origin"]["instruction"].as_str().unwrap().contains("OpFDiv"));
    assert_eq!([&made["origin"]["operands"][0]["value"], &made["origin"]["value"]], [&json!(0.0), &json!("NaN")]);
}

#[test]
fn an_infinity_from_the_host_is_told_from_one_that_a_shader_makes() {
    let found = found("--inf");
    assert_eq!(json!([found["read"]["draw"], found["read"]["origin"]["name"]]), json!([2, "given[9]"]));
    assert_eq!(found["made"]["invocation"]["pixel"], json!([30, 20]));
    assert!(found["made"]["text"].as_str().unwrap().starts_with("float red = 1 / distance"));
}

#[test]
fn a_range_counts_each_write_beyond_it() {
    let made = &found("--outside -1,1.5 --draws 6")["made"];
    assert_eq!(json!([made["count"], made["written"]["name"]]), json!([2, "target"]));
}

#[test]
fn a_sound_program_has_nothing() {
    for scene in ["cube", "compute", "traced"] {
        let ran = Scene::captured(scene).sandbox().vkscope("find FILE --nan --inf --validate").succeed();
        assert!(ran.stdout.starts_with("none of ") && !ran.stderr.contains("not looked into"), "{scene}");
    }
}

#[test]
fn the_origin_is_that_of_the_very_component_thread_and_value_that_is_written() {
    let sandbox = Scene::captured("not-finite-origins").sandbox();
    for draw in 1..=5 {
        let made = &sandbox.vkscope(&format!("find FILE --nan --draws {draw} --json")).run().json()["made"];
        assert!(made["text"].as_str().is_some_and(|text| text.ends_with("// origin")), "{draw}: {made}");
        assert_eq!(made["invocation"]["thread"], json!([2, 0, 0]));
    }
}

#[test]
fn two_shaders_differ_if_only_one_writes_somewhere() {
    let sandbox = Scene::captured("not-finite").sandbox();
    let ran = sandbox.vkscope("debug FILE FILE --draw 1 --draw-b 4 --thread 0 --json").run();
    let found = &ran.json()["first_difference"];
    assert_eq!(json!([ran.status.code(), found["a"]["name"], found["b"]]), json!([1, "flags[0]", null]));
}
