//! Sixteen threads that record and submit to one queue for `--seconds`.
//!
//! In each round, thread N writes a word of `work-N` (64 words), makes and destroys a buffer, and runs the step. So
//! the words that are left depend on every round and on their order.
//!
//! Files: `work-N.raw`, and `rounds.txt` with the rounds of all threads.

use std::thread;
use std::time::{Duration, Instant};

use crate::harness::*;

const THREADS: u32 = 16;

pub unsafe fn run() -> Result<()> {
    let gpu = &Gpu::new()?;
    let buffer = |index| gpu.buffer(&format!("work-{index}"), BufferUsage::STORAGE_BUFFER, &[index; 64]);
    let buffers = (0..THREADS).map(buffer).collect::<Result<Vec<_>>>()?;
    let kernels = buffers.iter().map(|buffer| Kernel::step(gpu, buffer)).collect::<Result<Vec<_>>>()?;
    let end = Instant::now() + Duration::from_secs(options().seconds.into());
    let rounds = thread::scope(|scope| {
        let spawn = |(kernel, buffer)| scope.spawn(move || work(gpu, kernel, buffer, end));
        let threads = Vec::from_iter(kernels.iter().zip(&buffers).map(spawn));
        threads.into_iter().map(|thread| thread.join().unwrap()).sum::<Result<u64>>()
    })?;
    buffers.iter().try_for_each(|buffer| buffer.save())?;
    save("rounds.txt", rounds.to_string().as_bytes())
}

unsafe fn work(gpu: &Gpu, kernel: &Kernel, buffer: &Buffer, end: Instant) -> Result<u64> {
    let (pool, mut rounds) = (gpu.command_pool()?, 0);
    while rounds == 0 || Instant::now() < end {
        rounds += 1;
        // Only the first word is overwritten, so the others keep the whole history.
        buffer.mapping.write(&(buffer.mapping.pointer.cast::<u32>().read() ^ rounds as u32));
        gpu.destroy_buffer(gpu.create_buffer(&buffer_info(64, BufferUsage::UNIFORM_BUFFER), None)?, None);
        let cmd = [gpu.record_with(pool, vk::CommandBufferLevel::PRIMARY, &Default::default(), |cmd| {
            kernel.dispatch_over(cmd, buffer);
            gpu.barrier(cmd);
        })?];
        gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&cmd))?;
        gpu.free_command_buffers(pool, &cmd);
    }
    Ok(rounds)
}
