//! Four threads that record and submit at once, each waiting on a timeline semaphore that is signalled later.
//!
//! Worker N (0 to 3) creates and destroys buffers, so that handles are reused across threads. It then submits the
//! step over `work-N` (256 words), and sees a wait for its fence time out. Only when all have submitted does the main
//! thread write the input through the mappings, and signal from the host. The workers poll an event and their fence,
//! while the main thread blocks in `vkWaitSemaphores`.
//!
//! The order of the four dispatches differs from run to run, and the results do not. `--stop-after` has no effect.
//!
//! Files: `work-N.input.raw`, `work-N.raw`.

use std::sync::mpsc;
use std::time::Duration;
use std::{slice, thread};

use crate::harness::*;

const WORKERS: u32 = 4;
const WORDS: u32 = 256;

pub unsafe fn run() -> Result<()> {
    let mut timelines = vk::PhysicalDeviceTimelineSemaphoreFeatures::default().timeline_semaphore(true);
    let gpu = &Gpu::with(Needs::default().features(&mut timelines))?;
    let start = gpu.timeline()?;
    let done = (0..WORKERS).map(|_| gpu.timeline()).collect::<Result<Vec<_>>>()?;
    let buffer = |index| gpu.buffer(&format!("work-{index}"), BufferUsage::STORAGE_BUFFER, &[0_u32; WORDS as usize]);
    let buffers = (0..WORKERS).map(buffer).collect::<Result<Vec<_>>>()?;
    let inputs: Vec<_> = (1..=WORKERS).map(|worker| ramp(1000 * worker, WORDS)).collect();

    thread::scope(|scope| {
        let (submitted, submissions) = mpsc::channel();
        let spawn = |(buffer, &done)| {
            let submitted = submitted.clone();
            scope.spawn(move || work(gpu, buffer, start, done, submitted))
        };
        let workers: Vec<_> = buffers.iter().zip(&done).map(spawn).collect();
        drop(submitted);
        let all_submitted = submissions.iter().count() == workers.len();

        buffers.iter().zip(&inputs).for_each(|(buffer, input)| buffer.mapping.write(&input[..]));
        gpu.signal_semaphore(&vk::SemaphoreSignalInfo::default().semaphore(start).value(1))?;
        if all_submitted {
            gpu.wait_semaphores(
                &vk::SemaphoreWaitInfo::default().semaphores(&done).values(&[1; WORKERS as usize]),
                u64::MAX,
            )?;
        }
        workers.into_iter().try_for_each(|worker| worker.join().unwrap())?;
        inputs
            .iter()
            .zip(0..)
            .try_for_each(|(input, index)| save(&format!("work-{index}.input.raw"), bytes_of(&input[..])))
    })
}

/// Sends on `submitted` once it has submitted, and hangs up then or when it fails.
unsafe fn work(
    gpu: &Gpu,
    buffer: &Buffer,
    start: vk::Semaphore,
    done: vk::Semaphore,
    submitted: mpsc::Sender<()>,
) -> Result<()> {
    let kernel = Kernel::step(gpu, buffer)?;
    for _ in 0..100 {
        gpu.destroy_buffer(gpu.create_buffer(&buffer_info(64, BufferUsage::UNIFORM_BUFFER), None)?, None);
    }
    let event = gpu.own(gpu.create_event(&Default::default(), None)?, Device::destroy_event);
    let fence = gpu.fence()?;
    let cmd = gpu.record_with(gpu.command_pool()?, vk::CommandBufferLevel::PRIMARY, &Default::default(), |cmd| {
        // A submit makes earlier host writes visible, and these come later.
        let written =
            vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::HOST_WRITE).dst_access_mask(ANY_ACCESS);
        let (host, all) = (vk::PipelineStageFlags::HOST, vk::PipelineStageFlags::ALL_COMMANDS);
        gpu.cmd_pipeline_barrier(cmd, host, all, Default::default(), &[written], &[], &[]);
        kernel.dispatch_over(cmd, buffer);
        gpu.barrier(cmd);
        gpu.cmd_set_event(cmd, event, all);
    })?;

    let mut values =
        vk::TimelineSemaphoreSubmitInfo::default().wait_semaphore_values(&[1]).signal_semaphore_values(&[1]);
    let submit = vk::SubmitInfo::default()
        .wait_semaphores(slice::from_ref(&start))
        .wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS])
        .command_buffers(slice::from_ref(&cmd))
        .signal_semaphores(slice::from_ref(&done))
        .push_next(&mut values);
    gpu.queue_submit(*gpu.queue.lock().unwrap(), &[submit], fence)?;
    let early = gpu.wait_for_fences(&[fence], true, 1_000_000);
    ensure!(early == Err(vk::Result::TIMEOUT), "a wait for work that cannot have started gave {early:?}");
    submitted.send(())?;
    drop(submitted);

    while !(gpu.get_event_status(event)? && gpu.get_fence_status(fence)?) {
        thread::sleep(Duration::from_millis(1));
    }
    buffer.save()
}
