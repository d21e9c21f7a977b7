//! What a device must have to take each SPIR-V capability and extension.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::registry::{Element, Registry, children, name};

pub fn emit(registry: &Registry) -> Result<String> {
    let mut out = String::new();
    for (table, list, tag) in
        [("CAPABILITIES", "spirvcapabilities", "spirvcapability"), ("EXTENSIONS", "spirvextensions", "spirvextension")]
    {
        writeln!(out, "pub static {table}: &[(&str, &[Enabler])] = &[")?;
        for item in children(registry.root, list).flat_map(|list| children(list, tag)) {
            let enablers: Vec<_> = children(item, "enable").map(enabler).collect::<Result<_>>()?;
            writeln!(out, "    ({:?}, &[{}]),", name(item), enablers.join(", "))?;
        }
        writeln!(out, "];")?;
    }
    Ok(out)
}

fn enabler(enable: Element) -> Result<String> {
    let attribute = |key| enable.attribute(key).with_context(|| format!("an <enable> has no {key}"));
    Ok(if let Some(version) = enable.attribute("version") {
        format!("Version({})", version.rsplit('_').next().unwrap_or_default().parse::<u32>()?)
    } else if let Some(extension) = enable.attribute("extension") {
        format!("Extension({extension:?})")
    } else if let Some(feature) = enable.attribute("feature") {
        format!("Feature({feature:?})")
    } else {
        let (structure, member, value) = (attribute("property")?, attribute("member")?, attribute("value")?);
        format!("Property {{ structure: {structure:?}, member: {member:?}, value: {value:?} }}")
    })
}
