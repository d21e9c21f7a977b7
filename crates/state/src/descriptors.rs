//! Descriptor set layouts, and what each set holds.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use vkscope_registry::vk::{self, DescriptorType, Handle};
use vkscope_registry::{Args, TemplateEntry};

use crate::{Map, State};

/// Above any device's `maxInlineUniformBlockSize`.
const MAX_INLINE_BYTES: usize = 1 << 24;

#[derive(Default, PartialEq)]
pub struct SetLayout {
    /// In binding order, without the empty ones.
    pub bindings: Vec<LayoutBinding>,
    pub is_for_buffers: bool,
    pub flags: vk::DescriptorSetLayoutCreateFlags,
}

#[derive(PartialEq)]
pub struct LayoutBinding {
    pub binding: u32,
    pub ty: DescriptorType,
    pub count: u32,
    pub stages: vk::ShaderStageFlags,
    pub immutable_samplers: Vec<vk::SamplerId>,
    pub(crate) is_partially_bound: bool,
    pub(crate) buffer_offset: BufferOffset,
}

/// Where a binding starts in a descriptor buffer, once the program has asked. It has no part in compatibility.
#[derive(Default)]
pub(crate) struct BufferOffset(pub OnceLock<u64>);

impl PartialEq for BufferOffset {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl LayoutBinding {
    pub(crate) fn offset_in_buffer(&self) -> Option<u64> {
        self.buffer_offset.0.get().copied()
    }

    pub fn is_dynamic(&self) -> bool {
        matches!(self.ty, DescriptorType::UNIFORM_BUFFER_DYNAMIC | DescriptorType::STORAGE_BUFFER_DYNAMIC)
    }
}

impl SetLayout {
    fn new(info: &vk::DescriptorSetLayoutCreateInfo) -> Self {
        let flags = info.next.find::<vk::DescriptorSetLayoutBindingFlagsCreateInfo>();
        let flags = flags.map_or(&[][..], |of| of.binding_flags.get());
        let binding = |(position, info): (usize, &vk::DescriptorSetLayoutBinding)| LayoutBinding {
            binding: info.binding,
            ty: info.descriptor_type,
            count: info.descriptor_count,
            stages: info.stage_flags,
            immutable_samplers: info.immutable_samplers.to_vec(),
            is_partially_bound: flags
                .get(position)
                .is_some_and(|flags| flags.intersects(vk::DescriptorBindingFlags::PARTIALLY_BOUND)),
            buffer_offset: BufferOffset::default(),
        };
        let mut bindings: Vec<_> = info.bindings.iter().enumerate().map(binding).filter(|of| of.count > 0).collect();
        bindings.sort_by_key(|binding| binding.binding);
        Self {
            bindings,
            flags: info.flags,
            is_for_buffers: info.flags.intersects(vk::DescriptorSetLayoutCreateFlags::DESCRIPTOR_BUFFER_EXT),
        }
    }

    pub fn dynamic_count(&self) -> usize {
        self.bindings.iter().filter(|binding| binding.is_dynamic()).map(|binding| binding.count as usize).sum()
    }

    /// The bindings and elements from this one on: an update that is too long for a binding spills into the next.
    pub fn places(&self, binding: u32, element: u32) -> impl Iterator<Item = (u32, u32)> {
        let mut skip = element;
        self.bindings[self.bindings.partition_point(|other| other.binding < binding)..].iter().flat_map(
            move |binding| {
                let first = skip.min(binding.count);
                skip -= first;
                (first..binding.count).map(|element| (binding.binding, element))
            },
        )
    }
}

#[derive(Clone, Copy)]
pub struct Descriptor {
    /// A mutable binding's type is that of its last write.
    pub ty: DescriptorType,
    pub points_at: Pointee,
}

#[derive(Clone, Copy)]
pub enum Pointee {
    Image(vk::DescriptorImageInfo),
    Buffer(vk::DescriptorBufferInfo),
    TexelBuffer(vk::BufferViewId),
    /// A texel buffer in a descriptor buffer, which has no view.
    Texels(vk::DescriptorBufferInfo, vk::Format),
    AccelerationStructure(vk::AccelerationStructureIdKHR),
}

#[derive(Clone)]
pub struct DescriptorSet {
    pub layout: Arc<SetLayout>,
    /// By binding and array element; only those that were written.
    pub descriptors: BTreeMap<(u32, u32), Descriptor>,
    pub inline_blocks: BTreeMap<u32, Vec<u8>>,
}

impl DescriptorSet {
    pub fn new(layout: Arc<SetLayout>) -> Self {
        let mut descriptors = BTreeMap::new();
        // These are never written.
        for binding in layout.bindings.iter().filter(|binding| binding.ty == DescriptorType::SAMPLER) {
            for (element, &sampler) in (0..).zip(&binding.immutable_samplers) {
                let info = vk::DescriptorImageInfo {
                    sampler,
                    image_view: Default::default(),
                    image_layout: Default::default(),
                };
                descriptors
                    .insert((binding.binding, element), Descriptor { ty: binding.ty, points_at: Pointee::Image(info) });
            }
        }
        Self { layout, descriptors, inline_blocks: BTreeMap::new() }
    }

    pub fn write(&mut self, write: &vk::WriteDescriptorSet) {
        if let Some(block) = write.next.find::<vk::WriteDescriptorSetInlineUniformBlock>() {
            return self.write_inline(write.dst_binding, write.dst_array_element, &block.data);
        }
        let structures = write.next.find::<vk::WriteDescriptorSetAccelerationStructureKHR>();
        let pointees = (write.image_info.iter().copied().map(Pointee::Image))
            .chain(write.buffer_info.iter().copied().map(Pointee::Buffer))
            .chain(write.texel_buffer_view.iter().copied().map(Pointee::TexelBuffer))
            .chain(
                structures
                    .iter()
                    .flat_map(|list| list.acceleration_structures.get())
                    .copied()
                    .map(Pointee::AccelerationStructure),
            );
        for (place, points_at) in self.layout.places(write.dst_binding, write.dst_array_element).zip(pointees) {
            self.descriptors.insert(place, Descriptor { ty: write.descriptor_type, points_at });
        }
    }

    fn write_inline(&mut self, binding: u32, offset: u32, bytes: &[u8]) {
        for ((binding, offset), byte) in self.layout.places(binding, offset).zip(bytes) {
            let (block, offset) = (self.inline_blocks.entry(binding).or_default(), offset as usize);
            if offset < MAX_INLINE_BYTES {
                block.resize(block.len().max(offset + 1), 0);
                block[offset] = *byte;
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct Descriptors {
    pub layouts: Map<vk::DescriptorSetLayoutId, Arc<SetLayout>>,
    /// A copy of the state shares each set until one of them writes it.
    pub sets: Map<vk::DescriptorSetId, Arc<DescriptorSet>>,
    templates: Map<vk::DescriptorUpdateTemplateId, (vk::PipelineBindPoint, Vec<TemplateEntry>)>,
}

impl Descriptors {
    pub fn forget(&mut self, id: u64) {
        self.layouts.remove(&vk::DescriptorSetLayoutId(id));
        self.sets.remove(&vk::DescriptorSetId(id));
        self.templates.remove(&vk::DescriptorUpdateTemplateId(id));
    }

    fn write(&mut self, writes: &[vk::WriteDescriptorSet]) {
        for write in writes {
            if let Some(set) = self.sets.get_mut(&write.dst_set).map(Arc::make_mut) {
                set.write(write);
            }
        }
    }

    fn copy(&mut self, copy: &vk::CopyDescriptorSet) {
        let Some(source) = self.sets.get(&copy.src_set) else { return };
        if let Some(block) = source.inline_blocks.get(&copy.src_binding) {
            let bytes: Vec<_> = block
                .iter()
                .copied()
                .skip(copy.src_array_element as usize)
                .take(copy.descriptor_count as usize)
                .collect();
            if let Some(target) = self.sets.get_mut(&copy.dst_set).map(Arc::make_mut) {
                target.write_inline(copy.dst_binding, copy.dst_array_element, &bytes);
            }
            return;
        }
        let places = source.layout.places(copy.src_binding, copy.src_array_element);
        let count = (copy.descriptor_count as usize).min(MAX_INLINE_BYTES);
        let copied: Vec<_> = places.take(count).map(|place| source.descriptors.get(&place).copied()).collect();
        let Some(target) = self.sets.get_mut(&copy.dst_set).map(Arc::make_mut) else { return };
        for (place, descriptor) in target.layout.places(copy.dst_binding, copy.dst_array_element).zip(copied) {
            match descriptor {
                Some(descriptor) => target.descriptors.insert(place, descriptor),
                None => target.descriptors.remove(&place),
            };
        }
    }
}

impl State {
    pub fn template_entries(&self, id: vk::DescriptorUpdateTemplateId) -> Option<&[TemplateEntry]> {
        Some(&self.descriptors.templates.get(&id)?.1)
    }

    /// The descriptor sets that may hold something else in `other`, a copy of this state from another time.
    pub fn sets_changed_from<'s>(&'s self, other: &'s Self) -> impl Iterator<Item = vk::DescriptorSetId> {
        let is_same = |id, set| other.descriptors.sets.get(id).is_some_and(|then| Arc::ptr_eq(set, then));
        self.descriptors.sets.iter().filter(move |(id, set)| !is_same(id, set)).map(|(id, _)| *id)
    }

    pub fn set_layout(&self, id: vk::DescriptorSetLayoutId) -> Option<&Arc<SetLayout>> {
        self.descriptors.layouts.get(&id)
    }

    /// The bind point that a push descriptor template is for.
    pub fn template_bind_point(&self, id: vk::DescriptorUpdateTemplateId) -> Option<vk::PipelineBindPoint> {
        Some(self.descriptors.templates.get(&id)?.0)
    }

    pub(crate) fn set_layouts(&self, ids: &[vk::DescriptorSetLayoutId]) -> Vec<Option<Arc<SetLayout>>> {
        ids.iter().map(|id| self.descriptors.layouts.get(&id.non_null()?).cloned()).collect()
    }

    pub(crate) fn track_descriptors(&mut self, args: Args) {
        let descriptors = &mut self.descriptors;
        match args {
            Args::CreateDescriptorSetLayout(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.set_layout.get()) else { return };
                descriptors.layouts.insert(*id, Arc::new(SetLayout::new(info)));
            }
            Args::AllocateDescriptorSets(a) => {
                let layouts = a.allocate_info.get().map_or(&[][..], |info| info.set_layouts.get());
                for (id, layout) in a.descriptor_sets.iter().zip(layouts) {
                    descriptors.sets.insert(
                        *id,
                        Arc::new(DescriptorSet::new(descriptors.layouts.get(layout).cloned().unwrap_or_default())),
                    );
                }
            }
            Args::CreateDescriptorUpdateTemplate(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.descriptor_update_template.get()) else { return };
                descriptors.templates.insert(*id, (info.pipeline_bind_point, info.descriptor_update_entries.to_vec()));
            }
            Args::UpdateDescriptorSets(a) => {
                descriptors.write(&a.descriptor_writes);
                a.descriptor_copies.iter().for_each(|copy| descriptors.copy(copy));
            }
            Args::UpdateDescriptorSetWithTemplate(a) => descriptors.write(&a.data),
            _ => {}
        }
    }
}
