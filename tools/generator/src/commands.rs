//! Commands: their arguments as structs, and what each does to handles.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::declaration::Declaration;
use crate::fields::Owner;
use crate::ledger::Ledger;
use crate::registry::{Registry, child_text, children, name};

pub fn emit(registry: &Registry, ledger: &mut Ledger) -> Result<String> {
    let mut out = String::new();
    let mut listed = Vec::new();
    for &command in registry.commands.iter().filter(|command| registry.is_required(name(**command))) {
        let name = name(command);
        let owner = Owner { registry, name, declarations: Declaration::list(registry, command)? };
        let spellings = registry.spellings(name);
        let (id, lasting) = ledger.command(&spellings);
        let level = match owner.declarations[0].ty {
            "VkInstance" | "VkPhysicalDevice" => "Instance",
            "VkCommandBuffer" if name.starts_with("vkCmd") => "Recorded",
            first if registry.category(first) == Some("handle") => "Device",
            _ => "Global",
        };
        let has_task = |task: &str| command.attribute("tasks").is_some_and(|tasks| tasks.split(',').any(|t| t == task));
        let task = ["action", "synchronization", "state"].into_iter().find(|task| has_task(task));
        let task = match task {
            Some("action") => "Action",
            Some("synchronization") => "Synchronization",
            Some(_) => "State",
            None => "Other",
        };
        let (lifetime, providers) = (owner.lifetime()?, registry.providers(name));
        writeln!(
            out,
            "command! {{ {}{lifetime} {id} {lasting:?}, &{spellings:?}, {level}, {task}, {providers}, {{",
            &name[2..]
        )?;
        let destroyed = destroyed_parameter(&owner);
        for (position, (field, declaration)) in owner.fields()?.iter().zip(&owner.declarations).enumerate() {
            let is_output = declaration.indirections > 0 && !declaration.is_const && !field.row.starts_with("value(");
            let is_output = is_output || !declaration.is_const && field.row.contains("Chain");
            let role = match is_output {
                true if ["vkCreate", "vkAllocate", "vkRegister"].iter().any(|verb| name.starts_with(verb)) => {
                    ".role(Created)"
                }
                true => ".role(Retrieved)",
                false if destroyed == Some(position) => ".role(Destroyed)",
                false => "",
            };
            writeln!(out, "    {}: {} = {}{role},", field.name, field.rust, field.row)?;
        }
        let prototype = children(command, "proto").next().and_then(|prototype| child_text(prototype, "type"));
        match prototype.context("a command has no return type")? {
            "void" => writeln!(out, "}} }}")?,
            result => {
                let (rust, ty) = owner.element(&owner.declarations[0], result)?;
                writeln!(out, "}} -> result: {rust} = value(\"result\", {ty}) }}")?;
            }
        }
        listed.push(format!("    {}{lifetime},\n", &name[2..]));
    }
    Ok(format!("{out}command_list! {{\n{}}}\n", listed.concat()))
}

/// The last handle that a destroying command takes is the one that it ends.
fn destroyed_parameter(command: &Owner) -> Option<usize> {
    let destroys = command.name.starts_with("vkDestroy") || command.name.starts_with("vkFree");
    command
        .declarations
        .iter()
        .rposition(|parameter| destroys && command.registry.category(parameter.ty) == Some("handle"))
}
