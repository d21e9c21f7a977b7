//! Makes the tables and typed views of `vkscope-registry` from vk.xml.
//!
//! A construct in vk.xml that the walker has no shape for is an error here, never a guess.

mod commands;
mod declaration;
mod enums;
mod extensions;
mod fields;
mod formats;
mod ledger;
mod names;
mod registry;
mod spirv;
mod structs;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use ledger::Ledger;
use registry::Registry;

/// Every generated file, with the text that it should have.
pub fn generate() -> Result<Vec<(PathBuf, String)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let fetch = Command::new(root.join("tools/fetch-registry")).stderr(Stdio::inherit()).output()?;
    ensure!(fetch.status.success(), "tools/fetch-registry could not get vk.xml");
    let xml = std::fs::read_to_string(String::from_utf8(fetch.stdout)?.trim_end()).context("reading vk.xml")?;
    let document = roxmltree::Document::parse(&xml)?;
    let registry = Registry::read(document.root_element())?;

    let ledger_path = root.join("tools/generator/ledger.txt");
    let mut ledger = Ledger::parse(&std::fs::read_to_string(&ledger_path)?);
    let sources = [
        ("enums.rs", enums::emit(&registry, &mut ledger)?),
        ("structs.rs", structs::emit(&registry)?),
        ("commands.rs", commands::emit(&registry, &mut ledger)?),
        ("formats.rs", formats::emit(&registry)?),
        ("extensions.rs", extensions::emit(&registry)),
        ("spirv.rs", spirv::emit(&registry)?),
    ];
    let header = format!(
        "// Made by tools/generator from Khronos's vk.xml, header version {}. Do not edit.\n\n",
        registry.header_version
    );
    let folder = root.join("crates/registry/src/generated");
    let mut files: Vec<_> =
        sources.into_iter().map(|(name, text)| (folder.join(name), format!("{header}{text}"))).collect();
    files.push((ledger_path, ledger.text()));
    Ok(files)
}
