//! Reads an image a band of rows at a time, and only within a rectangle where the rest is known.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use vkscope_image::Surface;
use vkscope_transfer::ImageSource;

use crate::submissions::STAGING_BYTES;
use crate::{Error, Probe, Reading, Receiver, Source, Subresource, formats};

/// Pixels by their columns and their rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds(pub [Range<u32>; 2]);

/// Some rows of an image, or parts of them. A buffer is one line.
#[derive(Clone, Copy)]
pub struct Lines<'b> {
    pub bytes: &'b [u8],
    /// Of each line here.
    pub length: usize,
    /// Where the first lies in the whole contents, and how far each lies from the next.
    pub start: usize,
    pub stride: usize,
    /// Of the whole contents.
    pub size: usize,
    /// Whether the read ends with these.
    pub is_last: bool,
}

impl<'b> Lines<'b> {
    /// All of some contents.
    pub fn whole(bytes: &'b [u8], length: usize) -> Self {
        Self { bytes, length, start: 0, stride: length, size: bytes.len(), is_last: true }
    }

    /// Each with its place in the whole contents.
    pub fn iter(self) -> impl Iterator<Item = (usize, &'b [u8])> {
        (self.start..).step_by(self.stride.max(1)).zip(self.bytes.chunks(self.length.max(1)))
    }
}

/// Whether a part of it can be copied by its texels.
fn has_plain_rows(source: &ImageSource) -> bool {
    let Surface { format, extent: [.., depth], samples, .. } = source.surface;
    let is_plain = format.info().is_some_and(|info| info.block_extent == [1; 3] && info.planes.is_empty());
    is_plain && (depth, samples) == (1, 1) && vkscope_transfer::is_reachable(source.layout)
}

impl Probe<'_, '_> {
    /// As [`buffer`](Self::buffer) or [`image`](Self::image), but the receiver gets the lines in order, in one call or more.
    ///
    /// With `within`, the caller has the contents outside those bounds already, and may not get them.
    pub fn lines(
        &mut self,
        source: Source,
        within: Option<&Bounds>,
        mut receiver: impl FnMut(Lines) -> Result<(), Error> + 'static,
    ) -> Result<Reading, Error> {
        let of = match source {
            Source::Buffer(range) => {
                return self.buffer(range, Box::new(move |bytes| receiver(Lines::whole(bytes, bytes.len()))));
            }
            Source::Image(of) => of,
        };
        match (self.unchanged(source), self.describe(of)) {
            (Some(read), _) => Ok(Reading::Unchanged(read)),
            (_, Err(cause)) => Ok(Reading::Impossible(cause)),
            (_, Ok((image, size @ 1.., _))) if has_plain_rows(&image) => {
                self.bands((of, image, size as usize), within, receiver)
            }
            (_, Ok((image, ..))) => {
                let length = image.surface.row_bytes().unwrap_or(0) as usize;
                self.image(of, Box::new(move |bytes| receiver(Lines::whole(bytes, length))))
            }
        }
    }

    fn bands(
        &mut self,
        (of, image, size): (Subresource, ImageSource, usize),
        within: Option<&Bounds>,
        receiver: impl FnMut(Lines) -> Result<(), Error> + 'static,
    ) -> Result<Reading, Error> {
        let (surface @ Surface { extent, format, .. }, receiver) = (image.surface, Rc::new(RefCell::new(receiver)));
        // Empty bounds get one texel, so that the read has a place among the others.
        let [columns, rows] = [0, 1].map(|axis| {
            let wanted = within.map_or(0..extent[axis], |Bounds(all)| all[axis].clone());
            let start = wanted.start.min(extent[axis] - 1);
            start..wanted.end.clamp(start + 1, extent[axis])
        });
        let stride = size / extent[1] as usize;
        let (texel, captured) =
            (stride / extent[0] as usize, self.state.image(of.image).map_or(format, |it| it.format));
        let (length, mut top) = (texel * columns.len(), rows.start);
        loop {
            let height = ((STAGING_BYTES as usize / length).max(1) as u32).min(rows.end - top);
            let (bytes, is_last) = (length as u64 * u64::from(height), top + height == rows.end);
            let (commands, staging, offset) = self.make_room(bytes, vkscope_transfer::staging_alignment(&surface))?;
            let band = raw::Rect2D {
                offset: raw::Offset2D { x: columns.start as i32, y: top as i32 },
                extent: raw::Extent2D { width: columns.len() as u32, height },
            };
            // SAFETY: the recorder is interrupted, the image was made readable and holds the band, and there is room.
            unsafe { self.recorder.gpu.readback.rectangle(commands, &image, band, staging, offset) };
            let (receiver, start) = (Rc::clone(&receiver), top as usize * stride + columns.start as usize * texel);
            let deliver: Receiver = Box::new(move |bytes| {
                surface.normalize(bytes);
                formats::convert(format, captured, of.aspect, bytes);
                receiver.borrow_mut()(Lines { bytes, length, start, stride, size, is_last })
            });
            if is_last {
                return Ok(self.start(Source::Image(of), offset..offset + bytes, deliver));
            }
            self.recorder.gpu.submissions.expect(offset..offset + bytes, deliver);
            top += height;
        }
    }
}
