//! One buffer over a whole allocation of 256 MiB, as translation layers make. In `heap`, 15 images lie in it too.
//!
//! | submit | |
//! |---|---|
//! | 1 | The first word of the buffer is filled, and the first and the last image are cleared. |
//! | 2 | That word and a texel of each of those images are copied to `results`. |

use super::{TRANSFERS, clear, copy_texel, finish, results};
use crate::harness::*;

const SLOT: u64 = 16 << 20;
const SLOTS: u64 = 16;

unsafe fn run(has_images: bool) -> Result<()> {
    let gpu = Gpu::new()?;
    let heap = gpu.unbound_buffer("heap", &buffer_info(SLOTS * SLOT, TRANSFERS))?;
    let needs = gpu.get_buffer_memory_requirements(heap);
    let memory = gpu.allocate(needs, vk::MemoryPropertyFlags::DEVICE_LOCAL, Default::default())?;
    gpu.bind_buffer_memory(heap, memory, 0)?;
    let info = image_info(COLOR_FORMAT, square(1984), ImageUsage::TRANSFER_SRC | ImageUsage::TRANSFER_DST);
    let mut used = Vec::new();
    for slot in (1..SLOTS).filter(|_| has_images) {
        let handle = gpu.unbound_image(&info.usage(info.usage | ImageUsage::SAMPLED))?;
        ensure!(gpu.get_image_memory_requirements(handle).size <= SLOT, Missing("images that are small enough".into()));
        gpu.bind_image_memory(handle, memory, slot * SLOT)?;
        if [1, SLOTS - 1].contains(&slot) {
            used.push((slot as u8, gpu.adopt_image(&format!("image-{slot}"), handle, &info)?));
        }
    }
    let results = results(&gpu, 4 + 4 * used.len())?;
    gpu.execute(|cmd| {
        gpu.cmd_fill_buffer(cmd, heap, 0, 4, 0x2a2a_2a2a);
        used.iter().for_each(|(slot, image)| clear(&gpu, cmd, image, *slot));
    })?;
    gpu.execute(|cmd| {
        gpu.cmd_copy_buffer(cmd, heap, results.handle, &[vk::BufferCopy::default().size(4)]);
        (1..).zip(&used).for_each(|(word, (_, image))| copy_texel(&gpu, cmd, image, &results, 4 * word));
    })?;
    let bytes = [0x2a].into_iter().chain(used.iter().map(|(slot, _)| *slot));
    finish(&results, &Vec::from_iter(bytes.flat_map(|byte| [byte; 4])))
}

pub unsafe fn with_images() -> Result<()> {
    run(true)
}

pub unsafe fn without_images() -> Result<()> {
    run(false)
}
