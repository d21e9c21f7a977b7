//! The types of descriptors, and what a shader takes straight from descriptor heaps (`SPV_EXT_descriptor_heap`).

use std::collections::BTreeSet;

use spirv::{BuiltIn, Decoration, Dim, Op, StorageClass};

use crate::Module;
use crate::access::Accesses;
use crate::instruction::{Id, Instruction};

/// What an entry point does with the built-ins `ResourceHeapEXT` and `SamplerHeapEXT`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HeapUse {
    /// The `VkDescriptorType` of each kind of descriptor that it may take from them.
    pub descriptor_types: BTreeSet<i32>,
    /// False only if it writes through none of those descriptors.
    pub written: bool,
}

/// A descriptor variable's type, in Vulkan's terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DescriptorKind {
    /// A `VkDescriptorType`, or -1 for a type that we do not know.
    pub descriptor_type: i32,
    /// A `VkSpirvResourceTypeFlagBitsEXT`, or 0 for a type that we do not know.
    pub resource_type: u32,
}

const SAMPLER: i32 = 0;
const COMBINED_IMAGE_SAMPLER: i32 = 1;
const SAMPLED_IMAGE: i32 = 2;
const STORAGE_IMAGE: i32 = 3;
const UNIFORM_TEXEL_BUFFER: i32 = 4;
const STORAGE_TEXEL_BUFFER: i32 = 5;
const UNIFORM_BUFFER: i32 = 6;
const STORAGE_BUFFER: i32 = 7;
const INPUT_ATTACHMENT: i32 = 10;
const TENSOR: i32 = 1_000_460_000;
const ACCELERATION_STRUCTURE: i32 = 1_000_150_000;

impl DescriptorKind {
    /// `element` is the type inside the variable's arrays.
    pub(crate) fn new(module: &Module, class: Option<StorageClass>, element: Option<Id>, is_read_only: bool) -> Self {
        let definition = element.and_then(|element| module.definition(element));
        let is_buffer_block = element.is_some_and(|id| module.decorations.of(id).has(Decoration::BufferBlock));
        let descriptor_type = match class {
            Some(StorageClass::Uniform) if !is_buffer_block => Some(UNIFORM_BUFFER),
            Some(StorageClass::Uniform | StorageClass::StorageBuffer) => Some(STORAGE_BUFFER),
            _ => definition.and_then(|definition| match definition.op {
                Some(Op::TypeSampledImage) => {
                    let image = type_of_handle(module.definition(*definition.operands.get(1)?)?)?;
                    Some(if image == SAMPLED_IMAGE { COMBINED_IMAGE_SAMPLER } else { image })
                }
                _ => type_of_handle(definition),
            }),
        };
        let by_access = |read_only, read_write| if is_read_only { read_only } else { read_write };
        let resource_type = match descriptor_type {
            _ if definition.is_some_and(|definition| definition.op == Some(Op::TypeSampledImage)) => 0x10,
            Some(SAMPLER) => 0x1,
            Some(SAMPLED_IMAGE | UNIFORM_TEXEL_BUFFER) => 0x2,
            Some(STORAGE_IMAGE | STORAGE_TEXEL_BUFFER) => by_access(0x4, 0x8),
            // Nothing can write one, and compilers differ in whether they say so.
            Some(INPUT_ATTACHMENT) => 0x4 | 0x8,
            Some(UNIFORM_BUFFER) => 0x20,
            Some(STORAGE_BUFFER) => by_access(0x40, 0x80),
            Some(ACCELERATION_STRUCTURE) => 0x100,
            Some(TENSOR) => 0x200,
            _ => 0,
        };
        Self { descriptor_type: descriptor_type.unwrap_or(-1), resource_type }
    }
}

fn type_of_handle(definition: Instruction) -> Option<i32> {
    Some(match (definition.op?, definition.operands_from(1)) {
        (Op::TypeSampler, _) => SAMPLER,
        (Op::TypeImage, &[_, dim, _, _, _, sampled, ..]) => match (Dim::from_u32(dim), sampled) {
            (Some(Dim::DimSubpassData), _) => INPUT_ATTACHMENT,
            (Some(Dim::DimBuffer), 1) => UNIFORM_TEXEL_BUFFER,
            (Some(Dim::DimBuffer), _) => STORAGE_TEXEL_BUFFER,
            (_, 1) => SAMPLED_IMAGE,
            _ => STORAGE_IMAGE,
        },
        (Op::TypeBufferEXT, &[class]) if class == StorageClass::Uniform as u32 => UNIFORM_BUFFER,
        (Op::TypeBufferEXT, _) => STORAGE_BUFFER,
        (Op::TypeAccelerationStructureKHR, _) => ACCELERATION_STRUCTURE,
        (Op::TypeTensorARM, _) => TENSOR,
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
    let descriptor_types = BTreeSet::from_iter(declared.filter(|ty| if *ty == SAMPLER { samplers } else { resources }));
    let can_write =
        [STORAGE_IMAGE, STORAGE_TEXEL_BUFFER, STORAGE_BUFFER, TENSOR].iter().any(|ty| descriptor_types.contains(ty));
    let written = can_write && accesses_to(BuiltIn::ResourceHeapEXT).any(|access| access.written());
    HeapUse { descriptor_types, written }
}
