use serde_json::Value;

use crate::check::*;

fn fragment(extensions: &str, source: &str) -> Value {
    entry(&glsl_with("frag", extensions, source))["fragment"].take()
}

#[test]
fn each_fact_of_a_fragment_shader_holds_alone() {
    let plain = &plain("frag")["fragment"];
    let color = "layout(location = 0) out vec4 c;";
    for (extension, declarations, body, facts) in [
        ("", "void stop() { discard; }", "stop();", "discards true | false"),
        ("EXT_demote_to_helper_invocation", "", "demote;", "demotes true | false"),
        ("", "layout(early_fragment_tests) in;", "", "early_tests true | false"),
        (
            "ARB_post_depth_coverage",
            "layout(post_depth_coverage) in;",
            "",
            "post_depth_coverage true | false\n early_tests true | false",
        ),
        ("", "", "c.x = gl_SampleID;", "sample_shading true | false"),
        (
            "",
            "layout(location = 0) sample in vec4 v;",
            "c = v;",
            "sample_shading true | false\n barycentrics [\"perspective_sample\"] | []",
        ),
        (
            "",
            "layout(binding = 0, input_attachment_index = 0) uniform subpassInput s;",
            "c = subpassLoad(s);",
            "framebuffer_fetch true | false",
        ),
        ("", "layout(location = 0, index = 1) out vec4 d;", "d = vec4(1);", "dual_source true | false"),
        ("", "", "gl_FragDepth = 1;", "depth_export \"any\" | null"),
        ("", "layout(depth_less) out float gl_FragDepth;", "gl_FragDepth = 0;", "depth_export \"less\" | null"),
        (
            "ARB_shader_stencil_export",
            "",
            "gl_FragStencilRefARB = 1;",
            "stencil_export \"any\" | null\n stencil_export_back \"any\" | null",
        ),
        ("", "", "gl_SampleMask[0] = 1;", "sample_mask_export true | false"),
        (
            "ARB_fragment_shader_interlock",
            "layout(sample_interlock_unordered) in;",
            "beginInvocationInterlockARB(); endInvocationInterlockARB();",
            "interlock \"sample_unordered\" | null",
        ),
        ("KHR_shader_subgroup_quad", "", "c = subgroupQuadBroadcast(c, 0);", "needs_helper_invocations true | false"),
        ("", "", "c.x = float(gl_HelperInvocation);", "asks_if_helper_invocation true | false"),
    ] {
        let with = fragment(extension, &format!("{color} {declarations} void main() {{ {body} }}"));
        contrast(&with, plain, facts);
        let changed = with.as_object().unwrap().iter().filter(|(fact, value)| plain[fact] != **value);
        assert_eq!(changed.count(), facts.lines().count(), "{with}");
    }
}

#[test]
fn a_stencil_export_may_promise_something_for_each_face() {
    let shader = entry(&assembly(
        r#"OpEntryPoint Fragment %main "main" %stencil
           OpExecutionMode %main StencilRefGreaterFrontAMD
           OpExecutionMode %main StencilRefUnchangedBackAMD
           OpDecorate %stencil BuiltIn FragStencilRefEXT"#,
        "%one = OpConstant %uint 1\n %pointer = OpTypePointer Output %uint\n %stencil = OpVariable %pointer Output",
        "OpStore %stencil %one",
    ));
    expect(&shader, "fragment/stencil_export \"greater\"\n fragment/stencil_export_back \"unchanged\"");
}

#[test]
fn barycentrics_follow_the_inputs_that_are_read() {
    for (qualifiers, value, needed) in [
        ("", "v", "\"perspective_pixel\""),
        ("centroid", "v", "\"perspective_centroid\""),
        ("noperspective", "v", "\"linear_pixel\""),
        ("noperspective centroid", "v", "\"linear_centroid\""),
        ("noperspective", "interpolateAtSample(v, 1)", "\"linear_sample\""),
        ("", "interpolateAtCentroid(v)", "\"perspective_centroid\""),
        ("centroid", "interpolateAtOffset(v, vec2(0))", "\"perspective_pixel\""),
        ("flat", "v", ""),
        ("sample", "gl_BaryCoordNoPerspEXT", "\"linear_pixel\""),
    ] {
        let source = format!(
            "layout(location = 0) {qualifiers} in vec3 v; layout(location = 0) out vec3 c; void main() {{ c = {value}; }}"
        );
        expect(&fragment("EXT_fragment_shader_barycentric", &source), &format!("barycentrics [{needed}]"));
    }
    let source =
        "layout(location = 0) pervertexEXT in vec3 v[]; layout(location = 0) out vec3 c; void main() { c = v[2]; }";
    let explicit = entry(&glsl_with("frag", "EXT_fragment_shader_barycentric", source));
    expect(&explicit, "inputs/v/interpolation \"explicit\"\n fragment/barycentrics []");
}

#[test]
fn geometry() {
    let with = entry(&glsl(
        "geom",
        "layout(lines_adjacency, invocations = 5) in; layout(points, max_vertices = 7) out;
         layout(location = 0, stream = 2) out float v;
         void main() { EmitStreamVertex(2); EmitStreamVertex(1); EndStreamPrimitive(2); }",
    ));
    let without = entry(&glsl(
        "geom",
        "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out; layout(location = 0) out float v;
         void main() { EmitVertex(); }",
    ));
    contrast(
        &with,
        &without,
        r#"geometry/input_primitive "lines_adjacency" | "triangles"
           geometry/input_vertices 4 | 3
           geometry/output_primitive "points" | "triangle_strip"
           geometry/max_vertices 7 | 3
           geometry/invocations 5 | 1
           geometry/streams [1, 2] | [0]
           geometry/ends_primitives true | false
           outputs/v/stream 2 | 0"#,
    );
}

#[test]
fn tessellation_modes() {
    let shader = |modes| entry(&glsl("tese", &format!("layout({modes}) in; void main() {{}}")))["tessellation"].take();
    contrast(
        &shader("quads, fractional_odd_spacing, cw, point_mode"),
        &shader("isolines"),
        r#"mode "quads" | "isolines"
           spacing "fractional_odd" | "equal"
           winding "clockwise" | "counter_clockwise"
           point_mode true | false"#,
    );
}

#[test]
fn a_control_shader_may_look_at_other_invocations() {
    let shader = |size, body| {
        let declarations = "layout(location = 0) in float i[]; layout(location = 0) out float o[];";
        let main = format!(
            "void main() {{ int me = gl_InvocationID; gl_TessLevelOuter[1] = 1; o[gl_InvocationID] = {body}; }}"
        );
        entry(&glsl("tesc", &format!("layout(vertices = {size}) out; {declarations} {main}")))["tessellation"].take()
    };
    let own = shader(3, "i[me] + gl_in[gl_InvocationID].gl_Position.x + o[me]");
    contrast(&shader(4, "gl_in[0].gl_Position.x"), &own, "cross_invocation_inputs true | false\n patch_size 4 | 3");
    contrast(&shader(3, "o[(me + 1) % 3]"), &own, "cross_invocation_outputs true | false");
    contrast(&shader(3, "i[++me]"), &own, "cross_invocation_inputs true | false");
}

#[test]
fn mesh_limits() {
    let shader =
        |modes| entry(&glsl_with("mesh", "EXT_mesh_shader", &format!("layout({modes}) out; void main() {{}}")));
    contrast(
        &shader("lines, max_vertices = 8, max_primitives = 4"),
        &shader("triangles, max_vertices = 3, max_primitives = 1"),
        "mesh/primitive \"lines\" | \"triangles\"\n mesh/max_vertices 8 | 3\n mesh/max_primitives 4 | 1",
    );
}

#[test]
fn derivative_groups_and_cooperative_matrices() {
    let with = entry(&glsl_with(
        "comp",
        "NV_compute_shader_derivatives NV_cooperative_matrix KHR_memory_scope_semantics",
        "layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsNV) in;
         layout(binding = 0) buffer B { float values[]; };
         void main() { coopMatStoreNV(fcoopmatNV<32, gl_ScopeSubgroup, 8, 8>(1), values, 0, 8, false); }",
    ));
    contrast(
        &with,
        &plain("comp"),
        "compute/derivative_group \"quads\" | null\n compute/cooperative_matrices true | false",
    );
    expect(&with, "resources/B/access [\"write\"]");
}

#[test]
fn wide_vertex_inputs() {
    let shader = |of| {
        entry(&glsl("vert", &format!("layout(location = 0) in {of} at; void main() {{ gl_Position = vec4(at); }}")))
    };
    contrast(&shader("dvec4"), &shader("vec4"), "vertex/has_64_bit_inputs true | false\n inputs/at/locations 2 | 1");
}
