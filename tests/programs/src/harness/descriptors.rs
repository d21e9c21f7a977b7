//! Descriptor sets.

use std::slice;

use vk::DescriptorType as Type;

use super::*;

pub enum Descriptor {
    Buffer(Type, vk::DescriptorBufferInfo),
    Image(Type, vk::DescriptorImageInfo),
}

impl Descriptor {
    pub fn uniform(buffer: &Buffer) -> Self {
        Self::Buffer(Type::UNIFORM_BUFFER, buffer.range(0, vk::WHOLE_SIZE))
    }

    pub fn storage(buffer: &Buffer) -> Self {
        Self::Buffer(Type::STORAGE_BUFFER, buffer.range(0, vk::WHOLE_SIZE))
    }

    pub fn sampled(image_view: vk::ImageView, sampler: vk::Sampler) -> Self {
        let image_layout = Layout::SHADER_READ_ONLY_OPTIMAL;
        Self::Image(Type::COMBINED_IMAGE_SAMPLER, vk::DescriptorImageInfo { sampler, image_view, image_layout })
    }

    pub fn image(kind: Type, image: &Image, layout: Layout) -> Self {
        Self::Image(kind, vk::DescriptorImageInfo::default().image_view(image.view).image_layout(layout))
    }

    pub fn write(&self, set: vk::DescriptorSet, binding: u32) -> vk::WriteDescriptorSet<'_> {
        let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding);
        match self {
            Self::Buffer(kind, info) => write.descriptor_type(*kind).buffer_info(slice::from_ref(info)),
            Self::Image(kind, info) => write.descriptor_type(*kind).image_info(slice::from_ref(info)),
        }
    }

    fn kind(&self) -> Type {
        let (Self::Buffer(kind, _) | Self::Image(kind, _)) = self;
        *kind
    }
}

impl Buffer {
    pub fn range(&self, offset: u64, range: u64) -> vk::DescriptorBufferInfo {
        vk::DescriptorBufferInfo { buffer: self.handle, offset, range }
    }
}

pub fn binding(number: u32, kind: Type, count: u32) -> vk::DescriptorSetLayoutBinding<'static> {
    vk::DescriptorSetLayoutBinding::default()
        .binding(number)
        .descriptor_type(kind)
        .descriptor_count(count)
        .stage_flags(if kind == Type::INPUT_ATTACHMENT { Stage::FRAGMENT } else { Stage::ALL })
}

#[derive(Clone, Copy)]
pub struct Set {
    pub handle: vk::DescriptorSet,
    pub layout: vk::DescriptorSetLayout,
}

impl Gpu {
    pub unsafe fn set_layout(&self, info: &vk::DescriptorSetLayoutCreateInfo) -> Result<vk::DescriptorSetLayout> {
        Ok(self.own(self.create_descriptor_set_layout(info, None)?, Device::destroy_descriptor_set_layout))
    }

    /// A pool with room for one set of `bindings`.
    pub unsafe fn descriptor_pool(
        &self,
        bindings: &[vk::DescriptorSetLayoutBinding],
        flags: vk::DescriptorPoolCreateFlags,
    ) -> Result<vk::DescriptorPool> {
        let sizes: Vec<_> = bindings
            .iter()
            .map(|binding| vk::DescriptorPoolSize {
                ty: binding.descriptor_type,
                // A sampler that converts may take a descriptor for each plane.
                descriptor_count: binding.descriptor_count * if binding.p_immutable_samplers.is_null() { 1 } else { 3 },
            })
            .collect();
        let info = vk::DescriptorPoolCreateInfo::default().flags(flags).max_sets(1).pool_sizes(&sizes);
        Ok(self.own(self.create_descriptor_pool(&info, None)?, Device::destroy_descriptor_pool))
    }

    pub unsafe fn empty_set(&self, bindings: &[vk::DescriptorSetLayoutBinding]) -> Result<Set> {
        let layout = self.set_layout(&vk::DescriptorSetLayoutCreateInfo::default().bindings(bindings))?;
        let info = vk::DescriptorSetAllocateInfo::default()
            .descriptor_pool(self.descriptor_pool(bindings, Default::default())?)
            .set_layouts(slice::from_ref(&layout));
        Ok(Set { handle: self.allocate_descriptor_sets(&info)?[0], layout })
    }

    /// A set with one binding for each of `descriptors`, numbered from 0.
    pub unsafe fn set(&self, descriptors: &[Descriptor]) -> Result<Set> {
        let numbered = || descriptors.iter().zip(0..);
        let bindings: Vec<_> = numbered().map(|(descriptor, number)| binding(number, descriptor.kind(), 1)).collect();
        let set = self.empty_set(&bindings)?;
        let writes: Vec<_> = numbered().map(|(descriptor, number)| descriptor.write(set.handle, number)).collect();
        self.update_descriptor_sets(&writes, &[]);
        Ok(set)
    }

    pub unsafe fn layout_of(&self, sets: &[Set]) -> Result<vk::PipelineLayout> {
        self.pipeline_layout(&sets.iter().map(|set| set.layout).collect::<Vec<_>>())
    }

    pub unsafe fn bind_sets(
        &self,
        cmd: vk::CommandBuffer,
        point: vk::PipelineBindPoint,
        layout: vk::PipelineLayout,
        sets: &[Set],
    ) {
        if !sets.is_empty() {
            let handles: Vec<_> = sets.iter().map(|set| set.handle).collect();
            self.cmd_bind_descriptor_sets(cmd, point, layout, 0, &handles, &[]);
        }
    }
}
