//! The device addresses in push data that the driver follows for a shader's mappings.

use std::collections::BTreeMap;

use vkscope_registry::vk;

use super::Mapping;
use super::mapping::{Source, Word};
use crate::Execution;

/// An array of indices has no stated end, so it is taken to be at most this long.
const MAX_INDEX_ARRAY_BYTES: u64 = 256 << 10;

#[derive(Clone, Default)]
pub struct MappedAddress {
    pub push_offset: u32,
    pub address: u64,
    /// The address is of an acceleration structure, and not of a buffer.
    pub is_structure: bool,
    /// The offsets behind the address that hold further addresses, each with whether it is of a structure.
    pub inner: BTreeMap<u32, bool>,
    /// How many bytes behind it may be read, if `inner` is not empty.
    pub size: u64,
}

impl Execution {
    pub fn pipeline_at(&self, point: vk::PipelineBindPoint) -> Option<vk::PipelineId> {
        self.bound.points.get(&point)?.pipeline
    }

    /// `None` if one of them is in a shader record.
    pub fn mapped_addresses(&self, point: vk::PipelineBindPoint) -> Option<Vec<MappedAddress>> {
        let mut found = BTreeMap::<u32, MappedAddress>::new();
        let mut add = |push_offset: u32, size: u64, inner: Option<u32>, is_structure: bool| {
            let bytes = self.bound.push_constants.get(push_offset as usize..).and_then(<[u8]>::first_chunk);
            if let Some(address) = bytes.copied().map(u64::from_le_bytes) {
                let entry =
                    found.entry(push_offset).or_insert(MappedAddress { push_offset, address, ..Default::default() });
                entry.size = entry.size.max(size);
                entry.is_structure |= is_structure && inner.is_none();
                entry.inner.extend(inner.map(|offset| (offset, is_structure)));
            }
        };
        let stages = self.bound.points.get(&point).into_iter().flat_map(|at| &at.program.stages);
        for stage in stages.filter(|stage| !stage.mappings.is_empty()) {
            for variable in stage.interface().ok()?.descriptors.iter().filter(|variable| variable.used) {
                let ty = variable.kind.descriptor_type;
                let is_structure = ty == vk::DescriptorType::ACCELERATION_STRUCTURE_KHR;
                match Mapping::find(&stage.mappings, variable).map(|mapping| &mapping.source) {
                    Some(Source::Address(Word::InShaderRecord)) => return None,
                    Some(&Source::Address(Word::Pushed(push_offset))) => add(push_offset, 0, None, is_structure),
                    Some(&Source::Address(Word::Indirect { push_offset, offset, .. })) => {
                        add(push_offset, u64::from(offset) + 8, Some(offset), is_structure);
                    }
                    Some(Source::Heap { resource, sampler, embedded, .. }) => {
                        let is_combined = ty == vk::DescriptorType::COMBINED_IMAGE_SAMPLER;
                        let sampler = Some(sampler.index).filter(|_| is_combined && embedded.is_none());
                        for word in sampler.into_iter().chain([resource.index]) {
                            if let Word::Indirect { push_offset, offset, stride } = word {
                                let size = if stride == 0 { 4 } else { MAX_INDEX_ARRAY_BYTES };
                                add(push_offset, u64::from(offset) + size, None, false);
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
        Some(found.into_values().collect())
    }
}
