//! GLSL to SPIR-V, at run time, so that building needs no shader compiler.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::Context;
use tempfile::NamedTempFile;

use super::*;

/// `source` comes without its `#version` line. `#pragma debug(on)` in it asks for `OpLine`, and
/// `#pragma debug_info` for `NonSemantic.Shader.DebugInfo.100`.
pub fn compile(stage: Stage, source: &str) -> Result<Vec<u32>> {
    // The tests run each scene many times, and compiling would be a quarter of their work. The key has this
    // file's text, because that holds the compiler's options.
    let key = blake3::hash(format!("{}{stage:?}\n{source}", include_str!("shader.rs")).as_bytes());
    let folder = env::current_exe()?.with_file_name("compiled-shaders");
    let cached = folder.join(format!("{key}.spv"));
    let code = fs::read(&cached).or_else(|_| {
        // A folder that cannot be written only costs time.
        run_compiler(stage, source).inspect(|code| _ = store(code, &folder, &cached))
    })?;
    Ok(ash::util::read_spv(&mut Cursor::new(code))?)
}

/// The file appears whole, since other programs may be looking for it.
fn store(code: &[u8], folder: &Path, path: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(code)?;
    file.persist(path)?;
    Ok(())
}

fn run_compiler(stage: Stage, source: &str) -> Result<Vec<u8>> {
    // Graphics and compute differ so that the scenes cover SPIR-V from before and after 1.4, where entry points
    // began to list every global.
    let (suffix, environment) = match stage {
        Stage::VERTEX => ("vert", "vulkan1.0"),
        Stage::FRAGMENT => ("frag", "vulkan1.0"),
        Stage::COMPUTE => ("comp", "vulkan1.2"),
        Stage::TASK_EXT => ("task", "vulkan1.2"),
        Stage::MESH_EXT => ("mesh", "vulkan1.2"),
        Stage::RAYGEN_KHR => ("rgen", "vulkan1.2"),
        Stage::MISS_KHR => ("rmiss", "vulkan1.2"),
        Stage::CLOSEST_HIT_KHR => ("rchit", "vulkan1.2"),
        Stage::TESSELLATION_CONTROL => ("tesc", "vulkan1.0"),
        Stage::TESSELLATION_EVALUATION => ("tese", "vulkan1.0"),
        Stage::GEOMETRY => ("geom", "vulkan1.0"),
        Stage::ANY_HIT_KHR => ("rahit", "vulkan1.2"),
        Stage::INTERSECTION_KHR => ("rint", "vulkan1.2"),
        Stage::CALLABLE_KHR => ("rcall", "vulkan1.2"),
        _ => unreachable!("no scene has a {stage:?} shader"),
    };
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join(format!("shader.{suffix}")), folder.path().join("shader.spv"));
    // The files that it includes follow it, each after a line with its name.
    let mut files = source.split("\n#pragma file ");
    fs::write(&input, format!("#version 460\n{}", files.next().unwrap_or_default()))?;
    for (name, text) in files.filter_map(|file| file.split_once('\n')) {
        fs::write(folder.path().join(name), format!("{text}\n"))?;
    }
    let compiler = Command::new("glslangValidator")
        .args(source.contains("#pragma debug(on)").then_some("-g"))
        .args(source.contains("#pragma debug_info").then_some("-gVS"))
        .args(["--target-env", environment, "-o"])
        .args([output.file_name(), input.file_name()].into_iter().flatten())
        .current_dir(&folder)
        .output()
        .context("cannot run glslangValidator; tools/setup installs it")?;
    ensure!(compiler.status.success(), "{}in:\n{source}", String::from_utf8_lossy(&compiler.stdout));
    Ok(fs::read(output)?)
}

impl Gpu {
    /// The caller destroys the module.
    pub unsafe fn shader_stage(
        &self,
        stage: Stage,
        source: &str,
    ) -> Result<vk::PipelineShaderStageCreateInfo<'static>> {
        let module =
            self.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&compile(stage, source)?), None)?;
        Ok(vk::PipelineShaderStageCreateInfo::default().stage(stage).module(module).name(c"main"))
    }
}
