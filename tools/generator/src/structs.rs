//! Structs and unions.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;

use crate::fields::Owner;
use crate::names::{constant_name, type_name};
use crate::registry::{Registry, child_text, children};

pub fn emit(registry: &Registry) -> Result<String> {
    let mut out = String::new();
    let mut listed = Vec::new();
    for name in reachable(registry)? {
        let owner = Owner::of_type(registry, name)?;
        let (rust_name, lifetime) = (type_name(name), owner.lifetime()?);
        let is_union = registry.category(name) == Some("union");
        if is_union {
            writeln!(out, "alternatives! {{ {rust_name}{lifetime} {name:?} {{")?;
        } else {
            let tag = owner.declarations.first().and_then(|first| first.attribute("values"));
            let tag = tag
                .map(|tag| format!("Some(StructureType::{})", constant_name("VkStructureType", registry.resolve(tag))));
            let (tag, providers) = (tag.as_deref().unwrap_or("None"), registry.providers(name));
            writeln!(out, "structure! {{ {rust_name}{lifetime} {name:?}, {tag}, {providers}, {{")?;
            listed.push(rust_name);
        }
        for (field, declaration) in owner.fields()?.iter().zip(&owner.declarations) {
            write!(out, "    {}: {} = {}", field.name, field.rust, field.row)?;
            if is_union {
                let selector = selector_type(registry, name);
                let selection = declaration.attribute("selection").into_iter().flat_map(|list| list.split(','));
                let values: Vec<_> = selection
                    .filter_map(|value| {
                        Some(format!("{}::{}", type_name(selector?), constant_name(selector?, registry.resolve(value))))
                    })
                    .collect();
                write!(out, " => [{}]", values.join(", "))?;
            }
            writeln!(out, ",")?;
        }
        writeln!(out, "}} }}")?;
    }
    writeln!(out, "pub(crate) static STRUCTURES: &[&Layout] = &[")?;
    for name in listed {
        writeln!(out, "    &{name},")?;
    }
    writeln!(out, "];")?;
    Ok(out)
}

/// The required structs and unions, and those that they hold.
fn reachable<'a>(registry: &Registry<'a>) -> Result<BTreeSet<&'a str>> {
    let mut found = BTreeSet::new();
    let mut waiting: Vec<_> = registry.types.keys().copied().filter(|name| registry.is_required(name)).collect();
    while let Some(name) = waiting.pop() {
        let is_header = name == "VkBaseInStructure" || name == "VkBaseOutStructure";
        if matches!(registry.category(name), Some("struct" | "union")) && !is_header && found.insert(name) {
            waiting.extend(Owner::of_type(registry, name)?.declarations.iter().map(|member| member.ty));
        }
    }
    Ok(found)
}

/// The enumeration that chooses a member of this union.
fn selector_type<'a>(registry: &Registry<'a>, union: &str) -> Option<&'a str> {
    registry.types_of("struct").find_map(|(_, holder)| {
        let member = children(holder, "member").find(|member| child_text(*member, "type") == Some(union))?;
        let selector =
            children(holder, "member").find(|other| child_text(*other, "name") == member.attribute("selector"))?;
        Some(registry.resolve(child_text(selector, "type")?))
    })
}
