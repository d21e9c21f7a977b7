use std::fmt;

use vkscope_registry::vk::{Format, ImageAspectFlags};

/// A part of an image that is copied on its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Aspect {
    Color,
    Depth,
    Stencil,
    Plane(u8),
}

impl Aspect {
    /// The aspects that together hold all of an image's contents.
    #[doc(hidden)]
    pub fn of(format: Format) -> Vec<Self> {
        let planes = format.info().map_or(0, |info| info.planes.len() as u8);
        if planes > 0 {
            return (0..planes).map(Self::Plane).collect();
        }
        let present = format.aspects().0;
        [Self::Color, Self::Depth, Self::Stencil].into_iter().filter(|aspect| aspect.mask() & present != 0).collect()
    }

    /// Those that a mask names. The colour of an image with planes is all of its planes.
    #[doc(hidden)]
    pub fn among(format: Format, mask: ImageAspectFlags) -> Vec<Self> {
        let is_named = |aspect: &Self| {
            mask.0 & aspect.mask() != 0 || mask == ImageAspectFlags::COLOR && matches!(aspect, Self::Plane(_))
        };
        Self::of(format).into_iter().filter(is_named).collect()
    }

    /// Its `VkImageAspectFlags` bit, or 0 for a plane that Vulkan does not have.
    pub fn mask(self) -> u32 {
        match self {
            Self::Color => ImageAspectFlags::COLOR.0,
            Self::Depth => ImageAspectFlags::DEPTH.0,
            Self::Stencil => ImageAspectFlags::STENCIL.0,
            Self::Plane(plane @ 0..=2) => ImageAspectFlags::PLANE_0.0 << plane,
            Self::Plane(_) => 0,
        }
    }
}

impl fmt::Display for Aspect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Color => out.pad("color"),
            Self::Depth => out.pad("depth"),
            Self::Stencil => out.pad("stencil"),
            Self::Plane(plane) => out.pad(&format!("plane{plane}")),
        }
    }
}

/// Takes the names that it is displayed with.
impl std::str::FromStr for Aspect {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = [Self::Color, Self::Depth, Self::Stencil, Self::Plane(0), Self::Plane(1), Self::Plane(2)];
        let unknown = || format!("\"{name}\" is no aspect; they are color, depth, stencil, plane0, plane1 and plane2");
        all.into_iter().find(|aspect| aspect.to_string() == name).ok_or_else(unknown)
    }
}

impl serde::Serialize for Aspect {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
