//! The compute pipelines of `shaders/samples.comp`, each made when it is first needed.

use std::sync::Arc;

use ash::prelude::VkResult;
use ash::vk;

pub(crate) const PUSH_CONSTANT_WORDS: usize = 9;
/// By binding.
pub(crate) const DESCRIPTOR_TYPES: [vk::DescriptorType; 2] =
    [vk::DescriptorType::SAMPLED_IMAGE, vk::DescriptorType::STORAGE_BUFFER];

#[derive(Clone, Copy)]
pub(crate) enum Shader {
    Uint,
    Depth,
}

impl Shader {
    fn code(self) -> &'static [u8] {
        match self {
            Self::Uint => include_bytes!("../shaders/samples_uint.spv"),
            Self::Depth => include_bytes!("../shaders/samples_depth.spv"),
        }
    }
}

/// A handle is null until its object is made.
pub(crate) struct SamplePipelines {
    device: Arc<ash::Device>,
    pub set_layout: vk::DescriptorSetLayout,
    pub layout: vk::PipelineLayout,
    by_shader: [vk::Pipeline; 2],
}

impl SamplePipelines {
    pub fn new(device: Arc<ash::Device>) -> Self {
        Self { device, set_layout: Default::default(), layout: Default::default(), by_shader: Default::default() }
    }

    /// Also makes the layouts.
    pub fn pipeline(&mut self, shader: Shader) -> VkResult<vk::Pipeline> {
        if self.by_shader[shader as usize] == vk::Pipeline::null() {
            self.create_layouts()?;
            self.by_shader[shader as usize] = self.create_pipeline(shader)?;
        }
        Ok(self.by_shader[shader as usize])
    }

    fn create_layouts(&mut self) -> VkResult<()> {
        let stage = vk::ShaderStageFlags::COMPUTE;
        if self.set_layout == vk::DescriptorSetLayout::null() {
            let one = vk::DescriptorSetLayoutBinding::default().descriptor_count(1).stage_flags(stage);
            let bindings =
                [0, 1].map(|binding| one.binding(binding).descriptor_type(DESCRIPTOR_TYPES[binding as usize]));
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            // SAFETY: the description is within the limits of every device.
            self.set_layout = unsafe { self.device.create_descriptor_set_layout(&info, None) }?;
        }
        if self.layout == vk::PipelineLayout::null() {
            let ranges =
                [vk::PushConstantRange { stage_flags: stage, offset: 0, size: 4 * PUSH_CONSTANT_WORDS as u32 }];
            let sets = [self.set_layout];
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&ranges);
            // SAFETY: the set layout is ours, and the range is within the limits of every device.
            self.layout = unsafe { self.device.create_pipeline_layout(&info, None) }?;
        }
        Ok(())
    }

    fn create_pipeline(&self, shader: Shader) -> VkResult<vk::Pipeline> {
        // SAFETY: the code is a Vulkan 1.0 shader that needs no feature and matches the layout, and a pipeline does not
        // need its module once it is made.
        unsafe {
            let module = create_module(&self.device, shader.code())?;
            let stage = vk::PipelineShaderStageCreateInfo::default().stage(vk::ShaderStageFlags::COMPUTE);
            let info = vk::ComputePipelineCreateInfo::default().stage(stage.module(module).name(c"main"));
            let made =
                self.device.create_compute_pipelines(vk::PipelineCache::null(), &[info.layout(self.layout)], None);
            self.device.destroy_shader_module(module, None);
            made.map(|pipelines| pipelines[0]).map_err(|(_, error)| error)
        }
    }
}

/// # Safety
/// `code` is valid SPIR-V for this device.
pub(crate) unsafe fn create_module(device: &ash::Device, code: &[u8]) -> VkResult<vk::ShaderModule> {
    let code: Vec<u32> = code.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    // SAFETY: by the contract above.
    unsafe { device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&code), None) }
}

impl Drop for SamplePipelines {
    fn drop(&mut self) {
        // With nothing made, no promise was given that the device still lives.
        if self.set_layout == vk::DescriptorSetLayout::null() {
            return;
        }
        // SAFETY: each handle is ours or null, and whoever recorded a read promised that it has run by now.
        unsafe {
            self.by_shader.iter().for_each(|&pipeline| self.device.destroy_pipeline(pipeline, None));
            self.device.destroy_pipeline_layout(self.layout, None);
            self.device.destroy_descriptor_set_layout(self.set_layout, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Shader;

    #[test]
    fn the_modules_were_compiled_from_the_present_source() {
        let source = include_bytes!("../shaders/samples.comp");
        let terminated = [source.as_slice(), &[0]].concat();
        for shader in [Shader::Uint, Shader::Depth] {
            let is_fresh = shader.code().windows(terminated.len()).any(|window| window == terminated);
            assert!(is_fresh, "run crates/transfer/shaders/build.sh");
        }
    }
}
