//! Submits that copy the results of queries which earlier submits ran.
//!
//! | submit | |
//! |---|---|
//! | 1 | Occlusion query 0 counts quads 1 to 3, and query 1 counts quads 4 and 5. Query 2 is only reset. |
//! | 2 | Copies all three to `wide` with their availability, and with a wait the first two to `narrow`. |
//! | 3 | Query 1 is reset and counts nothing. The first two are copied to `mixed`. |
//! | 4 | Copies the first two to `late`. It was recorded before the others. |
//!
//! Files: `wide.raw`, `narrow.raw`, `mixed.raw`, `late.raw`.

use vk::QueryResultFlags as Flags;

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let features = vk::PhysicalDeviceFeatures::default().occlusion_query_precise(true);
    let gpu = Gpu::with(Needs::default().core_features(features))?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::plain(&gpu, pass.handle)?;
    let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::OCCLUSION).query_count(3);
    let pool = gpu.own(gpu.create_query_pool(&info, None)?, Device::destroy_query_pool);
    let count = |cmd, query, draw: &dyn Fn()| {
        gpu.cmd_begin_query(cmd, pool, query, vk::QueryControlFlags::PRECISE);
        draw();
        gpu.cmd_end_query(cmd, pool, query);
    };
    let wide = gpu.buffer("wide", BufferUsage::TRANSFER_DST, &[0_u64; 6])?;
    let pair = |name| gpu.buffer(name, BufferUsage::TRANSFER_DST, &[7_u32; 4]);
    let (narrow, mixed, late) = (pair("narrow")?, pair("mixed")?, pair("late")?);
    let copy = |cmd, to: &Buffer| gpu.cmd_copy_query_pool_results(cmd, pool, 0, 2, to.handle, 4, 8, Flags::WAIT);
    let last = [gpu.record(|cmd| {
        copy(cmd, &late);
        gpu.barrier(cmd);
    })?];

    gpu.execute(|cmd| {
        gpu.cmd_reset_query_pool(cmd, pool, 0, 3);
        pass.render(cmd, || {
            count(cmd, 0, &|| quads.draw(cmd, 1..=3));
            count(cmd, 1, &|| quads.draw(cmd, 4..=5));
        });
    })?;
    let mut counts = [0_u32; 2];
    gpu.get_query_pool_results(pool, 0, &mut counts, Flags::WAIT)?;
    gpu.execute(|cmd| {
        gpu.cmd_copy_query_pool_results(cmd, pool, 0, 3, wide.handle, 0, 16, Flags::TYPE_64 | Flags::WITH_AVAILABILITY);
        copy(cmd, &narrow);
    })?;
    gpu.execute(|cmd| {
        gpu.cmd_reset_query_pool(cmd, pool, 1, 1);
        count(cmd, 1, &|| ());
        copy(cmd, &mixed);
    })?;
    gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&last))?;

    let [first, second] = counts;
    ensure!(first > 0 && second > 0 && wide.read() == bytes_of(&[first, 1, second, 1, 0, 0].map(u64::from)));
    ensure!(narrow.read() == bytes_of(&[7, first, 7, second]));
    ensure!([&mixed, &late].iter().all(|buffer| buffer.read() == bytes_of(&[7, first, 7, 0])));
    [wide, narrow, mixed, late].iter().try_for_each(|buffer| buffer.save())
}
