//! Reads images just before they are presented: for their hashes, and for a snapshot, which must not touch them later.

use ash::vk::{self as raw, Handle};
use rustc_hash::{FxHashMap, FxHashSet};
use vkscope_capture_format::Record;
use vkscope_capture_format::ring_buffer::ChosenFrames;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Args, Role, args};
use vkscope_state::{Cursor, State};
use vkscope_transfer::ImageSource;

use crate::boundaries::HELD_QUEUE;
use crate::dispatch::Table;
use crate::intercept::{Downstream, counted};
use crate::model::Model;
use crate::reader::Reader;
use crate::recorder::Recorder;
use crate::staging::Error;

/// What is known of swapchain images.
#[derive(Default)]
pub struct Presents {
    acquired: FxHashSet<vk::ImageId>,
    /// Each image that has been presented, with its texels if they were kept the last time.
    shown: FxHashMap<vk::ImageId, Option<Vec<u8>>>,
}

impl Presents {
    pub fn track(&mut self, state: &State, args: Args) -> Option<()> {
        let image = |swapchain, index: &u32| state.swapchain(swapchain)?.images_at(*index).next();
        let mut acquire = |result, image| {
            let has_image = [vk::Result::SUCCESS, vk::Result::SUBOPTIMAL_KHR].contains(&result);
            self.acquired.extend(has_image.then_some(image));
        };
        match args {
            Args::AcquireNextImageKHR(a) => acquire(a.result, image(a.swapchain, a.image_index.get()?)?),
            Args::AcquireNextImage2KHR(a) => {
                acquire(a.result, image(a.acquire_info.get()?.swapchain, a.image_index.get()?)?);
            }
            Args::QueuePresentKHR(a) => {
                state.presented(a.present_info.get()?).for_each(|image| self.release(state, image));
            }
            Args::ReleaseSwapchainImagesKHR(a) => {
                let info = a.release_info.get()?;
                for image in info.image_indices.iter().filter_map(|index| image(info.swapchain, index)) {
                    self.release(state, image);
                }
            }
            _ => {}
        }
        Some(())
    }

    pub fn forget(&mut self, image: vk::ImageId) {
        self.acquired.remove(&image);
        self.shown.remove(&image);
    }

    fn release(&mut self, state: &State, image: vk::ImageId) {
        state.twins(image).into_iter().chain([image]).for_each(|image| _ = self.acquired.remove(&image));
    }

    /// Whether the image is acquired, perhaps through another handle for the same swapchain image.
    pub fn is_acquired(&self, state: &State, image: vk::ImageId) -> bool {
        state.twins(image).into_iter().chain([image]).any(|image| self.acquired.contains(&image))
    }

    /// The first layer of an image, as it was last presented.
    pub fn kept(&self, image: vk::ImageId) -> Option<&[u8]> {
        self.shown.get(&image)?.as_deref()
    }

    /// How many presents it takes to show each image that the program uses.
    pub fn cycle(&self) -> u32 {
        self.shown.len() as u32
    }
}

/// Call this before the present is logged.
pub fn read(recorder: &Recorder, device: &Table, downstream: &mut Downstream) -> Option<()> {
    let call = *downstream.arguments::<args::QueuePresentKHR>()?;
    let (plan, info) = (recorder.plan(), call.present_info.get()?);
    (plan.hashes || plan.frames != ChosenFrames::All).then_some(())?;
    // SAFETY: the counts are those of the arrays.
    let (swapchains, indices, semaphores) = unsafe {
        let count = info.swapchain_count;
        let semaphores = counted(info.wait_semaphores, info.wait_semaphore_count);
        (counted(info.swapchains, count), counted(info.image_indices, count), semaphores)
    };
    let id = |kind, handle| recorder.ids.id(device.scope.key(kind, handle), Role::Used);
    let queue = vk::QueueId(id(ObjectType::QUEUE, call.queue.0));

    for (&swapchain, &index) in swapchains.iter().zip(indices) {
        let mut model = recorder.model();
        let Model { cursor: Cursor { state, .. }, presents, schedule, .. } = &mut *model;
        let described = state.swapchain(vk::SwapchainIdKHR(id(ObjectType::SWAPCHAIN_KHR, swapchain.0)))?;
        let image = described.images_at(index).next()?;
        presents.shown.insert(image, None);
        schedule.take_request(recorder, state.frame(), presents.cycle());
        let (is_hashed, is_kept) = (plan.hashes && schedule.is_capturing(), schedule.is_trim_point_near(state.frame()));
        if !is_hashed && !is_kept {
            continue;
        }
        let (source, family) = (source(recorder, state, image)?, state.queue_family(queue)?);
        let is_held = state.waiting_batches().any(|batch| batch.queue == queue);
        drop(model);

        let read = || {
            if device.readable.lacks(swapchain) {
                return Err(Error::Impossible("its swapchain does not allow copies"));
            } else if is_held {
                return Err(HELD_QUEUE);
            }
            // SAFETY: we are inside the program's present, for which it has the queue, the image and the semaphores.
            unsafe { Ok(Reader::new(device, call.queue, family)?.image(&source, semaphores)?.to_vec()) }
        };
        match read() {
            Ok(texels) => {
                if is_hashed {
                    recorder.append(&Record::FrameHash { image: image.0, blake3: blake3::hash(&texels).into() }, &[]);
                }
                recorder.model().presents.shown.insert(image, is_kept.then_some(texels));
            }
            Err(error) => recorder.note(format!("a presented image could not be read: {error}")),
        }
    }
    Some(())
}

fn source(recorder: &Recorder, state: &State, id: vk::ImageId) -> Option<ImageSource> {
    let image = state.image(id)?;
    Some(ImageSource {
        image: raw::Image::from_raw(recorder.ids.handle(id.0)?),
        surface: Surface { format: image.format, aspect: Aspect::Color, extent: image.extent, samples: 1 },
        mip: 0,
        layer: 0,
        layout: raw::ImageLayout::from_raw(image.layouts(0, 0)[0].0),
        other_aspect_layout: None,
        disjoint: false,
    })
}
