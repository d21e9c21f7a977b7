use crate::check::*;

#[track_caller]
fn unlike_a_plain_shader(stage: &str, extensions: &str, source: &str, facts: &str) {
    contrast(&entry(&glsl_with(stage, extensions, source))["behaviour"], &plain(stage)["behaviour"], facts);
}

#[test]
fn touched_descriptors_are_counted() {
    unlike_a_plain_shader(
        "comp",
        "",
        "layout(binding = 0) uniform texture2D t[3], idle; layout(binding = 1) uniform sampler s;
         layout(binding = 2, r32f) uniform image2D i[2]; layout(binding = 3) uniform U { int u; };
         layout(binding = 4) buffer B { int b; } all[5];
         void main() { imageStore(i[u], ivec2(all[0].b), textureLod(sampler2D(t[0], s), vec2(0), 0)); }",
        "counts/textures 3 | 0
         counts/samplers 1 | 0
         counts/images 2 | 0
         counts/uniform_buffers 1 | 0
         counts/storage_buffers 5 | 0
         writes_memory true | false",
    );
}

#[test]
fn widths_are_those_that_the_code_computes_with() {
    let shader = |body| {
        let block =
            "layout(binding = 0) buffer B { f16vec2 half_; double wide; uint8_t byte_; int64_t long_; float plain; };";
        entry(&glsl("comp", &format!("{block} void main() {{ {body} }}")))
    };
    let facts = "behaviour/float_widths [16, 64] | [32]\n behaviour/integer_widths [8, 64] | []";
    contrast(&shader("wide = length(half_); long_ = byte_;"), &shader("plain = 1;"), facts);
}

#[test]
fn derivatives_are_explicit_or_come_with_sampling() {
    let shader = |value| {
        let source = format!(
            "layout(binding = 0) uniform sampler2D t; layout(location = 0) out vec4 c; void main() {{ c = {value}; }}"
        );
        entry(&glsl("frag", &source))
    };
    let without = shader("textureLod(t, vec2(0), 0)");
    for with in ["texture(t, vec2(0))", "fwidth(gl_FragCoord)"] {
        contrast(
            &shader(with),
            &without,
            "behaviour/derivatives true | false\n fragment/needs_helper_invocations true | false",
        );
    }
}

#[test]
fn barriers_and_atomics() {
    let shader = |body| entry(&glsl("comp", &format!("shared uint n; void main() {{ {body} }}")));
    contrast(
        &shader("barrier(); atomicAdd(n, 1);"),
        &shader("memoryBarrierBuffer();"),
        "behaviour/control_barriers true | false\n behaviour/atomics true | false",
    );
    expect(&shader("atomicAdd(n, 1);"), "behaviour/writes_memory false");
    let control = entry(&glsl("tesc", "layout(vertices = 1) out; void main() { barrier(); }"));
    contrast(&shader("memoryBarrierBuffer();"), &control, "behaviour/memory_barriers true | false");
}

#[test]
fn subgroup_operations_have_classes() {
    for (class, call) in [
        ("basic", "subgroupElect()"),
        ("vote", "subgroupAll(true)"),
        ("arithmetic", "subgroupInclusiveAdd(1)"),
        ("ballot", "subgroupBallot(true)"),
        ("shuffle", "subgroupShuffle(1, 0)"),
        ("shuffle_relative", "subgroupShuffleUp(1, 1)"),
        ("clustered", "subgroupClusteredAdd(1, 4)"),
        ("quad", "subgroupQuadSwapDiagonal(1)"),
    ] {
        let shader =
            entry(&glsl_with("comp", &format!("KHR_shader_subgroup_{class}"), &format!("void main() {{ {call}; }}")));
        expect(&shader, &format!("behaviour/subgroup_operations [\"{class}\"]"));
    }
    expect(&plain("comp"), "behaviour/subgroup_operations []");
}

#[test]
fn bindless_access_and_buffer_addresses() {
    let shader = |body| {
        let declarations = "layout(binding = 0) buffer B { int n; } all[];
                            layout(buffer_reference) buffer Node { int value; };
                            layout(push_constant) uniform P { Node head; int at; };";
        entry(&glsl_with("comp", "EXT_buffer_reference", &format!("{declarations} void main() {{ {body} }}")))
    };
    contrast(
        &shader("all[at].n = head.value;"),
        &shader("head.value = 1;"),
        "behaviour/bindless true | false
         behaviour/reads_addresses true | false
         behaviour/writes_addresses false | true",
    );
    expect(&shader("head.value = 1;"), "behaviour/writes_memory true");
}

#[test]
fn rays_are_queried_or_traced() {
    let shader = |body| {
        let declarations =
            "layout(binding = 0) uniform accelerationStructureEXT scene; layout(location = 0) rayPayloadEXT int hit;";
        entry(&glsl_with("rgen", "EXT_ray_tracing EXT_ray_query", &format!("{declarations} void main() {{ {body} }}")))
    };
    let queries = shader("rayQueryEXT q; rayQueryInitializeEXT(q, scene, 0, 255, vec3(0), 0, vec3(1), 9);");
    let traces = shader("traceRayEXT(scene, 0, 255, 0, 0, 0, vec3(0), 0, vec3(1), 9, 0);");
    contrast(&queries, &traces, "behaviour/ray_queries true | false\n behaviour/traces_rays false | true");
    [queries, traces].iter().for_each(|shader| expect(shader, "resources/scene/access [\"read\"]"));
}

#[test]
fn debug_printf() {
    unlike_a_plain_shader(
        "comp",
        "EXT_debug_printf",
        "void main() { debugPrintfEXT(\"here\"); }",
        "debug_printf true | false",
    );
}

#[test]
fn modes_give_float_controls_reconvergence_and_the_subgroup_size() {
    let shader = |modes: &[&str]| {
        let modes = String::from_iter(modes.iter().map(|mode| format!("OpExecutionMode %main {mode}\n")));
        entry(&assembly(&format!("OpEntryPoint GLCompute %main \"main\"\n{modes}"), "", ""))["behaviour"].take()
    };
    contrast(
        &shader(&[
            "DenormPreserve 16",
            "DenormPreserve 64",
            "RoundingModeRTZ 32",
            "SubgroupSize 8",
            "SubgroupUniformControlFlowKHR",
        ]),
        &shader(&[]),
        r#"float_controls {"DenormPreserve": [16, 64], "RoundingModeRTZ": [32]} | {}
           subgroup_size 8 | null
           reconvergence "subgroup_uniform" | null"#,
    );
    // The number of MaximallyReconvergesKHR, which is newer than Debian 12's assembler.
    expect(&shader(&["!6023"]), "reconvergence \"maximal\"");
}

#[test]
fn clip_distances_and_transform_feedback() {
    let with = entry(&glsl(
        "vert",
        "out float gl_ClipDistance[3]; out float gl_CullDistance[2];
         layout(location = 0, xfb_buffer = 1, xfb_stride = 32, xfb_offset = 16) out vec4 kept;
         void main() { gl_ClipDistance[0] = gl_CullDistance[1] = 1; }",
    ));
    let without = entry(&glsl("vert", "layout(location = 0) out vec4 kept; void main() { gl_Position = vec4(0); }"));
    contrast(
        &with,
        &without,
        r#"behaviour/clip_distances 3 | 0
           behaviour/cull_distances 2 | 0
           behaviour/transform_feedback_strides {"1": 32} | {}
           outputs/kept/transform_feedback_buffer 1 | null"#,
    );
}

#[test]
fn the_mix_and_the_call_graph_have_only_what_is_called() {
    let function = |name, body| {
        format!("%{name} = OpFunction %void None %action\n %in_{name} = OpLabel\n {body}\n OpReturn\n OpFunctionEnd\n")
    };
    let functions = [
        "%one = OpConstant %float 1\n".into(),
        function(
            "leaf",
            "%sum = OpFAdd %float %one %one\n %whole = OpConvertFToU %uint %sum\n %flipped = OpNot %uint %whole",
        ),
        function("middle", "%a = OpFunctionCall %void %leaf"),
        function("unused", "%slope = OpDPdx %float %one"),
    ];
    let head = "OpEntryPoint Fragment %main \"main\"\n OpName %main \"main\"\n OpName %middle \"middle\"\n OpName %leaf \"leaf\"";
    let shader = entry(&assembly(
        head,
        &functions.concat(),
        "%b = OpFunctionCall %void %middle\n %c = OpFunctionCall %void %middle",
    ));
    contrast(
        &shader["behaviour"],
        &plain("frag")["behaviour"],
        r#"instruction_mix {"arithmetic": 1, "bit": 1, "conversion": 1, "call": 3, "control_flow": 3} | {"control_flow": 1}
           call_graph/main/instructions 3 | 1"#,
    );
    let graph = at(&shader, "behaviour/call_graph");
    assert_eq!(graph.as_array().unwrap().len(), 3);
    expect(
        graph,
        &format!("main/calls [{}]\n middle/calls [{}]\n leaf/calls []", at(graph, "middle/id"), at(graph, "leaf/id")),
    );
}
