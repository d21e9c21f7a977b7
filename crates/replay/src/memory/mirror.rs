//! Carries the program's writes from a block to a resource that lies elsewhere, with another pitch.

use std::ops::Range;

use ash::vk as raw;
use vkscope_state::{Image, LinearLayout, Placement};
use vkscope_texel::{Aspect, Surface};

use super::Lease;
use crate::device::Device;

pub struct Mirror(Vec<Rows>);

/// One slice of a subresource, or a whole buffer as one row.
struct Rows {
    count: u64,
    bytes: u64,
    /// The offset of the first row and the pitch, in the block and in the resource's own memory.
    from: (u64, u64),
    to: (u64, u64),
}

impl Mirror {
    pub fn of_buffer(at: Placement) -> Self {
        Self(vec![Rows { count: 1, bytes: at.size, from: (at.offset, at.size.max(1)), to: (0, 0) }])
    }

    pub fn of_image(device: &Device, handle: raw::Image, image: &Image, at: Placement) -> Self {
        let slices = |captured: &LinearLayout| {
            let of = captured.subresource;
            let aspect = Aspect::of(image.format).into_iter().find(|aspect| aspect.mask() == of.aspect_mask.0)?;
            let surface = Surface { format: image.format, aspect, extent: image.mip_extent(of.mip_level), samples: 1 };
            let slice = Surface { extent: [surface.extent[0], surface.extent[1], 1], ..surface };
            let (count, bytes) = (slice.rows()?, slice.row_bytes()?);
            let subresource = raw::ImageSubresource {
                aspect_mask: raw::ImageAspectFlags::from_raw(aspect.mask()),
                mip_level: of.mip_level,
                array_layer: of.array_layer,
            };
            // SAFETY: the image is linear, and has this subresource.
            let here = (of.mip_level < image.mips && of.array_layer < image.layers)
                .then(|| unsafe { device.raw.get_image_subresource_layout(handle, subresource) })?;
            let there = captured.layout;
            Some((0..u64::from(surface.extent[2])).map(move |z| Rows {
                count,
                bytes,
                from: (
                    at.offset.saturating_add(there.offset).saturating_add(z.saturating_mul(there.depth_pitch)),
                    there.row_pitch.max(1),
                ),
                to: (here.offset + z * here.depth_pitch, here.row_pitch),
            }))
        };
        Self(image.linear_layouts.iter().filter_map(slices).flatten().collect())
    }

    /// The part of the block that it mirrors.
    pub fn source(&self) -> Range<u64> {
        let ends = self.0.iter().map(|rows| rows.from.0.saturating_add(rows.from.1.saturating_mul(rows.count)));
        self.0.iter().map(|rows| rows.from.0).min().unwrap_or(0)..ends.max().unwrap_or(0)
    }

    pub fn copy(&self, block: &Lease, own: &Lease, changed: Range<u64>) {
        self.each_row(block, own, changed, |in_block, in_own| in_own.copy_from_slice(in_block));
    }

    /// Brings what the device wrote into the block.
    pub fn copy_back(&self, block: &Lease, own: &Lease, wanted: Range<u64>) {
        self.each_row(block, own, wanted, |in_block, in_own| in_block.copy_from_slice(in_own));
    }

    fn each_row(&self, block: &Lease, own: &Lease, changed: Range<u64>, copy: impl Fn(&mut [u8], &mut [u8])) {
        for rows in &self.0 {
            let (start, pitch) = rows.from;
            for row in changed.start.saturating_sub(start) / pitch
                ..changed.end.saturating_sub(start).div_ceil(pitch).min(rows.count)
            {
                let first = start + row * pitch;
                let from = first.max(changed.start)..first.saturating_add(rows.bytes).min(changed.end);
                let to = rows.to.0 + row * rows.to.1 + (from.start - first);
                block.change(from, |source| own.change(to..to + source.len() as u64, |target| copy(source, target)));
            }
        }
    }
}
