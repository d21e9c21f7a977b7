//! `vkscope shader`. What a module alone tells is tested in `crates/spirv`.

use std::fs;

use crate::harness::*;

const MAGIC: [u8; 4] = 0x0723_0203_u32.to_le_bytes();

/// Into the file `shader.spv` too. `stage` is the file extension that glslang knows it by.
fn compile(sandbox: &Sandbox, stage: &str, source: &str) -> Vec<u8> {
    let file = format!("shader.{stage}");
    fs::write(sandbox.path(&file), format!("#version 460\n{source}")).unwrap();
    sandbox.command("glslangValidator").args(["-V", &file, "-o", "shader.spv"]).succeed();
    fs::read(sandbox.path("shader.spv")).unwrap()
}

fn shader(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.without_driver(&format!("shader FILE --json {options}")).succeed().json()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Lets `edit` change the capture's first module of this stage.
fn edit_module(sandbox: &Sandbox, stage: &str, edit: impl Fn(&mut [u8])) {
    let module = &shader(sandbox, &format!("--stage {stage} --save saved"))["modules"][0]["module"];
    let code = fs::read(sandbox.path(&format!("saved/{}.spv", module["hash"].as_str().unwrap()))).unwrap();
    rewrite(&sandbox.path(CAPTURE), |_, arguments| {
        if let Some(start) = position_of(&code, arguments) {
            edit(&mut arguments[start..][..code.len()]);
        }
    });
}

/// A scene whose program gave the driver another shader. No driver would survive some of them.
fn with_shader(scene: &str, stage: &str, source: &str) -> Sandbox {
    const NOP: [u8; 4] = [0, 0, 1, 0];
    let sandbox = Scene::captured(scene).sandbox();
    let code = compile(&sandbox, &stage[..4], source);
    edit_module(&sandbox, stage, |room| {
        room.as_chunks_mut().0.fill(NOP);
        room[..code.len()].copy_from_slice(&code);
    });
    sandbox
}

/// Those of the first draw that runs shaders, as `stage kind name`.
fn findings(sandbox: &Sandbox) -> Vec<String> {
    let describe = |finding: &Value| {
        let name = finding["name"].as_str().map_or(finding["location"].to_string(), String::from);
        format!("{} {} {name}", finding["stage"].as_str().unwrap(), finding["kind"].as_str().unwrap())
    };
    list(&shader(sandbox, "--draw all --findings")["draws"][0]["findings"]).iter().map(describe).collect()
}

#[test]
fn programs_that_the_validation_layer_passes_have_no_findings() {
    for scene in
        ["compute", "cube", "descriptors", "geometry", "mesh", "multisample", "shader-objects", "subpasses", "textures"]
    {
        if !cannot_run(scene) {
            let found = shader(&Scene::captured(scene).sandbox(), "--draw all --findings");
            assert!(list(&found["draws"]).iter().all(|draw| draw["findings"] == json!([])), "{scene}: {found}");
        }
    }
}

#[test]
fn each_draw_has_its_own_specialization() {
    let scene = Scene::captured("specialized");
    let (sandbox, subgroup_size) = (scene.sandbox(), words(&scene.files["subgroup.size.raw"])[0]);
    let facts = |draw: &Value| {
        let entry = &draw["shaders"][0]["module"]["entry_points"][0];
        let (behaviour, adds) = (&entry["behaviour"], &entry["specialization_constants"][1]["value"]);
        json!([entry["workgroup_size"], adds, behaviour["writes_memory"], behaviour["subgroup_size"]])
    };
    let found = Vec::from_iter(list(&shader(&sandbox, "--draw 1-2")["draws"]).iter().map(facts));
    assert_eq!(found, [json!([[64, 1, 1], true, true, subgroup_size]), json!([[1, 1, 1], false, false, null])]);
    for (draw, default) in [(1, "ADDS = true;"), (2, "ADDS = false;")] {
        assert!(
            sandbox
                .without_driver(&format!("shader FILE --draw {draw} --source glsl"))
                .succeed()
                .stdout
                .contains(default)
        );
    }
}

#[test]
fn a_texture_is_ycbcr_if_its_sampler_converts() {
    let source = "layout(binding = 1) uniform sampler2D video; void main() { textureLod(video, vec2(0), 0); }";
    let sandbox = with_shader("specialized", "compute", source);
    let converts = !calls_of(&sandbox, "vkCreateSamplerYcbcrConversion").is_empty();
    let entry = &shader(&sandbox, "--draw 1")["draws"][0]["shaders"][0]["module"]["entry_points"][0];
    assert_eq!(entry["resources"][0]["kind"], if converts { "ycbcr_texture" } else { "sampled_texture" });
    assert_eq!(findings(&sandbox), ["compute unwritten_descriptor video"]);
}

const PASSES_ON: &str =
    "layout(location = 0) in vec4 tint; layout(location = 1) in vec2 uv; layout(location = 0) out vec4 target;";

#[test]
fn descriptors_that_do_not_fit_are_found() {
    // Every buffer descriptor of this scene has 16 bytes, and `picture` is a plain 2D image of floats.
    for (declaration, value, expected) in [
        ("layout(set = 1, binding = 1) uniform U { vec4 a; } it;", "it.a", ""),
        ("layout(set = 1, binding = 1) uniform U { vec4 a; float b; } it;", "it.a", "range_too_small"),
        ("layout(push_constant) uniform P { vec4 a[5]; } it;", "it.a[4]", "range_too_small"),
        ("layout(set = 1, binding = 9) uniform U { vec4 a; } it;", "it.a", "unwritten_descriptor"),
        ("layout(set = 1, binding = 9) uniform U { vec4 a; } it;", "tint", ""),
        ("layout(set = 1, binding = 0) uniform U { vec4 a; } it[3];", "it[2].a", "unwritten_descriptor"),
        ("layout(set = 1, binding = 0) uniform U { vec4 a; } it[3];", "it[1].a", ""),
        ("layout(set = 1, binding = 1) buffer B { vec4 a; } it;", "it.a", "wrong_descriptor_type"),
        ("layout(set = 1, binding = 4) uniform samplerCube it;", "texture(it, tint.xyz)", "wrong_dimension"),
        ("layout(set = 1, binding = 4) uniform sampler2DArray it;", "texture(it, tint.xyz)", "wrong_dimension"),
        ("layout(set = 1, binding = 4) uniform usampler2D it;", "texture(it, uv)", "wrong_sample_type"),
        ("layout(set = 1, binding = 4) uniform sampler2DMS it;", "texelFetch(it, ivec2(0), 0)", "wrong_sample_count"),
    ] {
        let source = format!("{PASSES_ON} {declaration} void main() {{ target = tint * uv.x * {value}; }}");
        let expected = Vec::from_iter((!expected.is_empty()).then(|| format!("fragment {expected} it")));
        assert_eq!(findings(&with_shader("descriptors", "fragment", &source)), expected, "{declaration}");
    }
}

#[test]
fn a_destroyed_buffer_is_found() {
    let sandbox = Scene::captured("specialized").sandbox();
    let creation = calls_of(&sandbox, "vkCreateBuffer")[0];
    remove_calls(&sandbox, |call| call == creation);
    assert_eq!(findings(&sandbox), ["compute null_descriptor values"]);
}

#[test]
fn attributes_and_outputs_that_do_not_fit_are_found() {
    // The pipeline has four attributes of floats, and its fragment shader reads `tint` and `uv`.
    let source = "layout(location = 0) in ivec2 corner; layout(location = 1) in vec4 rect; layout(location = 2) in vec4 idle;
                  layout(location = 5) in float lost;
                  layout(location = 0) out vec4 tint; layout(location = 1) out vec2 uv; layout(location = 2) out float spare;
                  void main() { tint = rect; uv.x = corner.x; spare = lost; }";
    let expected = [
        "vertex wrong_attribute_type corner",
        "vertex missing_attribute lost",
        "vertex unused_attribute idle",
        "vertex unused_attribute 3",
        "fragment missing_output uv",
        "vertex unused_output spare",
    ];
    let sandbox = with_shader("geometry", "vertex", source);
    assert_eq!(findings(&sandbox), expected);
    let text = sandbox.without_driver("shader FILE --draw 2").succeed().stdout;
    assert!(
        text.contains("fragment: location 1 (uv): the shader reads component 1 of it, but the vertex shader"),
        "{text}"
    );

    let source = format!("{PASSES_ON} layout(location = 1) out vec4 second; void main() {{ second = tint * uv.x; }}");
    assert_eq!(
        findings(&with_shader("geometry", "fragment", &source)),
        ["fragment missing_output 0", "fragment unused_output second"]
    );
}

#[test]
fn a_shader_that_cannot_be_read_stops_nothing_else() {
    let sandbox = Scene::captured("geometry").sandbox();
    // Its first instruction has no length.
    edit_module(&sandbox, "vertex", |code| code[20..24].fill(0));
    let ran = sandbox.without_driver("shader FILE --draw 2 --json").run();
    assert_eq!(ran.status.code(), Some(2));
    assert!(
        ran.stderr.contains("frame 1, draw 2, vertex shader: the SPIR-V module is cut short or damaged at byte 20"),
        "{ran:?}"
    );
    let shaders = &ran.json()["draws"][0]["shaders"];
    assert_eq!(
        json!([shaders[0]["module"], shaders[1]["module"]["entry_points"][0]["stage"]]),
        json!([null, "fragment"])
    );
    assert!(sandbox.without_driver("shader FILE").succeed().stdout.contains("cannot be read"));
}

#[test]
fn a_shader_that_only_the_driver_can_read_does_not_stop_a_dump() {
    let (scene, sandbox) = (Scene::captured("compute"), Scene::captured("compute").sandbox());
    // A bound on ids above the specification's limit, which lavapipe does not mind.
    edit_module(&sandbox, "compute", |code| code[12..16].copy_from_slice(&4_194_304_u32.to_le_bytes()));
    assert!(sandbox.without_driver("shader FILE --draw 1").run().stderr.contains("4194304 ids"));
    crate::scenes::assert_ends_as(&sandbox, "compute", &scene.files);
}

#[test]
fn the_driver_tells_of_its_executables_or_is_said_to_have_none() {
    let sandbox = Scene::captured("compute").sandbox();
    let without = sandbox.vkscope("shader FILE --draw 1 --executables").succeed().stdout;
    assert!(without.contains("none: the driver does not have VK_KHR_pipeline_executable_properties"), "{without}");

    // The discrete layer answers with facts about the SPIR-V of each stage.
    for scene in ["compute", "textures"] {
        let sandbox = Scene::captured(scene).sandbox().on_discrete_gpu().with("DISCRETE_LAYER_EXECUTABLES", "1");
        let document = sandbox.vkscope("shader FILE --draw all --executables --json").succeed().json();
        assert_eq!(list(&document["draws"]).len(), 3);
        for draw in list(&document["draws"]) {
            let (shaders, executables) = (list(&draw["shaders"]), list(&draw["driver"]["executables"]));
            assert_eq!(shaders.len(), executables.len());
            for (shader, executable) in shaders.iter().zip(executables) {
                let bytes = number(&shader["module"]["bytes"]);
                let values = Vec::from_iter(list(&executable["statistics"]).iter().map(|it| &it["value"]));
                assert_eq!(json!(values), json!([bytes, -(bytes as i64), bytes as f64 / 1024.0, false]));
                assert_eq!(executable["subgroup_size"], 16);
                assert_eq!(executable["representations"][0]["text"], format!("{} words\n", bytes / 4));
                let binary = executable["representations"][1]["text"].as_str().unwrap();
                assert!(binary.starts_with("03022307") && binary.len() == bytes * 2);
            }
        }
        let text = sandbox.vkscope("shader FILE --draw all --executables").succeed().stdout;
        assert!(text.contains("SIMD width 16") && text.contains("Code size") && text.contains(" words\n"), "{text}");
    }
}

#[test]
fn a_saved_module_is_the_one_in_the_capture() {
    let sandbox = Scene::captured("specialized").sandbox();
    let listed = &shader(&sandbox, "--save saved")["modules"][0];
    let file = format!("saved/{}.spv", listed["module"]["hash"].as_str().unwrap());
    sandbox.command("spirv-val").arg(&file).succeed();
    let of_file =
        sandbox.without_driver(&format!("shader {file} --constant ADDS=true --constant 0=8")).succeed().stdout;
    let of_capture = format!("shader FILE --module {} --constant ADDS=true --constant 0=8", listed["resource"]);
    assert_eq!(of_file, sandbox.without_driver(&of_capture).succeed().stdout);
    let lines = Vec::from_iter(of_file.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")));
    for line in [
        "workgroup size 8x1x1",
        "1 bool ADDS = true default false",
        "0.0 values storage buffer read, write, 0 bytes + 4 each",
    ] {
        assert!(lines.iter().any(|found| found == line), "{line}: {of_file}");
    }
}

#[test]
fn bad_input_is_named() {
    let sandbox = Scene::captured("geometry").sandbox();
    let code = compile(&sandbox, "comp", "void main() {}");
    fs::write(sandbox.path("cut.spv"), &code[..code.len() - 2]).unwrap();
    fs::write(sandbox.path("text.spv"), "void main() {}").unwrap();
    fs::write(sandbox.path("huge.spv"), MAGIC).unwrap();
    fs::File::options().write(true).open(sandbox.path("huge.spv")).unwrap().set_len(1 << 30).unwrap();
    for (line, message) in [
        ("cut.spv", "cut.spv: the SPIR-V module is cut short"),
        ("text.spv", "text.spv: this is not SPIR-V"),
        ("huge.spv", "huge.spv: it is larger than 256 MiB"),
        ("absent.spv", "absent.spv: cannot read it"),
        ("shader.spv --draw 1", "need a capture"),
        ("shader.spv --entry-point other", "no entry point \"other\"; it has \"main\" (compute)"),
        ("shader.spv --stage vertex", "has no vertex shader"),
        ("shader.spv --constant N=1", "no specialization constant \"N\""),
        ("shader.spv --source embedded", "has no source in it"),
        ("FILE --draw 1 --json", "that draw is a vkCmdBeginRenderPass, and runs no shader"),
        ("FILE --draw 99", "there is no draw 99"),
        ("FILE --module 1", "there is no shader module 1"),
        ("FILE --source glsl", "need one module"),
    ] {
        sandbox.without_driver(&format!("shader {line}")).fail(2, message);
    }
}

#[test]
fn one_bad_file_among_several_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    let code = compile(&sandbox, "comp", "void main() {}");
    fs::write(sandbox.path("cut.spv"), &code[..code.len() - 2]).unwrap();
    let ran = sandbox.without_driver("shader cut.spv shader.spv --json").run();
    assert!(ran.status.code() == Some(2) && ran.stderr.starts_with("error: cut.spv: "), "{ran:?}");
    let files = &ran.json()["files"];
    assert_eq!(
        json!([files[0]["error"].is_string(), files[1]["file"], files[1]["bytes"]]),
        json!([true, "shader.spv", code.len()])
    );
}

#[test]
fn names_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    let mut code = compile(&sandbox, "comp", "layout(binding = 0) buffer B { int a_2J; }; void main() { a_2J = 1; }");
    let name = position_of(b"a_2J", &code).unwrap();
    code[name..][..2].copy_from_slice(b"\x1b[");
    fs::write(sandbox.path("shader.spv"), code).unwrap();
    for options in ["", "--source spirv"] {
        let text = sandbox.without_driver(&format!("shader shader.spv {options}")).succeed().stdout;
        assert!(text.contains(r"\u{1b}[2J") && !text.contains('\x1b'), "{text}");
    }
}

/// A shared one would be loaded before the driver, which may need a newer one.
#[test]
fn the_command_links_no_cpp_runtime() {
    let libraries = Sandbox::new().command("ldd").arg(&binaries().vkscope).succeed().stdout;
    assert!(libraries.contains("libc.so") && !libraries.contains("c++"), "{libraries}");
}
