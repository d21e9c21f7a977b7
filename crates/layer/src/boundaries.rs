//! Hashes the images that a `VkFrameBoundaryEXT` names as the result of its frame.
//!
//! A submit is logged before it runs, and its images can be read only afterwards. So the end of such a frame is logged
//! after the hashes, and a capture that is trimmed at that point keeps them with their frame.

use ash::vk::{self as raw, Handle};
use rustc_hash::FxHashMap;
use vkscope_capture_format::Record;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Args, Arguments, Role, args};
use vkscope_transfer::ImageSource;

use crate::dispatch::Table;
use crate::frames;
use crate::intercept::{Downstream, counted};
use crate::model::Model;
use crate::reader::Reader;
use crate::recorder::Recorder;
use crate::staging::Error;
use crate::trim_point::Closed;

pub const HELD_QUEUE: Error = Error::Impossible("the queue waits for a signal that the program has yet to give");

/// The submits that have been logged and whose images are still to be hashed. A queue has one at most.
#[derive(Default)]
pub struct Boundaries(FxHashMap<vk::QueueId, Pending>);

struct Pending {
    images: Vec<vk::ImageId>,
    ends_frame: bool,
}

impl Boundaries {
    /// Takes a call that is being logged, and tells whether [`after_submit`] will end the frame in its place.
    pub fn expect(&mut self, queue: vk::QueueId, args: Args, ends_frame: bool) -> bool {
        let images = frames::submitted_end(args).map_or_else(Vec::new, |boundary| boundary.images.to_vec());
        if images.is_empty() {
            return false;
        }
        self.0.insert(queue, Pending { images, ends_frame });
        ends_frame
    }
}

/// Call this after the driver has had a call that was logged ahead. Returns the gate, if the frame's end closed it.
pub fn after_submit(recorder: &Recorder, device: &Table, downstream: &Downstream) -> Option<Closed> {
    let submits = [args::QueueSubmit::ID, args::QueueSubmit2::ID, args::QueueBindSparse::ID];
    (recorder.plan().hashes && submits.contains(&downstream.call.command.id)).then_some(())?;
    let queue = Queue::new(recorder, device, vk::QueueId(downstream.call.dispatchable() as u64));
    let Pending { images, ends_frame } = recorder.model().boundaries.0.remove(&queue.id)?;
    if downstream.has_succeeded() {
        // SAFETY: we are inside the program's submit, for which it has the queue to itself.
        unsafe { queue.hash(&images, &[]) };
    }
    ends_frame.then(|| recorder.model().end_frame(recorder))?
}

/// Call this before a present is logged. Swapchain images are left to the present itself.
pub fn before_present(recorder: &Recorder, device: &Table, downstream: &mut Downstream) -> Option<()> {
    let call = *downstream.arguments::<args::QueuePresentKHR>().filter(|_| recorder.plan().hashes)?;
    let info = call.present_info.get()?;
    let boundary = frames::frame_end(info.next)?;
    // SAFETY: the counts are those of the arrays.
    let (handles, semaphores) = unsafe {
        (counted(boundary.images, boundary.image_count), counted(info.wait_semaphores, info.wait_semaphore_count))
    };
    let id = |image: &vk::ImageId| recorder.ids.id(device.scope.key(ObjectType::IMAGE, image.0), Role::Used);
    let mut images = Vec::from_iter(handles.iter().map(id).map(vk::ImageId));
    let model = recorder.model();
    images.retain(|id| model.cursor.state.image(*id).is_some_and(|image| image.swapchain.is_none()));
    (model.schedule.is_capturing() && !images.is_empty()).then_some(())?;
    drop(model);
    // SAFETY: we are inside the program's present, for which it has the queue and the semaphores.
    unsafe { Queue::new(recorder, device, call.queue).hash(&images, semaphores) };
    Some(())
}

struct Queue<'q> {
    recorder: &'q Recorder,
    device: &'q Table,
    handle: vk::QueueId,
    id: vk::QueueId,
}

impl<'q> Queue<'q> {
    fn new(recorder: &'q Recorder, device: &'q Table, handle: vk::QueueId) -> Self {
        let id = vk::QueueId(recorder.ids.id(device.scope.key(ObjectType::QUEUE, handle.0), Role::Used));
        Self { recorder, device, handle, id }
    }

    /// # Safety
    /// Nobody else uses the queue. The semaphores are binary, and their signals are submitted.
    unsafe fn hash(&self, images: &[vk::ImageId], semaphores: &[vk::SemaphoreId]) {
        let is_held = self.recorder.model().cursor.state.waiting_batches().any(|batch| batch.queue == self.id);
        if !is_held {
            // The long wait is done without the model's lock, so that other threads go on.
            // SAFETY: by the contract above.
            unsafe { self.device.call(args::QueueWaitIdle { queue: self.handle, result: Default::default() }) };
        }
        // While we hold this, no image can be destroyed: that is logged before it happens.
        let model = self.recorder.model();
        for &image in images {
            // SAFETY: by the contract above.
            match if is_held { Err(HELD_QUEUE) } else { unsafe { self.hash_of(&model, image, semaphores) } } {
                Ok(blake3) => self.recorder.append(&Record::FrameHash { image: image.0, blake3 }, &[]),
                Err(error) => {
                    self.recorder.note(format!("an image of a frame boundary has no hash: image {}: {error}", image.0))
                }
            }
        }
    }

    /// # Safety
    /// As for [`Self::hash`].
    unsafe fn hash_of(
        &self,
        model: &Model,
        id: vk::ImageId,
        semaphores: &[vk::SemaphoreId],
    ) -> Result<[u8; 32], Error> {
        const GONE: Error = Error::Impossible("it does not exist");
        let (ids, readable) = (&self.recorder.ids, &self.device.readable);
        let (image, handle) = model.cursor.state.image(id).zip(ids.handle(id.0)).ok_or(GONE)?;
        let is_unreadable = match image.swapchain {
            Some(_) if !model.presents.is_acquired(&model.cursor.state, id) => {
                return Err(Error::Impossible("it is on screen"));
            }
            Some(swapchain) => readable.lacks(vk::SwapchainIdKHR(ids.handle(swapchain.0).ok_or(GONE)?)),
            None => readable.lacks(vk::ImageId(handle)),
        };
        if is_unreadable {
            return Err(Error::Impossible("it is transient or protected, or the device cannot copy from it"));
        }
        let (aspects, layouts) = (Aspect::of(image.format), image.layouts(0, 0));
        let aspect = *aspects.first().ok_or(Error::Impossible("its format is unknown"))?;
        let [layout, stencil] = layouts.map(|layout| raw::ImageLayout::from_raw(layout.0));
        let layout = if aspect == Aspect::Stencil { stencil } else { layout };
        if !vkscope_transfer::is_reachable(layout) {
            return Err(Error::Impossible("the device has never written it"));
        }
        let source = ImageSource {
            image: raw::Image::from_raw(handle),
            surface: Surface { format: image.format, aspect, extent: image.extent, samples: image.samples },
            mip: 0,
            layer: 0,
            layout,
            other_aspect_layout: (aspects == [Aspect::Depth, Aspect::Stencil] && layout != stencil).then_some(stencil),
            disjoint: image.flags.intersects(vk::ImageCreateFlags::DISJOINT),
        };
        let family = model.cursor.state.queue_family(self.id).ok_or(Error::Impossible("the queue is unknown"))?;
        // SAFETY: the image is readable, and the state has followed its layouts. The caller vouches for the rest.
        unsafe {
            let mut reader = Reader::new(self.device, self.handle, family)?;
            let texels = reader.image(&source, semaphores)?;
            source.surface.normalize(texels);
            Ok(blake3::hash(texels).into())
        }
    }
}
