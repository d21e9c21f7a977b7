//! The files that an experiment puts in place of contents and shaders.

use std::fs;
use std::path::Path;

use vkscope::worker::inside::{GLSL_STAGES, compile_glsl};

use crate::failure::{BAD_INPUT, Failure};

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    fs::read(path).map_err(|cause| {
        Failure::new(BAD_INPUT, format_args!("cannot read {}: {cause}", path.display())).caused_by(&cause)
    })
}

pub fn contents_of(path: &Path) -> Result<(Vec<u8>, Option<[u32; 2]>), Failure> {
    let bytes = read(path)?;
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Ok((bytes, None));
    }
    let (size, pixels) = vkscope::read_png(&bytes)
        .map_err(|cause| Failure::new(BAD_INPUT, format_args!("{}: {cause}", path.display())))?;
    Ok((pixels, Some(size)))
}

pub fn spirv_of(path: &Path) -> Result<Vec<u8>, Failure> {
    let (bytes, name) = (read(path)?, path.display());
    let extension = |path: &Path| path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let stage = match extension(path).as_str() {
        "spv" => return Ok(bytes),
        "glsl" => extension(&path.with_extension("")),
        other => other.to_owned(),
    };
    if !GLSL_STAGES.contains(&stage.as_str()) {
        return Err(Failure::new(BAD_INPUT, format_args!("the name of {name} does not tell what it is"))
            .suggest("end it in .spv, or for GLSL in .vert, .tesc, .tese, .geom, .frag, .comp, .task or .mesh"));
    }
    let unstarted =
        |cause| Failure::new(BAD_INPUT, format_args!("cannot compile {name} with glslangValidator: {cause}"));
    let compiled = compile_glsl(path, &bytes, &stage)
        .map_err(|cause| unstarted(cause).suggest("install glslang-tools, or give a .spv file"))?;
    compiled.map_err(|complaint| Failure::new(BAD_INPUT, format_args!("{name} does not compile: {complaint}")))
}
