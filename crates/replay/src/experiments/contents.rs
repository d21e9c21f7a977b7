//! Replaces what a buffer or an image holds, before each draw that reads it after something else has written it.

use ash::vk::{self as raw, ImageLayout};
use gpu_allocator::MemoryLocation;
use vkscope_image::{Aspect, Number, Surface, TexelReader};
use vkscope_registry::vk;
use vkscope_state::{Image, State};

use super::ContentsReplacement;
use super::scaling::{OwnImage, color_place, filter_for, layout_of};
use crate::gpu::Gpu;
use crate::memory::OwnBuffer;
use crate::recorder::Recorder;
use crate::texel_reads::TexelLocation;
use crate::{Draw, Error};

impl Recorder<'_> {
    /// Returns the subject of each replacement that the draw has a use for.
    pub(super) fn replace_contents(
        &mut self,
        state: &State,
        draw: &Draw,
        replacements: &[ContentsReplacement],
    ) -> Result<Vec<String>, Error> {
        let mut found = Vec::new();
        for replacement in replacements {
            let (wanted, number) = (replacement.resource.as_str(), replacement.resource.parse().ok());
            for binding in draw
                .bindings
                .read()
                .chain(draw.bindings.outputs.iter().filter(|it| it.role == vkscope_state::Role::Descriptor))
                .flat_map(vkscope_state::Binding::elements)
            {
                let is_named = |id: &u64| number == Some(*id) || binding.resource_name.as_deref() == Some(wanted);
                let Some(id) = binding.target.resource().filter(is_named) else { continue };
                found.push(replacement.subject());
                let has_memory =
                    crate::probe::has_memory(self.gpu, state, id) && !state.is_wholly_stale(vk::ImageId(id));
                if self.gpu.experiment_state.replaced.contains_key(&id) || !has_memory {
                    continue;
                }
                self.interrupt()?;
                let image = state.image(vk::ImageId(id));
                let outcome = match image {
                    Some(image) => self.gpu.replace_image(vk::ImageId(id), image, replacement),
                    None => self.gpu.replace_buffer(state, vk::BufferId(id), replacement),
                };
                outcome.map_err(|error| match error {
                    Error::Capture(cause) => {
                        Error::Capture(format!("{} cannot replace resource {id}: {cause}", replacement.file))
                    }
                    other => other,
                })?;
                self.gpu.experiment_state.note_write(&binding.target);
                self.gpu
                    .experiment_state
                    .replaced
                    .insert(id, image.is_none_or(|image| image.tiling == vk::ImageTiling::LINEAR));
                self.gpu.dirty_tracker.forget_all();
            }
        }
        Ok(found)
    }
}

impl Gpu {
    fn staged(&mut self, bytes: &[u8]) -> Result<raw::Buffer, Error> {
        let (size, usage) = (bytes.len() as u64, raw::BufferUsageFlags::TRANSFER_SRC);
        let staging = OwnBuffer::new(&self.objects.device, size, usage, MemoryLocation::CpuToGpu)?;
        staging.allocation.change(0..size, |room| room.copy_from_slice(bytes));
        let buffer = staging.buffer.get();
        self.submissions.keep(staging);
        Ok(buffer)
    }

    fn replace_buffer(&mut self, state: &State, id: vk::BufferId, new: &ContentsReplacement) -> Result<(), Error> {
        let (size, room) = (new.bytes.len() as u64, state.buffer(id).map_or(0, |buffer| buffer.size));
        if new.picture_size.is_some() {
            return Err(Error::Capture("it is an image file, and the resource is a buffer".into()));
        } else if size == 0 || size > room {
            return Err(Error::Capture(format!("it has {size} bytes, and the buffer has {room}")));
        }
        if size < room {
            self.objects.notes.insert(format!("{} fills only the first {size} of its buffer's {room} bytes", new.file));
        }
        let (staging, region) = (self.staged(&new.bytes)?, raw::BufferCopy { src_offset: 0, dst_offset: 0, size });
        self.submissions.barrier(&[])?;
        let (commands, buffer) = (self.submissions.commands()?, self.objects.handles.get(id)?);
        // SAFETY: both hold the range, and under this experiment every buffer is made writable.
        unsafe { self.objects.device.raw.cmd_copy_buffer(commands, staging, buffer, &[region]) };
        self.submissions.barrier(&[])
    }

    fn replace_image(&mut self, id: vk::ImageId, image: &Image, new: &ContentsReplacement) -> Result<(), Error> {
        let (device, format, fail) = (self.objects.device.clone(), image.format, |cause| Err(Error::Capture(cause)));
        let surface = Surface { format, aspect: Aspect::Color, extent: image.extent, samples: 1 };
        let is_writable =
            crate::images::features(&device, format, image.tiling).contains(raw::FormatFeatureFlags::TRANSFER_DST);
        let Some(size) =
            surface.byte_size().filter(|_| image.samples == 1 && is_writable && device.formats.here(format) == format)
        else {
            return fail(format!("vkscope cannot write an image of {format:?} with {} samples", image.samples));
        };
        let (handle, filter) = (self.objects.handles.get(id)?, filter_for(&device, image));
        let place =
            |mip, layer| Some((color_place(handle, mip, layer, image.mip_extent(mip)), layout_of(image, mip, layer)?));
        let first = TexelReader::new(format).and_then(|reader| reader.read(&[0; 32])?.next());
        match new.picture_size {
            Some(_) if filter.is_none() || !matches!(first, Some(Number::Float(_))) => {
                fail(format!("an image file cannot be converted to {format:?}; give {size} raw bytes"))
            }
            Some([width, height])
                if new.bytes.len() as u64 != 4 * u64::from(width) * u64::from(height) || new.bytes.is_empty() =>
            {
                fail(format!("it does not hold {width}x{height} pixels"))
            }
            Some([width, height]) => {
                // The image's bytes then arrive as they are in an 8-bit format of either kind.
                let is_srgb = format!("{format:?}").contains("SRGB");
                let info = raw::ImageCreateInfo::default()
                    .image_type(raw::ImageType::TYPE_2D)
                    .format(if is_srgb { raw::Format::R8G8B8A8_SRGB } else { raw::Format::R8G8B8A8_UNORM })
                    .extent(raw::Extent3D { width, height, depth: 1 })
                    .mip_levels(1)
                    .array_layers(1)
                    .samples(raw::SampleCountFlags::TYPE_1)
                    .usage(raw::ImageUsageFlags::TRANSFER_SRC | raw::ImageUsageFlags::TRANSFER_DST);
                let source = OwnImage::new(&device, &info)?;
                let from = (color_place(source.image.get(), 0, 0, [width, height, 1]), ImageLayout::GENERAL);
                self.submissions.keep(source);
                self.upload(&new.bytes, from)?;
                let mut all =
                    (0..image.mips).flat_map(|mip| (0..image.layers).filter_map(move |layer| place(mip, layer)));
                all.try_for_each(|to| {
                    self.scale(
                        from,
                        to,
                        Some(if to.0.extent == from.0.extent { raw::Filter::NEAREST } else { raw::Filter::LINEAR }),
                    )
                })
            }
            None if size == 0 || ![size, size * u64::from(image.layers)].contains(&(new.bytes.len() as u64)) => {
                fail(format!("it has {} bytes, and the first mip of one layer has {size}", new.bytes.len()))
            }
            None => {
                if image.mips > 1 && filter.is_none() {
                    self.objects.notes.insert(format!(
                        "{format:?} cannot be scaled, so only the first mip of image {} is replaced",
                        id.0
                    ));
                }
                for (layer, bytes) in (0..image.layers).zip(new.bytes.chunks(size as usize).cycle()) {
                    let Some(top) = place(0, layer) else { continue };
                    self.upload(bytes, top)?;
                    let mut smaller = (1..image.mips).filter(|_| filter.is_some()).filter_map(|mip| place(mip, layer));
                    smaller.try_for_each(|to| self.scale(top, to, filter))?;
                }
                Ok(())
            }
        }
    }

    fn upload(&mut self, bytes: &[u8], (to, layout): (TexelLocation, ImageLayout)) -> Result<(), Error> {
        let (staging, writing) = (self.staged(bytes)?, ImageLayout::TRANSFER_DST_OPTIMAL);
        self.submissions.barrier(&[to.change(ImageLayout::UNDEFINED, writing)])?;
        let (commands, region) =
            (self.submissions.commands()?, raw::BufferImageCopy::default().image_subresource(to.layers()));
        // SAFETY: the bytes are those of the whole subresource, and under this experiment every image is made writable.
        unsafe {
            self.objects.device.raw.cmd_copy_buffer_to_image(
                commands,
                staging,
                to.image,
                writing,
                &[region.image_extent(to.size())],
            )
        };
        self.submissions.barrier(&[to.change(writing, layout)])
    }
}
