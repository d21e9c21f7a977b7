//! `VK_EXT_zero_initialize_device_memory`, which is newer than ash.
//!
//! | submit | |
//! |---|---|
//! | 1 | A buffer is filled. It is then freed, so that an allocator may hand out its bytes again. |
//! | 2 | A word of a zero-initialized buffer, and a texel of a zero-initialized image, are copied to `results`. |

use std::ffi::c_void;

use super::{TRANSFERS, copy_texel, finish, results};
use crate::harness::*;

const NUMBER: i32 = 1_000_620_000;
const ZEROED: vk::MemoryAllocateFlags = vk::MemoryAllocateFlags::from_raw(8);
const ZERO_INITIALIZED: Layout = Layout::from_raw(NUMBER);
const SIZE: u64 = 1 << 20;

#[derive(Debug)]
#[repr(C)]
struct Features {
    s_type: i32,
    next: *const c_void,
    zero_initialize_device_memory: vk::Bool32,
}

unsafe impl vk::ExtendsPhysicalDeviceFeatures2 for Features {}

pub unsafe fn run() -> Result<()> {
    let mut features = Features { s_type: NUMBER, next: std::ptr::null(), zero_initialize_device_memory: vk::TRUE };
    let gpu = Gpu::with(Needs::default().extension(c"VK_EXT_zero_initialize_device_memory").features(&mut features))?;
    let on_device = vk::MemoryPropertyFlags::DEVICE_LOCAL;
    let buffer = |name, size, flags| {
        let buffer = gpu.unbound_buffer(name, &buffer_info(size, TRANSFERS))?;
        let memory = gpu.allocate(gpu.get_buffer_memory_requirements(buffer), on_device, flags)?;
        gpu.bind_buffer_memory(buffer, memory, 0)?;
        anyhow::Ok((buffer, memory))
    };
    let results = results(&gpu, 8)?;
    buffer("kept", 256, Default::default())?;
    let (dirty, memory) = buffer("dirty", 2 * SIZE - (64 << 10), Default::default())?;
    gpu.execute(|cmd| gpu.cmd_fill_buffer(cmd, dirty, 0, vk::WHOLE_SIZE, 0x2a2a_2a2a))?;
    gpu.destroy_now(dirty);
    gpu.destroy_now(memory);

    let (zeros, _) = buffer("zeros", SIZE, ZEROED)?;
    let info = image_info(COLOR_FORMAT, square(64), ImageUsage::TRANSFER_SRC | ImageUsage::SAMPLED);
    let info = info.mip_levels(2).initial_layout(ZERO_INITIALIZED);
    let handle = gpu.unbound_image(&info)?;
    gpu.bind_image_memory(handle, gpu.allocate(gpu.get_image_memory_requirements(handle), on_device, ZEROED)?, 0)?;
    let image = gpu.adopt_image("blank", handle, &info)?;
    gpu.execute(|cmd| {
        gpu.cmd_copy_buffer(cmd, zeros, results.handle, &[vk::BufferCopy::default().src_offset(SIZE / 2).size(4)]);
        gpu.transition(cmd, &image, ZERO_INITIALIZED, Layout::GENERAL);
        copy_texel(&gpu, cmd, &image, &results, 4);
    })?;
    finish(&results, &[0; 8])
}
