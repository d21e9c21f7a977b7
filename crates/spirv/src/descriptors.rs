//! The descriptor variables of a module.

use spirv::{Decoration, StorageClass};

use crate::access::Accesses;
use crate::instruction::Id;
use crate::module::Variable;
use crate::types::{Type, Types};
use crate::{Descriptor, DescriptorKind, Error};

pub(crate) fn descriptors(types: &Types, accesses: &Accesses) -> Result<Vec<Descriptor>, Error> {
    let mut descriptors = Vec::new();
    for variable in &types.module.variables {
        let decorations = types.module.decorations.of(variable.id);
        let Some(binding) = decorations.value(Decoration::Binding) else { continue };
        if !may_be_descriptor(variable.class) {
            continue;
        }
        let element = variable.data_type.map(|data_type| types.innermost_element(data_type)).transpose()?;
        let access = accesses.of(variable.id);
        let is_read_only = decorations.has(Decoration::NonWritable)
            || !element.map_or(Ok(true), |(element, _)| is_writable(types, variable, element))?;
        descriptors.push(Descriptor {
            set: decorations.value(Decoration::DescriptorSet).unwrap_or(0),
            binding,
            kind: DescriptorKind::new(types.module, variable.class, element.map(|(id, _)| id), is_read_only),
            name: types.name_of(variable)?,
            count: element.map_or(Some(1), |(_, count)| count),
            used: access.used(),
            read: access.read(),
            written: access.written() && !is_read_only,
        });
    }
    descriptors.sort_by_key(|descriptor| (descriptor.set, descriptor.binding));
    Ok(descriptors)
}

/// Compilers leave `Binding` on some variables that are not descriptors, such as push constants and shader records.
pub(crate) fn may_be_descriptor(class: Option<StorageClass>) -> bool {
    use StorageClass::*;
    matches!(class, None | Some(UniformConstant | Uniform | StorageBuffer | TileAttachmentQCOM))
}

fn is_writable(types: &Types, variable: &Variable, element: Id) -> Result<bool, Error> {
    let decorations = &types.module.decorations;
    Ok(match types.get(element)? {
        Type::ReadOnlyHandle => false,
        // Before SPIR-V 1.3, a storage buffer is a `Uniform` variable whose type says `BufferBlock`.
        _ if variable.class == Some(StorageClass::Uniform) && !decorations.of(element).has(Decoration::BufferBlock) => {
            false
        }
        Type::Struct { members } => {
            types.spend(members.len())?;
            (0..members.len() as u32).any(|member| !decorations.of_member(element, member).has(Decoration::NonWritable))
        }
        _ => true,
    })
}
