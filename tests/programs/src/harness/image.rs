//! 2D images of four-byte texels: making, filling and reading them.

use super::*;

pub const COLOR_FORMAT: vk::Format = vk::Format::R8G8B8A8_UNORM;
pub const DEPTH_FORMAT: vk::Format = vk::Format::D32_SFLOAT;
const TEXEL_SIZE: u32 = 4;

pub type Texel = [u8; 4];

pub fn square(side: u32) -> vk::Extent2D {
    vk::Extent2D { width: side, height: side }
}

pub fn image_info(format: vk::Format, extent: vk::Extent2D, usage: ImageUsage) -> vk::ImageCreateInfo<'static> {
    vk::ImageCreateInfo::default()
        .image_type(vk::ImageType::TYPE_2D)
        .format(format)
        .extent(extent.into())
        .mip_levels(1)
        .array_layers(1)
        .samples(vk::SampleCountFlags::TYPE_1)
        .usage(usage)
}

/// A chequerboard over a gradient, so that flips, shifts and swapped channels all show. Each seed gives another.
pub fn pattern(side: u32, seed: u32) -> Vec<Texel> {
    let texel = |x: u32, y: u32| {
        let mut texel = [(x * 255 / side) as u8, (y * 255 / side) as u8, ((x / 4 + y / 4) % 2 * 200 + seed) as u8, 255];
        texel[..3].rotate_left(seed as usize % 3);
        texel
    };
    (0..side * side).map(|index| texel(index % side, index / side)).collect()
}

#[derive(Clone)]
pub struct Image {
    pub handle: vk::Image,
    /// Of every mip and layer.
    pub view: vk::ImageView,
    /// Its pointers must not be followed.
    pub info: vk::ImageCreateInfo<'static>,
    name: String,
}

impl Image {
    pub fn is_depth(&self) -> bool {
        !self.aspects().contains(vk::ImageAspectFlags::COLOR)
    }

    fn aspects(&self) -> vk::ImageAspectFlags {
        match self.info.format {
            DEPTH_FORMAT => vk::ImageAspectFlags::DEPTH,
            vk::Format::D24_UNORM_S8_UINT | vk::Format::D32_SFLOAT_S8_UINT => {
                vk::ImageAspectFlags::DEPTH | vk::ImageAspectFlags::STENCIL
            }
            _ => vk::ImageAspectFlags::COLOR,
        }
    }

    pub fn extent(&self, mip: u32) -> vk::Extent2D {
        vk::Extent2D { width: (self.info.extent.width >> mip).max(1), height: (self.info.extent.height >> mip).max(1) }
    }

    pub fn whole(&self) -> vk::ImageSubresourceRange {
        vk::ImageSubresourceRange::default()
            .aspect_mask(self.aspects())
            .level_count(vk::REMAINING_MIP_LEVELS)
            .layer_count(vk::REMAINING_ARRAY_LAYERS)
    }

    pub fn layers(&self, mip: u32) -> vk::ImageSubresourceLayers {
        vk::ImageSubresourceLayers::default()
            .aspect_mask(self.whole().aspect_mask)
            .mip_level(mip)
            .layer_count(self.info.array_layers)
    }

    pub fn copy_region(&self, mip: u32) -> vk::BufferImageCopy {
        vk::BufferImageCopy::default().image_subresource(self.layers(mip)).image_extent(self.extent(mip).into())
    }
}

impl Gpu {
    pub unsafe fn image(&self, name: &str, info: &vk::ImageCreateInfo<'static>) -> Result<Image> {
        let handle = self.unbound_image(info)?;
        let requirements = self.get_image_memory_requirements(handle);
        let memory = self.allocate(requirements, vk::MemoryPropertyFlags::DEVICE_LOCAL, Default::default())?;
        self.bind_image_memory(handle, memory, 0)?;
        self.adopt_image(name, handle, info)
    }

    pub unsafe fn unbound_image(&self, info: &vk::ImageCreateInfo) -> Result<vk::Image> {
        Ok(self.own(self.create_image(info, None)?, Device::destroy_image))
    }

    /// Gives a name and a view to an image that has its memory.
    pub unsafe fn adopt_image(
        &self,
        name: &str,
        handle: vk::Image,
        info: &vk::ImageCreateInfo<'static>,
    ) -> Result<Image> {
        let mut image =
            Image { handle: self.name(handle, name)?, view: Default::default(), info: *info, name: name.into() };
        image.view = self.view(&image, image.whole())?;
        Ok(image)
    }

    pub unsafe fn view(&self, image: &Image, range: vk::ImageSubresourceRange) -> Result<vk::ImageView> {
        let is_array = image.info.array_layers > 1 && range.layer_count > 1;
        let info = vk::ImageViewCreateInfo::default()
            .image(image.handle)
            .view_type(if is_array { vk::ImageViewType::TYPE_2D_ARRAY } else { vk::ImageViewType::TYPE_2D })
            .format(image.info.format)
            .subresource_range(range);
        Ok(self.own(self.create_image_view(&info, None)?, Device::destroy_image_view))
    }

    pub unsafe fn sampler(&self, filter: vk::Filter) -> Result<vk::Sampler> {
        let is_linear = filter == vk::Filter::LINEAR;
        let info = vk::SamplerCreateInfo::default()
            .mag_filter(filter)
            .min_filter(filter)
            .mipmap_mode(if is_linear { vk::SamplerMipmapMode::LINEAR } else { vk::SamplerMipmapMode::NEAREST })
            .max_lod(vk::LOD_CLAMP_NONE);
        Ok(self.own(self.create_sampler(&info, None)?, Device::destroy_sampler))
    }

    pub unsafe fn transition(&self, cmd: vk::CommandBuffer, image: &Image, from: Layout, to: Layout) {
        self.transition_range(cmd, image, image.whole(), from, to);
    }

    pub unsafe fn transition_range(
        &self,
        cmd: vk::CommandBuffer,
        image: &Image,
        range: vk::ImageSubresourceRange,
        from: Layout,
        to: Layout,
    ) {
        let all = vk::PipelineStageFlags::ALL_COMMANDS;
        let barrier = vk::ImageMemoryBarrier::default()
            .image(image.handle)
            .subresource_range(range)
            .old_layout(from)
            .new_layout(to)
            .src_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
            .dst_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(ANY_ACCESS);
        self.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[], &[barrier]);
    }

    /// A 16x16 [`pattern`] that cannot be copied from. Its texels are saved as `NAME.raw`.
    pub unsafe fn texture(&self, name: &str, seed: u32) -> Result<Image> {
        let image =
            self.image(name, &image_info(COLOR_FORMAT, square(16), ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST))?;
        let texels = pattern(16, seed);
        self.upload(&image, &texels)?;
        save(&format!("{name}.raw"), texels.as_flattened())?;
        Ok(image)
    }

    /// Copies `texels` to mip 0 of every layer, blits each further mip, and leaves the image ready to sample.
    pub unsafe fn upload<T>(&self, image: &Image, texels: &[T]) -> Result<()> {
        let (source, target) = (Layout::TRANSFER_SRC_OPTIMAL, Layout::TRANSFER_DST_OPTIMAL);
        let staging = self.buffer("upload", BufferUsage::TRANSFER_SRC, texels)?;
        let level = |mip| image.whole().base_mip_level(mip).level_count(1);
        let corners = |mip| {
            let extent = image.extent(mip);
            [vk::Offset3D::default(), vk::Offset3D { x: extent.width as i32, y: extent.height as i32, z: 1 }]
        };
        self.execute(|cmd| {
            self.transition(cmd, image, Layout::UNDEFINED, target);
            self.cmd_copy_buffer_to_image(cmd, staging.handle, image.handle, target, &[image.copy_region(0)]);
            for mip in 1..image.info.mip_levels {
                let blit = vk::ImageBlit::default()
                    .src_subresource(image.layers(mip - 1))
                    .src_offsets(corners(mip - 1))
                    .dst_subresource(image.layers(mip))
                    .dst_offsets(corners(mip));
                self.transition_range(cmd, image, level(mip - 1), target, source);
                self.cmd_blit_image(cmd, image.handle, source, image.handle, target, &[blit], vk::Filter::LINEAR);
                self.transition_range(cmd, image, level(mip - 1), source, Layout::SHADER_READ_ONLY_OPTIMAL);
            }
            self.transition_range(
                cmd,
                image,
                level(image.info.mip_levels - 1),
                target,
                Layout::SHADER_READ_ONLY_OPTIMAL,
            );
        })?;
        self.free(staging);
        Ok(())
    }

    /// Every layer of one mip. The image is in `layout` before and after; `submit` brings semaphores.
    pub unsafe fn read_image(
        &self,
        image: &Image,
        layout: Layout,
        mip: u32,
        submit: vk::SubmitInfo,
    ) -> Result<Vec<u8>> {
        let (extent, source) = (image.extent(mip), Layout::TRANSFER_SRC_OPTIMAL);
        let size = extent.width * extent.height * image.info.array_layers * TEXEL_SIZE;
        let staging = self.buffer_with("readback", &buffer_info(size.into(), BufferUsage::TRANSFER_DST), None)?;
        self.execute_with(submit, |cmd| {
            self.transition(cmd, image, layout, source);
            self.cmd_copy_image_to_buffer(cmd, image.handle, source, staging.handle, &[image.copy_region(mip)]);
            self.transition(cmd, image, source, layout);
        })?;
        let bytes = staging.read();
        self.free(staging);
        Ok(bytes)
    }

    /// Writes `NAME.raw`, or `NAME.mipM.layerL.raw` for each subresource if there are several.
    pub unsafe fn save_image(&self, image: &Image, layout: Layout) -> Result<()> {
        let (mips, layers) = (image.info.mip_levels, image.info.array_layers as usize);
        for mip in 0..mips {
            let bytes = self.read_image(image, layout, mip, Default::default())?;
            for (layer, bytes) in bytes.chunks(bytes.len() / layers).enumerate() {
                let part = if mips > 1 || layers > 1 { format!(".mip{mip}.layer{layer}") } else { String::new() };
                save(&format!("{}{part}.raw", image.name), bytes)?;
            }
        }
        Ok(())
    }
}
