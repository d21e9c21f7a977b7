//! A buffer `huge` of `--mebibytes`, at the end of a mapped allocation of 4 GiB and 32 MiB.
//!
//! The host fills it with the numbers of xorshift64 (13, 7, 17) from the seed 1, which no compressor can shrink. The
//! one draw copies its last 256 bytes to `tail`.
//!
//! Files: `tail.raw`.

use std::slice;

use crate::harness::*;

const ALLOCATION: u64 = (4096 + 32) << 20;

pub unsafe fn run() -> Result<()> {
    let (gpu, size) = (Gpu::new()?, u64::from(options().mebibytes) << 20);
    let offset = ALLOCATION.checked_sub(size).ok_or(Missing("room for it".into()))?;
    let needs = vk::MemoryRequirements::default().size(ALLOCATION).memory_type_bits(u32::MAX);
    let place = gpu.allocate_mapped(needs, Default::default())?.at(offset);
    let huge = gpu.buffer_with("huge", &buffer_info(size, BufferUsage::TRANSFER_SRC), Some(place))?;
    let mut state = 1;
    for word in slice::from_raw_parts_mut(place.pointer.cast(), size as usize / 8) {
        *word = xorshift(&mut state);
    }
    let tail = gpu.buffer("tail", BufferUsage::TRANSFER_DST, &[0_u8; 256])?;
    let region = [vk::BufferCopy::default().src_offset(size - tail.size).size(tail.size)];
    gpu.execute(|cmd| gpu.cmd_copy_buffer(cmd, huge.handle, tail.handle, &region))?;
    tail.save()
}
