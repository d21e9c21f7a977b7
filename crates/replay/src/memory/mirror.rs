//! Carries the program's writes from a block to a resource that lies elsewhere, with another pitch.

use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::ImageAspectFlags;
use vkscope_state::{Image, LinearLayout, Placement};

use super::Allocation;
use crate::device::Device;

pub struct Mirror {
    pub at: Placement,
    pub rows: Vec<Rows>,
    pub own: Rc<Allocation>,
}

/// One slice of a subresource, or a whole buffer as one row.
pub struct Rows {
    count: u64,
    bytes: u64,
    /// The offset of the first row and the pitch, in the block and in the resource's own memory.
    from: (u64, u64),
    to: (u64, u64),
}

impl Rows {
    pub fn of_buffer(at: Placement) -> Self {
        Self { count: 1, bytes: at.size, from: (at.offset, at.size.max(1)), to: (0, 0) }
    }

    /// The mirror of the aspects of a linear image that was bound at `at`.
    pub fn of_image(
        device: &Device,
        handle: raw::Image,
        image: &Image,
        aspects: ImageAspectFlags,
        at: Placement,
    ) -> Vec<Self> {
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
        let layouts = image.linear_layouts.iter().filter(|of| of.subresource.aspect_mask.intersects(aspects));
        layouts.filter_map(slices).flatten().collect()
    }

    /// Whether they would lie where they did, if their resource were bound at `at`.
    pub fn lie_as_captured(&self, at: Placement) -> bool {
        self.from.0 == at.offset.saturating_add(self.to.0) && (self.from.1 == self.to.1 || self.count == 1)
    }
}

impl Mirror {
    /// The part of the block that it mirrors.
    pub fn source(&self) -> Range<u64> {
        let ends = self.rows.iter().map(|rows| rows.from.0.saturating_add(rows.from.1.saturating_mul(rows.count)));
        self.rows.iter().map(|rows| rows.from.0).min().unwrap_or(0)..ends.max().unwrap_or(0)
    }

    pub fn copy(&self, block: &Allocation, changed: Range<u64>) {
        self.each_row(block, changed, |in_block, in_own, _| in_own.copy_from_slice(in_block));
    }

    /// Brings what the device wrote into the block.
    pub fn copy_back(&self, block: &Allocation, wanted: Range<u64>) {
        self.each_row(block, wanted, |in_block, in_own, _| in_block.copy_from_slice(in_own));
    }

    /// As [`Self::copy_back`], for the bytes that differ from `before`, which is an earlier copy of its own memory.
    pub fn copy_back_changes(&self, block: &Allocation, before: &[u8]) {
        self.each_row(block, self.source(), |in_block, in_own, offset| {
            let pairs = in_own.iter().zip(before.get(offset as usize..).unwrap_or_default());
            let changed = in_block.iter_mut().zip(pairs).filter(|(_, (now, before))| now != before);
            changed.for_each(|(in_block, (now, _))| *in_block = *now);
        });
    }

    /// `copy` gets a row in the block, the same in the resource's own memory, and the offset there.
    fn each_row(&self, block: &Allocation, changed: Range<u64>, copy: impl Fn(&mut [u8], &mut [u8], u64)) {
        for rows in &self.rows {
            let (start, pitch) = rows.from;
            for row in changed.start.saturating_sub(start) / pitch
                ..changed.end.saturating_sub(start).div_ceil(pitch).min(rows.count)
            {
                let first = start + row * pitch;
                let from = first.max(changed.start)..first.saturating_add(rows.bytes).min(changed.end);
                let to = rows.to.0 + row * rows.to.1 + (from.start - first);
                block.change(from, |bytes| self.own.change(to..to + bytes.len() as u64, |own| copy(bytes, own, to)));
            }
        }
    }
}
