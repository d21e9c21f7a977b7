//! Reads one texel, where a whole image would cost too much.

use ash::vk as raw;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;
use vkscope_transfer::ImageSource;

use crate::{Error, Probe, Receiver, Subresource, formats};

impl Probe<'_, '_> {
    /// The receiver gets the bytes of one sample of one texel, as [`image`](Self::image) would give them. The inner
    /// error tells why it cannot be read.
    pub fn texel(
        &mut self,
        of: Subresource,
        [x, y, sample]: [u32; 3],
        receiver: Receiver,
    ) -> Result<Result<(), String>, Error> {
        let source = match self.describe(of) {
            Ok((source, ..)) => source,
            Err(cause) => return Ok(Err(cause)),
        };
        let Surface { format, extent: [width, height, depth], samples, .. } = source.surface;
        let one = Surface { extent: [1; 3], samples: 1, ..source.surface };
        let is_plain = format.info().is_some_and(|info| info.block_extent == [1; 3] && info.planes.is_empty());
        let Some(size) = one.byte_size().filter(|_| is_plain && depth == 1) else {
            return Ok(Err(format!("vkscope cannot read single texels of {format:?}, or of a 3D image")));
        };
        if x >= width || y >= height || sample >= samples {
            return Ok(Err(format!("it is {width}x{height}, with {samples} samples")));
        }
        if samples > 1 || !vkscope_transfer::is_reachable(source.layout) {
            let start =
                ((u64::from(sample) * u64::from(height) + u64::from(y)) * u64::from(width) + u64::from(x)) * size;
            self.forget_image(of);
            let cropping = move |bytes: &mut [u8]| receiver(&mut bytes[start as usize..][..size as usize]);
            let reading = self.image(of, Box::new(cropping))?;
            self.forget_image(of);
            return Ok(if let crate::Reading::Impossible(cause) = reading { Err(cause) } else { Ok(()) });
        }

        let (commands, staging, offset) = self.make_room(size, vkscope_transfer::staging_alignment(&one))?;
        let (gpu, readable) = (&mut *self.recorder.gpu, raw::ImageLayout::TRANSFER_SRC_OPTIMAL);
        let place = TexelLocation::for_barriers(&source, of.aspect);
        let region = raw::BufferImageCopy::default()
            .buffer_offset(offset)
            .image_subresource(place.layers().aspect_mask(raw::ImageAspectFlags::from_raw(of.aspect.mask())))
            .image_offset(raw::Offset3D { x: x as i32, y: y as i32, z: 0 })
            .image_extent(place.size());
        gpu.submissions.barrier(&[place.change(source.layout, readable)])?;
        // SAFETY: the recorder is interrupted, the image was made readable, the texel is in it, and there is room.
        unsafe {
            gpu.objects.device.raw.cmd_copy_image_to_buffer(commands, source.image, readable, staging, &[region])
        };
        gpu.submissions.barrier(&[place.change(readable, source.layout)])?;
        let captured = self.state.image(of.image).map_or(format, |image| image.format);
        let normalizing = move |bytes: &mut [u8]| {
            one.normalize(bytes);
            formats::convert(format, captured, of.aspect, bytes);
            receiver(bytes)
        };
        gpu.submissions.expect(offset..offset + size, Box::new(normalizing));
        Ok(Ok(()))
    }
}

pub const ONE_ASPECT_LAYOUTS: [raw::ImageLayout; 4] = [
    raw::ImageLayout::DEPTH_ATTACHMENT_OPTIMAL,
    raw::ImageLayout::DEPTH_READ_ONLY_OPTIMAL,
    raw::ImageLayout::STENCIL_ATTACHMENT_OPTIMAL,
    raw::ImageLayout::STENCIL_READ_ONLY_OPTIMAL,
];

/// One subresource of an image of the driver's.
#[derive(Clone, Copy)]
pub struct TexelLocation {
    pub image: raw::Image,
    pub aspects: vk::ImageAspectFlags,
    pub mip: u32,
    pub layer: u32,
    pub extent: [u32; 3],
}

impl TexelLocation {
    /// One texel of a subresource, with every aspect that must change its layout together with this one.
    pub fn for_barriers(source: &ImageSource, aspect: Aspect) -> Self {
        // Depth and stencil change layout together, unless the program's own layouts show that they need not.
        let is_alone = source.other_aspect_layout.is_some() || ONE_ASPECT_LAYOUTS.contains(&source.layout);
        let aspects =
            if is_alone || aspect == Aspect::Color { aspect.mask() } else { source.surface.format.aspects().0 };
        Self {
            image: source.image,
            aspects: vk::ImageAspectFlags(aspects),
            mip: source.mip,
            layer: source.layer,
            extent: [1; 3],
        }
    }

    pub fn layers(&self) -> raw::ImageSubresourceLayers {
        let aspect_mask = raw::ImageAspectFlags::from_raw(self.aspects.0);
        raw::ImageSubresourceLayers { aspect_mask, mip_level: self.mip, base_array_layer: self.layer, layer_count: 1 }
    }

    pub fn size(&self) -> raw::Extent3D {
        let [width, height, depth] = self.extent;
        raw::Extent3D { width, height, depth }
    }

    pub fn change(&self, from: raw::ImageLayout, to: raw::ImageLayout) -> raw::ImageMemoryBarrier<'static> {
        let range = raw::ImageSubresourceRange {
            aspect_mask: self.layers().aspect_mask,
            base_mip_level: self.mip,
            level_count: 1,
            base_array_layer: self.layer,
            // With maintenance9, a count of 1 can mean just the first slice of a 3D image.
            layer_count: if self.extent[2] > 1 { raw::REMAINING_ARRAY_LAYERS } else { 1 },
        };
        raw::ImageMemoryBarrier::default()
            .image(self.image)
            .subresource_range(range)
            .old_layout(from)
            .new_layout(to)
            .src_access_mask(raw::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(raw::AccessFlags::MEMORY_READ | raw::AccessFlags::MEMORY_WRITE)
            .src_queue_family_index(raw::QUEUE_FAMILY_IGNORED)
            .dst_queue_family_index(raw::QUEUE_FAMILY_IGNORED)
    }
}
