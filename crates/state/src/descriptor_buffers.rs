//! What descriptor buffers hold, as far as the host wrote it.
//!
//! A descriptor's bytes are the driver's own. They are known by looking them up among the answers that the program
//! got from `vkGetDescriptorEXT`.

use std::collections::BTreeMap;
use std::sync::Arc;

use vkscope_registry::Args;
use vkscope_registry::vk::{self, BufferUsageFlags2 as Usage, DescriptorType};

use crate::bound::{BoundSet, SetSource};
use crate::descriptors::{Descriptor, DescriptorSet, LayoutBinding, Pointee, SetLayout};
use crate::{Execution, Map, State};

const PAGE: u64 = 4096;

#[derive(Clone, Default)]
pub struct DescriptorBuffers {
    /// The written pages of each descriptor buffer, by page number.
    contents: Map<vk::BufferId, Option<BTreeMap<u64, Vec<u8>>>>,
    sizes: Map<DescriptorType, usize>,
    /// The descriptors of images that alias may have the same bytes.
    answers: Map<DescriptorType, Map<Box<[u8]>, Vec<Pointee>>>,
    /// Counts the changes to what the buffers hold.
    pub version: u64,
}

impl DescriptorBuffers {
    pub fn page_count(&self) -> usize {
        self.contents.values().flatten().map(BTreeMap::len).sum()
    }

    pub fn forget(&mut self, id: u64) {
        self.contents.remove(&vk::BufferId(id));
    }

    /// Forgets a buffer's contents, because the device writes it.
    pub fn lose(&mut self, id: vk::BufferId) {
        self.contents.entry(id).and_modify(|pages| (*pages, self.version) = (None, self.version + 1));
    }

    pub fn is_empty(&self) -> bool {
        self.contents.is_empty()
    }
}

/// A descriptor set that is bound by its place in a descriptor buffer.
pub struct SetInBuffer {
    pub number: u32,
    pub address: u64,
    pub layout: vk::PipelineLayoutId,
}

impl Execution {
    /// The sets in descriptor buffers that the shaders on this bind point can use.
    pub fn sets_in_buffers(&self, point: vk::PipelineBindPoint) -> Vec<SetInBuffer> {
        let Some(at) = self.bound.points.get(&point) else { return Vec::new() };
        let usable = |(&number, set): (&u32, &BoundSet)| {
            let SetSource::InBuffer(address, layout) = set.source else { return None };
            let is_expected = || set.layout.sets.get(number as usize) == at.program.layout.sets.get(number as usize);
            (!set.is_disturbed || is_expected()).then_some(SetInBuffer { number, address, layout })
        };
        at.sets.iter().filter_map(usable).collect()
    }
}

impl State {
    /// Takes bytes that the program wrote to mapped memory. Only those that may be part of a descriptor are kept.
    pub fn write_memory(&mut self, memory: vk::DeviceMemoryId, offset: u64, data: &[u8]) {
        self.follow_memory_write(memory, offset, data);
        let Some(memory) = self.memory(memory).filter(|_| !self.descriptor_buffers.is_empty()) else { return };
        let end = offset.saturating_add(data.len() as u64);
        for (id, place) in Vec::from_iter(memory.overlapping(offset..end)) {
            let (first, last) = (place.start.max(offset), place.end.min(end));
            let part = data.get((first - offset) as usize..(last - offset) as usize).unwrap_or_default();
            self.write_descriptor_buffer(vk::BufferId(id), first - place.start, part);
        }
    }

    /// Takes the contents that a snapshot gives a buffer. Only those that may be part of a descriptor are kept.
    pub fn write_buffer(&mut self, buffer: vk::BufferId, offset: u64, data: &[u8]) {
        self.follow_buffer_contents(buffer, offset, data);
        self.write_descriptor_buffer(buffer, offset, data);
    }

    fn write_descriptor_buffer(&mut self, buffer: vk::BufferId, mut offset: u64, mut data: &[u8]) {
        let Some(Some(pages)) = self.descriptor_buffers.contents.get_mut(&buffer) else { return };
        self.descriptor_buffers.version += 1;
        while !data.is_empty() {
            let inside = (offset % PAGE) as usize;
            let (part, rest) = data.split_at(data.len().min(PAGE as usize - inside));
            pages.entry(offset / PAGE).or_insert_with(|| vec![0; PAGE as usize])[inside..][..part.len()]
                .copy_from_slice(part);
            (offset, data) = (offset.saturating_add(part.len() as u64), rest);
        }
    }

    /// Whether the host wrote the descriptor buffer at an address, and asked where the bindings of the set are.
    pub(crate) fn knows_set_in_buffer(&self, layout: &SetLayout, address: u64) -> bool {
        let pages =
            self.buffer_at(address).and_then(|(buffer, _)| self.descriptor_buffers.contents.get(&buffer)?.as_ref());
        pages.is_some_and(|pages| !pages.is_empty()) && layout.bindings.iter().all(|of| of.offset_in_buffer().is_some())
    }

    /// One binding of the set at an address in a descriptor buffer, and whether any descriptor stands for aliases.
    pub(crate) fn binding_in_buffer(
        &self,
        layout: &Arc<SetLayout>,
        binding: &LayoutBinding,
        address: u64,
    ) -> Option<(DescriptorSet, bool)> {
        let (known, (buffer, start)) = (&self.descriptor_buffers, self.buffer_at(address)?);
        let pages = known.contents.get(&buffer)?.as_ref()?;
        let end = pages.last_key_value()?.0.saturating_add(1).saturating_mul(PAGE);
        let read = |at: u64, size: usize| -> Vec<u8> {
            (at..at.saturating_add(size as u64).min(end))
                .map(|at| pages.get(&(at / PAGE)).map_or(0, |page| page[(at % PAGE) as usize]))
                .collect()
        };
        let (mut set, mut has_aliases) = (DescriptorSet::new(layout.clone()), false);
        let first = start.saturating_add(binding.offset_in_buffer()?);
        if binding.ty == DescriptorType::INLINE_UNIFORM_BLOCK {
            set.inline_blocks.insert(binding.binding, read(first, binding.count as usize));
            return Some((set, false));
        }
        let is_mutable = binding.ty == DescriptorType::MUTABLE_EXT;
        let types: Vec<_> = known.sizes.iter().filter(|(ty, _)| is_mutable || **ty == binding.ty).collect();
        let Some(stride) = types.iter().map(|(_, size)| **size).max() else { return Some((set, false)) };
        for (element, at) in (0..binding.count).zip((first..end).step_by(stride)) {
            let bytes = read(at, stride);
            let find = |&(&ty, &size): &(&DescriptorType, &usize)| {
                let meanings = known.answers.get(&ty)?.get(bytes.get(..size)?)?;
                has_aliases |= meanings.len() > 1;
                let points_at = *meanings.iter().max_by_key(|of| self.last_transition(self.image_of(of)))?;
                Some(Descriptor { ty, points_at })
            };
            set.descriptors
                .extend(types.iter().find_map(find).map(|descriptor| ((binding.binding, element), descriptor)));
        }
        Some((set, has_aliases))
    }

    pub(crate) fn track_descriptor_buffers(&mut self, args: Args) -> Option<()> {
        match args {
            Args::CreateBuffer(a) => {
                let id = *a.buffer.get()?;
                if self
                    .buffer(id)?
                    .usage
                    .intersects(Usage::RESOURCE_DESCRIPTOR_BUFFER_EXT | Usage::SAMPLER_DESCRIPTOR_BUFFER_EXT)
                {
                    self.descriptor_buffers.contents.insert(id, Some(BTreeMap::new()));
                }
            }
            Args::GetDescriptorSetLayoutBindingOffsetEXT(a) => {
                let binding = self.set_layout(a.layout)?.bindings.iter().find(|of| of.binding == a.binding)?;
                binding.buffer_offset.0.set(*a.offset.get()?).ok()?;
            }
            Args::GetDescriptorEXT(a) if !a.descriptor.is_empty() => {
                let info = a.descriptor_info.get()?;
                let pointee = self.described(info)?;
                self.descriptor_buffers.sizes.insert(info.ty, a.descriptor.len());
                self.descriptor_buffers.version += 1;
                let (bytes, image) = (a.descriptor.get(), self.image_of(&pointee));
                let known = self.descriptor_buffers.answers.get(&info.ty).and_then(|known| known.get(bytes));
                let aliases = known.into_iter().flatten().filter(|of| self.are_aliases(self.image_of(of), image));
                let meanings = aliases.copied().chain([pointee]).collect();
                self.descriptor_buffers.answers.entry(info.ty).or_default().insert(bytes.into(), meanings);
            }
            _ => {}
        }
        Some(())
    }

    fn image_of(&self, pointee: &Pointee) -> Option<vk::ImageId> {
        let Pointee::Image(info) = pointee else { return None };
        Some(self.image_view(info.image_view)?.image)
    }

    pub(crate) fn described(&self, info: &vk::DescriptorGetInfoEXT) -> Option<Pointee> {
        let null = vk::DescriptorImageInfo {
            sampler: Default::default(),
            image_view: Default::default(),
            image_layout: Default::default(),
        };
        let range = |of: Option<&vk::DescriptorAddressInfoEXT>| {
            let (buffer, offset) = of.and_then(|of| self.buffer_holding(of.address, of.range)).unwrap_or_default();
            vk::DescriptorBufferInfo { buffer, offset, range: of.map_or(0, |of| of.range) }
        };
        // SAFETY: the decoder filled the member that the type selects. Those read as one here have the same type.
        unsafe {
            Some(match info.ty {
                DescriptorType::SAMPLER => {
                    Pointee::Image(vk::DescriptorImageInfo { sampler: *info.data.sampler.get()?, ..null })
                }
                DescriptorType::COMBINED_IMAGE_SAMPLER
                | DescriptorType::INPUT_ATTACHMENT
                | DescriptorType::SAMPLED_IMAGE
                | DescriptorType::STORAGE_IMAGE => {
                    Pointee::Image(info.data.sampled_image.get().copied().unwrap_or(null))
                }
                DescriptorType::UNIFORM_BUFFER | DescriptorType::STORAGE_BUFFER => {
                    Pointee::Buffer(range(info.data.uniform_buffer.get()))
                }
                DescriptorType::UNIFORM_TEXEL_BUFFER | DescriptorType::STORAGE_TEXEL_BUFFER => {
                    let of = info.data.uniform_texel_buffer.get();
                    Pointee::Texels(range(of), of.map(|of| of.format).unwrap_or_default())
                }
                DescriptorType::ACCELERATION_STRUCTURE_KHR => {
                    Pointee::AccelerationStructure(self.structure_at(info.data.acceleration_structure))
                }
                _ => return None,
            })
        }
    }
}
