//! The contents and layouts of images.

use vkscope_capture_format::Record;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, ImageLayout, MemoryPropertyFlags, ObjectType};
use vkscope_state::{Image, Placement, State};

use crate::Set;
use crate::blocks::{Block, Data, Fields};
use crate::error::Fault;
use crate::linear_layouts::note_unknown_pitches;
use crate::memory::write_memory;
use crate::objects::Ids;
use crate::output::Output;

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

#[derive(Default)]
pub struct Images {
    /// The images of the snapshot that have been given a layout.
    placed: Set<vk::ImageId>,
}

impl Images {
    pub fn end_snapshot(&mut self) {
        self.placed.clear();
    }

    /// `on_fence` is shown the fence of each image's acquire, which no call of the file will signal.
    pub fn swapchain_state(
        &mut self,
        out: &mut Output,
        ids: &Ids,
        mut block: Block,
        mut on_fence: impl FnMut(u64),
    ) -> Result<(), Fault> {
        let (_device, _swapchain, _last_presented) = (block.u64()?, block.u64()?, block.u32()?);
        for _ in 0..block.u32()? {
            let (image, _index, layout) = (block.u64()?, block.u32()?, block.u32()?);
            let (_is_acquired, _device_mask, _semaphore) = (block.u32()?, block.u32()?, block.u64()?);
            let (fence, _queue) = (block.u64()?, block.u64()?);
            on_fence(ids.of(ObjectType::FENCE, fence));
            if let Some(part) = part(out.state(), ids, image, Aspect::Color.mask(), layout)
                && self.placed.insert(part.id)
            {
                set_layout(out, &part)?;
            }
        }
        Ok(())
    }

    pub fn contents(&mut self, out: &mut Output, ids: &Ids, mut block: Block) -> Result<(), Fault> {
        let (_device, image, size) = (block.u64()?, block.u64()?, block.u64()?);
        let (aspect, layout, mips) = (block.u32()?, block.u32()?, block.u32()?);
        let Some(part) = part(out.state(), ids, image, aspect, layout) else {
            let cause = "there is no such image, or its format is unknown";
            return out.note(format!("the contents of image {image} were left out: {cause}"));
        };
        if ids.in_snapshot.is_none() {
            return out.note(format!("what image {image} held when its memory was imported is left out"));
        }
        self.placed.insert(part.id);
        if part.image.samples > 1 {
            out.note("GFXReconstruct's snapshot does not have the samples of multisampled images")?;
        }
        if size == 0 || part.image.samples > 1 {
            return set_layout(out, &part);
        }
        if mips > part.image.mips {
            return Err(Fault::Damaged(format!("it has {mips} mips for image {image}, which has {}", part.image.mips)));
        }
        let sizes = (0..mips).map(|_| block.u64()).collect::<Result<Vec<_>, _>>()?;
        let data = block.data(size)?;
        match readable_placement(out.state(), &part.image) {
            Some(at) => {
                note_unknown_pitches(out, at.memory, at.range())?;
                write_memory(out, at.memory, at.offset, data)?;
                set_layout(out, &part)
            }
            None => write_texels(out, &part, &sizes, data),
        }
    }
}

fn part(state: &State, ids: &Ids, image: u64, aspect: u32, layout: u32) -> Option<Part> {
    let id = vk::ImageId(ids.of(ObjectType::IMAGE, image));
    let image = state.image(id)?.clone();
    let aspect = Aspect::of(image.format).into_iter().find(|known| known.mask() == aspect)?;
    Some(Part { id, image, aspect, layout: ImageLayout(layout.cast_signed()) })
}

/// Of such an image GFXReconstruct writes the memory, and not the texels.
fn readable_placement(state: &State, image: &Image) -> Option<Placement> {
    let wanted = MemoryPropertyFlags::HOST_VISIBLE | MemoryPropertyFlags::HOST_CACHED;
    let at = image.placement.filter(|_| image.tiling == vk::ImageTiling::LINEAR)?;
    (state.memory(at.memory)?.properties.0 & wanted.0 == wanted.0).then_some(at)
}

fn set_layout(out: &mut Output, part: &Part) -> Result<(), Fault> {
    let mut subresources = part.subresources().take_while(|_| part.has_layout());
    subresources.try_for_each(|(mip, layer)| out.record(part.record(mip, layer, &[])))
}

/// A mip's layers are tightly packed, but there may be room after them.
fn write_texels(out: &mut Output, part: &Part, sizes: &[u64], mut data: Data) -> Result<(), Fault> {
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
        out.record(part.record(mip, layer, &texels))?;
    }
    data.finish()
}
