//! The host learns that a submit is done from mapped memory alone, or from the availability of one query among two.
//! Its input comes from a system call.
//!
//! In each of `--frames` submits, the step runs over `values` (64 Ki words), and then `flag` is filled with the frame's
//! number. Before it, `read` has put new words into the second half of `values`.
//!
//! Files: `values.raw`.

use std::io::{Read, Seek, Write};
use std::slice;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use super::stepped;
use crate::harness::*;

const WORDS: u32 = 1 << 16;
const PATIENCE: Duration = Duration::from_secs(60);

pub unsafe fn of_memory() -> Result<()> {
    run(false)
}

pub unsafe fn of_query() -> Result<()> {
    run(true)
}

unsafe fn run(polls_query: bool) -> Result<()> {
    let gpu = Gpu::new()?;
    let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::TIMESTAMP).query_count(2);
    let pool = gpu.own(gpu.create_query_pool(&info, None)?, Device::destroy_query_pool);
    let flag = gpu.buffer("flag", BufferUsage::TRANSFER_DST, &0_u32)?;
    let mut expected = ramp(0, WORDS);
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &expected[..])?;
    let kernel = Kernel::step(&gpu, &values)?;
    for frame in 1..=options().frames {
        let half = ramp(frame << 20, WORDS / 2);
        let mut file = tempfile::tempfile()?;
        file.write_all(bytes_of(&half[..]))?;
        file.rewind()?;
        file.read_exact(slice::from_raw_parts_mut(values.mapping.at(values.size / 2).pointer, half.len() * 4))?;
        expected[half.len()..].copy_from_slice(&half);
        expected = stepped(&expected);

        if polls_query {
            gpu.execute(|cmd| gpu.cmd_reset_query_pool(cmd, pool, 0, 2))?;
        }
        let cmd = [gpu.record(|cmd| {
            kernel.dispatch_over(cmd, &values);
            gpu.barrier(cmd);
            gpu.cmd_fill_buffer(cmd, flag.handle, 0, 4, frame);
            gpu.barrier(cmd);
            if polls_query {
                gpu.cmd_write_timestamp(cmd, vk::PipelineStageFlags::BOTTOM_OF_PIPE, pool, 0);
            }
        })?];
        let submit = vk::SubmitInfo::default().command_buffers(&cmd);
        gpu.queue_submit(*gpu.queue.lock().unwrap(), &[submit], vk::Fence::null())?;
        let began = Instant::now();
        let is_done = || {
            if !polls_query {
                return AtomicU32::from_ptr(flag.mapping.pointer.cast()).load(Ordering::Acquire) == frame;
            }
            let mut results = [[0_u32; 2]; 2];
            let status = gpu.get_query_pool_results(pool, 0, &mut results, vk::QueryResultFlags::WITH_AVAILABILITY);
            status == Err(vk::Result::NOT_READY) && results[0][1] != 0
        };
        while !is_done() {
            ensure!(began.elapsed() < PATIENCE, "the flag of frame {frame} never came");
            std::thread::yield_now();
        }
        ensure!(values.read() == bytes_of(&expected[..]), "the flag of frame {frame} came before its values");
    }
    gpu.device_wait_idle()?;
    values.save()
}
