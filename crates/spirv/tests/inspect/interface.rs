use serde_json::json;
use vkscope_spirv::inspect::{Error, Module, Query, inspect, parse_constant};

use crate::check::*;

#[test]
fn every_stage_has_its_name() {
    let stages = [
        ("Vertex", "vertex"),
        ("TessellationControl", "tessellation_control"),
        ("TessellationEvaluation", "tessellation_evaluation"),
        ("Geometry", "geometry"),
        ("TaskEXT", "task"),
        ("MeshEXT", "mesh"),
        ("Fragment", "fragment"),
        ("GLCompute", "compute"),
        ("RayGenerationKHR", "ray_generation"),
        ("IntersectionKHR", "intersection"),
        ("AnyHitKHR", "any_hit"),
        ("ClosestHitKHR", "closest_hit"),
        ("MissKHR", "miss"),
        ("CallableKHR", "callable"),
        ("Kernel", "unknown"),
    ];
    let head = String::from_iter(stages.iter().map(|(model, name)| format!("OpEntryPoint {model} %main \"{name}\"\n")));
    let report = report(&assembly(&head, "", ""), &[]);
    for (_, name) in stages {
        assert_eq!(at(&report, &format!("entry_points/{name}/stage")), name);
    }
}

#[test]
fn each_entry_point_has_its_own_facts() {
    let code = assembly(
        r#"OpEntryPoint Fragment %main "keeps"
           OpEntryPoint Fragment %other "kills"
           OpExecutionMode %main EarlyFragmentTests"#,
        "%other = OpFunction %void None %action
         %begin = OpLabel
         OpKill
         OpFunctionEnd",
        "",
    );
    let all = report(&code, &[]);
    let facts = "fragment/discards true | false\n fragment/early_tests false | true";
    contrast(at(&all, "entry_points/kills"), at(&all, "entry_points/keeps"), facts);

    let module = Module::parse(&code).unwrap();
    let named = |name| inspect(&module, &Query { entry_point: Some(name), ..Query::default() });
    assert_eq!(named("kills").unwrap().entry_points.len(), 1);
    assert!(named("main").unwrap_err().to_string().ends_with(r#"it has "keeps" (fragment), "kills" (fragment)"#));
}

#[test]
fn inputs_have_their_qualifiers_and_used_components() {
    let with = entry(&glsl(
        "frag",
        "layout(location = 3, component = 2) flat in i16vec2 a;
         layout(location = 4) noperspective centroid in mediump vec4 b[2];
         layout(location = 6) sample in vec3 c;
         layout(location = 0, index = 1) out f16vec4 color;
         void main() { color.yw = f16vec2(b[a.y].zx); }",
    ));
    let without = entry(&glsl(
        "frag",
        "layout(location = 0) in vec2 a; layout(location = 1) in vec4 b[3]; layout(location = 5) in vec3 c;
         layout(location = 0) out vec4 color;
         void main() { color = b[1] * a.xyxy * c.z; }",
    ));
    contrast(
        &with,
        &without,
        r#"inputs/a/location 3 | 0
           inputs/a/component 2 | 0
           inputs/a/type "i16vec2" | "vec2"
           inputs/a/scalar "int" | "float"
           inputs/a/bits 16 | 32
           inputs/a/components_used 2 | 3
           inputs/a/interpolation "flat" | "perspective"
           inputs/b/locations 2 | 3
           inputs/b/components_used 5 | 15
           inputs/b/interpolation "linear" | "perspective"
           inputs/b/sampling "centroid" | "center"
           inputs/b/relaxed_precision true | false
           inputs/b/indirect true | false
           inputs/c/sampling "sample" | "center"
           inputs/c/read false | true
           inputs/c/components_used 0 | 4
           outputs/color/blend_index 1 | null
           outputs/color/components_used 10 | 15"#,
    );
}

#[test]
fn structs_are_named_member_by_member() {
    let shader = entry(&glsl(
        "vert",
        "struct Light { dvec3 at; mat2 turn; };
         layout(location = 1) out Surface { invariant float depth; Light lights[2]; layout(location = 20) uint8_t id; } s;
         void main() { s.lights[1].turn[0].y = 1; }",
    ));
    let outputs = shader["outputs"].as_array().unwrap().iter();
    let found = Vec::from_iter(
        outputs.map(|it| json!([it["name"], it["location"], it["bits"], it["invariant"], it["written"]])),
    );
    let expected = json!([
        ["s.depth", 1, 32, true, false],
        ["s.lights[0].at", 2, 64, false, false],
        ["s.lights[0].turn", 4, 32, false, false],
        ["s.lights[1].at", 6, 64, false, false],
        ["s.lights[1].turn", 8, 32, false, true],
        ["s.id", 20, 8, false, false],
    ]);
    assert_eq!(json!(found), expected);
    expect(&shader, "outputs/s.lights[1].turn/components_used 2");
}

#[test]
fn outputs_may_be_per_patch_primitive_or_view() {
    let control = entry(&glsl(
        "tesc",
        "layout(vertices = 3) out; layout(location = 0) patch out vec2 shared_by_all; layout(location = 1) out vec2 own[];
         void main() { own[gl_InvocationID] = vec2(1); }",
    ));
    let facts = "patch true | false\n arrayed false | true\n written false | true";
    contrast(at(&control, "outputs/shared_by_all"), at(&control, "outputs/own"), facts);
    expect(&control, "outputs/own/indirect false\n outputs/own/locations 1");

    let mesh = entry(&glsl_with(
        "mesh",
        "NV_mesh_shader",
        "layout(points, max_vertices = 2, max_primitives = 2) out;
         layout(location = 0) perprimitiveNV out vec4 face[]; layout(location = 1) perviewNV out vec4 eye[][];
         void main() { face[0] = eye[0][1] = vec4(1); }",
    ));
    contrast(at(&mesh, "outputs/face"), at(&mesh, "outputs/eye"), "per_primitive true | false\n per_view false | true");
    expect(&mesh, "outputs/eye/type \"vec4\"");
}

#[test]
fn built_ins_are_read_and_written() {
    let with = entry(&glsl("vert", "invariant gl_Position; void main() { gl_Position.x += gl_VertexIndex; }"));
    let without = entry(&glsl("vert", "void main() { gl_PointSize = 1; }"));
    contrast(
        &with,
        &without,
        "built_ins/Position/written true | false
         built_ins/Position/read true | false
         built_ins/Position/invariant true | false
         built_ins/PointSize/written false | true",
    );
    expect(&with, "built_ins/VertexIndex/read true\n built_ins/VertexIndex/output false\n outputs []");
}

const SPECIALIZED: &str = "
layout(constant_id = 4) const int COUNT = 2; layout(constant_id = 5) const bool WAITS = false;
layout(constant_id = 6) const float GAIN = 0.5; layout(constant_id = 7) const uint64_t IDLE = 1ul << 40;
layout(local_size_x_id = 9, local_size_y = 3) in;
layout(binding = 0) buffer Values { float values[]; };
shared float one; shared vec3 tile[COUNT * 2]; shared vec4 never[100];
void wait() { barrier(); }
void main() {
    one = tile[0].x;
    if (WAITS) wait();
    if (GAIN > 1) values[0] = 1;
    switch (COUNT) { case 8: memoryBarrier(); }
}";

#[test]
fn specialization_decides_sizes_and_which_code_runs() {
    let code = glsl("comp", SPECIALIZED);
    let with = report(&code, &[("COUNT", "8"), ("5", "true"), ("GAIN", "1.5"), ("9", "16")]);
    let (with, without) = (&with["entry_points"][0], &entry(&code));
    contrast(
        with,
        without,
        r#"specialization_constants/COUNT/value 8 | 2
           specialization_constants/COUNT/specialized true | false
           specialization_constants/WAITS/value true | false
           specialization_constants/GAIN/value 1.5 | 0.5
           workgroup_size [16, 3, 1] | [1, 3, 1]
           workgroup_memory_size 272 | 80
           behaviour/control_barriers true | false
           behaviour/memory_barriers true | false
           behaviour/writes_memory true | false
           resources/Values/access ["write"] | []"#,
    );
    expect(
        with,
        r#"specialization_constants/COUNT {"id":4, "name":"COUNT", "type":"int", "default":2, "value":8, "specialized":true, "used":true}
           specialization_constants/IDLE/value 1099511627776
           specialization_constants/IDLE/used false
           specialization_constants/4/used true
           workgroup_size_constants [9, null, null]"#,
    );
    expect(without, "resources/Values/used true");
    expect(&plain("vert"), "workgroup_size null\n workgroup_memory_size 0\n specialization_constants []");
}

#[test]
fn a_constant_takes_only_values_of_its_type() {
    let module = Module::parse(&glsl("comp", SPECIALIZED)).unwrap();
    assert_eq!(parse_constant(&module, "COUNT", "-2"), Ok((4, (-2i32).to_le_bytes().into())));
    for (name, text) in [("COUNT", "2147483648"), ("COUNT", "1.5"), ("WAITS", "2"), ("IDLE", "-1")] {
        assert!(matches!(parse_constant(&module, name, text), Err(Error::BadValue { .. })), "{name}={text}");
    }
    assert!(matches!(parse_constant(&module, "8", "1"), Err(Error::NoConstant { .. })));
}

#[test]
fn payloads_and_push_constants_have_sizes() {
    let task = |source| entry(&glsl_with("task", "EXT_mesh_shader", source));
    let with = task(
        "struct Job { uint first; vec3 at; }; taskPayloadSharedEXT Job job;
         layout(push_constant) uniform Pushed { layout(offset = 16) vec3 at; } pushed;
         void main() { job.at = pushed.at; EmitMeshTasksEXT(1, 1, 1); }",
    );
    let without = task("void main() { EmitMeshTasksEXT(1, 1, 1); }");
    contrast(&with, &without, "task_payload_size 32 | 0");
    expect(&with, "push_constants/name \"pushed\"\n push_constants/used true\n push_constants/layout/size 28");
    expect(&without, "push_constants null\n variables []");

    let hit = entry(&glsl_with(
        "rchit",
        "EXT_ray_tracing",
        "layout(location = 0) rayPayloadInEXT vec3 color; hitAttributeEXT vec2 weights; void main() { color.xy = weights; }",
    ));
    let facts = "storage \"incoming_ray_payload\" | \"hit_attribute\"\n size 12 | 8\n written true | false";
    contrast(at(&hit, "variables/color"), at(&hit, "variables/weights"), facts);
}

#[test]
fn a_module_has_a_hash_capabilities_and_extensions() {
    let code = glsl_with("frag", "ARB_shader_stencil_export", "void main() { gl_FragStencilRefARB = 1; }");
    let (with, without) = (report(&code, &[]), report(&glsl("frag", "void main() {}"), &[]));
    let facts = r#"capabilities ["Shader", "StencilExportEXT"] | ["Shader"]
                   extensions ["SPV_EXT_shader_stencil_export"] | []"#;
    contrast(&with, &without, facts);
    assert_eq!(with["hash"], blake3::hash(&code).to_string());
    assert_ne!(with["hash"], without["hash"]);
    expect(&with, "spirv_version \"1.5\"\n source_language \"GLSL\"");
}
