//! A dispatch with constants that are pushed to all stages, as wgpu does, and no graphics pipeline. The next command
//! buffer of the same submit begins a query.
//!
//! Files: `values.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &ramp(1, GROUP_SIZE)[..])?;
    let step = Kernel::step(&gpu, &values)?;
    let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::OCCLUSION).query_count(1);
    let pool = gpu.own(gpu.create_query_pool(&info, None)?, Device::destroy_query_pool);
    let pushing = gpu.record(|cmd| {
        gpu.push(cmd, step.layout, 0, &0u32);
        step.dispatch_over(cmd, &values);
        gpu.barrier(cmd);
        step.dispatch_over(cmd, &values);
        gpu.barrier(cmd);
    })?;
    let asking = gpu.record(|cmd| {
        gpu.cmd_reset_query_pool(cmd, pool, 0, 1);
        gpu.cmd_begin_query(cmd, pool, 0, Default::default());
        gpu.cmd_end_query(cmd, pool, 0);
    })?;
    gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&[pushing, asking]))?;
    save("values.raw", &values.read())
}
