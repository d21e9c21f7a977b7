//! Blocks as JSON.

use serde_json::{Value, json};
use vkscope_export::decode::Values;
use vkscope_spirv::{DataType, Member, Scalar, ScalarKind};

const FLOAT: Scalar = Scalar { scalar: ScalarKind::Float, bits: 32 };

fn scalar(scalar: ScalarKind, bits: u32) -> DataType {
    DataType::Scalar(Scalar { scalar, bits })
}

fn block(members: impl IntoIterator<Item = (&'static str, u32, DataType)>) -> DataType {
    let member = |(name, offset, data_type): (&str, _, _)| Member { name: Some(name.into()), offset, data_type };
    DataType::Struct { name: None, members: members.into_iter().map(member).collect() }
}

fn decoded(data_type: &DataType, bytes: &[u8], start: u64) -> Value {
    serde_json::from_str(&serde_json::to_string(&Values::new(data_type, bytes, start)).unwrap()).unwrap()
}

fn floats(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

#[test]
fn each_kind_of_scalar_is_exact() {
    let data_type = block([
        ("small", 0, scalar(ScalarKind::Int, 8)),
        ("half", 2, scalar(ScalarKind::Float, 16)),
        ("tenth", 4, DataType::Scalar(FLOAT)),
        ("wide", 8, scalar(ScalarKind::Uint, 64)),
        ("pointer", 8, DataType::Address { to: None }),
    ]);
    let bytes = [&[0xfe, 0, 0, 0xc1][..], &floats(&[0.1]), &[0xff; 8]].concat();
    let expected =
        json!({ "small": -2, "half": -2.5, "tenth": 0.1, "wide": u64::MAX, "pointer": "0xffffffffffffffff" });
    assert_eq!(decoded(&data_type, &bytes, 0), expected);
}

#[test]
fn a_matrix_is_its_columns_however_it_is_stored() {
    let bytes = floats(&[1.0, 2.0, 3.0, 9.0, 4.0, 5.0, 6.0]);
    let matrix = |columns, rows, row_major| DataType::Matrix { component: FLOAT, columns, rows, stride: 16, row_major };
    assert_eq!(decoded(&matrix(2, 3, false), &bytes, 0), json!([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]));
    assert_eq!(decoded(&matrix(3, 2, true), &bytes, 0), json!([[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]));
}

#[test]
fn an_array_ends_with_the_bytes_whatever_it_claims() {
    let array = |length, stride| DataType::Array { element: Box::new(DataType::Scalar(FLOAT)), length, stride };
    let bytes = floats(&[1.0, f32::NAN, f32::NEG_INFINITY]);
    assert_eq!(decoded(&array(None, 8), &bytes, 0), json!([1.0, "-inf"]));
    assert_eq!(decoded(&array(Some(u32::MAX), 0), &bytes, 0), json!([1.0, "NaN", "-inf"]));
}

#[test]
fn members_outside_the_bytes_are_null_and_no_name_is_lost() {
    let data_type = block([("a", 0), ("a", 4), ("", 8)].map(|(name, offset)| (name, offset, DataType::Scalar(FLOAT))));
    assert_eq!(decoded(&data_type, &floats(&[7.0]), 4), json!({ "a": null, "a_1": 7.0, "_2": null }));
}

#[test]
fn a_file_has_a_line_for_each_member_and_each_column() {
    let matrix = DataType::Matrix { component: FLOAT, columns: 2, rows: 2, stride: 8, row_major: false };
    let data_type = block([("turn", 0, matrix), ("at", 0, DataType::Vector { component: FLOAT, count: 2 })]);
    let mut file = Vec::new();
    vkscope_export::decode::write_json(&Values::new(&data_type, &floats(&[1.0, 2.0, 3.0, 4.0]), 0), &mut file).unwrap();
    let expected = "{\n  \"turn\": [\n    [1.0, 2.0],\n    [3.0, 4.0]\n  ],\n  \"at\": [1.0, 2.0]\n}\n";
    assert_eq!(String::from_utf8(file).unwrap(), expected);
}
