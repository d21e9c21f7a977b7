//! Compiles GLSL with `glslangValidator`, which a confined worker cannot start.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// As glslang names them, and as their files end.
pub const GLSL_STAGES: [&str; 8] = ["vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh"];

/// `path` gives the name that a profile shows, and the folder of includes. The inner error is the compiler's first.
pub fn compile_glsl(path: &Path, text: &[u8], stage: &str) -> io::Result<Result<Vec<u8>, String>> {
    let folder = vkscope_system::private_folder("vkscope-shader-")?;
    // A copy, since the compiler takes no byte order mark.
    let (source, output) = (Path::new(".").join(path.file_name().unwrap_or_default()), folder.path().join("out.spv"));
    fs::write(folder.path().join(&source), text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text))?;
    let environment = if matches!(stage, "task" | "mesh") { "vulkan1.2" } else { "vulkan1.1" };
    let (mut compiler, beside) = (Command::new("glslangValidator"), std::path::absolute(path)?.with_file_name(""));
    compiler.current_dir(&folder).args(["--target-env", environment, "-g", "-S", stage, "-o", "out.spv"]).arg(source);
    let ran = compiler.arg(format!("-I{}", beside.display())).output()?;
    let said = String::from_utf8_lossy(&ran.stdout);
    let complaint = said.lines().find_map(|line| line.strip_prefix("ERROR: ")).unwrap_or_default();
    Ok(if ran.status.success() { Ok(fs::read(output)?) } else { Err(complaint.trim().into()) })
}
