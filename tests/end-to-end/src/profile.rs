//! `vkscope profile`. Times differ from run to run, so only their presence and their sums are checked.

use std::fs;

use serde_json::Value;

use crate::harness::*;

fn profile(scene: &str, options: &str) -> Value {
    Scene::captured(scene).sandbox().vkscope(&format!("profile FILE --json --validate {options}")).succeed().json()
}

fn all<'v>(of: &'v Value, key: &str) -> &'v [Value] {
    of[key].as_array().unwrap()
}

/// The runs of the lines that end in these comments.
fn runs<const N: usize>(shader: &Value, comments: [&str; N]) -> [usize; N] {
    comments.map(|comment| {
        let is_it = |line: &&Value| line["text"].as_str().is_some_and(|text| text.ends_with(&format!("// {comment}")));
        number(&all(shader, "lines").iter().find(is_it).expect(comment)["runs"])
    })
}

#[test]
fn each_draw_has_its_own_counts() {
    let costs = profile("loops", "--runs 2");
    let of = |command| Vec::from_iter(all(&costs, "draws").iter().filter(|draw| draw["command"] == command));
    assert_eq!(of("vkCmdDispatch")[0]["statistics"]["compute_invocations"], 128);
    let quads = of("vkCmdDraw");
    assert_eq!([&quads[0]["samples_passed"], &quads[1]["samples_passed"]], [48 * 56, 48 * 8]);
    assert_eq!([&quads[0]["statistics"]["input_vertices"], &quads[0]["statistics"]["input_primitives"]], [6, 2]);
    let [dispatch, pass, copies] = all(&costs, "passes") else { panic!("{costs}") };
    assert_eq!([&dispatch["kind"], &pass["kind"], &copies["kind"]], ["compute", "render", "transfer"]);
    assert_eq!(dispatch["statistics"]["compute_invocations"], 128);
    assert_eq!([&pass["samples_passed"], &pass["last_draw"]], [&json!(48 * 64), &quads[1]["index"]]);
    for time in all(&costs, "draws").iter().chain([pass, &costs["total"]]).map(|of| &of["nanoseconds"]) {
        assert!(["least", "median", "most"].map(|key| time[key].as_f64().unwrap()).is_sorted(), "{time}");
    }
}

#[test]
fn a_label_costs_what_its_draws_do_together() {
    let costs = profile("cube", "--runs 1");
    let [floor, cubes] = all(&costs, "labels") else { panic!("{costs}") };
    assert_eq!(
        [&floor["labels"], &cubes["labels"], &cubes["draws"]],
        [&json!(["floor"]), &json!(["cubes"]), &json!(5)]
    );
    assert_eq!(cubes["statistics"]["input_vertices"], 5 * 36);
    let time = |of: &Value| of["nanoseconds"]["median"].as_f64().unwrap();
    let draws = all(&costs, "draws").iter().filter(|draw| draw["labels"] == cubes["labels"]);
    assert_eq!(time(cubes), draws.map(time).sum::<f64>());
}

#[test]
fn the_table_and_the_trace_have_every_draw() {
    let sandbox = Scene::captured("cube").sandbox();
    let costs = sandbox.vkscope("profile FILE --runs 1 --csv costs.csv --trace trace.json --json").succeed().json();
    let table = fs::read_to_string(sandbox.path("costs.csv")).unwrap();
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!(rows.len(), 1 + all(&costs, "draws").len());
    let cell = |title| rows[2][rows[0].iter().position(|it| *it == title).unwrap()];
    assert_eq!(
        ["command", "labels", "input_vertices", "compute_invocations"].map(cell),
        ["vkCmdDrawIndexed", "floor", "36", ""]
    );

    let trace: Value = serde_json::from_slice(&fs::read(sandbox.path("trace.json")).unwrap()).unwrap();
    let (mut open, mut paths) = (Vec::new(), Vec::new());
    for event in all(&trace, "traceEvents").iter().filter(|event| event["tid"] == 1 && event["ph"] != "M") {
        match event["name"].as_str() {
            Some(name) => open.push(name),
            None => paths.push(open.join("/") + open.pop().map(|_| "").unwrap()),
        }
    }
    assert!(open.is_empty() && paths.contains(&"frame 3/cubes/4 vkCmdDrawIndexed".to_owned()), "{paths:?}");
    sandbox.vkscope("profile FILE --csv FILE").fail(2, "it is a capture");
}

#[test]
fn lines_are_counted_exactly_in_each_stage() {
    let counted = profile("loops", "--shaders");
    let [compute, vertex, fragment, _, hidden] = all(&counted, "shaders") else { panic!("{counted}") };
    let rounds = 32 * (1 + 2 + 3);
    assert_eq!(
        runs(compute, ["always", "condition", "body", "taken", "called", "otherwise"]),
        [128, 128 + rounds, rounds, 10, 10, 118]
    );
    assert_eq!(runs(vertex, ["condition", "body", "taken"]), [6 + 15, 15, 1]);
    let (pixels, rounds) = (48 * 64, 16 * 64 * (1 + 2));
    assert_eq!(
        runs(fragment, ["always", "condition", "body", "taken", "otherwise"]),
        [pixels, pixels + rounds, rounds, 48 * 8, 48 * 56]
    );
    assert_eq!([&compute["invocations"], &vertex["invocations"], &fragment["invocations"]], [128, 6, pixels]);
    // Counting must not make it shade what the depth test rejects first.
    assert_eq!([&hidden["invocations"], &hidden["lines"]], [&json!(48 * 8), &json!([])]);
    let (lanes, size) = (compute["mean_active_lanes"].as_f64().unwrap(), compute["subgroup_size"].as_f64().unwrap());
    assert!(1.0 < lanes && lanes < size, "{lanes} of {size}");
}

#[test]
fn each_instruction_is_listed_with_its_runs() {
    let counted = profile("loops", "--shaders --instructions --draws 1");
    let compute = &counted["shaders"][0];
    let of = |op| all(compute, "instructions").iter().find(|it| it["text"].as_str().unwrap().contains(op)).unwrap();
    assert_eq!([&of("OpIMul")["runs"], &of("OpUMod")["runs"]], [10, 128 + 192]);
    assert!(number(&of("OpUMod")["cycles"]) > 0);
    let printed = Scene::captured("loops").sandbox().vkscope("profile FILE --shaders --draws 1").succeed().stdout;
    assert!(
        printed.lines().any(|line| line.trim_start().starts_with("118 ") && line.ends_with("// otherwise")),
        "{printed}"
    );
}

#[test]
fn counting_shaders_draw_the_programs_image() {
    let scenes = [
        "loops",
        "rejections",
        "geometry",
        "descriptors",
        "pipeline-libraries",
        "all-dynamic-state",
        "queries",
        "shader-objects",
        "mesh",
    ];
    for scene in scenes.into_iter().filter(|scene| !cannot_run(scene)) {
        let (counted, expected) =
            (profile(scene, "--shaders"), blake3::hash(&Scene::captured(scene).files["color.raw"]));
        assert_eq!([&counted["uncounted"], &counted["picture"]], [&json!([]), &json!(expected.to_string())], "{scene}");
    }
}

#[test]
fn ray_tracing_shaders_are_counted() {
    if !cannot_run("ray-tracing") {
        let counted = profile("ray-tracing", "--shaders");
        let runs = |stages: &[&str]| {
            let is_it = |shader: &&Value| stages.iter().any(|stage| shader["stage"].as_str().unwrap().contains(stage));
            all(&counted, "shaders").iter().filter(is_it).map(|shader| number(&shader["invocations"])).sum::<usize>()
        };
        // Two draws cast a ray for each of 32x32 texels, which hits or misses.
        assert_eq!(
            ([runs(&["RAYGEN"]), runs(&["HIT", "MISS"])], &counted["uncounted"]),
            ([2048; 2], &json!([])),
            "{counted}"
        );
    }
}

#[test]
fn a_dump_has_what_the_vertex_shader_wrote() {
    let scene = Scene::captured("loops");
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw --export shaded --validate");
    let draws = dump.shader_draws();
    assert!(draws[0].get("shaded_vertices").is_none());
    let table = String::from_utf8(dump.contents(&draws[1]["shaded_vertices"])).unwrap();
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split(','))));
    let column = |title| {
        Vec::from_iter(rows[1..].iter().map(|row| row[rows[0].iter().position(|it| *it == title).expect(title)]))
    };
    assert_eq!(column("vertex"), ["0", "1", "2", "3", "4", "5"]);
    assert_eq!(column("gl_Position.x"), ["-1", "0", "-1", "-1", "0", "0"]);
    assert_eq!(column("gl_Position.y"), ["-1", "-1", "1", "1", "-1", "1"]);
    assert_eq!((column("gl_Position.z"), column("tint.y")[4]), (vec!["0.25"; 6], "0.5"));
    assert_same_bytes(&dump.contents(draws[2].output("color")), &scene.files["color.raw"], "the image");
}
