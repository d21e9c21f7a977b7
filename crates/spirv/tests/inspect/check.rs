//! Compiles shaders, and compares their reports with what is expected.

use serde_json::Value;
use vkscope_spirv::inspect::{Module, Query, inspect, parse_constant};

pub use crate::common::{assemble, bytes, tool, words};

/// Every GLSL shader has these, so that a test shows only what it is about.
const PRELUDE: &str = "#version 460
#extension GL_EXT_nonuniform_qualifier : enable
#extension GL_EXT_samplerless_texture_functions : enable
#extension GL_EXT_shader_explicit_arithmetic_types : enable
";

/// `stage` is the file extension that glslang knows it by. Each of `extensions` is enabled.
pub fn glsl_with(stage: &str, extensions: &str, source: &str) -> Vec<u8> {
    let enabled =
        String::from_iter(extensions.split_whitespace().map(|name| format!("#extension GL_{name} : require\n")));
    let text = format!("{PRELUDE}{enabled}{source}");
    tool("glslangValidator", &["--target-env", "vulkan1.2"], &format!("shader.{stage}"), text.as_bytes())
}

pub fn glsl(stage: &str, source: &str) -> Vec<u8> {
    glsl_with(stage, "", source)
}

/// For what glslang cannot say. `head` has the entry point `%main`, its modes and decorations.
pub fn assembly(head: &str, declarations: &str, body: &str) -> Vec<u8> {
    assemble(&format!(
        "{head}
         %void = OpTypeVoid
         %action = OpTypeFunction %void
         %float = OpTypeFloat 32
         %uint = OpTypeInt 32 0
         {declarations}
         %main = OpFunction %void None %action
         %start = OpLabel
         {body}
         OpReturn
         OpFunctionEnd"
    ))
}

/// The report as users read it.
pub fn report(code: &[u8], constants: &[(&str, &str)]) -> Value {
    let module = Module::parse(code).unwrap();
    let given = Vec::from_iter(constants.iter().map(|(name, value)| parse_constant(&module, name, value).unwrap()));
    let specialization = given.iter().map(|(id, bytes)| (*id, bytes.as_slice())).collect();
    serde_json::to_value(inspect(&module, &Query { specialization, ..Query::default() }).unwrap()).unwrap()
}

pub fn entry(code: &[u8]) -> Value {
    report(code, &[])["entry_points"][0].take()
}

/// Follows a path of fields. In a list, a step is a position or an element's name.
#[track_caller]
pub fn at<'v>(mut value: &'v Value, path: &str) -> &'v Value {
    for step in path.split('/') {
        let found = match (value, step.parse::<usize>()) {
            (Value::Array(all), Ok(position)) => all.get(position),
            (Value::Array(all), _) => all.iter().find(|item| item["name"] == step),
            _ => value.get(step),
        };
        value = found.unwrap_or_else(|| panic!("{path}: there is no {step} in {value}"));
    }
    value
}

/// Each line has a path and the JSON that is expected there.
#[track_caller]
pub fn expect(report: &Value, lines: &str) {
    for line in lines.lines().map(str::trim) {
        let (path, expected) = line.split_once(' ').unwrap();
        assert_eq!(at(report, path), &serde_json::from_str::<Value>(expected).unwrap(), "{path}");
    }
}

/// Each line has a path, the JSON that is expected there in `with`, and after ` | ` that in `without`.
#[track_caller]
pub fn contrast(with: &Value, without: &Value, lines: &str) {
    for line in lines.lines().map(str::trim) {
        let ((path, _), (first, second)) = (line.split_once(' ').unwrap(), line.split_once(" | ").unwrap());
        expect(with, first);
        expect(without, &format!("{path} {second}"));
        assert_ne!(at(with, path), at(without, path), "{path}");
    }
}

/// One for each stage that does next to nothing.
pub fn plain(stage: &str) -> Value {
    entry(&glsl(stage, "void main() {}"))
}
