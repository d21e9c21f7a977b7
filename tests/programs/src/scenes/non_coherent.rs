//! Memory that needs flushes and invalidations, if the device has any; and memory that was another allocation's.
//!
//! Draws 1-3 are the step over `values` (1024 words), each in a submit of its own.
//!
//! | before draw | the host |
//! |---|---|
//! | 1 | fills an allocation with `secret` and frees it; then writes and flushes only the first half of `values` |
//! | 2 | neither reads nor invalidates; it writes words 0-63 of `late`, and does not flush them |
//! | 3 | flushes `late`, which a copy then puts at the start of `values` |
//!
//! Files: `values.raw`.

use std::slice;

use crate::harness::*;

const SIZE: u64 = 4096;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let usage = BufferUsage::STORAGE_BUFFER | BufferUsage::TRANSFER_SRC | BufferUsage::TRANSFER_DST;
    let buffer = |name| {
        let probe = gpu.create_buffer(&buffer_info(SIZE, usage), None)?;
        let requirements = gpu.get_buffer_memory_requirements(probe);
        gpu.destroy_buffer(probe, None);
        let visible = vk::MemoryPropertyFlags::HOST_VISIBLE;
        let lagging = gpu.memory_types(|flags| flags & MAPPABLE == visible) & requirements.memory_type_bits;
        let types = if lagging == 0 { requirements.memory_type_bits } else { lagging };
        let memory = gpu.allocate(requirements.memory_type_bits(types), visible, Default::default())?;
        let pointer = gpu.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?.cast();
        gpu.buffer_with(name, &buffer_info(SIZE, usage), Some(Mapping { memory, offset: 0, pointer }))
    };
    let range = |of: &Buffer, size| [vk::MappedMemoryRange::default().memory(of.mapping.memory).size(size)];

    let earlier = buffer("earlier")?;
    earlier.mapping.write(&b"secret, ".repeat(SIZE as usize / 8)[..]);
    gpu.free(earlier);
    let (values, late) = (buffer("values")?, buffer("late")?);
    values.mapping.write(&ramp(100, 512)[..]);
    gpu.flush_mapped_memory_ranges(&range(&values, SIZE / 2))?;
    gpu.execute(|cmd| gpu.cmd_fill_buffer(cmd, values.handle, SIZE / 2, SIZE / 2, 7))?;
    gpu.step(1, &values)?;

    late.mapping.write(&ramp(5000, 64)[..]);
    gpu.step(2, &values)?;

    gpu.flush_mapped_memory_ranges(&range(&late, vk::WHOLE_SIZE))?;
    let region = vk::BufferCopy::default().size(256);
    gpu.execute(|cmd| gpu.cmd_copy_buffer(cmd, late.handle, values.handle, slice::from_ref(&region)))?;
    gpu.step(3, &values)?;
    gpu.invalidate_mapped_memory_ranges(&range(&values, vk::WHOLE_SIZE))?;
    values.save()
}
