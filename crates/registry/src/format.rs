//! What vk.xml says of each texel format.

use crate::vk::{Format, ImageAspectFlags};

pub struct FormatInfo {
    pub format: Format,
    pub block_bytes: u32,
    pub block_extent: [u32; 3],
    /// The width of the words that components are packed into, the first component in the highest bits.
    pub packed_bits: Option<u8>,
    pub compression: Option<&'static str>,
    pub components: &'static [Component],
    pub planes: &'static [Plane],
}

pub struct Component {
    /// `R`, `G`, `B`, `A`, `D` or `S`.
    pub name: char,
    /// 0 in a compressed format.
    pub bits: u8,
    /// `UNORM`, `SFLOAT`, `SRGB` and so on.
    pub numeric: &'static str,
}

pub struct Plane {
    pub width_divisor: u32,
    pub height_divisor: u32,
    pub compatible: Format,
}

impl FormatInfo {
    pub fn all() -> &'static [FormatInfo] {
        FORMATS
    }
}

impl Format {
    pub fn info(self) -> Option<&'static FormatInfo> {
        // The core formats come first, in order.
        let core = usize::try_from(self.0.wrapping_sub(1)).ok().and_then(|position| FORMATS.get(position));
        core.filter(|info| info.format == self).or_else(|| FORMATS.iter().find(|info| info.format == self))
    }

    /// Depth, stencil or both; else colour, which stands for all planes too.
    pub fn aspects(self) -> ImageAspectFlags {
        let components = self.info().map_or(&[][..], |info| info.components);
        let aspect = |component: &Component| match component.name {
            'D' => ImageAspectFlags::DEPTH,
            'S' => ImageAspectFlags::STENCIL,
            _ => ImageAspectFlags::COLOR,
        };
        components.iter().map(aspect).reduce(|all, aspect| all | aspect).unwrap_or(ImageAspectFlags::COLOR)
    }
}

const fn component(name: char, bits: u8, numeric: &'static str) -> Component {
    Component { name, bits, numeric }
}

const fn plane(width_divisor: u32, height_divisor: u32, compatible: Format) -> Plane {
    Plane { width_divisor, height_divisor, compatible }
}

include!("generated/formats.rs");
