//! Each command of a multi-draw, an indirect draw or generated commands can be chosen, and so can each fragment be told.

use std::sync::OnceLock;

use crate::harness::*;

const FORMS: [&str; 3] = ["parts", "parts-counted", "parts-multi"];

/// What the program leaves after each number of triangles.
fn after(triangles: usize) -> &'static Files {
    static FILES: [OnceLock<Files>; 13] = [const { OnceLock::new() }; 13];
    FILES[triangles].get_or_init(|| Scene::native(&format!("parts --stop-after {triangles}")))
}

/// Each with the number of its draw.
fn forms() -> impl Iterator<Item = (Sandbox, Value)> {
    FORMS.into_iter().filter(|form| !cannot_run(form)).map(|form| {
        let sandbox = Scene::captured(form).sandbox();
        let index = sandbox.draws("").into_iter().find(Draw::runs_shaders).unwrap()["index"].clone();
        (sandbox, index)
    })
}

#[test]
fn a_part_has_its_own_arguments_texture_vertices_and_outputs() {
    for (sandbox, index) in forms() {
        for (chosen, parts) in [("all", &[0, 1, 2][..]), ("1", &[1])] {
            let dump = sandbox.dump(&format!("--draws {index}.{chosen} --raw --export csv,shaded --validate"));
            assert_eq!(Vec::from_iter(dump.draws.iter().map(|draw| number(&draw["part"]))), parts);
            for (&part, draw) in parts.iter().zip(&dump.draws) {
                let (first, files) = (10_000 * part + 500, after(4 * part + 4));
                assert_eq!([&draw["arguments"]["firstVertex"], &draw["arguments"]["firstInstance"]], [first, 10]);
                let [picture] = Vec::from_iter(draw.accessed("inputs"))[..] else { panic!("{}", draw.0) };
                assert_eq!(picture["element"], 5 * part + 1);
                let corners = &draw.list("vertex_buffers")[0];
                assert_eq!(range_of(&corners["stored"]), 16 * first..16 * (first + 6));
                for binding in [picture, corners, draw.output("color"), draw.output("depth")] {
                    assert!(dump.parts(binding).iter().all(|of| dump.compare(
                        of,
                        files,
                        &format!("after part {part}")
                    )));
                }
                let [fetched, shaded] = [&draw["mesh"]["vertices"], &draw["shaded_vertices"]]
                    .map(|file| String::from_utf8(dump.contents(file)).unwrap());
                assert_eq!(fetched.lines().nth(1).unwrap(), format!("{part},0,{first},-1.0,1.0,0.0,0.0"));
                assert_eq!(shaded.lines().skip(1).filter(|row| row.starts_with(&format!("{part},"))).count(), 12);
            }
        }
    }
}

#[test]
fn a_whole_draw_has_its_true_counts_and_all_that_its_parts_accessed() {
    for (sandbox, index) in forms() {
        let draw = &sandbox.measured_draws("")[0];
        assert_eq!(draw["bindings"]["parts"], 3);
        assert_eq!(Vec::from_iter(draw.accessed("inputs").map(|binding| number(&binding["element"]))), [1, 6, 11]);
        assert_eq!(sandbox.dump(&format!("--draws {index} --all-bound")).draws[0]["bindings"]["parts"], 3);
        assert!(sandbox.vkscope("draws FILE --replay").succeed().stdout.contains(" 18x2 in 3 parts "));
        let listing = sandbox.vkscope(&format!("draws FILE --replay --draws {index}")).succeed().stdout;
        assert!(
            listing.lines().any(|line| line.contains(&format!("{index}.2:")) && line.contains("firstVertex 20500")),
            "{listing}"
        );
    }
}

#[test]
fn a_whole_draw_stores_the_vertices_of_its_parts_and_not_what_lies_between() {
    for (sandbox, index) in forms() {
        let dump = sandbox.dump(&format!("--draws {index} --export csv"));
        let (draw, corners) = (&dump.draws[0], &dump.draws[0].list("vertex_buffers")[0]);
        let stored =
            Vec::from_iter(corners["pieces"].as_array().unwrap().iter().map(|piece| range_of(&piece["stored"])));
        assert_eq!(stored, [500, 10_500, 20_500].map(|first| 16 * first..16 * (first + 6)));
        let table = String::from_utf8(dump.contents(&draw["mesh"]["vertices"])).unwrap();
        assert_eq!(table.lines().last(), Some("2,5,20505,0.0,1.0,1.0,0.0"));
    }
}

#[test]
fn commands_that_differ_from_run_to_run_are_dumped_with_their_own_vertices() {
    let sandbox = Scene::captured("parts-shuffled").sandbox();
    for _ in 0..3 {
        for draw in sandbox.dump("--draws 7.all --raw").draws {
            let first = number(&draw["arguments"]["firstVertex"]);
            assert_eq!(range_of(&draw.list("vertex_buffers")[0]["stored"]), 16 * first..16 * (first + 6));
        }
        let dump = sandbox.dump("--draws 7 --raw --export csv");
        let table = String::from_utf8(dump.contents(&dump.draws[0]["mesh"]["vertices"])).unwrap();
        assert!(table.lines().count() == 19 && !table.contains(",,"), "{table}");
    }
}

#[test]
fn fragments_that_are_discarded_after_early_tests_get_no_made_up_results() {
    let sandbox = Scene::captured("parts-early").sandbox();
    let event = &sandbox.vkscope("pixel FILE 48 32 --draws 6 --json").succeed().json()["events"][0];
    let fragments = event["fragment_history"].as_array().unwrap();
    assert!(fragments.len() == 12 && fragments.iter().all(|fragment| fragment.get("color").is_none()), "{event}");
    assert!(event["notes"][0].as_str().unwrap().contains("after early tests"), "{event}");
}

#[test]
fn an_image_can_be_read_between_two_parts_and_each_part_has_its_cost() {
    for (sandbox, index) in forms() {
        for (moment, triangles) in [("--before", 4), ("--after", 8)] {
            sandbox.vkscope(&format!("read FILE color {moment} {index}.1 -o color.raw")).succeed();
            assert_same_bytes(&sandbox.files(".")["color.raw"], &after(triangles)["color.raw"], moment);
        }
        let costs =
            sandbox.vkscope(&format!("profile FILE --draws {index}.all --runs 1 --json --validate")).succeed().json();
        let rows = costs["draws"].as_array().unwrap().iter();
        let found = Vec::from_iter(rows.map(|row| json!([row["part"], row["statistics"]["input_primitives"]])));
        assert_eq!(json!(found), json!([[0, 4], [1, 4], [2, 4]]), "{costs}");
    }
}

#[test]
fn a_part_that_is_not_there_is_refused() {
    for (sandbox, index) in forms() {
        sandbox.vkscope(&format!("dump FILE --draws {index}.3 -o dump")).fail(2, "has parts 0 to 2");
        sandbox.vkscope("dump FILE --draws 1.0 -o dump").fail(2, "no parts");
        assert_eq!(sandbox.entries(), [CAPTURE]);
    }
}

#[test]
fn each_fragment_leaves_what_the_program_does_if_it_stops_there() {
    // Lavapipe runs a multi-draw instance by instance, which is not the order of the specification.
    for (sandbox, index) in forms().take(2) {
        let history = sandbox.vkscope(&format!("pixel FILE 48 32 --draws {index} --json --validate")).succeed().json();
        let fragments = history["events"][0]["fragment_history"].as_array().unwrap();
        assert_eq!(fragments.len(), 12, "{history}");
        for (earlier, fragment) in fragments.iter().enumerate() {
            let (number, share) = (earlier + 1, (earlier + 1) as f64 / 16.0);
            assert_eq!(
                [&fragment["part"], &fragment["instance"], &fragment["primitive"]],
                [earlier / 4, 10 + earlier / 2 % 2, earlier % 2]
            );
            let rejected = (number == 5).then_some("discard").or((number % 3 == 0).then_some("depth"));
            let output = (number != 5).then_some([share, 1.0 - share, 0.5, 0.75]);
            assert_eq!([&fragment["rejected"], &fragment["shader_output"]], [&json!(rejected), &json!(output)]);
            for key in ["color", "depth"] {
                let texel = &after(number)[&format!("{key}.raw")][(32 * 96 + 48) * 4..][..4];
                assert_eq!(fragment[key]["bytes"], vkscope_registry::Hex(texel).to_string(), "{key} after {number}");
            }
        }
    }
}

#[test]
fn a_generated_sequence_is_a_draw_with_the_vertex_buffer_that_it_binds() {
    if cannot_run("indirect-addresses") {
        return;
    }
    let scene = Scene::captured("indirect-addresses");
    let sandbox = scene.sandbox();
    let whole = sandbox.measured_draws("").pop().unwrap();
    assert_eq!([&whole["bindings"]["parts"], &whole["part_arguments"][0]["vertexCount"]], [1, 3]);
    let dump = sandbox.dump(&format!("--draws {}.0 --raw", whole["index"]));
    for binding in [&dump.draws[0].list("vertex_buffers")[0], dump.draws[0].output("color")] {
        assert!(dump.parts(binding).iter().all(|part| dump.compare(part, &scene.files, "at the sequence")));
    }
}
