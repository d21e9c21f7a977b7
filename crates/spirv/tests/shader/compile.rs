use std::process::Command;

use vkscope_spirv::{Interface, Module};

pub const COMPUTE: u32 = 0x20;

fn run(tool: &str, arguments: &[&str], file_name: &str, source: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file_name), source).unwrap();
    let output = Command::new(tool).args(arguments).args([file_name, "-o", "out.spv"]).current_dir(&folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {tool}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
    std::fs::read(folder.path().join("out.spv")).unwrap()
}

/// `stage` is the file extension that glslang knows it by.
pub fn glsl_for(environment: &str, stage: &str, source: &str) -> Vec<u8> {
    let arguments = ["-V", "--target-env", environment];
    run("glslangValidator", &arguments, &format!("shader.{stage}"), &format!("#version 460\n{source}"))
}

pub fn glsl(stage: &str, source: &str) -> Vec<u8> {
    glsl_for("vulkan1.2", stage, source)
}

pub fn assembly(source: &str) -> Vec<u8> {
    run("spirv-as", &["--target-env", "vulkan1.2", "--preserve-numeric-ids"], "shader.spvasm", source)
}

/// The interface of a module's first entry point.
pub fn interface(code: &[u8]) -> Interface {
    let module = Module::parse(code).unwrap();
    let entry_point = &module.entry_points()[0];
    module.interface(entry_point.name(), entry_point.stage().unwrap(), &[]).unwrap()
}

pub fn words(code: &[u8]) -> Vec<u32> {
    code.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
