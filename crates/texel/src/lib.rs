//! Texel formats and picture files.
//!
//! Works on bytes alone, and never talks to a driver. What vk.xml knows of a format comes from `vkscope-api`'s table.
//! A picture holds the surface's values or is refused: no pixel is ever made up.

#![forbid(unsafe_code)]

mod aspect;
mod compressed;
mod error;
mod etc2;
mod exr_file;
mod layout;
mod picture;
mod png_file;
mod surface;
mod texels;

pub use aspect::Aspect;
pub use error::Error;
pub use picture::PictureKind;
pub use surface::Surface;
