use vkscope_spirv::{Module, PushConstants};

use crate::compile::{COMPUTE, glsl, glsl_for, interface};

#[test]
fn counts_follow_specialization() {
    let source = "#extension GL_EXT_nonuniform_qualifier : require
        layout(constant_id = 3) const int N = 2; layout(constant_id = 4) const bool WIDE = false;
        layout(local_size_x_id = 5) in;
        layout(binding = 0) uniform sampler2D plain[N];
        layout(binding = 1) uniform sampler2D computed[(N * 3 - 1) / 2 + (WIDE ? 100 : 0)];
        layout(binding = 2) uniform sampler2D by_group[gl_WorkGroupSize.x];
        layout(binding = 3) uniform sampler2D unbounded[];
        void main() { textureSize(unbounded[gl_LocalInvocationIndex], 0); }";
    let module = Module::parse(&glsl("comp", source)).unwrap();
    let counts = |specialization: &[(u32, &[u8])]| -> Vec<_> {
        let interface = module.interface("main", COMPUTE, specialization).unwrap();
        interface.descriptors.iter().map(|descriptor| descriptor.count).collect()
    };
    assert_eq!(counts(&[]), [Some(2), Some(2), Some(1), None]);
    let given = [(3, &[7, 0, 0, 0][..]), (4, &[0, 1, 0, 0]), (5, &[64, 0, 0, 0])];
    assert_eq!(counts(&given), [Some(7), Some(110), Some(64), None]);
}

#[test]
fn push_constants_have_a_name_and_a_use() {
    let of = |source| interface(&glsl("comp", source)).push_constants;
    let block = |name: &str, used| Some(PushConstants { name: Some(name.into()), used });
    assert_eq!(of("void main() {}"), None);
    assert_eq!(of("layout(push_constant) uniform Block { int x; }; void main() {}"), block("Block", false));
    assert_eq!(of("layout(push_constant) uniform B { int x; } p; void main() { int y = p.x; }"), block("p", true));
}

/// `location:name`, with a `?` after inputs that are not used.
#[track_caller]
fn check_locations(stage: &str, source: &str, inputs: &str, outputs: &str) {
    let interface = interface(&glsl(stage, source));
    let show = |location, name: &Option<String>, used| {
        format!("{location}:{}{}", name.as_ref().unwrap(), if used { "" } else { "?" })
    };
    let found: Vec<_> = interface.input_locations.iter().map(|it| show(it.location, &it.name, it.used)).collect();
    assert_eq!(found.join(" "), inputs);
    let found: Vec<_> = interface.outputs.iter().map(|it| show(it.location, &it.name, true)).collect();
    assert_eq!(found.join(" "), outputs);
}

#[test]
fn matrices_arrays_and_wide_vectors_take_several_locations() {
    check_locations(
        "vert",
        "layout(location = 0) in mat2 m; layout(location = 2) in dvec3 d; layout(location = 4) in float a[2];
         layout(location = 7, component = 0) in float x; layout(location = 7, component = 1) in float y;
         out Block { layout(location = 1) vec4 first; layout(location = 5) mat2 second; };
         void main() { gl_Position = vec4(m[0], y, gl_VertexIndex); first = vec4(0); }",
        "0:m 1:m 2:d? 3:d? 4:a? 5:a? 7:y",
        "1:Block 5:Block 6:Block",
    );
}

#[test]
fn arrays_over_vertices_take_no_locations() {
    check_locations(
        "tesc",
        "layout(vertices = 3) out; layout(location = 0) in vec4 i[]; layout(location = 0) out vec4 o[];
         layout(location = 1) patch out float p[2];
         void main() { o[gl_InvocationID] = i[0]; }",
        "0:i",
        "0:o 1:p 2:p",
    );
}

#[test]
fn both_blend_sources_share_one_output() {
    check_locations(
        "frag",
        "layout(location = 0, index = 0) out vec4 color; layout(location = 0, index = 1) out vec4 factor;
         void main() { color = vec4(1); factor = vec4(1); gl_FragDepth = 0; }",
        "",
        "0:color",
    );
}

/// The numbers are those of `VkDescriptorType` and `VkSpirvResourceTypeFlagBitsEXT`.
#[test]
fn each_declaration_has_its_descriptor_type_and_its_type_for_mappings() {
    let declarations = [
        ("uniform sampler NAME", 0, 0x1),
        ("uniform sampler2D NAME[2]", 1, 0x10),
        ("uniform texture2D NAME", 2, 0x2),
        ("layout(r32f) readonly uniform image2D NAME", 3, 0x4),
        ("layout(r32f) uniform image2D NAME", 3, 0x8),
        ("uniform textureBuffer NAME", 4, 0x2),
        ("layout(r32f) uniform imageBuffer NAME", 5, 0x8),
        ("uniform NAMEBlock { int value; } NAME", 6, 0x20),
        ("readonly buffer NAMEBlock { int value; } NAME", 7, 0x40),
        ("buffer NAMEBlock { int value; } NAME", 7, 0x80),
    ];
    let lines = declarations.iter().zip(0..).map(|((text, ..), binding)| {
        format!("layout(binding = {binding}) {};\n", text.replace("NAME", &format!("v{binding}")))
    });
    let source = lines.collect::<String>() + "void main() {}";
    // Before SPIR-V 1.3, a storage buffer is declared in another way.
    for environment in ["vulkan1.0", "vulkan1.2"] {
        let found = interface(&glsl_for(environment, "comp", &source)).descriptors;
        let kinds = Vec::from_iter(found.iter().map(|it| (it.kind.descriptor_type.0, it.kind.resource_type.0)));
        assert_eq!(kinds, declarations.map(|(_, descriptor_type, resource_type)| (descriptor_type, resource_type)));
    }
}
