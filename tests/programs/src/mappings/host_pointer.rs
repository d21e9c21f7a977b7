//! The step runs `--frames` times over `values`, whose memory is the program's own and is never mapped. The host
//! changes one word before each.
//!
//! A second allocation imports the same pages. Only `host-pointer-twice` uses it, to copy from after each step.
//!
//! Files: `values.raw`.

use std::alloc;

use super::stepped;
use crate::harness::*;

const WORDS: u32 = 1 << 16;
const HOST_ALLOCATION: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT;

pub unsafe fn run() -> Result<()> {
    run_with(false)
}

pub unsafe fn twice() -> Result<()> {
    run_with(true)
}

unsafe fn run_with(reads_second: bool) -> Result<()> {
    let gpu = Gpu::with(Needs::default().extension(ext::external_memory_host::NAME))?;
    let size = u64::from(WORDS) * 4;
    // It is never freed, since it must outlive the device's memory.
    let pointer = alloc::alloc(alloc::Layout::from_size_align(size as usize, 1 << 16)?);
    let mut expected = ramp(7, WORDS);
    pointer.copy_from(expected.as_ptr().cast(), size as usize);

    let mut import =
        vk::ImportMemoryHostPointerInfoEXT::default().handle_type(HOST_ALLOCATION).host_pointer(pointer.cast());
    let index = gpu.memory_types(|flags| flags.contains(MAPPABLE)).trailing_zeros();
    let info = vk::MemoryAllocateInfo::default().allocation_size(size).memory_type_index(index).push_next(&mut import);
    let memory = gpu.own(gpu.allocate_memory(&info, None)?, Device::free_memory);
    let second = gpu.own(gpu.allocate_memory(&info, None)?, Device::free_memory);
    let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(HOST_ALLOCATION);
    let info = buffer_info(size, BufferUsage::STORAGE_BUFFER | BufferUsage::TRANSFER_SRC).push_next(&mut external);
    let values = gpu.buffer_with("values", &info, Some(Mapping { memory, offset: 0, pointer }))?;
    let again = gpu.buffer_with("again", &info, Some(Mapping { memory: second, offset: 0, pointer }))?;
    let copy = gpu.buffer("copy", BufferUsage::TRANSFER_DST, &0_u32)?;

    let kernel = Kernel::step(&gpu, &values)?;
    for frame in 1..=options().frames {
        expected[frame as usize] = frame;
        values.mapping.at(u64::from(frame) * 4).write(&frame);
        gpu.execute(|cmd| {
            kernel.dispatch_over(cmd, &values);
            if reads_second {
                gpu.barrier(cmd);
                gpu.cmd_copy_buffer(cmd, again.handle, copy.handle, &[vk::BufferCopy::default().size(4)]);
            }
        })?;
        expected = stepped(&expected);
        ensure!(values.read() == bytes_of(&expected[..]), "frame {frame} left other values");
    }
    values.save()
}
