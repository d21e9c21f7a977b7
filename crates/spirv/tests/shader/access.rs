use vkscope_spirv::{Interface, Module};

use crate::common::{bytes, words};
use crate::compile::{COMPUTE, assembly, glsl, glsl_for, interface};

/// One word for each descriptor, in binding order.
fn accesses(interface: &Interface) -> String {
    let word = |descriptor: &vkscope_spirv::Descriptor| match (descriptor.used, descriptor.read, descriptor.written) {
        (false, false, false) => "unused",
        (true, false, false) => "used",
        (true, true, false) => "r",
        (true, false, true) => "w",
        (true, true, true) => "rw",
        other => panic!("accessed but not used: {other:?}"),
    };
    interface.descriptors.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// SPIR-V 1.0 and 1.5 spell storage buffers, and an entry point's list of variables, differently.
#[track_caller]
fn check(source: &str, expected: &str) {
    for environment in ["vulkan1.0", "vulkan1.2"] {
        assert_eq!(accesses(&interface(&glsl_for(environment, "comp", source))), expected, "{environment}");
    }
}

#[test]
fn buffers_are_accessed_as_the_instructions_say() {
    check(
        "layout(binding = 0) buffer A { uint a[]; }; layout(binding = 1) buffer B { uint b[]; };
         layout(binding = 2) buffer C { uint c; };   layout(binding = 3) buffer D { uint d[]; };
         layout(binding = 4) buffer E { uint e; };   layout(binding = 5) uniform F { uint f; };
         void main() { b[a[0]] = atomicAdd(c, f) + d.length(); }",
        "r w rw used unused r",
    );
}

#[test]
fn images_are_accessed_as_the_instructions_say() {
    check(
        "layout(binding = 0, r32ui) uniform uimage2D a; layout(binding = 1, r32ui) uniform uimage2D b[2];
         layout(binding = 2, r32ui) uniform uimage2D c; layout(binding = 3, r32ui) uniform uimage2D d;
         layout(binding = 4) uniform utexture2D e;      layout(binding = 5) uniform sampler f;
         layout(binding = 6) uniform sampler2D g;       layout(binding = 7) uniform usamplerBuffer h;
         void main() {
             imageStore(b[1], imageSize(d), imageLoad(a, textureSize(g, 0)) + textureLod(usampler2D(e, f), vec2(0), 0));
             imageAtomicAdd(c, ivec2(0), texelFetch(h, 0).x);
         }",
        "r w rw used r r used r",
    );
}

#[test]
fn calls_are_followed_with_their_arguments() {
    check(
        "layout(binding = 0) uniform sampler2D a; layout(binding = 1) uniform sampler2D b;
         layout(binding = 2) buffer C { vec4 c; };
         vec4 inner(sampler2D s, sampler2D sized) { return texelFetch(s, textureSize(sized, 0), 0); }
         void outer(sampler2D s) { c = inner(s, b); }
         void main() { outer(a); }",
        "r used w",
    );
}

#[test]
fn modf_writes_through_its_pointer() {
    check("layout(binding = 0) buffer A { float a; }; void main() { modf(1.5, a); }", "w");
}

#[test]
fn cooperative_matrices_load_and_store() {
    let source = "#extension GL_NV_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        layout(binding = 0) buffer A { float a[]; }; layout(binding = 1) buffer B { float b[]; };
        void main() {
            fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> m;
            coopMatLoadNV(m, a, 0, 8, false); coopMatStoreNV(m, b, 0, 8, false);
        }";
    assert_eq!(accesses(&interface(&glsl("comp", source))), "r w");
}

#[test]
fn a_ray_query_only_reads_its_acceleration_structure() {
    let source = "#extension GL_EXT_ray_query : require
        layout(binding = 0) uniform accelerationStructureEXT scene;
        void main() { rayQueryEXT q; rayQueryInitializeEXT(q, scene, 0, 255, vec3(0), 0, vec3(1), 1); }";
    assert_eq!(accesses(&interface(&glsl("comp", source))), "r");
}

#[test]
fn addresses_count_only_when_they_are_dereferenced() {
    for (body, expected) in [
        ("kept = given;", (false, false)),
        ("value = given.x;", (true, false)),
        ("given.x = 1;", (false, true)),
        ("atomicAdd(given.x, 1);", (true, true)),
        ("given.next.x = 1;", (true, true)),
    ] {
        let source = format!(
            "#extension GL_EXT_buffer_reference : require
             layout(buffer_reference) buffer Node;
             layout(buffer_reference) buffer Node {{ uint x; Node next; }};
             layout(push_constant) uniform P {{ Node given; }};
             layout(binding = 0) buffer B {{ Node kept; uint value; }};
             void main() {{ {body} }}"
        );
        let interface = interface(&glsl("comp", &source));
        assert_eq!((interface.reads_addresses, interface.writes_addresses), expected, "{body}");
    }
}

/// Buffers `%10`, `%11` and the non-writable `%12`, with `%a`, `%b` and `%c` pointing into them. A second entry point
/// writes `%12`'s neighbour `%13`.
fn with_pointers(body: &str) -> Vec<u8> {
    assembly(&format!(
        r#"OpCapability Shader
           OpCapability VariablePointers
           %debug = OpExtInstImport "NonSemantic.Test"
           OpMemoryModel Logical GLSL450
           OpEntryPoint GLCompute %main "main" %10 %11 %12
           OpEntryPoint GLCompute %other "other" %13
           OpDecorate %10 Binding 0
           OpDecorate %11 Binding 1
           OpDecorate %12 Binding 2
           OpDecorate %13 Binding 3
           OpDecorate %group NonWritable
           %group = OpDecorationGroup
           OpGroupDecorate %group %12
           %void = OpTypeVoid
           %bool = OpTypeBool
           %uint = OpTypeInt 32 0
           %true = OpConstantTrue %bool
           %zero = OpConstant %uint 0
           %block = OpTypeStruct %uint
           %to_block = OpTypePointer StorageBuffer %block
           %to_uint = OpTypePointer StorageBuffer %uint
           %to_pointer = OpTypePointer Private %to_uint
           %10 = OpVariable %to_block StorageBuffer
           %11 = OpVariable %to_block StorageBuffer
           %12 = OpVariable %to_block StorageBuffer
           %13 = OpVariable %to_block StorageBuffer
           %slot = OpVariable %to_pointer Private
           %action = OpTypeFunction %void
           %mapping = OpTypeFunction %to_uint %to_uint
           %identity = OpFunction %to_uint None %mapping
           %argument = OpFunctionParameter %to_uint
           %identity_start = OpLabel
           OpReturnValue %argument
           OpFunctionEnd
           %other = OpFunction %void None %action
           %other_start = OpLabel
           %d = OpAccessChain %to_uint %13 %zero
           OpStore %d %zero
           OpReturn
           OpFunctionEnd
           %main = OpFunction %void None %action
           %start = OpLabel
           %a = OpAccessChain %to_uint %10 %zero
           %b = OpAccessChain %to_uint %11 %zero
           %c = OpAccessChain %to_uint %12 %zero
           {body}
           OpReturn
           OpFunctionEnd"#
    ))
}

#[test]
fn pointers_are_traced_to_their_variables() {
    for (body, expected) in [
        ("OpCopyMemory %a %b", "w r used unused"),
        ("%p = OpSelect %to_uint %true %a %b\n OpStore %p %zero", "w w used unused"),
        ("%p = OpFunctionCall %to_uint %identity %b\n OpStore %p %zero", "used w used unused"),
        (
            "OpBranch %loop\n %loop = OpLabel\n %p = OpPhi %to_uint %a %start %q %loop\n %x = OpLoad %uint %p
             %q = OpCopyObject %to_uint %c\n OpBranchConditional %true %loop %end\n %end = OpLabel",
            "r used r unused",
        ),
        ("OpStore %slot %a\n OpStore %slot %c", "rw used r unused"),
        ("%x = OpExtInst %void %debug 1 %13", "used used used unused"),
        ("%x = OpLoad %uint %a Aligned 13", "r used used unused"),
    ] {
        assert_eq!(accesses(&interface(&with_pointers(body))), expected, "{body}");
    }
}

#[test]
fn each_entry_point_has_its_own_uses() {
    let module = Module::parse(&with_pointers("")).unwrap();
    assert_eq!(accesses(&module.interface("other", COMPUTE, &[]).unwrap()), "unused unused unused w");
}

#[test]
fn an_instruction_from_the_future_may_do_anything_with_its_operands() {
    const COPY_MEMORY_OF_TWO: u32 = 3 << 16 | 63;
    let mut code = words(&with_pointers("OpCopyMemory %a %c"));
    *code.iter_mut().find(|word| **word == COPY_MEMORY_OF_TWO).unwrap() = 3 << 16 | 0xfff0;
    // And one among the globals, with a literal that is no id.
    code.splice(5..5, [2 << 16 | 0xfff1, u32::MAX]);
    assert_eq!(accesses(&interface(&bytes(&code))), "rw used r unused");
}
