use serde_json::json;

use crate::check::*;

#[test]
fn every_kind_is_told_apart() {
    let shader = entry(&glsl_with(
        "frag",
        "EXT_ray_query",
        "layout(binding = 0) uniform U { vec4 u; } uniform_buffer;
         layout(binding = 1) buffer S { vec4 s; } storage_buffer;
         layout(binding = 2) uniform sampler sampler_;
         layout(binding = 3) uniform samplerShadow comparison_sampler;
         layout(binding = 4) uniform texture2D sampled_texture;
         layout(binding = 5) uniform texture2DMS multisampled_texture;
         layout(binding = 6) uniform texture2D depth_texture;
         layout(binding = 7, rgba8) uniform image2D storage_texture;
         layout(binding = 8) uniform samplerBuffer uniform_texel_buffer;
         layout(binding = 9, r32f) uniform imageBuffer storage_texel_buffer;
         layout(binding = 10, input_attachment_index = 2) uniform subpassInput input_attachment;
         layout(binding = 11) uniform accelerationStructureEXT acceleration_structure;
         layout(location = 0) out vec4 color;
         void main() {
             color = texture(sampler2D(sampled_texture, sampler_), vec2(0));
             color.x = texture(sampler2DShadow(depth_texture, comparison_sampler), vec3(0));
         }",
    ));
    let resources = shader["resources"].as_array().unwrap();
    assert_eq!(resources.len(), 12);
    for (binding, resource) in resources.iter().enumerate() {
        let kind = resource["name"].as_str().unwrap().trim_end_matches('_');
        assert_eq!(json!([resource["kind"], resource["binding"]]), json!([kind, binding]));
    }
    expect(&shader, "resources/input_attachment/input_attachment_index 2");
}

#[test]
fn a_storage_buffer_of_spirv_1_0_is_one_too() {
    let source = b"#version 450\nlayout(binding = 0) buffer S { int s; }; layout(binding = 1) uniform U { int u; }; void main() {}";
    let shader = entry(&tool("glslangValidator", &["-V"], "shader.comp", source));
    contrast(at(&shader, "resources/S"), at(&shader, "resources/U"), r#"kind "storage_buffer" | "uniform_buffer""#);
}

#[test]
fn multisampled_depth_textures_and_tile_images() {
    // Debian 12's assembler knows tile images only by their numbers.
    let shader = entry(&assembly(
        r#"OpEntryPoint Fragment %main "main" %tile
           OpDecorate %depth Binding 0
           OpDecorate %tile Location 3"#,
        "%depth_type = OpTypeImage %float 2D 1 0 1 1 Unknown
         %depth_pointer = OpTypePointer UniformConstant %depth_type
         %depth = OpVariable %depth_pointer UniformConstant
         %tile_type = OpTypeImage %float !4173 0 0 0 2 0
         %tile_pointer = OpTypePointer !4172 %tile_type
         %tile = OpVariable %tile_pointer !4172",
        "%image = OpLoad %tile_type %tile
         %unused = OpUndef %float
         !0x00041040 %float %unused %image",
    ));
    expect(
        &shader,
        r#"resources/0/kind "tile_image"
           resources/0/location 3
           resources/0/binding null
           resources/0/access ["read"]
           resources/1/kind "multisampled_depth_texture"
           fragment/framebuffer_fetch true"#,
    );
}

#[test]
fn declarations_are_reported() {
    let shader = entry(&glsl(
        "comp",
        "layout(set = 2, binding = 5, rg16i) coherent restrict writeonly uniform iimageCubeArray with[3];
         layout(binding = 1, r32f) volatile readonly uniform image3D without;
         layout(binding = 2) uniform usampler2DMS many[]; layout(binding = 3) uniform texture1D apart;
         layout(binding = 4) readonly buffer Constant { int a, b; }; layout(binding = 5) coherent buffer Half { readonly int c; int d; };
         void main() { textureSize(many[gl_LocalInvocationIndex]); }",
    ));
    let named = |name| at(at(&shader, "resources"), name);
    contrast(
        named("with"),
        named("without"),
        r#"set 2 | 0
           count 3 | 1
           restrict true | false
           write_only true | false
           read_only false | true
           volatile false | true
           image/dimension "cube" | "3d"
           image/arrayed true | false
           image/format "Rg16i" | "R32f"
           image/sampled_type/scalar "int" | "float""#,
    );
    contrast(
        named("many"),
        named("apart"),
        r#"count null | 1
           used true | false
           image/combined true | false
           image/multisampled true | false
           image/dimension "2d" | "1d""#,
    );
    contrast(named("Constant"), named("Half"), "read_only true | false\n coherent false | true");
    expect(&shader, "resources/with/coherent true\n resources/many/image/format null");
}

#[test]
fn coherence_under_the_vulkan_memory_model_is_in_the_accesses() {
    let shader = entry(&glsl_with(
        "comp",
        "KHR_memory_scope_semantics",
        "#pragma use_vulkan_memory_model
         layout(binding = 0) coherent buffer With { int a; }; layout(binding = 1) buffer Without { int b; };
         void main() { a = b; }",
    ));
    contrast(at(&shader, "resources/With"), at(&shader, "resources/Without"), "coherent true | false");
}

#[test]
fn blocks_have_sizes_with_and_without_padding() {
    let shader = entry(&glsl(
        "comp",
        "layout(binding = 0) uniform Padded { float a; vec3 b; float c[2]; };
         layout(binding = 1) buffer Open { vec2 d; vec3 e[]; }; layout(binding = 2) uniform Odd { vec3 f; };
         void main() { e[2].y = b.x; }",
    ));
    contrast(
        at(&shader, "resources/Padded/layout"),
        at(&shader, "resources/Open/layout"),
        "packed_size 24 | 8
         size 52 | 16
         padded_size 64 | 16
         reached_size 20 | 56
         element_stride null | 16",
    );
    expect(
        &shader,
        r#"resources/Odd/layout/padded_size 12
           resources/Odd/layout/aligned_size 16
           resources/Padded/layout/members/c/offset 32
           resources/Padded/layout/members/c/type/stride 16"#,
    );
}

#[test]
fn access_is_what_the_code_does() {
    let shader = entry(&glsl(
        "frag",
        "layout(binding = 0) uniform sampler2D sampled, fetched, gathered, measured, probed, idle;
         layout(binding = 1, r32ui) uniform uimage2D loaded, stored, both, added;
         layout(binding = 2) buffer Counted { uint counted[]; }; layout(binding = 3) buffer Summed { uint sum; };
         layout(location = 0) out vec4 color;
         void main() {
             color = texture(sampled, vec2(0)) + texelFetch(fetched, ivec2(0), 0) + textureGather(gathered, vec2(0));
             color.xy = textureSize(measured, 0) + textureQueryLod(probed, vec2(0));
             imageStore(stored, ivec2(0), imageLoad(loaded, ivec2(0)));
             imageStore(both, ivec2(0), imageLoad(both, ivec2(1)));
             atomicAdd(sum, imageAtomicAdd(added, ivec2(0), counted.length()));
         }",
    ));
    expect(
        at(&shader, "resources"),
        r#"sampled/access ["read", "sample"]
           fetched/access ["read", "fetch"]
           gathered/access ["read", "gather"]
           measured/access ["query_size"]
           probed/access ["query_lod"]
           idle/access []
           loaded/access ["read"]
           stored/access ["write"]
           both/access ["read", "write"]
           added/access ["read", "write", "atomic"]
           Counted/access ["query_size"]
           Summed/access ["read", "write", "atomic"]"#,
    );
}

#[test]
fn each_texture_keeps_its_own_sampler_through_a_shared_function() {
    let shader = entry(&glsl(
        "frag",
        "layout(binding = 0) uniform texture2D wood; layout(binding = 1) uniform texture2D stone;
         layout(binding = 2) uniform texture2D table;
         layout(binding = 3) uniform sampler soft; layout(set = 1, binding = 4) uniform sampler sharp;
         layout(location = 0) out vec4 color;
         vec4 look(texture2D t, sampler s) { return texture(sampler2D(t, s), vec2(0)); }
         vec4 relay(sampler s, texture2D t) { return look(t, s); }
         void main() { color = relay(soft, wood) + relay(sharp, stone) + texelFetch(table, ivec2(0), 0); }",
    ));
    expect(
        at(&shader, "resources"),
        r#"wood/samplers [{"set": 0, "binding": 3, "name": "soft"}]
           stone/samplers [{"set": 1, "binding": 4, "name": "sharp"}]
           table/samplers []
           wood/used_without_sampler false
           table/used_without_sampler true
           soft/access ["sample"]"#,
    );
}

#[test]
fn a_pointer_that_comes_round_a_loop_is_followed() {
    let shader = entry(&assembly(
        r#"OpEntryPoint GLCompute %main "main"
           OpDecorate %first Binding 0
           OpDecorate %second Binding 1
           OpDecorate %third Binding 2"#,
        "%bool = OpTypeBool
         %zero = OpConstant %uint 0
         %maybe = OpUndef %bool
         %block = OpTypeStruct %uint
         %to_block = OpTypePointer StorageBuffer %block
         %to_uint = OpTypePointer StorageBuffer %uint
         %first = OpVariable %to_block StorageBuffer
         %second = OpVariable %to_block StorageBuffer
         %third = OpVariable %to_block StorageBuffer",
        "%a = OpAccessChain %to_uint %first %zero
         OpBranch %again
         %again = OpLabel
         %either = OpPhi %to_uint %a %start %b %again
         OpStore %either %zero
         %b = OpAccessChain %to_uint %second %zero
         %c = OpAccessChain %to_uint %third %zero
         OpBranchConditional %maybe %again %done
         %done = OpLabel",
    ));
    expect(&shader, "resources/0/access [\"write\"]\n resources/1/access [\"write\"]\n resources/2/access []");
}

#[test]
fn indexing_and_interlock() {
    let shader = entry(&glsl_with(
        "frag",
        "ARB_fragment_shader_interlock",
        "layout(binding = 0) buffer A { uint n; } with[4]; layout(binding = 1) buffer B { uint n; } without[4];
         void count(uint at) { with[nonuniformEXT(at)].n++; }
         void main() {
             uint at = without[1].n;
             beginInvocationInterlockARB(); count(at); endInvocationInterlockARB();
             without[3].n = 0;
         }",
    ));
    let facts = "elements null | [1, 3]\n non_uniform true | false\n under_interlock true | false";
    contrast(at(&shader, "resources/with"), at(&shader, "resources/without"), facts);
}
