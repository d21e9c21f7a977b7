//! The size and shape of one subresource's bytes.

use std::sync::LazyLock;

use vkscope_registry::format::FormatInfo;
use vkscope_registry::vk::Format;

use crate::Aspect;
use crate::layout::Layout;

/// One aspect of one mip of one layer.
///
/// Its bytes are tightly packed, as `vkCmdCopyImageToBuffer` writes them: rows of blocks, then slices. Samples are whole
/// images, one after another. Sizes are `None` if the format is unknown or lacks the aspect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Surface {
    pub format: Format,
    pub aspect: Aspect,
    /// Of the mip, before a plane is subsampled.
    pub extent: [u32; 3],
    pub samples: u32,
}

impl Surface {
    pub fn byte_size(&self) -> Option<u64> {
        let slices = self.blocks()?[2].checked_mul(self.samples.into())?;
        self.row_bytes()?.checked_mul(self.rows()?)?.checked_mul(slices)
    }

    /// The bytes in one row of blocks.
    pub fn row_bytes(&self) -> Option<u64> {
        Some(self.blocks()?[0] * u64::from(self.block_bytes()?))
    }

    /// The rows of blocks in one slice of one sample.
    pub fn rows(&self) -> Option<u64> {
        Some(self.blocks()?[1])
    }

    /// The bytes of one block, which in an uncompressed format is one texel.
    pub fn block_bytes(&self) -> Option<u32> {
        Some(self.stored_as()?.block_bytes)
    }

    /// The extent to give a copy command: for a plane, its own.
    pub fn copy_extent(&self) -> [u32; 3] {
        let plane = match self.aspect {
            Aspect::Plane(plane) => self.format.info().and_then(|info| info.planes.get(usize::from(plane))),
            _ => None,
        };
        let [width, height, depth] = self.extent;
        plane.map_or(self.extent, |it| [width.div_ceil(it.width_divisor), height.div_ceil(it.height_divisor), depth])
    }

    /// The format that describes this aspect's bytes alone, such as `X8_D24_UNORM_PACK32` for the depth of
    /// `D24_UNORM_S8_UINT`.
    pub fn stored_format(&self) -> Option<Format> {
        Some(self.stored_as()?.format)
    }

    /// Zeroes the bits that Vulkan leaves undefined, so that equal contents have equal bytes.
    pub fn normalize(&self, bytes: &mut [u8]) {
        let Some(mask) = self.stored_as().and_then(Layout::of).map(|layout| layout.defined_bits()) else { return };
        if mask.iter().any(|&byte| byte != u8::MAX) {
            // A long run of masks lets the loop be vectorized.
            let masks = mask.repeat(64);
            for run in bytes.chunks_mut(masks.len()) {
                run.iter_mut().zip(&masks).for_each(|(byte, mask)| *byte &= mask);
            }
        }
    }

    pub(crate) fn stored_as(&self) -> Option<&'static FormatInfo> {
        static DEPTH_OR_STENCIL: LazyLock<Vec<&FormatInfo>> = LazyLock::new(|| {
            FormatInfo::all()
                .iter()
                .filter(|info| matches!(info.components, [only] if matches!(only.name, 'D' | 'S')))
                .collect()
        });
        let info = self.format.info()?;
        let alone = |name| {
            let component = info.components.iter().find(|component| component.name == name)?;
            let is_just_that = |other: &&FormatInfo| matches!(other.components, [only] if only.name == name && only.bits == component.bits);
            DEPTH_OR_STENCIL.iter().copied().find(is_just_that)
        };
        match self.aspect {
            Aspect::Color => {
                (info.planes.is_empty() && self.format.aspects().0 == Aspect::Color.mask()).then_some(info)
            }
            Aspect::Depth => alone('D'),
            Aspect::Stencil => alone('S'),
            Aspect::Plane(plane) => info.planes.get(usize::from(plane))?.compatible.info(),
        }
    }

    fn blocks(&self) -> Option<[u64; 3]> {
        let (extent, block) = (self.copy_extent(), self.stored_as()?.block_extent);
        Some(std::array::from_fn(|axis| extent[axis].div_ceil(block[axis]).into()))
    }
}
