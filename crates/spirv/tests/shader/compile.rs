use vkscope_spirv::{Interface, Module};

use crate::common::tool;

pub const COMPUTE: u32 = 0x20;

/// `stage` is the file extension that glslang knows it by.
pub fn glsl_for(environment: &str, stage: &str, source: &str) -> Vec<u8> {
    let arguments = ["-V", "--target-env", environment];
    tool("glslangValidator", &arguments, &format!("shader.{stage}"), format!("#version 460\n{source}").as_bytes())
}

pub fn glsl(stage: &str, source: &str) -> Vec<u8> {
    glsl_for("vulkan1.2", stage, source)
}

pub fn assembly(source: &str) -> Vec<u8> {
    tool("spirv-as", &["--target-env", "vulkan1.2", "--preserve-numeric-ids"], "shader.spvasm", source.as_bytes())
}

/// The interface of a module's first entry point.
pub fn interface(code: &[u8]) -> Interface {
    let module = Module::parse(code).unwrap();
    let entry_point = &module.entry_points()[0];
    module.interface(entry_point.name(), entry_point.stage().unwrap(), &[]).unwrap()
}
