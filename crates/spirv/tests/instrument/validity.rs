use crate::common::assemble;
use crate::tools::{access_plan, glsl, optimized, rewritten, validate};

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

pub const REACHING: &str = "
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) flat in int which;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform texture2D pictures[];
layout(binding = 1) uniform sampler samplers[6];
layout(binding = 2, r32ui) uniform uimage2D counts[4];
layout(binding = 3, row_major) buffer Turns { mat3 first; mat4 all[]; } turns;
layout(binding = 4) buffer Many { uint words[]; } many[];
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { layout(row_major) mat2 turn; Node next; uint total; };
layout(push_constant) uniform Push { Node root; };
vec4 look(texture2D picture, sampler how) { return texture(sampler2D(picture, how), vec2(0)); }
vec4 again(texture2D picture) { return look(picture, samplers[which]); }
void main() {
    color = again(pictures[nonuniformEXT(which)]) + turns.all[int16_t(which)][2] + turns.first[which].y;
    if (imageAtomicAdd(counts[which], ivec2(0), 1) > many[which].words[3]) discard;
    for (Node node = root; atomicAdd(node.total, 1) < 9; node = node.next + 1) color.xy += node.turn[which];
}";

#[test]
fn accesses_of_every_kind_are_followed_and_stay_valid() {
    for environment in ["vulkan1.1", "vulkan1.3"] {
        let plain = glsl(&format!("--target-env {environment}"), "frag", REACHING);
        for code in [optimized(&plain), plain] {
            check(&code);
            let module = vkscope_spirv::Module::parse(&code).unwrap();
            let entry = &module.entry_points()[0];
            let made = access_plan(&module, entry, false).unwrap().rewrite((&module, entry), &[], [0; 2]).unwrap();
            assert!(made.words.is_some() && made.untraced.is_empty());
        }
    }
}

#[test]
fn a_pointer_that_may_be_into_either_of_two_buffers_is_reported() {
    let code = assemble(
        r#"OpCapability Shader
        OpCapability VariablePointers
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %one %other
        OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %block Block
        OpMemberDecorate %block 0 Offset 0
        OpDecorate %one DescriptorSet 0
        OpDecorate %one Binding 0
        OpDecorate %other DescriptorSet 0
        OpDecorate %other Binding 1
        %void = OpTypeVoid
        %signature = OpTypeFunction %void
        %bool = OpTypeBool
        %choice = OpSpecConstantTrue %bool
        %word = OpTypeInt 32 0
        %zero = OpConstant %word 0
        %block = OpTypeStruct %word
        %to_block = OpTypePointer StorageBuffer %block
        %to_word = OpTypePointer StorageBuffer %word
        %one = OpVariable %to_block StorageBuffer
        %other = OpVariable %to_block StorageBuffer
        %main = OpFunction %void None %signature
        %1 = OpLabel
        %2 = OpAccessChain %to_word %one %zero
        %3 = OpAccessChain %to_word %other %zero
        %4 = OpSelect %to_word %choice %2 %3
        OpStore %4 %zero
        OpReturn
        OpFunctionEnd"#,
    );
    let module = vkscope_spirv::Module::parse(&code).unwrap();
    let entry = &module.entry_points()[0];
    let made = access_plan(&module, entry, true).unwrap().rewrite((&module, entry), &[], [0; 2]).unwrap();
    let expected = [0, 1].map(|binding| vkscope_spirv::instrument::Descriptors::Binding { set: 0, binding });
    assert_eq!(made.untraced, expected.into());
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
