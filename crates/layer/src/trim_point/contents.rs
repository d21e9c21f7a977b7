//! Logs what every living buffer, image, query and acceleration structure holds.

mod queries;

use std::collections::BTreeMap;

use ash::vk::{self as raw, Handle};
use vkscope_capture_format::{MAX_BUFFER_CONTENTS_BYTES, Record, image_pieces};
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, ImageLayout, ObjectType, QueueFlags};
use vkscope_state::{BufferRange, Cursor, Image, State};
use vkscope_transfer::ImageSource;

use crate::dispatch::Table;
use crate::memory::is_usable_buffer;
use crate::model::Model;
use crate::presents::Presents;
use crate::reader::Reader;
use crate::recorder::Recorder;
use crate::staging::Error;

/// A note names no more resources than this.
const MAX_NAMED: usize = 20;
const UNREADABLE: Error = Error::Impossible("they are transient or protected, or the device cannot copy from them");

/// # Safety
/// No device has work, and nobody else uses a queue.
pub unsafe fn log(recorder: &Recorder, model: &mut Model) {
    // SAFETY: by the contract above.
    unsafe {
        model.build_inputs.log(recorder);
        queries::log(recorder, model);
    }
    let Model { cursor: Cursor { state, .. }, presents, queues, .. } = model;
    let mut by_device = BTreeMap::<_, Vec<_>>::new();
    for (id, _) in state.objects().filter(|(_, object)| [ObjectType::BUFFER, ObjectType::IMAGE].contains(&object.kind))
    {
        by_device.entry(state.device_of(id)).or_default().push(id);
    }

    let mut failures = BTreeMap::<_, Vec<_>>::new();
    for (device, mut resources) in by_device {
        // Where resources overlap, the live one must be restored last.
        let is_image = |id: u64| state.image(vk::ImageId(id)).is_some();
        resources.sort_unstable_by_key(|&id| (!state.is_wholly_stale(vk::ImageId(id)), is_image(id), id));
        let own = queues.iter().filter(|(queue, _)| state.device_of(queue.0) == device);
        let ablest = own
            .filter_map(|(queue, table)| Some((recorder.ids.handle(queue.0)?, state.queue_family(*queue)?, table)))
            .max_by_key(|(_, family, table)| {
                let abilities = table.physical.get().map(|physical| physical.abilities(*family)).unwrap_or_default();
                [QueueFlags::GRAPHICS, QueueFlags::COMPUTE, QueueFlags::TRANSFER].map(|one| abilities.intersects(one))
            });
        let snapshot =
            ablest.ok_or(Error::Impossible("their device has no queue yet")).and_then(|(queue, family, device)| {
                // SAFETY: by the contract above.
                let reader = unsafe { Reader::new(device, vk::QueueId(queue), family)? };
                Ok(Snapshot { recorder, state, presents, device, reader })
            });
        match snapshot {
            Ok(mut snapshot) => {
                for id in resources {
                    if let Err(error) = snapshot.resource(id) {
                        failures.entry(error.to_string()).or_default().push(id);
                    }
                }
            }
            Err(error) => failures.entry(error.to_string()).or_default().extend(resources),
        }
    }
    for (cause, ids) in failures {
        let named = Vec::from_iter(ids.iter().take(MAX_NAMED).map(u64::to_string)).join(", ");
        let more = if ids.len() > MAX_NAMED { format!(" and {} more", ids.len() - MAX_NAMED) } else { String::new() };
        let frame = state.frame();
        recorder.note(format!("the capture lacks what resources {named}{more} held before frame {frame}: {cause}"));
    }
}

/// The snapshot of one device, which is idle.
struct Snapshot<'s> {
    recorder: &'s Recorder,
    state: &'s State,
    presents: &'s Presents,
    device: &'s Table,
    reader: Reader<'s>,
}

impl Snapshot<'_> {
    fn resource(&mut self, id: u64) -> Result<(), Error> {
        let Some(handle) = self.recorder.ids.handle(id) else { return Ok(()) };
        match self.state.image(vk::ImageId(id)) {
            Some(image) => self.image(vk::ImageId(id), vk::ImageId(handle), image),
            None if self.state.holds_only_structures(vk::BufferId(id)) => Ok(()),
            None => self.buffer(vk::BufferId(id), vk::BufferId(handle)),
        }
    }

    fn buffer(&mut self, id: vk::BufferId, handle: vk::BufferId) -> Result<(), Error> {
        let Some(buffer) = self.state.buffer(id).filter(|_| is_usable_buffer(self.state, id.0)) else { return Ok(()) };
        for offset in (0..buffer.size).step_by(MAX_BUFFER_CONTENTS_BYTES) {
            let size = (buffer.size - offset).min(MAX_BUFFER_CONTENTS_BYTES as u64);
            let pieces = self.state.pieces(BufferRange { buffer: id, offset, size });
            if pieces.is_empty() {
                continue;
            } else if self.device.readable.lacks(handle) {
                return Err(UNREADABLE);
            }
            // SAFETY: the buffer is readable, and has the memory that it needs.
            let data = unsafe { self.reader.buffer(handle, offset..offset + size)? };
            self.recorder.append(&Record::BufferContents { buffer: id.0, offset, data }, &[]);
        }
        Ok(())
    }

    /// Where the texels are stale or cannot be read, the layout is still logged.
    fn image(&mut self, id: vk::ImageId, handle: vk::ImageId, image: &Image) -> Result<(), Error> {
        let has_lost_memory = image.placement.is_some_and(|at| self.state.memory(at.memory).is_none());
        if has_lost_memory {
            return Ok(());
        }
        let swapchain = image.swapchain.and_then(|id| self.recorder.ids.handle(id.0)).map(vk::SwapchainIdKHR);
        let is_unreadable = swapchain.map_or(self.device.readable.lacks(handle), |of| self.device.readable.lacks(of));
        let is_on_screen = image.swapchain.is_some() && !self.presents.is_acquired(self.state, id);
        let mut outcome = Ok(());
        for source in sources(handle, image) {
            let texels = if is_on_screen {
                Ok(self.presents.kept(id).filter(|_| source.layer == 0).unwrap_or_default())
            } else if self.state.is_stale(id, source.mip, source.layer) {
                Ok(&[][..])
            } else if is_unreadable {
                Err(UNREADABLE)
            } else {
                // SAFETY: the image is readable, and the state has followed its layouts up to now.
                unsafe { self.reader.image(&source, &[]) }.map(|texels| {
                    source.surface.normalize(texels);
                    &*texels
                })
            };
            let texels = texels.map_err(|error| outcome = Err(error)).unwrap_or_default();
            let ImageSource { mip, layer, .. } = source;
            let (aspect, layout) = (source.surface.aspect.mask(), source.layout.as_raw());
            for data in image_pieces(texels) {
                self.recorder.append(&Record::ImageContents { image: id.0, aspect, mip, layer, layout, data }, &[]);
            }
        }
        outcome
    }
}

/// Each aspect of each subresource that has left its first layout.
fn sources(handle: vk::ImageId, image: &Image) -> impl Iterator<Item = ImageSource> {
    const FIRST: [ImageLayout; 3] =
        [ImageLayout::UNDEFINED, ImageLayout::PREINITIALIZED, ImageLayout::ZERO_INITIALIZED_EXT];
    let aspects = Aspect::of(image.format);
    let has_both = aspects == [Aspect::Depth, Aspect::Stencil];
    let subresources =
        move |aspect| (0..image.mips).flat_map(move |mip| (0..image.layers).map(move |layer| (aspect, mip, layer)));
    aspects.into_iter().flat_map(subresources).filter_map(move |(aspect, mip, layer)| {
        let (layouts, side) = (image.layouts(mip, layer), usize::from(aspect == Aspect::Stencil));
        (!FIRST.contains(&layouts[side])).then(|| ImageSource {
            image: raw::Image::from_raw(handle.0),
            surface: Surface { format: image.format, aspect, extent: image.mip_extent(mip), samples: image.samples },
            mip,
            layer,
            layout: raw::ImageLayout::from_raw(layouts[side].0),
            other_aspect_layout: has_both.then(|| raw::ImageLayout::from_raw(layouts[1 - side].0)),
            disjoint: image.flags.intersects(vk::ImageCreateFlags::DISJOINT),
        })
    })
}
