//! Types that users write, with offsets by the Vulkan specification's "Offset and Stride Assignment".

use serde_json::{Value, json};
use vkscope_export::decode::{BlockType, Packing};

/// Word N holds N, so each value tells its offset.
fn words(count: u32) -> Vec<u8> {
    (0..count).flat_map(u32::to_le_bytes).collect()
}

fn viewed(text: &str, packing: Packing, bytes: &[u8]) -> Value {
    json!(BlockType::parse(text, packing).unwrap().values(bytes))
}

#[test]
fn members_lie_where_each_set_of_rules_puts_them() {
    let text = "uint a; uvec3 b; uint c[2]; { uint x; } d; uvec2 e";
    let cases = [
        (Packing::Scalar, 9, json!({ "a": 0, "b": [1, 2, 3], "c": [4, 5], "d": { "x": 6 }, "e": [7, 8] })),
        (Packing::Std430, 12, json!({ "a": 0, "b": [4, 5, 6], "c": [7, 8], "d": { "x": 9 }, "e": [10, 11] })),
        (Packing::Std140, 24, json!({ "a": 0, "b": [4, 5, 6], "c": [8, 12], "d": { "x": 16 }, "e": [20, 21] })),
    ];
    for (packing, size, expected) in cases {
        let found = viewed(text, packing, &words(2 * size));
        assert_eq!((&found[0], &found[1]["a"], &found[2]), (&expected, &json!(size), &Value::Null), "{packing:?}");
    }
}

#[test]
fn integers_can_be_viewed_as_the_matrix_that_they_hold() {
    let bytes = Vec::from_iter((0..8).flat_map(|number| (number as f32).to_le_bytes()));
    assert_eq!(viewed("mat2x3", Packing::Std430, &bytes), json!([[[0.0, 1.0, 2.0], [4.0, 5.0, 6.0]]]));
    assert_eq!(viewed("row_major mat2x3", Packing::Std430, &bytes), json!([[[0.0, 2.0, 4.0], [1.0, 3.0, 5.0]]]));
}

#[test]
fn a_type_may_be_typed_in_many_ways() {
    for text in ["uvec2", " UVec2 ;", "\u{feff}uint2\r\n", "u32vec2[]", "uint32_t[][2]", "u32 [2] [2]"] {
        assert_eq!(viewed(text, Packing::Std430, &words(5)), json!([[0, 1], [2, 3]]), "{text}");
    }
    let expected = json!({ "count": 0, "rest": [1, 2] });
    assert_eq!(viewed("struct All { uint count; uint rest[]; };", Packing::Std430, &words(3)), expected);
}

#[test]
fn a_wrong_type_is_refused_with_its_place() {
    let deep = "{".repeat(100_000);
    let cases = [
        ("", "character 1: expected a type"),
        ("vec5", "character 1: expected a type such as float, uvec2 or mat4, and found \"vec5\""),
        ("float a float b", "character 9: expected \";\""),
        ("float[0]", "character 7: expected a length from 1"),
        ("float a[]; float b", "only the last member"),
        ("mat4[4000000000]", "larger than 4 GiB"),
        (&deep, "nested more than 32 deep"),
    ];
    for (text, expected) in cases {
        let message = BlockType::parse(text, Packing::Std430).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn an_array_file_has_the_members_as_its_dtype_and_no_padding() {
    let mut file = Vec::new();
    BlockType::parse("uint id; ivec3 é", Packing::Std430).unwrap().write_npy(&words(17), &mut file).unwrap();
    let (header, data) = file[10..].split_at(u16::from_le_bytes([file[8], file[9]]).into());
    let header = String::from_utf8_lossy(header);
    assert!(header.contains(r"[('id', '<u4', ()), ('\U000000e9', '<i4', (3,))]") && header.contains("(2,"), "{header}");
    assert_eq!(data, [0_u32, 4, 5, 6, 8, 12, 13, 14].map(u32::to_le_bytes).concat());
}
