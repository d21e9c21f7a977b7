//! The texel formats.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::names::constant_name;
use crate::registry::{Element, Registry, children, name};

pub fn emit(registry: &Registry) -> Result<String> {
    let constant = |name| format!("Format::{}", constant_name("VkFormat", registry.resolve(name)));
    let mut out = String::from("static FORMATS: &[FormatInfo] = &[\n");
    for format in children(registry.root, "formats").flat_map(|list| children(list, "format")) {
        let mut components = Vec::new();
        for component in children(format, "component") {
            let bits = required(component, "bits")?.parse::<u8>().unwrap_or(0);
            let numeric = required(component, "numericFormat")?;
            components.push(format!("component('{}', {bits}, {numeric:?})", name(component)));
        }
        let mut planes = Vec::new();
        for plane in children(format, "plane") {
            let (width, height) = (required(plane, "widthDivisor")?, required(plane, "heightDivisor")?);
            planes.push(format!("plane({width}, {height}, {})", constant(required(plane, "compatible")?)));
        }
        writeln!(
            out,
            "    FormatInfo {{ format: {}, block_bytes: {}, block_extent: [{}], packed_bits: {:?}, compression: {:?}, components: &[{}], planes: &[{}] }},",
            constant(name(format)),
            required(format, "blockSize")?,
            format.attribute("blockExtent").unwrap_or("1,1,1"),
            format.attribute("packed").map(str::parse::<u8>).transpose()?,
            format.attribute("compressed"),
            components.join(", "),
            planes.join(", "),
        )?;
    }
    Ok(out + "];\n")
}

fn required<'a>(element: Element<'a>, attribute: &str) -> Result<&'a str> {
    element.attribute(attribute).with_context(|| format!("{} has no {attribute}", name(element)))
}
