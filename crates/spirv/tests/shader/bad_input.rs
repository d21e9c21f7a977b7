use vkscope_spirv::{Error, Module};

use crate::common::{bytes, words};
use crate::compile::{COMPUTE, assembly, glsl, interface};

fn sample() -> Vec<u8> {
    glsl(
        "frag",
        "layout(constant_id = 0) const int N = 2; layout(binding = 0) uniform sampler2D t[N * 2];
         layout(binding = 1) buffer B { uint n; }; layout(push_constant) uniform P { vec2 p; };
         layout(location = 0) in V { mat2 m; vec2 uv[2]; }; layout(location = 0) out vec4 color;
         vec4 look(sampler2D s) { return texture(s, m * uv[1] + p); }
         void main() { color = look(t[atomicAdd(n, 1)]); }",
    )
}

fn inspect(code: &[u8]) -> Result<(), Error> {
    let module = Module::parse(code)?;
    module.blocks("main", 0x10, &[(0, &[1])])?;
    module.interface("main", 0x10, &[(0, &[1])]).map(drop)
}

#[test]
fn other_files_are_not_spirv() {
    for code in [&b""[..], b"#version 450\nvoid main() {}\n", &sample()[..16]] {
        assert_eq!(inspect(code), Err(Error::NotSpirv));
    }
}

#[test]
fn a_missing_entry_point_is_named() {
    let error = Module::parse(&sample()).unwrap().interface("main", COMPUTE, &[]).unwrap_err();
    assert_eq!(error.to_string(), "the SPIR-V module has no entry point \"main\" for shader stage 0x20");
}

#[test]
fn byte_order_does_not_matter() {
    let code = sample();
    let swapped: Vec<u32> = words(&code).iter().map(|word| word.swap_bytes()).collect();
    assert_eq!(interface(&bytes(&swapped)), interface(&code));
}

#[test]
fn no_truncation_or_damaged_word_panics() {
    let code = sample();
    for length in 0..code.len() {
        assert!(inspect(&code[..length]).is_err() || length % 4 == 0);
    }
    let mut code = words(&code);
    for index in 0..code.len() {
        let word = code[index];
        for damage in [0, 1, u32::MAX, word ^ 1, word ^ 2, word ^ 8, word ^ 1 << 16, word.wrapping_sub(1)] {
            code[index] = damage;
            let _ = inspect(&bytes(&code));
        }
        code[index] = word;
    }
}

#[test]
fn endless_types_are_refused() {
    for types in [
        "%type = OpTypeArray %type %many",
        "%type = OpTypeStruct %type",
        "%type = OpTypeArray %uint %many",
        "%empty = OpTypeStruct\n %row = OpTypeArray %empty %many\n %type = OpTypeArray %row %many",
    ] {
        let code = assembly(&format!(
            r#"OpEntryPoint Fragment %main "main" %input
               OpDecorate %input Location 0
               %void = OpTypeVoid
               %uint = OpTypeInt 32 0
               %many = OpConstant %uint 4000000000
               {types}
               %pointer = OpTypePointer Input %type
               %input = OpVariable %pointer Input
               %action = OpTypeFunction %void
               %main = OpFunction %void None %action
               %start = OpLabel
               %again = OpFunctionCall %void %main
               OpReturn
               OpFunctionEnd"#
        ));
        assert_eq!(inspect(&code), Err(Error::TypeTooLarge), "{types}");
    }
}
