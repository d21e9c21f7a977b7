//! The contents and layouts of images.

use std::ops::Range;

use vkscope_capture_format::Record;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, ImageLayout, MemoryPropertyFlags, ObjectType, Pointer};
use vkscope_registry::{Args, Call, args};
use vkscope_state::{Image, Placement};

use crate::blocks::{Block, Data, Fields};
use crate::error::Fault;
use crate::importer::Importer;

/// One aspect of an image, and the layout that it is left in.
struct Part {
    id: vk::ImageId,
    image: Image,
    aspect: Aspect,
    layout: ImageLayout,
}

impl Part {
    fn surface(&self, mip: u32) -> Surface {
        Surface { format: self.image.format, aspect: self.aspect, extent: self.image.mip_extent(mip), samples: 1 }
    }

    fn subresources(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.image.mips).flat_map(|mip| (0..self.image.layers).map(move |layer| (mip, layer)))
    }

    fn record<'d>(&self, mip: u32, layer: u32, data: &'d [u8]) -> Record<'d> {
        Record::ImageContents { image: self.id.0, aspect: self.aspect.mask(), mip, layer, layout: self.layout.0, data }
    }

    /// No barrier leads to the other two.
    fn has_layout(&self) -> bool {
        ![ImageLayout::UNDEFINED, ImageLayout::PREINITIALIZED].contains(&self.layout)
    }

    /// Where each mip starts. Later versions align them, and nothing but the total size tells which kind a block is.
    fn mip_offsets(&self, sizes: &[u64], total: u64) -> Vec<u64> {
        let block_bytes = self.surface(0).block_bytes().unwrap_or(1).into();
        let alignment = if matches!(self.aspect, Aspect::Depth | Aspect::Stencil) { 4 } else { block_bytes };
        let laid_out = |alignment: u64| {
            let (mut offsets, mut end) = (Vec::new(), 0u64);
            for size in sizes {
                let start = end.checked_next_multiple_of(alignment)?;
                offsets.push(start);
                end = start.checked_add(*size)?;
            }
            (end <= total).then_some(offsets)
        };
        laid_out(alignment).or_else(|| laid_out(1)).unwrap_or_default()
    }
}

impl Importer<'_> {
    /// `created` is GFXReconstruct's id of the image.
    pub(super) fn tell_layouts(&mut self, call: &args::CreateImage, created: u64) -> Result<(), Fault> {
        let (Some(&image), device, prescan) = (call.image.get(), call.device, self.prescan) else { return Ok(()) };
        let mut layouts = prescan.layouts.get(&created).into_iter().flatten();
        layouts.try_for_each(|(subresource, layout)| self.tell_layout(device, image, subresource, layout))
    }

    fn tell_layout(
        &mut self,
        device: vk::DeviceId,
        image: vk::ImageId,
        subresource: &vk::ImageSubresource,
        layout: &vk::SubresourceLayout,
    ) -> Result<(), Fault> {
        // SAFETY: both outlive the query.
        unsafe {
            let (subresource, layout) = (Pointer::from_raw(subresource), Pointer::from_raw(layout));
            self.query(args::GetImageSubresourceLayout { device, image, subresource, layout })
        }
    }

    /// The snapshots of early versions have the memory of linear images, but not their layouts.
    pub fn infer_layouts(&mut self, call: &Call) -> Result<(), Fault> {
        let images = match call.args() {
            Args::BindImageMemory(a) => vec![a.image],
            Args::BindImageMemory2(a) => a.bind_infos.iter().map(|info| info.image).collect(),
            _ => Vec::new(),
        };
        for id in images {
            let image = self.state.image(id).filter(|image| lacks_layouts(image));
            let Some((layout, is_certain)) = image.and_then(implied_layout) else { continue };
            if !is_certain {
                let pitch = layout.row_pitch;
                self.out.note(format!(
                    "the row pitch of the linear image {} is not recorded; its size suggests {pitch}",
                    id.0
                ))?;
            }
            let whole = vk::ImageSubresource { aspect_mask: vk::ImageAspectFlags::COLOR, mip_level: 0, array_layer: 0 };
            self.tell_layout(vk::DeviceId(call.dispatchable()), id, &whole, &layout)?;
        }
        Ok(())
    }

    pub(super) fn note_unknown_pitches(&mut self, memory: vk::DeviceMemoryId, range: Range<u64>) -> Result<(), Fault> {
        let written = self.state.memory(memory).into_iter().flat_map(|memory| memory.overlapping(range.clone()));
        written.filter(|(id, _)| self.state.image(vk::ImageId(*id)).is_some_and(lacks_layouts)).try_for_each(
            |(id, _)| self.out.note(format!("writes to the linear image {id} are lost: its row pitch is not recorded")),
        )
    }

    pub fn swapchain_state(&mut self, mut block: Block) -> Result<(), Fault> {
        let (_device, _swapchain, _last_presented) = (block.u64()?, block.u64()?, block.u32()?);
        for _ in 0..block.u32()? {
            let (image, _index, layout) = (block.u64()?, block.u32()?, block.u32()?);
            let (_is_acquired, _device_mask, _semaphore) = (block.u32()?, block.u32()?, block.u64()?);
            let (fence, _queue) = (block.u64()?, block.u64()?);
            self.signals.forget(self.ids.of(ObjectType::FENCE, fence));
            if let Some(part) = self.part(image, Aspect::Color.mask(), layout)
                && self.contents.placed.insert(part.id)
            {
                self.set_layout(&part)?;
            }
        }
        Ok(())
    }

    pub fn image_contents(&mut self, mut block: Block) -> Result<(), Fault> {
        let (_device, image, size) = (block.u64()?, block.u64()?, block.u64()?);
        let (aspect, layout, mips) = (block.u32()?, block.u32()?, block.u32()?);
        let Some(part) = self.part(image, aspect, layout) else {
            let cause = "there is no such image, or its format is unknown";
            return self.out.note(format!("the contents of image {image} were left out: {cause}"));
        };
        if self.ids.in_snapshot.is_none() {
            return self.out.note(format!("what image {image} held when its memory was imported is left out"));
        }
        self.contents.placed.insert(part.id);
        if part.image.samples > 1 {
            self.out.note("GFXReconstruct's snapshot does not have the samples of multisampled images")?;
        }
        if size == 0 || part.image.samples > 1 {
            return self.set_layout(&part);
        }
        if mips > part.image.mips {
            return Err(Fault::Damaged(format!("it has {mips} mips for image {image}, which has {}", part.image.mips)));
        }
        let sizes = (0..mips).map(|_| block.u64()).collect::<Result<Vec<_>, _>>()?;
        let data = block.data(size)?;
        match self.readable_placement(&part.image) {
            Some(at) => {
                self.note_unknown_pitches(at.memory, at.range())?;
                self.write_memory(at.memory, at.offset, data)?;
                self.set_layout(&part)
            }
            None => self.write_texels(&part, &sizes, data),
        }
    }

    fn part(&self, image: u64, aspect: u32, layout: u32) -> Option<Part> {
        let id = vk::ImageId(self.ids.of(ObjectType::IMAGE, image));
        let image = self.state.image(id)?.clone();
        let aspect = Aspect::of(image.format).into_iter().find(|known| known.mask() == aspect)?;
        Some(Part { id, image, aspect, layout: ImageLayout(layout.cast_signed()) })
    }

    /// Of such an image GFXReconstruct writes the memory, and not the texels.
    fn readable_placement(&self, image: &Image) -> Option<Placement> {
        let wanted = MemoryPropertyFlags::HOST_VISIBLE | MemoryPropertyFlags::HOST_CACHED;
        let at = image.placement.filter(|_| image.tiling == vk::ImageTiling::LINEAR)?;
        (self.state.memory(at.memory)?.properties.0 & wanted.0 == wanted.0).then_some(at)
    }

    fn set_layout(&mut self, part: &Part) -> Result<(), Fault> {
        let mut subresources = part.subresources().take_while(|_| part.has_layout());
        subresources.try_for_each(|(mip, layer)| self.out.record(part.record(mip, layer, &[])))
    }

    /// A mip's layers are tightly packed, but there may be room after them.
    fn write_texels(&mut self, part: &Part, sizes: &[u64], mut data: Data) -> Result<(), Fault> {
        let (total, mut texels) = (data.left(), Vec::new());
        let offsets = part.mip_offsets(sizes, total);
        let misfit = || Fault::Damaged(format!("its sizes do not fit image {}", part.id.0));
        for (mip, layer) in part.subresources() {
            if layer == 0 {
                let start = offsets.get(mip as usize).and_then(|start| start.checked_sub(total - data.left()));
                data.skip(start.ok_or_else(misfit)?)?;
            }
            let size = part.surface(mip).byte_size().filter(|size| *size <= data.left());
            data.next(size.ok_or_else(misfit)?, &mut texels)?;
            self.out.record(part.record(mip, layer, &texels))?;
        }
        data.finish()
    }
}

fn lacks_layouts(image: &Image) -> bool {
    image.tiling == vk::ImageTiling::LINEAR && image.linear_layouts.is_empty()
}

/// The layout of a plain image whose rows fill its memory, and whether no other one could.
fn implied_layout(image: &Image) -> Option<(vk::SubresourceLayout, bool)> {
    /// With fewer, padding after the last row could pass for padding after each.
    const FEWEST_ROWS: u64 = 16;
    const ALIGNMENTS: [u64; 7] = [4, 8, 16, 32, 64, 128, 256];
    let size = image.placement.filter(|_| [image.mips, image.layers, image.extent[2]] == [1; 3])?.size;
    let surface = Surface { format: image.format, aspect: Aspect::Color, extent: image.extent, samples: 1 };
    let (row_bytes, rows) = (surface.row_bytes()?, surface.rows()?);
    let fills = |pitch: &u64| pitch.checked_mul(rows) == Some(size);
    let is_certain = rows == 1 || fills(&row_bytes);
    let padded = ALIGNMENTS.map(|alignment| row_bytes.next_multiple_of(alignment)).into_iter().find(fills);
    let row_pitch = if is_certain { row_bytes } else { padded.filter(|_| rows >= FEWEST_ROWS)? };
    Some((vk::SubresourceLayout { offset: 0, size, row_pitch, array_pitch: 0, depth_pitch: 0 }, is_certain))
}
