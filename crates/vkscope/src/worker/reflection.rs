//! A module as spirv-reflect sees it. That library aborts on much, so this runs only in a worker.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use spirv_reflect::ShaderModule;
use spirv_reflect::types::{
    ReflectBlockVariable, ReflectDecorationFlags, ReflectDescriptorBinding, ReflectInterfaceVariable,
    ReflectTypeDescription,
};
use vkscope_spirv::inspect::{Module, Query, Stage};

/// What spirv-reflect reports, right or wrong. Types and formats are spelled as its Rust crate spells them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reflection {
    pub entry_points: Vec<ReflectedEntryPoint>,
    /// All that the module declares, by set and binding.
    pub descriptor_bindings: Vec<ReflectedBinding>,
    pub push_constant_blocks: Vec<ReflectedBlock>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReflectedEntryPoint {
    pub name: String,
    pub stage: String,
    pub inputs: Vec<ReflectedVariable>,
    pub outputs: Vec<ReflectedVariable>,
    /// The set and the binding of each descriptor that it uses.
    pub used_bindings: Vec<(u32, u32)>,
}

/// An input or an output of a stage.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReflectedVariable {
    pub name: String,
    /// `None` for a built-in, and for a block whose members have the locations.
    pub location: Option<u32>,
    pub built_in: bool,
    pub format: String,
    pub array: Vec<u32>,
    pub members: Vec<ReflectedVariable>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReflectedBinding {
    pub set: u32,
    pub binding: u32,
    pub name: String,
    pub descriptor_type: String,
    pub count: u32,
    /// The layout of a uniform or storage buffer.
    pub block: Option<ReflectedBlock>,
}

/// A block, or a member of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReflectedBlock {
    pub name: String,
    /// Of a struct.
    pub type_name: String,
    pub offset: u32,
    pub size: u32,
    pub padded_size: u32,
    pub array: Vec<u32>,
    pub members: Vec<ReflectedBlock>,
}

pub(super) fn reflect(module: &Module, query: &Query) -> Result<Reflection, String> {
    let chosen = query.entry_points(module).map_err(|cause| cause.to_string())?;
    let failed = |cause| format!("spirv-reflect cannot load it: {cause}");
    let loaded = ShaderModule::load_u32_data(&with_short_interfaces(module.words())).map_err(failed)?;
    // Both lists are in the module's order.
    let points = module.entry_points().iter().zip(loaded.enumerate_entry_points().map_err(failed)?);
    let points = points.filter(|(ours, _)| chosen.iter().any(|point| std::ptr::eq(*point, *ours)));
    let entry_points = points.map(|(ours, theirs)| ReflectedEntryPoint {
        stage: Stage::of(ours).name().into(),
        inputs: theirs.input_variables.iter().map(variable).collect(),
        outputs: theirs.output_variables.iter().map(variable).collect(),
        used_bindings: Vec::from_iter(
            theirs.descriptor_sets.iter().flat_map(|set| &set.bindings).map(|used| (used.set, used.binding)),
        ),
        name: theirs.name,
    });
    let mut bindings = Vec::from_iter(loaded.enumerate_descriptor_bindings(None).map_err(failed)?.iter().map(binding));
    bindings.sort_by_key(|binding| (binding.set, binding.binding));
    Ok(Reflection {
        entry_points: entry_points.collect(),
        descriptor_bindings: bindings,
        push_constant_blocks: loaded.enumerate_push_constant_blocks(None).map_err(failed)?.iter().map(block).collect(),
    })
}

fn variable(theirs: &ReflectInterfaceVariable) -> ReflectedVariable {
    let built_in = theirs.decoration_flags.contains(ReflectDecorationFlags::BUILT_IN);
    ReflectedVariable {
        name: theirs.name.clone(),
        location: Some(theirs.location).filter(|location| !built_in && *location != u32::MAX),
        built_in,
        format: format!("{:?}", theirs.format),
        array: theirs.array.dims.clone(),
        members: theirs.members.iter().map(variable).collect(),
    }
}

fn binding(theirs: &ReflectDescriptorBinding) -> ReflectedBinding {
    ReflectedBinding {
        set: theirs.set,
        binding: theirs.binding,
        name: theirs.name.clone(),
        descriptor_type: format!("{:?}", theirs.descriptor_type),
        count: theirs.count,
        block: (!theirs.block.members.is_empty()).then(|| block(&theirs.block)),
    }
}

fn block(theirs: &ReflectBlockVariable) -> ReflectedBlock {
    let type_name = |description: &ReflectTypeDescription| description.type_name.clone();
    ReflectedBlock {
        name: theirs.name.clone(),
        type_name: theirs.type_description.as_ref().map(type_name).unwrap_or_default(),
        offset: theirs.offset,
        size: theirs.size,
        padded_size: theirs.padded_size,
        array: theirs.array.dims.clone(),
        members: theirs.members.iter().map(block).collect(),
    }
}

/// From SPIR-V 1.4 on an entry point lists every global that it uses. spirv-reflect aborts on any but inputs and outputs.
fn with_short_interfaces(words: &[u32]) -> Vec<u32> {
    const HEADER_WORDS: usize = 5;
    const OP_ENTRY_POINT: u32 = 15;
    const OP_VARIABLE: u32 = 59;
    const INPUT: u32 = 1;
    const OUTPUT: u32 = 3;

    let (header, mut rest) = words.split_at(HEADER_WORDS.min(words.len()));
    let instructions = Vec::from_iter(std::iter::from_fn(|| rest.split_off(..(*rest.first()? as usize >> 16).max(1))));
    let varyings = HashSet::<u32>::from_iter(instructions.iter().filter_map(|instruction| match instruction {
        [first, _, id, INPUT | OUTPUT, ..] if first & 0xffff == OP_VARIABLE => Some(*id),
        _ => None,
    }));
    let mut copy = header.to_vec();
    for instruction in instructions {
        match instruction {
            [first, model, function, operands @ ..] if first & 0xffff == OP_ENTRY_POINT => {
                let name_end = operands.iter().position(|word| word.to_le_bytes().contains(&0));
                let (name, interface) = operands.split_at(name_end.map_or(operands.len(), |last| last + 1));
                let kept = Vec::from_iter(name.iter().chain(interface.iter().filter(|id| varyings.contains(id))));
                copy.extend([((kept.len() as u32 + 3) << 16) | OP_ENTRY_POINT, *model, *function]);
                copy.extend(kept);
            }
            other => copy.extend(other),
        }
    }
    copy
}
