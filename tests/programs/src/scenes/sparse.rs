//! Sparse resources. `left` and `right` are buffers of two pages, bound to the four pages of one mapped allocation.
//!
//! | draw | | pages of `left` | pages of `right` |
//! |---|---|---|---|
//! | 1 | the step over `left`, after the host has filled the allocation | 2, 0 | 0, 1 |
//! | 2 | the step over `right`, which finds in page 0 what draw 1 left | 2, 0 | 0, 1 |
//! | 3 | the step over `left`, after it is rebound and the host has written into pages 0 and 3 | 3, 0 | 0, 1 |
//! | 4 | a dispatch that paints the two tiles on the diagonal of `tiled`; its other two have no memory | | |
//!
//! Files: `left.raw`, `right.raw`, `pages.raw` with the whole allocation, and `tiled.tileN.raw` for the two tiles.

use std::slice;

use crate::harness::*;

const PAINT: &str = "
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) writeonly uniform image2D tiled;
void main() {
    uvec2 texel = gl_GlobalInvocationID.xy + gl_WorkGroupID.z * gl_NumWorkGroups.xy * 8;
    imageStore(tiled, ivec2(texel), vec4(texel % 256, (texel.x ^ texel.y) % 256, 255) / 255);
}";

pub unsafe fn run() -> Result<()> {
    let features = vk::PhysicalDeviceFeatures::default()
        .sparse_binding(true)
        .sparse_residency_aliased(true)
        .sparse_residency_image2_d(true);
    let gpu = Gpu::with(Needs::default().core_features(features))?;
    let families = gpu.instance.handle.get_physical_device_queue_family_properties(gpu.physical);
    let can_bind = families[gpu.queue_family as usize].queue_flags.contains(vk::QueueFlags::SPARSE_BINDING);
    ensure!(can_bind, Missing("sparse binding on the graphics queue".into()));
    buffers(&gpu)?;
    image(&gpu)
}

unsafe fn bind_and_wait(gpu: &Gpu, info: vk::BindSparseInfo) -> Result<()> {
    let fence = gpu.fence()?;
    gpu.queue_bind_sparse(*gpu.queue.lock().unwrap(), &[info], fence)?;
    Ok(gpu.wait_for_fences(&[fence], true, u64::MAX)?)
}

unsafe fn buffers(gpu: &Gpu) -> Result<()> {
    /// A multiple of the page size of every known device.
    const PAGE: u64 = 65536;
    let info = buffer_info(2 * PAGE, BufferUsage::STORAGE_BUFFER | BufferUsage::TRANSFER_SRC)
        .flags(vk::BufferCreateFlags::SPARSE_BINDING | vk::BufferCreateFlags::SPARSE_ALIASED);
    let (left, right) = (gpu.unbound_buffer("left", &info)?, gpu.unbound_buffer("right", &info)?);
    let requirements = gpu.get_buffer_memory_requirements(left);
    ensure!(PAGE.is_multiple_of(requirements.alignment), Missing("sparse pages of 64 KiB or less".into()));
    let pages = gpu.allocate_mapped(requirements.size(4 * PAGE), Default::default())?;
    let bind = |buffer, numbers: &[u64]| {
        let page = vk::SparseMemoryBind::default().size(PAGE).memory(pages.memory);
        let binds: Vec<_> = numbers
            .iter()
            .zip(0..)
            .map(|(from, to)| page.memory_offset(from * PAGE).resource_offset(to * PAGE))
            .collect();
        let binds = [vk::SparseBufferMemoryBindInfo::default().buffer(buffer).binds(&binds)];
        bind_and_wait(gpu, vk::BindSparseInfo::default().buffer_binds(&binds))
    };
    let step = |number, buffer| {
        let kernel = Kernel::step_over(gpu, buffer)?;
        gpu.execute(|cmd| {
            kernel.bind(cmd);
            reaches(number).then(|| gpu.cmd_dispatch(cmd, info.size as u32 / 4 / GROUP_SIZE, 1, 1));
        })
    };

    bind(left, &[2, 0])?;
    bind(right, &[0, 1])?;
    pages.write(&ramp(100, PAGE as u32)[..]);
    step(1, left)?;
    step(2, right)?;
    if reaches(3) {
        bind(left, &[3])?;
        pages.at(400).write(&ramp(1_000_000, 32)[..]);
        pages.at(3 * PAGE + 800).write(&ramp(2_000_000, 32)[..]);
        step(3, left)?;
    }

    for (name, buffer) in [("left", left), ("right", right)] {
        let staging = gpu.buffer_with("readback", &buffer_info(info.size, BufferUsage::TRANSFER_DST), None)?;
        gpu.execute(|cmd| {
            gpu.cmd_copy_buffer(cmd, buffer, staging.handle, &[vk::BufferCopy::default().size(info.size)])
        })?;
        save(&format!("{name}.raw"), &staging.read())?;
    }
    save("pages.raw", slice::from_raw_parts(pages.pointer, 4 * PAGE as usize))
}

unsafe fn image(gpu: &Gpu) -> Result<()> {
    let info = image_info(COLOR_FORMAT, square(1), ImageUsage::STORAGE | ImageUsage::TRANSFER_SRC)
        .flags(vk::ImageCreateFlags::SPARSE_BINDING | vk::ImageCreateFlags::SPARSE_RESIDENCY);
    let formats = gpu.instance.handle.get_physical_device_sparse_image_format_properties(
        gpu.physical,
        info.format,
        info.image_type,
        info.samples,
        info.usage,
        info.tiling,
    );
    let tile = formats.first().ok_or(Missing("sparse storage images".into()))?.image_granularity;
    let info = info.extent(tile.width(2 * tile.width).height(2 * tile.height));
    let handle = gpu.unbound_image(&info)?;
    ensure!(
        gpu.get_image_sparse_memory_requirements(handle).len() == 1,
        Missing("sparse images without metadata".into())
    );
    let requirements = gpu.get_image_memory_requirements(handle);
    let local = vk::MemoryPropertyFlags::DEVICE_LOCAL;
    let memory = gpu.allocate(requirements.size(2 * requirements.alignment), local, Default::default())?;
    let corner = |number: u32| vk::Offset3D { x: (number * tile.width) as i32, y: (number * tile.height) as i32, z: 0 };
    let binds = [0, 1].map(|number| {
        vk::SparseImageMemoryBind::default()
            .subresource(vk::ImageSubresource::default().aspect_mask(vk::ImageAspectFlags::COLOR))
            .offset(corner(number))
            .extent(tile)
            .memory(memory)
            .memory_offset(u64::from(number) * requirements.alignment)
    });
    let binds = [vk::SparseImageMemoryBindInfo::default().image(handle).binds(&binds)];
    bind_and_wait(gpu, vk::BindSparseInfo::default().image_binds(&binds))?;
    if !reaches(4) {
        return Ok(());
    }

    let tiled = gpu.adopt_image("tiled", handle, &info)?;
    let set = gpu.set(&[Descriptor::image(vk::DescriptorType::STORAGE_IMAGE, &tiled, Layout::GENERAL)])?;
    let kernel = Kernel::new(gpu, PAINT, &[set])?;
    gpu.execute(|cmd| {
        gpu.transition(cmd, &tiled, Layout::UNDEFINED, Layout::GENERAL);
        kernel.bind(cmd);
        gpu.cmd_dispatch(cmd, tile.width / 8, tile.height / 8, 2);
    })?;
    for number in [0, 1] {
        let size = u64::from(tile.width * tile.height) * size_of::<Texel>() as u64;
        let staging = gpu.buffer_with("readback", &buffer_info(size, BufferUsage::TRANSFER_DST), None)?;
        let region = tiled.copy_region(0).image_offset(corner(number)).image_extent(tile);
        gpu.execute(|cmd| gpu.cmd_copy_image_to_buffer(cmd, handle, Layout::GENERAL, staging.handle, &[region]))?;
        save(&format!("tiled.tile{number}.raw"), &staging.read())?;
    }
    Ok(())
}
