//! Compares a replay with the hashes that were recorded with the capture.

use std::ops::Range;

use serde::Serialize;
use vkscope_capture_format::CallIndex;
use vkscope_image::Aspect;
use vkscope_registry::vk;

use super::contents::read_now;
use super::{Player, gpu_of, writers};
use crate::{Error, Subresource};

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct HashCheck {
    /// How many hashes of images were compared.
    pub frames: u64,
    /// How many hashes of mapped memory were compared.
    pub memory_ranges: u64,
    pub differences: u64,
    pub first_difference: Option<HashDifference>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HashDifference {
    /// The frame whose work wrote the bytes.
    pub frame: u32,
    /// The last call before the hash.
    pub call: CallIndex,
    /// What differs, worded for the user.
    pub what: String,
}

impl Player {
    pub(super) fn check_frame(&mut self, at: CallIndex, image: vk::ImageId, recorded: [u8; 32]) -> Result<(), Error> {
        let gpu = gpu_of(&mut self.gpus, &self.cursor.state, "image", image.0)?;
        let described = self.cursor.state.image(image);
        let aspect = described.and_then(|image| Aspect::of(image.format).first().copied()).unwrap_or(Aspect::Color);
        let of = Subresource { image, aspect, mip: 0, layer: 0 };
        let bytes =
            read_now(gpu, &self.cursor.state, &mut self.next_read, |probe, receiver| probe.image(of, receiver))?
                .map_err(|cause| Error::Device(format!("image {} cannot be read: {cause}", image.0)))?;
        self.report.hashes.frames += 1;
        if self.is_first_difference(&bytes, recorded) {
            let what = match self.cursor.state.image(image).and_then(|image| image.swapchain) {
                Some(_) => format!("the presented image {}", image.0),
                None => format!("image {}{} of the frame boundary", image.0, self.quoted_name(image.0)),
            };
            // Where each submit is a frame, the frame has ended before its image is hashed.
            self.report.hashes.first_difference = Some(HashDifference { frame: self.working_frame, call: at, what });
        }
        Ok(())
    }

    pub(super) fn check_memory(
        &mut self,
        at: CallIndex,
        memory: vk::DeviceMemoryId,
        range: Range<u64>,
        recorded: [u8; 32],
    ) -> Result<(), Error> {
        let gpu = gpu_of(&mut self.gpus, &self.cursor.state, "memory", memory.0)?;
        let allocation = self.cursor.state.memory(memory).filter(|allocation| range.end <= allocation.size);
        let allocation =
            allocation.ok_or_else(|| Error::Capture(format!("memory {} has no bytes {range:?}", memory.0)))?;
        let bytes = gpu.read_memory(&self.cursor.state, memory, range.clone())?;
        let resource = allocation.overlapping(range.clone()).next().map(|(id, _)| id);
        self.report.hashes.memory_ranges += 1;
        if self.is_first_difference(&bytes, recorded) {
            let resource = resource.map_or_else(String::new, |id| {
                let kind = if self.cursor.state.buffer(vk::BufferId(id)).is_some() { "buffer" } else { "image" };
                format!(" ({kind} {id}{})", self.quoted_name(id))
            });
            let what = format!("what the device wrote to bytes {range:?} of memory {}{resource}", memory.0);
            let frame = writers::last_frame(&self.capture, at, memory, range)?.unwrap_or(self.working_frame);
            self.report.hashes.first_difference = Some(HashDifference { frame, call: at, what });
        }
        Ok(())
    }

    /// Counts a difference, if there is one.
    fn is_first_difference(&mut self, bytes: &[u8], recorded: [u8; 32]) -> bool {
        let differs = blake3::hash(bytes) != recorded;
        self.report.hashes.differences += u64::from(differs);
        differs && self.report.hashes.first_difference.is_none()
    }

    fn quoted_name(&self, id: u64) -> String {
        let name = self.cursor.state.object(id).and_then(|object| object.name.as_deref());
        name.map_or_else(String::new, |name| format!(" \"{name}\""))
    }
}
