//! Each submit builds on what earlier ones left, so a trim point before any of them has something to restore.
//!
//! | submit | draw | |
//! |---|---|---|
//! | 1 | 1-3 | Fills the 4-sample `color-samples` and `depth-samples`, and counts in stencil. Copies from `forerunner`, sets an event, resets a query, and signals a timeline. |
//! | 2 | 4-6 | Was recorded before submit 1. Waits for both, loads the samples, draws where the count is 1 inside the query, resolves into `color`, and copies the query to `count`. |
//! | 3 | 7 | The step over `reborn`. It lies where `forerunner` lay, and the host writes to it the bytes that are there already. |
//!
//! Nothing touches `ballast`, 256 KiB of noise.
//!
//! Files: `color.raw`, `count.raw`, `reborn.raw`.

use crate::harness::*;

const SAMPLES: vk::SampleCountFlags = vk::SampleCountFlags::TYPE_4;
const DEPTH_STENCIL: vk::Format = vk::Format::D32_SFLOAT_S8_UINT;

pub unsafe fn run() -> Result<()> {
    let mut timelines = vk::PhysicalDeviceTimelineSemaphoreFeatures::default().timeline_semaphore(true);
    let precise = vk::PhysicalDeviceFeatures::default().occlusion_query_precise(true);
    let gpu = Gpu::with(Needs::default().core_features(precise).features(&mut timelines))?;
    let noise =
        std::iter::successors(Some(1_u32), |word| Some(word.wrapping_mul(747_796_405).wrapping_add(1).rotate_left(13)));
    gpu.buffer("ballast", BufferUsage::STORAGE_BUFFER, &noise.take(1 << 16).collect::<Vec<_>>()[..])?;
    let forerunner =
        gpu.buffer("forerunner", BufferUsage::STORAGE_BUFFER | BufferUsage::TRANSFER_SRC, &ramp(500, 64)[..])?;

    let multisampled =
        |name, format, usage| gpu.image(name, &image_info(format, CANVAS_EXTENT, usage).samples(SAMPLES));
    let color = multisampled("color-samples", COLOR_FORMAT, ImageUsage::COLOR_ATTACHMENT)?;
    let depth = multisampled("depth-samples", DEPTH_STENCIL, ImageUsage::DEPTH_STENCIL_ATTACHMENT)?;
    let resolved = gpu.image("color", &color_target_info(CANVAS_EXTENT))?;
    let pass = |load| {
        let with_stencil = depth.attachment(load).stencil_load_op(load).stencil_store_op(vk::AttachmentStoreOp::STORE);
        let attachments = [color.attachment(load), with_stencil, resolved.attachment(Load::DONT_CARE)];
        let resolve = [COLOR_REFERENCE.attachment(2)];
        let handle = gpu.single_subpass(&attachments, color_depth_subpass().resolve_attachments(&resolve))?;
        Pass::new(&gpu, handle, &[&color, &depth, &resolved])
    };
    let (clearing, loading) = (pass(Load::CLEAR)?, pass(Load::LOAD)?);
    let always = vk::StencilOpState::default().compare_op(vk::CompareOp::ALWAYS).compare_mask(0xff);
    let counting = quads(&gpu, &clearing, always.pass_op(vk::StencilOp::INCREMENT_AND_CLAMP).write_mask(0xff))?;
    let masked = quads(&gpu, &loading, always.compare_op(vk::CompareOp::EQUAL).reference(1))?;

    let count = gpu.buffer("count", BufferUsage::TRANSFER_DST, &0_u64)?;
    let pool_info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::OCCLUSION).query_count(1);
    let pool = gpu.own(gpu.create_query_pool(&pool_info, None)?, Device::destroy_query_pool);
    let event = gpu.own(gpu.create_event(&Default::default(), None)?, Device::destroy_event);
    let (timeline, all) = ([gpu.timeline()?], [vk::PipelineStageFlags::ALL_COMMANDS]);

    let second = [gpu.record(|cmd| {
        gpu.cmd_wait_events(cmd, &[event], all[0], all[0], &[], &[], &[]);
        gpu.cmd_begin_query(cmd, pool, 0, vk::QueryControlFlags::PRECISE);
        loading.render(cmd, || masked.draw(cmd, 4..=6));
        gpu.cmd_end_query(cmd, pool, 0);
        let flags = vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT;
        gpu.cmd_copy_query_pool_results(cmd, pool, 0, 1, count.handle, 0, 8, flags);
        gpu.barrier(cmd);
    })?];
    let mut signalled = vk::TimelineSemaphoreSubmitInfo::default().signal_semaphore_values(&[7]);
    gpu.execute_with(vk::SubmitInfo::default().signal_semaphores(&timeline).push_next(&mut signalled), |cmd| {
        gpu.cmd_copy_buffer(cmd, forerunner.handle, count.handle, &[vk::BufferCopy::default().size(8)]);
        gpu.cmd_reset_query_pool(cmd, pool, 0, 1);
        clearing.render(cmd, || counting.draw(cmd, 1..=3));
        gpu.cmd_set_event(cmd, event, all[0]);
    })?;
    let mut awaited = vk::TimelineSemaphoreSubmitInfo::default().wait_semaphore_values(&[7]);
    let waiting = vk::SubmitInfo::default().wait_semaphores(&timeline).wait_dst_stage_mask(&all);
    gpu.submit_and_wait(waiting.command_buffers(&second).push_next(&mut awaited))?;

    gpu.destroy_now(forerunner.handle);
    let reborn = gpu.buffer_with("reborn", &buffer_info(256, BufferUsage::STORAGE_BUFFER), Some(forerunner.mapping))?;
    reborn.mapping.write(&ramp(500, 64)[..]);
    gpu.step(7, &reborn)?;

    [count, reborn].iter().try_for_each(|buffer| buffer.save())?;
    gpu.save_image(&resolved, resolved.attachment_layout())
}

unsafe fn quads<'g>(gpu: &'g Gpu, pass: &Pass, stencil: vk::StencilOpState) -> Result<Quads<'g>> {
    let tests = vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(true)
        .depth_write_enable(true)
        .depth_compare_op(vk::CompareOp::LESS_OR_EQUAL)
        .stencil_test_enable(true)
        .front(stencil)
        .back(stencil);
    let slanted = quad_vertex("", "gl_Position.xy += gl_Position.yx * vec2(0.2, -0.15);");
    Quads::custom(gpu, &[], |layout| {
        let graphics = Graphics { samples: SAMPLES, ..Graphics::new(layout, pass.handle, &slanted, &plain_fragment()) };
        graphics.build_with(gpu, |info| info.p_depth_stencil_state = std::ptr::from_ref(&tests).cast())
    })
}
