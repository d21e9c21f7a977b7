//! Links the C++ runtime that SPIRV-Cross needs statically. A shared one would be loaded before the driver, which may
//! need a newer one. Windows has none that suits MinGW.

use std::env;
use std::error::Error;
use std::path::Path;

const RUNTIME: &str = "libstdc++.a";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let uses_gnu_runtime = env::var("CARGO_CFG_TARGET_OS")? == "linux" || env::var("TARGET")?.ends_with("windows-gnu");
    if !uses_gnu_runtime || env::var_os("CARGO_FEATURE_INSPECT").is_none() {
        return Ok(());
    }
    let mut compiler = cc::Build::new().cpp(true).try_get_compiler()?.to_command();
    let found = String::from_utf8(compiler.arg(format!("-print-file-name={RUNTIME}")).output()?.stdout)?;
    // SPIRV-Cross asks for `-lstdc++`, and the linker takes the archive from a folder that has nothing else.
    let folder = env::var("OUT_DIR")?;
    std::fs::copy(found.trim(), Path::new(&folder).join(RUNTIME))
        .map_err(|cause| format!("cannot find {RUNTIME}, which comes with g++: {cause}"))?;
    println!("cargo::rustc-link-search=native={folder}");
    Ok(())
}
