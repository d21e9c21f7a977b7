//! Buffers of 512 bytes that share one mapped allocation. Each draw is the step over one, in a submit of its own.
//!
//! | draw | buffer | offset | |
//! |---|---|---|---|
//! | 1 | `early` | 256 | the host wrote its bytes, and a submit went by, before it was created |
//! | 2 | `low-alias` | 1024 | |
//! | 3 | `high-alias` | 1280 | its first half is the second half of `low-alias` |
//! | 4 | `first-tenant` | 2048 | destroyed afterwards |
//! | 5 | `second-tenant` | 2048 | inherits the second half of its bytes; the host rewrites the first |
//!
//! Files: `NAME.raw` for each buffer, as its own draw left it.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let info = buffer_info(512, BufferUsage::STORAGE_BUFFER);
    let probe = gpu.create_buffer(&info, None)?;
    let requirements = gpu.get_buffer_memory_requirements(probe);
    gpu.destroy_buffer(probe, None);
    ensure!(requirements.alignment <= 256, Missing("buffers that are aligned to 256 bytes or less".into()));
    let block = gpu.allocate_mapped(requirements.size(4096), Default::default())?;
    let place = |name, offset| gpu.buffer_with(name, &info, Some(block.at(offset)));
    let step = |number, buffer: &Buffer| gpu.step(number, buffer).and_then(|()| buffer.save());

    block.write(&ramp(100, 1024)[..]);
    gpu.execute(|_| ())?;
    step(1, &place("early", 256)?)?;

    let (low, high) = (place("low-alias", 1024)?, place("high-alias", 1280)?);
    step(2, &low)?;
    step(3, &high)?;

    let first = place("first-tenant", 2048)?;
    step(4, &first)?;
    gpu.destroy_now(first.handle);
    let second = place("second-tenant", 2048)?;
    second.mapping.write(&ramp(5000, 64)[..]);
    step(5, &second)
}
