use crate::common::assemble;
use crate::tools::{glsl, optimized, rewritten, validate};

#[track_caller]
fn check(code: &[u8]) {
    validate(code).expect("the original is valid");
    let all = rewritten(code).unwrap();
    assert!(!all.is_empty());
    all.iter().for_each(|code| validate(code).unwrap());
}

pub const BRANCHY: &str = "
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler nearest;
float fade(float x) {
    if (x < 0) discard;
    return x > 1 && sin(x) > 0 ? 1 : x;
}
void main() {
    color = texture(sampler2D(picture, nearest), uv);
    for (int i = 0; i < int(uv.x); i++) {
        switch (i) {
            case 1: continue;
            case 2: color.x += fade(uv.y);
            default: color.y += dFdx(uv.x);
        }
    }
    do { color *= 0.5; } while (color.z > 0.1);
}";

#[test]
fn every_version_of_spirv_stays_valid() {
    for environment in ["vulkan1.0", "vulkan1.1", "spirv1.4", "vulkan1.2", "vulkan1.3"] {
        check(&glsl(&format!("-g --target-env {environment}"), "frag", BRANCHY));
    }
}

#[test]
fn phis_and_loops_of_one_block_stay_valid() {
    check(&optimized(&glsl("-g", "frag", BRANCHY)));
}

#[test]
fn debug_information_among_the_variables_stays_valid() {
    let source = "
    layout(location = 0) out vec4 color;
    float twice(float x) { float y = x; return x + y; }
    void main() { vec4 sum = vec4(0); for (int i = 0; i < 3; i++) sum += twice(i); color = sum; }";
    check(&glsl("-gVS", "frag", source));
}

#[test]
fn a_shader_may_already_have_what_is_added() {
    let source = "
    #extension GL_KHR_shader_subgroup_basic : require
    #extension GL_ARB_shader_clock : require
    #extension GL_EXT_buffer_reference : require
    #extension GL_KHR_memory_scope_semantics : require
    #pragma use_vulkan_memory_model
    layout(early_fragment_tests) in;
    layout(buffer_reference) buffer Words { uint words[]; };
    layout(push_constant) uniform Push { Words target; };
    void main() { if (!gl_HelperInvocation) target.words[gl_SubgroupSize] = clock2x32ARB().x; }";
    check(&glsl("--target-env vulkan1.1", "frag", source));
}

#[test]
fn demotion_stays_valid() {
    let source = "
    #extension GL_EXT_demote_to_helper_invocation : require
    layout(location = 0) out vec4 color;
    void main() { if (gl_FragCoord.x < 3) demote; color = dFdx(gl_FragCoord); }";
    ["vulkan1.0", "vulkan1.3"].iter().for_each(|it| check(&glsl(&format!("--target-env {it}"), "frag", source)));
}

#[test]
fn every_stage_stays_valid() {
    let (mesh, rays) = ("#extension GL_EXT_mesh_shader : require", "#extension GL_EXT_ray_tracing : require");
    for (stage, head, body) in [
        ("tesc", "layout(vertices = 3) out;", "barrier(); gl_TessLevelOuter[0] = 1;"),
        ("tese", "layout(triangles) in;", "gl_Position = gl_TessCoord.xyzz;"),
        ("geom", "layout(points) in; layout(points, max_vertices = 1) out;", "EmitVertex();"),
        ("comp", "shared uint total;", "atomicAdd(total, 1); barrier();"),
        ("task", mesh, "EmitMeshTasksEXT(1, 1, 1);"),
        ("rgen", rays, ""),
        ("rahit", rays, "if (gl_HitTEXT > 1) ignoreIntersectionEXT; terminateRayEXT;"),
        ("rint", rays, "reportIntersectionEXT(1, 0); reportIntersectionEXT(2, 0);"),
    ] {
        check(&glsl("--target-env vulkan1.2", stage, &format!("\n{head}\nvoid main() {{ {body} }}")));
    }
}

#[test]
fn outputs_of_any_type_are_recorded() {
    let source = "
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    #extension GL_EXT_shader_16bit_storage : require
    #extension GL_EXT_multiview : require
    struct Light { vec3 at; int kind[2]; };
    layout(location = 0) out Light light;
    layout(location = 4) out Block { mat2 turn; dvec3 wide; } block;
    layout(location = 9) out f16vec2 small;
    layout(location = 10) out int16_t tiny;
    void main() {
        light = Light(vec3(gl_ViewIndex), int[](gl_VertexIndex, gl_DrawID));
        block.turn = mat2(1); block.wide = dvec3(2); small = f16vec2(3); tiny = int16_t(4);
        if (gl_InstanceIndex > 0) return;
        gl_ClipDistance[1] = 0; gl_Position = vec4(0);
    }";
    let code = glsl("--target-env vulkan1.1", "vert", source);
    check(&code);
    let module = vkscope_spirv::Module::parse(&code).unwrap();
    let recording =
        vkscope_spirv::instrument::OutputRecording::plan(&module, &module.entry_points()[0], &[], false).unwrap();
    assert_eq!(
        Vec::from_iter(recording.outputs().iter().map(|output| output.name.as_str())).join(" "),
        "gl_Position light.at light.kind[0] light.kind[1] block.turn[0] block.turn[1] block.wide small tiny \
         gl_ClipDistance[0] gl_ClipDistance[1]"
    );
}

#[test]
fn entry_points_of_two_stages_may_share_a_function() {
    check(&assemble(
        r#"OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint Vertex %vertex "main"
        OpEntryPoint Fragment %fragment "main"
        OpExecutionMode %fragment OriginUpperLeft
        %void = OpTypeVoid
        %signature = OpTypeFunction %void
        %shared = OpFunction %void None %signature
        %1 = OpLabel
        OpReturn
        OpFunctionEnd
        %vertex = OpFunction %void None %signature
        %2 = OpLabel
        %3 = OpFunctionCall %void %shared
        OpReturn
        OpFunctionEnd
        %fragment = OpFunction %void None %signature
        %4 = OpLabel
        %5 = OpFunctionCall %void %shared
        OpReturn
        OpFunctionEnd"#,
    ));
}

/// `SPIRV_CORPUS=FOLDER cargo test -p vkscope-spirv --test instrument -- --ignored --nocapture`
#[test]
#[ignore = "needs a folder of .spv files"]
fn every_valid_module_of_a_folder_stays_valid() {
    let (mut checked, mut invalid, mut faults) = (0, 0, Vec::new());
    for file in std::fs::read_dir(std::env::var("SPIRV_CORPUS").unwrap()).unwrap() {
        let path = file.unwrap().path();
        let code = std::fs::read(&path).unwrap();
        if let Err(cause) = validate(&code) {
            println!("{} is invalid as it is: {cause}", path.display());
            invalid += 1;
            continue;
        }
        let all = rewritten(&code).map_err(|error| error.to_string());
        let outcome = all.and_then(|all| all.iter().try_for_each(|code| validate(code)));
        faults.extend(outcome.err().map(|cause| format!("{}: {cause}", path.display())));
        checked += 1;
    }
    println!("{checked} modules checked, {invalid} invalid as they are");
    assert!(checked > 0 && faults.is_empty(), "{}", faults.join("\n"));
}
