//! Where a shader's set and binding lead when there is no layout: `VkDescriptorSetAndBindingMappingEXT`.

use std::sync::Arc;

use vkscope_registry::vk::{self, DescriptorMappingSourceEXT as Kind, SpirvResourceTypeFlagsEXT as Types};

use crate::SamplerState;

#[derive(Clone)]
pub struct Mapping {
    set: u32,
    pub(super) first_binding: u32,
    binding_count: u32,
    types: Types,
    pub(super) source: Source,
}

#[derive(Clone)]
pub(super) enum Source {
    /// `sampler` is for the sampler of a combined image sampler.
    Heap {
        resource: HeapOffset,
        sampler: HeapOffset,
        is_packed: bool,
        embedded: Option<SamplerState>,
    },
    /// The bytes of a uniform buffer lie in the resource heap.
    HeapData {
        heap_offset: u32,
        added: Word,
    },
    PushData {
        offset: u32,
    },
    Address(Word),
    ShaderRecordData,
}

/// Where an index or an address is read.
#[derive(Clone, Copy)]
pub(super) enum Word {
    Zero,
    Pushed(u32),
    /// Behind an address in push data. `stride` lies between the words of an array's elements.
    Indirect {
        push_offset: u32,
        offset: u32,
        stride: u32,
    },
    /// Only the ray knows which record that is.
    InShaderRecord,
}

#[derive(Clone, Copy)]
pub(super) struct HeapOffset {
    base: u32,
    pub index: Word,
    index_stride: u32,
    pub array_stride: u32,
}

impl HeapOffset {
    /// `element` counts from the first element of the mapping's first binding.
    pub fn of(&self, index: u32, element: u64) -> u64 {
        let indexed = u64::from(self.base) + u64::from(index) * u64::from(self.index_stride);
        indexed.saturating_add(element.saturating_mul(self.array_stride.into()))
    }
}

impl Mapping {
    /// The mappings in the `pNext` chain of a pipeline's stage or of a shader object.
    pub(crate) fn all(chain: vk::Next) -> Arc<[Self]> {
        let info = chain.find::<vk::ShaderDescriptorSetAndBindingMappingInfoEXT>();
        let mapping = |info: &vk::DescriptorSetAndBindingMappingEXT| {
            Some(Self {
                set: info.descriptor_set,
                first_binding: info.first_binding,
                binding_count: info.binding_count,
                types: info.resource_mask,
                source: Source::new(info)?,
            })
        };
        info.iter().flat_map(|info| info.mappings.get()).filter_map(mapping).collect()
    }

    /// The mapping that applies to a variable of a shader.
    pub fn find<'m>(all: &'m [Self], variable: &vkscope_spirv::Descriptor) -> Option<&'m Self> {
        all.iter().find(|mapping| {
            let position = variable.binding.checked_sub(mapping.first_binding);
            mapping.set == variable.set
                && position.is_some_and(|position| position < mapping.binding_count)
                && mapping.types.intersects(variable.kind.resource_type)
        })
    }
}

impl Source {
    fn new(info: &vk::DescriptorSetAndBindingMappingEXT) -> Option<Self> {
        // The structs of the sources with an index have the same field names. Each pair is the resource's and the
        // sampler's.
        macro_rules! indexed {
            ($of:ident, $indices:expr, $array_strides:expr) => {{
                let ([index, sampler_index], [array_stride, sampler_array_stride]) = ($indices, $array_strides);
                Self::Heap {
                    resource: HeapOffset {
                        base: $of.heap_offset,
                        index,
                        index_stride: $of.heap_index_stride,
                        array_stride,
                    },
                    sampler: HeapOffset {
                        base: $of.sampler_heap_offset,
                        index: if $of.use_combined_image_sampler_index.get() { index } else { sampler_index },
                        index_stride: $of.sampler_heap_index_stride,
                        array_stride: sampler_array_stride,
                    },
                    is_packed: $of.use_combined_image_sampler_index.get(),
                    embedded: $of.embedded_sampler.get().map(SamplerState::new),
                }
            }};
        }
        macro_rules! indirect {
            ($of:ident, $stride:literal) => {
                [($of.push_offset, $of.address_offset), ($of.sampler_push_offset, $of.sampler_address_offset)]
                    .map(|(push_offset, offset)| Word::Indirect { push_offset, offset, stride: $stride })
            };
        }
        let data = &info.source_data;
        // SAFETY: the decoder filled the member that the source selects.
        unsafe {
            Some(match info.source {
                Kind::HEAP_WITH_CONSTANT_OFFSET_EXT => {
                    let of = data.constant_offset;
                    let constant =
                        |base, array_stride| HeapOffset { base, index: Word::Zero, index_stride: 0, array_stride };
                    Self::Heap {
                        resource: constant(of.heap_offset, of.heap_array_stride),
                        sampler: constant(of.sampler_heap_offset, of.sampler_heap_array_stride),
                        is_packed: false,
                        embedded: of.embedded_sampler.get().map(SamplerState::new),
                    }
                }
                Kind::HEAP_WITH_PUSH_INDEX_EXT => {
                    let of = data.push_index;
                    let indices = [of.push_offset, of.sampler_push_offset].map(Word::Pushed);
                    indexed!(of, indices, [of.heap_array_stride, of.sampler_heap_array_stride])
                }
                Kind::HEAP_WITH_INDIRECT_INDEX_EXT => {
                    let of = data.indirect_index;
                    indexed!(of, indirect!(of, 0), [of.heap_array_stride, of.sampler_heap_array_stride])
                }
                Kind::HEAP_WITH_INDIRECT_INDEX_ARRAY_EXT => {
                    let of = data.indirect_index_array;
                    indexed!(of, indirect!(of, 4), [0, 0])
                }
                Kind::HEAP_WITH_SHADER_RECORD_INDEX_EXT => {
                    let of = data.shader_record_index;
                    indexed!(of, [Word::InShaderRecord; 2], [of.heap_array_stride, of.sampler_heap_array_stride])
                }
                Kind::RESOURCE_HEAP_DATA_EXT => Self::HeapData {
                    heap_offset: data.heap_data.heap_offset,
                    added: Word::Pushed(data.heap_data.push_offset),
                },
                Kind::PUSH_DATA_EXT => Self::PushData { offset: data.push_data_offset },
                Kind::PUSH_ADDRESS_EXT => Self::Address(Word::Pushed(data.push_address_offset)),
                Kind::INDIRECT_ADDRESS_EXT => {
                    let of = data.indirect_address;
                    Self::Address(Word::Indirect { push_offset: of.push_offset, offset: of.address_offset, stride: 0 })
                }
                Kind::SHADER_RECORD_DATA_EXT => Self::ShaderRecordData,
                Kind::SHADER_RECORD_ADDRESS_EXT => Self::Address(Word::InShaderRecord),
                _ => return None,
            })
        }
    }
}
