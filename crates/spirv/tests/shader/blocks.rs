use vkscope_spirv::{Block, Blocks, DataType, Member, Module};

use crate::compile::{COMPUTE, glsl};

fn blocks(source: &str, specialization: &[(u32, &[u8])]) -> Blocks {
    Module::parse(&glsl("comp", source)).unwrap().blocks("main", COMPUTE, specialization).unwrap()
}

fn members(block: Option<&Block>) -> &[Member] {
    let DataType::Struct { members, .. } = &block.unwrap().data_type else { panic!("a block is a struct") };
    members
}

fn outline(members: &[Member]) -> Vec<String> {
    members.iter().map(|it| format!("{} {} {}", it.offset, it.data_type, it.name.as_deref().unwrap())).collect()
}

#[test]
fn members_lie_where_std140_puts_them() {
    let blocks = blocks(
        "struct Light { vec3 at; uint kind; }; layout(set = 1, binding = 2) uniform U {
           float a; Light lights[2]; layout(row_major) mat2x3 m; float tail[3]; } u[4];
         void main() {}",
        &[],
    );
    let block = blocks.descriptor(1, 2);
    assert_eq!(outline(members(block)), ["0 float a", "16 Light[2] lights", "48 mat2x3 m", "96 float[3] tail"]);
    assert!(matches!(members(block)[2].data_type, DataType::Matrix { stride: 16, row_major: true, .. }));
    let whole = &block.unwrap().data_type;
    assert_eq!((whole.size(), whole.padded_size(), whole.packed_size()), (96 + 32 + 4, 96 + 48, 4 + 32 + 24 + 12));
    let at = |offset| whole.value_at(offset).map(|(path, start, scalar)| format!("{scalar} {path} {start}"));
    let expected = [Some("float lights[1].at.y 36"), Some("float m[1][2] 84"), None];
    assert_eq!([at(38), at(84), at(4)], expected.map(|text| text.map(String::from)));
    assert_eq!((blocks.descriptor(0, 2), blocks.push_constants()), (None, None));
}

#[test]
fn specialization_sets_lengths_and_the_used_view_of_a_binding_wins() {
    let blocks = blocks(
        "layout(constant_id = 3) const int N = 1; layout(push_constant) uniform P { layout(offset = 8) int few[N + 1]; };
         layout(binding = 0) buffer Unused { vec4 v; }; layout(binding = 0) buffer Used { uint n; ivec2 rest[]; };
         void main() { n = few[0]; }",
        &[(3, &5u32.to_le_bytes())],
    );
    assert_eq!(outline(members(blocks.push_constants())), ["8 int[6] few"]);
    assert_eq!(outline(members(blocks.descriptor(0, 0))), ["0 uint n", "8 ivec2[] rest"]);
}
