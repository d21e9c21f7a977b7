//! Surfaces as image files. `docs/pictures.md` has the mapping.

use std::io::{Seek, Write};

use crate::layout::{Layout, Numeric};
use crate::texels::Decoder;
use crate::{Error, Surface, exr_file, png_file};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileKind {
    Png,
    Exr,
}

impl FileKind {
    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Exr => "exr",
        }
    }

    fn for_layout(layout: &Layout) -> Self {
        let fits_png = layout.channels.iter().all(|channel| {
            channel.bits <= 16 && matches!(channel.numeric, Numeric::Unorm | Numeric::Srgb | Numeric::Unsigned)
        });
        if fits_png { Self::Png } else { Self::Exr }
    }
}

impl Surface {
    /// PNG where that loses nothing, else EXR.
    pub fn file_kind(&self) -> Result<FileKind, Error> {
        Ok(FileKind::for_layout(&Decoder::new(self)?.layout))
    }

    /// Writes the surface's `bytes` as a file of its [`file_kind`](Self::file_kind).
    pub fn write_image_file(&self, bytes: &[u8], mut out: impl Write + Seek) -> Result<(), Error> {
        let texels = Decoder::new(self)?.decode(bytes)?;
        match FileKind::for_layout(&texels.layout) {
            FileKind::Png => png_file::write_exact(&texels, &mut out)?,
            FileKind::Exr => exr_file::write(&texels, &mut out)?,
        }
        Ok(out.flush()?)
    }

    /// The width, the height and the 8-bit RGB pixels of what a screen would show of the surface's `bytes`.
    pub fn screen_pixels(&self, bytes: &[u8]) -> Result<([u32; 2], Vec<u8>), Error> {
        let texels = Decoder::new(self)?.decode(bytes)?;
        Ok(([texels.width, texels.height], png_file::screen_samples(&texels)))
    }

    /// Writes an 8-bit RGB PNG of what a screen would show of the surface's `bytes`.
    pub fn write_screenshot(&self, bytes: &[u8], mut out: impl Write) -> Result<(), Error> {
        png_file::write_screenshot(&Decoder::new(self)?.decode(bytes)?, &mut out)?;
        Ok(out.flush()?)
    }
}
