//! Occlusion queries, conditional rendering and transform feedback, each active across several draws of one pass.
//!
//! | draw | occlusion query | condition, in `predicates` |
//! |---|---|---|
//! | 1-3 | 0 | none |
//! | 4-5 | 1 | false, so they change nothing |
//! | 6-7 | 1 | true |
//!
//! Transform feedback spans all seven, and appends 96 bytes of positions to `feedback` for each draw that happens.
//! It ends with its offset in `counter`. After the pass, the two precise counts are copied to `results` as `u64`.
//!
//! Files: `color.raw`, `depth.raw`, `feedback.raw`, `counter.raw`, `results.raw`.

use std::ptr;

use crate::harness::*;

const CAPTURED: &str =
    "layout(xfb_buffer = 0, xfb_stride = 16) out gl_PerVertex { layout(xfb_offset = 0) vec4 gl_Position; };";

pub unsafe fn run() -> Result<()> {
    let mut conditional = vk::PhysicalDeviceConditionalRenderingFeaturesEXT::default().conditional_rendering(true);
    let mut transform = vk::PhysicalDeviceTransformFeedbackFeaturesEXT::default().transform_feedback(true);
    let needs = Needs::default()
        .core_features(vk::PhysicalDeviceFeatures::default().occlusion_query_precise(true))
        .extension(ext::conditional_rendering::NAME)
        .features(&mut conditional)
        .extension(ext::transform_feedback::NAME)
        .features(&mut transform);
    let gpu = Gpu::with(needs)?;
    let conditional = gpu.load(ext::conditional_rendering::Device::new);
    let transform = gpu.load(ext::transform_feedback::Device::new);
    let (conditional, transform) = (conditional.fp(), transform.fp());

    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let vertex = quad_vertex(CAPTURED, "");
    let quads =
        Quads::custom(&gpu, &[], |layout| Graphics::new(layout, pass.handle, &vertex, &plain_fragment()).build(&gpu))?;
    let predicates = gpu.buffer("predicates", BufferUsage::CONDITIONAL_RENDERING_EXT, &[0_u32, 1])?;
    let feedback = gpu.buffer("feedback", BufferUsage::TRANSFORM_FEEDBACK_BUFFER_EXT, &[0_u8; 7 * 96])?;
    let counter = gpu.buffer("counter", BufferUsage::TRANSFORM_FEEDBACK_COUNTER_BUFFER_EXT, &0_u32)?;
    let results = gpu.buffer("results", BufferUsage::TRANSFER_DST, &[0_u64; 2])?;
    let pool_info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::OCCLUSION).query_count(2);
    let pool = gpu.own(gpu.create_query_pool(&pool_info, None)?, Device::destroy_query_pool);

    gpu.execute(|cmd| {
        let draw_if = |offset, numbers| {
            let condition = vk::ConditionalRenderingBeginInfoEXT::default().buffer(predicates.handle).offset(offset);
            (conditional.cmd_begin_conditional_rendering_ext)(cmd, &condition);
            gpu.draw_quads(cmd, quads.layout, numbers);
            (conditional.cmd_end_conditional_rendering_ext)(cmd);
        };
        gpu.cmd_reset_query_pool(cmd, pool, 0, 2);
        pass.render(cmd, || {
            quads.bind(cmd);
            (transform.cmd_bind_transform_feedback_buffers_ext)(cmd, 0, 1, &feedback.handle, &0, &feedback.size);
            (transform.cmd_begin_transform_feedback_ext)(cmd, 0, 0, ptr::null(), ptr::null());
            gpu.cmd_begin_query(cmd, pool, 0, vk::QueryControlFlags::PRECISE);
            gpu.draw_quads(cmd, quads.layout, 1..=3);
            gpu.cmd_end_query(cmd, pool, 0);
            gpu.cmd_begin_query(cmd, pool, 1, vk::QueryControlFlags::PRECISE);
            draw_if(0, 4..=5);
            draw_if(4, 6..=7);
            gpu.cmd_end_query(cmd, pool, 1);
            (transform.cmd_end_transform_feedback_ext)(cmd, 0, 1, &counter.handle, &0);
        });
        let flags = vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT;
        gpu.cmd_copy_query_pool_results(cmd, pool, 0, 2, results.handle, 0, 8, flags);
    })?;
    [feedback, counter, results].iter().try_for_each(|buffer| buffer.save())?;
    canvas.save()
}
