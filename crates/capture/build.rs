//! Builds the layer as a shared library for `src/layer.rs` to embed, since `cargo install` installs none.
//!
//! A nested cargo builds a one-line package that re-exports `vkscope-layer`. That works alike from a checkout and
//! from unpacked packages, and writes nothing outside the target folder.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LIBRARY: &str = "vkscope_capture";

fn main() -> Result<()> {
    // Code that clippy sees embeds nothing; it would not compile if it tried to.
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    if env::var_os("CLIPPY_ARGS").is_some() {
        return Ok(());
    }

    let out = PathBuf::from(variable("OUT_DIR")?);
    let embedded = out.join("layer");
    println!("cargo::rustc-env=VKSCOPE_LAYER_LIBRARY={}", embedded.display());
    // For checking a platform that there is no linker for. Such a build refuses to capture.
    println!("cargo::rerun-if-env-changed=VKSCOPE_WITHOUT_LAYER");
    if env::var_os("VKSCOPE_WITHOUT_LAYER").is_some() {
        return Ok(fs::write(embedded, [])?);
    }

    let layer = PathBuf::from(variable("DEP_VKSCOPE_LAYER_SOURCE")?);
    // OUT_DIR is `PROFILE/build/PACKAGE-HASH/out`, and its hash differs between `check`, `build` and `test`.
    let package = out.ancestors().nth(3).unwrap_or(&out).join("layer");
    write_package(&package, &layer)?;
    let built = build(&package)?;

    let (prefix, suffix) = match variable("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => ("", "dll"),
        "macos" => ("lib", "dylib"),
        _ => ("lib", "so"),
    };
    let library = built.join(format!("{prefix}{LIBRARY}.{suffix}"));
    fs::copy(&library, &embedded)?;
    watch_sources(&library.with_extension("d"), &package)
}

fn variable(name: &str) -> Result<String> {
    Ok(env::var(name).map_err(|error| format!("{name}: {error}"))?)
}

fn write_package(package: &Path, layer: &Path) -> Result<()> {
    let manifest = format!(
        r#"
[package]
name = "{LIBRARY}"
edition = "2024"

[lib]
path = "lib.rs"
crate-type = ["cdylib"]

[dependencies]
vkscope-layer.path = {layer:?}

[workspace]

[profile.dev]
debug = "line-tables-only"

# The program pays for every call between our crates.
[profile.release]
lto = "thin"

# The layer writes no image files, so the linker drops these.
[profile.release.package]
astc-decode.opt-level = 0
bcdec_rs.opt-level = 0
fdeflate.opt-level = 0
flate2.opt-level = 0
ktx2.opt-level = 0
miniz_oxide.opt-level = 0
png.opt-level = 0
texture2ddecoder.opt-level = 0

[patch.crates-io]
{patches}"#,
        patches = patches(layer)?,
    );
    fs::create_dir_all(package)?;
    write_if_changed(&package.join("Cargo.toml"), manifest.as_bytes())?;
    write_if_changed(&package.join("lib.rs"), b"extern crate vkscope_layer;\n")?;
    // The same versions as the outer build's, which are downloaded already.
    if let Some(lock) = layer.ancestors().map(|folder| folder.join("Cargo.lock")).find(|lock| lock.is_file()) {
        fs::write(package.join("Cargo.lock"), fs::read(&lock)?)?;
        println!("cargo::rerun-if-changed={}", lock.display());
    }
    Ok(())
}

/// A packaged layer names our other crates by version, and no registry has those before a release. They lie unpacked
/// beside it.
fn patches(layer: &Path) -> Result<String> {
    let suffix = format!("-{}", variable("CARGO_PKG_VERSION")?);
    let manifest = fs::read_to_string(layer.join("Cargo.toml"))?;
    let mut patches = String::new();
    if !manifest.contains("[dependencies.vkscope-") {
        return Ok(patches);
    }
    let mut siblings: Vec<_> =
        fs::read_dir(layer.join(".."))?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<_>>()?;
    siblings.sort();
    for folder in siblings.iter().filter_map(|name| name.to_str()) {
        if let Some(name) = folder.strip_suffix(&suffix).filter(|name| name.starts_with("vkscope-")) {
            patches += &format!("{name}.path = {:?}\n", layer.with_file_name(folder));
        }
    }
    Ok(patches)
}

fn write_if_changed(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|present| present == contents) { Ok(()) } else { fs::write(path, contents) }
}

/// Returns the folder that the library is in.
fn build(package: &Path) -> Result<PathBuf> {
    let (target, profile) = (variable("TARGET")?, variable("PROFILE")?);
    let target_folder = package.join("target");
    let mut cargo = Command::new(variable("CARGO")?);
    cargo.current_dir(package).args(["rustc", "--lib", "--target", &target]);
    // The outer cargo holds the lock on any folder that the user's configuration names.
    cargo.env("CARGO_TARGET_DIR", &target_folder).env("CARGO_BUILD_BUILD_DIR", &target_folder);
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER").stdout(io::stderr());
    if profile == "release" {
        cargo.arg("--release");
    }
    if variable("CARGO_CFG_TARGET_OS")? == "linux" {
        // The loader unloads a layer with each instance, but a process has one recording however many it makes.
        cargo.args(["--", "-Clink-arg=-Wl,-z,nodelete"]);
        // `src/layer.rs` replaces this name with RenderDoc's, which has the same length.
        cargo.arg("-Clink-arg=-Wl,-soname,libvkscope.so.0");
    }
    if !cargo.status()?.success() {
        return Err("the layer did not build".into());
    }
    Ok(target_folder.join(target).join(profile))
}

/// Asks to run again when a file changes that cargo lists, in Makefile syntax, as a source of the library.
fn watch_sources(list: &Path, package: &Path) -> Result<()> {
    let list = fs::read_to_string(list)?.replace("\\ ", "\0");
    for source in list.split_whitespace().skip(1).map(|source| PathBuf::from(source.replace('\0', " "))) {
        if source.starts_with(package) {
            continue;
        }
        println!("cargo::rerun-if-changed={}", source.display());
        if let Some(root) = source.ancestors().nth(2).filter(|_| source.ends_with("src/lib.rs")) {
            println!("cargo::rerun-if-changed={}", root.join("Cargo.toml").display());
        }
    }
    Ok(())
}
