//! Enumerations, flags, handles and constants.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result};

use crate::ledger::Ledger;
use crate::names::{constant_name, handle_name, type_name};
use crate::registry::{Element, Registry, child_text, children, name};

pub fn emit(registry: &Registry, ledger: &mut Ledger) -> Result<String> {
    let values = values(registry)?;
    let mut out = String::new();
    for (name, _) in registry.types_of("enum").filter(|(name, _)| !name.contains("FlagBits")) {
        write_type(
            &mut out,
            registry,
            ledger,
            &format!("enumeration! {{ {}", type_name(name)),
            name,
            values.get(name),
        )?;
    }
    for (name, flags) in registry.types_of("bitmask") {
        let bits = name.replace("Flags", "FlagBits");
        let width = if child_text(flags, "type") == Some("VkFlags64") { "u64" } else { "u32" };
        let head = format!("flags! {{ {}({width})", type_name(name));
        write_type(&mut out, registry, ledger, &head, &bits, values.get(bits.as_str()))?;
    }
    for (name, handle) in registry.types_of("handle").filter(|(name, _)| registry.is_required(name)) {
        let kind = registry.resolve(handle.attribute("objtypeenum").context("a handle has no object type")?);
        writeln!(out, "handle! {{ {} {} }}", handle_name(name), constant_name("VkObjectType", kind))?;
    }
    let constants = children(registry.root, "enums").filter(|list| name(*list) == "API Constants");
    for constant in constants.flat_map(|list| children(list, "enum")) {
        let ty = match constant.attribute("type") {
            Some("uint32_t") => "u32",
            Some("uint64_t") => "u64",
            _ => continue,
        };
        let value = constant.attribute("value").context("a constant has no value")?;
        writeln!(
            out,
            "pub const {}: {ty} = {};",
            &name(constant)[3..],
            value.replace(['(', ')', 'U', 'L'], "").replace('~', "!")
        )?;
    }
    Ok(out)
}

type Values<'a> = BTreeMap<i128, &'a str>;

fn write_type<'a>(
    out: &mut String,
    registry: &Registry<'a>,
    ledger: &mut Ledger,
    head: &str,
    enumeration: &str,
    values: Option<&Values<'a>>,
) -> Result<()> {
    writeln!(out, "{head}")?;
    for (value, name) in values.into_iter().flatten() {
        let lasting = ledger.enumerant(&registry.spellings(name));
        writeln!(out, "    {} {lasting:?} = {value},", constant_name(enumeration, name))?;
    }
    Ok(writeln!(out, "}}")?)
}

fn values<'a>(registry: &Registry<'a>) -> Result<BTreeMap<&'a str, Values<'a>>> {
    let mut all: BTreeMap<_, Values> = BTreeMap::new();
    let own =
        children(registry.root, "enums").filter(|list| matches!(list.attribute("type"), Some("enum" | "bitmask")));
    for list in own.chain(registry.requirements.iter().copied()) {
        for enumerant in children(list, "enum").filter(|enumerant| !enumerant.has_attribute("alias")) {
            let owner = enumerant.attribute("extends").or(list.has_tag_name("enums").then(|| name(list)));
            if let Some(owner) = owner {
                let value = value(enumerant).with_context(|| format!("the value of {}", name(enumerant)))?;
                all.entry(registry.resolve(owner)).or_default().entry(value).or_insert(name(enumerant));
            }
        }
    }
    Ok(all)
}

fn value(enumerant: Element) -> Result<i128> {
    if let Some(position) = enumerant.attribute("bitpos") {
        return Ok(1 << position.parse::<u32>()?);
    }
    if let Some(value) = enumerant.attribute("value") {
        let value = value.trim_end_matches(['U', 'L']);
        return Ok(value.strip_prefix("0x").map_or_else(|| value.parse(), |hex| i128::from_str_radix(hex, 16))?);
    }
    let extension = enumerant.attribute("extnumber").or_else(|| enumerant.parent()?.parent()?.attribute("number"));
    let offset: i128 = enumerant.attribute("offset").context("no offset")?.parse()?;
    let value = 1_000_000_000 + (extension.context("no extension")?.parse::<i128>()? - 1) * 1000 + offset;
    Ok(if enumerant.has_attribute("dir") { -value } else { value })
}
