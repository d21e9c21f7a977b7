//! The files that an experiment puts in place of contents and shaders.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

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
    if !["vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh"].contains(&stage.as_str()) {
        return Err(Failure::new(BAD_INPUT, format_args!("the name of {name} does not tell what it is"))
            .suggest("end it in .spv, or for GLSL in .vert, .tesc, .tese, .geom, .frag, .comp, .task or .mesh"));
    }
    let compile = || {
        let folder = vkscope::worker::inside::private_folder("vkscope-shader-")?;
        // A copy, since the compiler takes no byte order mark. Its name is the one that a profile shows.
        let (source, output) =
            (Path::new(".").join(path.file_name().unwrap_or_default()), folder.path().join("out.spv"));
        fs::write(folder.path().join(&source), bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))?;
        let environment = if matches!(stage.as_str(), "task" | "mesh") { "vulkan1.2" } else { "vulkan1.1" };
        let (mut compiler, beside) = (Command::new("glslangValidator"), std::path::absolute(path)?.with_file_name(""));
        compiler
            .current_dir(&folder)
            .args(["--target-env", environment, "-g", "-S", &stage, "-o", "out.spv"])
            .arg(source);
        let ran = compiler.arg(format!("-I{}", beside.display())).output()?;
        let complaint = String::from_utf8_lossy(&ran.stdout)
            .lines()
            .find_map(|line| Some(line.strip_prefix("ERROR: ")?.to_owned()));
        io::Result::Ok(if ran.status.success() { Ok(fs::read(output)?) } else { Err(complaint.unwrap_or_default()) })
    };
    let unstarted =
        |cause| Failure::new(BAD_INPUT, format_args!("cannot compile {name} with glslangValidator: {cause}"));
    let compiled = compile().map_err(|cause| unstarted(cause).suggest("install glslang-tools, or give a .spv file"))?;
    compiled.map_err(|complaint| Failure::new(BAD_INPUT, format_args!("{name} does not compile: {}", complaint.trim())))
}
