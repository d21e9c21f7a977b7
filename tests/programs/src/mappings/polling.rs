//! The host learns from mapped memory alone that a submit is done. Its input comes from a system call.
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

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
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

        let cmd = [gpu.record(|cmd| {
            kernel.dispatch_over(cmd, &values);
            gpu.barrier(cmd);
            gpu.cmd_fill_buffer(cmd, flag.handle, 0, 4, frame);
            gpu.barrier(cmd);
        })?];
        let submit = vk::SubmitInfo::default().command_buffers(&cmd);
        gpu.queue_submit(*gpu.queue.lock().unwrap(), &[submit], vk::Fence::null())?;
        let began = Instant::now();
        while AtomicU32::from_ptr(flag.mapping.pointer.cast()).load(Ordering::Acquire) != frame {
            ensure!(began.elapsed() < PATIENCE, "the flag of frame {frame} never came");
            std::thread::yield_now();
        }
        ensure!(values.read() == bytes_of(&expected[..]), "the flag of frame {frame} came before its values");
    }
    values.save()
}
