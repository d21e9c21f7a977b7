//! Texel formats and image files.
//!
//! Works on bytes alone, and never talks to a driver. What vk.xml knows of a format comes from `vkscope-registry`'s
//! table. An image file holds the surface's values or is refused: no pixel is ever made up.

#![forbid(unsafe_code)]

mod array;
mod aspect;
mod changes;
mod compressed;
mod error;
mod etc2;
mod exr_file;
mod flip;
mod image_file;
mod ktx2_file;
mod layout;
mod npy_file;
mod number;
mod png_file;
mod region;
mod slice;
mod surface;
mod texels;
mod values;

pub use array::{ArrayChannel, ArrayType};
pub use aspect::Aspect;
pub use changes::changed_bytes;
pub use error::Error;
pub use flip::mean_flip;
pub use image_file::FileKind;
pub use ktx2_file::Texture;
pub use npy_file::write_npy_header;
pub use number::{Number, TexelReader};
pub use png_file::read_png;
pub use region::Region;
pub use slice::Slice;
pub use surface::Surface;
pub use values::{NumberKind, TexelLayout, Values};
