//! The types of descriptors, and what a shader takes straight from descriptor heaps (`SPV_EXT_descriptor_heap`).

use spirv::{BuiltIn, Decoration, Dim, Op, StorageClass};
use vkscope_registry::vk::{DescriptorType as Type, SpirvResourceTypeFlagsEXT as Resources};

use crate::Module;
use crate::access::Accesses;
use crate::instruction::{Id, Instruction};

/// What an entry point does with the built-ins `ResourceHeapEXT` and `SamplerHeapEXT`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HeapUse {
    /// Each kind of descriptor that it may take from them, once.
    pub descriptor_types: Vec<Type>,
    /// False only if it writes through none of those descriptors.
    pub written: bool,
}

/// A descriptor variable's type, in Vulkan's terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DescriptorKind {
    /// -1 for a type that we do not know.
    pub descriptor_type: Type,
    /// Empty for a type that we do not know.
    pub resource_type: Resources,
}

impl DescriptorKind {
    /// `element` is the type inside the variable's arrays.
    pub(crate) fn new(module: &Module, class: Option<StorageClass>, element: Option<Id>, is_read_only: bool) -> Self {
        let definition = element.and_then(|element| module.definition(element));
        let is_buffer_block = element.is_some_and(|id| module.decorations.of(id).has(Decoration::BufferBlock));
        let descriptor_type = match class {
            Some(StorageClass::Uniform) if !is_buffer_block => Some(Type::UNIFORM_BUFFER),
            Some(StorageClass::Uniform | StorageClass::StorageBuffer) => Some(Type::STORAGE_BUFFER),
            _ => definition.and_then(|definition| match definition.op {
                Some(Op::TypeSampledImage) => {
                    let image = type_of_handle(module.definition(*definition.operands.get(1)?)?)?;
                    Some(if image == Type::SAMPLED_IMAGE { Type::COMBINED_IMAGE_SAMPLER } else { image })
                }
                _ => type_of_handle(definition),
            }),
        };
        let by_access = |read_only, read_write| if is_read_only { read_only } else { read_write };
        let resource_type = match descriptor_type {
            _ if definition.is_some_and(|definition| definition.op == Some(Op::TypeSampledImage)) => {
                Resources::COMBINED_SAMPLED_IMAGE_EXT
            }
            Some(Type::SAMPLER) => Resources::SAMPLER_EXT,
            Some(Type::SAMPLED_IMAGE | Type::UNIFORM_TEXEL_BUFFER) => Resources::SAMPLED_IMAGE_EXT,
            Some(Type::STORAGE_IMAGE | Type::STORAGE_TEXEL_BUFFER) => {
                by_access(Resources::READ_ONLY_IMAGE_EXT, Resources::READ_WRITE_IMAGE_EXT)
            }
            // Nothing can write one, and compilers differ in whether they say so.
            Some(Type::INPUT_ATTACHMENT) => Resources::READ_ONLY_IMAGE_EXT | Resources::READ_WRITE_IMAGE_EXT,
            Some(Type::UNIFORM_BUFFER) => Resources::UNIFORM_BUFFER_EXT,
            Some(Type::STORAGE_BUFFER) => {
                by_access(Resources::READ_ONLY_STORAGE_BUFFER_EXT, Resources::READ_WRITE_STORAGE_BUFFER_EXT)
            }
            Some(Type::ACCELERATION_STRUCTURE_KHR) => Resources::ACCELERATION_STRUCTURE_EXT,
            Some(Type::TENSOR_ARM) => Resources::TENSOR_ARM,
            _ => Resources(0),
        };
        Self { descriptor_type: descriptor_type.unwrap_or(Type(-1)), resource_type }
    }
}

fn type_of_handle(definition: Instruction) -> Option<Type> {
    Some(match (definition.op?, definition.operands_from(1)) {
        (Op::TypeSampler, _) => Type::SAMPLER,
        (Op::TypeImage, &[_, dim, _, _, _, sampled, ..]) => match (Dim::from_u32(dim), sampled) {
            (Some(Dim::DimSubpassData), _) => Type::INPUT_ATTACHMENT,
            (Some(Dim::DimBuffer), 1) => Type::UNIFORM_TEXEL_BUFFER,
            (Some(Dim::DimBuffer), _) => Type::STORAGE_TEXEL_BUFFER,
            (_, 1) => Type::SAMPLED_IMAGE,
            _ => Type::STORAGE_IMAGE,
        },
        (Op::TypeBufferEXT, &[class]) if class == StorageClass::Uniform as u32 => Type::UNIFORM_BUFFER,
        (Op::TypeBufferEXT, _) => Type::STORAGE_BUFFER,
        (Op::TypeAccelerationStructureKHR, _) => Type::ACCELERATION_STRUCTURE_KHR,
        (Op::TypeTensorARM, _) => Type::TENSOR_ARM,
        _ => return None,
    })
}

/// A heap has no type, so whatever type of descriptor the module declares may come from it.
pub(crate) fn heap_use(module: &Module, accesses: &Accesses) -> HeapUse {
    let accesses_to = |heap: BuiltIn| {
        let is_it = move |id: &Id| module.decorations.of(*id).value(Decoration::BuiltIn) == Some(heap as u32);
        module.variables.iter().map(|variable| variable.id).filter(is_it).map(|id| accesses.of(id))
    };
    let [resources, samplers] =
        [BuiltIn::ResourceHeapEXT, BuiltIn::SamplerHeapEXT].map(|heap| accesses_to(heap).any(|access| access.used()));
    if !resources && !samplers {
        return HeapUse::default();
    }
    let declared = module.declarations().filter_map(type_of_handle);
    let mut descriptor_types =
        Vec::from_iter(declared.filter(|ty| if *ty == Type::SAMPLER { samplers } else { resources }));
    descriptor_types.sort_unstable_by_key(|ty| ty.0);
    descriptor_types.dedup();
    let can_write = [Type::STORAGE_IMAGE, Type::STORAGE_TEXEL_BUFFER, Type::STORAGE_BUFFER, Type::TENSOR_ARM]
        .iter()
        .any(|ty| descriptor_types.contains(ty));
    let written = can_write && accesses_to(BuiltIn::ResourceHeapEXT).any(|access| access.written());
    HeapUse { descriptor_types, written }
}
