//! A render pass with 4 samples, in `color-samples` and `depth-samples`, that resolves into `color`.
//!
//! Draws 1-4 are slanted quads, so that their edges cover parts of pixels. Neither multisampled image is stored, or
//! has any usage but as an attachment.
//!
//! Files: `color.raw`. With `--stop-after`, the multisampled images are stored and a dispatch reads them:
//! `color-samples.sampleS.raw` and `depth-samples.sampleS.raw` for S from 0 to 3.

use crate::harness::*;

const SAMPLES: vk::SampleCountFlags = vk::SampleCountFlags::TYPE_4;

const READ_SAMPLES: &str = "
layout(local_size_x = 64) in;
layout(binding = 0) uniform sampler2DMS source;
layout(binding = 1) writeonly buffer Planes { uint words[]; } planes;
layout(push_constant) uniform Kind { bool is_depth; };
void main() {
    int index = int(gl_GlobalInvocationID.x);
    ivec2 size = textureSize(source);
    vec4 texel = texelFetch(source, ivec2(index % size.x, index / size.x % size.y), index / (size.x * size.y));
    planes.words[index] = is_depth ? floatBitsToUint(texel.r) : packUnorm4x8(texel);
}";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let keeps_samples = options().stop_after.is_some();
    let (extra_usage, store) = match keeps_samples {
        true => (ImageUsage::SAMPLED, vk::AttachmentStoreOp::STORE),
        false => (ImageUsage::empty(), vk::AttachmentStoreOp::DONT_CARE),
    };
    let multisampled =
        |name, format, usage| gpu.image(name, &image_info(format, CANVAS_EXTENT, usage | extra_usage).samples(SAMPLES));
    let color = multisampled("color-samples", COLOR_FORMAT, ImageUsage::COLOR_ATTACHMENT)?;
    let depth = multisampled("depth-samples", DEPTH_FORMAT, ImageUsage::DEPTH_STENCIL_ATTACHMENT)?;
    let resolved = gpu.image("color", &color_target_info(CANVAS_EXTENT))?;

    let cleared = |image: &Image| image.attachment(Load::CLEAR).store_op(store);
    let attachments = [cleared(&color), cleared(&depth), resolved.attachment(Load::DONT_CARE)];
    let resolve = [COLOR_REFERENCE.attachment(2)];
    let handle = gpu.single_subpass(&attachments, color_depth_subpass().resolve_attachments(&resolve))?;
    let slanted = quad_vertex("", "gl_Position.xy += gl_Position.yx * vec2(0.2, -0.15);");
    let quads = Quads::custom(&gpu, &[], |layout| {
        Graphics { samples: SAMPLES, ..Graphics::new(layout, handle, &slanted, &plain_fragment()) }.build(&gpu)
    })?;
    Pass::new(&gpu, handle, &[&color, &depth, &resolved])?.execute(|cmd| quads.draw(cmd, 1..=4))?;

    if keeps_samples {
        save_samples(&gpu, "color-samples", &color)?;
        save_samples(&gpu, "depth-samples", &depth)?;
    }
    gpu.save_image(&resolved, resolved.attachment_layout())
}

unsafe fn save_samples(gpu: &Gpu, name: &str, image: &Image) -> Result<()> {
    let plane_size = CANVAS_EXTENT.width * CANVAS_EXTENT.height * 4;
    let info = buffer_info((plane_size * SAMPLES.as_raw()).into(), BufferUsage::STORAGE_BUFFER);
    let planes = gpu.buffer_with("readback", &info, None)?;
    let set =
        gpu.set(&[Descriptor::sampled(image.view, gpu.sampler(vk::Filter::NEAREST)?), Descriptor::storage(&planes)])?;
    let kernel = Kernel::new(gpu, READ_SAMPLES, &[set])?;
    gpu.execute(|cmd| {
        gpu.transition(cmd, image, image.attachment_layout(), Layout::SHADER_READ_ONLY_OPTIMAL);
        gpu.push(cmd, kernel.layout, 0, &u32::from(image.is_depth()));
        kernel.dispatch_over(cmd, &planes);
    })?;
    let bytes = planes.read();
    bytes
        .chunks(plane_size as usize)
        .zip(0..)
        .try_for_each(|(plane, sample)| save(&format!("{name}.sample{sample}.raw"), plane))
}
