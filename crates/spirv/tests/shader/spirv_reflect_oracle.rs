//! Uses spirv-reflect as an oracle for names, sets, bindings and counts.

use crate::compile::{glsl_for, interface};

/// Set, binding, name, and the count if it is bounded.
pub type Declaration = (u32, u32, String, Option<u32>);

pub fn ours(code: &[u8]) -> Vec<Declaration> {
    let descriptors = interface(code).descriptors.into_iter();
    let mut found: Vec<_> = descriptors.map(|it| (it.set, it.binding, it.name.unwrap_or_default(), it.count)).collect();
    found.sort();
    found
}

/// May abort the process.
pub fn theirs(code: &[u8]) -> Result<Vec<Declaration>, &'static str> {
    let bindings = spirv_reflect::ShaderModule::load_u8_data(code)?.enumerate_descriptor_bindings(None)?;
    let mut found = Vec::new();
    for binding in bindings {
        let description = binding.type_description.unwrap();
        let name = if binding.name.is_empty() { description.type_name } else { binding.name };
        let is_unbounded = *description.op as u32 == spirv::Op::TypeRuntimeArray as u32;
        found.push((binding.set, binding.binding, name, Some(binding.count).filter(|_| !is_unbounded)));
    }
    found.sort();
    Ok(found)
}

#[test]
fn declarations_agree_with_spirv_reflect() {
    let code = glsl_for(
        "vulkan1.0",
        "frag",
        "layout(set = 0, binding = 0) uniform Camera { mat4 view; } camera;
         layout(set = 0, binding = 3) uniform Nameless { vec4 tint; };
         layout(set = 1, binding = 0) buffer Lights { vec4 all[]; } lights[3];
         layout(set = 1, binding = 1) uniform sampler2D maps[8];
         layout(set = 1, binding = 2) uniform texture3D volume;
         layout(set = 1, binding = 3) uniform samplerShadow compare;
         layout(set = 2, binding = 7, rgba8) uniform image2D canvas;
         layout(set = 2, binding = 8) uniform samplerBuffer table;
         layout(set = 3, binding = 0, input_attachment_index = 0) uniform subpassInput earlier;
         layout(location = 0) out vec4 color;
         void main() { color = camera.view * tint + texture(maps[2], vec2(0)); }",
    );
    assert_eq!(ours(&code).len(), 9);
    assert_eq!(ours(&code), theirs(&code).unwrap());
}
