//! Images that share their memory with acceleration structures, or with an image that the host fills.
//!
//! | image | its memory | after submit 2 |
//! |---|---|---|
//! | `under-build` | is in the middle of a structure that is built later | stale |
//! | `over-build` | held a structure before | live |
//! | `under-heap` | is the start of a structure in a buffer over the whole allocation, which is built later | stale |
//! | `beside` | follows that, and the structure is declared to reach the end of the buffer | live |
//! | `under-host` | is that of `hosted` | stale |
//! | `hosted` | is linear, and is filled by a host image copy with no change of layout | live |
//!
//! Submit 3 is empty, so that a capture trimmed before it can be trimmed again. Submit 4 copies the live images to
//! `results`, clears the stale ones, and builds again.
//!
//! Files: `results.raw`.

use super::stale_aliases::{IN_USE, SLOT, alias_info, clear, copy_out, image_at};
use super::structure_history::{corners, triangle};
use super::structures::{Builder, INPUT, STORAGE};
use crate::harness::*;

const SLOTS: u64 = 6;

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceHostImageCopyFeaturesEXT::default().host_image_copy(true);
    let gpu = ray_gpu(ext::host_image_copy::NAME, &mut features)?;
    let needs = vk::MemoryRequirements::default().size(SLOTS * SLOT).memory_type_bits(u32::MAX);
    let memory = gpu.allocate_mapped(needs, vk::MemoryAllocateFlags::DEVICE_ADDRESS)?;
    let image = |name, slot| image_at(&gpu, name, &alias_info(16, ImageUsage::empty()), memory.at(slot * SLOT));
    let (under_build, over_build) = (image("under-build", 1)?, image("over-build", 2)?);
    let (under_heap, beside, under_host) = (image("under-heap", 3)?, image("beside", 4)?, image("under-host", 5)?);
    let linear = alias_info(16, ImageUsage::HOST_TRANSFER_EXT).tiling(vk::ImageTiling::LINEAR);
    let hosted = image_at(&gpu, "hosted", &linear, memory.at(5 * SLOT))?;
    let stale = [&under_build, &under_heap, &under_host];

    let builder = Builder::new(&gpu)?;
    let buffer = |name, slots: u64| gpu.buffer_with(name, &buffer_info(slots * SLOT, STORAGE), Some(memory));
    let (part, heap) = (buffer("part", 3)?, buffer("heap", SLOTS)?);
    let structure = |name, storage, slots: std::ops::Range<u64>| {
        let level = vk::AccelerationStructureTypeKHR::BOTTOM_LEVEL;
        builder.create_in(name, level, storage, slots.start * SLOT..slots.end * SLOT)
    };
    let (later, earlier) = (structure("later", &part, 0..2)?, structure("earlier", &part, 2..3)?);
    let endless = structure("endless", &heap, 3..SLOTS)?;
    let geometry = triangle(&gpu, &gpu.buffer("vertices", INPUT, &corners(1.0))?);
    let results = gpu.buffer("results", BufferUsage::TRANSFER_DST, &[0_u8; 3072])?;

    gpu.execute(|cmd| {
        builder.build(cmd, None, earlier, &geometry);
        gpu.transition(cmd, &hosted, Layout::UNDEFINED, Layout::GENERAL);
        stale.into_iter().chain([&beside]).for_each(|image| clear(&gpu, cmd, image, 0.2));
    })?;
    let texels = [7_u8; 1024];
    let region = vk::MemoryToImageCopyEXT::default().host_pointer(texels.as_ptr().cast());
    let regions = [region.image_subresource(hosted.layers(0)).image_extent(square(16).into())];
    let copy = vk::CopyMemoryToImageInfoEXT::default().dst_image(hosted.handle).dst_image_layout(Layout::GENERAL);
    gpu.load(ext::host_image_copy::Device::new).copy_memory_to_image(&copy.regions(&regions))?;
    gpu.execute(|cmd| {
        clear(&gpu, cmd, &over_build, 1.0);
        [later, endless].into_iter().for_each(|built| builder.build(cmd, None, built, &geometry));
    })?;
    gpu.execute(|_| {})?;
    gpu.execute(|cmd| {
        copy_out(&gpu, cmd, &[(&over_build, IN_USE), (&beside, IN_USE), (&hosted, Layout::GENERAL)], &results);
        stale.into_iter().for_each(|image| clear(&gpu, cmd, image, 0.0));
        builder.build(cmd, None, later, &geometry);
    })?;
    ensure!(results.read() == [[255; 1024], [51; 1024], texels].concat());
    results.save()
}
