//! The way of a program for a discrete GPU: staging, memory chosen by its flags, and a queue for transfers.
//!
//! | part | queue | |
//! |---|---|---|
//! | 1 | transfer | copies `staging` to the device-local `values` (256 words) and `picture`, and releases both |
//! | 2 | graphics | acquires both; draw 1 is the step over `values`; draws 2-3 sample `picture`; releases `values` |
//! | 3 | transfer | acquires `values`, and copies it to `results` |
//!
//! One timeline semaphore orders the parts. Where the device has a family for them, part 2 is submitted first,
//! and so waits before its signal. Elsewhere all go to the one queue, in order.
//!
//! `staging` and `results` prefer memory that is not coherent, and lie one atom into it. The host flushes the one and
//! invalidates the other.
//!
//! Files: `values.raw`, `color.raw`, `depth.raw`.

use std::slice;

use vk::MemoryPropertyFlags as Memory;

use crate::harness::*;

const VALUES_SIZE: u64 = 1024;

pub unsafe fn run() -> Result<()> {
    let mut timelines = vk::PhysicalDeviceTimelineSemaphoreFeatures::default().timeline_semaphore(true);
    let gpu = Gpu::with(Needs::default().features(&mut timelines).transfer_queue())?;
    let (graphics, transfer) = (gpu.queue_family, gpu.transfer_family);
    let usage = BufferUsage::STORAGE_BUFFER | BufferUsage::TRANSFER_SRC | BufferUsage::TRANSFER_DST;
    let values = gpu.unbound_buffer("values", &buffer_info(VALUES_SIZE, usage))?;
    let memory = gpu.allocate(gpu.get_buffer_memory_requirements(values), Memory::DEVICE_LOCAL, Default::default())?;
    gpu.bind_buffer_memory(values, memory, 0)?;
    let picture =
        gpu.image("picture", &image_info(COLOR_FORMAT, square(16), ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST))?;
    let input = [bytes_of(&ramp(100, 256)[..]), pattern(16, 1).as_flattened()].concat();
    let (staging, written) = host_buffer(&gpu, "staging", input.len() as u64, BufferUsage::TRANSFER_SRC)?;
    let (results, read) = host_buffer(&gpu, "results", VALUES_SIZE, BufferUsage::TRANSFER_DST)?;
    written.write(&input[..]);
    gpu.flush_mapped_memory_ranges(&[rest_of(written)])?;

    // The release and the acquire are the same barrier, once on each queue.
    let target = Layout::TRANSFER_DST_OPTIMAL;
    let hand_over = |cmd, from, to, images: &[vk::ImageMemoryBarrier]| {
        let all = vk::PipelineStageFlags::ALL_COMMANDS;
        let buffer = vk::BufferMemoryBarrier::default()
            .buffer(values)
            .size(vk::WHOLE_SIZE)
            .src_queue_family_index(from)
            .dst_queue_family_index(to)
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(ANY_ACCESS);
        gpu.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[buffer], images);
    };
    let picture_barrier = [vk::ImageMemoryBarrier::default()
        .image(picture.handle)
        .subresource_range(picture.whole())
        .old_layout(target)
        .new_layout(Layout::SHADER_READ_ONLY_OPTIMAL)
        .src_queue_family_index(transfer)
        .dst_queue_family_index(graphics)
        .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
        .dst_access_mask(ANY_ACCESS)];
    let has_two_queues = transfer != graphics;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let (step, quads) = (Kernel::step_over(&gpu, values)?, Quads::textured(&gpu, pass.handle, picture.view)?);
    let (pool, primary) = (gpu.command_pool_for(transfer)?, vk::CommandBufferLevel::PRIMARY);
    let whole = [vk::BufferCopy::default().size(VALUES_SIZE)];

    let upload = gpu.record_with(pool, primary, &Default::default(), |cmd| {
        gpu.cmd_copy_buffer(cmd, staging, values, &whole);
        gpu.transition(cmd, &picture, Layout::UNDEFINED, target);
        let region = picture.copy_region(0).buffer_offset(VALUES_SIZE);
        gpu.cmd_copy_buffer_to_image(cmd, staging, picture.handle, target, &[region]);
        hand_over(cmd, transfer, graphics, &picture_barrier);
    })?;
    let work = gpu.record(|cmd| {
        has_two_queues.then(|| hand_over(cmd, transfer, graphics, &picture_barrier));
        step.bind(cmd);
        reaches(1).then(|| gpu.cmd_dispatch(cmd, VALUES_SIZE as u32 / 4 / GROUP_SIZE, 1, 1));
        pass.render(cmd, || quads.draw(cmd, 2..=3));
        hand_over(cmd, graphics, transfer, &[]);
    })?;
    let download = gpu.record_with(pool, primary, &Default::default(), |cmd| {
        has_two_queues.then(|| hand_over(cmd, graphics, transfer, &[]));
        gpu.cmd_copy_buffer(cmd, values, results, &whole);
        gpu.barrier(cmd);
    })?;

    let progress = [gpu.timeline()?];
    let mut parts = [(1, transfer, upload), (2, graphics, work), (3, transfer, download)];
    if has_two_queues {
        parts.swap(0, 1);
    }
    for (number, family, cmd) in parts {
        let (before, after) = ([number - 1], [number]);
        let mut values =
            vk::TimelineSemaphoreSubmitInfo::default().wait_semaphore_values(&before).signal_semaphore_values(&after);
        let submit = vk::SubmitInfo::default()
            .wait_semaphores(&progress)
            .wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS])
            .command_buffers(slice::from_ref(&cmd))
            .signal_semaphores(&progress)
            .push_next(&mut values);
        gpu.queue_submit(gpu.get_device_queue(family, 0), &[submit], vk::Fence::null())?;
    }
    gpu.wait_semaphores(&vk::SemaphoreWaitInfo::default().semaphores(&progress).values(&[3]), u64::MAX)?;
    gpu.invalidate_mapped_memory_ranges(&[rest_of(read)])?;
    save("values.raw", slice::from_raw_parts(read.pointer, VALUES_SIZE as usize))?;
    canvas.save()
}

unsafe fn host_buffer(gpu: &Gpu, name: &str, size: u64, usage: BufferUsage) -> Result<(vk::Buffer, Mapping)> {
    let buffer = gpu.unbound_buffer(name, &buffer_info(size, usage))?;
    let mut requirements = gpu.get_buffer_memory_requirements(buffer);
    let incoherent = gpu.memory_types(|flags| flags & MAPPABLE == Memory::HOST_VISIBLE);
    if requirements.memory_type_bits & incoherent != 0 {
        requirements.memory_type_bits &= incoherent;
    }
    let atom = gpu.instance.handle.get_physical_device_properties(gpu.physical).limits.non_coherent_atom_size;
    let offset = atom.max(requirements.alignment);
    let memory =
        gpu.allocate(requirements.size(offset + requirements.size), Memory::HOST_VISIBLE, Default::default())?;
    gpu.bind_buffer_memory(buffer, memory, offset)?;
    let pointer = gpu.map_memory(memory, offset, vk::WHOLE_SIZE, Default::default())?.cast();
    Ok((buffer, Mapping { memory, offset, pointer }))
}

fn rest_of(mapping: Mapping) -> vk::MappedMemoryRange<'static> {
    vk::MappedMemoryRange::default().memory(mapping.memory).offset(mapping.offset).size(vk::WHOLE_SIZE)
}
