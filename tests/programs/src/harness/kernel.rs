//! Compute pipelines.

use super::*;

/// The invocations in a workgroup of every kernel that works on words.
pub const GROUP_SIZE: u32 = 64;

/// Its result depends on what was there, so a step that is lost, repeated or given stale input shows.
const STEP: &str = "
layout(local_size_x = 64) in;
layout(binding = 0) buffer Values { uint words[]; } values;
void main() {
    uint index = gl_GlobalInvocationID.x;
    values.words[index] = values.words[index] * 3 + index + 1;
}";

pub struct Kernel<'g> {
    gpu: &'g Gpu,
    pub layout: vk::PipelineLayout,
    pipeline: vk::Pipeline,
    sets: Vec<Set>,
}

impl<'g> Kernel<'g> {
    pub unsafe fn new(gpu: &'g Gpu, source: &str, sets: &[Set]) -> Result<Self> {
        let layout = gpu.layout_of(sets)?;
        let stage = gpu.shader_stage(Stage::COMPUTE, source)?;
        let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
        let pipelines = gpu.create_compute_pipelines(Default::default(), &[info], None).map_err(|(_, error)| error)?;
        gpu.destroy_shader_module(stage.module, None);
        Ok(Self { gpu, layout, pipeline: gpu.own(pipelines[0], Device::destroy_pipeline), sets: sets.into() })
    }

    /// The step: `words[i] = words[i] * 3 + i + 1`, in place.
    pub unsafe fn step(gpu: &'g Gpu, values: &Buffer) -> Result<Self> {
        Self::step_over(gpu, values.handle)
    }

    /// The step, for a buffer that the host has no mapping of.
    pub unsafe fn step_over(gpu: &'g Gpu, values: vk::Buffer) -> Result<Self> {
        let whole = vk::DescriptorBufferInfo::default().buffer(values).range(vk::WHOLE_SIZE);
        Self::new(gpu, STEP, &[gpu.set(&[Descriptor::Buffer(vk::DescriptorType::STORAGE_BUFFER, whole)])?])
    }

    pub unsafe fn bind(&self, cmd: vk::CommandBuffer) {
        self.gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::COMPUTE, self.pipeline);
        self.gpu.bind_sets(cmd, vk::PipelineBindPoint::COMPUTE, self.layout, &self.sets);
    }

    /// Binds, and dispatches one invocation for each word of `buffer`.
    pub unsafe fn dispatch_over(&self, cmd: vk::CommandBuffer, buffer: &Buffer) {
        self.bind(cmd);
        self.gpu.cmd_dispatch(cmd, buffer.size as u32 / 4 / GROUP_SIZE, 1, 1);
    }
}

impl Gpu {
    /// Runs the step over all of `values` in a submit of its own, as the scene's draw `number`.
    pub unsafe fn step(&self, number: u32, values: &Buffer) -> Result<()> {
        if !reaches(number) {
            return Ok(());
        }
        let kernel = Kernel::step(self, values)?;
        self.execute(|cmd| kernel.dispatch_over(cmd, values))
    }
}
