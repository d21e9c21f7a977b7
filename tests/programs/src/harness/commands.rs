//! Recording and submitting command buffers.

use std::ffi::CStr;

use super::*;

impl Gpu {
    pub unsafe fn command_pool(&self) -> Result<vk::CommandPool> {
        self.command_pool_for(self.queue_family)
    }

    pub unsafe fn command_pool_for(&self, family: u32) -> Result<vk::CommandPool> {
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(family);
        Ok(self.own(self.create_command_pool(&info, None)?, Device::destroy_command_pool))
    }

    pub unsafe fn record(&self, body: impl FnOnce(vk::CommandBuffer)) -> Result<vk::CommandBuffer> {
        self.record_with(self.pool, vk::CommandBufferLevel::PRIMARY, &Default::default(), body)
    }

    pub unsafe fn record_with(
        &self,
        pool: vk::CommandPool,
        level: vk::CommandBufferLevel,
        begin: &vk::CommandBufferBeginInfo,
        body: impl FnOnce(vk::CommandBuffer),
    ) -> Result<vk::CommandBuffer> {
        let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).level(level).command_buffer_count(1);
        let cmd = self.allocate_command_buffers(&info)?[0];
        self.begin_command_buffer(cmd, begin)?;
        body(cmd);
        self.end_command_buffer(cmd)?;
        Ok(cmd)
    }

    /// Records `body`, runs it, and returns once the host can see its results.
    pub unsafe fn execute(&self, body: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        self.execute_with(Default::default(), body)
    }

    /// As [`Self::execute`], with the semaphores of `submit`.
    pub unsafe fn execute_with(&self, submit: vk::SubmitInfo, body: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        let cmd = [self.record(|cmd| {
            body(cmd);
            self.barrier(cmd);
        })?];
        self.submit_and_wait(submit.command_buffers(&cmd))?;
        self.free_command_buffers(self.pool, &cmd);
        Ok(())
    }

    pub unsafe fn submit_and_wait(&self, submit: vk::SubmitInfo) -> Result<()> {
        let fence = self.fence()?;
        self.queue_submit(*self.queue.lock().unwrap(), &[submit], fence)?;
        self.wait_for_fences(&[fence], true, u64::MAX)?;
        self.destroy_now(fence);
        Ok(())
    }

    pub unsafe fn fence(&self) -> Result<vk::Fence> {
        Ok(self.own(self.create_fence(&Default::default(), None)?, Device::destroy_fence))
    }

    pub unsafe fn semaphore(&self, info: &vk::SemaphoreCreateInfo) -> Result<vk::Semaphore> {
        Ok(self.own(self.create_semaphore(info, None)?, Device::destroy_semaphore))
    }

    pub unsafe fn timeline(&self) -> Result<vk::Semaphore> {
        let mut kind = vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE);
        self.semaphore(&vk::SemaphoreCreateInfo::default().push_next(&mut kind))
    }

    /// Orders everything before it with everything after it, the host's reads included.
    pub unsafe fn barrier(&self, cmd: vk::CommandBuffer) {
        let all = vk::PipelineStageFlags::ALL_COMMANDS;
        let barrier = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(ANY_ACCESS | vk::AccessFlags::HOST_READ);
        self.cmd_pipeline_barrier(
            cmd,
            all,
            all | vk::PipelineStageFlags::HOST,
            Default::default(),
            &[barrier],
            &[],
            &[],
        );
    }

    pub unsafe fn labelled(&self, cmd: vk::CommandBuffer, label: &CStr, body: impl FnOnce()) {
        self.debug.cmd_begin_debug_utils_label(cmd, &vk::DebugUtilsLabelEXT::default().label_name(label));
        body();
        self.debug.cmd_end_debug_utils_label(cmd);
    }
}
