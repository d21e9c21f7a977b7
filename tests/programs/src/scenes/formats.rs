//! Every format that the device can sample or render to, in a 14x6 image that is named after it.
//!
//! Each aspect and plane is copied from the start of `noise`, but float depth from `fractions`. Each format that can be
//! rendered to with 4 samples also has a cleared image `NAME.samples`. There are no draws.
//!
//! Files: `noise.raw`, `fractions.raw`, `formats.txt`, and `NAME.ASPECT.cleared` with one texel of a plain image that
//! was cleared alike. With `--stop-after`, also `NAME.ASPECT.fetched`: the four words that a shader reads of each texel.

use vk::{FormatFeatureFlags as Features, ImageAspectFlags as Aspects};

use crate::harness::*;

const EXTENT: vk::Extent2D = vk::Extent2D { width: 14, height: 6 };
const TEXELS: u32 = EXTENT.width * EXTENT.height;
const WIDEST_TEXEL: u32 = 32;

/// The first number and the count of each block of formats, up to Vulkan 1.3.
const FORMATS: [(i32, i32); 5] =
    [(1, 184), (1_000_156_000, 34), (1_000_330_000, 4), (1_000_340_000, 2), (1_000_066_000, 14)];
const MAINTENANCE_5_FORMATS: (i32, i32) = (1_000_470_000, 2);

struct Format {
    format: vk::Format,
    name: String,
    features: Features,
}

impl Format {
    /// Each with its name and its extent.
    fn aspects(&self) -> Vec<(Aspects, &'static str, vk::Extent2D)> {
        let has = |part| self.name.contains(part);
        let half = |side: u32, is_halved: bool| if is_halved { side / 2 } else { side };
        let chroma = vk::Extent2D { width: half(EXTENT.width, !has("444")), height: half(EXTENT.height, has("420")) };
        let is_depth = self.name.starts_with('D') || has("_D24");
        let all = [
            (is_depth, Aspects::DEPTH, "depth", EXTENT),
            (has("S8_UINT"), Aspects::STENCIL, "stencil", EXTENT),
            (has("PLANE"), Aspects::PLANE_0, "plane0", EXTENT),
            (has("PLANE"), Aspects::PLANE_1, "plane1", chroma),
            (has("3PLANE"), Aspects::PLANE_2, "plane2", chroma),
            (!is_depth && !has("S8_UINT") && !has("PLANE"), Aspects::COLOR, "color", EXTENT),
        ];
        all.into_iter().filter(|of| of.0).map(|(_, aspect, name, extent)| (aspect, name, extent)).collect()
    }

    fn whole(&self) -> vk::ImageSubresourceRange {
        let all = self.aspects().iter().fold(Aspects::empty(), |all, (aspect, ..)| all | *aspect);
        let aspects = if self.name.contains("PLANE") { Aspects::COLOR } else { all };
        vk::ImageSubresourceRange::default().aspect_mask(aspects).level_count(1).layer_count(1)
    }

    /// The others need a Y'CbCr conversion or 64-bit images, or have unused bits that lavapipe reads all the same.
    fn is_fetchable(&self) -> bool {
        let is_special = ["PLANE", "422", "R64", "10X6", "12X4"].iter().any(|part| self.name.contains(part));
        self.features.contains(Features::SAMPLED_IMAGE) && !is_special
    }

    fn attachment_usage(&self) -> ImageUsage {
        match self.features {
            features if features.contains(Features::COLOR_ATTACHMENT) => ImageUsage::COLOR_ATTACHMENT,
            features if features.contains(Features::DEPTH_STENCIL_ATTACHMENT) => ImageUsage::DEPTH_STENCIL_ATTACHMENT,
            _ => ImageUsage::empty(),
        }
    }
}

pub unsafe fn run() -> Result<()> {
    let mut fifth = vk::PhysicalDeviceMaintenance5FeaturesKHR::default().maintenance5(true);
    let (gpu, newest) = match Gpu::with(Needs::default().extension(khr::maintenance5::NAME).features(&mut fifth)) {
        Ok(gpu) => (gpu, Some(MAINTENANCE_5_FORMATS)),
        Err(_) => (Gpu::new()?, None),
    };
    let numbers = FORMATS.into_iter().chain(newest).flat_map(|(first, count)| first..first + count);
    let usable = Features::SAMPLED_IMAGE | Features::COLOR_ATTACHMENT | Features::DEPTH_STENCIL_ATTACHMENT;
    let formats = numbers.map(vk::Format::from_raw).filter_map(|format| {
        let properties = gpu.instance.handle.get_physical_device_format_properties(gpu.physical, format);
        let features = properties.optimal_tiling_features;
        features.intersects(usable).then(|| Format { format, name: format!("{format:?}"), features })
    });
    let formats = Vec::from_iter(formats);
    save("formats.txt", String::from_iter(formats.iter().map(|format| format!("{}\n", format.name))).as_bytes())?;

    let states = std::iter::successors(Some(1_u64), |state| Some(state.wrapping_mul(6_364_136_223_846_793_005) | 1));
    let words =
        Vec::from_iter(states.skip(1).map(|state| (state >> 32) as u32).take((TEXELS * WIDEST_TEXEL / 4) as usize));
    let noise = gpu.buffer("noise", BufferUsage::TRANSFER_SRC, &words[..])?;
    let fractions = Vec::from_iter(words.iter().map(|word| (word >> 8) as f32 / (1 << 24) as f32));
    let fractions = gpu.buffer("fractions", BufferUsage::TRANSFER_SRC, &fractions[..])?;
    let mut fetcher = options().stop_after.map(|_| Fetcher::new(&gpu)).transpose()?;
    for format in &formats {
        let image = upload(&gpu, format, &noise, &fractions)?;
        fetcher.as_mut().filter(|_| format.is_fetchable()).map(|fetcher| fetcher.fetch(format, image)).transpose()?;
        clear_samples(&gpu, format)?;
    }
    noise.save()?;
    fractions.save()
}

unsafe fn bare_image(gpu: &Gpu, name: &str, info: &vk::ImageCreateInfo) -> Result<vk::Image> {
    let image = gpu.unbound_image(info)?;
    let memory = gpu.allocate(gpu.get_image_memory_requirements(image), Default::default(), Default::default())?;
    gpu.bind_image_memory(image, memory, 0)?;
    gpu.name(image, name)
}

unsafe fn make_general(gpu: &Gpu, cmd: vk::CommandBuffer, image: vk::Image, format: &Format) {
    let barrier = vk::ImageMemoryBarrier::default()
        .image(image)
        .subresource_range(format.whole())
        .new_layout(Layout::GENERAL)
        .dst_access_mask(ANY_ACCESS);
    let all = vk::PipelineStageFlags::ALL_COMMANDS;
    gpu.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[], &[barrier]);
}

fn region(aspect: Aspects, extent: vk::Extent2D) -> vk::BufferImageCopy {
    let layers = vk::ImageSubresourceLayers::default().aspect_mask(aspect).layer_count(1);
    vk::BufferImageCopy::default().image_subresource(layers).image_extent(extent.into())
}

unsafe fn upload(gpu: &Gpu, format: &Format, noise: &Buffer, fractions: &Buffer) -> Result<vk::Image> {
    let usage = if format.is_fetchable() { ImageUsage::SAMPLED } else { ImageUsage::empty() };
    let image = bare_image(gpu, &format.name, &image_info(format.format, EXTENT, usage | ImageUsage::TRANSFER_DST))?;
    gpu.execute(|cmd| {
        make_general(gpu, cmd, image, format);
        for (aspect, _, extent) in format.aspects() {
            let source = if aspect == Aspects::DEPTH && format.name.starts_with("D32") { fractions } else { noise };
            gpu.cmd_copy_buffer_to_image(cmd, source.handle, image, Layout::GENERAL, &[region(aspect, extent)]);
            gpu.barrier(cmd);
        }
    })?;
    Ok(image)
}

unsafe fn clear_samples(gpu: &Gpu, format: &Format) -> Result<()> {
    let (usage, four) = (format.attachment_usage() | ImageUsage::TRANSFER_DST, vk::SampleCountFlags::TYPE_4);
    let info = image_info(format.format, square(2), usage);
    let limits = gpu.instance.handle.get_physical_device_image_format_properties(
        gpu.physical,
        info.format,
        info.image_type,
        info.tiling,
        usage,
        info.flags,
    );
    if format.attachment_usage().is_empty() || !limits.is_ok_and(|limits| limits.sample_counts.contains(four)) {
        return Ok(());
    }
    let samples = bare_image(gpu, &format!("{}.samples", format.name), &info.samples(four))?;
    let plain = bare_image(gpu, "plain", &info.usage(usage | ImageUsage::TRANSFER_SRC))?;
    let color = match format.name.contains("INT") {
        true => vk::ClearColorValue { uint32: [11, 22, 33, 1] },
        false => vk::ClearColorValue { float32: [0.2, 0.4, 0.6, 0.8] },
    };
    let (depth, whole) = (vk::ClearDepthStencilValue { depth: 0.3, stencil: 77 }, [format.whole()]);
    gpu.execute(|cmd| {
        for image in [samples, plain] {
            make_general(gpu, cmd, image, format);
            match whole[0].aspect_mask {
                Aspects::COLOR => gpu.cmd_clear_color_image(cmd, image, Layout::GENERAL, &color, &whole),
                _ => gpu.cmd_clear_depth_stencil_image(cmd, image, Layout::GENERAL, &depth, &whole),
            }
        }
    })?;
    for (aspect, name, _) in format.aspects() {
        let texel = gpu.buffer("readback", BufferUsage::TRANSFER_DST, &[0_u8; WIDEST_TEXEL as usize])?;
        let one = [region(aspect, square(1))];
        gpu.execute(|cmd| gpu.cmd_copy_image_to_buffer(cmd, plain, Layout::GENERAL, texel.handle, &one))?;
        save(&format!("{}.{name}.cleared", format.name), &texel.read())?;
        gpu.free(texel);
    }
    Ok(())
}

/// A kernel for each kind of sampler, all with one set.
struct Fetcher<'g> {
    gpu: &'g Gpu,
    set: Set,
    sampler: vk::Sampler,
    results: Buffer,
    kernels: Vec<Kernel<'g>>,
}

impl<'g> Fetcher<'g> {
    unsafe fn new(gpu: &'g Gpu) -> Result<Self> {
        let results = gpu.buffer("readback", BufferUsage::STORAGE_BUFFER, &[[0_u32; 4]; TEXELS as usize])?;
        let kinds = [vk::DescriptorType::COMBINED_IMAGE_SAMPLER, vk::DescriptorType::STORAGE_BUFFER];
        let set = gpu.empty_set(&[binding(0, kinds[0], 1), binding(1, kinds[1], 1)])?;
        let kernel = |kind| {
            let source = format!(
                "layout(binding = 0) uniform {kind}sampler2D picture;
layout(binding = 1) buffer Results {{ {kind}vec4 texels[]; }};
void main() {{
    uvec3 at = gl_GlobalInvocationID;
    texels[at.y * gl_NumWorkGroups.x + at.x] = texelFetch(picture, ivec2(at.xy), 0);
}}"
            );
            Kernel::new(gpu, &source, &[set])
        };
        let kernels = ["", "u", "i"].into_iter().map(kernel).collect::<Result<_>>()?;
        Ok(Self { gpu, set, sampler: gpu.sampler(vk::Filter::NEAREST)?, results, kernels })
    }

    unsafe fn fetch(&mut self, format: &Format, image: vk::Image) -> Result<()> {
        let Self { gpu, set, sampler, .. } = *self;
        for (aspect, name, _) in format.aspects() {
            let info = vk::ImageViewCreateInfo::default()
                .image(image)
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(format.format)
                .subresource_range(format.whole().aspect_mask(aspect));
            let image_view = gpu.own(gpu.create_image_view(&info, None)?, Device::destroy_image_view);
            let info = vk::DescriptorImageInfo { sampler, image_view, image_layout: Layout::GENERAL };
            let picture = Descriptor::Image(vk::DescriptorType::COMBINED_IMAGE_SAMPLER, info);
            let results = Descriptor::storage(&self.results);
            gpu.update_descriptor_sets(&[picture.write(set.handle, 0), results.write(set.handle, 1)], &[]);
            let is = |kind| aspect != Aspects::DEPTH && format.name.contains(kind);
            gpu.execute(|cmd| {
                self.kernels[usize::from(is("UINT")) + 2 * usize::from(is("SINT"))].bind(cmd);
                gpu.cmd_dispatch(cmd, EXTENT.width, EXTENT.height, 1);
            })?;
            save(&format!("{}.{name}.fetched", format.name), &self.results.read())?;
        }
        Ok(())
    }
}
