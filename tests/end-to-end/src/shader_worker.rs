//! `shader --reflect`, and modules that crash the C and C++ libraries.

use std::fs;

use crate::harness::*;

/// From SPIR-V 1.4 on, its entry point lists the uniforms too, which spirv-reflect cannot take.
fn compile(sandbox: &Sandbox) {
    let source = "#version 460
        layout(set = 1, binding = 2) uniform Camera { vec3 eye; mat4 view; } camera;
        layout(set = 0, binding = 5) uniform sampler2D maps[8];
        layout(set = 2, binding = 0) uniform sampler2D unused;
        layout(push_constant) uniform Push { layout(offset = 16) float scale; } push;
        layout(location = 3) in vec2 uv;
        layout(location = 1) out vec4 color;
        void main() { color = camera.view * texture(maps[2], uv) * push.scale; }";
    fs::write(sandbox.path("good.frag"), source).unwrap();
    let arguments = ["--target-env", "vulkan1.3", "good.frag", "-o", "good.spv"];
    sandbox.command("glslangValidator").args(arguments).succeed();
}

fn assemble(sandbox: &Sandbox, file: &str, annotations: &str, types: &str, body: &str) {
    let text = format!(
        "OpCapability Shader\n OpMemoryModel Logical GLSL450\n OpEntryPoint Fragment %main \"main\" %input
         {annotations}\n %void = OpTypeVoid\n %function = OpTypeFunction %void\n {types}
         %main = OpFunction %void None %function\n %entry = OpLabel\n {body}\n OpReturn\n OpFunctionEnd"
    );
    fs::write(sandbox.path("module.txt"), text).unwrap();
    sandbox.command("spirv-as").args(["module.txt", "-o", file]).succeed();
}

#[test]
fn reflection_has_what_the_source_declares() {
    let sandbox = Sandbox::new();
    compile(&sandbox);
    let found = sandbox.without_driver("shader good.spv --reflect --json").succeed().json();
    let pick = |list: &Value, keys: &[&str]| {
        let row = |item: &Value| Vec::from_iter(keys.iter().map(|key| item[key].clone()));
        json!(Vec::from_iter(list.as_array().unwrap().iter().map(row)))
    };
    let (point, bindings) = (&found["entry_points"][0], &found["descriptor_bindings"]);
    assert_eq!(pick(&point["inputs"], &["name", "location", "format"]), json!([["uv", 3, "R32G32_SFLOAT"]]));
    assert_eq!(pick(&point["outputs"], &["name", "location"]), json!([["color", 1]]));
    assert_eq!(point["used_bindings"], json!([[0, 5], [1, 2]]));
    let expected = json!([[0, 5, "maps", 8], [1, 2, "camera", 1], [2, 0, "unused", 1]]);
    assert_eq!(pick(bindings, &["set", "binding", "name", "count"]), expected);
    let layout = |block: &Value| pick(&block["members"], &["name", "offset", "size"]);
    assert_eq!(layout(&bindings[1]["block"]), json!([["eye", 0, 12], ["view", 16, 64]]));
    assert_eq!(layout(&found["push_constant_blocks"][0]), json!([["scale", 16, 4]]));

    let text = sandbox.without_driver("shader good.spv --reflect").succeed().stdout;
    for line in ["entry point main (fragment)", "uses bindings 0.5, 1.2", "binding 1.2: Camera, 80 bytes"] {
        assert!(text.lines().any(|printed| printed == line), "{line}: {text}");
    }
}

#[test]
fn a_crash_costs_one_module_and_the_next_is_answered() {
    let sandbox = Sandbox::new();
    compile(&sandbox);
    // Both libraries follow the struct into itself until their stack ends.
    let types = "%itself = OpTypeStruct %itself\n %pointer = OpTypePointer Input %itself
                 %input = OpVariable %pointer Input";
    assemble(&sandbox, "bad.spv", "OpDecorate %input Location 0", types, "%value = OpLoad %itself %input");
    for (flag, library) in [("--source msl", "SPIRV-Cross"), ("--reflect", "spirv-reflect")] {
        let said = sandbox.vkscope(&format!("shader bad.spv {flag}")).fail(2, "it crashed");
        assert!(said.contains(library), "{said}");
        let ran = sandbox.vkscope(&format!("shader bad.spv good.spv {flag}")).run();
        assert!(ran.status.code() == Some(2) && ran.stdout.contains("Camera"), "{ran:?}");
    }
}
